//! The lesson under test is the fuller example in `docs/writing-lessons.md`, which keeps that true.

mod as_saved;
mod claims;
mod controls;
mod figures;
mod groups;
mod loading;
mod looking;
mod twins;

use super::*;
use crate::base::diagnostic::Diagnostic;
use crate::base::files::{FilePath, Files};
use crate::base::text::{Lang, Wording};

const SCENE: &str = r##"# A pane before a wall.
[camera]
rotation = [5, 0, 0]

[[light]]
name = "Sun"
intensity = 1

[[object]]
name = "Glass"
position = [1, 0, 2] # near
scale = [2, 2, 2]
shader = "glass.shader"
properties = { _Color = [1, 0, 0, 0.5], _Tint = "#FF8000", _Rim = [0, 1, 0] }

[[object]]
name = "Wall"
shader = "wall.shader"
"##;

const SHADER: &str = r#"Shader "Test" {
    SubShader {
        Pass {
            ZWrite On // the fault
            CGPROGRAM
            clip(a);
            ENDCG
        }
    }
}
"#;

fn path(name: &str) -> FilePath {
    FilePath::new(&format!("glass/{name}"))
}

fn scene() -> FilePath {
    path("scene.toml")
}

fn text(files: &Files, name: &str) -> String {
    files.source(&path(name)).unwrap().text.clone()
}

fn example() -> Files {
    let guide = include_str!("../../../../docs/writing-lessons.md").replace('\r', "");
    let section = guide.split_once("## A fuller example").unwrap().1;
    let block = |fence: &str| section.split_once(fence).unwrap().1.split_once("```").unwrap().0;
    let mut files = Files::default();
    files.insert(path("lesson.toml"), block("```toml\n"));
    files.insert(path("en.md"), block("```markdown\n"));
    files.insert(scene(), SCENE);
    files.insert(path("glass.shader"), SHADER);
    files.insert(path("wall.shader"), SHADER);
    files
}

#[track_caller]
fn edited(mut files: Files, name: &str, old: &str, new: &str) -> Files {
    let text = text(&files, name);
    assert!(text.contains(old), "{name} has no {old}");
    files.insert(path(name), text.replacen(old, new, 1));
    files
}

fn load(files: &Files) -> (Course, Vec<Diagnostic>) {
    Course::load(files, &[FilePath::new("glass"), FilePath::new("common")])
}

#[track_caller]
fn lesson(files: &Files) -> Lesson {
    let (course, diagnostics) = load(files);
    assert_eq!(diagnostics, []);
    Lesson::clone(&course.lessons[0])
}

fn report(error: &Diagnostic) -> String {
    let help = error.help.as_ref().map(|help| help.word(Lang::En)).unwrap_or_default();
    format!("{}: {} {help}", error.code.name(), error.message.word(Lang::En))
}

/// There is one error, on a line that holds `line`, and its report holds `says`.
#[track_caller]
fn assert_error(errors: &[Diagnostic], line: &str, says: &str) {
    let [error] = errors else { panic!("expected one error saying {says}: {errors:#?}") };
    let own = error.span.source.text.lines().nth(error.span.line() - 1).unwrap_or_default();
    assert!(report(error).contains(says), "{} lacks {says}", report(error));
    assert!(own.contains(line), "{} is at `{own}`, not at `{line}`", report(error));
}
