//! Tests of the whole route from files to pixels. They are modules of the library's test binary,
//! so that they can see its private items and wgpu is linked only once.
//!
//! A test that cannot get a GPU fails. `WGPU_BACKEND` picks the back end.

mod back_ends;
mod blending;
mod built_in_shaders;
mod caches;
mod cameras;
mod checking;
mod coarse_depth;
mod conventions;
mod depth;
mod fates;
mod fixed_function;
pub mod forward_plus;
mod frame_order;
mod grabs;
mod histories;
mod known_pixels;
mod light_reports;
mod light_rules;
mod light_settings;
mod lighting;
mod materials_and_parents;
mod msaa;
mod numbers;
mod older_shaders;
mod other_files;
mod paths;
mod random_scenes;
mod reads;
pub mod render_objects;
mod samplers;
mod scene_generator;
pub mod scenes;
mod shader_faults;
mod shader_values;
mod shadow_shortcuts;
mod shadows;
mod sky;
pub mod sprites;
mod stand_in;
mod stencil;
pub mod support;
pub mod surface;
mod textures;
pub mod ui;
mod uniforms;
pub mod urp;
mod urp_depth;
mod urp_library;
mod urp_passes;
mod urp_shadows;
mod uv_sets;
