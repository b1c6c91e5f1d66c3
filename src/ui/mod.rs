//! The app. `app` holds its state; `home` and `workbench` lay out its pages.

mod actions;
mod advice;
mod app;
mod banner;
mod bar;
mod bare;
mod cards;
mod clipboard;
mod code;
mod compare;
#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
mod download;
mod editor;
mod events;
mod exercise;
mod flow;
mod fonts;
mod frozen;
mod glance;
mod guide;
#[cfg(not(target_arch = "wasm32"))]
mod handover;
mod home;
mod icon;
mod inputs;
mod inspector;
mod labels;
mod layout;
mod legend;
mod lights;
mod lookup;
mod loss;
mod loupe;
mod menu;
mod notes;
mod object_colors;
mod orbit;
mod pane;
mod picking;
mod playback;
mod progress;
mod prose;
#[cfg(not(target_arch = "wasm32"))]
mod reload;
mod sandbox;
mod saving;
mod session;
mod side_view;
mod stage;
mod strip;
#[cfg(any(test, target_arch = "wasm32"))]
mod summary;
mod task;
mod texture;
mod theme;
mod touch;
#[cfg(not(target_arch = "wasm32"))]
mod trail;
mod undo;
mod values;
mod viewport;
#[cfg(target_arch = "wasm32")]
mod web;
mod widgets;
mod workbench;

use eframe::egui_wgpu::{WgpuSetup, WgpuSetupCreateNew};
#[cfg(test)]
pub use {
    app::{App, Launch},
    sandbox::Request as SandboxRequest,
    saving::{Origin, Request},
    session::Action,
};

/// Has eframe ask for the device that the `gpu` module needs.
pub fn with_our_device(mut setup: WgpuSetupCreateNew) -> WgpuSetup {
    setup.device_descriptor = std::sync::Arc::new(crate::gpu::device_descriptor);
    setup.into()
}
