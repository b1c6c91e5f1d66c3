//! Messages about canvases and their elements.

problems! {
    pub enum UiProblem {
        NoCanvas = MissingKey =>
            "A UI element is drawn by a canvas, and this scene has none. Add a `[[canvas]]`.",
            "UI 元素要由画布来绘制，而这个场景没有画布。请添加一个 `[[canvas]]`。";
        Length { key: &'static str, least: f32, most: f32 } = BadValue =>
            "`{key}` must lie between {least} and {most}.", "`{key}` 必须介于 {least} 和 {most} 之间。";
        Rect { most: f32 } = BadValue =>
            "`rect` is left, bottom, width and height. The last two cannot be negative, and none can be beyond ±{most}.",
            "`rect` 依次是左、下、宽、高。宽和高不能为负数，每个数都不能超出 ±{most}。";
        FarNumber { key: &'static str, most: f32 } = BadValue =>
            "No number of `{key}` can be beyond ±{most}.", "`{key}` 中的每个数都不能超出 ±{most}。";
        ManyLetters { most: usize } = Limit =>
            "The texts of a scene may have at most {most} characters in all.", "一个场景中的文本总共最多只能有 {most} 个字符。";
        NeedsAnchors { key: &'static str } = KeyIgnored =>
            "`{key}` counts only for an element that has `anchors`.", "只有写了 `anchors` 的元素，`{key}` 才起作用。";
        Replaced { key: &'static str, by: &'static str } = KeyIgnored =>
            "`{key}` does not count for an element that has `{by}`.", "写了 `{by}` 的元素，`{key}` 不起作用。";
        NotAnImage = BadValue =>
            "`image` must name an image or a render texture.", "`image` 必须是图像或渲染纹理的名称。";
        WideBorder { width: f32, height: f32 } = BadValue =>
            "The two sides of this `border` overlap, since the image is only {width} by {height} texels.",
            "这个 `border` 相对的两边互相重叠了，因为图像只有 {width} × {height} 个纹素。";
        NoCamera = KeyIgnored =>
            "This canvas has no camera, so it is drawn as an overlay, as in Unity.",
            "这个画布没有指定摄像机，因此与 Unity 一样按 Overlay 模式绘制。";
        NotOverriding = KeyIgnored =>
            "An element is drawn in the order of the hierarchy. Its `sorting_layer` and `sorting_order` count only with `override_sorting = true`.",
            "UI 元素按层级顺序绘制。只有写了 `override_sorting = true`，它的 `sorting_layer` 和 `sorting_order` 才起作用。";
        MaskWithoutGraphic = MaskIgnored =>
            "A Mask takes its shape from its graphic, and this element has none, so it masks nothing. To hide the graphic, use `show_mask_graphic = false`.",
            "Mask 的形状来自它的图形，而这个元素没有图形，所以不起遮罩作用。如果只是想隐藏图形，请用 `show_mask_graphic = false`。";
        MaskTooDeep { most: u32 } = MaskIgnored =>
            "The {most} Masks above this one take every bit of the stencil. As in Unity, it masks nothing, and its own graphic is not masked.",
            "它上层的 {most} 个 Mask 已经用完了模板的所有位。与 Unity 一样，它不起遮罩作用，它自己的图形也不受遮罩影响。";
    }
}
