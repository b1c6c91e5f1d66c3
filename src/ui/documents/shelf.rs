//! The courses that this window has in memory, so that going between them reads nothing.

use std::cell::OnceCell;
use std::rc::Rc;

use super::library::Library;
use crate::work::store::CourseId;

#[derive(Default)]
pub struct Shelf {
    ours: OnceCell<Rc<Library>>,
    /// The folder that the app was started on, and the last packed course. Those are large.
    teachers: Vec<Rc<Library>>,
}

impl Shelf {
    /// The built-in course.
    pub fn ours(&self) -> &Rc<Library> {
        self.ours.get_or_init(|| Library::built_in().into())
    }

    pub fn teachers(&self) -> &[Rc<Library>] {
        &self.teachers
    }

    pub fn get(&self, id: &CourseId) -> Option<&Rc<Library>> {
        match *id == CourseId::built_in() {
            true => Some(self.ours()),
            false => self.teachers.iter().find(|library| library.id == *id),
        }
    }

    /// It takes the place of the last course of its kind.
    pub fn put(&mut self, library: Rc<Library>) {
        if library.is_ours() {
            self.ours = library.into();
        } else {
            self.teachers.retain(|other| other.is_packed() != library.is_packed());
            self.teachers.push(library);
        }
    }

    pub fn remove(&mut self, id: &CourseId) {
        self.teachers.retain(|library| library.id != *id);
    }
}
