//! The stand-in for a shader that is not there, from what its material's values tell of it.

use glam::Vec4;
use strum::VariantArray;

use super::blueprint::{Blueprint, State, Surface, Switch};
use super::paint::{Kind, Paint, Property, Term};
use super::saved::Saved;
use crate::frame::LAST_OPAQUE_QUEUE;
use crate::shader::shaderlab::BlendFactor;
use crate::unity::yaml::{Class, UnityObject};

/// The usual names, the likeliest first. A material keeps those of every shader that it has had.
const COLORS: [&str; 6] =
    ["_FaceColor", "_UnlitColor", "_BaseColor", "_Color", "_MainColor", "_TintColor"];
const TEXTURES: [&str; 8] = [
    "_BaseMap",
    "_BaseColorMap",
    "_UnlitColorMap",
    "_MainTex",
    "_BaseTex",
    "_BaseTexture",
    "_Albedo",
    "_AlbedoMap",
];
const CUTOFFS: [&str; 2] = ["_AlphaCutoff", "_Cutoff"];
const CULLS: [&str; 2] = ["_CullMode", "_Cull"];

/// What a material is used for, which is all that is known of one that cannot be read.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Mesh,
    /// A sprite or a particle.
    Sprite,
    Graphic,
    Sky,
}

impl Role {
    pub fn of(holder: &UnityObject) -> Self {
        match holder.class {
            Class::SpriteRenderer | Class::SpriteMask | Class::ParticleSystemRenderer => {
                Self::Sprite
            }
            Class::RenderSettings | Class::Skybox => Self::Sky,
            // A script that is on no GameObject is a Renderer Feature.
            Class::MonoBehaviour if holder["m_GameObject"].reference().is_some() => Self::Graphic,
            _ => Self::Mesh,
        }
    }
}

pub fn blueprint(saved: &Saved, role: Role) -> Blueprint {
    let is_flat = role != Role::Mesh;
    let is_late = saved.queue.value.map_or(is_flat, |queue| queue > LAST_OPAQUE_QUEUE);
    let mut state_properties = Vec::new();
    // The property, if the material has a value for it that the command takes.
    let mut driven = |names: &[&str], range: std::ops::RangeInclusive<usize>, default: u8| {
        let is_valid = |number: f32| number >= 0.0 && range.contains(&(number as usize));
        let name = names.iter().find(|name| saved.number(name).is_some_and(is_valid))?;
        state_properties.push(format!("{name} (\"{name}\", Float) = {default}"));
        Some(format!("[{name}]"))
    };
    let factors = 0..=BlendFactor::VARIANTS.len() - 1;
    let blend = driven(&["_SrcBlend"], factors.clone(), 1).zip(driven(&["_DstBlend"], factors, 0));
    let either =
        |is_so: bool, so: &str, otherwise: &str| String::from(if is_so { so } else { otherwise });
    let state = State {
        blend: blend.map_or(either(is_late, "SrcAlpha OneMinusSrcAlpha", "Off"), |(from, to)| {
            format!("{from} {to}")
        }),
        z_write: driven(&["_ZWrite"], 0..=1, 1).unwrap_or(either(is_late, "Off", "On")),
        z_test: match role {
            Role::Graphic => "[unity_GUIZTestMode]".into(),
            _ => driven(&["_ZTest"], 1..=8, 4).unwrap_or("LEqual".into()),
        },
        cull: driven(&CULLS, 0..=2, 2).unwrap_or(either(is_flat, "Off", "Back")),
    };
    let clips = saved.has_keyword("_ALPHATEST_ON") || saved.queue.value == Some(2450);
    Blueprint {
        name: "Whypixel/Stand-in".into(),
        comment: "It stands in for a shader that whypixel does not have. Its state is what the material's values tell.".into(),
        surface: match role {
            Role::Graphic => Surface::Canvas,
            Role::Sprite => Surface::Sprite,
            Role::Mesh | Role::Sky => Surface::Unlit,
        },
        queue: if is_flat { 3000 } else { 2000 },
        state,
        state_properties,
        paint: paint(saved, is_flat, clips),
        clips: clips.into(),
        premultiplies: saved.has_keyword("_ALPHAPREMULTIPLY_ON").into(),
        modulates: Switch::from(saved.has_keyword("_ALPHAMODULATE_ON")),
        casts_shadows: !is_late,
        has_depth_pass: !is_late,
    }
}

fn paint(saved: &Saved, is_flat: bool, clips: bool) -> Paint {
    let property = |name: &str, kind| Property { name: name.into(), label: name.into(), kind };
    let mut paint = Paint::default();
    if let Some(name) = COLORS.into_iter().find(|name| saved.colors.contains_key(*name)) {
        paint.tint(Term::Property(property(name, Kind::Color { value: Vec4::ONE, is_hdr: false })));
    }
    // A sprite or a graphic gives its own image.
    let texture = if is_flat {
        Some("_MainTex")
    } else {
        TEXTURES.into_iter().find(|name| saved.has_texture(name))
    };
    if let Some(name) = texture {
        let texture = property(name, Kind::Texture { default: "white", has_tiling: true });
        paint.tint(Term::Sample { texture, tiling: Vec::new(), offset: Vec::new() });
    }
    if is_flat {
        paint.tint(Term::VertexColor);
    } else if paint.color.is_empty() {
        paint.color.push(Term::Number(0.7).into());
    }
    if clips {
        let name = CUTOFFS.into_iter().find(|name| saved.number(name).is_some());
        let cutoff = name
            .map_or(Term::Number(0.5), |name| Term::Property(property(name, Kind::Number(0.5))));
        paint.threshold.push(cutoff.into());
    }
    paint
}
