//! Messages that several parts of the product share.

use super::{Lang, Text, Wording};
use crate::base::files::{FilePath, ReadError};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Noun {
    Draw,
    Edit,
    File,
    Fragment,
    Finding,
    Note,
    Problem,
    Remedy,
    Shader,
    Step,
}

/// A number with its noun, which in English agrees with it: `1 draw`, `1,200 fragments`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Counted {
    pub count: u64,
    pub noun: Noun,
}

impl Wording for Counted {
    fn word(&self, lang: Lang) -> String {
        let (one, several, chinese) = match self.noun {
            Noun::Draw => ("draw", "draws", "次绘制"),
            Noun::Edit => ("edit", "edits", "种修改"),
            Noun::File => ("file", "files", "个文件"),
            Noun::Note => ("note", "notes", "条说明"),
            Noun::Shader => ("shader", "shaders", "个着色器"),
            Noun::Fragment => ("fragment", "fragments", "个片元"),
            Noun::Step => ("step", "steps", "步"),
            Noun::Problem => ("problem", "problems", "个问题"),
            Noun::Remedy => ("remedy", "remedies", "个解决办法"),
            Noun::Finding => ("finding", "findings", "处疑点"),
        };
        let noun = match lang {
            Lang::En if self.count == 1 => one,
            Lang::En => several,
            Lang::Zh => chinese,
        };
        format!("{} {noun}", grouped(self.count))
    }
}

/// `1234567` as `1,234,567`.
fn grouped(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}

messages! {
    pub enum Help {
        DidYouMean { word: String } => "Did you mean `{word}`?", "是不是想写 `{word}`？";
    }

    pub enum Place {
        Line { file: String, line: usize } => "{file}:{line}", "{file}:{line}";
        Default { file: String } => "{file}, default", "{file}，默认值";
    }

    pub enum LookFailure {
        OutsidePicture => "The point is outside the picture.", "这个点不在画面内。";
    }
}

problems! {
    pub enum NameProblem {
        Unknown { kind: Text, name: String } = UnknownName =>
            "There is no {kind} `{name}`.", "找不到{kind} `{name}`。";
    }

    /// What pasting, or saving in another encoding, has done to a text.
    pub enum Damage {
        Undecodable = UndecodableText =>
            "Some bytes here are not UTF-8. The file was probably saved as GBK or another older encoding. In a comment that does no harm; to read them, save it as UTF-8.",
            "这里有些字节不是 UTF-8，文件可能是以 GBK 等旧编码保存的。出现在注释中不影响运行；想看清这些文字，请把文件另存为 UTF-8。";
        ZeroBytes = ZeroBytes =>
            "This file has zero bytes in it. It is UTF-16 with no byte-order mark, or not text at all. Save it as UTF-8.",
            "这个文件含有零字节：它可能是不带字节顺序标记的 UTF-16，也可能根本不是文本。请把它另存为 UTF-8。";
        Fence = PastedFence =>
            "This line of backticks marks code in a chat or in Markdown. Remove it, and its twin at the other end.",
            "这一行反引号是聊天或 Markdown 中的代码标记。请删掉它，以及另一端与之配对的那一行。";
        LineNumbers = PastedLineNumbers =>
            "Line numbers were pasted along with this code. Remove them, or copy it again without them.",
            "粘贴这段代码时把行号也带上了。请删掉行号，或重新复制不带行号的代码。";
    }

    pub enum FileProblem {
        NotFound { path: FilePath } = FileNotFound =>
            "There is no file `{path}`.", "找不到文件 `{path}`。";
        Unreadable { path: FilePath, cause: String } = FileUnreadable =>
            "`{path}` cannot be read: {cause}", "无法读取 `{path}`：{cause}";
        UnknownKind { path: FilePath } = FileKind =>
            "`{path}` is neither a scene (`.toml`) nor a shader (`.shader`).", "`{path}` 既不是场景（`.toml`），也不是着色器（`.shader`）。";
    }
}

impl FileProblem {
    pub fn new(path: &FilePath, error: ReadError) -> Self {
        let path = path.clone();
        match error {
            ReadError::NotFound => Self::NotFound { path },
            ReadError::Unreadable(cause) => Self::Unreadable { path, cause },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_noun_agrees_with_its_number() {
        let draws = |count| Counted { count, noun: Noun::Draw };
        let english = [0, 1, 1001].map(|count| draws(count).word(Lang::En));
        assert_eq!(english, ["0 draws", "1 draw", "1,001 draws"]);
        assert_eq!(draws(1).word(Lang::Zh), "1 次绘制");
    }
}
