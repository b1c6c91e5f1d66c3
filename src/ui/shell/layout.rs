//! Where the parts of the screen go, for any size of window.

use eframe::egui::{Rect, pos2, vec2};

use super::workbench::ScenePlace;
use crate::ui::viewport::strip;
use crate::ui::widgets::theme::{self, GRID};
use crate::ui::widgets::{MARGIN, cut_bottom, cut_top};

pub const BAR_HEIGHT: f32 = 6.0 * GRID;
const SCENE_SHARE: f32 = 0.45;
const NARROWEST_INSPECTOR: f32 = 256.0;
/// Room for the line numbers and for 48 characters.
const NARROWEST_EDITOR: f32 = 430.0;

pub struct Columns {
    pub text: Rect,
    pub scene: Rect,
    pub inspector: Rect,
}

impl Columns {
    /// The scene gets at least its share of the width. An editor takes all else that can be spared.
    pub fn new(body: Rect, editing: bool) -> Self {
        let sides = body.width() * (1.0 - SCENE_SHARE) - 4.0 * MARGIN;
        let wanted = if editing { NARROWEST_INSPECTOR } else { sides * 0.46 };
        let inspector = wanted.clamp(NARROWEST_INSPECTOR, 400.0).min(sides / 2.0).floor();
        let text = (sides - inspector).min(if editing { 720.0 } else { 480.0 }).floor();
        let inner = Rect::from_min_max(
            body.min + vec2(MARGIN, 0.0),
            pos2(body.right() - MARGIN, body.bottom() - GRID),
        );
        let text = inner.with_max_x(inner.left() + text);
        let inspector = inner.with_min_x(inner.right() - inspector);
        Self {
            text,
            scene: inner.with_min_x(text.right() + MARGIN).with_max_x(inspector.left() - MARGIN),
            inspector,
        }
    }

    /// Where three columns leave an editor too narrow to read a line in, there are two, with the
    /// inspector under the scene.
    fn for_narrow_editor(body: Rect) -> Option<Self> {
        let three = Self::new(body, true);
        (three.text.width() < NARROWEST_EDITOR).then_some(())?;
        let all = three.text.union(three.inspector);
        let width = (body.width() * SCENE_SHARE).max(2.0 * NARROWEST_INSPECTOR).ceil();
        let mut scene = all.with_min_x(all.right() - width);
        let inspector = cut_bottom(&mut scene, (all.height() * 0.38).floor());
        Some(Self { text: all.with_max_x(scene.left() - MARGIN), scene, inspector })
    }
}

/// A wide window's page: three columns, or two beside a narrow editor, and the strip under the scene.
pub struct Wide {
    pub text: Rect,
    pub scene: Rect,
    pub scene_place: ScenePlace,
    pub strip: Rect,
    pub inspector: Rect,
}

impl Wide {
    pub fn for_reading(window: Rect, body: Rect) -> Self {
        Self::with_strip(Columns::new(body, false), strip::height(window), ScenePlace::OverCaption)
    }

    /// The scene has the first column's room too, and `text` is empty.
    pub fn for_looking(window: Rect, body: Rect) -> Self {
        let Columns { text, scene, inspector } = Columns::new(body, false);
        let inspector = inspector.with_min_x(inspector.left().min(inspector.right() - 40.0 * GRID));
        let scene = scene.union(text).with_max_x(inspector.left() - MARGIN);
        let columns = Columns { text: Rect::NOTHING, scene, inspector };
        Self::with_strip(columns, strip::height(window), ScenePlace::OverCaption)
    }

    /// `widen` may move the edges between the editor's column and the scene.
    pub fn for_editing(window: Rect, body: Rect, widen: impl FnOnce(&mut Rect, &mut Rect)) -> Self {
        let two = Columns::for_narrow_editor(body);
        let has_two = two.is_some();
        let mut columns = two.unwrap_or_else(|| Columns::new(body, true));
        widen(&mut columns.text, &mut columns.scene);
        if !has_two {
            return Self::with_strip(columns, strip::height(window), ScenePlace::OverCaption);
        }
        columns.inspector.min.x = columns.scene.left();
        Self::with_strip(columns, strip::ONE_ROW, ScenePlace::Alone)
    }

    fn with_strip(columns: Columns, height: f32, scene_place: ScenePlace) -> Self {
        let Columns { text, mut scene, inspector } = columns;
        let strip = cut_bottom(&mut scene, height);
        Self { text, scene, scene_place, strip, inspector }
    }
}

/// A narrow window's page. The scene and its verdict stay in view, and the rest scrolls.
pub struct Stacked {
    pub scene: Rect,
    pub verdict: Rect,
    pub rest: Rect,
}

impl Stacked {
    pub fn new(body: Rect) -> Self {
        let mut rest = body.shrink2(vec2(MARGIN, 0.0));
        rest.max.y -= GRID;
        // A phone on its side has no height to stack in.
        let scene = if rest.width() > 1.6 * rest.height() {
            let (left, right) = rest.split_left_right_at_fraction(0.5);
            rest = right.with_min_x(right.left() + MARGIN);
            left
        } else {
            let height = (rest.width() * 0.75).min(rest.height() * 0.42);
            cut_top(&mut rest, height)
        };
        let verdict = cut_top(&mut rest, 2.0 * theme::SMALL.line);
        Self { scene, verdict, rest }
    }
}

#[cfg(test)]
mod tests {
    use eframe::egui::Pos2;

    use super::*;

    #[test]
    fn the_scene_has_at_least_45_percent_of_the_width() {
        for width in (1000..4000).step_by(31).map(|width| width as f32) {
            for editing in [false, true] {
                let columns =
                    Columns::new(Rect::from_min_size(Pos2::ZERO, vec2(width, 600.0)), editing);
                assert!(columns.scene.width() >= 0.45 * width - 0.01, "{width}");
                assert!(
                    columns.text.width() >= 240.0 && columns.inspector.width() >= 240.0,
                    "{width}"
                );
            }
        }
    }
}
