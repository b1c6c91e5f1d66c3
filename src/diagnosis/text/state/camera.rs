//! Causes in the camera and in the project's settings.

use crate::base::text::Text;

messages! {
    pub enum CameraCause {
        BeforeNear { object: Text, distance: f32, near: f32 } =>
            "{object} is {distance} from the camera here, and the near clipping plane at {near} cuts off whatever is nearer.",
            "{object} 在这里距离摄像机 {distance}，而近裁剪平面在 {near}，比它更近的都被裁掉了。";
        BeyondFar { object: Text, distance: f32, far: f32 } =>
            "{object} is {distance} from the camera here, and the far clipping plane at {far} cuts off whatever is farther.",
            "{object} 在这里距离摄像机 {distance}，而远裁剪平面在 {far}，比它更远的都被裁掉了。";
        NearTooClose { object: Text, other: Text, near: f32 } =>
            "With the near plane at {near}, most of the depth buffer's steps are spent right before the camera. Too few are left to tell {object} from {other}.",
            "近裁剪平面在 {near}，深度缓冲区的精度大多用在了紧挨摄像机的地方，剩下的不足以分辨 {object} 和 {other}。";
        FewBits { object: Text, other: Text, bits: u32 } =>
            "The depth buffer has only {bits} bits, which cannot tell {object} from {other} at this distance.",
            "深度缓冲区只有 {bits} 位，在这个距离上分辨不出 {object} 和 {other}。";
        NotFloat { object: Text, other: Text } =>
            "The depth buffer cannot tell {object} from {other} at this distance. Only floats with reversed Z keep their precision far away.",
            "在这个距离上，深度缓冲区分辨不出 {object} 和 {other}。只有浮点深度配合反向 Z，才能在远处保持精度。";
        NoStencil { object: Text } =>
            "{object} uses the stencil, but a 16-bit depth buffer has none, so every stencil test passes and nothing is written.",
            "{object} 使用了模板，但 16 位深度缓冲区没有模板，所以模板测试总是通过，也不会写入任何值。";
        DeferredStencil =>
            "The camera is on the deferred path, which keeps the stencil buffer for itself while it draws and lights opaque objects.",
            "摄像机使用延迟渲染路径，它在绘制和照亮不透明对象时会占用模板缓冲区。";
        Path { name: &'static str } =>
            "The camera's Rendering Path is {name}, and each path draws other passes of a shader.",
            "摄像机的渲染路径是 {name}，而不同的路径绘制着色器中不同的 Pass。";
        Planes { near: f32, far: f32 } =>
            "The camera's clipping planes are at {near} and {far}. They decide what each stored depth means, and how shadows are spread.",
            "摄像机的裁剪平面在 {near} 和 {far}，它们决定每个深度值的含义，也影响阴影的分布。";
        DepthBits { bits: u32 } =>
            "The depth buffer has {bits} bits, and this pixel depends on how it rounds.",
            "深度缓冲区是 {bits} 位的，这个像素受它舍入方式的影响。";
        Urp =>
            "The scene is drawn with URP, which draws a lit shader of the Built-in pipeline magenta, and has lights and passes of its own.",
            "场景用 URP 绘制。URP 会把内置管线的光照着色器画成洋红色，它的光照和 Pass 也自成一套。";
        BuiltIn =>
            "The scene is drawn with the Built-in pipeline, which cannot run what is written for URP.",
            "场景用内置管线绘制，它无法运行为 URP 编写的内容。";
        ClearsToSky =>
            "The camera's Clear Flags are Skybox, so it draws the sky and its background colour is not seen.",
            "摄像机的清除标志是“天空盒”，所以画的是天空，看不到背景色。";
        ClearsToColor =>
            "The camera's Clear Flags are Solid Color, so no sky is drawn.", "摄像机的清除标志是“纯色”，所以不绘制天空。";
        Gamma =>
            "The project's colour space is Gamma, so lighting and blending work on encoded colours.",
            "项目的颜色空间是 Gamma，光照和混合都直接作用于编码后的颜色。";
        Linear =>
            "The project's colour space is Linear, so colours are decoded before lighting and blending, and encoded again after.",
            "项目的颜色空间是 Linear，颜色在光照和混合之前解码，之后再重新编码。";
        Hdr =>
            "HDR is on, so values above 1 and below 0 are kept, and go into later blends.",
            "HDR 已开启，大于 1 和小于 0 的值会保留下来，参与之后的混合。";
        NoHdr =>
            "HDR is off, so every colour is cut to between 0 and 1 before it is blended.",
            "HDR 已关闭，每个颜色在混合之前都会被截断到 0 和 1 之间。";
        Msaa =>
            "MSAA is on, so this pixel is the mean of four samples.", "MSAA 已开启，这个像素是四个采样点的平均值。";
        NoMsaa =>
            "MSAA is off, so this pixel has one sample: edges are hard, and `AlphaToMask` does nothing.",
            "MSAA 已关闭，这个像素只有一个采样点：边缘是生硬的，`AlphaToMask` 也不起作用。";
        Fog => "Fog is on, and mixes its colour into what is far away.", "雾效已开启，远处的东西会混入雾的颜色。";
        Reversed =>
            "Depth is reversed, with 1 at the near plane, and this pixel depends on that. A shader should ask `UNITY_REVERSED_Z`.",
            "深度是反向的，近裁剪平面处为 1，这个像素受它影响。着色器应当检查 `UNITY_REVERSED_Z`。";
        NotReversed =>
            "Depth is not reversed, so 0 is at the near plane, and this pixel depends on that.",
            "深度不是反向的，近裁剪平面处为 0，这个像素受它影响。";
    }
}
