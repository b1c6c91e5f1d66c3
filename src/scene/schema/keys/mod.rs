//! Every key of a scene file, section by section. A key is declared as
//!
//! ```text
//! CONSTANT "name": Type [range] = default, urp its default on URP => rows of the sandbox's form;
//! ```

use glam::{Vec2, Vec3, Vec4, vec3, vec4};

use super::{AnyKey, Control, Key, List, Number, Row, Section, TextKind, Whole, Written};
use crate::scene::schema::types::{Ambient, Channels, InnerTable, Vector};
use crate::scene::text::Label;
use crate::scene::{
    CastShadows, Clear, ColorSpace, DEFAULT_SORTING_LAYER, DepthFormat, DepthTextureSource,
    FogMode, LightKind, MissingUvs, RenderMode, RenderingPath, Shadows, SortMode, UrpRenderer,
    UrpRendering,
};
use crate::shader::cg::{Filter, Wrap};
use crate::shader::shaderlab::Pipeline;

/// Declares a constant for each key, and `ALL`, which also has the keys that the section borrows.
macro_rules! keys {
    (
        $section:expr $(, borrowing [$($borrowed:path),*])?;
        $($(#[$doc:meta])* $key:ident $name:literal: $type:ty $([$range:expr])? = $default:expr
            $(, urp $on_urp:expr)? $(=> $($row:expr),+)?;)*
    ) => {
        $($(#[$doc])* pub const $key: Key<$type> = Key {
            section: $section,
            name: $name,
            range: { $($range)? },
            default: |_pipeline| {
                $(if _pipeline == Pipeline::Urp { return $on_urp; })?
                $default
            },
            rows: &[$($($row),+)?],
        };)*
        pub(in crate::scene::schema) const ALL: &[&dyn AnyKey] =
            &[$(&$key,)* $($(&$borrowed),*)?];
    };
}

pub mod camera;
pub mod canvas;
pub mod object;
pub mod render_objects;
pub mod render_texture;
pub mod stencil;
pub mod ui;

const LENGTHS: Control = Control::Vector { step: 0.01 };
const ANGLES: Control = Control::Vector { step: 1.0 };
const OPENING: Control = Control::WholeSlider { ends: [1.0, 179.0] };

const fn drag(least: f32, step: f32) -> Control {
    Control::Drag { least, step }
}

const fn up_to(most: f32) -> Control {
    Control::Slider { ends: [0.0, most], power: 1.0 }
}

pub mod root {
    use super::*;

    keys! {
        Section::Root;
        VERSION "version": u32 [Whole::OneOf(&[1, 2])] = 2;
        IMPORTED "imported": Option<String> [TextKind::Any] = None;
    }
}

pub mod settings {
    use super::*;

    keys! {
        Section::Settings;
        COLOR_SPACE "color_space": ColorSpace = ColorSpace::Gamma, urp ColorSpace::Linear
            => Row::new(Label::ColorSpace, Control::Choice);
        HDR "hdr": bool = false, urp true => Row::new(Label::Hdr, Control::Switch);
        MSAA "msaa": u32 [Whole::OneOf(&[1, 4])] = 1 => Row::new(Label::Msaa, Control::Choice);
        DEPTH "depth": DepthFormat = DepthFormat::Fixed24
            => Row::new(Label::Depth, Control::Choice);
        DEPTH_BITS "depth_bits": Option<u32> [Whole::Between(4, 12)] = None
            => Row::new(Label::DepthBits, Control::ChoiceOr(Label::Off));
        REVERSED_Z "reversed_z": bool = true => Row::new(Label::ReversedZ, Control::Switch);
        SKYBOX "skybox": Option<String> [TextKind::Reference(List::Material)] = None
            => Row::new(Label::Skybox, Control::Material);
        AMBIENT "ambient": Ambient = Ambient::Sky
            => Row::new(Label::Ambient, Control::Choice),
               Row::new(Label::AmbientColor, Control::Color).when(has_ambient_color);
        AMBIENT_EQUATOR "ambient_equator": Option<Vec4> [Channels::Rgb] = None
            => Row::new(Label::AmbientEquator, Control::Color).when(|scene| scene.has(AMBIENT_EQUATOR));
        AMBIENT_GROUND "ambient_ground": Option<Vec4> [Channels::Rgb] = None
            => Row::new(Label::AmbientGround, Control::Color).when(|scene| scene.has(AMBIENT_GROUND));
        AMBIENT_INTENSITY "ambient_intensity": f32 [Number::NotNegative] = 1.0
            => Row::new(Label::AmbientIntensity, up_to(8.0)).when(|scene| scene.has(AMBIENT_INTENSITY));
        REFLECTION_INTENSITY "reflection_intensity": f32 [Number::Fraction] = 1.0
            => Row::new(Label::ReflectionIntensity, up_to(1.0))
                .when(|scene| scene.has(REFLECTION_INTENSITY));
        UNSEEN_SKY_LIGHTS "unseen_sky_lights": bool = false;
        SUN "sun": Option<String> [TextKind::Reference(List::Light)] = None;
        LINEAR_INTENSITY "linear_intensity": bool = false;
        PIXEL_LIGHTS "pixel_lights": u32 [Whole::Between(0, 1000)] = 4
            => Row::new(Label::PixelLights, Control::WholeSlider { ends: [0.0, 8.0] })
                .when(|scene| !scene.is_urp() || scene.word(urp::RENDERING) == UrpRendering::Forward);
        SHADOW_DISTANCE "shadow_distance": f32 [Number::Positive] = 40.0, urp 50.0
            => Row::new(Label::ShadowDistance, drag(0.1, 0.1));
        CASCADES "cascades": u32 [Whole::OneOf(&[1, 2, 4])] = 1, urp 4
            => Row::new(Label::Cascades, Control::Choice);
        SCREEN_SPACE_SHADOWS "screen_space_shadows": bool = true
            => Row::new(Label::ScreenShadows, Control::Switch).when(|scene| !scene.is_urp());
        SORTING_LAYERS "sorting_layers": Vec<String> [TextKind::SortingLayer]
            = vec![DEFAULT_SORTING_LAYER.into()]
            => Row::new(Label::SortingLayers, Control::SortingLayers);
        MISSING_UVS "missing_uvs": MissingUvs = MissingUvs::Zero;
        /// The sandbox sets the time with its clock.
        TIME "time": f32 [Number::Any] = 0.0;
        FOG "fog": Option<InnerTable> [Section::Fog] = None => Row::new(Label::Fog, Control::Fog);
    }

    fn has_ambient_color(settings: &Written) -> bool {
        (settings.value)(&AMBIENT).is_some_and(|value| value.as_str() != Some(Ambient::SKY))
    }
}

/// The defaults are those of Unity 6's template for the PC.
pub mod urp {
    use super::*;

    keys! {
        Section::Urp;
        RENDERER "renderer": UrpRenderer = UrpRenderer::Universal
            => row(Label::UrpRenderer, Control::Choice).when(|urp| urp.is_urp());
        RENDERING "rendering": UrpRendering = UrpRendering::ForwardPlus
            => row(Label::UrpRendering, Control::Choice);
        DEPTH_TEXTURE "depth_texture": DepthTextureSource = DepthTextureSource::NormalsPrepass
            => row(Label::DepthTexture, Control::Choice);
        DEPTH_PRIMING "depth_priming": bool = false => row(Label::DepthPriming, Control::Switch);
        OPAQUE_TEXTURE "opaque_texture": bool = true => row(Label::OpaqueTexture, Control::Switch);
        CONVERT_MATERIALS "convert_materials": bool = false
            => row(Label::ConvertMaterials, Control::Switch);
        OPAQUE_LAYER_MASK "opaque_layer_mask": Option<Vec<String>> [TextKind::Layer] = None
            => row(Label::OpaqueLayerMask, Control::LayerMask);
        TRANSPARENT_LAYER_MASK "transparent_layer_mask": Option<Vec<String>> [TextKind::Layer] = None
            => row(Label::TransparentLayerMask, Control::LayerMask);
        PREPASS_LAYER_MASK "prepass_layer_mask": Option<Vec<String>> [TextKind::Layer] = None
            => row(Label::PrepassLayerMask, Control::LayerMask).when(|urp| urp.has(PREPASS_LAYER_MASK));
    }

    const fn row(label: Label, control: Control) -> Row {
        let row = Row::new(label, control);
        row.when(|urp| urp.is_urp() && urp.word(RENDERER) == UrpRenderer::Universal)
            .shown_in(Section::Settings)
    }
}

pub mod fog {
    use super::*;

    keys! {
        Section::Fog;
        MODE "mode": FogMode = FogMode::Linear;
        COLOR "color": Vec4 [Channels::Rgb] = vec4(0.5, 0.5, 0.5, 1.0)
            => Row::new(Label::FogColor, Control::Color);
        START "start": f32 [Number::Any] = 0.0
            => Row::new(Label::FogStart, drag(0.0, 0.1)).when(is_linear);
        END "end": f32 [Number::Any] = 300.0
            => Row::new(Label::FogEnd, drag(0.1, 0.1)).when(is_linear);
        DENSITY "density": f32 [Number::NotNegative] = 0.01
            => Row::new(Label::Density, up_to(1.0)).when(|fog| !is_linear(fog));
    }

    fn is_linear(fog: &Written) -> bool {
        fog.word(MODE) == FogMode::Linear
    }
}

/// A texture that is written as a table. The defaults are those of Unity's importer.
pub mod texture {
    use super::*;

    keys! {
        Section::Texture;
        IMAGE "image": Option<String> [TextKind::Any] = None;
        WRAP "wrap": Wrap = Wrap::Repeat => Row::new(Label::Wrap, Control::Choice);
        /// Where v wraps in another way than u.
        WRAP_V "wrap_v": Option<Wrap> = None;
        FILTER "filter": Filter = Filter::Bilinear => Row::new(Label::Filter, Control::Choice);
        /// Without it, all but a normal map is sRGB.
        SRGB "srgb": Option<bool> = None => Row::new(Label::Srgb, Control::ChoiceOr(Label::Auto));
        ALPHA_IS_TRANSPARENCY "alpha_is_transparency": bool = false
            => Row::new(Label::AlphaIsTransparency, Control::Switch);
        MIPMAPS "mipmaps": bool = true => Row::new(Label::Mipmaps, Control::Switch);
    }
}

pub mod light {
    use super::*;

    keys! {
        Section::Entry(List::Light);
        NAME "name": Option<String> [TextKind::Name] = None => Row::new(Label::Name, Control::Name);
        KIND "kind": LightKind = LightKind::Directional
            => Row::new(Label::LightKind, Control::Choice);
        POSITION "position": Vec3 [Vector::Any] = vec3(0.0, 3.0, 0.0)
            => Row::new(Label::Position, LENGTHS).when(is_placed);
        ROTATION "rotation": Vec3 [Vector::Any] = vec3(50.0, -30.0, 0.0)
            => Row::new(Label::Rotation, ANGLES).when(|light| light.word(KIND) != LightKind::Point);
        COLOR "color": Vec4 [Channels::Rgb] = Vec4::ONE => Row::new(Label::Color, Control::Color);
        INTENSITY "intensity": f32 [Number::NotNegative] = 1.0
            => Row::new(Label::Intensity, up_to(8.0));
        RANGE "range": f32 [Number::Positive] = 10.0
            => Row::new(Label::Range, drag(0.1, 0.1)).when(is_placed);
        SPOT_ANGLE "spot_angle": f32 [Number::Angle] = 30.0
            => Row::new(Label::SpotAngle, OPENING).when(|light| light.word(KIND) == LightKind::Spot);
        INNER_SPOT_ANGLE "inner_spot_angle": Option<f32> [Number::Angle] = None
            => Row::new(Label::InnerSpotAngle, OPENING).when(|light| light.has(INNER_SPOT_ANGLE));
        CULLING_MASK "culling_mask": Option<Vec<String>> [TextKind::Layer] = None
            => Row::new(Label::CullingMask, Control::LayerMask);
        RENDER_MODE "render_mode": RenderMode = RenderMode::Auto
            => Row::new(Label::RenderMode, Control::Choice).when(|light| !light.is_urp());
        SHADOWS "shadows": Shadows = Shadows::None => Row::new(Label::Shadows, Control::Choice);
        SHADOW_STRENGTH "shadow_strength": f32 [Number::Fraction] = 1.0
            => Row::new(Label::Strength, up_to(1.0)).when(has_shadows);
        SHADOW_BIAS "shadow_bias": f32 [Number::NotNegative] = 0.05, urp 0.1
            => Row::new(Label::Bias, BIAS).when(has_shadows);
        SHADOW_NORMAL_BIAS "shadow_normal_bias": f32 [Number::NotNegative] = 0.4, urp 0.5
            => Row::new(Label::NormalBias, up_to(3.0)).when(has_shadows);
        SHADOW_RESOLUTION "shadow_resolution": u32 [Whole::Between(16, 4096)] = 1024, urp 2048
            => Row::new(Label::Resolution, RESOLUTIONS).when(has_shadows);
    }

    const BIAS: Control = Control::Slider { ends: [0.0, 2.0], power: 2.0 };
    const RESOLUTIONS: Control = Control::Counts(&[64, 128, 256, 512, 1024, 2048, 4096]);

    fn is_placed(light: &Written) -> bool {
        light.word(KIND) != LightKind::Directional
    }

    fn has_shadows(light: &Written) -> bool {
        light.word(SHADOWS) != Shadows::None
    }
}

pub mod material {
    use super::*;

    keys! {
        Section::Entry(List::Material);
        NAME "name": Option<String> [TextKind::Name] = None => Row::new(Label::Name, Control::Name);
        SHADER "shader": Option<String> [TextKind::Any] = None;
        /// The default leaves the queue to the shader.
        QUEUE "queue": i32 [Whole::Between(-1, 5000)] = -1
            => Row::new(Label::Queue, Control::DragWhole);
        KEYWORDS "keywords": Vec<String> [TextKind::Any] = Vec::new()
            => Row::new(Label::Keywords, Control::Words);
        PROPERTIES "properties": InnerTable [Section::Globals] = InnerTable;
        /// Whether keywords, state and the queue follow from the properties.
        INSPECTOR "inspector": bool = true;
        /// By their LightMode.
        DISABLED_PASSES "disabled_passes": Vec<String> [TextKind::Any] = Vec::new();
        RENDER_TYPE "render_type": Option<String> [TextKind::Any] = None;
    }

    /// The keys that make a material. An object has them itself unless it names a material.
    pub const CONTENT: [&dyn AnyKey; 4] = [&SHADER, &QUEUE, &KEYWORDS, &PROPERTIES];
}

pub mod effect {
    use super::*;

    keys! {
        Section::Entry(List::Effect),
        borrowing [material::SHADER, material::KEYWORDS, material::PROPERTIES];
        NAME "name": Option<String> [TextKind::Name] = None;
        PASS "pass": Option<u32> [Whole::Between(0, 255)] = None;
        /// Without it, the main camera.
        CAMERA "camera": Option<String> [TextKind::Reference(List::Camera)] = None;
    }
}
