//! `render` and `frame`: the picture, and the events that draw it.

use serde_json::json;

use crate::{Project, SCENE, assert_contains, assert_has};

#[test]
fn render_writes_an_opaque_upright_png() {
    let project = Project::new().with("raised.toml", SCENE.replace("[0, 0, -2]", "[0, 0.6, -2]"));
    assert_eq!(project.picture("scene.toml").dimensions(), (640, 480));
    let picture = project.picture("raised.toml --size 50x40");
    assert_eq!(picture.dimensions(), (50, 40));
    let pixels = [(25, 13), (25, 26), (0, 0)].map(|(x, y)| picture.get_pixel(x, y).0);
    assert_eq!(pixels, [[102, 153, 0, 255], [0, 0, 255, 255], [0, 255, 0, 255]]);
    for buffer in ["depth", "stencil", "overdraw", "alpha"] {
        let picture = project.picture(&format!("scene.toml --size 50x40 --buffer {buffer}"));
        assert_ne!(picture.get_pixel(25, 20), picture.get_pixel(0, 0), "{buffer}");
    }
}

#[test]
fn render_shows_the_fate_of_a_draw() {
    let project = Project::new();
    let picture = project.picture("scene.toml --size 40x40 --fate 2");
    // The wall's stripes behind the glass, and solid green beside it.
    let pixels = [(20, 20), (20, 16), (10, 20)].map(|(x, y)| picture.get_pixel(x, y).0);
    assert_eq!(pixels, [[230, 110, 20, 255], [57, 27, 5, 255], [0, 158, 115, 255]]);
    for event in ["0", "3"] {
        let ran = project.run(&format!("render scene.toml -o a.png --fate {event}"), 2);
        assert_contains(&ran.err, &["no draw with the number", event]);
    }
}

#[test]
fn render_counts_draws_and_fragments() {
    // The wall is 32 pixels square, and the glass takes the place of its middle.
    let flat = SCENE.replace("near = 1", "orthographic_size = 4");
    let ran = Project::new()
        .with("flat.toml", flat)
        .run("render flat.toml -o a.png --size 64x64 --stats", 0);
    assert_contains(&ran.out, &["2 draws", "1024"]);
}

#[test]
fn frame_lists_events_with_reasons() {
    let project = Project::new();
    let events = &project.json("frame scene.toml", 0)["events"];
    assert_has(&events[0], json!({ "kind": "clear", "target": "color", "object": null }));
    for (index, object, why) in [
        (1, "Glass", "queue 2000, 3.0 away: nearest first"),
        (2, "Wall", "queue 2000, 5.0 away: nearest first"),
    ] {
        assert_has(
            &events[index],
            json!({ "kind": "draw", "target": "color", "object": object, "pass": 0, "light": null, "queue": 2000, "why": why }),
        );
    }
    assert_contains(&project.run("frame scene.toml --lang zh", 0).out, &["由近到远"]);
    assert_contains(&project.run("frame glass.shader", 0).out, &["Sphere", "Cube", "Floor", "Sun"]);
}
