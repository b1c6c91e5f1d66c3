//! The site's second program: the Unity importer, which the page fetches at its first use and runs
//! in a worker. It is a crate of its own so that it cannot take in egui or wgpu.

// It uses a part of each folder. The library's native build still finds dead code.
#![allow(dead_code, unused_imports)]

#[macro_use]
mod base;
mod frame;
mod scene;
mod shader;
mod unity;
#[cfg(target_arch = "wasm32")]
#[warn(dead_code, unused_imports)]
mod worker;

fn main() {
    #[cfg(target_arch = "wasm32")]
    worker::report_panics();
}
