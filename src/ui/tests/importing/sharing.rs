//! An imported scene on its way to storage, or to someone else.

use eframe::egui::{Event, Id};
use egui_kittest::kittest::Queryable;

use super::{GLASS, Home, LAPTOP, TALL};
use crate::base::files::FilePath;
use crate::scene::rewrite::List;
use crate::scene::schema::object;
use crate::ui::platform::clipboard;
use crate::ui::session::{DocumentAction, SandboxAction};
use crate::ui::tests::Window;
use crate::work::sandbox::{Edit, Part, SceneFile, archive};

#[test]
fn nothing_is_shared_before_the_projects_files_have_been_listed() {
    let home = Home::new();
    let mut window = home.on_aquarium(TALL);
    let record = window.record();
    let lists_files = |window: &Window| {
        let sent = ["Assets/Shaders/Glass.shader", "Assets/Shaders/Rim.hlsl", "Planks.png"];
        sent.iter().chain(&["Nothing has left yet", GLASS]).all(|words| window.says(words))
    };
    window.click("Edit").click("Export").click("The files that the scene uses");
    assert!(lists_files(&window) && window.says("Save the .zip"), "{}", window.text());

    assert!(
        lists_files(window.click("Share")) && !window.says("Garden") && !window.says("Swim.cs\n")
    );
    assert_eq!(clipboard::outcome(&window.0.ctx, Id::unique("shared")), None);
    let link = window.click("Copy the link").0.get_by_label("Link").value().unwrap();
    let mut receiver = Window::new(LAPTOP, 0.25);
    assert_eq!(receiver.send(Event::Paste(link)).record(), record);
    assert!(
        receiver.says("Aquarium.unity: choose") && receiver.app().viewer().diagnostics().is_empty()
    );
}

#[test]
fn a_scene_too_big_for_a_link_says_so_and_offers_a_file() {
    let home = Home::new();
    let mut random = fastrand::Rng::with_seed(1);
    let noise: String = (0..100_000).map(|_| random.alphanumeric()).collect();
    home.change("Assets/Shaders/Rim.hlsl", "#endif", &format!("// {noise}\n#endif"));
    let mut window = home.on_aquarium(LAPTOP);
    assert!(window.click("Share").says("too big for a link") && window.says("Rim.hlsl"));
    assert!(window.says("Save as one file") && !window.says("Copy the link"));
}

#[test]
fn the_record_follows_renaming_and_deleting_and_outlasts_storage_and_a_zip() {
    let home = Home::new();
    home.write("Sample/Assets/Shaders/More.inc", "// Nothing yet.");
    home.change("Assets/Shaders/Rim.hlsl", "#endif", "#include \"More.inc\"\n#endif");
    let mut window = home.on_aquarium(LAPTOP);
    let before = window.record();
    let edit = |window: &mut Window, name: &str, edit: fn(Part) -> Edit| {
        let text = SceneFile::open(window.document()).unwrap().text;
        let part = text.entry_called(List::Object, name).unwrap();
        window.act(SandboxAction::Edit(edit(part).into()));
    };
    edit(&mut window, "Goldie", |part| Edit::set(part, object::NAME, "Nemo".into()));
    edit(&mut window, "Bubbles", Edit::Delete);
    let record = window.record();
    let noted = |name: &str| record.notes.iter().any(|note| note.object == name);
    assert_eq!(["Nemo", "Goldie", "Bubbles"].map(noted), [true, false, false]);
    assert_eq!(record.entries[&List::Object]["Nemo"], before.entries[&List::Object]["Goldie"]);
    assert!(!record.entries[&List::Object].contains_key("Bubbles"));
    assert_eq!(window.act(DocumentAction::Undo).act(DocumentAction::Undo).record(), before);
    window.act(DocumentAction::Redo).act(DocumentAction::Redo);
    let zip = home.write("whypixel.zip", archive::pack(&window.document().pruned()).unwrap());
    drop(window);

    let mut window = home.start(LAPTOP, None);
    assert_eq!(window.record(), record);
    assert!(window.click("Your sandboxes").says("Open Aquarium.unity"));
    let mut receiver = Window::new(LAPTOP, 0.25);
    assert_eq!(receiver.drop_files([zip]).record(), record);
    assert!(receiver.app().viewer().diagnostics().is_empty());
    assert!(receiver.document().files.exists(&FilePath::new("Assets/Shaders/More.inc")));
}
