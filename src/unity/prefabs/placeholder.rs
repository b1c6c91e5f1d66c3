//! What takes the place of a prefab or a model that cannot be read.

use std::rc::Rc;

use ahash::HashMap;

use super::instance::{Instance, likely_root};
use super::template::{Flat, Source, Template, Trouble};
use crate::base::files::FilePath;
use crate::unity::text::files::Unread;
use crate::unity::yaml::{Class, FileId, Guid, Node, UnityFile, UnityObject};

// Ids that no instance knows, so that its own are matched by what it does to them.
const GAME_OBJECT: FileId = FileId(i64::MIN);
const TRANSFORM: FileId = FileId(i64::MIN + 1);
const FILTER: FileId = FileId(i64::MIN + 2);
pub const RENDERER: FileId = FileId(i64::MIN + 3);

/// The root transform of every model that was first imported by Unity 2019 or later.
const MODEL_ROOT: FileId = FileId(-8679921383154817045);
const FIRST_MESH: FileId = FileId(4300000);
const DEFAULT_MATERIAL: FileId = FileId(10303);

/// Whether an instance is of a model, where its file is not there to tell.
pub fn seems_model(instance: &Instance) -> bool {
    // The old format refers to a prefab with the type 2, and to what an importer makes with 3.
    instance.object["m_ParentPrefab"]["type"].integer() == Some(3)
        || likely_root(&instance.modifications()) == Some(MODEL_ROOT)
}

/// An empty GameObject, which takes the instance's name and place and holds its added children.
pub fn of_prefab(instance: &Instance, path: Option<&FilePath>, cause: Unread) -> Template {
    let mut template = root_with(instance, path, Vec::new());
    let trouble = Trouble::Unread { cause, wanted_by: instance.object.file.clone() };
    template.flat.troubles.push((GAME_OBJECT, Rc::new(trouble)));
    template
}

/// One that also asks for a mesh of the model, and so gets the stand-in and the note of such a mesh.
pub fn of_model(instance: &Instance, path: Option<&FilePath>) -> Template {
    let mesh = Node::reference_to(FIRST_MESH, instance.guid());
    let material = Node::reference_to(DEFAULT_MATERIAL, Some(Guid::BUILT_IN_EXTRA));
    let components = vec![
        (FILTER, Class::MeshFilter, "m_Mesh", mesh),
        (RENDERER, Class::MeshRenderer, "m_Materials", Node::List(vec![material])),
    ];
    root_with(instance, path, components)
}

/// An object with one field.
type Part = (FileId, Class, &'static str, Node);

fn root_with(instance: &Instance, path: Option<&FilePath>, components: Vec<Part>) -> Template {
    let file = &instance.object.file;
    let is_rect = instance.modifications().iter().any(|it| it.field() == "m_AnchorMin");
    let class = if is_rect { Class::RectTransform } else { Class::Transform };
    let stem = path.and_then(|path| Some(path.name().rsplit_once('.')?.0));
    let name = Node::Scalar(stem.unwrap_or("Missing Prefab").into());
    let root = [
        (GAME_OBJECT, Class::GameObject, "m_Name", name),
        (TRANSFORM, class, "m_Father", Node::Absent),
    ];
    let part = |(id, class, field, value): Part| {
        let owner = ("m_GameObject".into(), Node::reference_to(GAME_OBJECT, None));
        Rc::new(UnityObject::new(id, class, Node::Map(vec![(field.into(), value), owner]), file))
    };
    let parts: Vec<_> = root.into_iter().chain(components).map(part).collect();
    Template {
        flat: Flat {
            file: UnityFile::new(file.clone(), parts.clone()),
            aliases: HashMap::default(),
            troubles: Vec::new(),
        },
        guid: None,
        source: Source::StandIn,
        parts,
        roots: vec![TRANSFORM],
        root_object: GAME_OBJECT,
        bytes: 0,
    }
}
