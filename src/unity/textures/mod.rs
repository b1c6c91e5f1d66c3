//! Images, sprites and render textures.

mod adjust;
mod decode;
mod images;
mod layout;
mod look_alikes;
mod render_textures;
mod resample;
mod settings;
mod sheet;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use ahash::HashMap;
use toml_edit::Value;

use self::images::{Budget, Image};
use self::look_alikes::LookAlike;
use self::render_textures::RenderTexture;
use self::settings::ImportSettings;
pub use self::sheet::Sprite;
use self::sheet::{Cut, Sheet};
use super::context::{Context, Use};
use super::text::files::Unread;
use super::text::textures::{Difference, TextureNote};
use super::yaml::{Class, FileId, Node, UnityObject};
use crate::base::files::FilePath;
use crate::scene::import_record::AssetKind;

/// The files that are Unity's own objects, and so have no importer.
const SERIALIZED: [&str; 7] =
    ["asset", "renderTexture", "cubemap", "texture2D", "unity", "prefab", "mat"];

type Cache<Key, T> = HashMap<Key, Result<Rc<T>, Unread>>;

/// Each asset is converted once. Every method writes its own notes, for each object that asks.
#[derive(Default)]
pub struct Textures {
    imported: Cache<FilePath, Imported>,
    serialized: Cache<(FilePath, FileId), Image>,
    render_textures: Cache<(FilePath, FileId), RenderTexture>,
    look_alikes: HashMap<LookAlike, Rc<Image>>,
    budget: Budget,
}

/// An image file, after its importer.
struct Imported {
    path: FilePath,
    image: Rc<Image>,
    /// `None` if a package's importer makes the sprites.
    sheet: Option<Sheet>,
}

/// What a reference leads to.
enum Source {
    File(Rc<Imported>),
    Object(Rc<UnityObject>),
    LookAlike(LookAlike),
}

impl Textures {
    /// As a scene file names it, with its settings. `None` if none is assigned or it is unread.
    pub fn texture(&mut self, cx: &mut Context, used: Use) -> Option<Value> {
        used.reference.reference()?;
        let value = self.source(cx, used).and_then(|source| match source {
            Source::Object(asset) if asset.class == Class::RenderTexture => {
                self.drawn_into(cx, used, &asset).map(Value::from)
            }
            source => self.image(cx, used, source).map(|image| image.value.clone()),
        });
        value
            .map_err(|cause| cx.output.left_out(used.object, TextureNote::NoTexture { cause }))
            .ok()
    }

    /// `None` if none is assigned, or Unity would find none. One that is unread has a stand-in.
    pub fn sprite(&mut self, cx: &mut Context, used: Use) -> Option<Sprite> {
        let id = used.reference.reference()?.id;
        self.cut_sprite(cx, used, id).unwrap_or_else(|cause| {
            cx.output.stand_in(used.object, TextureNote::NoSprite { cause });
            let square = LookAlike::Square.cut().of(&self.look_alike(cx, LookAlike::Square))?;
            Some(Sprite { is_unknown: true, ..square })
        })
    }

    /// The name of the `[[render_texture]]`. `None` if none is assigned or it is unread.
    pub fn render_texture(&mut self, cx: &mut Context, used: Use) -> Option<String> {
        used.reference.reference()?;
        let asset = cx.follow(used, AssetKind::Texture);
        let name = asset.and_then(|asset| self.drawn_into(cx, used, &asset));
        let note = |cause| cx.output.left_out(used.object, TextureNote::NoRenderTexture { cause });
        name.map_err(note).ok()
    }

    fn source(&mut self, cx: &mut Context, used: Use) -> Result<Source, Unread> {
        let reference = used.reference.reference().ok_or(Unread::Null)?;
        if let Some(look_alike) = LookAlike::of(reference)
            && cx.project.locate(&used.holder.file, reference, AssetKind::Texture).is_err()
        {
            return Ok(Source::LookAlike(look_alike));
        }
        let path = cx.locate(used, AssetKind::Texture)?;
        if SERIALIZED.iter().any(|extension| path.has_extension(extension)) {
            return cx.follow(used, AssetKind::Texture).map(Source::Object);
        }
        let import = || import(cx, &mut self.budget, &path).map(Rc::new);
        self.imported.entry(path.clone()).or_insert_with(import).clone().map(Source::File)
    }

    fn image(&mut self, cx: &mut Context, used: Use, source: Source) -> Result<Rc<Image>, Unread> {
        let image = match source {
            Source::File(file) => file.image.clone(),
            Source::LookAlike(look_alike) => self.look_alike(cx, look_alike),
            Source::Object(asset) if matches!(asset.class, Class::Texture2D | Class::Cubemap) => {
                let convert = || images::of_serialized(cx, &mut self.budget, &asset).map(Rc::new);
                let key = (asset.file.clone(), asset.id);
                self.serialized.entry(key).or_insert_with(convert).clone()?
            }
            Source::Object(asset) => return Err(other_class(&asset)),
        };
        image.notes.iter().for_each(|note| cx.output.stand_in(used.object, note.clone()));
        Ok(image)
    }

    fn look_alike(&mut self, cx: &mut Context, look_alike: LookAlike) -> Rc<Image> {
        let draw = || Rc::new(look_alike.add_to(&mut cx.output));
        self.look_alikes.entry(look_alike).or_insert_with(draw).clone()
    }

    fn cut_sprite(
        &mut self,
        cx: &mut Context,
        used: Use,
        id: FileId,
    ) -> Result<Option<Sprite>, Unread> {
        let source = self.source(cx, used)?;
        let (cut, source) = match &source {
            Source::LookAlike(look_alike) => (Some(look_alike.cut()), source),
            Source::File(file) => {
                let unknown =
                    || Unread::other(TextureNote::OtherImporter { path: file.path.clone() });
                let sheet = file.sheet.as_ref().ok_or_else(unknown)?;
                (sheet.get(id).cloned(), source)
            }
            Source::Object(sprite) if sprite.class == Class::Sprite => {
                let texture = Use { reference: &sprite["m_RD"]["texture"], holder: sprite, ..used };
                (Some(Cut::of_serialized(sprite)), self.source(cx, texture)?)
            }
            Source::Object(asset) => return Err(other_class(asset)),
        };
        let image = self.image(cx, used, source)?;
        let sprite = cut.and_then(|cut| cut.of(&image));
        if let (None, Some(path)) = (&sprite, image.source.clone()) {
            cx.output.left_out(used.object, TextureNote::NotInSheet { path });
        }
        Ok(sprite)
    }

    fn drawn_into(
        &mut self,
        cx: &mut Context,
        used: Use,
        asset: &UnityObject,
    ) -> Result<String, Unread> {
        if asset.class != Class::RenderTexture {
            return Err(other_class(asset));
        }
        let add = || render_textures::add(&mut cx.output, asset).map(Rc::new);
        let key = (asset.file.clone(), asset.id);
        let texture = self.render_textures.entry(key).or_insert_with(add).clone()?;
        texture.notes.iter().for_each(|note| cx.output.stand_in(used.object, note.clone()));
        Ok(texture.name.clone())
    }
}

fn import(cx: &mut Context, budget: &mut Budget, path: &FilePath) -> Result<Imported, Unread> {
    let meta = cx.project.meta(path);
    let fields = meta.as_ref().unwrap_or(&Node::Absent);
    let importer = &fields["TextureImporter"];
    let settings = ImportSettings::read(importer);
    let mut image = images::of_file(cx, budget, path, &settings)?;
    if let Err(cause) = &meta {
        let difference = Difference::DefaultSettings { cause: cause.clone() };
        image.notes.push(TextureNote::Differs { path: path.clone(), difference });
    }
    let sheet =
        fields["ScriptedImporter"].is_absent().then(|| Sheet::read(importer, settings.usage));
    Ok(Imported { path: path.clone(), image: Rc::new(image), sheet })
}

fn other_class(asset: &UnityObject) -> Unread {
    Unread::other(TextureNote::OtherClass {
        path: asset.file.clone(),
        class: asset.class.to_string(),
    })
}
