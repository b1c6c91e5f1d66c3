//! whypixel: an interactive course and pixel debugger for Unity's render state.
//!
//! The only public item is [`main`]. `docs/architecture.md` maps the modules.

// What only the command line uses is dead in a browser. The native build still finds dead code.
#![cfg_attr(target_arch = "wasm32", allow(dead_code, unused_imports))]

#[macro_use]
mod base;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod course;
mod diagnosis;
mod frame;
mod gpu;
mod history;
#[cfg(test)]
mod layout_tests;
mod scene;
mod shader;
mod ui;
mod unity;
mod work;

/// Runs the command line, or the app if no command is given.
#[cfg(not(target_arch = "wasm32"))]
pub fn main() -> std::process::ExitCode {
    let mut arguments = match cli::Arguments::read() {
        Ok(arguments) => arguments,
        Err(status) => return status,
    };
    let lang = arguments.lang(None);
    let outcome = match (arguments.command.take(), &arguments.open) {
        (Some(_), Some(path)) => {
            Err(cli::text::Usage::BeforeCommand { path: path.display().to_string() }.into())
        }
        (Some(command), None) => cli::run(command, lang),
        (None, _) => open_app(&arguments),
    };
    cli::exit_code(outcome, lang)
}

#[cfg(not(target_arch = "wasm32"))]
fn open_app(arguments: &cli::Arguments) -> cli::Outcome {
    let opening = arguments.open.as_deref().map(|path| cli::opening(path, arguments.lang(None)));
    let opening = opening.transpose()?;
    #[cfg(windows)]
    cli::console::close_if_unshared();
    ui::host::desktop::run(opening, |chosen| arguments.lang(chosen)).map_err(cli::Failure::BadInput)
}

/// In a browser there is nothing to do here: the page starts the app once it has picked a back end.
#[cfg(target_arch = "wasm32")]
pub fn main() -> std::process::ExitCode {
    std::process::ExitCode::SUCCESS
}
