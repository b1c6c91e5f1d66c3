use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;
use crate::base::text::{Lang, Wording};

const STORED: &[u8] = include_bytes!("../../../tests/stored/course-1/course.zip");

type Entries = Vec<(String, Vec<u8>)>;

/// The stored course's folder, which has no `course.toml`, with each name changed.
fn folder(name: impl Fn(&str) -> String) -> Entries {
    let entries = archive::unpack(STORED, LARGEST, |path| path.name() != COURSE_FILE);
    entries
        .unwrap()
        .unwrap()
        .into_iter()
        .map(|(path, bytes)| (name(path.as_str()), bytes))
        .collect()
}

fn with(mut entries: Entries, name: &str, content: impl Into<Vec<u8>>) -> Entries {
    entries.push((name.into(), content.into()));
    entries
}

fn zip(entries: Entries) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        writer.start_file(name, SimpleFileOptions::default()).unwrap();
        writer.write_all(&bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

fn refusal(bytes: &[u8]) -> String {
    open(bytes).err().expect("it opened").word(Lang::En)
}

#[test]
fn the_stored_course_opens_whole() {
    let Packed { identity, course, diagnostics, .. } = open(STORED).unwrap();
    assert_eq!(diagnostics, []);
    assert_eq!(identity.id, crate::base::files::fingerprint(b"glass/glassthathidesawall"));
    assert_eq!([identity.title.en, identity.title.zh], ["Glass that hides a wall", "挡住墙的玻璃"]);
    assert_eq!(course.lessons[0].figures().count(), 2);
}

#[test]
fn a_zip_made_by_hand_is_the_same_course() {
    let finder = folder(|name| format!("第一周/{name}"));
    let finder = with(finder, "__MACOSX/第一周/glass/._lesson.toml", "\0");
    let finder = with(with(finder, "第一周/.git/x/lesson.toml", ""), "read me.txt", "");
    let explorer = folder(|name| format!("a/b/{name}").replace('/', "\\"));
    for entries in [folder(str::to_owned), finder, explorer] {
        let bytes = zip(entries);
        assert!(holds_course(&bytes));
        let Packed { identity, files, diagnostics, .. } = open(&bytes).unwrap();
        assert_eq!((identity, diagnostics), (open(STORED).unwrap().identity, vec![]));
        assert!(files.exists(&FilePath::new("common/flat.cginc")));
    }
}

#[test]
fn a_lesson_may_be_zipped_without_its_folder_and_may_declare_its_course() {
    let entries = folder(|name| name.trim_start_matches("glass/").into());
    let declared = "id = '../course'\ntitle = { zh = \"一\\n\\u001B周\" }";
    let Packed { identity, course, .. } = open(&zip(with(entries, COURSE_FILE, declared))).unwrap();
    assert_eq!(course.lessons[0].id, "lesson");
    assert_eq!(identity.title.en, "一 周");
    let key = crate::work::store::Key::Step {
        course: crate::work::store::CourseId::of_packed(&identity),
        lesson: "a".into(),
        step: "b".into(),
    };
    let hash = crate::base::files::fingerprint(b"../course");
    assert_eq!(key.to_string(), format!("step/packed-{hash}/a/b"));
}

#[test]
fn a_bad_zip_is_refused_with_its_cause() {
    let plain = || folder(str::to_owned);
    let many = (0..MOST_FILES).map(|index| (index.to_string(), Vec::new())).chain(plain());
    for (entries, cause) in [
        (with(plain(), "../x", ""), "`../x`, which leads outside"),
        (with(plain(), "glass/../../x", ""), "leads outside"),
        (with(plain(), "/etc/x", ""), "leads outside"),
        (with(plain(), "C:\\x", ""), "leads outside"),
        (with(plain(), COURSE_FILE, "news = 1\nversion = 2"), "newer whypixel"),
        (with(plain(), COURSE_FILE, "version = "), "course.toml:1"),
        (with(plain(), "glass/long.md", vec![b' '; LARGEST_TEXT + 1]), "`glass/long.md`"),
        (with(folder(|name| format!("a/{name}")), "b/c/lesson.toml", ""), "side by side"),
        (with(Vec::new(), "a/lesson.toml", "version = 2"), "a/lesson.toml:1"),
        (with(Vec::new(), "scene.toml", ""), "no course"),
        (many.collect(), "more than 4096 files"),
    ] {
        let said = refusal(&zip(entries));
        assert!(said.contains(cause), "{said} lacks {cause}");
    }
    assert!(!holds_course(&zip(with(Vec::new(), "scene.toml", ""))));
}

#[test]
fn a_zip_that_unpacks_to_too_much_is_refused() {
    let mut part =
        zip::ZipArchive::new(Cursor::new(zip(with(Vec::new(), "a", vec![0; 1 << 20])))).unwrap();
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..=LARGEST_UNPACKED >> 20 {
        writer.raw_copy_file_rename(part.by_index_raw(0).unwrap(), index.to_string()).unwrap();
    }
    assert!(
        refusal(&writer.finish().unwrap().into_inner()).contains("unpacks to more than 128 MB")
    );
}

#[test]
fn a_pack_that_is_cut_short_is_still_known_for_a_course() {
    for length in [64, STORED.len() / 2, STORED.len() - 1] {
        assert!(holds_course(&STORED[..length]));
        assert!(refusal(&STORED[..length]).contains("cut short"));
    }
}
