//! Groups and reorders nodes, with no effect on layout.

use eframe::egui::accesskit::{Live, NodeId};
use eframe::egui::{Id, Rect, Role, Sense, Ui};

use super::amend;

/// The nodes that a `Ui` has been given since some moment.
///
/// `let items = Run::start(ui); … items.group(ui, Role::List, name);`
#[derive(Clone, Copy)]
pub struct Run {
    start: usize,
}

impl Run {
    pub fn start(ui: &Ui) -> Self {
        let mut start = 0;
        amend(ui, ui.unique_id(), |node| start = node.children().len());
        Self { start }
    }

    fn rearrange(self, ui: &Ui, change: &mut dyn FnMut(&mut Vec<NodeId>)) {
        amend(ui, ui.unique_id(), |node| {
            if self.start < node.children().len() {
                let mut children = node.children().to_vec();
                change(&mut children);
                node.set_children(children);
            }
        });
    }

    fn take(self, ui: &Ui) -> Vec<NodeId> {
        let mut taken = Vec::new();
        self.rearrange(ui, &mut |children| taken = children.split_off(self.start));
        taken
    }

    /// Leaves them out, since something else says the same.
    pub fn hide(self, ui: &Ui) {
        self.take(ui);
    }

    /// Has them read ahead of a run that began earlier.
    pub fn put_before(self, ui: &Ui, earlier: Self) {
        self.rearrange(ui, &mut |children| {
            let first = earlier.start.min(self.start);
            children[first..].rotate_left(self.start - first);
        });
    }

    /// Puts them under one node, unless there are none. An empty name is none.
    pub fn group(self, ui: &Ui, role: Role, name: &str) -> Option<Id> {
        let children = self.take(ui);
        let id = Id::unique((children.first()?.0, role));
        Some(adopt(ui, id, children, role, name))
    }

    /// As [`Self::group`], with an id that holds whatever comes first among them.
    pub fn group_as(self, ui: &Ui, id: Id, role: Role, name: &str) {
        let children = self.take(ui);
        if !children.is_empty() {
            adopt(ui, id, children, role, name);
        }
    }

    /// Moves them into a node that was there before them, after so many of its own contents.
    pub fn put_under(self, ui: &Ui, id: Id, after: usize) {
        let children = self.take(ui);
        if !children.is_empty() {
            amend(ui, id, |node| {
                let (first, rest) = node.children().split_at(after.min(node.children().len()));
                node.set_children([first, &children, rest].concat());
            });
        }
    }

    /// Has their words spoken when they appear or change, wherever the reader is.
    pub fn announce(self, ui: &Ui) {
        if let Some(id) = self.group(ui, Role::GenericContainer, "") {
            amend(ui, id, |node| node.set_live(Live::Polite));
        }
    }
}

fn adopt(ui: &Ui, id: Id, children: Vec<NodeId>, role: Role, name: &str) -> Id {
    super::node(ui, id, Rect::NOTHING, Sense::hover(), role, name);
    amend(ui, id, |node| node.set_children(children));
    id
}
