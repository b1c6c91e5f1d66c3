//! The current level of `QualitySettings.asset`, which is the one that the editor shows.

use super::fields;
use crate::base::files::FilePath;
use crate::scene::Shadows;
use crate::unity::yaml::{Node, UnityObject};

/// What a level does not say is as in Ultra, a new project's level, but with no MSAA.
pub struct Quality {
    pub file: Option<FilePath>,
    pub pixel_lights: i64,
    /// The softest that a light may have.
    pub shadows: Shadows,
    /// From 0 for Low to 3 for Very High.
    pub shadow_resolution: i64,
    pub shadow_distance: f32,
    pub cascades: i64,
    pub samples: i64,
    pub lod_bias: f32,
    /// Levels of detail before this one are never drawn.
    pub maximum_lod: usize,
    pub(super) pipeline_asset: Node,
}

impl Quality {
    pub(super) fn read(settings: Option<&UnityObject>) -> Self {
        let levels = &fields(settings)["m_QualitySettings"];
        let last = levels.items().len().saturating_sub(1);
        let current = fields(settings)["m_CurrentQuality"].integer().unwrap_or(0);
        let level = &levels[current.clamp(0, last as i64) as usize];
        Self {
            file: settings.map(|it| it.file.clone()),
            pixel_lights: level["pixelLightCount"].integer().unwrap_or(4),
            shadows: match level["shadows"].integer() {
                Some(0) => Shadows::None,
                Some(1) => Shadows::Hard,
                _ => Shadows::Soft,
            },
            shadow_resolution: level["shadowResolution"].integer().unwrap_or(2),
            shadow_distance: level["shadowDistance"].number().unwrap_or(150.0),
            cascades: level["shadowCascades"].integer().unwrap_or(4),
            samples: level["antiAliasing"].integer().unwrap_or(0),
            lod_bias: level["lodBias"].number().filter(|bias| *bias > 0.0).unwrap_or(2.0),
            maximum_lod: level["maximumLODLevel"].integer().unwrap_or(0).clamp(0, 7) as usize,
            pipeline_asset: level["customRenderPipeline"].clone(),
        }
    }
}
