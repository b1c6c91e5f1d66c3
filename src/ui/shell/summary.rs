//! What is on screen, in a line: for the browser's tab and address bar, and for a screen reader.

use super::app::App;
use crate::base::text::Text;
use crate::course::route::{GuidePage, Route};
use crate::course::text::guide::Guide;
use crate::course::text::navigation::{Home, Nav};
use crate::diagnosis::text::experiment::Joined;
use crate::diagnosis::text::survey::Overview;
use crate::frame::Pixel;
use crate::history::shown;
use crate::ui::experiments::{Ending, Inquiry, Sheet};
use crate::ui::inspector;
use crate::ui::text::app::{Advice, Announcement, Inspector};

/// Where the address bar should say we are.
#[cfg(any(test, target_arch = "wasm32"))]
pub fn address(app: &App) -> String {
    match &app.documents().sandbox.contents().origin {
        crate::ui::documents::Origin::Link(address) if app.route() == Route::Sandbox => {
            address.clone()
        }
        _ => app.route().address(app.documents().course()),
    }
}

#[cfg(any(test, target_arch = "wasm32"))]
pub fn title(app: &App) -> String {
    app.session().say(crate::course::text::guide::Summary::Title { page: page_name(app) })
}

pub fn page_name(app: &App) -> Text {
    let session = app.session();
    match app.route() {
        Route::Home => match &app.documents().library().identity {
            Some(identity) => Text::new(identity.title.clone()),
            None => Text::new(Home::Title),
        },
        Route::Sandbox => Text::new(Nav::Sandbox),
        Route::Step(place) => Text::new(place.title(app.documents().course(), session.lang)),
        Route::Guide(GuidePage::Search) => Text::new(Guide::Search),
        Route::Guide(GuidePage::Symptoms) => Text::new(Guide::Symptoms),
        Route::Guide(GuidePage::Reference(_)) => Text::new(Guide::Reference),
        Route::Guide(GuidePage::Glossary) => Text::new(Guide::Glossary),
    }
}

/// What a search has come to; or else the pinned pixel; or else how many problems there are.
pub fn announcement(app: &App) -> Option<String> {
    let experiments = app.experiments();
    let count = experiments.surveyed().map_or(0, |surveyed| surveyed.problems.len());
    let problems = (count > 0).then(|| app.session().say(Overview::Count { count }));
    match experiments.inquiry().filter(|_| experiments.sheet() == Some(Sheet::Remedies)) {
        Some(inquiry) => Some(app.session().say(outcome(inquiry)?).replace('`', "")),
        None => pinned_pixel(app).or(problems),
    }
}

/// The best remedy, or why there is none.
fn outcome(inquiry: &Inquiry) -> Option<Text> {
    let Ending::Done(conclusion) = inquiry.ending()? else { return None };
    let Some(best) = inquiry.progress().offers.first().cloned() else {
        return conclusion.first().cloned();
    };
    let fix = Text::new(Advice::Fix { label: best.proposal().label.clone() });
    Some(Text::new(Joined::Sentences { first: best.proposal().cause.clone(), second: fix }))
}

/// The pinned pixel's result and its most telling verdict. There is none while it would give a
/// prediction away, or would change with every frame.
fn pinned_pixel(app: &App) -> Option<String> {
    let session = app.session();
    let picking = app.picking();
    if app.documents().open_question(app.route()).is_some() || app.viewer().is_animated() {
        return None;
    }
    if picking.is_pin_lost() {
        return Some(session.say(Inspector::PinOutside));
    }
    let report = picking.pinned_report()?;
    let frame = &report.frame;
    let history = &report.inspection.history;
    let Pixel { x, y } = history.pixel;
    let stored = history.result;
    let value = stored
        .color
        .map(|color| shown(frame, history.target, color))
        .or(stored.depth.map(|depth| format!("{depth:.4}")))?;
    let Some(entry) = inspector::telling_entry(session, frame, history) else {
        return Some(session.say(Announcement::Unwritten { x, y, value }));
    };
    let words = Announcement::Pixel {
        x,
        y,
        value,
        name: Text::new(history.name(frame, entry)),
        verdict: Text::new(history.headline(frame, entry)),
    };
    Some(session.say(words).replace('`', ""))
}
