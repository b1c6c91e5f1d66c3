//! Files that are pasted, dropped or opened: where each goes, and what it replaces.

use std::sync::Arc;

use super::placing::{place_shaders, put_images, put_mesh};
use super::{Part, SceneFile, archive, pipelines, starter};
use crate::base::files::{FilePath, Files, TEXT_EXTENSIONS};
use crate::base::text::{Text, Wording};
use crate::scene;
use crate::shader::shaderlab::{self, Region};
use crate::work::document::{Document, versions};
use crate::work::text::sandbox::TransferError;

pub struct IncomingFile {
    pub path: FilePath,
    pub bytes: Vec<u8>,
    /// Whether `path` is where the file goes, and not only its name or the way from a file that
    /// came with it.
    pub is_placed: bool,
}

/// The kinds of file, in the order in which they are placed: each kind may name those after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FileKind {
    Archive,
    Scene,
    Shader,
    Include,
    /// What the objects are called in Chinese.
    Names,
    /// What a scene remembers of the Unity project that it was made from.
    Record,
    Mesh,
    Image,
    /// A glTF's numbers.
    Buffer,
}

const KINDS: [(FileKind, &[&str]); 7] = [
    (FileKind::Archive, &["zip"]),
    (FileKind::Scene, &["toml"]),
    (FileKind::Shader, &["shader"]),
    (FileKind::Include, &TEXT_EXTENSIONS),
    (FileKind::Mesh, &["obj", "gltf", "glb"]),
    (FileKind::Image, &["png", "jpg", "jpeg", "tga"]),
    (FileKind::Buffer, &["bin"]),
];

impl FileKind {
    pub fn of(path: &FilePath) -> Option<Self> {
        if path.name() == scene::NAMES_FILE {
            return Some(Self::Names);
        } else if path.name() == crate::unity::RECORD_FILE {
            return Some(Self::Record);
        }
        let fits = |(_, endings): &&(Self, &[&str])| {
            endings.iter().any(|ending| path.has_extension(ending))
        };
        Some(KINDS.iter().find(fits)?.0)
    }
}

/// The name after `Shader`, if that is how the text begins. The rest may be broken.
fn shader_name(text: &str) -> Option<&str> {
    let text = text.trim_start_matches('\u{FEFF}');
    let mut regions =
        shaderlab::highlight(text).into_iter().filter(|(_, region)| *region != Region::Comment);
    match [regions.next()?, regions.next()?] {
        [(word, _), (name, Region::String)]
            if text[word.clone()].eq_ignore_ascii_case("Shader") =>
        {
            Some(text[name].trim_matches('"'))
        }
        _ => None,
    }
}

/// Whether text is a whole shader, and not a piece of one.
pub fn is_shader(text: &str) -> bool {
    shader_name(text).is_some()
}

impl IncomingFile {
    pub fn named(name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        Self {
            path: FilePath::new(FilePath::new(name).name()),
            bytes: bytes.into(),
            is_placed: false,
        }
    }

    /// A shader replaces the one of the same name, and otherwise gets a file of its own.
    pub fn pasted(text: &str, document: &Document) -> Result<Self, TransferError> {
        let placed = |path| Ok(Self { path, bytes: text.into(), is_placed: true });
        let name = shader_name(text);
        let is_same = |path: &FilePath| {
            document
                .files
                .source(path)
                .is_ok_and(|source| name.is_some() && shader_name(&source.text) == name)
        };
        let mut shaders = document.all_files();
        shaders.retain(|path| FileKind::of(path) == Some(FileKind::Shader));
        if let Some(path) = shaders.into_iter().find(is_same) {
            return placed(path);
        }
        let has = |words: &[&str]| words.iter().any(|word| text.contains(word));
        let (stem, extension) = match name {
            Some(name) => (name.rsplit('/').next().unwrap_or_default(), "shader"),
            None if has(&["[[object]]", "[[ui]]", "[[camera]]"]) => ("scene", "toml"),
            None if has(&["Shader", "Pass", "CGPROGRAM", "HLSLPROGRAM"]) => ("", "shader"),
            None => return Err(TransferError::NotAShader),
        };
        let stem: String =
            stem.chars().filter(|c| c.is_alphanumeric() || "-_".contains(*c)).take(40).collect();
        let stem = if stem.is_empty() { "pasted".into() } else { stem };
        let mut path = document.scene.sibling(&format!("{stem}.{extension}"));
        for number in 2.. {
            if document.files.bytes(&path).is_err() {
                break;
            }
            path = document.scene.sibling(&format!("{stem}-{number}.{extension}"));
        }
        placed(path)
    }
}

/// What [`import_files`] did.
#[derive(Default)]
pub struct Imported {
    /// The file to show in the editor.
    pub shown: Option<FilePath>,
    /// The scene or its shaders are other ones now, so the last picture says nothing about them.
    pub is_new: bool,
    /// The earlier versions of the files that were replaced.
    pub replaced: Vec<FilePath>,
    /// The first file that could not be used. The others still were.
    pub trouble: Option<Text>,
}

impl Imported {
    /// Only the first error is reported.
    fn fail(&mut self, error: impl Wording + 'static) {
        self.trouble.get_or_insert_with(|| Text::new(error));
    }
}

/// Adds files to a sandbox and puts them to use. No file of the user's is removed. `chosen` is
/// what is being worked on.
pub fn import_files(
    document: &mut Document,
    incoming: Vec<IncomingFile>,
    chosen: Part,
) -> Imported {
    let mut imported = Imported::default();
    let mut files = unpacked(incoming, &mut imported);
    files.sort_by_key(|file| FileKind::of(&file.path).unwrap_or(FileKind::Include));
    let has_scene =
        files.first().is_some_and(|file| FileKind::of(&file.path) == Some(FileKind::Scene));
    let before = document.files.clone();
    let pipeline = SceneFile::open(document).ok().map(|scene| scene.pipeline);
    let mut placed = Vec::<FilePath>::new();
    for IncomingFile { path, bytes, is_placed } in files {
        let path = if is_placed { path } else { home_of(&path, document, &placed) };
        document.files.insert(path.clone(), bytes);
        if has_scene && placed.is_empty() {
            document.scene = path.clone();
        }
        placed.push(path);
    }
    if has_scene {
        imported.is_new = true;
    } else {
        join_scene(document, &placed, &before, chosen, &mut imported);
        if let Some(Err(error)) =
            pipeline.map(|pipeline| pipelines::follow_shaders(document, &placed, pipeline))
        {
            imported.fail(error);
        }
    }
    let first = FilePath::new(starter::FILE);
    if starter::starter_pipeline(document).is_some() && !document.used_files().contains_key(&first)
    {
        document.files.remove(&first);
    }
    imported
}

/// The files of a known kind, with those of each archive in the archive's place.
fn unpacked(incoming: Vec<IncomingFile>, imported: &mut Imported) -> Vec<IncomingFile> {
    let mut files = Vec::new();
    for file in incoming {
        match FileKind::of(&file.path) {
            Some(FileKind::Archive) => match archive::open(&file) {
                Ok(contents) => {
                    archive::garbled_names(&file)
                        .into_iter()
                        .for_each(|error| imported.fail(error));
                    files.extend(contents);
                }
                Err(error) => imported.fail(error),
            },
            Some(_) => files.push(file),
            None => imported.fail(TransferError::UnknownKind { name: file.path.name().into() }),
        }
    }
    files
}

/// Makes files that came without a scene part of the present one. `before` is without them.
fn join_scene(
    document: &mut Document,
    placed: &[FilePath],
    before: &Files,
    chosen: Part,
    imported: &mut Imported,
) {
    let mut displaced = Vec::new();
    for path in placed {
        match displace(&mut document.files, before, path) {
            Ok(old) => displaced.extend(old.map(|old| (path, old))),
            Err(error) => imported.fail(error),
        }
    }

    let used = document.used_files();
    let unused = |kind| -> Vec<_> {
        let is_unused =
            |path: &&FilePath| FileKind::of(path) == Some(kind) && !used.contains_key(path);
        placed.iter().filter(is_unused).collect()
    };
    let new_shaders = unused(FileKind::Shader);
    let mut outcomes = vec![place_shaders(document, &new_shaders, chosen).map_err(Text::new)];
    let meshes = unused(FileKind::Mesh).into_iter().enumerate();
    outcomes.extend(meshes.map(|mesh| put_mesh(document, mesh, chosen).map_err(Text::new)));
    outcomes.push(put_images(document, &unused(FileKind::Image), chosen));
    outcomes.into_iter().filter_map(Result::err).for_each(|error| imported.fail(error));
    imported.is_new = !new_shaders.is_empty();
    imported.shown = placed.iter().find(|path| path.is_text()).cloned();

    // A new scene is saved beside the old one, which keeps its own files.
    if !imported.is_new {
        let keep = |(path, old)| versions::keep(&mut document.files, path, old);
        imported.replaced = displaced.into_iter().map(keep).collect();
    }
}

/// Gives what was at `path` before, if that was something else. An image or a mesh that does not
/// load never takes the place of one that does.
fn displace(
    files: &mut Files,
    before: &Files,
    path: &FilePath,
) -> Result<Option<Arc<[u8]>>, TransferError> {
    let Some(old) = before.bytes(path).ok().filter(|old| files.bytes(path).as_ref() != Ok(old))
    else {
        return Ok(None);
    };
    let fault = |files: &Files| match FileKind::of(path) {
        Some(FileKind::Image) => scene::import_image(files, path).err(),
        Some(FileKind::Mesh) => scene::import_mesh(files, path).err(),
        _ => None,
    };
    match fault(files).filter(|_| fault(before).is_none()) {
        Some(cause) => {
            files.insert_shared(path.clone(), old);
            Err(TransferError::KeptTheOld { cause })
        }
        None => Ok(Some(old)),
    }
}

/// Where another file expects one of this name; or else where there is one; or beside the scene.
fn home_of(arrived: &FilePath, document: &Document, just_placed: &[FilePath]) -> FilePath {
    let name = arrived.name();
    let known = [just_placed, &document.all_files()].concat();
    let mut mentions = Vec::new();
    for path in known.iter().filter(|path| path.is_text()) {
        let Ok(source) = document.files.source(path) else { continue };
        let quoted = source.text.split(['"', '\'']).filter(|piece| !piece.contains('\n'));
        let named = quoted.map(|piece| path.sibling(piece));
        mentions.extend(named.filter(|named| named.name() == name));
    }
    // Files in different folders may share a name.
    let mut as_it_was = just_placed.iter().map(|path| path.sibling(arrived.as_str()));
    let expected = as_it_was.find(|path| mentions.contains(path)).or(mentions.into_iter().next());
    let present = || known.iter().find(|path| path.name() == name).cloned();
    expected.or_else(present).unwrap_or_else(|| document.scene.sibling(name))
}
