//! Reads `[[render_objects]]`.

use std::collections::BTreeSet;

use super::materials::NamedMaterials;
use super::names::{MOST_SUGGESTIONS, Names};
use super::{entries, layer_mask};
use crate::base::diagnostic::{Diagnostic, Span, Spanned, near_miss};
use crate::base::toml_reader::Table;
use crate::scene::schema::{Key, List, ValueType, render_objects as keys, stencil};
use crate::scene::text::FeatureProblem;
use crate::scene::{
    CameraOverride, DEFAULT_LAYER, DepthOverride, MOST_LIGHT_MODES, RenderObjects, Replacement,
    Scene, ShaderName,
};
use crate::shader::shaderlab::{Compare, Pipeline, Setting, Stencil, StencilFace};

pub fn read(root: &mut Table, materials: &NamedMaterials) -> Vec<RenderObjects> {
    let mut names = Names::new(List::RenderObjects);
    let mut features =
        entries(root, List::RenderObjects, |table| feature(names.read(table), table, materials));
    features.iter_mut().for_each(|feature| names.fill(&mut feature.name, "Render Objects"));
    features
}

/// Warns of the features and the renderer's masks of a scene that URP does not draw.
pub fn warn_off_urp(scene: &Scene, root: &mut Table) {
    if scene.pipeline == Pipeline::Urp {
        return;
    }
    for feature in scene.render_objects.iter().filter(|feature| feature.enabled.value) {
        root.report(Diagnostic::warning(FeatureProblem::NeedsUrp, feature.span.clone()));
    }
    for span in scene.urp.masks().into_iter().filter_map(|mask| mask.span()) {
        root.report(Diagnostic::warning(FeatureProblem::MaskNeedsUrp, span.clone()));
    }
}

/// Any name makes a layer, so a slip in a mask would silently choose nothing. One that nothing is
/// on, and that is nearly the name of a layer which the mask lacks, gets a warning. An imported
/// scene's names were never typed.
pub fn warn_of_misspelt_layers(scene: &Scene, root: &mut Table) {
    if scene.imported.is_some() {
        return;
    }
    let in_use: BTreeSet<_> = scene.objects.iter().map(|object| object.layer.as_str()).collect();
    let names = scene.masks().flat_map(|mask| {
        let listed =
            mask.0.iter().flat_map(|listed| listed.value.iter().map(|name| (name, &listed.span)));
        listed.map(move |(name, span)| (mask, name, span))
    });
    let empty =
        names.filter(|(_, name, _)| *name != DEFAULT_LAYER && !in_use.contains(name.as_str()));
    for (mask, name, span) in empty.take(MOST_SUGGESTIONS) {
        if let Some(meant) = near_miss(name, in_use.iter().copied()).filter(|it| !mask.contains(it))
        {
            let problem = FeatureProblem::EmptyLayer { layer: name.clone(), meant: meant.into() };
            root.report(Diagnostic::warning(problem, span.clone()));
        }
    }
}

fn feature(name: String, table: &mut Table, materials: &NamedMaterials) -> RenderObjects {
    let feature = RenderObjects {
        name,
        span: table.span.clone(),
        enabled: setting(table, keys::ENABLED),
        event: setting(table, keys::EVENT),
        queue: setting(table, keys::QUEUE),
        layer_mask: layer_mask(table, keys::LAYER_MASK),
        light_modes: setting(table, keys::LIGHT_MODES),
        replacement: replacement(table, materials),
        pass: setting(table, keys::PASS),
        depth: depth(table),
        stencil: table.table(keys::STENCIL.name, stencil),
        camera: camera(table),
    };
    let tags = &feature.light_modes;
    if let Some(span) = tags.set_at.clone().filter(|_| tags.value.len() > MOST_LIGHT_MODES) {
        table.report(Diagnostic::error(FeatureProblem::ManyTags { most: MOST_LIGHT_MODES }, span));
    }
    let replaces = table.has(keys::MATERIAL.name) || table.has(keys::SHADER.name);
    if let Some(span) = feature.pass.set_at.clone().filter(|_| !replaces && feature.pass.value != 0)
    {
        table.report(Diagnostic::warning(FeatureProblem::PassAlone, span));
    }
    feature
}

fn setting<T: ValueType>(table: &mut Table, key: Key<T>) -> Setting<T> {
    match key.spanned(table) {
        Some(Spanned { value, span }) => Setting { value, set_at: Some(span) },
        None => Setting::unset(key.default()),
    }
}

fn written<T: ValueType>(table: &mut Table, key: Key<Option<T>>) -> Option<Spanned<T>> {
    let Spanned { value, span } = key.spanned(table)?;
    Some(Spanned { value: value?, span })
}

/// A value that the feature overrides whether or not it is written. `switch` is the line that
/// makes it do so.
fn overridden<T>(written: Option<Spanned<T>>, default: T, switch: &Span) -> Setting<T> {
    let Spanned { value, span } =
        written.unwrap_or(Spanned { value: default, span: switch.clone() });
    Setting { value, set_at: Some(span) }
}

fn replacement(table: &mut Table, materials: &NamedMaterials) -> Option<Replacement> {
    let material = written(table, keys::MATERIAL);
    match (material, written(table, keys::SHADER)) {
        (Some(_), Some(shader)) => {
            table.report(Diagnostic::error(FeatureProblem::TwoOverrides, shader.span));
            None
        }
        (Some(name), None) => materials.for_override(name, table).map(Replacement::Material),
        (None, Some(Spanned { value: name, span })) => {
            let value = ShaderName::new(&span.source.path, &name);
            Some(Replacement::Shader(Spanned { value, span }))
        }
        (None, None) => None,
    }
}

fn depth(table: &mut Table) -> Option<DepthOverride> {
    let test = written(table, keys::ZTEST);
    let write = written(table, keys::ZWRITE);
    let switch = test.as_ref().map(|it| &it.span).or(write.as_ref().map(|it| &it.span))?.clone();
    Some(DepthOverride {
        test: overridden(test, Compare::LEqual, &switch),
        write: overridden(write, true, &switch),
    })
}

fn stencil(table: &mut Table) -> Stencil {
    fn field<T: ValueType>(table: &mut Table, key: Key<T>) -> Setting<T> {
        overridden(key.spanned(table), key.default(), &table.span)
    }
    let Setting { value: reference, set_at } = field(table, stencil::REF);
    let face = StencilFace {
        compare: field(table, stencil::COMP),
        pass: field(table, stencil::PASS),
        fail: field(table, stencil::FAIL),
        z_fail: field(table, stencil::ZFAIL),
    };
    let every_bit = overridden(None, u8::MAX, &table.span);
    Stencil {
        reference: Setting { value: reference as u8, set_at },
        read_mask: every_bit.clone(),
        write_mask: every_bit,
        front: face.clone(),
        back: face,
    }
}

fn camera(table: &mut Table) -> Option<CameraOverride> {
    let fov = keys::FOV.read(table);
    let offset = keys::CAMERA_OFFSET.read(table);
    let is_overridden = fov.is_some() || offset != keys::CAMERA_OFFSET.default();
    is_overridden.then(|| CameraOverride { fov: fov.unwrap_or(keys::DEFAULT_FOV), offset })
}
