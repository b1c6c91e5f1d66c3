//! A frame that has been drawn. The files beneath this one are the ways of looking at it.

mod depth;
mod display;
mod fate;
mod inspection;
mod legend;
mod probe;
mod reads;
mod sample_probe;
mod stories;
mod watch;

use std::rc::Rc;

pub use inspection::{Detail, Inspection};
pub use legend::Texels;
pub use stories::{Stories, Story};

use super::draw::{Bound, bind, set_scissor};
use super::encoder::Encoder;
use super::multisample::resolve;
use super::pipeline::Purpose;
use super::surface::{Canvas, Surface, extent};
use super::surfaces::Surfaces;
use super::tools::{Inputs, Tool};
use super::{Gpu, Result, depth_ranges};
use crate::frame::{Action, Draw, Event, Frame, Rect, Target, View, ViewId};

/// A frame's buffers once it has been drawn. They stay as they are for as long as this is held,
/// so a pixel is always measured in the frame that was on screen when it was picked.
pub struct Rendered {
    pub frame: Rc<Frame>,
    gpu: Gpu,
    /// With MSAA a colour is resolved, and its depth is drawn again without MSAA.
    surfaces: Surfaces,
    /// By event.
    bound: Vec<Option<Bound>>,
}

impl Rendered {
    pub(super) fn undrawn(gpu: &Gpu, frame: Rc<Frame>) -> Self {
        let surfaces = Surfaces::of_frame(gpu, &frame);
        let with_view = |event: &Event| match &event.action {
            Action::Draw(draw) => Some((draw.clone(), frame.view_of(event.view))),
            Action::Clear(_) | Action::Copy { .. } => None,
        };
        let draws: Vec<_> = frame.events.iter().filter_map(with_view).collect();
        let mut all = bind(gpu, &draws, &surfaces).into_iter();
        let bound =
            frame.events.iter().map(|event| event.draw().and_then(|_| all.next())).collect();
        Self { frame, gpu: gpu.clone(), surfaces, bound }
    }

    /// Makes the pipelines that [`Self::draw`] will need.
    pub(super) async fn prepare(&self) -> Result<()> {
        let drawn = self.surfaces.multisampled(&self.gpu);
        for (number, event) in self.frame.events.iter().enumerate() {
            let Some(bound) = self.bound_draw(number) else { continue };
            bound.prepare(&self.gpu, &drawn.canvas(&event.writes), Purpose::Real).await?;
            if self.frame.has_samples(event.target()) {
                let canvas = self.counting_canvas(event.target());
                bound.prepare(&self.gpu, &canvas, self.counting(number)).await?;
            }
        }
        Ok(())
    }

    /// See [`Gpu::render_part`].
    pub(super) fn draw(&self, area: Option<Rect>) {
        let target_of = |event: &usize| self.frame.events[*event].target();
        let is_due = |event: &usize| !self.surfaces.is_taken(target_of(event));
        let events: Vec<_> = (0..self.frame.events.len()).filter(is_due).collect();
        let mut encoder = self.gpu.encoder("frame");
        if self.frame.resources.values().any(|resource| resource.is_multisampled) {
            self.execute_multisampled(&mut encoder, &events);
        } else {
            let may_be_sampled = |event| target_of(event) != Target::Color && area.is_some();
            let last_sampled = events.iter().rposition(may_be_sampled);
            let (whole, rest) = events.split_at(last_sampled.map_or(0, |last| last + 1));
            self.execute(&mut encoder, whole, &self.surfaces, None);
            self.execute(&mut encoder, rest, &self.surfaces, area);
        }
        encoder.submit();
    }

    pub(super) fn keep_maps(&self) {
        self.surfaces.keep_maps();
    }

    /// Runs events on a set of surfaces. Draws that follow on the same ones share a render pass.
    fn execute(
        &self,
        encoder: &mut Encoder,
        events: &[usize],
        surfaces: &Surfaces,
        scissor: Option<Rect>,
    ) {
        let all = &self.frame.events;
        let tools = &self.gpu.tools;
        let continues =
            |a: &usize, b: &usize| all[*b].draw().is_some() && all[*a].writes == all[*b].writes;
        for run in events.chunk_by(continues) {
            let first = &all[run[0]];
            let canvas = surfaces.canvas(&first.writes);
            let area = scissor.unwrap_or(Rect::whole(canvas.size()));
            let far = self.view(run[0]).far_depth();
            let mut pass = match &first.action {
                Action::Clear(clear) => {
                    let depth = clear.depth.then_some(far);
                    canvas.begin_clearing_aspects(encoder, &clear.colors, depth, clear.stencil)
                }
                Action::Copy { from } if from.is_depth() => {
                    let mut pass = canvas.begin_clearing(encoder, &[], Some(far));
                    let inputs = Inputs { source: Some(&surfaces[*from]), ..Inputs::default() };
                    tools.apply(&mut pass, &canvas, Tool::CopyDepth, &tools.inputs(&inputs), area);
                    pass
                }
                Action::Copy { from } => {
                    copy_color(encoder, &surfaces[*from], &canvas.colors[0], area);
                    continue;
                }
                Action::Draw(_) => canvas.begin(encoder),
            };
            set_scissor(&mut pass, area);
            for bound in run.iter().filter_map(|event| self.bound[*event].as_ref()) {
                bound.issue(&self.gpu, &mut pass, &canvas, Purpose::Real);
            }
            drop(pass);
            if let Some(ranges) = surfaces.ranges(first.target()) {
                depth_ranges::draw(&self.gpu, encoder, &surfaces[first.target()], ranges);
                encoder.flush();
            }
        }
    }

    /// Depth and stencil cannot be resolved, so for their pictures they are drawn once more.
    fn execute_multisampled(&self, encoder: &mut Encoder, events: &[usize]) {
        let drawn = self.surfaces.multisampled(&self.gpu);
        self.execute(encoder, events, &drawn, None);
        let has_samples = |target: &Target| self.frame.has_samples(*target);
        for target in self.frame.targets().into_iter().filter(has_samples) {
            let color = &self.surfaces[target];
            resolve(encoder, &drawn[target], color, Rect::whole(color.size));
            self.count_into(encoder, target, &self.counting_canvas(target));
        }
    }

    fn counting_canvas(&self, target: Target) -> Canvas {
        let counts =
            self.gpu.surfaces.lend(wgpu::TextureFormat::R8Unorm, self.surfaces[target].size);
        Canvas::new(&counts, self.frame.depth_of(target).and_then(|depth| self.surfaces.get(depth)))
    }

    /// Draws a target's events again, counting the fragments that pass instead of colouring. That
    /// leaves the counts in a canvas's colour, and the target's depth and stencil in its depth.
    fn count_into(&self, encoder: &mut Encoder, target: Target, canvas: &Canvas) {
        let all = &self.frame.events;
        let mut events = self.frame.replay(target).events;
        events.retain(|event| all[*event].writes.depth == self.frame.depth_of(target));
        let mut zeroed: &[_] = &[glam::Vec4::ZERO];
        // A frame may be stopped before the target's first event.
        if events.is_empty() {
            canvas.begin_clearing(encoder, zeroed, None);
        }
        for run in events.chunk_by(|_, later| all[*later].draw().is_some()) {
            let (depth, stencil) = match &all[run[0]].action {
                Action::Clear(clear) => (clear.depth, clear.stencil),
                Action::Copy { .. } | Action::Draw(_) => (false, false),
            };
            let far = depth.then(|| self.view(run[0]).far_depth());
            let colors = std::mem::take(&mut zeroed);
            let mut pass = canvas.begin_clearing_aspects(encoder, colors, far, stencil);
            for event in run {
                if let Some(bound) = &self.bound[*event] {
                    bound.issue(&self.gpu, &mut pass, canvas, self.counting(*event));
                }
            }
        }
    }

    /// How to count a draw's passing fragments with one sample a pixel.
    fn counting(&self, event: usize) -> Purpose {
        let event = &self.frame.events[event];
        let is_masked = self.frame.has_samples(event.target())
            && event.draw().is_some_and(|draw| draw.state.alpha_to_mask.value);
        if is_masked { Purpose::OverdrawMasked } else { Purpose::Overdraw }
    }

    fn view(&self, event: usize) -> &View {
        self.frame.view_of(self.frame.events[event].view)
    }

    fn bound_draw(&self, event: usize) -> Option<&Bound> {
        self.bound.get(event)?.as_ref()
    }

    /// Binds a draw that is not among the frame's own, but reads the same textures.
    fn bind_other(&self, draw: Rc<Draw>, view: ViewId) -> Bound {
        bind(&self.gpu, &[(draw, self.frame.view_of(view))], &self.surfaces).remove(0)
    }
}

fn copy_color(encoder: &mut Encoder, from: &Surface, to: &Surface, area: Rect) {
    if from.texture.sample_count() > 1 {
        return resolve(encoder, from, to, area);
    }
    let [from, to] = [from, to].map(|surface| surface.copied_at(area.origin));
    encoder.copy_texture(from, to, extent(area.size));
}
