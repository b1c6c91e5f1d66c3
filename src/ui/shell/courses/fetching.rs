//! A course at an address: asking the student about its host, fetching it, and saying why not.

use eframe::egui::{self, Align2, Ui};

use super::Courses;
use super::sheet::{self, Destination, Sheet};
use crate::base::text::Text;
use crate::course::route::Route;
use crate::ui::documents::Library;
use crate::ui::platform::fetch::{self, Host, Progress};
use crate::ui::platform::task::Task;
use crate::ui::session::{ImportAction, Session};
use crate::ui::text::import::Import;
use crate::ui::text::web::{Fetching as Words, Unfetched};
use crate::ui::widgets::theme::{self, GRID, palette};
use crate::ui::widgets::{self, Button, Look, flow};
use crate::work::store::CourseId;
use crate::work::text::saving::Bytes;

/// How often the count of bytes is shown anew.
const PROGRESS_SECONDS: f32 = 0.25;

/// The course that the address bar names.
#[derive(Clone, PartialEq)]
pub enum Wanted {
    Ours,
    Stored(CourseId),
    At(String),
}

impl Wanted {
    pub fn of(library: &Library) -> Self {
        match library.address() {
            _ if library.is_ours() => Self::Ours,
            Some(address) => Self::At(address.into()),
            None => Self::Stored(library.id.clone()),
        }
    }

    pub fn is(&self, library: &Library) -> bool {
        match self {
            Self::Ours => library.is_ours(),
            Self::Stored(id) => library.id == *id,
            Self::At(address) => library.address() == Some(address),
        }
    }
}

pub struct Fetching {
    address: String,
    /// `None` if nothing can be fetched from the address.
    host: Option<String>,
    /// The course that was last fetched from there.
    stored: Option<CourseId>,
    destination: Destination,
    stage: Stage,
}

enum Stage {
    /// Nothing has been sent to the host.
    Asking,
    Loading {
        task: Option<Task<Result<Vec<u8>, Unfetched>>>,
        progress: Progress,
    },
    /// The student would rather have the stored copy than wait.
    Skipped,
    Failed(Text),
}

impl Courses<'_> {
    /// True if that course is on show now. Otherwise the page at `address` opens once it is.
    pub fn turn_to(&mut self, ctx: &egui::Context, wanted: &Wanted, address: &str) -> bool {
        let destination = Destination::Page(address.into());
        let shelf = &self.documents.shelf;
        let in_memory = [shelf.ours()].into_iter().chain(shelf.teachers()).find(|it| wanted.is(it));
        if let Some(library) = in_memory.cloned() {
            if library.id != self.documents.library().id || super::is_awaited(self.screen) {
                self.switch(library, Route::Home);
            }
            return true;
        }
        let stored = self.stored_as(wanted);
        match (self.sheet(), wanted) {
            (Some(Sheet::Reading(reading)), _) if stored.as_ref() == Some(&reading.id) => {
                reading.destination = destination;
            }
            (Some(Sheet::Fetching(fetching)), _)
                if *wanted == Wanted::At(fetching.address.clone())
                    || stored.is_some() && stored == fetching.stored =>
            {
                fetching.destination = destination;
            }
            (_, Wanted::At(address)) => self.fetch(ctx, address.clone(), destination),
            (_, Wanted::Stored(id)) => self.open(ctx, id, destination),
            (_, Wanted::Ours) => {}
        }
        false
    }

    fn stored_as(&self, wanted: &Wanted) -> Option<CourseId> {
        let store = self.documents.store().borrow();
        match wanted {
            Wanted::Ours => None,
            Wanted::Stored(id) => Some(id.clone()),
            Wanted::At(address) => (store.courses().into_iter())
                .find(|(_, course)| course.address.as_ref() == Some(address))
                .map(|(id, _)| id.clone()),
        }
    }

    /// The student is asked first, unless the host is the page's own, or they have agreed to this
    /// very address and still have its course.
    pub(super) fn fetch(&mut self, ctx: &egui::Context, address: String, destination: Destination) {
        let stored = self.stored_as(&Wanted::At(address.clone()));
        let host = Host::of(&address);
        let stage = match &host {
            Ok(host) if host.is_own || stored.is_some() => Stage::loading(ctx, &address),
            Ok(_) => Stage::Asking,
            Err(why) => Stage::Failed(Text::new(why.clone())),
        };
        let host = host.ok().map(|host| host.name);
        self.show(Sheet::Fetching(Fetching { address, host, stored, destination, stage }));
    }

    /// Tells whether a download is still running. If one fails, the stored copy stands in.
    pub(super) fn update_fetching(&mut self, ctx: &egui::Context) -> bool {
        let Some(Sheet::Fetching(fetching)) = self.sheet() else { return false };
        let fetched = match &mut fetching.stage {
            Stage::Asking | Stage::Failed(_) => return false,
            Stage::Skipped => Err(None),
            Stage::Loading { task, .. } => match Task::finish(task, ctx) {
                Some(fetched) => fetched.map_err(|why| Some(Text::new(why))),
                None => return true,
            },
        };
        let address = Some(fetching.address.clone());
        let stored = fetching.stored.clone();
        let destination = fetching.destination.clone();
        let taken = fetched.and_then(|bytes| {
            self.take_course(bytes.into(), address, destination.clone()).map_err(Some)
        });
        ctx.request_repaint();
        let Err(why) = taken else { return false };
        match (stored, self.sheet(), why) {
            (Some(id), _, why) => {
                self.read(ctx, &id, destination, why.map(|why| Text::new(Words::Stale { why })));
            }
            (None, Some(Sheet::Fetching(fetching)), Some(why)) => {
                fetching.stage = Stage::Failed(why)
            }
            (None, ..) => {}
        }
        false
    }
}

impl Stage {
    fn loading(ctx: &egui::Context, address: &str) -> Self {
        let progress = Progress::default();
        let task = Some(Task::spawn(ctx, fetch::download(address.into(), progress.clone())));
        Self::Loading { task, progress }
    }
}

impl Fetching {
    pub fn show(&mut self, ui: &mut Ui, session: &mut Session) {
        sheet::lead(ui, |ui| {
            let colors = palette(ui);
            let lead = match self.stage {
                Stage::Asking => Words::Ask,
                Stage::Loading { .. } | Stage::Skipped => Words::From,
                Stage::Failed(_) => Words::Failed,
            };
            flow::paragraph(ui, &session.say(lead), theme::PROSE, colors.ink);
            // It wraps and is never cut short, since it is the end of a name that says whose it is.
            if let Some(host) = &self.host {
                flow::verbatim(ui, host, theme::HEADING, colors.ink);
            }
            self.details(ui, session);
            ui.add_space(GRID / 2.0);
            self.buttons(ui, session);
        });
    }

    fn details(&self, ui: &mut Ui, session: &Session) {
        let colors = palette(ui);
        let words = match &self.stage {
            Stage::Asking => Words::Explanation,
            Stage::Loading { progress, .. } => progress_bar(ui, progress),
            Stage::Skipped => return,
            Stage::Failed(why) => return sheet::spoken(ui, &session.say(why.clone()), colors.bad),
        };
        flow::paragraph(ui, &session.say(words), theme::BODY, colors.ink);
    }

    fn buttons(&mut self, ui: &mut Ui, session: &mut Session) {
        let (go_on, leave) = match self.stage {
            Stage::Asking => (Some(Words::Agree), Text::new(Words::Decline)),
            Stage::Loading { .. } | Stage::Skipped => {
                (self.stored.as_ref().map(|_| Words::UseStored), Text::new(Import::Cancel))
            }
            Stage::Failed(_) => {
                (self.host.as_ref().map(|_| Words::Again), Text::new(Words::Without))
            }
        };
        let go_on = go_on.map(|label| Button::new(session.say(label), Look::Primary));
        let row = widgets::row(ui, theme::BUTTON_HEIGHT);
        if go_on.is_some_and(|it| it.show_at(ui, Align2::LEFT_CENTER, row.left_center()).clicked())
        {
            self.stage = match self.stage {
                Stage::Asking | Stage::Failed(_) => Stage::loading(ui, &self.address),
                Stage::Loading { .. } | Stage::Skipped => Stage::Skipped,
            };
            ui.request_repaint();
        }
        // At the other end, so that a double click on the first button does not cancel.
        let leave = Button::new(session.say(leave), Look::Plain);
        if leave.show_at(ui, Align2::RIGHT_CENTER, row.right_center()).clicked() {
            session.act(ImportAction::Close);
        }
    }
}

/// Gives the same in words. A host that compresses its answer announces less than comes.
fn progress_bar(ui: &mut Ui, progress: &Progress) -> Words {
    ui.request_repaint_after_secs(PROGRESS_SECONDS);
    let colors = palette(ui);
    let bar = widgets::row(ui, GRID);
    ui.painter().rect_filled(bar, GRID / 2.0, colors.card);
    match progress.get() {
        (0, _) => Words::Waiting,
        (come, announced) if come > announced => Words::SoFar { come: Bytes(come) },
        (come, announced) => {
            let (done, _) = bar.split_left_right_at_fraction(come as f32 / announced as f32);
            ui.painter().rect_filled(done, GRID / 2.0, colors.accent);
            Words::PartOf { come: Bytes(come), announced: Bytes(announced) }
        }
    }
}
