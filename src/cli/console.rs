//! The console window that Windows makes for a program started with a double click.
//!
//! whypixel is a console program, so that a shell waits for it and shows what it prints. The
//! published build's manifest asks for no such window, but Windows before 11 24H2 ignores that.

use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};

/// Closes the console if no shell shares it.
pub fn close_if_unshared() {
    let mut first = 0;
    // SAFETY: the list has room for the one process id that is asked for.
    let processes = unsafe { GetConsoleProcessList(&mut first, 1) };
    if processes == 1 {
        // SAFETY: it takes no arguments. Writing to the closed console fails, which is ignored.
        unsafe { FreeConsole() };
    }
}
