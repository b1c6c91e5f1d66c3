//! All that a shadow map's texels depend on. A surface remembers the recipe of the map in it, so a
//! frame that would draw the same again takes that surface as it is.
//!
//! A recipe is what the GPU would be given, and knows nothing of where that came from. So the time
//! or the camera changes it just where a caster's program reads them, or a cascade follows them.

use glam::UVec2;

use super::cache::Same;
use super::state;
use super::surface::texture_format;
use crate::frame::{
    Action, Binding, Draw, Event, Format, Frame, LightTable, Rect, Resource, Target,
};
use crate::scene::{Mesh, MissingUvs, Texture};
use crate::shader::cg::{Program, Sampler};
use crate::shader::shaderlab::DefaultTexture;

#[derive(PartialEq)]
pub struct Recipe {
    format: Format,
    size: UVec2,
    far_depth: f32,
    missing_uvs: MissingUvs,
    casters: Vec<Caster>,
}

#[derive(PartialEq)]
struct Caster {
    program: Same<Program>,
    mesh: Same<Mesh>,
    uniforms: Vec<u8>,
    textures: Vec<(Texels, Sampler)>,
    primitive: wgpu::PrimitiveState,
    depth_stencil: wgpu::DepthStencilState,
    stencil_reference: u8,
    viewport: Option<Rect>,
}

#[derive(PartialEq)]
enum Texels {
    Image { texture: Same<Texture>, srgb: bool },
    Solid { color: DefaultTexture, srgb: bool },
    Table(LightTable),
}

impl Recipe {
    /// `None` unless the target is a shadow map that is cleared and then drawn without the help of
    /// any other target.
    pub fn of(frame: &Frame, target: Target) -> Option<Self> {
        matches!(target, Target::ShadowMap(..)).then_some(())?;
        let mut events = frame.events.iter().filter(|event| event.writes.depth == Some(target));
        let first = events.next()?;
        matches!(&first.action, Action::Clear(clear) if clear.depth && clear.stencil)
            .then_some(())?;
        let Resource { format, size, .. } = frame.resources[&target];
        Some(Self {
            format,
            size,
            far_depth: frame.view_of(first.view).far_depth(),
            missing_uvs: frame.scene.settings.missing_uvs,
            casters: events.map(|event| Caster::of(frame, event)).collect::<Option<_>>()?,
        })
    }
}

impl Caster {
    fn of(frame: &Frame, event: &Event) -> Option<Self> {
        let draw = event.draw().filter(|draw| draw.coarse.is_none())?;
        let format = texture_format(frame.resources[&event.target()].format);
        let texture = |slot| Some((Texels::of(draw, slot)?, frame.sampler(draw, slot)));
        Some(Self {
            program: Same(draw.program.clone()),
            mesh: Same(draw.mesh.clone()),
            uniforms: draw.uniforms.clone(),
            textures: (0..draw.textures.len()).map(texture).collect::<Option<_>>()?,
            primitive: state::primitive(draw),
            depth_stencil: state::depth_stencil(draw, format, frame.view_of(event.view).reversed_z),
            stencil_reference: draw.state.stencil.reference.value,
            viewport: draw.viewport,
        })
    }
}

impl Texels {
    fn of(draw: &Draw, slot: usize) -> Option<Self> {
        match draw.textures[slot] {
            Binding::Image { ref texture, srgb, .. } => {
                Some(Self::Image { texture: Same(texture.clone()), srgb })
            }
            Binding::Solid { color, srgb } => Some(Self::Solid { color, srgb }),
            Binding::Table(table) => Some(Self::Table(table)),
            Binding::Target(_) => None,
        }
    }
}
