//! `GraphicsSettings.asset`, as it applies in the editor of a desktop computer.

use super::fields;
use crate::base::files::FilePath;
use crate::scene::RenderingPath;
use crate::unity::yaml::{Node, UnityObject};

/// `BuildTargetGroup.Standalone` and `GraphicsTier.Tier3`.
const DESKTOP_TIER: [(&str, i64); 2] = [("m_BuildTarget", 1), ("m_Tier", 2)];

pub struct Graphics {
    pub file: Option<FilePath>,
    /// The path of a Built-in camera that leaves it to the project.
    pub path: RenderingPath,
    pub allows_hdr: bool,
    pub has_cascades: bool,
    /// Whether a Built-in light's intensity multiplies its colour after that is decoded.
    pub has_linear_intensity: bool,
    pub has_color_temperature: bool,
    /// All that the file says, for the fields that a 2D Renderer has too.
    pub fields: Node,
}

impl Graphics {
    pub(super) fn read(settings: Option<&UnityObject>) -> Self {
        let all = fields(settings);
        let is_in_force = |tier: &&Node| {
            DESKTOP_TIER.iter().all(|(field, value)| tier[*field].integer() == Some(*value))
                && tier["m_Automatic"].flag() != Some(true)
        };
        let tier = all["m_TierSettings"].items().iter().find(is_in_force);
        let tier = tier.map_or(&Node::Absent, |tier| &tier["m_Settings"]);
        let path = tier["renderingPath"].or(&all["m_DefaultRenderingPath"]);
        Self {
            file: settings.map(|it| it.file.clone()),
            path: rendering_path(path).unwrap_or(RenderingPath::Forward),
            allows_hdr: tier["useHDR"].flag() != Some(false),
            has_cascades: tier["useCascadedShadowMaps"].flag() != Some(false),
            has_linear_intensity: all["m_LightsUseLinearIntensity"].flag() == Some(true),
            has_color_temperature: all["m_LightsUseColorTemperature"].flag() == Some(true),
            fields: all.clone(),
        }
    }
}

/// `None` leaves it to the project. Legacy Deferred, which is 2, lights the same surfaces as Deferred.
pub fn rendering_path(field: &Node) -> Option<RenderingPath> {
    match field.integer()? {
        0 => Some(RenderingPath::VertexLit),
        1 => Some(RenderingPath::Forward),
        2 | 3 => Some(RenderingPath::Deferred),
        _ => None,
    }
}
