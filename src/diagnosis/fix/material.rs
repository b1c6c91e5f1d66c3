//! Edits to the material of an object, an image effect or the sky.

use toml_edit::{Array, Value};

use super::plan::{Edits, set_key, when};
use super::{Edit, Fix};
use crate::base::diagnostic::Spanned;
use crate::diagnosis::text::lighting::LightLabel;
use crate::frame::{DERIVED_STATE, Draw, Frame, Material, Subject};
use crate::scene::literal::rounded;
use crate::scene::rewrite::{KeyPath, List, Owner, Part, SceneKey, SceneText};
use crate::scene::schema::material;
use crate::scene::{MaterialInputs, Object};
use crate::shader::shaderlab::Property;

/// The keywords that a Rendering Mode or a Surface Type switches.
const MODE_KEYWORDS: [&str; 5] = [
    "_ALPHATEST_ON",
    "_ALPHABLEND_ON",
    "_ALPHAPREMULTIPLY_ON",
    "_ALPHAMODULATE_ON",
    "_SURFACE_TYPE_TRANSPARENT",
];

/// A material, with the table of the scene that it is written in.
#[derive(Clone)]
pub struct MaterialSlot<'a> {
    pub material: &'a Material,
    /// What the scene gives it.
    pub inputs: MaterialInputs<'a>,
    owner: Owner,
}

impl<'a> MaterialSlot<'a> {
    /// `None` for the default sky, and for what the pipeline itself draws.
    pub fn of(frame: &'a Frame, subject: Subject) -> Option<Self> {
        let scene = &frame.scene;
        let (material, inputs, owner) = match subject {
            Subject::Object(index) => {
                let object = &scene.objects[index];
                (
                    &frame.materials[index],
                    object.material_inputs(),
                    Part::material_of(object).into(),
                )
            }
            Subject::Effect(index) => {
                let inputs = scene.effects[index].material_inputs();
                (&frame.effect_materials[index], inputs, Part::Effect(index).into())
            }
            Subject::Skybox => {
                let sky = scene.skybox.as_ref()?;
                let value = sky.named_at.text().trim_matches(['"', '\'']).into();
                let name = Spanned { value, span: sky.named_at.clone() };
                let owner = Owner::Named(List::Material, name);
                (frame.sky_material.as_ref()?, sky.material_inputs(), owner)
            }
            Subject::Light(_) | Subject::ShadowMask | Subject::Resolve => return None,
        };
        Some(Self { material, inputs, owner })
    }

    /// The material that a draw is made with, which a Render Objects feature may have replaced.
    pub fn of_draw(frame: &'a Frame, draw: &'a Draw) -> Option<Self> {
        let own = Self::of(frame, draw.subject)?;
        let Some(material) = draw.replacement() else { return Some(own) };
        Some(match frame.feature_of(draw)?.override_material() {
            Some(named) => Self {
                material,
                inputs: named.material_inputs(),
                owner: Part::Material(named.index).into(),
            },
            None => Self { material, ..own },
        })
    }

    pub fn declared(&self, name: &str) -> Option<&'a Property> {
        self.material.shader.properties.iter().find(|property| property.name.value == name)
    }

    pub fn key(&self, path: impl Into<KeyPath>) -> SceneKey {
        SceneKey::new(self.owner.clone(), path, self.inputs.shader.span.clone())
    }

    /// `None` leaves the property to the shader's default.
    pub fn set_property(&self, name: &str, value: Option<Value>) -> Edits {
        set_key(self.key(KeyPath::property(name)), value)
    }

    pub fn set_number(&self, name: &str, number: f32) -> Edits {
        self.set_property(name, Some(rounded(number)))
    }

    /// `None` leaves the queue to the shader.
    pub fn set_queue(&self, queue: Option<i32>) -> Edits {
        set_key(self.key(material::QUEUE), queue.map(|queue| i64::from(queue).into()))
    }

    pub fn set_keywords<'k>(&self, keywords: impl IntoIterator<Item = &'k String>) -> Edits {
        let list: Array = keywords.into_iter().collect();
        set_key(self.key(material::KEYWORDS), (!list.is_empty()).then(|| list.into()))
    }

    /// Takes out what the inspector works out again whenever a mode is chosen.
    pub fn follow_mode(&self) -> Edits {
        let MaterialInputs { properties, queue, keywords, options, .. } = self.inputs;
        let stale = DERIVED_STATE.into_iter().filter(|name| properties.contains_key(*name));
        let mut edits: Vec<_> = stale.map(|name| self.set_property(name, None)).collect();
        edits.extend(queue.map(|_| self.set_queue(None)));
        if !options.has_inspector {
            let kept: Vec<_> =
                keywords.iter().filter(|it| !MODE_KEYWORDS.contains(&it.as_str())).collect();
            edits.push(when(kept.len() < keywords.len(), || self.set_keywords(kept)));
            edits.push(set_key(self.key(material::INSPECTOR), None));
        }
        Some(edits.into_iter().collect::<Option<Vec<_>>>()?.concat())
    }

    /// `shader` is a built-in name, or a path from the scene file.
    pub fn set_shader(&self, shader: &str) -> Edits {
        set_key(self.key(material::SHADER), Some(shader.into()))
    }
}

/// Takes a LightMode off the `disabled_passes` of an object's material.
pub fn enable_pass(frame: &Frame, object: usize, mode: &str) -> Option<Fix> {
    let slot = MaterialSlot::of(frame, Subject::Object(object))?;
    let disabled = &slot.inputs.options.disabled_passes.as_ref()?.value;
    let rest: Array = disabled.iter().filter(|it| !it.eq_ignore_ascii_case(mode)).collect();
    let edits =
        set_key(slot.key(material::DISABLED_PASSES), (!rest.is_empty()).then(|| rest.into()));
    let label =
        LightLabel::EnablePass { mode: mode.into(), object: frame.scene.object_label(object) };
    Fix::of(label, [edits])
}

/// The scene's text as a frame was built from it. `None` for the stage of a lone shader.
pub fn scene_text(frame: &Frame) -> Option<SceneText> {
    let source = &frame.scene.shaders().next()?.span.source;
    (!source.built_in).then(|| SceneText::parse(source.clone(), &frame.files).ok())?
}

/// Whether another object names the same `[[material]]`.
pub fn is_shared(frame: &Frame, object: usize) -> bool {
    let objects = &frame.scene.objects;
    let named = objects[object].named_material;
    named.is_some() && objects.iter().filter(|other| other.named_material == named).count() > 1
}

/// Sends edits of a shared material to a copy of it that only this object has.
pub fn for_one_object(frame: &Frame, object: usize, mut edits: Vec<Edit>) -> Edits {
    let objects = &frame.scene.objects;
    let earlier_copies = edits.iter().filter(|it| matches!(it, Edit::OwnMaterial { .. })).count();
    let shared = Part::material_of(&objects[object]);
    let mut keys = (edits.iter_mut())
        .filter_map(|edit| match edit {
            Edit::Scene(key, _) => Some(key),
            _ => None,
        })
        .filter(|key| matches!(key.owner, Owner::Part(part) if part == shared))
        .peekable();
    if !is_shared(frame, object) || keys.peek().is_none() {
        return Some(edits);
    }
    // Only an `[[object]]` can be given a copy.
    objects[object].ui().is_none().then_some(())?;
    let copy = Part::Material(scene_text(frame)?.count(List::Material) + earlier_copies);
    keys.for_each(|key| key.owner = copy.into());
    let Object { game_object, entry, shader, .. } = &objects[object];
    let slot = objects[..object].iter().filter(|other| other.game_object == *game_object).count();
    let span = shader.span.clone();
    edits.insert(earlier_copies, Edit::OwnMaterial { object, entry: *entry, slot, span });
    Some(edits)
}
