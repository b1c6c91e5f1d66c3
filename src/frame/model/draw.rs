//! One draw call, with its program, its state and every value that it reads.

use std::rc::Rc;
use std::sync::Arc;

use glam::Vec4;

use super::{CoarseDepth, FeatureDraw, LightTable, Material, Rect, Target, View};
use crate::scene::{Mesh, Texture};
use crate::shader::cg::{Program, Sampler};
use crate::shader::library::{Keywords, LoadedPass};
use crate::shader::shaderlab::{BlendFactor, BlendOp, DefaultTexture, LightMode, RenderState};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    Object(usize),
    Skybox,
    /// A deferred light's volume.
    Light(usize),
    ShadowMask,
    /// Copies the lighting buffer to the camera's colour.
    Resolve,
    /// An image effect's quad.
    Effect(usize),
}

impl Subject {
    /// Whether it works on the colour that earlier draws left, and so does not paint over them.
    pub fn carries_color_on(self) -> bool {
        matches!(self, Self::Resolve | Self::Effect(_))
    }
}

#[derive(Clone)]
pub struct Draw {
    pub subject: Subject,
    /// Set if a Render Objects feature issues it.
    pub feature: Option<FeatureDraw>,
    pub mesh: Arc<Mesh>,
    pub pass: Rc<LoadedPass>,
    pub keywords: Keywords,
    pub program: Arc<Program>,
    /// As ShaderLab means it, where less is nearer. Reversed Z is applied when it is executed.
    pub state: RenderState,
    /// The values that a Mask has given its material.
    pub mask: Option<crate::scene::MaskValues>,
    /// An odd number of negative scales, which swaps front and back.
    pub mirrored: bool,
    /// The tile of a shadow map; otherwise it draws to the whole target.
    pub viewport: Option<Rect>,
    /// Set if it rounds its depth, and applies its Offset, in the fragment shader.
    pub coarse: Option<CoarseDepth>,
    /// The uniform buffer, laid out as the program says.
    pub uniforms: Vec<u8>,
    /// One for each of the program's textures.
    pub textures: Vec<Binding>,
    /// The slots of `textures` that got black, each with the target that was not there to read.
    pub withheld: Vec<(usize, Target)>,
    /// The light in `_LightColor0`, or whose shadow it draws.
    pub light: Option<usize>,
    /// Properties that a borrowed pass reads and the material lacks, which are therefore zero.
    pub missing: Vec<String>,
    /// The uniforms and textures that nothing gives a value.
    pub unset: Vec<String>,
}

#[derive(Clone, Debug)]
pub enum Binding {
    Image { texture: Arc<Texture>, srgb: bool, sampler: Sampler },
    Solid { color: DefaultTexture, srgb: bool },
    Table(LightTable),
    Target(Target),
}

impl Draw {
    /// The material that a feature draws it with, in place of its object's.
    pub fn replacement(&self) -> Option<&Rc<Material>> {
        self.feature.as_ref()?.material.as_ref()
    }

    /// The number of the Render Objects feature that issues it.
    pub fn feature_index(&self) -> Option<usize> {
        self.feature.as_ref().map(|feature| feature.index)
    }

    /// The light that this draw adds to what is there: an add pass's, or a deferred light.
    pub fn added_light(&self) -> Option<usize> {
        let adds = self.pass.light_mode == LightMode::ForwardAdd;
        self.light.filter(|_| adds || matches!(self.subject, Subject::Light(_)))
    }

    /// The frame's own textures that it samples.
    pub fn sampled(&self) -> impl Iterator<Item = Target> {
        self.textures.iter().filter_map(|binding| match binding {
            Binding::Target(target) => Some(*target),
            _ => None,
        })
    }

    /// For each of the program's depth ranges, the target that they are of, if it is one.
    pub fn ranged(&self) -> impl Iterator<Item = Option<Target>> {
        self.program.depth_ranges.iter().map(|slot| match self.textures[*slot] {
            Binding::Target(target) => Some(target),
            _ => None,
        })
    }

    pub fn reads_grab(&self) -> bool {
        self.sampled().any(|target| matches!(target, Target::Grab(_)))
    }

    /// `Blend One Zero` is blending in name only.
    pub fn is_blended(&self) -> bool {
        self.state.blend.value.is_some_and(|blend| {
            (blend.color.source, blend.color.destination, self.state.blend_op.value.color)
                != (BlendFactor::One, BlendFactor::Zero, BlendOp::Add)
        })
    }

    pub fn reads(&self, name: &str) -> bool {
        self.program.facts().reads(name)
    }

    /// The same draw with one vector of a uniform set to zero, if it reads that uniform.
    pub fn with_zeroed(&self, name: &str, element: u32) -> Option<Self> {
        self.with_vector(name, element, Vec4::ZERO)
    }

    /// The same draw with one vector of a uniform of floats replaced, if it reads that uniform.
    pub fn with_vector(&self, name: &str, element: u32, vector: Vec4) -> Option<Self> {
        let uniform = self
            .program
            .uniforms
            .iter()
            .find(|uniform| uniform.name == name && element < uniform.elements)?;
        let mut draw = self.clone();
        let words = draw.uniforms[(uniform.offset + 16 * element) as usize..].chunks_mut(4);
        for (word, number) in words.zip(vector.to_array()).take(uniform.columns as usize) {
            word.copy_from_slice(&number.to_le_bytes());
        }
        Some(draw)
    }

    /// The same draw projected through another view, into a tile. The values that describe the real
    /// camera stay, as they do while a shadow map is drawn.
    pub fn seen_from(&self, view: &View, viewport: Rect) -> Self {
        let mut draw = Self { viewport: Some(viewport), coarse: None, ..self.clone() };
        let matrices = view.matrices();
        for uniform in &self.program.uniforms {
            matrices.pack(uniform, &mut draw.uniforms);
        }
        draw
    }

    /// The same caster, where it would be with neither of its light's biases.
    pub fn without_bias(&self) -> Self {
        let names = ["unity_LightShadowBias", "_ShadowBias"];
        names.iter().fold(self.clone(), |draw, name| draw.with_zeroed(name, 0).unwrap_or(draw))
    }

    pub fn has_color(&self) -> bool {
        self.state.color_mask.value.0[..3].contains(&true)
    }

    /// The same draw with one texture replaced, if it reads that texture.
    pub fn with_texture(&self, name: &str, binding: Binding) -> Option<Self> {
        let slots = &self.program.textures;
        let mut draw = slots.iter().any(|slot| slot.name == name).then(|| self.clone())?;
        for (bound, _) in draw.textures.iter_mut().zip(slots).filter(|(_, slot)| slot.name == name)
        {
            *bound = binding.clone();
        }
        Some(draw)
    }
}
