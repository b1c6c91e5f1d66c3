//! What runs the app: a window on the desktop, or a web page.

#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
#[cfg(not(target_arch = "wasm32"))]
mod handover;
mod loss;
#[cfg(not(target_arch = "wasm32"))]
mod project_watch;
#[cfg(not(target_arch = "wasm32"))]
mod reload;
#[cfg(not(target_arch = "wasm32"))]
mod trail;
#[cfg(target_arch = "wasm32")]
pub mod web;

use eframe::egui_wgpu::{WgpuSetup, WgpuSetupCreateNew};

/// Has eframe ask for the device that the `gpu` module needs.
pub fn with_our_device(mut setup: WgpuSetupCreateNew) -> WgpuSetup {
    setup.device_descriptor = std::sync::Arc::new(crate::gpu::device_descriptor);
    setup.into()
}
