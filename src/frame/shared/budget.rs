//! Refuses a frame that would take too long or too much memory, before its events are made.

use crate::base::diagnostic::{Diagnostic, Span};
use crate::base::text::limits::TooMuch;
use crate::frame::model::{ColorFormat, Format, Frame, Material, Route, Target};
use crate::frame::text::cameras::CameraFault;
use crate::shader::shaderlab::LightMode;

const MOST_DRAWS: usize = 50_000;
const MOST_MILLION_TRIANGLES: usize = 50;
const MOST_SHADOW_MEGABYTES: usize = 1024;
const MOST_BUFFER_MEGABYTES: usize = 1024;
const MOST_MATERIAL_MEGABYTES: usize = 64;
const BYTES_PER_TEXEL: u64 = 4;
/// What a named value takes beside its name, in round figures.
const BYTES_PER_VALUE: usize = 128;

/// The memory of the materials made so far.
#[derive(Default)]
pub struct MaterialBytes(usize);

impl MaterialBytes {
    pub fn add(&mut self, material: &Material, named_at: &Span) -> Result<(), Diagnostic> {
        let bytes = |name: &str| name.len() + BYTES_PER_VALUE;
        // Each pass remembers its variant by a copy of the keywords.
        let keywords: usize = material.keywords.iter().map(|keyword| bytes(keyword)).sum();
        let values: usize = material.values.names().map(bytes).sum();
        let all = keywords.saturating_mul(material.shader.passes.len()).saturating_add(values);
        self.0 = self.0.saturating_add(all);
        if self.0 > MOST_MATERIAL_MEGABYTES << 20 {
            let problem = TooMuch::Materials { megabytes: MOST_MATERIAL_MEGABYTES };
            return Err(Diagnostic::error(problem, named_at.clone()));
        }
        Ok(())
    }
}

/// What the cameras so far take.
#[derive(Default)]
pub struct Budget {
    shadow_texels: u64,
    draws: usize,
    triangles: u64,
}

impl Budget {
    /// It counts from above, as if every pass that any path draws were drawn.
    pub fn add_camera(&mut self, frame: &Frame) -> Result<(), Diagnostic> {
        self.shadow_texels += (frame.shadow_maps.iter())
            .map(|map| texels(map.size) + u64::from(frame.has_mask(map.light)) * texels(frame.size))
            .sum::<u64>();
        let is_heavy = self.shadow_texels * BYTES_PER_TEXEL > (MOST_SHADOW_MEGABYTES as u64) << 20;
        // A light has no span, and a frame with no object draws no shadow map.
        if let Some(object) = frame.scene.objects.first().filter(|_| is_heavy) {
            let problem = TooMuch::ShadowMaps { megabytes: MOST_SHADOW_MEGABYTES };
            return Err(Diagnostic::error(problem, object.shader.span.clone()));
        }
        let objects = 0..frame.scene.objects.len();
        objects.filter(|it| frame.excluded(*it).is_none()).try_for_each(|it| self.add(frame, it))
    }

    fn add(&mut self, frame: &Frame, index: usize) -> Result<(), Diagnostic> {
        let object = &frame.scene.objects[index];
        let features = frame.features().filter(|(_, it)| it.layer_mask.contains(&object.layer));
        let by_features: usize =
            features.map(|(_, it)| frame.tagged_passes(&it.tags(), index).len()).sum();
        let of_object = passes(frame, index) + shadow_tiles(frame, index) + by_features;
        self.draws += of_object;
        self.triangles += of_object as u64 * object.mesh.triangles.len() as u64;
        let problem = if self.draws > MOST_DRAWS {
            TooMuch::Draws { most: MOST_DRAWS }
        } else if self.triangles > MOST_MILLION_TRIANGLES as u64 * 1_000_000 {
            TooMuch::Triangles { millions: MOST_MILLION_TRIANGLES }
        } else {
            return Ok(());
        };
        Err(Diagnostic::error(problem, object.shader.span.clone()))
    }
}

/// An add pass counts once for each of its lights.
fn passes(frame: &Frame, object: usize) -> usize {
    let draws = |mode| match mode {
        LightMode::ForwardAdd => {
            frame.routes[object].iter().filter(|routed| routed.route == Route::AddPass).count()
        }
        LightMode::Other => usize::from(frame.scene.has_2d_renderer()),
        _ => 1,
    };
    frame.materials[object].shader.passes.iter().map(|pass| draws(pass.light_mode)).sum()
}

/// How many views of shadow maps an object is drawn into.
fn shadow_tiles(frame: &Frame, object: usize) -> usize {
    if frame.shadow_maps.is_empty() || frame.casts_no_shadow(object).is_some() {
        return 0;
    }
    let bounds = frame.scene.objects[object].world_bounds();
    let tiles = frame.shadow_maps.iter().flat_map(|map| &map.tiles);
    tiles.filter(|tile| tile.view.may_see(&bounds)).count()
}

fn texels(size: glam::UVec2) -> u64 {
    size.as_u64vec2().element_product()
}

/// Bounds the buffers that a scene's cameras add to the screen's, once the camera in focus has
/// declared its own. Those of a lone camera of the screen are bounded by the picture's size.
pub fn check_buffers(frame: &Frame) -> Result<(), Diagnostic> {
    let is_counted = |target: Target| {
        !matches!(target, Target::Color | Target::CameraDepth) && target.light().is_none()
    };
    let bytes: u64 = (frame.resources.iter())
        .filter(|(target, _)| is_counted(**target))
        .map(|(_, resource)| {
            let is_wide = resource.format == Format::Color(ColorFormat::Half);
            (texels(resource.size) * BYTES_PER_TEXEL) << u8::from(is_wide)
        })
        .sum();
    let is_lone = !frame.has_several_cameras() && frame.color() == Target::Color;
    if bytes > (MOST_BUFFER_MEGABYTES as u64) << 20 && !is_lone {
        let problem = CameraFault::TooLarge { megabytes: MOST_BUFFER_MEGABYTES };
        return Err(Diagnostic::error(problem, frame.scene_camera().lines.entry.clone()));
    }
    Ok(())
}
