//! Messages of the `lesson` module. Most are for someone who is writing a lesson.

use crate::base::files::FilePath;
use crate::base::text::Text;
use crate::shader::shaderlab::Pipeline;

messages! {
    /// What a name stands for.
    #[derive(Copy)]
    pub enum Kind {
        Lesson => "lesson", "课程";
        Group => "group", "分组";
        Step => "step", "步骤";
        Point => "point", "点";
        Camera => "camera", "摄像机";
        Control => "control", "控件";
        Option => "option", "选项";
        Setup => "set-up", "预设状态";
        Question => "question", "问题";
        Challenge => "challenge", "挑战";
    }

    #[derive(Copy)]
    pub enum PipelineName {
        Urp => "URP", "URP";
        BuiltIn => "Built-in", "内置管线";
    }

    /// On the card of a finished shader.
    pub enum Finished {
        For { name: String, pipeline: PipelineName } => "{name} ({pipeline})", "{name}（{pipeline}）";
        NotDrawn => "The picture is not drawn with this shader.", "当前画面不是用这个着色器绘制的。";
        StillDrawn { pipeline: PipelineName } =>
            "The picture still shows the {pipeline} shader.", "画面仍使用另一种管线（{pipeline}）的着色器。";
        OtherEdits =>
            "Your edits on the other pipeline are kept there.", "你在另一种管线下的修改仍然保留，切换回去就能看到。";
    }

    pub enum Picture {
        Sized { width: u32, height: u32 } => "{width}×{height}", "{width}×{height}";
        From { width: u32, height: u32, position: String } =>
            "{width}×{height} from {position}", "{width}×{height}，摄像机位于 {position}";
    }

    /// What was there, when a claim expected something else.
    pub enum Saw {
        Value { value: String } => "`{value}`", "`{value}`";
        OnlyClear => "only what the clear left", "只有清屏留下的值";
        Colors { here: String, other: String } =>
            "`{here}` here and `{other}` at the other pixel", "此处为 `{here}`，另一个像素为 `{other}`";
        NotLeftOut { camera: String, object: String } =>
            "that `{camera}` does not leave `{object}` out", "`{camera}` 并没有排除 `{object}`";
        NoShadow { light: String } =>
            "no shadow test for `{light}`", "没有针对 `{light}` 的阴影测试";
        Contest { first: String, wins: usize, second: String, losses: usize, pixels: usize } =>
            "`{first}` win {wins} and `{second}` win {losses} of {pixels} pixels",
            "{pixels} 个像素中，`{first}` 胜出 {wins} 个，`{second}` 胜出 {losses} 个";
    }

    pub enum CheckNote {
        Value { control: String, value: String } =>
            "With `{control}` set to `{value}`.", "此时 `{control}` 设为 `{value}`。";
        OnPipeline { pipeline: PipelineName } =>
            "With this step opened on {pipeline}.", "此时这个步骤使用的管线：{pipeline}。";
        Solution => "With this challenge's solution applied.", "此时已应用这个挑战的解法。";
        Alternative => "With this alternative applied.", "此时已应用这个替代解法。";
    }

    /// The files that an attack changes.
    #[derive(Copy)]
    pub enum Base {
        Opening => "the opening state", "初始状态";
        Solution => "the solution", "解法";
    }

    pub enum Attempted {
        This => "this state", "这个状态";
        Change { base: Base, change: String } => "{base} with `{change}`", "在{base}上改为 `{change}`";
        Parts { parts: String } => "only the parts `{parts}` of the solution", "只应用解法中的 `{parts}`";
    }

    /// What a learner is told about a fix.
    pub enum Verdict {
        WholePicture => "Nothing else looks wrong, from any side.", "从各个方向看，画面都没有别的问题。";
        Solved => "Solved. It looks right from every view checked.", "解决了，检查过的各个角度都没问题。";
        GoalMissed => "Not yet. It is checked from several views.", "还没有解决。检查会从多个角度进行。";
        PictureDiffers =>
            "Not yet. Part of the picture still differs from the repaired scene. The check has pinned a pixel there.",
            "还没有解决。画面中还有一部分与修好的场景不同，检查时已选中了那里的一个像素。";
        Seen => "Yours", "你的结果";
        Wanted => "Repaired", "修好后";
        SolvedTitle => "Challenge · solved", "挑战 · 已完成";
        SolvedBefore =>
            "You solved this earlier. Check again to test the files as they are now.",
            "你之前已完成这个挑战。再检查一次，可以验证现在的文件。";
    }
}

impl From<Pipeline> for PipelineName {
    fn from(pipeline: Pipeline) -> Self {
        match pipeline {
            Pipeline::BuiltIn => Self::BuiltIn,
            Pipeline::Urp => Self::Urp,
        }
    }
}

problems! {
    /// In `lesson.toml`.
    pub enum LessonProblem {
        Twice { kind: Kind, name: String } = DuplicateName =>
            "The {kind} `{name}` is written twice.", "{kind} `{name}` 出现了两次。";
        Version = LessonVersion =>
            "This program reads versions 1 and 2 of the lesson format.", "本程序只能读取第 1 版和第 2 版课程格式。";
        BadName = InvalidLesson =>
            "A name is made of ASCII letters, digits, `-` and `_`.",
            "名称只能由 ASCII 字母、数字、`-` 和 `_` 组成。";
        TooFew { key: &'static str, least: usize } = InvalidLesson =>
            "The list `{key}` needs at least {least}.", "`{key}` 至少要有 {least} 项。";
        MissingKey { key: &'static str } = MissingKey => "`{key}` is needed here.", "这里缺少 `{key}`。";
        CountOfAbsent = InvalidLesson =>
            "`absent` already means a `count` of 0.", "`absent` 本身就表示 `count` 为 0。";
        Target = InvalidLesson =>
            "A target is a `shader` with `command` or `snippets`, an `object` or a `material` with `key` or `property`, a `light`, `camera`, `render_texture`, `render_objects`, `canvas` or `ui` with `key`, a `setting`, a `camera` key, a `urp` key, a `global`, or `pipeline = true`.",
            "目标只能是以下之一：`shader` 加 `command` 或 `snippets`，`object` 或 `material` 加 `key` 或 `property`，`light`、`camera`、`render_texture`、`render_objects`、`canvas` 或 `ui` 加 `key`，`setting`，`camera` 的键，`urp` 的键，`global`，或 `pipeline = true`。";
        ValueCount { found: usize, expected: usize } = InvalidLesson =>
            "One value is needed for each option: {expected}, not {found}.",
            "每个选项需要一个值：应有 {expected} 个，而不是 {found} 个。";
        SliderOnShader = InvalidLesson =>
            "A slider cannot write to a shader, since dragging it would recompile the shader. Use `[_Property]` there, and target the object's property.",
            "滑块不能改写着色器，否则拖动时会反复重新编译。请在着色器中使用 `[_Property]`，并把对象的属性作为目标。";
        SliderRange = InvalidLesson =>
            "`min` must be less than `max`, and `step` must be positive and fit between them.",
            "`min` 必须小于 `max`，`step` 必须为正数且不超过两者之差。";
        OutOfRange { min: f32, max: f32 } = InvalidLesson =>
            "This slider runs from {min} to {max}.", "这个滑块的范围是 {min} 到 {max}。";
        NoExpectation = InvalidLesson =>
            "This claim expects nothing. Add an expectation such as `top` or `fragments`.",
            "这条断言没有任何预期。请加上 `top`、`fragments` 之类的预期。";
        Channels = InvalidLesson =>
            "Compare a channel with a channel or a number, with spaces between the parts: `r > b`, `g < 0.1` or `r > b + 0.2`.",
            "请把一个通道与另一个通道或数字相比较，各部分之间留空格：`r > b`、`g < 0.1` 或 `r > b + 0.2`。";
        SamePixel = InvalidLesson =>
            "This compares the pixel with itself. Give `set`, `camera` or `point`.",
            "这是在拿像素与它自身比较。请给出 `set`、`camera` 或 `point`。";
        Color = InvalidLesson =>
            "`color` is three or four numbers, as they are stored.", "`color` 应是三到四个数值，即缓冲区中存储的值。";
        Objects = InvalidLesson => "List at least two objects.", "请列出至少两个对象。";
        Pair = InvalidLesson => "Name two different objects.", "请写出两个不同的对象。";
        GoalOnOnePipeline = InvalidLesson =>
            "A goal holds on both pipelines. Put what differs in `on_urp` or `on_built_in`.",
            "目标必须在两种管线下都成立。请把不同之处写在 `on_urp` 或 `on_built_in` 中。";
        OneView = InvalidLesson =>
            "The goals must look through at least two cameras, or a fix could suit just one view.",
            "各目标合起来至少要用到两台摄像机，否则只对一个视角有效的改法也能通过。";
    }

    /// In the Markdown.
    pub enum ProseProblem {
        Opening = InvalidProse =>
            "A lesson opens with `# Title` and one paragraph of summary.",
            "课程应以 `# 标题` 和一段简介开头。";
        StepHeading = InvalidProse =>
            "A step's heading is needed here: `## Heading {{#id}}`.",
            "这里应是步骤的标题：`## 标题 {{#id}}`。";
        StepOrder { expected: String } = ProseMismatch =>
            "`lesson.toml` has the step `{expected}` next.", "按 `lesson.toml`，下一个步骤应是 `{expected}`。";
        Missing { kind: Kind, name: String, path: FilePath } = ProseMismatch =>
            "The {kind} `{name}` is missing from `{path}`.", "`{path}` 中缺少{kind} `{name}`。";
        NoChallenge = ProseMismatch =>
            "`lesson.toml` gives this step no challenge.", "`lesson.toml` 中这个步骤没有挑战。";
        AnswerCount { found: usize, expected: usize } = ProseMismatch =>
            "This question has {found} answers, but {expected} in English.",
            "这个问题有 {found} 个答案，而英文版有 {expected} 个。";
        HintCount { found: usize, expected: usize } = ProseMismatch =>
            "The number of hints is {found} here, but {expected} in English.",
            "这里有 {found} 条提示，而英文版有 {expected} 条。";
        GoalCount { found: usize, expected: usize } = ProseMismatch =>
            "The number of goals is {found} here, but {expected} in `lesson.toml`.",
            "这里有 {found} 个目标，而 `lesson.toml` 中有 {expected} 个。";
        LabelCount { found: usize, expected: usize } = ProseMismatch =>
            "The number of labels is {found}, but this control takes {expected}. Put `|` between them.",
            "这里有 {found} 个标签，而这个控件需要 {expected} 个。标签之间用 `|` 分隔。";
        NoSuchAnswer { right: usize, found: usize } = ProseMismatch =>
            "`lesson.toml` says that answer {right} is right, but there are only {found}.",
            "`lesson.toml` 指定第 {right} 个答案正确，但这里只有 {found} 个。";
        NotInLessons = InvalidProse =>
            "A lesson cannot hold this here. It has paragraphs, flat bullet lists, tables, images, code blocks, questions and challenges.",
            "课程的这个位置不能使用这种写法。可用的有段落、单层无序列表、表格、图片、代码块、问题和挑战。";
        NotPlain = InvalidProse =>
            "A heading or summary needs text, with no links, controls or images.",
            "标题和简介必须有文字，且不能包含链接、控件或图片。";
        Quote = InvalidProse =>
            "A block quote starts with `[](question:id)` or `[](challenge:)`.",
            "引用块必须以 `[](question:id)` 或 `[](challenge:)` 开头。";
        Marker = InvalidProse =>
            "This link takes no text. `[](file:name)` starts a paragraph, and `[](question:id)` or `[](challenge:)` starts a block quote.",
            "这种链接不带文字。`[](file:name)` 应位于段落的开头，`[](question:id)` 和 `[](challenge:)` 应位于引用块的开头。";
        QuestionShape = InvalidProse =>
            "A question is a prompt and a numbered list of two or more answers, each with its explanation as one bullet under it.",
            "问题由题干和至少两个答案的有序列表组成，每个答案下面用一个无序列表项写出解释。";
        ChallengeShape = InvalidProse =>
            "A challenge is a task, a bullet for each goal, and a numbered list of hints.",
            "挑战由任务说明、目标的无序列表和提示的有序列表组成。";
        UnknownLink { address: String } = InvalidProse =>
            "`{address}` does not start with `control:`, `show:`, `object:`, `lesson:` or `https://`.",
            "`{address}` 不是以 `control:`、`show:`、`object:`、`lesson:` 或 `https://` 开头的。";
        EmptyLink = InvalidProse => "This link needs text.", "这个链接缺少文字。";
        StrayStars = InvalidProse =>
            "Markdown cannot pair this `**`. Move any punctuation or space out of the bold text.",
            "Markdown 无法为这个 `**` 配对。请把标点或空格移到加粗文字之外。";
        StrayLink = InvalidProse =>
            "Markdown does not read this as a link. An address with a space goes between `<` and `>`.",
            "Markdown 没有把这里识别为链接。含空格的地址要放在 `<` 和 `>` 之间。";
    }

    /// Of an image in the Markdown.
    pub enum FigureProblem {
        NotLocal = InvalidProse =>
            "An image must be one of the course's own files, named by its path from the lesson's folder. Nothing is fetched from elsewhere.",
            "图片必须是课程自己的文件，并写成相对于本课文件夹的路径。课程不会从别处获取任何内容。";
        NoWords = InvalidProse =>
            "This image needs alt text between its brackets. A screen reader says that in its place.",
            "这张图片的方括号中需要写上替代文本，屏幕阅读器会朗读这段文字。";
        Format { path: FilePath } = BadAsset =>
            "`{path}` is not a PNG or JPEG image.", "`{path}` 不是 PNG 或 JPEG 图片。";
        Damaged { path: FilePath, cause: String } = BadAsset =>
            "The image `{path}` is damaged: {cause}", "图片 `{path}` 已损坏：{cause}";
        TooLarge { path: FilePath, megabytes: usize } = Limit =>
            "The image `{path}` is larger than {megabytes} MB. Save a smaller copy.", "图片 `{path}` 超过了 {megabytes} MB，请另存一份较小的。";
        TooManyPixels { path: FilePath, most: u32 } = Limit =>
            "The image `{path}` is more than {most} pixels wide or high. Save a smaller copy.",
            "图片 `{path}` 的宽或高超过了 {most} 像素，请另存一份较小的。";
    }

    /// Why a control cannot read or write. A learner meets these after editing the files.
    pub enum ControlProblem {
        NoSuchValue { control: String } = ControlFailed =>
            "The control `{control}` cannot take this value.", "控件 `{control}` 不能取这个值。";
        SnippetNotFound { path: FilePath, snippets: String } = ControlFailed =>
            "This control needs `{path}` to contain just one of these, once: `{snippets}`.",
            "这个控件要求 `{path}` 中恰好出现以下内容之一，且只出现一次：`{snippets}`。";
    }

    pub enum TwinProblem {
        Missing { pipeline: PipelineName, twin: FilePath } = InvalidLesson =>
            "This finished shader has no twin for {pipeline}. Write `{twin}`, or say what to do instead after the link, in the same paragraph.",
            "这个成品着色器缺少另一种管线（{pipeline}）的版本。请编写 `{twin}`，或在同一段落的链接之后写明替代做法。";
        NeedlessAdvice { twin: FilePath } = InvalidProse =>
            "Words after this link stand in for a twin, and `{twin}` exists. Give them a paragraph of their own.",
            "链接之后的文字用于代替另一种管线的版本，而 `{twin}` 已经存在。请把这些文字另起一段。";
        NotPorted { path: FilePath, pipeline: PipelineName } = InvalidLesson =>
            "The scene uses `{path}`, which is not written for {pipeline}. Every shader of a step with twins needs one, and URP's needs the tag `\"RenderPipeline\" = \"UniversalPipeline\"`.",
            "场景用到了 `{path}`，但它不是为当前管线（{pipeline}）编写的。这类步骤中的每个着色器都需要两种管线的版本，URP 版本还需要标签 `\"RenderPipeline\" = \"UniversalPipeline\"`。";
        NotDrawn { path: FilePath, pipeline: PipelineName } = InvalidLesson =>
            "The step does not open with `{path}` drawn on {pipeline}, so its claims prove nothing about that shader.",
            "这个步骤打开时，没有在对应管线（{pipeline}）下用 `{path}` 绘制任何对象，因此它的断言无法验证这个着色器。";
    }

    pub enum CheckProblem {
        NeverTried = ClaimFailed =>
            "This claim is only about a pipeline that the step does not reach.",
            "这条断言只针对某一种管线，而这个步骤不会用到该管线。";
        ClaimFailed { says: String, picture: Text, expected: String, seen: Text } = ClaimFailed =>
            "“{says}” does not hold at {picture}: expected `{expected}`, but saw {seen}.",
            "“{says}”不成立（{picture}）。预期：`{expected}`；实际：{seen}。";
        Disagrees { picture: Text } = HistoryDisagrees =>
            "At {picture} the pixel's history disagrees with the GPU.", "像素历史与 GPU 的结果不一致（{picture}）。";
        NotSeen { picture: Text, cause: Text } = PixelNotSeen =>
            "The pixel cannot be examined at {picture}: {cause}", "无法查看这个像素（{picture}）：{cause}";
        Incomplete { says: String } = PixelNotSeen =>
            "Not every pixel that “{says}” needs was examined.", "“{says}”所需的像素没有全部查看。";
        OpensBlank { step: String } = ControlFailed =>
            "When the step `{step}` opens, the text has none of this control's values.",
            "步骤 `{step}` 打开时，文本中没有这个控件的任何取值。";
        NotReadBack { value: String } = ControlFailed =>
            "`{value}` is written, but does not read back as itself. Use its usual spelling, and make the options differ.",
            "写入 `{value}` 后读回的不是它本身。请使用它的常规写法，并确保各选项互不相同。";
        NeverShown { path: FilePath } = SourceNotFound =>
            "This finds no line in `{path}` at any time in the step.", "在整个步骤中，这一项都无法在 `{path}` 中找到对应的行。";
        StartPasses = ChallengeUnsound =>
            "The challenge's opening state already meets every goal, and looks like a right answer.",
            "挑战的初始状态已经满足所有目标，画面也与正确答案一致。";
        WrongPasses = ChallengeUnsound =>
            "This wrong fix meets every goal, and looks like a right answer.",
            "这个错误的改法满足了所有目标，画面也与正确答案一致。";
        AttackPasses { what: Text, picture: Text } = ChallengeUnsound =>
            "The challenge accepts {what}, which looks wrong at {picture}. Add a camera there to `views`, narrow `latitude`, or list the fix in `alternatives` if it is right.",
            "{what}，画面不对（{picture}），却能通过挑战。请在 `views` 中加一台位于该处的摄像机，或收紧 `latitude`；如果这个改法是对的，请把它列入 `alternatives`。";
        NotGraded { what: Text, cause: Text } = PixelNotSeen =>
            "The challenge cannot be graded on {what}: {cause}", "无法评判（{what}）：{cause}";
    }
}
