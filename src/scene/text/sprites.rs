//! Messages about the keys of sorting, sprites and particles.

messages! {
    pub enum SortingHint {
        ListLayer =>
            "Add it to `sorting_layers` in `[settings]`, which lists the layers in the order in which they are drawn.",
            "请把它加入 `[settings]` 的 `sorting_layers`，该列表按绘制顺序列出各个排序图层。";
    }
}

problems! {
    pub enum SpriteProblem {
        TwoKinds { key: String, other: &'static str } = BadValue =>
            "`{key}` and `{other}` both say what this object is. Keep one of them, and give the other an object of its own.",
            "`{key}` 和 `{other}` 都用来说明这个对象是什么。请只保留一个，并为另一个单独建一个对象。";
        IdleKey { key: String, needed: &'static str } = KeyIgnored =>
            "`{key}` does nothing on this object. It goes with {needed}.",
            "`{key}` 对这个对象不起作用。它要与 {needed} 一起使用。";
        IdleAxis = KeyIgnored =>
            "`sort_axis` does nothing without `sort_mode = \"custom-axis\"`.",
            "没有 `sort_mode = \"custom-axis\"` 时，`sort_axis` 不起作用。";
        EmptyRange = KeyIgnored =>
            "This mask's range holds nothing. It masks what is above its back layer and order, up to and including its front layer and order.",
            "这个遮罩的范围是空的。它只作用于高于后端图层和顺序、且不高于前端图层和顺序的对象。";
        NotAnImage { key: &'static str } = BadValue =>
            "`{key}` must be an image: a file such as `\"hero.png\"`, or a built-in name. A render texture cannot be a sprite.",
            "`{key}` 必须是图像：可以是 `\"hero.png\"` 这样的文件，也可以是内置名称。渲染纹理不能用作精灵。";
        RectOutside { width: f32, height: f32 } = BadValue =>
            "`sprite_rect` is left, bottom, width and height. It must have an area, and lie within the image's {width} by {height} texels.",
            "`sprite_rect` 依次是左、下、宽、高。它的面积不能为 0，并且必须位于图像的 {width} × {height} 个纹素之内。";
        TooLarge = BadValue =>
            "This reaches more than 1e12 units from the object's origin. Make it smaller.",
            "它距对象原点超过了 1e12 个单位，请把它改小。";
        SeveralMaterials = BadValue =>
            "Only a mesh has several materials. Name this object's one with `material`.",
            "只有网格可以有多个材质。请用 `material` 指定这个对象的材质。";
        NotParticles { most: usize } = BadValue =>
            "`particles` must be a count from 1 to {most}, or a list of as many tables such as `{{ position = [0, 1, 0] }}`.",
            "`particles` 必须是 1 到 {most} 之间的数量，或由同样多个 `{{ position = [0, 1, 0] }}` 这样的表组成的列表。";
        ManyParticles { most: usize } = Limit =>
            "With these the scene has more than {most} particles.", "加上这些，场景中的粒子将超过 {most} 个。";
        ManyTriangles { most: usize } = Limit =>
            "With this one, the scene's sprites have more than {most} triangles. A tiled sprite has two for each tile.",
            "加上这一个，场景中精灵的三角形将超过 {most} 个。平铺的精灵每一块有两个三角形。";
        ManyLayers { most: usize } = Limit =>
            "A scene may have at most {most} sorting layers.", "一个场景最多只能有 {most} 个排序图层。";
        DeepGroups { most: usize } = Limit =>
            "Sorting groups may be nested at most {most} deep.", "排序组最多只能嵌套 {most} 层。";
    }
}
