//! Why a file of a project, or a whole project, cannot be read.

use crate::base::files::{FilePath, ReadError};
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
        Gone { kind: AssetKind, guid: String, path: FilePath } =>
            "The {kind} `{path}` (GUID `{guid}`) is not among the files, though its `.meta` file is.",
            "文件中没有{kind} `{path}`（GUID 为 `{guid}`），只有它的 `.meta` 文件。";
        NotInFile { path: FilePath, id: i64 } => "`{path}` has no object {id}.", "`{path}` 中没有对象 {id}。";
        NotFound { path: FilePath } => "There is no file `{path}`.", "找不到文件 `{path}`。";
        Unreadable { path: FilePath, cause: String } => "`{path}` cannot be read: {cause}", "无法读取 `{path}`：{cause}";
        BadArchive { path: FilePath, cause: String } =>
            "`{path}` is damaged, or is not the archive that its name says: {cause}", "`{path}` 已损坏，或者不是文件名所说的那种压缩包：{cause}";
        EntryOutside { path: FilePath, entry: String } =>
            "`{path}` is not opened, since its entry `{entry}` leads outside the archive.", "没有打开 `{path}`，因为其中的 `{entry}` 指向压缩包之外。";
        Endless { path: FilePath, megabytes: usize } =>
            "`{path}` is not opened, since it would unpack to more than {megabytes} MB. If it is a real project, open its folder.",
            "没有打开 `{path}`，因为它解压后会超过 {megabytes} MB。如果它确实是一个项目，请直接打开项目文件夹。";
        TooManyFiles { path: FilePath, most: usize } =>
            "`{path}` holds more than {most} files. Choose the project's own folder.", "`{path}` 中的文件超过了 {most} 个。请选择项目本身的文件夹。";
        TooMuchRead { path: FilePath, megabytes: usize } =>
            "`{path}` is not read, since the scene's other files take {megabytes} MB already.", "没有读取 `{path}`，因为场景的其他文件已经占了 {megabytes} MB。";
        TooManyValues { path: FilePath, millions: usize } =>
            "`{path}` holds more than {millions} million values, which is more than whypixel reads.", "`{path}` 中的值超过了 {millions} 百万个，whypixel 无法读取。";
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

    pub enum Remark {
        LinkOutside => "It is a link to something outside the project, and is not followed.", "它是指向项目之外的链接，不会被读取。";
        Matched { kind: AssetKind } =>
            "It came without its `.meta` file, and is taken for the one {kind} that was missing. Its import settings are Unity's defaults.",
            "它没有附带 `.meta` 文件，因此被当作唯一缺少的那个{kind}，导入设置采用 Unity 的默认值。";
    }

    pub enum YamlFault {
        TooDeep { most: usize } => "values are nested more than {most} deep", "值的嵌套超过了 {most} 层";
        Alias => "it has a YAML alias, which Unity never writes", "其中有 YAML 别名，而 Unity 从不写出别名";
    }
}

impl Unread {
    pub fn of(path: &FilePath, error: ReadError) -> Self {
        let path = path.clone();
        match error {
            ReadError::NotFound => Self::NotFound { path },
            ReadError::Unreadable(cause) => Self::Unreadable { path, cause },
        }
    }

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
