//! Input just past each limit of `docs/limits.md` is refused, and input just inside it is not.

use crate::base::files::{FilePath, Files};
use crate::base::text::Lang;
use crate::frame::engine::{Built, Engine};

const OBJECT: &str = "[[object]]\nmesh = 'quad'\nshader = 'a.shader'\n";

fn build(scene: &str, shader: &str) -> Built {
    let (mut files, path) = (Files::default(), FilePath::new("scene.toml"));
    files.insert(FilePath::new("a.shader"), shader);
    files.insert(path.clone(), scene);
    Engine::default().build(&files, &path, (64, 64).into())
}

/// Its code and line.
fn first_error(scene: &str, shader: &str) -> Option<(&'static str, usize)> {
    build(scene, shader).first_error().map(|error| (error.code.name(), error.span.line()))
}

fn refusal(scene: &str, passes: usize) -> Option<(&'static str, usize)> {
    first_error(scene, &format!("Shader \"A\" {{ SubShader {{ {} }} }}", "Pass {}".repeat(passes)))
}

#[test]
fn objects_and_lights_are_counted() {
    let empty = "[[object]]\nmesh = 'none'\n";
    assert_eq!(refusal(&OBJECT.repeat(2000), 1), None);
    assert_eq!(refusal(&empty.repeat(20_000), 1), None);
    assert_eq!(refusal(&empty.repeat(20_001), 1), Some(("limit", 20_000 * 2 + 1)));
    assert_eq!(refusal(&"[[light]]\n".repeat(128), 1), None);
    assert_eq!(refusal(&"[[light]]\n".repeat(129), 1), Some(("limit", 129)));
}

#[test]
fn sub_shaders_and_passes_are_counted() {
    assert_eq!(refusal(OBJECT, 255), None);
    assert_eq!(refusal(OBJECT, 256), Some(("limit", 1)));
}

#[test]
fn draws_are_counted_before_they_are_made() {
    // 500 objects of 100 passes are 50,000 draws. An object's shader is on its third line.
    assert_eq!(refusal(&OBJECT.repeat(600), 100), Some(("limit", 501 * 3)));
}

#[test]
fn shadow_maps_are_weighed() {
    // A map of 2048² texels takes 16 MB.
    let light = "[[light]]\nkind = 'spot'\nrotation = [90, 0, 0]\nshadows = 'hard'\nshadow_resolution = 2048\nrender_mode = 'important'\n";
    let scene = |lights| format!("[[object]]\nshader = 'Diffuse'\n{}", light.repeat(lights));
    assert_eq!(refusal(&scene(64), 1), None);
    assert_eq!(refusal(&scene(65), 1), Some(("limit", 2)));
}

#[test]
fn a_text_that_is_too_long_is_not_parsed() {
    assert_eq!(refusal(&"#".repeat(8 << 20), 1), None);
    assert_eq!(refusal(&"#".repeat((8 << 20) + 1), 1), Some(("limit", 1)));
    assert_eq!(refusal(OBJECT, 150_000), Some(("limit", 1)));
}

#[test]
fn materials_are_weighed() {
    // 1,024 names of 896 bytes, with 128 more for each value, make 1 MB.
    let properties: String = (0..1024).map(|n| format!("_{n:0895} (\"\", Float) = 0\n")).collect();
    let shader =
        format!("Shader \"A\" {{ Properties {{ {properties} }} SubShader {{ Pass {{}} }} }}");
    assert_eq!(first_error(&OBJECT.repeat(64), &shader), None);
    assert_eq!(first_error(&OBJECT.repeat(70), &shader), Some(("limit", 65 * 3)));
}

#[test]
fn a_shaders_name_is_measured() {
    let named = |bytes| format!("Shader \"{}\" {{ SubShader {{ Pass {{}} }} }}", "A".repeat(bytes));
    assert_eq!(first_error(OBJECT, &named(1024)), None);
    assert_eq!(first_error(OBJECT, &named(1025)), Some(("limit", 1)));
}

#[test]
fn errors_past_two_hundred_in_a_file_are_counted() {
    let keys: String = (0..500).map(|n| format!("k{n} = 0\n")).collect();
    let found = build(&keys, "").diagnostics;
    let [listed @ .., rest] = &found[..] else { panic!("no errors") };
    assert!(listed.iter().map(|error| error.span.line()).eq(1..=200));
    assert!(rest.is_error() && rest.sentence(Lang::En).contains(" 300 more"), "{rest:?}");
}

#[test]
fn many_warnings_hide_no_error() {
    let undeclared: String = (0..500).map(|n| format!("_Given{n} = 0\n")).collect();
    let scene = format!("{OBJECT}[object.properties]\n{undeclared}");
    let shader = "Shader \"A\" { SubShader { Pass {} } }";
    assert_eq!(build(&scene, shader).diagnostics.len(), 201);
    assert_eq!(first_error(&scene, shader), None);
    // Four lines, 500 properties, and a second object's first two lines.
    let broken = format!("{scene}[[object]]\nshader = 'none.shader'\n");
    assert_eq!(first_error(&broken, shader).map(|(_, line)| line), Some(506));
}

#[test]
fn a_shaders_fault_is_reported_once_and_a_missing_shader_wherever_it_is_named() {
    let lines = |scene: &str| -> Vec<_> {
        build(scene, "Shader").diagnostics.iter().map(|error| error.span.line()).collect()
    };
    assert_eq!(lines(&OBJECT.repeat(2)), [1]);
    assert_eq!(lines(&OBJECT.repeat(2).replace("a.shader", "b.shader")), [3, 6]);
}
