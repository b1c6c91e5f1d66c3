//! The words of the course map, the search, the reference and the glossary.

use crate::base::text::common::Counted;

messages! {
    pub enum Map {
        Continue => "Continue", "继续学习";
        Steps { count: Counted } => "{count}", "共 {count}";
        Primer { count: Counted } => "The primer · {count}", "入门课 · 共 {count}";
        LeftAt { step: usize } => "You left off at step {step}", "上次学到第 {step} 步";
        Seen { seen: usize, count: Counted } => "{seen} of {count}", "已学 {seen} / {count}";
        Solved { seen: usize, count: Counted } => "{seen} of {count} · solved", "已学 {seen} / {count} · 挑战完成";
        Reset => "Reset the course", "重置整个课程";
    }

    pub enum Visit {
        SetAside =>
            "Your edits to this step are set aside, so that the fault shows. Changes made now are not kept.",
            "为了显示这个问题，你对这一步的修改已暂时收起。现在做的改动不会保存。";
        Back => "Back to my edits", "回到我的修改";
    }

    pub enum Guide {
        Search => "Search", "搜索";
        OpenSearch => "Search (/)", "搜索（/）";
        SearchHint => "A symptom, a term or a name", "输入现象、术语或名称";
        SearchScope =>
            "Search the lessons, the symptoms, the reference and the glossary, in English or Chinese.",
            "搜索课程、常见问题、参考和术语表，中英文都可以。";
        Found { count: usize } => "Best matches: {count}", "最相关的 {count} 条结果";
        NothingFound => "Nothing matches. Try fewer words, or other ones.", "没有找到。请减少或更换关键词。";
        Symptoms => "My picture is wrong", "画面不对";
        SymptomsIntro =>
            "Find what you see. A link leads to a live scene with the same fault.",
            "找到你看到的现象。点击链接，可以打开一个有同样问题的实时场景。";
        Reference => "Reference", "参考";
        ReferenceIntro =>
            "ShaderLab's commands and tags, and the names that Unity gives to shaders.",
            "ShaderLab 的命令和标签，以及 Unity 提供给着色器的名称。";
        GlossaryIntro => "The words that the course uses.", "课程中用到的术语。";
        Glossary => "Glossary", "术语表";
        Default { value: String } => "Default: `{value}`", "默认值：`{value}`";
        BothPipelines => "URP and Built-in", "URP 与内置管线";
        LeadIn { pipeline: String } => "{pipeline}: ", "{pipeline}：";
        Instead { name: String } => "Use `{name}` instead.", "改用 `{name}`。";
        NotSimulated => "Not simulated here", "这里不模拟";
        Step { lesson: String, heading: String } => "{lesson} › {heading}", "{lesson} › {heading}";
    }
}

#[cfg(any(test, target_arch = "wasm32"))]
messages! {
    pub enum Summary {
        Title { page: crate::base::text::Text } => "{page} · whypixel", "{page} · whypixel";
    }
}
