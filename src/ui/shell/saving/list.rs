//! The list of the user's sandboxes: a row for each, with its picture, name, size and state.

use eframe::egui::{self, Align2, Id, Rect, Role, StrokeKind, Ui, WidgetInfo, pos2, vec2};

use super::bin::Bin;
use super::picture;
use super::status::Durability;
use crate::base::text::Text;
use crate::ui::documents::{Documents, Origin};
use crate::ui::session::{SavingAction, Session};
use crate::ui::widgets::icon::Icon;
use crate::ui::widgets::inputs::Slot;
use crate::ui::widgets::theme::{self, BUTTON_HEIGHT, CONTROL_HEIGHT, GRID, SMALL_RADIUS, palette};
use crate::ui::widgets::{self, Button, Look, access, flow};
use crate::work::store::{self, Key, Sandbox, SandboxId, SaveState};
use crate::work::text::saving::{Bytes, Sandboxes, SaveWords};

const ROW_HEIGHT: f32 = 6.0 * GRID;
const GAP: f32 = GRID / 2.0;
/// More than this many scroll.
const ROWS: f32 = 3.5;

struct Row<'a> {
    id: SandboxId,
    sandbox: &'a Sandbox,
    name: String,
    /// `None` if it has been deleted.
    state: Option<SaveState>,
    is_open: bool,
}

/// The newest first. A deleted one keeps its row, so a second click on its bin meets no other.
pub(super) fn show(
    ui: &mut Ui,
    session: &mut Session,
    documents: &Documents,
    bin: &Bin,
    durability: Durability,
) {
    let store = documents.store().borrow();
    let kept = store
        .sandboxes()
        .map(|(id, sandbox)| (id, sandbox, Some(store.state_of(&Key::Sandbox(id)))));
    let deleted = bin.sandboxes().map(|(id, sandbox)| (id, sandbox, None));
    let row = |(id, sandbox, state): (_, _, _)| Row {
        id,
        sandbox,
        name: Sandbox::title(sandbox),
        state,
        is_open: documents.sandbox.contents().origin == Origin::Own(id),
    };
    let mut rows: Vec<_> = kept.chain(deleted).map(row).collect();
    if rows.is_empty() {
        return;
    }
    rows.sort_by_key(|row| std::cmp::Reverse((row.sandbox.changed, row.id)));
    egui::ScrollArea::vertical().max_height(ROWS * (ROW_HEIGHT + GAP)).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = GAP;
        for row in rows {
            ui.push_id((row.id, row.state.is_some()), |ui| row.show(ui, session));
        }
    });
    if let Some(warning) = durability.warning() {
        flow::paragraph(ui, &session.say(warning), theme::SMALL, palette(ui).muted);
    }
}

fn age(changed: u64) -> Sandboxes {
    match (store::now().saturating_sub(changed) / 60_000) as usize {
        ..2 => Sandboxes::JustNow,
        minutes @ ..120 => Sandboxes::Minutes { count: minutes },
        minutes @ ..2880 => Sandboxes::Hours { count: minutes / 60 },
        minutes => Sandboxes::Days { count: minutes / 1440 },
    }
}

impl Row<'_> {
    fn state(&self) -> Text {
        Text::new(match self.state {
            Some(SaveState::Saved) => {
                Sandboxes::Saved { age: Text::new(age(self.sandbox.changed)) }
            }
            Some(SaveState::Saving) => Sandboxes::Saving,
            Some(SaveState::Unsaved) => Sandboxes::Unsaved,
            None => Sandboxes::Deleted,
        })
    }

    fn show(&self, ui: &mut Ui, session: &mut Session) {
        let colors = palette(ui);
        let rect = widgets::row(ui, ROW_HEIGHT);
        let card = rect.with_max_x(rect.right() - 2.0 * BUTTON_HEIGHT);
        let (picture, words) = card.shrink(GAP).split_left_right_at_x(card.left() + 8.0 * GRID);
        let mut words = words.shrink2(vec2(GRID, 0.0));
        let about = Sandboxes::About { state: self.state(), size: Bytes(self.sandbox.size()) };
        let label = Sandboxes::Open { name: self.name.clone(), about: Text::new(about.clone()) };
        if self.state.is_some() {
            let label = session.say(label);
            let response = widgets::clickable(ui, card, Id::unique(("sandbox", self.id)), || {
                WidgetInfo::labeled(Role::Button, true, &label)
            });
            access::set_current(&response, self.is_open);
            let edge = if self.is_open || response.hovered() { colors.accent } else { colors.line };
            ui.painter().rect(card, SMALL_RADIUS, colors.card, (1.0, edge), StrokeKind::Inside);
            if response.clicked() {
                session.act(SavingAction::OpenSandbox(self.id));
            }
        } else {
            let undo = Button::new(session.say(SaveWords::Undo), Look::Plain).small();
            let undo = undo.show_at(ui, Align2::RIGHT_CENTER, words.right_center());
            if undo.clicked() {
                session.act(SavingAction::UndeleteSandbox(self.id));
            }
            words.max.x = undo.rect.left() - GRID;
        }
        self.picture(ui, picture);
        self.name(ui, session, words.with_max_y(words.top() + CONTROL_HEIGHT));
        let ink = if self.state == Some(SaveState::Unsaved) { colors.bad } else { colors.muted };
        let at = (Align2::LEFT_BOTTOM, words.left_bottom());
        widgets::label(ui, at, &session.say(about), theme::SMALL, ink, words.width());
        // After the name, whose field would take the click on Rename for one that leaves it.
        if self.state.is_some() {
            self.buttons(ui, session, rect);
        }
    }

    fn name_field(&self) -> Id {
        Id::unique(("sandbox name", self.id))
    }

    fn buttons(&self, ui: &Ui, session: &mut Session, row: Rect) {
        let rename = session.say(Sandboxes::Rename { name: self.name.clone() });
        let at = row.right_center() - vec2(BUTTON_HEIGHT, 0.0);
        if Button::icon(rename, Icon::Pencil).show_at(ui, Align2::RIGHT_CENTER, at).clicked() {
            ui.memory_mut(|memory| memory.request_focus(self.name_field()));
        }
        let delete = session.say(Sandboxes::Delete { name: self.name.clone() });
        let delete = Button::icon(delete, Icon::Bin);
        if delete.show_at(ui, Align2::RIGHT_CENTER, row.right_center()).clicked() {
            session.act(SavingAction::DeleteSandbox(self.id));
        }
    }

    fn name(&self, ui: &mut Ui, session: &mut Session, rect: Rect) {
        let field = Slot { rect, id: self.name_field(), name: &session.say(Sandboxes::Name) };
        if !field.is_being_typed_in(ui) {
            let ink = if self.state.is_some() { palette(ui).ink } else { palette(ui).muted };
            let at = (Align2::LEFT_CENTER, rect.left_center());
            widgets::line(ui, at, &self.name, theme::BODY, ink, rect.width());
        } else if let Some(name) = field.entry(ui, &self.name) {
            session.act(SavingAction::RenameSandbox(self.id, name));
        }
    }

    /// The middle of the sandbox's picture, at the shape of `rect`.
    fn picture(&self, ui: &Ui, rect: Rect) {
        let jpeg = self.sandbox.picture.as_ref().filter(|_| self.state.is_some());
        let Some(texture) = jpeg.and_then(|jpeg| picture::texture(ui, self.id, jpeg)) else {
            ui.painter().rect_filled(rect, 3.0, palette(ui).inset);
            return;
        };
        let wider = texture.aspect_ratio() / rect.aspect_ratio();
        let part = vec2(wider.recip().min(1.0), wider.min(1.0));
        let uv = Rect::from_center_size(pos2(0.5, 0.5), part);
        widgets::image(ui.painter(), rect, 3.0, texture.id(), uv);
    }
}
