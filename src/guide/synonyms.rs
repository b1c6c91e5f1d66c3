//! The other ways in which people write what the course calls by one name.

/// Common slips and variants, each with the course's spelling.
const SPELLINGS: [(&str, &str); 15] = [
    ("模版", "模板"),
    ("摸板", "模板"),
    ("象素", "像素"),
    ("对列", "队列"),
    ("队例", "队列"),
    ("缓存区", "缓冲区"),
    ("深度缓存", "深度缓冲"),
    ("模板缓存", "模板缓冲"),
    ("剃除", "剔除"),
    ("著色", "着色"),
    ("锯尺", "锯齿"),
    ("瞄边", "描边"),
    ("zfight", "z-fight"),
    ("stensil", "stencil"),
    ("transparant", "transparent"),
];

/// Words that find one another. The first of each row stands for it, and a word comes before any
/// shorter one that it holds.
const ALIKE: [&[&str]; 11] = [
    &["消失", "看不见", "看不到", "不见了", "不显示", "不可见", "没了"],
    &["描边", "轮廓线", "外轮廓", "勾边"],
    &["阴影", "影子"],
    &["遮罩", "蒙版", "蒙板"],
    &["光源", "灯光"],
    &["闪烁", "闪动", "闪面"],
    &["片元", "片段"],
    &["摄像机", "摄影机", "照相机", "相机"],
    &["vanish", "disappear", "invisible", "not showing", "not visible"],
    &["transparen", "see-through", "translucen"],
    &["grey", "gray"],
];

/// Chinese words that any question may hold. Left in, each would pair up with its neighbours.
const FILLERS: [&str; 9] = ["为什么", "怎么办", "怎么", "如何", "我的", "的", "了", "吗", "呢"];

pub fn respelled(query: &str) -> String {
    let query = query.to_lowercase();
    SPELLINGS.iter().fold(query, |query, (slip, spelling)| query.replace(slip, spelling))
}

/// The words of a query in lower case that have others like them, and the rest of the query.
pub fn pick_out(query: &str) -> (Vec<String>, String) {
    let (mut found, mut rest) = (Vec::new(), query.to_owned());
    for row in ALIKE {
        let before = found.len();
        for word in row {
            while let Some(start) = rest.find(word) {
                // An English word takes its ending with it.
                let after = &rest[start + word.len()..];
                let ending =
                    after.bytes().take_while(|byte| word.is_ascii() && byte.is_ascii_alphabetic());
                let end = start + word.len() + ending.count();
                rest.replace_range(start..end, " ");
                found.push(row[0].to_owned());
            }
        }
        found.truncate(before + 1);
    }
    (found, FILLERS.iter().fold(rest, |rest, filler| rest.replace(filler, " ")))
}

/// Whether a text in lower case holds a word, or one like it.
pub fn is_in(word: &str, text: &str) -> bool {
    match ALIKE.iter().find(|row| row[0] == word) {
        Some(row) => row.iter().any(|alike| text.contains(alike)),
        None => text.contains(word),
    }
}
