//! Which objects a frame leaves out of the textures that it makes for shaders to read, and why.
//!
//! The events say whether an object is in a texture. The reasons are the tests that the pipelines
//! themselves apply.

use super::{Draw, Frame, LAST_OPAQUE_QUEUE, Target};
use crate::base::diagnostic::Span;
use crate::base::text::{Lang, Text, Wording};
use crate::frame::text::absence::Absent;
use crate::scene::{CastShadows, DepthTextureSource, LightKind, RenderingPath};
use crate::shader::shaderlab::LightMode;

/// The `RenderType`s that the Built-in pipeline draws into depth-normals, in the order of the
/// passes of `Hidden/DepthNormals`.
pub const DEPTH_NORMALS_RENDER_TYPES: [&str; 2] = ["Opaque", "TransparentCutout"];

/// Why an object is not in a texture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Absence {
    /// Its queue is above 2500.
    TransparentQueue,
    /// The texture is drawn with a pass of this LightMode, which neither its shader nor a Fallback has.
    NoPass(LightMode),
    /// URP disables the ShadowCaster pass of a material whose Surface Type is Transparent.
    CasterDisabled,
    /// Its material's `disabled_passes` has the LightMode of the pass that would draw it.
    PassDisabled(LightMode),
    /// Its `RenderType` is none of [`DEPTH_NORMALS_RENDER_TYPES`].
    RenderType,
    /// The passes that draw it there have `ZWrite Off`.
    NoDepthWrite,
    CastShadowsOff,
    /// Its shader is tagged `ForceNoShadowCasting`.
    CastingForcedOff,
    /// No cascade of a directional light reaches it.
    BeyondShadowDistance,
    /// It lies outside a spot light's cone.
    OutsideLight,
    /// Cast Shadows is Shadows Only, so the camera never draws it.
    ShadowsOnly,
    /// Its layer is not in the camera's culling mask.
    CullingMask,
    /// Its layer is not in the light's.
    LightMask,
    /// Its layer is not in the mask of URP's opaque or transparent pass, and no feature draws it.
    RendererMask,
    /// Its layer is not among those of URP's pre-pass.
    PrepassMask,
    /// Its bounds are beside the camera's view, or behind it.
    OutOfView,
    /// Its canvas is an overlay, or another camera's.
    OtherCanvas,
    /// It lies wholly outside the rectangle of a RectMask2D.
    OutsideRectMask,
    /// It is a graphic whose colour has no alpha.
    ClearGraphic,
    /// It is a graphic whose size, scale or fill amount leaves nothing to draw.
    NoArea,
    BeforeNearPlane,
    BeyondFarPlane,
    DrawnAfterCopy,
    /// None of its passes is drawn into the camera's buffers, or those that a texture is a copy of.
    NotDrawn,
}

#[derive(Clone, Debug)]
pub struct LeftOut {
    pub object: usize,
    pub why: Absence,
    /// The line that decides it, where there is one.
    pub line: Option<Span>,
    name: Text,
    queue: i32,
    layer: String,
    camera: Text,
}

impl Frame {
    /// The objects that are not in a target, in the scene's order. The screen's are only those that
    /// masks keep from it; [`Self::left_out_by_camera`] has the rest. A shadow mask has none, since no
    /// pipeline chooses objects for it. Nor has a stopped frame, in which an object's turn may be still
    /// to come.
    pub fn left_out(&self, target: Target) -> Vec<LeftOut> {
        let events = self.replay(target).events;
        if events.is_empty() || self.is_stopped {
            return Vec::new();
        }
        let mut draws = vec![Vec::new(); self.scene.objects.len()];
        for event in events.into_iter().map(|event| &self.events[event]) {
            if let Some((object, draw)) = event.object().zip(event.draw()) {
                draws[object].push(draw);
            }
        }
        let owner = self.of_target(target);
        let left_out = |(object, draws): (usize, Vec<&Draw>)| {
            Some(owner.leaving_out(object, owner.absence(target, object, &draws)?, &draws))
        };
        draws
            .into_iter()
            .enumerate()
            .filter(|(object, _)| owner.lists(*object))
            .filter_map(left_out)
            .collect()
    }

    pub(super) fn leaving_out(&self, object: usize, why: Absence, draws: &[&Draw]) -> LeftOut {
        LeftOut {
            object,
            why,
            line: self.deciding_line(object, why, draws),
            name: self.scene.object_label(object),
            queue: self.materials[object].queue,
            layer: self.scene.objects[object].layer.clone(),
            camera: self.camera_label(),
        }
    }

    /// What keeps an object out of every shadow map of the camera.
    pub fn casts_no_shadow(&self, object: usize) -> Option<Absence> {
        if let Some(why) = self.excluded(object) {
            Some(why)
        } else if self.scene.objects[object].cast_shadows == CastShadows::Off {
            Some(Absence::CastShadowsOff)
        } else if self.materials[object].shader.no_shadows {
            Some(Absence::CastingForcedOff)
        } else {
            self.lacks_caster(object)
        }
    }

    /// The LightModes that URP's pre-pass draws.
    pub fn prepass_modes(&self) -> &'static [LightMode] {
        match self.scene.urp.depth_texture {
            DepthTextureSource::NormalsPrepass => &LightMode::URP_NORMALS,
            _ => &[LightMode::DepthOnly],
        }
    }

    /// `draws` are the object's own among the events that make the target.
    fn absence(&self, target: Target, object: usize, draws: &[&Draw]) -> Option<Absence> {
        if !draws.is_empty() {
            let writes_depth = draws.iter().any(|draw| draw.state.z_write.value);
            return (target.is_depth() && !writes_depth).then_some(Absence::NoDepthWrite);
        }
        let is_urp = self.path == RenderingPath::Urp;
        let of_opaque = |otherwise: Option<Absence>| {
            let is_transparent = self.materials[object].queue > LAST_OPAQUE_QUEUE;
            let queue = is_transparent.then_some(Absence::TransparentQueue);
            self.unseen(object).or(queue).or(otherwise)
        };
        let prepass = Some(match self.masked_from_prepass(object) {
            Some(_) => Absence::PrepassMask,
            None => self.lacks_pass(object, self.prepass_modes()),
        });
        match target {
            Target::ShadowMap(_, light) => {
                self.casts_no_shadow(object).or(Some(match self.scene.lights[light].kind {
                    _ if self.scene.is_masked_from(light, object) => Absence::LightMask,
                    LightKind::Directional => Absence::BeyondShadowDistance,
                    LightKind::Point | LightKind::Spot => Absence::OutsideLight,
                }))
            }
            Target::DepthTexture(_) if !is_urp => of_opaque(self.lacks_caster(object)),
            Target::DepthTexture(_) if self.copies_opaque_depth() => {
                let is_later = self.draws_into(self.color(), object).next().is_some();
                of_opaque(Some(if is_later {
                    Absence::DrawnAfterCopy
                } else {
                    self.undrawn(object)
                }))
            }
            Target::DepthTexture(_) => of_opaque(prepass),
            Target::DepthNormals(_) if is_urp => of_opaque(prepass),
            Target::DepthNormals(_) => of_opaque(Some(Absence::RenderType)),
            Target::GBuffer(..) => of_opaque(Some(self.lacks_pass(object, &[LightMode::Deferred]))),
            Target::Grab(_) => {
                let mut drawn = self.events.iter().filter(|event| event.target() == self.color());
                let is_later = drawn.any(|event| event.object() == Some(object));
                let why = if is_later { Absence::DrawnAfterCopy } else { self.undrawn(object) };
                self.unseen(object).filter(|_| !is_later).or(Some(why))
            }
            Target::RenderTexture(_) => self.unseen(object).or(Some(self.undrawn(object))),
            Target::Color => self.excluded(object),
            Target::CameraDepth | Target::DepthOfNormals(_) => None,
            Target::RenderTextureDepth(_) | Target::ShadowMask(..) => None,
        }
    }

    /// Whether URP's depth texture is a copy that is made after the opaque objects.
    pub fn copies_opaque_depth(&self) -> bool {
        self.scene.urp.depth_texture == DepthTextureSource::Copy && self.priming().is_none()
            || self.scene.has_2d_renderer()
    }

    /// Why the camera draws nothing of an object that it sees.
    pub(super) fn undrawn(&self, object: usize) -> Absence {
        let modes: &[_] = match self.path {
            RenderingPath::Urp => &LightMode::URP_COLOR,
            _ => &[LightMode::Always, LightMode::ForwardBase, LightMode::Vertex],
        };
        let disabled = self.materials[object].disables(modes).map(Absence::PassDisabled);
        let masked = self.masked_by_renderer(object).map(|_| Absence::RendererMask);
        masked.or(disabled).unwrap_or(Absence::NotDrawn)
    }

    /// Why an object has no pass with one of these modes.
    fn lacks_pass(&self, object: usize, modes: &[LightMode]) -> Absence {
        let disabled = self.materials[object].disables(modes);
        disabled.map_or(Absence::NoPass(modes[0]), Absence::PassDisabled)
    }

    fn lacks_caster(&self, object: usize) -> Option<Absence> {
        let material = &self.materials[object];
        let why = match material.caster_disabled_at {
            Some(_) => Absence::CasterDisabled,
            None => self.lacks_pass(object, &[LightMode::ShadowCaster]),
        };
        material.caster().is_none().then_some(why)
    }

    fn deciding_line(&self, object: usize, why: Absence, draws: &[&Draw]) -> Option<Span> {
        let material = &self.materials[object];
        let camera = self.scene_camera();
        let line = match why {
            Absence::CullingMask => camera.culling_mask.span(),
            Absence::OtherCanvas => Some(&self.scene.canvas_of(object)?.mode_at),
            Absence::OutsideRectMask => Some(
                &self.scene.ui[self.scene.element_of(object)?.masking.clip?.mask].masking.set_at,
            ),
            Absence::RendererMask => self.masked_by_renderer(object),
            Absence::PrepassMask => self.masked_from_prepass(object),
            Absence::DrawnAfterCopy if let Some(feature) = self.sole_drawer(object) => {
                feature.event.set_at.as_ref().or(Some(&feature.span))
            }
            Absence::BeforeNearPlane => camera.lines.near.as_ref(),
            Absence::BeyondFarPlane => camera.lines.far.as_ref(),
            Absence::TransparentQueue | Absence::DrawnAfterCopy => material.queue_set_at.as_ref(),
            Absence::CasterDisabled => material.caster_disabled_at.as_ref(),
            Absence::PassDisabled(_) => material.disabled.as_ref().map(|passes| &passes.span),
            Absence::NoDepthWrite => draws.first()?.state.z_write.set_at.as_ref(),
            Absence::NoPass(_) | Absence::RenderType | Absence::NotDrawn => {
                material.shader.passes.first().map(|pass| &pass.written.span)
            }
            _ => None,
        };
        line.filter(|line| !line.source.built_in).cloned()
    }
}

impl Wording for LeftOut {
    fn word(&self, lang: Lang) -> String {
        let object = self.name.clone();
        let queue = self.queue;
        let camera = self.camera.clone();
        let message = match self.why {
            Absence::TransparentQueue => Absent::TransparentQueue { object, queue },
            Absence::NoPass(mode) => Absent::NoPass { object, mode: mode.to_string() },
            Absence::CasterDisabled => Absent::CasterDisabled { object },
            Absence::PassDisabled(mode) => Absent::PassDisabled { object, mode: mode.to_string() },
            Absence::RenderType => Absent::RenderType { object },
            Absence::NoDepthWrite => Absent::NoDepthWrite { object },
            Absence::RendererMask => Absent::RendererMask { object, layer: self.layer.clone() },
            Absence::PrepassMask => Absent::PrepassMask { object, layer: self.layer.clone() },
            Absence::CastShadowsOff => Absent::CastShadowsOff { object },
            Absence::CastingForcedOff => Absent::CastingForcedOff { object },
            Absence::BeyondShadowDistance => Absent::BeyondShadowDistance { object },
            Absence::OutsideLight => Absent::OutsideLight { object },
            Absence::ShadowsOnly => Absent::ShadowsOnly { object },
            Absence::CullingMask => {
                Absent::CullingMask { object, layer: self.layer.clone(), camera }
            }
            Absence::LightMask => Absent::LightMask { object, layer: self.layer.clone() },
            Absence::BeforeNearPlane => Absent::BeforeNearPlane { object, camera },
            Absence::BeyondFarPlane => Absent::BeyondFarPlane { object, camera },
            Absence::OtherCanvas => Absent::OtherCanvas { object, camera },
            Absence::OutsideRectMask => Absent::OutsideRectMask { object },
            Absence::NoArea => Absent::NoArea { object },
            Absence::ClearGraphic => Absent::ClearGraphic { object },
            Absence::OutOfView => Absent::OutOfView { object },
            Absence::DrawnAfterCopy => Absent::DrawnAfterCopy { object },
            Absence::NotDrawn => Absent::NotDrawn { object },
        };
        message.word(lang)
    }
}
