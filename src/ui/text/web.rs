//! Messages that only the web page needs.

messages! {
    pub enum Web {
        NoSuchPage { address: String } => "There is nothing at {address}.", "{address} 这个地址没有内容。";
        NothingToLoad =>
            "`load` needs a `.toml` scene or a `.shader` file.", "`load` 需要一个 `.toml` 场景或 `.shader` 文件。";
        ImporterNotFetched =>
            "The part of whypixel that reads Unity's files could not be downloaded. Check the network and try again, or reload the page.",
            "无法下载 whypixel 中读取 Unity 文件的部分。请检查网络后再试，或重新加载页面。";
        NewRelease =>
            "whypixel has been updated since this page was opened. Reload the page, and open the project again.",
            "打开此页面之后，whypixel 已经更新。请重新加载页面，再打开项目。";
        OutOfMemory =>
            "The browser ran out of memory for this import. Try a smaller scene, or the desktop app.",
            "浏览器的内存不足以完成这次导入。请换一个较小的场景，或使用桌面版。";
        FileChanged { path: String } =>
            "The browser can no longer read `{path}`, as happens once a file is saved again or moved. Drop or choose it again.",
            "浏览器已无法读取 `{path}`，文件被重新保存或移动后就会这样。请重新拖入或选择它。";
    }
}
