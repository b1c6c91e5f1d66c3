//! Finding a project's files in folders and archives.

use std::io::{Cursor, Write};

use flate2::Compression;
use flate2::write::GzEncoder;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::support::{HEADER, TestProject, guid, object};
use crate::base::files::FilePath;
use crate::base::fuzz;
use crate::base::text::{Lang, Wording};
use crate::scene::import_record::{AssetKind, Missing};
use crate::unity::project::Project;
use crate::unity::project::archives::unpack;
use crate::unity::project::matching::with_matches;
use crate::unity::project::tree::is_worth_listing;
use crate::unity::text::files::Unread;
use crate::unity::yaml::{FileId, Guid, Reference};
use crate::unity::{Tree, choices, on_disk};

fn paths(tree: &Tree, opened: &str) -> Vec<String> {
    let (project, _) = Project::around(tree, &FilePath::new(opened)).unwrap();
    project.paths().map(FilePath::to_string).collect()
}

fn located(tree: &Tree, opened: &str, number: u32, kind: AssetKind) -> Result<String, Unread> {
    let (project, path) = Project::around(tree, &FilePath::new(opened)).unwrap();
    let to = Reference { guid: Guid::parse(&guid(number)), id: FileId(1) };
    project.locate(&path, to, kind).map(|path| path.to_string())
}

fn empty(paths: &[&str]) -> TestProject {
    paths.iter().fold(TestProject::default(), |project, path| project.file(path, ""))
}

#[test]
fn files_get_the_paths_that_unity_shows() {
    let project = empty(&[
        "repo/Game/Assets/Main.unity",
        "repo/Game/ProjectSettings/TagManager.asset",
        "repo/Game/Packages/src/a.hlsl",
        "repo/Game/Library/PackageCache/com.b.fog@1f2e/b.hlsl",
        "repo/Other/Assets/Main.unity",
        "repo/shared/c.hlsl",
    ])
    .file("repo/Game/Packages/src/package.json", "\u{FEFF}{\"name\": \"com.a.water\"}")
    .file("repo/shared/package.json", "{\"name\": \"com.c.local\"}");
    let mut tree = project.tree();
    tree.add(&empty(&["/home/ada/late/Glass.mat", "/home/ada/late/inc/d.hlsl"]).tree());
    assert_eq!(
        paths(&tree, "repo/Game/Assets/Main.unity"),
        [
            "Assets/Main.unity",
            "Glass.mat",
            "Packages/com.a.water/a.hlsl",
            "Packages/com.a.water/package.json",
            "Packages/com.b.fog/b.hlsl",
            "Packages/com.c.local/c.hlsl",
            "Packages/com.c.local/package.json",
            "ProjectSettings/TagManager.asset",
            "inc/d.hlsl",
        ]
    );
}

#[test]
fn a_guid_is_found_in_the_project_before_a_sample_or_an_installed_package() {
    let with = |paths: &[&str]| {
        let project =
            paths.iter().fold(empty(&["Assets/Main.unity", "ProjectSettings/a"]), |it, path| {
                it.asset(path, 7, "", "")
            });
        located(&project.tree(), "Assets/Main.unity", 7, AssetKind::Material)
    };
    let all = ["Library/PackageCache/com.a.b@1/a.mat", "Assets/A~/a.mat", "Assets/Z/a.MAT"];
    assert_eq!(with(&all).unwrap(), "Assets/Z/a.MAT");
    assert_eq!(with(&all[..2]).unwrap(), "Assets/A~/a.mat");
    assert_eq!(with(&all[..1]).unwrap(), "Packages/com.a.b/a.mat");
    assert_eq!(with(&[]), Err(Unread::Missing { kind: AssetKind::Material, guid: guid(7) }));
    let only_meta = empty(&["Main.unity"]).file("a.mat.meta", format!("guid: {}", guid(7))).tree();
    let gone = located(&only_meta, "Main.unity", 7, AssetKind::Material).unwrap_err();
    assert!(gone.word(Lang::En).starts_with("The material `a.mat`"));
}

#[test]
fn a_file_without_its_meta_is_taken_only_where_no_other_can_be_meant() {
    let lacks = |number, kind| Missing {
        kind,
        guid: guid(number),
        wanted_by: String::new(),
        object: String::new(),
    };
    let opened = FilePath::new("Glass.mat");
    let tree = empty(&["Glass.mat", "glass.shader", "a.png", "b.png"]).tree();
    let missing = [lacks(1, AssetKind::Shader), lacks(2, AssetKind::Texture)];
    let matched = with_matches(&tree, &opened, &missing).unwrap();
    assert_eq!(located(&matched, "Glass.mat", 1, AssetKind::Shader).unwrap(), "glass.shader");
    assert!(located(&matched, "Glass.mat", 2, AssetKind::Texture).is_err());
    assert!(
        with_matches(&tree, &opened, &[lacks(1, AssetKind::Shader), lacks(3, AssetKind::Shader)])
            .is_none()
    );
}

#[test]
fn scenes_in_the_build_are_offered_first() {
    let scenes =
        "m_Scenes: [{enabled: 0, path: Assets/A.unity}, {enabled: 1, path: Assets/Z.unity}]";
    let project = empty(&[
        "P/Assets/A.mat",
        "P/Assets/A.unity",
        "P/Assets/Z.unity",
        "P/Library/PackageCache/a.b@1/C.unity",
    ])
    .file(
        "P/ProjectSettings/EditorBuildSettings.asset",
        HEADER.to_owned() + &object("EditorBuildSettings", 1, scenes),
    );
    let offered: Vec<_> = choices(&project.tree()).into_iter().map(|choice| choice.path).collect();
    assert_eq!(offered, ["P/Assets/Z.unity", "P/Assets/A.unity", "P/Assets/A.mat"]);
}

#[test]
fn caches_and_hidden_files_are_not_listed() {
    for path in [
        "P/.git",
        "P/Library/Artifacts",
        "__MACOSX/a.mat",
        "Assets/._a.mat",
        "Library/PackageCache/a@1/a.cs",
        "Library/PackageCache/a@1/a.uss.meta",
        "Library/PackageCache/a@1/Runtime.meta",
        "Library/PackageCache/a@1/Tests",
        "Library/PackageCache/a@1/Editor/Icons/a.png",
    ] {
        assert!(!is_worth_listing(path), "{path}");
    }
    for path in [
        "",
        "P/Library",
        "Library/PackageCache/a@1/a.hlsl",
        "Library/PackageCache/com.a.xml",
        "Library/PackageCache/a@1/package.json",
        "Library/PackageCache/a@1/Editor/a.hlsl",
        "Library/PackageCache/a@1/Runtime/a.png.meta",
        "Tests/Editor/Library/PackageCache/a@1/a.png",
        "Assets/Library/Search/a.mat",
        "Packages/a/Samples~/a.unity",
    ] {
        assert!(is_worth_listing(path), "{path}");
    }
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        writer.start_file(*name, SimpleFileOptions::default()).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// Each entry has its name, the size that it claims, and its bytes.
fn tarred(entries: &[(&str, u64, &[u8])]) -> Vec<u8> {
    let mut builder = tar::Builder::new(Vec::new());
    for (name, size, bytes) in entries {
        let mut header = tar::Header::new_gnu();
        header.set_size(*size);
        builder.append_data(&mut header, name, *bytes).unwrap();
    }
    builder.into_inner().unwrap()
}

fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn package_of(pathname: &str) -> Vec<u8> {
    let [asset, name] = ["asset", "pathname"].map(|part| format!("./{}/{part}", guid(7)));
    let folder = format!("./{}/pathname", guid(8));
    tarred(&[
        (&asset, 5, b"glass"),
        (&name, pathname.len() as u64, pathname.as_bytes()),
        (&folder, 6, b"Assets"),
    ])
}

fn opened(name: &str, bytes: Vec<u8>) -> Result<Tree, String> {
    unpack(&FilePath::new(name), Cursor::new(bytes)).map_err(|unread| unread.word(Lang::En))
}

fn text(tree: &Tree, path: &str) -> Result<String, Unread> {
    let (project, path) = Project::around(tree, &FilePath::new(path))?;
    project.text(&path)
}

#[test]
fn both_kinds_of_archive_give_their_files() {
    let zip = opened("a.ZIP", zipped(&[("P\\Assets\\玻璃.mat", b"glass"), ("__MACOSX/._a", b"")]))
        .unwrap();
    assert_eq!(paths(&zip, "P/Assets/玻璃.mat"), ["Assets/玻璃.mat"]);
    assert_eq!(text(&zip, "P/Assets/玻璃.mat").unwrap(), "glass");
    let package = opened("a.unitypackage", gzipped(&package_of("Assets/玻璃.mat\n00"))).unwrap();
    assert_eq!(text(&package, "Assets/玻璃.mat").unwrap(), "glass");
    assert_eq!(
        located(&package, "Assets/玻璃.mat", 7, AssetKind::Material).unwrap(),
        "Assets/玻璃.mat"
    );
}

#[test]
fn an_archive_that_leads_outside_or_has_no_end_is_refused() {
    let refusal = |name, bytes| opened(name, bytes).err().unwrap();
    for path in ["../a.mat", "Assets/../../a.mat", "/etc/a.mat", "C:\\a.mat"] {
        assert!(refusal("a.zip", zipped(&[(path, b"")])).contains("leads outside"), "{path}");
        assert!(
            refusal("a.unitypackage", gzipped(&package_of(path))).contains("leads outside"),
            "{path}"
        );
    }
    assert!(
        refusal("a.unitypackage", gzipped(&tarred(&[("a/asset", 1 << 32, b"")])))
            .contains("more than 512 MB")
    );
    // Bytes 24 to 28 of an entry in the central directory hold the size that it claims.
    let claiming = |size: u32| {
        let mut zip = zipped(&[("a.mat", &[b'a'; 1000])]);
        let entry = zip.windows(4).position(|four| four == b"PK\x01\x02").unwrap();
        zip[entry + 24..entry + 28].copy_from_slice(&size.to_le_bytes());
        zip
    };
    assert!(refusal("a.zip", claiming(1 << 30)).contains("more than 512 MB"));
    let understated = opened("a.zip", claiming(10)).unwrap();
    assert!(matches!(text(&understated, "a.mat"), Err(Unread::Unreadable { .. })));
    assert!(refusal("a.zip", b"not a zip".to_vec()).contains("is damaged"));
}

#[test]
fn mutated_archives_never_panic() {
    let rng = &mut fastrand::Rng::with_seed(fuzz::setting("WHYPIXEL_SEED", 0));
    let originals = [
        zipped(&[("Assets/a.mat", b"glass"), ("Assets/a.mat.meta", b"guid")]),
        package_of("Assets/a.mat"),
    ];
    let mut accepted = 0;
    let rounds = 300 + 2000 * fuzz::setting("WHYPIXEL_SECONDS", 0);
    for round in 0..rounds {
        let mut bytes = originals[round as usize % 2].clone();
        for _ in 0..rng.usize(1..4) {
            let at = rng.usize(..bytes.len());
            bytes[at] = rng.u8(..);
        }
        let tree = if round % 2 == 0 {
            opened("a.zip", bytes)
        } else {
            opened("a.unitypackage", gzipped(&bytes))
        };
        accepted += u64::from(tree.is_ok_and(|tree| text(&tree, "Assets/a.mat").is_ok()));
    }
    assert!((1..rounds).contains(&accepted), "{accepted} of {rounds}");
}

#[cfg(unix)]
#[test]
fn a_file_on_disk_finds_its_project_and_no_link_leads_out_of_it() {
    let folder = tempfile::tempdir().unwrap();
    let at = |path: &str| folder.path().join(path);
    for path in [
        "P/Assets/Scenes/Main.unity",
        "P/ProjectSettings/a.asset",
        "P/Builds/b.mat",
        "private/c.mat",
        "local/d.hlsl",
        "P/Packages/_",
    ] {
        std::fs::create_dir_all(at(path).parent().unwrap()).unwrap();
        std::fs::write(at(path), "").unwrap();
    }
    std::fs::write(
        at("P/Packages/manifest.json"),
        r#"{"dependencies": {"com.a.b": "file:../../local", "com.a.c": "file:../../private"}}"#,
    )
    .unwrap();
    std::fs::write(at("local/package.json"), r#"{"name": "com.a.b"}"#).unwrap();
    std::os::unix::fs::symlink(at("private"), at("P/Assets/Out")).unwrap();
    std::os::unix::fs::symlink(at("P/Assets"), at("P/Assets/Loop")).unwrap();
    let scene = at("P/Assets/Scenes/Main.unity");
    let tree = on_disk(&scene).unwrap();
    let (project, path) = Project::around(&tree, &crate::base::disk::path(&scene)).unwrap();
    assert_eq!(path.as_str(), "Assets/Scenes/Main.unity");
    assert_eq!(
        project.paths().map(FilePath::as_str).collect::<Vec<_>>(),
        [
            "Assets/Scenes/Main.unity",
            "Packages/_",
            "Packages/com.a.b/d.hlsl",
            "Packages/com.a.b/package.json",
            "Packages/manifest.json",
            "ProjectSettings/a.asset"
        ]
    );
    assert_eq!(project.remarks().map(|(name, _)| name).collect::<Vec<_>>(), ["Out"]);
}
