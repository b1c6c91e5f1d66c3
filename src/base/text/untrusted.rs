//! Names and titles that other people wrote.

/// The text as one line of at most `most` characters, with nothing in it that a terminal would obey
/// or that would reorder the text around it.
pub fn one_line(text: &str, most: usize) -> String {
    let is_unseen = |letter: &char| {
        let steers = matches!(
            letter,
            '\u{61C}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}'
                | '\u{2060}'..='\u{206F}' | '\u{FEFF}'
        );
        steers || letter.is_control() && !letter.is_whitespace()
    };
    let seen: String = text.chars().filter(|letter| !is_unseen(letter)).collect();
    let line = seen.split_whitespace().collect::<Vec<_>>().join(" ");
    if line.chars().count() <= most {
        return line;
    }
    line.chars().take(most - 1).chain(['…']).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_keeps_its_letters_and_loses_what_steers() {
        let text = " 学生\u{202E}甲\r\n\u{1B}[2J\u{9B}\u{7}B\u{2028}\tC ";
        assert_eq!(one_line(text, 20), "学生甲 [2JB C");
        assert_eq!(one_line("学生甲乙", 4), "学生甲乙");
        assert_eq!(one_line("学生甲乙", 3), "学生…");
    }
}
