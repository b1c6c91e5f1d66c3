//! What a Material object holds, with all that a Material Variant inherits.

use std::collections::BTreeMap;
use std::rc::Rc;

use glam::Vec4;

use crate::unity::yaml::{Node, UnityObject};

/// The bit of `m_ModifiedSerializedProperties` by which a variant has its own queue.
const OWN_QUEUE: i64 = 0x10;
/// Unity allows a shader far fewer.
const MOST_WORDS: usize = 1024;

/// A value, and the material in which it is written.
#[derive(Clone)]
pub struct Held<T> {
    pub value: T,
    pub by: Rc<UnityObject>,
}

type Values<T> = BTreeMap<String, Held<T>>;

#[derive(Clone)]
pub struct Saved {
    pub object: Rc<UnityObject>,
    /// The material whose `m_Shader` counts.
    pub root: Rc<UnityObject>,
    /// `None` leaves it to the shader.
    pub queue: Held<Option<i32>>,
    pub keywords: Held<Vec<String>>,
    pub disabled_passes: Held<Vec<String>>,
    pub render_type: Held<Option<String>>,
    pub numbers: Values<f32>,
    /// Vectors are among them.
    pub colors: Values<Vec4>,
    /// Each has `m_Texture`, `m_Scale` and `m_Offset`.
    pub textures: Values<Node>,
    /// The properties that its variants cannot override.
    locked: Vec<String>,
}

impl Saved {
    /// Only what is written in this object.
    pub fn read(object: &Rc<UnityObject>) -> Self {
        let properties = &object["m_SavedProperties"];
        let mut numbers = values(object, &properties["m_Floats"], Node::number);
        numbers.extend(values(object, &properties["m_Ints"], Node::number));
        // A keyword is invalid if the shader lacked it when the file was saved. It may have it now.
        let keywords = ["m_ShaderKeywords", "m_ValidKeywords", "m_InvalidKeywords"];
        let queue = object["m_CustomRenderQueue"].integer().filter(|queue| *queue >= 0);
        let tags = pairs(&object["stringTagMap"]);
        let render_type = tags.iter().find(|(name, _)| name.eq_ignore_ascii_case("RenderType"));
        let render_type = render_type.and_then(|(_, tag)| tag.text()).filter(|tag| !tag.is_empty());
        Self {
            object: object.clone(),
            root: object.clone(),
            queue: held(object, queue.map(|queue| queue.min(5000) as i32)),
            keywords: held(
                object,
                keywords.iter().flat_map(|field| words(&object[field])).collect(),
            ),
            disabled_passes: held(object, words(&object["disabledShaderPasses"])),
            render_type: held(object, render_type.map(String::from)),
            numbers,
            colors: values(object, &properties["m_Colors"], color),
            textures: values(object, &properties["m_TexEnvs"], |node| Some(node.clone())),
            locked: words(&object["m_LockedProperties"]),
        }
    }

    /// A variant saves only the properties that it overrides.
    pub fn under(mut self, parent: Self) -> Self {
        // It saves its own keywords, passes and tags. They follow from numbers and textures, so a
        // variant that changes none of those and lists nothing has its parent's.
        let is_plain = self.numbers.is_empty() && self.textures.is_empty();
        let inherits = |is_empty: bool, fields: &[&str]| {
            is_empty && (is_plain || fields.iter().all(|field| self.object[field].is_absent()))
        };
        if inherits(self.keywords.value.is_empty(), &["m_ValidKeywords", "m_ShaderKeywords"]) {
            self.keywords = parent.keywords;
        }
        if inherits(self.disabled_passes.value.is_empty(), &["disabledShaderPasses"]) {
            self.disabled_passes = parent.disabled_passes;
        }
        if inherits(self.render_type.value.is_none(), &["stringTagMap"]) {
            self.render_type = parent.render_type;
        }
        let modified = self.object["m_ModifiedSerializedProperties"].integer();
        if !modified.map_or(self.queue.value.is_some(), |bits| bits & OWN_QUEUE != 0) {
            self.queue = parent.queue;
        }
        inherit(&mut self.numbers, parent.numbers, &parent.locked);
        inherit(&mut self.colors, parent.colors, &parent.locked);
        inherit(&mut self.textures, parent.textures, &parent.locked);
        self.locked.extend(parent.locked);
        Self { root: parent.root, ..self }
    }

    pub fn number(&self, name: &str) -> Option<f32> {
        self.numbers.get(name).map(|held| held.value)
    }

    pub fn set_number(&mut self, name: &str, value: f32) {
        self.numbers.insert(name.into(), held(&self.object, value));
    }

    pub fn has_keyword(&self, keyword: &str) -> bool {
        self.keywords.value.iter().any(|known| known == keyword)
    }

    pub fn has_texture(&self, name: &str) -> bool {
        self.textures.get(name).is_some_and(|held| held.value["m_Texture"].reference().is_some())
    }
}

fn held<T>(object: &Rc<UnityObject>, value: T) -> Held<T> {
    Held { value, by: object.clone() }
}

fn inherit<T>(own: &mut Values<T>, parent: Values<T>, locked: &[String]) {
    for (name, value) in parent {
        if !own.contains_key(&name) || locked.contains(&name) {
            own.insert(name, value);
        }
    }
}

fn color(node: &Node) -> Option<Vec4> {
    let [r, g, b] = ["r", "g", "b"].map(|channel| node[channel].number());
    Some(Vec4::new(r?, g?, b?, node["a"].number().unwrap_or(1.0)))
}

fn values<T>(object: &Rc<UnityObject>, list: &Node, read: fn(&Node) -> Option<T>) -> Values<T> {
    let value = |(name, node): (&str, _)| Some((name.into(), held(object, read(node)?)));
    pairs(list).into_iter().filter_map(value).collect()
}

/// One of Unity's maps. An item is `NAME: VALUE`, and before Unity 2017 had a `first` and a `second`,
/// which until Unity 5.4 were under a repeated `data`.
pub fn pairs(map: &Node) -> Vec<(&str, &Node)> {
    fn pair(item: &Node) -> Option<(&str, &Node)> {
        let first = &item["first"];
        match first["name"].or(first).text() {
            Some(name) if !item["second"].is_absent() => Some((name, &item["second"])),
            _ => item.entries().next(),
        }
    }
    let entries = map
        .entries()
        .filter_map(|entry| if entry.0 == "data" { pair(entry.1) } else { Some(entry) });
    map.items().iter().filter_map(pair).chain(entries).collect()
}

/// A list, or one text with spaces.
fn words(node: &Node) -> Vec<String> {
    let texts = node.items().iter().chain([node]).filter_map(Node::text);
    texts.flat_map(str::split_whitespace).take(MOST_WORDS).map(String::from).collect()
}
