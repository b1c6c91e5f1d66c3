//! Messages of the command line and the scripting interface.

use crate::base::files::FilePath;
use crate::base::text::Text;
use crate::base::text::common::Counted;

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
