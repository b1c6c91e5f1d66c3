//! From a shader's name and a set of keywords to compiled passes: our includes and built-in
//! shaders, the Fallback chain, and caches so that only an edited program is compiled again.

mod borrow;
mod built_in;
#[cfg(not(target_arch = "wasm32"))]
mod check;
mod disabled;
pub mod facts;
mod fixed_function;
mod includes;
mod keywords;
mod older;
mod pass;
mod recent;
mod search;
mod stand_in;
mod surface;
mod universal;

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

pub use built_in::{Internal, material_shaders, shader as built_in_shader, with_own_includes};
pub use keywords::{Keyword, Keywords};
pub use older::{include_at, suits_older_unity};
pub use pass::{LoadedPass, Variant};
pub use search::{included_by, shader_names_in, shaders_used_by};
pub use stand_in::{STAND_IN_INCLUDE, StandIn, marked, with_stand_in};
pub use surface::SurfaceShader;

use crate::base::diagnostic::{Diagnostic, Span, Spanned};
use crate::base::files::{FilePath, Files, Source};
use crate::base::text::Text;
use crate::base::text::common::FileProblem;
use crate::shader::shaderlab::{
    self, GrabPass, LightMode, PassItem, Pipeline, Property, Scriptable, SubShader,
};
use crate::shader::text::library::LibraryProblem;
use crate::shader::text::shaderlab::Unsupported;
use crate::shader::text::urp::Mismatch;

/// A shader that parsed, with the SubShader that draws and its Fallback chain followed.
#[derive(Clone)]
pub struct LoadedShader {
    pub name: String,
    /// The pipeline that its SubShader was chosen for.
    pipeline: Pipeline,
    /// The file that it is written in.
    #[cfg(not(target_arch = "wasm32"))]
    source: Arc<Source>,
    pub properties: Vec<Property>,
    pub queue: Option<Spanned<i32>>,
    pub no_shadows: bool,
    pub render_type: Option<String>,
    pub passes: Vec<Rc<LoadedPass>>,
    /// The GrabPasses, each with the number of `passes` that come before it.
    pub grabs: Vec<(usize, GrabPass)>,
    pub fallback: Option<Rc<LoadedShader>>,
    /// What shows that it is written for URP.
    pub universal: Option<Span>,
    /// What draws its objects once they are converted to URP, if URP refuses its own passes.
    pub converted: Option<Rc<LoadedPass>>,
}

impl LoadedShader {
    fn without_passes(
        shader: &shaderlab::Shader,
        pipeline: Pipeline,
        fallback: Option<Rc<Self>>,
    ) -> Self {
        Self {
            name: shader.name.value.clone(),
            pipeline,
            #[cfg(not(target_arch = "wasm32"))]
            source: shader.name.span.source.clone(),
            properties: shader.properties.clone(),
            queue: None,
            no_shadows: false,
            render_type: None,
            passes: Vec::new(),
            grabs: Vec::new(),
            fallback,
            universal: None,
            converted: None,
        }
    }

    pub fn passes_for(&self, mode: LightMode) -> impl Iterator<Item = &Rc<LoadedPass>> {
        self.passes.iter().filter(move |pass| pass.light_mode == mode)
    }

    pub fn has(&self, mode: LightMode) -> bool {
        self.passes_for(mode).next().is_some()
    }

    /// The number that Unity would give the next pass.
    fn next_index(&self) -> usize {
        self.passes.len() + self.grabs.len()
    }

    /// The passes that its surface shaders stand for, as ShaderLab that can take their place.
    /// The Cg is that of the variant with no keywords. Empty if it has no surface shader.
    pub fn expansion(&self, files: &Files) -> Result<String, Vec<Diagnostic>> {
        let passes = self.passes.iter().filter(|pass| pass.surface.is_some()).map(|pass| {
            let variant = pass.variant(&Keywords::default(), files);
            variant.expansion.clone().ok_or_else(|| variant.diagnostics.clone())
        });
        Ok(passes.collect::<Result<Vec<_>, _>>()?.join("\n"))
    }

    /// The shader's first pass with one of these modes, or else the first along the Fallback chain.
    pub fn own_or_borrowed(&self, modes: &[LightMode]) -> Option<&Rc<LoadedPass>> {
        let written = self.passes.iter().find(|pass| modes.contains(&pass.light_mode));
        written.or_else(|| self.fallback.as_ref()?.own_or_borrowed(modes))
    }

    pub fn caster(&self) -> Option<&Rc<LoadedPass>> {
        self.own_or_borrowed(&[LightMode::ShadowCaster])
    }
}

#[derive(Clone)]
pub struct Loaded {
    /// `None` if there is an error among the diagnostics.
    pub shader: Option<Rc<LoadedShader>>,
    pub diagnostics: Vec<Diagnostic>,
}

impl Loaded {
    fn failed(diagnostic: Diagnostic) -> Self {
        Self { shader: None, diagnostics: vec![diagnostic] }
    }
}

#[derive(Clone)]
struct Cached {
    source: Arc<Source>,
    /// The files as they were, if it looked for another of the user's shaders among them.
    searched: Option<Files>,
    loaded: Loaded,
}

#[derive(Clone, Default)]
pub struct Library {
    files: HashMap<(FilePath, Option<Pipeline>), Cached>,
    /// The files that are being loaded, outermost first, and whether each has looked for another.
    loading: Vec<(FilePath, bool)>,
    built_in: HashMap<FilePath, Loaded>,
    recent: recent::Recent,
}

impl Library {
    /// As [`LoadedPass::variant`], but a program that an edit has only moved is not compiled again.
    pub fn variant(&mut self, pass: &LoadedPass, offered: &Keywords, files: &Files) -> Rc<Variant> {
        pass.variant_reusing(offered, files, &mut self.recent)
    }

    /// The shader in a file, on the pipeline that it is written for. `named_at` takes the blame if
    /// there is no such file.
    pub fn file(&mut self, path: &FilePath, files: &Files, named_at: &Span) -> Loaded {
        self.file_on(None, path, files, named_at)
    }

    /// The shader in a file, with the SubShader that a pipeline takes. `None` leaves that to the file.
    pub fn file_on(
        &mut self,
        pipeline: Option<Pipeline>,
        path: &FilePath,
        files: &Files,
        named_at: &Span,
    ) -> Loaded {
        match files.source(path) {
            Ok(source) => self.load_file(source, pipeline, files),
            Err(error) => {
                Loaded::failed(Diagnostic::error(FileProblem::new(path, error), named_at.clone()))
            }
        }
    }

    fn load_file(
        &mut self,
        source: Arc<Source>,
        pipeline: Option<Pipeline>,
        files: &Files,
    ) -> Loaded {
        let key = (source.path.clone(), pipeline);
        if let Some(cached) = self.files.get(&key)
            && cached.source == source
            && cached.searched.as_ref().is_none_or(|then| then.agrees_on(files, "shader"))
        {
            return cached.loaded.clone();
        }
        self.loading.push((source.path.clone(), false));
        let mut loaded = self.load(&source, pipeline, files);
        loaded.diagnostics.extend(crate::shader::pasting::undecodable(&source));
        let searched = self.loading.pop().filter(|(_, did)| *did).map(|_| files.clone());
        self.files.insert(key, Cached { source, searched, loaded: loaded.clone() });
        loaded
    }

    /// One of Unity's shaders, by its full name or without `Legacy Shaders/`.
    pub fn built_in(&mut self, name: &str, named_at: &Span) -> Loaded {
        match built_in::shader(name) {
            Some(source) => self.load_built_in(source),
            None => {
                let problem = LibraryProblem::UnknownShader { name: name.into() };
                let diagnostic = Diagnostic::error(problem, named_at.clone());
                Loaded::failed(diagnostic.suggesting(name, built_in::shader_names()))
            }
        }
    }

    pub fn internal(&mut self, which: Internal) -> Rc<LoadedShader> {
        self.load_built_in(which.source()).shader.expect("a test parses every built-in shader")
    }

    fn load_built_in(&mut self, source: &Arc<Source>) -> Loaded {
        if let Some(loaded) = self.built_in.get(&source.path) {
            return loaded.clone();
        }
        let loaded = self.load(source, None, &Files::default());
        self.built_in.insert(source.path.clone(), loaded.clone());
        loaded
    }

    fn load(&mut self, source: &Arc<Source>, pipeline: Option<Pipeline>, files: &Files) -> Loaded {
        if let Some(error) = crate::shader::pasting::too_long(source) {
            return Loaded::failed(error);
        }
        let shaderlab::Parsed { shader, mut diagnostics, .. } = shaderlab::parse(source);
        let Some(shader) = shader else {
            // Of the parser's errors, a stand-in gets round only this one.
            let glsl = Text::new(Unsupported::Glsl);
            if let Some(refusal) = diagnostics.iter_mut().find(|error| error.message == glsl) {
                stand_in::offer(std::slice::from_mut(refusal), source);
            }
            return Loaded { shader: None, diagnostics };
        };
        let pipeline = pipeline.unwrap_or(shader.written_for());
        let shader = shader.on(pipeline);
        let fallback = (shader.fallback.as_ref())
            .and_then(|name| self.fallback(name, pipeline, files, &mut diagnostics));
        let mut loaded = LoadedShader::without_passes(&shader, pipeline, fallback);
        match (shader.drawn(), loaded.fallback.clone()) {
            (Some(sub_shader), _) => {
                loaded.queue = sub_shader.queue.clone();
                loaded.no_shadows = sub_shader.tags.is("ForceNoShadowCasting", "True");
                loaded.render_type = sub_shader.tags.get("RenderType").map(|tag| tag.value.clone());
                diagnostics.extend(passed_over(&shader.sub_shaders, sub_shader, pipeline));
                diagnostics.extend(universal::tag_faults(
                    &shader.sub_shaders,
                    sub_shader,
                    pipeline,
                ));
                loaded.universal = (sub_shader.scriptable())
                    .filter(|pipeline| pipeline.value == Scriptable::Universal)
                    .map(|pipeline| pipeline.span);
                diagnostics.extend(universal::refusal(sub_shader));
                let excluded = sub_shader.excludes_direct3d();
                diagnostics
                    .extend(excluded.map(|at| Diagnostic::warning(Mismatch::NotForDirect3d, at)));
                self.add_passes(&mut loaded, sub_shader, files, &mut diagnostics);
            }
            (None, Some(fallback)) => {
                loaded.queue = fallback.queue.clone();
                loaded.render_type = fallback.render_type.clone();
                loaded.passes = fallback.passes.clone();
                loaded.grabs = fallback.grabs.clone();
                loaded.universal = fallback.universal.clone();
            }
            (None, None) => diagnostics
                .push(Diagnostic::error(LibraryProblem::NoSubShader, shader.name.span.clone())),
        }
        stand_in::offer(&mut diagnostics, source);
        loaded.converted = stand_in::converted(&loaded);
        let sound = !diagnostics.iter().any(Diagnostic::is_error);
        Loaded { shader: sound.then(|| Rc::new(loaded)), diagnostics }
    }

    fn add_items(
        &mut self,
        to: &mut LoadedShader,
        sub_shader: &SubShader,
        files: &Files,
        diagnostics: &mut Vec<Diagnostic>,
    ) {
        for (item, written) in sub_shader.items.iter().enumerate() {
            let mut add = |pass: &_, surface| {
                let pass = LoadedPass::new(&to.name, to.next_index(), item, pass, surface);
                to.passes.push(Rc::new(pass));
            };
            match written {
                PassItem::Use(name) => self.use_pass(to, name, files, diagnostics),
                PassItem::Grab(grab) => to.grabs.push((to.passes.len(), grab.clone())),
                PassItem::Pass(pass) => {
                    diagnostics.extend(surface::misplaced(pass));
                    add(pass, None);
                }
                PassItem::Surface(program) => {
                    let is_alone = sub_shader.items.len() == 1;
                    if let Some(surface) = SurfaceShader::read(program, is_alone, diagnostics) {
                        surface
                            .passes(program)
                            .iter()
                            .for_each(|pass| add(pass, Some(surface.clone())));
                    }
                }
            }
        }
    }

    fn add_passes(
        &mut self,
        to: &mut LoadedShader,
        sub_shader: &SubShader,
        files: &Files,
        diagnostics: &mut Vec<Diagnostic>,
    ) {
        self.add_items(to, sub_shader, files, diagnostics);
        if let Some(mark) = shaderlab::stand_in_mark(&sub_shader.span.source) {
            stand_in::replace_all(to, mark, diagnostics);
        }
        if !diagnostics.iter().any(Diagnostic::is_error)
            && to.grabs.is_empty()
            && to.passes.iter().all(|it| it.light_mode == LightMode::Other && !it.is_universal_2d())
        {
            diagnostics
                .push(Diagnostic::warning(LibraryProblem::NothingToDraw, sub_shader.span.clone()));
        }
    }
}

/// A warning if Unity would draw with an earlier SubShader than we do.
fn passed_over(all: &[SubShader], drawn: &SubShader, pipeline: Pipeline) -> Option<Diagnostic> {
    let earlier = all.iter().take_while(|other| other.span != drawn.span);
    let pragma =
        earlier.filter(|other| other.is_accepted_by(pipeline)).find_map(SubShader::other_stage)?;
    Some(Diagnostic::warning(LibraryProblem::PassedOver { line: drawn.span.line() }, pragma))
}

#[cfg(test)]
mod include_tests;
#[cfg(test)]
mod tests;
