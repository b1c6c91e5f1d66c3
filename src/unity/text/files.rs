//! Why a file of a project, or a whole project, cannot be read.

use crate::base::files::FilePath;
use crate::base::text::{Lang, Text, Wording};
use crate::scene::import_record::AssetKind;

messages! {
    /// Each is one or two whole sentences, to follow one that says what was left out.
    pub enum Unread {
        Null => "None is assigned.", "没有指定。";
        BuiltIn { id: i64 } =>
            "It is one of Unity's own assets (number {id}), which whypixel does not have.",
            "这是 Unity 自带的资源（编号 {id}），whypixel 没有它。";
        Missing { kind: AssetKind, guid: String } =>
            "The {kind} with the GUID `{guid}` is not among the files.", "文件中没有 GUID 为 `{guid}` 的{kind}。";
        NotInFile { path: FilePath, id: i64 } => "`{path}` has no object {id}.", "`{path}` 中没有对象 {id}。";
        NotFound { path: FilePath } => "There is no file `{path}`.", "找不到文件 `{path}`。";
        Unreadable { path: FilePath, cause: String } => "`{path}` cannot be read: {cause}", "无法读取 `{path}`：{cause}";
        Outside { path: FilePath } =>
            "`{path}` leads outside the project, and is not read.", "`{path}` 指向项目之外，不会被读取。";
        LfsPointer { path: FilePath } =>
            "`{path}` is only Git LFS's pointer to the real file. Run `git lfs pull` in the project.",
            "`{path}` 只是 Git LFS 指向真实文件的指针。请在项目中运行 `git lfs pull`。";
        Binary { path: FilePath } =>
            "`{path}` is in Unity's binary format. In Unity, open Edit > Project Settings > Editor, set Asset Serialization > Mode to Force Text, and save the scene again.",
            "`{path}` 是 Unity 的二进制格式。请在 Unity 中打开 Edit > Project Settings > Editor，把 Asset Serialization > Mode 设为 Force Text，然后重新保存场景。";
        NoObjects { path: FilePath } =>
            "`{path}` holds no Unity object. It is empty, or Unity did not write it.", "`{path}` 中没有 Unity 对象：它是空文件，或者不是 Unity 写出的。";
        Conflict { path: FilePath, line: usize } =>
            "`{path}` has a merge conflict at line {line}. Resolve it first, as Unity also asks.",
            "`{path}` 第 {line} 行有合并冲突。请先解决冲突，Unity 也有同样的要求。";
        CutShort { path: FilePath, line: usize } =>
            "`{path}` is damaged: the object at line {line} is incomplete.", "`{path}` 已损坏：第 {line} 行的对象不完整。";
        Damaged { path: FilePath, line: usize, cause: Text } =>
            "`{path}` is damaged at line {line}: {cause}.", "`{path}` 第 {line} 行已损坏：{cause}。";
        Other { cause: Text } => "{cause}", "{cause}";
    }

    pub enum YamlFault {
        TooDeep { most: usize } => "values are nested more than {most} deep", "值的嵌套超过了 {most} 层";
        Alias => "it has a YAML alias, which Unity never writes", "其中有 YAML 别名，而 Unity 从不写出别名";
    }
}

impl Unread {
    /// For a cause that only one reader has.
    pub fn other(cause: impl Wording + 'static) -> Self {
        Self::Other { cause: Text::new(cause) }
    }
}

impl Wording for AssetKind {
    fn word(&self, lang: Lang) -> String {
        let (english, chinese) = match self {
            Self::Scene => ("scene", "场景"),
            Self::Prefab => ("prefab", "预制件"),
            Self::Material => ("material", "材质"),
            Self::Shader => ("shader", "着色器"),
            Self::Mesh => ("mesh", "网格"),
            Self::Texture => ("texture", "纹理"),
            Self::Script => ("script", "脚本"),
            Self::Settings => ("settings asset", "设置资源"),
        };
        match lang {
            Lang::En => english.into(),
            Lang::Zh => chinese.into(),
        }
    }
}
