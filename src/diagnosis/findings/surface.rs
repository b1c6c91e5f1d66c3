//! An alpha that a surface shader's generated code throws away, or never multiplies by.

use super::alpha::seen;
use super::{Code, Finding};
use crate::diagnosis::fix::surface::{add_option, set_alpha_option};
use crate::diagnosis::fix::{Fix, plan};
use crate::diagnosis::layers::{Layer, Stack};
use crate::diagnosis::text::findings::{Diagnosis, Evidence, FixLabel};
use crate::history::{NOTICEABLE, Reason};
use crate::shader::cg::Premultiplies;
use crate::shader::shaderlab::PropertyDefault;

/// `o.Alpha` never leaves the shader, so a property has to show that it is meant.
pub fn alpha_ignored(stack: &Stack) -> Option<Finding> {
    let ignores = |layer: &&Layer| {
        let pass = &layer.draw.pass;
        pass.surface.as_ref().is_some_and(|surface| surface.options.forces_alpha())
            && !layer.is_built_in()
            && layer.covers()
            && stack.shows(layer)
            && !layer.can_clip()
            && !layer.draw.state.alpha_to_mask.value
    };
    let (layer, name) = stack.surfaces().rev().filter(ignores).find_map(|layer| {
        let name = faded_by(layer)?;
        layer.draw.program.facts().sets_surface_alpha().then_some((layer, name))
    })?;
    let pass = &layer.draw.pass;
    let evidence =
        vec![layer.returned(), Reason::new(Evidence::AlphaForced).at(Some(&pass.written.span))];
    let message = Diagnosis::SurfaceAlphaIgnored { object: layer.name(), name };
    let label = FixLabel::Command { command: "alpha:fade".into() };
    let fix = Fix::of(label, [add_option(pass, "alpha:fade"), plan::make_transparent(layer)]);
    Some(Finding::new(Code::AlphaWithoutBlending, [layer.subject()], message, evidence, fix))
}

/// `alpha:premul` leaves the multiplying to the lighting model, and only Unity's physically based
/// ones do it.
pub fn not_premultiplied(stack: &Stack) -> Option<Finding> {
    let layer = seen(stack).find(|layer| {
        let surface = layer.draw.pass.surface.as_ref();
        surface.is_some_and(|surface| surface.options.leaves_premultiplying_to_user())
            && layer.output().truncate().max_element() > layer.alpha() + NOTICEABLE
            && layer.alpha() < 1.0 - NOTICEABLE
            && layer.draw.program.facts().premultiplies() == Premultiplies::No
    })?;
    let message = Diagnosis::NotPremultiplied { object: layer.name() };
    let label = FixLabel::Command { command: "alpha:fade".into() };
    let fix = Fix::of(label, [set_alpha_option(&layer.draw.pass, "alpha:fade")]);
    Some(Finding::new(
        Code::PremultipliedMismatch,
        [layer.subject()],
        message,
        layer.blending(),
        fix,
    ))
}

/// The main colour, or a number named for opacity, if it is read and is between clear and solid.
fn faded_by(layer: &Layer) -> Option<String> {
    let material = layer.material();
    let names = material.shader.properties.iter().filter_map(|property| {
        let name = &property.name.value;
        let alpha = match (&property.default.value, name.to_lowercase().as_str()) {
            (PropertyDefault::Color(_), "_color") => material.color(name).w,
            (PropertyDefault::Number { .. }, "_alpha" | "_opacity") => material.color(name).x,
            _ => return None,
        };
        (alpha > 0.0 && alpha < 1.0 - NOTICEABLE).then_some(name)
    });
    names.into_iter().find(|name| layer.draw.reads(name)).cloned()
}
