//! The draws of Render Objects features, as `RenderObjectsPass.cs` issues them.

use std::ops::RangeInclusive;
use std::rc::Rc;

use ahash::HashMap;

use super::{lights, objects};
use crate::base::diagnostic::Diagnostic;
use crate::base::text::Text;
use crate::frame::model::{Draw, Event, FeatureDraw, Material, View};
use crate::frame::shared::builder::Builder;
use crate::frame::shared::call::Call;
use crate::frame::shared::order::Placed;
use crate::frame::text::features::{FeatureFault, FeatureWhy};
use crate::scene::{
    MaterialInputs, MaterialOptions, RenderEvent, RenderObjects, Replacement, Values,
};
use crate::shader::library::LoadedPass;
use crate::shader::shaderlab::RenderState;

/// The draws of the features whose event is among these. Those of one event go in the file's order.
pub fn at(
    builder: &mut Builder,
    order: &[Placed],
    events: RangeInclusive<RenderEvent>,
) -> Vec<Event> {
    let scene = builder.frame.scene.clone();
    let due = builder.frame.features().filter(|(_, feature)| events.contains(&feature.event.value));
    let mut due: Vec<_> = due.map(|(index, _)| (index, &scene.render_objects[index])).collect();
    due.sort_by_key(|(_, feature)| feature.event.value);
    let mut drawn = Vec::new();
    for (index, feature) in due {
        match FeaturePass::new(builder, index, feature).and_then(|it| it.draw(builder, order)) {
            Ok(events) => drawn.extend(events),
            Err(error) => builder.report(error),
        }
    }
    drawn
}

struct FeaturePass<'a> {
    index: usize,
    feature: &'a RenderObjects,
    tags: Vec<String>,
    /// The override material, or the override shader with its defaults, and the pass to draw.
    replacement: Option<(Rc<Material>, Rc<LoadedPass>)>,
    /// The replacement as it is drawn for each of the objects' own materials.
    fitted: HashMap<*const Material, Rc<Material>>,
}

impl<'a> FeaturePass<'a> {
    fn new(
        builder: &mut Builder,
        index: usize,
        feature: &'a RenderObjects,
    ) -> Result<Self, Diagnostic> {
        let no_values = Values::new();
        let inputs = feature.replacement.as_ref().map(|replacement| match replacement {
            Replacement::Material(material) => material.material_inputs(),
            Replacement::Shader(shader) => MaterialInputs {
                shader,
                queue: None,
                keywords: &[],
                properties: &no_values,
                options: MaterialOptions::NONE,
            },
        });
        let material = inputs.map(|inputs| builder.materials.material(inputs)).transpose()?;
        let with_pass =
            |material: Rc<Material>| Ok((material.clone(), pass_of(feature, &material)?));
        let replacement = material.map(with_pass).transpose()?;
        Ok(Self { index, feature, tags: feature.tags(), replacement, fitted: HashMap::default() })
    }

    /// Objects are chosen and sorted by their own material, whatever replaces it.
    fn draw(mut self, builder: &mut Builder, order: &[Placed]) -> Result<Vec<Event>, Diagnostic> {
        let mut events = Vec::new();
        for placed in order {
            let frame = &builder.frame;
            let is_chosen = frame.is_seen(placed.object)
                && frame.queue_range(placed.object) == self.feature.queue.value
                && self.feature.layer_mask.contains(&frame.scene.objects[placed.object].layer);
            if is_chosen {
                events.extend(self.object(builder, placed)?);
            }
        }
        Ok(events)
    }

    fn object(&mut self, builder: &mut Builder, placed: &Placed) -> Result<Vec<Event>, Diagnostic> {
        let object = placed.object;
        let mut events = Vec::new();
        for (tag, own_pass) in builder.frame.tagged_passes(&self.tags, object) {
            let material = self.fitted_to(builder, object)?;
            let pass = self.replacement.as_ref().map_or(&own_pass, |(_, pass)| pass);
            let mut call = Call::object(&builder.frame, object, pass);
            call.material = material.clone().unwrap_or(call.material);
            lights::add_lights(&mut call, &builder.frame, object);
            if let Some(camera) = self.feature.camera {
                look_through(&mut call, &builder.frame.overridden_view(camera));
            }
            let mut draw = builder.draw(call);
            draw.feature = Some(FeatureDraw { index: self.index, tag, material });
            if self.is_culled(builder, object, &draw) {
                continue;
            }
            override_state(self.feature, &mut draw.state);
            objects::finish(builder, &mut draw, self.feature.event.value);
            let mode = self.tags[tag].clone();
            let rest = match self.replacement.is_some() && !events.is_empty() {
                true => Text::new(FeatureWhy::Again { mode: mode.clone() }),
                false => placed.why.clone(),
            };
            let why = self.why(builder, &draw, mode, rest);
            events.push(builder.drawing(builder.frame.color(), draw, why));
        }
        Ok(events)
    }

    fn fitted_to(
        &mut self,
        builder: &mut Builder,
        object: usize,
    ) -> Result<Option<Rc<Material>>, Diagnostic> {
        let Some((replacement, _)) = &self.replacement else { return Ok(None) };
        let own = &builder.frame.materials[object];
        if let Some(known) = self.fitted.get(&Rc::as_ptr(own)) {
            return Ok(Some(known.clone()));
        }
        let mut material = Material {
            queue: own.queue,
            queue_set_at: own.queue_set_at.clone(),
            ..Material::clone(replacement)
        };
        if self.feature.override_material().is_none() {
            material.values.extend(&own.values);
            material.keywords = own.keywords.clone();
        }
        let material = builder.materials.counted(material, &self.feature.span)?;
        self.fitted.insert(Rc::as_ptr(own), material.clone());
        Ok(Some(material))
    }

    /// The camera culls by its own view and the mesh's bounds, wherever the feature would put that.
    fn is_culled(&self, builder: &Builder, object: usize, draw: &Draw) -> bool {
        let frame = &builder.frame;
        !frame.camera().may_see(&frame.scene.objects[object].world_bounds())
            && (self.feature.camera.is_some() || draw.program.facts().moves_vertices())
    }

    fn why(&self, builder: &Builder, draw: &Draw, mode: String, rest: Text) -> FeatureWhy {
        let feature = builder.frame.feature_label(self.index);
        let event = format!("{:?}", self.feature.event.value);
        match &self.feature.replacement {
            None => FeatureWhy::OwnPass { feature, event, mode, rest },
            Some(Replacement::Material(material)) => {
                FeatureWhy::Material { feature, event, material: material.name.value.clone(), rest }
            }
            Some(Replacement::Shader(_)) => {
                FeatureWhy::Shader { feature, event, shader: draw.pass.shader.clone(), rest }
            }
        }
    }
}

/// The pass is taken by its number, whatever its LightMode. A shader with an error has only one.
fn pass_of(feature: &RenderObjects, material: &Material) -> Result<Rc<LoadedPass>, Diagnostic> {
    let shader = &material.shader;
    let wanted = feature.pass.value;
    let found = shader.passes.iter().find(|it| it.index == wanted as usize || material.is_error());
    found.cloned().ok_or_else(|| {
        let count = shader.passes.len();
        let problem = FeatureFault::NoSuchPass { shader: shader.name.clone(), pass: wanted, count };
        Diagnostic::error(problem, feature.pass.set_at.as_ref().unwrap_or(&feature.span).clone())
    })
}

fn override_state(feature: &RenderObjects, state: &mut RenderState) {
    if let Some(depth) = &feature.depth {
        state.z_test = depth.test.clone();
        state.z_write = depth.write.clone();
    }
    if let Some(stencil) = &feature.stencil {
        state.stencil = stencil.clone();
    }
}

/// Unity replaces the view and the projection, and leaves their inverses and the camera's position.
fn look_through(call: &mut Call, view: &View) {
    call.values.matrix("unity_MatrixV", view.world_to_view());
    call.values.matrix("glstate_matrix_projection", view.projection());
    call.values.matrix("unity_MatrixVP", view.world_to_clip());
}
