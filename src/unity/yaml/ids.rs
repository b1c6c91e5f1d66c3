//! How Unity's files name objects, their types and each other.

use std::fmt;

/// What a `.meta` file calls its asset.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Guid(pub u128);

impl Guid {
    /// `unity default resources`, which has the primitive meshes.
    pub const DEFAULT_RESOURCES: Self = Self(0x0000000000000000e000000000000000);
    /// `unity_builtin_extra`, which has the shaders, materials and sprites.
    pub const BUILT_IN_EXTRA: Self = Self(0x0000000000000000f000000000000000);

    pub fn parse(text: &str) -> Option<Self> {
        u128::from_str_radix(text, 16).ok().filter(|_| text.len() == 32).map(Self)
    }

    pub fn is_built_in(self) -> bool {
        self == Self::DEFAULT_RESOURCES || self == Self::BUILT_IN_EXTRA
    }
}

impl fmt::Display for Guid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

/// An object's number within its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct FileId(pub i64);

/// A reference that is not null. One without a GUID is to the file that it is written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Reference {
    pub guid: Option<Guid>,
    pub id: FileId,
}

/// An object's type, by the name that heads it in the file.
#[derive(Clone, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
pub enum Class {
    Camera,
    Canvas,
    CanvasGroup,
    CanvasRenderer,
    Cubemap,
    GameObject,
    Grid,
    #[strum(serialize = "LODGroup")]
    LodGroup,
    Light,
    Material,
    Mesh,
    MeshFilter,
    /// Unity 4 heads it `Renderer`.
    #[strum(to_string = "MeshRenderer", serialize = "Renderer")]
    MeshRenderer,
    MonoBehaviour,
    ParticleSystem,
    ParticleSystemRenderer,
    /// Until Unity 2018.3, both a prefab and an instance of one.
    Prefab,
    PrefabInstance,
    RectTransform,
    RenderSettings,
    RenderTexture,
    SceneRoots,
    SkinnedMeshRenderer,
    Skybox,
    SortingGroup,
    Sprite,
    SpriteMask,
    SpriteRenderer,
    Texture2D,
    Tilemap,
    TilemapRenderer,
    Transform,
    #[strum(default)]
    Other(String),
}
