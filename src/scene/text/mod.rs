//! Messages about scene files, and the meshes and images that they name.

pub mod sprites;
pub mod ui;

use crate::base::files::FilePath;

messages! {
    /// What a name in a scene stands for.
    #[derive(Copy)]
    pub enum Named {
        Object => "object", "对象";
        Light => "light", "光源";
        Material => "material", "材质";
        Effect => "effect", "效果";
        SortingLayer => "sorting layer", "排序图层";
        Camera => "camera", "摄像机";
        RenderTexture => "render texture", "渲染纹理";
        RenderObjects => "Render Objects feature", "Render Objects 功能";
        Canvas => "canvas", "画布";
        Ui => "UI element", "UI 元素";
    }

    /// What a form calls keys and their values, in the words of Unity's inspector.
    #[derive(Copy)]
    pub enum Label {
        Off => "off", "关";
        Auto => "auto", "自动";
        Name => "Name", "名称";
        Position => "Position", "位置";
        Rotation => "Rotation", "旋转";
        Scale => "Scale", "缩放";
        Parent => "Parent", "父对象";
        NoParent => "none", "无";
        Mesh => "Mesh", "网格";
        CastShadows => "Cast shadows", "投射阴影";
        ReceiveShadows => "Receive shadows", "接受阴影";
        SortingOrder => "Sorting order", "排序顺序";
        SortingLayer => "Sorting layer", "排序图层";
        SortingLayers => "Sorting layers", "排序图层列表";
        SortingGroup => "Sorting group", "排序组";
        GroupLayer => "Group's layer", "排序组的图层";
        GroupOrder => "Group's order", "排序组的顺序";
        SortAtRoot => "Sort at root", "在根级排序";
        SortMode => "Sort mode", "透明度排序模式";
        SortAxis => "Sort axis", "透明度排序轴";
        UrpRenderer => "URP renderer", "URP 渲染器";
        Sprite => "Sprite", "精灵";
        SpriteMask => "Sprite Mask", "精灵遮罩";
        PixelsPerUnit => "Pixels per unit", "每单位像素数";
        SpritePivot => "Pivot", "轴心";
        DrawMode => "Draw mode", "绘制模式";
        FlipX => "Flip X", "水平翻转";
        FlipY => "Flip Y", "垂直翻转";
        SortPoint => "Sort point", "精灵排序点";
        MaskInteraction => "Mask interaction", "遮罩交互";
        AlphaCutoff => "Alpha cutoff", "Alpha 截止值";
        FrontLayer => "Front layer", "前端图层";
        FrontOrder => "Front order", "前端顺序";
        BackLayer => "Back layer", "后端图层";
        BackOrder => "Back order", "后端顺序";
        Particles => "Particles", "粒子数";
        Seed => "Seed", "随机种子";
        Radius => "Radius", "半径";
        ParticleSize => "Particle size", "粒子大小";
        ParticleSort => "Particle sort", "粒子排序模式";
        SortingFudge => "Sorting fudge", "排序校正";
        Queue => "Render queue", "渲染队列";
        Keywords => "Keywords", "关键字";
        Path => "Rendering path", "渲染路径";
        ColorSpace => "Colour space", "颜色空间";
        Hdr => "HDR", "HDR";
        Msaa => "MSAA", "MSAA";
        Depth => "Depth format", "深度格式";
        DepthBits => "Coarse depth", "低精度深度";
        ReversedZ => "Reversed Z", "反转 Z";
        Skybox => "Skybox", "天空盒";
        DefaultSky => "default", "默认";
        Ambient => "Ambient light", "环境光";
        AmbientColor => "Ambient colour", "环境光颜色";
        AmbientEquator => "Equator colour", "赤道颜色";
        AmbientGround => "Ground colour", "地面颜色";
        AmbientIntensity => "Ambient intensity", "环境光强度";
        ReflectionIntensity => "Reflection intensity", "反射强度";
        PixelLights => "Pixel lights", "像素光源数量";
        ShadowDistance => "Shadow distance", "阴影距离";
        Cascades => "Cascades", "阴影级联";
        ScreenShadows => "Screen-space shadows", "屏幕空间阴影";
        UrpRendering => "URP rendering", "URP 渲染路径";
        DepthTexture => "Depth texture", "深度纹理";
        DepthPriming => "Depth Priming", "Depth Priming";
        OpaqueTexture => "Opaque texture", "不透明纹理";
        ConvertMaterials => "Convert Built-in materials", "转换内置管线材质";
        OpaqueLayerMask => "Opaque layer mask", "不透明图层遮罩";
        TransparentLayerMask => "Transparent layer mask", "透明图层遮罩";
        PrepassLayerMask => "Pre-pass layer mask", "Pre-Pass 图层遮罩";
        FeatureEnabled => "Enabled", "启用";
        Event => "Event", "事件";
        QueueRange => "Queue", "队列";
        LayerMask => "Layer mask", "图层遮罩";
        LightModes => "LightMode tags", "LightMode 标签";
        NoOverride => "no override", "不覆盖";
        OverrideMaterial => "Override material", "覆盖材质";
        PassIndex => "Pass index", "Pass 索引";
        DepthTest => "Depth test", "深度测试";
        WriteDepth => "Write depth", "写入深度";
        Stencil => "Override stencil", "覆盖模板";
        StencilValue => "Stencil value", "模板值";
        StencilCompare => "Compare function", "比较函数";
        StencilPass => "Pass", "通过时";
        StencilFail => "Fail", "模板测试失败时";
        StencilZFail => "Z fail", "深度测试失败时";
        OverrideCamera => "Override camera", "覆盖摄像机";
        PositionOffset => "Position offset", "位置偏移";
        Fog => "Fog", "雾";
        FogColor => "Fog colour", "雾的颜色";
        FogStart => "Fog start", "雾的起点";
        FogEnd => "Fog end", "雾的终点";
        Density => "Fog density", "雾的密度";
        Wrap => "Wrap mode", "平铺模式";
        Filter => "Filter mode", "过滤模式";
        AlphaIsTransparency => "Alpha Is Transparency", "Alpha 是透明的";
        Mipmaps => "Mipmaps", "Mipmap";
        Srgb => "sRGB", "sRGB";
        LookAt => "Look at", "注视点";
        Projection => "Projection", "投影";
        Perspective => "perspective", "透视";
        Orthographic => "orthographic", "正交";
        Size => "Size", "大小";
        FieldOfView => "Field of view", "视野";
        Near => "Near plane", "近裁剪面";
        Far => "Far plane", "远裁剪面";
        Clear => "Clear flags", "清除标志";
        Background => "Background", "背景";
        Priority => "Priority", "优先级";
        Layer => "Layer", "图层";
        CullingMask => "Culling mask", "剔除遮罩";
        Target => "Output", "输出";
        Screen => "screen", "屏幕";
        OverlayOf => "Overlay of", "叠加于";
        ClearDepth => "Clear depth", "清除深度";
        CameraEnabled => "Enabled", "启用";
        LightKind => "Type", "类型";
        Color => "Colour", "颜色";
        Intensity => "Intensity", "强度";
        Range => "Range", "范围";
        SpotAngle => "Spot angle", "聚光灯角度";
        InnerSpotAngle => "Inner angle", "内角";
        RenderMode => "Render mode", "渲染模式";
        Shadows => "Shadows", "阴影类型";
        Strength => "Strength", "阴影强度";
        Bias => "Bias", "偏差";
        NormalBias => "Normal bias", "法线偏差";
        Fit => "Screen match", "屏幕适配";
        RenderCamera => "Render camera", "渲染摄像机";
        MainCamera => "main camera", "主摄像机";
        PlaneDistance => "Plane distance", "平面距离";
        Match => "Match", "匹配";
        ScaleFactor => "Scale factor", "缩放系数";
        Rect => "Rectangle", "矩形";
        Anchors => "Anchors", "锚点";
        SizeDelta => "Size delta", "尺寸增量";
        AspectMode => "Aspect mode", "长宽比模式";
        AspectRatio => "Aspect ratio", "长宽比";
        Tiled => "Tiled", "平铺";
        FillCenter => "Fill centre", "填充中心";
        FillAmount => "Fill amount", "填充量";
        FillMethod => "Fill method", "填充方法";
        MeshEffect => "Effect", "效果";
        FontSize => "Font size", "字体大小";
        Graphic => "Graphic", "图形";
        Image => "Source image", "源图像";
        Border => "Border", "边框";
        BorderScale => "Border scale", "边框缩放";
        PreserveAspect => "Preserve aspect", "保持长宽比";
        Maskable => "Maskable", "可遮罩";
        Mask => "Mask", "遮罩";
        ShowMaskGraphic => "Show mask graphic", "显示遮罩图形";
        Padding => "Padding", "内边距";
        Softness => "Softness", "柔和度";
        OverrideSorting => "Override sorting", "覆盖排序";
        Resolution => "Resolution", "分辨率";
    }

    pub enum Hint {
        BuiltInNames { names: String } =>
            "Give a file name with its extension, or one of {names}.",
            "请写出带扩展名的文件名，或下列之一：{names}。";
        WrittenName { list: &'static str } =>
            "Give the `name` that is written in one of the scene's `[[{list}]]` tables.",
            "请使用场景中某个 `[[{list}]]` 里写出的 `name`。";
        FirstUse => "It is first used here.", "它最早在这里使用。";
    }

    /// What is wrong inside a mesh or image file.
    pub enum Damage {
        Decoder { cause: String } => "{cause}", "{cause}";
        NoTriangles => "it holds no triangles.", "其中没有三角形。";
        NoPixels => "it holds no pixels.", "其中没有像素。";
        NotAnImage => "its content is not a PNG, JPEG or TGA image.", "它的内容不是 PNG、JPEG 或 TGA 图像。";
        Number { line: usize, word: String } =>
            "`{word}` on line {line} is not a number. Write numbers as `-1.5`, with spaces between them.",
            "第 {line} 行的 `{word}` 不是数值。数值应写成 `-1.5` 这样，并用空格分隔。";
        FewNumbers { line: usize, least: usize } =>
            "line {line} has too few numbers. It needs at least {least}.", "第 {line} 行的数值不够，至少需要 {least} 个。";
        NotFinite => "a vertex holds a number that is not finite.", "某个顶点含有无穷大或无效的数值。";
        Index { index: u32, count: usize } =>
            "a triangle uses vertex {index}, but there are only {count} vertices, counted from 0.",
            "某个三角形用到了顶点 {index}，但总共只有 {count} 个顶点（从 0 开始编号）。";
        Face { line: usize } =>
            "the face on line {line} needs three or more corners, using only data defined above it.",
            "第 {line} 行的面至少要有三个角点，并且只能引用它之前定义的数据。";
        Gltf { part: &'static str } =>
            "its `{part}` data is missing or does not fit the rest of the file.",
            "其中的 `{part}` 数据缺失，或与文件的其余部分不符。";
    }

    /// What we do not read in a file that may well be sound.
    pub enum Unread {
        MeshFormat => "it reads only `.obj`, `.gltf` and `.glb` meshes.", "只支持 `.obj`、`.gltf` 和 `.glb` 格式的网格。";
        ImageFormat => "it reads only PNG, JPEG and TGA images.", "只支持 PNG、JPEG 和 TGA 格式的图像。";
        OtherImage { format: String } =>
            "its content is {format}, and only PNG, JPEG and TGA images are read.", "它的内容是 {format} 格式，而这里只支持 PNG、JPEG 和 TGA 格式的图像。";
        GltfVersion { version: String } => "it reads glTF 2, and this is version {version}.", "只支持 glTF 2，而这个文件的版本是 {version}。";
        Feature { name: String } => "it does not read glTF's `{name}` data.", "不支持 glTF 的 `{name}` 数据。";
    }

    /// The limit that a mesh or image file is past.
    pub enum Limit {
        MeshSize { most: usize } =>
            "a mesh may have at most {most} triangles, and three times as many vertices.",
            "一个网格最多只能有 {most} 个三角形，顶点数不能超过它的三倍。";
        ConcaveFaces { line: usize } =>
            "with the face on line {line}, its concave faces have too many corners. Export it as triangles.",
            "加上第 {line} 行的面，其中凹多边形的角点过多。请导出为三角形。";
        GltfNumbers { millions: usize } =>
            "its nodes use more than {millions} million numbers of geometry in all.", "其中各节点用到的几何数据总共超过了 {millions} 百万个数值。";
        ImageSize { most: u32 } => "an image may be at most {most} pixels wide and high.", "图像的宽和高都不能超过 {most} 像素。";
        Imports { megabytes: usize } =>
            "the scene's other images and meshes already take {megabytes} MB unpacked.", "场景中其他的图像和网格解压后已占用 {megabytes} MB。";
    }
}

problems! {
    pub enum FeatureProblem {
        NeedsUrp = KeyIgnored =>
            "Render Objects is a feature of URP, so this one draws nothing here. Set `path = \"urp\"` on the camera.",
            "Render Objects 是 URP 的功能，所以它在这里什么都不画。请在摄像机上设置 `path = \"urp\"`。";
        MaskNeedsUrp = KeyIgnored =>
            "This mask belongs to URP's renderer, so it does nothing here. The Built-in pipeline has only the camera's `culling_mask`.",
            "这个遮罩属于 URP 的渲染器，在这里不起作用。内置管线只有摄像机的 `culling_mask`。";
        TwoOverrides = BadValue =>
            "A feature overrides either the `material` or the `shader`. Keep one of them.",
            "一个功能只能覆盖 `material` 或 `shader` 中的一个，请只保留一个。";
        PassAlone = KeyIgnored =>
            "`pass` chooses a pass of the override `material` or `shader`, and this feature has neither. `light_modes` chooses among the objects' own passes.",
            "`pass` 用来选择覆盖用的 `material` 或 `shader` 中的 Pass，而这个功能两者都没有。要选择对象自己的 Pass，请使用 `light_modes`。";
        EmptyLayer { layer: String, meant: String } = UnknownName =>
            "No object is on the layer `{layer}`. Did you mean `{meant}`?", "没有对象位于图层 `{layer}`。你是想写 `{meant}` 吗？";
        ManyTags { most: usize } = BadValue =>
            "A feature may have at most {most} LightMode tags, as in Unity.", "和 Unity 一样，一个功能最多只能有 {most} 个 LightMode 标签。";
    }

    pub enum SceneProblem {
        NoShader = MissingKey =>
            "This needs a `shader`: a `.shader` file, or a built-in name such as `Legacy Shaders/Diffuse`.",
            "这里缺少 `shader`：可以是 `.shader` 文件，也可以是 `Legacy Shaders/Diffuse` 这样的内置名称。";
        NoImage = MissingKey =>
            "A table here is a texture with its settings, and needs an `image`, as in `{{ image = \"ramp.png\", wrap = \"clamp\" }}`.",
            "这里的表表示带设置的纹理，需要写出 `image`，例如 `{{ image = \"ramp.png\", wrap = \"clamp\" }}`。";
        NoName = MissingKey =>
            "A material needs a `name`, by which objects use it.", "材质需要一个 `name`，对象通过它来使用这个材质。";
        TwoMaterials { key: String, reference: &'static str } = BadValue =>
            "`{key}` and `{reference}` both say what this object is drawn with. Keep one of them.",
            "`{key}` 和 `{reference}` 都用来指定这个对象的材质，请只保留一个。";
        BelongsToMaterial { key: String, reference: &'static str } = BadValue =>
            "`{key}` cannot stand beside `{reference}`. Move it to the `[[material]]`, or give this object a material of its own.",
            "`{key}` 不能与 `{reference}` 同时使用。请把它移到 `[[material]]` 中，或为这个对象另建一个材质。";
        NotNames { list: &'static str } = BadValue =>
            "This must be a list of one or more names in quotes, each that of a `[[{list}]]`.",
            "这里必须是由一个或多个带引号的名称组成的列表，每个名称对应一个 `[[{list}]]`。";
        FewMaterials { sub_meshes: usize, materials: usize } = SubMeshNotDrawn =>
            "The mesh has {sub_meshes} sub-meshes and this list has a material for {materials}, so the rest are not drawn.",
            "网格有 {sub_meshes} 个子网格，而这里只有 {materials} 个材质，其余的子网格不会被绘制。";
        ManyMaterials { most: usize } = Limit =>
            "An object may have at most {most} materials.", "一个对象最多只能有 {most} 个材质。";
        ManyParts { most: usize } = Limit =>
            "With this object the scene draws more than {most} objects, counting each once for each of its materials.",
            "加上这个对象，场景绘制的对象将超过 {most} 个（对象的每个材质各算一次）。";
        ParentCycle = BadValue =>
            "This `parent` is the object itself or one of its descendants, so the chain of parents never ends.",
            "这个 `parent` 是对象自身或它下级的对象，父对象之间形成了循环。";
        OutOfRangeUnderParent = BadValue =>
            "Under this `parent` the object is too far away, too large or too small. In the world, coordinates lie within ±1e12 and scales between 1e-12 and 1e12.",
            "在这个 `parent` 之下，对象过远、过大或过小。在世界空间中，坐标必须介于 -1e12 和 1e12 之间，缩放必须介于 1e-12 和 1e12 之间。";
        OutOfOrder { low_key: &'static str, low: f32, high_key: &'static str, high: f32 } = BadValue =>
            "`{low_key}` ({low}) must be less than `{high_key}` ({high}).",
            "`{low_key}`（{low}）必须小于 `{high_key}`（{high}）。";
        ZeroScale = BadValue =>
            "No part of `scale` may be 0, or nearly so. For something flat, use a `quad` or a scale such as 0.001.",
            "`scale` 的任何分量都不能为 0 或极接近 0。需要扁平的对象时，请用 `quad` 或 0.001 这样的缩放。";
        NotAmbient = BadValue =>
            "`ambient` must be `\"sky\"` or a colour, such as `[0.2, 0.2, 0.2]` or `\"#333333\"`.",
            "`ambient` 必须是 `\"sky\"` 或颜色，例如 `[0.2, 0.2, 0.2]` 或 `\"#333333\"`。";
        TwoAims = BadValue =>
            "`rotation` and `look_at` both aim the camera. Keep one of them.",
            "`rotation` 和 `look_at` 都用来确定摄像机的朝向，请只保留一个。";
        LooksAtItself = BadValue =>
            "`look_at` is the camera's own `position`, so it gives no direction.",
            "`look_at` 与摄像机的 `position` 相同，无法确定朝向。";
        DeferredMsaa = MsaaIgnored =>
            "The deferred path has no MSAA, here or in Unity, so `msaa` does nothing.", "与 Unity 一样，延迟路径不支持 MSAA，因此 `msaa` 不起作用。";
        DuplicateName { name: String } = DuplicateName => "The name `{name}` is already in use.", "名称 `{name}` 已被使用。";
        UnknownMesh { name: String } = UnknownAsset => "There is no built-in mesh `{name}`.", "没有名为 `{name}` 的内置网格。";
        UnknownTexture { name: String } = UnknownAsset =>
            "There is no built-in texture `{name}`.", "没有名为 `{name}` 的内置纹理。";
        BadAsset { path: FilePath, damage: Damage } = BadAsset =>
            "`{path}` cannot be imported: {damage}", "无法导入 `{path}`：{damage}";
        LargeAsset { path: FilePath, limit: Limit } = Limit =>
            "whypixel cannot import `{path}`: {limit}", "whypixel 无法导入 `{path}`：{limit}";
    }

    /// Why an edit could not be written into a file.
    pub enum EditProblem {
        NoSuchPass { path: FilePath, pass: usize } = ControlFailed =>
            "`{path}` has no Pass {pass} (counted from 0).", "`{path}` 中没有编号为 {pass} 的 Pass（从 0 算起）。";
        SeveralMaterials { object: String } = ControlFailed =>
            "`{object}` has several materials. Name one with `material` in place of `object`.",
            "`{object}` 有多个材质。请用 `material` 代替 `object` 来指定其中一个。";
        NameInUse { name: String } = ControlFailed =>
            "`{name}` keeps its name, since other objects refer to it by that.", "其他对象通过名称引用 `{name}`，因此它的名称不能为空。";
        StillInUse { name: String } = ControlFailed =>
            "`{name}` is still in use. First give another material to whatever uses it.", "`{name}` 仍在使用中。请先把用到它的地方换成其他材质。";
        LastCamera = ControlFailed =>
            "A scene needs a camera that draws to the screen, and this is the only one.", "场景需要一台绘制到屏幕的摄像机，而这是唯一的一台。";
        KeyNotWritten { key: String, path: FilePath } = ControlFailed =>
            "`{path}` has no value of `{key}` that this control can change.",
            "`{path}` 中没有可供这个控件修改的 `{key}` 值。";
    }

    pub enum Unsupported {
        Version { version: i64, known: i64 } = Unsupported =>
            "This scene has `version` {version}, and needs a newer whypixel. This one reads version {known}.",
            "这个场景的 `version` 是 {version}，需要更新的 whypixel。当前只能读取版本 {known}。";
        MirrorOnce = Unsupported =>
            "whypixel draws `mirror-once` as `mirror`, so it differs from Unity where a UV is beyond ±1.",
            "whypixel 把 `mirror-once` 当作 `mirror` 绘制，因此 UV 超出 ±1 的地方与 Unity 不同。";
        Msaa = Unsupported =>
            "whypixel draws MSAA with four samples only. Use `msaa = 4`, or `msaa = 1` for none.",
            "whypixel 的多重采样抗锯齿（MSAA）只支持四个采样点。请使用 `msaa = 4`，或用 `msaa = 1` 关闭。";
        Asset { path: FilePath, unread: Unread } = Unsupported =>
            "whypixel cannot import `{path}`: {unread}", "whypixel 无法导入 `{path}`：{unread}";
    }
}
