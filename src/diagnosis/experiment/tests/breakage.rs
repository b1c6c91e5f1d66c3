//! Gives one setting of a scene another value, at random.
//!
//! The settings are every `Command` of ShaderLab, the `multi_compile` pragmas, the keys of the scene's
//! schema, and the order of the lists that draw in order.
//! The values are all that the language or the sandbox's form allows. Nothing here
//! knows which edits a search proposes.

use fastrand::Rng;
use strum::VariantNames;
use toml_edit::{Array, InlineTable, Value};

use crate::base::diagnostic::Spanned;
use crate::base::files::{FilePath, Files};
use crate::diagnosis::fix::layers::all_layers;
use crate::frame::Frame;
use crate::scene::literal::rounded;
use crate::scene::rewrite::{self, KeyPath, Part, SceneText};
use crate::scene::schema::{
    AnyKey, Control, Domain, List, Section, TextKind, camera, canvas, light, material, object, ui,
};
use crate::scene::{self, Scene, ShaderName};
use crate::shader::cg;
use crate::shader::shaderlab::edit::{self, Command};
use crate::shader::shaderlab::{BlendFactor, BlendOp, Compare, Cull, PassItem, Shader, StencilOp};

const SECTIONS: [Section; 11] = [
    Section::Entry(List::Camera),
    Section::Settings,
    Section::Urp,
    Section::Entry(List::Light),
    Section::Entry(List::Material),
    Section::Entry(List::Object),
    Section::Entry(List::RenderTexture),
    Section::Entry(List::RenderObjects),
    Section::Stencil,
    Section::Entry(List::Canvas),
    Section::Entry(List::Ui),
];

/// Numbers that say where something is, how large or how bright. Like positions, colours and
/// meshes they are the picture's content, which a remedy must leave alone.
const CONTENT: &[&str] = &[
    camera::FOV.name,
    camera::ORTHOGRAPHIC_SIZE.name,
    light::INTENSITY.name,
    light::RANGE.name,
    light::SPOT_ANGLE.name,
    object::PIXELS_PER_UNIT.name,
    object::FLIP_X.name,
    object::FLIP_Y.name,
    object::PARTICLES.name,
    object::SEED.name,
    object::RADIUS.name,
    object::PARTICLE_SIZE.name,
    object::PARENT.name,
    canvas::FIT.name,
    canvas::MATCH.name,
    canvas::SCALE_FACTOR.name,
    ui::ASPECT_MODE.name,
    ui::ASPECT_RATIO.name,
    ui::TILED.name,
    ui::FILL_CENTER.name,
    ui::FILL_AMOUNT.name,
    ui::FILL_METHOD.name,
    ui::FILL_ORIGIN.name,
    ui::FILL_CLOCKWISE.name,
    ui::FONT_SIZE.name,
    ui::TEXT_WRAPS.name,
    ui::EFFECT.name,
    ui::GRAPHIC.name,
    ui::BORDER_SCALE.name,
    ui::PRESERVE_ASPECT.name,
];

#[derive(Clone, Copy)]
enum Setting {
    Command(Command),
    Pragma,
    Key(Section, &'static dyn AnyKey),
    /// A material's number that a command reads, as in `ZTest [_ZTest]`.
    StateProperty,
    /// The order of a list's entries.
    Order(List),
}

pub struct Breakage {
    /// The name of the setting, by which misses are counted.
    pub kind: String,
    pub change: String,
    pub files: Files,
}

/// Every setting is as likely as any other. `None` if the scene has no place for the one drawn.
pub fn random(frame: &Frame, rng: &mut Rng) -> Option<Breakage> {
    let commands = Command::VARIANTS.iter().flat_map(|name| name.parse()).map(Setting::Command);
    let keys = SECTIONS.into_iter().flat_map(|section| {
        let keys = section.keys().iter().filter(|key| !CONTENT.contains(&key.name()));
        keys.map(move |key| Setting::Key(section, *key))
    });
    let orders = [List::Camera, List::RenderObjects, List::Ui].map(Setting::Order);
    let all: Vec<_> = commands
        .chain(keys)
        .chain(orders)
        .chain([Setting::Pragma, Setting::StateProperty])
        .collect();
    match rng.choice(all)? {
        Setting::Command(command) => other_arguments(frame, command, rng),
        Setting::Pragma => lose_pragma(frame, rng),
        Setting::Key(section, key) => other_key(frame, section, key, rng),
        Setting::Order(list) => other_order(frame, list, rng),
        Setting::StateProperty => other_property(frame, rng),
    }
}

/// The shader of an object, and the number of one of its passes.
fn some_pass(frame: &Frame, rng: &mut Rng) -> Option<(FilePath, Shader, usize)> {
    let named = &rng.choice(&frame.scene.objects)?.shader;
    let ShaderName::File(path) = &named.value else { return None };
    let file = Spanned { value: path.clone(), span: named.span.clone() };
    let shader = rewrite::shader(&frame.files, &file).ok()?.on(frame.scene.pipeline);
    let pass = rng.choice(0..shader.drawn()?.items.len())?;
    Some((path.clone(), shader, pass))
}

fn with_text(frame: &Frame, path: &FilePath, text: String) -> Files {
    let mut files = frame.files.clone();
    files.insert(path.clone(), text);
    files
}

fn other_arguments(frame: &Frame, command: Command, rng: &mut Rng) -> Option<Breakage> {
    let (path, shader, pass) = some_pass(frame, rng)?;
    let old = edit::get(&shader, pass, command).text;
    let new = arguments(command, rng);
    Some(Breakage {
        kind: command.to_string(),
        change: format!("{} pass {pass}: {old} → {new}", path.name()),
        files: with_text(frame, &path, edit::set(&shader, pass, command, &new)?),
    })
}

fn arguments(command: Command, rng: &mut Rng) -> String {
    let one_of = |rng: &mut Rng, words: &[&str]| words[rng.usize(..words.len())].to_owned();
    match command {
        Command::Cull => one_of(rng, Cull::VARIANTS),
        Command::ZTest => one_of(rng, Compare::VARIANTS),
        Command::Offset => format!("{}, {}", rng.i32(-4..=4), rng.i32(-4..=4)),
        Command::Blend if rng.u8(..4) == 0 => "Off".into(),
        Command::Blend => [(); 2].map(|()| one_of(rng, BlendFactor::VARIANTS)).join(" "),
        Command::BlendOp => one_of(rng, BlendOp::VARIANTS),
        Command::ColorMask => {
            let letters: String = "RGBA".chars().filter(|_| rng.bool()).collect();
            if letters.is_empty() { "0".into() } else { letters }
        }
        Command::Queue => {
            let name =
                one_of(rng, &["Background", "Geometry", "AlphaTest", "Transparent", "Overlay"]);
            name + &one_of(rng, &["", "", "-1", "+1"])
        }
        Command::Fallback => one_of(rng, &["Off", "VertexLit", "Transparent/VertexLit"]),
        Command::StencilRef | Command::StencilReadMask | Command::StencilWriteMask => {
            if rng.bool() { rng.u8(..4) } else { rng.u8(..) }.to_string()
        }
        _ if command.to_string().starts_with("Stencil.Comp") => one_of(rng, Compare::VARIANTS),
        _ if command.to_string().starts_with("Stencil.") => one_of(rng, StencilOp::VARIANTS),
        _ => one_of(rng, &["On", "Off"]),
    }
}

fn lose_pragma(frame: &Frame, rng: &mut Rng) -> Option<Breakage> {
    let (path, shader, pass) = some_pass(frame, rng)?;
    let PassItem::Pass(written) = &shader.drawn()?.items[pass] else { return None };
    let mut pragmas = cg::pragmas(&written.program.as_ref()?.blocks);
    pragmas.retain(|it| it.words.first().is_some_and(|word| word.starts_with("multi_compile")));
    let line = rng.choice(pragmas)?.span;
    let mut text = line.source.text.clone();
    text.replace_range(line.range.clone(), "");
    Some(Breakage {
        kind: "#pragma".into(),
        change: format!("{} pass {pass}: without {}", path.name(), line.text()),
        files: with_text(frame, &path, text),
    })
}

fn scene_text(frame: &Frame) -> Option<SceneText> {
    SceneText::parse(frame.files.source(&frame.opened).ok()?, &frame.files).ok()
}

fn written(
    frame: &Frame,
    kind: String,
    (part, path): (Part, KeyPath),
    new: Option<Value>,
) -> Option<Breakage> {
    let mut text = scene_text(frame)?;
    let old = text.value(part, path.clone()).map_or("default".into(), |old| old.to_string());
    let owner = text.name(part).map_or_else(|| format!("{part:?}"), String::from);
    let shown = new.as_ref().map_or("default".into(), Value::to_string);
    let change = format!("{owner}.{}: {} → {shown}", path.name, old.trim());
    text.write(part, path, new).ok()?;
    let mut files = frame.files.clone();
    text.save(&mut files);
    Some(Breakage { kind, change, files })
}

fn other_key(frame: &Frame, section: Section, key: &dyn AnyKey, rng: &mut Rng) -> Option<Breakage> {
    let text = scene_text(frame)?;
    let part = match section {
        Section::Entry(list) => Part::in_list(list, rng.choice(0..text.count(list))?),
        Section::Stencil => Part::RenderObjects(rng.choice(0..text.count(List::RenderObjects))?),
        _ => Part::only(section)?,
    };
    let old = text.value(part, key).or_else(|| key.default_value(frame.scene.pipeline));
    let new = match key.rows().first()?.control {
        Control::Reference { .. } => other_entry(&text, key, rng)?,
        control @ (Control::Layer
        | Control::LayerMask
        | Control::SortingLayer
        | Control::SortingLayers) => Some(other_layers(&frame.scene, control, old, rng)?),
        Control::Table => old.map(|_| None)?,
        _ => Some(other_value(key, old, rng)?),
    };
    written(frame, format!("{}.{}", section.name(), key.name()), (part, key.into()), new)
}

/// The name of any entry that a key may name, or `Some(None)` to remove the key.
fn other_entry(text: &SceneText, key: &dyn AnyKey, rng: &mut Rng) -> Option<Option<Value>> {
    let Domain::Text(TextKind::Reference(list)) = key.domain() else { return None };
    let chosen = rng.usize(..=text.count(list));
    match chosen < text.count(list) {
        true => Some(Some(text.name(Part::in_list(list, chosen))?.into())),
        false => Some(None),
    }
}

/// Another layer, a mask with one layer more or less, or two sorting layers swapped.
fn other_layers(
    scene: &Scene,
    control: Control,
    old: Option<Value>,
    rng: &mut Rng,
) -> Option<Value> {
    let layers = all_layers(scene);
    let words = |list: &Array| list.iter().flat_map(Value::as_str).map(String::from).collect();
    let listed: Option<Vec<String>> = old.as_ref().and_then(Value::as_array).map(words);
    let new = match control {
        Control::Layer => return rng.choice(layers).map(Value::from),
        Control::SortingLayer => {
            return rng.choice(&scene.settings.sorting_layers).map(Value::from);
        }
        Control::LayerMask => {
            let mut mask =
                listed.unwrap_or_else(|| layers.iter().map(|it| it.to_string()).collect());
            let toggled = rng.choice(layers)?;
            match mask.iter().position(|layer| layer == toggled) {
                Some(place) => drop(mask.remove(place)),
                None => mask.push(toggled.into()),
            }
            mask
        }
        _ => {
            let mut order = listed?;
            let later = rng.choice(1..order.len())?;
            order.swap(later - 1, later);
            order
        }
    };
    Some(new.into_iter().collect::<Array>().into())
}

/// Two neighbours change places, in a list whose order is that of drawing.
fn other_order(frame: &Frame, list: List, rng: &mut Rng) -> Option<Breakage> {
    let mut text = scene_text(frame)?;
    let later = rng.choice(1..text.count(list))?;
    text.move_entry(list, later, later - 1).ok()?;
    let mut files = frame.files.clone();
    text.save(&mut files);
    let kind = format!("order of {}", Section::Entry(list).name());
    Some(Breakage { kind, change: format!("entry {later} moved up"), files })
}

/// A value that the key's control in the sandbox can give. `None` for what is no setting.
fn other_value(key: &dyn AnyKey, old: Option<Value>, rng: &mut Rng) -> Option<Value> {
    let number = |value: &Value| value.as_float().or(value.as_integer().map(|it| it as f64));
    match key.rows().first()?.control {
        Control::Counts(counts) => rng.choice(counts).map(|count| Value::from(*count)),
        Control::WholeSlider { ends: [least, most] } => {
            Some(rng.i64(least as i64..=most as i64).into())
        }
        Control::Slider { ends: [least, most], power } => {
            Some(rounded(least + (most - least) * rng.f32().powf(power)))
        }
        // A priority of 0 is as good a start as any, and no factor would move it.
        Control::Drag { .. } if key.name() == camera::PRIORITY.name => {
            Some(rounded(number(&old?)? as f32 + rng.i8(-3..=3) as f32))
        }
        // From a hundredth to a hundred times.
        Control::Drag { least, .. } => {
            Some(rounded((number(&old?)? as f32 * 10f32.powf(4.0 * rng.f32() - 2.0)).max(least)))
        }
        Control::Words if key.name() == material::KEYWORDS.name => {
            let mut words = old?.as_array()?.clone();
            words.remove(rng.choice(0..words.len())?);
            Some(words.into())
        }
        Control::Fog => old.is_none().then(|| InlineTable::new().into()),
        _ if key.domain() == Domain::Ambient => None,
        _ => rng.choice(key.domain().values()),
    }
}

fn other_property(frame: &Frame, rng: &mut Rng) -> Option<Breakage> {
    let object = rng.choice(&frame.scene.objects)?;
    let ShaderName::File(path) = &object.shader.value else { return None };
    let shader = frame.files.source(path).ok()?;
    let is_state = |(name, named): &(&String, &scene::NamedValue)| {
        matches!(named.value, scene::Value::Number(_)) && shader.text.contains(&format!("[{name}]"))
    };
    let (name, _) = rng.choice(object.properties.iter().filter(is_state).collect::<Vec<_>>())?;
    let place = (Part::material_of(object), KeyPath::property(name));
    written(frame, "a command's property".into(), place, Some(rng.i64(0..=10).into()))
}
