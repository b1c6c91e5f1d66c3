//! `pack`.

use std::io::{Cursor, Read};

use crate::{GLASS, Project, SCENE, assert_contains};

pub const LESSON: &str = "version = 2\norder = 1\ntrack = 'main'\nscene = 'scene.toml'
[points]\npane = { object = 'Glass', at = [0.1, 0.05, 0] }
[cameras]
front = { position = [0, 0, -5], look_at = [0, 0, 0] }
side = { position = [0.5, 0.5, -5], look_at = [0, 0, 0] }
[controls]
zwrite = { shader = 'glass.shader', command = 'ZWrite', options = ['On', 'Off'] }
ztest = { shader = 'glass.shader', command = 'ZTest', options = ['LEqual', 'Always'] }
[[step]]\nid = 'repair'\npin = 'pane'
[[step.question]]\nid = 'who'\nright = 2\nclaim = { says = 'The glass shows', top = 'Glass' }
[step.challenge]\nsolution = { zwrite = 'Off' }\nwrong = { ztest = 'Always' }
[[step.challenge.goal]]\nsays = 'The wall is drawn'\ncamera = ['front', 'side']
fragments = { object = 'Wall', outcome = 'passed' }\n";
const PROSE: &str =
    "# Glass\n\nWhy glass hides a wall.\n\n## Repair it {#repair}\n\nLook closely.\n
> [](question:who) What shows?\n>\n> 1. The wall\n>    - No.\n> 2. The glass\n>    - Yes.\n
> [](challenge:) Bring the wall back.\n>\n> - The wall is drawn.\n>\n> 1. Who wrote that depth?\n";

/// The folder `course`, with the lesson `glass`.
pub fn course() -> Project {
    Project::new()
        .with("course/glass/lesson.toml", LESSON)
        .with("course/glass/en.md", PROSE)
        .with("course/glass/scene.toml", SCENE)
        .with("course/glass/glass.shader", GLASS)
}

impl Project {
    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.0.path().join(name)).unwrap()
    }

    #[track_caller]
    pub fn edited(self, name: &str, old: &str, new: &str) -> Self {
        let text = String::from_utf8(self.read(name)).unwrap();
        assert!(text.contains(old), "{name} has no {old}");
        self.with(name, text.replacen(old, new, 1))
    }

    fn zip(&self, name: &str) -> zip::ZipArchive<Cursor<Vec<u8>>> {
        zip::ZipArchive::new(Cursor::new(self.read(name))).unwrap()
    }

    fn entries(&self, name: &str) -> Vec<String> {
        let mut zip = self.zip(name);
        (0..zip.len()).map(|index| zip.by_index(index).unwrap().name().unwrap().into()).collect()
    }

    /// Packs a folder, and gives the id in the pack.
    pub fn packed_id(&self, folder: &str, name: &str) -> String {
        self.run(&format!("pack {folder} -o {name}"), 0);
        let mut text = String::new();
        self.zip(name).by_name("course.toml").unwrap().read_to_string(&mut text).unwrap();
        text.parse::<toml::Table>().unwrap()["id"].as_str().unwrap().into()
    }

    #[track_caller]
    fn refuses_to_pack(&self, phrases: &[&str]) {
        assert_contains(&self.run("pack course -o out.zip", 1).err, phrases);
        assert!(!self.0.path().join("out.zip").exists());
    }
}

fn png() -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image::RgbaImage::new(2, 2).write_to(&mut file, image::ImageFormat::Png).unwrap();
    file.into_inner()
}

#[test]
fn a_pack_holds_what_the_lessons_reach_and_nothing_else() {
    let swap = "[controls]\nlook = { object = 'Wall', key = 'mesh', options = ['quad', 'a.obj'] }";
    let rest = "} }\nCGINCLUDE\n#include \"../common/SHARED.cginc\"\nENDCG\nFallback \"Spare\" }";
    let project = course()
        .edited("course/glass/lesson.toml", "[controls]", swap)
        .edited("course/glass/en.md", "Look closely.", "![A plan](图%201.png)")
        .edited("course/glass/glass.shader", "} } }", rest)
        .with("course/glass/图 1.png", png())
        .with("course/glass/a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3")
        .with("course/glass/spare.shader", GLASS.replace("Glass", "Spare"))
        .with("course/glass/names.zh.toml", "Glass = '玻璃'")
        .with("course/common/shared.cginc", "#include \"deeper.cginc\"")
        .with("course/common/deeper.cginc", "")
        .with("course/common/unused.cginc", "")
        .with("course/glass/answer.shader", GLASS.replace("Glass", "Answer"))
        .with("course/glass/answers.md", "")
        .with("course/glass/.DS_Store", "")
        .with("course/.old/lesson.toml", "")
        .with("course/Student A hand-in.json", "{}");
    let wanted = [
        "course.toml",
        "common/deeper.cginc",
        "common/shared.cginc",
        "glass/a.obj",
        "glass/en.md",
        "glass/glass.shader",
        "glass/lesson.toml",
        "glass/names.zh.toml",
        "glass/scene.toml",
        "glass/spare.shader",
        "glass/图 1.png",
    ];
    let whole = project.0.path().join("course").display().to_string();
    project.run("pack course -o first.zip", 0);
    assert_eq!(project.entries("first.zip"), wanted);
    for folder in ["course", "course", "course/glass", &whole] {
        project.run(&format!("pack {folder} -o course/again.zip"), 0);
        assert!(project.read("course/again.zip") == project.read("first.zip"), "{folder}");
    }
    assert_eq!(project.json("lessons first.zip", 0)["lessons"][0]["challenges"], 1);
}

#[test]
fn a_pack_of_one_of_our_lessons_has_its_twins_and_keeps_its_links() {
    let project = Project::new();
    let lesson = concat!(env!("CARGO_MANIFEST_DIR"), "/lessons/zwrite");
    let packed = project.command("pack -o z.zip").arg(lesson).output().unwrap();
    assert!(packed.status.success(), "{}", String::from_utf8_lossy(&packed.stderr));
    let entries = project.entries("z.zip");
    assert!(entries.iter().any(|name| name.ends_with(".urp.shader")), "{entries:?}");
    assert!(entries.iter().all(|name| !name.starts_with("common/guide")), "{entries:?}");
}

#[test]
fn line_ends_and_a_byte_order_mark_leave_the_pack_as_it_is() {
    let project = course();
    project.run("pack course -o clean.zip", 0);
    let project =
        project.with("course/glass/en.md", format!("\u{FEFF}{}", PROSE.replace('\n', "\r\n")));
    project.run("pack course -o windows.zip", 0);
    assert!(project.read("clean.zip") == project.read("windows.zip"));
}

#[test]
fn an_error_is_reported_at_its_line_and_nothing_is_written() {
    for (name, old, new, said) in [
        ("lesson.toml", "order = 1", "order = 'x'", ["course/glass/lesson.toml:2", "bad-value"]),
        ("glass.shader", "ZWrite On", "ZWrit On", ["course/glass/glass.shader:2", "ZWrit"]),
        (
            "scene.toml",
            "glass.shader",
            "gone.shader",
            ["course/glass/scene.toml:16", "gone.shader"],
        ),
        ("en.md", "Look", "[Look](object:Door)", ["course/glass/en.md:7", "Door"]),
        ("en.md", "Look", "![A](scene.toml)", ["course/glass/en.md:7", "not a PNG or JPEG"]),
        ("en.md", "Look", "[Look](lesson:zwrite/nowhere)", ["course/glass/en.md:7", "nowhere"]),
    ] {
        course().edited(&format!("course/glass/{name}"), old, new).refuses_to_pack(&said);
    }
    course()
        .with("course/course.toml", "\ntitel = 'A'")
        .refuses_to_pack(&["course.toml:2", "title"]);
    assert_contains(&course().run("pack nowhere -o out.zip", 1).err, &["nowhere"]);
}

#[test]
fn a_lesson_packed_alone_cannot_link_to_one_that_stays_behind() {
    let project = course()
        .edited("course/glass/en.md", "Look", "[Look](lesson:other)")
        .with("course/other/lesson.toml", "");
    let said = project.run("pack course/glass -o out.zip", 1).err;
    assert_contains(&said, &["course/glass/en.md:7", "only to lessons in the same pack"]);
}

#[test]
fn no_file_from_outside_the_course_gets_into_a_pack() {
    let showing = |name: &str| {
        let project = course().with("private.png", png()).with("course/glass/.private.png", png());
        let name = name.replace("HERE", &project.0.path().display().to_string().replace('\\', "/"));
        project.edited(
            "course/glass/scene.toml",
            "[camera]",
            &format!("globals._T = '{name}'\n[camera]"),
        )
    };
    let place = "course/glass/scene.toml:1";
    showing("../../private.png").refuses_to_pack(&[place, "outside the course"]);
    showing("HERE/private.png").refuses_to_pack(&[place, "full path"]);
    showing(".private.png").refuses_to_pack(&[place, "hidden"]);
    #[cfg(unix)]
    {
        let project = showing("link.png");
        let link = project.0.path().join("course/glass/link.png");
        std::os::unix::fs::symlink("../../private.png", &link).unwrap();
        project.refuses_to_pack(&[place, "symbolic link"]);
        std::fs::remove_file(&link).unwrap();
        std::os::unix::fs::symlink("../shared.png", &link).unwrap();
        let project = project.with("course/shared.png", png());
        assert_contains(&project.run("pack course/glass -o out.zip", 1).err, &["symbolic link"]);
        project.run("pack course -o out.zip", 0);
    }
}

#[test]
fn a_pack_replaces_none_of_the_courses_files() {
    let project = course().with("course/notes.txt", "Mine");
    let path = |name: &str| project.0.path().join(name);
    std::fs::hard_link(path("course/glass/en.md"), path("linked.zip")).unwrap();
    for name in ["course/glass/lesson.toml", "course/notes.txt", "linked.zip"] {
        let before = project.read(name);
        assert_contains(&project.run(&format!("pack course -o {name}"), 1).err, &["overwrite"]);
        assert_eq!(project.read(name), before);
    }
}

#[test]
fn an_id_outlasts_corrections_and_moves_and_is_not_another_courses() {
    let project = course();
    let id = project.packed_id("course", "a.zip");
    let project = project.edited("course/glass/en.md", "Look closely", "Look at it");
    std::fs::rename(project.0.path().join("course"), project.0.path().join("moved")).unwrap();
    assert_eq!(project.packed_id("moved", "b.zip"), id);

    let project = project.edited("moved/glass/en.md", "# Glass", "# Panes");
    assert_ne!(project.packed_id("moved", "other.zip"), id);
    assert_eq!(project.packed_id("moved", "a.zip"), id, "the pack that it replaces had that id");
    let project = project.with("moved/course.toml", "id = 'mine'\ntitle = 'Week 1'");
    assert_eq!(project.packed_id("moved", "a.zip"), "mine");
    assert_contains(&project.run("pack moved -o a.zip", 0).out, &["Week 1"]);
}
