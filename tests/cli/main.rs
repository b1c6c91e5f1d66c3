//! Runs the real binary: its output, its JSON and its exit status.

mod cameras;
mod check_folder;
mod course;
mod diagnose;
mod expect;
mod explain;
mod grade;
mod input;
mod links;
mod manual;
mod output;
mod pack;
mod render;
mod unity;

use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// Half-clear red glass that writes depth, 3 from the camera, before a blue wall at 5.
const SCENE: &str = "[camera]\nnear = 1\nfar = 9\nclear = 'color'\nbackground = [0, 1, 0]
[[object]]\nname = 'Wall'\nmesh = 'quad'\nscale = [4, 4, 1]\nshader = 'Unlit/Color'
properties = { _Color = [0, 0, 1] }
[[object]]\nname = 'Glass'\nmesh = 'quad'\nposition = [0, 0, -2]\nshader = 'glass.shader'\n";
const GLASS: &str = "Shader \"Glass\" { SubShader { Pass {
    ZWrite On
    Blend SrcAlpha OneMinusSrcAlpha
    Stencil { Ref 7 Pass Replace }
    Color (1, 0, 0, 0.4)
} } }\n";

struct Project(TempDir);

struct Ran {
    out: String,
    err: String,
}

impl Project {
    fn new() -> Self {
        Self(TempDir::new().unwrap()).with("scene.toml", SCENE).with("glass.shader", GLASS)
    }

    fn with(self, name: &str, text: impl AsRef<[u8]>) -> Self {
        let path = self.0.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
        self
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_whypixel"));
        command.current_dir(self.0.path()).args(line.split(' '));
        command.args(if line.contains("--lang") { &[][..] } else { &["--lang", "en"] });
        command
    }

    /// Runs a command line that must end with this status.
    #[track_caller]
    fn run(&self, line: &str, status: i32) -> Ran {
        let output = self.command(line).output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(output.status.code(), Some(status), "{line}\n{out}\n{err}");
        Ran { out, err }
    }

    /// Also checks that the manual names every field.
    #[track_caller]
    fn json(&self, line: &str, status: i32) -> Value {
        let report =
            serde_json::from_str(&self.run(&format!("{line} --json"), status).out).unwrap();
        manual::assert_documented(&report);
        report
    }

    fn picture(&self, line: &str) -> image::RgbaImage {
        self.run(&format!("render {line} -o out.png"), 0);
        image::open(self.0.path().join("out.png")).unwrap().into_rgba8()
    }
}

/// `found` has at least these fields, with these values.
#[track_caller]
fn assert_has(found: &Value, expected: Value) {
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(found.get(key), Some(value), "`{key}` of {found:#}");
    }
}

#[track_caller]
fn assert_contains(text: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(text.contains(phrase), "`{phrase}` is not in:\n{text}");
    }
}
