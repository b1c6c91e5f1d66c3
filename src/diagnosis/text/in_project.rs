//! A change to one of the files of the user's Unity project.

use crate::base::text::Text;

messages! {
    pub enum InProject {
        Setting { file: String, setting: Text, old: String, new: String } =>
            "{file}: {setting} {old} → {new}", "{file}：{setting} {old} → {new}";
        Of { owner: Text, label: Text } => "{owner} > {label}", "{owner} > {label}";
        In { file: String, place: Text } => "{file}: {place}", "{file}：{place}";
        LineChanges { file: String, line: usize, old: String, new: String } =>
            "{file}:{line}: `{old}` → `{new}`", "{file}:{line}：`{old}` → `{new}`";
        LineComes { file: String, line: usize, new: String } =>
            "{file}: after line {line}, add `{new}`", "{file}：在第 {line} 行之后添加 `{new}`";
        LineGoes { file: String, line: usize, old: String } => "{file}:{line}: remove `{old}`", "{file}:{line}：删除 `{old}`";
        Graph { file: String, setting: &'static str, new: String } =>
            "{file}: Graph Settings > {setting} → {new}", "{file}：Graph Settings > {setting} → {new}";
        GraphQueue { file: String, queue: String } =>
            "{file} has no queue of its own. In its material, set Advanced Options > Queue Control to User Override, and Render Queue to {queue}.",
            "{file} 没有自己的队列。请在它的材质中把 Advanced Options > Queue Control 设为 User Override，再把 Render Queue 设为 {queue}。";
        NotInGraph { file: String } =>
            "{file} has no setting for this change. Make it in a shader of your own, which Inspector > Copy Shader on the graph can start.",
            "{file} 中没有对应这项修改的设置。请在你自己的着色器里修改；可以选中这个 Graph，用 Inspector > Copy Shader 得到初始代码。";
    }
}
