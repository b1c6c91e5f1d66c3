//! What a draw's texture slots are sampled with, and where the scene gives them their images.

use super::{Binding, Draw, Frame, Material, Subject};
use crate::scene::{NamedValue, Values};
use crate::shader::cg::{Filter, Sampler, SamplerSource, Wrap};

impl Frame {
    /// The wrap modes and the filter of one of a draw's textures. A depth is never filtered.
    pub fn sampler(&self, draw: &Draw, slot: usize) -> Sampler {
        let sampler = match draw.program.textures[slot].sampler {
            SamplerSource::OfSlot(owner) => self.own_sampler(&draw.textures[owner]),
            SamplerSource::Inline(sampler) => sampler,
        };
        match draw.textures[slot] {
            Binding::Target(target) if target.is_depth() => {
                Sampler { filter: Filter::Point, ..sampler }
            }
            ref own => Sampler { lacks_mipmaps: self.own_sampler(own).lacks_mipmaps, ..sampler },
        }
    }

    fn own_sampler(&self, binding: &Binding) -> Sampler {
        match binding {
            Binding::Image { sampler, .. } => *sampler,
            Binding::Solid { .. } => Sampler::default(),
            Binding::Table(_) => Sampler::new(Wrap::Clamp, Filter::Bilinear),
            Binding::Target(target) => (self.resources.get(target))
                .map_or(Sampler::new(Wrap::Clamp, Filter::Point), |resource| resource.sampler),
        }
    }

    /// The material that a draw is made with, unless that is one of the pipeline's own.
    pub fn material_of<'a>(&'a self, draw: &'a Draw) -> Option<&'a Material> {
        match draw.subject {
            Subject::Object(object) => Some(draw.replacement().unwrap_or(&self.materials[object])),
            Subject::Effect(effect) => Some(&self.effect_materials[effect]),
            Subject::Skybox => self.sky_material.as_deref(),
            Subject::Light(_) | Subject::ShadowMask | Subject::Resolve => None,
        }
    }

    /// The value that the scene gives a draw under a name: in its material, or else as a global.
    pub fn given_value(&self, draw: &Draw, name: &str) -> Option<&NamedValue> {
        let scene = &self.scene;
        let replacement = self.feature_of(draw).and_then(|feature| feature.override_material());
        let own: Option<&Values> = match draw.subject {
            _ if replacement.is_some() => replacement.map(|material| &*material.properties),
            Subject::Object(object) => Some(&scene.objects[object].properties),
            Subject::Effect(effect) => Some(&scene.effects[effect].properties),
            Subject::Skybox => scene.skybox.as_ref().map(|skybox| &*skybox.properties),
            Subject::Light(_) | Subject::ShadowMask | Subject::Resolve => None,
        };
        own.and_then(|values| values.get(name)).or_else(|| scene.globals.get(name))
    }
}
