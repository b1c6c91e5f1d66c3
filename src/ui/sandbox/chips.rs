//! Everything in the scene as a chip. Children have a row of their own, which is open only on the
//! way to what is selected, so that a canvas of many elements takes a few lines.

use std::collections::{HashMap, HashSet};

use eframe::egui::{self, Align2, Id, Pos2, Role, Stroke, Ui, WidgetInfo, pos2, vec2};

use super::Panel;
use crate::scene::rewrite::List;
use crate::ui::text::access::Spoken;
use crate::ui::text::import::Crowd;
use crate::ui::widgets::icon::Icon;
use crate::ui::widgets::theme::{self, CONTROL_HEIGHT, GRID, palette};
use crate::ui::widgets::{self, access, flow};
use crate::work::sandbox::{Part, SceneFile};
use crate::work::text::sandbox::Words;

const LISTS: [List; 8] = [
    List::Camera,
    List::RenderTexture,
    List::RenderObjects,
    List::Light,
    List::Object,
    List::Canvas,
    List::Ui,
    List::Material,
];
const INDENT: f32 = 1.5 * GRID;
/// Rows below this depth are indented no further.
const DEEPEST: usize = 6;
/// A row has no more chips than this. A scene with more entries has a field to find the others by.
const LONGEST_ROW: usize = 40;

/// Which chip lies under which.
pub struct Outline {
    parts: Vec<Part>,
    parents: HashMap<Part, Part>,
}

impl Outline {
    pub fn of(scene: &SceneFile) -> Self {
        let listed = LISTS.into_iter().flat_map(|list| scene.parts(list));
        let mut parents = scene.text.owners();
        parents.retain(|child, _| matches!(child, Part::Object(_) | Part::Ui(_)));
        let mut outline =
            Self { parts: [Part::Settings].into_iter().chain(listed).collect(), parents };
        // Parents that form a cycle would be under no chip, and so could not be mended here.
        let is_endless = |part: &&Part| outline.upward(**part).count() > outline.parents.len() + 1;
        for part in outline.parts.iter().filter(is_endless).copied().collect::<Vec<_>>() {
            outline.parents.remove(&part);
        }
        outline
    }

    /// A part, its parent and so on. A cycle gives more than there are.
    fn upward(&self, part: Part) -> impl Iterator<Item = Part> {
        let parent = |child: &Part| self.parents.get(child).copied();
        std::iter::successors(Some(part), parent).take(self.parents.len() + 2)
    }

    fn children(&self, parent: Option<Part>) -> impl Iterator<Item = Part> {
        self.parts.iter().copied().filter(move |part| self.parents.get(part) == parent.as_ref())
    }

    /// The entries of a part's list that come just before and just after it under its parent.
    pub fn neighbours(&self, part: Part) -> [Option<Part>; 2] {
        let siblings = self.children(self.parents.get(&part).copied());
        let siblings: Vec<_> = siblings.filter(|it| it.section() == part.section()).collect();
        let Some(at) = siblings.iter().position(|it| *it == part) else { return [None; 2] };
        [at.checked_sub(1), Some(at + 1)].map(|at| siblings.get(at?).copied())
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fold {
    Childless,
    Shut,
    Open,
}

impl Panel<'_> {
    pub fn chips(&mut self, ui: &mut Ui, outline: &Outline) {
        if outline.parts.len() > LONGEST_ROW && self.search(ui, outline) {
            return;
        }
        let mut path: Vec<_> = outline.upward(self.selection.selected()).collect();
        path.reverse();
        let parents: HashSet<_> = outline.parents.values().collect();
        let fold = |part: Part| match parents.contains(&part) {
            true if path.contains(&part) => Fold::Open,
            true => Fold::Shut,
            false => Fold::Childless,
        };
        let open = path.iter().copied().filter(|part| fold(*part) == Fold::Open).map(Some);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing = vec2(GRID, GRID) / 2.0;
            access::set_role(ui, Role::Group, &self.session.say(Spoken::Parts));
            for (depth, parent) in [None].into_iter().chain(open).enumerate() {
                ui.horizontal_top(|ui| {
                    if let Some(parent) = parent {
                        self.branch(ui, parent, depth);
                    }
                    ui.horizontal_wrapped(|ui| {
                        self.row(ui, outline.children(parent), &path, fold);
                        if parent.is_none() {
                            self.add_menu(ui);
                        }
                    });
                });
            }
        });
    }

    /// The field, and the chips that have its words. False while it is empty.
    fn search(&mut self, ui: &mut Ui, outline: &Outline) -> bool {
        let rect = widgets::row(ui, CONTROL_HEIGHT);
        let name = self.session.say(Crowd::Find);
        widgets::search_field(
            ui,
            rect,
            Id::unique("find a chip"),
            &name,
            &mut self.selection.query,
        );
        if self.selection.query.trim().is_empty() {
            return false;
        }
        let mut found = outline.parts.clone();
        found.retain(|part| widgets::has_words(&self.label(*part), &self.selection.query));
        if found.is_empty() {
            flow::paragraph(ui, &self.session.say(Crowd::NoMatch), theme::SMALL, palette(ui).muted);
        }
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(GRID, GRID) / 2.0;
            self.row(ui, found.into_iter(), &[self.selection.selected()], |_| Fold::Childless);
        });
        true
    }

    /// The first of the parts, and any others that are `on_the_way` to the selection.
    fn row(
        &mut self,
        ui: &mut Ui,
        parts: impl Iterator<Item = Part>,
        on_the_way: &[Part],
        fold: impl Fn(Part) -> Fold,
    ) {
        let mut count = 0;
        for (index, part) in parts.enumerate() {
            match index < LONGEST_ROW || on_the_way.contains(&part) {
                true => self.chip(ui, part, fold(part)),
                false => count += 1,
            }
        }
        if count > 0 {
            let more = self.session.say(Crowd::More { count });
            let width = widgets::galley(ui, &more, theme::SMALL).size().x.ceil() + GRID;
            let (_, rect) = ui.allocate_space(vec2(width, CONTROL_HEIGHT));
            let at = (Align2::CENTER_CENTER, rect.center());
            widgets::label(ui, at, &more, theme::SMALL, palette(ui).muted, width);
        }
    }

    /// The line that leads to a row of children.
    fn branch(&self, ui: &mut Ui, parent: Part, depth: usize) {
        let (_, rect) = ui.allocate_space(vec2(depth.min(DEEPEST) as f32 * INDENT, CONTROL_HEIGHT));
        let x = rect.right() - INDENT / 2.0;
        let elbow = vec![pos2(x, rect.top()), pos2(x, rect.center().y), rect.right_center()];
        ui.painter().line(elbow, Stroke::new(1.5, palette(ui).accent));
        widgets::describe(ui, rect, &self.session.say(Words::Under { name: self.label(parent) }));
        // The first row wraps, so the parent's own chip may be far above.
        if depth == 1 {
            let name = self.label(parent);
            let width = widgets::galley(ui, &name, theme::SMALL).size().x.min(10.0 * GRID).ceil();
            let (_, rect) = ui.allocate_space(vec2(width, CONTROL_HEIGHT));
            let at = (Align2::LEFT_CENTER, rect.left_center());
            widgets::line(ui, at, &name, theme::SMALL, palette(ui).muted, width + 1.0);
        }
    }

    fn chip(&mut self, ui: &mut Ui, part: Part, fold: Fold) {
        let colors = palette(ui);
        let name = self.label(part);
        let selected = self.selection.selected() == part;
        let width = widgets::galley(ui, &name, theme::SMALL).size().x.min(20.0 * GRID).ceil();
        let margins = if fold == Fold::Childless { 4.0 * GRID } else { 5.5 * GRID };
        let (_, rect) = ui.allocate_space(vec2(width + margins, CONTROL_HEIGHT));
        let response = widgets::clickable(ui, rect, Id::unique(("chip", part)), || {
            WidgetInfo::selected(Role::Button, true, selected, &name)
        });
        if fold != Fold::Childless {
            access::set_expanded(&response, fold == Fold::Open);
        }
        let is_lit = selected || response.hovered() || fold == Fold::Open;
        let edge = Stroke::new(1.0, if is_lit { colors.accent } else { colors.line });
        let fill = if selected { colors.wash } else { colors.card };
        ui.painter().rect(rect, CONTROL_HEIGHT / 2.0, fill, edge, egui::StrokeKind::Inside);
        self.mark(ui, part, rect.left_center() + vec2(1.625 * GRID, 0.0));
        let at = (Align2::LEFT_CENTER, rect.left_center() + vec2(3.0 * GRID, 0.0));
        widgets::line(ui, at, &name, theme::SMALL, colors.ink, width + 1.0);
        if fold != Fold::Childless {
            let arrow = if fold == Fold::Open { Icon::Down } else { Icon::Right };
            arrow.paint(
                ui.painter(),
                rect.right_center() - vec2(1.375 * GRID, 0.0),
                10.0,
                colors.muted,
            );
        }
        if response.clicked() {
            self.select(part);
        }
        if response.hovered() && matches!(part, Part::Object(_) | Part::Ui(_)) {
            self.session.pointing = Some(self.name(part));
        }
    }

    /// What is drawn has its colour from the history, and the rest an icon.
    fn mark(&self, ui: &Ui, part: Part, centre: Pos2) {
        let icon = match part {
            Part::Object(_) | Part::Ui(_) => {
                let color = self.session.object_color(self.frame, &self.name(part));
                ui.painter().circle_filled(centre, 4.0, color);
                return;
            }
            Part::Light(_) => Icon::Sun,
            Part::Camera(_) => Icon::Camera,
            Part::RenderTexture(_) => Icon::Picture,
            Part::RenderObjects(_) => Icon::Eye,
            Part::Canvas(_) => Icon::Present,
            Part::Material(_) => Icon::Stack,
            Part::Settings | Part::Urp | Part::Globals | Part::Effect(_) => Icon::Sliders,
        };
        icon.paint(ui.painter(), centre, 13.0, palette(ui).muted);
    }
}
