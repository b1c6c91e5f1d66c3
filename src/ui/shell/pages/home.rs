//! The first screen: a live scene with something wrong in it, above the map of the course.

use eframe::egui::{self, Id, Rect, Ui, vec2};

use super::course_map;
use super::covers::Covers;
use super::lesson_card::LessonCards;
use crate::course::lesson::{Course, Lesson};
use crate::course::place::StepPlace;
use crate::course::route::Route;
use crate::course::text::navigation::Home;
use crate::ui::documents::Documents;
use crate::ui::session::{Action, Session};
use crate::ui::shell::courses;
use crate::ui::shell::layout::Columns;
use crate::ui::shell::workbench::{Panels, ScenePlace, Workbench};
use crate::ui::widgets::access::Run;
use crate::ui::widgets::icon::Icon;
use crate::ui::widgets::theme::{self, GRID, palette};
use crate::ui::widgets::{self, Button, Look, MARGIN, flow};

const WIDEST_PAGE: f32 = 1680.0;
/// The lesson that explains the opening scene.
const EXPLAINED_IN: &str = "zwrite";

pub fn show(
    ui: &mut Ui,
    body: Rect,
    mut panels: Panels,
    documents: &Documents,
    covers: &mut Covers,
) {
    let area =
        egui::ScrollArea::vertical().id_salt(("home", &documents.library().id)).auto_shrink(false);
    area.show(&mut widgets::region(ui, body, "home"), |ui| {
        let page = ui.max_rect().shrink2(vec2(((body.width() - WIDEST_PAGE) / 2.0).max(0.0), 0.0));
        let inner = &mut widgets::region(ui, page.shrink2(vec2(MARGIN, 0.0)), "page");
        courses::map_head(inner, panels.session, documents);
        course_map::continue_row(inner, panels.session, documents);
        if let Some(welcome) = &documents.library().welcome {
            let screen =
                page.with_max_y(page.top() + body.height()).with_min_y(inner.cursor().top());
            opening_scene(inner, screen, &mut panels, welcome, documents.welcome.is_fixed());
        }
        // Covers wait until the opening scene has been explained, so that they never hold it up.
        let workbench = &*panels.workbench;
        let renderer = (!awaits_first_history(workbench)).then(|| workbench.viewer().renderer());
        let last = documents.steps.last_step();
        course_map::show(
            inner,
            LessonCards { session: panels.session, documents, covers, renderer, last },
        );
        widgets::scroll_with_arrows(inner);
        ui.advance_cursor_after_rect(inner.min_rect().expand2(vec2(0.0, GRID)));
    });
}

fn awaits_first_history(workbench: &Workbench) -> bool {
    let picking = workbench.picking();
    picking.inspected().is_none()
        && picking.is_measuring()
        && picking.failure().is_none()
        && workbench.viewer().rendered().is_some()
}

/// The scene between its introduction and the inspector. `screen` is the room that is in view.
fn opening_scene(ui: &mut Ui, screen: Rect, panels: &mut Panels, welcome: &Lesson, is_fixed: bool) {
    let picture = Run::start(ui);
    if widgets::is_stacked(ui) {
        let scene = widgets::row(ui, (ui.available_width() * 0.75).min(screen.height() * 0.5));
        panels.scene(ui, scene, ScenePlace::InScrollingPage);
        let words = Run::start(ui);
        introduction(ui, panels, theme::HEADING, welcome, is_fixed);
        words.put_before(ui, picture);
        ui.add_space(GRID);
        return panels.unrolled_inspector(ui);
    }
    // The first lessons stay in view, so that nobody takes this for the whole page.
    let height = (screen.height() - 224.0).clamp(368.0, 600.0);
    let columns = Columns::new(screen.with_max_y(screen.top() + height + GRID), false);
    widgets::row(ui, height);
    panels.scene(ui, columns.scene, ScenePlace::InScrollingPage);
    let words = Run::start(ui);
    let text = columns.text.with_max_x(columns.text.right() - GRID);
    let text = &mut widgets::region(ui, text, "introduction");
    text.add_space(((height - 368.0) / 2.5).floor());
    let title = if columns.text.width() < 320.0 { theme::TITLE } else { theme::DISPLAY };
    introduction(text, panels, title, welcome, is_fixed);
    words.put_before(ui, picture);
    panels.inspector(ui, columns.inspector);
}

fn introduction(
    ui: &mut Ui,
    panels: &mut Panels,
    title: theme::Type,
    welcome: &Lesson,
    is_fixed: bool,
) {
    let colors = palette(ui);
    flow::heading(ui, 1, &panels.session.say(Home::Title), title, colors.ink);
    flow::paragraph(ui, &panels.session.say(Home::Tagline), theme::BODY, colors.muted);
    ui.add_space(GRID);
    let top = ui.cursor().top();
    for block in &welcome.prose(panels.session.lang).steps[usize::from(is_fixed)].blocks {
        panels.prose().block(ui, block);
    }
    // The button stays under the pointer, whichever sentence is above it.
    let tallest = ui.data_mut(|data| {
        let tallest = data.get_temp_mut_or(
            Id::unique(("introduction", ui.available_width() as u32, panels.session.lang)),
            0.0,
        );
        *tallest = f32::max(*tallest, ui.cursor().top() - top);
        *tallest
    });
    ui.add_space(top + tallest - ui.cursor().top() + GRID / 2.0);
    ui.horizontal(|ui| buttons(ui, panels.session, panels.course, is_fixed));
}

fn buttons(ui: &mut Ui, session: &mut Session, course: &Course, is_fixed: bool) {
    let (label, look) =
        if is_fixed { (Home::Break, Look::Plain) } else { (Home::Fix, Look::Primary) };
    if Button::new(session.say(label), look).height(5.0 * GRID).show(ui).clicked() {
        session.act(Action::ToggleWelcomeFix);
    }
    let learn = Button::new(session.say(Home::LearnWhy), Look::Primary).after(Icon::Right);
    if let Some(place) = StepPlace::named(course, EXPLAINED_IN, None).filter(|_| is_fixed)
        && learn.height(5.0 * GRID).show(ui).clicked()
    {
        session.act(Action::Go(Route::Step(place)));
    }
}
