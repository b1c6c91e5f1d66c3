//! The keys of `[[object]]`.

use super::*;
use crate::scene::{DEFAULT_LAYER, DrawMode, MaskInteraction, ParticleSort, SortPoint};

keys! {
    Section::Entry(List::Object),
    borrowing [material::SHADER, material::QUEUE, material::KEYWORDS, material::PROPERTIES];
    NAME "name": Option<String> [TextKind::Name] = None => Row::new(Label::Name, Control::Name);
    MESH "mesh": String [TextKind::Any] = "cube".into()
        => Row::new(Label::Mesh, Control::Mesh).when(|it| matches!(kind(it), Kind::Mesh | Kind::Empty));
    SPRITE "sprite": Option<String> [TextKind::Any] = None
        => Row::new(Label::Sprite, Control::Image).when(is_sprite);
    SPRITE_MASK "sprite_mask": Option<String> [TextKind::Any] = None
        => Row::new(Label::SpriteMask, Control::Image).when(is_mask);
    /// It may also be a list of tables, one for each particle.
    PARTICLES "particles": Option<u32> [Whole::Between(1, MOST_PARTICLES)] = None
        => Row::new(Label::Particles, Control::DragWhole).when(is_scattered);
    POSITION "position": Vec3 [Vector::Any] = Vec3::ZERO => Row::new(Label::Position, LENGTHS);
    ROTATION "rotation": Vec3 [Vector::Any] = Vec3::ZERO => Row::new(Label::Rotation, ANGLES);
    SCALE "scale": Vec3 [Vector::Scale] = Vec3::ONE => Row::new(Label::Scale, LENGTHS);
    PARENT "parent": Option<String> [TextKind::Reference(List::Object)] = None
        => Row::new(Label::Parent, Control::Parent);
    LAYER "layer": String [TextKind::Layer] = DEFAULT_LAYER.into()
        => Row::new(Label::Layer, Control::Layer).when(|it| kind(it) != Kind::Empty);
    CAST_SHADOWS "cast_shadows": CastShadows = CastShadows::On
        => Row::new(Label::CastShadows, Control::Choice).when(has_mesh);
    RECEIVE_SHADOWS "receive_shadows": bool = true
        => Row::new(Label::ReceiveShadows, Control::Switch).when(has_mesh);
    SORTING_LAYER "sorting_layer": String [TextKind::SortingLayer] = DEFAULT_SORTING_LAYER.into()
        => Row::new(Label::SortingLayer, Control::SortingLayer).when(is_sorted);
    SORTING_ORDER "sorting_order": i32 [ORDERS] = 0
        => Row::new(Label::SortingOrder, Control::DragWhole).when(is_sorted);
    MASK_INTERACTION "mask_interaction": MaskInteraction = MaskInteraction::None
        => Row::new(Label::MaskInteraction, Control::Choice).when(is_tinted);
    PIXELS_PER_UNIT "pixels_per_unit": f32 [Number::Positive] = 100.0
        => Row::new(Label::PixelsPerUnit, drag(1.0, 1.0)).when(has_image);
    PIVOT "pivot": Vec2 [Number::Any] = Vec2::splat(0.5)
        => Row::new(Label::SpritePivot, Control::Numbers { letters: &["X", "Y"], step: 0.01 })
            .when(has_image);
    SPRITE_RECT "sprite_rect": Option<[f32; 4]> [Number::NotNegative] = None;
    DRAW_MODE "draw_mode": DrawMode = DrawMode::Simple
        => Row::new(Label::DrawMode, Control::Choice).when(|it| it.has(DRAW_MODE) && is_sprite(it));
    /// In units. Without it, a sliced or tiled sprite has its own size.
    SPRITE_SIZE "sprite_size": Option<Vec2> [Number::Any] = None;
    SPRITE_BORDER "sprite_border": [f32; 4] [Number::NotNegative] = [0.0; 4];
    /// A mesh file, which takes the place of the rectangle.
    SPRITE_MESH "sprite_mesh": Option<String> [TextKind::Any] = None;
    COLOR "color": Vec4 [Channels::Rgba] = Vec4::ONE
        => Row::new(Label::Color, Control::Color).when(is_tinted);
    FLIP_X "flip_x": bool = false => Row::new(Label::FlipX, Control::Switch).when(is_sprite);
    FLIP_Y "flip_y": bool = false => Row::new(Label::FlipY, Control::Switch).when(is_sprite);
    SORT_POINT "sort_point": SortPoint = SortPoint::Center
        => Row::new(Label::SortPoint, Control::Choice).when(is_sprite);
    ALPHA_CUTOFF "alpha_cutoff": f32 [Number::Fraction] = 0.2
        => Row::new(Label::AlphaCutoff, up_to(1.0)).when(is_mask);
    MASK_FRONT_LAYER "mask_front_layer": String [TextKind::SortingLayer]
        = DEFAULT_SORTING_LAYER.into()
        => Row::new(Label::FrontLayer, Control::SortingLayer).when(is_mask);
    MASK_FRONT_ORDER "mask_front_order": i32 [ORDERS] = 0
        => Row::new(Label::FrontOrder, Control::DragWhole).when(is_mask);
    MASK_BACK_LAYER "mask_back_layer": String [TextKind::SortingLayer]
        = DEFAULT_SORTING_LAYER.into()
        => Row::new(Label::BackLayer, Control::SortingLayer).when(is_mask);
    MASK_BACK_ORDER "mask_back_order": i32 [ORDERS] = 0
        => Row::new(Label::BackOrder, Control::DragWhole).when(is_mask);
    SEED "seed": i32 [Whole::Between(0, 1_000_000)] = 0
        => Row::new(Label::Seed, Control::DragWhole).when(is_scattered);
    RADIUS "radius": f32 [Number::NotNegative] = 1.0
        => Row::new(Label::Radius, drag(0.0, 0.01)).when(is_scattered);
    PARTICLE_SIZE "particle_size": f32 [Number::Positive] = 1.0
        => Row::new(Label::ParticleSize, drag(0.01, 0.01)).when(is_cloud);
    PARTICLE_SORT "particle_sort": ParticleSort = ParticleSort::None
        => Row::new(Label::ParticleSort, Control::Choice).when(is_cloud);
    SORTING_FUDGE "sorting_fudge": f32 [Number::Any] = 0.0
        => Row::new(Label::SortingFudge, drag(-1000.0, 0.1)).when(is_cloud);
    SORTING_GROUP "sorting_group": bool = false => Row::new(Label::SortingGroup, Control::Switch);
    /// The group's layer and order, where they differ from those of the object's own renderer.
    GROUP_LAYER "group_layer": Option<String> [TextKind::SortingLayer] = None
        => Row::new(Label::GroupLayer, Control::SortingLayer).when(|it| it.has(GROUP_LAYER));
    GROUP_ORDER "group_order": Option<i32> [ORDERS] = None
        => Row::new(Label::GroupOrder, Control::DragWhole).when(|it| it.has(GROUP_ORDER));
    SORT_AT_ROOT "sort_at_root": bool = false
        => Row::new(Label::SortAtRoot, Control::Switch).when(|it| is_group(it) && it.has(PARENT));
    MATERIAL "material": Option<String> [TextKind::Reference(List::Material)] = None;
    MATERIALS "materials": Option<Vec<String>> [TextKind::Reference(List::Material)] = None;
}

/// The `mesh` of an object that only places its children.
pub const NO_MESH: &str = "none";

pub const MOST_PARTICLES: i64 = 1000;
/// Unity keeps an order in 16 bits.
pub const ORDERS: Whole = Whole::Between(-32768, 32767);

/// What an entry draws. An entry with no name is called after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
pub enum Kind {
    Sprite,
    #[strum(serialize = "Sprite Mask")]
    SpriteMask,
    Particles,
    Mesh,
    Empty,
}

impl Kind {
    const KEYED: [Self; 4] = [Self::Sprite, Self::SpriteMask, Self::Particles, Self::Mesh];

    /// `has` tells whether a key is written.
    pub fn of(has: impl Fn(&str) -> bool, has_mesh: bool) -> Self {
        let is_it = |kind: &Self| if *kind == Self::Mesh { has_mesh } else { has(kind.key()) };
        Self::KEYED.into_iter().find(is_it).unwrap_or(Self::Empty)
    }

    /// The kind that a key asks for.
    pub fn keyed(key: &str) -> Option<Self> {
        Self::KEYED.into_iter().find(|kind| kind.key() == key)
    }

    pub fn key(self) -> &'static str {
        match self {
            Self::Sprite => SPRITE.name,
            Self::SpriteMask => SPRITE_MASK.name,
            Self::Particles => PARTICLES.name,
            Self::Mesh | Self::Empty => MESH.name,
        }
    }
}

/// The keys that `key` goes with, if it does nothing on an entry of this kind.
pub fn lacked_by(key: &str, kind: Kind, has: impl Fn(&str) -> bool) -> Option<&'static str> {
    let among = |names: &[&str]| names.contains(&key);
    let range =
        [MASK_FRONT_LAYER.name, MASK_FRONT_ORDER.name, MASK_BACK_LAYER.name, MASK_BACK_ORDER.name];
    let of_cloud =
        [SEED.name, RADIUS.name, PARTICLE_SIZE.name, PARTICLE_SORT.name, SORTING_FUDGE.name];
    let is_group = has(SORTING_GROUP.name);
    let (applies, needed) =
        if among(&[PIXELS_PER_UNIT.name, PIVOT.name, SPRITE_RECT.name, FLIP_X.name, FLIP_Y.name]) {
            (matches!(kind, Kind::Sprite | Kind::SpriteMask), "`sprite`, `sprite_mask`")
        } else if among(&[DRAW_MODE.name, SPRITE_MESH.name]) {
            (matches!(kind, Kind::Sprite | Kind::SpriteMask), "`sprite`, `sprite_mask`")
        } else if among(&[SPRITE_SIZE.name, SPRITE_BORDER.name]) {
            (has(DRAW_MODE.name), "`draw_mode`")
        } else if among(&[COLOR.name, MASK_INTERACTION.name]) {
            (matches!(kind, Kind::Sprite | Kind::Particles), "`sprite`, `particles`")
        } else if key == SORT_POINT.name {
            (kind == Kind::Sprite, "`sprite`")
        } else if key == ALPHA_CUTOFF.name || among(&range) {
            (kind == Kind::SpriteMask, "`sprite_mask`")
        } else if among(&of_cloud) {
            (kind == Kind::Particles, "`particles`")
        } else if among(&[GROUP_LAYER.name, GROUP_ORDER.name, SORT_AT_ROOT.name]) {
            (is_group, "`sorting_group`")
        } else if among(&[SORTING_LAYER.name, SORTING_ORDER.name]) {
            (is_group || kind != Kind::SpriteMask, "`mesh`, `sprite`, `particles`, `sorting_group`")
        } else {
            return None;
        };
    (!applies).then_some(needed)
}

fn kind(object: &Written) -> Kind {
    let has =
        |name: &str| ALL.iter().any(|key| key.name() == name && (object.value)(*key).is_some());
    Kind::of(has, object.word(MESH) != NO_MESH)
}

fn has_mesh(object: &Written) -> bool {
    kind(object) == Kind::Mesh
}

fn is_sprite(object: &Written) -> bool {
    kind(object) == Kind::Sprite
}

fn is_mask(object: &Written) -> bool {
    kind(object) == Kind::SpriteMask
}

fn is_cloud(object: &Written) -> bool {
    kind(object) == Kind::Particles
}

fn is_scattered(object: &Written) -> bool {
    (object.value)(&PARTICLES).is_some_and(|value| !value.is_array())
}

fn has_image(object: &Written) -> bool {
    is_sprite(object) || is_mask(object)
}

fn is_tinted(object: &Written) -> bool {
    is_sprite(object) || is_cloud(object)
}

fn is_group(object: &Written) -> bool {
    (object.value)(&SORTING_GROUP).is_some_and(|value| value.as_bool() == Some(true))
}

fn is_sorted(object: &Written) -> bool {
    is_group(object) || has_mesh(object) || is_tinted(object)
}
