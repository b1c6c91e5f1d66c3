//! Every change that a part of the interface can ask for.

use std::rc::Rc;
use std::sync::Arc;

use eframe::egui::Theme;

use crate::base::files::FilePath;
use crate::base::text::Lang;
use crate::course::guide::Cause;
use crate::course::lesson::{Control, Setup, Value};
use crate::course::place::StepPlace;
use crate::course::route::Route;
use crate::shader::shaderlab::Pipeline;
use crate::ui::experiments::ExperimentAction;
use crate::ui::platform::importer::Given;
use crate::ui::viewer::{PinAction, PlaybackAction, ViewerAction};
use crate::work::document::{Document, Prediction};
use crate::work::sandbox::{Edit, IncomingFile, Part};
use crate::work::store::{Bundle, CourseId, Key, Record, SandboxId};

/// Applied after the frame is laid out, so that every part shows one and the same state.
pub enum Action {
    Go(Route),
    /// Goes to a step of the built-in course, from whichever course is on show.
    GoToOurs(StepPlace),
    /// Goes to a symptom's step, and puts the step in a state that shows it.
    ShowSymptom(&'static Cause),
    /// Opens the editor on a file, or on the one it showed last, and at a line.
    Edit(Option<FilePath>, Option<usize>),
    /// Switches the first screen between its broken and its fixed scene.
    ToggleWelcomeFix,
    /// Forgets all progress and all edits to steps. A banner offers to undo it.
    ResetCourse,
    DismissError,
    DismissBanner,
    TogglePresent,
    PauseSway(bool),
    SetLanguage(Lang),
    SetTheme(Theme),
    Step(StepAction),
    Document(DocumentAction),
    Workbench(WorkbenchAction),
    Sandbox(SandboxAction),
    Import(ImportAction),
    Saving(SavingAction),
    Course(CourseAction),
}

impl Action {
    /// Whether another page or another document may be on show afterwards.
    pub fn may_leave_the_page(&self) -> bool {
        matches!(
            self,
            Self::Go(_)
                | Self::Edit(..)
                | Self::Saving(_)
                | Self::Step(StepAction::ChoosePipeline(_))
                | Self::Sandbox(SandboxAction::FromStep)
        ) || self.may_leave_the_course()
    }

    /// Whether another course may be on show afterwards, in which a [`Route`] means another step.
    pub fn may_leave_the_course(&self) -> bool {
        matches!(
            self,
            Self::GoToOurs(_)
                | Self::ShowSymptom(_)
                | Self::Course(_)
                | Self::Sandbox(SandboxAction::Import(_))
        )
    }
}

/// A change to the learner's work on the step on show.
pub enum StepAction {
    /// Answers the question of this number.
    Predict(usize, Prediction),
    ShowHint,
    Grade,
    /// Chooses the pipeline that finished shaders are shown for, in every step.
    ChoosePipeline(Pipeline),
    Reset,
}

/// A change to the files on show.
pub enum DocumentAction {
    /// Gives a lesson's control a value.
    Set(Arc<Control>, Value),
    Write(FilePath, String),
    Remove(FilePath),
    /// Takes back every edit.
    Revert,
    Undo,
    Redo,
}

/// A change to the scene on show, or to the tools around it.
pub enum WorkbenchAction {
    Viewer(ViewerAction),
    Pin(PinAction),
    /// Pins a point of the object of this name.
    PinObject(String),
    /// Pins the point that the step opened with, or else the middle of the picture.
    RestorePin,
    /// Looks through one camera alone, or at the game's view, from where the scene has it.
    LookThrough(Option<String>),
    /// Shows a second buffer beside the first, or only the first again.
    ToggleSecondPane,
    /// Makes the second buffer the one that the inspector follows. Each stays where it is.
    SwapPanes,
    /// Turns the editor to a file, without opening it.
    ChooseFile(Option<FilePath>),
    CloseEditor,
    /// Applies a lesson's set-up to the files, the pin and the buffer.
    Apply(Arc<Setup>),
    Experiment(ExperimentAction),
}

pub enum SandboxAction {
    Edit(Box<Edit>),
    /// Selects a part of the scene. The editor turns to an object's shader.
    Select(Part),
    /// Stops the clock at this time, and writes that into the scene.
    Pause(f32),
    Import(Vec<IncomingFile>),
    Export(Export),
    /// Brings the files of the lesson's step, as they are now.
    FromStep,
}

/// Something to do with the files that the user gives, and with the Unity projects among them.
#[derive(Clone)]
pub enum ImportAction {
    /// Shows how to open a project.
    Invite,
    PickFolder,
    PickFiles,
    /// Takes files for whatever they seem to be meant for.
    Give(Given),
    /// Opens files that could also have been for the scene on show.
    OpenAlone(Given),
    /// Adds files to the project on show.
    Add(Given),
    /// Lists what the project on show can open.
    ListChoices,
    /// Opens the file of this path among these.
    Choose(Vec<Given>, String),
    Cancel,
    /// Goes back from the invitation or the list to the page.
    Close,
}

/// Something to do with teachers' courses.
#[derive(Clone)]
pub enum CourseAction {
    /// Shows the page at this address, in a course that is built in, in memory or stored.
    Open(CourseId, String),
    /// Lists the teachers' courses, and says how to open another.
    List,
    /// Removes a stored course, but not the work on it.
    Remove(CourseId),
    /// Shows what a hand-in would hold, and asks for a name.
    PrepareHandIn,
    /// Saves the hand-in under this student's name.
    SaveHandIn(String),
    /// Shows a step of someone's hand-in in the sandbox.
    ShowHandedIn(Rc<Document>),
    /// Adds the work in a hand-in to the user's own.
    AddHandedIn(Rc<[(Key, Record)]>),
}

#[derive(Clone, Copy)]
pub enum Export {
    /// The files that the scene uses, which is what can be sent to someone else.
    Scene,
    Everything,
    Picture,
}

/// Something to do with stored or shared work. A banner's buttons hold these.
#[derive(Clone)]
pub enum SavingAction {
    Share,
    /// Copies the link to a scene, which has that address.
    CopyLink {
        bundle: Rc<Bundle>,
        address: String,
    },
    /// Copies the HTML that embeds a shared scene, which has that address.
    CopyEmbed {
        bundle: Rc<Bundle>,
        address: String,
    },
    /// Goes to a link, which puts it in the address bar.
    OpenLink(String),
    SaveShared(Rc<Bundle>),
    /// Saves all of a document's files as a zip.
    SaveZip(Rc<Document>),
    SaveBackup,
    ListSandboxes,
    OpenSandbox(SandboxId),
    NewSandbox,
    DeleteSandbox(SandboxId),
    UndeleteSandbox(SandboxId),
    RenameSandbox(SandboxId, String),
    /// Puts these earlier versions of the sandbox's files back.
    BringBack(Vec<FilePath>),
    TryAgain,
    CloseAnyway,
    /// Brings back records that were removed.
    Restore(Rc<[(Key, Record)]>),
    DropEdits(FilePath),
}

/// Lets [`super::Session::act`] take any kind of action as it is.
macro_rules! into_action {
    ($($kind:ty => $wrap:expr),* $(,)?) => {$(
        impl From<$kind> for Action {
            fn from(action: $kind) -> Self {
                ($wrap)(action).into()
            }
        }
    )*};
}

into_action! {
    StepAction => Action::Step,
    DocumentAction => Action::Document,
    WorkbenchAction => Action::Workbench,
    SandboxAction => Action::Sandbox,
    ImportAction => Action::Import,
    SavingAction => Action::Saving,
    CourseAction => Action::Course,
    ViewerAction => WorkbenchAction::Viewer,
    ExperimentAction => WorkbenchAction::Experiment,
    PinAction => WorkbenchAction::Pin,
    PlaybackAction => ViewerAction::Playback,
}
