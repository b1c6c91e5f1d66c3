//! Unity's own shaders and materials, by the ids that its files give them.
//!
//! The numbers are those of AssetRipper's table of the engine's assets, and agree with the materials
//! of public projects. The GUIDs are from URP's `.meta` files, and have not changed since LWRP.

use crate::shader::shaderlab::URP_SHADERS;
use crate::unity::yaml::{Guid, Reference};

const SHADERS: &[(i64, &str)] = &[
    (2, "Legacy Shaders/Bumped Diffuse"),
    (3, "Legacy Shaders/Specular"),
    (4, "Legacy Shaders/Bumped Specular"),
    (5, "Legacy Shaders/Diffuse Detail"),
    (6, "Legacy Shaders/VertexLit"),
    (7, "Legacy Shaders/Diffuse"),
    (8, "Legacy Shaders/Parallax Diffuse"),
    (9, "Legacy Shaders/Parallax Specular"),
    (10, "Legacy Shaders/Self-Illumin/Diffuse"),
    (11, "Legacy Shaders/Self-Illumin/Bumped Diffuse"),
    (12, "Legacy Shaders/Self-Illumin/Specular"),
    (13, "Legacy Shaders/Self-Illumin/Bumped Specular"),
    (14, "Legacy Shaders/Self-Illumin/VertexLit"),
    (17, "Hidden/InternalErrorShader"),
    (20, "Legacy Shaders/Reflective/Diffuse"),
    (21, "Legacy Shaders/Reflective/Bumped Diffuse"),
    (22, "Legacy Shaders/Reflective/Specular"),
    (23, "Legacy Shaders/Reflective/Bumped Specular"),
    (24, "Legacy Shaders/Reflective/VertexLit"),
    (30, "Legacy Shaders/Transparent/Diffuse"),
    (31, "Legacy Shaders/Transparent/Bumped Diffuse"),
    (32, "Legacy Shaders/Transparent/Specular"),
    (33, "Legacy Shaders/Transparent/Bumped Specular"),
    (34, "Legacy Shaders/Transparent/VertexLit"),
    (45, "Standard (Specular setup)"),
    (46, "Standard"),
    (50, "Legacy Shaders/Transparent/Cutout/VertexLit"),
    (51, "Legacy Shaders/Transparent/Cutout/Diffuse"),
    (52, "Legacy Shaders/Transparent/Cutout/Bumped Diffuse"),
    (53, "Legacy Shaders/Transparent/Cutout/Specular"),
    (54, "Legacy Shaders/Transparent/Cutout/Bumped Specular"),
    (100, "Legacy Shaders/Decal"),
    (101, "FX/Flare"),
    (103, "Skybox/Cubemap"),
    (104, "Skybox/6 Sided"),
    (106, "Skybox/Procedural"),
    (108, "Skybox/Panoramic"),
    (200, "Legacy Shaders/Particles/Additive"),
    (201, "Legacy Shaders/Particles/~Additive-Multiply"),
    (202, "Legacy Shaders/Particles/Additive (Soft)"),
    (203, "Legacy Shaders/Particles/Alpha Blended"),
    (205, "Legacy Shaders/Particles/Multiply"),
    (206, "Legacy Shaders/Particles/Multiply (Double)"),
    (207, "Legacy Shaders/Particles/Alpha Blended Premultiply"),
    (210, "Particles/Standard Surface"),
    (211, "Particles/Standard Unlit"),
    (10101, "GUI/Text Shader"),
    (10505, "Nature/Terrain/Diffuse"),
    (10701, "Mobile/VertexLit"),
    (10703, "Mobile/Diffuse"),
    (10704, "Mobile/Bumped Diffuse"),
    (10705, "Mobile/Bumped Specular"),
    (10708, "Mobile/Unlit (Supports Lightmap)"),
    (10720, "Mobile/Particles/Additive"),
    (10721, "Mobile/Particles/Alpha Blended"),
    (10723, "Mobile/Particles/Multiply"),
    (10750, "Unlit/Transparent"),
    (10751, "Unlit/Transparent Cutout"),
    (10752, "Unlit/Texture"),
    (10753, "Sprites/Default"),
    (10755, "Unlit/Color"),
    (10757, "Sprites/Mask"),
    (10770, "UI/Default"),
    (10800, "Sprites/Diffuse"),
];

/// The shaders that we lack, each with the number of the nearest that we have.
const NEAREST: &[(i64, &str, i64)] = &[
    (1, "Legacy Shaders/Diffuse Fast", 6),
    (15, "Legacy Shaders/Self-Illumin/Parallax Diffuse", 11),
    (16, "Legacy Shaders/Self-Illumin/Parallax Specular", 13),
    (25, "Legacy Shaders/Reflective/Bumped Unlit", 21),
    (26, "Legacy Shaders/Reflective/Bumped VertexLit", 24),
    (27, "Legacy Shaders/Reflective/Parallax Diffuse", 21),
    (28, "Legacy Shaders/Reflective/Parallax Specular", 23),
    (35, "Legacy Shaders/Transparent/Parallax Diffuse", 31),
    (36, "Legacy Shaders/Transparent/Parallax Specular", 33),
    (40, "Legacy Shaders/Lightmapped/VertexLit", 6),
    (41, "Legacy Shaders/Lightmapped/Diffuse", 7),
    (42, "Legacy Shaders/Lightmapped/Bumped Diffuse", 2),
    (43, "Legacy Shaders/Lightmapped/Specular", 3),
    (44, "Legacy Shaders/Lightmapped/Bumped Specular", 4),
    (47, "Autodesk Interactive", 46),
    (208, "Legacy Shaders/Particles/VertexLit Blended", 10721),
    (209, "Legacy Shaders/Particles/Anim Alpha Blended", 203),
    (10509, "Nature/Tree Soft Occlusion Bark", 7),
    (10511, "Nature/Tree Soft Occlusion Leaves", 51),
    (10512, "Legacy Shaders/Transparent/Cutout/Soft Edge Unlit", 10751),
    (10600, "Nature/Tree Creator Bark", 2),
    (10601, "Nature/Tree Creator Leaves", 51),
    (10604, "Hidden/Nature/Tree Creator Bark Optimized", 7),
    (10605, "Hidden/Nature/Tree Creator Leaves Optimized", 51),
    (10606, "Nature/Tree Creator Leaves Fast", 51),
    (10607, "Hidden/Nature/Tree Creator Leaves Fast Optimized", 51),
    (10620, "Nature/Terrain/Specular", 10505),
    (10623, "Nature/Terrain/Standard", 10505),
    (10700, "Mobile/Skybox", 104),
    (10706, "Mobile/Bumped Specular (1 Directional Light)", 10705),
    (10707, "Mobile/VertexLit (Only Directional Lights)", 10701),
    (10722, "Mobile/Particles/VertexLit Blended", 10721),
    (10760, "UI/Unlit/Transparent", 10770),
    (10761, "UI/Unlit/Detail", 10770),
    (10762, "UI/Unlit/Text", 10770),
    (10763, "UI/Unlit/Text Detail", 10770),
    (10764, "UI/Lit/Transparent", 10770),
    (10765, "UI/Lit/Bumped", 10770),
    (10766, "UI/Lit/Detail", 10770),
    (10782, "UI/Default Font", 10770),
    (10783, "UI/DefaultETC1", 10770),
    (14000, "Nature/SpeedTree", 51),
];

pub const URP_LIT: Guid = Guid(0x933532a4fcc9baf4fa0491de14d08ed7);
const URP_SIMPLE_LIT: Guid = Guid(0x8d2bb70cbf9db8d4da26e15b26e74248);
const URP_PARTICLES_UNLIT: Guid = Guid(0x0406db5a14f94604a8c57ccfbc9f3b46);
const URP_SPRITE_LIT: Guid = Guid(0xe260cfa7296ee7642b167f1eb5be5023);
const URP_SPRITE_UNLIT: Guid = Guid(0x13c02b14c4d048fa9653293d54f6e0e1);

/// By their names after [`URP_SHADERS`].
const URP: [(Guid, &str); 10] = [
    (URP_LIT, "Lit"),
    (URP_SIMPLE_LIT, "Simple Lit"),
    (Guid(0xee7e4c9a5f6364b688a332c67fc32cca), "Complex Lit"),
    (Guid(0x0ca6dca7396eb48e5849247ffd444914), "Baked Lit"),
    (Guid(0x650dd9526735d5b46b79224bc6e94025), "Unlit"),
    (Guid(0xb7839dad95683814aa64166edc107ae2), "Particles/Lit"),
    (Guid(0x8516d7a69675844a7a0b7095af7c46af), "Particles/Simple Lit"),
    (URP_PARTICLES_UNLIT, "Particles/Unlit"),
    (URP_SPRITE_LIT, "2D/Sprite-Lit-Default"),
    (URP_SPRITE_UNLIT, "2D/Sprite-Unlit-Default"),
];

const URP_NEAREST: [(Guid, &str, Guid); 6] = [
    (Guid(0x69c1f799e772cb6438f56c23efccb782), "Terrain/Lit", URP_LIT),
    (Guid(0x0e9d5a909a1f7e84882a534d0d11e49f), "Autodesk Interactive/AutodeskInteractive", URP_LIT),
    (Guid(0x0f4122b9a743b744abe2fb6a0a88868b), "Nature/SpeedTree7", URP_LIT),
    (Guid(0x99134b1f0c27d54469a840832a28fadf), "Nature/SpeedTree8", URP_LIT),
    (Guid(0x4e90a8289da1f3943885176e4f83e35c), "2D/Mesh2D-Lit-Default", URP_SPRITE_LIT),
    (Guid(0x8c3bb6de0c0e7c047b65c077249507e5), "2D/Mesh2D-Unlit-Default", URP_SPRITE_UNLIT),
];
const URP_SPRITE_MASK: Guid = Guid(0xe39bd598ce13f44ba8af997d3e42cd18);

pub const MAGENTA: &str = "Hidden/InternalErrorShader";
pub const DEFAULT_MATERIAL: i64 = 10303;
const DEFAULT_SKYBOX: i64 = 10304;
pub const URP_DEFAULT_MATERIAL: Guid = Guid(0x31321ba15b8f8eb4c954353edc038b1d);

pub struct OwnShader {
    /// Its name in our library.
    pub name: String,
    /// The one of Unity's that it stands in for, if it is another.
    pub in_place_of: Option<String>,
}

pub fn shader(Reference { guid, id }: Reference) -> Option<OwnShader> {
    let guid = guid?;
    if guid.is_built_in() {
        let near = NEAREST.iter().find(|(known, ..)| *known == id.0);
        let id = near.map_or(id.0, |(.., nearest)| *nearest);
        let (_, name) = SHADERS.iter().find(|(known, _)| *known == id)?;
        return Some(OwnShader { name: (*name).into(), in_place_of: near.map(|it| it.1.into()) });
    } else if guid == URP_SPRITE_MASK {
        return Some(OwnShader { name: "Sprites/Mask".into(), in_place_of: None });
    }
    let near = URP_NEAREST.iter().find(|(known, ..)| *known == guid);
    let guid = near.map_or(guid, |(.., nearest)| *nearest);
    let (_, name) = URP.iter().find(|(known, _)| *known == guid)?;
    let whole = |name: &str| format!("{URP_SHADERS}{name}");
    Some(OwnShader { name: whole(name), in_place_of: near.map(|it| whole(it.1)) })
}

/// A reference to a shader file, as YAML.
pub fn shader_file(guid: Guid) -> String {
    format!("{{fileID: 4800000, guid: {guid}}}")
}

fn built_in(id: i64) -> String {
    format!("{{fileID: {id}, guid: {}}}", Guid::BUILT_IN_EXTRA)
}

/// The fields of one of Unity's own materials, as YAML. URP's values are those of its files. The
/// engine's are in no text file, so they are its shader's defaults, and for particles a guess.
pub fn material(Reference { guid, id }: Reference) -> Option<String> {
    let image = |name: &str, id| format!("m_TexEnvs: [{name}: {{m_Texture: {}}}]", built_in(id));
    let fade = "_SrcBlend: 5, _DstBlend: 10, _ZWrite: 0";
    let grey = "m_Colors: [_BaseColor: {r: 0.5, g: 0.5, b: 0.5, a: 1}]";
    let plain = |name, shader| (name, shader, "", String::new());
    let guid = guid?;
    let (name, shader, more, properties) = match (guid.0, id.0) {
        (_, id) if guid.is_built_in() => match id {
            10100 => plain("Font Material", built_in(10101)),
            10301 => ("Default-Particle", built_in(207), "", image("_MainTex", 10300)),
            10302 => plain("Default-Diffuse", built_in(7)),
            DEFAULT_MATERIAL => plain("Default-Material", built_in(46)),
            DEFAULT_SKYBOX => plain("Default-Skybox", built_in(106)),
            10306 => plain("Default-Line", built_in(207)),
            10308 => (
                "Default-ParticleSystem",
                built_in(211),
                "m_CustomRenderQueue: 3000\nm_ShaderKeywords: _ALPHABLEND_ON",
                format!("{}, m_Floats: [{fade}]", image("_MainTex", 10307)),
            ),
            10650 => plain("Default-Terrain-Diffuse", built_in(10505)),
            10651 => plain("Default-Terrain-Specular", built_in(10620)),
            10652 => plain("Default-Terrain-Standard", built_in(10623)),
            10754 => plain("Sprites-Default", built_in(10753)),
            10757 | 10758 => plain("Sprites-Mask", built_in(10757)),
            _ => return None,
        },
        _ if guid == URP_DEFAULT_MATERIAL => ("Lit", shader_file(URP_LIT), "", grey.into()),
        (0x6a1143ee683302f4aa628c052723efc1, _) => (
            "SimpleLit",
            shader_file(URP_SIMPLE_LIT),
            "m_ShaderKeywords: _SPECULAR_COLOR",
            grey.into(),
        ),
        (0xe823cd5b5d27c0f4b8256e7c12ee3e6d, _) => (
            "ParticlesUnlit",
            shader_file(URP_PARTICLES_UNLIT),
            "m_CustomRenderQueue: 3000",
            format!("{}, m_Floats: [_Surface: 1, {fade}]", image("_BaseMap", 10300)),
        ),
        (0x594ea882c5a793440b60ff72d896021e, _) => {
            plain("TerrainLit", shader_file(URP_NEAREST[0].0))
        }
        (0xa97c105638bdf8b4a8650670310a4cd3, _) => {
            plain("Sprite-Lit-Default", shader_file(URP_SPRITE_LIT))
        }
        (0x9dfc825aed78fcd4ba02077103263b40, _) => {
            plain("Sprite-Unlit-Default", shader_file(URP_SPRITE_UNLIT))
        }
        (0x15d0c3709176029428a0da2f8cecf0b5, _) => {
            plain("SpriteMask-Default", shader_file(URP_SPRITE_MASK))
        }
        _ => return None,
    };
    Some(format!("m_Name: {name}\nm_Shader: {shader}\nm_SavedProperties: {{{properties}}}\n{more}"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shader::library::built_in_shader;
    use crate::unity::yaml::FileId;

    #[test]
    fn every_id_leads_to_a_shader_of_the_library() {
        let numbers = SHADERS.iter().map(|it| it.0).chain(NEAREST.iter().map(|it| it.0));
        let guids = URP.iter().map(|it| it.0).chain(URP_NEAREST.iter().map(|it| it.0));
        let all = numbers.map(|id| (Guid::BUILT_IN_EXTRA, id)).chain(guids.map(|it| (it, 4800000)));
        for (guid, id) in all {
            let name = shader(Reference { guid: Some(guid), id: FileId(id) }).unwrap().name;
            assert!(built_in_shader(&name).is_some(), "{name}");
        }
    }
}
