//! Messages about objects that are left out of a camera's picture, or of a texture that it makes.

use crate::base::text::Text;

messages! {
    pub enum Absent {
        TransparentQueue { object: Text, queue: i32 } =>
            "{object} is left out: its queue is {queue}, and only queues up to 2500 are drawn into this texture.",
            "{object} 不在其中：它的队列是 {queue}，而只有不大于 2500 的队列才会画进这张纹理。";
        NoPass { object: Text, mode: String } =>
            "{object} is left out: its shader has no {mode} pass.", "{object} 不在其中：它的着色器没有 {mode} Pass。";
        CasterDisabled { object: Text } =>
            "{object} is left out: its Surface Type is Transparent, so URP disables its ShadowCaster pass.",
            "{object} 不在其中：它的 Surface Type 是 Transparent，URP 会禁用它的 ShadowCaster Pass。";
        PassDisabled { object: Text, mode: String } =>
            "{object} is left out: its material disables the {mode} pass.", "{object} 不在其中：它的材质禁用了 {mode} Pass。";
        RenderType { object: Text } =>
            "{object} is left out: its `RenderType` tag is neither `Opaque` nor `TransparentCutout`.",
            "{object} 不在其中：它的 `RenderType` 标签既不是 `Opaque`，也不是 `TransparentCutout`。";
        NoDepthWrite { object: Text } =>
            "{object} is left out: it is drawn with `ZWrite Off`.", "{object} 不在其中：它是用 `ZWrite Off` 绘制的。";
        RendererMask { object: Text, layer: String } =>
            "{object} is left out: its layer {layer} is not in the renderer's layer mask, and no feature draws it.",
            "{object} 不在其中：它的图层 {layer} 不在渲染器的图层遮罩中，也没有任何功能绘制它。";
        PrepassMask { object: Text, layer: String } =>
            "{object} is left out: the renderer's layer mask keeps the layer {layer} out of the pre-pass, and a Render Objects feature does not draw into that.",
            "{object} 不在其中：渲染器的图层遮罩把图层 {layer} 排除在 Pre-Pass 之外，而 Render Objects 功能不参与 Pre-Pass。";
        CastShadowsOff { object: Text } =>
            "{object} is left out: its Cast Shadows is off.", "{object} 不在其中：它关闭了 Cast Shadows。";
        CastingForcedOff { object: Text } =>
            "{object} is left out: its shader is tagged `ForceNoShadowCasting`.",
            "{object} 不在其中：它的着色器带有 `ForceNoShadowCasting` 标签。";
        BeyondShadowDistance { object: Text } =>
            "{object} is left out: it lies outside the map, which covers the camera's view only as far as the shadow distance.",
            "{object} 不在其中：阴影贴图只覆盖摄像机视野中阴影距离以内的部分，而它在这个范围之外。";
        OutsideLight { object: Text } =>
            "{object} is left out: it lies outside the light's view.", "{object} 不在其中：它在光源的视野之外。";
        ShadowsOnly { object: Text } =>
            "{object} is left out: its Cast Shadows is Shadows Only, so the camera never draws it.",
            "{object} 不在其中：它的 Cast Shadows 是 Shadows Only，摄像机不会绘制它。";
        CullingMask { object: Text, layer: String, camera: Text } =>
            "{object} is left out: its layer, {layer}, is not in the Culling Mask of {camera}.",
            "{object} 不在其中：它的图层 {layer} 不在 {camera} 的剔除遮罩里。";
        LightMask { object: Text, layer: String } =>
            "{object} is left out: its layer, {layer}, is not in the light's Culling Mask.",
            "{object} 不在其中：它的图层 {layer} 不在光源的剔除遮罩里。";
        BeforeNearPlane { object: Text, camera: Text } =>
            "{object} is left out: all of it is nearer than the near plane of {camera}.",
            "{object} 不在其中：它整个都比 {camera} 的近裁剪面更近。";
        BeyondFarPlane { object: Text, camera: Text } =>
            "{object} is left out: all of it lies beyond the far plane of {camera}.",
            "{object} 不在其中：它整个都在 {camera} 的远裁剪面之外。";
        OtherCanvas { object: Text, camera: Text } =>
            "{object} is left out: its canvas is in screen space, and does not belong to {camera}.",
            "{object} 不在其中：它的画布位于屏幕空间，而且不属于 {camera}。";
        OutsideRectMask { object: Text } =>
            "{object} is left out: all of it lies outside the rectangle of a RectMask2D.",
            "{object} 不在其中：它整个都在 RectMask2D 的矩形之外。";
        NoArea { object: Text } =>
            "{object} is left out: it has no area. Its size, its scale or its fill amount is 0 or less.",
            "{object} 不在其中：它没有面积。它的大小、缩放或填充量不大于 0。";
        ClearGraphic { object: Text } =>
            "{object} is left out: its colour has no alpha, and a canvas skips such a graphic.",
            "{object} 不在其中：它的颜色完全透明，画布会跳过这样的图形。";
        OutOfView { object: Text } =>
            "{object} is left out: its mesh's bounds are out of view.", "{object} 不在其中：它的网格包围盒在视野之外。";
        DrawnAfterCopy { object: Text } =>
            "{object} is left out: it is drawn after this copy is made.", "{object} 不在其中：它在这份副本生成之后才绘制。";
        NotDrawn { object: Text } =>
            "{object} is left out: the camera draws none of its passes.", "{object} 不在其中：摄像机不绘制它的任何一个 Pass。";
    }
}
