//! What Unity takes from an FBX material.

use super::document::Object;
use crate::unity::models::contents::{Surface, unity_name};

/// `node` is the first that has the material. Version 6 connects textures to that.
pub fn read(material: Object, node: Object) -> Surface {
    let plain = Surface::plain(&material.name());
    let color = |property| material.vector(property).map(|color| color.as_vec3());
    let texture =
        material.linked_to_property("DiffuseColor").or_else(|| node.linked("Texture").next());
    let glow = material.number("EmissiveFactor").unwrap_or(1.0) as f32;
    Surface {
        color: color("DiffuseColor").or_else(|| color("Diffuse")).unwrap_or(plain.color),
        opacity: opacity(material).clamp(0.0, 1.0) as f32,
        emission: color("EmissiveColor").unwrap_or_default() * glow,
        texture: texture.and_then(file_of),
        ..plain
    }
}

/// Programs disagree on which of two properties holds the transparency, and set the other to 1.
fn opacity(material: Object) -> f64 {
    let given =
        [material.number("TransparencyFactor"), material.vector("TransparentColor").map(|it| it.x)];
    let transparency = given.into_iter().flatten().find(|it| *it != 0.0 && *it != 1.0);
    material.number("Opacity").unwrap_or(1.0 - transparency.unwrap_or(0.0))
}

fn file_of(texture: Object) -> Option<String> {
    // A layered texture has others connected to it.
    let record = texture.linked("Texture").next().unwrap_or(texture).record;
    let names = ["RelativeFilename", "FileName"].map(|field| record.text_of(field));
    let name = names.into_iter().find(|name| !name.is_empty())?;
    Some(unity_name(name.rsplit(['/', '\\']).next()?))
}
