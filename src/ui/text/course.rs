//! Messages about teachers' courses and hand-ins.

use crate::base::text::Text;
use crate::base::text::both::Both;
use crate::work::text::saving::Bytes;

messages! {
    pub enum Teaching {
        Mark => "A teacher's course", "老师的课程";
        MarkFrom { host: String } => "A teacher's course, from {host}", "老师的课程，来自 {host}";
        Lesson { lesson: String } => "Teacher's course · {lesson}", "老师的课程 · {lesson}";
        ToOurs => "Go to the built-in course", "前往内置课程";
        Open => "Open your teacher's course", "打开老师的课程";
        Opening => "Opening the course…", "正在打开课程…";
        InOurs => "This lesson is in whypixel's built-in course.", "这一课属于 whypixel 的内置课程。";
        Back => "Back to your teacher's course", "回到老师的课程";
        OtherVersion =>
            "This is another version of the course than the one you had. Your work is kept.",
            "这门课程换成了另一个版本。你的进度和修改都还在。";
        LeftOut { error: Text } =>
            "Part of this course is left out, because it has an error. Tell your teacher: {error}",
            "这门课程有一部分因为有错误而未能打开。请告诉老师：{error}";
        NoSuchPage { address: String } => "This course has nothing at {address}.", "这门课程中没有 {address} 这个地址。";
        NotStored =>
            "That course is not stored on this device. Drop its file here, or follow your teacher's link.",
            "这台设备上没有保存那门课程。请把它的文件拖到这里，或者打开老师给的链接。";
        Lost { title: Both } =>
            "Storage does not have the file of “{title}”. Drop it here again. Your work on it is kept.",
            "存储中找不到《{title}》的文件，请重新拖入。你在其中的进度和修改都还在。";
        Unsaved =>
            "The course could not be stored, so keep its file or its link. You will need that to open it again.",
            "这门课程未能保存，请留好它的文件或链接，下次打开时还要用到。";
    }

    pub enum Shelf {
        Title => "Teachers' courses", "老师的课程";
        HowTo => "Drop your teacher's `.zip` file anywhere on whypixel.", "把老师给的 `.zip` 文件拖到 whypixel 的任意位置。";
        Kept =>
            "Do not unpack it. The course stays on this device, with its own progress.",
            "不要解压。课程会保存在这台设备上，进度也单独保存。";
        Pick => "Choose the file", "选择文件";
        Open { title: Both } => "Open “{title}”", "打开《{title}》";
        OpenShort => "Open", "打开";
        Folder => "The folder that whypixel was started on", "启动 whypixel 时打开的文件夹";
        From { size: Bytes, host: String } => "{size} · from {host}", "{size} · 来自 {host}";
        Remove { title: Both } => "Remove “{title}”", "移除《{title}》";
        AskToRemove =>
            "Remove it? Your work is kept, but you will need the file or the link to open it again.",
            "要移除吗？你的进度和修改会保留，但再次打开时需要它的文件或链接。";
        RemoveShort => "Remove", "移除";
        Keep => "Keep it", "保留";
    }

    pub enum Handing {
        Button => "Hand in", "交作业";
        HowTo =>
            "Save your work on this course as one file, and give that to your teacher. Nothing is uploaded.",
            "把你在这门课程中的作业存为一个文件，再把它交给老师。不会上传任何内容。";
        Name => "Your name", "你的姓名";
        Save => "Save the hand-in", "保存作业文件";
        NoName => "Write your name first, so that your teacher knows whose work it is.", "请先写上姓名，老师才知道这是谁的作业。";
        Holds =>
            "The file holds your name, your answers, the hints that you used, and each challenge's files as they are now. It holds nothing from your sandboxes or other courses.",
            "文件中有你的姓名、答案、用过的提示，以及各个挑战现在的文件，不含沙盒或其他课程的任何内容。";
        Saved { file: String } =>
            "Your hand-in is saved as `{file}`. Now give that file to your teacher.",
            "作业已存为 `{file}`。现在请把这个文件交给老师。";
        Seen { seen: usize, steps: usize } => "Steps seen: {seen} of {steps}", "已学步骤：{seen} / {steps}";
        Answered { answered: usize, questions: usize } =>
            "Questions answered: {answered} of {questions}", "已答问题：{answered} / {questions}";
        Hints { count: usize } => "Hints used: {count}", "用过的提示：{count}";
        Solved { heading: String } => "{heading}: solved", "{heading}：已完成";
        Unsolved { heading: String } => "{heading}: not solved yet", "{heading}：尚未完成";
        Checking { heading: String } => "{heading}: checking…", "{heading}：正在检查…";
        SolvedOnce { heading: String } =>
            "{heading}: solved once, but not as its files are now, so it will not count",
            "{heading}：曾经完成，但现在的文件不能通过，所以不会计分";
        Edited { names: String } => "Edited: {names}", "修改过：{names}";
    }

    pub enum HandedIn {
        Title => "A hand-in", "一份作业";
        Whose { student: String, title: Both } => "{student}, in “{title}”", "{student}，《{title}》";
        Unchecked =>
            "This is what the file says. `whypixel grade` draws its challenges again to mark it. Nothing of your own has changed.",
            "以下是文件自己记录的内容。评分请用 `whypixel grade`，它会重新绘制各个挑战。你自己的内容没有任何变动。";
        NoCourse { student: String, title: Both } =>
            "That is the hand-in of {student}, for “{title}”. Open that course first, and then drop the hand-in again to see it.",
            "这是 {student} 为《{title}》交的作业。请先打开那门课程，再重新拖入作业文件即可查看。";
        Show => "Show in the sandbox", "在沙盒中查看";
        ShowStep { heading: String } => "Show in the sandbox: {heading}", "在沙盒中查看：{heading}";
        Add => "It is mine: add it to my work", "这是我的作业，并入我的进度";
    }
}
