//! Wrapped text on one baseline, with code, links and room for controls inside it.

use std::ops::Range;
use std::sync::Arc;

use eframe::egui::text::LayoutJob;
use eframe::egui::{
    Color32, CursorIcon, Galley, Id, Rect, Response, Role, Sense, Stroke, Ui, Vec2, WidgetInfo,
    pos2, vec2,
};

use super::access::{self, Run};
use super::selection::{self, Lettering};
use super::theme::{Face, Type, palette};

const CODE_PADDING: f32 = 3.0;
const DOT_PITCH: f32 = 4.0;

#[derive(Clone, Copy)]
pub struct Ink {
    pub style: Type,
    pub color: Color32,
    pub italic: bool,
    pub underline: Option<Stroke>,
    /// Marks a word that has a note.
    pub dotted: bool,
}

impl Ink {
    pub fn new(style: Type, color: Color32) -> Self {
        Self { style, color, italic: false, underline: None, dotted: false }
    }
}

enum Content {
    Word {
        galley: Arc<Galley>,
        ink: Ink,
        link: Option<usize>,
    },
    /// With the words that a copy has in its place.
    Slot(String),
}

struct Atom {
    content: Content,
    size: Vec2,
    /// The gap after it, where a line may break. `None` glues it to the next.
    gap: Option<f32>,
}

/// What breaks a sentence for a screen reader, which reads all between two of them as one.
struct Inset {
    kind: InsetKind,
    /// Its own words, in the plain text.
    words: Range<usize>,
    /// The index of its first atom.
    atom: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum InsetKind {
    Link,
    Note,
    Slot,
}

/// What the whole text is to a screen reader.
#[derive(Clone, Copy)]
pub enum Standing {
    Plain,
    /// Of this level, counted from 1.
    Heading(usize),
    /// The keyboard can be sent to rest on it.
    Verdict,
}

pub struct Flow {
    style: Type,
    atoms: Vec<Atom>,
    insets: Vec<Inset>,
    plain: String,
    standing: Standing,
}

pub struct Placed {
    pub id: Id,
    pub rect: Rect,
    pub links: Vec<Response>,
}

fn is_wide(c: char) -> bool {
    c >= '\u{2E80}'
}

/// Chinese breaks between any two characters, except before closing and after opening marks.
fn may_break(before: char, after: char) -> bool {
    (is_wide(before) || is_wide(after))
        && !"，。、；：？！）》」』】”’…—·,.;:?!)%".contains(after)
        && !"（《「『【“‘(".contains(before)
}

impl Flow {
    pub fn new(style: Type) -> Self {
        Self {
            style,
            atoms: Vec::new(),
            insets: Vec::new(),
            plain: String::new(),
            standing: Standing::Plain,
        }
    }

    pub fn standing(self, standing: Standing) -> Self {
        Self { standing, ..self }
    }

    fn inset(&mut self, kind: InsetKind) -> usize {
        let at = self.plain.len();
        self.insets.push(Inset { kind, words: at..at, atom: self.atoms.len() });
        self.insets.len() - 1
    }

    /// Catalogue text, in which words between backticks are code.
    pub fn marked(mut self, ui: &Ui, text: &str, color: Color32) -> Self {
        for (index, part) in text.split('`').enumerate() {
            self.text(
                ui,
                part,
                Ink::new(if index % 2 == 1 { self.style.code() } else { self.style }, color),
                None,
            );
        }
        self
    }

    /// Gives a number to pass to [`Self::text`] with the link's words, which must come next.
    pub fn link(&mut self) -> usize {
        self.inset(InsetKind::Link)
    }

    /// Like [`Self::link`], for words that are explained rather than followed.
    pub fn note(&mut self) -> usize {
        self.inset(InsetKind::Note)
    }

    pub fn text(&mut self, ui: &Ui, text: &str, ink: Ink, link: Option<usize>) {
        let space = super::galley(ui, "\u{A0}", self.style).size().x;
        // A short piece of code, such as `ZWrite Off`, reads better unbroken.
        let unbroken = ink.style.face == Face::Code
            && super::galley(ui, text, ink.style).size().x < ui.available_width() * 0.6;
        let mut word = String::new();
        for c in text.chars() {
            let gap = match self.plain.chars().next_back() {
                _ if c.is_whitespace() && !unbroken => Some(space),
                Some(before) if !before.is_whitespace() && may_break(before, c) => Some(0.0),
                _ => None,
            };
            if gap.is_some() {
                self.word(ui, std::mem::take(&mut word), ink, link);
                self.atoms.iter_mut().next_back().into_iter().for_each(|last| last.gap = gap);
            }
            word.extend((unbroken || !c.is_whitespace()).then_some(c));
            self.plain.push(c);
        }
        self.word(ui, word, ink, link);
        if let Some(link) = link {
            self.insets[link].words.end = self.plain.len();
        }
    }

    /// A word that is wider than the column is cut in two.
    fn word(&mut self, ui: &Ui, mut text: String, ink: Ink, link: Option<usize>) {
        if text.is_empty() {
            return;
        }
        let mut job = LayoutJob::simple_singleline(text.clone(), ink.style.font(), ink.color);
        job.sections[0].format.italics = ink.italic;
        let galley = ui.painter().layout_job(job);
        let padding = if ink.style.face == Face::Code { 2.0 * CODE_PADDING } else { 0.0 };
        let size = vec2(galley.size().x + padding, self.style.line);
        let middle = text.floor_char_boundary(text.len() / 2);
        if size.x > ui.available_width() && middle > 0 {
            let rest = text.split_off(middle);
            self.word(ui, text, ink, link);
            self.atoms.iter_mut().next_back().into_iter().for_each(|last| last.gap = Some(0.0));
            return self.word(ui, rest, ink, link);
        }
        self.atoms.push(Atom { content: Content::Word { galley, ink, link }, size, gap: None });
    }

    /// Words that stay on one line with the slot that follows them, if they fit.
    pub fn caption(&mut self, ui: &Ui, text: &str, ink: Ink) {
        self.plain.push_str(text);
        self.word(ui, format!("{text}\u{A0}"), ink, None);
    }

    /// A sign that clings to the word before it, and that a screen reader does not read.
    pub fn sign(&mut self, ui: &Ui, sign: char, ink: Ink, link: Option<usize>) {
        self.word(ui, sign.into(), ink, link);
    }

    /// Leaves room for a widget.
    pub fn slot(&mut self, size: Vec2, value: String) {
        self.inset(InsetKind::Slot);
        self.atoms.push(Atom { content: Content::Slot(value), size, gap: None });
    }

    /// Each atom's place, as tall as its line.
    fn wrap(&self, width: f32) -> Vec<Rect> {
        let mut lines: Vec<Vec<(f32, &Atom)>> = vec![Vec::new()];
        let mut x = 0.0;
        for cluster in self.atoms.split_inclusive(|atom| atom.gap.is_some()) {
            let mut needed = cluster.iter().map(|atom| atom.size.x).sum::<f32>();
            for atom in cluster {
                if x > 0.0 && x + needed.max(atom.size.x) > width {
                    lines.push(Vec::new());
                    x = 0.0;
                }
                lines.iter_mut().next_back().into_iter().for_each(|line| line.push((x, atom)));
                x += atom.size.x;
                x += atom.gap.unwrap_or(0.0);
                needed = 0.0;
            }
        }
        let mut places = Vec::new();
        let mut top = 0.0;
        for line in lines {
            let tall = |atom: &Atom| {
                atom.size.y + if matches!(atom.content, Content::Slot(_)) { 4.0 } else { 0.0 }
            };
            let height = line.iter().map(|(_, atom)| tall(atom)).fold(0.0, f32::max);
            places
                .extend(line.iter().map(|(x, atom)| {
                    Rect::from_min_size(pos2(*x, top), vec2(atom.size.x, height))
                }));
            top += height;
        }
        places
    }

    pub fn show(self, ui: &mut Ui) -> Placed {
        self.show_with(ui, &mut |_, _| {})
    }

    /// `fill` shows the widget of each slot in turn.
    pub fn show_with(self, ui: &mut Ui, fill: &mut dyn FnMut(&Ui, Rect)) -> Placed {
        let mut places = self.wrap(ui.available_width());
        let (id, rect) =
            ui.allocate_space(vec2(ui.available_width(), places.last().map_or(0.0, Rect::bottom)));
        places.iter_mut().for_each(|place| *place = place.translate(rect.min.to_vec2()));
        selection::offer(ui, rect, &|| self.lettering(&places));
        let spans = self.paint(ui, &places);
        let id = self.describe(ui, id, rect);
        let parts = Run::start(ui);
        let links = self.show_insets(ui, id, &places, &spans, fill);
        parts.put_under(ui, id, 0);
        Placed { id, rect, links }
    }

    fn lettering(&self, places: &[Rect]) -> Lettering {
        let mut text = self.plain.clone();
        for inset in self.insets.iter().rev().filter(|inset| inset.kind == InsetKind::Slot) {
            if let Content::Slot(value) = &self.atoms[inset.atom].content {
                text.insert_str(inset.words.start, value);
            }
        }
        let mut letters = Vec::new();
        for (atom, place) in self.atoms.iter().zip(places) {
            match &atom.content {
                Content::Word { galley, .. } => {
                    let padding = (atom.size.x - galley.size().x) / 2.0;
                    for (letter, at) in selection::letters(galley, place.min + vec2(padding, 0.0)) {
                        letters
                            .push((letter, Rect::from_x_y_ranges(at.x_range(), place.y_range())));
                    }
                }
                Content::Slot(value) => {
                    letters.extend(value.chars().map(|letter| (letter, *place)))
                }
            }
        }
        (text, letters)
    }

    /// Gives the part of each link on each line.
    fn paint(&self, ui: &Ui, places: &[Rect]) -> Vec<(usize, Rect)> {
        let mut spans: Vec<(usize, Rect)> = Vec::new();
        for (index, (atom, mut place)) in self.atoms.iter().zip(places.iter().copied()).enumerate()
        {
            let Content::Word { galley, ink, link } = &atom.content else { continue };
            // The gap belongs to the link or the code if that goes on after it, on this line.
            let next = self.atoms.get(index + 1).filter(|_| places[index + 1].top() == place.top());
            if let Some(Atom {
                content: Content::Word { ink: next_ink, link: next_link, .. }, ..
            }) = next
                && next_link == link
                && next_ink.style == ink.style
            {
                place.max.x += atom.gap.unwrap_or(0.0);
            }
            self.paint_word(ui, place, galley, ink);
            match (link, spans.last_mut()) {
                (Some(link), Some((last, span))) if link == last && span.top() == place.top() => {
                    *span |= place
                }
                _ => spans.extend(link.map(|link| (link, place))),
            }
        }
        spans
    }

    /// Gives the whole text its node, and that node's id.
    fn describe(&self, ui: &Ui, id: Id, rect: Rect) -> Id {
        let role = if self.insets.is_empty() { Role::Label } else { Role::Paragraph };
        let node = |sense| access::node(ui, id, rect, sense, role, &self.plain);
        let response = match self.standing {
            _ if self.atoms.is_empty() => return id,
            Standing::Plain => return node(Sense::hover()).id,
            Standing::Verdict => node(Sense::focusable_noninteractive()),
            Standing::Heading(level) => access::heading(ui, id, rect, level, &self.plain),
        };
        // It takes no key, so it gets a quieter mark than a control's ring.
        if response.has_focus() {
            ui.painter().vline(rect.left() - 3.0, rect.y_range(), (2.0, palette(ui).accent));
        }
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        response.id
    }

    /// Shows the links and the slots, and gives the words between them nodes, all in their order.
    fn show_insets(
        &self,
        ui: &Ui,
        id: Id,
        places: &[Rect],
        spans: &[(usize, Rect)],
        fill: &mut dyn FnMut(&Ui, Rect),
    ) -> Vec<Response> {
        let between = |index: usize, words: Range<usize>, atoms: Range<usize>| {
            let is_plain =
                |at: &usize| matches!(self.atoms[*at].content, Content::Word { link: None, .. });
            // A lone space has no atom, and lies at the end of the one before.
            let gap = places[..atoms.end].last().map(|last| last.with_min_x(last.right()));
            let rect = atoms
                .filter(is_plain)
                .map(|at| places[at])
                .reduce(Rect::union)
                .or(gap)
                .unwrap_or(Rect::NOTHING);
            if !words.is_empty() {
                access::node(
                    ui,
                    id.with(("words", index)),
                    rect,
                    Sense::hover(),
                    Role::Label,
                    &self.plain[words],
                );
            }
        };
        let mut links = Vec::new();
        let (mut byte, mut atom) = (0, 0);
        for (index, inset) in self.insets.iter().enumerate() {
            between(index, byte..inset.words.start, atom..inset.atom);
            (byte, atom) = (inset.words.end, inset.atom);
            match inset.kind {
                InsetKind::Slot => {
                    fill(ui, Rect::from_center_size(places[atom].center(), self.atoms[atom].size))
                }
                InsetKind::Link | InsetKind::Note => {
                    let own =
                        spans.iter().filter(|(link, _)| *link == index).map(|(_, span)| *span);
                    links.push(self.show_link(ui, id.with(index), inset, own));
                }
            }
        }
        if !self.insets.is_empty() {
            between(self.insets.len(), byte..self.plain.len(), atom..self.atoms.len());
        }
        links
    }

    /// Only its part on the first line takes the keyboard.
    fn show_link(
        &self,
        ui: &Ui,
        id: Id,
        link: &Inset,
        mut spans: impl Iterator<Item = Rect>,
    ) -> Response {
        let (role, cursor) = match link.kind {
            InsetKind::Note => (Role::Button, CursorIcon::Help),
            _ => (Role::Link, CursorIcon::PointingHand),
        };
        let Some(first) = spans.next() else {
            return ui.interact(Rect::NOTHING, id, Sense::hover());
        };
        let info = || WidgetInfo::labeled(role, true, &self.plain[link.words.clone()]);
        let mut response = super::clickable(ui, first, id, info).on_hover_cursor(cursor);
        for (line, span) in spans.enumerate() {
            response |= ui.interact(span, id.with(line), Sense::CLICK).on_hover_cursor(cursor);
        }
        response
    }

    fn paint_word(&self, ui: &Ui, place: Rect, galley: &Arc<Galley>, ink: &Ink) {
        let baseline = (place.center().y + 0.36 * self.style.size).round();
        let mut left = place.left();
        if ink.style.face == Face::Code {
            let back =
                Rect::from_center_size(place.center(), vec2(place.width(), self.style.line - 3.0));
            ui.painter().rect_filled(back, 4.0, palette(ui).ink.gamma_multiply(0.07));
            left += CODE_PADDING;
        }
        let ascent =
            galley.rows.first().and_then(|row| row.glyphs.first()).map_or(0.0, |glyph| glyph.pos.y);
        ui.painter().galley(pos2(left, baseline - ascent), galley.clone(), ink.color);
        if let Some(stroke) = ink.underline {
            ui.painter().hline(place.x_range(), baseline + 3.0 + stroke.width / 2.0, stroke);
        }
        if ink.dotted {
            // On a fixed pitch, so that the dots run evenly from word to word.
            for dot in
                (place.left() / DOT_PITCH).ceil() as i32..(place.right() / DOT_PITCH).ceil() as i32
            {
                let centre = pos2(dot as f32 * DOT_PITCH + 0.5, baseline + 4.5);
                ui.painter().circle_filled(centre, 0.75, palette(ui).muted);
            }
        }
    }
}

/// A paragraph of catalogue text.
pub fn paragraph(ui: &mut Ui, text: &str, style: Type, color: Color32) -> Rect {
    Flow::new(style).marked(ui, text, color).show(ui).rect
}

/// A paragraph that is a heading. `level` counts from 1.
pub fn heading(ui: &mut Ui, level: usize, text: &str, style: Type, color: Color32) -> Rect {
    Flow::new(style).standing(Standing::Heading(level)).marked(ui, text, color).show(ui).rect
}

/// A paragraph of someone's own words, in which a backtick is only a backtick.
pub fn verbatim(ui: &mut Ui, text: &str, style: Type, color: Color32) -> Rect {
    let mut flow = Flow::new(style);
    flow.text(ui, text, Ink::new(style, color), None);
    flow.show(ui).rect
}

/// Lays out `contents` after a margin, and gives the middle of that margin beside its first line.
pub fn indented(
    ui: &mut Ui,
    margin: f32,
    line: f32,
    contents: impl FnOnce(&mut Ui),
) -> eframe::egui::Pos2 {
    let corner = ui.cursor().min;
    let frame = eframe::egui::Frame::new()
        .inner_margin(eframe::egui::Margin { left: margin as i8, ..Default::default() });
    super::wide(ui, frame, contents);
    corner + vec2(margin / 2.0 - 3.0, line / 2.0)
}

#[cfg(test)]
mod tests {
    use eframe::egui;

    use super::super::theme;
    use super::*;

    #[test]
    fn no_chinese_line_starts_with_a_closing_mark_or_ends_with_an_opening_one() {
        const TEXT: &str = "先画`ZWrite`，再画“玻璃”（透明），对吗？对：深度、模板；都有！`Cull`。";
        let ctx = egui::Context::default();
        theme::install(&ctx);
        let output = ctx.run_ui(egui::RawInput::default(), |ui| {
            let flow = Flow::new(theme::PROSE).marked(ui, TEXT, Color32::BLACK);
            let text = |index: usize| match &flow.atoms[index].content {
                Content::Word { galley, .. } => galley.text(),
                Content::Slot(_) => "",
            };
            for width in 100..300 {
                let places = flow.wrap(width as f32);
                assert!(places.iter().all(|place| place.right() <= width as f32));
                for first in (1..places.len()).filter(|at| places[*at].left() == 0.0) {
                    assert!(
                        !text(first)
                            .starts_with(['，', '。', '、', '；', '：', '？', '！', '）', '”'])
                    );
                    assert!(!text(first - 1).ends_with(['（', '“']), "at {width}");
                }
            }
        });
        output.drop_without_applying_deltas();
    }
}
