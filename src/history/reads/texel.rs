//! From a texture coordinate to the texel under it, as a sampler goes.

use glam::{IVec2, UVec2, Vec2, Vec3};

use crate::frame::{Binding, Draw, Frame, Pixel};
use crate::shader::cg::{Sampler, TextureShape, Wrap};

/// A texel's number along an axis of `size` texels, brought within it.
fn wrapped(wrap: Wrap, index: i32, size: u32) -> u32 {
    let size = size as i32;
    let index = match wrap {
        Wrap::Repeat => index.rem_euclid(size),
        Wrap::Clamp => index.clamp(0, size - 1),
        Wrap::Mirror | Wrap::MirrorOnce => {
            let within = index.rem_euclid(2 * size);
            within.min(2 * size - 1 - within)
        }
    };
    index as u32
}

pub fn wrapped_texel(sampler: Sampler, texel: IVec2, size: UVec2) -> UVec2 {
    UVec2::new(wrapped(sampler.wrap[0], texel.x, size.x), wrapped(sampler.wrap[1], texel.y, size.y))
}

/// The texel of the target's picture or of the image. A cube's faces and a 3D texture's slices lie
/// side by side in theirs.
pub fn under(frame: &Frame, draw: &Draw, slot: usize, coordinate: Vec3) -> Option<Pixel> {
    if !coordinate.is_finite() {
        return None;
    }
    let sampler = frame.sampler(draw, slot);
    let centre_in = |size: UVec2| {
        let texel = (coordinate.truncate() * size.as_vec2()).floor().as_ivec2();
        (wrapped_texel(sampler, texel, size).as_vec2() + 0.5) / size.as_vec2()
    };
    let shape = draw.program.textures[slot].shape;
    let image = match &draw.textures[slot] {
        Binding::Image { texture, .. } => texture,
        Binding::Target(target) if shape == TextureShape::Flat => {
            let size = frame.size_of(*target);
            return Pixel::at(centre_in(size), size);
        }
        _ => return None,
    };
    let slices = image.slice_count();
    let in_slice =
        |slice| image.slice_uv(slice, centre_in(UVec2::splat(image.size().min_element())));
    let uv = match shape {
        TextureShape::Flat => centre_in(image.size()),
        TextureShape::Cube => image.cube_uv(coordinate),
        TextureShape::Volume => in_slice(wrapped(
            sampler.wrap[2],
            (coordinate.z * slices as f32).floor() as i32,
            slices,
        )),
        TextureShape::Array => in_slice((coordinate.z.round_ties_even() as u32).min(slices - 1)),
    };
    Pixel::at(uv.min(Vec2::splat(1.0_f32.next_down())), image.size())
}

/// The number of the smallest mipmap. Only images have any.
pub fn last_level(draw: &Draw, slot: usize) -> u32 {
    let Binding::Image { texture, sampler, .. } = &draw.textures[slot] else { return 0 };
    match draw.program.textures[slot].shape {
        _ if sampler.lacks_mipmaps => 0,
        TextureShape::Flat => texture.size().max_element().ilog2(),
        TextureShape::Array => texture.size().min_element().ilog2(),
        TextureShape::Cube => texture.face_side().ilog2(),
        TextureShape::Volume => 0,
    }
}
