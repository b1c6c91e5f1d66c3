//! Materials, and the shaders that they need.

use super::context::{Context, Use};
use super::output::Entry;
use super::textures::Textures;
use crate::scene::schema::{List, material};

/// Each asset is converted once. Every method writes its own notes, for each object that asks.
#[derive(Default)]
pub struct Materials {
    white: Option<String>,
}

impl Materials {
    /// The name of the `[[material]]`. One that is unread has a stand-in, and a null one is magenta.
    pub fn material(&mut self, cx: &mut Context, _textures: &mut Textures, _used: Use) -> String {
        // SKELETON materials
        let add = || {
            let mut entry = Entry::default();
            entry.put(&material::SHADER, "Standard");
            cx.output.add(List::Material, "White", entry)
        };
        self.white.get_or_insert_with(add).clone()
    }

    /// The value of a `shader` key. `None` if none is assigned.
    pub fn shader(&mut self, _cx: &mut Context, _used: Use) -> Option<String> {
        None // SKELETON materials
    }
}
