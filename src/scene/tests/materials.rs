//! Named materials and sub-meshes, and the edits that go through them.

use super::*;
use crate::base::diagnostic::{Span, Spanned};
use crate::scene::rewrite::{KeyPath, List, Owner, SceneKey, SceneText};
use crate::scene::schema::{material, object};

const MATERIALS: &str = "material = [{ name = 'A', shader = 'a.shader', queue = 3000, keywords = ['K'], \
                         properties = { _X = 1 } }, { name = 'B', shader = 'S' }]\n";
/// Triangles at heights 0, 1, 2 and 3. The second and the fourth have one material.
const STRIPES: &str = "v 0 0 0\nv 0 1 0\nv 0 2 0\nv 0 3 0\nf 1 1 1\nusemtl unused\nusemtl red paint\nf 2 2 2\n\
                       usemtl red glass\nf 3 3 3\nusemtl red paint # again\nf 4 4 4\n";

fn with_stripes(objects: &str, assets: &mut Assets) -> Loaded {
    static FILES: std::sync::LazyLock<Files> = std::sync::LazyLock::new(|| {
        let mut files = Files::default();
        files.insert(FilePath::new("a/m.obj"), STRIPES);
        files
    });
    loaded_with(&format!("{MATERIALS}object = [{objects}]"), &FILES, assets)
}

/// For each drawn object, its material and the height of each of its triangles.
fn drawn(loaded: &Loaded) -> Vec<(usize, Vec<u8>)> {
    let describe = |Object { mesh, named_material, .. }: &Object| {
        let height = |triangle: &[u32; 3]| mesh.vertices[triangle[0] as usize].position.y as u8;
        (named_material.unwrap(), mesh.triangles.iter().map(height).collect())
    };
    loaded.scene.as_ref().unwrap().objects.iter().map(describe).collect()
}

#[test]
fn objects_get_all_of_the_material_that_they_name() {
    let scene =
        scene(&format!("object = [{{ material = 'A' }}, {{ material = 'A' }}]\n{MATERIALS}"));
    let [first, second] = &scene.objects[..] else { panic!("{:?}", scene.objects) };
    assert_eq!(second.shader.value, ShaderName::File(FilePath::new("a/a.shader")));
    assert_eq!((second.queue.as_ref().unwrap().value, &*second.keywords[0]), (3000, "K"));
    assert!(
        second.properties.contains_key("_X") && Arc::ptr_eq(&first.properties, &second.properties)
    );
}

#[test]
fn a_materials_keys_cannot_stand_beside_its_name() {
    for (keys, code, blamed) in [
        ("material = 'A', shader = 'S'", "bad-value", "shader"),
        ("material = 'A', queue = 1", "bad-value", "queue"),
        ("materials = ['A'], keywords = []", "bad-value", "keywords"),
        ("material = 'A', properties = {}", "bad-value", "properties"),
        ("material = 'A', materials = ['A']", "bad-value", "material"),
        ("materials = ['A', 'C', 'B']", "unknown-name", "'C'"),
    ] {
        let loaded = loaded(&format!("{MATERIALS}object = [{{ {keys} }}]"));
        assert_eq!(faults(&loaded), [(code, blamed)], "{keys}");
    }
}

#[test]
fn each_material_draws_its_sub_mesh_and_the_surplus_draw_the_last_again() {
    let load =
        |keys: &str| with_stripes(&format!("{{ mesh = 'm.obj', {keys} }}"), &mut Assets::default());
    assert_eq!(drawn(&load("material = 'B'")), [(1, vec![0, 1, 2, 3])]);
    let surplus = load("materials = ['B', 'A', 'B', 'A']");
    assert_eq!(drawn(&surplus), [(1, vec![0]), (0, vec![1, 3]), (1, vec![2]), (0, vec![2])]);
    assert_eq!(faults(&surplus), []);
    for object in surplus.scene.unwrap().objects {
        assert_eq!((&*object.name, object.world_bounds().centre().y), ("M 1", 1.5));
    }
    let few = load("materials = ['A']");
    assert_eq!(drawn(&few), [(0, vec![0])]);
    assert_eq!(faults(&few), [("sub-mesh-not-drawn", "['A']")]);
}

#[test]
fn a_mesh_is_cut_up_once_for_all_its_objects_and_loads() {
    let object = "{ mesh = 'm.obj', materials = ['A', 'A', 'A'] },";
    let assets = &mut Assets::default();
    let [first, again] = [(); 2].map(|()| with_stripes(&object.repeat(2), assets).scene.unwrap());
    assert!(Arc::ptr_eq(&first.objects[1].mesh, &again.objects[4].mesh));
}

#[test]
fn an_object_counts_against_the_limit_once_for_each_material() {
    let codes = |objects: usize, materials: usize| {
        let object = format!("{{ materials = [{}] }},", "'B',".repeat(materials));
        let loaded = loaded(&format!("{MATERIALS}object = [{}]", object.repeat(objects)));
        faults(&loaded).into_iter().map(|(code, _)| code).collect::<String>()
    };
    assert_eq!([codes(160, 125), codes(161, 125)], ["", "limit"]);
    assert_eq!([codes(1, 128), codes(1, 129)], ["", "limit"]);
    let long = format!("material = [{{ name = 'A', shader = '{}' }}]", "s".repeat(1025));
    assert_eq!(faults(&loaded(&long))[0].0, "limit");
}

#[test]
fn a_key_asked_of_an_object_is_written_where_its_material_is() {
    let before = format!(
        "{MATERIALS}object = [{{ name = 'One', material = 'A' }}, {{ name = 'Two', materials = ['B', 'A'] }}]\n"
    );
    let source = Source::new(FilePath::new("scene.toml"), &before);
    let edited = |key: SceneKey| {
        let mut text = SceneText::parse(source.clone(), &Files::default()).unwrap();
        let mut files = Files::default();
        text.set_number(&key, 7.0).map_err(|error| error.code.name())?;
        text.save(&mut files);
        Ok(files.source(&source.path).unwrap().text.clone())
    };
    let named = |name: &str, path: KeyPath| {
        let name = Spanned { value: name.into(), span: Span::whole(&source) };
        SceneKey::new(Owner::Named(List::Object, name), path, Span::whole(&source))
    };
    assert_eq!(
        edited(named("One", KeyPath::property("_X"))),
        Ok(before.replace("_X = 1", "_X = 7"))
    );
    assert_eq!(edited(named("Two", material::QUEUE.into())), Err("control-failed"));

    let last = &scene(&before).objects[2];
    assert_eq!(edited(SceneKey::of_object(last, material::QUEUE)), Ok(before.replace("3000", "7")));
    let sorted = before.replace("'A'] }", "'A'], sorting_order = 7 }");
    assert_eq!(edited(SceneKey::of_object(last, object::SORTING_ORDER)), Ok(sorted));
}
