//! Messages about saved work, links and reloading.

use crate::base::text::{Lang, Text, Wording};

/// The size of a file, in the decimal units that macOS, Android and browsers show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bytes(pub usize);

impl Wording for Bytes {
    fn word(&self, _: Lang) -> String {
        match self.0.div_ceil(1000) {
            kilobytes @ ..1000 => format!("{kilobytes} kB"),
            _ => format!("{:.1} MB", self.0 as f64 / 1e6),
        }
    }
}

messages! {
    /// What is wrong with the place where work is stored.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "some are a browser's"))]
    pub enum StorageError {
        Full =>
            "Storage is full, so your latest work is only in this window. Save it as a file, or delete a sandbox.",
            "存储空间已满，最新的修改只留在这个窗口里。请把它存为文件，或删除一个沙盒。";
        AssetsFull =>
            "Your text is saved, but storage has no room for some images, meshes or courses, so they are only in this window. Save your work as a file, or remove something.",
            "文本已保存，但存储空间放不下部分图像、网格或课程，它们只留在这个窗口里。请把你的内容存为文件，或删除一些内容。";
        AssetsRefused =>
            "Your text is saved, but this browser would not store some images, meshes or courses, so they last only while this tab is open.",
            "文本已保存，但浏览器拒绝存储部分图像、网格或课程，关闭这个标签页后它们就会丢失。";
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
    pub enum OpenError {
        Damaged => "It is damaged or cut short. Ask for it again.", "它已损坏或不完整，请让对方重新发送。";
        Newer => "It was made by a newer whypixel. Update, and try again.", "它来自更新版本的 whypixel，请更新后再试。";
        TooLarge { megabytes: usize } => "It unpacks to more than {megabytes} MB.", "它解压后超过 {megabytes} MB。";
        TooManyFiles { most: usize } => "It holds more than {most} files.", "它包含的文件超过 {most} 个。";
    }

    /// Why a hand-in cannot be read.
    pub enum HandInError {
        CutShort => "It is empty or cut short. Ask for it again.", "它是空的，或者不完整。请让对方重新发送。";
        NotJson { line: usize } =>
            "It is no hand-in, or a damaged one: line {line} is not JSON.", "它不是作业文件，或者已损坏：第 {line} 行不是 JSON。";
        OtherFile => "It is no hand-in, since it names no student.", "它不是作业文件，其中没有学生的姓名。";
        Newer => "It was made by a newer whypixel. Update, and try again.", "它来自更新版本的 whypixel，请更新后再试。";
        TooLarge { megabytes: usize } => "It is larger than {megabytes} MB, which no hand-in is.", "它超过了 {megabytes} MB，作业文件不会这么大。";
        Damaged { cause: String } => "It is damaged: {cause}", "它已损坏：{cause}";
    }

    pub enum SaveWords {
        Backup => "Save my work as a file", "把我的内容存为文件";
        Restored => "The work in the file was added to your own.", "文件中的内容已并入你现有的内容。";
        PartlyRestored { count: usize } =>
            "Only part of the file was added to your work. Records that are damaged or from a newer whypixel: {count}. Keep the file.",
            "文件中只有部分内容已并入你现有的内容。有 {count} 项已损坏或来自更新版本的 whypixel，请保留该文件。";
        NotWritten { cause: String } => "The file could not be saved: {cause}", "文件保存失败：{cause}";
        Undo => "Undo", "撤销";
        Unsaved => "Not saved", "未保存";
        BeforeClosing { why: StorageError } => "If you close now, some work is lost. {why}", "现在关闭会丢失部分内容。{why}";
        CloseAnyway => "Close anyway", "仍然关闭";
        AtRisk =>
            "This browser may clear stored work when the disk runs short. Keep a copy of what matters.",
            "磁盘空间不足时，浏览器可能清除已保存的内容。重要的内容请另存一份。";
        OneWeek =>
            "This browser may clear stored work after seven days without a visit. Keep a copy of what matters.",
            "连续七天没有访问，这个浏览器就可能清除已保存的内容。重要的内容请另存一份。";
        Absent { names: String } =>
            "Storage does not have {names}. The rest of this sandbox is whole. Drop the files here again to mend it.",
            "存储中找不到 {names}。沙盒的其余内容完好，重新拖入这些文件即可修复。";
        StepReset => "This step starts afresh.", "这一步已重置。";
        SeveralOpened => "Each shared scene was added to your sandboxes.", "每个分享的场景都已加入你的沙盒。";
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
            "The graphics device failed and has been started again. Your work is as it was.",
            "图形设备曾经中断，现已重新启动。你的内容没有丢失。";
    }

    pub enum Sandboxes {
        Title => "Your sandboxes", "你的沙盒";
        None => "A sandbox is saved here as soon as you change it.", "沙盒一经修改，就会保存在这里。";
        New => "New sandbox", "新建沙盒";
        Open { name: String, about: Text } => "Open {name}, {about}", "打开 {name}，{about}";
        About { state: Text, size: Bytes } => "{state} · {size}", "{state} · {size}";
        Saved { age: Text } => "saved {age}", "{age}保存";
        Saving => "saving…", "正在保存…";
        Unsaved => "not saved", "未保存";
        Deleted => "deleted", "已删除";
        Delete { name: String } => "Delete {name}", "删除 {name}";
        Rename { name: String } => "Rename {name}", "重命名 {name}";
        Name => "Name of the sandbox", "沙盒名称";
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
            "Link copied. It holds the camera, the picked pixel and the files below. Nothing was uploaded.",
            "链接已复制。相机、选中的像素和下列文件都在链接里，没有上传任何内容。";
        CopiedWithoutSite =>
            "Link copied. It holds the camera, the picked pixel and the files below. Paste it into any whypixel to open it.",
            "链接已复制。相机、选中的像素和下列文件都在链接里。把它粘贴到任意 whypixel 窗口即可打开。";
        Copying => "Copying…", "正在复制…";
        NotCopied =>
            "The browser refused the clipboard, so nothing was copied. The link can be copied from the address bar.",
            "浏览器拒绝了剪贴板访问，没有复制任何内容。可以从地址栏复制链接。";
        InAddressBar => "Open the link here", "在这里打开链接";
        Files { names: String } => "Files sent: {names}", "发送的文件：{names}";
        Embed => "Copy for a web page", "复制网页嵌入代码";
        EmbedCopied =>
            "Copied. Paste this into a page's HTML to show the scene and the inspector there.",
            "已复制。把它粘贴到网页的 HTML 中，就能在那里显示场景和检视器。";
        TooBig =>
            "This is too big for a link. Send it as one file, which opens when it is dropped on whypixel.",
            "内容太大，放不进链接。请把它存为一个文件发送，拖到 whypixel 上即可打开。";
        AsFile => "Save as one file", "存为一个文件";
        BadLink { why: OpenError } => "This link does not open. {why}", "这个链接打不开。{why}";
        BadFile { name: String, why: Text } => "`{name}` does not open. {why}", "`{name}` 打不开。{why}";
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
