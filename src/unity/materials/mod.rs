//! Materials, and the shaders that they need.

mod absent;
mod blueprint;
mod entry;
mod faults;
mod find;
mod graph;
mod ids;
mod ours;
mod paint;
mod saved;
mod shaders;
mod sources;
pub mod stage;

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use toml_edit::Value;

use self::absent::Role;
use self::entry::Writer;
use self::saved::{Held, Saved};
use self::shaders::{Shader, Shaders};
use super::context::{Context, Use};
use super::output::valid_name;
use super::text::files::Unread;
use super::text::materials::MaterialNote;
use super::textures::Textures;
use super::yaml::{FileId, Node, UnityObject};
use crate::base::files::FilePath;
use crate::scene::import_record::AssetKind;
use crate::scene::schema::List;
use crate::shader::shaderlab::{Pipeline, PropertyDefault, URP_SHADERS};

/// Each asset is converted once. Its notes are written last, for each object that has asked for it,
/// since a later material may show that their shader cannot be run.
#[derive(Default)]
pub struct Materials {
    shaders: Shaders,
    converted: BTreeMap<Key, Converted>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Key {
    Material(FilePath, FileId),
    Unassigned,
    /// All the materials that cannot be read share a stand-in.
    Unread(Role),
    /// A shader that is used without a material.
    Shader(String),
}

#[derive(Default)]
struct Converted {
    name: String,
    shader: Shader,
    /// Each assigned texture, by its property.
    textures: Vec<(String, Held<Node>)>,
    notes: Vec<MaterialNote>,
    users: BTreeSet<String>,
}

impl Materials {
    /// The name of the `[[material]]`. One that is unread has a stand-in, and a null one is magenta.
    pub fn material(&mut self, cx: &mut Context, textures: &mut Textures, used: Use) -> String {
        let role = Role::of(used.holder);
        let (key, object) = match find::object(cx, used) {
            Ok(object) => (Key::Material(object.file.clone(), object.id), object),
            Err(Unread::Null) => {
                (Key::Unassigned, find::made_up("m_Name: No material", None, FileId(0)))
            }
            Err(cause) => {
                cx.output.stand_in(used.object, MaterialNote::Unread { cause });
                (Key::Unread(role), find::made_up("m_Name: Stand-in", None, FileId(0)))
            }
        };
        self.of_object(cx, textures, (key, &object), role, used.object)
    }

    /// The value of a `shader` key. `None` if none is assigned.
    pub fn shader(&mut self, cx: &mut Context, used: Use) -> Option<String> {
        used.reference.reference()?;
        let shader = self.shaders.find(cx, used).unwrap_or_else(|cause| {
            cx.output.stand_in(used.object, MaterialNote::NoShader { cause });
            self.stand_in(cx, &Saved::read(&find::made_up("", None, FileId(0))), Role::Mesh)
        });
        let notes =
            shader.note.iter().cloned().chain(self.shaders.try_out(cx, &shader, &[])).collect();
        let name = shader.name.clone();
        let converted = Converted { shader, notes, ..Converted::default() };
        self.converted
            .entry(Key::Shader(name.clone()))
            .or_insert(converted)
            .users
            .insert(used.object.into());
        Some(name)
    }

    /// Whether a `[[material]]` runs a shader of the project's as it is written, with no stand-in.
    pub fn runs_own_shader(&self, material: &str) -> bool {
        let found = self.converted.values().find(|converted| converted.name == material);
        found.is_some_and(|Converted { shader, .. }| {
            !shader.is_provided()
                && shader.files().iter().all(|path| !self.shaders.marked.contains_key(path))
        })
    }

    /// Writes the notes, and puts the shaders' files beside the scene.
    pub fn finish(&self, cx: &mut Context) {
        for Converted { shader, notes, users, .. } in self.converted.values() {
            let files: BTreeSet<_> = shader.files().into_iter().collect();
            let marked = files.into_iter().filter_map(|path| {
                let cause = self.shaders.marked.get(&path)?.clone();
                Some(MaterialNote::Marked { path, cause })
            });
            for note in notes.iter().cloned().chain(marked) {
                for user in users {
                    match note {
                        MaterialNote::Lacking { .. } | MaterialNote::NoParent { .. } => {
                            cx.output.left_out(user, note.clone())
                        }
                        _ => cx.output.stand_in(user, note.clone()),
                    }
                }
            }
        }
        let files = self.converted.values().filter_map(|converted| converted.shader.file.clone());
        self.shaders.sources.deliver(files.collect(), &mut cx.output);
    }

    fn of_object(
        &mut self,
        cx: &mut Context,
        textures: &mut Textures,
        (key, object): (Key, &Rc<UnityObject>),
        role: Role,
        user: &str,
    ) -> String {
        let mut converted = match self.converted.remove(&key) {
            Some(converted) => {
                // A texture's notes are for each object too.
                if !converted.users.contains(user) {
                    read_textures(cx, textures, &converted.textures, user);
                }
                converted
            }
            None => self.convert(cx, textures, (&key, object), role, user),
        };
        converted.users.insert(user.into());
        self.converted.entry(key).or_insert(converted).name.clone()
    }

    fn convert(
        &mut self,
        cx: &mut Context,
        textures: &mut Textures,
        (key, object): (&Key, &Rc<UnityObject>),
        role: Role,
        user: &str,
    ) -> Converted {
        let name = name_of(object);
        let (mut saved, orphaned) = find::values(cx, object, user);
        let mut notes = Vec::from_iter(
            orphaned.map(|cause| MaterialNote::NoParent { material: name.clone(), cause }),
        );
        let found = match key {
            Key::Unread(_) => Ok(self.stand_in(cx, &saved, role)),
            _ => self.shader_of(cx, &saved, user),
        };
        let shader = found.unwrap_or_else(|cause| {
            let material = name.clone();
            let (shader, note) = match (cause, key) {
                (Unread::Null, Key::Unassigned) => {
                    (self.shaders.ours(ids::MAGENTA), MaterialNote::Unassigned)
                }
                (Unread::Null, _) => {
                    (self.shaders.ours(ids::MAGENTA), MaterialNote::Shaderless { material })
                }
                (cause, _) if role == Role::Sky => {
                    (self.stand_in(cx, &saved, role), MaterialNote::NoSkyShader { material, cause })
                }
                (cause, _) => {
                    (self.stand_in(cx, &saved, role), MaterialNote::FromValues { material, cause })
                }
            };
            Shader { note: Some(note), ..shader }
        });
        if shader.is_ours() {
            ours::upgrade(&shader.name, &mut saved);
            let lacking = ours::lacking(&shader.name, &saved).into_iter();
            notes.extend(
                lacking.map(|feature| MaterialNote::Lacking { material: name.clone(), feature }),
            );
        }
        notes.extend(shader.note.clone());
        notes.extend(self.shaders.try_out(cx, &shader, &saved.keywords.value));
        let assigned = assigned_textures(&saved, &shader);
        let writer = Writer {
            saved: &saved,
            shader: &shader,
            textures: read_textures(cx, textures, &assigned, user),
            files: &self.shaders.sources.files,
            pipeline: cx.settings.pipeline,
        };
        let name = cx.output.add(List::Material, &name, writer.entry());
        Converted { name, shader, textures: assigned, notes, users: BTreeSet::new() }
    }

    fn shader_of(&mut self, cx: &mut Context, saved: &Saved, user: &str) -> Result<Shader, Unread> {
        let root = &saved.root;
        if root.file.has_extension("shadergraph") {
            return self.shaders.of_file(cx, &root.file);
        }
        let reference = &find::shader_reference(cx, root);
        let used = Use { reference, holder: root, object: user };
        let shader = self.shaders.find(cx, used)?;
        // URP's shaders kept the GUIDs of Lightweight's, which were files of the project.
        let is_lightweight = shader.is_ours()
            && shader.name.starts_with(URP_SHADERS)
            && ours::predates_base_map(saved);
        if is_lightweight && cx.settings.pipeline == Some(Pipeline::BuiltIn) {
            let path = cx.locate(used, AssetKind::Shader)?;
            return self.shaders.of_file(cx, &path);
        }
        Ok(shader)
    }

    fn stand_in(&mut self, cx: &Context, saved: &Saved, role: Role) -> Shader {
        match role {
            Role::Sky => self.shaders.ours("Skybox/Procedural"),
            _ => self.shaders.stand_in(cx, &absent::blueprint(saved, role)),
        }
    }
}

/// Unity calls a `.mat` after its file, whatever `m_Name` says.
fn name_of(object: &UnityObject) -> String {
    let file = &object.file;
    let own = object["m_Name"].text().filter(|name| !name.is_empty() && !file.has_extension("mat"));
    valid_name(own.unwrap_or(file.stem()))
}

/// The textures of the properties that the shader declares. The shader's own count where the
/// material has never saved that property.
fn assigned_textures(saved: &Saved, shader: &Shader) -> Vec<(String, Held<Node>)> {
    let holder = find::made_up("", shader.file.as_ref(), FileId(0));
    let of_shader: BTreeMap<_, _> = shader.textures.iter().map(|it| (&it.property, it)).collect();
    let declared = shader
        .properties
        .iter()
        .filter(|it| matches!(it.default.value, PropertyDefault::Texture(_)));
    let texture = |name: &String| {
        let own = saved.textures.get(name);
        let held = match of_shader.get(name).filter(|it| it.is_fixed || own.is_none()) {
            Some(texture) => Held { value: texture.reference.clone(), by: holder.clone() },
            None => {
                own.map(|own| Held { value: own.value["m_Texture"].clone(), by: own.by.clone() })?
            }
        };
        held.value.reference().map(|_| (name.clone(), held))
    };
    declared.filter_map(|property| texture(&property.name.value)).collect()
}

fn read_textures(
    cx: &mut Context,
    textures: &mut Textures,
    assigned: &[(String, Held<Node>)],
    user: &str,
) -> BTreeMap<String, Value> {
    let read = |(name, held): &(String, Held<Node>)| {
        let used = Use { reference: &held.value, holder: &held.by, object: user };
        Some((name.clone(), textures.texture(cx, used)?))
    };
    assigned.iter().filter_map(read).collect()
}
