//! Finds a frame's shaders, materials and variants in the library, and collects what is wrong
//! with them.

use std::rc::Rc;

use ahash::HashMap;

use super::budget::MaterialBytes;
use super::globals;
use crate::base::diagnostic::{Diagnostic, Distinct, Span, Spanned};
use crate::base::files::Files;
use crate::frame::model::{MOST_SUGGESTIONS, Material};
use crate::scene::{MaterialInputs, Object, Scene, ShaderName};
use crate::shader::library::{
    Internal, Keyword, Keywords, Library, LoadedPass, LoadedShader, Variant,
};
use crate::shader::shaderlab::Pipeline;
use crate::shader::text::urp::Mismatch;

/// A pass, which the library keeps alive, with the keywords of a draw and of its material.
type VariantKey = (*const LoadedPass, Vec<Keyword>, Vec<String>);

pub struct Materials<'a> {
    scene: Rc<Scene>,
    pub library: &'a mut Library,
    files: &'a Files,
    pub diagnostics: Distinct,
    suggestions_left: usize,
    bytes: MaterialBytes,
    /// The keywords that every draw is offered.
    keywords: Keywords,
    /// The shaders whose diagnostics have been reported. `None` is one with an error.
    shaders: HashMap<ShaderName, Option<Rc<LoadedShader>>>,
    /// The `[[material]]` entries that have been made, by their place in the file.
    named: HashMap<usize, Rc<Material>>,
    /// Asking the library looks at the disk for each include, so a frame asks once.
    variants: HashMap<VariantKey, Rc<Variant>>,
}

impl<'a> Materials<'a> {
    pub fn new(scene: Rc<Scene>, library: &'a mut Library, files: &'a Files) -> Self {
        Self {
            keywords: Keywords::default().with(globals::keywords(&scene.settings)),
            scene,
            library,
            files,
            diagnostics: Distinct::default(),
            suggestions_left: MOST_SUGGESTIONS,
            bytes: MaterialBytes::default(),
            shaders: HashMap::default(),
            named: HashMap::default(),
            variants: HashMap::default(),
        }
    }

    fn report(&mut self, diagnostics: &[Diagnostic]) {
        self.diagnostics.extend(diagnostics.iter().cloned());
    }

    fn shader(&mut self, name: &Spanned<ShaderName>) -> Option<Rc<LoadedShader>> {
        if let Some(known) = self.shaders.get(&name.value) {
            return known.clone();
        }
        let loaded = match &name.value {
            ShaderName::File(path) => {
                self.library.file_on(Some(self.scene.pipeline), path, self.files, &name.span)
            }
            ShaderName::BuiltIn(built_in) => self.library.built_in(built_in, &name.span),
        };
        self.report(&loaded.diagnostics);
        // A shader that does not exist is an error at every place that names it.
        if loaded.diagnostics.iter().all(|diagnostic| diagnostic.span != name.span) {
            self.shaders.insert(name.value.clone(), loaded.shader.clone());
        }
        loaded.shader
    }

    /// A named material is made, and its faults reported, once for all its objects.
    pub fn of_object(&mut self, object: &Object) -> Result<Rc<Material>, Diagnostic> {
        let Some(index) = object.named_material else {
            return self.material(object.material_inputs());
        };
        if let Some(known) = self.named.get(&index) {
            return Ok(known.clone());
        }
        let material = self.material(object.material_inputs())?;
        self.named.insert(index, material.clone());
        Ok(material)
    }

    /// What cannot be drawn is magenta. Only a material past the limit is an error.
    pub fn material(&mut self, inputs: MaterialInputs) -> Result<Rc<Material>, Diagnostic> {
        let Some(shader) = self.shader(inputs.shader) else {
            return Ok(self.internal(Internal::Error));
        };
        let is_built_in = self.scene.pipeline == Pipeline::BuiltIn;
        if let Some(sign) = shader.universal.as_ref().filter(|_| is_built_in) {
            let span = if sign.source.built_in { &inputs.shader.span } else { sign };
            self.report(&[Diagnostic::error(Mismatch::NeedsUrp, span.clone())]);
            return Ok(self.internal(Internal::Error));
        }
        let mut material = Material::new(
            shader.clone(),
            inputs,
            &self.scene.settings,
            &mut self.diagnostics,
            &mut self.suggestions_left,
        );
        material.adapt_shader(inputs.options, self.scene.pipeline);
        self.bytes.add(&material, &inputs.shader.span)?;
        // An error in a pass that this frame happens not to draw is still an error.
        let drawn = shader.passes.iter().filter(|pass| pass.is_users_and_drawn());
        let broken =
            drawn.filter(|pass| self.variant(pass, &material, &[]).program.is_none()).count();
        Ok(if broken > 0 { self.internal(Internal::Error) } else { Rc::new(material) })
    }

    /// A material that is made from others counts toward the limit too.
    pub fn counted(&mut self, material: Material, at: &Span) -> Result<Rc<Material>, Diagnostic> {
        self.bytes.add(&material, at)?;
        Ok(Rc::new(material))
    }

    pub fn internal(&mut self, which: Internal) -> Rc<Material> {
        Rc::new(Material::plain(self.library.internal(which), &self.scene.settings))
    }

    pub fn variant(
        &mut self,
        pass: &LoadedPass,
        material: &Material,
        keywords: &[Keyword],
    ) -> Rc<Variant> {
        let key = (std::ptr::from_ref(pass), keywords.to_vec(), material.keywords.clone());
        if let Some(known) = self.variants.get(&key) {
            return known.clone();
        }
        let offered = self
            .keywords
            .clone()
            .with(keywords.iter().copied())
            .with_named(material.keywords.clone());
        let variant = self.library.variant(pass, &offered, self.files);
        self.report(&variant.diagnostics);
        self.variants.insert(key, variant.clone());
        variant
    }
}
