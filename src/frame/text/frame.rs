//! Messages about the frame: what its events are called, and why each is where it is.

use crate::base::text::Text;

messages! {
    /// Events that draw no object. JSON output uses the English names.
    pub enum Name {
        Clear => "Clear", "清除";
        CopyDepth => "Copy depth", "复制深度";
        CopyColor => "Copy colour", "复制颜色";
        Skybox => "Skybox", "天空盒";
        CollectShadows => "Collect shadows", "收集阴影";
        Resolve => "Resolve lighting", "输出光照";
    }

    pub enum PictureName {
        Color => "Colour", "颜色";
        Alpha => "Alpha", "Alpha";
        CoarseDepth { bits: u32 } => "Depth (simulated, {bits} bits)", "深度（模拟，{bits} 位）";
        AtCentres { of: Text } => "{of}, without MSAA", "{of}（未用 MSAA）";
        OfCamera { of: Text, camera: Text } => "{of} ({camera})", "{of}（{camera}）";
        RenderTexture { name: Text } => "{name} (render texture)", "{name}（渲染纹理）";
        TextureAlpha { name: Text } => "{name} alpha", "{name} 的 Alpha";
        Depth => "Depth", "深度";
        LinearDepth => "Linear depth", "线性深度";
        Stencil => "Stencil", "模板";
        Overdraw => "Overdraw", "过度绘制";
        DepthTexture => "Depth texture", "深度纹理";
        ShadowMap { light: Text } => "{light} map", "{light} 阴影贴图";
        ShadowMask { light: Text } => "{light} screen-space shadows", "{light} 屏幕空间阴影贴图";
        DepthNormals => "Depth-normals", "深度法线";
        Grab { texture: String, owner: Text } => "{texture} ({owner})", "{texture}（{owner}）";
        Diffuse => "G0 diffuse", "G0 漫反射";
        Specular => "G1 specular", "G1 镜面反射";
        Normal => "G2 normal", "G2 法线";
        Lighting => "G3 light", "G3 光照";
    }

    pub enum Why {
        NextPass => "the same object's next pass", "同一对象的下一个 Pass";
        AddPass { light: Text } =>
            "one more pass for the per-pixel light {light}", "为逐像素光源 {light} 再画一遍";
        Skybox => "after queue 2500, on the far plane", "在队列 2500 之后，位于远裁剪平面";
        ClearCamera => "the camera resets colour, depth and stencil", "摄像机重置颜色、深度和模板";
        ClearColorOnly =>
            "the camera resets its colour, and keeps the G-buffer's depth", "摄像机重置颜色，保留 G 缓冲区的深度";
        ClearDepthTexture =>
            "a later draw reads the camera's depth texture", "之后的绘制要读取摄像机的深度纹理";
        DepthTexture { caster: Text } =>
            "queue 2500 or lower, with {caster}", "队列不大于 2500，使用{caster}";
        ClearShadowMap { light: Text } =>
            "{light} casts shadows, so its map is drawn before it lights anything", "{light} 投射阴影，因此要先画好它的阴影贴图";
        OwnCaster => "its own ShadowCaster pass", "自己的 ShadowCaster Pass";
        BorrowedCaster { shader: String } =>
            "the ShadowCaster pass of its Fallback, {shader}", "其 Fallback（{shader}）的 ShadowCaster Pass";
        Caster { caster: Text } => "seen from the light, with {caster}", "从光源看去，使用{caster}";
        CasterInCascade { number: usize, count: usize, caster: Text } =>
            "cascade {number} of {count}, with {caster}", "第 {number} 个级联（共 {count} 级），使用{caster}";
        CasterInFace { number: usize, caster: Text } =>
            "cube face {number} of 6, with {caster}", "立方体的第 {number} 个面（共 6 个），使用{caster}";
        ClearShadowMask => "every pixel starts out lit", "每个像素起初都是受光的";
        ShadowMask { light: Text } =>
            "looks up the depth texture's surface in the shadow map of {light}", "在 {light} 的阴影贴图中查找深度纹理里的表面";
        ClearGBuffer => "the deferred path starts with an empty G-buffer", "延迟路径从空的 G 缓冲区开始";
        GBuffer { rest: Text } => "Deferred pass; {rest}", "Deferred Pass；{rest}";
        CopyDepth => "lights need the G-buffer's depth as a texture", "光源需要以纹理的形式读取 G 缓冲区的深度";
        LightVolume => "one draw per light, in the shape of its reach", "每个光源绘制一次，形状即其照射范围";
        FineDepth =>
            "The camera's depth is simulated and coarse, so the depth texture is drawn at full precision, not copied.",
            "摄像机的深度是模拟的低精度深度，因此深度纹理以完整精度重新绘制，而不是复制。";
        LightQuadCoarse =>
            "The simulated depth is too coarse to limit a light to its volume, so it covers the screen.",
            "模拟的深度太粗糙，无法把光源限制在其体积内，因此它覆盖整个屏幕。";
        LightQuad => "one draw per light; this one covers the screen", "每个光源绘制一次；这个光源覆盖整个屏幕";
        Resolve => "all lights are in: their sum becomes the colour", "所有光源都已画完：它们的总和成为颜色";
    }

    pub enum Rearranged {
        ByHand { rest: Text } => "placed by hand, not by Unity's rule ({rest})", "手动放置，而不是按 Unity 的规则（{rest}）";
    }

    pub enum RouteReason {
        Main => "It is the brightest directional light.", "它是最亮的方向光。";
        Important => "Its Render Mode is Important.", "它的 Render Mode 是 Important。";
        WithinLimit { rank: u32, limit: u32 } =>
            "After the main light it ranks {rank} on this object, within the Pixel Light Count of {limit}.",
            "不算主光源，它在这个对象上排第 {rank}，未超出 Pixel Light Count（{limit}）。";
        LastPlaceByGuess { limit: u32 } =>
            "It takes the last place in the Pixel Light Count of {limit}. That the main light takes none is known only of an Important one, so here it is a guess.",
            "它占用了 Pixel Light Count（{limit}）的最后一个名额。主光源不占名额这一点，只在它设为 Important 时得到过证实，这里是推测。";
        OverLimit { limit: u32 } =>
            "Lights that rank higher have used up the Pixel Light Count of {limit}.",
            "排名更靠前的光源已用完 Pixel Light Count（{limit}）。";
        NotImportant => "Its Render Mode is Not Important.", "它的 Render Mode 是 Not Important。";
        NoAddPass => "The shader has no ForwardAdd pass.", "着色器没有 ForwardAdd Pass。";
        OnlyDirectional =>
            "The base pass is tagged OnlyDirectional.", "Base Pass 带有 OnlyDirectional 标签。";
        CullingMask { layer: String } =>
            "Its Culling Mask lacks the object's layer, {layer}.", "它的剔除遮罩不包含对象所在的图层 {layer}。";
        OutOfRange => "Its range does not touch the object's bounds.", "它的范围碰不到对象的包围盒。";
        Deferred => "On the deferred path every light is per-pixel.", "在延迟路径中，所有光源都是逐像素的。";
        VertexPass => "A Vertex pass takes the eight brightest lights.", "Vertex Pass 使用最亮的八个光源。";
        WithinObjectLimit { rank: u32, limit: u32 } =>
            "It ranks {rank} among this object's additional lights, within the Per Object Limit of {limit}.",
            "它在这个对象的附加光源中排第 {rank}，未超出 Per Object Limit（{limit}）。";
        OverObjectLimit { limit: u32 } =>
            "Brighter lights have used up the Per Object Limit of {limit}.", "更亮的光源已用完 Per Object Limit（{limit}）。";
        ForwardPlus =>
            "Forward+ has no Per Object Limit: it offers every light in range.", "Forward+ 没有 Per Object Limit：范围内的光源全都可用。";
        ArraysFull { most: u32 } =>
            "whypixel gives an object at most {most} additional lights. On the desktop, Unity gives a camera 256.",
            "whypixel 最多为一个对象提供 {most} 个附加光源。在桌面平台上，Unity 每个摄像机可以有 256 个。";
        Renderer2D => "The 2D Renderer ignores 3D lights.", "2D 渲染器不使用 3D 光源。";
        VertexPassFull => "Eight brighter lights fill the Vertex pass.", "八个更亮的光源已占满 Vertex Pass。";
    }
}

problems! {
    pub enum MaterialProblem {
        Undeclared { name: String, shader: String } = UndeclaredProperty =>
            "The shader `{shader}` has no property `{name}`. The value is passed on as a script would pass it.",
            "着色器 `{shader}` 没有属性 `{name}`。这个值会像脚本设置的那样传入。";
        MaskWithoutMsaa = AlphaToMaskIgnored =>
            "`AlphaToMask` does nothing here, because this frame has no MSAA. It needs `msaa = 4` and a path other than deferred.",
            "这一帧没有使用 MSAA，因此 `AlphaToMask` 在这里不起作用。它需要 `msaa = 4`，且不能使用延迟路径。";
        WantsNumber { name: String } = PropertyType =>
            "The shader declares `{name}` as a number.", "着色器把 `{name}` 声明为数字。";
        WantsVector { name: String } = PropertyType =>
            "The shader declares `{name}` as a colour or vector, such as `[1, 0, 0, 1]`.",
            "着色器把 `{name}` 声明为颜色或向量，例如 `[1, 0, 0, 1]`。";
        WantsTexture { name: String } = PropertyType =>
            "The shader declares `{name}` as a texture, such as `\"leaf.png\"`.",
            "着色器把 `{name}` 声明为纹理，例如 `\"leaf.png\"`。";
    }
}

problems! {
    pub enum BufferProblem {
        Unknown { name: String, known: String } = UnknownBuffer =>
            "This frame has no buffer `{name}`. It has: {known}.", "这一帧没有缓冲区 `{name}`。现有的是：{known}。";
    }
}
