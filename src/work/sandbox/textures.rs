//! Which of a shader's textures each dropped image is meant for.

use crate::base::files::{FilePath, Files};
use crate::scene::{self, Texture};
use crate::shader::shaderlab::{DefaultTexture, MAIN_TEXTURES, Property, PropertyDefault};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    Color,
    Normal,
    Emission,
    Surface,
    Occlusion,
    Height,
    Mask,
    Noise,
}

/// How artists' tools and Unity's shaders name each. A short word counts only at the end of a name.
const WORDS: [(Role, &[&str]); 8] = [
    (Role::Normal, &["normal", "bump", "法线", "norm", "nrm", "nor", "n"]),
    (Role::Color, &["albedo", "diffuse", "basecolo", "漫反射", "diff", "col", "d"]),
    (Role::Emission, &["emissi", "illum", "自发光", "emit", "e"]),
    (Role::Surface, &["metal", "specular", "gloss", "rough", "smooth", "金属", "高光", "spec"]),
    (Role::Occlusion, &["occlusion", "遮蔽", "ao"]),
    (Role::Height, &["height", "parallax", "displace", "高度", "disp", "h"]),
    (Role::Noise, &["noise", "dissolve", "噪声"]),
    (Role::Mask, &["_mask", "遮罩", "mask"]),
];
const LONGEST_SHORT_WORD: usize = 4;

/// The word that comes last decides, as in `metal_plate_normal`.
fn role_in(name: &str) -> Option<Role> {
    let name = name.to_lowercase();
    let last_word = name.rsplit(['_', '-', ' ', '.']).find(|word| !is_size(word));
    let place = |word: &&str| match word.len() {
        ..=LONGEST_SHORT_WORD => (last_word == Some(*word) && name != *word).then_some(name.len()),
        _ => name.rfind(word),
    };
    let found = WORDS
        .iter()
        .filter_map(|(role, words)| Some((words.iter().filter_map(place).max()?, *role)));
    found.max_by_key(|(place, _)| *place).map(|(_, role)| role)
}

/// Such as `2k` or `1024`.
fn is_size(word: &str) -> bool {
    word.trim_end_matches('k').parse::<u32>().is_ok()
}

/// A normal map's texels are vectors of length 1 that point out of the surface, and on average
/// straight out.
fn is_normal_map(texture: &Texture) -> bool {
    let samples = texture.texels.iter().step_by(texture.texels.len() / 1000 + 1);
    let vectors: Vec<_> = samples
        .map(|texel| glam::Vec3::from([0, 1, 2].map(|channel| f32::from(texel[channel]))))
        .map(|color| color / 127.5 - 1.0)
        .collect();
    let fitting =
        vectors.iter().filter(|vector| vector.z > 0.0 && (vector.length() - 1.0).abs() < 0.15);
    let mean = vectors.iter().sum::<glam::Vec3>() / vectors.len() as f32;
    fitting.count() * 10 >= vectors.len() * 9 && mean.truncate().length() < 0.2
}

fn role_of_image(path: &FilePath, texture: &Texture) -> Role {
    let stem = path.stem();
    match role_in(stem) {
        Some(Role::Color) => Role::Color,
        _ if is_normal_map(texture) => Role::Normal,
        named => named.unwrap_or(Role::Color),
    }
}

fn role_of_property(property: &Property) -> Role {
    let is_bump = property.default.value == PropertyDefault::Texture(DefaultTexture::Bump);
    if MAIN_TEXTURES.contains(&&*property.name.value) {
        Role::Color
    } else if is_bump || property.attributes.iter().any(|attribute| attribute.name == "Normal") {
        Role::Normal
    } else {
        role_in(&property.name.value).unwrap_or(Role::Color)
    }
}

pub(super) struct Match<'a> {
    pub image: &'a FilePath,
    /// The property's name, `None` if none is left for it, or why the image cannot be read.
    pub property: Result<Option<String>, crate::base::text::Text>,
}

/// Each image takes a texture of its own role. One that finds none takes a free colour texture,
/// unless it is a normal map that came with other images.
pub(super) fn matches<'a>(
    files: &Files,
    images: &[&'a FilePath],
    properties: &[Property],
) -> Vec<Match<'a>> {
    let is_texture =
        |property: &&Property| matches!(property.default.value, PropertyDefault::Texture(_));
    let mut free: Vec<_> = properties.iter().filter(is_texture).collect();
    free.sort_by_key(|property| !MAIN_TEXTURES.contains(&&*property.name.value));
    let mut take = |role: Option<Role>| {
        let fits =
            |property: &&Property| role.is_none_or(|role| role == role_of_property(property));
        free.iter().position(fits).map(|at| free.remove(at).name.value.clone())
    };
    let role = |path| scene::import_image(files, path).map(|image| role_of_image(path, &image));
    let roles: Vec<_> = images.iter().map(|path| role(path)).collect();
    let fitted: Vec<_> = roles.iter().map(|role| take(Some(*role.as_ref().ok()?))).collect();
    let place = |((image, role), fitted): ((&&'a FilePath, Result<Role, _>), Option<String>)| {
        let property = role.map(|role| match (fitted, images.len(), role) {
            (Some(fitted), ..) => Some(fitted),
            (None, 1, _) => take(None),
            (None, _, Role::Normal) => None,
            (None, ..) => take(Some(Role::Color)),
        });
        Match { image, property }
    };
    images.iter().zip(roles).zip(fitted).map(place).collect()
}
