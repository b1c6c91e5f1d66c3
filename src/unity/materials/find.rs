//! From a reference to the values of its material, wherever that is written.

use std::rc::Rc;

use super::ids;
use super::saved::Saved;
use crate::base::files::FilePath;
use crate::base::text::Text;
use crate::scene::import_record::AssetKind;
use crate::shader::shaderlab::Pipeline;
use crate::unity::context::{Context, Use};
use crate::unity::models;
use crate::unity::text::files::Unread;
use crate::unity::text::materials::ShaderFault;
use crate::unity::yaml::{self, Class, FileId, Guid, Node, Reference, UnityObject};

/// Real chains of variants have two or three links.
const MOST_ANCESTORS: usize = 32;

/// A material that is in no file, or whose file is a graph. `fields` is YAML of our own.
pub fn made_up(fields: &str, file: Option<&FilePath>, id: FileId) -> Rc<UnityObject> {
    let file = file.cloned().unwrap_or_else(|| FilePath::new(""));
    let fields = yaml::plain(&file, fields).unwrap_or_default();
    Rc::new(UnityObject::new(id, Class::Material, fields, &file))
}

/// One of Unity's own materials.
fn own(guid: Guid, id: i64) -> Option<Rc<UnityObject>> {
    let fields = ids::material(Reference { guid: Some(guid), id: FileId(id) })?;
    // URP's all have the same number.
    Some(made_up(&fields, None, FileId(id ^ (guid.0 as i64))))
}

pub fn object(cx: &mut Context, used: Use) -> Result<Rc<UnityObject>, Unread> {
    let reference = used.reference.reference().ok_or(Unread::Null)?;
    let Some(mut guid) = reference.guid else {
        return of_class(cx.follow(used, AssetKind::Material)?);
    };
    let is_urp = cx.settings.pipeline == Some(Pipeline::Urp);
    // A model's importer takes its materials from the pipeline.
    if is_urp
        && guid.is_built_in()
        && reference.id.0 == ids::DEFAULT_MATERIAL
        && models::is_model(&used.holder.file)
    {
        guid = ids::URP_DEFAULT_MATERIAL;
    }
    if let Some(object) = own(guid, reference.id.0) {
        return Ok(object);
    }
    let path = cx.locate(used, AssetKind::Material)?;
    if path.has_extension("shadergraph") {
        Ok(made_up("", Some(&path), reference.id))
    } else if models::is_model(&path) {
        models::material(cx.project, &path, reference.id, cx.settings.is_linear)
    } else {
        of_class(cx.follow(used, AssetKind::Material)?)
    }
}

fn of_class(object: Rc<UnityObject>) -> Result<Rc<UnityObject>, Unread> {
    match object.class {
        Class::Material => Ok(object),
        _ => Err(Unread::NotInFile { path: object.file.clone(), id: object.id.0 }),
    }
}

/// With what it inherits. The error tells why its ancestors could not all be read.
pub fn values(cx: &mut Context, material: &Rc<UnityObject>, user: &str) -> (Saved, Option<Unread>) {
    let mut chain = vec![material.clone()];
    let unread = loop {
        let last = chain[chain.len() - 1].clone();
        let used = Use { reference: &last["m_Parent"], holder: &last, object: user };
        match object(cx, used) {
            Err(Unread::Null) => break None,
            Err(unread) => break Some(unread),
            Ok(parent)
                if chain.len() > MOST_ANCESTORS
                    || chain.iter().any(|it| (&it.file, it.id) == (&parent.file, parent.id)) =>
            {
                let fault =
                    ShaderFault::OwnAncestor { path: parent.file.clone(), most: MOST_ANCESTORS };
                break Some(Unread::Other { cause: Text::new(fault) });
            }
            Ok(parent) => chain.push(parent),
        }
    };
    let ancestors =
        chain[1..].iter().rev().map(Saved::read).reduce(|parent, child| child.under(parent));
    let own = Saved::read(material);
    (
        match ancestors {
            Some(parent) => own.under(parent),
            None => own,
        },
        unread,
    )
}

/// The `m_Shader` that counts for a material.
pub fn shader_reference(cx: &Context, root: &UnityObject) -> Node {
    let is_lit = cx.settings.pipeline == Some(Pipeline::Urp) && models::is_model(&root.file);
    match is_lit {
        true => yaml::plain(&root.file, &ids::shader_file(ids::URP_LIT)).unwrap_or_default(),
        false => root["m_Shader"].clone(),
    }
}
