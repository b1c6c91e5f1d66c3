//! How Unity's material inspector shows a property, by its attributes.

use std::fmt::Display;

use strum::VariantArray;

use super::{BlendFactor, BlendOp, Compare, Cull, Property, PropertyAttribute, StencilOp};

pub fn attribute<'a>(property: &'a Property, name: &str) -> Option<&'a PropertyAttribute> {
    property.attributes.iter().find(|attribute| attribute.name.eq_ignore_ascii_case(name))
}

pub fn is_toggle(property: &Property) -> bool {
    let names = ["Toggle", "ToggleOff", "ToggleUI", "MaterialToggle"];
    names.into_iter().any(|name| attribute(property, name).is_some())
}

/// Each option's name and value, if it is shown as a menu.
pub fn menu(property: &Property) -> Option<Vec<(String, f32)>> {
    let arguments = |name| attribute(property, name).map(|attribute| &attribute.arguments[..]);
    let keywords = arguments("KeywordEnum")
        .map(|names| names.iter().cloned().zip((0u8..=255).map(f32::from)).collect());
    keywords.or_else(|| enumeration(arguments("Enum")?)).filter(|options| !options.is_empty())
}

/// The options of `[Enum(Off, 0, On, 1)]`, or of one of Unity's enumerations.
fn enumeration(arguments: &[String]) -> Option<Vec<(String, f32)>> {
    fn all<T: VariantArray + Display + Copy>(number: fn(T) -> u8) -> Vec<(String, f32)> {
        T::VARIANTS.iter().map(|variant| (variant.to_string(), number(*variant).into())).collect()
    }
    let named = |pairs: &[(&str, f32)]| {
        pairs.iter().map(|(name, value)| (name.to_string(), *value)).collect::<Vec<_>>()
    };
    let [name] = arguments else {
        return arguments
            .chunks(2)
            .map(|pair| Some((pair[0].clone(), pair.get(1)?.parse().ok()?)))
            .collect();
    };
    Some(match name.rsplit('.').next()? {
        "BlendMode" => all(|factor: BlendFactor| factor as u8),
        "BlendOp" => all(|operation: BlendOp| operation as u8),
        "CullMode" => all(|cull: Cull| cull as u8),
        "StencilOp" => all(|operation: StencilOp| operation as u8),
        "CompareFunction" => {
            [named(&[("Disabled", 0.0)]), all(|compare: Compare| compare as u8)].concat()
        }
        "ColorWriteMask" => {
            named(&[("Alpha", 1.0), ("Blue", 2.0), ("Green", 4.0), ("Red", 8.0), ("All", 15.0)])
        }
        _ => return None,
    })
}
