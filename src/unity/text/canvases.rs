//! Notes on canvases and their elements.

messages! {
    pub enum UiNote {
        Text =>
            "Its text is drawn in a plain font, with no styles, so its lines may break in other places.",
            "它的文本用一种简单的字体绘制，不带样式，所以换行的位置可能不同。";
        TextMeshPro =>
            "Its TextMeshPro text is drawn in a plain font with `UI/Default`, and not with the font's own material. Its lines may break in other places.",
            "它的 TextMeshPro 文本用一种简单的字体和 `UI/Default` 绘制，没有使用字体自己的材质。换行的位置可能不同。";
        NoRoomForText =>
            "Its text is not drawn: the rectangle is lower than the font's size, and Vertical Overflow is Truncate. Unity hides such a text too.",
            "它的文本没有绘制：矩形的高度小于字体大小，而 Vertical Overflow 是 Truncate。Unity 也会隐藏这样的文本。";
        ManyLetters { most: usize } =>
            "Its text is cut short, since a scene may have at most {most} characters of text.",
            "它的文本被截短了，因为一个场景最多只能有 {most} 个字符的文本。";
        FurtherEffects =>
            "It has several Shadows or Outlines, and only the first is drawn.", "它有多个 Shadow 或 Outline，这里只绘制第一个。";
        PositionAsUv =>
            "Its Position As UV1 is left out, so its shader gets no second UV set.",
            "它的 Position As UV1 被略去了，所以着色器得不到第二套 UV。";
        DisabledCanvas =>
            "This Canvas is disabled, so nothing under it is drawn. Unity does not draw it either.",
            "这个画布已被禁用，所以它下面的内容都没有绘制。Unity 也不会绘制它们。";
        OtherGraphic =>
            "Its graphic is left out: a script makes the mesh, and scripts are not run. If it has a Mask, that cuts to its rectangle.",
            "它的图形被略去了：网格由脚本生成，而脚本不会运行。如果它有 Mask，则按它的矩形裁剪。";
        Derived { base: &'static str } =>
            "One of its scripts has the fields of Unity's {base}, and is taken for a plain one. What the script adds is left out.",
            "它的一个脚本带有 Unity 的 {base} 的字段，因此被当作普通的 {base}。脚本添加的功能被略去了。";
        DisabledByAnimation =>
            "It is not interactable, and an animation would show that. Animations are not played.",
            "它处于不可交互状态，这本应由动画来表现，而动画不会播放。";
        NoCanvas =>
            "Its graphic is under no Canvas, so it is not drawn. Unity does not draw it either.",
            "它的图形不在任何画布之下，所以没有绘制。Unity 也不会绘制它。";
        PrefabStage =>
            "This prefab has no Canvas, so it is shown in the middle of an overlay.",
            "这个预制件没有画布，所以把它显示在一个 Overlay 画布的中央。";
        OtherDisplay { number: i64 } =>
            "It is left out: its canvas is on Display {number}, and only Display 1 is drawn.",
            "它被略去了：它的画布位于 Display {number}，而这里只绘制 Display 1。";
        CameraAbsent { camera: String } =>
            "It is left out: its canvas is drawn by the camera `{camera}`, which is inactive or was left out.",
            "它被略去了：它的画布由摄像机 `{camera}` 绘制，而那个摄像机未激活或已被略去。";
        CameraUnread =>
            "Its Render Camera is not among the objects that were read, so it is drawn as an overlay.",
            "它的渲染摄像机不在已读取的对象之中，所以按 Overlay 模式绘制。";
        Flattened =>
            "It is left out: its canvas is scaled to nothing, or is too large or too far away.",
            "它被略去了：它的画布被缩放到了零，或者太大、太远。";
        LaidOutOnce { width: f32, height: f32 } =>
            "Its layout groups are worked out for a canvas of {width} by {height}. At another size their children stretch along, but no grid changes its columns and no child stops at its least size.",
            "它的布局组是按 {width} × {height} 的画布计算的。在其他大小下，子对象会随之伸缩，但网格不会改变列数，子对象也不会停在最小尺寸上。";
        PlacedOnce { width: f32, height: f32 } =>
            "Its renderer is placed for a canvas of {width} by {height}. It does not follow the canvas when the picture has another shape.",
            "它的渲染器是按 {width} × {height} 的画布放置的。画面的形状不同时，它不会跟随画布。";
        PixelPerfect =>
            "Pixel Perfect is left out, so an edge may be up to half a pixel from where Unity puts it.",
            "Pixel Perfect 被略去了，所以边缘的位置可能与 Unity 相差最多半个像素。";
        PhysicalSize { dpi: f32 } =>
            "Its size depends on the screen's dots per inch. The Fallback Screen DPI, {dpi}, is used.",
            "它的大小取决于屏幕的 DPI。这里使用的是 Fallback Screen DPI，即 {dpi}。";
        NestedLayer { canvas: String } =>
            "This nested Canvas is drawn on the layer of `{canvas}`, and not on its own.",
            "这个嵌套画布绘制在 `{canvas}` 的图层上，而不是它自己的图层上。";
    }
}
