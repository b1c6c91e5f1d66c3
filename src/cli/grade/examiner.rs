//! Draws attempts at challenges with the app's own grader. It works in a thread, so that a panic, a
//! lost device or a scene that takes too long costs only the attempt that caused it.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use glam::UVec2;

use crate::base::files::{FilePath, Files};
use crate::base::text::Text;
use crate::cli::text::Grading;
use crate::course::lesson::{Grade, Grader};
use crate::course::observe::Observer;
use crate::frame::Picture;
use crate::frame::engine::Engine;
use crate::gpu::Gpu;
use crate::gpu::text::GpuError;
use crate::work::store::Attempt;

/// In bytes: what a main thread has at most, and so what the compiler's limits allow for.
const STACK: usize = 8 << 20;
/// Enough to tell whether a scene can be drawn.
const TRIAL_SIZE: UVec2 = UVec2::new(160, 120);

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Solved,
    /// The first goal that is missed, counted from 0.
    GoalMissed(usize),
    PictureDiffers,
    /// The student's files have an error, or have lost what a goal looks at.
    Faulty(Text),
    /// Nothing is known about the attempt.
    Ungraded(Text),
}

/// An attempt's name, and every file that may differ from the course's.
type Work = (String, Vec<(FilePath, Arc<[u8]>)>);

pub struct Examiner {
    start: Box<dyn Fn() -> Result<Worker, GpuError>>,
    /// `None` after it has failed, until the next attempt starts another.
    worker: Option<Worker>,
    time_limit: Duration,
    known: HashMap<Work, Verdict>,
}

impl Examiner {
    /// `fresh` are the course's own files, which alone the right answers are made from.
    pub fn new(fresh: Files, time_limit: Duration) -> Result<Self, GpuError> {
        Self::with(time_limit, move || {
            let mut desk = Desk::new(fresh.clone())?;
            Ok(move |attempt: &Attempt| desk.judge(attempt))
        })
    }

    /// `make_judge` is called in each new thread.
    pub(super) fn with<J: FnMut(&Attempt) -> Verdict>(
        time_limit: Duration,
        make_judge: impl Fn() -> Result<J, GpuError> + Clone + Send + 'static,
    ) -> Result<Self, GpuError> {
        let start = Box::new(move || Worker::start(make_judge.clone()));
        Ok(Self { worker: Some(start()?), start, time_limit, known: HashMap::new() })
    }

    /// The same work is drawn only once.
    pub fn judge(&mut self, attempt: &Attempt) -> Verdict {
        let files = attempt.files.in_memory().map(|(path, bytes)| (path.clone(), bytes.clone()));
        let work = (attempt.name.clone(), files.collect());
        if let Some(verdict) = self.known.get(&work) {
            return verdict.clone();
        }
        let verdict = self.ask(attempt).unwrap_or_else(Verdict::Ungraded);
        self.known.insert(work, verdict.clone());
        verdict
    }

    fn ask(&mut self, attempt: &Attempt) -> Result<Verdict, Text> {
        let worker = self.worker.take().map_or_else(&self.start, Ok).map_err(Text::new)?;
        // A thread that has ended shows in the answer.
        drop(worker.attempts.send(attempt.clone()));
        let seconds = self.time_limit.as_secs() as usize;
        match worker.verdicts.recv_timeout(self.time_limit) {
            // A thread cannot be stopped, so one that is still drawing is left to itself.
            Err(RecvTimeoutError::Timeout) => Err(Text::new(Grading::TooSlow { seconds })),
            Err(RecvTimeoutError::Disconnected) => Err(Text::new(Grading::Crashed)),
            Ok(Verdict::Ungraded(cause)) => {
                worker.stop();
                Err(cause)
            }
            Ok(verdict) => {
                self.worker = Some(worker);
                Ok(verdict)
            }
        }
    }
}

impl Drop for Examiner {
    fn drop(&mut self) {
        self.worker.take().into_iter().for_each(Worker::stop);
    }
}

struct Worker {
    attempts: Sender<Attempt>,
    verdicts: Receiver<Verdict>,
    thread: JoinHandle<()>,
}

impl Worker {
    fn start<J: FnMut(&Attempt) -> Verdict>(
        make_judge: impl FnOnce() -> Result<J, GpuError> + Send + 'static,
    ) -> Result<Self, GpuError> {
        let (attempts, waiting) = mpsc::channel();
        let (answer, verdicts) = mpsc::channel();
        let (tell, started) = mpsc::channel();
        let work = move || match make_judge() {
            Err(error) => drop(tell.send(Err(error))),
            Ok(mut judge) => {
                drop(tell.send(Ok(())));
                waiting.iter().for_each(|attempt| drop(answer.send(judge(&attempt))));
            }
        };
        let failed = |cause: String| GpuError::NoAdapter { cause };
        let thread = thread::Builder::new().stack_size(STACK).spawn(work);
        let thread = thread.map_err(|error| failed(error.to_string()))?;
        started.recv().map_err(|error| failed(error.to_string()))??;
        Ok(Self { attempts, verdicts, thread })
    }

    /// Waits for the device to close, which a driver may not survive while the program ends.
    fn stop(self) {
        drop(self.attempts);
        drop(self.thread.join());
    }
}

/// What a worker draws with.
struct Desk {
    fresh: Files,
    gpu: Gpu,
    observer: Observer,
    engine: Engine,
    /// By the attempt's name. Each keeps the pictures of its right answers.
    graders: HashMap<String, Grader>,
}

impl Desk {
    fn new(fresh: Files) -> Result<Self, GpuError> {
        let gpu = Gpu::headless()?;
        let observer = Observer::new(gpu.clone());
        Ok(Self { fresh, gpu, observer, engine: Engine::default(), graders: HashMap::new() })
    }

    fn judge(&mut self, attempt: &Attempt) -> Verdict {
        match self.grade(attempt) {
            Ok(Ok(grade)) => match grade.goals.iter().position(Result::is_err) {
                Some(goal) => Verdict::GoalMissed(goal),
                None if grade.is_solved() => Verdict::Solved,
                None => Verdict::PictureDiffers,
            },
            Ok(Err(cause)) => match self.try_drawing(attempt) {
                Ok(()) => Verdict::Faulty(cause),
                Err(refusal) => Verdict::Ungraded(Text::new(refusal)),
            },
            Err(cause) => Verdict::Ungraded(cause),
        }
    }

    /// The outer error is the course's or the GPU's. The inner one may be the student's.
    fn grade(
        &mut self,
        Attempt { name, step, files }: &Attempt,
    ) -> Result<Result<Grade, Text>, Text> {
        let grader = match self.graders.entry(name.clone()) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => {
                let challenge = step.challenge.as_ref().expect("an attempt is at a challenge");
                let scene = &step.scene.value;
                let opening = step.open(&self.fresh).map_err(Text::new)?;
                let solved = challenge.solution.applied_to(&opening, scene).map_err(Text::new)?;
                self.engine.build(&solved, scene, TRIAL_SIZE).into_result()?;
                place.insert(Grader::new(step, challenge, &opening).map_err(Text::new)?)
            }
        };
        let graded = async { Ok(grader.grade(files, &mut self.observer).await) };
        self.gpu.wait_for(graded).map_err(Text::new)
    }

    /// It fails only if the files are sound, and this GPU will not draw them.
    fn try_drawing(&mut self, Attempt { step, files, .. }: &Attempt) -> Result<(), GpuError> {
        let built = self.engine.build(files, &step.scene.value, TRIAL_SIZE);
        let Some(frame) = built.usable() else { return Ok(()) };
        self.gpu.wait_for(self.gpu.render(frame)?.pixels(Picture::COLOR)).map(drop)
    }
}
