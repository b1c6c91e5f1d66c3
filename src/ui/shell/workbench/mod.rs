//! A scene with the tools around it: the state that every page keeps, and what actions do to it.

mod panels;

use std::rc::Rc;

use glam::{UVec2, Vec3};
pub use panels::{Panels, ScenePlace};

use crate::base::diagnostic::Diagnostic;
use crate::base::files::FilePath;
use crate::course::lesson::{Flaw, Lesson, Point, Setup, Step, Viewpoint};
use crate::diagnosis::survey::Fault;
use crate::frame::{Picture, PictureId, Pixel, Target};
use crate::history::History;
use crate::ui::editor::Editor;
use crate::ui::experiments::{ExperimentAction, Experiments, Sheet};
use crate::ui::inspector::Inspector;
use crate::ui::session::{Subjects, WorkbenchAction};
use crate::ui::viewer::{
    Orbit, Picking, Pin, PinAction, PlaybackAction, Renderer, Standpoint, Viewer, ViewerAction,
};
use crate::ui::viewport::strip::Strip;
use crate::ui::viewport::{self, Viewport};
use crate::work::document::Document;
use crate::work::store::View;

/// The most pixels along a side that a link can ask for.
const LARGEST_SIDE: u32 = 4096;

/// What the user was looking at, for another page to go on from.
pub struct Focus {
    file: Option<FilePath>,
    pin: Option<Pin>,
    standpoint: Standpoint,
}

pub struct Workbench {
    viewer: Viewer,
    picking: Picking,
    /// The point that the step opened with.
    first_pin: Option<Point>,
    subjects: Rc<Subjects>,
    experiments: Experiments,
    viewport: Viewport,
    strip: Strip,
    inspector: Inspector,
    editor: Editor,
    is_editor_open: bool,
}

impl Workbench {
    pub fn new(renderer: &Renderer) -> Self {
        Self {
            viewer: Viewer::new(renderer),
            picking: Picking::default(),
            first_pin: None,
            subjects: Rc::default(),
            experiments: Experiments::default(),
            viewport: Viewport::default(),
            strip: Strip::default(),
            inspector: Inspector::default(),
            editor: Editor::default(),
            is_editor_open: false,
        }
    }

    /// A workbench as a lesson's step opens it.
    pub fn for_step(renderer: &Renderer, lesson: &Lesson, step: &Step) -> Self {
        let picking = Picking::on(Some(Pin::Point(step.pin.clone())));
        let mut workbench = Self { picking, ..Self::new(renderer) };
        workbench.follow_step(lesson, step);
        workbench
    }

    /// Turns to the first screen's broken or fixed scene. The camera stays where the user has put it.
    pub fn show_welcome(&mut self, lesson: &Lesson, step: &Step) {
        self.picking = self.picking.yielding_successor(step.pin.clone());
        self.follow_step(lesson, step);
    }

    fn follow_step(&mut self, lesson: &Lesson, step: &Step) {
        self.subjects = Rc::new(Subjects::new(lesson, step));
        self.first_pin = Some(step.pin.clone());
        self.inspector = Inspector::for_step(step);
        self.strip = Strip::new(lesson.views().into_iter().map(|view| view.id.clone()).collect());
        self.view(ViewerAction::SetSway(step.sway.then_some(0.0)));
        if let Some(name) = step.camera_name() {
            self.look_through(Some(name.into()));
        }
        if let Some(view) = &step.view {
            self.view(ViewerAction::ShowBuffer(view.id.clone()));
        }
    }

    /// The document has become another scene, of which the last picture and file say nothing.
    pub fn change_scene(&mut self) {
        self.viewer = Viewer::new(self.viewer.renderer());
        self.editor = Editor::default();
        self.experiments = Experiments::default();
    }

    /// Goes on with the camera and the editor that the same page had before it was reloaded.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn resume(&mut self, before: &mut Self) {
        self.view(ViewerAction::LookFrom(before.viewer.standpoint().clone()));
        self.editor = std::mem::take(&mut before.editor);
        self.is_editor_open = before.is_editor_open;
    }

    pub fn focus(&self, file: Option<FilePath>) -> Focus {
        Focus {
            file,
            pin: self.picking.pin().cloned(),
            standpoint: self.viewer.standpoint().clone(),
        }
    }

    pub fn take_focus(&mut self, focus: Focus) {
        self.editor.choose_file(focus.file);
        self.picking = Picking::on(focus.pin);
        self.view(ViewerAction::LookFrom(focus.standpoint));
    }

    pub fn viewer(&self) -> &Viewer {
        &self.viewer
    }

    pub fn picking(&self) -> &Picking {
        &self.picking
    }

    pub fn experiments(&self) -> &Experiments {
        &self.experiments
    }

    /// Whether the fix of a finding on show has yet to be tried.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn awaits_proof(&self) -> bool {
        self.inspector.awaits_proof()
    }

    pub fn subjects(&self) -> &Rc<Subjects> {
        &self.subjects
    }

    pub fn has_second_pane(&self) -> bool {
        self.viewport.has_second_pane()
    }

    pub fn editor(&self) -> &Editor {
        &self.editor
    }

    pub fn editor_mut(&mut self) -> &mut Editor {
        &mut self.editor
    }

    #[cfg(test)]
    pub fn inspector_mut(&mut self) -> &mut Inspector {
        &mut self.inspector
    }

    pub fn is_editor_open(&self) -> bool {
        self.is_editor_open
    }

    pub fn open_editor(&mut self, file: Option<FilePath>, line: Option<usize>) {
        self.editor.go_to(file, line);
        self.editor.take_keyboard();
        self.is_editor_open = true;
    }

    pub fn close_editor(&mut self) {
        self.is_editor_open = false;
    }

    /// The document as it is drawn, which is with a fix while that is being previewed.
    pub fn shown(&self, document: &Document) -> Document {
        let mut shown = document.clone();
        if let Some(files) = self.experiments.previewed(&document.files) {
            shown.files = files.clone();
        }
        shown
    }

    pub fn view(&mut self, action: ViewerAction) {
        self.viewer.perform(action);
    }

    /// Whoever moves the pin wants the history of its pixel, so a sheet gives way to that.
    fn pin(&mut self, action: PinAction) {
        self.experiments.close();
        self.picking.perform(action, &self.viewer);
    }

    fn pin_object(&mut self, name: &str) -> Option<()> {
        let point = viewport::point_on(self.viewer.frame()?, name, Target::Color)?;
        self.pin(PinAction::Point(point));
        Some(())
    }

    fn restore_pin(&mut self) -> Option<()> {
        let target = self.viewer.picture().target();
        let size = self.viewer.frame()?.size_of(target);
        let middle =
            PinAction::Pixel { target, pixel: Pixel { x: size.x / 2, y: size.y / 2 }, size };
        self.pin(self.first_pin.clone().map_or(middle, PinAction::Point));
        Some(())
    }

    fn experiment(&mut self, action: ExperimentAction, document: &mut Document) {
        match &action {
            ExperimentAction::Wish(_) | ExperimentAction::Open(Sheet::Wishes) => {
                self.pin_inspected();
            }
            ExperimentAction::Choose(Some(fault)) => self.pin_problem(fault),
            _ => {}
        }
        self.experiments.perform(action, document);
    }

    /// A wish is about the pixel on show in the inspector, which may only have been pointed at.
    fn pin_inspected(&mut self) {
        let Some(report) = self.picking.inspected().filter(|_| !self.picking.has_pin()) else {
            return;
        };
        let History { target, pixel, .. } = report.inspection.history;
        let size = report.frame.size;
        if target == Target::Color {
            self.picking.perform(PinAction::Pixel { target, pixel, size }, &self.viewer);
        }
    }

    fn pin_problem(&mut self, fault: &Fault) {
        let Some((pixel, size)) = self.experiments.place_of(fault) else { return };
        self.show_screen();
        self.picking.perform(PinAction::Pixel { target: Target::Color, pixel, size }, &self.viewer);
    }

    /// Turns to the screen's colour, unless one of the screen's own pictures is on show.
    fn show_screen(&mut self) {
        if self.viewer.picture().target() != Target::Color {
            self.view(ViewerAction::ShowBuffer(PictureId::default()));
        }
    }

    /// Another camera has other events, so no stop or rearrangement carries over.
    fn look_through(&mut self, through: Option<String>) {
        self.view(ViewerAction::Playback(PlaybackAction::Restore));
        self.jump_to(Standpoint { through, orbit: Orbit::default() });
    }

    pub fn perform(
        &mut self,
        action: WorkbenchAction,
        document: &mut Document,
    ) -> Result<(), Diagnostic> {
        match action {
            WorkbenchAction::Viewer(action) => self.view(action),
            WorkbenchAction::Pin(action) => self.pin(action),
            WorkbenchAction::PinObject(name) => _ = self.pin_object(&name),
            WorkbenchAction::RestorePin => _ = self.restore_pin(),
            WorkbenchAction::LookThrough(camera) => {
                self.look_through(camera);
                self.show_screen();
            }
            WorkbenchAction::ToggleSecondPane => {
                self.viewport.toggle_second_pane(self.viewer.picture())
            }
            WorkbenchAction::SwapPanes => {
                if let Some(buffer) = self.viewport.swap_panes(self.viewer.buffer()) {
                    self.view(ViewerAction::ShowBuffer(buffer));
                }
            }
            WorkbenchAction::ChooseFile(file) => self.editor.choose_file(file),
            WorkbenchAction::CloseEditor => self.close_editor(),
            WorkbenchAction::Apply(setup) => self.apply(&setup, document)?,
            WorkbenchAction::Experiment(action) => self.experiment(action, document),
        }
        Ok(())
    }

    /// Applies a lesson's set-up, and shows the whole frame that results.
    pub fn apply(&mut self, setup: &Setup, document: &mut Document) -> Result<(), Diagnostic> {
        setup.apply(&mut document.files, &document.scene)?;
        self.inspector.reveal_anew();
        self.view(ViewerAction::Playback(PlaybackAction::Restore));
        if let Some(through) = &setup.through {
            self.look_through(through.camera().map(|name| name.value.clone()));
        } else if setup.change.camera.is_some() {
            self.look_through(self.viewer.standpoint().through.clone());
        }
        if let Some(point) = &setup.pin {
            self.pin(PinAction::Point(point.clone()));
        }
        if let Some(view) = &setup.view {
            self.view(ViewerAction::ShowBuffer(view.id.clone()));
        }
        Ok(())
    }

    fn jump_to(&mut self, standpoint: Standpoint) {
        self.view(ViewerAction::LookFrom(standpoint));
        self.viewport.replace_labels();
    }

    /// Takes the camera to where a challenge's flaw was seen from, and pins the point `at` which it
    /// lies. A sway goes back to its start. No file is changed. Tells whether that could be done.
    pub fn show_flaw(&mut self, flaw: &Flaw, at: Vec3) -> bool {
        let Flaw { shot, pixel, .. } = flaw;
        let Some(frame) = self.viewer.renderer().build(&shot.files, &shot.scene, shot.size).frame
        else {
            return false;
        };
        // A narrow window crops the sides of the picture, so the camera turns to a flaw there.
        let is_central = pixel.x.abs_diff(shot.size.x / 2) < shot.size.y / 3;
        let view = if is_central { shot.view } else { Viewpoint { look_at: at, ..shot.view } };
        self.view(ViewerAction::Playback(PlaybackAction::Restore));
        self.view(ViewerAction::ShowBuffer(PictureId::default()));
        self.view(ViewerAction::SetSway(self.viewer.sway().map(|_| 0.0)));
        let orbit = Orbit::reaching(&frame.scene, view.position, view.look_at);
        self.jump_to(Standpoint { through: None, orbit });
        self.pin(PinAction::Point(Point { object: None, at }));
        true
    }

    /// How the scene is being looked at, for a link or for a restart.
    pub fn shared_view(&self) -> Option<View> {
        let frame = self.viewer.frame()?;
        let picture = self.viewer.picture();
        let last = self.picking.inspected().map(|report| report.inspection.history.pixel);
        let pixel = self.picking.pinned(frame, picture.target()).or(last);
        let Standpoint { through, orbit } = self.viewer.swayed_standpoint();
        Some(View {
            size: frame.size.into(),
            buffer: frame.picture_id(picture).to_string(),
            pixel: pixel.map(|pixel| [pixel.x, pixel.y]),
            camera: orbit.into(),
            through,
        })
    }

    /// The view's numbers come from a stranger, so none is trusted to be in range.
    /// With `exactly`, the picture keeps the size that its pixel was picked at.
    pub fn show_view(&mut self, view: &View, document: &Document, exactly: bool) {
        let size = UVec2::from(view.size).clamp(UVec2::ONE, UVec2::splat(LARGEST_SIDE));
        let buffer: PictureId = view.buffer.parse().unwrap_or_default();
        let standpoint = Standpoint { through: view.through.clone(), orbit: view.camera.into() };
        let aim = |scene: &mut _| standpoint.apply(scene);
        let frame = self
            .viewer
            .renderer()
            .build_adjusted(&document.files, &document.scene, size, aim)
            .frame;
        let picture = frame.and_then(|frame| frame.picture(&buffer)).unwrap_or(Picture::COLOR);
        self.view(ViewerAction::LookFrom(standpoint));
        self.view(ViewerAction::SetSway(None));
        self.view(ViewerAction::ShowBuffer(buffer));
        if let Some([x, y]) = view.pixel {
            self.pin(PinAction::Pixel { target: picture.target(), pixel: Pixel { x, y }, size });
            self.view(ViewerAction::FixSize(exactly.then_some(size)));
        }
    }
}
