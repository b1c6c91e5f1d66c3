//! Pixels whose colours are worked out by hand. The browser tests check a share of the same ones.

use glam::Vec3;

use super::support::{Case, Rig, STEP, assert_near, write_for_browser};
use super::{
    blending, built_in_shaders, coarse_depth, fixed_function, grabs, lighting, msaa, paths,
    shadows, stencil, surface, textures, urp,
};
use crate::frame::Pixel;

#[derive(serde::Serialize)]
pub struct Known {
    name: String,
    #[serde(flatten)]
    pub case: Case,
    pixel: [u32; 2],
    /// As stored, from 0 to 1.
    color: [f32; 3],
    tolerance: f32,
    /// The usual browser run checks it on both back ends, and only a share of the others.
    always: bool,
}

impl Known {
    /// Two steps allow for the rounding of a base pass and of the add passes on top of it.
    pub fn new(name: impl Into<String>, case: Case, pixel: Pixel, color: Vec3) -> Self {
        let (pixel, color) = ([pixel.x, pixel.y], color.min(Vec3::ONE).into());
        Self { name: name.into(), case, pixel, color, tolerance: 2.0 * STEP, always: false }
    }

    pub fn in_every_browser_run(self) -> Self {
        Self { always: true, ..self }
    }
}

pub fn verify(cases: Vec<Known>) {
    verify_on(&mut Rig::new(), cases);
}

pub fn verify_on(rig: &mut Rig, cases: Vec<Known>) {
    for Known { name, case, pixel: [x, y], color, tolerance, .. } in cases {
        assert_near(rig.draw(&case).at(Pixel { x, y }).rgb(), color, tolerance, name);
    }
}

#[test]
fn some_of_each_kind_build_and_are_left_for_the_browser() {
    let groups = [
        (blending::recipes(), 2),
        (stencil::portal(), 1),
        (super::cameras::of_gpu_state(), 1),
        (super::cameras::clears::deferred(), 4),
        (super::cameras::buffers::own(), 3),
        (textures::shapes(), 1),
        (super::samplers::settings_and_states(), 2),
        (super::uv_sets::sets(), 1),
        (textures::of_the_camera(), 2),
        (grabs::copies(), 2),
        (fixed_function::commands(), 5),
        (msaa::resolves(), 1),
        (coarse_depth::fights(), 1),
        (lighting::directional(), 1),
        (lighting::point(), 4),
        (lighting::spot(), 3),
        (lighting::older_macros(), 2),
        (lighting::per_vertex(), 1),
        (lighting::harmonics(), 3),
        (lighting::fog(), 3),
        (super::light_settings::masks(), 4),
        (super::light_settings::lights(), 3),
        (super::light_settings::surroundings(), 5),
        (shadows::strength(), 1),
        (paths::vertex_pass(), 2),
        (urp::lights(), 3),
        (urp::shadows(), 2),
        (urp::camera_textures(), 2),
        (super::render_objects::states(), 1),
        (super::render_objects::choices(), 5),
        (super::render_objects::events(), 4),
        (super::render_objects::textures(), 2),
        (super::render_objects::lenses(), 2),
        (paths::standard(), 2),
        (built_in_shaders::standard(), 5),
        (built_in_shaders::saved_materials(), 4),
        (surface::models(), 3),
        (surface::inputs(), 4),
        (surface::transparency(), 3),
        (super::sprites::shapes(), 4),
        (super::sprites::colors(), 5),
        (super::sprites::masks::marks(), 1),
        (super::sprites::masks::reach(), 3),
        (super::sprites::particles::facing(), 5),
        (super::sprites::particles::order(), 4),
        (super::sprites::renderer_2d::passes(), 5),
        (super::sprites::renderer_2d::order(), 2),
        (super::ui::canvases::modes(), 3),
        (super::ui::canvases::order(), 4),
        (super::ui::canvases::shapes(), 4),
        (super::ui::placing::transforms(), 4),
        (super::ui::placing::images(), 4),
        (super::ui::masks::stencil(), 4),
        (super::ui::masks::rect(), 4),
        (super::ui::masks::for_every_back_end(), 1),
    ];
    let cases: Vec<_> =
        groups.into_iter().flat_map(|(group, every)| group.into_iter().step_by(every)).collect();
    let mut engine = crate::frame::engine::Engine::default();
    for known in &cases {
        assert!(known.case.frame_with(&mut engine).draws().count() > 0, "{}", known.name);
    }
    write_for_browser("known-pixels.json", &cases);
}
