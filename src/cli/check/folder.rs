//! Every shader beneath a folder, on all cores.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use super::{File, Format, Status};
use crate::base::diagnostic::Code;
use crate::base::disk;
use crate::base::files::{FilePath, Files};
use crate::base::text::{Lang, Text, Wording};
use crate::cli::text::Checked;
use crate::cli::{Failure, Outcome, complain, display, print};
use crate::frame::engine::Engine;
use crate::shader::library::suits_older_unity;
use crate::unity;

/// As the main thread has on Linux, for which the compiler's limits are set.
const STACK_BYTES: usize = 8 << 20;
/// Each thread keeps its own compiled includes.
const MOST_THREADS: usize = 8;

pub(super) fn check(folder: &Path, format: Format, lang: Lang) -> Outcome<Vec<File>> {
    let tree = unity::on_disk(folder).map_err(|unread| Failure::BadInput(Text::new(unread)))?;
    let whole = disk::path(&unity::absolute(folder).join("_"));
    // Paths are told as the folder was named, so that CI finds them from where it runs.
    let as_named =
        |path: &FilePath| disk::path(&folder.join("_")).sibling(&path.named_from(&whole));
    let is_checked = |path: &&FilePath| {
        let inside = path.named_from(&whole);
        !inside.starts_with("../") && !inside.contains(unity::PACKAGE_CACHE)
    };
    let with_extension = |extension| tree.paths().filter(move |path| path.has_extension(extension));
    let shaders: Vec<_> = with_extension("shader").filter(is_checked).map(as_named).collect();
    let graphs = with_extension("shadergraph").filter(is_checked).count();
    if shaders.is_empty() && graphs == 0 {
        return Err(Failure::BadInput(Text::new(Checked::NoShaders { path: display(folder) })));
    }
    // `UsePass` and `Fallback` find a shader by its name, anywhere in the project.
    let mut files = disk::files();
    for path in with_extension("shader").map(as_named) {
        if let Ok(bytes) = files.bytes(&path) {
            files.insert_shared(path, bytes);
        }
    }
    let mut checked = Vec::new();
    in_order(&shaders, &files, |file| {
        complain(&format!("[{}/{}] {}\n", checked.len() + 1, shaders.len(), file.path));
        file.print(format, lang);
        checked.push(file);
    });
    let count = |status| checked.iter().filter(|file| file.status == status).count();
    let [sound, unsupported, broken] = [Status::Ok, Status::Unsupported, Status::Broken].map(count);
    if graphs > 0 {
        complain(&(Checked::Graphs { count: graphs }.word(lang) + "\n"));
    }
    let totals = Checked::Totals { sound, unsupported, broken }.word(lang);
    if format == Format::Lines {
        print(&totals)
    } else {
        complain(&(totals + "\n"))
    }
    Ok(checked)
}

/// Gives each result as soon as those before it have been given.
fn in_order(shaders: &[FilePath], files: &Files, mut take: impl FnMut(File)) {
    let next = AtomicUsize::new(0);
    let (sender, results) = mpsc::channel();
    let work = |sender: mpsc::Sender<(usize, File)>| {
        let mut engine = Engine::default();
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        for (number, path) in numbers.map_while(|number| Some((number, shaders.get(number)?))) {
            let mut found = engine.check(files, path);
            for error in found.iter_mut().filter(|it| suits_older_unity(it, files, path)) {
                error.code = Code::Unsupported;
            }
            let file = File::new(path.to_string(), found);
            drop(sender.send((number, file)));
        }
    };
    thread::scope(|scope| {
        let threads = thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
        for sender in std::iter::repeat_n(sender, threads) {
            let builder = thread::Builder::new().stack_size(STACK_BYTES);
            builder.spawn_scoped(scope, || work(sender)).expect("a few threads can be started");
        }
        let mut early = BTreeMap::new();
        let mut given = 0;
        for (number, file) in results {
            early.insert(number, file);
            while let Some(file) = early.remove(&given) {
                take(file);
                given += 1;
            }
        }
    });
}
