//! How a texture is sampled, and the names by which a shader asks for one way itself.

use strum::{EnumString, VariantNames};

/// The default is that of Unity's importer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Sampler {
    /// Along u, v and w.
    pub wrap: [Wrap; 3],
    pub filter: Filter,
    /// Only the full size is read. That is the texture's choice, never a sampler state's.
    pub lacks_mipmaps: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Wrap {
    #[default]
    Repeat,
    Clamp,
    Mirror,
    /// WebGPU and WebGL2 lack it, so it is drawn as `Mirror`.
    MirrorOnce,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Filter {
    Point,
    #[default]
    Bilinear,
    /// Also blends between mipmaps.
    Trilinear,
}

impl Sampler {
    pub const fn new(wrap: Wrap, filter: Filter) -> Self {
        Self { wrap: [wrap; 3], filter, lacks_mipmaps: false }
    }

    /// An inline sampler state, whose name has a filter and a wrap mode in any case and order, as
    /// in `sampler_PointClamp`. A mode with `U`, `V` or `W` after it is for that axis.
    pub(super) fn inline(name: &str) -> Option<Self> {
        let name = name.to_ascii_lowercase();
        // A longer word comes before the one that it contains.
        let filters = [
            ("trilinear", Filter::Trilinear),
            ("linear", Filter::Bilinear),
            ("point", Filter::Point),
        ];
        let wraps = [
            ("mirroronce", Wrap::MirrorOnce),
            ("mirror", Wrap::Mirror),
            ("clamp", Wrap::Clamp),
            ("repeat", Wrap::Repeat),
        ];
        let filter = filters.into_iter().find(|(word, _)| name.contains(word))?.1;
        let wrap_before = |axis: &str| {
            let found = wraps.into_iter().find(|(word, _)| name.contains(&format!("{word}{axis}")));
            found.map(|(_, wrap)| wrap)
        };
        let any = wrap_before("")?;
        let wrap = ["u", "v", "w"].map(|axis| wrap_before(axis).unwrap_or(any));
        Some(Self { wrap, ..Self::new(any, filter) })
    }
}
