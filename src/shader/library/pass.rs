//! One pass of a shader, and its variants, each compiled when it is first wanted.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use ahash::HashMap;

use super::includes::{self, Resolver};
use super::keywords::{Keyword, KeywordSpace, Keywords, MOST_KEYWORDS_TRIED};
use super::recent::{Compilation, Included, Recent, Recipe};
use super::stand_in::{self, StandIn};
use super::surface::SurfaceShader;
use super::{built_in, fixed_function};
use crate::base::diagnostic::{Code, Diagnostic, Span};
use crate::base::files::{FilePath, Files, Source};
use crate::shader::cg::listing::Listing;
use crate::shader::cg::{self, Program};
use crate::shader::shaderlab::{Dialect, LightMode, Pass, Pipeline};
use crate::shader::text::library::LibraryProblem;

pub struct LoadedPass {
    /// The name of the shader that it is written in.
    pub shader: String,
    /// The pass's place among the shader's passes, from 0.
    pub index: usize,
    /// The place of what is written for it in the SubShader, where a surface shader counts once.
    pub item: usize,
    /// The surface shader that it is generated from.
    pub surface: Option<Rc<SurfaceShader>>,
    /// Set if it runs a stand-in program.
    pub stand_in: Option<StandIn>,
    pub light_mode: LightMode,
    pub written: Pass,
    blocks: Vec<Span>,
    /// With the files that its pragmas came from.
    space: RefCell<Option<(Included, Rc<KeywordSpace>)>>,
    variants: RefCell<HashMap<Keywords, Rc<Variant>>>,
}

pub struct Variant {
    pub keywords: Keywords,
    /// `None` if there is an error among the diagnostics.
    pub program: Option<Arc<Program>>,
    pub diagnostics: Vec<Diagnostic>,
    /// The whole pass as ShaderLab, if it is generated from a surface shader.
    pub expansion: Option<Arc<str>>,
    included: Included,
    /// All the files, if it failed: any new one may be an include that it lacked.
    failed_with: Option<Files>,
}

impl LoadedPass {
    pub(super) fn new(
        shader: &str,
        index: usize,
        item: usize,
        written: &Pass,
        surface: Option<Rc<SurfaceShader>>,
    ) -> Self {
        let blocks = match &written.program {
            Some(program) => program.blocks.clone(),
            None => {
                let text = fixed_function::program(&written.fixed_function);
                vec![Span::whole(&Source::generated(text))]
            }
        };
        // `Lighting On` asks for the lights of a Vertex pass.
        let is_lit = written.program.is_none() && written.fixed_function.is_lit();
        let untagged = if is_lit { LightMode::Vertex } else { LightMode::Always };
        Self {
            shader: shader.to_owned(),
            index,
            item,
            surface,
            stand_in: stand_in::is_included(written).then_some(StandIn::Asked),
            light_mode: written.light_mode.as_ref().map_or(untagged, |mode| mode.value),
            written: written.clone(),
            space: RefCell::default(),
            blocks,
            variants: RefCell::default(),
        }
    }

    /// Whether it is in a user's file, and some path of ours draws it.
    pub fn is_users_and_drawn(&self) -> bool {
        self.light_mode != LightMode::Other && !self.written.span.source.built_in
    }

    pub fn is_universal_2d(&self) -> bool {
        self.written.tags.is("LightMode", LightMode::UNIVERSAL_2D)
    }

    /// To URP, a pass with no LightMode is `SRPDefaultUnlit`.
    pub fn urp_mode(&self) -> LightMode {
        match self.light_mode {
            LightMode::Always if self.written.light_mode.is_none() => LightMode::SrpDefaultUnlit,
            mode => mode,
        }
    }

    /// The LightMode by which a material can disable it. Only URP gives one to a pass that has none.
    pub fn mode_tag(&self, pipeline: Pipeline) -> Option<String> {
        match (self.written.tags.get("LightMode"), self.urp_mode()) {
            (Some(tag), LightMode::Other) => Some(tag.value.clone()),
            (None, LightMode::SrpDefaultUnlit) if pipeline != Pipeline::Urp => None,
            (_, mode) => Some(mode.to_string()),
        }
    }

    /// Its LightMode tag, or else the word `Pass`.
    pub fn blamed_line(&self) -> &Span {
        let tag = self.written.light_mode.as_ref().map(|mode| &mode.span);
        tag.filter(|span| !span.source.built_in).unwrap_or(&self.written.span)
    }

    /// What `UsePass` calls it. A built-in shader's passes have the names that Unity's have.
    pub(super) fn name(&self) -> Option<&str> {
        Some(match (&self.written.name, self.light_mode) {
            (Some(name), _) => name,
            _ if !self.written.span.source.built_in => return None,
            (None, LightMode::ForwardAdd) if self.shader.starts_with("Standard") => "FORWARD_DELTA",
            (None, LightMode::ForwardBase | LightMode::ForwardAdd) => "FORWARD",
            (None, LightMode::ShadowCaster) => "SHADOWCASTER",
            (None, LightMode::Deferred) => "DEFERRED",
            (None, _) => "BASE",
        })
    }

    fn space(&self, files: &Files) -> Rc<KeywordSpace> {
        let mut known = self.space.borrow_mut();
        if let Some((_, space)) = known.as_ref().filter(|(read, _)| read.is_unchanged_in(files)) {
            return space.clone();
        }
        let resolver = Resolver::new(files);
        let pragmas = cg::pragmas_through(&self.blocks, &|from, name| resolver.resolve(from, name));
        let space = Rc::new(KeywordSpace::new(&pragmas));
        *known = Some((resolver.into_included(), space.clone()));
        space
    }

    /// Each set of alternative keywords that only a material switches between.
    pub fn material_keywords(&self, files: &Files) -> Vec<Vec<String>> {
        self.space(files).of_materials()
    }

    /// Those of `offered` that choose its variant, with the ones that are on by default.
    pub fn selected(&self, offered: &Keywords, files: &Files) -> Keywords {
        self.space(files).select(offered)
    }

    /// The variant that runs when `offered` are switched on.
    pub fn variant(&self, offered: &Keywords, files: &Files) -> Rc<Variant> {
        self.variant_reusing(offered, files, &mut Recent::default())
    }

    pub(super) fn variant_reusing(
        &self,
        offered: &Keywords,
        files: &Files,
        recent: &mut Recent,
    ) -> Rc<Variant> {
        let keywords = self.space(files).select(offered);
        let mut variants = self.variants.borrow_mut();
        if let Some(variant) = variants.get(&keywords)
            && variant.included.is_unchanged_in(files)
            && variant.failed_with.as_ref().is_none_or(|then| then == files)
        {
            return variant.clone();
        }
        let variant = Rc::new(self.new_variant(keywords.clone(), files, recent));
        variants.insert(keywords, variant.clone());
        variant
    }

    /// Compiles the variants that a frame can ask for, and has naga validate each.
    pub fn check(&self, files: &Files) -> Vec<Diagnostic> {
        let mut diagnostics = Vec::new();
        let mut seen = Vec::new();
        // Only phones sample a sun's map directly, with macros that need more of a shader. A frame
        // that does so reports what fails.
        let is_wanted = |offer: &Keywords| {
            self.written.span.source.built_in || !offer.has(Keyword::UnityNoScreenspaceShadows)
        };
        for offer in self.space(files).offers(self.light_mode).into_iter().filter(is_wanted) {
            let variant = self.variant(&offer, files);
            if seen.contains(&variant.keywords) {
                continue;
            }
            seen.push(variant.keywords.clone());
            diagnostics.extend(variant.diagnostics.iter().cloned());
            if let Some(Err(cause)) =
                variant.program.as_ref().map(|program| cg::validate(&program.wgsl))
            {
                diagnostics.push(Diagnostic::error(
                    LibraryProblem::InvalidWgsl { cause },
                    self.written.span.clone(),
                ));
            }
        }
        if let count @ 1.. = self.space(files).other_keywords().skip(MOST_KEYWORDS_TRIED).count() {
            let problem = LibraryProblem::KeywordsNotTried { count, most: MOST_KEYWORDS_TRIED };
            diagnostics.push(Diagnostic::warning(problem, self.written.span.clone()));
        }
        diagnostics
    }

    fn new_variant(&self, keywords: Keywords, files: &Files, recent: &mut Recent) -> Variant {
        let recipe = Recipe {
            blocks: self.blocks.clone(),
            keywords: keywords.clone(),
            light_mode: self.light_mode,
            dialect: self.written.program.as_ref().map(|program| program.dialect),
            is_surface: self.surface.is_some(),
        };
        let Compilation { compiled, expansion, included } =
            recent.get(recipe, files, || self.compile(&keywords, files));
        let cg::Compiled { mut program, mut diagnostics } = compiled;
        for source in included.0.iter().flat_map(|(path, _)| files.source(path)) {
            diagnostics.extend(crate::shader::pasting::undecodable(&source));
        }
        diagnostics.extend(program.as_ref().and_then(|program| self.unpromised_light(program)));
        if let Some(program) = program.as_mut().filter(|_| self.stand_in.is_some()) {
            program.discards.fill(self.written.span.clone());
        }
        if let (Some(program), None, Some(test)) =
            (&mut program, &self.written.program, &self.written.fixed_function.alpha_test)
        {
            program.discards.fill(test.span.clone());
        }
        // Unity's file was written for Unity's includes, and may fail beside ours through no fault.
        let mixes_libraries = included
            .0
            .iter()
            .any(|(path, bytes)| bytes.is_some() && built_in::in_our_packages(path).is_some());
        for error in diagnostics.iter_mut().filter(|it| mixes_libraries && it.is_error()) {
            error.code = Code::Unsupported;
        }
        stand_in::offer(&mut diagnostics, &self.written.span.source);
        let failed_with = program.is_none().then(|| files.clone());
        Variant {
            keywords,
            program: program.map(Arc::new),
            diagnostics,
            expansion,
            included,
            failed_with,
        }
    }

    fn implicit_includes(&self) -> &'static [&'static str] {
        match self.written.program.as_ref().map(|program| program.dialect) {
            Some(Dialect::Hlsl) => &[],
            Some(Dialect::Cg) | None => &includes::IMPLICIT,
        }
    }

    /// Parses the program with no keywords, and with every include but ours taken to be empty.
    pub(super) fn survey(&self) -> cg::Survey {
        let include = |from: &Source, name: &str| {
            Ok(built_in::include_from(from, name)
                .cloned()
                .unwrap_or_else(|| Source::new(FilePath::new(name), "")))
        };
        let input = cg::Input {
            implicit_includes: self.implicit_includes(),
            blocks: &self.blocks,
            defines: &[],
            include: &include,
        };
        cg::survey(&input, |_| false)
    }

    /// Its code as it is written, after that of the user's includes and of `UnityCG.cginc`, whose
    /// structs and vertex function a program may use as its own.
    pub fn listing(&self, files: &Files) -> Option<Listing> {
        let resolver = Resolver::new(files);
        let mut texts = self.blocks.clone();
        let mut included = Vec::new();
        let mut next = 0;
        while let Some(text) = texts.get(next).cloned() {
            next += 1;
            for name in cg::includes(&text) {
                let wanted = |found: &Arc<Source>| !found.built_in && !included.contains(found);
                if let Some(found) = resolver.resolve(&text.source, &name.value).ok().filter(wanted)
                {
                    texts.push(Span::whole(&found));
                    included.push(found);
                }
            }
        }
        let unity = built_in::include("UnityCG.cginc").into_iter();
        let before = unity.chain(included.iter().rev()).map(Span::whole);
        Listing::new(&before.chain(self.blocks.iter().cloned()).collect::<Vec<_>>())
    }

    fn compile(&self, keywords: &Keywords, files: &Files) -> Compilation {
        let pass_macro = match self.light_mode {
            LightMode::ForwardBase => Some("UNITY_PASS_FORWARDBASE"),
            LightMode::ForwardAdd => Some("UNITY_PASS_FORWARDADD"),
            LightMode::Deferred => Some("UNITY_PASS_DEFERRED"),
            LightMode::ShadowCaster => Some("UNITY_PASS_SHADOWCASTER"),
            _ => None,
        };
        let switches = keywords.names().chain(pass_macro).map(|name| (name.into(), "1".into()));
        let defines: Vec<_> = switches.chain(shader_target(&self.blocks)).collect();
        let resolver = Resolver::new(files);
        let input = cg::Input {
            implicit_includes: self.implicit_includes(),
            blocks: &self.blocks,
            defines: &defines,
            include: &|from, name| resolver.resolve(from, name),
        };
        let (compiled, expansion) = match &self.surface {
            Some(surface) => surface.compile(self.light_mode, &input),
            None => (cg::compile(&input), None),
        };
        Compilation { compiled, expansion, included: resolver.into_included() }
    }

    /// Unity gives a pass with no LightMode whatever light an earlier draw left behind.
    fn unpromised_light(&self, program: &Program) -> Option<Diagnostic> {
        let untagged = self.light_mode == LightMode::Always && !self.written.span.source.built_in;
        let read = program
            .uniforms
            .iter()
            .find(|uniform| ["_LightColor0", "_WorldSpaceLightPos0"].contains(&&*uniform.name))?;
        let problem = LibraryProblem::LightWithoutLightMode { name: read.name.clone() };
        untagged.then(|| Diagnostic::warning(problem, self.written.span.clone()))
    }
}

/// `#pragma target 3.5` defines `SHADER_TARGET` as 35.
fn shader_target(blocks: &[Span]) -> Option<(String, String)> {
    let pragma = cg::pragmas(blocks).into_iter().rfind(|pragma| pragma.words[0] == "target")?;
    let model: f32 = pragma.words.get(1)?.parse().ok()?;
    Some(("SHADER_TARGET".into(), ((model * 10.0).round() as u32).to_string()))
}
