//! Messages that only the web page needs.

use crate::base::text::Text;
use crate::work::text::saving::Bytes;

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

    pub enum Fetching {
        Ask => "This link opens a course from another site:", "这个链接要打开的课程来自另一个网站：";
        Explanation =>
            "Nothing has been sent there yet. Go on only if that is where your teacher keeps the course. The site will learn your network address, but gets none of your work.",
            "目前还没有向它发送任何内容。请确认老师的课程确实放在那里，再继续。该网站会得知你的网络地址，但不会得到你的任何作业。";
        Agree => "Fetch the course", "获取课程";
        Decline => "Do not fetch it", "不获取";
        From => "Fetching the course from:", "正在从这个网站获取课程：";
        Waiting => "Waiting for an answer…", "正在等待回应…";
        SoFar { come: Bytes } => "{come} so far", "已收到 {come}";
        PartOf { come: Bytes, announced: Bytes } => "{come} of {announced}", "已收到 {come}，共 {announced}";
        UseStored => "Open the stored copy", "打开已保存的副本";
        Failed => "The course could not be opened.", "无法打开这门课程。";
        Again => "Try again", "再试一次";
        Without => "Go on without it", "不打开，继续";
        Stale { why: Text } =>
            "This is your stored copy of the course, which may not be the newest. {why}",
            "这是已保存的课程副本，可能不是最新版本。{why}";
    }

    /// Why a course did not come from its address.
    pub enum Unfetched {
        BadAddress =>
            "The link does not give a web address for it. One starts with `https://` or `http://`. Ask your teacher for the link again.",
            "链接中没有给出课程的网址。网址应以 `https://` 或 `http://` 开头。请向老师重新索取链接。";
        Insecure =>
            "Its address starts with `http://`, and a browser lets this secure page fetch only from `https://`. Ask your teacher for such a link, or for the file.",
            "课程的网址以 `http://` 开头，而浏览器只允许这个安全页面从 `https://` 获取内容。请向老师索取这样的链接，或者课程文件。";
        Offline => "You are offline.", "你当前没有联网。";
        NoAnswer =>
            "The site did not answer, or it sent the request on to another site, which whypixel does not follow.",
            "网站没有回应，或者把请求转给了另一个网站，而 whypixel 不会跟随跳转。";
        NoAnswerOrCors =>
            "The site did not answer, or it does not let other sites read its files (CORS). If you can download the file yourself, drop it here.",
            "网站没有回应，或者不允许其他网站读取它的文件（CORS）。如果你能自己下载课程文件，请把它拖到这里。";
        Redirected =>
            "The site sent the request on to another address, which whypixel does not follow. Ask your teacher for the file's own address, or for the file.",
            "网站把请求转给了另一个地址，而 whypixel 不会跟随跳转。请向老师索取文件本身的网址，或者课程文件。";
        NotFound { status: u32 } =>
            "There is no file at that address ({status}). Ask your teacher for the link again.",
            "该网址上没有文件（{status}）。请向老师重新索取链接。";
        Private { status: u32 } =>
            "The site does not give the file to everyone ({status}). Download it yourself, and drop it here.",
            "网站不向所有人提供这个文件（{status}）。请自己下载，再把它拖到这里。";
        Status { status: u32 } => "The site answered with error {status}. Try again later.", "网站返回了错误 {status}，请稍后再试。";
        NotAZip =>
            "That address gives a web page or some other file, and not a course's `.zip`. If it is a page with a download button, download the file and drop it here.",
            "该网址给出的是网页或其他文件，而不是课程的 `.zip`。如果那是带下载按钮的网页，请下载文件，再把它拖到这里。";
        Stalled => "The site has stopped sending. Check the network, and try again.", "网站已停止发送数据。请检查网络后再试。";
        BrokenOff => "The download broke off. Check the network, and try again.", "下载中断了。请检查网络后再试。";
        TooLarge { most: Bytes } => "The file is larger than {most}, which no course is.", "文件超过了 {most}，课程不会有这么大。";
    }
}
