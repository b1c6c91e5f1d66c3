//! The trials of findings' fixes: one at a time, and none again once it has held for the same files.

use std::rc::Rc;

use eframe::egui;

use super::offer::Offer;
use crate::base::files::Files;
use crate::base::text::Text;
use crate::diagnosis::findings::Finding;
use crate::diagnosis::lab::Result;
use crate::diagnosis::survey::Fault;
use crate::diagnosis::trial::{Proof, prove};
use crate::frame::{Frame, Pixel};
use crate::ui::platform::task::Task;
use crate::ui::viewer::Viewer;

/// Enough for the findings of a scene before and after a few edits.
const MOST_KEPT: usize = 24;

/// A finding, and where it was raised.
#[derive(Clone, Copy)]
pub struct Case<'a> {
    pub finding: &'a Finding,
    pub frame: &'a Rc<Frame>,
    pub pixel: Pixel,
}

#[derive(Clone)]
pub enum Verdict {
    Offered(Rc<Offer>),
    NoFix(Text),
}

/// What makes two cases the same, wherever in the picture they are.
#[derive(PartialEq)]
struct Key {
    fault: Fault,
    fix: Option<Text>,
    files: Files,
}

impl Key {
    fn of(case: Case) -> Self {
        Self {
            fault: Fault::of(case.finding, &case.frame.scene),
            fix: case.finding.fix.as_ref().map(|fix| fix.label.clone()),
            files: case.frame.files.clone(),
        }
    }
}

struct Tried {
    key: Key,
    pixel: Pixel,
    verdict: Verdict,
}

#[derive(Default)]
pub struct Proofs {
    /// The latest last.
    known: Vec<Tried>,
    trying: Option<(Key, Pixel)>,
    task: Option<Task<Verdict>>,
    /// What is being tried was asked for since the last update.
    is_wanted: bool,
}

impl Proofs {
    /// Call it once in each frame. A trial that nobody waits for any more is dropped.
    pub fn update(&mut self, ctx: &egui::Context) {
        if let Some(verdict) = Task::finish(&mut self.task, ctx) {
            self.known.extend(self.trying.take().map(|(key, pixel)| Tried { key, pixel, verdict }));
            self.known.drain(..self.known.len().saturating_sub(MOST_KEPT));
        }
        if !std::mem::take(&mut self.is_wanted) {
            self.trying = None;
            self.task = None;
        }
    }

    /// `None` until the fix has been tried. That begins only if it `may_start`. A fix that failed
    /// at one pixel may hold at another, so it is tried again there while the old reason stays on show.
    pub fn verdict(
        &mut self,
        ctx: &egui::Context,
        viewer: &Viewer,
        case: Case,
        may_start: bool,
    ) -> Option<Verdict> {
        let key = Key::of(case);
        let mut earlier = self.known.iter().filter(|tried| tried.key == key);
        let settles = |tried: &&Tried| {
            tried.pixel == case.pixel || matches!(tried.verdict, Verdict::Offered(_))
        };
        if let Some(tried) = earlier.clone().rfind(settles) {
            return Some(tried.verdict.clone());
        }
        let unfixed = || Verdict::NoFix(case.finding.why_unfixed(case.frame));
        let meanwhile = (earlier.next_back().map(|tried| tried.verdict.clone()))
            .or_else(|| key.fix.is_none().then(unfixed));
        self.is_wanted |= self.trying.as_ref().is_some_and(|(trying, _)| *trying == key);
        if may_start && self.task.is_none() {
            let work = try_fix(viewer, case);
            let failed = |error| Verdict::NoFix(Text::new(error));
            self.task =
                Some(Task::spawn_long(ctx, async move { work.await.unwrap_or_else(failed) }));
            self.trying = Some((key, case.pixel));
            self.is_wanted = true;
        }
        meanwhile
    }
}

fn try_fix(viewer: &Viewer, case: Case) -> impl Future<Output = Result<Verdict>> + use<> {
    let lab = viewer.renderer().lab();
    let on_show = viewer.rendered().filter(|live| Rc::ptr_eq(&live.frame, case.frame)).cloned();
    let frame = case.frame.clone();
    let finding = case.finding.clone();
    let pixel = case.pixel;
    async move {
        let at = pixel.uv(frame.size);
        let rendered = match on_show {
            Some(rendered) => rendered,
            None => Rc::new(lab.render(frame).await?),
        };
        Ok(match prove(&lab, &rendered, pixel, &finding).await? {
            Proof::Holds(remedy) => Verdict::Offered(Rc::new(Offer::new(*remedy, at))),
            Proof::Fails(why) => Verdict::NoFix(why),
        })
    }
}
