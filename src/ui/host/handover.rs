//! Starts the desktop app again after its graphics device is lost. That takes a new process,
//! since eframe panics while it paints on a lost device, and leaves its event loop unusable.

use std::process::{Command, Stdio};
use std::{env, io};

use serde::{Deserialize, Serialize};

use crate::course::route::Route;
use crate::ui::documents::{Library, Origin, SandboxContents};
use crate::ui::shell::{App, Launch};
use crate::work::store::{self, Bundle, CourseId, View, WhypixelFile};
use crate::work::text::saving::Reload;

/// Set for a process that is to read a [`Handover`] from its standard input.
const VARIABLE: &str = "WHYPIXEL_HANDOVER";
/// A device that is lost this often within a minute is given up on.
const MOST_LOSSES: usize = 3;

/// What the next process starts with. It goes through a pipe, and so arrives even if nothing can be stored.
#[derive(Serialize, Deserialize)]
pub struct Handover {
    /// When the device was lost before, in milliseconds since 1970.
    pub losses: Vec<u64>,
    backup: String,
    course: CourseId,
    page: String,
    view: Option<View>,
    origin: Origin,
    absent: Vec<String>,
    follows_disk: bool,
    /// If the sandbox follows the disk, only its edits.
    sandbox: Bundle,
}

impl Handover {
    pub fn of(app: &mut App) -> Self {
        app.save_now();
        let documents = app.documents();
        let SandboxContents { document, origin, absent, follows_disk, .. } =
            documents.sandbox.contents().clone();
        Self {
            losses: Vec::new(),
            backup: documents.store().borrow().backup(),
            course: documents.library().id.clone(),
            page: app.route().address(documents.course()),
            view: app.view(),
            origin,
            absent,
            follows_disk,
            sandbox: if follows_disk { Bundle::of_edits } else { Bundle::whole }(&document),
        }
    }

    /// `launch` is of the same command line as the one that was handed over from.
    pub fn apply(self, launch: &mut Launch) {
        if let Ok(WhypixelFile::Backup { records, assets, .. }) =
            WhypixelFile::open(self.backup.as_bytes())
        {
            let mut store = launch.store.borrow_mut();
            records.into_iter().for_each(|(key, record)| store.put(key, Some(record)));
            // The last process may have failed to write them.
            assets.iter().for_each(|bytes| store.assets.save(&bytes.0));
        }
        let sandbox = self.sandbox.document();
        if self.follows_disk {
            launch.sandbox.document.scene = sandbox.scene;
            for (path, bytes) in sandbox.files.in_memory() {
                launch.sandbox.document.files.insert_shared(path.clone(), bytes.clone());
            }
        } else {
            launch.sandbox.document = sandbox;
        }
        if launch.library.id != self.course {
            let stored = Library::stored(&launch.store.borrow(), &self.course);
            let library = pollster::block_on(stored).unwrap_or_else(|_| Library::built_in());
            launch.library = library.into();
        }
        launch.route = Route::parse(&self.page, &launch.library.course).unwrap_or(Route::Home);
        if let Origin::Own(id) = self.origin {
            launch.last_sandbox = Some(id);
            launch.sandbox.absent = self.absent;
        }
        launch.sandbox.origin = self.origin;
        launch.sandbox.follows_disk = self.follows_disk;
        launch.recovered = self.view;
    }

    pub fn receive() -> Option<Self> {
        env::var_os(VARIABLE).and_then(|_| serde_json::from_reader(io::stdin().lock()).ok())
    }

    pub fn send(mut self) -> Result<(), Reload> {
        self.losses.retain(|then| store::now().saturating_sub(*then) < 60_000);
        self.losses.push(store::now());
        if self.losses.len() >= MOST_LOSSES {
            return Err(Reload::DeviceLost { cause: None });
        }
        let start = || {
            let mut command = Command::new(env::current_exe()?);
            command.args(env::args_os().skip(1)).env(VARIABLE, "1").stdin(Stdio::piped());
            let pipe = command.spawn()?.stdin.ok_or(io::ErrorKind::BrokenPipe)?;
            Ok(serde_json::to_writer(io::BufWriter::new(pipe), &self)?)
        };
        start().map_err(|error: io::Error| Reload::DeviceLost { cause: Some(error.to_string()) })
    }
}
