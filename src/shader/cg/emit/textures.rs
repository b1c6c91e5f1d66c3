//! Binds textures and their samplers. A `SamplerState` is only a name here: a texture is bound with
//! the one that it is first sampled with, and once more for each other.

use super::Writer;
use super::code::Code;
use crate::base::diagnostic::{Diagnostic, Severity};
use crate::shader::cg::handle::GlobalId;
use crate::shader::cg::program::{Program, SamplerSource, TextureSlot};
use crate::shader::cg::report::{Report, Reported};
use crate::shader::cg::types::Type;
use crate::shader::cg::{Sampler, Wrap, limits};
use crate::shader::text::cg::Problem;

/// A texture, with the `SamplerState` that it is sampled with. `None` is its own settings.
pub(super) struct Pair {
    texture: GlobalId,
    state: Option<GlobalId>,
    variable: String,
}

impl Writer<'_> {
    pub(super) fn add_texture(&mut self, texture: GlobalId) {
        let variable = self.names.globals[&texture].clone();
        self.pairs.push(Pair { texture, state: None, variable });
    }

    /// Makes the arguments of a texture's method name the binding that has their `SamplerState`.
    pub(super) fn pair_up(&mut self, arguments: &mut [Code]) {
        let [texture, state @ Code { ty: Type::SamplerState, .. }, ..] = arguments else { return };
        let named = std::mem::take(&mut state.text);
        let state = self.names.globals.iter().find(|(_, name)| **name == named).map(|(id, _)| *id);
        let first =
            self.pairs.iter_mut().find(|pair| Some(&pair.variable) == texture.resource().as_ref());
        let first = first.expect("a texture that is reached has been added");
        first.state = first.state.or(state);
        let id = first.texture;
        let known = self.pairs.iter().position(|pair| (pair.texture, pair.state) == (id, state));
        let index = known.unwrap_or_else(|| {
            let variable = format!("wp_texture{}", self.pairs.len());
            self.pairs.push(Pair { texture: id, state, variable });
            self.pairs.len() - 1
        });
        *texture = Code::path(&self.pairs[index].variable, &texture.ty).passed();
    }

    /// The slot of a texture that has been paired up.
    pub(super) fn slot_of(&self, texture: &Code) -> usize {
        let variable = texture.resource();
        let slot = self.pairs.iter().position(|pair| Some(&pair.variable) == variable.as_ref());
        slot.expect("a texture that is reached has been added")
    }

    /// Comes after the functions, which decide the pairs.
    pub(super) fn bind_textures(
        &mut self,
        program: &mut Program,
        report: &mut Report,
    ) -> Result<(), Reported> {
        for index in 0..self.pairs.len() {
            let Pair { texture, state, ref variable } = self.pairs[index];
            let variable = variable.clone();
            let global = &self.module.globals[texture];
            let (Type::Sampler(shape) | Type::Texture(shape)) = global.ty else {
                unreachable!("only textures are added")
            };
            let spelt = self.names.ty(&global.ty);
            self.declare_texture(index, &variable, &spelt);
            let source = state.map(|state| self.source_of(state, report)).transpose()?;
            program.textures.push(TextureSlot {
                name: global.name.text.to_string(),
                shape,
                sampler: source.flatten().unwrap_or(SamplerSource::OfSlot(index)),
                declared: report.span(global.name.place),
            });
            report.limit(limits::TEXTURES, program.textures.len(), global.name.place)?;
        }
        Ok(())
    }

    /// Declares the texture with this number among those that are bound, and its sampler.
    pub(super) fn declare_texture(&mut self, index: usize, variable: &str, ty: &str) {
        let binding = 2 * index;
        self.line(format!("@group(1) @binding({binding}) var {variable}: {ty};"));
        self.line(format!("@group(1) @binding({}) var {variable}_sampler: sampler;", binding + 1));
    }

    /// What a `SamplerState`'s name stands for. `None` if that is a texture that is not bound.
    fn source_of(
        &self,
        state: GlobalId,
        report: &mut Report,
    ) -> Result<Option<SamplerSource>, Reported> {
        let written = &self.module.globals[state].name;
        let name = written.text.to_string();
        let is_owner = |texture: &str| {
            let rest = name.strip_prefix("sampler");
            rest == Some(texture) || rest.and_then(|rest| rest.strip_prefix('_')) == Some(texture)
        };
        let owns = |pair: &Pair| is_owner(&self.module.globals[pair.texture].name.text);
        if let Some(slot) = self.pairs.iter().position(owns) {
            return Ok(Some(SamplerSource::OfSlot(slot)));
        }
        let mut warn = |problem| {
            let draft = report.draft(problem, written.place);
            report.push(Diagnostic { severity: Severity::Warning, ..draft });
        };
        if let Some(sampler) = Sampler::inline(&name) {
            if sampler.wrap.contains(&Wrap::MirrorOnce) {
                warn(Problem::MirrorOnce);
            }
            return Ok(Some(SamplerSource::Inline(sampler)));
        }
        let mut textures = self.module.globals.iter().filter(|global| global.ty.is_texture());
        match textures.find(|texture| is_owner(&texture.name.text)) {
            // Unity drops a sample whose result is unused before it looks, and we do not.
            Some(texture) => {
                let texture = texture.name.text.to_string();
                warn(Problem::SamplerOfUnusedTexture { name, texture });
                Ok(None)
            }
            None => Err(report.error(Problem::UnknownSampler { name }, written.place)),
        }
    }
}
