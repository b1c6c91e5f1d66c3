//! No command overwrites its input, and output that is lost is a failure.

use crate::{GLASS, Project, assert_contains};

#[test]
fn render_overwrites_no_file_that_it_read() {
    let program = "CGPROGRAM\n#pragma vertex vert_img\n#pragma fragment frag\n\
                   #include \"UnityCG.cginc\"\n#include \"parts/frag.cginc\"\nENDCG";
    let project = Project::new()
        .with("glass.shader", GLASS.replace("Color (1, 0, 0, 0.4)", program))
        .with("parts/frag.cginc", "float4 frag() : SV_Target { return 1; }")
        .with("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3")
        .with(
            "a.toml",
            "globals._T = 'a.png'\n[[object]]\nmesh = 'a.obj'\nshader = 'glass.shader'",
        );
    let path = |name: &str| project.0.path().join(name);
    image::RgbaImage::new(1, 1).save(path("a.png")).unwrap();
    std::fs::hard_link(path("a.toml"), path("hard.png")).unwrap();
    let mut names = vec![
        "a.toml",
        "./parts/../a.toml",
        "hard.png",
        "glass.shader",
        "parts/frag.cginc",
        "a.obj",
        "a.png",
    ];
    #[cfg(unix)]
    for (target, link, name) in [("a.toml", "soft.png", "soft.png"), (".", "here", "here/a.png")] {
        std::os::unix::fs::symlink(target, path(link)).unwrap();
        names.push(name);
    }
    for name in names {
        let before = std::fs::read(path(name)).unwrap();
        let said = project.run(&format!("render a.toml --size 8x8 -o {name}"), 1).err;
        assert_contains(&said, &[name, "would overwrite the input"]);
        assert_eq!(std::fs::read(path(name)).unwrap(), before, "{name}");
    }
    project.run("render glass.shader --size 8x8 -o glass.shader", 1);
    // This scene does not read the image, so an earlier picture of that name is replaced.
    project.run("render scene.toml --size 8x8 -o a.png", 0);
    assert_eq!(image::image_dimensions(path("a.png")).unwrap(), (8, 8));
}

#[test]
fn a_reader_that_has_gone_does_not_change_the_status() {
    let project = Project::new().with("bad.shader", "Shader");
    for (line, status) in [("frame scene.toml", 0), ("check bad.shader", 1), ("lessons absent", 1)]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ended =
            project.command(line).stdout(writer.try_clone().unwrap()).stderr(writer).status();
        assert_eq!(ended.unwrap().code(), Some(status), "{line}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn results_that_cannot_be_written_are_a_failure() {
    use std::fs::File;
    let project = Project::new();
    let said = project.run("render scene.toml --size 8x8 -o /dev/full", 1).err;
    assert_contains(&said, &["`/dev/full` cannot be written"]);
    project.run("render scene.toml --size 8x8 -o /dev/null", 0);

    let full = || File::options().write(true).open("/dev/full").unwrap();
    let read_only = File::open("/dev/null").unwrap();
    for (line, stdout) in [
        ("frame scene.toml --json", full()),
        ("check scene.toml", full()),
        ("explain scene.toml --size 8x8 --pixel 0,0", full()),
        ("--help", full()),
        ("--version", full()),
        ("frame scene.toml", read_only),
    ] {
        let output = project.command(line).stdout(stdout).output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{line}");
        assert_contains(&String::from_utf8_lossy(&output.stderr), &["`stdout` cannot be written"]);
    }
    assert_contains(&project.run("--help", 0).out, &["explain"]);
}
