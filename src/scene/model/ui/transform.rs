//! Where an element lies, given its parent: Unity's Rect Transform and Aspect Ratio Fitter.

use glam::{Affine3A, Quat, Vec2, Vec3, vec2};
use strum::{EnumString, VariantNames};

use super::UiRect;

/// A chain of scales can carry an element past all numbers. One that gets this far has no area.
const FARTHEST: f32 = 1e9;

#[derive(Clone, Copy, Debug)]
pub struct RectTransform {
    pub area: Area,
    /// What it turns and scales about, in shares of its own size.
    pub pivot: Vec2,
    pub rotation: Quat,
    pub scale: Vec3,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Area {
    /// In the canvas's space, whatever its parent does.
    Fixed(UiRect),
    Anchored(Anchored),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Anchored {
    /// In shares of the parent's size.
    pub anchors: UiRect,
    /// Of the pivot, from the matching point between the anchors.
    pub position: Vec3,
    /// How much larger it is than the space between the anchors.
    pub size_delta: Vec2,
    pub aspect_mode: AspectMode,
    pub aspect_ratio: f32,
}

/// In the order of Unity's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum AspectMode {
    None,
    WidthControlsHeight,
    HeightControlsWidth,
    Fit,
    Envelope,
}

/// A rectangle in a space of its own, and where that space is on the canvas.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placed {
    pub rect: UiRect,
    pub to_canvas: Affine3A,
}

impl Area {
    /// `rect` is left, bottom, width and height, from the canvas's bottom left. `None` is all of it.
    pub fn fixed(rect: Option<[f32; 4]>, canvas: Vec2) -> Self {
        let [left, bottom, width, height] = rect.unwrap_or([0.0, 0.0, canvas.x, canvas.y]);
        Self::Fixed(UiRect::sized([left - canvas.x / 2.0, bottom - canvas.y / 2.0, width, height]))
    }
}

impl Anchored {
    /// All of the parent.
    pub const STRETCHED: Self = Self {
        anchors: UiRect::UNIT,
        position: Vec3::ZERO,
        size_delta: Vec2::ZERO,
        aspect_mode: AspectMode::None,
        aspect_ratio: 1.0,
    };

    /// It is negative where the edges have crossed.
    pub fn size(&self, parent: Vec2) -> Vec2 {
        let size = parent * self.anchors.size() + self.size_delta;
        let by_width = vec2(size.x, size.x / self.aspect_ratio);
        let by_height = vec2(size.y * self.aspect_ratio, size.y);
        match self.aspect_mode {
            AspectMode::None => size,
            AspectMode::WidthControlsHeight => by_width,
            AspectMode::HeightControlsWidth => by_height,
            AspectMode::Fit => by_width.min(by_height),
            AspectMode::Envelope => by_width.max(by_height),
        }
    }

    /// Where the pivot is in the parent's space.
    pub fn local_position(&self, parent: UiRect, pivot: Vec2) -> Vec3 {
        parent.at(self.anchors.at(pivot)).extend(0.0) + self.position
    }
}

impl RectTransform {
    pub fn within(&self, parent: &Placed) -> Placed {
        let at =
            |pivot| Affine3A::from_scale_rotation_translation(self.scale, self.rotation, pivot);
        match self.area {
            Area::Fixed(rect) => {
                let pivot = rect.at(self.pivot).extend(0.0);
                Placed { rect, to_canvas: at(pivot) * Affine3A::from_translation(-pivot) }
            }
            Area::Anchored(anchored) => Placed {
                rect: UiRect::about_pivot(anchored.size(parent.rect.size()), self.pivot),
                to_canvas: parent.to_canvas * at(anchored.local_position(parent.rect, self.pivot)),
            },
        }
    }
}

impl Placed {
    /// A canvas of this size, as the parent of its elements.
    pub fn canvas(size: Vec2) -> Self {
        Self { rect: UiRect::about_pivot(size, Vec2::splat(0.5)), to_canvas: Affine3A::IDENTITY }
    }

    pub fn on_canvas(&self, point: Vec2) -> Vec3 {
        self.to_canvas.transform_point3(point.extend(0.0))
    }

    fn is_in_reach(&self) -> bool {
        let is_near = |corner| self.on_canvas(corner).abs().cmplt(Vec3::splat(FARTHEST)).all();
        self.rect.corners().into_iter().all(is_near)
    }

    /// Whether anything in its space can be seen.
    pub fn can_show(&self) -> bool {
        let axes = self.to_canvas.matrix3;
        self.is_in_reach() && axes.x_axis.cross(axes.y_axis).length_squared() > 0.0
    }

    /// The least rectangle of the canvas that holds it.
    pub fn bounds(&self) -> UiRect {
        match self.is_in_reach() {
            true => UiRect::around(self.rect.corners().map(|it| self.on_canvas(it).truncate())),
            false => UiRect::default(),
        }
    }

    /// What a RectMask2D leaves of it. uGUI looks at two corners only, so a mask that is mirrored,
    /// or turned far enough, leaves nothing.
    pub fn clip_rect(&self, [left, bottom, right, top]: [f32; 4]) -> UiRect {
        let [min, max] = [self.rect.min, self.rect.max].map(|it| self.on_canvas(it).truncate());
        match self.is_in_reach() {
            true => UiRect { min: min + vec2(left, bottom), max: max - vec2(right, top) },
            false => UiRect::default(),
        }
    }
}
