//! What the files that the user gives come to. Nothing here changes the app.

use std::rc::Rc;

use crate::base::files::{FilePath, Files};
use crate::base::text::Text;
use crate::course::packed;
use crate::scene::import_record::AssetKind;
use crate::ui::documents::Project;
use crate::ui::platform::importer::{self, Given, Item, Progress};
use crate::ui::shell::courses;
use crate::ui::text::import::Import;
use crate::unity::{self, Choice};
use crate::work::sandbox::{FileKind, IncomingFile, archive};
use crate::work::store;

/// A zip up to this size is looked into here, so that a zip of shaders needs no importer.
const SMALL_ZIP: u64 = 32 << 20;

/// The imported scene that was on show when files were given. It is the default if there was none.
#[derive(Clone, Default)]
pub struct OnShow {
    /// `None` for a scene that came from storage or from a link.
    pub project: Option<Rc<Project>>,
    /// Its path in Unity.
    pub source: Option<String>,
    pub lacks_files: bool,
}

pub enum Outcome {
    /// None of the files is Unity's. Courses and hand-ins are picked out of them later.
    ForSandbox(Vec<IncomingFile>),
    Choices(Listing),
    Opened(Project, Files),
    /// The scene of `before`, converted again.
    Again {
        before: Rc<Project>,
        project: Project,
        files: Files,
        cause: Cause,
    },
}

#[derive(Clone)]
pub enum Cause {
    /// A file has changed on disk.
    Saved,
    DroppedAgain,
    Added(Given),
}

pub struct Listing {
    pub given: Vec<Given>,
    pub choices: Vec<Choice>,
    /// The path of the choice that is on show.
    pub current: Option<String>,
    /// The name of the scene on show, if these files may be the ones that it lacks.
    pub may_complete: Option<String>,
}

/// Whether they are single files, none of which is a Unity scene.
pub fn is_loose(given: &Given) -> bool {
    let is_more = |Item { path, is_folder, .. }: &Item| {
        *is_folder || unity::is_archive(path) || path.has_extension("unity")
    };
    !given.items().iter().any(is_more)
}

pub fn has_unitys(given: &Given) -> bool {
    given.items().iter().any(|item| unity::is_unitys(&item.path))
}

pub fn name_of(given: &Given) -> String {
    given.items().first().map(|item| item.path.name().into()).unwrap_or_default()
}

impl OnShow {
    /// The project that loose files belong to, unless they are for the sandbox or open by themselves.
    pub fn taker_of(&self, given: &Given) -> Option<Rc<Project>> {
        let project = self.project.clone()?;
        let paths: Vec<_> = given.items().into_iter().map(|item| item.path).collect();
        let opens = |path: &FilePath| {
            path.has_extension(store::EXTENSION)
                || courses::is_named_as_hand_in(path)
                || FileKind::of(path) == Some(FileKind::Scene)
                || path.as_str() == project.chosen
        };
        let has_no_other_use =
            |path: &FilePath| FileKind::of(path).is_none() && !unity::is_unitys(path);
        let is_wanted =
            self.lacks_files || !has_unitys(given) && paths.iter().any(has_no_other_use);
        (is_wanted && !paths.iter().any(opens)).then_some(project)
    }

    /// The choice that is the scene on show, if its project has been given again.
    fn same_scene<'a>(&self, choices: &[&'a Choice]) -> Option<&'a Choice> {
        let only = |is_it: &dyn Fn(&FilePath) -> bool| {
            let mut found = choices.iter().filter(|choice| is_it(&FilePath::new(&choice.path)));
            found.next().filter(|_| found.next().is_none()).copied()
        };
        let Some(project) = &self.project else {
            let ending = format!("/{}", self.source.as_ref()?);
            return only(&|path| format!("/{path}").ends_with(&ending));
        };
        let chosen = FilePath::new(&project.chosen);
        let came_alone = project.given[0].items().iter().any(|item| item.path == chosen);
        only(&|path| *path == chosen).or_else(|| {
            only(&|path| path.name() == chosen.name()).filter(|_| came_alone && self.lacks_files)
        })
    }
}

/// Files that may open by themselves.
pub async fn open(given: Given, on_show: OnShow, progress: Progress) -> Result<Outcome, Text> {
    let items = given.items();
    let is_unitys = |Item { path, is_folder, .. }: &Item| {
        *is_folder || unity::is_unitys(path) || path.has_extension("unitypackage")
    };
    let may_be_ours = !items.iter().any(is_unitys);
    let lacking = on_show.project.clone().filter(|_| on_show.lacks_files);
    let largest = items.iter().map(|item| item.size).max().unwrap_or(0);
    if may_be_ours && largest <= SMALL_ZIP.max(packed::LARGEST as u64) {
        let files = given.read().await?;
        let holds = |is_sought: fn(&FilePath) -> bool| {
            files.iter().any(|file| archive::holds(file, is_sought))
        };
        let has_our_scene = holds(|path| FileKind::of(path) == Some(FileKind::Scene));
        let is_plain = largest <= SMALL_ZIP && !holds(unity::is_unitys);
        if files.iter().any(courses::is_packed) || is_plain && (lacking.is_none() || has_our_scene)
        {
            return Ok(Outcome::ForSandbox(files));
        }
    }
    let choices = importer::choices(vec![given.clone()], progress.clone()).await?;
    if choices.is_empty() && may_be_ours && lacking.is_none() {
        return given.read().await.map(Outcome::ForSandbox);
    }
    let meant = meant(&choices, &items);
    if let Some(same) = on_show.same_scene(&meant).map(|choice| choice.path.clone()) {
        let Some(before) = on_show.project else {
            return convert(vec![given], same, progress).await;
        };
        let given = [&[given], &before.given[1..]].concat();
        return again(before, (given, same), Cause::DroppedAgain, progress).await;
    }
    let is_named = |choice: &Choice| items.iter().any(|item| item.path.as_str() == choice.path);
    let has_scene = meant.iter().any(|choice| choice.kind == AssetKind::Scene);
    match (sole(&meant, is_named).cloned(), lacking) {
        (Some(choice), lacking) if lacking.is_none() || is_named(&choice) => {
            convert(vec![given], choice.path, progress).await
        }
        (_, Some(project)) if !has_scene => add(project, given, progress).await,
        _ if choices.is_empty() => Err(Text::new(Import::Nothing { name: name_of(&given) })),
        (_, lacking) => {
            let may_complete = lacking.map(|project| project.name());
            let mut choices = choices.clone();
            choices.sort_by_cached_key(|choice| (choice.kind, !is_among(choice, &items)));
            let given = vec![given];
            Ok(Outcome::Choices(Listing { given, choices, current: None, may_complete }))
        }
    }
}

fn is_among(choice: &Choice, items: &[Item]) -> bool {
    let mut rests = items.iter().filter_map(|item| choice.path.strip_prefix(item.path.as_str()));
    rests.any(|rest| rest.is_empty() || rest.starts_with('/'))
}

/// On the desktop a file or a folder brings its whole project, of which the user meant only that part.
fn meant<'a>(choices: &'a [Choice], items: &[Item]) -> Vec<&'a Choice> {
    let among: Vec<_> = choices.iter().filter(|choice| is_among(choice, items)).collect();
    if among.is_empty() { choices.iter().collect() } else { among }
}

/// The choice that needs no asking: the only one, the only scene, or the file that leads those that
/// the user named.
fn sole<'a>(choices: &[&'a Choice], is_named: impl Fn(&Choice) -> bool) -> Option<&'a Choice> {
    let first = *choices.iter().min_by_key(|choice| choice.kind)?;
    let is_alone = choices.iter().filter(|choice| choice.kind == first.kind).count() == 1;
    let leads = first.kind == AssetKind::Scene || choices.len() == 1 || is_named(first);
    (is_alone && leads).then_some(first)
}

/// The scenes of a project that is open.
pub async fn list(project: Rc<Project>, progress: Progress) -> Result<Outcome, Text> {
    let given = project.given.clone();
    let choices = importer::choices(given.clone(), progress).await?;
    let current = Some(project.chosen.clone());
    Ok(Outcome::Choices(Listing { given, choices, current, may_complete: None }))
}

pub async fn convert(given: Vec<Given>, path: String, progress: Progress) -> Result<Outcome, Text> {
    let (project, files) = Project::convert(given, path, progress).await?;
    Ok(Outcome::Opened(project, files))
}

pub async fn add(before: Rc<Project>, more: Given, progress: Progress) -> Result<Outcome, Text> {
    let given = before.given.iter().cloned().chain([more.clone()]).collect();
    let chosen = before.chosen.clone();
    again(before, (given, chosen), Cause::Added(more), progress).await
}

pub async fn again(
    before: Rc<Project>,
    (given, path): (Vec<Given>, String),
    cause: Cause,
    progress: Progress,
) -> Result<Outcome, Text> {
    let (project, files) = Project::convert(given, path, progress).await?;
    #[cfg(not(target_arch = "wasm32"))]
    if let (Cause::Saved, Some(damage)) = (&cause, project.damage_since(&before)) {
        return Err(damage);
    }
    Ok(Outcome::Again { before, project, files, cause })
}
