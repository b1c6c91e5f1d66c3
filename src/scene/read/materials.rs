//! Reads `[[material]]`, `[[effect]]`, and the keys by which an object gets its materials.

use std::sync::Arc;

use super::names::Names;
use super::{Imports, cameras, entries, values};
use crate::base::diagnostic::{Diagnostic, Span, Spanned};
use crate::base::text::limits::TooMuch;
use crate::base::toml_reader::Table;
use crate::scene::schema::{List, effect, material, object, settings};
use crate::scene::text::SceneProblem;
use crate::scene::{
    Camera, Effect, MOST_SUB_MESHES, MaterialOptions, OverrideMaterial, ShaderName, Skybox, Values,
};

/// The bound, in bytes, on the `shader` of a named material, since each of its users keeps a copy.
const LONGEST_SHADER_NAME: usize = 1024;

#[derive(Clone)]
pub struct Material {
    /// Its place among the `[[material]]` entries. `None` if an object has the keys itself.
    pub index: Option<usize>,
    pub shader: Spanned<ShaderName>,
    pub queue: Option<Spanned<i32>>,
    pub keywords: Arc<[String]>,
    pub properties: Arc<Values>,
    pub options: Arc<MaterialOptions>,
}

/// The `[[material]]` entries.
pub struct NamedMaterials {
    names: Names,
    /// `None` for an entry that has no usable shader.
    materials: Vec<Option<Material>>,
}

/// What an object is drawn with.
pub enum Assignment {
    WholeMesh(Material),
    /// The list that `materials` gives, with its place.
    BySubMesh(Spanned<Vec<Material>>),
}

pub fn named(root: &mut Table, imports: &mut Imports) -> NamedMaterials {
    let mut names = Names::new(List::Material);
    let mut materials = entries(root, List::Material, |table| {
        names.read(table);
        require(table, material::NAME.name, SceneProblem::NoName);
        require(table, material::SHADER.name, SceneProblem::NoShader);
        let options = Arc::new(options(table));
        let material = Material { options, ..content(table, imports, None)? };
        if material.shader.span.range.len() > LONGEST_SHADER_NAME + "''".len() {
            let problem = TooMuch::Name { bytes: LONGEST_SHADER_NAME };
            table.report(Diagnostic::error(problem, material.shader.span));
            return None;
        }
        Some(material)
    });
    for (index, material) in materials.iter_mut().enumerate() {
        material.iter_mut().for_each(|material| material.index = Some(index));
    }
    NamedMaterials { names, materials }
}

impl NamedMaterials {
    fn find(&self, name: String, span: Span, table: &mut Table) -> Option<Material> {
        self.materials[self.names.find(&Spanned { value: name, span }, table)?].clone()
    }

    /// The material that a Render Objects feature names.
    pub fn for_override(
        &self,
        name: Spanned<String>,
        table: &mut Table,
    ) -> Option<OverrideMaterial> {
        let Material { index, shader, keywords, properties, options, .. } =
            self.find(name.value.clone(), name.span.clone(), table)?;
        Some(OverrideMaterial { name, index: index?, shader, keywords, properties, options })
    }

    /// Reads `skybox` in `[settings]`.
    pub fn skybox(&self, table: &mut Table) -> Option<Skybox> {
        let Spanned { value: name, span } = settings::SKYBOX.spanned(table)?;
        let Material { shader, keywords, properties, options, .. } =
            self.find(name?, span.clone(), table)?;
        Some(Skybox { named_at: span, shader, keywords, properties, options })
    }

    /// Reads an object's `shader` with the keys that go with it, its `material` or its `materials`.
    pub fn assignment(
        &self,
        table: &mut Table,
        imports: &mut Imports,
        is_needed: bool,
    ) -> Option<Assignment> {
        let inline = content(table, imports, None);
        self.assign(inline, table, is_needed)
    }

    /// As [`Self::assignment`], for a renderer that has a built-in shader unless it names another.
    pub fn assignment_or(
        &self,
        table: &mut Table,
        imports: &mut Imports,
        Spanned { value: name, span }: Spanned<&str>,
    ) -> Option<Assignment> {
        let default = Spanned { value: ShaderName::BuiltIn(name.into()), span };
        let inline = content(table, imports, Some(default));
        self.assign(inline, table, false)
    }

    /// The one material of a graphic, which has a built-in shader unless it names another.
    pub fn single(
        &self,
        table: &mut Table,
        imports: &mut Imports,
        shader: &str,
    ) -> Option<Material> {
        let default =
            Spanned { value: ShaderName::BuiltIn(shader.into()), span: table.span.clone() };
        let inline = content(table, imports, Some(default));
        let Some(name) = object::MATERIAL.spanned(table) else { return inline };
        reject_keys_beside(object::MATERIAL.name, table);
        self.find(name.value?, name.span, table)
    }

    fn assign(
        &self,
        inline: Option<Material>,
        table: &mut Table,
        is_needed: bool,
    ) -> Option<Assignment> {
        let single = object::MATERIAL.spanned(table);
        let several = table.spanned(object::MATERIALS.name, |node| {
            let names = object::MATERIALS.parse(node.clone())?.unwrap_or_default();
            let items = node.items().unwrap_or_default();
            match items.get(MOST_SUB_MESHES) {
                Some(surplus) => {
                    Err(surplus.error(SceneProblem::ManyMaterials { most: MOST_SUB_MESHES }))
                }
                None => Ok(names.into_iter().zip(items)),
            }
        });
        let mut references = [object::MATERIALS.name, object::MATERIAL.name].into_iter();
        match references.find(|key| table.has(key)) {
            Some(reference) => reject_keys_beside(reference, table),
            None if is_needed => require(table, material::SHADER.name, SceneProblem::NoShader),
            None => {}
        }
        if let Some(Spanned { value: names, span }) = several {
            // Every name is looked up, so that each wrong one is reported.
            let found: Vec<_> =
                names.map(|(name, item)| self.find(name, item.span, table)).collect();
            let value = found.into_iter().collect::<Option<_>>()?;
            return Some(Assignment::BySubMesh(Spanned { value, span }));
        }
        match single {
            Some(name) => self.find(name.value?, name.span, table),
            None => inline,
        }
        .map(Assignment::WholeMesh)
    }
}

/// An object that names a material takes all of it, and has nothing of a material's itself.
fn reject_keys_beside(reference: &'static str, table: &mut Table) {
    for Spanned { value: name, span } in table.keys() {
        let key = name.to_owned();
        let problem = if name == reference {
            continue;
        } else if [material::SHADER.name, object::MATERIAL.name].contains(&name) {
            SceneProblem::TwoMaterials { key, reference }
        } else if material::CONTENT.iter().any(|content| content.name() == name) {
            SceneProblem::BelongsToMaterial { key, reference }
        } else {
            continue;
        };
        table.report(Diagnostic::error(problem, span));
    }
}

pub fn effects(
    root: &mut Table,
    imports: &mut Imports,
    cameras: &[Camera],
    main_camera: usize,
) -> Vec<Effect> {
    let mut names = Names::new(List::Effect);
    let effects = entries(root, List::Effect, |table| {
        require(table, material::SHADER.name, SceneProblem::NoShader);
        Some(Effect {
            name: names.read(table),
            camera: cameras::reference(table, effect::CAMERA)
                .and_then(|name| cameras::find(cameras, &name, table))
                .unwrap_or(main_camera),
            pass: effect::PASS
                .spanned(table)
                .and_then(|pass| Some(Spanned { value: pass.value?, span: pass.span })),
            keywords: material::KEYWORDS.read(table),
            properties: properties(table, imports),
            shader: shader(table)?,
        })
    });
    let mut effects: Vec<_> = effects.into_iter().flatten().collect();
    effects.iter_mut().for_each(|effect| names.fill(&mut effect.name, List::Effect.into()));
    effects
}

/// Whether an object has a `shader`, or names a material.
pub fn names_shader(table: &Table) -> bool {
    [material::SHADER.name, object::MATERIAL.name].iter().any(|key| table.has(key))
}

fn content(
    table: &mut Table,
    imports: &mut Imports,
    default: Option<Spanned<ShaderName>>,
) -> Option<Material> {
    let queue = material::QUEUE.spanned(table);
    Some(Material {
        index: None,
        queue: queue.filter(|queue| queue.value != material::QUEUE.default()),
        keywords: material::KEYWORDS.read(table).into(),
        properties: properties(table, imports).into(),
        options: MaterialOptions::NONE.clone().into(),
        // Last, so that every other key is checked even when this one is missing.
        shader: shader(table).or(default)?,
    })
}

fn options(table: &mut Table) -> MaterialOptions {
    MaterialOptions {
        has_inspector: material::INSPECTOR.read(table),
        disabled_passes: material::DISABLED_PASSES.spanned(table),
        render_type: material::RENDER_TYPE.read(table),
    }
}

fn properties(table: &mut Table, imports: &mut Imports) -> Values {
    table.table(material::PROPERTIES.name, |table| values::read(table, imports)).unwrap_or_default()
}

fn shader(table: &mut Table) -> Option<Spanned<ShaderName>> {
    let Spanned { value: name, span } = material::SHADER.spanned(table)?;
    Some(Spanned { value: ShaderName::new(&span.source.path, &name?), span })
}

fn require(table: &mut Table, key: &str, problem: SceneProblem) {
    if !table.has(key) {
        table.report(Diagnostic::error(problem, table.span.clone()));
    }
}
