//! The scenes that a shader can be tried on.

use strum::VariantArray;

use super::{FileKind, SceneFile, scenery};
use crate::base::diagnostic::Diagnostic;
use crate::base::files::FilePath;
use crate::scene::literal::same;
use crate::scene::rewrite::{KeyPath, List, Part, SceneText};
use crate::scene::schema::{AnyKey, camera, material, settings, texture};
use crate::scene::{MASKED_LIST_STAGE, Purpose, SPRITES_STAGE, needed_settings};
use crate::shader::shaderlab::{self, Pipeline};
use crate::work::document::Document;

/// The word in a stage's text that stands for the shader being tried.
const PLACEHOLDER: &str = "SHADER";
/// The file of the stage that is on show, or was last.
const STAGE_FILE: &str = "stage.toml";
/// The keys that describe the user's project, and not the stage.
const PROJECT_KEYS: [&dyn AnyKey; 9] = [
    &camera::PATH,
    &settings::COLOR_SPACE,
    &settings::HDR,
    &settings::DEPTH,
    &settings::DEPTH_BITS,
    &settings::REVERSED_Z,
    &settings::MSAA,
    &settings::MISSING_UVS,
    &settings::TIME,
];
/// The tables in which every key is the project's.
const PROJECT_TABLES: [Part; 2] = [Part::Urp, Part::Globals];

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum StagePreset {
    Overlap,
    Knot,
    Lights,
    Stencil,
    Sprites,
    MaskedList,
    Decals,
    DecalBox,
}

/// The stage that shows a new shader best, if that is not the one on show and the user has not
/// changed that. `former` is what the shader before it was for.
pub(super) fn better(
    document: &Document,
    scene: &SceneFile,
    purpose: Purpose,
    former: Option<Purpose>,
) -> Option<StagePreset> {
    let present = StagePreset::of(scene)?;
    // A stage that did not come with the last shader was chosen by hand.
    let came_with_former = former.and_then(StagePreset::made_for) == Some(present);
    let stays = StagePreset::OFFERED.contains(&present) && !came_with_former;
    let wanted = StagePreset::made_for(purpose).or((!stays).then_some(StagePreset::Overlap))?;
    // A shader's default stage is no file yet, and so is as it was made.
    let is_untouched = scene.text.source().built_in || present.is_untouched(document, scene.path());
    (wanted != present && is_untouched).then_some(wanted)
}

/// Gives a stage the settings that a new shader needs, in place of those of the one before it.
pub(super) fn follow_needs(
    document: &mut Document,
    shader: &FilePath,
    former: Option<&FilePath>,
) -> Result<(), Diagnostic> {
    let needs = |path: Option<&FilePath>| {
        let source = path.and_then(|path| document.files.source(path).ok());
        let shader = source.and_then(|source| shaderlab::parse(&source).readable());
        shader.as_ref().map_or(Vec::new(), needed_settings)
    };
    let old = needs(former).into_iter().map(|it| (it.part, it.key, None));
    let new = needs(Some(shader)).into_iter().map(|it| (it.part, it.key, Some(it.value)));
    let changes: Vec<_> = old.chain(new).collect();
    let mut scene = SceneFile::open(document)?;
    if !changes.is_empty() && StagePreset::of(&scene).is_some() {
        changes
            .into_iter()
            .try_for_each(|(part, key, value)| scene.text.write(part, key, value))?;
        scene.save(document);
    }
    Ok(())
}

/// The scene on show if the user brought it, or else the first that they did bring.
pub fn users_scene(document: &Document) -> Option<FilePath> {
    let is_stage = |path: &FilePath| {
        let source = document.files.source(path);
        source.is_ok_and(|source| StagePreset::of_text(&source.text).is_some())
    };
    let paths =
        [&document.scene].into_iter().chain(document.files.in_memory().map(|(path, _)| path));
    paths
        .filter(|path| FileKind::of(path) == Some(FileKind::Scene))
        .find(|path| !is_stage(path))
        .cloned()
}

/// Moves the scene at `place` to a file of its own, unless it is a stage that nobody has changed.
fn set_aside(document: &mut Document, place: &FilePath) {
    let Ok(source) = document.files.source(place) else { return };
    let free = |number: usize| match number {
        1 => place.sibling("scene.toml"),
        _ => place.sibling(&format!("scene-{number}.toml")),
    };
    let aside = match StagePreset::of_text(&source.text) {
        Some(preset) if preset.is_untouched(document, place) => None,
        Some(preset) => Some(preset.aside(place)),
        None => (1..).map(free).find(|path| !document.files.exists(path)),
    };
    aside.into_iter().for_each(|aside| document.files.insert(aside, &source.text));
}

impl StagePreset {
    /// The stages that can be chosen for any shader. The others come with a shader of their kind.
    pub const OFFERED: [Self; 6] =
        [Self::Overlap, Self::Knot, Self::Lights, Self::Stencil, Self::Sprites, Self::MaskedList];

    fn made_for(purpose: Purpose) -> Option<Self> {
        match purpose {
            Purpose::Sprite => Some(Self::Sprites),
            Purpose::Ui => Some(Self::MaskedList),
            Purpose::FlatDecal => Some(Self::Decals),
            Purpose::BoxDecal => Some(Self::DecalBox),
            _ => None,
        }
    }

    pub(super) fn text(self) -> &'static str {
        match self {
            Self::Overlap => include_str!("stages/overlap.toml"),
            Self::Knot => include_str!("stages/knot.toml"),
            Self::Lights => include_str!("stages/lights.toml"),
            Self::Stencil => include_str!("stages/stencil.toml"),
            Self::Sprites => SPRITES_STAGE,
            Self::MaskedList => MASKED_LIST_STAGE,
            Self::Decals => include_str!("stages/decals.toml"),
            Self::DecalBox => include_str!("stages/decal-box.toml"),
        }
    }

    /// The stage that a scene began as, by the comment on its first line.
    pub fn of(scene: &SceneFile) -> Option<Self> {
        Self::of_text(&scene.text.source().text)
    }

    fn of_text(text: &str) -> Option<Self> {
        Self::VARIANTS
            .iter()
            .copied()
            .find(|preset| preset.text().lines().next() == text.lines().next())
    }

    /// Where the stage waits, with the user's changes, while another stage is on show.
    fn aside(self, place: &FilePath) -> FilePath {
        place.sibling(&format!("stage-{self}.toml"))
    }

    /// Whether all that the file at `place` adds to this stage would be carried over anyway.
    fn is_untouched(self, document: &Document, place: &FilePath) -> bool {
        let mut fresh = Document::new(document.files.clone(), place.clone());
        let made = SceneFile::open(&fresh).and_then(|old| {
            fresh.files.insert(place.clone(), self.text());
            carry_over(&mut fresh, &old, Part::Object(0))
        });
        // A setting that was taken back leaves its table's heading.
        let text = |document: &Document| {
            let mut text = SceneText::as_written(document.files.source(place).ok()?).ok()?;
            text.remove_empty_tables();
            Some(text.to_string())
        };
        made.is_ok() && text(&fresh) == text(document)
    }

    /// Makes the stage the document's scene, as the user left it, with the material, settings and
    /// effects that `old` has. The scene that was on show stays among the files.
    pub(super) fn take_over(
        self,
        document: &mut Document,
        old: &SceneFile,
        chosen: Part,
    ) -> Result<(), Diagnostic> {
        let place = old.path().sibling(STAGE_FILE);
        // One that is read from the disk would be forgotten with the last mention of it.
        if let Ok(bytes) = document.files.bytes(old.path()) {
            document.files.insert_shared(old.path().clone(), bytes);
        }
        set_aside(document, &place);
        let text = document.files.bytes(&self.aside(&place));
        document.files.insert(place.clone(), text.as_deref().unwrap_or(self.text().as_bytes()));
        document.files.remove(&self.aside(&place));
        for (name, _) in scenery::FILES.iter().filter(|(name, _)| self.text().contains(name)) {
            scenery::bring(&mut document.files, &place, name);
        }
        document.scene = place;
        carry_over(document, old, chosen)
    }
}

/// Writes what belongs to the user's project, and not to a stage, into the document's scene.
fn carry_over(document: &mut Document, old: &SceneFile, chosen: Part) -> Result<(), Diagnostic> {
    let mut scene = SceneFile::open(document)?;
    carry_material(&mut scene, old, old.subject_materials(chosen).first().copied())?;
    for key in PROJECT_KEYS {
        let [from, to] = [old, &scene].map(|scene| scene.text.home_of(key.section()));
        let Some((from, to)) = from.zip(to) else { continue };
        scene.text.write(to, key, old.get(from, key))?;
    }
    for table in PROJECT_TABLES {
        for name in [old.text.keys(table), scene.text.keys(table)].concat() {
            let key = KeyPath::global(&name);
            scene.text.write(table, key.clone(), old.get(table, key))?;
        }
    }
    carry_skybox(&mut scene, old)?;
    scene.text.copy_list_from(List::Effect, &old.text)?;
    // Cameras and render textures stay with their stage, though a material or an effect names them.
    for list in [List::Camera, List::RenderTexture] {
        for name in old.parts(list).filter_map(|part| old.text.name(part)) {
            if scene.text.entry_called(list, name).is_none() {
                scene.text.forget(list, name)?;
            }
        }
    }
    if scene.text.pipeline(&document.files) == Pipeline::Urp {
        scenery::follow_pipeline(&mut scene, &mut document.files)?;
    }
    scene.save(document);
    Ok(())
}

/// Gives the stage the material `subject` of the scene `old`.
fn carry_material(
    scene: &mut SceneFile,
    old: &SceneFile,
    subject: Option<Part>,
) -> Result<(), Diagnostic> {
    let waiting = scene.materials_with(Some(PLACEHOLDER));
    waiting.iter().try_for_each(|part| scene.text.write(*part, material::PROPERTIES, None))?;
    let Some(subject) = subject else {
        let light = |part| scene.text.write(part, material::SHADER, Some(scenery::LIT.into()));
        return waiting.into_iter().try_for_each(light);
    };
    let alike = scene.materials_with(old.text.word(subject, material::SHADER));
    if waiting.is_empty() && !alike.is_empty() {
        return carry_changes(scene, &alike, old, subject);
    }
    let parts = if waiting.is_empty() { scene.subject_materials(Part::Object(0)) } else { waiting };
    parts.into_iter().try_for_each(|part| copy_material(scene, part, old, subject))
}

/// A skybox with a shader of the user's is theirs, and any other is the stage's.
fn carry_skybox(scene: &mut SceneFile, old: &SceneFile) -> Result<(), Diagnostic> {
    match (old.users_skybox(), scene.users_skybox()) {
        (Some(users), _) => {
            let sky = scene.own_skybox()?;
            copy_material(scene, sky, old, users)
        }
        (None, Some(_)) => scene.text.write(Part::Settings, settings::SKYBOX, None),
        (None, None) => Ok(()),
    }
}

/// Keys keep their order, so that a stage whose material alone has changed still counts as untouched.
fn copy_material(
    scene: &mut SceneFile,
    to: Part,
    old: &SceneFile,
    from: Part,
) -> Result<(), Diagnostic> {
    let written = old.text.keys(from);
    let mut keys = material::CONTENT;
    keys.sort_by_key(|key| written.iter().position(|name| name == key.name()));
    keys.into_iter().try_for_each(|key| scene.text.write(to, key, old.get(from, key)))
}

/// Materials that have the subject's shader already keep what tells them apart: they take only
/// those of its values that none of them has.
fn carry_changes(
    scene: &mut SceneFile,
    alike: &[Part],
    old: &SceneFile,
    subject: Part,
) -> Result<(), Diagnostic> {
    let tables =
        [old.get(subject, material::PROPERTIES), scene.get(alike[0], material::PROPERTIES)];
    let tables = tables.iter().flatten().filter_map(|table| table.as_inline_table());
    let properties = tables.flat_map(|table| table.iter()).map(|(name, _)| KeyPath::property(name));
    for key in properties.chain([material::KEYWORDS.into(), material::QUEUE.into()]) {
        let value = old.get(subject, key.clone());
        let has_value = |part: &Part| match (scene.get(*part, key.clone()), &value) {
            (Some(written), Some(value)) => same(&written, value),
            (written, value) => written.is_none() && value.is_none(),
        };
        // The other stage had nothing to put in the place of this one's render texture.
        let shows_camera = |part: &Part| {
            let image = scene.word(*part, key.clone().texture_setting(&texture::IMAGE));
            value.is_none()
                && image.is_some_and(|it| scene.text.find(List::RenderTexture, &it).is_some())
        };
        if !alike.iter().any(|part| has_value(part) || shows_camera(part)) {
            alike
                .iter()
                .try_for_each(|part| scene.text.write(*part, key.clone(), value.clone()))?;
        }
    }
    Ok(())
}
