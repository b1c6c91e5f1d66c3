//! A Particle System as a still cloud: its particles at even steps through their lives.

mod curves;
mod emitter;

use glam::{Mat3A, Vec3, Vec4, vec3, vec4};
use toml_edit::{Array, InlineTable};

use super::renderers::shared_keys;
use crate::scene::kit::random;
use crate::scene::literal::{list, rounded};
use crate::scene::schema::{material, object};
use crate::scene::{Particle, ParticleSort};
use crate::unity::assets::Assets;
use crate::unity::context::Context;
use crate::unity::hierarchy::GameObject;
use crate::unity::text::sprites::SpriteNote;
use crate::unity::yaml::{Class, Node, UnityObject};

const MOST_IN_CLOUD: usize = 60;
/// Past this many in the scene, each further cloud gets the fewest. That keeps the scene's text short.
const MOST_IN_FULL_CLOUDS: usize = 1500;
const FEWEST_IN_CLOUD: usize = 4;
/// That of a new project.
const GRAVITY: Vec3 = vec3(0.0, -9.81, 0.0);
const WHOLE_IMAGE: Vec4 = vec4(0.0, 0.0, 1.0, 1.0);
/// In the order of Unity's `ParticleSystemSortMode`.
const SORT_MODES: [ParticleSort; 7] = [
    ParticleSort::None,
    ParticleSort::Distance,
    ParticleSort::OldestInFront,
    ParticleSort::YoungestInFront,
    ParticleSort::Depth,
    ParticleSort::DistanceReverse,
    ParticleSort::DepthReverse,
];
/// Unity's `ParticleSystemRenderMode`.
const BILLBOARD: i64 = 0;
const NOT_RENDERED: i64 = 5;

#[derive(Default)]
pub struct Clouds {
    particles: usize,
}

impl Clouds {
    pub fn convert(
        &mut self,
        cx: &mut Context,
        assets: &mut Assets,
        it: &GameObject,
        renderer: &UnityObject,
    ) {
        let Some(system) = it.component(&Class::ParticleSystem) else { return };
        let system = System { fields: &system.fields, it };
        let alive = system.alive();
        if system.fields["playOnAwake"].flag() == Some(false) {
            return cx.output.left_out(&it.name, SpriteNote::NotPlaying);
        } else if alive == 0 {
            return cx.output.left_out(&it.name, SpriteNote::NoEmission);
        } else if system.module("TrailModule").is_some() {
            cx.output.left_out(&it.name, SpriteNote::Trails);
        }
        let mode = renderer["m_RenderMode"].integer().unwrap_or(BILLBOARD);
        if mode == NOT_RENDERED {
            return;
        }
        let most =
            if self.particles < MOST_IN_FULL_CLOUDS { MOST_IN_CLOUD } else { FEWEST_IN_CLOUD };
        let count = alive.min(most);
        let particles = (0..count).filter_map(|number| system.particle(number, count));
        let particles: Array = particles.map(written).collect();
        if particles.is_empty() {
            return cx.output.left_out(&it.name, SpriteNote::NoEmission);
        }
        self.particles += particles.len();
        cx.output.stand_in(&it.name, SpriteNote::StillCloud { count: particles.len() });
        if mode != BILLBOARD || renderer["m_RenderAlignment"].flag() == Some(true) {
            cx.output.stand_in(&it.name, SpriteNote::Billboards);
        }
        if system.module("UVModule").is_some_and(|sheet| sheet["mode"].flag() == Some(true)) {
            cx.output.stand_in(&it.name, SpriteNote::ParticleSprites);
        }

        let mut keys = shared_keys(cx, assets, it, renderer);
        if keys.get(&object::MATERIAL).is_none() {
            keys.put(&material::SHADER, "Sprites/Default");
        }
        let sort = SORT_MODES.get(renderer["m_SortMode"].integer().unwrap_or(0) as usize);
        keys.put(&object::PARTICLES, particles)
            .set(object::PARTICLE_SORT, sort.copied().unwrap_or(ParticleSort::None))
            .set(object::SORTING_FUDGE, renderer["m_SortingFudge"].number().unwrap_or(0.0))
            .comes_from(&object::PARTICLE_SORT, renderer.file_of("m_SortMode"))
            .comes_from(&object::SORTING_FUDGE, renderer.file_of("m_SortingFudge"));
        cx.add_renderer(it, "particles", keys);
    }
}

fn written(particle: Particle) -> InlineTable {
    let entries = [
        Some(("position", list(&particle.position.to_array()))),
        Some(("size", rounded(particle.size))),
        (particle.color != Vec4::ONE).then(|| ("color", list(&particle.color.to_array()))),
        (particle.rotation != 0.0).then(|| ("rotation", rounded(particle.rotation))),
        (particle.tile != WHOLE_IMAGE).then(|| ("tile", list(&particle.tile.to_array()))),
    ];
    entries.into_iter().flatten().collect()
}

struct System<'a> {
    fields: &'a Node,
    it: &'a GameObject,
}

impl System<'_> {
    /// One of the modules that are off in a new system, if it is on.
    fn module(&self, name: &str) -> Option<&Node> {
        Some(&self.fields[name]).filter(|module| module["enabled"].flag() == Some(true))
    }

    /// About how many particles it has at once.
    fn alive(&self) -> usize {
        let main = &self.fields["InitialModule"];
        let emission = &self.fields["EmissionModule"];
        if emission["enabled"].flag() == Some(false) {
            return 0;
        }
        let typical = |node: &Node, default| {
            let samples = [0.0, 0.5, 1.0].map(|time| curves::number(node, default, time, 0.5));
            (samples.iter().sum::<f32>() / 3.0).max(0.0)
        };
        let mut seconds = typical(&main["startLifetime"], 5.0);
        if self.fields["looping"].flag() == Some(false) {
            seconds = seconds.min(self.fields["lengthInSec"].number().unwrap_or(5.0));
        }
        let bursts = emission["m_Bursts"].items().iter();
        let bursts = bursts.map(|burst| typical(burst["countCurve"].or(&burst["maxCount"]), 30.0));
        let count = typical(&emission["rateOverTime"], 10.0) * seconds + bursts.sum::<f32>();
        count.ceil().min(main["maxNumParticles"].number().unwrap_or(1000.0)) as usize
    }

    /// What its positions and sizes are multiplied by, for the object's whole scale to give those
    /// that its Scaling Mode asks for.
    fn scales(&self) -> (Vec3, f32) {
        let axes = self.it.to_world.matrix3;
        let whole = Vec3::from_array([0, 1, 2].map(|axis| axes.col(axis).length()));
        let own = self.it.scale.abs() / whole;
        match self.fields["scalingMode"].integer() {
            Some(0) => (Vec3::ONE, 1.0),
            Some(2) => (Vec3::ONE, whole.x.recip()),
            _ => (own, own.x),
        }
    }

    /// The oldest has the number 0. `None` for one that has no size, or no place.
    fn particle(&self, number: usize, count: usize) -> Option<Particle> {
        let chance = |which: i32| random(number as i32, which);
        let main = &self.fields["InitialModule"];
        let start = |name: &str, default, which| {
            curves::number(&main[name], default, chance(0), chance(which))
        };
        let life = 1.0 - (number as f32 + 0.5) / count as f32;
        let age = life * start("startLifetime", 5.0, 1).max(0.0);

        let (origin, direction) =
            emitter::start(&self.fields["ShapeModule"], vec3(chance(2), chance(3), chance(4)));
        let fall = GRAVITY * start("gravityModifier", 0.0, 5) * age * age / 2.0;
        let to_local = Mat3A::from_quat(self.it.world_rotation.inverse());
        let (stretch, growth) = self.scales();
        let position =
            (origin + direction * start("startSpeed", 5.0, 6) * age + to_local * fall) * stretch;

        let growth = growth
            * self
                .module("SizeModule")
                .map_or(1.0, |it| curves::number(&it["curve"], 1.0, life, chance(7)));
        let size = start("startSize", 1.0, 8) * growth;
        let tint = self
            .module("ColorModule")
            .map_or(Vec4::ONE, |it| curves::color(&it["gradient"], life, chance(9)));
        let color = curves::color(&main["startColor"], chance(0), chance(10)) * tint;
        let is_sound = (1e-6..1e9).contains(&size) && position.abs().cmplt(Vec3::splat(1e9)).all();
        (is_sound && color.is_finite()).then(|| Particle {
            position,
            size,
            color: color.clamp(Vec4::ZERO, Vec4::ONE),
            rotation: start("startRotation", 0.0, 11).to_degrees(),
            tile: self
                .module("UVModule")
                .map_or(WHOLE_IMAGE, |sheet| tile(sheet, life, chance(12))),
        })
    }
}

/// The frame that Texture Sheet Animation shows. Frames run from the top left, row by row.
fn tile(sheet: &Node, life: f32, chance: f32) -> Vec4 {
    if sheet["mode"].flag() == Some(true) {
        return WHOLE_IMAGE;
    }
    let [columns, rows] =
        ["tilesX", "tilesY"].map(|name| sheet[name].integer().unwrap_or(1).clamp(1, 1000));
    let frames = curves::number(&sheet["frameOverTime"], life, life, chance);
    let progress =
        (frames + curves::number(&sheet["startFrame"], 0.0, 0.0, chance)).rem_euclid(1.0);
    let frame = ((progress * (columns * rows) as f32) as i64).min(columns * rows - 1);
    let corner = vec4((frame % columns) as f32, (rows - 1 - frame / columns) as f32, 1.0, 1.0);
    corner / vec4(columns as f32, rows as f32, columns as f32, rows as f32)
}
