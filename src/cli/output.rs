//! Standard output and standard error. Unlike `println!`, writing here never panics.

use std::io::{self, ErrorKind, Write};
use std::sync::OnceLock;

static FAULT: OnceLock<io::Error> = OnceLock::new();

/// Writes a line of results. A reader that has gone away, as `head` does, is no fault.
pub fn print(text: &str) {
    if let Err(error) = writeln!(io::stdout(), "{}", inert(text))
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
    drop(io::stderr().write_all(inert(text).as_bytes()));
}

/// We quote the user's files, and a terminal would obey an escape sequence in one.
fn inert(text: &str) -> String {
    text.replace('\u{1B}', "\u{FFFD}")
}
