//! Messages about saved work, links and reloading.

use super::Text;

messages! {
    /// What is wrong with the place where work is stored.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "one is a browser's"))]
    pub enum Trouble {
        Full =>
            "Storage is full, so your latest work is only in this window. Save it as a file, or delete a sandbox.",
            "存储空间已满，最新的修改只留在这个窗口里。请把它存为文件，或删除一个沙盒。";
        BrowserRefuses =>
            "This browser does not let whypixel store anything, so your work lasts only while this tab is open.",
            "浏览器不允许 whypixel 存储数据，关闭这个标签页后，你的修改就会丢失。";
        Folder { folder: String, cause: String } =>
            "Your work cannot be saved in {folder}, so it is only in this window: {cause}",
            "无法保存到 {folder}，你的修改只留在这个窗口里：{cause}";
        NoFolder { variable: &'static str } =>
            "There is no home folder to save your work in. Set `{variable}` to a folder.",
            "找不到用来保存修改的主目录。请把 `{variable}` 设为一个文件夹。";
        Damaged { name: String } =>
            "The saved `{name}` is damaged and was set aside. The rest of your work is whole.",
            "保存的 `{name}` 已损坏，已单独留存。其余内容完好。";
        Newer =>
            "Some of your work was saved by a newer whypixel. This one cannot open it, and will not overwrite it.",
            "部分内容是由更新版本的 whypixel 保存的。当前版本无法打开，也不会覆盖它们。";
    }

    /// Why a link or a share file does not open.
    pub enum Refusal {
        Damaged => "It is damaged or cut short. Ask for it again.", "它已损坏或不完整，请让对方重新发送。";
        Newer => "It was made by a newer whypixel. Update, and try again.", "它来自更新版本的 whypixel，请更新后再试。";
        TooLarge { megabytes: usize } => "It unpacks to more than {megabytes} MB.", "它解压后超过 {megabytes} MB。";
        TooManyFiles { most: usize } => "It holds more than {most} files.", "它包含的文件超过 {most} 个。";
    }

    pub enum Keep {
        Backup => "Save my work as a file", "把我的内容存为文件";
        Restored => "The work in the file was added to your own.", "文件中的内容已并入你现有的内容。";
        PartlyRestored { count: usize } =>
            "Only part of the file was added to your work. Records that are damaged or from a newer whypixel: {count}. Keep the file.",
            "文件中只有部分内容已并入你现有的内容。有 {count} 项已损坏或来自更新版本的 whypixel，请保留该文件。";
        NotWritten { cause: String } => "The file could not be saved: {cause}", "文件保存失败：{cause}";
        Undo => "Undo", "撤销";
        CourseReset =>
            "The course starts afresh. Your sandboxes are as they were.", "课程已重置。你的沙盒不受影响。";
        Outdated { file: String } =>
            "`{file}` has changed since you edited it. You are seeing your own version.",
            "`{file}` 在你编辑之后有了更新。现在显示的是你自己的版本。";
        TakeNew => "Drop my edits", "放弃我的修改";
        Forked =>
            "Another window has changed this sandbox, so your changes here went to a new one. Both are kept.",
            "另一个窗口修改了这个沙盒，所以这里的修改存成了一个新沙盒。两份都已保留。";
        Displaced =>
            "A step had other edits from elsewhere. They were kept as a sandbox.",
            "某一步在别处还有不同的修改，已另存为一个沙盒。";
        Recovered =>
            "The graphics device was lost and has been started again. Your work is as it was.",
            "图形设备曾经中断，现已重新启动。你的内容没有丢失。";
    }

    pub enum Sandboxes {
        Title => "Your sandboxes", "你的沙盒";
        None => "A sandbox is saved here as soon as you change it.", "沙盒一经修改，就会保存在这里。";
        Some => "Your sandboxes. Each is saved as you change it.", "你的沙盒。每次修改都会自动保存。";
        New => "New sandbox", "新建沙盒";
        Open { name: String, age: Text } => "Open {name}, {age}", "打开 {name}，{age}";
        Delete { name: String, age: Text } => "Delete {name}, {age}", "删除 {name}，{age}";
        Deleted => "The sandbox was deleted.", "沙盒已删除。";
        Beside => "Your own sandbox is unchanged. A change here is saved beside it.", "你自己的沙盒没有变动。在这里的修改会另存一份。";
        Back => "Back to my sandbox", "回到我的沙盒";
        JustNow => "just now", "刚刚";
        Minutes { count: usize } => "{count} minutes ago", "{count} 分钟前";
        Hours { count: usize } => "{count} hours ago", "{count} 小时前";
        Days { count: usize } => "{count} days ago", "{count} 天前";
    }

    pub enum Share {
        Button => "Share", "分享";
        Link => "Link", "链接";
        Copied =>
            "Link copied. It holds the files, the camera and the picked pixel. Nothing was uploaded.",
            "链接已复制。文件、相机和选中的像素都在链接里，没有上传任何内容。";
        CopiedWithoutSite =>
            "Link copied. It holds the files, the camera and the picked pixel. Paste it into any whypixel to open it.",
            "链接已复制。文件、相机和选中的像素都在链接里。把它粘贴到任意 whypixel 窗口即可打开。";
        Embed => "Copy for a web page", "复制网页嵌入代码";
        EmbedCopied =>
            "Copied. Paste this into a page's HTML to show the scene and the inspector there.",
            "已复制。把它粘贴到网页的 HTML 中，就能在那里显示场景和检视器。";
        TooBig =>
            "This is too big for a link. Send it as one file, which opens when it is dropped on whypixel.",
            "内容太大，放不进链接。请把它存为一个文件发送，拖到 whypixel 上即可打开。";
        AsFile => "Save as one file", "存为一个文件";
        BadLink { why: Refusal } => "This link does not open. {why}", "这个链接打不开。{why}";
        BadFile { name: String, why: Refusal } => "`{name}` does not open. {why}", "`{name}` 打不开。{why}";
        FillWindow => "Fill the window", "铺满窗口";
    }
}

#[cfg(not(target_arch = "wasm32"))]
messages! {
    pub enum Reload {
        Unwatched { cause: String } =>
            "Changes on disk cannot be followed: {cause}", "无法跟踪磁盘上的修改：{cause}";
        More { first: Text, count: usize } => "{first} (and {count} more)", "{first}（另有 {count} 处错误）";
        DeviceLost { cause: Option<String> } =>
            "The graphics device was lost, and whypixel could not go on with a new one. {cause}",
            "图形设备已中断，whypixel 无法换用新设备继续运行。{cause}";
    }
}
