//! A lesson in its course. Its id can be read without reading the lesson.

use std::ops::Deref;

use super::Lesson;
use super::lazy::Lazy;

#[derive(Clone, Debug)]
pub struct Listed {
    pub id: String,
    lesson: Lazy<Lesson>,
}

impl Listed {
    pub(super) fn lazily(id: &str, read: impl FnOnce() -> Lesson + Send + 'static) -> Self {
        Self { id: id.into(), lesson: Lazy::new(read) }
    }
}

impl From<Lesson> for Listed {
    fn from(lesson: Lesson) -> Self {
        Self::lazily(&lesson.id.clone(), || lesson)
    }
}

impl Deref for Listed {
    type Target = Lesson;

    fn deref(&self) -> &Lesson {
        &self.lesson
    }
}
