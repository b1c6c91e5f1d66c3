//! Opening a Unity project, and what is said about a scene that came from one.

use crate::base::text::Text;
use crate::base::text::common::Counted;
use crate::scene::import_record::AssetKind;

messages! {
    pub enum Import {
        Open => "Open a Unity project", "打开 Unity 项目";
        OpenShort => "Unity project…", "Unity 项目…";
        OpenShortest => "Unity…", "Unity…";
        HowTo =>
            "Drop the project's folder on this window, choose a scene, and click the pixel that looks wrong.",
            "把项目文件夹拖到这个窗口，选择一个场景，然后点击看起来不对的像素。";
        WhichFolder =>
            "It is the folder that holds `Assets` and `ProjectSettings`. A `.zip`, a `.unitypackage`, or one `.unity`, `.prefab`, `.mat` or `.shadergraph` file opens too.",
            "项目文件夹就是包含 `Assets` 和 `ProjectSettings` 的那个文件夹。也可以打开 `.zip`、`.unitypackage`，或单个 `.unity`、`.prefab`、`.mat`、`.shadergraph` 文件。";
        Private =>
            "Nothing is uploaded, and your project is never written to.", "不会上传任何内容，也不会改动你的项目。";
        PickFolder => "Choose a folder…", "选择文件夹…";
        PickFiles => "Choose files…", "选择文件…";
        Close => "Close", "关闭";
        Reading { name: String } => "Reading `{name}`…", "正在读取 `{name}`…";
        ReadSoFar { name: String, files: Counted } =>
            "Reading `{name}`… {files} so far", "正在读取 `{name}`…已读取 {files}";
        Cancel => "Cancel", "取消";
        Nothing { name: String } =>
            "`{name}` has no Unity scene, prefab, material or Shader Graph. Open the folder that holds your project's `Assets`.",
            "`{name}` 中没有 Unity 的场景、预制件、材质或 Shader Graph。请打开包含项目 `Assets` 的那个文件夹。";
        Stopped =>
            "The import stopped on a fault of whypixel's own. Nothing has changed.",
            "导入因 whypixel 自身的故障而中止。没有任何内容被改动。";
    }

    pub enum Choosing {
        Title => "Choose a scene", "选择一个场景";
        Search => "Search by name or folder", "按名称或文件夹搜索";
        Scenes { count: usize } => "Scenes ({count})", "场景（{count}）";
        Prefabs { count: usize } => "Prefabs ({count})", "预制件（{count}）";
        Materials { count: usize } => "Materials ({count})", "材质（{count}）";
        Graphs { count: usize } => "Shader Graphs ({count})", "Shader Graph（{count}）";
        Row { name: String, folder: String } => "{name}, in {folder}", "{name}，位于 {folder}";
        OnShow => "open", "已打开";
        NoMatch => "Nothing has those words in its name or folder.", "没有名称或文件夹包含这些词的文件。";
        Add { name: String } => "Only add the files that {name} lacks", "只补上 {name} 缺少的文件";
    }

    /// After the project has been read again.
    pub enum Again {
        Same { name: String } => "`{name}` was read again. Nothing in it has changed.", "已重新读取 `{name}`，其中没有变化。";
        Changed { name: String } => "`{name}` was read again, and is shown as it is now.", "已重新读取 `{name}`，现在显示的是最新内容。";
        Unread { why: Text } =>
            "The project has changed and cannot be read, so this is its last good picture. {why}",
            "项目有了变化，但无法读取，所以这里仍是上一次正常的画面。{why}";
        Clash =>
            "The project has changed, and is shown as it is now. The copy with your edits is kept among your sandboxes.",
            "项目有了变化，现在显示的是最新内容。带有你的修改的副本已保留在你的沙盒中。";
        BackToEdits => "Open my edited copy", "打开我修改过的副本";
        NotLacked { name: String } =>
            "`{name}` took none of those files. Unity knows a file by the `.meta` beside it, so drop that too.",
            "`{name}` 没有用到这些文件。Unity 靠旁边的 `.meta` 文件识别资源，请把它也拖进来。";
        OpenAlone => "Open by itself", "单独打开";
    }

    /// The bar over an imported scene.
    pub enum Bar {
        Switch { name: String } => "{name}: choose another scene", "{name}：选择其他场景";
        NoNotes => "No notes", "没有说明";
        Missing { files: Counted } => "{files} missing", "缺少 {files}";
        Broken { shaders: Counted } => "{shaders} with errors", "{shaders}有错误";
        Both { first: Text, second: Text } => "{first} · {second}", "{first} · {second}";
        Aspect => "Aspect of the Game view", "Game 视图的宽高比";
        Free => "Free aspect", "自由宽高比";
        Edit => "Edit", "编辑";
        Hide => "Hide panel", "收起面板";
    }

    /// The tab that lists how an imported scene differs from Unity's.
    pub enum Report {
        Tab => "Import", "导入";
        Source { path: String } => "This is whypixel's copy of `{path}`.", "这是 `{path}` 在 whypixel 中的副本。";
        Follows => "It follows each save in Unity.", "在 Unity 中每次保存，它都会随之更新。";
        DropAgain => "After a change in Unity, drop the project here again.", "在 Unity 中修改后，请重新把项目拖到这里。";
        Edited => "It has your edits. The project is as it was.", "副本中有你的修改，项目本身没有变动。";
        Nothing => "Nothing was left out, and nothing has a stand-in.", "没有略去任何内容，也没有使用替代物。";
        MissingTitle { count: usize } => "Missing files ({count})", "缺少的文件（{count}）";
        HowToAdd =>
            "Drop them here, each with its `.meta` file, or drop the folder that holds them.",
            "请把它们连同各自的 `.meta` 文件拖到这里，或拖入它们所在的文件夹。";
        HowToAddLater => "Open the project again, with these files in it.", "请带上这些文件，重新打开项目。";
        AddFiles => "Add files…", "添加文件…";
        AddFolder => "Add a folder…", "添加文件夹…";
        Wanted { kind: AssetKind, object: String, file: String } =>
            "The {kind} that `{file}` names for `{object}`", "`{file}` 为 `{object}` 指定的{kind}";
        Guid { guid: String } => "GUID {guid}", "GUID {guid}";
        BrokenTitle { count: usize } => "Shaders with errors ({count})", "有错误的着色器（{count}）";
        Magenta => "Their objects are magenta. Everything else is drawn as usual.", "使用它们的物体显示为洋红色，其余内容照常绘制。";
        StandIns { count: usize } => "Stand-ins ({count})", "替代物（{count}）";
        LeftOut { count: usize } => "Left out ({count})", "已略去（{count}）";
        Filter => "Find an object or a note", "查找物体或说明";
        NoMatch => "No note has those words.", "没有包含这些词的说明。";
        ShowMore { count: usize } => "Show more ({count})", "显示更多（{count}）";
        OnCard { note: String } => "Not as in Unity: {note}", "与 Unity 不同：{note}";
        MoreOnCard { count: usize } => "The Import tab has {count} more about it.", "“导入”标签页中还有 {count} 条关于它的说明。";
        OnlyTheCopy =>
            "Apply changes only whypixel's copy. Your project is never written to, so make this change in Unity yourself.",
            "“应用”只会改动 whypixel 中的副本。你的项目不会被写入，请自己在 Unity 中做这项修改。";
    }

    /// Before an imported scene is shared.
    pub enum Leaving {
        Ask => "Sharing this scene gives away part of your project. Nothing has left yet.", "分享这个场景会带出项目的部分内容。目前还没有发出任何内容。";
        TooBig =>
            "This scene is too big for a link. As one file, it gives away part of your project. Nothing has left yet.",
            "这个场景太大，放不进链接。存为一个文件会带出项目的部分内容。目前还没有发出任何内容。";
        Copied { count: usize } => "Sent with their content ({count})", "连同内容一起发送（{count}）";
        Described { count: usize } => "Only their names and settings are sent ({count})", "只发送名称和设置（{count}）";
        CopyLink => "Copy the link", "复制链接";
        SaveZip => "Save the .zip", "保存 .zip";
    }

    /// A scene with more entries than can be shown at once.
    pub enum Crowd {
        More { count: usize } => "and {count} more", "另有 {count} 项";
        Find => "Find in the scene", "在场景中查找";
        NoMatch => "Nothing has that name.", "没有叫这个名字的内容。";
    }
}
