//! How the course map lists the lessons: the main path, and then the others by subject.

use std::sync::LazyLock;

use serde::Deserialize;

use super::guide_file;
use crate::base::text::both::Both;

/// A subject that several lessons share.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Group {
    /// `None` for a group that a lesson brings with it.
    pub(super) id: Option<String>,
    pub title: Both,
    pub summary: Option<Both>,
}

/// Our own groups, in the map's order.
pub(super) fn built_in_groups() -> &'static [Group] {
    #[derive(Deserialize)]
    struct File {
        group: Vec<Group>,
    }
    static FILE: LazyLock<File> = LazyLock::new(|| guide_file("groups"));
    &FILE.group
}

/// The lessons that the map lists under one heading.
#[derive(Debug)]
pub struct Listing<'a> {
    /// `None` for the lessons that name no group.
    pub group: Option<&'a Group>,
    /// By their places in the course.
    pub lessons: Vec<usize>,
}
