//! Opening a Unity project, as a person does it. The project is a copy of `tests/project`.

mod crowds;
mod following;
mod pictures;
mod sharing;

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use eframe::egui::{self, Event, Key, vec2};
use tempfile::TempDir;
use walkdir::WalkDir;

use super::Window;
use crate::base::text::Lang;
use crate::course::route::Route;
use crate::scene::import_record::ImportRecord;
use crate::ui::documents::Origin;
use crate::ui::host::desktop;
use crate::ui::platform::importer::Given;
use crate::ui::session::ImportAction;
use crate::work::opening::Opening;
use crate::work::store::Store;

const LAPTOP: [f32; 2] = [1366.0, 650.0];
const TALL: [f32; 2] = [1366.0, 1400.0];
const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/project");
const AQUARIUM: &str = "Assets/Scenes/Aquarium.unity";
const GLASS: &str = "Assets/Materials/Glass.mat";

/// A user's folder, with the project `Sample` in it.
struct Home(TempDir);

fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let files = WalkDir::new(folder).into_iter().flatten().filter(|it| it.file_type().is_file());
    let read = |path: &Path| (path.strip_prefix(folder).unwrap().into(), fs::read(path).unwrap());
    files.map(|file| read(file.path())).collect()
}

fn zipped(files: impl IntoIterator<Item = (PathBuf, Vec<u8>)>) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        let name = crate::base::disk::path(&path).to_string();
        writer.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        writer.write_all(&bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

impl Home {
    fn new() -> Self {
        let home = Self(tempfile::Builder::new().prefix("home-of-ada").tempdir().unwrap());
        for (path, bytes) in contents(Path::new(SAMPLE)) {
            home.write(Path::new("Sample").join(path), bytes);
        }
        home
    }

    fn write(&self, path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.0.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        path
    }

    fn project(&self) -> PathBuf {
        self.0.path().join("Sample")
    }

    fn file(&self, path: &str) -> PathBuf {
        self.project().join(path)
    }

    fn change(&self, path: &str, from: &str, to: &str) {
        let text = fs::read_to_string(self.file(path)).unwrap();
        assert!(text.contains(from));
        fs::write(self.file(path), text.replace(from, to)).unwrap();
    }

    /// Moves one of the project's files to a folder outside it.
    fn take_out(&self, path: &str, folder: &str) -> PathBuf {
        let file = self.file(path);
        let moved =
            self.write(Path::new(folder).join(file.file_name().unwrap()), fs::read(&file).unwrap());
        fs::remove_file(file).unwrap();
        moved
    }

    fn start(&self, size: [f32; 2], opening: Option<Opening>) -> Window {
        let store = Store::in_folder(self.0.path().join("data"));
        let launch = desktop::launch(opening.as_ref(), store, Lang::En);
        let mut window = Window::launch(size, 0.25, launch, opening.as_ref());
        window.settle();
        window
    }

    /// As `whypixel Aquarium.unity` does.
    fn on_aquarium(&self, size: [f32; 2]) -> Window {
        self.start(size, crate::cli::opening(&self.file(AQUARIUM), Lang::En).ok())
    }
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}

impl Window {
    pub(super) fn drop_files<const N: usize>(&mut self, paths: [PathBuf; N]) -> &mut Self {
        let dropped = paths.map(|path| Arc::new(Dropped(path)) as egui::DroppedFileHandle);
        self.0.input_mut().dropped_files.extend(dropped);
        self.settle()
    }

    fn record(&self) -> ImportRecord {
        self.document().import_record().unwrap_or_else(|| panic!("no import in:\n{}", self.text()))
    }

    fn origin(&mut self) -> Origin {
        self.app().documents().sandbox.contents().origin.clone()
    }

    fn queue_of(&mut self, name: &str) -> i64 {
        let frame = self.app().viewer().frame().unwrap();
        frame.materials[frame.scene.objects.iter().position(|it| it.name == name).unwrap()]
            .queue
            .into()
    }

    fn pin_object(&mut self, name: &str) -> &mut Self {
        let frame = self.app().viewer().frame().cloned().unwrap();
        let object = frame.scene.objects.iter().find(|object| object.name == name).unwrap();
        let uv = frame.camera().project(object.world_bounds().centre()).unwrap();
        let picture = self.0.ctx.read_response(egui::Id::unique("viewport")).unwrap().rect;
        self.click_at(picture.lerp_inside(vec2(uv.x, 1.0 - uv.y)))
    }
}

#[test]
fn a_project_is_dropped_a_scene_chosen_and_its_fix_read_in_unitys_words() {
    let home = Home::new();
    let mut window = home.start(TALL, None);
    assert_eq!(window.app().route(), Route::Home);
    let list = window.drop_files([home.project()]).text();
    let place = |words| list.find(words).unwrap_or_else(|| panic!("no {words} in:\n{list}"));
    assert!(place("Scenes (2)") < place("Aquarium.unity, in Assets/Scenes"));
    assert!(
        place("Garden.unity") < place("Prefabs (3)") && place("Prefabs") < place("Materials (9)")
    );

    window.click("Aquarium.unity");
    assert_eq!((window.app().route(), window.record().source), (Route::Sandbox, AQUARIUM.into()));
    let picture = window.find("Scene.");
    assert!(picture.width() > 0.7 * TALL[0], "the picture comes first");
    assert!((picture.aspect_ratio() - 16.0 / 9.0).abs() < 0.02, "whole pixels are 4 points here");

    window.pin_object("Tank").click("Not what you expected?").click("Tank should show");
    assert!(window.finish_work().says("Glass.mat: Render Queue 2000 → 3000"), "{}", window.text());
    assert!(window.says("Your project is never written to") && !window.says("scene.toml"));
    window.click("Apply");
    assert_eq!(window.queue_of("Tank"), 3000);
    drop(window);
    assert!(contents(&home.project()) == contents(Path::new(SAMPLE)));
}

#[test]
fn the_list_is_searched_and_used_from_the_keyboard_and_leads_to_another_scene() {
    let home = Home::new();
    let mut window = home.on_aquarium(LAPTOP);
    window.click("Aquarium.unity: choose another scene");
    window.press(Key::ArrowDown).press(Key::Enter);
    assert_eq!(window.record().source, "Assets/Scenes/Garden.unity");

    window.click("Garden.unity: choose").send(Event::Text("PREFABS fi".into()));
    assert!(window.says("Fish.prefab") && !window.says("Goldfish.mat") && !window.says("Robot"));
    assert!(window.send(Event::Text("x".into())).press(Key::Enter).says("Nothing has those words"));
    assert!(window.press(Key::Escape).says("Garden.unity: choose"));
}

#[test]
fn the_first_screen_and_the_sandbox_lead_to_the_pickers() {
    let mut window = Window::new(LAPTOP, 0.25);
    for page in ["", "sandbox"] {
        window.open(page).click("Open a Unity project");
        assert!(window.says("Choose a folder…") && window.says("Choose files…"));
        assert!(window.click("Close").says("Scene."));
    }
}

#[test]
fn a_zip_opens_as_a_project_or_as_shaders_by_what_it_holds() {
    let home = Home::new();
    fs::remove_file(home.file("Assets/Scenes/Garden.unity")).unwrap();
    let shader =
        (PathBuf::from("mine.shader"), b"Shader \"Mine\" { SubShader { Pass { } } }".into());
    let mut window = home.start(LAPTOP, None);
    window.drop_files([home.write("shaders.zip", zipped([shader]))]);
    assert!(
        window.file("mine.shader").contains("Mine") && window.document().import_record().is_none()
    );

    // Its only scene needs no choosing, and the sandbox that was there stays.
    window.drop_files([home.write("Sample.ZIP", zipped(contents(&home.project())))]);
    assert_eq!((window.record().source, window.origin()), (AQUARIUM.into(), Origin::Opened));
    assert!(window.click("Back to my sandbox").file("mine.shader").contains("Mine"));
}

#[test]
fn what_does_not_open_says_why_and_changes_nothing() {
    let home = Home::new();
    let mut window = home.on_aquarium(LAPTOP);
    let before = window.document().files.clone();
    let empty = home.write("Photos/notes.txt", "").parent().unwrap().to_owned();
    for (path, words) in [
        (home.write("a/Binary.unity", [0, 0, 0, 22, 0, 0, 9, 1]), "Force Text"),
        (home.write("b/Cut.unitypackage", [0x1F, 0x8B, 8, 0, 0]), "Cut.unitypackage"),
        (home.write("c/Cut.zip", "PK"), "Cut.zip"),
        (empty, "Photos has no Unity scene"),
    ] {
        assert!(window.drop_files([path]).says(words), "{}", window.text());
        assert!(window.document().files == before && window.says("Aquarium.unity: choose"));
    }
}

#[test]
fn the_last_of_two_drops_opens_and_a_cancelled_one_does_not() {
    let home = Home::new();
    let mut window = home.start(LAPTOP, None);
    let give = |path| ImportAction::Give(Given::of([home.file(path)]).unwrap());
    window.perform(give(AQUARIUM)).perform(ImportAction::Cancel).settle();
    assert_eq!(window.app().route(), Route::Home);
    window.perform(give(AQUARIUM)).perform(give("Assets/Scenes/Garden.unity")).settle();
    assert_eq!(window.record().source, "Assets/Scenes/Garden.unity");
}

#[test]
fn a_folder_is_a_project_unless_it_has_lessons() {
    let home = Home::new();
    let opening = |path: &Path| crate::cli::opening(path, Lang::En).ok();
    assert!(matches!(opening(&home.project()), Some(Opening::Project(_))));
    assert!(opening(&home.file("Assets/Absent.unity")).is_none());
    for (path, bytes) in contents(&Path::new(SAMPLE).join("../stored/1/lesson")) {
        home.write(Path::new("Sample/Assets/lesson").join(path), bytes);
    }
    assert!(matches!(opening(&home.file("Assets")), Some(Opening::Folder(_))));
}

#[test]
fn notes_are_counted_listed_by_object_and_told_at_the_pixel() {
    let home = Home::new();
    let mut window = home.on_aquarium(TALL);
    let count = format!("{} notes", window.record().notes.len());
    assert!(
        window.click(&count).says("Bubbles, Goldie") && window.says("Swim"),
        "{}",
        window.text()
    );
    assert!(!window.click("Files").says("import.json"));

    let text = fs::read_to_string(home.file("Assets/Materials/Deck.mat")).unwrap();
    let shader = text.lines().find(|line| line.contains("m_Shader:")).unwrap();
    let absent = format!("  m_Shader: {{fileID: 4800000, guid: {}, type: 3}}", "ab".repeat(16));
    home.change("Assets/Materials/Sea.mat", shader, &absent);
    window.shows("1 file missing");
    assert!(window.pin_object("Sea").says("Not as in Unity: "), "{}", window.text());
}

#[test]
fn missing_files_are_listed_and_taken_when_they_are_dropped() {
    let home = Home::new();
    let image = home.take_out("Assets/Textures/Planks.png", "Pictures");
    let glass = [GLASS, "Assets/Materials/Glass.mat.meta"].map(|path| home.take_out(path, "Mail"));
    home.take_out("Assets/Textures/Planks.png.meta", "Bin");
    let mut window = home.on_aquarium(LAPTOP);
    assert!(
        window.click("2 files missing").says("The material that Aquarium.unity names for Tank")
    );

    let before = window.document().files.clone();
    let stranger = home.write("Other/Other.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3");
    assert!(window.drop_files([stranger]).says("took none of those files"));
    assert!(window.document().files == before, "it does not go onto the chosen object");

    let meshes = [(PathBuf::from("Other.obj"), b"v 0 0 0".into())];
    window.drop_files([home.write("Zips/Other.zip", zipped(meshes))]);
    assert!(window.says("Open by itself") && window.document().files == before);

    assert!(window.drop_files(glass).says("1 file missing"));
    assert_eq!((window.queue_of("Tank"), window.origin()), (2000, Origin::Opened));
    let record = window.drop_files([image]).record();
    assert!(
        record.missing.is_empty() && record.files.values().any(|it| it.ends_with("Planks.png"))
    );
    for (path, bytes) in window.document().files.in_memory() {
        assert!(
            !format!("{path}{}", String::from_utf8_lossy(bytes)).contains("home-of-ada"),
            "{path}"
        );
    }
}

#[test]
fn a_lone_scene_opens_on_what_it_lacks_and_takes_the_folder_that_has_it() {
    let home = Home::new();
    let mut window = home.start(LAPTOP, None);
    window.drop_files([home.take_out(AQUARIUM, "Mail")]);
    assert!(window.says("Missing files") && window.says("Add a folder…"), "{}", window.text());
    window.drop_files([home.project()]).click("Only add the files that Aquarium.unity lacks");
    let record = window.record();
    assert!(record.missing.is_empty() && !format!("{record:?}").contains("home-of-ada"));
    assert_eq!(window.queue_of("Tank"), 2000);
}

#[test]
fn a_shader_with_an_error_costs_only_its_own_objects() {
    let home = Home::new();
    let meta = fs::read_to_string(home.file("Assets/Shaders/Glass.shader.meta")).unwrap();
    let guid = meta.lines().find_map(|line| line.strip_prefix("guid: ")).unwrap();
    let other = "cd".repeat(16);
    home.write("Sample/Assets/Bad.shader", "Shader \"Bad\" { SubShader { Pass { ZTest Often } } }");
    home.write("Sample/Assets/Bad.shader.meta", meta.replace(guid, &other));
    let material = fs::read_to_string(home.file(GLASS)).unwrap();
    home.write("Sample/Assets/Materials/Leaves.mat", material.replace(guid, &other));

    let mut window = home.on_aquarium(TALL);
    assert!(window.click("1 shader with errors").says("Bad.shader:1"), "{}", window.text());
    window.pin_object("Tank").click("Not what you expected?").click("Tank should show");
    assert!(window.finish_work().says("Glass.mat: Render Queue 2000 → 3000"), "{}", window.text());
    assert_eq!(window.click("Apply").queue_of("Tank"), 3000);
}
