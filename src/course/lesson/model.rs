//! A loaded lesson. Every name in it has been resolved, except those that need the scene.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::Vec3;

use super::lazy::Lazy;
use super::version::{Format, scene_text, stamp_version_1};
use super::{
    Challenge, Claim, Control, Excerpt, Figure, Group, Inline, Link, Prose, StepProse, Value, port,
};
use crate::base::diagnostic::{Diagnostic, Spanned, unknown_name};
use crate::base::files::{FilePath, Files};
use crate::base::text::Lang;
use crate::diagnosis::findings;
use crate::frame::PictureId;
use crate::scene::literal::literal;
use crate::scene::rewrite::{KeyPath, Owner, Part, SceneKey, SceneText};
use crate::scene::schema::List;
use crate::scene::schema::camera::{LOOK_AT, POSITION, ROTATION};
use crate::scene::text::Named;
use crate::scene::{Assets, Camera, Scene, load, looking_along};
use crate::shader::shaderlab::Pipeline;

#[derive(Clone, Debug)]
pub struct Lesson {
    /// The name of its folder.
    pub id: String,
    pub order: i32,
    pub track: Track,
    /// Where the course map lists it, unless it is on the main path.
    pub group: Option<Group>,
    /// The step whose opening picture is the lesson's card.
    pub cover: usize,
    /// Never empty.
    pub steps: Vec<Step>,
    pub(super) controls: Vec<Arc<Control>>,
    pub(super) setups: Vec<Arc<Setup>>,
    /// Always has English.
    pub(super) prose: BTreeMap<Lang, Prose>,
    /// The Chinese, where it is not in `prose`.
    pub(super) unread: Option<Lazy<Option<Prose>>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Track {
    Primer,
    Main,
    Deeper,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Counts {
    pub steps: usize,
    /// It includes the claims of questions and the goals of challenges.
    pub claims: usize,
    pub questions: usize,
    pub challenges: usize,
}

impl Lesson {
    /// In English if the lesson is not translated.
    pub fn prose(&self, lang: Lang) -> &Prose {
        let translated = || self.unread.as_deref()?.as_ref();
        self.prose.get(&lang).or_else(translated).unwrap_or_else(|| &self.prose[&Lang::En])
    }

    pub fn languages(&self) -> Vec<Lang> {
        self.prose.keys().copied().collect()
    }

    pub fn step_index(&self, id: &str) -> Option<usize> {
        self.steps.iter().position(|step| step.id.value == id)
    }

    pub fn setup(&self, name: &str) -> Option<&Setup> {
        self.setups.iter().find(|setup| setup.name.value == name).map(Arc::as_ref)
    }

    /// The images of its prose, in every language.
    pub fn figures(&self) -> impl Iterator<Item = &Figure> {
        let steps = self.prose.values().flat_map(|prose| &prose.steps);
        steps.flat_map(StepProse::inlines).filter_map(|inline| match inline {
            Inline::Figure(figure) => Some(figure),
            _ => None,
        })
    }

    /// Every buffer that the lesson names. Whoever knows the buffers checks them.
    pub fn views(&self) -> Vec<&NamedPicture> {
        let inlines =
            self.prose.values().flat_map(|prose| &prose.steps).flat_map(StepProse::inlines);
        let linked = inlines.filter_map(|inline| match inline {
            Inline::Link { to: Link::Show(setup), .. } => Some(setup),
            _ => None,
        });
        let reveals = self
            .steps
            .iter()
            .flat_map(|step| &step.questions)
            .flat_map(|question| &question.reveal);
        let of_setups = linked.chain(reveals).flat_map(|setup| &setup.view);
        let mut views: Vec<_> =
            self.steps.iter().flat_map(|step| &step.view).chain(of_setups).collect();
        views.sort_by_key(|view| view.name.span.range.start);
        views.dedup();
        views
    }

    pub fn counts(&self) -> Counts {
        let steps = || self.steps.iter();
        Counts {
            steps: self.steps.len(),
            claims: steps().flat_map(Step::all_claims).count(),
            questions: steps().map(|step| step.questions.len()).sum(),
            challenges: steps().filter(|step| step.challenge.is_some()).count(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Step {
    pub id: Spanned<String>,
    pub scene: Spanned<FilePath>,
    pub(super) format: Format,
    /// The pipeline that its finished shaders have twins for. The step can be opened on that too.
    pub twin: Option<Pipeline>,
    /// Whether the scene is moved to the twins' pipeline as the step opens.
    pub(super) is_ported: bool,
    /// What is done to fresh files when the step opens.
    pub change: Change,
    /// The text of a names file for its scene, if the author has written none.
    pub(super) names: Option<String>,
    pub pin: Point,
    /// `None` is the colour buffer.
    pub view: Option<NamedPicture>,
    /// The camera that the step looks through alone. `None` is the game's view.
    pub through: Option<Spanned<String>>,
    /// The few lines to show under the prose.
    pub source: Vec<Excerpt>,
    /// Objects whose names are shown in the scene.
    pub labels: Vec<Spanned<String>>,
    /// The camera sways, which makes z-fighting flicker.
    pub sway: bool,
    /// The inspector opens with its numbers shown.
    pub numbers: bool,
    /// The inspector opens with the order of its telling fragment explained.
    pub why_order: bool,
    /// The inspector's tab. `None` is its lights if the step is about shadows, or else the history.
    pub inspector: Option<Tab>,
    pub findings: FindingsShown,
    /// The findings that link to this step.
    pub teaches: Vec<findings::Code>,
    /// Those that link here instead when their frame is drawn with URP.
    pub teaches_on_urp: Vec<findings::Code>,
    pub claims: Vec<Claim>,
    pub questions: Vec<Question>,
    pub challenge: Option<Challenge>,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::EnumString,
    strum::VariantNames,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Tab {
    #[default]
    History,
    Side,
    Light,
    Frame,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum FindingsShown {
    #[default]
    Open,
    Folded,
    Hidden,
}

impl Step {
    /// The files as the step opens, given the course's own.
    pub fn open(&self, fresh: &Files) -> Result<Files, Diagnostic> {
        let mut files = fresh.clone();
        if self.format == Format::First {
            stamp_version_1(&mut files, &self.scene.value);
        }
        if let Some(pipeline) = self.twin.filter(|_| self.is_ported) {
            port(&mut files, &self.scene.value, pipeline, &self.scene.span)?;
        }
        let mut files = self.change.applied_to(&files, &self.scene.value)?;
        let path = self.scene.value.sibling(crate::scene::NAMES_FILE);
        self.names.iter().for_each(|names| files.insert(path.clone(), names));
        Ok(files)
    }

    /// The `lesson.toml` that declares it.
    pub fn file(&self) -> &FilePath {
        &self.id.span.source.path
    }

    /// The name of the camera that it looks through alone.
    pub fn camera_name(&self) -> Option<&str> {
        self.through.as_ref().map(|name| &*name.value)
    }

    /// The step for someone on this pipeline. Without twins for it, that is the step as written.
    pub fn on(&self, pipeline: Pipeline) -> Self {
        Self { is_ported: self.twin == Some(pipeline), ..self.clone() }
    }

    /// The step as it is written, and then on the pipeline of its twins.
    pub fn on_each_pipeline(&self) -> impl Iterator<Item = Self> + use<> {
        [self.clone()].into_iter().chain(self.twin.map(|pipeline| self.on(pipeline)))
    }

    /// Whether it claims anything about shadows.
    pub fn is_about_shadows(&self) -> bool {
        self.all_claims().any(Claim::is_about_shadows)
    }

    pub(super) fn all_claims(&self) -> impl Iterator<Item = &Claim> {
        let proofs = self.questions.iter().flat_map(|question| &question.claims);
        let goals = self.challenge.iter().flat_map(|challenge| &challenge.goals);
        self.claims.iter().chain(proofs).chain(goals)
    }
}

/// A picture that a lesson asks for. Only a frame can tell whether there is one by that name, so a
/// wrong name fails the lesson's check, and the app shows the colour buffer in its place.
#[derive(Clone, Debug, PartialEq)]
pub struct NamedPicture {
    pub name: Spanned<String>,
    pub id: PictureId,
}

/// A place in the scene, so that it means the same at any size of window.
#[derive(Clone, Debug, PartialEq)]
pub struct Point {
    /// The object in whose space `at` is given, or else the world's.
    pub object: Option<Spanned<String>>,
    pub at: Vec3,
}

impl Point {
    pub fn world(&self, scene: &Scene) -> Result<Vec3, Diagnostic> {
        let Some(name) = &self.object else { return Ok(self.at) };
        match scene.game_objects.iter().find(|object| object.name == name.value) {
            Some(object) => Ok(object.to_world.transform_point3(self.at)),
            None => Err(unknown_name(
                Named::Object,
                name,
                scene.game_objects.iter().map(|object| &*object.name),
            )),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewpoint {
    pub position: Vec3,
    pub look_at: Vec3,
}

/// Edits to the files: values for controls, in the order written, then a place for the camera.
#[derive(Clone, Debug, Default)]
pub struct Change {
    pub set: Vec<(Arc<Control>, Value)>,
    pub camera: Option<Spanned<Viewpoint>>,
}

impl Change {
    pub fn applied_to(&self, files: &Files, scene: &FilePath) -> Result<Files, Diagnostic> {
        let mut files = files.clone();
        for (control, value) in &self.set {
            control.write(&mut files, scene, *value)?;
        }
        if let Some(camera) = &self.camera {
            place_camera(&mut files, scene, camera)?;
        }
        Ok(files)
    }
}

/// What a link in the prose, or the reveal of a question, does.
#[derive(Clone, Debug)]
pub struct Setup {
    pub name: Spanned<String>,
    pub change: Change,
    /// `None` leaves the pin where it is.
    pub pin: Option<Point>,
    /// `None` leaves the view as it is.
    pub view: Option<NamedPicture>,
    /// `None` goes on looking as before.
    pub through: Option<Through>,
}

/// What a lesson has the learner look through.
#[derive(Clone, Debug)]
pub enum Through {
    /// Every camera, as the game shows them.
    GameView,
    Camera(Spanned<String>),
}

impl Through {
    pub fn camera(&self) -> Option<&Spanned<String>> {
        match self {
            Self::GameView => None,
            Self::Camera(name) => Some(name),
        }
    }
}

impl Setup {
    /// On an error the files are left as they were.
    pub fn apply(&self, files: &mut Files, scene: &FilePath) -> Result<(), Diagnostic> {
        *files = self.change.applied_to(files, scene)?;
        Ok(())
    }
}

/// Its prompt and answers are in the prose.
#[derive(Clone, Debug)]
pub struct Question {
    pub id: Spanned<String>,
    /// Counted from 0.
    pub right: usize,
    pub reveal: Option<Arc<Setup>>,
    /// They prove the right answer, and hold after the reveal.
    pub claims: Vec<Claim>,
}

/// The other cameras that move when the main one is put at a viewpoint, and where they end up.
fn followers(text: &SceneText, files: &Files, to: Viewpoint) -> Vec<(Owner, Viewpoint)> {
    let Some(mut scene) = load(text.source(), files, &mut Assets::default()).scene else {
        return Vec::new();
    };
    let mut moved = Vec::from_iter(0..scene.cameras.len());
    moved.retain(|camera| *camera != scene.main_camera && scene.follows_main(*camera));
    let rotation = looking_along(to.look_at - to.position);
    scene.move_main_camera(to.position, rotation, scene.camera().lens);
    let placed = |index: usize| {
        let Camera { position, rotation: own, .. } = scene.cameras[index];
        let own_view = Viewpoint { position, look_at: position + own * Vec3::Z };
        (
            Part::Camera(index).into(),
            if (position, own) == (to.position, rotation) { to } else { own_view },
        )
    };
    moved.into_iter().map(placed).collect()
}

fn place_camera(
    files: &mut Files,
    scene: &FilePath,
    camera: &Spanned<Viewpoint>,
) -> Result<(), Diagnostic> {
    let mut text = scene_text(files, scene, &camera.span)?;
    let followers = match text.count(List::Camera) {
        0 | 1 => Vec::new(),
        _ => followers(&text, files, camera.value),
    };
    for (owner, view) in followers.into_iter().chain([(Owner::MainCamera, camera.value)]) {
        for (path, at) in [
            (KeyPath::from(POSITION), Some(view.position)),
            (LOOK_AT.into(), Some(view.look_at)),
            (ROTATION.into(), None),
        ] {
            let key = SceneKey::new(owner.clone(), path, camera.span.clone());
            text.set(&key, at.map(|at| at.to_array().map(literal).into_iter().collect()))?;
        }
    }
    text.save(files);
    Ok(())
}
