//! Images and meshes in storage: once each, apart from the text, and moved over from format 1.

use std::cell::Cell;
use std::future::ready;
use std::rc::Rc;
use std::sync::Arc;

use pollster::block_on;
use serde_json::json;

use super::assets::{AssetStorage, Pending};
use super::storage::MemoryAssets;
use super::tests::{Shared, example, example_scene, key};
use super::*;
use crate::base::files::{FilePath, Files};
use crate::base::text::both::Both;
use crate::work::document::Document;

/// The first example of FIPS 180-4, which is the SHA-256 of `abc`.
const ABC: &str = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
const IDS: [SandboxId; 2] = [SandboxId(1), SandboxId(2)];

/// A site's storage, which its windows share.
#[derive(Clone)]
struct Site {
    text: Shared,
    assets: Rc<MemoryAssets>,
    is_full: Rc<Cell<bool>>,
}

impl AssetStorage for Site {
    fn read(&self, digest: &Digest) -> Pending<Option<Arc<[u8]>>> {
        self.assets.read(digest)
    }

    fn write(&self, digest: &Digest, bytes: &[u8]) -> Pending<()> {
        match self.is_full.get() {
            true => Box::pin(ready(Err(StorageError::AssetsFull))),
            false => self.assets.write(digest, bytes),
        }
    }

    fn remove(&self, digest: &Digest) -> Pending<()> {
        self.assets.remove(digest)
    }
}

impl Site {
    fn new() -> Self {
        Self { text: Shared::with(&[]), assets: Rc::default(), is_full: Rc::default() }
    }

    fn window(&self) -> Store {
        Store::on(self.text.clone(), Assets::on(self.clone()))
    }

    fn count(&self) -> usize {
        self.assets.borrow().len()
    }
}

fn document(scene: &str, image: Option<&str>) -> Document {
    let mut files = Files::default();
    let path = FilePath::new("scene.toml");
    files.insert(path.clone(), scene);
    image.into_iter().for_each(|image| files.insert(FilePath::new("a.png"), image));
    Document::new(files, path)
}

fn opened(store: &Store, id: SandboxId) -> Bundle {
    block_on(store.assets.clone().fetch(store.digests()));
    store.sandbox(id).unwrap().bundle(&store.assets)
}

#[test]
fn an_image_is_stored_once_and_leaves_with_the_last_record_that_names_it() {
    let site = Site::new();
    let with_image = document("# Mine.", Some("abc"));
    let mut store = site.window();
    IDS.iter().for_each(|id| store.put_sandbox(*id, &with_image, &[]));
    store.write();
    let stored = site.text.json("sandbox/2");
    let files = json!({ "scene.toml": "# Mine.", "a.png": { "asset": ABC, "size": 3 } });
    assert_eq!((&stored["version"], &stored["files"], site.count()), (&json!(3), &files, 1));
    assert_eq!(opened(&site.window(), IDS[1]), Bundle::whole(&with_image));

    store.put(Key::Sandbox(IDS[0]), None);
    store.write();
    assert_eq!(site.count(), 1);
    store.put_sandbox(IDS[1], &document("# Mine.", None), &[]);
    store.write();
    assert_eq!(site.count(), 0);
    // As Undo does.
    store.put_sandbox(IDS[1], &with_image, &[]);
    store.write();
    assert_eq!(opened(&site.window(), IDS[1]), Bundle::whole(&with_image));
}

#[test]
fn a_record_that_cannot_be_read_keeps_its_image() {
    let site = Site::new();
    let newer = json!({ "version": 4, "things": [ABC] }).to_string();
    site.text.clone().write("sandbox/9", newer.as_bytes()).unwrap();
    let mut store = site.window();
    for image in [Some("abc"), None] {
        store.put_sandbox(IDS[0], &document("", image), &[]);
        store.write();
    }
    assert_eq!(site.count(), 1);
}

#[test]
fn text_is_saved_when_an_image_is_not_and_the_sandbox_is_unsaved_until_both_are() {
    let site = Site::new();
    let name = Key::Sandbox(IDS[0]);
    site.is_full.set(true);
    let mut store = site.window();
    for text in ["# First.", "# Second."] {
        let mut edited = document(text, Some("abc"));
        store.put_sandbox(IDS[0], &edited, &[]);
        store.write();
        assert_eq!(store.state_of(&name), SaveState::Unsaved);
        assert_eq!(
            (store.failure(), store.has_unsaved_files()),
            (Some(StorageError::AssetsFull), true)
        );
        edited.files.remove(&FilePath::new("a.png"));
        assert_eq!(opened(&site.window(), IDS[0]), Bundle::whole(&edited));
    }

    // A window that finds the image missing goes on naming it.
    let mut other = site.window();
    let absent = other.sandbox(IDS[0]).unwrap().absent(&other.assets);
    other.put_sandbox(IDS[0], &document("# Third.", None), &absent);
    other.write();
    site.is_full.set(false);
    store.retry_assets();
    assert_eq!((store.state_of(&name), store.failure()), (SaveState::Saved, None));
    assert_eq!(opened(&site.window(), IDS[0]), Bundle::whole(&document("# Third.", Some("abc"))));
}

#[test]
fn a_backup_holds_each_image_once_and_a_name_from_another_window_forks_nothing() {
    let site = Site::new();
    let with_image = document("", Some("an image"));
    let mut store = site.window();
    IDS.iter().for_each(|id| store.put_sandbox(*id, &with_image, &[]));
    store.write();
    let mut other = site.window();
    store.put_sandbox(IDS[0], &document("# Later.", Some("an image")), &[]);
    other.change_sandbox(IDS[0], |sandbox| sandbox.name = Some("Glass".into()));
    assert_eq!((store.write(), other.write()), (vec![], vec![]));

    let later = site.window();
    let whole = opened(&later, IDS[0]);
    assert_eq!(later.backup().matches("an image").count(), 1);
    let Ok(WhypixelFile::Backup { records, assets, unread: 0 }) =
        WhypixelFile::open(later.backup().as_bytes())
    else {
        panic!()
    };
    let elsewhere = Site::new();
    let mut store = elsewhere.window();
    store.assets.hold(&assets[0].0);
    store.restore(records);
    store.write();
    assert_eq!(opened(&elsewhere.window(), IDS[0]), whole);
    assert_eq!(whole, Bundle::whole(&document("# Later.", Some("an image"))));
    assert_eq!(store.sandbox(IDS[0]).unwrap().title(), "Glass");
}

#[test]
fn a_digest_names_no_file_but_an_asset() {
    let files = json!({ "a.png": { "asset": "../settings.json", "size": 1 } });
    let record = json!({ "version": 2, "scene": "a.toml", "files": files });
    assert_eq!(Record::from_json(&key("sandbox/1"), &record), Err(OpenError::Damaged));
}

fn released() -> Shared {
    let [sandbox, settings, step] = ["sandbox", "settings", "step"]
        .map(|name| std::fs::read_to_string(example(&format!("{name}.json"))).unwrap());
    Shared::with(&[
        ("sandbox/1", &sandbox),
        ("settings", &settings),
        ("step/course/lesson/hole", &step),
        ("unheard/of", "as it is"),
    ])
}

#[test]
fn the_first_releases_storage_moves_over_whole_with_or_without_room_for_images() {
    let whole = example_scene();
    for is_full in [false, true] {
        let site = Site::new();
        let mut old = released();
        site.is_full.set(is_full);
        block_on(site.window().take_over(&mut old)).unwrap();
        assert_eq!((old.names(), site.count()), (Ok(vec![]), usize::from(!is_full)));
        assert_eq!(opened(&site.window(), IDS[0]), whole);
        for name in ["settings", "step/course/lesson/hole"] {
            assert_eq!(site.text.json(name), released().json(name));
        }
        assert_eq!(Storage::read(&site.text, "unheard/of"), Ok(Some(b"as it is".into())));

        // A tab of the old release writes its sandbox again, changed.
        let changed = json!({ "version": 1, "scene": "a.toml", "files": { "a.toml": "" } });
        let mut old = Shared::with(&[("sandbox/1", &changed.to_string())]);
        block_on(site.window().take_over(&mut old)).unwrap();
        assert_eq!(
            (site.window().sandboxes().count(), opened(&site.window(), IDS[0])),
            (2, whole.clone())
        );
    }
}

#[test]
fn a_record_that_cannot_be_moved_stays_where_it_was_and_still_opens() {
    let site = Site::new();
    let mut old = released();
    site.text.0.borrow_mut().1 = 0;
    let mut store = site.window();
    block_on(store.take_over(&mut old)).unwrap();
    assert_eq!(old.0.borrow().0, released().0.borrow().0);
    assert_eq!(opened(&store, IDS[0]).files.len(), 4);
    assert_eq!(store.settings().language.unwrap(), "zh");
}

#[test]
fn a_folder_keeps_an_image_as_a_file_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let with_image = document("", Some("abc"));
    let mut store = Store::in_folder(folder.path().into());
    store.put_sandbox(IDS[0], &with_image, &[]);
    store.write();
    assert_eq!(std::fs::read(folder.path().join("assets").join(ABC)).unwrap(), b"abc");
    assert_eq!(opened(&Store::in_folder(folder.path().into()), IDS[0]), Bundle::whole(&with_image));
}

fn put_course(store: &mut Store, file: &str, address: Option<&str>) -> CourseId {
    let Key::Course(id) = key("course/packed-1") else { unreachable!() };
    let title = Both { en: "Week 1".into(), zh: "第一周".into() };
    store.put_course(&id, title, &file.as_bytes().into(), address.map(String::from));
    store.write();
    id
}

#[test]
fn a_course_outlasts_the_clearing_of_assets_and_full_storage_is_told() {
    let site = Site::new();
    let mut store = site.window();
    let id = put_course(&mut store, "first", None);
    site.window().remove_unnamed(store.digests());
    assert_eq!(site.count(), 1);

    site.is_full.set(true);
    put_course(&mut store, "second", None);
    assert_eq!(store.state_of(&Key::Course(id.clone())), SaveState::Unsaved);
    assert!(!store.has_unsaved_files(), "it is not the user's work");
    site.is_full.set(false);
    store.retry_assets();
    assert_eq!((store.state_of(&Key::Course(id)), site.count()), (SaveState::Saved, 1));
}

#[test]
fn only_the_very_same_file_keeps_an_address_and_a_backup_brings_none() {
    const ADDRESS: Option<&str> = Some("https://school.example/week-1.zip");
    let mut store = Site::new().window();
    let id = put_course(&mut store, "first", ADDRESS);
    put_course(&mut store, "first", None);
    assert_eq!(store.course(&id).unwrap().address.as_deref(), ADDRESS);

    let step = key("step/packed-1/zwrite/hole");
    store.put(step.clone(), Some(Record::Step(SavedStep::default())));
    let backup = WhypixelFile::open(store.backup().as_bytes());
    let Ok(WhypixelFile::Backup { records, assets, unread: 0 }) = backup else { panic!() };
    let site = Site::new();
    let mut other = site.window();
    assets.iter().for_each(|asset| drop(other.assets.hold(&asset.0)));
    other.restore(records);
    other.write();
    assert!(other.get(&step).is_some() && site.count() == 1);
    assert_eq!(other.course(&id).unwrap().address, None);

    put_course(&mut store, "second", None);
    assert_eq!(store.course(&id).unwrap().address, None);
}

#[test]
fn the_stored_example_of_a_course_opens() {
    let stored = include_str!("../../../tests/stored/course-1/course.json");
    let store = Shared::with(&[("course/packed-1", stored)]).window();
    let [(_, course)] = store.courses()[..] else { panic!() };
    assert_eq!((&*course.title.zh, course.file.size), ("第一周", 3));
    assert_eq!(course.step.as_deref(), Some("#/lesson/glass/hole"));
}
