//! Replaces each instance of a prefab by its objects.

mod flat;
mod instance;
mod modification;
mod placeholder;
mod template;

use std::rc::Rc;

use ahash::HashMap;

use self::flat::Flattening;
use self::instance::Instance;
use self::template::{Flat, Source, Template, Trouble};
use super::hierarchy::Hierarchy;
use super::models;
use super::output::Output;
use super::project::Project;
use super::text::files::Unread;
use super::text::prefabs::{PrefabFault, PrefabNote};
use super::yaml::{Guid, UnityFile};
use crate::base::files::FilePath;
use crate::scene::import_record::AssetKind;

/// Prefabs within prefabs, and variants of variants.
const DEEPEST: usize = 64;
/// For all copies together. A GameObject with a renderer takes about 20 KB.
const MOST_MEGABYTES: usize = 384;

/// A scene's or a prefab's objects, as if no prefab had been used.
pub fn expand(
    project: &Project,
    path: &FilePath,
    output: &mut Output,
) -> Result<Hierarchy, Unread> {
    let file = project.file(path)?;
    let mut prefabs = Prefabs {
        project,
        output,
        open: Vec::new(),
        templates: HashMap::default(),
        forecasts: HashMap::default(),
        bytes_left: MOST_MEGABYTES << 20,
        own_cycle: None,
    };
    let Flat { file, troubles, .. } = prefabs.flatten(&file);
    if let Some(cycle) = prefabs.own_cycle {
        return Err(cycle);
    }
    let hierarchy = Hierarchy::new(file, output);
    for (id, trouble) in troubles {
        if let Some(it) = hierarchy.owner_of(id).filter(|it| it.is_active) {
            report(&trouble, &it.name, output);
        }
    }
    Ok(hierarchy)
}

fn report(trouble: &Trouble, object: &str, output: &mut Output) {
    match trouble {
        Trouble::Unread { cause, wanted_by } => {
            output.lacks(cause, wanted_by, object);
            output.left_out(object, PrefabNote::Unread { cause: cause.clone() });
        }
        Trouble::LeftOut(note) => output.left_out(object, note.clone()),
    }
}

struct Prefabs<'a> {
    project: &'a Project,
    output: &'a mut Output,
    /// The files that are being flattened, from the outermost.
    open: Vec<FilePath>,
    templates: HashMap<FilePath, Rc<Template>>,
    forecasts: HashMap<FilePath, usize>,
    bytes_left: usize,
    /// Set if the file that was opened holds itself.
    own_cycle: Option<Unread>,
}

impl Prefabs<'_> {
    fn flatten(&mut self, file: &UnityFile) -> Flat {
        for cause in &file.damage {
            self.output.left_out(file.path.as_str(), PrefabNote::Damage { cause: cause.clone() });
        }
        self.open.push(file.path.clone());
        let mut flattening = Flattening::new(file);
        for instance in Instance::all_in(file) {
            let template = (self.template(&instance))
                .unwrap_or_else(|cause| Rc::new(self.placeholder(&instance, cause)));
            flattening.add(&instance, &template);
        }
        self.open.pop();
        flattening.finish()
    }

    fn placeholder(&self, instance: &Instance, cause: Unread) -> Template {
        let path = self.locate(instance).ok();
        let is_unread_model = match &path {
            Some(path) => !is_prefab(path) && !self.templates.contains_key(path),
            None => instance.guid().is_some() && placeholder::seems_model(instance),
        };
        match is_unread_model {
            true => placeholder::of_model(instance, path.as_ref()),
            false => placeholder::of_prefab(instance, path.as_ref(), cause),
        }
    }

    fn locate(&self, instance: &Instance) -> Result<FilePath, Unread> {
        let source = instance.source().ok_or(Unread::Null)?;
        self.project.locate(&instance.object.file, source, AssetKind::Prefab)
    }

    /// What an instance is a copy of. The copy is paid for.
    fn template(&mut self, instance: &Instance) -> Result<Rc<Template>, Unread> {
        let path = self.locate(instance)?;
        self.refuse_cycle(&path)?;
        let too_large = || Unread::other(PrefabFault::TooLarge { megabytes: MOST_MEGABYTES });
        if !self.templates.contains_key(&path) {
            if self.open.len() > DEEPEST {
                return Err(Unread::other(PrefabFault::TooDeep { most: DEEPEST }));
            } else if self.forecast(&path, 0) > self.bytes_left {
                return Err(too_large());
            }
            let template = self.read(&path, instance.guid().ok_or(Unread::Null)?)?;
            self.templates.insert(path.clone(), Rc::new(template));
        }
        let template = self.templates[&path].clone();
        self.bytes_left = self.bytes_left.checked_sub(template.bytes).ok_or_else(too_large)?;
        Ok(template)
    }

    fn read(&mut self, path: &FilePath, guid: Guid) -> Result<Template, Unread> {
        let (file, source) = match is_prefab(path) {
            true => (self.project.file(path)?, Source::Prefab),
            false => (models::as_prefab(self.project, path)?, Source::Model),
        };
        Template::new(self.flatten(&file), guid, source)
    }

    fn refuse_cycle(&mut self, path: &FilePath) -> Result<(), Unread> {
        let Some(start) = self.open.iter().position(|open| open == path) else { return Ok(()) };
        let names: Vec<_> = self.open[start..].iter().chain([path]).map(FilePath::name).collect();
        let cycle = Unread::other(PrefabFault::Cycle { chain: names.join(" → ") });
        if start == 0 {
            self.own_cycle = Some(cycle.clone());
        }
        Err(cycle)
    }

    /// About what a prefab will take once flat. Thirty small files can ask for a billion objects,
    /// and this finds that out before any is made.
    fn forecast(&mut self, path: &FilePath, depth: usize) -> usize {
        if let Some(bytes) = self.forecasts.get(path) {
            return *bytes;
        }
        let file = (is_prefab(path) && depth <= DEEPEST).then(|| self.project.file(path));
        let Some(Ok(file)) = file else { return 0 };
        // A cycle finds this, and ends.
        self.forecasts.insert(path.clone(), 0);
        let mut bytes = template::parts(&file).iter().map(|part| template::bytes(part)).sum();
        for instance in Instance::all_in(&file) {
            let inner = self.locate(&instance).map_or(0, |inner| self.forecast(&inner, depth + 1));
            bytes = inner.max(template::OBJECT_BYTES).saturating_add(bytes);
        }
        self.forecasts.insert(path.clone(), bytes);
        bytes
    }
}

/// Any other file that can have instances is made into a prefab by an importer.
fn is_prefab(path: &FilePath) -> bool {
    path.has_extension("prefab") || path.has_extension("unity")
}
