//! A Render Texture asset as a `[[render_texture]]`.

use glam::uvec2;

use super::settings::Sampling;
use crate::scene::schema::{List, render_texture as keys};
use crate::scene::{LARGEST_SIDE, TextureDepth, kit};
use crate::shader::cg::Wrap;
use crate::unity::output::{Entry, Output};
use crate::unity::text::files::Unread;
use crate::unity::text::textures::{Difference, TextureNote};
use crate::unity::yaml::UnityObject;

/// Unity's `TextureDimension.Tex2D`.
const FLAT: i64 = 2;

pub struct RenderTexture {
    pub name: String,
    /// Each object that uses it gets these.
    pub notes: Vec<TextureNote>,
}

pub fn add(output: &mut Output, asset: &UnityObject) -> Result<RenderTexture, Unread> {
    let path = &asset.file;
    let most = List::RenderTexture.most();
    if output.lists.get(&List::RenderTexture).is_some_and(|all| all.len() >= most) {
        return Err(Unread::other(TextureNote::ManyRenderTextures { most }));
    }
    if asset["m_Dimension"].integer().is_some_and(|dimension| dimension != FLAT) {
        return Err(Unread::other(TextureNote::NotFlat { path: path.clone() }));
    }
    let side = |field: &str| asset[field].integer().unwrap_or(256).clamp(1, 1 << 16) as u32;
    let asked = uvec2(side("m_Width"), side("m_Height"));
    let longest = asked.max_element();
    let size = asked.map(|side| (side * longest.min(LARGEST_SIDE) / longest).max(1));
    let sampling = Sampling::read(&asset["m_TextureSettings"], Wrap::Clamp);
    let format = ColorFormat::of(asset);
    let mut entry = Entry::from_file(path);
    entry.set(keys::SIZE, size).set(keys::DEPTH, depth(asset));
    entry.set(keys::HDR, format == ColorFormat::Floats);
    entry.set(keys::WRAP, sampling.drawn_wrap()[0]).set(keys::FILTER, sampling.filter);

    let differences = [
        (size != asked, Difference::Smaller { width: size.x, height: size.y }),
        (sampling.wrap[0] == Wrap::MirrorOnce, Difference::MirrorOnce),
        (sampling.wrap[0] != sampling.wrap[1], Difference::OneWrap),
        (format == ColorFormat::Other, Difference::FourChannels),
        (asset["m_AntiAliasing"].integer() > Some(1), Difference::NoMsaa),
        (asset["m_MipMap"].flag() == Some(true), Difference::NoMipmaps),
    ];
    let notes = differences.into_iter().filter(|(holds, _)| *holds);
    let notes =
        notes.map(|(_, difference)| TextureNote::Differs { path: path.clone(), difference });
    Ok(RenderTexture {
        name: output.add(List::RenderTexture, &name(asset), entry),
        notes: notes.collect(),
    })
}

/// A property's value that starts with `#` is a colour, and the kit's names are taken.
fn name(asset: &UnityObject) -> String {
    let name = asset["m_Name"].text().filter(|name| !name.trim().is_empty());
    match name.unwrap_or(asset.file.stem()) {
        name if name.is_empty() || name.starts_with('#') || kit::TEXTURES.contains(&name) => {
            format!("Render Texture {name}").trim_end().into()
        }
        name => name.into(),
    }
}

fn depth(asset: &UnityObject) -> TextureDepth {
    // From 2021.2 it is a `GraphicsFormat`. Before, it is the place in a list of three.
    match asset["m_DepthStencilFormat"].or(&asset["m_DepthFormat"]).integer() {
        Some(0) => TextureDepth::None,
        Some(1 | 90) => TextureDepth::Fixed16,
        Some(93 | 94) => TextureDepth::Float32,
        _ => TextureDepth::Fixed24,
    }
}

#[derive(PartialEq)]
enum ColorFormat {
    Bytes,
    Floats,
    /// It has no colour, or fewer than three channels.
    Other,
}

impl ColorFormat {
    /// From 2019 it is a `GraphicsFormat`. Before, it is a `RenderTextureFormat`.
    fn of(asset: &UnityObject) -> Self {
        let Some(number) = asset["m_ColorFormat"].integer() else { return Self::Bytes };
        let is_new = asset["serializedVersion"].integer() >= Some(3)
            || !asset["m_DepthStencilFormat"].is_absent()
            || number > 28;
        match (is_new, number) {
            (true, 3 | 4 | 7 | 8 | 56..=59 | 66..=72 | 75) | (false, 0 | 4..=8 | 20) => Self::Bytes,
            (true, 24 | 47 | 48 | 51 | 52 | 73 | 74) | (false, 2 | 9..=11 | 22) => Self::Floats,
            _ => Self::Other,
        }
    }
}
