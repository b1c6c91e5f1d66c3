//! Reads the keys that say where a `[[ui]]` lies.

use glam::Vec2;

use super::canvases::length;
use crate::base::diagnostic::Diagnostic;
use crate::base::toml_reader::Table;
use crate::scene::literal::numbers;
use crate::scene::schema::{Key, ValueType, ui};
use crate::scene::text::ui::UiProblem;
use crate::scene::{Anchored, Area, MOST_UI_LENGTH, RectTransform, UiRect, euler};

/// A transform that may still wait for the size of its canvas.
pub struct Written {
    rect: Option<[f32; 4]>,
    is_anchored: bool,
    anchored: RectTransform,
}

impl Written {
    pub fn on(&self, canvas: Vec2) -> RectTransform {
        match self.is_anchored {
            true => self.anchored,
            false => RectTransform { area: Area::fixed(self.rect, canvas), ..self.anchored },
        }
    }
}

pub fn read(table: &mut Table) -> Written {
    let anchors = bounded(table, ui::ANCHORS);
    let anchored = Anchored {
        anchors: anchors.map_or(UiRect::UNIT, UiRect::between),
        position: bounded(table, ui::ANCHORED_POSITION),
        size_delta: bounded(table, ui::SIZE_DELTA),
        aspect_mode: ui::ASPECT_MODE.read(table),
        aspect_ratio: length(table, ui::ASPECT_RATIO, |ratio| [*ratio; 2]),
    };
    if table.has(ui::ANCHORS.name) {
        warn(table, ui::RECT.name, |key| UiProblem::Replaced { key, by: ui::ANCHORS.name });
    } else {
        for key in [ui::ANCHORED_POSITION.name, ui::SIZE_DELTA.name, ui::ASPECT_MODE.name] {
            warn(table, key, |key| UiProblem::NeedsAnchors { key });
        }
    }
    Written {
        rect: rect(table),
        is_anchored: anchors.is_some(),
        anchored: RectTransform {
            area: Area::Anchored(anchored),
            pivot: bounded(table, ui::PIVOT),
            rotation: euler(ui::ROTATION.read(table)),
            scale: bounded(table, ui::SCALE),
        },
    }
}

/// Warns of a key, if it is written.
pub fn warn(table: &mut Table, key: &'static str, problem: impl Fn(&'static str) -> UiProblem) {
    if let Some(written) = table.spanned(key, |_| Ok(())) {
        table.report(Diagnostic::warning(problem(key), written.span));
    }
}

/// Reads a key whose numbers are lengths, or are multiplied by them.
pub fn bounded<T: ValueType + Copy>(table: &mut Table, key: Key<T>) -> T {
    let value = table.get(key.name, |node| {
        let value = key.parse(node.clone())?;
        let mut all = key.written(value).into_iter().flat_map(|it| numbers(&it));
        match all.all(|number| number.abs() <= MOST_UI_LENGTH) {
            true => Ok(value),
            false => Err(node.error(UiProblem::FarNumber { key: key.name, most: MOST_UI_LENGTH })),
        }
    });
    value.unwrap_or_else(|| key.default())
}

fn rect(table: &mut Table) -> Option<[f32; 4]> {
    let most = MOST_UI_LENGTH;
    table.get(ui::RECT.name, |node| {
        let rect = ui::RECT.parse(node.clone())?.unwrap_or_default();
        let [_, _, width, height] = rect;
        let is_sound = width.min(height) >= 0.0 && rect.iter().all(|it| it.abs() <= most);
        is_sound.then_some(rect).ok_or_else(|| node.error(UiProblem::Rect { most }))
    })
}
