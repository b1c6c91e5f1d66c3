//! The lines that a remedy removes and adds.

use std::ops::Range;

use eframe::egui::text::{LayoutJob, TextFormat};
use eframe::egui::{self, Align2, Id, Stroke, Ui, vec2};

use crate::base::line_diff::ChangedLine::{self, Added, Removed};
use crate::base::text::common::Place;
use crate::ui::experiments::EditedFile;
use crate::ui::session::Session;
use crate::ui::text::experiments::RemedyCard;
use crate::ui::widgets::theme::{self, GRID, palette};
use crate::ui::widgets::{self, Button, Look, code};

/// A new pass or a new file has many more, which open on demand.
const FEW_LINES: usize = 8;
const GUTTER: f32 = 1.75 * GRID;

pub fn show<'a>(
    ui: &mut Ui,
    session: &Session,
    files: impl IntoIterator<Item = &'a EditedFile>,
    id: Id,
) {
    let card = widgets::card(ui).stroke(Stroke::NONE).corner_radius(theme::SMALL_RADIUS);
    widgets::wide(ui, card.inner_margin(egui::Margin::symmetric(6, 4)), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for file in files {
            edited_file(ui, session, file, id.with(&file.after.path));
        }
    });
}

fn edited_file(ui: &mut Ui, session: &Session, file: &EditedFile, id: Id) {
    let starts = run_starts(&file.lines);
    // Folding one or two lines away would save no room.
    let is_whole =
        file.lines.len() <= FEW_LINES + 2 || ui.data(|data| data.get_temp(id)) == Some(());
    let shown = if is_whole { file.lines.len() } else { FEW_LINES };
    for (index, starts_run) in starts.into_iter().enumerate().take(shown) {
        if starts_run {
            place(ui, session, file, file.lines[index]);
        }
        changed_line(ui, session, file, index);
    }
    let more = session.say(RemedyCard::AllLines { count: file.lines.len() - shown });
    if !is_whole && Button::new(more, Look::Quiet).small().show(ui).clicked() {
        ui.data_mut(|data| data.insert_temp(id, ()));
    }
}

/// For each line, whether unchanged ones lie between it and the one before.
fn run_starts(lines: &[ChangedLine]) -> Vec<bool> {
    let [mut removed, mut added] = [0, 0];
    let mut last = None;
    let starts_run = |line: &ChangedLine| {
        let (Removed(number) | Added(number)) = line;
        let changed = if let Removed(_) = line { &mut removed } else { &mut added };
        *changed += 1;
        let unchanged = number - *changed;
        last.replace(unchanged) != Some(unchanged)
    };
    lines.iter().map(starts_run).collect()
}

fn place(ui: &mut Ui, session: &Session, file: &EditedFile, first: ChangedLine) {
    let (Removed(line) | Added(line)) = first;
    let name = file.after.path.name().to_owned();
    let words = match file.before {
        Some(_) => session.say(Place::Line { file: name, line }),
        None => session.say(RemedyCard::NewFile { name }),
    };
    let row = widgets::row(ui, theme::CODE.line);
    let at = (Align2::LEFT_CENTER, row.left_center());
    widgets::label(ui, at, &words, theme::SMALL, palette(ui).muted, row.width());
}

fn text_of(file: &EditedFile, change: ChangedLine) -> &str {
    let (source, number) = match change {
        Removed(number) => (file.before.as_ref(), number),
        Added(number) => (Some(&file.after), number),
    };
    source.map_or("", |source| &source.text[code::line_range(&source.text, number)])
}

/// The other version of a line that is rewritten, if it has one.
fn counterpart(lines: &[ChangedLine], index: usize) -> Option<ChangedLine> {
    let is_rewrite = |pair: &&[ChangedLine]| matches!(pair, [Removed(_), Added(_)]);
    let after = lines.get(index..index + 2).filter(is_rewrite).map(|pair| pair[1]);
    after.or_else(|| Some(lines.get(index.checked_sub(1)?..=index).filter(is_rewrite)?[0]))
}

/// The words of `line` that lie between the start and the end that it shares with `other`.
fn differing(line: &str, other: &str) -> Range<usize> {
    let [ours, theirs] = [line, other].map(|text| text.split(' ').collect::<Vec<_>>());
    let head = ours.iter().zip(&theirs).take_while(|(a, b)| a == b).count();
    let ends = ours[head..].iter().rev().zip(theirs[head..].iter().rev());
    let tail = ends.take_while(|(a, b)| a == b).count();
    let length = |words: &[&str]| words.iter().map(|word| word.len() + 1).sum::<usize>();
    let start = length(&ours[..head]).min(line.len());
    start..line.len().saturating_sub(length(&ours[ours.len() - tail..])).max(start)
}

fn changed_line(ui: &mut Ui, session: &Session, file: &EditedFile, index: usize) {
    let colors = palette(ui);
    let change = file.lines[index];
    let line = text_of(file, change);
    let (sign, ink, words) = match change {
        Removed(_) => ("−", colors.bad, RemedyCard::Removed { line: line.into() }),
        Added(_) => ("+", colors.good, RemedyCard::Added { line: line.into() }),
    };
    let other = counterpart(&file.lines, index).map(|other| text_of(file, other));
    let Range { start, end } = other.map_or(0..line.len(), |other| differing(line, other));
    let mut job = LayoutJob::default();
    job.wrap.max_width = ui.available_width() - GUTTER;
    for (part, color) in
        [(0..start, colors.muted), (start..end, ink), (end..line.len(), colors.muted)]
    {
        job.append(&line[part], 0.0, TextFormat::simple(theme::CODE.font(), color));
    }
    let galley = ui.painter().layout_job(job);
    let row = widgets::row(ui, galley.size().y.max(theme::SMALL.line));
    widgets::line(ui, (Align2::LEFT_TOP, row.min), sign, theme::CODE, ink, GUTTER);
    ui.painter().galley(row.min + vec2(GUTTER, 0.0), galley, ink);
    widgets::describe(ui, row, &session.say(words));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_run_of_changed_lines_gets_its_own_place() {
        let lines = [Removed(2), Added(2), Added(3), Removed(5), Added(6), Added(9)];
        assert_eq!(run_starts(&lines), [true, false, false, true, false, true]);
    }

    #[test]
    fn only_the_words_that_differ_stand_out() {
        for (line, other, wanted) in [
            ("ZWrite Off", "ZWrite On", "Off"),
            ("Tags { 队列 B C }", "Tags { A C }", "队列 B"),
            ("Blend One", "Blend One Zero", ""),
            ("b", "a b", ""),
            ("Cull Off", "ZWrite On", "Cull Off"),
        ] {
            assert_eq!(&line[differing(line, other)], wanted);
        }
    }
}
