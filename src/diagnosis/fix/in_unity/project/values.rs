//! A value of a scene file as Unity's inspector shows it.

use toml_edit::Value;

use crate::scene::capitalized;
use crate::scene::literal::number;
use crate::scene::schema::Domain;
use crate::shader::shaderlab::Property;
use crate::shader::shaderlab::drawers::{is_toggle, menu};

/// The value of a key of the schema.
pub fn of_key(value: &Value, domain: Domain) -> String {
    match (value.as_str(), domain) {
        (Some(word), Domain::Choice(_)) => {
            word.split('-').map(capitalized).collect::<Vec<_>>().join(" ")
        }
        _ => plain(value),
    }
}

pub fn of_property(value: &Value, property: Option<&Property>) -> String {
    let named = number(value).zip(property).and_then(|(number, property)| {
        let mut options = menu(property).into_iter().flatten();
        let option = options.find(|(_, value)| *value == number).map(|(name, _)| name);
        option.or(is_toggle(property).then(|| plain(&(number != 0.0).into())))
    });
    named.unwrap_or_else(|| plain(value))
}

pub fn plain(value: &Value) -> String {
    let joined = |parts: Vec<String>| parts.join(", ");
    match value {
        Value::Boolean(on) => if *on.value() { "On" } else { "Off" }.into(),
        Value::String(text) => text.value().clone(),
        Value::Array(items) if items.is_empty() => "None".into(),
        Value::Array(items) if items.iter().all(Value::is_str) => {
            joined(items.iter().map(plain).collect())
        }
        Value::Array(items) => format!("({})", joined(items.iter().map(plain).collect())),
        Value::InlineTable(table) => joined(
            table
                .iter()
                .map(|(key, value)| format!("{} {}", capitalized(key), plain(value)))
                .collect(),
        ),
        _ => number(value).map(|number| number.to_string()).unwrap_or_default(),
    }
}
