//! Messages that explain a pixel.

pub mod masks;
pub mod reads;

use crate::base::text::Text;

messages! {
    /// Captions of a history, in the app and on the command line.
    pub enum Caption {
        Pixel { x: u32, y: u32 } => "Pixel {x}, {y}", "像素 {x}, {y}";
        Color => "colour", "颜色";
        Depth => "depth", "深度";
        Stencil => "stencil", "模板";
        LightsOn { object: Text } => "Lights on {object}", "{object} 上的光源";
        NotReached => "did not run", "未执行";
        GBuffer => "G-buffer", "G 缓冲区";
    }

    /// A fragment's fate in one sentence.
    pub enum Headline {
        CulledBack => "Culled: it is a back face.", "被剔除：它是背面。";
        CulledFront => "Culled: it is a front face.", "被剔除：它是正面。";
        Discarded => "Discarded by its shader. It wrote nothing.", "被着色器丢弃，什么也没有写入。";
        NoSampleLeft => "`AlphaToMask` left it no sample. It wrote nothing.", "`AlphaToMask` 没有给它留下采样点，什么也没有写入。";
        Partly { verdict: Text, count: u32 } => "On {count} of the 4 samples: {verdict}", "在 4 个采样点中的 {count} 个上：{verdict}";
        StencilFailed { stored: u8 } =>
            "Masked out by stencil {stored}.", "被模板挡住：这里的模板值是 {stored}。";
        Hidden { blocker: Text } =>
            "Hidden by the depth of {blocker}.", "被遮挡：{blocker} 已经写入了更近的深度。";
        DepthFailed { compare: String } => "Rejected by `ZTest {compare}`.", "未通过 `ZTest {compare}`。";
        NotPrimed =>
            "Rejected by Depth Priming: the pre-pass did not write its depth.", "被 Depth Priming 拒绝：Pre-Pass 没有写入它的深度。";
        Refused { mode: &'static str } =>
            "Drawn magenta, because URP refuses its `{mode}` pass.", "被画成洋红色，因为 URP 不接受它的 `{mode}` Pass。";
        NoSurface => "The G-buffer has no surface within its reach here.", "G 缓冲区在这里没有它能影响到的表面。";
        MarkedStencil { value: u8 } =>
            "Wrote no colour, and set the stencil to {value}.", "没有写入颜色，把模板值设为 {value}。";
        DepthOnly => "Wrote its depth, and no colour.", "写入了深度，没有写入颜色。";
        WroteNothing => "Passed the tests, but wrote nothing.", "通过了测试，但什么也没有写入。";
        PaintedOver { by: Text } => "Drawn, then painted over by {by}.", "画了，但随后被 {by} 覆盖。";
        Cleared { camera: Text } => "Drawn, then cleared by {camera}.", "画了，但随后被 {camera} 清除。";
        KeptDepth { blocker: Text, other: Text } =>
            "Hidden by the depth of {blocker}, which {other} drew and this camera did not clear.",
            "被 {blocker} 的深度挡住：它由 {other} 画下，而当前摄像机没有清除它。";
        AddedLight { light: Text } => "Added the light of {light}.", "叠加了 {light} 的光照。";
        ClearTexel => "See-through here, so it changed nothing.", "在这里完全透明，所以没有改变颜色。";
        BlendedWithDepth => "Blended in, and wrote its depth.", "混合了颜色，并写入了深度。";
        Blended => "Blended in. Wrote no depth.", "混合了颜色，没有写入深度。";
        AlsoMarked { verdict: Text, value: u8 } =>
            "{verdict} Set the stencil to {value}.", "{verdict}把模板值设为 {value}。";
        DrawnWithDepth => "Wrote its colour and its depth.", "写入了颜色和深度。";
        Drawn => "Wrote its colour, but no depth.", "写入了颜色，没有写入深度。";
    }

    /// One test or write.
    pub enum Step {
        ClearedBy { camera: Text } =>
            "{camera} draws later, and clears the colour before it starts.", "{camera} 在之后绘制，它开始前会先清除颜色。";
        DepthNotCleared { camera: Text } =>
            "{camera} clears no depth, so it is tested against what the camera before it stored.",
            "{camera} 不清除深度，所以它要与前一个摄像机存下的深度比较。";
        Culled { cull: String } =>
            "`Cull {cull}` drops this side before the fragment shader runs.", "`Cull {cull}` 在片元着色器运行之前就丢掉了这一面。";
        Discarded =>
            "`clip` or `discard` ended it before the stencil and depth tests.", "`clip` 或 `discard` 在模板测试和深度测试之前就结束了它。";
        LoopCutShort { most: u32 } =>
            "Its shader's loops ran out of their {most} iterations and were stopped, so this output is not Unity's.",
            "它的着色器中的循环用完了 {most} 次迭代而被中止，因此这个输出与 Unity 的不同。";
        IsTrue { command: String, sum: String } => "`{command}`: {sum} is true.", "`{command}`：{sum} 成立。";
        IsFalse { command: String, sum: String } => "`{command}`: {sum} is false.", "`{command}`：{sum} 不成立。";
        AlwaysPasses { command: String } => "`{command}` passes everything.", "`{command}` 总是通过。";
        NeverPasses { command: String } => "`{command}` passes nothing.", "`{command}` 永不通过。";
        ReversedZ =>
            "With reversed Z, nearer is greater, so the comparison is mirrored.", "在反转 Z 下，越近的深度值越大，所以比较方向也随之反转。";
        Offset { factor: f32, units: f32 } =>
            "Its depth includes `Offset {factor}, {units}`.", "它的深度已包含 `Offset {factor}, {units}`。";
        SlopeBias { factor: f32 } =>
            "Its depth includes the light's bias, and {factor} × its slope across one texel.",
            "它的深度已包含光源的偏差，以及相当于 {factor} 个纹素的斜率偏差。";
        NoStencilBuffer =>
            "A 16-bit depth buffer has no stencil, so the Stencil block does nothing.", "16 位深度缓冲区没有模板，因此 Stencil 块不起作用。";
        DepthWriter { writer: Text } =>
            "That depth was written by {writer} (`ZWrite On`).", "那个深度是 {writer} 写入的（`ZWrite On`）。";
        StencilWriter { writer: Text, command: String } =>
            "That value was written by {writer} (`{command}`).", "那个值是 {writer} 写入的（`{command}`）。";
        StillClear => "Nothing has written it yet: that is the clear value.", "还没有谁写入过：那是清除时的值。";
        StencilWritten { command: String, from: u8, to: u8 } =>
            "`{command}` takes the stencil from {from} to {to}.", "`{command}` 把模板值从 {from} 变为 {to}。";
        StencilWrittenMasked { command: String, mask: u8, from: u8, to: u8 } =>
            "`{command}` with `WriteMask {mask}` takes the stencil from {from} to {to}.",
            "`{command}` 配合 `WriteMask {mask}` 把模板值从 {from} 变为 {to}。";
        DeferredStencil { to: u8 } =>
            "The deferred path marks the stencil with {to}, whatever the shader says.", "无论着色器怎么写，延迟路径都会把模板值标记为 {to}。";
        DepthWritten => "`ZWrite On` stores its depth.", "`ZWrite On` 保存了它的深度。";
        DepthKept => "`ZWrite Off` leaves the stored depth.", "`ZWrite Off` 保留了原有的深度。";
        BlendOff => "`Blend Off`: its colour replaces what was there.", "`Blend Off`：它的颜色取代了原有的颜色。";
        Blend { command: String } =>
            "`{command}` mixes its colour (source) with the stored one (destination).", "`{command}` 把它的颜色（源）与已有的颜色（目标）混合。";
        BlendLinear { command: String } =>
            "`{command}` mixes its colour (source) with the stored one (destination), as linear values.",
            "`{command}` 以线性值把它的颜色（源）与已有的颜色（目标）混合。";
        NoColor => "`ColorMask 0` writes no colour.", "`ColorMask 0` 不写入任何颜色。";
        SomeChannels { channels: String } =>
            "`ColorMask {channels}` leaves the other channels as they were.", "`ColorMask {channels}` 保持其余通道不变。";
    }

    /// A fragment's depth in other terms.
    pub enum DepthNote {
        Integer { value: i64, last: i64, bits: u32 } =>
            "In {bits} bits its depth is the integer {value}, out of {last}.", "用 {bits} 位表示，它的深度是整数 {value}（最大为 {last}）。";
        Integer24 { value: i64, last: i64 } =>
            "In 24 bits its depth is the integer {value} (read to within 1), out of {last}.",
            "用 24 位表示，它的深度是整数 {value}（读数误差不超过 1，最大为 {last}）。";
        Float => "Its depth is a 32-bit float, whose steps are finest near 0.", "它的深度是 32 位浮点数，越接近 0，步长越小。";
        FloatFor24 =>
            "This GPU keeps a 24-bit depth buffer as 32-bit floats, whose steps are finest near 0.",
            "这个 GPU 用 32 位浮点数保存 24 位深度缓冲区，越接近 0，步长越小。";
        SameStep => "It is on the same step as the stored depth.", "它与已有的深度落在同一级上。";
        StepsFromStored { steps: String } => "Steps from the stored depth: {steps}.", "与已有的深度相差 {steps} 级。";
        Eye { depth: String, step: String } =>
            "Its eye depth is {depth} units. One step of the buffer is {step} units there.",
            "它的视空间深度是 {depth} 个单位。在那里，缓冲区的一级相当于 {step} 个单位。";
        OffsetTerms { slope: String, constant: String } =>
            "Offset in steps, as measured: {slope} from the slope (factor) and {constant} constant (units).",
            "实测的 Offset：斜率项（factor）为 {slope} 级，常数项（units）为 {constant} 级。";
    }

    /// A fragment's samples, with MSAA.
    pub enum SampleNote {
        Covers { count: u32 } => "It covers {count} of the pixel's 4 samples.", "它覆盖了此像素 4 个采样点中的 {count} 个。";
        Masked { alpha: String, count: u32 } =>
            "`AlphaToMask On`: its alpha of {alpha} leaves {count} of them.", "`AlphaToMask On`：它的 Alpha 是 {alpha}，留下其中 {count} 个。";
        Stencils { values: String, count: u32, of: u32 } =>
            "Its samples hold the stencil values {values}, and {count} of {of} pass. The numbers below are for one of them.",
            "它的各采样点的模板值是 {values}，{of} 个中有 {count} 个通过。下面的数值取自其中一个。";
        DepthTest { compare: String, count: u32, of: u32 } =>
            "`ZTest {compare}` passes for {count} of {of}, as measured on the GPU.", "在 GPU 上测得，{of} 个采样点中有 {count} 个通过了 `ZTest {compare}`。";
        Resolved { color: String } =>
            "The mean of the 4 samples, which is the colour shown, is now {color}.", "4 个采样点的平均值即显示的颜色，现在是 {color}。";
    }

    /// The simulated depth buffer.
    pub enum CoarseNote {
        Simulated { bits: u32, last: u32 } =>
            "This depth buffer is simulated: {bits} bits, in whole steps from 0 to {last}.",
            "这个深度缓冲区是模拟的：{bits} 位，只能存 0 到 {last} 的整数级。";
        Rounded { exact: String, step: u32 } =>
            "Its depth is {exact} steps, which rounds to {step}.", "它的深度是 {exact} 级，舍入为 {step}。";
        Moved { exact: String, factor: f32, units: f32, step: u32 } =>
            "Its depth is {exact} steps. With `Offset {factor}, {units}`, where a unit is one step, it rounds to {step}.",
            "它的深度是 {exact} 级。加上 `Offset {factor}, {units}`（一个单位即一级）后舍入为 {step}。";
        OffsetUnused =>
            "`Offset` does not move a depth that the shader writes to `SV_Depth`.", "`Offset` 不会改变着色器写入 `SV_Depth` 的深度。";
        FarPlane { bits: u32, step: u32, stored: u32 } =>
            "This depth buffer is simulated, with {bits} bits. The far plane is step {step}, and the buffer holds step {stored}.",
            "这个深度缓冲区是模拟的，只有 {bits} 位。远裁剪平面是第 {step} 级，缓冲区中存的是第 {stored} 级。";
    }

    /// How the explanation compares with the GPU.
    pub enum Check {
        Matches => "matches the GPU", "与 GPU 一致";
        MatchesButForDepth => "matches; depth unchecked", "与 GPU 一致（未核对深度）";
        DepthUnchecked =>
            "With MSAA the samples' depths cannot be read, so the depth test's results are taken from the GPU, not checked. Each sample's stencil is checked, and colour only after the resolve.",
            "使用 MSAA 时无法读取各采样点的深度，因此深度测试的结果直接取自 GPU，未经核对。每个采样点的模板值都已核对，颜色只核对解析后的结果。";
        SamplesDiffer { event: Text } =>
            "The samples that {event} reached on the GPU are not those that the rules give.", "{event} 在 GPU 上到达的采样点与按规则得出的不同。";
        Differs => "differs from the GPU", "与 GPU 不一致";
        DiffersAfter { event: Text, explained: String, measured: String } =>
            "After {event} the rules give {explained}, but the GPU has {measured}.", "在 {event} 之后，按规则应为 {explained}，GPU 中却是 {measured}。";
        PictureDiffers { explained: String, measured: String } =>
            "Replaying this pixel gives {explained}, but the picture has {measured}.", "重放这个像素得到 {explained}，画面中却是 {measured}。";
        Truncated =>
            "This history is truncated: the pixel has more fragments than can be listed.", "这段历史不完整：此像素的片元太多，无法全部列出。";
    }

    pub enum LightNote {
        Unread { name: &'static str } =>
            "The pass never reads `{name}`, so this light is lost.", "这个 Pass 从未读取 `{name}`，因此这个光源丢失了。";
        LeftOver { other: Text } =>
            "The pass has no `ForwardBase` tag, so Unity sets no light for it. It reads {other}, which an earlier draw left behind.",
            "这个 Pass 没有 `ForwardBase` 标签，Unity 不会为它设置光源。它读到的是之前的绘制遗留下来的 {other}。";
        RankingIsAGuess =>
            "Unity does not publish how it ranks lights, so close ones may swap places there.", "Unity 没有公开光源的排名方式，亮度接近的光源在 Unity 中可能互换名次。";
        FalloffIsAGuess =>
            "The falloff curve and the edge of a cone are our estimates of Unity's.", "衰减曲线和光锥边缘是我们对 Unity 的估计。";
        BiasIsAGuess =>
            "The map's size, filter and slope bias are our estimates, so acne may differ in Unity.", "阴影贴图的大小、滤波和斜率偏差是我们的估计，因此 Unity 中的阴影失真可能有所不同。";
        NoClusterKeyword =>
            "Under Forward+, `_ADDITIONAL_LIGHTS` is off and `GetAdditionalLightsCount()` is 0. This pass lacks the keyword `_CLUSTER_LIGHT_LOOP` (`_FORWARD_PLUS` in Unity 6.0), with which `LIGHT_LOOP_BEGIN` finds the lights.",
            "在 Forward+ 下，`_ADDITIONAL_LIGHTS` 不会开启，`GetAdditionalLightsCount()` 返回 0。这个 Pass 缺少关键字 `_CLUSTER_LIGHT_LOOP`（Unity 6.0 中是 `_FORWARD_PLUS`），有了它 `LIGHT_LOOP_BEGIN` 才能找到光源。";
        CountedLoop =>
            "Under Forward+, `GetAdditionalLightsCount()` is 0, so a loop up to it never runs. `LIGHT_LOOP_BEGIN` finds the lights without it.",
            "在 Forward+ 下，`GetAdditionalLightsCount()` 返回 0，以它为上限的循环一次也不会执行。`LIGHT_LOOP_BEGIN` 不靠这个数量就能找到光源。";
        NoDirectionalLoop =>
            "Under Forward+, `LIGHT_LOOP_BEGIN` leaves out directional lights. They need a loop of their own, up to `URP_FP_DIRECTIONAL_LIGHTS_COUNT`.",
            "在 Forward+ 下，`LIGHT_LOOP_BEGIN` 不包含方向光。方向光需要单独的循环，上限是 `URP_FP_DIRECTIONAL_LIGHTS_COUNT`。";
        WrongCluster =>
            "`LIGHT_LOOP_BEGIN` looks for lights in another part of the view. It goes by `inputData.positionWS` and `inputData.normalizedScreenSpaceUV`, and one of them is not this fragment's.",
            "`LIGHT_LOOP_BEGIN` 到视野中的别处去找光源了。它依据的是 `inputData.positionWS` 和 `inputData.normalizedScreenSpaceUV`，而其中至少有一个不是这个片元的值。";
        MainLightUnset =>
            "Forward+ does not set the main light's `distanceAttenuation` for a pass without the keyword `_CLUSTER_LIGHT_LOOP` (`_FORWARD_PLUS` in Unity 6.0). Here it is 0. In Unity the object is black, or flickers.",
            "如果 Pass 没有关键字 `_CLUSTER_LIGHT_LOOP`（Unity 6.0 中是 `_FORWARD_PLUS`），Forward+ 就不会设置主光源的 `distanceAttenuation`。这里它是 0；在 Unity 中，对象会变黑或闪烁。";
        Main => "per pixel, in the base pass", "逐像素，在 Base Pass 中";
        AddPass => "per pixel, in an add pass", "逐像素，在 Additional Pass 中";
        PerVertex => "per vertex, in the base pass", "逐顶点，在 Base Pass 中";
        Harmonics => "in spherical harmonics, with the ambient light", "并入球谐函数，与环境光一起";
        Deferred => "per pixel, over the G-buffer", "逐像素，在 G 缓冲区上";
        VertexPass => "per vertex, in the Vertex pass", "逐顶点，在 Vertex Pass 中";
        MainLight => "per pixel, as URP's main light", "逐像素，作为 URP 的主光源";
        AdditionalLight => "per pixel, as an additional light of the same draw", "逐像素，作为同一次绘制的附加光源";
        NoRoute => "not used for this object", "不用于这个对象";
        Adds { color: String } => "adds {color}", "贡献 {color}";
        Lit => "Not in shadow", "不在阴影中";
        Shadowed => "In shadow", "在阴影中";
        NotReceived => "Receives no shadow", "不接收阴影";
        Diffuse => "diffuse", "漫反射";
        Occlusion => "occlusion", "遮挡";
        Specular => "specular", "镜面反射";
        Smoothness => "smoothness", "平滑度";
        Normal => "normal", "法线";
        Light => "light", "光照";
    }

    pub enum ShadowNote {
        LightCasts => "The light has shadows on.", "光源开启了阴影。";
        LightDoesNotCast => "The light has shadows off.", "光源关闭了阴影。";
        NotPerPixel => "Only a per-pixel light can have shadows.", "只有逐像素光源才能有阴影。";
        LightMisses => "The light's draw does not reach this pixel.", "这个光源的绘制没有覆盖到此像素。";
        ReceiveOff => "Receive Shadows is off for this object.", "这个对象关闭了 Receive Shadows。";
        ReceiveForcedOff =>
            "Its shader is tagged `ForceNoShadowCasting`, which also stops it receiving shadows.",
            "它的着色器带有 `ForceNoShadowCasting` 标签，因此也不接收阴影。";
        QueueLowEnough { queue: i32 } => "Queue {queue} is 2500 or lower.", "队列 {queue} 不大于 2500。";
        QueueTooHigh { queue: i32 } =>
            "Queue {queue} is above 2500, where nothing receives shadows.", "队列 {queue} 大于 2500，这样的对象不接收阴影。";
        HasVariant => "The pass has a variant with shadows.", "这个 Pass 有带阴影的变体。";
        SurfaceTakesNone =>
            "A surface shader with `noshadow` or an `alpha` option receives no shadows.", "带有 `noshadow` 或 `alpha` 选项的表面着色器不接收阴影。";
        NoVariant { pragma: &'static str } =>
            "The pass has no variant with shadows. That takes `#pragma {pragma}`.", "这个 Pass 没有带阴影的变体，需要加上 `#pragma {pragma}`。";
        NeverSampled =>
            "The pass never samples the shadow, as `SHADOW_ATTENUATION` would.", "这个 Pass 从未采样阴影（例如用 `SHADOW_ATTENUATION`）。";
        InDepthTexture { object: Text } =>
            "{object} is in the depth texture, so the screen-space shadow here is its own.", "{object} 在深度纹理中，所以这里的屏幕空间阴影是它自己的。";
        MaskOfOther { owner: Text } =>
            "The depth texture holds {owner} here, so the screen-space shadow texture has that object's shadow.", "深度纹理在这里存的是 {owner}，所以屏幕空间阴影贴图里是那个对象的阴影。";
        NoCasterSoMaskOfOther { object: Text, owner: Text } =>
            "{object} has no ShadowCaster pass, so it is missing from the depth texture. It reads the shadow of {owner} instead.",
            "{object} 没有 ShadowCaster Pass，因此不在深度纹理中，读到的是 {owner} 的阴影。";
        NotInDepthTexture { object: Text } =>
            "No ShadowCaster pass put {object} in the depth texture here, so the screen-space shadow texture knows nothing of it.",
            "没有 ShadowCaster Pass 把 {object} 画进这里的深度纹理，所以屏幕空间阴影贴图对它一无所知。";
        OutsideMap => "The shadow map does not cover this point, so it counts as lit.", "阴影贴图没有覆盖这一点，因此视为受光。";
        Blocked { blocker: Text, stored: String, compared: String } =>
            "From the light, this point is at depth {compared}. The map holds {stored}, which is nearer: {blocker}.",
            "从光源看，这一点的深度是 {compared}。贴图中存的是更近的 {stored}：{blocker}。";
        Reversed => "Depth is reversed, so greater is nearer.", "深度是反转的，数值越大越近。";
        NothingNearer { stored: String, compared: String } =>
            "From the light, this point is at depth {compared}. The map holds {stored}, which is no nearer.",
            "从光源看，这一点的深度是 {compared}。贴图中存的是 {stored}，并不更近。";
        OwnCaster { blocker: Text } => "{blocker} casts with its own ShadowCaster pass.", "{blocker} 用自己的 ShadowCaster Pass 投射阴影。";
        BorrowedCaster { blocker: Text, shader: String } =>
            "{blocker} casts with the pass of its Fallback, `{shader}`.", "{blocker} 用其 Fallback（`{shader}`）的 Pass 投射阴影。";
        UsedCaster { blocker: Text, shader: String } =>
            "{blocker} casts with the pass that `UsePass` takes from `{shader}`.", "{blocker} 用通过 `UsePass` 从 `{shader}` 取得的 Pass 投射阴影。";
        Soft { width: f32 } =>
            "Soft shadows average {width}×{width} such comparisons.", "柔和阴影会对 {width}×{width} 次这样的比较取平均。";
        Fading { distance: f32 } =>
            "Shadows fade out toward the shadow distance, {distance}.", "接近阴影距离（{distance}）时，阴影会逐渐淡出。";
        FacesAway => "The surface faces away from the light, so a shadow changes nothing.", "这个表面背对光源，有没有阴影都一样。";
        MakesNoDifference =>
            "Lit or shadowed, the pass returns the same colour here. Either it never multiplies by the shadow, or no light gets this far.",
            "无论受光还是在阴影中，这个 Pass 在这里都返回同样的颜色：要么它没有乘上阴影值，要么光照不到这里。";
        CasterMasked { object: Text, camera: Text } =>
            "{object} is in the way, but the Culling Mask of {camera} leaves it out, and its shadow with it.",
            "{object} 挡在中间，但 {camera} 的剔除遮罩排除了它，它的阴影也一并被排除。";
        CasterOffLight { object: Text } =>
            "{object} is in the way, but the light's Culling Mask leaves it out, and its shadow with it.",
            "{object} 挡在中间，但光源的剔除遮罩排除了它，它的阴影也一并被排除。";
        CastOff { object: Text } => "{object} is in the way, but Cast Shadows is off.", "{object} 挡在中间，但它关闭了 Cast Shadows。";
        CastForcedOff { object: Text } =>
            "{object} is in the way, but its shader is tagged `ForceNoShadowCasting`.",
            "{object} 挡在中间，但它的着色器带有 `ForceNoShadowCasting` 标签。";
        PassDisabled { object: Text } =>
            "{object} is in the way, but its material disables the ShadowCaster pass.",
            "{object} 挡在中间，但它的材质禁用了 ShadowCaster Pass。";
        CasterDisabled { object: Text } =>
            "{object} is in the way, but URP disables the ShadowCaster pass of a material whose Surface Type is Transparent.",
            "{object} 挡在中间，但材质的 Surface Type 是 Transparent，URP 会禁用它的 ShadowCaster Pass。";
        NoCaster { object: Text } =>
            "{object} is in the way, but neither its shader nor a Fallback has a ShadowCaster pass.",
            "{object} 挡在中间，但它的着色器和 Fallback 都没有 ShadowCaster Pass。";
        CasterCulled { object: Text } =>
            "{object} is in the way, but the light sees a side that its caster culls. Two Sided would cast.",
            "{object} 挡在中间，但光源看到的那一面被投射 Pass 剔除了。设为 Two Sided 即可投射。";
        CasterDiscarded { object: Text, shader: String } =>
            "{object} is in the way, but its caster, from `{shader}`, discards this texel.", "{object} 挡在中间，但它的投射 Pass（来自 `{shader}`）丢弃了这个纹素。";
        CasterLacksProperty { object: Text, shader: String, missing: String } =>
            "{object} is in the way, but its caster, from `{shader}`, discards this texel. It reads `{missing}`, which the material lacks, and so gets 0.",
            "{object} 挡在中间，但它的投射 Pass（来自 `{shader}`）丢弃了这个纹素。该 Pass 要读取 `{missing}`，而材质没有这个属性，于是得到 0。";
        CasterMisses { object: Text } =>
            "{object} is in the way, but in the shadow map it does not cover this texel.", "{object} 挡在中间，但在阴影贴图中它没有覆盖这个纹素。";
        WithinBias { object: Text } =>
            "{object} is in the way, but the bias moves it behind this point.", "{object} 挡在中间，但偏差把它推到了这一点的后面。";
    }
}
