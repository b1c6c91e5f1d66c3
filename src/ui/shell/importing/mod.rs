//! Takes the files that are dropped or picked, and opens the Unity projects among them. One import
//! runs at a time, and nothing changes until it has ended well.

mod chooser;
mod jobs;
mod landing;
mod picker;

use std::collections::VecDeque;

use eframe::egui::{self, Rect, Ui};
use jobs::{Cause, OnShow, Outcome};
pub use landing::Landing;
pub use picker::Picker;

use super::banner::Banner;
use crate::base::files::FilePath;
use crate::base::text::Text;
use crate::base::text::common::{Counted, Noun};
use crate::course::route::Route;
use crate::ui::platform::importer::{self, Given, Progress};
use crate::ui::platform::task::Task;
use crate::ui::session::{ImportAction, Session};
use crate::ui::text::import::{Again, Import};

/// An import that takes less is over before its banner would have been read.
const PATIENCE_SECONDS: f64 = 0.2;

#[derive(Default)]
pub struct Importing {
    job: Option<Job>,
    /// Loose files that came during the job, and may belong to its scene.
    waiting: VecDeque<Given>,
    dialog: Option<Task<Option<Given>>>,
    /// The project has changed on disk since it was last read.
    is_outdated: bool,
    /// What was said when the last reload failed.
    complaint: Option<Text>,
}

struct Job {
    task: Option<Task<Result<Outcome, Text>>>,
    progress: Progress,
    /// What is being read. `None` for a reload, which nobody asked for and which shows no banner.
    name: Option<String>,
    /// By egui's clock.
    started: f64,
}

impl Importing {
    pub fn perform(&mut self, ctx: &egui::Context, action: ImportAction, mut app: Landing) {
        let project = app.project();
        match action {
            ImportAction::Invite => app.screen.picker = Some(Picker::Invitation),
            ImportAction::PickFolder => {
                self.dialog = Some(Task::spawn(ctx, importer::pick_folder()))
            }
            ImportAction::PickFiles => self.dialog = Some(Task::spawn(ctx, importer::pick_files())),
            ImportAction::Give(given) => self.take(ctx, given, &mut app),
            ImportAction::OpenAlone(given) => self.open(ctx, given, OnShow::default()),
            ImportAction::Add(given) => {
                if let Some(project) = project {
                    self.start(ctx, Some(project.name()), |count| jobs::add(project, given, count));
                }
            }
            ImportAction::ListChoices => match project {
                Some(project) => {
                    let name = jobs::name_of(&project.given[0]);
                    self.start(ctx, Some(name), |count| jobs::list(project, count));
                }
                None => app.screen.picker = Some(Picker::Invitation),
            },
            ImportAction::Choose(given, path) => {
                let name = FilePath::new(&path).name().to_owned();
                self.start(ctx, Some(name), |count| jobs::convert(given, path, count));
            }
            ImportAction::Cancel => self.cancel(),
            ImportAction::Close => {
                self.cancel();
                app.screen.picker = None;
            }
        }
    }

    fn take(&mut self, ctx: &egui::Context, given: Given, app: &mut Landing) {
        let on_show = on_show(app);
        if !jobs::is_loose(&given) {
            self.waiting.clear();
            self.open(ctx, given, on_show);
        } else if self.is_asked() {
            self.waiting.push_back(given);
        } else if let Some(project) = on_show.taker_of(&given) {
            self.start(ctx, Some(project.name()), |count| jobs::add(project, given, count));
        } else if jobs::has_unitys(&given) {
            self.open(ctx, given, on_show);
        } else {
            app.transfers.read(ctx, given);
        }
    }

    fn open(&mut self, ctx: &egui::Context, given: Given, on_show: OnShow) {
        self.start(ctx, Some(jobs::name_of(&given)), |count| jobs::open(given, on_show, count));
    }

    /// Whether a job that the user asked for is running.
    fn is_asked(&self) -> bool {
        self.job.as_ref().is_some_and(|job| job.name.is_some())
    }

    /// The job that was running is cancelled. If that was a reload, it is still due.
    fn start<F: Future<Output = Result<Outcome, Text>> + 'static>(
        &mut self,
        ctx: &egui::Context,
        name: Option<String>,
        work: impl FnOnce(Progress) -> F,
    ) {
        self.is_outdated |= self.job.take().is_some_and(|job| job.name.is_none());
        let progress = Progress::default();
        let task = Some(Task::spawn(ctx, work(progress.clone())));
        self.job = Some(Job { task, progress, name, started: ctx.input(|input| input.time) });
    }

    fn cancel(&mut self) {
        self.job.take_if(|job| job.name.is_some());
        self.waiting.clear();
    }

    /// Has the open project read again. A reload that is running may have met half a file.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn note_change_on_disk(&mut self) {
        self.job.take_if(|job| job.name.is_none());
        self.is_outdated = true;
    }

    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn is_busy(&self) -> bool {
        self.job.is_some() || !self.waiting.is_empty()
    }

    /// Call it in each frame, before layout.
    pub fn update(&mut self, ctx: &egui::Context, mut app: Landing) {
        if let Some(Some(given)) = Task::finish(&mut self.dialog, ctx) {
            self.take(ctx, given, &mut app);
        }
        if let Some(result) = self.job.as_mut().and_then(|job| Task::finish(&mut job.task, ctx)) {
            let was_asked = self.is_asked();
            self.job = None;
            self.finish(ctx, result, was_asked, &mut app);
        }
        while !self.is_asked()
            && let Some(given) = self.waiting.pop_front()
        {
            self.take(ctx, given, &mut app);
        }
        if self.job.is_none()
            && std::mem::take(&mut self.is_outdated)
            && let Some(project) = app.project()
        {
            let scene = (project.given.clone(), project.chosen.clone());
            self.start(ctx, None, |count| jobs::again(project, scene, Cause::Saved, count));
        }
    }

    fn finish(
        &mut self,
        ctx: &egui::Context,
        result: Result<Outcome, Text>,
        was_asked: bool,
        app: &mut Landing,
    ) {
        // A reload takes back only its own complaint.
        let complaint = self.complaint.take();
        let shown = app.screen.notices.replace_error(None);
        let kept = shown.filter(|shown| !was_asked && Some(shown) != complaint.as_ref());
        app.screen.notices.replace_error(kept);
        match result {
            Ok(outcome) => app.land(ctx, outcome),
            Err(why) if was_asked => app.screen.notices.complain(why),
            Err(_) if app.project().is_none() || app.screen.route() != Route::Sandbox => {}
            Err(why) => {
                self.complaint = Some(Text::new(Again::Unread { why }));
                app.screen.notices.replace_error(self.complaint.clone());
            }
        }
    }

    /// Tells how far the import is, in room that is cut off the top of `body`.
    pub fn show_progress(&self, ui: &mut Ui, session: &mut Session, body: &mut Rect) {
        let Some(Job { name: Some(name), progress, started, .. }) = &self.job else { return };
        ui.request_repaint_after_secs(PATIENCE_SECONDS as f32 / 2.0);
        if ui.input(|input| input.time) < started + PATIENCE_SECONDS {
            return;
        }
        let name = name.clone();
        let banner = match progress.files() as u64 {
            0 => Banner::news(Import::Reading { name }),
            count => {
                Banner::news(Import::ReadSoFar { name, files: Counted { count, noun: Noun::File } })
                    .unannounced()
            }
        };
        let banner = banner.with_import(Import::Cancel, ImportAction::Cancel);
        if !banner.show(ui, (body, "import"), session, |_, _| {}) {
            session.act(ImportAction::Cancel);
        }
    }
}

fn on_show(app: &Landing) -> OnShow {
    let is_shown = app.screen.route() == Route::Sandbox && app.screen.picker.is_none();
    let record = is_shown.then(|| app.documents.of(Route::Sandbox).import_record()).flatten();
    record.map_or_else(OnShow::default, |record| OnShow {
        project: app.project(),
        lacks_files: !record.missing.is_empty(),
        source: Some(record.source),
    })
}
