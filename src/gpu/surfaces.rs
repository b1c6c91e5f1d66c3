//! The surfaces that stand for a frame's resources.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Index;
use std::rc::Rc;

use wgpu::TextureFormat;

use super::recipe::Recipe;
use super::surface::{Canvas, texture_format};
use super::{Gpu, Surface, depth_ranges};
use crate::frame::{Attachments, Content, Frame, Resource, Target};

#[derive(Clone)]
pub struct Surfaces {
    pub frame: Rc<Frame>,
    by_target: BTreeMap<Target, Rc<Surface>>,
    /// The depth ranges of those shadow maps that have them.
    ranges: BTreeMap<Target, Rc<Surface>>,
    /// The shadow maps that are still to be drawn, and that later frames may then take.
    recipes: BTreeMap<Target, Rc<Recipe>>,
    /// The shadow maps that an earlier frame has drawn.
    taken: BTreeSet<Target>,
}

impl Surfaces {
    /// A surface of one sample for each target that these events of a frame write.
    pub fn new(gpu: &Gpu, frame: &Rc<Frame>, events: impl IntoIterator<Item = usize>) -> Self {
        let mut surfaces = Self::none(frame);
        surfaces.lend_missing(gpu, events);
        surfaces
    }

    /// The surfaces of a whole frame. Shadow maps that are there already are taken first, since
    /// lending a surface forgets what it holds.
    pub fn of_frame(gpu: &Gpu, frame: &Rc<Frame>) -> Self {
        let mut surfaces = Self::none(frame);
        let mut ranged = Vec::new();
        for target in frame.resources.keys().copied() {
            let has_ranges = depth_ranges::pay_for(frame, target);
            ranged.extend(has_ranges.then_some(target));
            if let Some(recipe) = Recipe::of(frame, target)
                && surfaces.take(gpu, target, &recipe, has_ranges).is_none()
            {
                surfaces.recipes.insert(target, Rc::new(recipe));
            }
        }
        surfaces.lend_missing(gpu, 0..frame.events.len());
        for target in ranged.into_iter().filter(|map| surfaces.by_target.contains_key(map)) {
            let size = depth_ranges::size_for(frame.size_of(target));
            let lend = || gpu.surfaces.lend(depth_ranges::FORMAT, size);
            surfaces.ranges.entry(target).or_insert_with(lend);
        }
        surfaces
    }

    fn none(frame: &Rc<Frame>) -> Self {
        Self {
            frame: frame.clone(),
            by_target: BTreeMap::new(),
            ranges: BTreeMap::new(),
            recipes: BTreeMap::new(),
            taken: BTreeSet::new(),
        }
    }

    fn take(&mut self, gpu: &Gpu, target: Target, recipe: &Recipe, has_ranges: bool) -> Option<()> {
        let map = gpu.surfaces.find(recipe, format_of(gpu, &self.frame.resources[&target]))?;
        if has_ranges {
            self.ranges.insert(target, gpu.surfaces.find(recipe, depth_ranges::FORMAT)?);
        }
        self.by_target.insert(target, map);
        self.taken.insert(target);
        Some(())
    }

    fn lend_missing(&mut self, gpu: &Gpu, events: impl IntoIterator<Item = usize>) {
        let frame = &self.frame;
        for target in events.into_iter().flat_map(|event| frame.events[event].writes.targets()) {
            self.by_target.entry(target).or_insert_with(|| {
                let resource = &frame.resources[&target];
                gpu.surfaces.lend(format_of(gpu, resource), resource.size)
            });
        }
    }

    /// Whether a target is finished already, so that its events must not run.
    pub fn is_taken(&self, target: Target) -> bool {
        self.taken.contains(&target)
    }

    /// Lets later frames take the shadow maps, once these have been drawn.
    pub fn keep_maps(&self) {
        for (target, recipe) in &self.recipes {
            for surface in [self.get(*target), self.ranges(*target)].into_iter().flatten() {
                surface.made_from.replace(Some(recipe.clone()));
            }
        }
    }

    pub fn ranges(&self, map: Target) -> Option<&Rc<Surface>> {
        self.ranges.get(&map)
    }

    /// The same, with a new surface of several samples for each resource that has them.
    pub fn multisampled(&self, gpu: &Gpu) -> Self {
        let mut surfaces = self.clone();
        for (target, surface) in &mut surfaces.by_target {
            if self.frame.has_samples(*target) {
                *surface = gpu.surfaces.lend_multisampled(surface.format(), surface.size);
            }
        }
        surfaces
    }

    pub fn get(&self, target: Target) -> Option<&Rc<Surface>> {
        self.by_target.get(&target)
    }

    pub fn canvas(&self, attachments: &Attachments) -> Canvas {
        Canvas {
            colors: attachments.colors.iter().map(|color| self[*color].clone()).collect(),
            depth: attachments.depth.map(|depth| self[depth].clone()),
        }
    }
}

impl Index<Target> for Surfaces {
    type Output = Rc<Surface>;

    fn index(&self, target: Target) -> &Rc<Surface> {
        &self.by_target[&target]
    }
}

fn format_of(gpu: &Gpu, resource: &Resource) -> TextureFormat {
    let wants_float = resource.content == Content::CopiedDepth
        && gpu.device.has(wgpu::Features::DEPTH32FLOAT_STENCIL8);
    match texture_format(resource.format) {
        TextureFormat::Depth24PlusStencil8 if wants_float => TextureFormat::Depth32FloatStencil8,
        format => format,
    }
}
