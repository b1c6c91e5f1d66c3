//! The parts of the screen that a screen reader can jump between.

use eframe::egui::{Id, Rect, Role, Ui, UiBuilder};

use super::app::App;
use super::summary;
use crate::ui::session::Session;
use crate::ui::text::access::Landmark;
use crate::ui::widgets;
use crate::ui::widgets::access::{self, Run};

fn id_of(landmark: &Landmark) -> Id {
    Id::unique(std::mem::discriminant(landmark))
}

/// Makes a landmark of what was laid out in `contents`.
pub fn enclose(ui: &Ui, session: &Session, contents: Run, landmark: Landmark) {
    let role = match landmark {
        Landmark::TopBar => Role::Banner,
        Landmark::Steps => Role::Navigation,
        _ => Role::Region,
    };
    contents.group_as(ui, id_of(&landmark), role, &session.say(landmark));
}

/// A `Ui` whose widgets keep their ids, however many notices are laid out before it.
pub fn steady(ui: &mut Ui, name: &str) -> Ui {
    ui.new_child(UiBuilder::new().scope_id(Id::unique(("steady", name))))
}

/// Makes the main landmark of what was laid out in `page`. A page that shows no title is given one.
pub fn enclose_page(ui: &mut Ui, app: &App, page: Run, body: Rect) {
    let corner = Rect::from_pos(body.min);
    if !ui.has_accesskit_node(access::title_id(ui)) {
        let title = Run::start(ui);
        access::heading(ui, Id::NULL, corner, 1, &app.session().say(summary::page_name(app)));
        title.put_before(ui, page);
    }
    page.group_as(ui, Id::unique("main"), Role::Main, "");
    describe_pin(ui, app, corner);
}

/// Ends the scene with what is at the pin.
fn describe_pin(ui: &mut Ui, app: &App, rect: Rect) {
    let scene = id_of(&Landmark::Scene);
    if ui.has_accesskit_node(scene)
        && let Some(words) = summary::announcement(app)
    {
        let ui =
            &ui.new_child(UiBuilder::new().scope_id(scene.with("pin")).accessibility_parent(scene));
        let sentence = Run::start(ui);
        widgets::describe(ui, rect, &words);
        sentence.announce(ui);
    }
}
