//! Messages about a teacher's course as a whole.

use crate::base::files::FilePath;
use crate::base::text::Text;
use crate::base::text::both::Both;

messages! {
    pub enum Title {
        AndMore { first: Both, more: usize } => "{first} (and {more} more)", "{first}（另有 {more} 课）";
    }

    /// Why a packed course does not open.
    pub enum PackError {
        Damaged { cause: String } =>
            "It is damaged, cut short or no zip ({cause}). Ask for it again.", "它已损坏、不完整，或者不是 zip 文件（{cause}）。请重新获取。";
        Newer => "It was packed by a newer whypixel. Update, and try again.", "它是用更新版本的 whypixel 打包的，请更新后再试。";
        TooLarge { megabytes: usize } => "It is larger than {megabytes} MB.", "它超过了 {megabytes} MB。";
        UnpacksTooLarge { megabytes: usize } => "It unpacks to more than {megabytes} MB.", "它解压后超过 {megabytes} MB。";
        TextTooLarge { path: FilePath, megabytes: usize } =>
            "Its file `{path}` has more than {megabytes} MB of text.", "其中的文件 `{path}` 的文本超过了 {megabytes} MB。";
        TooManyFiles { most: usize } => "It holds more than {most} files.", "它包含的文件超过 {most} 个。";
        Outside { path: FilePath } =>
            "It holds the name `{path}`, which leads outside the course.", "其中的名称 `{path}` 指向课程之外。";
        NamesNotUtf8 =>
            "Some names in it are not UTF-8, so its lessons could not find their files. Make it with `whypixel pack`.",
            "其中有些文件名不是 UTF-8，课程会找不到这些文件。请改用 `whypixel pack` 打包。";
        NoLessons => "It holds no `lesson.toml`, so it is no course.", "其中没有 `lesson.toml`，所以它不是课程。";
        SeveralCourses { first: FilePath, other: FilePath } =>
            "A course's lessons lie side by side in one folder, but it has `{first}` and `{other}`.",
            "一门课程的各课应并列放在同一个文件夹中，而其中有 `{first}` 和 `{other}`。";
        Faulty { error: Text } => "It has an error. {error}", "其中有错误。{error}";
    }
}

problems! {
    /// In `course.toml`.
    pub enum CourseProblem {
        Newer = LessonVersion =>
            "This program reads version 1 of `course.toml`.", "本程序只能读取第 1 版的 `course.toml`。";
        TooLong { most: usize } = InvalidLesson =>
            "This may have at most {most} characters.", "这里最多只能有 {most} 个字符。";
    }
}
