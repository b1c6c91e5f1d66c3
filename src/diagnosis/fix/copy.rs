//! A built-in shader cannot be edited, so it is copied to a file of the user's, as in Unity.

use std::sync::Arc;

use super::material::MaterialSlot;
use super::plan::{Edits, GEOMETRY_QUEUE, when};
use super::{Change, Edit};
use crate::base::diagnostic::Span;
use crate::base::files::Source;
use crate::frame::{DERIVED_STATE, Draw, Frame};
use crate::shader::library::with_own_includes;
use crate::shader::shaderlab;

/// Makes a change to a copy of the built-in shader of a draw, and gives its material that copy.
/// Every call for one shader names the same copy, so the changes add up.
pub fn in_copy(frame: &Frame, draw: &Draw, change: Change) -> Edits {
    let slot = MaterialSlot::of_draw(frame, draw)?;
    let pass = &draw.pass;
    let original = &pass.written.span.source;
    let is_own = pass.shader == slot.material.shader.name && !slot.material.is_error();
    // An override shader is named by the feature, and by no material.
    let is_named =
        draw.replacement().is_none() || frame.feature_of(draw)?.override_material().is_some();
    if !is_own || !is_named || !super::surface::allows(pass, &change) {
        return None;
    }
    let (file, text) = copied(frame, &pass.shader, original)?;
    let copy = Source::new(frame.opened.sibling(&file), text);
    let at = shaderlab::parse(&copy).shader?.on(frame.scene.pipeline).drawn()?.span.clone();
    let change = match change {
        Change::Replace(old, new) => Change::Replace(same_text(&old, &copy)?, new),
        change => change,
    };
    let edits = vec![
        Edit::CopyShader { original: pass.shader.clone(), copy },
        Edit::Shader { at, pass: pass.item, change },
    ];
    Some([edits, slot.set_shader(&file)?, keep_derived(&slot)?].concat())
}

/// The place in the copy that reads as a span of the original does, if only one does.
fn same_text(old: &Span, copy: &Arc<Source>) -> Option<Span> {
    let mut places = copy.text.match_indices(old.text());
    let (start, text) = places.next().filter(|_| places.next().is_none())?;
    Some(Span { range: start..start + text.len(), ..Span::whole(copy) })
}

/// A free name for the file, and its text.
fn copied(frame: &Frame, name: &str, original: &Source) -> Option<(String, String)> {
    let words = name.rsplit('/').take(2).collect::<Vec<_>>().into_iter().rev();
    let words = words.flat_map(|part| part.split(|c: char| !c.is_ascii_alphanumeric()));
    let stem = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-").to_lowercase();
    let suffixes = std::iter::once(String::new()).chain((2..100).map(|count| format!("-{count}")));
    let stem = (suffixes.map(|suffix| format!("{stem}{suffix}")))
        .find(|stem| !frame.files.exists(&frame.opened.sibling(&format!("{stem}.shader"))))?;
    let (_, body) = original.text.split_once(&format!("Shader \"{name}\""))?;
    let text = format!(
        "// A copy of whypixel's \"{name}\". In Unity, change a copy of Unity's own source in the same way.\n\
         Shader \"Custom/{stem}\"{}",
        with_own_includes(body)
    );
    Some((format!("{stem}.shader"), text))
}

/// The inspector of a built-in shader sets keywords, state and a queue. A copy has no such
/// inspector, so the material keeps them itself.
fn keep_derived(slot: &MaterialSlot) -> Edits {
    let material = slot.material;
    let numbers = DERIVED_STATE.into_iter().filter_map(|name| {
        let shaderlab::PropertyDefault::Number { value, .. } = slot.declared(name)?.default.value
        else {
            return None;
        };
        let derived = material.color(name).x;
        let is_new = derived != value && !slot.inputs.properties.contains_key(name);
        is_new.then(|| slot.set_number(name, derived))
    });
    let tagged = material.shader.queue.as_ref().map_or(GEOMETRY_QUEUE, |queue| queue.value);
    let queue = when(slot.inputs.queue.is_none() && material.queue != tagged, || {
        slot.set_queue(Some(material.queue))
    });
    let keywords: std::collections::BTreeSet<_> = material.keywords.iter().collect();
    let keywords = when(material.keywords != slot.inputs.keywords, || slot.set_keywords(keywords));
    Some(numbers.chain([queue, keywords]).collect::<Option<Vec<_>>>()?.concat())
}
