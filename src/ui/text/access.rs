//! Words that a screen reader says in place of what the eye takes from layout, icons and colour.

use crate::base::text::Text;

messages! {
    pub enum Landmark {
        TopBar => "Top bar", "顶栏";
        Lesson => "Lesson", "课文";
        Steps => "Steps of the lesson", "本课的步骤";
        Scene => "Live scene", "实时场景";
        Inspector => "Pixel inspector", "像素检查器";
        Strip => "Buffers and events", "缓冲区与事件";
        Editor => "Editor", "编辑器";
    }

    pub enum Spoken {
        Term => "term", "术语";
        RightAnswer => "The right answer", "正确答案";
        WrongAnswer => "Your answer, which is wrong", "你的答案（错误）";
        Goals => "Goals", "目标";
        Hints => "Hints", "提示列表";
        Seen => "seen", "已看过";
        Pipeline => "Render pipeline", "渲染管线";
        PinsObject => "Pins a pixel of this object", "选中这个对象上的一个像素";
        LeavesStep => "Leaves this step", "会离开这一步";
        NotSet => "not set", "未设置";
        Pages => "Pages of the guide", "指南的页面";
        Sections => "Sections of the reference", "参考的章节";
        Panels => "Panels", "面板";
        Stages => "Scene to try it in", "用来试验的场景";
        Parts => "Parts of the scene", "场景的组成部分";
        Comparison => "Way of comparing", "对比方式";
        Buffers => "Buffers", "缓冲区列表";
        Events => "Events of the frame", "这一帧的事件";
        ReachesPixel => "It reaches the inspected pixel.", "它到达了正在查看的像素。";
        NotDrawn => "It is not drawn now.", "它现在没有被绘制。";
        History => "History, in draw order", "历史，按绘制顺序";
        Holds => "Holds", "成立";
        Fails => "Does not hold", "不成立";
        Tap { number: usize } => "Sample {number}", "采样 {number}";
        SortedBy { distance: String } => "It is sorted by the distance {distance}.", "它按距离 {distance} 排序。";
        StoredAfter { distance: String } => "Stored depth after it: {distance}.", "在它之后存储的深度：{distance}。";
        LeaveEditor => "Tab indents. To leave the editor, press Esc and then Tab.", "Tab 用于缩进。要离开编辑器，请先按 Esc，再按 Tab。";
        Error { line: usize, words: String } => "Error on line {line}: {words}", "第 {line} 行有错误：{words}";
        Warning { line: usize, words: String } => "Warning on line {line}: {words}", "第 {line} 行有警告：{words}";
        Both { first: String, second: String } => "{first}, {second}", "{first}，{second}";
    }

    pub enum Sight {
        Shows { picture: Text, width: u32, height: u32 } =>
            "On show: {picture}, {width} by {height} pixels.", "正在显示：{picture}，{width} × {height} 像素。";
        Labelled { names: String } => "Labelled objects: {names}.", "带标签的对象：{names}。";
        Pinned { x: u32, y: u32 } => "The pin is at {x}, {y} from the top left.", "选中的像素位于距左上角 {x}, {y} 处。";
        Covered => "The pixel in question is covered until you predict.", "做出预测之前，问题所指的像素是遮住的。";
        NoPin => "No pixel is pinned.", "没有选中像素。";
        Keys =>
            "Enter puts the pin where it began. W, A, S and D move the camera as a drag does, and plus and minus zoom.",
            "Enter 让选中的像素回到最初的位置。W、A、S、D 像拖动一样移动摄像机，加号和减号用于缩放。";
    }

    pub enum Steering {
        Pin => "Pin an object", "选中一个对象";
        FirstPin => "Where the pin began", "最初选中的像素";
        Camera => "Move the camera", "移动摄像机";
        OrbitLeft => "Orbit to the left", "向左环绕";
        OrbitRight => "Orbit to the right", "向右环绕";
        OrbitUp => "Orbit upward", "向上环绕";
        OrbitDown => "Orbit downward", "向下环绕";
        PanLeft => "Pan to the left", "向左平移";
        PanRight => "Pan to the right", "向右平移";
        PanUp => "Pan upward", "向上平移";
        PanDown => "Pan downward", "向下平移";
        ZoomIn => "Zoom in", "拉近";
        ZoomOut => "Zoom out", "拉远";
    }
}
