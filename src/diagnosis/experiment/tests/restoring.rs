//! With one setting of a correct scene broken, wishing for a pixel's old colour gives a remedy that
//! brings the whole picture back.
//!
//! The scenes are the solutions of the course's challenges, and the twins of any that has them.
//! `WHYPIXEL_BREAKS` sets how many cases run, and `WHYPIXEL_SEED` the first one's seed.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};

use fastrand::Rng;
use glam::UVec2;

use super::breakage::{self, Breakage};
use crate::base::files::{FilePath, Files};
use crate::base::fuzz::setting;
use crate::base::text::{Lang, Wording};
use crate::course::lesson::{self, Course};
use crate::diagnosis::experiment::candidate::Situation;
use crate::diagnosis::experiment::{Search, Wish, origins, search};
use crate::diagnosis::findings::findings;
use crate::diagnosis::lab::{Lab, Result, bitmap};
use crate::frame::{Bitmap, Frame, Pixel, Target};
use crate::gpu::tests::support::Rig;
use crate::gpu::{Detail, Rendered};

const ALL_CASES: u64 = 500;
/// A case takes about 15 seconds of a software adapter.
const SAMPLE: u64 = 5;
/// The share of cases that may miss.
const MISS_RATE: f64 = 0.05;
const SIZE: UVec2 = UVec2::new(96, 64);
/// Two routes to one colour round once each.
const ROUNDING: u8 = 2;
/// A search keeps every pipeline that it makes, so a thread takes a new device now and then.
const CASES_PER_DEVICE: usize = 8;

struct Solved {
    name: String,
    files: Files,
    scene: FilePath,
}

struct Trial {
    kind: String,
    /// What went wrong, if the picture did not come back.
    miss: Option<String>,
    is_first_remedy: bool,
}

fn solved_scenes() -> Vec<Solved> {
    let fresh = lesson::built_in();
    let mut all = Vec::new();
    for lesson in Course::built_in().iter() {
        let twins = lesson.steps.iter().filter_map(|step| Some((step.on(step.twin?), ", twin")));
        for (step, mark) in lesson.steps.iter().map(|step| (step.clone(), "")).chain(twins) {
            let Some(challenge) = &step.challenge else { continue };
            let scene = step.scene.value.clone();
            let files = challenge.solution.applied_to(&step.open(&fresh).unwrap(), &scene).unwrap();
            all.push(Solved { name: format!("{}{mark}", lesson.id), files, scene });
        }
    }
    all
}

/// The pixels that differ by more than rounding, and by how much.
fn differences(a: &Bitmap, b: &Bitmap) -> Vec<(Pixel, u8)> {
    let steps =
        |pixel| a.color(pixel).into_iter().zip(b.color(pixel)).map(|(a, b)| a.abs_diff(b)).max();
    let all = a.changes_from(b).filter_map(|pixel| Some((pixel, steps(pixel)?)));
    all.filter(|(_, steps)| *steps > ROUNDING).collect()
}

struct Broken {
    breakage: Breakage,
    rendered: Rendered,
    right: Bitmap,
    pixel: Pixel,
}

/// Draws breakages until one compiles and changes the picture. The pixel is any that has changed at
/// least half as much as the one that changed most, since a user points at what they can see.
fn broken(rig: &mut Rig, solved: &Solved, rng: &mut Rng) -> Broken {
    let Rig { gpu, engine, .. } = rig;
    let mut build = |files: &Files| engine.build(files, &solved.scene, SIZE).sound();
    let draw = |frame: Rc<Frame>| {
        let rendered = gpu.render(frame).unwrap();
        (gpu.wait_for(bitmap(&rendered)).unwrap(), rendered)
    };
    let (right, correct) = draw(build(&solved.files).unwrap());
    loop {
        let Some(breakage) = breakage::random(&correct.frame, rng) else { continue };
        let Some((wrong, rendered)) = build(&breakage.files).map(draw) else { continue };
        let mut changed = differences(&right, &wrong);
        let most = changed.iter().map(|(_, steps)| *steps).max().unwrap_or(0);
        changed.retain(|(_, steps)| *steps >= most / 2);
        if let Some((pixel, _)) = rng.choice(changed) {
            return Broken { breakage, rendered, right, pixel };
        }
    }
}

impl Broken {
    fn wish(&self) -> Wish {
        Wish::Color { rgb: self.right.color(self.pixel), alpha: None }
    }

    async fn pixels_wrong(&self, lab: &Lab, files: &Files) -> Result<usize> {
        let Ok(frame) = lab.build(&self.rendered.frame, files, SIZE) else { return Ok(usize::MAX) };
        Ok(differences(&self.right, &bitmap(&lab.gpu.render(frame)?).await?).len())
    }

    async fn run(&self, lab: &Lab) -> Result<Trial> {
        let found = search(lab, &self.rendered, self.pixel, self.wish(), |_| {}).await?;
        let mut wrong = Vec::new();
        for remedy in &found.remedies {
            wrong.push(self.pixels_wrong(lab, &remedy.proposal.after).await?);
        }
        let miss =
            if wrong.contains(&0) { None } else { Some(self.why(lab, &found, &wrong).await?) };
        Ok(Trial {
            kind: self.breakage.kind.clone(),
            miss,
            is_first_remedy: wrong.first() == Some(&0),
        })
    }

    /// Tells a cure that no origin proposed from one that the search let go.
    async fn why(&self, lab: &Lab, found: &Search, wrong: &[usize]) -> Result<String> {
        let inspection = self.rendered.inspect(Target::Color, self.pixel, Detail::Findings).await?;
        let known = findings(&self.rendered.frame, &inspection);
        let situation =
            Situation::new(lab, &self.rendered, (&inspection, &known), self.wish()).await?;
        let frame = situation.frame;
        let mut said = "no origin proposes a cure".to_owned();
        for candidate in origins::candidates(&situation).await? {
            if let Ok(files) = candidate.fix.apply(&frame.files, &frame.opened)
                && self.pixels_wrong(lab, &files).await? == 0
            {
                said = format!(
                    "the search drops the cure {:?}, {:?}",
                    candidate.fix.label, candidate.taste
                );
                break;
            }
        }
        let offered = found.remedies.iter().zip(wrong);
        let offered = offered.map(|(it, wrong)| format!("{:?} ({wrong} wrong)", it.proposal.label));
        let offered = offered.collect::<Vec<_>>().join(", ");
        Ok(format!("{said}\n    {offered}{}", found.why_none().word(Lang::En)))
    }
}

fn trial(rig: &mut Rig, scenes: &[Solved], seed: u64) -> Trial {
    let rng = &mut Rng::with_seed(seed);
    let solved = &scenes[rng.usize(..scenes.len())];
    let broken = broken(rig, solved, rng);
    let trial = rig.gpu.wait_for(broken.run(&Lab::warmed(rig.gpu.clone(), &rig.engine))).unwrap();
    if let Some(miss) = &trial.miss {
        let Broken { breakage: Breakage { kind, change, .. }, pixel: Pixel { x, y }, .. } = &broken;
        println!("seed {seed}, {}: {kind}, {change}; at {x},{y} {miss}", solved.name);
    }
    trial
}

fn on_every_core(seeds: std::ops::Range<u64>) -> Vec<Trial> {
    let scenes = solved_scenes();
    let next = AtomicU64::new(seeds.start);
    let work = || {
        let mut done = Vec::new();
        let mut rig = None;
        let mine = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        for seed in mine.take_while(|seed| seeds.contains(seed)) {
            rig.take_if(|_| done.len() % CASES_PER_DEVICE == 0);
            done.push(trial(rig.get_or_insert_with(Rig::new), &scenes, seed));
        }
        done
    };
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    std::thread::scope(|scope| {
        let threads: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    })
}

#[test]
fn a_remedy_brings_a_broken_picture_back() {
    let usual = if setting("WHYPIXEL_LONG", 0) == 0 { SAMPLE } else { ALL_CASES };
    let count = setting("WHYPIXEL_BREAKS", usual);
    let first = setting("WHYPIXEL_SEED", 0);
    let trials = on_every_core(first..first + count);

    let mut by_kind = BTreeMap::<&str, [usize; 2]>::new();
    for trial in &trials {
        let [missed, all] = by_kind.entry(&trial.kind).or_default();
        *missed += usize::from(trial.miss.is_some());
        *all += 1;
    }
    by_kind.iter().for_each(|(kind, [missed, all])| println!("{kind}: {missed} of {all} missed"));
    let missed = trials.iter().filter(|trial| trial.miss.is_some()).count();
    let at_once = trials.iter().filter(|trial| trial.is_first_remedy).count();
    println!("{} of {count} came back, {at_once} by the first remedy", trials.len() - missed);

    // A sample may be two standard deviations of the binomial unluckier than the whole.
    let expected = MISS_RATE * count as f64;
    let luck = if count < ALL_CASES { 2.0 * (expected * (1.0 - MISS_RATE)).sqrt() } else { 0.0 };
    assert!(missed as f64 <= expected + luck, "{missed} of {count} pictures did not come back");
}
