//! The scripts of Unity's render pipelines, by the GUIDs of their `.meta` files.

use crate::unity::yaml::{Guid, UnityObject};

/// LWRP's asset has it too.
pub const URP_ASSET: Guid = Guid(0xbf2edee5c58d82540a51f03df9d42094);
pub const URP_CAMERA: Guid = Guid(0xa79441f348de89743a2939f4d699eac1);
pub const URP_LIGHT: Guid = Guid(0x474bcb49853aa07438625e644c072ee6);
pub const LIGHT_2D: Guid = Guid(0x073797afb82c5a1438f328866b10b3f0);
pub const RENDERER_2D: Guid = Guid(0x11145981673336645838492a2d98e247);
pub const RENDER_OBJECTS: Guid = Guid(0x6b3d386ba5cd94485973aee1479b272e);
pub const AMBIENT_OCCLUSION: Guid = Guid(0xf62c9c65cf3354c93be831c8bc075510);
pub const SCREEN_SPACE_SHADOWS: Guid = Guid(0xe32e72b6a3f58a24c9033e2b9275eea0);
pub const DECALS: Guid = Guid(0xa1614fc811f8f184697d9bee70ab9fe5);
pub const FULL_SCREEN_PASS: Guid = Guid(0xb00045f12942b46c698459096c89274e);
pub const OLD_FULL_SCREEN_PASS: Guid = Guid(0x6d613f08f173d4dd895bb07b3230baa9);
pub const VOLUME: Guid = Guid(0x172515602e62fb746b5d573b38a5fe58);
pub const HDRP_ASSET: Guid = Guid(0x0cf1dab834d4ec34195b920ea7bbf9ec);
pub const HDRP_CAMERA: Guid = Guid(0x23c1ce4fb46143f46bc5cb5224c934f6);
pub const HDRP_LIGHT: Guid = Guid(0x7a68c43fe1f2a47cfa234b5eeaa98012);

pub fn guid_of(object: &UnityObject) -> Option<Guid> {
    object.script()?.guid
}
