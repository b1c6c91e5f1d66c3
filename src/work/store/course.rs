//! A teacher's course as it is stored: its file as an asset, and what a list of courses shows.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{CourseId, Digest, Key, Record, Store, now};
use crate::base::text::both::Both;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredCourse {
    pub title: Both,
    pub file: CourseFile,
    /// Where it was fetched from. The student has agreed to that address.
    pub address: Option<String>,
    /// When it was last dropped or fetched, in milliseconds since 1970.
    pub opened: u64,
    /// The address of the last step.
    pub step: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CourseFile {
    pub asset: Digest,
    pub size: usize,
}

impl Store {
    pub fn course(&self, id: &CourseId) -> Option<&StoredCourse> {
        match self.get(&Key::Course(id.clone()))? {
            Record::Course(course) => Some(course),
            _ => None,
        }
    }

    /// The latest first.
    pub fn courses(&self) -> Vec<(&CourseId, &StoredCourse)> {
        let courses = self.records().filter_map(|pair| match pair {
            (Key::Course(id), Record::Course(course)) => Some((id, course)),
            _ => None,
        });
        let mut courses: Vec<_> = courses.collect();
        courses.sort_by_key(|(_, course)| std::cmp::Reverse(course.opened));
        courses
    }

    /// Nothing happens if there is no such course.
    pub fn change_course(&mut self, id: &CourseId, change: impl FnOnce(&mut StoredCourse)) {
        if let Some(mut course) = self.course(id).cloned() {
            change(&mut course);
            self.put(Key::Course(id.clone()), Some(Record::Course(course)));
        }
    }

    /// Stores a course in place of its earlier version, and tells whether that was another file.
    /// A file that is dropped keeps the address from which the very same one was fetched.
    pub fn put_course(
        &mut self,
        id: &CourseId,
        title: Both,
        bytes: &Arc<[u8]>,
        address: Option<String>,
    ) -> bool {
        let file = CourseFile { asset: self.assets.hold(bytes), size: bytes.len() };
        let before = self.course(id).cloned();
        let same = before.as_ref().filter(|before| before.file == file);
        if same.is_some() {
            // Storage may have lost it.
            self.assets.save(bytes);
        }
        let is_other_version = before.is_some() && same.is_none();
        let address = address.or_else(|| same?.address.clone());
        let step = before.and_then(|before| before.step);
        let course = StoredCourse { title, file, address, opened: now(), step };
        self.put(Key::Course(id.clone()), Some(Record::Course(course)));
        is_other_version
    }

    /// Adds a backup's course, unless its file is missing or the course is here already. A backup
    /// may be a stranger's, so it does not bring the agreement to fetch from an address.
    pub(super) fn restore_course(&mut self, key: Key, course: StoredCourse) {
        if self.get(&key).is_none() && self.assets.get(&course.file.asset).is_some() {
            self.put(key, Some(Record::Course(StoredCourse { address: None, ..course })));
        }
    }
}
