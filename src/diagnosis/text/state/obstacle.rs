//! Why no edit of render state can grant a wish.

use crate::base::files::FilePath;
use crate::base::text::Text;

messages! {
    pub enum Obstacle {
        NoUvs { object: Text } =>
            "The mesh of {object} has no UVs, so a texture that is sampled by them gives every fragment the same texel. Unwrap the model.",
            "{object} 的网格没有 UV，所以按 UV 采样的纹理给每个片元的都是同一个纹素。请为模型展开 UV。";
        SolidImage { object: Text } =>
            "The texture of {object} has no alpha, so its background is as solid as the rest. Export the image again, with a clear background.",
            "{object} 的纹理没有 Alpha，所以背景和其他部分一样不透明。请重新导出这张图，把背景设为透明。";
        NotClear { object: Text, color: String, alpha: f32 } =>
            "The shader of {object} returns {color} with alpha {alpha} here, which its blend mode does not leave out. Look at its texture and its code.",
            "{object} 的着色器在这里返回 {color}，Alpha 为 {alpha}，在它的混合方式下这会改变颜色。请检查它的纹理和代码。";
        NoFog { object: Text } =>
            "Fog is on, but the shader of {object} has no fog variant. If it is fog that is missing, the shader needs `#pragma multi_compile_fog` and the code that applies it.",
            "雾效已开启，但 {object} 的着色器没有雾效变体。如果缺少的是雾，需要给它加上 `#pragma multi_compile_fog` 和应用雾效的代码。";
        ShaderError { object: Text } =>
            "The shader of {object} has an error, or is for another pipeline, so it is drawn magenta. Mend that first.",
            "{object} 的着色器有错误，或者属于另一条渲染管线，所以被画成了洋红色。请先解决这个问题。";
        CulledByBounds { object: Text } =>
            "The bounds of {object} are out of view, so Unity leaves it out before its shader can move any vertex here. Enlarge the mesh's bounds from a script, or move the object itself.",
            "{object} 的包围盒在视野之外，着色器还没来得及移动顶点，Unity 就把它剔除了。请用脚本扩大网格的包围盒，或者移动对象本身。";
        Elsewhere { object: Text, pixels: u32, x: u32, y: u32 } =>
            "The mesh of {object} does not cover this pixel. Its nearest edge is {pixels} px away, at {x}, {y}. Only moving it or the camera can change that.",
            "{object} 的网格没有覆盖这个像素，最近的边缘在 {pixels} 像素之外的 {x}, {y}。只有移动它或摄像机才能改变这一点。";
        OutOfView { object: Text } =>
            "The mesh of {object} does not cover this pixel: even its nearest edge is outside the picture. Only moving it or the camera can change that.",
            "{object} 的网格没有覆盖这个像素，连最近的边缘也在画面之外。只有移动它或摄像机才能改变这一点。";
        BehindCamera { object: Text } =>
            "{object} is behind the camera. Move it, or turn the camera toward it.",
            "{object} 在摄像机后面。请移动它，或者把摄像机转向它。";
        TooThin { object: Text } =>
            "{object} is less than a pixel across on the screen, and misses this pixel's centre. It is seen edge-on, or is too small or too far: check its rotation and scale.",
            "{object} 在屏幕上不到一个像素宽，没有覆盖这个像素的中心。它要么正好侧对摄像机，要么太小或太远，请检查它的旋转和缩放。";
        MovedAway { object: Text } =>
            "The mesh of {object} covers this pixel, but its vertex function puts the vertices somewhere else. Check the position that it returns.",
            "{object} 的网格覆盖了这个像素，但顶点函数把顶点放到了别处。请检查它返回的位置。";
        NoFragment { object: Text } =>
            "{object} does not cover this pixel, either as its mesh is or as its vertex function moves it.",
            "{object} 没有覆盖这个像素，无论是网格本身，还是经顶点函数移动之后。";
        Behind { object: Text, other: Text, gap: f32 } =>
            "{object} really is {gap} behind {other} here, and {other} is solid. Move one of them, or give {object} an X-ray pass with `ZTest Greater`.",
            "{object} 在这里确实位于 {other} 后面 {gap} 处，而 {other} 是不透明的。请移动其中一个，或者给 {object} 添加使用 `ZTest Greater` 的透视 Pass。";
        DiscardedAt { object: Text, path: FilePath, line: usize } =>
            "The shader of {object} discards this fragment, at line {line} of `{path}`. Look at that condition, and at the texture or value that it tests.",
            "{object} 的着色器在 `{path}` 第 {line} 行丢弃了这个片元。请检查那里的条件，以及它所测试的纹理或数值。";
        CutOut { object: Text } =>
            "{object} is cut out here, since its alpha is below the cutoff.", "{object} 在这里被镂空了，因为它的 Alpha 低于阈值。";
        Clear { object: Text } =>
            "{object} is drawn here, but what its shader returns changes no colour. Look at its texture and its code.",
            "{object} 在这里被绘制了，但着色器的返回值没有改变任何颜色。请检查它的纹理和代码。";
        InFront { object: Text } =>
            "{object} covers this pixel, and nothing is in front of it. Move it, or cut it out with a mask or with `clip`.",
            "{object} 覆盖了这个像素，而且它前面没有别的东西。请移动它，或者用遮罩或 `clip` 把这部分去掉。";
        SeenThrough { object: Text, other: Text } =>
            "{object} is rightly seen through {other}, which is see-through here. Only a more solid {other} would hide it.",
            "{other} 在这里是半透明的，透过它看到 {object} 是正常的。只有让 {other} 更不透明才能挡住它。";
        ShadersColor { object: Text } =>
            "No other state or order that was tried makes that colour from the fragments here. The top one is what the shader of {object} returns, so look at its colours, textures, lights and code.",
            "试过的其他渲染状态和顺序，都无法用这里的片元得到那个颜色。最上面的片元是 {object} 的着色器的返回值，请检查它的颜色、纹理、光照和代码。";
        OnlyBackground =>
            "No object is drawn at this pixel, so its colour is the background's.", "这个像素上没有绘制任何对象，所以它的颜色就是背景的颜色。";
    }
}
