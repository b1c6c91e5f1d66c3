//! Sprite Renderers, masks, groups, Tilemaps and particles, as the scene's reader finds them.

use std::rc::Rc;

use glam::{UVec2, Vec2, Vec3, Vec4, vec2, vec3, vec4};

use super::support::{TestProject, frame, game_object, guid, notes};
use crate::base::fuzz;
use crate::frame::Frame;
use crate::scene::{Cloud, MaskInteraction, Object, ParticleSort, RendererKind, SortPoint};
use crate::unity::Conversion;

const SPRITE: &str = "textureType: 8, spriteMode: 1, spritePixelsToUnits: 4";

/// Both images are 8 by 4 texels, and so 2 by 1 units. `a.png` has these settings too.
fn import(importer: &str, objects: &str) -> (Conversion, Rc<Frame>) {
    let mut png = std::io::Cursor::new(Vec::new());
    image::RgbImage::new(8, 4).write_to(&mut png, image::ImageFormat::Png).unwrap();
    let conversion = TestProject::default()
        .asset(
            "Assets/a.png",
            1,
            png.get_ref(),
            &format!("TextureImporter: {{{SPRITE}, {importer}}}"),
        )
        .asset("Assets/b.png", 2, png.get_ref(), &format!("TextureImporter: {{{SPRITE}}}"))
        .import_scene(objects);
    let frame = frame(&conversion, UVec2::splat(16));
    (conversion, frame)
}

fn sprite(number: u32) -> String {
    format!("{{fileID: 21300000, guid: {}}}", guid(number))
}

fn showing(fields: &str) -> String {
    format!("m_Sprite: {}\n{fields}", sprite(1))
}

fn only(class: &str, fields: &str) -> String {
    game_object(10, "m_Name: It", "", &[(class, fields)])
}

fn extent(object: &Object) -> [Vec2; 2] {
    [object.mesh.bounds.min, object.mesh.bounds.max]
        .map(|it| object.to_world.transform_point3(it).truncate())
}

#[test]
fn a_sprite_renderer_keeps_its_settings() {
    let fields = "m_Color: {r: 1, g: 0.5, b: 0, a: 2}\nm_FlipX: 1\nm_SortingOrder: -7
        m_SpriteSortPoint: 1\nm_MaskInteraction: 2\nm_Size: {x: 9, y: 9}";
    let (conversion, frame) = import("alignment: 6", &only("SpriteRenderer", &showing(fields)));
    let [object] = &frame.scene.objects[..] else { panic!() };
    let RendererKind::Sprite(drawn) = &object.renderer else { panic!() };
    assert_eq!(extent(object), [vec2(-2.0, 0.0), vec2(0.0, 1.0)]);
    assert_eq!(
        (object.mesh.vertices[0].color, object.sorting.order),
        (vec4(1.0, 0.5, 0.0, 1.0), -7)
    );
    assert_eq!(drawn.mask_interaction.as_ref().map(|it| it.value), Some(MaskInteraction::Outside));
    assert!(drawn.sort_point == SortPoint::Pivot && drawn.image.sampler.lacks_mipmaps);
    assert_eq!((&*object.name, &*notes(&conversion, "It")), ("It", ""));
    let origin = &conversion.record.entries[&crate::scene::schema::List::Object]["It"];
    assert_eq!(origin.file_of("pivot"), Some("Assets/a.png"));
    assert_eq!(origin.file_of("sorting_order"), Some("Assets/Main.unity"));
}

#[test]
fn a_renderer_that_is_off_or_has_no_sprite_is_nothing_and_an_absent_sprite_keeps_its_size() {
    for fields in [showing("m_Enabled: 0"), "m_Sprite: {fileID: 0}".into()] {
        let (conversion, frame) = import("", &only("SpriteRenderer", &fields));
        assert_eq!((frame.scene.objects.len(), &*notes(&conversion, "It")), (0, ""));
    }
    let absent = format!("m_Sprite: {}\nm_Size: {{x: 3, y: 0.5}}", sprite(9));
    let (conversion, frame) = import("", &only("SpriteRenderer", &absent));
    assert_eq!(extent(&frame.scene.objects[0]), [vec2(-1.5, -0.25), vec2(1.5, 0.25)]);
    assert!(notes(&conversion, "It").contains("white rectangle"));
}

#[test]
fn sliced_and_tiled_sprites_fill_their_size() {
    let quads = |mode: u8, width: f32| {
        let fields = showing(&format!("m_DrawMode: {mode}\nm_Size: {{x: {width}, y: 1}}"));
        let (conversion, frame) =
            import("spriteBorder: {x: 2, y: 0, z: 2, w: 0}", &only("SpriteRenderer", &fields));
        let object = &frame.scene.objects[0];
        assert_eq!(extent(object)[1], vec2(width / 2.0, 0.5));
        (object.mesh.triangles.len() / 2, notes(&conversion, "It").contains("stretched"))
    };
    // Each border is half a unit, and the middle one unit.
    assert_eq!(
        [quads(1, 5.5), quads(2, 5.5), quads(2, 900_000.0)],
        [(3, false), (7, false), (3, true)]
    );
}

#[test]
fn an_outline_is_the_mesh_of_a_tight_sprite() {
    let triangle = "spriteSheet: {outline: [[{x: -4, y: -2}, {x: 4, y: -2}, {x: 0, y: 2}]]}";
    let objects = only("SpriteRenderer", &showing(""));
    let (_, frame) = import(triangle, &objects);
    let mesh = &frame.scene.objects[0].mesh;
    let [corners] = mesh.triangles[..] else { panic!() };
    let [a, b, c] = corners.map(|at| mesh.vertices[at as usize]);
    // It is clockwise, and half of the rectangle's area of 2.
    assert_eq!((b.position - a.position).cross(c.position - a.position), vec3(0.0, 0.0, -2.0));
    assert!([a, b, c].iter().all(|it| it.uv == it.position.truncate() / vec2(2.0, 1.0) + 0.5));
    let (_, frame) = import(&format!("spriteMeshType: 0, {triangle}"), &objects);
    assert_eq!(frame.scene.objects[0].mesh.triangles.len(), 2);
}

#[test]
fn a_mask_beside_a_renderer_is_a_child_with_its_range() {
    let mask = showing(
        "m_MaskAlphaCutoff: 0.75\nm_IsCustomRangeActive: 1\nm_FrontSortingOrder: 0\nm_BackSortingOrder: -3",
    );
    let both = [("SpriteMask", &*mask), ("SpriteRenderer", &showing(""))];
    let (_, frame) =
        import("", &game_object(10, "m_Name: It", "m_LocalPosition: {x: 5, y: 0, z: 0}", &both));
    let [sprite, back, front] = &frame.scene.objects[..] else { panic!() };
    let RendererKind::SpriteMask(drawn, _) = &back.renderer else { panic!() };
    assert_eq!((&*sprite.name, &*back.name, extent(back)), ("It", "It / mask", extent(sprite)));
    assert_eq!((drawn.alpha_cutoff, drawn.has_range), (0.75, true));
    assert_eq!([back.sorting.order, front.sorting.order], [-3, 0]);
    let (_, frame) = import("", &only("SpriteMask", &showing("m_FrontSortingOrder: 5")));
    assert!(
        matches!(&frame.scene.objects[0].renderer, RendererKind::SpriteMask(it, _) if !it.has_range)
    );
}

#[test]
fn groups_nest_and_have_orders_of_their_own() {
    let child = |id, name: &str, group: &str| {
        let parts = [("SortingGroup", group), ("SpriteRenderer", &showing("m_SortingOrder: 2"))];
        game_object(id, &format!("m_Name: {name}"), "m_Father: {fileID: 11}", &parts)
    };
    let children = "m_Children: [{fileID: 21}, {fileID: 31}, {fileID: 41}]";
    let objects =
        game_object(10, "m_Name: Root", children, &[("SortingGroup", "m_SortingOrder: 9")])
            + &child(20, "Nested", "m_SortingOrder: 0")
            + &child(30, "Free", "m_SortingOrder: 4\nm_SortAtRoot: 1")
            + &child(40, "Off", "m_Enabled: 0");
    let (_, frame) = import("", &objects);
    let groups: Vec<_> =
        frame.scene.sorting_groups.iter().map(|it| (it.sorting.order, it.parent)).collect();
    assert_eq!(groups, [(9, None), (0, Some(0)), (4, None)]);
    let members: Vec<_> =
        frame.scene.objects.iter().map(|it| (it.sorting.order, it.group)).collect();
    assert_eq!(members, [(2, Some(1)), (2, Some(2)), (2, Some(0))]);
}

/// Tiles of `a.png` at (0, 0) and, mirrored and red, at (3, 1); and one of `b.png` at (1, 3, 2).
fn tilemap(grid: &str, renderer: &str) -> String {
    let tiles = format!(
        "m_Tiles: [{{first: {{x: 3, y: 1, z: 0}}, second: {{m_TileMatrixIndex: 1, m_TileColorIndex: 1}}}}, \
            {{first: {{x: 0, y: 0, z: 0}}, second: {{m_TileSpriteIndex: 0}}}}, \
            {{first: {{x: 1, y: 3, z: 2}}, second: {{m_TileSpriteIndex: 1}}}}, \
            {{first: {{x: 7, y: 7, z: 0}}, second: {{m_TileSpriteIndex: 4294967295}}}}]
         m_TileSpriteArray: [{{m_Data: {}}}, {{m_Data: {}}}]
         m_TileMatrixArray: [{{m_Data: {{e00: 1 }}}}, {{m_Data: {{e00: -1 }}}}]
         m_TileColorArray: [{{m_Data: {{r: 1, g: 1, b: 1, a: 1}}}}, {{m_Data: {{r: 1, g: 0, b: 0, a: 1}}}}]
         m_Color: {{r: 1, g: 1, b: 1, a: 0.5}}",
        sprite(1),
        sprite(2)
    );
    let parts = [("Tilemap", &*tiles), ("TilemapRenderer", renderer)];
    game_object(10, "m_Name: Grid", "m_Children: [{fileID: 21}]", &[("Grid", grid)])
        + &game_object(20, "m_Name: Map", "m_Father: {fileID: 11}", &parts)
}

#[test]
fn a_tilemap_is_one_draw_for_each_texture() {
    let (conversion, frame) =
        import("", &tilemap("m_CellSize: {x: 2, y: 1, z: 0}", "m_SortingOrder: 3"));
    let [first, second] = &frame.scene.objects[..] else { panic!() };
    assert_eq!((&*first.name, &*second.name), ("Map", "Map / b.png"));
    assert_eq!(
        [extent(first), extent(second)],
        [[Vec2::ZERO, vec2(8.0, 2.0)], [vec2(2.0, 3.0), vec2(4.0, 4.0)]]
    );
    assert_eq!([first.sorting.order, second.sorting.order], [3, 3]);
    let last = first.mesh.triangles[3].map(|at| first.mesh.vertices[at as usize]);
    assert!(
        last.iter().all(
            |it| it.color == vec4(1.0, 0.0, 0.0, 0.5) && it.uv.x == (8.0 - it.position.x) / 2.0
        )
    );
    assert_eq!(notes(&conversion, "Map") + &notes(&conversion, "Grid"), "");
}

#[test]
fn individual_tiles_stand_where_each_kind_of_grid_puts_them() {
    let places = |grid: &str, order: u8| {
        let (_, frame) = import("", &tilemap(grid, &format!("m_Mode: 1\nm_SortOrder: {order}")));
        frame.scene.objects.iter().map(|it| it.to_world.w_axis.truncate()).collect::<Vec<_>>()
    };
    assert_eq!(places("", 0), [vec3(0.5, 0.5, 0.0), vec3(3.5, 1.5, 0.0), vec3(1.5, 3.5, 0.0)]);
    assert_eq!(places("", 2)[0], vec3(3.5, 1.5, 0.0));
    assert_eq!(
        places("m_CellGap: {x: 1, y: 0, z: 0}\nm_CellSwizzle: 1", 0)[1],
        vec3(6.5, 0.0, 1.5)
    );
    assert_eq!(places("m_CellLayout: 1", 0)[1], vec3(4.0, 1.25, 0.0));
    // The manual's sort axis for Z As Y shows that a step in z rises half a cell's height.
    let isometric = |layout: u8| {
        places(&format!("m_CellLayout: {layout}\nm_CellSize: {{x: 1, y: 0.5, z: 1}}"), 0)[2]
    };
    assert_eq!([isometric(2), isometric(3)], [vec3(-1.0, 1.25, 2.0), vec3(-1.0, 1.75, 2.0)]);
}

fn system(fields: &str, renderer: &str) -> String {
    let parts = [("ParticleSystem", fields), ("ParticleSystemRenderer", renderer)];
    game_object(10, "m_Name: It", "", &parts)
}

fn cloud(frame: &Frame) -> &Cloud {
    let RendererKind::Particles(cloud) = &frame.scene.objects[0].renderer else { panic!() };
    cloud
}

const FOUNTAIN: &str = "InitialModule: {startLifetime: {scalar: 2 }, startSpeed: {scalar: 3 }, startSize: {scalar: 4 }, \
        startColor: {maxColor: {r: 1 , g: 0 , b: 0 , a: 1 }}, maxNumParticles: 2 }
    ShapeModule: {enabled: 0 , type: 4 , radius: {value: 1 }, angle: 25 }
    SizeModule: {enabled: 1 , curve: {minMaxState: 1 , scalar: 1 , maxCurve: {m_Curve: [{time: 0 , value: 0 }, {time: 1 , value: 1 }]}}}
    ColorModule: {enabled: 1 , gradient: {minMaxState: 1 , maxGradient: {key0: {r: 1 , g: 1 , b: 1 , a: 1 }, \
        key1: {r: 1 , g: 1 , b: 1 , a: 0 }, ctime0: 0 , ctime1: 65535 , atime0: 0 , atime1: 65535 }}}
    UVModule: {enabled: 1 , tilesX: 2 , tilesY: 2 }";

#[test]
fn a_particle_system_is_a_still_cloud_of_particles_at_each_age() {
    let renderer = "m_SortingOrder: 5\nm_SortMode: 2\nm_SortingFudge: -3";
    let (conversion, frame) = import("", &system(FOUNTAIN, renderer));
    let cloud = cloud(&frame);
    // The two have lived three quarters and a quarter of their two seconds.
    let found: Vec<_> =
        cloud.particles.iter().map(|it| (it.position, it.size, it.color, it.tile)).collect();
    let red = |alpha| Vec4::X.with_w(alpha);
    let oldest = (Vec3::Z * 4.5, 3.0, red(0.25), vec4(0.5, 0.0, 0.5, 0.5));
    assert_eq!(found, [oldest, (Vec3::Z * 1.5, 1.0, red(0.75), Vec4::splat(0.5))]);
    assert_eq!(
        (cloud.sort, frame.scene.objects[0].sorting.order),
        (ParticleSort::OldestInFront, 5)
    );
    assert_eq!(cloud.sorting_fudge.as_ref().map(|it| it.value), Some(-3.0));
    assert!(notes(&conversion, "It").contains("still cloud"));
}

#[test]
fn a_new_system_fills_its_cone_and_one_that_would_show_nothing_is_left_out() {
    let (_, frame) = import("", &system("", ""));
    let particles = &cloud(&frame).particles;
    // Ten a second for five seconds, at a speed of 5, within 25 degrees of a disc of radius 1.
    let is_in_cone =
        |at: Vec3| (0.0..25.0).contains(&at.z) && at.truncate().length() <= 1.0 + at.z * 0.4664;
    assert!(particles.len() == 50 && particles.iter().all(|it| is_in_cone(it.position)));
    for fields in [
        "playOnAwake: 0",
        "EmissionModule: {enabled: 0}",
        "EmissionModule: {rateOverTime: {scalar: 0}}",
    ] {
        let (conversion, frame) = import("", &system(fields, ""));
        assert!(
            frame.scene.objects.is_empty() && notes(&conversion, "It").contains("left out"),
            "{fields}"
        );
    }
}

#[test]
fn any_numbers_give_a_scene_that_loads_whole() {
    let sized = showing(
        "m_DrawMode: 2\nm_Size: {x: 3 , y: 2 }\nm_SortingOrder: 1\nm_Color: {r: 1 , g: 1 , b: 1 , a: 1 }",
    );
    let originals = [
        ("sprite", only("SpriteRenderer", &sized)),
        (
            "mask",
            only(
                "SpriteMask",
                &showing(
                    "m_MaskAlphaCutoff: 0.5\nm_IsCustomRangeActive: 1\nm_FrontSortingOrder: 1",
                ),
            ),
        ),
        (
            "tilemap",
            tilemap(
                "m_CellLayout: 3\nm_CellSize: {x: 1 , y: 1 , z: 1 }",
                "m_Mode: 1\nm_SortOrder: 0",
            ),
        ),
        ("particles", system(FOUNTAIN, "m_SortMode: 0\nm_SortingFudge: 0")),
    ];
    let change = |text: &str, rng: &mut fastrand::Rng| {
        let mut words: Vec<_> = text.split_inclusive([' ', '\n']).map(String::from).collect();
        let numbers = (0..words.len()).filter(|at| words[*at].trim().parse::<f32>().is_ok());
        let at = rng.choice(numbers.collect::<Vec<_>>()).unwrap();
        let value =
            rng.choice(["0", "1", "2", "3", "8", "-1", "1e-30", "3e38", "-3e38", "70000"]).unwrap();
        words[at] = words[at].replace(words[at].trim(), value);
        words.concat()
    };
    fuzz::run(&originals, 60, change, |_, objects| {
        let (conversion, _) = import("", objects);
        let all = notes(&conversion, "It") + &notes(&conversion, "Map");
        assert!(!all.contains(crate::unity::SCENE_FILE) && !all.contains("must"), "{all}");
        true
    });
}
