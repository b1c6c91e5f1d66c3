//! Findings about casters, biases, missing passes and buffers; their fixes; and what stands in the
//! way of one.

use crate::base::text::Text;

messages! {
    pub enum LightDiagnosis {
        Acne { object: Text, light: Text } =>
            "{object} shadows itself here, because {light} has too little bias. This is shadow acne.",
            "{object} 在这里被自己遮住了，因为 {light} 的偏差太小。这就是阴影失真（shadow acne）。";
        Detached { object: Text, light: Text, bias: f32 } =>
            "The shadow of {object} has come away from it. The Bias of {light} is {bias}, so whatever is that near behind {object} stays lit.",
            "{object} 的阴影与它脱开了：{light} 的 Bias 是 {bias}，{object} 背后这么近的地方都会被照亮。";
        OneSided { object: Text } =>
            "{object} stands between this point and the light, but casts no shadow. The light sees only its back faces, and its ShadowCaster pass culls those.",
            "{object} 挡在这一点和光源之间，却没有投下阴影：光源只看到它的背面，而它的 ShadowCaster Pass 剔除了背面。";
        CasterElsewhere { object: Text } =>
            "The shadow of {object} does not follow it. Its ShadowCaster pass does not move the vertices as its visible pass does.",
            "{object} 的阴影没有跟着它走：它的 ShadowCaster Pass 没有像可见 Pass 那样移动顶点。";
        CasterUnclipped { object: Text } =>
            "{object} has a hole that its shadow lacks. Its ShadowCaster pass does not clip as its visible pass does.",
            "{object} 上有洞，它的阴影却没有：它的 ShadowCaster Pass 没有像可见 Pass 那样用 clip 丢弃片元。";
        CasterClipped { object: Text } =>
            "The shadow of {object} has a hole that the object lacks. Its ShadowCaster pass clips what its visible pass keeps.",
            "{object} 的阴影上有洞，它本身却没有：它的 ShadowCaster Pass 丢弃了可见 Pass 保留的片元。";
        CasterOfInvisible { object: Text } =>
            "An invisible part of {object} casts this shadow. Its ShadowCaster pass takes no notice of alpha.",
            "这片阴影来自 {object} 上看不见的部分：它的 ShadowCaster Pass 不理会 Alpha。";
        InvisibleInMask { object: Text } =>
            "{object} is invisible here, but its ShadowCaster pass puts it in the depth texture. So what lies behind it gets the shadow of {object}'s surface, not its own.",
            "{object} 在这里看不见，但它的 ShadowCaster Pass 把它画进了深度纹理。于是它后面的对象得到的是 {object} 表面上的阴影，而不是自己的。";
        SeeThroughInMask { object: Text } =>
            "{object} is see-through, but its queue puts it in the depth texture. So what lies behind it gets the shadow of {object}'s surface, not its own.",
            "{object} 是半透明的，但它的队列让它进入了深度纹理。于是它后面的对象得到的是 {object} 表面上的阴影，而不是自己的。";
        NoShadowWithin { distance: f32 } =>
            "A shadow belongs here, but shadows end {distance} from the camera, and everything that could cast one is farther away.",
            "这里本应有阴影，但阴影只画到离摄像机 {distance} 远处，而所有能投下阴影的对象都比这更远。";
        PointDistance { away: String } => "This point is {away} from the camera.", "这一点离摄像机 {away} 远。";
        NoAddPass { object: Text, light: Text } =>
            "{light} reaches {object}, but its shader has no ForwardAdd pass. The base pass brings only the main directional light.",
            "{light} 照得到 {object}，但它的着色器没有 ForwardAdd Pass。Base Pass 只处理主方向光。";
        NotInDepthTexture { object: Text, reader: Text } =>
            "{object} looks solid, but it is not in the depth texture. So {reader} reads the depth of what lies behind it.",
            "{object} 看上去是实心的，却不在深度纹理中，所以 {reader} 读到的是它后面的深度。";
        NotInNormals { object: Text, reader: Text } =>
            "{object} looks solid, but it is not in the camera's normals texture. So {reader} reads what lies behind it.",
            "{object} 看上去是实心的，却不在摄像机的法线纹理中，所以 {reader} 读到的是它后面的内容。";
        NotInCopy { object: Text, reader: Text } =>
            "{object} vanishes behind {reader}, which shows a copy of the screen that was made before {object} was drawn.",
            "{object} 在 {reader} 后面消失了：{reader} 显示的是屏幕的一份副本，而这份副本生成时 {object} 还没有绘制。";
        NoPrepass { object: Text, mode: String } =>
            "{object} has no {mode} pass. Under Depth Priming an opaque object shows only where that pass has written its depth.",
            "{object} 没有 {mode} Pass。开启 Depth Priming 后，不透明对象只在这个 Pass 写入了它的深度的地方显示。";
        PrepassDiffers { object: Text, mode: String } =>
            "The {mode} pass of {object} does not move or clip as its visible pass does. Under Depth Priming the two must give the very same depth.",
            "{object} 的 {mode} Pass 没有像可见 Pass 那样移动顶点或丢弃片元。开启 Depth Priming 后，两者的深度必须完全相同。";
        PrimingIsOn =>
            "Depth Priming draws opaque objects with `ZTest Equal`.", "Depth Priming 用 `ZTest Equal` 绘制不透明对象。";
        NothingDrawn { object: Text } =>
            "{object} should be here, but its shader has no pass that this camera draws.",
            "{object} 本应出现在这里，但它的着色器没有一个 Pass 是这台摄像机会绘制的。";
        ModeNotDrawn { mode: String } =>
            "This frame draws no pass with the LightMode `{mode}` for it.", "这一帧不会为它绘制 LightMode 为 `{mode}` 的 Pass。";
    }

    /// The label of a fix's button. Settings go by their names in Unity's inspector.
    pub enum LightLabel {
        Set { setting: &'static str, value: String } => "{setting}: {value}", "{setting} 设为 {value}";
        EnablePass { mode: String, object: Text } =>
            "Enable the {mode} pass in the material of {object}", "在 {object} 的材质中启用 {mode} Pass";
        SetOn { setting: &'static str, value: String, owner: Text } =>
            "{setting} of {owner}: {value}", "{owner} 的 {setting} 设为 {value}";
        AddLayer { layer: String, light: Text } => "Add {layer} to the Culling Mask of {light}", "把 {layer} 加入 {light} 的剔除遮罩";
        Biases { bias: f32, normal: f32, light: Text } =>
            "Bias {bias} and Normal Bias {normal} on {light}", "{light} 的 Bias 设为 {bias}，Normal Bias 设为 {normal}";
        Queue { object: Text, queue: i32 } => "Queue {queue} for {object}", "{object} 改用队列 {queue}";
        Cutout { object: Text } => "Make {object} a cutout", "把 {object} 改为透明度测试";
        WritePass { mode: String, object: Text } => "Write a {mode} pass for {object}", "为 {object} 编写 {mode} Pass";
        AddPass => "Add a ForwardAdd pass", "添加 ForwardAdd Pass";
        ReceiveInCode => "Add the code that receives shadows", "添加接收阴影的代码";
        LightLoop => "Add a loop over the additional lights", "添加遍历附加光源的循环";
        Remove { words: String } => "Remove {words}", "删除 {words}";
    }

    pub enum LightObstacle {
        WriteCaster { object: Text } =>
            "{object} needs a ShadowCaster pass that moves its vertices and clips as its visible pass does. Its code is beyond what whypixel can copy, so that must be written by hand.",
            "{object} 需要一个像可见 Pass 那样移动顶点、丢弃片元的 ShadowCaster Pass。whypixel 无法照搬它的代码，只能手写。";
        WritePrepass { object: Text, mode: String } =>
            "{object} needs a {mode} pass that moves its vertices and clips as its visible pass does. Write one, or switch Depth Priming off.",
            "{object} 需要一个像可见 Pass 那样移动顶点、丢弃片元的 {mode} Pass。请编写一个，或者关闭 Depth Priming。";
        WriteAddPass { object: Text } =>
            "{object} needs a ForwardAdd pass: a copy of the base pass with `Blend One One` and `#pragma multi_compile_fwdadd`, no ambient light or emission, and `UNITY_LIGHT_ATTENUATION`. whypixel cannot tell one light's part of its colour from the rest, so that must be written by hand.",
            "{object} 需要一个 ForwardAdd Pass：复制 Base Pass，改用 `Blend One One` 和 `#pragma multi_compile_fwdadd`，去掉环境光和自发光，再乘上 `UNITY_LIGHT_ATTENUATION`。whypixel 分不清它的颜色中哪一部分来自单个光源，只能手写。";
        WriteLightLoop { object: Text, light: Text } =>
            "{light} is an additional light, and the shader of {object} reads none. It needs a loop from `LIGHT_LOOP_BEGIN` to `LIGHT_LOOP_END` that adds each `GetAdditionalLight`.",
            "{light} 是附加光源，而 {object} 的着色器不读取附加光源。它需要一个从 `LIGHT_LOOP_BEGIN` 到 `LIGHT_LOOP_END` 的循环，累加每个 `GetAdditionalLight`。";
        WriteColorPass { object: Text } =>
            "The shader of {object} needs a pass for this camera's rendering path, or the camera needs the path that the shader was written for.",
            "{object} 的着色器需要一个适用于这台摄像机的渲染路径的 Pass，或者让摄像机改用着色器所针对的渲染路径。";
        WriteReceiver { object: Text } =>
            "The shader of {object} never looks a shadow up. It needs a shadow coordinate, the `multi_compile` pragma for shadows, and a multiplication by what it finds.",
            "{object} 的着色器从不采样阴影。它需要阴影坐标、用于阴影的 `multi_compile` 指令，并且要乘上采样的结果。";
        MakeOpaque { object: Text } =>
            "Only opaque and cutout objects are in that texture, and only if they have the pass that draws it. {object} needs a shader of that kind.",
            "只有不透明对象和使用透明度测试的对象，并且具有绘制这张纹理的 Pass，才会进入其中。{object} 需要换用这类着色器。";
        NoSurface => "No object shows at this pixel, so there is nothing to light or to shadow.", "这个像素上没有显示任何对象，也就没有可以照亮或遮住的表面。";
        NoLights => "The scene has no light.", "场景中没有光源。";
        Unlit { object: Text } =>
            "The shader of {object} is unlit: it reads no light, so no light or shadow can change it. It needs a lit shader.",
            "{object} 的着色器是无光照的：它不读取任何光源，所以光照和阴影都影响不到它。它需要换用有光照的着色器。";
        OutOfReach { light: Text } =>
            "{light} does not reach this point, which is outside its range or its cone.", "{light} 照不到这一点：它在光源的范围或光锥之外。";
        FacesAway { object: Text, light: Text } =>
            "Here {object} is turned away from {light}, so that light adds nothing, and a shadow would take nothing away. Only turning one of them changes that.",
            "在这里 {object} 背对着 {light}，这个光源照不亮它，阴影也不会让它更暗。只有转动其中之一才能改变这一点。";
        InTheWay { blocker: Text, light: Text } =>
            "{blocker} stands between this point and {light}, so the shadow belongs here. Only moving one of them changes that.",
            "{blocker} 挡在这一点和 {light} 之间，所以这里本来就该有阴影。只有移动其中之一才能改变这一点。";
        NothingInTheWay { light: Text } =>
            "Nothing lies between this point and {light}, so no shadow belongs here. Only moving the light or an object changes that.",
            "这一点和 {light} 之间没有任何东西，所以这里不该有阴影。只有移动光源或对象才能改变这一点。";
        TransparentReceiver { object: Text, queue: i32 } =>
            "{object} is blended in queue {queue}, and the Built-in pipeline gives shadows only to queues up to 2500. It would have to be opaque or a cutout.",
            "{object} 在队列 {queue} 中混合绘制，而内置渲染管线只让不大于 2500 的队列接收阴影。它必须改为不透明或使用透明度测试。";
        SecondSun { blocker: Text, light: Text } =>
            "{blocker} stands between this point and {light}, but URP gives shadows to only one directional light, the main one. {light} would have to be the brightest, and the other would then lose its shadows.",
            "{blocker} 挡在这一点和 {light} 之间，但 URP 只为一个方向光，也就是主光源绘制阴影。{light} 必须成为最亮的方向光，而原来的主光源就会失去阴影。";
        VertexLitPath => "The vertex-lit path draws no shadows.", "顶点光照路径不绘制阴影。";
    }
}
