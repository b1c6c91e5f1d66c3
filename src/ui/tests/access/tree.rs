//! What holds for the tree of every screen.

use std::collections::HashSet;

use eframe::egui::Key;
use eframe::egui::accessibility::is_input;
use eframe::egui::accesskit::Role;
use egui_kittest::kittest::AccessKitNode;

use super::{Window, ancestors, is_stop, laptop, name, spoken};
use crate::base::text::Lang;
use crate::course::lesson::Tab;
use crate::ui::session::Action;

/// The roles that a node's parent may have, where ARIA restricts them.
fn holders(role: Role) -> &'static [Role] {
    match role {
        Role::ListItem => &[Role::List],
        Role::RadioButton => &[Role::RadioGroup],
        Role::Tab => &[Role::TabList],
        Role::Row => &[Role::Table],
        Role::Cell | Role::ColumnHeader => &[Role::Row],
        Role::MenuItem | Role::MenuItemRadio | Role::MenuItemCheckBox => &[Role::Menu, Role::Group],
        _ => &[],
    }
}

/// What is wrong with one node, if anything is.
fn fault(node: &AccessKitNode) -> Option<&'static str> {
    let role = node.role();
    let parent = node.parent()?;
    let children: Vec<_> = node.children().filter(|it| it.role() != Role::TextRun).collect();
    let needs_name = is_stop(node)
        || matches!(role, Role::Heading | Role::Image | Role::Region | Role::Navigation)
        || matches!(role, Role::RadioGroup | Role::TabList | Role::Menu | Role::Dialog);
    let is_landmark = |node: &AccessKitNode| matches!(node.role(), Role::Main | Role::Banner);
    let is_twin = |other: AccessKitNode| other.role() == role && name(&other) == name(node);
    let holds_only_its_own = matches!(role, Role::List | Role::Table | Role::Row | Role::TabList);
    let words = children.iter().filter(|it| !matches!(it.role(), Role::Slider | Role::RadioGroup));
    let data = node.data();
    let faults = [
        (needs_name && node.label().is_none_or(|it| it.trim().is_empty()), "has no name"),
        (!is_landmark(node) && !ancestors(node).any(|it| is_landmark(&it)), "is in no landmark"),
        (!holders(role).is_empty() && !holders(role).contains(&parent.role()), "is astray"),
        (
            holds_only_its_own && children.iter().any(|it| !holders(it.role()).contains(&role)),
            "holds a stranger",
        ),
        (is_input(role) && !children.is_empty(), "is a control with contents"),
        (
            is_input(role) && role != Role::Link && node.following_siblings().any(is_twin),
            "has a neighbour of the same name",
        ),
        (
            role == Role::Paragraph && words.map(name).collect::<String>() != name(node),
            "is not the sum of its parts",
        ),
        (
            matches!(role, Role::Slider | Role::SpinButton)
                && (data.numeric_value().zip(data.numeric_value_step()).zip(data.value()))
                    .is_none(),
            "lacks a value or a step",
        ),
        (node.bounding_box().is_none() && role != Role::Cell, "has no place"),
    ];
    faults.into_iter().find(|(holds, _)| *holds).map(|(_, fault)| fault)
}

impl Window {
    fn assert_sound(&mut self) -> &mut Self {
        let ids = |window: &Self| window.nodes().iter().map(|it| it.id()).collect::<Vec<_>>();
        let before = ids(self.settle());
        self.0.step();
        let nodes = self.nodes();
        let mut faults: Vec<_> =
            nodes.iter().filter_map(|it| Some(format!("{} {}", spoken(it), fault(it)?))).collect();
        let levels: Vec<_> = nodes.iter().filter_map(|node| node.data().level()).collect();
        let regions: Vec<_> = nodes.iter().filter(|it| it.role() == Role::Region).collect();
        let rules = [
            (before == ids(self), "Ids last from frame to frame."),
            (nodes.iter().filter(|it| it.role() == Role::Main).count() == 1, "One part is main."),
            (levels.iter().rposition(|level| *level == 0) == Some(0), "One title comes first."),
            (levels.windows(2).all(|pair| pair[1] <= pair[0] + 1), "Headings skip no level."),
            (
                regions.iter().map(|it| name(it)).collect::<HashSet<_>>().len() == regions.len(),
                "Each region has its own name.",
            ),
        ];
        faults.extend(rules.iter().filter(|(holds, _)| !holds).map(|(_, rule)| rule.to_string()));
        println!("{}\n{}", self.address(), self.transcript());
        assert_eq!(faults, [""; 0]);
        self
    }

    fn assert_sound_in_both_languages(&mut self) -> &mut Self {
        self.perform(Action::SetLanguage(Lang::Zh)).assert_sound();
        self.perform(Action::SetLanguage(Lang::En)).assert_sound()
    }
}

#[test]
fn the_pages_round_the_course_have_sound_trees() {
    let mut window = laptop();
    for address in ["", "symptoms", "reference/stencil", "glossary", "search", "sandbox"] {
        window.open(address).assert_sound_in_both_languages();
    }
    for tab in ["Tab: Material", "Tab: State", "Tab: Scene", "Tab: Files", "Button: Export"] {
        window.activate(tab).assert_sound();
    }
    window.press(Key::Escape).activate("Button: Drawn with").assert_sound();
    window.press(Key::Escape).activate("Button: Open a Unity project").assert_sound();
}

#[test]
fn steps_of_each_kind_have_sound_trees() {
    let mut window = laptop();
    window.open("lesson/zwrite/hole").assert_sound_in_both_languages();
    window.press(Key::PageDown).assert_sound_in_both_languages();
    for tab in [Tab::Side, Tab::Light, Tab::Frame] {
        window.app().page_mut().workbench_mut().inspector_mut().show_tab(tab);
        window.assert_sound();
    }
    for step in ["blending/recipes", "zwrite/project", "zwrite/challenge"] {
        window.open(&format!("lesson/{step}")).assert_sound_in_both_languages();
    }
    window.activate("Button: Robot, rejected").activate("Button: Check my fix").assert_sound();
    window.activate("Button: Edit the source").assert_sound_in_both_languages();
    window.activate("ComboBox: File").assert_sound().press(Key::Escape);
    window.activate("Button: Done").resize([390.0, 844.0]).assert_sound();
    window.press(Key::P).assert_sound();
}

#[test]
fn an_open_question_is_read_in_order_and_gives_nothing_away() {
    let mut window = laptop();
    window.open("lesson/zwrite/hole").activate("Link: wall").activate("Canvas: Scene");
    let transcript = window.transcript();
    let order = [
        "Banner: Top bar",
        "Heading: A hole in the wall (level 1)",
        "Paragraph: This wall has no hole in it. Yet through the glass you see grass and sky.",
        "Heading: Predict (level 2)",
        "Group: Turn the glass's opacity down to 0.",
        "Button: A. The bricks",
        "Button: B. Still no bricks",
        "Link: Step 1: A hole in the wall (current)",
        "Region: Live scene",
        "The pixel in question is covered",
    ];
    let places = order.map(|words| transcript.find(words));
    assert!(places[0].is_some() && places.is_sorted(), "{places:?} in:\n{transcript}");
    // The explanations of both answers, what follows them, and the history.
    for secret in ["stores its depth", "solid pane", "Pixel ", "Wall, rejected", "Pin an object"] {
        assert!(!transcript.contains(secret), "{secret} in:\n{transcript}");
    }
}

#[test]
fn a_history_is_a_list_of_objects_with_verdicts_and_reasons() {
    let mut window = laptop();
    window.open("lesson/zwrite/hole").press(Key::PageDown);
    let list = window.nodes().into_iter().find(|it| name(it).starts_with("History, in")).unwrap();
    let items: Vec<Vec<_>> =
        list.children().map(|item| item.children().map(|it| name(&it)).collect()).collect();
    assert_eq!(items[0][0], "Clear");
    assert_eq!(items.last().unwrap()[..2], ["Wall, rejected", "Hidden by the depth of Glass."]);
}
