//! Actions that wait for a part of the program to be fetched, while the page goes on working.

use std::collections::VecDeque;
use std::rc::Rc;

use eframe::egui;

use crate::base::text::Lang;
use crate::course::lesson::{Course, Track};
use crate::course::route::Route;
use crate::ui::documents::{Documents, Library};
use crate::ui::platform::parts::{Part, Presence, Wait};
use crate::ui::session::{Action, StepAction, WorkbenchAction};
use crate::ui::text::app::Late;

/// Each action has the course that it was asked for in.
#[derive(Default)]
pub struct Waiting(VecDeque<(Action, Rc<Library>)>);

impl Waiting {
    /// Gives back an action that can be performed now, and keeps any other.
    pub fn admit(
        &mut self,
        ctx: &egui::Context,
        action: Action,
        documents: &Documents,
        on: Route,
    ) -> Option<Action> {
        if matches!(action, Action::Go(_)) {
            self.0.retain(|(earlier, _)| !matches!(earlier, Action::Go(_)));
        }
        if presence(ctx, &action, documents, on) == Presence::Here {
            return Some(action);
        }
        self.0.push_back((action, documents.library().clone()));
        None
    }

    /// The action that has waited longest, once its parts have come or have failed to.
    pub fn finish(
        &mut self,
        ctx: &egui::Context,
        documents: &Documents,
        on: Route,
    ) -> Option<Result<Action, Late>> {
        // A route means another step in another course, or none.
        self.0.retain(|(action, course)| {
            !matches!(action, Action::Go(_)) || Rc::ptr_eq(course, documents.library())
        });
        match presence(ctx, &self.0.front()?.0, documents, on) {
            Presence::Coming => None,
            Presence::Here => self.0.pop_front().map(|(action, _)| Ok(action)),
            Presence::Failed => self.0.pop_front().map(|_| Err(Late::NotFetched)),
        }
    }

    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn is_busy(&self) -> bool {
        !self.0.is_empty()
    }
}

fn presence(ctx: &egui::Context, action: &Action, documents: &Documents, on: Route) -> Presence {
    let ask = |parts: &[Part]| {
        let presences = Vec::from_iter(parts.iter().map(|part| part.ask(ctx, Wait::WithProgress)));
        presences.into_iter().max().unwrap_or(Presence::Here)
    };
    match action {
        Action::Go(to) => {
            // Only a lesson that is here can tell what else its step needs.
            let is_near = to.step().zip(on.step()).is_some_and(|(to, on)| to.lesson == on.lesson);
            match ask(if is_near { &[] } else { &[Part::Lessons] }) {
                Presence::Here => ask(parts_for(*to, documents.course())),
                absent => absent,
            }
        }
        Action::SetLanguage(Lang::Zh) => ask(&[Part::Chinese]),
        Action::Import(_) | Action::ShowSymptom(_) | Action::Course(_) | Action::GoToOurs(_) => {
            ask(EVERY_PART)
        }
        Action::Edit(..)
        | Action::Sandbox(_)
        | Action::Saving(_)
        | Action::Step(StepAction::Grade)
        | Action::Workbench(WorkbenchAction::Experiment(_)) => ask(&[Part::Rest]),
        _ => Presence::Here,
    }
}

/// A search matches both languages, and an import's notes and a course's title are stored in both.
const EVERY_PART: &[Part] = &[Part::Chinese, Part::Lessons, Part::Rest];

/// What a page needs beyond the first load, and beyond its own lesson.
pub fn parts_for(route: Route, course: &Course) -> &'static [Part] {
    match route {
        Route::Home => &[Part::Lessons],
        Route::Guide(_) | Route::Sandbox => EVERY_PART,
        Route::Step(place) => {
            let lesson = &course.lessons[place.lesson];
            let step = &lesson.steps[place.step];
            let is_plain =
                step.twin.is_none() && step.challenge.is_none() && step.teaches.is_empty();
            // Any later step of the main path may show a finding, whose rule writes its fix.
            let is_early = match lesson.track {
                Track::Primer => true,
                Track::Main => place.step == 0,
                Track::Deeper => false,
            };
            if is_plain && is_early { &[] } else { &[Part::Rest] }
        }
    }
}
