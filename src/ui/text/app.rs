//! The words of the app.

use crate::base::text::Text;
use crate::base::text::common::Counted;

messages! {
    pub enum LaunchFailure {
        NoWindow { cause: String } => "The window could not be opened: {cause}", "无法打开窗口：{cause}";
    }

    pub enum Source {
        Edit => "Edit", "编辑";
        Read => "Read it", "查看";
        EditAll => "Edit the source", "编辑源码";
        Done => "Done", "完成";
        Text { file: String } => "Source of {file}", "{file} 的源码";
        Revert => "Undo all edits", "撤销所有修改";
        NotWritten => "not written, so the default holds", "没有写，使用默认值";
        Stale => "Stale: this is the last picture without errors", "已过期：这是最后一张没有错误的画面";
        Broken => "A shader has errors, so it is drawn magenta", "有着色器出错，因此显示为洋红色";
    }

    pub enum Scene {
        Picture => "Scene. Drag to orbit, click to pin a pixel, arrow keys to step", "场景。拖动可旋转，点击可选中像素，方向键可逐像素移动";
        ResetView => "Reset view", "重置视角";
        Pause => "Pause", "暂停";
        Sway => "Sway", "摆动";
        MoreBuffers => "All buffers", "全部缓冲区";
        FewerBuffers => "Fewer buffers", "收起缓冲区";
        Buffer => "Buffer", "缓冲区";
        Timeline { draws: Counted } => "The frame in order: {draws}", "这一帧的顺序：{draws}";
        TimelineShaded { draws: Counted, fragments: Counted } =>
            "The frame in order: {draws}, {fragments} shaded", "这一帧的顺序：{draws}，着色了 {fragments}";
        Event { number: usize, name: Text } => "Event {number}: {name}", "事件 {number}：{name}";
        StoppedAfter { name: Text } => "Stopped after {name}", "停在 {name} 之后";
        WholeFrame => "Whole frame", "整帧";
        HiddenUntilPredicted => "The buffers and the history show once you have predicted.", "做出预测之后，就会显示缓冲区和历史。";
        Describe { name: Text, why: Text } => "{name}: {why}", "{name}：{why}";
    }

    pub enum Compare {
        SideBySide => "Show two buffers side by side", "并排显示两个缓冲区";
        OneBuffer => "Show one buffer", "只显示一个缓冲区";
        Freeze => "Freeze this picture, to compare with it", "冻结这张画面，用来对比";
        Thaw => "Stop comparing", "停止对比";
        Wipe => "Wipe", "分割对比";
        Difference => "Difference", "差异";
        WipeHandle => "Edge between the frozen and the live picture", "冻结画面与实时画面的分界";
        Frozen => "Frozen", "冻结";
        Live => "Live", "实时";
        Amplified => "Difference × 4; black is the same", "差异 × 4，黑色表示相同";
        NotInFrozen => "The frozen frame has no such picture. This is the live one.", "冻结的帧里没有这张画面，现在显示的是实时画面。";
        OfFrozen => "This pixel is in the frozen picture.", "这个像素属于冻结的画面。";
        Loupe => "Loupe. Click to print its values", "放大镜。点击可显示数值";
    }

    pub enum Glance {
        Distance { distance: String } => "distance {distance}", "距离 {distance}";
        Alpha { alpha: String } => "alpha {alpha}", "Alpha {alpha}";
        Passed { count: usize } => "{count} passed", "{count} 个通过";
    }

    pub enum Legend {
        Stored => "stored", "存储值";
        Distance => "distance", "距离";
        Fragments => "fragments", "片元";
        Passed => "passed", "通过";
        DepthFailed => "depth failed", "深度未通过";
        StencilFailed => "stencil failed", "模板未通过";
        Discarded => "discarded", "被丢弃";
        Culled => "culled", "被剔除";
        Value { name: String } => "{name}, from 0 to 1", "{name}，从 0 到 1";
        Close => "Back to the picture", "回到画面";
    }

    pub enum Events {
        Play => "Play the frame, event by event", "逐个事件播放这一帧";
        Pause => "Pause the frame", "暂停播放";
        Hide { name: Text } => "Hide {name}", "隐藏 {name}";
        Show { name: Text } => "Show {name}", "显示 {name}";
        Solo => "Solo", "单独显示";
        Tests => "Pass or fail", "通过情况";
        Earlier => "Draw it earlier", "提前绘制";
        Later => "Draw it later", "推后绘制";
        Restore => "Back to Unity's frame", "恢复 Unity 的帧";
        Rearranged => "This is not Unity's frame.", "这不是 Unity 的帧。";
        RearrangedAndStopped { name: Text } => "Not Unity's frame, and stopped after {name}", "这不是 Unity 的帧，且停在 {name} 之后";
        Hint => "Click an event to stop there. Drag a draw to move it.", "点击事件可停在那里。拖动可调整绘制顺序。";
        Row { number: usize, name: Text } => "{number}. {name}", "{number}. {name}";
        Default => "default", "默认值";
        SortPoint => "Sort point", "排序点";
        SortDistance => "Distance", "距离";
        Light => "Light", "光源";
    }

    pub enum Ray {
        Title => "Along this pixel's ray, in draw order", "沿这个像素的视线，按绘制顺序";
        Far => "far", "远";
        Surface => "surface, at its distance", "表面，位于其实际距离";
        Stored => "stored depth", "存储的深度";
        Sorted => "distance that it is sorted by", "排序所用的距离";
        Row { number: usize, name: Text, distance: String } => "{number}. {name}, {distance} away", "{number}. {name}，距离 {distance}";
        ToLight { light: Text } => "From {light} to this point", "从 {light} 到这一点";
        Blocks { blocker: Text, gap: String } => "{blocker}, {gap} nearer", "{blocker}，近了 {gap}";
        Clear => "nothing nearer", "没有更近的东西";
    }

    pub enum Advice {
        Count { count: usize } => "What looks wrong here ({count})", "这里可能有问题（{count}）";
        GoTo { findings: Counted } => "Show {findings}", "查看 {findings}";
        Evidence => "Evidence", "依据";
        Fix { label: Text } => "Fix: {label}", "修复：{label}";
        Preview => "Preview", "预览";
        Apply => "Apply", "应用";
        Cancel => "Cancel", "取消";
        Undo => "Undo", "撤销";
        Previewing { label: Text } => "Previewing, with your files unchanged: {label}", "正在预览，文件尚未改动：{label}";
        Applied { label: Text } => "Applied: {label}", "已应用：{label}";
        Lesson { title: String } => "Lesson: {title}", "课程：{title}";
        Actual => "As drawn", "实际结果";
        Sorted => "In true order", "按真实顺序";
    }

    pub enum Inspector {
        Ray => "Side", "侧视";
        Frame => "Frame", "帧";
        Values => "Shader values", "着色器中的值";
        ValuesHint => "Click a value to see it as a picture.", "点击一个值，可以把它显示为图像。";
        NoValues => "Values are measured at the pixel's centre, which this triangle misses.", "数值是在像素中心测量的，而这个三角形没有覆盖中心。";
        Inputs => "inputs", "输入";
        Texel { x: u32, y: u32 } => "Texel {x}, {y}", "纹素 {x}, {y}";
        Unpin => "Unpin, and follow the pointer (Esc)", "取消选中，跟随指针（Esc）";
        PointAtPixel => "Point at a pixel", "指向一个像素";
        PointAtPixelNote => "Its history shows here. Click to pin it.", "它的历史会显示在这里。点击可以选中。";
        PinOutside => "The pin is out of the picture", "选中的像素不在画面内";
        PinOutsideNote => "Bring it back into view, or click another pixel.", "让它回到画面中，或点击另一个像素。";
        Measuring => "Measuring…", "正在测量…";
        History => "History", "历史";
        Light => "Light", "光照";
        ShowCulled { count: usize } => "Show culled faces ({count})", "显示被剔除的面（{count}）";
        HideCulled => "Hide culled faces", "隐藏被剔除的面";
        Order { why: Text } => "Its turn: {why}.", "为什么轮到它：{why}。";
        Identity { pass: usize, triangle: u32 } => "Pass {pass}, triangle {triangle}.", "Pass {pass}，三角形 {triangle}。";
        Output => "output", "输出";
        Queue { queue: i32 } => "queue {queue}", "队列 {queue}";
        Passed => "passed", "通过";
        Rejected => "rejected", "未通过";
        NoSurface => "No object shows at this pixel, so there is no light to explain.", "这个像素上没有对象，因此没有光照可解释。";
        NoLights => "This scene has no lights.", "这个场景没有光源。";
        GoToTexel => "Go to that texel", "查看那个纹素";
        InShadowOf { blocker: Text } => "In the shadow of {blocker}", "在 {blocker} 的阴影中";
        Route { route: Text } => "Route: {route}.", "途径：{route}。";
        BackToCamera => "Back to the camera", "回到摄像机";
    }

    pub enum Announcement {
        Pixel { x: u32, y: u32, value: String, name: Text, verdict: Text } =>
            "Pixel {x}, {y} is {value}. {name}: {verdict}", "像素 {x}, {y} 的值是 {value}。{name}：{verdict}";
        Unwritten { x: u32, y: u32, value: String } =>
            "Pixel {x}, {y} is {value}. No fragment has written its colour or depth.",
            "像素 {x}, {y} 的值是 {value}。没有片元写入它的颜色或深度。";
    }
}

messages! {
    pub enum Late {
        NotFetched =>
            "The part of whypixel that does this could not be downloaded. Check the network and try again, or reload the page.",
            "无法下载 whypixel 中负责这项功能的部分。请检查网络后再试，或重新加载页面。";
    }
}
