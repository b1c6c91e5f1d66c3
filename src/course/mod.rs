//! The course without its screen: lessons, their checks, the guide, addresses and plain pages.

#[cfg(not(target_arch = "wasm32"))]
pub mod disk;
pub mod guide;
pub mod identity;
pub mod lesson;
pub mod observe;
pub mod packed;
#[cfg(not(target_arch = "wasm32"))]
pub mod pages;
pub mod place;
pub mod route;
pub mod text;
