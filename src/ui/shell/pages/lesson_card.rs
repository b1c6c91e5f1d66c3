//! One lesson on the course map, with how far the learner has come in it.

use eframe::egui::{
    self, Align2, Color32, CornerRadius, Id, Rect, Role, Stroke, StrokeKind, Ui, WidgetInfo, pos2,
    vec2,
};

use super::covers::{self, Covers};
use crate::base::text::common::{Counted, Noun};
use crate::course::lesson::{Prose, Track};
use crate::course::place::StepPlace;
use crate::course::route::Route;
use crate::course::text::guide::Map;
use crate::ui::documents::Documents;
use crate::ui::session::{Action, Session};
use crate::ui::viewer::Renderer;
use crate::ui::widgets::access::Run;
use crate::ui::widgets::theme::{self, GRID, ON_OVERLAY, OVERLAY, RADIUS, SMALL_RADIUS, palette};
use crate::ui::widgets::{self, WHOLE, access, flow};

const SMALL_COVER_WIDTH: f32 = 14.0 * GRID;
/// More than the words of any card take.
const ROOM_FOR_WORDS: f32 = 400.0;

pub struct LessonCards<'a> {
    pub session: &'a mut Session,
    pub documents: &'a Documents,
    pub covers: &'a mut Covers,
    /// `None` while no cover may be drawn.
    pub renderer: Option<&'a Renderer>,
    /// The step that the learner saw last.
    pub last: Option<StepPlace>,
}

impl<'a> LessonCards<'a> {
    fn prose(&self, lesson: usize) -> &'a Prose {
        self.documents.course().lessons[lesson].prose(self.session.lang)
    }

    fn last_step_in(&self, lesson: usize) -> Option<StepPlace> {
        self.last.filter(|last| last.lesson == lesson)
    }

    /// A cover with its number on the main path, and words beneath. Gives the area that they fill.
    pub fn tall(&mut self, ui: &mut Ui, place: Rect, lesson: usize, number: usize) -> Rect {
        let picture = cover_at(place.min, place.width());
        self.cover(ui, picture, CornerRadius { sw: 0, se: 0, ..RADIUS.into() }, lesson);
        let centre = picture.min + vec2(2.5 * GRID, 2.5 * GRID);
        ui.painter().circle_filled(centre, 1.5 * GRID, OVERLAY);
        let at = (Align2::CENTER_CENTER, centre);
        widgets::line(ui, at, &number.to_string(), theme::SMALL.strong(), ON_OVERLAY, 3.0 * GRID);

        let room = Rect::from_min_size(picture.left_bottom(), vec2(place.width(), ROOM_FOR_WORDS));
        let text = &mut self.words(ui, room.shrink(1.5 * GRID), lesson);
        text.spacing_mut().item_spacing.y = GRID / 2.0;
        self.titles(text, lesson, [theme::PROSE, theme::BODY]);
        flow::paragraph(text, &self.prose(lesson).summary, theme::SMALL, palette(ui).muted);
        self.progress(text, lesson);
        place.with_max_y(text.min_rect().bottom() + 1.5 * GRID)
    }

    /// A small cover with words beside it. Gives the area that they fill.
    pub fn low(&mut self, ui: &mut Ui, place: Rect, lesson: usize) -> Rect {
        let inner = place.with_max_y(place.top() + ROOM_FOR_WORDS).shrink(GRID);
        let picture = cover_at(inner.min, SMALL_COVER_WIDTH);
        self.cover(ui, picture, SMALL_RADIUS.into(), lesson);
        let text = &mut self.words(ui, inner.with_min_x(picture.right() + 1.5 * GRID), lesson);
        text.spacing_mut().item_spacing.y = 0.0;
        self.titles(text, lesson, [theme::BODY, theme::SMALL]);
        text.add_space(0.75 * GRID);
        text.spacing_mut().item_spacing.y = GRID / 2.0;
        self.progress(text, lesson);
        place.with_max_y(text.min_rect().bottom().max(picture.bottom()) + GRID)
    }

    /// The card's item in the list of lessons. Its link joins it once the card's size is known.
    fn words(&self, ui: &mut Ui, room: Rect, lesson: usize) -> Ui {
        let item = egui::UiBuilder::new().max_rect(room).scope_id(item_id(lesson));
        ui.new_child(item.layout(egui::Layout::default()).accessibility_role(Role::ListItem))
    }

    fn cover(&mut self, ui: &Ui, rect: Rect, corners: CornerRadius, lesson: usize) {
        ui.painter().rect_filled(rect, corners, palette(ui).inset);
        let library = self.documents.library();
        let draw = || self.covers.get(ui, library, lesson, self.renderer);
        if let Some(cover) = ui.is_rect_visible(rect).then(draw).flatten() {
            widgets::image(ui.painter(), rect, corners, cover, WHOLE);
        }
    }

    fn titles(&self, ui: &mut Ui, lesson: usize, [large, small]: [theme::Type; 2]) {
        let ink = palette(ui).ink;
        let Prose { title, topic, .. } = self.prose(lesson);
        if let Some(topic) = topic {
            flow::paragraph(ui, topic, large.strong(), ink);
        }
        // The card's link has the title as its name.
        let said = Run::start(ui);
        flow::paragraph(ui, title, if topic.is_some() { small } else { large.strong() }, ink);
        said.hide(ui);
    }

    /// What lies behind a card, which is known only once its words are laid out. The lesson that
    /// was seen last stands out, and opens where it was left.
    pub fn back(&mut self, ui: &Ui, rect: Rect, lesson: usize) -> egui::Shape {
        let colors = palette(ui);
        let Prose { title, topic, summary, .. } = self.prose(lesson);
        let link = Run::start(ui);
        let mut response = widgets::clickable(ui, rect, Id::unique(("lesson", lesson)), || {
            WidgetInfo::labeled(Role::Link, true, title)
        });
        link.put_under(ui, item_id(lesson), topic.is_some().into());
        access::set_current(&response, self.last_step_in(lesson).is_some());
        if self.documents.course().lessons[lesson].track != Track::Main {
            response = response.on_hover_text(summary.replace('`', ""));
        }
        let last = self.last_step_in(lesson);
        if response.clicked() {
            let place = last.unwrap_or(StepPlace { lesson, step: 0 });
            self.session.act(Action::Go(Route::Step(place)));
        }
        let edge: (f32, Color32) = match response.hovered() {
            true => (2.0, colors.accent),
            false => (1.0, if last.is_some() { colors.accent } else { colors.line }),
        };
        let fill = if last.is_some() { colors.wash } else { colors.card };
        egui::epaint::RectShape::new(rect, RADIUS, fill, Stroke::from(edge), StrokeKind::Outside)
            .into()
    }

    /// A bar with a part for each step, filled if it has been seen, and the same in words.
    fn progress(&self, ui: &mut Ui, lesson: usize) {
        let colors = palette(ui);
        let count = self.documents.course().lessons[lesson].steps.len();
        let steps: Vec<_> = (0..count)
            .map(|step| self.documents.steps.progress(StepPlace { lesson, step }))
            .collect();
        let last = self.last_step_in(lesson);
        let unseen = if last.is_some() { colors.card } else { colors.inset };
        let bar = widgets::row(ui, GRID / 2.0);
        let pitch = (bar.width() + 2.0) / count as f32;
        for (index, step) in steps.iter().enumerate() {
            let corner = pos2(bar.left() + index as f32 * pitch, bar.top());
            let part = Rect::from_min_size(corner, vec2(pitch - 2.0, bar.height()));
            ui.painter().rect_filled(part, 2.0, if step.visited { colors.accent } else { unseen });
        }
        let count = Counted { count: count as u64, noun: Noun::Step };
        let is_primer = self.documents.course().lessons[lesson].track == Track::Primer;
        let (words, color) = match steps.iter().filter(|step| step.visited).count() {
            0 if is_primer => (Map::Primer { count }, colors.muted),
            0 => (Map::Steps { count }, colors.muted),
            seen if steps.iter().any(|step| step.solved) => {
                (Map::Solved { seen, count }, colors.good)
            }
            seen => (Map::Seen { seen, count }, colors.accent),
        };
        flow::paragraph(ui, &self.session.say(words), theme::SMALL, color);
        if let Some(last) = last {
            let words = self.session.say(Map::LeftAt { step: last.step + 1 });
            flow::paragraph(ui, &words, theme::SMALL.strong(), colors.accent);
        }
    }
}

fn cover_at(corner: egui::Pos2, width: f32) -> Rect {
    let height = (width * covers::SIZE.y as f32 / covers::SIZE.x as f32).floor();
    Rect::from_min_size(corner, vec2(width, height))
}

fn item_id(lesson: usize) -> Id {
    Id::unique(("lesson item", lesson))
}
