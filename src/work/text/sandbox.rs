//! The words of the sandbox.

use crate::base::text::Text;

messages! {
    pub enum Words {
        Code => "Code", "代码";
        Material => "Material", "材质";
        State => "State", "状态";
        Scene => "Scene", "场景";
        Files => "Files", "文件";
        Invitation => "Try your own shader", "试试你自己的着色器";
        HowToBring { keys: &'static str } =>
            "Paste it with {keys}, or drop its files here. Then click the pixel that looks wrong.",
            "按 {keys} 粘贴，或把文件拖到这里，然后点击看起来不对的像素。";
        StartFrom => "Or start from", "也可以从这里开始：";
        MagentaInUrp { name: String } =>
            "`{name}` is for the Built-in pipeline. In a new Unity project, which uses URP, it is magenta (pink).",
            "`{name}` 是为内置管线写的。Unity 新项目使用 URP，它在那里会显示为洋红色（粉色）。";
        SeeInUrp => "See it in URP", "在 URP 中查看";
        Open => "Open…", "打开…";
        Drop =>
            "Drop a Unity project, or shaders, includes, scenes, images, meshes or a .zip",
            "放下 Unity 项目，或着色器、包含文件、场景、图像、网格、.zip";
        Export => "Export", "导出";
        ExportFiles => "The files that the scene uses, as a .zip", "场景用到的文件（.zip）";
        ExportAll => "Every file, used or not", "全部文件，包括未使用的";
        ExportPicture => "The picture, as a PNG", "当前画面（PNG）";
        FromStep => "Open in the sandbox", "在沙盒中打开";
        Widen => "Width of this column", "这一栏的宽度";
        Overlap => "Overlap", "重叠";
        Knot => "Self-overlap", "自身重叠";
        Lights => "Lights", "光照";
        Stencil => "Stencil", "模板";
        Sprites => "Sprites", "精灵";
        MaskedList => "Masked list", "遮罩列表";
        Decals => "Decals", "贴花";
        Yours => "Yours", "你的场景";
        OverlapNote => "Three objects with your shader", "三个对象使用你的着色器";
        KnotNote => "One mesh that hides itself", "一个会遮挡自身的网格";
        LightsNote => "Three lights, with shadows", "三个光源，带阴影";
        StencilNote => "The doorway writes stencil 1", "门洞写入模板值 1";
        SpritesNote => "Flipped, tinted and masked", "翻转、染色和遮罩";
        MaskedListNote => "A Mask and a RectMask2D", "Mask 和 RectMask2D";
        DecalsNote => "In the floor and in a wall", "贴在地面和墙上";
        DecalBoxNote => "A box around a step and a ball", "包住台阶和小球的盒子";
        Play => "Play time", "播放时间";
        Pause => "Pause time", "暂停时间";
        Time => "Time, in seconds", "时间（秒）";
        MendScene => "The scene file has an error. Mend it to use these controls.", "场景文件有错误。修正后才能使用这些控件。";
        MendShader => "The shader has an error. Mend it to use these controls.", "着色器有错误。修正后才能使用这些控件。";
        ShowCode => "Show the code", "查看代码";
        NoObjects => "The scene has no objects. Add one under Scene.", "场景中没有对象。请在“场景”中添加。";
        Object => "Object", "对象";
        Shader => "Shader", "着色器";
        BuiltIn => "Built in", "内置";
        Together { count: usize } => "Change all {count} objects that use it", "同时修改使用它的 {count} 个对象";
        Tiling => "Tiling, offset", "平铺、偏移";
        NoTexture => "none", "无";
        SharedMaterial { name: String, count: usize } =>
            "{count} objects share the material {name}, so a change here shows on each.",
            "{count} 个对象共用材质“{name}”，这里的修改对它们都有效。";
        Unshare => "Give this object a copy", "让这个对象使用副本";
        SubMeshMaterial { number: usize } => "Material {number}", "材质 {number}";
        WhichMaterial => "Which material", "哪个材质";
        UsesMaterial => "Uses material", "使用的材质";
        OwnMaterial => "its own", "自己的材质";
        NoMesh => "This object has no mesh. It only places its children.", "这个对象没有网格，只用来放置它的子对象。";
        NoProperties => "This shader has no properties to set.", "这个着色器没有可设置的属性。";
        Advanced => "Overrides", "覆盖";
        Globals => "Set by a script", "由脚本设置";
        GlobalsNote =>
            "The code reads these, and nothing in Properties sets them. Until you do, numbers are zero.",
            "代码读取了这些变量，但 Properties 中没有它们。在你设置之前，数值为零。";
        Reset { name: String } => "Reset {name}", "重置{name}";
        Part { name: String, part: String } => "{name} {part}", "{name} {part}";
        Channels { name: String } => "Channels of {name}", "{name}的通道";
        Exact { name: String } => "{name}, as a number", "{name}的数值";
        BuiltInState => "A built-in shader's state cannot be changed.", "内置着色器的状态无法修改。";
        Pass { number: usize, mode: String } => "Pass {number} {mode}", "Pass {number} {mode}";
        WhichPass => "Pass", "Pass";
        ThisPass => "This pass", "这个 Pass";
        Source => "source", "源因子";
        Destination => "destination", "目标因子";
        AlphaSource => "alpha src", "Alpha 源";
        AlphaDestination => "alpha dst", "Alpha 目标";
        WholeShader => "The whole shader", "整个着色器";
        Line { line: usize } => "line {line}", "第 {line} 行";
        Default => "default", "默认";
        Settings => "Settings", "设置";
        Camera => "Camera", "摄像机";
        Add => "Add", "添加";
        Under { name: String } => "Under {name}", "{name}的子级";
        MoveEarlier { name: String } => "Move {name} earlier", "将{name}前移";
        MoveLater { name: String } => "Move {name} later", "将{name}后移";
        NameOf { name: String } => "Name of {name}", "{name}的名称";
        NewLayer => "New layer…", "新建图层…";
        EveryLayer => "everything", "全部";
        NoLayer => "nothing", "无";
        SortingLayersNote => "The first is drawn first, and so lies behind the others.", "排在前面的先绘制，因此会被后面的盖住。";
        UnitysDefault => "Unity's default", "Unity 默认";
        ImageIsOwn =>
            "`_MainTex` is this object's own image. Choose it under Scene.",
            "`_MainTex` 就是这个对象自己的图像，请在“场景”中选择。";
        FeatureFindsNothing =>
            "It draws nothing. It needs an object in view that is in its queue, on one of its layers, and has a pass with one of its LightMode tags.",
            "它没有绘制任何对象。它需要视野中有这样的对象：属于它的队列，位于它的某个图层，并且有带相应 LightMode 标签的 Pass。";
        FeatureDrawsNothing =>
            "This feature draws nothing at present, so its material has no controls. See why under Scene.",
            "这个 Render Objects 功能目前没有绘制任何对象，因此它的材质没有可用的控件。请在“场景”中查看原因。";
        Duplicate => "Duplicate", "创建副本";
        Delete => "Delete", "删除";
        InUse => "In this scene, and shared with it", "场景正在使用，分享时会一并发送";
        NotInUse => "Not in this scene, and never shared", "场景未使用，不会被分享";
        Earlier { name: String, number: usize } => "{name}, earlier version {number}", "{name} 的旧版本 {number}";
        Remove { name: String } => "Remove {name}", "移除 {name}";
        BringBack => "Bring back", "恢复";
        Show => "Show", "显示";
        Replaced { names: String } => "Replaced {names}. What was there is kept under Files.", "已替换 {names}。原来的内容保留在“文件”中。";
        NotANumber { typed: String } => "“{typed}” is not a number.", "“{typed}”不是数字。";
        NotAColor { typed: String } => "“{typed}” is not a colour such as #FF8000.", "“{typed}”不是 #FF8000 这样的颜色。";
        MoveAlong { name: String, axis: char } => "Move {name} along {axis}", "沿 {axis} 轴移动 {name}";
        MoveRect { name: String } => "Move {name} across the picture", "在画面中移动 {name}";
        SizeRect { name: String } => "Resize {name}", "调整 {name} 的大小";
        MoveOnGround { name: String } => "Move {name} over the ground", "在地面上移动 {name}";
    }

    /// Why something that was brought in, or sent out, did not get there.
    pub enum TransferError {
        NotAShader =>
            "What was pasted is neither a shader nor a scene. To paste into a file, click in its text first.",
            "粘贴的内容既不是着色器，也不是场景。要粘贴到文件中，请先点击文本。";
        UnknownKind { name: String } =>
            "`{name}` was not opened. The sandbox takes .shader, .cginc, .hlsl and .toml files, PNG, JPEG and TGA images, OBJ and glTF meshes, and a .zip of them.",
            "没有打开 `{name}`。沙盒支持 .shader、.cginc、.hlsl 和 .toml 文件，PNG、JPEG 和 TGA 图像，OBJ 和 glTF 网格，以及包含它们的 .zip。";
        Unreadable { name: String, cause: String } => "`{name}` cannot be read: {cause}", "无法读取 `{name}`：{cause}";
        KeptTheOld { cause: Text } => "{cause} The file that you had stays in its place.", "{cause}原来的文件保持不变。";
        NoPicture => "There is no picture to export until the scene is mended.", "修正场景之后才能导出画面。";
        TooBig { name: String, megabytes: usize } =>
            "`{name}` was not opened: it holds more than {megabytes} MB.", "没有打开 `{name}`：其内容超过 {megabytes} MB。";
        NamesNotUtf8 { name: String } =>
            "Some names in `{name}` are not UTF-8, so they are garbled here, and a scene cannot find those files. To keep the names, unpack it and open the files.",
            "`{name}` 中有些文件名不是 UTF-8 编码（可能是 GBK），在这里会显示为乱码，场景也找不到这些文件。要保留文件名，请先解压，再打开其中的文件。";
        EmptyArchive { name: String } =>
            "`{name}` holds no shader, scene, image or mesh.", "`{name}` 中没有着色器、场景、图像或网格。";
        NoTexture { name: String } =>
            "`{name}` was added, but the shader has no working texture property that suits it. Choose where it goes under Material.",
            "已添加 `{name}`，但着色器没有适合它的可用纹理属性。可以在“材质”中指定。";
    }
}
