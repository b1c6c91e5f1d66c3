//! Teachers' courses: opening one, going between them and the built-in one, and handing work in.

mod checks;
#[cfg(target_arch = "wasm32")]
mod fetching;
mod files;
mod hand_in;
mod list;
mod map_head;
mod sheet;
mod work_list;

use std::rc::Rc;

use eframe::egui;
#[cfg(target_arch = "wasm32")]
pub use fetching::Wanted;
pub use files::{is_named_as_hand_in, is_packed, pick_out};
use hand_in::{Form, HandedIn};
use list::List;
pub use map_head::map_head;
pub use sheet::Sheet;
use sheet::{Destination, Reading};

use super::banner::Banner;
use super::importing::Picker;
use super::pages::Remembered;
use super::preferences::Mode;
use super::screen::Screen;
use super::{sandboxing, saving};
use crate::base::text::Text;
use crate::course::place::StepPlace;
use crate::course::route::Route;
use crate::ui::documents::{Documents, Library, Origin};
use crate::ui::platform::task::Task;
use crate::ui::session::CourseAction;
use crate::ui::text::course::Teaching;
use crate::work::store::{CourseId, Key, link};
use crate::work::text::saving::SaveWords;

/// The parts of the app that a change of course changes.
pub struct Courses<'a> {
    pub screen: &'a mut Screen,
    pub documents: &'a mut Documents,
    pub remembered: &'a mut Remembered,
    pub mode: Mode,
}

impl Courses<'_> {
    pub fn perform(&mut self, ctx: &egui::Context, action: CourseAction) {
        match action {
            CourseAction::Open(id, address) => self.open(ctx, &id, Destination::Page(address)),
            CourseAction::List => {
                saving::catch_up(self.screen, self.documents);
                self.show(Sheet::List(List::default()));
            }
            CourseAction::Remove(id) => self.remove(id),
            CourseAction::PrepareHandIn => {
                self.screen.go(self.documents, Route::Home);
                hand_in::gather(self.screen, self.documents);
                self.show(Sheet::HandIn(Form::new(self.documents, self.screen.renderer().gpu())));
            }
            CourseAction::SaveHandIn(name) => hand_in::save(self.screen, self.documents, name),
            CourseAction::ShowHandedIn(document) => {
                sandboxing::open(self.screen, self.documents, document.pruned(), Origin::Opened);
            }
            CourseAction::AddHandedIn(records) => {
                self.screen.go(self.documents, Route::Home);
                self.screen.notices.tell(Banner::news(SaveWords::Restored));
                saving::restore(self.screen, self.documents, records.to_vec());
            }
        }
    }

    fn show(&mut self, sheet: Sheet) {
        self.screen.picker = Some(Picker::Course(sheet.into()));
    }

    fn sheet(&mut self) -> Option<&mut Sheet> {
        if let Picker::Course(sheet) = self.screen.picker.as_mut()? { Some(sheet) } else { None }
    }

    /// Opens a course that is in memory or in storage. One that has an address is fetched anew.
    fn open(&mut self, ctx: &egui::Context, id: &CourseId, destination: Destination) {
        if let Some(library) = self.documents.shelf.get(id).cloned() {
            return self.arrive(library, destination);
        }
        #[cfg(target_arch = "wasm32")]
        {
            let stored = self.documents.store().borrow().course(id).cloned();
            if let Some(address) = stored.and_then(|stored| stored.address) {
                return self.fetch(ctx, address, destination);
            }
        }
        self.read(ctx, id, destination, None);
    }

    /// `remark` is said once the course is on show.
    fn read(
        &mut self,
        ctx: &egui::Context,
        id: &CourseId,
        destination: Destination,
        remark: Option<Text>,
    ) {
        let library = Library::stored(&self.documents.store().borrow(), id);
        let task = Some(Task::spawn(ctx, library));
        self.show(Sheet::Reading(Reading { id: id.clone(), task, destination, remark }));
    }

    /// Takes in a course that has arrived. Tells whether one is still on its way.
    pub fn update(&mut self, ctx: &egui::Context) -> bool {
        #[cfg(target_arch = "wasm32")]
        if self.update_fetching(ctx) {
            return true;
        }
        let Some(Sheet::Reading(reading)) = self.sheet() else { return false };
        let Some(read) = Task::finish(&mut reading.task, ctx) else { return true };
        let Reading { destination, remark, .. } = reading;
        let (destination, remark) = (destination.clone(), remark.take());
        self.screen.picker = None;
        match read {
            Ok(library) => {
                self.arrive(library.into(), destination);
                remark
                    .into_iter()
                    .for_each(|remark| self.screen.notices.tell(Banner::news(remark)));
            }
            Err(why) => self.screen.notices.complain(why),
        }
        false
    }

    fn arrive(&mut self, library: Rc<Library>, destination: Destination) {
        let route = match &destination {
            Destination::Page(address) => Route::parse(address, &library.course),
            Destination::HandIn(_) => None,
        };
        // Presenting and embedding show a scene at any address, and a teacher's map has none.
        let lacks_scene = self.mode != Mode::Normal && !library.is_ours();
        let first = StepPlace::all(&library.course).next().filter(|_| lacks_scene);
        let home = first.map_or(Route::Home, Route::Step);
        self.switch(library, route.filter(|route| *route != Route::Home).unwrap_or(home));
        match destination {
            Destination::Page(_) if route.is_some() => {}
            Destination::Page(address) => match link::find(&address) {
                Some(link) => _ = saving::open_link(self.screen, self.documents, &link),
                None => {
                    let address = address.chars().take(80).collect();
                    self.screen.notices.complain(Teaching::NoSuchPage { address });
                }
            },
            Destination::HandIn(hand_in) => {
                self.show(Sheet::HandedIn(HandedIn::new(&hand_in, self.documents)));
            }
        }
    }

    /// Shows a page of this course or of another. All work is written before another is turned to.
    fn switch(&mut self, library: Rc<Library>, route: Route) {
        if Rc::ptr_eq(&library, self.documents.library()) {
            return self.screen.go(self.documents, route);
        }
        self.documents.leave(self.screen.route());
        let news = self.documents.write(self.screen.route());
        self.documents.change_library(library);
        self.remembered.forget_course();
        *self.screen = Screen::open(route, self.documents, self.screen.renderer());
        saving::tell_of_conflict(self.screen, news);
    }

    /// Does something in the built-in course. If that means leaving a teacher's, a banner leads back.
    pub fn in_ours<T>(&mut self, work: impl FnOnce(&mut Screen, &mut Documents) -> T) -> T {
        let left = self.documents.library().clone();
        if left.is_ours() {
            return work(self.screen, self.documents);
        }
        let back = CourseAction::Open(left.id.clone(), self.screen.route().address(&left.course));
        self.switch(self.documents.shelf.ours().clone(), Route::Home);
        let done = work(self.screen, self.documents);
        if self.screen.notices.below().is_none() {
            let banner = Banner::news(Teaching::InOurs).with_course(Teaching::Back, back);
            self.screen.notices.tell(banner);
        }
        done
    }

    /// The list stays on show.
    fn remove(&mut self, id: CourseId) {
        if self.documents.library().id == id {
            self.switch(self.documents.shelf.ours().clone(), Route::Home);
        }
        self.documents.shelf.remove(&id);
        self.documents.store().borrow_mut().put(Key::Course(id), None);
        saving::save_now(self.screen, self.documents);
        self.show(Sheet::List(List::default()));
    }
}

/// Whether a course is being read from storage, or a hand-in's challenges are being checked.
#[cfg(any(test, target_arch = "wasm32"))]
pub fn is_busy(screen: &Screen) -> bool {
    let Some(Picker::Course(sheet)) = &screen.picker else { return false };
    match &**sheet {
        Sheet::HandIn(form) => form.checks.is_running(),
        sheet => matches!(sheet, Sheet::Reading(_)),
    }
}

#[cfg(target_arch = "wasm32")]
pub fn is_awaited(screen: &Screen) -> bool {
    let Some(Picker::Course(sheet)) = &screen.picker else { return false };
    matches!(**sheet, Sheet::Reading(_) | Sheet::Fetching(_))
}

/// The host in an address that the browser has written out in full.
fn host_in(address: &str) -> String {
    address.split('/').nth(2).unwrap_or_default().into()
}
