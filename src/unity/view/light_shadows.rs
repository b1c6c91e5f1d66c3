//! A light's shadows, as far as the quality level or URP's asset allows them.

use super::setup::Setup;
use super::source::{Source, set_from, within};
use crate::base::files::FilePath;
use crate::scene::schema::light;
use crate::scene::{LightKind, Shadows};
use crate::unity::output::Entry;
use crate::unity::settings::Quality;
use crate::unity::yaml::Node;

const FIELD: &str = "m_Shadows";
/// The fields of URP's asset for the Low, Medium and High tiers, with their defaults.
const TIERS: [(&str, i64); 3] = [
    ("m_AdditionalLightsShadowResolutionTierLow", 256),
    ("m_AdditionalLightsShadowResolutionTierMedium", 512),
    ("m_AdditionalLightsShadowResolutionTierHigh", 1024),
];
/// The version of URP's asset that brought shadows to point lights.
const WITH_POINT_SHADOWS: i64 = 8;

pub struct Lamp {
    pub kind: LightKind,
    pub component: Source,
    /// What URP adds to it.
    pub data: Source,
}

pub fn fill(entry: &mut Entry, lamp: &Lamp, setup: &Setup, quality: &Quality) {
    let own = &lamp.component;
    let wanted = match own[FIELD]["m_Type"].integer() {
        Some(1) => Shadows::Hard,
        Some(2) => Shadows::Soft,
        _ => Shadows::None,
    };
    let (softest, file) = match setup.is_urp() {
        true => allowed_by_urp(lamp.kind, setup),
        false if quality.shadow_distance <= 0.0 => (Shadows::None, quality.file.as_ref()),
        false => (quality.shadows, quality.file.as_ref()),
    };
    match wanted as u8 > softest as u8 {
        true => set_from(entry, light::SHADOWS, softest, file),
        false => own.carry(entry, light::SHADOWS, FIELD, |_| wanted),
    }
    own.carry(entry, light::SHADOW_STRENGTH, FIELD, |it| within(1.0, 0.0, 1.0)(&it["m_Strength"]));
    if setup.is_urp() && lamp.data["m_UsePipelineSettings"].flag() != Some(false) {
        // With no asset these are a new one's, which hide acne where the template's may not.
        let bias = within(1.0, 0.0, 10.0);
        setup.asset.carry(entry, light::SHADOW_BIAS, "m_ShadowDepthBias", &bias);
        setup.asset.carry(entry, light::SHADOW_NORMAL_BIAS, "m_ShadowNormalBias", &bias);
    } else {
        let normal = within(0.4, 0.0, 10.0);
        own.carry(entry, light::SHADOW_BIAS, FIELD, |it| within(0.05, 0.0, 10.0)(&it["m_Bias"]));
        own.carry(entry, light::SHADOW_NORMAL_BIAS, FIELD, |it| normal(&it["m_NormalBias"]));
    }
    let (side, file) = match setup.is_urp() {
        true => side_on_urp(lamp, &setup.asset),
        false => (built_in_side(lamp, quality), own.file_of(FIELD)),
    };
    set_from(entry, light::SHADOW_RESOLUTION, side.clamp(16, 4096) as u32, file);
}

/// The softest shadows that a light may have, and the file that says so.
fn allowed_by_urp<'a>(kind: LightKind, setup: &'a Setup) -> (Shadows, Option<&'a FilePath>) {
    let data = setup.main().map(|main| &main.data);
    if let Some(data) = data.filter(|data| data["m_RenderShadows"].flag() == Some(false)) {
        return (Shadows::None, data.file_of("m_RenderShadows"));
    }
    let Some(asset) = &setup.asset.0 else { return (Shadows::Soft, None) };
    let is_old = asset["k_AssetVersion"].integer().is_some_and(|it| it < WITH_POINT_SHADOWS);
    let is_on = match kind {
        LightKind::Directional => asset["m_MainLightShadowsSupported"].flag() != Some(false),
        LightKind::Point if is_old => false,
        _ => asset["m_AdditionalLightShadowsSupported"].flag() == Some(true),
    };
    let softest = match asset["m_SoftShadowsSupported"].flag() {
        _ if !is_on || asset["m_ShadowDistance"].number().is_some_and(|it| it <= 0.0) => {
            Shadows::None
        }
        Some(true) => Shadows::Soft,
        _ => Shadows::Hard,
    };
    (softest, Some(&asset.file))
}

/// A tier of −1 is Custom.
fn side_on_urp<'a>(lamp: &'a Lamp, asset: &'a Source) -> (i64, Option<&'a FilePath>) {
    let tier = lamp.data["m_AdditionalLightsShadowResolutionTier"].integer().unwrap_or(2);
    let (field, default) = match lamp.kind {
        LightKind::Directional => ("m_MainLightShadowmapResolution", 2048),
        _ if tier < 0 => {
            let side = lamp.component[FIELD]["m_Resolution"].integer().unwrap_or(0);
            return (side.max(128), lamp.component.file_of(FIELD));
        }
        _ => TIERS[tier.min(2) as usize],
    };
    (asset[field].integer().unwrap_or(default), asset.file_of(field))
}

/// Unity sizes a map by the pixels that its light covers (the manual's "Shadow mapping"). These are
/// its sizes for a light that fills a picture 1024 across. Each step below Very High halves them.
fn built_in_side(lamp: &Lamp, quality: &Quality) -> i64 {
    let given = |field: &Node| field.integer().filter(|it| *it >= 0);
    let own = &lamp.component[FIELD];
    let level = given(&own["m_Resolution"]).unwrap_or(quality.shadow_resolution).clamp(0, 3);
    let very_high = match lamp.kind {
        LightKind::Directional => 4096,
        LightKind::Spot => 2048,
        LightKind::Point => 1024,
    };
    let custom = given(&own["m_CustomResolution"]).filter(|it| *it > 0);
    let rounded_up = |side: i64| (side.min(very_high) as u64).next_power_of_two() as i64;
    custom.map_or(very_high >> (3 - level), rounded_up)
}
