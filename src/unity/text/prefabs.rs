//! What can be wrong with prefabs, and with the tree of GameObjects.

use super::files::Unread;
use crate::base::files::FilePath;

messages! {
    pub enum PrefabNote {
        Unread { cause: Unread } =>
            "This instance of a prefab or a model is left out, apart from what was added to it. {cause}",
            "这个预制件或模型的实例已略去，只保留了添加到它上面的内容。{cause}";
        Damage { cause: Unread } => "One of this file's objects is left out. {cause}", "此文件中的一个对象已略去。{cause}";
        Unmatched { path: FilePath, fields: String } =>
            "This instance changes parts that whypixel does not find in `{path}`, so those changes are left out: {fields}. If the model no longer has those parts, Unity ignores them too.",
            "这个实例修改了 whypixel 在 `{path}` 中找不到的部件，因此这些修改已略去：{fields}。如果模型中已经没有这些部件，Unity 也会忽略它们。";
    }

    pub enum PrefabFault {
        Cycle { chain: String } =>
            "A prefab contains itself, which Unity does not allow either. The cycle is `{chain}`.",
            "预制件包含了它自己，Unity 也不允许这样。这个循环是 `{chain}`。";
        TooDeep { most: usize } => "Prefabs are nested more than {most} deep.", "预制件的嵌套超过了 {most} 层。";
        TooLarge { megabytes: usize } =>
            "With it, the copies of nested prefabs would pass the limit of {megabytes} MB.",
            "加上它之后，嵌套预制件的副本会超过 {megabytes} MB 的上限。";
        NoRoot { path: FilePath } => "`{path}` has no root GameObject.", "`{path}` 没有根游戏对象。";
    }

    pub enum HierarchyNote {
        Cycle =>
            "It is its own ancestor, so the file is damaged. It is placed as if it had no parent.",
            "它是自己的祖先，说明文件已损坏。这里按没有父对象来放置它。";
        NoParent =>
            "Its parent is not in the file, so it is placed as if it had none.",
            "文件中没有它的父对象，因此按没有父对象来放置它。";
        NoTransform => "It has no Transform, so it is placed at the origin.", "它没有 Transform，因此被放在原点。";
    }
}
