//! What is said across the top of a page. It goes when the page does.

use eframe::egui::{Rect, Ui};

use super::banner::Banner;
use super::saving::{Saver, Shared, outgoing};
use crate::base::files::FilePath;
use crate::base::text::{Text, Wording};
use crate::course::route::Route;
use crate::course::text::guide::Visit;
use crate::ui::documents::Documents;
use crate::ui::session::{Action, SavingAction, Session};
use crate::ui::widgets::{Button, Look};
use crate::work::document::Outgoing;
use crate::work::text::saving::SaveWords;

/// What lies under a banner's sentence.
pub enum Below {
    Nothing,
    Shared(Shared),
    /// What of a Unity project is about to be shared.
    Outgoing(Outgoing),
    /// The list of the user's sandboxes.
    Sandboxes,
}

/// One error and one banner at most. Each stays until it is dismissed or replaced.
#[derive(Default)]
pub struct Notices {
    error: Option<Text>,
    banner: Option<(Banner, Below)>,
}

impl Notices {
    /// Tells of something that could not be done.
    pub fn complain(&mut self, error: impl Wording + 'static) {
        self.error = Some(Text::new(error));
    }

    /// Shows another error, or none. Gives the one that was on show.
    pub fn replace_error(&mut self, error: Option<Text>) -> Option<Text> {
        std::mem::replace(&mut self.error, error)
    }

    pub fn tell(&mut self, banner: Banner) {
        self.tell_with(banner, Below::Nothing);
    }

    pub fn tell_with(&mut self, banner: Banner, below: Below) {
        self.banner = Some((banner, below));
    }

    pub fn take_banner(&mut self) -> Option<(Banner, Below)> {
        self.banner.take()
    }

    /// What lies under the banner, if there is one.
    pub fn below(&self) -> Option<&Below> {
        self.banner.as_ref().map(|(_, below)| below)
    }

    /// Says that a file has changed under the user's edits, and offers to drop those.
    pub fn warn_of_outdated(&mut self, file: FilePath) {
        let banner = Banner::news(SaveWords::Outdated { file: file.name().into() });
        self.tell(banner.with(SaveWords::TakeNew, SavingAction::DropEdits(file)));
    }

    /// Shows the error in room that is cut off the top of `body`.
    pub fn show_error(&self, ui: &mut Ui, session: &mut Session, body: &mut Rect) {
        let Some(error) = self.error.clone() else { return };
        if !Banner::bad(error).show(ui, (body, "notice"), session, |_, _| {}) {
            session.act(Action::DismissError);
        }
    }

    pub fn show_banner(
        &self,
        ui: &mut Ui,
        session: &mut Session,
        body: &mut Rect,
        documents: &Documents,
        saver: &Saver,
    ) {
        let Some((banner, below)) = &self.banner else { return };
        let banner = match below {
            Below::Shared(shared) => shared.truthful(ui, banner.clone()),
            _ => banner.clone(),
        };
        let stays = banner.show(ui, (body, "news"), session, |ui, session| match below {
            Below::Nothing => {}
            Below::Shared(shared) => shared.show(ui, session),
            Below::Outgoing(files) => outgoing::show(ui, session, files),
            Below::Sandboxes => saver.show_sandboxes(ui, session, documents),
        });
        if !stays {
            session.act(Action::DismissBanner);
        }
    }
}

/// Says that a symptom has set the learner's edits aside. It stays for as long as changes are not
/// saved, so to close it is to end the visit.
pub fn show_visit(ui: &mut Ui, session: &mut Session, body: &mut Rect, route: Route) {
    let mut goes_back = false;
    let stays = Banner::news(Visit::SetAside).show(ui, (body, "visit"), session, |ui, session| {
        goes_back = Button::new(session.say(Visit::Back), Look::Plain).small().show(ui).clicked();
    });
    if goes_back || !stays {
        session.act(Action::Go(route));
    }
}
