//! The bar across the top, and the buttons that move from step to step.

use eframe::egui::{self, Align2, Id, Rect, Role, Stroke, Theme, Ui, Vec2, WidgetInfo, pos2, vec2};

use super::landmarks;
use super::pages::Page;
use crate::base::text::Lang;
use crate::course::lesson::Course;
use crate::course::place::StepPlace;
use crate::course::route::{GuidePage, Route};
use crate::course::text::guide::Guide;
use crate::course::text::navigation::Nav;
use crate::ui::documents::{Documents, Steps};
use crate::ui::editor;
use crate::ui::session::{Action, CourseAction, SavingAction, Session, StepAction};
use crate::ui::text::access::{Landmark, Spoken};
use crate::ui::text::app::Source;
use crate::ui::text::course::{Handing, Teaching};
use crate::ui::widgets::access::Run;
use crate::ui::widgets::icon::Icon;
use crate::ui::widgets::theme::{self, GRID, palette};
use crate::ui::widgets::{self, Button, Look, MARGIN, access};
use crate::work::text::saving::{Sandboxes, SaveWords, Share};

const DOT_PITCH: f32 = 2.5 * GRID;

pub fn top_bar(ui: &mut Ui, session: &mut Session, rect: Rect, page: &Page, documents: &Documents) {
    let colors = palette(ui);
    let rect = rect.shrink2(vec2(MARGIN, 0.0));
    let route = page.route();
    let is_unsaved = documents.store().borrow().failure().is_some();
    let is_crowded = widgets::is_stacked(ui) && (route.step().is_some() || is_unsaved);
    let logo = logo(ui, session, rect, !is_crowded);
    let buttons = Run::start(ui);
    // The tools lie at the right, yet go from left to right so that Tab does too.
    let id = Id::unique("width of the tools");
    let width: f32 = ui.data(|data| data.get_temp(id)).unwrap_or(0.0);
    let row = &mut ui.new_child(
        egui::UiBuilder::new()
            .max_rect(rect.with_min_x(rect.right() - width))
            .layout(egui::Layout::left_to_right(egui::Align::Center)),
    );
    row.spacing_mut().item_spacing.x = 0.0;
    let unsaved = Button::new(session.say(SaveWords::Unsaved), Look::Alert).small();
    if is_unsaved && unsaved.show(row).clicked() {
        session.act(SavingAction::TryAgain);
    }
    tools(row, session, page, documents);
    if (row.min_rect().width() - width).abs() > 0.5 {
        ui.data_mut(|data| data.insert_temp(id, row.min_rect().width()));
        ui.request_discard("the tools changed their width");
        ui.request_repaint();
    }
    let title = match route {
        Route::Home | Route::Guide(_) => return,
        Route::Sandbox => session.say(Nav::Sandbox),
        Route::Step(place) => {
            let lesson = documents.library().lesson(place).prose(session.lang).title.clone();
            match documents.library().is_ours() {
                true => lesson,
                false => session.say(Teaching::Lesson { lesson }),
            }
        }
    };
    let rule = logo.right_center() + vec2(1.5 * GRID, 0.0);
    let stroke = Stroke::new(1.0, colors.muted.gamma_multiply(0.5));
    ui.painter().vline(rule.x, rect.y_range().shrink(2.0 * GRID), stroke);
    let room = row.min_rect().left() - rule.x - 2.0 * GRID;
    let at = (Align2::LEFT_CENTER, rule + vec2(1.5 * GRID, 0.0));
    let name = Run::start(ui);
    widgets::label(ui, at, &title, theme::BODY, colors.ink, room);
    name.put_before(ui, buttons);
}

/// Nine pixels, with the middle one picked.
fn logo(ui: &Ui, session: &mut Session, bar: Rect, with_name: bool) -> Rect {
    let colors = palette(ui);
    let mut rect = Rect::from_center_size(bar.left_center() + vec2(11.0, 0.0), Vec2::splat(22.0));
    for cell in 0..9u8 {
        let corner = rect.min + vec2(f32::from(cell % 3), f32::from(cell / 3)) * GRID;
        let color = if cell == 4 { colors.accent } else { colors.accent.gamma_multiply(0.3) };
        ui.painter().rect_filled(Rect::from_min_size(corner, Vec2::splat(6.0)), 1.5, color);
    }
    if with_name {
        rect |= widgets::line(
            ui,
            (Align2::LEFT_CENTER, rect.right_center() + vec2(GRID, -1.0)),
            "whypixel",
            theme::PROSE.strong(),
            colors.ink,
            bar.width(),
        );
    }
    if widgets::clickable(ui, rect.expand(4.0), Id::unique("home"), || {
        WidgetInfo::labeled(Role::Link, true, session.say(Nav::Home))
    })
    .clicked()
    {
        session.act(Action::Go(Route::Home));
    }
    rect
}

fn tools(ui: &mut Ui, session: &mut Session, page: &Page, documents: &Documents) {
    let narrow = widgets::is_stacked(ui);
    let route = page.route();
    let has_scene_tools = matches!(route, Route::Step(_) | Route::Sandbox);
    guide_tools(ui, session, narrow);
    let share = match narrow {
        true => Button::icon(session.say(Share::Button), Icon::Link),
        false => Button::new(session.say(Share::Button), Look::Quiet).before(Icon::Link),
    };
    if has_scene_tools && share.show(ui).clicked() {
        session.act(SavingAction::Share);
    }
    match route {
        Route::Step(_) => {
            let is_touched = documents.work(route).is_some_and(|work| work.is_touched());
            step_tools(ui, session, page.workbench().is_editor_open(), is_touched);
        }
        Route::Sandbox => {
            if Button::icon(session.say(Sandboxes::Title), Icon::Stack).show(ui).clicked() {
                session.act(SavingAction::ListSandboxes);
            }
        }
        Route::Home | Route::Guide(_) => {
            if Button::new(session.say(Nav::Sandbox), Look::Quiet).show(ui).clicked() {
                session.act(Action::Go(Route::Sandbox));
            }
        }
    }
    let present = Button::icon(session.say(Nav::Present), Icon::Present);
    if has_scene_tools && !narrow && present.show(ui).clicked() {
        session.act(Action::TogglePresent);
    }
    let language = session.say(if narrow { Nav::OtherLanguageShort } else { Nav::OtherLanguage });
    if Button::new(language, Look::Quiet).show(ui).clicked() {
        session.act(Action::SetLanguage(if session.lang == Lang::En {
            Lang::Zh
        } else {
            Lang::En
        }));
    }
    let (label, icon, other) = match ui.theme() {
        Theme::Light => (Nav::Dark, Icon::Moon, Theme::Dark),
        Theme::Dark => (Nav::Light, Icon::Sun, Theme::Light),
    };
    if Button::icon(session.say(label), icon).show(ui).clicked() {
        session.act(Action::SetTheme(other));
    }
}

fn step_tools(ui: &mut Ui, session: &mut Session, is_editing: bool, is_touched: bool) {
    if !widgets::is_stacked(ui) && !is_editing {
        editor::open_in_sandbox_button(ui, session);
    }
    // Both keep their places, so that Reset never turns up under a pointer meant for Edit.
    let edit = Button::icon(session.say(Source::EditAll), Icon::Code);
    if ui.add_enabled_ui(!is_editing, |ui| edit.show(ui)).inner.clicked() {
        session.act(Action::Edit(None, None));
    }
    let reset = Button::icon(session.say(Nav::Reset), Icon::Reset);
    if !is_touched {
        ui.allocate_space(reset.size(ui));
    } else if reset.show(ui).clicked() {
        session.act(StepAction::Reset);
    }
}

fn guide_tools(ui: &mut Ui, session: &mut Session, narrow: bool) {
    let pages =
        [(Guide::Symptoms, GuidePage::Symptoms), (Guide::Reference, GuidePage::Reference(0))];
    for (label, page) in pages {
        if !narrow && Button::new(session.say(label), Look::Quiet).show(ui).clicked() {
            session.act(Action::Go(Route::Guide(page)));
        }
    }
    if Button::icon(session.say(Guide::OpenSearch), Icon::Search).show(ui).clicked() {
        session.act(Action::Go(Route::Guide(GuidePage::Search)));
    }
}

/// Back, a dot for each step, and Next.
pub fn step_bar(
    ui: &Ui,
    session: &mut Session,
    rect: Rect,
    course: &Course,
    steps: &Steps,
    place: StepPlace,
) {
    let colors = palette(ui);
    let lesson = &course.lessons[place.lesson];
    let buttons = Run::start(ui);
    let next = place.next(course);
    let label = match next {
        Some(next) if next.lesson == place.lesson => Nav::Next,
        Some(_) => Nav::NextLesson,
        None => Nav::Finish,
    };
    let hands_in = next.is_none() && steps.library().identity.is_some();
    let label = if hands_in { session.say(Handing::Button) } else { session.say(label) };
    let forward = Button::new(label, Look::Primary).after(Icon::Right).show_at(
        ui,
        Align2::RIGHT_CENTER,
        rect.right_center(),
    );
    if forward.clicked() && hands_in {
        session.act(CourseAction::PrepareHandIn);
    } else if forward.clicked() {
        session.act(Action::Go(next.map_or(Route::Home, Route::Step)));
    }
    let mut dots = rect.with_max_x(forward.rect.left() - GRID);
    if let Some(previous) = place.previous()
        && Button::icon(session.say(Nav::Back), Icon::Left)
            .show_at(ui, Align2::LEFT_CENTER, rect.left_center())
            .clicked()
    {
        session.act(Action::Go(Route::Step(previous)));
    }
    dots.min.x += theme::BUTTON_HEIGHT;

    let pitch = DOT_PITCH.min(dots.width() / lesson.steps.len() as f32);
    for (step, prose) in lesson.prose(session.lang).steps.iter().enumerate() {
        let centre = pos2(dots.left() + (step as f32 + 0.5) * pitch, dots.center().y);
        let label = session.say(Nav::GoToStep { number: step + 1, heading: prose.heading.clone() });
        let info = || WidgetInfo::labeled(Role::Link, true, &label);
        let response = widgets::clickable(
            ui,
            Rect::from_center_size(centre, vec2(pitch, rect.height())),
            Id::unique(("dot", step)),
            info,
        );
        let visited = steps.progress(StepPlace { step, ..place }).visited;
        access::set_current(&response, step == place.step);
        if visited {
            access::set_description(&response, &session.say(Spoken::Seen));
        }
        match () {
            () if step == place.step => ui.painter().circle_filled(centre, 5.5, colors.accent),
            () if visited || response.hovered() => {
                ui.painter().circle_filled(centre, 3.5, colors.accent.gamma_multiply(0.55))
            }
            () => ui.painter().circle_stroke(centre, 3.0, Stroke::new(1.25, colors.muted)),
        };
        if response.on_hover_text(&label).clicked() {
            session.act(Action::Go(Route::Step(StepPlace { step, ..place })));
        }
    }
    landmarks::enclose(ui, session, buttons, Landmark::Steps);
}
