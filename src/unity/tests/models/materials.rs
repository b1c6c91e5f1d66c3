//! Which material each of a model's sub-meshes gets.

use super::writing::{layer, properties};
use super::*;
use crate::base::files::FilePath;
use crate::scene::schema::List;
use crate::unity::models;
use crate::unity::project::Project;
use crate::unity::tests::materials::{asset, built_in, mat};
use crate::unity::tests::objects::scene_text;
use crate::unity::tests::support::guid;
use crate::unity::yaml::FileId;

/// Its faces use the third material, then the first, then the third again. The third has a texture.
fn painted() -> Fbx {
    let slots = layer("Material", "ByPolygon", "IndexToDirect", &[("Materials", "2,0,2")]);
    Fbx::default()
        .node(10, "Hull", 0, "")
        .geometry(10, "0,0,0, 1,0,0, 0,1,0, 0,0,1", "0,1,-3, 0,2,-4, 0,3,-2", &slots)
        .object("Material", 20, "Glass", 10, &properties("DiffuseColor=0.5,0,1; Opacity=0.25"))
        .object("Material", 21, "Unused", 10, "")
        .object("Material", 22, "Wood", 10, &properties("DiffuseColor=0,1,0"))
        .texture(30, 22, r"C:\Art\oak.tga")
}

fn with_materials(mut project: TestProject, paths: &[&str]) -> TestProject {
    for (number, path) in (100..).zip(paths) {
        project =
            project.asset(&format!("Assets/{path}.mat"), number, mat(&built_in(46), "", ""), "");
    }
    project
}

/// The file of each sub-mesh's material, which is empty for Unity's default.
fn sources(project: TestProject) -> Vec<String> {
    let conversion = instantiated(project, &[]);
    let text = scene_text(&conversion).parse::<toml::Table>().unwrap();
    let object = text["object"].as_array().unwrap().iter().find_map(|it| it.get("materials"));
    let source = |name: &toml::Value| {
        Some(conversion.record.entries.get(&List::Material)?.get(name.as_str()?)?.file.clone())
    };
    object
        .unwrap()
        .as_array()
        .unwrap()
        .iter()
        .map(|name| source(name).unwrap_or_default())
        .collect()
}

#[test]
fn sub_meshes_are_in_the_order_of_first_use() {
    let parts = shown(&import(&painted(), ""), "Model");
    assert_eq!(parts.iter().map(|part| part.mesh.triangles.len()).collect::<Vec<_>>(), [2, 1]);
}

#[test]
fn a_remapped_material_replaces_the_models_own() {
    let remap = format!(
        "externalObjects: [{{first: {{type: 'UnityEngine:Material', name: Glass}}, second: {}}}]",
        asset(2100000, 100)
    );
    let project = |importer: &str| with_materials(with_model(&painted(), importer), &["Clear"]);
    assert_eq!(sources(project(&remap)), ["Assets/Model.fbx", "Assets/Clear.mat"]);
    assert_eq!(
        sources(project(&format!("{remap}, materials: {{materialImportMode: 0}}"))),
        ["", ""]
    );
}

#[test]
fn the_legacy_search_goes_by_naming_and_reach() {
    let files =
        ["Boats/Materials/oak", "Materials/Wood", "Materials/Glass", "Far/Hull-Wood", "Far/oak"];
    let own = "Assets/Boats/Hull.fbx";
    for (naming, reach, expected) in [
        (0, 0, ["Assets/Boats/Materials/oak.mat", own]),
        (0, 2, ["Assets/Boats/Materials/oak.mat", "Assets/Materials/Glass.mat"]),
        (1, 1, ["Assets/Materials/Wood.mat", "Assets/Materials/Glass.mat"]),
        (2, 1, [own, own]),
        (2, 2, ["Assets/Far/Hull-Wood.mat", own]),
    ] {
        let importer = format!(
            "materials: {{materialLocation: 0, materialName: {naming}, materialSearch: {reach}}}"
        );
        let project =
            with_materials(with_file("Boats/Hull.fbx", painted().bytes(), &importer), &files);
        assert_eq!(sources(project), expected, "{importer}");
    }
}

fn embedded(project: &TestProject, path: &str, id: i64) -> crate::unity::yaml::Node {
    let (project, path) = Project::around(&project.tree(), &FilePath::new(path)).unwrap();
    models::material(&project, &path, FileId(id), true).unwrap().fields.clone()
}

#[test]
fn a_models_own_material_has_its_colour_or_its_texture() {
    let described =
        "materials: {materialImportMode: 2}, fileIDToRecycleName: {2100004: Wood, 2100006: Glass}";
    let project = with_model(&painted(), described).asset("Assets/Textures/Oak.png", 50, "", "");
    let wood = &embedded(&project, "Assets/Model.fbx", 2100004)["m_SavedProperties"];
    assert_eq!(wood["m_TexEnvs"][0]["_MainTex"]["m_Texture"]["guid"].text(), Some(&*guid(50)));
    assert_eq!(wood["m_Colors"][0]["_Color"].color(), Some(glam::Vec4::ONE));
    let glass = embedded(&project, "Assets/Model.fbx", 2100006);
    let color = glass["m_SavedProperties"]["m_Colors"][0]["_Color"].color().unwrap();
    // A linear 0.5 is 0.73536 in sRGB.
    assert_near(&[color.truncate()], &[Vec3::new(0.73536, 0.0, 1.0)]);
    assert_eq!((color.w, glass["m_CustomRenderQueue"].integer()), (0.25, Some(3000)));
}

#[test]
fn an_obj_files_materials_come_from_its_library() {
    let obj = "mtllib My Boat.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl Red\nf 1 2 3\nusemtl Lost\nf 1 3 2\n";
    let project =
        with_file("Boat.obj", obj, "").file("Assets/My Boat.mtl", "newmtl Red\r\nKd 1 0 0.5\r\n");
    let [red, lost] = [2100000, 2100002].map(|id| embedded(&project, "Assets/Boat.obj", id));
    assert_eq!([red["m_Name"].text(), lost["m_Name"].text()], [Some("Red"), Some("defaultMat")]);
    assert_eq!(
        red["m_SavedProperties"]["m_Colors"][0]["_Color"].color(),
        Some(glam::vec4(1.0, 0.0, 0.5, 1.0))
    );
}
