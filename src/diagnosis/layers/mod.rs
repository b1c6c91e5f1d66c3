//! A pixel's fragments, with the questions that findings and experiments ask of them.

mod contact;
mod layer;
mod sight;
mod stack;
mod tangle;

pub use contact::{Contact, are_coplanar, is_nearer_by_offset};
pub use layer::{ALPHA_BLEND, Layer, differ, uses_stencil, writes_stencil};
pub use sight::{camera_draws, draws_of, hits_at, is_in_front_somewhere, surrounds_camera};
pub use stack::Stack;
pub use tangle::Tangle;
