//! Writes a `[[material]]` that draws as Unity's player would draw the saved one.
//!
//! The player uses the saved keywords, state and queue. Where those are what the inspector works out
//! from the properties they are left out, so that a change of mode has its effect. Where they are not,
//! the entry has them all, and `inspector = false`.

use std::collections::{BTreeMap, BTreeSet};

use toml_edit::{Array, InlineTable, Value};

use super::saved::{Held, Saved};
use super::shaders::Shader;
use crate::base::files::Files;
use crate::frame::{DERIVED_STATE, Derived, Inspected, LAST_OPAQUE_QUEUE, queue_of};
use crate::scene::literal::literal;
use crate::scene::schema::{AnyKey, material};
use crate::shader::library::{Keywords, LoadedShader};
use crate::shader::shaderlab::{LightMode, Pipeline, PropertyDefault};
use crate::unity::output::Entry;
use crate::unity::yaml::UnityObject;

/// A colour's blend factor, and the one for alpha that newer shaders have beside it.
const ALPHA_FACTORS: [(&str, &str); 2] =
    [("_SrcBlend", "_SrcBlendAlpha"), ("_DstBlend", "_DstBlendAlpha")];

pub struct Writer<'a> {
    pub saved: &'a Saved,
    pub shader: &'a Shader,
    /// The textures that could be read, by their property.
    pub textures: BTreeMap<String, Value>,
    pub files: &'a Files,
    pub pipeline: Option<Pipeline>,
}

impl Writer<'_> {
    pub fn entry(&self) -> Entry {
        let saved = self.saved;
        let mut entry = Entry::default();
        entry.origin.file = saved.object.file.as_str().into();
        entry.put(&material::SHADER, &self.shader.name);
        let mut values = self.values();
        let loaded = self.shader.loaded.as_deref();
        let derived = loaded.map(|shader| self.derived(shader, &values));
        let derived = loaded.zip(derived).filter(|(shader, derived)| self.agrees(shader, derived));

        let mut queue = saved.queue.value;
        let mut keywords: BTreeSet<_> = saved.keywords.value.iter().cloned().collect();
        keywords.retain(|keyword| loaded.is_none_or(|shader| self.is_declared(shader, keyword)));
        let mut disabled = loaded.map(|shader| self.disabled(shader)).unwrap_or_default();
        let drawn_queue = queue.or(loaded.map(queue_of));
        let is_transparent = drawn_queue.is_some_and(|queue| queue > LAST_OPAQUE_QUEUE);
        match &derived {
            Some((_, derived)) => {
                keywords.retain(|keyword| !derived.keywords.contains(keyword));
                values.retain(|name, _| derived.state.iter().all(|(state, _)| state != name));
                if let Some((usual, _)) = derived.queue {
                    queue = drawn_queue.filter(|queue| *queue != usual);
                }
                if derived.disables_caster {
                    // The inspector switches DepthOnly too, which no transparent queue draws.
                    disabled.remove(&LightMode::ShadowCaster.to_string());
                    disabled.retain(|mode| {
                        !is_transparent || *mode != LightMode::DepthOnly.to_string()
                    });
                }
            }
            None if loaded.is_some() => {
                entry.set(material::INSPECTOR, false);
            }
            None => {}
        }
        entry.set(material::QUEUE, queue.unwrap_or(-1));
        entry.set(material::KEYWORDS, keywords.into_iter().collect());
        entry.set(material::DISABLED_PASSES, disabled.into_iter().collect());
        // Only the Built-in pipeline's depth-normals go by it.
        let matters = |tag: &String| {
            let differs = loaded
                .is_some_and(|it| it.universal.is_none() && it.render_type.as_ref() != Some(tag));
            differs && !is_transparent
        };
        entry.set(material::RENDER_TYPE, saved.render_type.value.clone().filter(matters));
        if !values.is_empty() {
            entry.put(&material::PROPERTIES, InlineTable::from_iter(values));
        }
        self.note_origins(&mut entry);
        entry
    }

    /// The saved values that the shader declares. Of our own shaders' only those that differ from the default.
    fn values(&self) -> BTreeMap<String, Value> {
        let saved = self.saved;
        let list =
            |numbers: [f32; 4]| Value::from(numbers.map(literal).into_iter().collect::<Array>());
        let mut values = BTreeMap::new();
        for property in self.shader.properties.iter().rev() {
            let name = &property.name.value;
            let value = match property.default.value {
                PropertyDefault::Number { value: default, .. } => self
                    .number(name)
                    .filter(|it| *it != default || !self.shader.is_ours())
                    .map(literal),
                PropertyDefault::Color(default) | PropertyDefault::Vector(default) => {
                    let color = saved.colors.get(name).map(|held| held.value.to_array());
                    let is_needed = |color: &[f32; 4]| match name.as_str() {
                        _ if !self.shader.is_ours() => true,
                        // Giving it switches emission on.
                        "_EmissionColor" => saved.has_keyword("_EMISSION"),
                        _ => *color != default,
                    };
                    color.filter(is_needed).map(list)
                }
                PropertyDefault::Texture(_) => {
                    let tiling = saved.textures.get(name).map(|Held { value, .. }| {
                        let scale = value["m_Scale"].vec2().unwrap_or(glam::Vec2::ONE);
                        let offset = value["m_Offset"].vec2().unwrap_or_default();
                        [scale.x, scale.y, offset.x, offset.y]
                    });
                    let tiling = tiling.filter(|tiling| *tiling != [1.0, 1.0, 0.0, 0.0]);
                    values.extend(tiling.map(|tiling| (format!("{name}_ST"), list(tiling))));
                    self.textures.get(name).cloned()
                }
            };
            values.extend(value.map(|value| (name.clone(), value)));
        }
        values
    }

    /// An older URP had one pair of blend factors for colour and alpha.
    fn number(&self, name: &str) -> Option<f32> {
        let older =
            ALPHA_FACTORS.iter().find(|(_, alpha)| *alpha == name && self.shader.is_provided());
        self.saved.number(name).or_else(|| self.saved.number(older?.0))
    }

    fn default_number(&self, name: &str) -> Option<f32> {
        match self.shader.properties.iter().find(|it| it.name.value == name)?.default.value {
            PropertyDefault::Number { value, .. } => Some(value),
            _ => None,
        }
    }

    /// What the shader is given, if it declares the property.
    fn in_force(&self, name: &str) -> Option<f32> {
        self.default_number(name).map(|default| self.number(name).unwrap_or(default))
    }

    fn derived(&self, shader: &LoadedShader, values: &BTreeMap<String, Value>) -> Derived {
        let is_given = &|name: &str| values.contains_key(name) && !DERIVED_STATE.contains(&name);
        Derived::of(shader, Inspected { is_given, number: &|name| self.in_force(name) })
    }

    /// Whether the inspector would leave the material as it is saved.
    fn agrees(&self, shader: &LoadedShader, derived: &Derived) -> bool {
        let has_state = derived.state.iter().all(|(name, number)| {
            let is_newer = ALPHA_FACTORS.iter().any(|(_, alpha)| alpha == name);
            is_newer && self.saved.number(name).is_none()
                || self.in_force(name).is_none_or(|it| it == *number)
        });
        // An opaque mode sets no state here, so a saved blend would simply be given.
        let is_opaque = derived.state.is_empty()
            && self.shader.is_ours()
            && ["_Mode", "_Surface"].iter().any(|mode| self.default_number(mode).is_some());
        let blends = ["_SrcBlend", "_DstBlend", "_ZWrite"]
            .iter()
            .any(|it| self.in_force(it) != self.default_number(it));
        let casts = shader.caster().is_some()
            && !self.disabled(shader).contains(&LightMode::ShadowCaster.to_string());
        let saved = Keywords::default().with_named(self.saved.keywords.value.clone());
        let inspected = saved.clone().with_named(derived.keywords.clone());
        let has_keywords = inspected == saved
            || (shader.passes_and_fallbacks()).all(|pass| {
                pass.selected(&saved, self.files) == pass.selected(&inspected, self.files)
            });
        has_state && has_keywords && !(is_opaque && blends || derived.disables_caster && casts)
    }

    fn is_declared(&self, shader: &LoadedShader, keyword: &str) -> bool {
        let offered = Keywords::default().with_named([keyword.to_owned()]);
        let mut passes = shader.passes_and_fallbacks();
        passes.any(|pass| pass.selected(&offered, self.files).names().any(|name| name == keyword))
    }

    /// The disabled LightModes that the shader has, as it spells them. Unity saves most in capitals.
    fn disabled(&self, shader: &LoadedShader) -> BTreeSet<String> {
        let pipeline = self.pipeline.unwrap_or(Pipeline::Urp);
        let tags = shader.passes_and_fallbacks().filter_map(|pass| pass.mode_tag(pipeline));
        let saved = &self.saved.disabled_passes.value;
        tags.filter(|tag| saved.iter().any(|it| it.eq_ignore_ascii_case(tag))).collect()
    }

    /// What a variant inherits is written in its ancestors. A property goes by its own name.
    fn note_origins(&self, entry: &mut Entry) {
        let saved = self.saved;
        let keys: [(&dyn AnyKey, &UnityObject); 5] = [
            (&material::SHADER, &saved.root),
            (&material::QUEUE, &saved.queue.by),
            (&material::KEYWORDS, &saved.keywords.by),
            (&material::DISABLED_PASSES, &saved.disabled_passes.by),
            (&material::RENDER_TYPE, &saved.render_type.by),
        ];
        let is_inherited = |holder: &UnityObject| {
            holder.file != saved.object.file && holder.file.has_extension("mat")
        };
        for (key, holder) in keys.into_iter().filter(|(_, holder)| is_inherited(holder)) {
            entry.comes_from(key, &holder.file);
        }
        for name in self.shader.properties.iter().map(|property| &property.name.value) {
            let texture = saved.textures.get(name).map(|held| &held.by);
            let number = saved.numbers.get(name).map(|held| &held.by);
            let holder = number.or(saved.colors.get(name).map(|held| &held.by)).or(texture);
            for (suffix, holder) in [("", holder), ("_ST", texture)] {
                if let Some(holder) = holder.filter(|holder| is_inherited(holder)) {
                    entry.origin.keys.insert(format!("{name}{suffix}"), holder.file.to_string());
                }
            }
        }
    }
}
