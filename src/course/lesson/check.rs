//! Proves a lesson: its claims, its questions, its challenges, and that its controls work.

use std::task::{Context, Poll, Waker};

use glam::Vec3;

use super::challenge::attack;
use super::model::NamedPicture;
use super::observation::{NoGpu, SIZES};
use super::twin::key_in_use;
use super::version::scene_text;
use super::{
    Challenge, Change, Claim, Control, ControlKind, Grader, Inline, Lesson, Link, Look,
    Observation, Observe, Point, Setup, Step, Through, Value, Vantage, figure_pixels,
};
use crate::base::diagnostic::{Diagnostic, Distinct, Span, Spanned, unknown_name};
use crate::base::files::Files;
use crate::base::text::Text;
use crate::course::text::lesson::{Attempted, CheckNote, CheckProblem, Picture};
use crate::frame::engine::Engine;
use crate::scene::rewrite::{first_error, shader, source};
use crate::scene::text::Named;
use crate::scene::{self, Assets, Scene, ShaderName};

/// Enough to prove that a value of a control can be drawn.
const THUMBNAIL: [u32; 2] = [96, 72];

pub struct Checkup {
    /// Everything that is wrong with the lesson.
    pub faults: Vec<Diagnostic>,
    /// How many sets of files its challenges were attacked with.
    pub attacks: usize,
}

/// `observer` should answer at once, since it is polled until it does. `most_attacks` is for each challenge.
pub fn check(
    lesson: &Lesson,
    files: &Files,
    most_attacks: usize,
    observer: &mut impl Observe,
) -> Checkup {
    let mut assets = Assets::default();
    let mut engine = Engine::default();
    // A fault that several steps meet is reported once.
    let mut found = Distinct::default();
    found.extend(lesson.figures().filter_map(|figure| figure_pixels(figure).err()));
    let mut attacks = 0;
    for (index, step) in lesson.steps.iter().enumerate() {
        let prose = lesson.prose.values().flat_map(|prose| prose.steps[index].inlines());
        let prose: Vec<_> = prose.collect();
        let mut run = |step: &Step| {
            let mut faults = Distinct::default();
            let mut checker = Checker {
                step,
                observer,
                assets: &mut assets,
                engine: &mut engine,
                found: &mut faults,
                most_attacks,
                attacks: 0,
            };
            let result = checker.step(files, &prose);
            checker.note(result);
            attacks += checker.attacks;
            faults.list
        };
        let faults = run(step);
        if let Some(pipeline) = step.twin {
            let note = CheckNote::OnPipeline { pipeline: pipeline.into() };
            let new = run(&step.on(pipeline)).into_iter().filter(|fault| !faults.contains(fault));
            let noted = new.map(|fault| fault.with_related(note.clone(), step.id.span.clone()));
            found.extend(faults.iter().cloned().chain(noted));
        } else {
            found.extend(faults);
        }
    }
    Checkup { faults: found.list, attacks }
}

/// What [`check`] finds without a GPU: wrong names, controls that do not work, and files with errors.
pub fn check_undrawn(lesson: &Lesson, files: &Files) -> Vec<Diagnostic> {
    check(lesson, files, 0, &mut NoGpu).faults
}

fn finished<T>(future: impl Future<Output = T>) -> T {
    let mut future = std::pin::pin!(future);
    loop {
        if let Poll::Ready(value) = future.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return value;
        }
    }
}

struct Checker<'a, O> {
    step: &'a Step,
    observer: &'a mut O,
    assets: &'a mut Assets,
    /// It stands in for an observer that does not draw.
    engine: &'a mut Engine,
    found: &'a mut Distinct,
    most_attacks: usize,
    attacks: usize,
}

/// A point, and where it is looked for.
#[derive(Clone, Copy)]
struct Sight<'a> {
    point: &'a Point,
    /// `None` is the game's view.
    through: Option<&'a Spanned<String>>,
    view: Option<&'a NamedPicture>,
}

type Checked<T = ()> = Result<T, Diagnostic>;

impl<O: Observe> Checker<'_, O> {
    fn step(&mut self, fresh: &Files, prose: &[&Inline]) -> Checked {
        let step = self.step;
        let opening = step.open(fresh)?;
        // Opening may move lines, so an error that the author's own text has too is shown there.
        let scene = self.load(&opening).map_err(|error| {
            let as_written = self.load(fresh).err();
            as_written.filter(|first| first.message == error.message).unwrap_or(error)
        })?;
        self.names(&scene, prose);
        let pin =
            Sight { point: &step.pin, through: step.through.as_ref(), view: step.view.as_ref() };
        self.pin(&opening, pin, &step.id.span)?;

        let (mut controls, mut setups): (Vec<&Control>, Vec<&Setup>) = Default::default();
        setups.extend(step.questions.iter().filter_map(|question| question.reveal.as_deref()));
        for inline in prose {
            match inline {
                Inline::Control { control, .. } => controls.push(control),
                Inline::Link { to: Link::Show(setup), .. } => setups.push(setup),
                _ => {}
            }
        }
        controls.sort_by_key(|control| &control.name.value);
        controls.dedup_by_key(|control| control.name.value.clone());
        setups.sort_by_key(|setup| &setup.name.value);
        setups.dedup_by_key(|setup| setup.name.value.clone());

        let mut states = vec![opening.clone()];
        for control in &controls {
            let result = self.control(control, &opening);
            states.extend(self.note(result).into_iter().flatten());
        }
        for setup in setups {
            let result = self.setup(setup, &opening);
            states.extend(self.note(result));
        }
        for claim in &step.claims {
            self.prove(claim, &opening);
        }
        for question in &step.questions {
            let reveal = question.reveal.as_ref().map(|setup| setup.change.clone());
            let revealed = self.changed(&opening, &reveal.unwrap_or_default())?;
            question.claims.iter().for_each(|claim| self.prove(claim, &revealed));
        }
        if let Some(challenge) = &step.challenge {
            states.push(self.challenge(challenge, &opening, &controls)?);
        }
        self.excerpts(&states)
    }

    fn names(&mut self, scene: &Scene, prose: &[&Inline]) {
        let linked = prose.iter().filter_map(|inline| match inline {
            Inline::Link { to: Link::Object(name), .. } => Some(name),
            _ => None,
        });
        let objects = linked.chain(&self.step.labels).map(|name| (Named::Object, name));
        let claimed = self.step.all_claims().flat_map(|claim| &claim.names);
        for (kind, name) in objects.chain(claimed.map(|(kind, name)| (*kind, name))) {
            let known: Vec<&str> = match kind {
                Named::Light => scene.lights.iter().map(|light| &*light.name).collect(),
                Named::Camera => scene.cameras.iter().map(|camera| &*camera.name).collect(),
                Named::RenderTexture => scene.render_textures.iter().map(|it| &*it.name).collect(),
                Named::Object => {
                    scene.objects.iter().map(|object| &*object.name).chain(["Skybox"]).collect()
                }
                _ => Vec::new(),
            };
            if !known.contains(&&*name.value) {
                self.found.push(unknown_name(kind, name, known));
            }
        }
    }

    fn setup(&mut self, setup: &Setup, opening: &Files) -> Checked<Files> {
        let files = self.changed(opening, &setup.change)?;
        let step = self.step;
        let through = setup.through.as_ref().map_or(step.through.as_ref(), Through::camera);
        let point = setup.pin.as_ref().unwrap_or(&step.pin);
        let view = setup.view.as_ref().or(step.view.as_ref());
        self.pin(&files, Sight { point, through, view }, &setup.name.span)?;
        Ok(files)
    }

    /// Each value must be written, read back and drawn. Gives the files with each.
    fn control(&mut self, control: &Control, opening: &Files) -> Checked<Vec<Files>> {
        let path = &self.step.scene.value;
        readable(control, opening, self.step)?;
        let values: Vec<(Value, String)> = match &control.kind {
            ControlKind::Choice(choice) => {
                (0..).map(Value::Option).zip(choice.options.clone()).collect()
            }
            ControlKind::Slider(slider) => {
                let numbers = [slider.min, slider.min + slider.step, slider.max];
                numbers.map(|number| (Value::Number(number), number.to_string())).into()
            }
        };
        let span = &control.name.span;
        let mut try_value = |value: Value, name: String| {
            let mut files = opening.clone();
            control.write(&mut files, path, value)?;
            let scene = self.load(&files)?;
            let read_back = match (control.read(&files, path)?, value) {
                // A number is written with six significant digits.
                (Some(Value::Number(a)), Value::Number(b)) => (a - b).abs() <= b.abs() * 1e-5,
                (read, _) => read == Some(value),
            };
            if !read_back {
                return Err(Diagnostic::error(
                    CheckProblem::NotReadBack { value: name },
                    span.clone(),
                ));
            }
            // The control may move the pin out of sight, which the centre never is.
            let camera = scene.camera();
            let ahead = camera.rotation * Vec3::Z * camera.near.midpoint(camera.far);
            let centre = Point { object: None, at: camera.position + ahead };
            self.agreeing(
                &files,
                Sight { point: &centre, through: None, view: None },
                THUMBNAIL,
                span,
            )?;
            Ok(files)
        };
        let each = values.into_iter().map(|(value, name)| {
            let note =
                CheckNote::Value { control: control.name.value.clone(), value: name.clone() };
            try_value(value, name)
                .map_err(|error: Diagnostic| error.with_related(note, span.clone()))
        });
        each.collect()
    }

    /// Gives the solved files.
    fn challenge(
        &mut self,
        challenge: &Challenge,
        opening: &Files,
        controls: &[&Control],
    ) -> Checked<Files> {
        let mut grader = Grader::new(self.step, challenge, opening)?;
        let solved = self.changed(opening, &challenge.solution)?;
        if !O::DRAWS {
            let centre = Sight { point: &self.step.pin, through: None, view: None };
            self.agreeing(&solved, centre, THUMBNAIL, &challenge.span)?;
            let mut wrong = challenge.wrong.iter();
            return wrong
                .try_for_each(|fix| self.changed(opening, &fix.value).map(drop))
                .and(Ok(solved));
        }
        let mut is_sound =
            self.meets_goals(&grader.goals, &solved, CheckNote::Solution, &challenge.span);
        for Spanned { value, span } in &challenge.alternatives {
            let files = self.changed(opening, value)?;
            is_sound &= self.meets_goals(&grader.goals, &files, CheckNote::Alternative, span);
        }
        let wrong =
            challenge.wrong.iter().map(|fix| (&fix.value, &fix.span, CheckProblem::WrongPasses));
        let untouched = (&Change::default(), &challenge.span, CheckProblem::StartPasses);
        for (change, span, problem) in [untouched].into_iter().chain(wrong) {
            if self.passes(&mut grader, &self.changed(opening, change)?, span)? {
                self.found.push(Diagnostic::error(problem, span.clone()));
                is_sound = false;
            }
        }
        // The attack is most of the check's time, and tests the grader, which twins share.
        if is_sound && !self.step.is_ported {
            let most = self.most_attacks;
            let outcome =
                finished(attack(challenge, &mut grader, (opening, controls), most, self.observer))?;
            self.attacks += outcome.tried;
            self.found.extend(outcome.faults);
        }
        Ok(solved)
    }

    /// For a right answer, whose picture passes by definition. Each missed goal is reported.
    fn meets_goals(
        &mut self,
        goals: &[Claim],
        files: &Files,
        note: CheckNote,
        span: &Span,
    ) -> bool {
        let mut meets_all = true;
        for goal in goals {
            let result = self.observations(goal, files).and_then(|seen| goal.judge(&seen));
            let result = result.map_err(|error| error.with_related(note.clone(), span.clone()));
            meets_all &= self.note(result).is_some();
        }
        meets_all
    }

    /// A picture that cannot be drawn or explained is an error, never a proof that a fix fails.
    fn passes(&mut self, grader: &mut Grader, files: &Files, span: &Span) -> Checked<bool> {
        let failed = |cause| {
            let what = Text::new(Attempted::This);
            Diagnostic::error(CheckProblem::NotGraded { what, cause }, span.clone())
        };
        if finished(grader.refuses_picture(files, usize::MAX, self.observer)).map_err(failed)? {
            return Ok(false);
        }
        for goal in &grader.goals {
            let seen = self.observations(goal, files)?;
            match goal.judge(&seen) {
                Ok(()) => {}
                Err(_) if seen.iter().all(|seen| seen.matches_gpu) => return Ok(false),
                Err(disagreement) => return Err(disagreement),
            }
        }
        Ok(true)
    }

    /// A line that is absent at first may appear with an option, a set-up or the solution.
    fn excerpts(&mut self, states: &[Files]) -> Checked {
        let scene = &self.step.scene.value;
        for excerpt in &self.step.source {
            if self.step.twin.is_some() && !states.iter().any(|files| excerpt.applies(files, scene))
            {
                continue;
            }
            let each = states.iter().map(|files| Ok(excerpt.find(files, scene)?.1));
            let found = each.collect::<Checked<Vec<_>>>()?;
            let unseen = (excerpt.anchors.iter().enumerate())
                .filter(|(index, _)| found.iter().all(|places| places[*index].is_empty()))
                .map(|(_, anchor)| &anchor.span);
            for span in unseen.chain(excerpt.anchors.is_empty().then_some(&excerpt.file.span)) {
                let problem = CheckProblem::NeverShown { path: excerpt.file.value.clone() };
                self.found.push(Diagnostic::error(problem, span.clone()));
            }
        }
        Ok(())
    }

    fn prove(&mut self, claim: &Claim, files: &Files) {
        let result = claim.in_force(files, &self.step.scene.value).and_then(|found| match found {
            Some(claim) if !O::DRAWS => claim.looks(files, &self.step.scene.value).map(drop),
            Some(claim) => claim.judge(&self.observations(&claim, files)?),
            None if self.step.twin.is_some() => Ok(()),
            None => Err(Diagnostic::error(CheckProblem::NeverTried, claim.says.span.clone())),
        });
        self.note(result);
    }

    fn observations(&mut self, claim: &Claim, files: &Files) -> Checked<Vec<Observation>> {
        let looks = claim.looks(files, &self.step.scene.value)?;
        looks.iter().map(|look| self.look(look, &claim.says.span)).collect()
    }

    fn pin(&mut self, files: &Files, pin: Sight, span: &Span) -> Checked {
        let scene = self.load(files)?;
        let Sight { point, through, .. } = pin;
        point.world(&scene)?;
        if let Some(name) = through.filter(|name| scene.camera_named(&name.value).is_none()) {
            return Err(unknown_name(
                Named::Camera,
                name,
                scene.cameras.iter().map(|it| &*it.name),
            ));
        }
        SIZES.into_iter().try_for_each(|size| self.agreeing(files, pin, size, span))
    }

    fn agreeing(
        &mut self,
        files: &Files,
        Sight { point, through, view }: Sight,
        size: [u32; 2],
        span: &Span,
    ) -> Checked {
        if !O::DRAWS {
            let built = self.engine.build(files, &self.step.scene.value, size.into());
            return built
                .first_error()
                .filter(|_| built.usable().is_none())
                .cloned()
                .map_or(Ok(()), Err);
        }
        let through = through.map(|name| name.value.clone());
        let texture = view.and_then(|view| view.id.render_texture()).map(String::from);
        let files = files.clone();
        let scene = self.step.scene.value.clone();
        let look = Look {
            files,
            scene,
            point: point.clone(),
            offset: [0, 0],
            size,
            shadows: false,
            vantage: Vantage { through, texture },
        };
        if self.look(&look, span)?.matches_gpu {
            return Ok(());
        }
        Err(Diagnostic::error(CheckProblem::Disagrees { picture: picture(&look) }, span.clone()))
    }

    fn look(&mut self, look: &Look, span: &Span) -> Checked<Observation> {
        finished(self.observer.pixel(look)).map_err(|cause| {
            Diagnostic::error(CheckProblem::NotSeen { picture: picture(look), cause }, span.clone())
        })
    }

    fn changed(&self, files: &Files, change: &Change) -> Checked<Files> {
        change.applied_to(files, &self.step.scene.value)
    }

    /// The scene, if it and its shaders parse.
    fn load(&mut self, files: &Files) -> Checked<Scene> {
        let source = source(files, &self.step.scene.value, &self.step.scene.span)?;
        let loaded = scene::load(&source, files, self.assets);
        let scene = loaded.scene.ok_or_else(|| first_error(loaded.diagnostics))?;
        for named in scene.shaders() {
            if let ShaderName::File(path) = &named.value {
                shader(files, &Spanned { value: path.clone(), span: named.span.clone() })?;
            }
        }
        Ok(scene)
    }

    fn note<T>(&mut self, result: Checked<T>) -> Option<T> {
        result.map_err(|error| self.found.push(error)).ok()
    }
}

/// Each target must show one of its values as the step opens. A scene's defaults are not in its
/// text, so a control of a key that is left out would open blank.
fn readable(control: &Control, opening: &Files, step: &Step) -> Checked {
    let path = &step.scene.value;
    match &control.kind {
        ControlKind::Choice(choice) => choice.targets.iter().try_for_each(|target| {
            if target.matches(opening, path)?.is_none_or(|options| options.contains(&true)) {
                return Ok(());
            }
            let problem = CheckProblem::OpensBlank { step: step.id.value.clone() };
            Err(Diagnostic::error(problem, target.span().clone()))
        }),
        ControlKind::Slider(slider) => {
            let text = scene_text(opening, path, &step.scene.span)?;
            slider.keys.iter().try_for_each(|key| match text.number(&key_in_use(key, &text))? {
                Some(number) if (slider.min..=slider.max).contains(&number) => Ok(()),
                Some(_) => {
                    let problem = CheckProblem::OpensBlank { step: step.id.value.clone() };
                    Err(Diagnostic::error(problem, key.span.clone()))
                }
                None => Err(key.not_written(path)),
            })
        }
    }
}

fn picture(look: &Look) -> Text {
    let [width, height] = look.size;
    Text::new(Picture::Sized { width, height })
}
