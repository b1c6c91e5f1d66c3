//! The rectangles of UI elements. A `rect` is written in its canvas's space, so it has to be moved
//! with its ancestors. An anchored element follows by itself, and has to be kept from following a
//! new parent. All of this is worked out for the canvas's `size`.

use glam::{Affine3A, Vec2, Vec3, vec2};

use super::SceneText;
use crate::base::diagnostic::Diagnostic;
use crate::scene::literal::{list, numbers};
use crate::scene::rewrite::Part;
use crate::scene::schema::{Key, List, ValueType, canvas, ui};
use crate::scene::{Anchored, Area, Placed, RectTransform, UiRect, euler, euler_angles};

/// What is worked out is written to a thousandth of a unit or of a degree.
const STEPS: f32 = 1e3;

impl SceneText {
    /// The canvas that a UI element is on, or that the part is.
    pub fn canvas_of(&self, part: Part) -> Option<Part> {
        let owners = self.owners();
        let chain = std::iter::successors(Some(part), |child| owners.get(child).copied());
        chain.take(owners.len() + 1).find(|above| matches!(above, Part::Canvas(_)))
    }

    fn numbers_of<const N: usize>(&self, part: Part, key: Key<impl ValueType>) -> Option<[f32; N]> {
        numbers(&self.value(part, key)?).try_into().ok()
    }

    pub fn vector(&self, part: Part, key: Key<Vec3>) -> Vec3 {
        self.numbers_of(part, key).map_or_else(|| key.default(), Vec3::from)
    }

    fn pair(&self, part: Part, key: Key<Vec2>) -> Vec2 {
        self.numbers_of(part, key).map_or_else(|| key.default(), Vec2::from)
    }

    fn canvas_size(&self, part: Part) -> Vec2 {
        self.canvas_of(part).map_or(canvas::SIZE.default(), |it| self.pair(it, canvas::SIZE))
    }

    fn anchored(&self, element: Part) -> Option<Anchored> {
        let mode = self.word(element, ui::ASPECT_MODE).and_then(|word| word.parse().ok());
        let ratio = self.numbers_of(element, ui::ASPECT_RATIO);
        Some(Anchored {
            anchors: UiRect::between(self.numbers_of(element, ui::ANCHORS)?),
            position: self.vector(element, ui::ANCHORED_POSITION),
            size_delta: self.pair(element, ui::SIZE_DELTA),
            aspect_mode: mode.unwrap_or(ui::ASPECT_MODE.default()),
            aspect_ratio: ratio.map_or(ui::ASPECT_RATIO.default(), |[ratio]| ratio),
        })
    }

    fn rect_transform(&self, element: Part, canvas: Vec2) -> RectTransform {
        let fixed = || Area::fixed(self.numbers_of(element, ui::RECT), canvas);
        RectTransform {
            area: self.anchored(element).map_or_else(fixed, Area::Anchored),
            pivot: self.pair(element, ui::PIVOT),
            rotation: euler(self.vector(element, ui::ROTATION)),
            scale: self.vector(element, ui::SCALE),
        }
    }

    /// Where a UI element or a canvas is.
    pub(super) fn placed(&self, part: Part) -> Placed {
        let owners = self.owners();
        let size = self.canvas_size(part);
        let chain = std::iter::successors(Some(part), |child| owners.get(child).copied());
        let elements = chain.take(owners.len()).take_while(|it| matches!(it, Part::Ui(_)));
        let transforms: Vec<_> = elements.map(|it| self.rect_transform(it, size)).collect();
        transforms.iter().rfold(Placed::canvas(size), |parent, it| it.within(&parent))
    }

    /// Gives an anchored element the values that put it at `placed`, with the anchors that it has.
    pub(super) fn anchor_at(&mut self, element: Part, placed: Placed) -> Result<(), Diagnostic> {
        let parent = self.owners().get(&element).copied();
        let Some((anchored, parent)) = self.anchored(element).zip(parent) else { return Ok(()) };
        let parent = self.placed(parent);
        let local: Affine3A = parent.to_canvas.inverse() * placed.to_canvas;
        if !local.matrix3.determinant().is_normal() {
            return Ok(());
        }
        let (scale, rotation, at) = local.to_scale_rotation_translation();
        let now = anchored.local_position(parent.rect, self.pair(element, ui::PIVOT));
        let size_delta = placed.rect.size() - parent.rect.size() * anchored.anchors.size();
        let rounded = |vector: Vec3| ((vector * STEPS).round() / STEPS).to_array();
        for (key, vector) in [
            (ui::ANCHORED_POSITION, rounded(anchored.position + at - now)),
            (ui::ROTATION, rounded(euler_angles(rotation.normalize()))),
            (ui::SCALE, scale.to_array()),
        ] {
            let is_default = key.default().abs_diff_eq(vector.into(), 1e-6);
            self.write(element, key, (!is_default).then(|| list(&vector)))?;
        }
        self.write(element, ui::SIZE_DELTA, Some(list(&rounded(size_delta.extend(0.0))[..2])))
    }

    /// The left, bottom, width and height of a UI element, or of a canvas.
    pub fn rect_of(&self, part: Part) -> [f32; 4] {
        if self.anchored(part).is_some() {
            let bounds = self.placed(part).bounds();
            let corner = bounds.min + self.canvas_size(part) / 2.0;
            return [corner.x, corner.y, bounds.size().x, bounds.size().y];
        }
        self.numbers_of(part, ui::RECT).unwrap_or_else(|| {
            let size = self.canvas_size(part);
            [0.0, 0.0, size.x, size.y]
        })
    }

    /// The element's descendants follow its bottom left corner.
    pub fn set_rect(&mut self, element: Part, rect: [f32; 4]) -> Result<(), Diagnostic> {
        let old = self.rect_of(element);
        let shift = vec2(rect[0] - old[0], rect[1] - old[1]);
        let mut fixed = self.descendants(element);
        fixed.retain(|below| shift != Vec2::ZERO && self.anchored(*below).is_none());
        for below in fixed {
            let [left, bottom, width, height] = self.rect_of(below);
            let moved = list(&[left + shift.x, bottom + shift.y, width, height]);
            self.write(below, ui::RECT, Some(moved))?;
        }
        self.write(element, ui::RECT, Some(list(&rect)))
    }

    /// An element with no `parent` is on whichever canvas is first. This writes that one's name, for
    /// edits that move or copy it.
    pub(super) fn name_first_canvas(&mut self) -> Result<(), Diagnostic> {
        let mut orphans: Vec<_> = self.parts(List::Ui).collect();
        orphans.retain(|element| self.word(*element, ui::PARENT).is_none());
        if orphans.is_empty() || self.count(List::Canvas) == 0 {
            return Ok(());
        }
        let name = self.ensure_name(Part::Canvas(0), "Canvas")?;
        orphans.into_iter().try_for_each(|it| self.write(it, ui::PARENT, Some((&name).into())))
    }
}
