//! Marks as a table for the terminal, and as CSV for a spreadsheet.

use unicode_width::UnicodeWidthStr;

use super::marks::Marks;
use crate::base::text::{Lang, Wording};
use crate::cli::text::{Heading, Status};

/// A row for each hand-in, and beneath the table what there is to say about each.
pub fn table(class: &[Marks], lang: Lang) -> String {
    use Heading::{File, Hints, Predictions, Student};
    let [student, predictions, hints, file] =
        [Student, Predictions, Hints, File].map(|it| it.word(lang));
    let [solved, failed, untried] =
        [Status::Solved, Status::NotSolved, Status::NotAttempted].map(|it| it.word(lang));
    let mut rows = vec![[student, solved, failed, untried, predictions, hints, file]];
    rows.extend(class.iter().map(table_row));
    let width = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths: [usize; 6] = std::array::from_fn(width);
    let mut text = String::new();
    for row @ [.., last] in &rows {
        for (cell, width) in row.iter().zip(widths) {
            text += &format!("{cell}{}", " ".repeat(width + 2 - cell.width()));
        }
        text += &format!("{last}\n");
    }
    for marks in class.iter().filter(|marks| marks.error.is_none()) {
        let remarks = marks.remarks(lang);
        if !remarks.is_empty() {
            let student = marks.student.as_deref().unwrap_or_default();
            text += &format!("\n{student} ({})\n  {}\n", marks.file, remarks.join("\n  "));
        }
    }
    text
}

fn table_row(marks: &Marks) -> [String; 7] {
    let none = || "-".to_owned();
    let student = marks.student.clone().filter(|name| !name.is_empty()).unwrap_or_else(none);
    if let Some(error) = &marks.error {
        return [
            student,
            none(),
            none(),
            none(),
            none(),
            none(),
            format!("{}: {error}", marks.file),
        ];
    }
    [
        student,
        format!("{}/{}", marks.solved, marks.challenges.len()),
        marks.count(Status::NotSolved).to_string(),
        marks.count(Status::NotAttempted).to_string(),
        format!("{}/{}", marks.predictions.right, marks.predictions.questions),
        marks.hints.to_string(),
        marks.file.clone(),
    ]
}

/// Excel takes a file for UTF-8 only if it starts with a byte-order mark. A hand-in with no marks
/// has empty cells, which an average does not take for zeros.
pub fn csv(class: &[Marks], challenges: &[String], lang: Lang) -> String {
    use Heading::{Challenges, File, Hints, Notes, Predictions, Questions, Solved, Student};
    let headings = [Student, File, Solved, Challenges, Predictions, Questions, Hints];
    let mut header: Vec<_> = headings.iter().map(|heading| heading.word(lang)).collect();
    header.extend(challenges.iter().map(|name| as_text(name)));
    header.push(Notes.word(lang));
    let row = |marks: &Marks| {
        let mut cells =
            vec![as_text(marks.student.as_deref().unwrap_or_default()), as_text(&marks.file)];
        if marks.error.is_none() {
            let Marks { solved, challenges, predictions, hints, .. } = marks;
            let numbers =
                [*solved, challenges.len(), predictions.right, predictions.questions, *hints];
            cells.extend(numbers.map(|number| number.to_string()));
            cells.extend(challenges.iter().map(|mark| mark.status.word(lang)));
        }
        cells.resize(header.len() - 1, String::new());
        cells.push(as_text(&marks.remarks(lang).join(" | ")));
        cells
    };
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer(Vec::new());
    for record in [header.clone()].into_iter().chain(class.iter().map(row)) {
        writer.write_record(record).expect("rows of one length can be written into memory");
    }
    let bytes = writer.into_inner().expect("memory needs no flushing");
    format!("\u{FEFF}{}", String::from_utf8_lossy(&bytes))
}

/// Puts an apostrophe before what a spreadsheet would work out, or would turn into a number, a
/// date or a truth value. Where lists are written with `;`, Excel starts a cell after each of those.
pub(super) fn as_text(text: &str) -> String {
    let starts_formula = |part: &str| {
        let start = part.trim_start_matches(|letter: char| letter.is_whitespace() || letter == '"');
        start.starts_with(|letter| "=+-@＝＋－＠﹦﹢﹣﹫−".contains(letter))
    };
    let has_word =
        text.contains(|letter: char| letter.is_alphabetic() && !"eE年月日".contains(letter));
    let is_value = !has_word && text.contains(char::is_numeric)
        || ["true", "false"].iter().any(|word| text.eq_ignore_ascii_case(word));
    let parts = text.split(';').enumerate().map(|(index, part)| {
        let mark = if starts_formula(part) || index == 0 && is_value { "'" } else { "" };
        format!("{mark}{part}")
    });
    parts.collect::<Vec<_>>().join(";")
}
