//! Standard output, standard error and files. Unlike `println!`, writing here never panics.

use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::sync::OnceLock;

use super::{Outcome, cannot_write, display};

static FAULT: OnceLock<io::Error> = OnceLock::new();

/// Writes a line of results.
pub fn print(text: &str) {
    note(write_stdout(&(inert(text) + "\n")));
}

/// Rust's own handle reports success when the descriptor is not open for writing.
#[cfg(unix)]
fn write_stdout(text: &str) -> io::Result<()> {
    use std::os::fd::AsFd;
    File::from(io::stdout().as_fd().try_clone_to_owned()?).write_all(text.as_bytes())
}

#[cfg(not(unix))]
fn write_stdout(text: &str) -> io::Result<()> {
    io::stdout().write_all(text.as_bytes())
}

/// Takes the result of a write to standard output. A reader that has gone away, as `head` does, is
/// no fault.
pub fn note(written: io::Result<()>) {
    if let Err(error) = written
        && error.kind() != ErrorKind::BrokenPipe
    {
        FAULT.get_or_init(|| error);
    }
}

pub fn print_json(value: &impl serde::Serialize) {
    print(&serde_json::to_string_pretty(value).expect("reports have only string keys"));
}

/// Why results were lost, if any were. A full disk must not look like success.
pub fn fault() -> Option<&'static io::Error> {
    FAULT.get()
}

/// Writes to standard error. If that fails, there is nowhere left to say so.
pub fn complain(text: &str) {
    // A diagnostic quotes other people's files, and some terminals obey more than an escape.
    let is_command = |letter: char| letter.is_control() && !letter.is_ascii_whitespace();
    drop(io::stderr().write_all(text.replace(is_command, "\u{FFFD}").as_bytes()));
}

pub fn write_file(path: &Path, bytes: &[u8]) -> Outcome {
    let write = || {
        let mut file = File::create(path)?;
        file.write_all(bytes)?;
        // A network disk may report that it is full only now. A pipe or a device cannot be synced.
        if file.metadata()?.is_file() { file.sync_data() } else { Ok(()) }
    };
    write().map_err(|error| cannot_write(display(path), error))
}

/// We quote the user's files, and a terminal would obey an escape sequence in one.
fn inert(text: &str) -> String {
    text.replace('\u{1B}', "\u{FFFD}")
}
