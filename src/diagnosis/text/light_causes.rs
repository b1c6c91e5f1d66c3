//! What stood in the way of a wish, where that was a light, a shadow, a pass or a buffer.

use crate::base::text::Text;

messages! {
    pub enum LightCause {
        Setting { setting: &'static str, value: String } => "{setting} is {value}.", "{setting} 是 {value}。";
        SettingOf { setting: &'static str, value: String, owner: Text } =>
            "The {setting} of {owner} is {value}.", "{owner} 的 {setting} 是 {value}。";
        ShadowsOff { light: Text } => "{light} casts no shadows: its Shadow Type is No Shadows.", "{light} 不投射阴影：它的 Shadow Type 是 No Shadows。";
        TooMuchBias { light: Text, bias: f32 } =>
            "The Bias of {light} is {bias}, which pushes the shadow off this point.", "{light} 的 Bias 是 {bias}，把阴影从这一点推开了。";
        TooMuchNormalBias { light: Text, bias: f32 } =>
            "The Normal Bias of {light} is {bias}, which shrinks the caster until its shadow misses this point.",
            "{light} 的 Normal Bias 是 {bias}，把投射体缩小到它的阴影盖不住这一点。";
        TooLittleBias { light: Text, bias: f32, normal: f32 } =>
            "The Bias of {light} is {bias} and its Normal Bias is {normal}, which is too little to keep the shadow off this point.",
            "{light} 的 Bias 是 {bias}，Normal Bias 是 {normal}，不足以让阴影离开这一点。";
        CoarseMap { light: Text, side: u32 } =>
            "The shadow map of {light} is {side} texels across, which is too coarse for this point.",
            "{light} 的阴影贴图边长只有 {side} 个纹素，对这一点来说太粗糙。";
        SpreadThin { distance: f32 } =>
            "The shadow map is spread over a shadow distance of {distance}, which leaves too few texels for this point.",
            "阴影贴图分摊到了 {distance} 的阴影距离上，留给这一点的纹素太少。";
        BeyondDistance { away: String, distance: f32 } =>
            "This point is {away} from the camera, and shadows fade out toward the shadow distance of {distance}.",
            "这一点离摄像机 {away} 远，而阴影在接近阴影距离 {distance} 时就淡出了。";
        OutOfRange { light: Text, range: f32, away: String } =>
            "This point is {away} from {light}, whose light fades to nothing at its Range of {range}.",
            "这一点离 {light} {away} 远，而它的光在 Range（{range}）处就衰减完了。";
        Masked { light: Text, object: Text, layer: String } =>
            "{object} is on the layer {layer}, which the Culling Mask of {light} leaves out.",
            "{object} 在图层 {layer} 上，而 {light} 的剔除遮罩不包含这个图层。";
        OutOfCone { light: Text, angle: f32 } =>
            "This point is outside the cone of {light}, whose Spot Angle is {angle}.", "这一点在 {light} 的光锥之外，它的 Spot Angle 是 {angle}。";
        OverCount { light: Text, object: Text, setting: &'static str, count: u32 } =>
            "{light} is not among the per-pixel lights of {object}: others have used up the {setting} of {count}.",
            "{light} 不是 {object} 的逐像素光源：其他光源已用完 {setting}（{count}）。";
        NotImportant { light: Text } =>
            "The Render Mode of {light} is Not Important, so it is never a per-pixel light and has no shadow.",
            "{light} 的 Render Mode 是 Not Important，所以它不会成为逐像素光源，也没有阴影。";
        VertexLit => "The camera uses the vertex-lit path, which has no per-pixel lights and no shadows.", "摄像机使用顶点光照路径，这条路径没有逐像素光源，也没有阴影。";
        ReceiveOff { object: Text } => "{object} has Receive Shadows off.", "{object} 关闭了 Receive Shadows。";
        ForcedOff { object: Text } =>
            "The shader of {object} is tagged `ForceNoShadowCasting`, so it neither casts nor receives shadows.",
            "{object} 的着色器带有 `ForceNoShadowCasting` 标签，所以它既不投射也不接收阴影。";
        QueueTooHigh { object: Text, queue: i32 } =>
            "{object} is in queue {queue}, and only queues up to 2500 receive shadows.", "{object} 在队列 {queue} 中，而只有不大于 2500 的队列才接收阴影。";
        HasWord { object: Text, words: String } => "The shader of {object} has `{words}`.", "{object} 的着色器带有 `{words}`。";
        LacksWord { object: Text, words: String } => "The shader of {object} lacks `{words}`.", "{object} 的着色器缺少 `{words}`。";
        NoLookup { object: Text } =>
            "The code of {object} does not look the shadow up and multiply by it.", "{object} 的代码没有采样阴影并把它乘到结果上。";
        NoLightLoop { object: Text, light: Text } =>
            "{light} is an additional light, and the shader of {object} reads only the main one.",
            "{light} 是附加光源，而 {object} 的着色器只读取主光源。";
        Untagged { object: Text } =>
            "A pass of {object} has no LightMode, so Unity sets up no light for it.", "{object} 的一个 Pass 没有 LightMode，所以 Unity 不会为它设置光源。";
        WrongMode { object: Text, mode: String } =>
            "A pass of {object} has the LightMode `{mode}`, which decides whether it is drawn, and with which lights.",
            "{object} 的一个 Pass 的 LightMode 是 `{mode}`，这决定了它是否被绘制，以及得到哪些光源。";
        CastOff { object: Text } => "{object} has Cast Shadows off.", "{object} 关闭了 Cast Shadows。";
        ShadowsOnly { object: Text } =>
            "The Cast Shadows of {object} is Shadows Only, so it casts a shadow and is never seen.", "{object} 的 Cast Shadows 是 Shadows Only，所以它投下阴影，本身却看不见。";
        NoCaster { object: Text } =>
            "{object} has no ShadowCaster pass, so it is in no shadow map, and not in the Built-in pipeline's depth texture.",
            "{object} 没有 ShadowCaster Pass，所以它不在任何阴影贴图中，也不在内置渲染管线的深度纹理中。";
        CasterOf { object: Text, shader: String } =>
            "{object} is drawn into shadow maps and the depth texture by the ShadowCaster pass of `{shader}`.",
            "{object} 由 `{shader}` 的 ShadowCaster Pass 画进阴影贴图和深度纹理。";
        DepthPassOf { object: Text, mode: String, shader: String } =>
            "{object} is drawn into the depth texture by the {mode} pass of `{shader}`.", "{object} 由 `{shader}` 的 {mode} Pass 画进深度纹理。";
        PassDisabled { object: Text, mode: String } =>
            "The material of {object} disables its {mode} pass.", "{object} 的材质禁用了它的 {mode} Pass。";
        TransparentSurface { object: Text } =>
            "The Surface Type of {object} is Transparent, so URP disables its ShadowCaster pass.", "{object} 的 Surface Type 是 Transparent，URP 会禁用它的 ShadowCaster Pass。";
        Casts { object: Text, light: Text } => "{object} casts its shadow from {light} on this point.", "{object} 把 {light} 的阴影投在了这一点上。";
        InDepthTexture { object: Text, queue: i32 } =>
            "{object} is in queue {queue}, so the depth texture holds it, and not what lies behind it.",
            "{object} 在队列 {queue} 中，所以深度纹理里是它，而不是它后面的东西。";
        ReadsWithout { reader: Text, why: Text } => "{reader} reads one of the camera's textures. {why}", "{reader} 读取了摄像机的一张纹理。{why}";
        TextureOff { reader: Text, texture: &'static str } =>
            "{reader} reads `{texture}`, which URP's settings do not make.", "{reader} 读取了 `{texture}`，但 URP 的设置不会生成这张纹理。";
        ReadsTooEarly { reader: Text, queue: i32 } =>
            "{reader} is in queue {queue}, and so is drawn before URP makes the copy that it reads.",
            "{reader} 在队列 {queue} 中，绘制它的时候，URP 还没有生成它要读取的副本。";
        GrabsTooEarly { reader: Text, queue: i32 } =>
            "{reader} is in queue {queue}, so its GrabPass copies the screen before the sky and the later objects are drawn.",
            "{reader} 在队列 {queue} 中，所以它的 GrabPass 复制屏幕时，天空和后面的对象都还没有绘制。";
        Primed { object: Text } =>
            "Depth Priming is on, so {object} shows only where its pre-pass has written the very same depth.",
            "Depth Priming 已开启，所以 {object} 只在它的预 Pass 写入了完全相同的深度的地方显示。";
    }
}
