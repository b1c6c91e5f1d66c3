//! Sprite Renderers, Sprite Masks, Sorting Groups, Tilemaps and particles.

mod grid;
mod masks;
mod particles;
mod renderers;
mod shapes;
mod sorting;
mod tilemaps;

use super::assets::Assets;
use super::context::Context;
use super::yaml::Class;

pub fn convert(cx: &mut Context, assets: &mut Assets) {
    let shapes = &mut shapes::Shapes::default();
    let mut tilemaps = tilemaps::Tilemaps::default();
    let mut clouds = particles::Clouds::default();
    for it in cx.hierarchy.active() {
        // One that is claimed already is hidden by an LOD Group.
        let shown = it.components.iter().filter(|it| it.is_enabled() && !cx.is_claimed(it));
        let mut components: Vec<_> = shown.collect();
        // A mask comes after the renderer beside it, which keeps the object's name.
        components.sort_by_key(|component| component.class == Class::SpriteMask);
        for component in components {
            match component.class {
                Class::SortingGroup => sorting::group(cx, it, component),
                Class::SpriteRenderer => renderers::convert(cx, assets, shapes, it, component),
                Class::SpriteMask => masks::convert(cx, assets, shapes, it, component),
                Class::TilemapRenderer => tilemaps.convert(cx, assets, shapes, it, component),
                Class::ParticleSystemRenderer => clouds.convert(cx, assets, it, component),
                _ => continue,
            }
            cx.claim(component);
        }
    }
}
