//! One frame's accessibility tree, and what the page must change to get from one to the next.

use ahash::HashMap;
use eframe::egui::accesskit::{Action, Live, Node, NodeId, Role, Toggled, TreeUpdate};
use eframe::egui::{self, Rect, TextEdit};
use serde::Serialize;

#[derive(Default)]
pub struct Tree {
    nodes: HashMap<NodeId, Node>,
    state: State,
    window: Option<Rect>,
    /// CSS pixels to one of egui's points.
    zoom: f64,
}

#[derive(Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
struct State {
    address: String,
    root: Key,
    focus: Key,
    /// After Esc the user is still at a control, but it takes no keys.
    is_held: bool,
    /// The anchor and the caret of the field that has the keyboard, in characters.
    selection: Option<[usize; 2]>,
}

/// A node's id. It is sent as text, since a JavaScript number holds only 53 bits.
#[derive(Clone, Copy, Default, PartialEq)]
struct Key(u64);

impl Serialize for Key {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0.to_string())
    }
}

/// A named part of the screen, as this project's own tests find it.
#[derive(Serialize)]
pub struct Widget<'a> {
    /// `Label` for whatever is not a control.
    role: String,
    label: &'a str,
    selected: bool,
    rect: [f64; 4],
}

impl Tree {
    pub fn new(ctx: &egui::Context, update: TreeUpdate, address: String) -> Self {
        let field = ctx.memory(|memory| memory.focused());
        let range = field.and_then(|id| TextEdit::load_state(ctx, id)?.cursor.char_range());
        let state = State {
            address,
            root: Key(egui::accesskit_root_id().accesskit_id().0),
            focus: Key(update.focus.0),
            is_held: field.is_some_and(|id| id.accesskit_id() == update.focus),
            selection: range.map(|range| [range.secondary.index.0, range.primary.index.0]),
        };
        Self {
            nodes: update.nodes.into_iter().collect(),
            state,
            window: Some(ctx.content_rect()),
            zoom: ctx.zoom_factor().into(),
        }
    }

    /// Whether it differs in a way that animation alone cannot cause.
    pub fn has_news_since(&self, old: &Self) -> bool {
        let is_news = |(id, node): (&NodeId, &Node)| {
            is_live(node) && old.nodes.get(id).is_none_or(|old| old.value() != node.value())
        };
        let is_gone = |(id, node): (&NodeId, &Node)| is_live(node) && !self.nodes.contains_key(id);
        self.state != old.state
            || self.window != old.window
            || self.nodes.iter().any(is_news)
            || old.nodes.iter().any(is_gone)
    }

    /// From the top down. A sentence is listed whole, so its plain words and its terms are not.
    pub fn widgets(&self) -> Vec<Widget<'_>> {
        let mut widgets = Vec::new();
        for parent in self.nodes.values() {
            for node in parent.children().iter().filter_map(|id| self.nodes.get(id)) {
                let is_words = node.role() == Role::Label || node.role_description().is_some();
                if !(is_words && parent.role() == Role::Paragraph) {
                    widgets.extend(self.widget(node));
                }
            }
        }
        widgets.sort_by_key(|widget| (widget.rect[1] as i32, widget.rect[0] as i32));
        widgets
    }

    fn widget<'a>(&self, node: &'a Node) -> Option<Widget<'a>> {
        let is_control = node.supports_action(Action::Focus) || node.supports_action(Action::Click);
        Some(Widget {
            role: format!("{:?}", if is_control { node.role() } else { Role::Label }),
            label: node.label().or(node.value())?,
            selected: node.toggled() == Some(Toggled::True) || node.is_selected() == Some(true),
            rect: self.rect(node)?,
        })
    }

    /// Left, top, right and bottom, in CSS pixels.
    fn rect(&self, node: &Node) -> Option<[f64; 4]> {
        let bounds = node.bounds()?;
        Some([bounds.x0, bounds.y0, bounds.x1, bounds.y1].map(|edge| edge * self.zoom))
    }

    /// A text's lines get no elements, since the node above them has the whole text.
    fn has_element(&self, id: &NodeId) -> bool {
        self.nodes.get(id).is_some_and(|node| node.role() != Role::TextRun)
    }

    fn element<'a>(&'a self, id: NodeId, node: &'a Node) -> Element<'a> {
        let children = node.children().iter().filter(|child| self.has_element(child));
        let labelled_by = node.labelled_by().first().and_then(|label| self.nodes.get(label));
        Element {
            id: Key(id.0),
            role: format!("{:?}", node.role()),
            children: children.map(|child| Key(child.0)).collect(),
            rect: self.rect(node),
            label: node.label().or(labelled_by.and_then(Node::value)),
            value: node.value(),
            description: node.description(),
            role_description: node.role_description(),
            placeholder: node.placeholder(),
            language: node.language(),
            number: node.numeric_value(),
            min: node.min_numeric_value(),
            max: node.max_numeric_value(),
            step: node.numeric_value_step(),
            level: node.level().map(|from_zero| from_zero + 1),
            toggled: node.toggled().map(|toggled| toggled == Toggled::True),
            selected: node.is_selected(),
            expanded: node.is_expanded(),
            popup: node.has_popup().map(|popup| format!("{popup:?}")),
            current: node.aria_current().map(|current| format!("{current:?}")),
            disabled: node.is_disabled(),
            read_only: node.is_read_only(),
            modal: node.is_modal(),
            live: is_live(node),
            focusable: node.supports_action(Action::Focus),
            clickable: node.supports_action(Action::Click),
        }
    }
}

fn is_live(node: &Node) -> bool {
    node.live().is_some_and(|live| live != Live::Off)
}

/// `MirrorNode` in `web/globals.d.ts`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Element<'a> {
    id: Key,
    role: String,
    children: Vec<Key>,
    rect: Option<[f64; 4]>,
    label: Option<&'a str>,
    value: Option<&'a str>,
    description: Option<&'a str>,
    role_description: Option<&'a str>,
    placeholder: Option<&'a str>,
    language: Option<&'a str>,
    number: Option<f64>,
    min: Option<f64>,
    max: Option<f64>,
    step: Option<f64>,
    level: Option<usize>,
    toggled: Option<bool>,
    selected: Option<bool>,
    expanded: Option<bool>,
    popup: Option<String>,
    current: Option<String>,
    disabled: bool,
    read_only: bool,
    modal: bool,
    live: bool,
    focusable: bool,
    clickable: bool,
}

#[derive(Serialize)]
pub struct Changes<'a> {
    state: &'a State,
    changed: Vec<Element<'a>>,
    removed: Vec<Key>,
    #[serde(skip)]
    has_new_state: bool,
}

impl<'a> Changes<'a> {
    pub fn between(old: &Tree, new: &'a Tree) -> Self {
        let mut changes = Self {
            state: &new.state,
            changed: Vec::new(),
            removed: Vec::new(),
            has_new_state: old.state != new.state,
        };
        for (id, node) in &new.nodes {
            if node.role() != Role::TextRun
                && (old.zoom != new.zoom || old.nodes.get(id) != Some(node))
            {
                changes.changed.push(new.element(*id, node));
            }
        }
        for (id, node) in &old.nodes {
            if node.role() != Role::TextRun && !new.has_element(id) {
                changes.removed.push(Key(id.0));
            }
        }
        changes
    }

    /// A node is not removed without a change to its parent.
    pub fn matter(&self) -> bool {
        self.has_new_state || !self.changed.is_empty()
    }
}
