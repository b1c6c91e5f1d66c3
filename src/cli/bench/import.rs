//! What opening a large Unity scene takes, from its files to its first picture.

use std::collections::BTreeMap;
use std::fmt::Write;

use glam::UVec2;
use serde::Serialize;

use super::{Result, median_ms};
use crate::base::files::FilePath;
use crate::base::text::Text;
use crate::frame::engine::Engine;
use crate::gpu::Gpu;
use crate::unity::{self, SCENE_FILE, Tree};

const OBJECTS: usize = 2000;
const MATERIALS: usize = 300;
/// Each parent has this many children.
const FAMILY: usize = 20;
const SCENE: &str = "Assets/Bench.unity";
const PREFAB_GUID: &str = "abcdefabcdefabcdefabcdefabcdefab";
/// Unity writes about this many fields that the importer has no use for, in each object.
const OTHER_FIELDS: usize = 16;

#[derive(Serialize)]
pub struct ImportTimes {
    /// Whether each object is an instance of a prefab.
    pub instances: bool,
    pub objects: usize,
    pub materials: usize,
    pub convert_ms: f64,
    /// With the conversion. Nothing is cached but the GPU's pipelines.
    pub open_ms: f64,
}

pub fn measure(gpu: &Gpu, size: UVec2) -> Result<Vec<ImportTimes>> {
    let times = |instances| {
        let tree = project(instances);
        let convert = || unity::convert(&tree, &FilePath::new(SCENE)).map_err(Text::new);
        let open = || {
            let built =
                Engine::default().build(&convert()?.files, &FilePath::new(SCENE_FILE), size);
            let rendered = gpu.render(built.into_result()?).map_err(Text::new)?;
            gpu.finish().map_err(Text::new)?;
            Ok(rendered)
        };
        Ok(ImportTimes {
            instances,
            objects: OBJECTS,
            materials: MATERIALS,
            convert_ms: median_ms(convert)?,
            open_ms: median_ms(open)?,
        })
    };
    [false, true].into_iter().map(times).collect()
}

/// Cubes with the Standard shader, in families, under a sun with shadows.
fn project(instances: bool) -> Tree {
    let mut files = BTreeMap::new();
    let mut add = |path: &str, guid: &str, objects: String| {
        files.insert(FilePath::new(path), format!("%YAML 1.1\n{objects}").into_bytes());
        files
            .insert(FilePath::new(&format!("{path}.meta")), format!("guid: {guid}\n").into_bytes());
    };
    for number in 0..MATERIALS {
        let color = format!("{{r: {}, g: 0.5, b: 0.5, a: 1}}", number as f32 / MATERIALS as f32);
        let fields = format!(
            "m_Shader: {{fileID: 46, guid: 0000000000000000f000000000000000, type: 0}}
            m_SavedProperties: {{m_Colors: [{{_Color: {color}}}]}}"
        );
        add(
            &format!("Assets/{number}.mat"),
            &material_guid(number),
            object("Material", 2100000, &fields),
        );
    }
    add("Assets/Crate.prefab", PREFAB_GUID, cube(10, 0, 0));
    let view = "m_LocalPosition: {x: 0, y: 0, z: -45}";
    let sun = "m_LocalRotation: {x: 0.4, y: -0.2, z: 0.1, w: 0.9}";
    let mut scene = game_object(10, view, &[("Camera", "m_Enabled: 1")])
        + &game_object(20, sun, &[("Light", "m_Type: 1\nm_Shadows: {m_Type: 2}")]);
    for number in 0..OBJECTS {
        let parent = 100 + 10 * (OBJECTS + number / FAMILY);
        if number % FAMILY == 0 {
            scene += &game_object(parent, "m_Father: {fileID: 0}", &[]);
        }
        let write = if instances { instance } else { cube };
        scene += &write(100 + 10 * number, parent + 1, number);
    }
    add(SCENE, &material_guid(MATERIALS), scene);
    Tree::in_memory(files)
}

fn material_guid(number: usize) -> String {
    format!("{:032x}", number + 1)
}

fn material(number: usize) -> String {
    format!("{{fileID: 2100000, guid: {}, type: 2}}", material_guid(number % MATERIALS))
}

fn position(number: usize) -> [f32; 2] {
    [(number % 50) as f32 * 1.2 - 30.0, (number / 50) as f32 * 1.2 - 24.0]
}

fn object(class: &str, id: usize, fields: &str) -> String {
    let mut text = format!("--- !u!1 &{id}\n{class}:\n");
    let others = (0..OTHER_FIELDS).map(|number| format!("m_Other{number}: {{fileID: 0}}"));
    for line in others.chain(fields.lines().map(|line| line.trim_start().to_owned())) {
        writeln!(text, "  {line}").expect("a String grows");
    }
    text
}

/// Its transform gets `id + 1`, and its components the ids after that.
fn game_object(id: usize, transform: &str, components: &[(&str, &str)]) -> String {
    let parts = [("Transform", transform)].into_iter().chain(components.iter().copied());
    let parts = parts.zip(id + 1..).map(|((class, fields), part)| {
        object(class, part, &format!("m_GameObject: {{fileID: {id}}}\n{fields}"))
    });
    object("GameObject", id, "m_Name: Crate") + &parts.collect::<String>()
}

fn cube(id: usize, parent: usize, number: usize) -> String {
    let [x, y] = position(number);
    let transform =
        format!("m_Father: {{fileID: {parent}}}\nm_LocalPosition: {{x: {x}, y: {y}, z: 0}}");
    let filter = "m_Mesh: {fileID: 10202, guid: 0000000000000000e000000000000000, type: 0}";
    let renderer = format!("m_Materials: [{}]", material(number));
    game_object(id, &transform, &[("MeshFilter", filter), ("MeshRenderer", &renderer)])
}

/// Unity records the root's whole placement in every instance.
fn instance(id: usize, parent: usize, number: usize) -> String {
    let change = |target, path: &str, value: f32, reference: &str| {
        format!(
            "{{target: {{fileID: {target}, guid: {PREFAB_GUID}, type: 3}}, propertyPath: '{path}', \
             value: {value}, objectReference: {reference}}}"
        )
    };
    let [x, y] = position(number);
    let placement = [
        ("m_LocalPosition", &[x, y, 0.0][..]),
        ("m_LocalRotation", &[0.0, 0.0, 0.0, 1.0]),
        ("m_LocalEulerAnglesHint", &[0.0; 3]),
    ];
    let mut changes = vec![change(13, "m_Materials.Array.data[0]", 0.0, &material(number))];
    for (field, numbers) in placement {
        let one = |(value, axis): (&f32, char)| {
            change(11, &format!("{field}.{axis}"), *value, "{fileID: 0}")
        };
        changes.extend(numbers.iter().zip("xyzw".chars()).map(one));
    }
    let changes = changes.join(", ");
    let fields = format!(
        "m_Modification: {{m_TransformParent: {{fileID: {parent}}}, m_Modifications: [{changes}]}}
        m_SourcePrefab: {{fileID: 100100000, guid: {PREFAB_GUID}, type: 3}}"
    );
    object("PrefabInstance", id, &fields)
}
