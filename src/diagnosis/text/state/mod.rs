//! What experiments find in render state, order, materials and the camera.

mod camera;
mod commands;
mod edits;
mod materials;
mod obstacle;

pub use camera::CameraCause;
pub use commands::{BlendCause, DepthCause, FaceCause, Mixing, OrderCause, StencilCause};
pub use edits::{Label, Term};
pub use materials::{CodeCause, ModeCause, PassCause, TextureCause, ValueCause};
pub use obstacle::Obstacle;
