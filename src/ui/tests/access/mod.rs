//! The app as a screen reader presents it, and as the keyboard works it.

mod controls;
mod journeys;
mod tree;

use eframe::egui::accesskit::{Action, Live, Role};
use eframe::egui::{Key, Modifiers};
use egui_kittest::Node;
use egui_kittest::kittest::{AccessKitNode, NodeT, Queryable};

use super::Window;

/// A small picture, since none of these tests looks at it.
fn laptop() -> Window {
    let mut window = Window::new([1366.0, 650.0], 0.125);
    window.app().skip_covers();
    window
}

fn name(node: &AccessKitNode) -> String {
    node.label().or(node.value()).unwrap_or_default()
}

fn is_stop(node: &AccessKitNode) -> bool {
    node.data().supports_action(Action::Focus) && !node.is_disabled()
}

fn ancestors<'a>(node: &AccessKitNode<'a>) -> impl Iterator<Item = AccessKitNode<'a>> + use<'a> {
    std::iter::successors(node.parent(), AccessKitNode::parent)
}

/// A node in one line, as in `Slider: opacity = 0.35`.
fn spoken(node: &AccessKitNode) -> String {
    let data = node.data();
    let states = [
        node.label().and(node.value()).map(|value| format!("= {value:.40}").replace('\n', " ")),
        data.level().map(|level| format!("(level {})", level + 1)),
        data.toggled().map(|toggled| format!("(on: {toggled:?})")),
        data.is_selected().map(|is_selected| format!("(selected: {is_selected})")),
        data.is_expanded().map(|is_expanded| format!("(expanded: {is_expanded})")),
        data.aria_current().map(|_| "(current)".into()),
        data.live().map(|_| "(live)".into()),
        data.is_disabled().then(|| "(disabled)".into()),
        data.description().map(|description| format!("[{description}]")),
    ];
    let head = format!("{:?}: {}", node.role(), name(node));
    states.into_iter().flatten().fold(head, |line, state| line + " " + &state)
}

impl Window {
    /// Every node but the root, in reading order.
    fn nodes(&self) -> Vec<AccessKitNode<'_>> {
        let nodes = self.0.query_all_by(|node| !node.is_root() && node.role() != Role::TextRun);
        nodes.map(|node| node.accesskit_node()).collect()
    }

    fn transcript(&self) -> String {
        let line = |node| format!("{}{}\n", "  ".repeat(ancestors(node).count() - 1), spoken(node));
        self.nodes().iter().map(line).collect()
    }

    /// The first node that is spoken with this beginning.
    fn node<'a>(&'a self, start: &'a str) -> Node<'a> {
        let found = self.0.query_all_by(move |node| spoken(node).starts_with(start)).next();
        found.unwrap_or_else(|| panic!("no {start} among:\n{}", self.transcript()))
    }

    fn hear(&self, start: &str) -> String {
        spoken(&self.node(start).accesskit_node())
    }

    /// What the keyboard is on.
    fn here(&self) -> String {
        self.nodes().iter().find(|node| node.is_focused()).map(spoken).unwrap_or_default()
    }

    #[track_caller]
    fn assert_at(&mut self, start: &str) -> &mut Self {
        assert!(self.here().starts_with(start), "at {} in:\n{}", self.here(), self.transcript());
        self
    }

    #[track_caller]
    fn assert_announces(&mut self, start: &str) -> &mut Self {
        let is_said = |node: &AccessKitNode| {
            node.data().live() == Some(Live::Polite) && name(node).starts_with(start)
        };
        assert!(self.nodes().iter().any(is_said), "no live {start} in:\n{}", self.transcript());
        self
    }

    /// Presses Tab, or Shift+Tab if that way is shorter, until the keyboard is on a node.
    fn tab_until(&mut self, start: &str) -> &mut Self {
        let nodes = self.nodes();
        let at = nodes.iter().position(AccessKitNode::is_focused).unwrap_or(0);
        let goals = (0..nodes.len()).filter(|index| spoken(&nodes[*index]).starts_with(start));
        let is_back = goals.max().is_some_and(|goal| goal < at);
        for _ in 0..nodes.len() {
            let modifiers = if is_back { Modifiers::SHIFT } else { Modifiers::NONE };
            self.0.key_press_modifiers(modifiers, Key::Tab);
            self.0.step();
            if self.here().starts_with(start) {
                break;
            }
        }
        self.assert_at(start)
    }

    /// Sends a screen reader's action to a node.
    fn ask(&mut self, start: &str, action: impl FnOnce(&Node)) -> &mut Self {
        action(&self.node(start));
        self.settle()
    }

    fn activate(&mut self, start: &str) -> &mut Self {
        self.ask(start, |node| node.click_accesskit())
    }
}
