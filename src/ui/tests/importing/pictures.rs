//! Not a check: it makes pictures of an import's screens. `docs/testing.md` says how to run it.

use std::env::var;
use std::path::PathBuf;

use eframe::egui::{Event, Key};

use super::SAMPLE;
use crate::base::text::{Lang, Wording};
use crate::ui::experiments::{ExperimentAction, Sheet};
use crate::ui::session::{Action, ImportAction, SavingAction};
use crate::ui::tests::Window;
use crate::ui::text::import::{Bar, Report};
use crate::work::text::sandbox::Words;

#[test]
#[ignore = "writes a screenshot of each screen of an import"]
fn import_sheet() {
    let project = PathBuf::from(var("WHYPIXEL_PROJECT").unwrap_or(SAMPLE.into()));
    let mut window = Window::for_shots();
    window.app().skip_covers();
    let lang: Lang = window.app().session().lang;
    window.shoot("home").act(ImportAction::Invite).shoot("invitation");
    window.drop_files([project]).shoot("dropped");
    if window.document().import_record().is_none() {
        window.send(Event::Text(var("WHYPIXEL_SCENE").unwrap_or_default()));
        window.press(Key::Enter);
    }
    let picture = window.0.ctx.read_response(eframe::egui::Id::unique("viewport")).unwrap().rect;
    window.click_at(picture.center()).shoot("scene");
    window.act(ExperimentAction::Open(Sheet::Problems));
    while window.settle().app().experiments().surveyed().is_none() {}
    let first =
        window.app().experiments().surveyed().unwrap().problems.first().map(|it| it.fault.clone());
    window.act(ExperimentAction::Choose(first)).shoot("problem");
    window.act(SavingAction::Share).shoot("share").act(Action::DismissBanner);
    if !window.says(&Bar::Hide.word(lang)) {
        window.click(&Bar::Edit.word(lang));
    }
    let tabs = [Report::Tab.word(lang), Words::Scene.word(lang), Words::Files.word(lang)];
    for (tab, name) in tabs.iter().zip(["notes", "objects", "files"]) {
        window.click_at(window.place_of_tab(tab)).shoot(name);
    }
}
