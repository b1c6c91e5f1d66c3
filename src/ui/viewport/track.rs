//! What the timeline lists, and how its one row is shared out.

use eframe::egui::{Rect, Ui, pos2, vec2};

use crate::frame::Frame;
use crate::ui::session::Session;
use crate::ui::viewer::runs::{self, Heading, Run, listed_name};
use crate::ui::widgets;
use crate::ui::widgets::theme::{self, GRID};

/// The size of a heading's icon.
pub const ICON: f32 = 14.0;
/// The width of an event that has no room for its name.
const STUB: f32 = 1.5 * GRID;
/// An event with less room than this cannot be told from its neighbours, or clicked.
pub const THINNEST: f32 = 2.0;
/// In a row that is so crowded, the share that is left to the events that get no name.
const CROWDS_SHARE: f32 = 0.4;

#[derive(Clone, Copy)]
pub enum Item {
    /// It stands over the next `count` items, and the event `last` ends them.
    Heading { heading: Heading, count: usize, last: usize },
    /// `number` counts the listed events from 1.
    Event { event: usize, number: usize },
}

pub fn items(frame: &Frame, events: &[usize]) -> Vec<Item> {
    let headed = |run: &Run, items: Vec<Item>| {
        let (count, last) = (items.len(), events[run.places.end - 1]);
        let heading = run.heading.map(|heading| Item::Heading { heading, count, last });
        heading.into_iter().chain(items)
    };
    let of_issuer = |run: &Run| {
        let event = |place: usize| Item::Event { event: events[place], number: place + 1 };
        headed(run, run.places.clone().map(event).collect())
    };
    let of_camera =
        |run: &Run| headed(run, run.by_issuer(frame, events).iter().flat_map(of_issuer).collect());
    runs::by_camera(frame, events).iter().flat_map(of_camera).collect()
}

/// An item's place in the row.
pub struct Cell {
    pub rect: Rect,
    /// `None` if there is no room for it.
    pub name: Option<String>,
}

/// The step's subjects get their names first, then the headings, then what reaches the pixel.
pub fn cells(
    ui: &Ui,
    session: &Session,
    (frame, items): (&Frame, &[Item]),
    track: Rect,
    reaches: impl Fn(usize) -> bool,
) -> Vec<Cell> {
    let name = |item: &Item| match *item {
        Item::Heading { heading, .. } => session.say(heading.name(frame)),
        Item::Event { event, .. } => session.say(listed_name(frame, &frame.events[event])),
    };
    let rank = |index: usize| match items[index] {
        Item::Heading { .. } => (true, false, false),
        Item::Event { event, .. } => {
            let object = frame.events[event].object().map(|it| &frame.scene.objects[it].name);
            (!object.is_some_and(|it| session.subjects().contains(it)), true, !reaches(event))
        }
    };
    let is_crowded = items.len() as f32 * THINNEST > track.width();
    let may_be_named = |index: usize| !is_crowded || rank(index) < (true, true, true);
    let names: Vec<_> =
        (items.iter().enumerate()).map(|(at, item)| may_be_named(at).then(|| name(item))).collect();
    let width_of = |name: &String| widgets::galley(ui, name, theme::SMALL).size().x + 1.5 * GRID;
    let wanted: Vec<_> =
        names.iter().map(|name| name.as_ref().map_or(f32::INFINITY, width_of)).collect();
    // A heading keeps its icon even where it loses its name.
    let is_heading = |item: &&Item| matches!(item, Item::Heading { .. });
    let headings = items.iter().filter(is_heading).count() as f32;
    let icon = ICON.min(track.width() / 3.0 / headings.max(1.0));
    let room = track.width() - headings * icon;
    // A canvas has dozens of draws, whose stubs give way to the names that matter most.
    let pressing = || (0..items.len()).filter(|index| rank(*index) < (true, true, false));
    let others = (items.len() - pressing().count()).max(1) as f32;
    let left_over = (room - pressing().map(|index| wanted[index]).sum::<f32>()) / others;
    let stub = if headings > 0.0 { left_over.floor().clamp(STUB / 2.0, STUB) } else { STUB };
    let stub = if is_crowded { CROWDS_SHARE * room / items.len() as f32 } else { stub };
    let widths = share(room, stub, &wanted, rank);

    let mut left = track.left();
    let cell = |(index, name): (usize, Option<String>)| {
        let width = widths[index] + if is_heading(&&items[index]) { icon } else { 0.0 };
        let rect = Rect::from_min_size(pos2(left, track.top()), vec2(width, track.height()));
        left = rect.right();
        Cell { rect, name: name.filter(|_| widths[index] >= wanted[index] - 0.5) }
    };
    names.into_iter().enumerate().map(cell).collect()
}

/// Gives each item the width it wants, in order of `rank`, while the others can keep a stub.
/// What is left over is spread evenly.
fn share<K: Ord>(total: f32, stub: f32, wanted: &[f32], rank: impl Fn(usize) -> K) -> Vec<f32> {
    let count = wanted.len() as f32;
    let stub = (total / count).min(stub);
    let mut widths = vec![stub; wanted.len()];
    let mut spare = total - stub * count;
    let mut order: Vec<_> = (0..wanted.len()).collect();
    order.sort_by_cached_key(|index| rank(*index));
    for index in order {
        if wanted[index] - stub <= spare {
            spare -= wanted[index] - stub;
            widths[index] = wanted[index];
        }
    }
    widths.into_iter().map(|width| width + spare / count).collect()
}
