//! A strip across the top of the page: a sentence, what can be done about it, and a way to close it.

use eframe::egui::{self, Align2, Rect, Ui, vec2};

use crate::base::text::{Text, Wording};
use crate::course::text::navigation::Nav;
use crate::ui::session::{Action, CourseAction, ImportAction, SavingAction, Session};
use crate::ui::widgets::access::Run;
use crate::ui::widgets::icon::Icon;
use crate::ui::widgets::theme::{self, CONTROL_HEIGHT, GRID, palette};
use crate::ui::widgets::{self, Button, Look, MARGIN, flow};
use crate::work::sandbox::Edit;

/// With less room than this for the sentence, the buttons go under it.
const NARROWEST_TEXT: f32 = 320.0;

/// What a button does.
#[derive(Clone)]
enum Offer {
    Saving(SavingAction),
    Import(ImportAction),
    Course(CourseAction),
    /// Edits the sandbox, and closes the banner.
    Edit(Box<Edit>),
}

#[derive(Clone)]
pub struct Banner {
    text: Text,
    is_bad: bool,
    /// A screen reader says it as it appears or changes.
    is_announced: bool,
    buttons: Vec<(Text, Offer)>,
}

impl Banner {
    pub fn news(text: impl Wording + 'static) -> Self {
        Self { text: Text::new(text), is_bad: false, is_announced: true, buttons: Vec::new() }
    }

    pub fn bad(text: impl Wording + 'static) -> Self {
        Self { is_bad: true, ..Self::news(text) }
    }

    /// For a count that changes too fast to be spoken.
    pub fn unannounced(self) -> Self {
        Self { is_announced: false, ..self }
    }

    /// The same buttons, under another sentence.
    pub fn saying(self, text: impl Wording + 'static) -> Self {
        Self { text: Text::new(text), ..self }
    }

    pub fn with(mut self, label: impl Wording + 'static, action: SavingAction) -> Self {
        self.buttons.push((Text::new(label), Offer::Saving(action)));
        self
    }

    pub fn with_import(mut self, label: impl Wording + 'static, action: ImportAction) -> Self {
        self.buttons.push((Text::new(label), Offer::Import(action)));
        self
    }

    pub fn with_course(mut self, label: impl Wording + 'static, action: CourseAction) -> Self {
        self.buttons.push((Text::new(label), Offer::Course(action)));
        self
    }

    pub fn with_edit(mut self, label: impl Wording + 'static, edit: Edit) -> Self {
        self.buttons.push((Text::new(label), Offer::Edit(edit.into())));
        self
    }

    /// Cuts its room off the top of `body`, with `below` under the sentence. False if it was closed.
    pub fn show(
        &self,
        ui: &mut Ui,
        (body, name): (&mut Rect, &str),
        session: &mut Session,
        below: impl FnOnce(&mut Ui, &mut Session),
    ) -> bool {
        let colors = palette(ui);
        let (fill, ink) =
            if self.is_bad { (colors.bad_wash, colors.bad) } else { (colors.wash, colors.ink) };
        let margin = egui::Margin { left: 12, right: 40, ..(GRID as i8).into() };
        let area = &mut widgets::region(ui, body.shrink2(vec2(MARGIN, 0.0)), name);
        let shown = widgets::wide(area, widgets::card(ui).fill(fill).inner_margin(margin), |ui| {
            ui.spacing_mut().item_spacing = vec2(GRID, GRID);
            self.head(ui, session, ink);
            below(ui, session);
        });
        let rect = shown.response.rect;
        widgets::cut_top(body, rect.height());
        let corner = rect.right_top() + vec2(-GRID, GRID + 1.0);
        let close = Button::icon(session.say(Nav::Dismiss), Icon::Cross).small();
        !close.show_at(area, Align2::RIGHT_TOP, corner).clicked()
    }

    fn head(&self, ui: &mut Ui, session: &mut Session, ink: egui::Color32) {
        let button = |(label, _): &(Text, _)| Button::new(session.say(label.clone()), Look::Plain);
        let buttons: Vec<_> = self.buttons.iter().map(|entry| button(entry).small()).collect();
        let width: f32 = buttons.iter().map(|button| button.size(ui).x + GRID).sum();
        let room = ui.available_rect_before_wrap();
        let beside = buttons.is_empty() || room.width() - width >= NARROWEST_TEXT;
        let (text, rest) =
            room.split_left_right_at_x(room.right() - if beside { width } else { 0.0 });
        let inset = (CONTROL_HEIGHT - theme::BODY.line) / 2.0;
        let area = &mut widgets::region(ui, text.shrink2(vec2(0.0, inset)), "words");
        let sentence = Run::start(area);
        let words = flow::paragraph(area, &session.say(self.text.clone()), theme::BODY, ink);
        if self.is_announced {
            sentence.announce(area);
        }
        widgets::row(ui, words.height() + 2.0 * inset);
        let row = |ui: &mut Ui| {
            for (button, (_, offer)) in buttons.into_iter().zip(&self.buttons) {
                match button.show(ui).clicked().then(|| offer.clone()) {
                    Some(Offer::Saving(action)) => session.act(action),
                    Some(Offer::Import(action)) => session.act(action),
                    Some(Offer::Course(action)) => session.act(action),
                    Some(Offer::Edit(edit)) => {
                        session.edit(*edit);
                        session.act(Action::DismissBanner);
                    }
                    None => {}
                }
            }
        };
        if beside {
            let rest = Rect::from_min_size(rest.min + vec2(GRID, 0.0), vec2(width, CONTROL_HEIGHT));
            let layout = egui::Layout::left_to_right(egui::Align::Min);
            row(&mut ui.new_child(egui::UiBuilder::new().max_rect(rest).layout(layout)));
        } else {
            ui.horizontal_wrapped(row);
        }
    }
}
