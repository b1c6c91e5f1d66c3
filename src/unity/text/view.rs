//! Notes about cameras, lights, the scene's environment and URP's renderer.

use super::files::Unread;
use crate::base::files::FilePath;

messages! {
    pub enum TooMany {
        Cameras { most: usize } => "This camera is left out, since a scene may have {most}.", "场景最多可以有 {most} 个摄像机，因此略去了这一个。";
        Lights { most: usize } =>
            "This light is left out, since a scene may have {most}. Those nearest to the camera are kept.",
            "场景最多可以有 {most} 个光源，因此略去了这一个。保留的是离摄像机最近的那些。";
        Features { most: usize } =>
            "This Renderer Feature is left out, since only the first {most} are read.", "只读取前 {most} 个渲染器功能，因此略去了这一个。";
        Effects { most: usize } =>
            "This Full Screen Pass is left out for some cameras, since a scene may have {most} image effects.",
            "场景最多可以有 {most} 个图像效果，因此部分摄像机略去了这个 Full Screen Pass。";
    }

    pub enum CameraNote {
        InNoStack =>
            "This Overlay camera is in no Base camera's Stack, so it draws nothing, here as in Unity. It is switched off.",
            "这个 Overlay 摄像机不在任何 Base 摄像机的 Stack 中，所以和在 Unity 中一样，它什么也不绘制。它已被关闭。";
        NotStacked { camera: String } =>
            "`{camera}` is left out of this camera's Stack: it is no Overlay camera, or it is in another Stack already.",
            "`{camera}` 没有加入这个摄像机的 Stack：它不是 Overlay 摄像机，或者已经在另一个 Stack 中。";
        NoTarget =>
            "This camera is switched off, since the texture that it draws into cannot be read.",
            "无法读取这个摄像机的目标纹理，因此它已被关闭。";
        OtherDisplay { display: i64 } =>
            "This camera draws to Display {display}, and only the main camera's display is shown. It is switched off, but you can look through it.",
            "这个摄像机绘制到 Display {display}，而这里只显示主摄像机的显示器。它已被关闭，但仍可以通过它查看。";
        Rect =>
            "This camera has a Viewport Rect. Here it draws into a texture of that size, which a canvas shows in the rectangle, over every full-screen camera.",
            "这个摄像机设置了 Viewport Rect。在这里，它先绘制到同样大小的纹理中，再由画布显示在该矩形内，位于所有全屏摄像机之上。";
        CoveredRect =>
            "This camera's Viewport Rect never shows, since a camera with a higher Depth clears the whole screen after it. Here it draws to the whole screen before that.",
            "Depth 更高的摄像机随后会清除整个屏幕，所以这个摄像机的 Viewport Rect 不会显示出来。在这里，它在那之前绘制到整个屏幕。";
        NoRoomForRect =>
            "This camera is switched off: its Viewport Rect lies outside the screen, or the scene has no room for one more render texture.",
            "这个摄像机已被关闭：它的 Viewport Rect 在屏幕之外，或者场景已无法再容纳一张渲染纹理。";
        RectInTexture =>
            "This camera's Viewport Rect is left out, so it draws into all of its texture.",
            "略去了这个摄像机的 Viewport Rect，因此它会绘制到整张纹理。";
        Size { size: f32 } =>
            "This camera's Size is {size}, which flips or collapses Unity's picture. A positive size stands in.",
            "这个摄像机的 Size 是 {size}，在 Unity 中会让画面翻转或消失。这里改用正的大小。";
        NoGateFit =>
            "This Physical Camera's Gate Fit is None, which stretches Unity's picture. Vertical stands in.",
            "这个物理摄像机的 Gate Fit 是 None，在 Unity 中会拉伸画面。这里改用 Vertical。";
        LensShift =>
            "This Physical Camera's Lens Shift is left out, so it looks straight ahead.", "略去了这个物理摄像机的 Lens Shift，因此它看向正前方。";
        PostProcessing =>
            "This camera's Post Processing is left out, with every Volume. Unity's picture may be graded, glow or have smoother edges.",
            "略去了这个摄像机的后处理和所有 Volume。Unity 的画面可能经过调色、带有泛光，或者边缘更平滑。";
        Shared { setting: &'static str, main: String } =>
            "This camera has its own setting for {setting}. Here all cameras take that of `{main}`.",
            "这个摄像机有自己的 {setting} 设置。在这里，所有摄像机都采用 `{main}` 的设置。";
    }

    pub enum LightNote {
        Area =>
            "This light is left out: only directional, point and spot lights are drawn. An area light shines through baked lightmaps.",
            "略去了这个光源：这里只绘制方向光、点光源和聚光灯。面光源要通过烘焙的光照贴图才起作用。";
        Baked =>
            "This light is Baked, and lightmaps are not read. It shines in real time instead, with no bounced light.",
            "这个光源是烘焙的，而这里不读取光照贴图。它改为实时照明，没有反弹光。";
        Lacking { setting: &'static str } =>
            "This light's {setting} setting is left out, since whypixel does not have it.", "略去了这个光源的 {setting} 设置，因为 whypixel 没有这项功能。";
        TwoD =>
            "This Light 2D is left out. Sprites are drawn in their own colours, as under a white global light.",
            "略去了这个 Light 2D。精灵按自身的颜色绘制，相当于处在白色的全局光下。";
    }

    pub enum SceneNote {
        Baked =>
            "The scene's baked lighting is left out: its lightmaps and probes. Surfaces get only the lights and the ambient light.",
            "略去了场景的烘焙光照，即光照贴图和探针。表面只受光源和环境光的照射。";
        CamerasSky =>
            "This camera has a Skybox component. Here that sky is the whole scene's, so every camera shows it and ambient light comes from it.",
            "这个摄像机带有 Skybox 组件。在这里，它就是整个场景的天空，因此所有摄像机都会显示它，环境光也来自它。";
        UnreadSky { cause: Unread } =>
            "The skybox's material cannot be read, so the default sky stands in. {cause}", "无法读取天空盒的材质，因此改用默认天空。{cause}";
        SkyShader =>
            "The skybox's shader cannot be run, so the default sky stands in.", "无法运行天空盒的着色器，因此改用默认天空。";
        CustomSkyLight =>
            "Ambient light comes from a sky with a shader of its own, whose light cannot be worked out here. One flat colour stands in.",
            "环境光来自使用自定义着色器的天空，这里无法计算它的光照，因此改用一种纯色。";
        CustomReflection =>
            "The scene's reflections come from a custom cubemap. The sky, or else the ambient colour, stands in.",
            "场景的反射来自自定义的立方体贴图。这里改用天空；没有天空时改用环境光颜色。";
        BackwardFog =>
            "The fog's End is not beyond its Start. Fog that begins at once at Start stands in.",
            "雾的 End 没有大于 Start。这里改用在 Start 处立即变浓的雾。";
    }

    pub enum UrpNote {
        NoAsset =>
            "No URP asset is at hand, so the settings of Unity 6's template for the PC stand in, with shadow biases of 1 and no Renderer Feature.",
            "没有可用的 URP 资源，因此改用 Unity 6 PC 模板的设置，阴影偏差取 1，且不带任何渲染器功能。";
        UnreadPart { cause: Unread } =>
            "A renderer or a Renderer Feature that is named here is left out. {cause}", "略去了这里指定的一个渲染器或渲染器功能。{cause}";
        Lacking { setting: &'static str } =>
            "The setting \"{setting}\" is left out, since whypixel does not have it.", "略去了“{setting}”设置，因为 whypixel 没有这项功能。";
        Deferred =>
            "This renderer's Rendering Path is Deferred, which whypixel does not have for URP. Forward+ stands in, so there is no G-buffer.",
            "这个渲染器的 Rendering Path 是 Deferred，而 whypixel 的 URP 没有这条路径。这里改用 Forward+，因此没有 G-buffer。";
        LateDepth =>
            "This renderer's Depth Texture Mode is After Transparents, so in Unity a transparent object cannot read this frame's depth texture. Here the copy is made after the opaque objects, and it can.",
            "这个渲染器的 Depth Texture Mode 是 After Transparents，所以在 Unity 中透明对象读不到当前帧的深度纹理。在这里，深度在不透明对象之后复制，因此可以读到。";
        StencilOverride =>
            "This renderer overrides the stencil state of its own passes. Two Render Objects features draw those passes here.",
            "这个渲染器覆盖了自身各 Pass 的模板状态。在这里，这些 Pass 由两个 Render Objects 功能绘制。";
        AmbientOcclusion =>
            "Ambient occlusion is left out, so corners are lighter than in Unity. The depth pre-pass that it asks for is still drawn.",
            "略去了环境光遮蔽，因此角落比 Unity 中更亮。它所需的深度 Pre-Pass 仍会绘制。";
        Feature { renderer: FilePath } =>
            "This Renderer Feature of `{renderer}` is left out. Only Full Screen Pass, and a Universal Renderer's Render Objects, are drawn.",
            "略去了 `{renderer}` 的这个渲染器功能。这里只绘制 Full Screen Pass 和 Universal Renderer 的 Render Objects。";
        FullScreenShader =>
            "This Full Screen Pass is left out, since its material has no hand-written shader that can be run.",
            "略去了这个 Full Screen Pass，因为它的材质没有可以运行的手写着色器。";
        FullScreenOrder =>
            "This Full Screen Pass runs before the transparent objects in Unity. Here it runs after them.",
            "在 Unity 中，这个 Full Screen Pass 在透明对象之前运行；在这里，它在透明对象之后运行。";
    }
}
