//! What every part of the interface shares during a frame, and how it asks for changes.

mod action;
mod object_colors;

use std::rc::Rc;

pub use action::{
    Action, CourseAction, DocumentAction, Export, ImportAction, SandboxAction, SavingAction,
    StepAction, WorkbenchAction,
};
use eframe::egui::{self, Color32};

use crate::base::text::{Lang, Wording};
use crate::course::lesson::{Lesson, Step};
use crate::frame::{Event, Frame};
use crate::scene::Object;
use crate::shader::shaderlab::Pipeline;
use crate::ui::documents::Library;
use crate::ui::experiments::Assistance;
use crate::ui::widgets::theme;
use crate::work::sandbox::Edit;

/// The objects that a page's words are about, by name.
#[derive(Default)]
pub struct Subjects {
    of_step: Vec<String>,
    /// The subjects of all the lesson's steps. They get the most distinct colours, and keep them
    /// from step to step.
    of_lesson: Vec<String>,
}

impl Subjects {
    pub fn new(lesson: &Lesson, step: &Step) -> Self {
        let mut of_lesson = Vec::new();
        for label in lesson.steps.iter().flat_map(|step| &step.labels) {
            if !of_lesson.contains(&label.value) {
                of_lesson.push(label.value.clone());
            }
        }
        Self { of_step: step.labels.iter().map(|label| label.value.clone()).collect(), of_lesson }
    }
}

/// The pipeline that the learner wants finished shaders for.
#[derive(Clone, Copy, Default)]
pub struct PipelineChoice {
    pub chosen: Pipeline,
    /// The step on show has edits on the other pipeline.
    pub has_other_edits: bool,
}

#[derive(Default)]
pub struct Session {
    pub lang: Lang,
    pub pipeline: PipelineChoice,
    pub assistance: Assistance,
    /// The scene on show was made from Unity's files.
    pub is_imported: bool,
    /// This window can read the Unity project of the sandbox's scene.
    pub has_project: bool,
    /// The built-in course while a teacher's is on show, for the links that lead into it.
    pub ours: Option<Rc<Library>>,
    /// The object whose name is under the pointer. The next frame outlines it.
    pub pointing: Option<String>,
    pointed: Option<String>,
    actions: Vec<Action>,
    /// The last frame asked for changes, which no frame has shown yet.
    has_acted: bool,
    subjects: Rc<Subjects>,
    /// The titles of the notes offered so far in this frame.
    explained: Vec<String>,
}

impl Session {
    pub fn new(lang: Lang) -> Self {
        Self { lang, ..Self::default() }
    }

    pub fn begin_frame(&mut self, subjects: Rc<Subjects>) {
        self.subjects = subjects;
        self.explained.clear();
    }

    /// Gives the frame's actions, in the order to apply them, and asks for a frame to show them in.
    pub fn end_frame(&mut self, ctx: &egui::Context) -> Vec<Action> {
        self.has_acted = !self.actions.is_empty();
        if self.has_acted || self.pointing != self.pointed {
            ctx.request_repaint();
        }
        self.pointed = self.pointing.take();
        // Each was asked of the page on show, so that page stays until the others are done.
        self.actions
            .sort_by_key(|action| (action.may_leave_the_page(), action.may_leave_the_course()));
        std::mem::take(&mut self.actions)
    }

    /// Whether the last frame asked for changes, which no frame has shown yet.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn has_acted(&self) -> bool {
        self.has_acted
    }

    pub fn say(&self, message: impl Wording) -> String {
        message.word(self.lang)
    }

    pub fn act(&mut self, action: impl Into<Action>) {
        self.actions.push(action.into());
    }

    /// Asks for an edit to the sandbox.
    pub fn edit(&mut self, edit: Edit) {
        self.act(SandboxAction::Edit(Box::new(edit)));
    }

    /// The names of the objects that the step talks about.
    pub fn subjects(&self) -> &[String] {
        &self.subjects.of_step
    }

    /// The object whose name was under the pointer in the frame before.
    pub fn pointed(&self) -> Option<&str> {
        self.pointed.as_deref()
    }

    /// Whether the note of this title has not been offered yet in this frame. It now has been.
    pub fn is_first_mention(&mut self, title: &str) -> bool {
        let is_first = !self.explained.iter().any(|explained| explained == title);
        self.explained.extend(is_first.then(|| title.into()));
        is_first
    }

    pub fn object_color(&self, frame: Option<&Frame>, name: &str) -> Color32 {
        self.color_at(frame, name, None)
    }

    /// `place` is the object's among the scene's, if that is known without a search.
    fn color_at(&self, frame: Option<&Frame>, name: &str, place: Option<usize>) -> Color32 {
        let subjects = &self.subjects.of_lesson;
        let others =
            frame.iter().flat_map(|frame| &frame.scene.game_objects).map(|object| &object.name);
        let mut all = subjects.iter().chain(others.filter(|other| !subjects.contains(other)));
        let few = if subjects.is_empty() { theme::OBJECT_COLORS.len() } else { subjects.len() };
        let leading: Vec<_> = all.clone().take(few).collect();
        (place.or_else(|| all.position(|other| other == name)))
            .map_or(theme::NEUTRAL, |place| object_colors::color_of(name, place, &leading))
    }

    pub fn event_color(&self, frame: &Frame, event: &Event) -> Color32 {
        event.object().map_or(theme::NEUTRAL, |object| {
            let Object { name, game_object, .. } = &frame.scene.objects[object];
            // An import has thousands of objects, no two of one name, and no lesson.
            let is_known = frame.scene.imported.is_some() && self.subjects.of_lesson.is_empty();
            self.color_at(Some(frame), name, is_known.then_some(*game_object))
        })
    }

    pub fn point_at(&mut self, frame: &Frame, event: &Event) {
        self.pointing = event.object().map(|object| frame.scene.objects[object].name.clone());
    }
}
