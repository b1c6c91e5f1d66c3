//! What a Sprite Renderer, a Sprite Mask or a Particle System adds to a draw of its material.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::call::Call;
use crate::base::diagnostic::Span;
use crate::frame::model::{Frame, Subject, View, shader_color};
use crate::scene::{
    Cloud, ColorSpace, MaskEnd, MaskInteraction, Mesh, Object, Particle, ParticleSort,
    RendererKind, Value, billboards,
};
use crate::shader::shaderlab::{Compare, LightMode, Setting, Stencil, StencilFace, StencilOp};

const IMAGE: &str = "_MainTex";
const CUTOFF: &str = "_Cutoff";

/// The meshes that this camera draws in place of the scene's, by object: each cloud turned to face
/// it, and each tinted sprite with its colour in the frame's colour space.
pub fn meshes(frame: &Frame) -> BTreeMap<usize, Arc<Mesh>> {
    let settings = &frame.scene.settings;
    let remade = |(index, object): (usize, &Object)| {
        let mut mesh = match &object.renderer {
            RendererKind::Particles(cloud) => facing(cloud, object, frame.camera()),
            RendererKind::Sprite(_)
                if settings.color_space == ColorSpace::Linear
                    && object
                        .mesh
                        .vertices
                        .iter()
                        .any(|it| it.color.truncate() != glam::Vec3::ONE) =>
            {
                Mesh::clone(&object.mesh)
            }
            _ => return None,
        };
        mesh.vertices.iter_mut().for_each(|it| it.color = shader_color(it.color, settings));
        Some((index, Arc::new(mesh)))
    };
    frame.scene.objects.iter().enumerate().filter_map(remade).collect()
}

/// The particle that is drawn last is in front.
fn facing(cloud: &Cloud, object: &Object, camera: &View) -> Mesh {
    let offset = |it: &Particle| object.to_world.transform_point3(it.position) - camera.position;
    let depth = |it: &Particle| offset(it).dot(camera.forward());
    let distance =
        |it: &Particle| if camera.is_orthographic() { depth(it) } else { offset(it).length() };
    let lateness = |(age, particle): &(usize, &Particle)| match cloud.sort {
        ParticleSort::None | ParticleSort::YoungestInFront => *age as f32,
        ParticleSort::OldestInFront => -(*age as f32),
        ParticleSort::Distance => -distance(particle),
        ParticleSort::DistanceReverse => distance(particle),
        ParticleSort::Depth => -depth(particle),
        ParticleSort::DepthReverse => depth(particle),
    };
    let mut particles: Vec<_> = cloud.particles.iter().enumerate().collect();
    particles.sort_by(|a, b| lateness(a).total_cmp(&lateness(b)));
    billboards(particles.into_iter().map(|(_, it)| it), object.to_world, camera.rotation)
}

/// The renderer's image replaces the material's.
pub fn add_values(frame: &Frame, call: &mut Call) {
    let Subject::Object(object) = call.subject else { return };
    let image = match &frame.scene.objects[object].renderer {
        RendererKind::Sprite(sprite) => &sprite.image,
        RendererKind::SpriteMask(mask, _) => {
            call.values.number(CUTOFF, mask.alpha_cutoff);
            &mask.image
        }
        _ => return,
    };
    let image = Value::Texture(image.clone());
    call.set_image(|values| values.set(IMAGE, &image, frame.scene.settings.color_space));
}

/// The stencil state that replaces the pass's own. Masks count themselves in the stencil, so
/// "inside" is a count of 1 or more, and overlapping masks do not undo each other.
pub fn stencil(frame: &Frame, call: &Call) -> Option<Stencil> {
    let Subject::Object(object) = call.subject else { return None };
    let mode = call.pass.light_mode;
    if mode == LightMode::ShadowCaster || mode.is_prepass() {
        return None;
    }
    let renderer = &frame.scene.objects[object].renderer;
    let (compare, pass, line) = match (renderer, renderer.mask_interaction()) {
        (RendererKind::SpriteMask(mask, MaskEnd::Back), _) => {
            (Compare::Always, StencilOp::IncrSat, &mask.set_at)
        }
        (RendererKind::SpriteMask(mask, MaskEnd::Front), _) => {
            (Compare::Always, StencilOp::DecrSat, &mask.set_at)
        }
        (_, Some(test)) if test.value == MaskInteraction::Inside => {
            (Compare::LEqual, StencilOp::Keep, &test.span)
        }
        (_, Some(test)) => (Compare::Greater, StencilOp::Keep, &test.span),
        (_, None) => return None,
    };
    let face = StencilFace {
        compare: set(compare, line),
        pass: set(pass, line),
        fail: set(StencilOp::Keep, line),
        z_fail: set(StencilOp::Keep, line),
    };
    Some(Stencil {
        reference: set(1, line),
        read_mask: set(u8::MAX, line),
        write_mask: set(u8::MAX, line),
        front: face.clone(),
        back: face,
    })
}

fn set<T>(value: T, line: &Span) -> Setting<T> {
    Setting { value, set_at: Some(line.clone()) }
}
