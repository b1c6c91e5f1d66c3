//! Reads `lesson.toml`.

mod claims;
mod controls;
mod fields;

use std::sync::Arc;

use fields::{Fields, count, file, name, pipeline, text};
use toml::de::DeTable;

use super::challenge::Latitude;
use super::excerpt::Anchor;
use super::group::built_in_groups;
use super::version::Format;
use super::{
    Challenge, Change, Control, Excerpt, Group, NamedPicture, Point, Question, Setup, Step,
    Through, Track, Viewpoint,
};
use crate::base::diagnostic::{Diagnostic, Span, Spanned, unknown_name};
use crate::base::files::{FilePath, Files, Source};
use crate::base::text::both::Both;
use crate::base::toml_reader::{Node, Result, Table, syntax_error};
use crate::course::text::lesson::{Kind, LessonProblem};
use crate::scene::text::SceneProblem;

/// A lesson without its words.
pub(super) struct Outline {
    pub order: i32,
    pub track: Track,
    pub group: Option<Group>,
    pub cover: usize,
    pub steps: Vec<Step>,
    pub controls: Named<Arc<Control>>,
    pub setups: Named<Arc<Setup>>,
}

pub(super) struct Named<T> {
    kind: Kind,
    entries: Vec<(String, T)>,
}

impl<T: Clone> Named<T> {
    pub fn find(&self, name: &Spanned<String>) -> std::result::Result<T, Diagnostic> {
        let found = self.entries.iter().find(|(key, _)| *key == name.value);
        let known = self.entries.iter().map(|(key, _)| &**key);
        found.map(|(_, value)| value.clone()).ok_or_else(|| unknown_name(self.kind, name, known))
    }

    pub fn into_values(self) -> Vec<T> {
        self.entries.into_iter().map(|(_, value)| value).collect()
    }

    fn named_by(&self, node: Node) -> Result<T> {
        Ok(self.find(&text(node)?)?)
    }

    fn read<'a>(
        root: &mut Table<'a, '_>,
        key: &'static str,
        kind: Kind,
        mut read: impl FnMut(&mut Table<'a, '_>, Spanned<String>, Node<'a>) -> Option<T>,
    ) -> Self {
        let entries = root.table(key, |table| {
            let entries = table.entries().into_iter().filter_map(|(key, node)| {
                let key = table.accept(name(key))?;
                Some((key.value.clone(), read(table, key, node)?))
            });
            entries.collect()
        });
        Self { kind, entries: entries.unwrap_or_default() }
    }
}

/// `None` if anything was reported.
pub(super) fn outline(
    files: &Files,
    source: &Arc<Source>,
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<Outline> {
    let parsed = DeTable::parse(&source.text);
    let parsed = parsed
        .map_err(|error| diagnostics.push(syntax_error(source, error.message(), error.span())));
    let mut root = Root { entries: parsed.as_ref().ok()?.get_ref(), source, diagnostics };

    let format = root.phase(|root| {
        root.need("version", |node| match node.integer() {
            Some(1) => Ok(Format::First),
            Some(2) => Ok(Format::Second),
            _ => Err(node.error(LessonProblem::Version)),
        })
    })?;
    let (order, track, group, mut scope) = root.phase(|root| {
        let order = root.need("order", |node| node.whole(i32::MIN..=i32::MAX));
        let track = root.need("track", Node::choice);
        let group = root.get("group", Ok).and_then(|node| group(root, node));
        let scope = Scope {
            files,
            format,
            scene: root.get("scene", |node| file(files, node)),
            points: Named::read(root, "points", Kind::Point, |table, _, node| point(table, node)),
            cameras: Named::read(root, "cameras", Kind::Camera, |table, _, node| {
                table.inside(node, camera)
            }),
            controls: Named::read(root, "controls", Kind::Control, |table, name, node| {
                table.inside(node, |table| controls::control(table, name, files)).map(Arc::new)
            }),
            setups: Named { kind: Kind::Setup, entries: Vec::new() },
        };
        for key_of_another_phase in ["version", "setups", "step", "cover"] {
            root.get(key_of_another_phase, Ok);
        }
        root.reject_unknown_keys();
        Some((order?, track?, group, scope))
    })?;
    let all: Vec<_> = scope.controls.entries.iter().map(|(_, control)| control.clone()).collect();
    for (_, control) in &mut scope.controls.entries {
        Arc::make_mut(control).carry_across_pipelines(&all);
    }
    scope.setups = root.phase(|root| {
        Some(Named::read(root, "setups", Kind::Setup, |table, name, node| {
            table.inside(node, |table| Some(Arc::new(scope.setup(table, name))))
        }))
    })?;
    let steps = root.phase(|root| {
        let steps = root.each_table("step", 1, |table| scope.step(table));
        root.distinct(Kind::Step, steps.iter().map(|step| &step.id));
        Some(steps)
    })?;
    let cover = root.phase(|root| {
        let entries = steps.iter().map(|step| step.id.value.clone()).zip(0..).collect();
        let indices = Named { kind: Kind::Step, entries };
        Some(root.get("cover", |node| indices.named_by(node)).unwrap_or(0))
    })?;
    Some(Outline {
        order,
        track,
        group,
        cover,
        steps,
        controls: scope.controls,
        setups: scope.setups,
    })
}

struct Root<'a, 'd> {
    entries: &'a DeTable<'a>,
    source: &'a Arc<Source>,
    diagnostics: &'d mut Vec<Diagnostic>,
}

impl<'a> Root<'a, '_> {
    /// Reading stops after a phase with a fault, so that the uses of something that is defined
    /// wrongly are not all reported too.
    fn phase<T>(&mut self, read: impl FnOnce(&mut Table<'a, '_>) -> Option<T>) -> Option<T> {
        let mut faults = Vec::new();
        let value = read(&mut Table::new(self.entries, Span::new(self.source, 0..0), &mut faults));
        let value = value.filter(|_| faults.is_empty());
        faults.sort_by_key(|fault| fault.span.range.start);
        self.diagnostics.append(&mut faults);
        value
    }
}

/// The id of one of our groups, or the title of a new one.
fn group<'a>(outer: &mut Table<'a, '_>, node: Node<'a>) -> Option<Group> {
    if !node.value.is_table() {
        let ours = built_in_groups().iter();
        let entries = ours.filter_map(|group| Some((group.id.clone()?, group.clone()))).collect();
        return outer.accept(Named { kind: Kind::Group, entries }.named_by(node));
    }
    outer.inside(node, |table| {
        let zh = table.get("zh", text);
        let en = table.need("en", text)?.value;
        let title = Both { zh: zh.map_or_else(|| en.clone(), |zh| zh.value), en };
        Some(Group { id: None, title, summary: None })
    })
}

fn point<'a>(outer: &mut Table<'a, '_>, node: Node<'a>) -> Option<Point> {
    if !node.value.is_table() {
        return Some(Point { object: None, at: outer.accept(node.vector())? });
    }
    outer.inside(node, |table| {
        let at = table.get("at", Node::vector).unwrap_or_default();
        Some(Point { object: Some(table.need("object", text)?), at })
    })
}

fn picture(node: Node) -> Result<NamedPicture> {
    let name = text(node)?;
    Ok(NamedPicture { id: name.value.parse().unwrap_or_default(), name })
}

/// A camera's name, or `false` for the game's view.
fn look_through(table: &mut Table) -> Option<Through> {
    table.get("look_through", |node| match node.clone().boolean() {
        Ok(false) => Ok(Through::GameView),
        _ => text(node).map(Through::Camera),
    })
}

fn camera(table: &mut Table) -> Option<Viewpoint> {
    let position = table.need("position", Node::vector);
    let look_at = table.need("look_at", |node| match node.clone().vector()? {
        look_at if Some(look_at) == position => Err(node.error(SceneProblem::LooksAtItself)),
        look_at => Ok(look_at),
    });
    Some(Viewpoint { position: position?, look_at: look_at? })
}

/// What a step can refer to.
struct Scope<'f> {
    files: &'f Files,
    format: Format,
    scene: Option<Spanned<FilePath>>,
    points: Named<Point>,
    cameras: Named<Viewpoint>,
    controls: Named<Arc<Control>>,
    setups: Named<Arc<Setup>>,
}

impl Scope<'_> {
    fn point(&self, table: &mut Table, key: &'static str) -> Option<Point> {
        match table.get(key, Ok)? {
            node if node.value.is_str() => table.accept(self.points.named_by(node)),
            node => point(table, node),
        }
    }

    fn camera<'a>(&self, table: &mut Table<'a, '_>, node: Node<'a>) -> Option<Spanned<Viewpoint>> {
        let span = node.span.clone();
        let value = match node.value.is_str() {
            true => table.accept(self.cameras.named_by(node)),
            false => table.inside(node, camera),
        };
        Some(Spanned { value: value?, span })
    }

    /// A table of values for controls.
    fn values(&self, table: &mut Table) -> Change {
        let set = table.entries().into_iter().filter_map(|(name, node)| {
            let control = table.accept(self.controls.find(&name).map_err(Box::new))?;
            let value = table.accept(controls::value(&control, node))?;
            Some((control, value))
        });
        Change { set: set.collect(), camera: None }
    }

    fn set(&self, table: &mut Table) -> Change {
        table.table("set", |table| self.values(table)).unwrap_or_default()
    }

    fn change(&self, table: &mut Table) -> Change {
        let camera = table.get("camera", Ok).and_then(|node| self.camera(table, node));
        Change { camera, ..self.set(table) }
    }

    fn setup(&self, table: &mut Table, name: Spanned<String>) -> Setup {
        let change = self.change(table);
        let pin = self.point(table, "pin");
        Setup { name, change, pin, view: table.get("view", picture), through: look_through(table) }
    }

    fn step(&self, table: &mut Table) -> Option<Step> {
        let id = table.need("id", |node| name(text(node)?));
        if self.scene.is_none() {
            table.require("scene");
        }
        let scene = table.get("scene", |node| file(self.files, node)).or(self.scene.clone());
        let pin = self.point(table.require("pin"), "pin");
        // Without a pin the step is dropped, but its claims are still read for their own faults.
        let default = pin.clone().unwrap_or(Point { object: None, at: glam::Vec3::ZERO });
        let questions = table.each_table("question", 0, |table| self.question(table, &default));
        table.distinct(Kind::Question, questions.iter().map(|question| &question.id));
        let through = look_through(table).and_then(|through| through.camera().cloned());
        let mut step = Step {
            through,
            change: self.change(table),
            format: self.format,
            twin: None,
            is_ported: false,
            names: None,
            view: table.get("view", picture),
            source: table.each_table("source", 0, |table| self.excerpt(table)),
            labels: table.each("labels", text),
            sway: table.get("sway", Node::boolean).unwrap_or(false),
            numbers: table.get("numbers", Node::boolean).unwrap_or(false),
            why_order: table.get("why_order", Node::boolean).unwrap_or(false),
            inspector: table.get("inspector", Node::choice),
            findings: table.get("findings", Node::choice).unwrap_or(if table.has("challenge") {
                super::FindingsShown::Hidden
            } else {
                super::FindingsShown::Folded
            }),
            teaches: table.each("teaches", Node::choice),
            teaches_on_urp: table.each("teaches_on_urp", Node::choice),
            claims: table.each_table("claim", 0, |table| self.claim(table, &default)),
            questions,
            challenge: table.table("challenge", |table| self.challenge(table, &default)).flatten(),
            id: id?,
            scene: scene?,
            pin: pin?,
        };
        // A claim looks as the learner does at that moment. A challenge is graded on the game's view.
        let opening = step.through.clone().map(Through::Camera);
        for claim in &mut step.claims {
            claim.through = claim.through.take().or(opening.clone());
        }
        for Question { reveal, claims, .. } in &mut step.questions {
            let revealed =
                reveal.as_ref().and_then(|setup| setup.through.clone()).or(opening.clone());
            claims
                .iter_mut()
                .for_each(|claim| claim.through = claim.through.take().or(revealed.clone()));
        }
        Some(step)
    }

    fn excerpt(&self, table: &mut Table) -> Option<Excerpt> {
        let file = table.need("file", |node| file(self.files, node));
        let pass = table.get("pass", count).unwrap_or(0);
        let mut anchors = table.each("commands", |node| {
            Ok(Spanned {
                span: node.span.clone(),
                value: Anchor::Command { pass, command: node.choice()? },
            })
        });
        if !table.has("commands") {
            table.require("text");
        }
        let texts = table.each("text", text).into_iter();
        anchors.extend(
            texts.map(|Spanned { value, span }| Spanned { value: Anchor::Text(value), span }),
        );
        let only = table.get("only", pipeline);
        Some(Excerpt { file: file?, only, anchors })
    }

    fn question(&self, table: &mut Table, pin: &Point) -> Option<Question> {
        let id = table.need("id", |node| name(text(node)?));
        let right = table.need("right", |node| node.whole(1..=u8::MAX));
        let reveal = table.get("reveal", |node| self.setups.named_by(node));
        let pin = reveal.as_ref().and_then(|setup| setup.pin.as_ref()).unwrap_or(pin);
        let claims = table.each_table("claim", 1, |table| self.claim(table, pin));
        Some(Question { id: id?, right: usize::from(right?) - 1, reveal, claims })
    }

    fn challenge(&self, table: &mut Table, pin: &Point) -> Option<Challenge> {
        let span = table.span.clone();
        let goals = table.each_table("goal", 1, |table| self.claim(table.require("camera"), pin));
        for only in goals.iter().filter_map(|goal| goal.only.as_ref()) {
            table.fault(LessonProblem::GoalOnOnePipeline, &only.span);
        }
        let mut cameras = goals.iter().flat_map(|goal| &goal.cameras).map(|camera| camera.value);
        if cameras.next().is_some_and(|first| cameras.all(|other| other == first)) {
            table.fault(LessonProblem::OneView, &span);
        }
        let solution = table.require("solution").table("solution", |table| self.values(table));
        let mut fixes = |key, least| {
            table.each_table(key, least, |table| {
                Some(Spanned { value: self.values(table), span: table.span.clone() })
            })
        };
        let alternatives = fixes("alternatives", 0);
        let wrong = fixes("wrong", 1);
        let views = table.list("views", 0).into_iter();
        let views = views.filter_map(|node| Some(self.camera(table, node)?.value)).collect();
        let latitude = table.table("latitude", latitude).unwrap_or_default();
        Some(Challenge { span, goals, solution: solution?, alternatives, wrong, views, latitude })
    }
}

fn latitude(table: &mut Table) -> Latitude {
    let usual = Latitude::default();
    Latitude {
        color: table.get("color", Node::fraction).unwrap_or(usual.color),
        shift: table.get("shift", |node| node.whole(0..=4)).unwrap_or(usual.shift),
        area: table.get("area", Node::fraction).unwrap_or(usual.area),
        between: table.get("between", Node::boolean).unwrap_or(usual.between),
    }
}
