//! The way that each light takes to each object, and where a shader finds it.

use super::Frame;
use crate::frame::text::frame::RouteReason;
use crate::scene::{LightKind, RenderingPath, Shadows, UrpRendering};

/// The additional lights that can have shadows in a URP draw. Each takes one of a program's
/// sixteen textures.
pub const SHADOWED_LIGHTS: usize = 4;
const ADDITIONAL_MAPS: [&str; SHADOWED_LIGHTS] = [
    "whypixel_AdditionalShadowMap0",
    "whypixel_AdditionalShadowMap1",
    "whypixel_AdditionalShadowMap2",
    "whypixel_AdditionalShadowMap3",
];
pub const MAIN_SHADOW_MAP: &str = "_MainLightShadowmapTexture";

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Route {
    /// Per pixel, in the base pass.
    Main,
    /// Per pixel, in an add pass of its own.
    AddPass,
    /// One of the base pass's four vertex lights.
    PerVertex,
    Harmonics,
    /// Its own draw over the G-buffer.
    Deferred,
    /// One of a Vertex pass's eight lights.
    VertexPass,
    /// URP's one directional light that every object gets.
    MainLight,
    /// Any other light of a URP draw.
    AdditionalLight,
    None,
}

impl Route {
    pub fn is_urp(self) -> bool {
        matches!(self, Self::MainLight | Self::AdditionalLight)
    }

    pub fn is_per_pixel(self) -> bool {
        matches!(self, Self::Main | Self::AddPass | Self::Deferred) || self.is_urp()
    }
}

#[derive(Clone, Debug)]
pub struct Routed {
    pub light: usize,
    pub route: Route,
    pub why: RouteReason,
}

impl Frame {
    pub fn is_forward_plus(&self) -> bool {
        self.path == RenderingPath::Urp && self.scene.urp.rendering == UrpRendering::ForwardPlus
    }

    /// Whether a light's culling mask keeps it from an object. Forward+ reads no such mask.
    pub fn light_skips(&self, light: usize, object: usize) -> bool {
        !self.is_forward_plus() && self.scene.is_masked_from(light, object)
    }

    /// A light's place among those that reach an object by the same route.
    pub fn slot(&self, object: usize, routed: &Routed) -> usize {
        let sharing = self.routes[object].iter().filter(|other| other.route == routed.route);
        sharing.take_while(|other| other.light != routed.light).count()
    }

    /// The name by which an object's shader reads a light's shadow, if it can have one on this route.
    pub fn shadow_texture(&self, object: usize, routed: &Routed) -> Option<&'static str> {
        match routed.route {
            Route::MainLight => Some(MAIN_SHADOW_MAP),
            Route::AdditionalLight => {
                let wants_map = |other: &&Routed| {
                    let light = &self.scene.lights[other.light];
                    other.route == Route::AdditionalLight
                        && light.kind != LightKind::Directional
                        && light.shadows != Shadows::None
                };
                let mut served = self.routes[object].iter().filter(wants_map).zip(ADDITIONAL_MAPS);
                served.find_map(|(other, name)| (other.light == routed.light).then_some(name))
            }
            route => route.is_per_pixel().then_some("_ShadowMapTexture"),
        }
    }
}
