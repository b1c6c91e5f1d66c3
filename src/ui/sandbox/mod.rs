//! The sandbox's column: the editor and four panels of controls, which all rewrite the files.

mod add;
mod chips;
mod files;
mod form;
pub mod handles;
mod import_bar;
mod material;
mod reading;
mod report;
mod scene;
mod sorting_layers;
mod stage_bar;
mod state;
mod transfer;

use std::rc::Rc;

use eframe::egui::{self, Align2, Id, Rect, Ui, vec2};
use reading::Reading;
use report::Report;
pub use stage_bar::StageBar;
use strum::VariantArray;
pub use transfer::Transfers;

use super::editor::{Editor, undo};
use super::session::{Action, Export, ImportAction, SandboxAction, Session};
use super::text::import::{self, Import};
use super::text::project::InForce;
use super::viewer::Viewer;
use super::widgets::icon::Icon;
use super::widgets::menu::{self, Item};
use super::widgets::theme::{self, BUTTON_HEIGHT, GRID, palette};
use super::widgets::{self, Button, Look, Segmented, cut_bottom, cut_top, flow};
use crate::base::diagnostic::Diagnostic;
use crate::base::files::FilePath;
use crate::base::text::Text;
use crate::frame::Frame;
use crate::scene::rewrite::List;
use crate::shader::shaderlab::Pipeline;
use crate::ui::text::access::Spoken;
use crate::work::document::Document;
use crate::work::sandbox::{self, Edit, Part, SceneFile};
use crate::work::text::sandbox::Words;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, VariantArray)]
pub enum Tab {
    /// Only a scene that was made from Unity's files has it.
    Import,
    #[default]
    Code,
    Material,
    State,
    Scene,
    Files,
}

impl Tab {
    fn label(self) -> Text {
        match self {
            Self::Import => Text::new(import::Report::Tab),
            Self::Code => Text::new(Words::Code),
            Self::Material => Text::new(Words::Material),
            Self::State => Text::new(Words::State),
            Self::Scene => Text::new(Words::Scene),
            Self::Files => Text::new(Words::Files),
        }
    }
}

/// What the column is turned to. None of it is part of the work.
pub struct Selection {
    tab: Tab,
    /// Whether an imported scene has the column beside it. Any other always has.
    is_open: bool,
    /// The object, the UI element or the feature whose material and state are shown.
    object: Part,
    /// What the Scene tab shows, if not that.
    other: Option<Part>,
    /// The Material tab shows the skybox, in place of that object.
    shows_sky: bool,
    /// Which of that object's materials, if it has several.
    slot: usize,
    pass: usize,
    /// A change to a property is for one object, and not for all that share its shader.
    alone: bool,
    /// The picture was clicked, and what is at that pixel is still to be selected.
    awaits_pixel: bool,
    /// How many sorting layers the Scene tab last saw.
    sorting_layers: usize,
    /// What the Scene tab's chips are searched for.
    query: String,
    report: Report,
    reading: Option<Rc<Reading>>,
    /// The selection and the editor's file, as they were last brought into line for this reading.
    followed: Option<(Part, Option<Part>, Option<FilePath>)>,
}

impl Default for Selection {
    fn default() -> Self {
        Self {
            tab: Tab::default(),
            is_open: false,
            object: Part::Object(0),
            other: None,
            shows_sky: false,
            slot: 0,
            pass: 0,
            alone: false,
            awaits_pixel: false,
            sorting_layers: usize::MAX,
            query: String::new(),
            report: Report::default(),
            reading: None,
            followed: None,
        }
    }
}

/// What a panel works with.
struct Panel<'a> {
    session: &'a mut Session,
    selection: &'a mut Selection,
    document: &'a Document,
    reading: &'a Reading,
    scene: &'a SceneFile,
    /// The frame of the last files that had no error.
    frame: Option<&'a Frame>,
    diagnostics: &'a [Diagnostic],
}

impl Selection {
    pub fn tab(&self) -> Tab {
        self.tab
    }

    pub fn show_code(&mut self) {
        self.tab = Tab::Code;
        self.is_open = true;
    }

    pub fn show_report(&mut self) {
        self.tab = Tab::Import;
        self.is_open = true;
    }

    pub fn is_open(&self) -> bool {
        self.is_open
    }

    pub fn reading(&mut self, document: &Document) -> Rc<Reading> {
        let reading = Reading::of(document, self.reading.as_ref());
        if self.reading.replace(reading.clone()).is_none_or(|last| !Rc::ptr_eq(&last, &reading)) {
            self.followed = None;
        }
        reading
    }

    /// A pass's number means nothing in another shader.
    pub fn show_first_pass(&mut self) {
        self.pass = 0;
    }

    /// What is being worked on: the part whose material and state are shown.
    pub fn object(&self) -> Part {
        self.object
    }

    pub fn selected(&self) -> Part {
        self.other.unwrap_or(self.object)
    }

    /// The editor turns to the shader of an object or a material.
    pub fn select(&mut self, part: Part, scene: &SceneFile, editor: &mut Editor) {
        self.other = Some(part);
        match part {
            _ if matches!(part, Part::Object(_)) || scene.text.has_material(part) => {
                if part != self.object {
                    self.slot = 0;
                }
                self.object = part;
                self.other = None;
                let material = scene.slots_of(part).nth(self.slot);
                editor.choose_file(
                    scene.shader_file(material.map_or(part, |(_, material)| material)),
                );
            }
            Part::Material(_) => editor.choose_file(scene.shader_file(part)),
            _ => {}
        }
    }

    /// Keeps the selection on something that exists, and on the shader in the editor.
    fn follow(&mut self, scene: &SceneFile, file: Option<&FilePath>) {
        let now = Some((self.object, self.other, file.cloned()));
        if std::mem::replace(&mut self.followed, now.clone()) == now {
            return;
        }
        self.shows_sky = scene.skybox().is_some_and(|sky| {
            self.other == Some(sky) || file.is_some() && scene.shader_file(sky).as_ref() == file
        });
        let shows = |user: Part| file.is_some_and(|file| scene.uses_shader(user, file));
        let exists =
            |part: Part| part.listed().is_none_or(|(list, at)| at < scene.text.count(list));
        if !shows(self.object) {
            self.object = scene.users().find(|user| shows(*user)).unwrap_or(self.object);
        }
        // An element that has lost its graphic, or a feature its material, stays in the Scene tab.
        if !scene.users().any(|user| user == self.object) {
            self.other = self.other.or(Some(self.object).filter(|part| exists(*part)));
            self.object = scene.users().last().unwrap_or(Part::Object(0));
        }
        if !exists(self.selected()) {
            self.other = Some(Part::Settings);
        }
    }
}

impl Panel<'_> {
    /// A part's name as the inspector gives it, in the reader's language.
    fn label(&self, part: Part) -> String {
        let name = self.name(part);
        self.frame.map(|frame| self.session.say(frame.scene.label(&name))).unwrap_or(name)
    }

    /// A part's name in the scene's text.
    fn name(&self, part: Part) -> String {
        let scene = self.frame.map(|frame| &frame.scene);
        let of_game_object = |index: usize| Some(scene?.game_objects.get(index)?.name.clone());
        let made = || match part {
            Part::Object(index) => of_game_object(index),
            Part::Canvas(index) => of_game_object(scene?.canvases.get(index)?.game_object),
            Part::Ui(index) => of_game_object(scene?.ui.get(index)?.game_object),
            Part::Light(index) => Some(scene?.lights.get(index)?.name.clone()),
            Part::Camera(_) if self.scene.text.count(List::Camera) == 1 => {
                Some(self.session.say(Words::Camera))
            }
            Part::Camera(index) => Some(scene?.cameras.get(index)?.name.clone()),
            Part::RenderTexture(index) => Some(scene?.render_textures.get(index)?.name.clone()),
            Part::RenderObjects(index) => Some(scene?.render_objects.get(index)?.name.clone()),
            Part::Material(_) | Part::Effect(_) => None,
            Part::Settings | Part::Urp | Part::Globals => Some(self.session.say(Words::Settings)),
        };
        self.scene.text.name(part).map(String::from).or_else(made).unwrap_or("?".into())
    }

    fn select(&mut self, part: Part) {
        self.session.act(SandboxAction::Select(part));
    }
}

fn note(ui: &mut Ui, session: &Session, words: Words) {
    flow::paragraph(ui, &session.say(words), theme::SMALL, palette(ui).muted);
}

/// Stands in for controls that cannot work until an error is mended.
fn mend(
    ui: &mut Ui,
    session: &mut Session,
    words: Words,
    file: Option<FilePath>,
    line: Option<usize>,
) {
    note(ui, session, words);
    if Button::new(session.say(Words::ShowCode), Look::Plain).before(Icon::Code).show(ui).clicked()
    {
        session.act(Action::Edit(file, line));
    }
}

/// Fills `ui` with the tabs, the editor or a panel, and the buttons under them.
pub fn column(
    ui: &mut Ui,
    session: &mut Session,
    document: &Document,
    viewer: &Viewer,
    selection: &mut Selection,
    editor: &mut Editor,
) {
    let mut area = ui.max_rect();
    let reading = selection.reading(document);
    if let Ok(scene) = &reading.scene {
        selection.follow(scene, editor.file());
    }
    tabs(ui, session, &mut area, &mut selection.tab, reading.import.is_some());
    if selection.tab == Tab::Code
        && let Some(pipeline) = sandbox::starter_pipeline(document)
    {
        invitation(ui, session, &mut area, pipeline);
    }
    let bottom = cut_bottom(&mut area, BUTTON_HEIGHT);
    match (selection.tab, &reading.scene) {
        (Tab::Import, _) => widgets::scrolling(ui, area, Tab::Import, |ui| {
            let Some(import) = &reading.import else { return };
            selection.report.show(ui, session, (document, import), &report::shader_errors(viewer));
        }),
        (Tab::Code, _) => editor.show(ui, area, session, document, viewer),
        (Tab::Files, _) => {
            widgets::scrolling(ui, area, Tab::Files, |ui| {
                files::show(ui, session, document, &reading)
            });
        }
        (_, Err(error)) => {
            let ui = &mut widgets::region(ui, area, "mend");
            let file = document.scene.clone();
            mend(ui, session, Words::MendScene, Some(file), Some(error.span.line()));
        }
        (tab, Ok(scene)) => {
            let frame = viewer.frame().map(|frame| &**frame);
            let diagnostics = viewer.diagnostics();
            let mut panel = Panel {
                session,
                selection,
                document,
                reading: &reading,
                scene,
                frame,
                diagnostics,
            };
            widgets::scrolling(ui, area, tab, |ui| match tab {
                Tab::Material => panel.material(ui),
                Tab::State => panel.state(ui),
                Tab::Scene | Tab::Import | Tab::Code | Tab::Files => panel.scene(ui),
            });
        }
    }
    buttons(ui, session, bottom, document);
}

/// Takes its room from the top of `area`.
fn tabs(ui: &Ui, session: &Session, area: &mut Rect, open: &mut Tab, is_imported: bool) {
    let offered = &Tab::VARIANTS[usize::from(!is_imported)..];
    let labels: Vec<_> = offered.iter().map(|tab| session.say(tab.label())).collect();
    let place = offered.iter().position(|tab| tab == open).unwrap_or(0);
    let tabs = Segmented::new(ui, &labels, area.width()).filling(area.width()).tabs();
    let bar = cut_top(area, tabs.size().y);
    *open = offered[tabs
        .show(ui, bar.min, Id::unique("sandbox tabs"), &session.say(Spoken::Panels), Some(place))
        .unwrap_or(place)];
}

/// Says how to bring a shader in, and offers the other pipeline's starter. It takes its room from
/// the top of `area`.
fn invitation(ui: &mut Ui, session: &mut Session, area: &mut Rect, starter: Pipeline) {
    let colors = palette(ui);
    let keys = if ui.ctx().os().is_mac() { "`Cmd+V`" } else { "`Ctrl+V`" };
    let frame = widgets::card(ui)
        .fill(colors.wash)
        .stroke(egui::Stroke::NONE)
        .inner_margin(egui::Margin::symmetric(12, 8));
    let card = widgets::wide(&mut widgets::region(ui, *area, "invitation"), frame, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        flow::paragraph(ui, &session.say(Words::Invitation), theme::PROSE.strong(), colors.ink);
        flow::paragraph(ui, &session.say(Words::HowToBring { keys }), theme::BODY, colors.ink);
        ui.add_space(GRID / 2.0);
        starters(ui, session, starter);
    });
    cut_top(area, card.response.rect.height());
}

fn starters(ui: &mut Ui, session: &mut Session, present: Pipeline) {
    let pipelines = [Pipeline::Urp, Pipeline::BuiltIn];
    let names = [InForce::Urp, InForce::BuiltIn].map(|name| session.say(name));
    let row = widgets::row(ui, theme::CONTROL_HEIGHT);
    let at = (Align2::LEFT_CENTER, row.left_center());
    let name = session.say(Words::StartFrom);
    let words = widgets::line(ui, at, &name, theme::BODY, palette(ui).ink, row.width());
    let corner = egui::pos2(words.right() + GRID, row.top());
    let chosen = pipelines.iter().position(|pipeline| *pipeline == present);
    let choice = Segmented::new(ui, &names, f32::INFINITY);
    if let Some(picked) = choice.show(ui, corner, Id::unique("starter"), &name, chosen) {
        session.edit(Edit::Starter(pipelines[picked]));
    }
}

fn buttons(ui: &mut Ui, session: &mut Session, rect: Rect, document: &Document) {
    let bar = &mut widgets::toolbar(ui, rect, "in and out", egui::Align::Min);
    if Button::new(session.say(Words::Open), Look::Plain).before(Icon::Folder).show(bar).clicked() {
        session.act(ImportAction::PickFiles);
    }
    bar.add_space(GRID / 2.0);
    let words = if rect.width() < 50.0 * GRID { Import::OpenShortest } else { Import::OpenShort };
    let project = Button::new(session.say(words), Look::Plain).named(session.say(Import::Open));
    if project.show(bar).clicked() {
        session.act(ImportAction::Invite);
    }
    bar.add_space(GRID / 2.0);
    let export = Button::new(session.say(Words::Export), Look::Quiet).after(Icon::Down).show(bar);
    if let Some(kind) = menu::show(&export, None, || {
        let has_unused = document.all_files().len() > document.used_files().len();
        let kinds = [
            Some((Words::ExportFiles, Export::Scene)),
            has_unused.then_some((Words::ExportAll, Export::Everything)),
            Some((Words::ExportPicture, Export::Picture)),
        ];
        let kinds = kinds.into_iter().flatten();
        kinds.map(|(words, kind)| Item::Option(session.say(words), kind)).collect()
    }) {
        session.act(SandboxAction::Export(kind));
    }
    let rect =
        Align2::RIGHT_CENTER.align_size_within_rect(vec2(2.0 * BUTTON_HEIGHT, BUTTON_HEIGHT), rect);
    undo::buttons(&mut widgets::toolbar(ui, rect, "undo", egui::Align::Min), session, document);
}
