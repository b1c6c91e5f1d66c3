//! Mesh renderers, and the notes for components that nothing has read.

pub mod framing;
mod lods;
mod renderers;
mod unread;

use super::assets::Assets;
use super::context::Context;
use crate::scene::schema::List;

pub fn convert(cx: &mut Context, assets: &mut Assets) {
    lods::choose(cx);
    renderers::convert(cx, assets);
}

/// Once every other part has had its turn.
pub fn finish(cx: &mut Context) {
    unread::list(cx);
    for (id, entry) in std::mem::take(&mut cx.objects) {
        cx.output.add(List::Object, &cx.hierarchy[id].name, entry);
        for (name, part) in cx.parts.remove(&id).unwrap_or_default() {
            cx.output.add(List::Object, &name, part);
        }
    }
}
