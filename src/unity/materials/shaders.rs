//! From a reference to the shader that draws in its place: one of ours, the user's, or a stand-in.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::blueprint::Blueprint;
use super::faults::{self, Fault};
use super::saved::pairs;
use super::sources::{Sources, UNITYS};
use super::{graph, ids};
use crate::base::diagnostic::Span;
use crate::base::files::{FilePath, Source};
use crate::base::text::Text;
use crate::scene::import_record::AssetKind;
use crate::shader::library::{Keyword, Keywords, Library, Loaded, LoadedPass, LoadedShader};
use crate::shader::shaderlab::{self, LightMode, Pipeline, Property};
use crate::unity::context::{Context, Use};
use crate::unity::text::files::Unread;
use crate::unity::text::materials::{MaterialNote, ShaderFault};
use crate::unity::yaml::Node;

const STAND_INS: &str = "Stand-ins";

/// What a lit draw with shadows switches on, on either pipeline.
const LIT: [Keyword; 9] = [
    Keyword::Directional,
    Keyword::ShadowsScreen,
    Keyword::LightprobeSh,
    Keyword::MainLightShadowsCascade,
    Keyword::AdditionalLights,
    Keyword::ClusterLightLoop,
    Keyword::ForwardPlus,
    Keyword::AdditionalLightShadows,
    Keyword::UrpShadowsSoft,
];

#[derive(Clone, Default)]
pub struct Shader {
    /// The value of a `shader` key.
    pub name: String,
    /// `None` for one of the library's.
    pub file: Option<FilePath>,
    /// Whether the import wrote it.
    pub is_written: bool,
    /// `None` if its ShaderLab has an error.
    pub loaded: Option<Rc<LoadedShader>>,
    pub properties: Vec<Property>,
    pub textures: Vec<ShaderTexture>,
    pub note: Option<MaterialNote>,
}

/// A texture that a shader's importer or a graph gives a property.
#[derive(Clone)]
pub struct ShaderTexture {
    pub property: String,
    pub reference: Node,
    /// Whether it counts even if the material has another.
    pub is_fixed: bool,
}

impl Shader {
    pub fn is_ours(&self) -> bool {
        self.file.is_none()
    }

    /// Whether it is ours, or written by the import.
    pub fn is_provided(&self) -> bool {
        self.is_ours() || self.is_written
    }

    /// The files that its passes are written in.
    pub fn files(&self) -> Vec<FilePath> {
        let passes = self.loaded.iter().flat_map(|loaded| drawn_passes(loaded));
        let sources = passes.map(|pass| pass.written.span.source.path.clone());
        self.file.iter().cloned().chain(sources).collect()
    }
}

#[derive(Default)]
pub struct Shaders {
    pub sources: Sources,
    /// The files that have been given a stand-in program, each with the reason.
    pub marked: BTreeMap<FilePath, Text>,
    library: Library,
    files: BTreeMap<FilePath, Result<Shader, Unread>>,
    /// By their text.
    stand_ins: BTreeMap<String, Shader>,
}

impl Shaders {
    /// The error tells why a stand-in has to be made from the material's values.
    pub fn find(&mut self, cx: &mut Context, used: Use) -> Result<Shader, Unread> {
        if let Some(own) = used.reference.reference().and_then(ids::shader) {
            let note = own
                .in_place_of
                .map(|shader| MaterialNote::Nearest { shader, nearest: own.name.clone() });
            return Ok(Shader { note, ..self.ours(&own.name) });
        }
        let path = cx.locate(used, AssetKind::Shader)?;
        self.of_file(cx, &path)
    }

    pub fn of_file(&mut self, cx: &Context, path: &FilePath) -> Result<Shader, Unread> {
        if !self.files.contains_key(path) {
            let shader = match path.has_extension("shadergraph") {
                true => self.of_graph(cx, path),
                false => self.of_source(cx, path),
            };
            self.files.insert(path.clone(), shader);
        }
        self.files[path].clone()
    }

    pub fn ours(&mut self, name: &str) -> Shader {
        let loaded = self.library.built_in(name, &nowhere()).shader;
        let properties = loaded.iter().flat_map(|it| it.properties.clone()).collect();
        Shader { name: name.into(), loaded, properties, ..Shader::default() }
    }

    /// Materials that need the same one share it.
    pub fn stand_in(&mut self, cx: &Context, blueprint: &Blueprint) -> Shader {
        let text = blueprint.text(cx.settings.pipeline);
        if !self.stand_ins.contains_key(&text) {
            let path = FilePath::new(&format!("{STAND_INS}/{}.shader", self.stand_ins.len() + 1));
            let shader = self.written(cx, &path, &text, None);
            self.stand_ins.insert(text.clone(), shader);
        }
        self.stand_ins[&text].clone()
    }

    fn written(
        &mut self,
        cx: &Context,
        path: &FilePath,
        text: &str,
        source: Option<&FilePath>,
    ) -> Shader {
        self.sources.write(path, text, source);
        let loaded = self.load(cx, path).shader;
        Shader { is_written: true, ..self.in_file(path, loaded) }
    }

    fn of_graph(&mut self, cx: &Context, path: &FilePath) -> Result<Shader, Unread> {
        let mut read = graph::read(path, &cx.project.text(path)?, cx.settings)?;
        if read.lacks_target {
            let note = MaterialNote::NoTarget { path: path.clone() };
            return Ok(Shader { note: Some(note), ..self.ours(ids::MAGENTA) });
        }
        let file = FilePath::new(&format!("{path}.shader"));
        let mut shader =
            self.written(cx, &file, &read.blueprint.text(cx.settings.pipeline), Some(path));
        // A property's name may be one that the stand-in's own code has.
        let first = shader.loaded.as_ref().and_then(|it| it.passes.first().cloned());
        if first.is_none_or(|pass| {
            self.library.variant(&pass, &Keywords::default(), &self.sources.files).program.is_none()
        }) {
            read.blueprint.paint = Default::default();
            shader =
                self.written(cx, &file, &read.blueprint.text(cx.settings.pipeline), Some(path));
        }
        let textures = read.textures.into_iter().map(|(property, reference)| ShaderTexture {
            property,
            reference,
            is_fixed: false,
        });
        let note = Some(MaterialNote::Graph { path: path.clone() });
        Ok(Shader { textures: textures.collect(), note, ..shader })
    }

    fn of_source(&mut self, cx: &Context, path: &FilePath) -> Result<Shader, Unread> {
        let unusable = |cause| Unread::Other { cause };
        // Its passes need HDRP's pre-pass, so they would draw nothing here.
        if path
            .as_str()
            .strip_prefix(UNITYS)
            .is_some_and(|it| it.starts_with("render-pipelines.high-definition"))
        {
            return Err(unusable(Text::new(ShaderFault::HighDefinition { path: path.clone() })));
        } else if !path.has_extension("shader") {
            return Err(unusable(Text::new(ShaderFault::NoShader { path: path.clone() })));
        }
        self.sources.gather(cx.project, path)?;
        let mut loaded = self.load(cx, path);
        if let Some(Fault::Ours(cause)) = faults::judge(cx.project, &loaded.diagnostics) {
            self.mark(path, cause);
            loaded = self.load(cx, path);
        }
        let note = match faults::judge(cx.project, &loaded.diagnostics) {
            Some(Fault::Ours(cause)) => return Err(unusable(cause)),
            Some(Fault::Broken(error)) => Some(MaterialNote::Broken { path: path.clone(), error }),
            None => None,
        };
        Ok(Shader {
            note,
            textures: importer_textures(cx, path),
            ..self.in_file(path, loaded.shader)
        })
    }

    /// A shader with an error keeps its materials' values, for when it has been mended.
    fn in_file(&self, path: &FilePath, loaded: Option<Rc<LoadedShader>>) -> Shader {
        let readable = || {
            let source = self.sources.files.source(path).ok();
            let source =
                source.filter(|source| crate::shader::pasting::too_long(source).is_none())?;
            Some(shaderlab::parse(&source).readable()?.properties)
        };
        let properties =
            loaded.as_ref().map(|it| it.properties.clone()).or_else(readable).unwrap_or_default();
        Shader {
            name: path.to_string(),
            file: Some(path.clone()),
            loaded,
            properties,
            ..Shader::default()
        }
    }

    fn load(&mut self, cx: &Context, path: &FilePath) -> Loaded {
        self.library.file_on(cx.settings.pipeline, path, &self.sources.files, &nowhere())
    }

    fn mark(&mut self, path: &FilePath, cause: Text) {
        if !self.marked.contains_key(path) {
            self.sources.mark(path);
            self.marked.insert(path.clone(), cause);
        }
    }

    /// Compiles the variants that a material is likely to be drawn with. A file that only whypixel
    /// cannot run is marked. The note is for a shader that is magenta in Unity too.
    pub fn try_out(
        &mut self,
        cx: &Context,
        shader: &Shader,
        keywords: &[String],
    ) -> Option<MaterialNote> {
        let loaded = shader.loaded.as_ref()?;
        if loaded.universal.is_some() && cx.settings.pipeline == Some(Pipeline::BuiltIn) {
            return Some(MaterialNote::NeedsUrp { shader: loaded.name.clone() });
        }
        let path = shader.file.as_ref().filter(|_| !shader.is_written)?;
        let gamma = (!cx.settings.is_linear).then_some(Keyword::UnityColorspaceGamma);
        let plain = Keywords::default()
            .with([Keyword::UnityReversedZ])
            .with(gamma)
            .with_named(keywords.to_vec());
        let lit = plain.clone().with(LIT);
        for pass in drawn_passes(loaded).filter(|pass| pass.stand_in.is_none()) {
            let file = &pass.written.span.source.path;
            let offers = [&plain, &lit]
                .into_iter()
                .take(if pass.light_mode == LightMode::ForwardAdd { 1 } else { 2 });
            for offer in offers {
                if self.marked.contains_key(file) {
                    break;
                }
                let variant = self.library.variant(pass, offer, &self.sources.files);
                match faults::judge(cx.project, &variant.diagnostics) {
                    Some(Fault::Ours(cause)) => self.mark(file, cause),
                    Some(Fault::Broken(error)) if *offer == plain => {
                        return Some(MaterialNote::Broken { path: path.clone(), error });
                    }
                    _ => {}
                }
            }
        }
        None
    }
}

/// The user's passes that a frame may draw, with those that a Fallback lends.
fn drawn_passes(shader: &LoadedShader) -> impl Iterator<Item = &Rc<LoadedPass>> {
    let lent = [&[LightMode::ShadowCaster][..], &[LightMode::DepthOnly], &LightMode::URP_NORMALS];
    let lent = lent.into_iter().filter_map(|modes| shader.own_or_borrowed(modes));
    let is_drawn = |pass: &&Rc<LoadedPass>| {
        pass.is_users_and_drawn() || pass.is_universal_2d() && !pass.written.span.source.built_in
    };
    shader.passes.iter().chain(lent).filter(is_drawn)
}

fn importer_textures(cx: &Context, path: &FilePath) -> Vec<ShaderTexture> {
    let meta = cx.project.meta(path).unwrap_or_default();
    let lists = [("defaultTextures", false), ("nonModifiableTextures", true)];
    let textures = lists.into_iter().flat_map(|(list, is_fixed)| {
        let texture = move |(name, reference): (&str, &Node)| ShaderTexture {
            property: name.into(),
            reference: reference.clone(),
            is_fixed,
        };
        pairs(&meta["ShaderImporter"][list]).into_iter().map(texture)
    });
    textures.collect()
}

fn nowhere() -> Span {
    Span::whole(&Source::generated(""))
}
