//! What stands between a lit point and its light, and why it casts no shadow there.
//!
//! Rays meet the mesh as it was loaded. A vertex function may draw it elsewhere, so what a ray
//! finds is checked against measured fragments.

use glam::{Vec2, Vec3};

use super::{Explained, ShadowCause, bias, name};
use crate::frame::{Absence, Draw, Frame, Pixel, Subject};
use crate::history::lighting::Surface;
use crate::history::text::ShadowNote;
use crate::history::{Fragment, History, Outcome, Probe, Reason};
use crate::scene::LightKind;

/// An object that is drawn farther than this from its mesh, as a share of its size, has moved.
const MOST_DRIFT: f32 = 0.05;

/// A point that a light's shadow map leaves lit.
pub struct LitPoint<'a> {
    pub surface: &'a Surface<'a>,
    pub light: usize,
    pub point: Vec3,
    /// The object that the point is on. Under a screen-space mask it may not be the surface's.
    pub lies_on: usize,
    /// The history of its texel in the map.
    pub in_map: &'a History,
}

impl LitPoint<'_> {
    /// Each other object in the way, with the reason that it casts nothing.
    pub async fn absent_casters<P: Probe>(&self, probe: &P) -> Result<Vec<Explained>, P::Error> {
        let frame = self.surface.frame;
        let (direction, distance) = frame.scene.lights[self.light].seen_from(self.point);
        let mut explained = Vec::new();
        for (index, object) in frame.scene.objects.iter().enumerate() {
            let is_other = index != self.surface.object && index != self.lies_on;
            let hit = is_other.then(|| object.hit(self.point, direction));
            let Some(along) = hit.flatten().filter(|along| *along < distance) else { continue };
            let is_in_map = fragments_of(frame, self.in_map, index).next().is_some();
            if !is_in_map && has_moved(frame, index, self.point + direction * along, probe).await? {
                continue;
            }
            let Some((reason, mut cause)) = self.explain(index) else { continue };
            if matches!(cause, Some(ShadowCause::Crack { .. }))
                && !self.is_crack(index, probe).await?
            {
                cause = None;
            }
            explained.push((reason, cause));
        }
        Ok(explained)
    }

    /// A caster with no front face on the texel is given as a crack, which is still to be confirmed.
    fn explain(&self, index: usize) -> Option<Explained> {
        let frame = self.surface.frame;
        let shader = &frame.materials[index].shader;
        let object = name(frame, index);
        let switched_off = |note| Reason::test(false, note);
        match frame.casts_no_shadow(index) {
            Some(Absence::CullingMask) => {
                let note = ShadowNote::CasterMasked { object, camera: frame.camera_label() };
                return Some((
                    switched_off(note).at(frame.scene_camera().culling_mask.span()),
                    None,
                ));
            }
            Some(Absence::CastShadowsOff) => {
                return Some((switched_off(ShadowNote::CastOff { object }), None));
            }
            Some(Absence::CastingForcedOff) => {
                return Some((switched_off(ShadowNote::CastForcedOff { object }), None));
            }
            Some(Absence::PassDisabled(_)) => {
                let at = frame.materials[index].disabled.as_ref().map(|passes| &passes.span);
                return Some((switched_off(ShadowNote::PassDisabled { object }).at(at), None));
            }
            Some(Absence::CasterDisabled) => {
                let at = frame.materials[index].caster_disabled_at.as_ref();
                return Some((switched_off(ShadowNote::CasterDisabled { object }).at(at), None));
            }
            _ if frame.scene.is_masked_from(self.light, index) => {
                let at = frame.scene.lights[self.light].culling_mask.span();
                let note = ShadowNote::CasterOffLight { object };
                return Some((switched_off(note).at(at), None));
            }
            _ => {}
        }
        let Some(caster) = shader.caster() else {
            return Some((
                Reason::test(false, ShadowNote::NoCaster { object })
                    .at(shader.passes.first().map(|pass| &pass.written.span)),
                Some(ShadowCause::NoCaster { object: index }),
            ));
        };
        let casting = (self.in_map.fragments(frame))
            .filter(|(_, draw, _)| draw.subject == Subject::Object(index));
        let crack = Some(ShadowCause::Crack { object: index });
        let Some((_, draw, fragment)) =
            casting.max_by_key(|(_, _, fragment)| fragment.outcome != Outcome::Culled)
        else {
            return Some((Reason::test(false, ShadowNote::CasterMisses { object }), crack));
        };
        let shader = caster.shader.clone();
        let (note, cause) = match fragment.outcome {
            Outcome::Culled if self.meets_front_face(index, self.point) => {
                (ShadowNote::CasterMisses { object }, crack)
            }
            Outcome::Culled => (
                ShadowNote::CasterCulled { object },
                Some(ShadowCause::BackToLight { object: index }),
            ),
            Outcome::Discarded if draw.missing.is_empty() => {
                (ShadowNote::CasterDiscarded { object, shader }, None)
            }
            Outcome::Discarded => (
                ShadowNote::CasterLacksProperty {
                    object,
                    shader,
                    missing: draw.missing.join("`, `"),
                },
                Some(ShadowCause::CasterLacks { object: index, properties: draw.missing.clone() }),
            ),
            _ => (ShadowNote::WithinBias { object }, bias::detached(self, index)),
        };
        Some((Reason::test(false, note).at(Some(&caster.written.span)), cause))
    }

    fn meets_front_face(&self, object: usize, from: Vec3) -> bool {
        let scene = &self.surface.frame.scene;
        let (direction, _) = scene.lights[self.light].seen_from(from);
        scene.objects[object].hit_from_behind(from, direction).is_some()
    }

    /// Normal bias also shrinks every shadow's edge. A crack has the mesh on all sides, farther out
    /// than the bias and a texel's rounding can reach, and has the caster in the map on both banks.
    async fn is_crack<P: Probe>(&self, object: usize, probe: &P) -> Result<bool, P::Error> {
        let frame = self.surface.frame;
        let light = &frame.scene.lights[self.light];
        let texel = self.in_map.pixel;
        let tile =
            frame.shadow_map(self.light).and_then(|map| Some((map.size, map.tile_at(texel)?)));
        let Some((size, tile)) =
            tile.filter(|(_, tile)| light.kind == LightKind::Directional && tile.bias.normal > 0.0)
        else {
            return Ok(false);
        };
        let bias = tile.bias.normal / tile.texel_width();
        let side = |eighth: u8| Vec2::from_angle(f32::from(eighth) * std::f32::consts::FRAC_PI_4);
        let radius = (bias + 1.0) * tile.texel_width();
        let around =
            (0..8).map(|eighth| self.point + light.rotation * (side(eighth) * radius).extend(0.0));
        if !around.chain([self.point]).all(|from| self.meets_front_face(object, from)) {
            return Ok(false);
        }
        let casts_beside = async |side: Vec2| {
            // Each bank draws back by up to the bias, and the point may lie right at one of them.
            let uv = texel.uv(size) + side * (2.0 * bias + 1.5) / size.as_vec2();
            let Some(beside) = Pixel::at(uv, size) else { return Ok(false) };
            let history = probe.history(frame.shadow_target(self.light), beside).await?;
            Ok(fragments_of(frame, &history, object)
                .any(|fragment| fragment.outcome != Outcome::Culled))
        };
        for bank in (0..4).map(side) {
            if casts_beside(bank).await? && casts_beside(-bank).await? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

fn fragments_of<'a>(
    frame: &'a Frame,
    history: &'a History,
    object: usize,
) -> impl Iterator<Item = &'a Fragment> {
    let of_object = history
        .fragments(frame)
        .filter(move |(_, draw, _)| draw.subject == Subject::Object(object));
    of_object.map(|(.., fragment)| fragment)
}

/// Whether the camera looks at this point of an object's mesh, and the object is not drawn there.
async fn has_moved<P: Probe>(
    frame: &Frame,
    index: usize,
    point: Vec3,
    probe: &P,
) -> Result<bool, P::Error> {
    let view = frame.camera();
    let object = &frame.scene.objects[index];
    let moves = |draw: &Draw| draw.program.writes_depth || draw.program.facts().moves_vertices();
    let may_move = (frame.replay(frame.color()).events.into_iter())
        .map(|event| &frame.events[event])
        .filter(|event| event.camera() == frame.id)
        .any(|event| event.object() == Some(index) && event.draw().is_some_and(moves));
    let pixel = view.project(point).and_then(|uv| Pixel::at(uv, frame.size));
    let Some(pixel) = pixel.filter(|_| may_move) else { return Ok(false) };
    let uv = pixel.uv(frame.size);
    let start = view.unproject(uv, 1.0 - view.far_depth());
    let (direction, reach) = (view.unproject(uv, view.far_depth()) - start).normalize_and_length();
    let Some(along) = object.hit(start, direction).filter(|along| *along < reach) else {
        return Ok(false);
    };
    let expected = start + direction * along;
    let bounds = object.world_bounds();
    let history = probe.history(frame.color(), pixel).await?;
    let is_there = history.fragments(frame).any(|(_, draw, fragment)| {
        let drawn_at = view.unproject(uv, fragment.sample.surface_depth(draw));
        draw.subject == Subject::Object(index)
            && drawn_at.distance(expected) < MOST_DRIFT * bounds.min.distance(bounds.max)
    });
    Ok(!is_there && !history.truncated)
}
