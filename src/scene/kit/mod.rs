//! The diorama kit: the props and textures that lesson scenes are staged from, all made by code.
//!
//! Props are in metres, stand on y = 0 and face −Z. Learners read the list of every triangle under a pixel, so a prop
//! is as near to one skin as it can be: bricks are a relief, and parts are left open where they meet.

mod buildings;
mod cartoon;
mod cutouts;
mod devices;
mod fields;
mod figure;
pub mod font;
mod land;
mod masonry;
mod outline;
mod paint;
mod plants;
mod props;
mod shape;
mod surfaces;
#[cfg(test)]
mod tests;
mod woodwork;

use std::sync::{Arc, OnceLock};

use cartoon::{characters, effects, interface, items, labels, scenery};
pub use paint::random;

use super::mesh::Mesh;
use super::texture::Texture;

/// Declares a list of names, and the function that builds each one's value the first time it is asked for.
macro_rules! shelf {
    ($names:ident, $get:ident -> $kind:ty { $($name:literal => $build:expr,)* }) => {
        pub const $names: &[&str] = &[$($name),*];

        pub fn $get(name: &str) -> Option<Arc<$kind>> {
            match name {
                $($name => {
                    static BUILT: OnceLock<Arc<$kind>> = OnceLock::new();
                    Some(BUILT.get_or_init(|| Arc::<$kind>::new(($build)().into())).clone())
                })*
                _ => None,
            }
        }
    };
}

shelf!(MESHES, mesh -> Mesh {
    "ground" => land::ground,
    "lawn" => land::lawn,
    "road" => land::road,
    "rock" => land::rock,
    "path" => land::path,
    "cloud" => land::cloud,
    "wall" => masonry::wall,
    "doorway" => masonry::doorway,
    "portal" => masonry::portal,
    "cottage" => buildings::cottage,
    "tower" => buildings::tower,
    "window" => woodwork::window,
    "pane" => woodwork::pane,
    "picture-frame" => woodwork::picture_frame,
    "canvas" => woodwork::canvas,
    "fence" => woodwork::fence,
    "crate" => woodwork::wooden_crate,
    "tree" => plants::tree,
    "pine" => plants::pine,
    "bush" => plants::bush,
    "shrub" => plants::shrub,
    "flowers" => plants::flowers,
    "flower-pot" => plants::flower_pot,
    "mushrooms" => plants::mushrooms,
    "meadow" => plants::meadow,
    "card" => props::card,
    "bottle" => props::bottle,
    "barrel" => props::barrel,
    "lamp" => props::lamp,
    "figure" => figure::robot,
    "blaster" => devices::blaster,
    "monitor" => devices::monitor,
    "screen" => devices::screen,
});

shelf!(TEXTURES, texture -> Texture {
    "grass" => surfaces::grass,
    "bricks" => surfaces::bricks,
    "planks" => surfaces::planks,
    "road" => surfaces::road,
    "glass" => surfaces::glass,
    "poster" => surfaces::poster,
    "checker" => surfaces::checker,
    "tiles" => surfaces::tiles,
    "leaves" => cutouts::leaves,
    "leaf" => cutouts::leaf,
    "lattice" => cutouts::lattice,
    "smoke" => cutouts::smoke,
    "arrow" => cutouts::arrow,
    "noise" => fields::noise,
    "ripples" => fields::ripples,
    "ramp" => fields::bands,
    "sky" => fields::sky,
    "landscape" => fields::landscape,
    "color-cube" => fields::color_cube,
    "hero" => characters::hero,
    "hero-body" => characters::hero_body,
    "hero-head" => characters::hero_head,
    "hero-sword" => characters::hero_sword,
    "hero-shield" => characters::hero_shield,
    "wizard" => characters::wizard,
    "slime" => characters::slime,
    "portrait" => characters::portrait,
    "oak" => scenery::oak,
    "hedge" => scenery::hedge,
    "boulder" => scenery::boulder,
    "palings" => scenery::palings,
    "hut" => scenery::hut,
    "chest" => scenery::chest,
    "glade" => scenery::glade,
    "blob-shadow" => effects::blob_shadow,
    "glow" => effects::glow,
    "disc" => effects::disc,
    "rounded" => effects::rounded,
    "spark" => effects::spark,
    "puff" => effects::puff,
    "potion" => items::potion,
    "sword" => items::sword,
    "shield" => items::shield,
    "key" => items::key,
    "gem" => items::gem,
    "heart" => items::heart,
    "coin" => items::coin,
    "panel" => interface::panel,
    "button" => interface::button,
    "row" => interface::row,
    "ring" => interface::ring,
    "bar" => interface::bar,
    "bar-fill" => interface::bar_fill,
    "crosshair" => interface::crosshair,
    "label-shop" => || labels::label("SHOP"),
    "label-bag" => || labels::label("BAG"),
    "label-play" => || labels::label("PLAY"),
    "label-ok" => || labels::label("OK"),
    "label-x3" => || labels::label("×3"),
    "label-x12" => || labels::label("×12"),
    "label-25" => || labels::label("25"),
    "label-80" => || labels::label("80"),
    "label-150" => || labels::label("150"),
    "label-999" => || labels::label("999"),
});
