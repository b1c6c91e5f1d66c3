//! Alphas and thresholds, which make a fragment come or go.

use glam::Vec4;

use super::super::idea::Idea;
use super::super::inquiry::short;
use super::{Suspect, options};
use crate::base::diagnostic::Span;
use crate::diagnosis::experiment::candidate::Taste;
use crate::diagnosis::text::state::{Label, ValueCause};
use crate::history::NOTICEABLE;
use crate::scene::{Value, literal};
use crate::shader::shaderlab::PropertyDefault;

/// Parts of the names that thresholds go by.
const THRESHOLDS: [&str; 5] = ["cutoff", "clip", "thresh", "dissolve", "cutout"];

impl<'a> Suspect<'_, 'a> {
    /// A colour's alpha, which starts at 0 in a new colour field and is easily left there.
    pub(super) fn alphas(&self) -> Vec<Idea<'a>> {
        let mut ideas = Vec::new();
        for property in self.properties().filter(|it| self.is_open() && self.reads(&it.name.value))
        {
            let PropertyDefault::Color(default) = property.default.value else { continue };
            let color = match self.given(property) {
                Some(Value::Vector(given)) => given.vector,
                _ => Vec4::from(default),
            };
            let is_lost = color.w < NOTICEABLE || self.is_discarded() && color.w < 1.0;
            let taste =
                if color.w < NOTICEABLE && self.is_unseen() { Taste::Usual } else { Taste::Sound };
            let name = property.name.value.clone();
            let cause = ValueCause::Alpha {
                object: self.object.clone(),
                name: name.clone(),
                alpha: short(color.w.into()),
            };
            // Any alpha makes an object show, so only a colour can ask for a part of it.
            let half = self.inquiry.wants_color().then_some(0.5);
            let values = [default[3], 1.0]
                .into_iter()
                .chain(half)
                .filter(|new| *new > 0.0 && *new != color.w);
            let is_in_question = is_lost || self.inquiry.wants_color() && self.draw.is_blended();
            ideas.extend(values.filter(|_| is_in_question).map(|alpha| {
                let value = literal::list(&color.with_w(alpha).to_array());
                let change = Label::AlphaOf { name: name.clone(), alpha };
                let taste = if [default[3], 1.0].contains(&alpha) { taste } else { Taste::Sound };
                self.idea(
                    taste,
                    cause.clone(),
                    change,
                    [self.slot.set_property(&name, Some(value))],
                )
            }));
        }
        ideas
    }

    /// The numbers that decide a discard, or that have faded the fragment away.
    pub(super) fn thresholds(&self) -> Vec<Idea<'a>> {
        let discards = &self.draw.program.discards;
        let mut ideas = Vec::new();
        for property in
            self.properties().filter(|it| self.is_open() && self.draw.reads(&it.name.value))
        {
            let PropertyDefault::Number { value: default, range } = property.default.value else {
                continue;
            };
            let Some(old) = self.number(property).filter(|_| options(property).is_empty()) else {
                continue;
            };
            let name = &property.name.value;
            let is_in_discard = |span: &Span| {
                span.source
                    .text
                    .lines()
                    .nth(span.line() - 1)
                    .is_some_and(|line| line.contains(name))
            };
            let is_threshold = !discards.is_empty()
                && (THRESHOLDS.iter().any(|part| name.to_lowercase().contains(part))
                    || discards.iter().any(is_in_discard));
            let [least, most] = range.unwrap_or([0.0, 1.0]);
            let share = |share: f32| least + share * (most - least);
            let values = match is_threshold {
                true => vec![
                    default,
                    share(0.5),
                    share(0.1),
                    share(0.9),
                    share(0.3),
                    share(0.7),
                    least,
                    most,
                ],
                false if self.may_want() && self.is_unseen() && old == 0.0 => vec![default, most],
                false => continue,
            };
            // Its default is usual only for one who has strayed from it.
            for (place, new) in values.into_iter().enumerate().filter(|(_, new)| *new != old) {
                let is_end = is_threshold && place >= 6;
                let taste = if place == 0 {
                    Taste::Usual
                } else if is_end {
                    Taste::Blunt
                } else {
                    Taste::Sound
                };
                ideas.push(self.set(
                    taste,
                    self.cause(property, old.to_string()),
                    property,
                    short(new.into()),
                ));
            }
        }
        ideas
    }
}
