//! The app as a whole: the page on show, what lies around it, and what each action does.

mod app;
mod banner;
mod bar;
mod courses;
mod divider;
mod importing;
mod keys;
mod landmarks;
mod launch;
mod layout;
mod notices;
mod pages;
mod preferences;
#[cfg(not(target_arch = "wasm32"))]
mod reloading;
mod sandboxing;
mod saving;
mod screen;
pub mod summary;
mod waiting;
mod workbench;

pub use app::App;
#[cfg(not(target_arch = "wasm32"))]
pub use banner::Banner;
#[cfg(target_arch = "wasm32")]
pub use courses::Wanted;
pub use launch::Launch;
#[cfg(any(test, target_arch = "wasm32"))]
pub use preferences::Mode;
#[cfg(target_arch = "wasm32")]
pub use saving::Saver;
#[cfg(target_arch = "wasm32")]
pub use waiting::parts_for;
