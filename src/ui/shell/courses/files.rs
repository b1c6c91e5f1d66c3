//! Packed courses and hand-ins among the files that the user gives.

use std::sync::Arc;

use eframe::egui;

use super::Courses;
use super::sheet::Destination;
use crate::base::files::FilePath;
use crate::base::text::Text;
use crate::course::packed;
use crate::ui::documents::Library;
use crate::ui::shell::banner::Banner;
use crate::ui::shell::saving;
use crate::ui::text::course::{HandedIn, Teaching};
use crate::work::sandbox::IncomingFile;
use crate::work::store::{CourseId, HandIn};
use crate::work::text::saving::Share;

pub fn is_packed(file: &IncomingFile) -> bool {
    file.path.has_extension("zip") && packed::holds_course(&file.bytes)
}

/// A browser or a school's site may have added to the name.
pub fn is_named_as_hand_in(path: &FilePath) -> bool {
    path.has_extension("json") && path.name().to_lowercase().contains("hand-in")
}

/// Takes the courses out of `incoming`, and after them the hand-ins, which may need them.
pub fn pick_out(incoming: &mut Vec<IncomingFile>) -> Vec<IncomingFile> {
    let is_hand_in = |file: &mut IncomingFile| {
        is_named_as_hand_in(&file.path)
            || file.path.has_extension("json") && HandIn::open(&file.bytes).is_ok()
    };
    let mut picked: Vec<_> = incoming.extract_if(.., |file| is_packed(file)).collect();
    picked.extend(incoming.extract_if(.., is_hand_in));
    picked
}

impl Courses<'_> {
    /// Opens a file that [`pick_out`] has given. If it does not open, nothing changes.
    pub fn open_file(
        &mut self,
        ctx: &egui::Context,
        IncomingFile { path, bytes, .. }: IncomingFile,
    ) {
        let opened = match path.has_extension("zip") {
            true => self.take_course(bytes.into(), None, Destination::Page(String::new())),
            false => HandIn::open(&bytes).map(|it| self.take_hand_in(ctx, it)).map_err(Text::new),
        };
        if let Err(why) = opened {
            self.screen.notices.complain(Share::BadFile { name: path.name().into(), why });
        }
    }

    /// Stores a packed course, and shows it. `address` is where it was fetched from.
    pub(super) fn take_course(
        &mut self,
        bytes: Arc<[u8]>,
        address: Option<String>,
        destination: Destination,
    ) -> Result<(), Text> {
        let packed = packed::open(&bytes).map_err(Text::new)?;
        let error = packed.diagnostics.iter().find(|diagnostic| diagnostic.is_error()).cloned();
        let id = CourseId::of_packed(&packed.identity);
        let mut store = self.documents.store().borrow_mut();
        let is_other_version =
            store.put_course(&id, packed.identity.title.clone(), &bytes, address);
        let address = store.course(&id).and_then(|stored| stored.address.clone());
        drop(store);

        self.arrive(Library::packed(packed, address).into(), destination);
        // A banner about the step on show matters more.
        if is_other_version && self.screen.notices.below().is_none() {
            self.screen.notices.tell(Banner::news(Teaching::OtherVersion));
        }
        if let Some(error) = error {
            self.screen.notices.complain(Teaching::LeftOut { error: Text::new(error) });
        }
        saving::save_now(self.screen, self.documents);
        Ok(())
    }

    /// Shows a hand-in in its course. That may be the folder which the course was packed from.
    fn take_hand_in(&mut self, ctx: &egui::Context, hand_in: HandIn) {
        let is_its = |library: &&std::rc::Rc<Library>| {
            library.identity.as_ref().is_some_and(|identity| identity.id == hand_in.course.id)
        };
        let in_memory =
            [self.documents.library()].into_iter().chain(self.documents.shelf.teachers());
        let in_memory = in_memory.into_iter().find(is_its).map(|library| library.id.clone());
        let stored = Some(CourseId::of_packed(&hand_in.course))
            .filter(|id| self.documents.store().borrow().course(id).is_some());
        match in_memory.or(stored) {
            Some(id) => self.open(ctx, &id, Destination::HandIn(hand_in.into())),
            None => {
                let HandIn { student, course, .. } = hand_in;
                let words = HandedIn::NoCourse { student, title: course.title };
                self.screen.notices.tell(Banner::news(words));
            }
        }
    }
}
