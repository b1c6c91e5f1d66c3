//! Wishes for light and shadow.

use glam::Vec3;

use super::support::expect;
use crate::diagnosis::findings::tests::casters::with_ghost;
use crate::gpu::tests::scenes::{ALBEDO, AMBIENT, falloff, floor, on_floor, shader, unshadowed};
use crate::gpu::tests::support::{Rig, STEP, assert_near};
use crate::gpu::tests::surface::program;

#[test]
fn an_invisible_object_loses_its_own_shadow_along_with_its_place_in_the_mask() {
    let rig = &mut Rig::new();
    let behind = on_floor(0.0, 0.625);
    let wished = expect(rig, &with_ghost("Geometry+1", 0.0), behind, "shadowed");
    // Less bias only makes the object shadow itself, which moves the fault to other pixels.
    assert!(wished.labels().iter().all(|label| !label.contains("Bias")), "{:?}", wished.labels());
    let mended = wished.mended();
    let shot = rig.draw(&mended);
    assert_near(shot.at(behind).rgb(), ALBEDO * AMBIENT, STEP, "behind it");
    let sunlit = ALBEDO * (AMBIENT + unshadowed("directional", 0.0, 0.0));
    assert_near(shot.at(on_floor(3.0, 0.375)).rgb(), sunlit, STEP, "under it");
}

#[test]
fn a_lamp_between_the_vertices_does_not_count_as_lighting_the_pixel() {
    let rig = &mut Rig::new();
    // The floor's vertices are at whole numbers.
    let lamp = "[[light]]\nkind = 'point'\nposition = [0.5, 0.1, 0.5]\nrange = 0.5\n";
    let grey = program("Lambert noforwardadd", "float2 uv_A;", "", "o.Albedo = 0.5;");
    let case = floor(lamp).with("floor.shader", shader("", &grey));
    let under = on_floor(0.5, 0.5);
    let mended = expect(rig, &case, under, "lit").mended();
    let lit = Vec3::splat(0.5 * (AMBIENT + falloff(0.1, 0.5)));
    // One step for each of the two passes.
    assert_near(rig.draw(&mended).at(under).rgb(), lit, 2.0 * STEP, &mended);
}
