//! Tidies a frame's tree, and lists it in reading order.

use ahash::HashMap;
use eframe::egui::accesskit::{self, Action, Live, Node, NodeId, TreeUpdate};
use eframe::egui::{self, Role};

/// A node's place in the reading order.
#[derive(Clone, Copy)]
pub struct Entry {
    pub id: NodeId,
    pub role: Role,
    /// Tab stops at it.
    pub is_stop: bool,
    /// It takes Tab as a character.
    pub keeps_tab: bool,
    /// The index of the entry that holds it. The root holds itself.
    pub parent: usize,
}

pub fn bounds(rect: egui::Rect) -> accesskit::Rect {
    accesskit::Rect::new(rect.min.x.into(), rect.min.y.into(), rect.max.x.into(), rect.max.y.into())
}

/// Drops the nodes that only layout needs, and those that nothing holds any longer. A group gets
/// the bounds of its contents, and a popup follows its button instead of lying inside it.
pub fn tidy(update: &mut TreeUpdate) -> Vec<Entry> {
    let mut walk = Walk { waiting: update.nodes.drain(..).collect(), ..Walk::default() };
    walk.visit(egui::accesskit_root_id().accesskit_id(), 0, None, &mut Siblings::default());
    update.nodes = walk.kept;
    walk.entries
}

#[derive(Default)]
struct Walk {
    waiting: HashMap<NodeId, Node>,
    kept: Vec<(NodeId, Node)>,
    entries: Vec<Entry>,
    /// Tooltips wait for the end of the page, so that none splits a sentence.
    tooltips: Vec<NodeId>,
}

#[derive(Default)]
struct Siblings {
    ids: Vec<NodeId>,
    bounds: Option<accesskit::Rect>,
}

impl Siblings {
    fn push(&mut self, id: NodeId, node: &Node) {
        self.ids.push(id);
        self.bounds = self.bounds.into_iter().chain(node.bounds()).reduce(|a, b| a.union(b));
    }
}

impl Walk {
    fn visit(&mut self, id: NodeId, parent: usize, live: Option<Live>, siblings: &mut Siblings) {
        let Some(mut node) = self.waiting.remove(&id) else { return };
        let children = node.children().to_vec();
        let mut live = node.live().or(live);
        match node.role() {
            // The keyboard and a screen reader scroll by going to what they want.
            Role::ScrollBar => return,
            Role::GenericContainer | Role::Unknown => {
                return self.visit_all(&children, parent, live, siblings);
            }
            Role::TextRun => {
                siblings.ids.push(id);
                return self.kept.push((id, node));
            }
            Role::Label | Role::Paragraph => {
                live.take().into_iter().for_each(|it| node.set_live(it))
            }
            _ => {}
        }
        // An icon's tooltip is its name, which need not be said twice.
        if node.description() == node.label() {
            node.clear_description();
        }
        let index = self.entries.len();
        self.entries.push(entry(id, &node, parent));
        let (inside, after): (Vec<_>, Vec<_>) = children.iter().partition(|child| {
            !egui::accessibility::is_input(node.role()) || self.has_role(child, Role::TextRun)
        });
        let mut own = Siblings::default();
        self.visit_all(&inside, index, live, &mut own);
        if matches!(node.role(), Role::Main | Role::Banner | Role::Window) {
            for tooltip in std::mem::take(&mut self.tooltips) {
                self.visit(tooltip, index, None, &mut own);
            }
        }
        node.set_children(own.ids);
        if let (None, Some(bounds), true) = (node.bounds(), own.bounds, index > 0) {
            node.set_bounds(bounds);
        }
        siblings.push(id, &node);
        self.kept.push((id, node));
        self.visit_all(&after, parent, None, siblings);
    }

    fn visit_all(
        &mut self,
        ids: &[NodeId],
        parent: usize,
        live: Option<Live>,
        into: &mut Siblings,
    ) {
        for id in ids {
            match self.has_role(id, Role::Tooltip) {
                true => self.tooltips.push(*id),
                false => self.visit(*id, parent, live, into),
            }
        }
    }

    fn has_role(&self, id: &NodeId, role: Role) -> bool {
        self.waiting.get(id).is_some_and(|node| node.role() == role)
    }
}

fn entry(id: NodeId, node: &Node, parent: usize) -> Entry {
    Entry {
        id,
        role: node.role(),
        is_stop: node.supports_action(Action::Focus) && !node.is_disabled(),
        keeps_tab: node.role() == Role::MultilineTextInput && !node.is_read_only(),
        parent,
    }
}
