//! The course that the app teaches.

use crate::base::files::Files;
use crate::base::text::Text;
use crate::course::identity::Identity;
use crate::course::lesson::{self, Course, Lesson, Step};
use crate::course::packed::{self, Packed};
use crate::course::place::StepPlace;
use crate::ui::text::course::Teaching;
use crate::work::store::{CourseId, Store};

/// Where a course has come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CourseSource {
    BuiltIn,
    #[cfg(not(target_arch = "wasm32"))]
    Folder,
    /// A packed course, with the address that it was fetched from, if any.
    Packed(Option<String>),
}

/// A course with all that it needs. It never changes: a reload makes another.
pub struct Library {
    /// What progress in the course is stored under.
    pub id: CourseId,
    pub source: CourseSource,
    /// Only a teacher's course has one. A folder lacks it while its `course.toml` has an error.
    pub identity: Option<Identity>,
    pub course: Course,
    /// The course's files, as its author wrote them.
    pub files: Files,
    /// The first screen's scene, in its broken and its fixed step. Only our own course has one.
    pub welcome: Option<Lesson>,
}

impl Library {
    pub fn built_in() -> Self {
        let files = lesson::built_in();
        // On the desktop a lesson may be half written, and is then left out.
        let is_site = cfg!(target_arch = "wasm32");
        let course = if is_site { Course::built_in_lazily() } else { Course::built_in() };
        let welcome = lesson::built_in_lesson("common/welcome");
        let source = CourseSource::BuiltIn;
        Self { id: CourseId::built_in(), source, identity: None, course, files, welcome }
    }

    pub fn packed(Packed { identity, course, files, .. }: Packed, address: Option<String>) -> Self {
        let id = CourseId::of_packed(&identity);
        let source = CourseSource::Packed(address);
        Self { id, source, identity: Some(identity), course, files, welcome: None }
    }

    /// Reads a packed course from storage.
    pub fn stored(
        store: &Store,
        id: &CourseId,
    ) -> impl Future<Output = Result<Self, Text>> + use<> {
        let stored = store.course(id).cloned();
        let assets = store.assets.clone();
        async move {
            let stored = stored.ok_or_else(|| Text::new(Teaching::NotStored))?;
            assets.clone().fetch(vec![stored.file.asset.clone()]).await;
            let lost = || Text::new(Teaching::Lost { title: stored.title.clone() });
            let bytes = assets.get(&stored.file.asset).ok_or_else(lost)?;
            Ok(Self::packed(packed::open(&bytes).map_err(Text::new)?, stored.address))
        }
    }

    pub fn is_ours(&self) -> bool {
        self.source == CourseSource::BuiltIn
    }

    pub fn is_packed(&self) -> bool {
        matches!(self.source, CourseSource::Packed(_))
    }

    /// Where a packed course was fetched from.
    pub fn address(&self) -> Option<&str> {
        if let CourseSource::Packed(address) = &self.source { address.as_deref() } else { None }
    }

    /// A teacher's lessons, and what is wrong with them.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn in_folder(folder: &std::path::Path) -> (Self, Vec<crate::base::diagnostic::Diagnostic>) {
        let (course, files, mut diagnostics) = crate::course::disk::course(folder);
        let folder = crate::base::disk::path(folder);
        let id = CourseId::of_folder(&folder);
        let identity = Identity::of(&course, &files, &folder);
        let identity = identity.map_err(|error| diagnostics.push(error)).ok();
        let source = CourseSource::Folder;
        (Self { id, source, identity, course, files, welcome: None }, diagnostics)
    }

    pub fn lesson(&self, place: StepPlace) -> &Lesson {
        &self.course.lessons[place.lesson]
    }

    pub fn step(&self, place: StepPlace) -> &Step {
        &self.lesson(place).steps[place.step]
    }
}
