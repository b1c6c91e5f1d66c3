//! Models, through instances of them and references to their meshes.

mod damage;
mod geometry;
mod ids;
mod materials;
mod placement;
mod skins;
mod writing;

use glam::{UVec2, Vec3};

use self::writing::Fbx;
use super::meshes::{assert_near, corners, shown};
use super::prefabs::{instance, part};
use super::support::{TestProject, frame, notes};
use crate::unity::Conversion;

/// The number in the model's GUID.
const MODEL: u32 = 7;

/// `importer` is the inside of the `.meta` file's `ModelImporter`, in flow style.
fn with_file(name: &str, content: impl AsRef<[u8]>, importer: &str) -> TestProject {
    let importer = format!("ModelImporter: {{{importer}}}");
    TestProject::default().asset(&format!("Assets/{name}"), MODEL, content, &importer)
}

fn with_model(fbx: &Fbx, importer: &str) -> TestProject {
    with_file("Model.fbx", fbx.bytes(), importer)
}

fn instantiated(project: TestProject, changes: &[(i64, &str, &str)]) -> Conversion {
    project.import_scene(&instance(10, MODEL, 0, changes, ""))
}

fn import(fbx: &Fbx, importer: &str) -> Conversion {
    instantiated(with_model(fbx, importer), &[])
}

/// The objects that are drawn, once for each material.
fn drawn(conversion: &Conversion) -> Vec<String> {
    let frame = frame(conversion, UVec2::splat(16));
    frame.scene.objects.iter().map(|object| object.name.clone()).collect()
}

/// Where the corner of [`writing::TRIANGLE`] that has the right angle lies, and then the other two.
#[track_caller]
fn assert_triangle(conversion: &Conversion, name: &str, expected: [[f32; 3]; 3]) {
    assert_near(&corners(conversion, name), &expected.map(Vec3::from));
}
