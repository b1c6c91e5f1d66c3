//! This folder's messages, in English and Chinese.

pub mod guide;
pub mod lesson;
pub mod navigation;
pub mod packed;
pub mod pages;
