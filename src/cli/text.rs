//! Messages of the command line and the scripting interface.

use crate::base::files::FilePath;
use crate::base::text::Text;
use crate::base::text::both::Both;
use crate::base::text::common::Counted;
use crate::course::packed::PackError;

messages! {
    pub enum Usage {
        BadPixel { text: String } =>
            "`{text}` is not a pixel. Write it as `320,240`, counting from 0,0 at the top left.",
            "`{text}` 不是合法的像素。请写成 `320,240`，左上角为 0,0。";
        BeforeCommand { path: String } => "`{path}` must come after the command.", "`{path}` 必须写在命令之后。";
        UnknownValue { text: String, known: String } =>
            "The camera draws nothing with the value `{text}`. There are: {known}.", "摄像机绘制的对象中没有 `{text}` 这个值。现有的是：{known}。";
        UnknownCamera { name: String, known: String } =>
            "This scene has no camera `{name}`. It has: {known}.", "这个场景没有摄像机 `{name}`。现有的是：{known}。";
        NotADraw { event: usize } =>
            "This frame has no draw with the number {event}. `whypixel frame` lists its events.",
            "这一帧没有编号为 {event} 的绘制。`whypixel frame` 会列出所有事件。";
        CannotWrite { path: String, cause: String } => "`{path}` cannot be written: {cause}", "无法写入 `{path}`：{cause}";
        OutputIsInput { path: String, input: FilePath } =>
            "`{path}` was not written, since that would overwrite the input `{input}`. Choose another name for the picture.",
            "没有写入 `{path}`，因为这会覆盖输入文件 `{input}`。请为图片另选一个文件名。";
        BadCourse { path: String, why: PackError } => "The course `{path}` does not open. {why}", "课程 `{path}` 打不开。{why}";
        NoLessons { path: String } =>
            "`{path}` has no `lesson.toml`, and nor has any folder in it.", "`{path}` 及其中的文件夹里都没有 `lesson.toml`。";
    }

    pub enum Import {
        NotUnitys { path: FilePath } =>
            "`{path}` cannot be imported. Give a project's folder, a zip, a `.unitypackage`, or a `.unity`, `.prefab`, `.mat` or `.shadergraph` file.",
            "无法导入 `{path}`。请指定项目文件夹、zip、`.unitypackage`，或者 `.unity`、`.prefab`、`.mat`、`.shadergraph` 文件。";
        NothingInFolder { path: FilePath } =>
            "`{path}` is a directory with no Unity scene, prefab, material or Shader Graph in it.",
            "`{path}` 是一个文件夹，其中没有 Unity 的场景、预制件、材质或 Shader Graph。";
        NothingInArchive { path: FilePath } =>
            "`{path}` holds no Unity scene, prefab, material or Shader Graph.", "`{path}` 中没有 Unity 的场景、预制件、材质或 Shader Graph。";
        FirstOfSeveral { path: String, count: usize, known: String } =>
            "`{path}` is opened, as the first of {count}. `--scene NAME` chooses among them: {known}",
            "共有 {count} 个可选，打开的是第一个 `{path}`。用 `--scene 名称` 可以另选：{known}";
        UnknownScene { name: String, known: String } => "There is no scene `{name}`. There are: {known}", "没有场景 `{name}`。现有的是：{known}";
        SeveralScenes { name: String, known: String } =>
            "Several files are called `{name}`. Give more of the path: {known}", "有多个文件叫 `{name}`，请写出更完整的路径：{known}";
        IntoProject { path: String } =>
            "Nothing was written, since `{path}` lies among the project's own files. Choose another folder with `-o`.",
            "没有写入任何文件，因为 `{path}` 位于项目自己的文件之中。请用 `-o` 另选一个文件夹。";
        OverScene { path: String } =>
            "Nothing was written, since that would overwrite `{path}`, which no import made. Choose another folder with `-o`.",
            "没有写入任何文件，因为这会覆盖 `{path}`，而它不是导入生成的。请用 `-o` 另选一个文件夹。";
        LeftOut { object: String, message: String } => "left out: {object}: {message}", "已略去：{object}：{message}";
        StandIn { object: String, message: String } => "stand-in: {object}: {message}", "已替代：{object}：{message}";
        MoreNotes { count: usize } =>
            "Not shown: {count} more notes. `whypixel import` lists them all.", "另有 {count} 条说明未显示。`whypixel import` 会全部列出。";
        Done { path: String, objects: usize, notes: usize } =>
            "Wrote `{path}`. Objects: {objects}. Notes: {notes}.", "已写入 `{path}`。对象：{objects}，说明：{notes}。";
    }

    /// Why a file may not go into a pack.
    pub enum Fenced {
        Outside =>
            "it is named by its full path, or lies outside the course's folder. Put it in the course, and name it by a relative path.",
            "它是用完整路径指定的，或者位于课程文件夹之外。请把它放进课程，并改用相对路径。";
        Linked =>
            "a symbolic link leads from there to outside the course. Put a copy of the file in its place.",
            "那里的符号链接指向课程之外。请用文件的副本替换这个链接。";
        Hidden => "it is hidden, since a name in its path starts with a dot. Rename it.", "它的路径中有以点开头的名称，属于隐藏文件。请给它改名。";
    }

    pub enum Packing {
        Refused { path: FilePath, why: Fenced } => "`{path}` cannot be packed: {why}", "无法打包 `{path}`：{why}";
        Unfit { path: String, why: PackError } =>
            "Nothing was written, since a pack of `{path}` would not open. {why}", "没有写入任何文件，因为 `{path}` 打包后会打不开。{why}";
        OverInput { path: String } =>
            "Nothing was written, since that would overwrite `{path}`, which is one of the course's files. Choose another name with `-o`.",
            "没有写入任何文件，因为这会覆盖课程自己的文件 `{path}`。请用 `-o` 另选一个文件名。";
        OwnLinksOnly =>
            "A packed lesson can link only to lessons in the same pack, and to whypixel's own. Pack the folder that holds both.",
            "打包后的课程只能链接到同一个包中的课程，或 whypixel 自带的课程。请打包同时包含这两课的文件夹。";
        Done { path: String, title: Both, lessons: usize, files: Counted, kilobytes: usize } =>
            "Wrote `{path}` ({files}, {kilobytes} kB). Title: {title}. Lessons: {lessons}.",
            "已写入 `{path}`（{files}，{kilobytes} kB）。标题：{title}，课数：{lessons}。";
        KeptId { id: String } =>
            "It keeps the id of the pack that it replaces, so students keep their progress. To give the folder that id too, put `id = \"{id}\"` in its `course.toml`.",
            "它沿用了被替换的包的 id，学生的进度不受影响。要让文件夹也使用这个 id，请在其 `course.toml` 中写上 `id = \"{id}\"`。";
        CheckIt { path: String } =>
            "Nothing was drawn. To prove its claims and challenges, run `whypixel lessons {path} --check`.",
            "打包时没有绘制任何内容。要验证其中的断言和挑战，请运行 `whypixel lessons {path} --check`。";
    }

    /// Of one student's challenge.
    #[derive(Copy, serde::Serialize)]
    #[serde(rename_all = "kebab-case")]
    pub enum Status {
        Solved => "solved", "已解决";
        NotSolved => "not solved", "未解决";
        NotAttempted => "not attempted", "未作答";
        NotGraded => "not graded", "未能评分";
    }

    /// Over a column of marks.
    pub enum Heading {
        Student => "student", "学生";
        File => "file", "文件";
        Solved => "solved", "已解决";
        Challenges => "challenges", "挑战总数";
        Predictions => "predictions right", "预测正确";
        Questions => "questions", "问题总数";
        Hints => "hints", "已用提示";
        Notes => "notes", "备注";
    }

    pub enum Grading {
        Reason { step: String, status: Status, reason: String } => "{step}: {status}. {reason}", "{step}：{status}。{reason}";
        GoalMissed { goal: String } => "This goal is not met: {goal}", "这个目标没有达成：{goal}";
        PictureDiffers =>
            "The goals are met, but part of the picture differs from the repaired scene.", "各目标都已达成，但画面中有一部分与修好的场景不同。";
        TooSlow { seconds: usize } =>
            "Drawing it took more than {seconds} s. `--time-limit` allows longer.", "绘制用时超过了 {seconds} 秒。可以用 `--time-limit` 放宽限制。";
        Crashed => "whypixel crashed while drawing it, which is a bug in whypixel.", "whypixel 在绘制时崩溃了，这是 whypixel 自身的缺陷。";
        OtherCourse { title: String, id: String } =>
            "It is for another course: {title} (id `{id}`).", "它属于另一门课程：{title}（id 为 `{id}`）。";
        EmptyFolder => "This folder holds no hand-in.", "这个文件夹中没有作业文件。";
        Outdated { steps: String } =>
            "This was done on an older version of the lesson, or a newer one: {steps}.", "这些步骤是在课程的另一个版本上完成的：{steps}。";
        Gone { steps: String } => "It has work on challenges that this course lacks: {steps}.", "其中有这门课程所没有的挑战：{steps}。";
        Claimed { step: String } =>
            "{step}: the file says that it was passed once, but the work in it does not pass.", "{step}：文件中记录它曾经通过，但交上来的内容没有通过。";
        Ignored { step: String, files: String } =>
            "{step}: these are not files that the step lets a student edit, and were ignored: {files}.",
            "{step}：这些不是该步骤允许学生修改的文件，已忽略：{files}。";
        Namesake => "Another hand-in has the same name. The files tell them apart.", "另有一份作业的姓名与此相同，可按文件区分。";
    }

    pub enum Checked {
        Unsupported => "unsupported", "不支持";
        NoShaders { path: String } => "There is no `.shader` file in `{path}`.", "`{path}` 中没有 `.shader` 文件。";
        Totals { sound: usize, unsupported: usize, broken: usize } =>
            "{sound} ok, {unsupported} unsupported, {broken} failed", "{sound} 个通过，{unsupported} 个不支持，{broken} 个未通过";
        Graphs { count: usize } =>
            "Shader Graphs, of which there are {count}, have no code to compile.", "另有 {count} 个 Shader Graph，它们没有可编译的代码。";
    }

    /// The line that `explain` opens with.
    pub enum Verdict {
        Color { x: u32, y: u32, color: String, source: Text } => "Pixel {x}, {y} is {color}, from {source}.", "像素 {x}, {y} 的颜色是 {color}，来自 {source}。";
        Depth { x: u32, y: u32, depth: String, source: Text } =>
            "Pixel {x}, {y} holds depth {depth}, from {source}.", "像素 {x}, {y} 的深度是 {depth}，来自 {source}。";
        Over { top: Text, under: Text } => "{top} over {under}", "{top} 叠加在 {under} 之上";
        More { count: usize } => "{count} more layers", "另外 {count} 层";
        Clear => "the clear value", "清除值";
        ClearOf { camera: Text } => "the clear of {camera}", "{camera} 的清除";
    }

    pub enum Label {
        Error => "error", "错误";
        NotShown { count: usize } => "Not shown: {count} more.", "另有 {count} 条未显示。";
        Sound => "ok", "通过";
        Failed => "failed", "未通过";
        ToScreen { camera: Text } => "{camera}, to the screen", "{camera}，画到屏幕";
        ToTexture { camera: Text, texture: Text } => "{camera}, into {texture}", "{camera}，画进 {texture}";
        Result => "Result", "结果";
        Pass { pass: usize } => "pass {pass}", "Pass {pass}";
        WhyThisOrder => "Why this order", "为什么是这个顺序";
        ValuesOf { object: String, pass: usize, triangle: u32 } =>
            "Values in {object}, pass {pass}, triangle {triangle}", "{object} 的 Pass {pass}、三角形 {triangle} 中的值";
        Statistics { draws: Counted, fragments: String } =>
            "{draws}, {fragments} fragments shaded", "{draws}，着色了 {fragments} 个片元";
        LessonCounts { steps: usize, claims: usize, questions: usize, challenges: usize } =>
            "steps: {steps}, claims: {claims}, questions: {questions}, challenges: {challenges}",
            "步骤：{steps}，断言：{claims}，问题：{questions}，挑战：{challenges}";
    }
}

problems! {
    pub enum NotImported {
        Because { cause: Text } = FileUnreadable => "{cause}", "{cause}";
    }
}
