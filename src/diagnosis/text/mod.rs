//! This folder's messages, in English and Chinese.

pub mod advice;
pub mod camera_causes;
pub mod cameras;
pub mod experiment;
pub mod features;
pub mod findings;
pub mod images;
pub mod in_project;
pub mod in_unity;
pub mod light_causes;
pub mod lighting;
pub mod mesh;
pub mod report;
pub mod sprites;
pub mod state;
pub mod stencil;
pub mod stored_alpha;
pub mod survey;
pub mod tangle;
pub mod trial;
pub mod ui;
pub mod uncolored;
