//! Which pixel is picked, and its history. One measurement is in flight at a time and the latest
//! wish wins. What is on show stays until the next has arrived.

use std::rc::{Rc, Weak};

use eframe::egui;
use glam::{IVec2, UVec2, Vec2};

use super::task::Task;
use crate::frame::{Frame, Pixel, Target};
use crate::gpu::{Inspection, Rendered};
use crate::lesson::Point;
use crate::text::Text;
use crate::text::gpu::GpuError;

#[derive(Clone, Debug)]
pub enum Pin {
    /// A lesson's pin, which stays on its point of the scene as the camera moves.
    Point(Point),
    /// A clicked pixel, in a picture of that size.
    Pixel(Pixel, UVec2),
}

pub struct Report {
    /// The frame that was measured, which may be older than the one on screen.
    pub frame: Rc<Frame>,
    pub inspection: Inspection,
    question: Question,
}

#[derive(Clone)]
struct Question {
    rendered: Weak<Rendered>,
    target: Target,
    pixel: Pixel,
    with_lighting: bool,
}

impl Question {
    fn answers(&self, other: &Self) -> bool {
        self.rendered.ptr_eq(&other.rendered)
            && (self.target, self.pixel) == (other.target, other.pixel)
            && self.with_lighting >= other.with_lighting
    }
}

impl Report {
    pub fn is_about_the_same_as(&self, other: &Self) -> bool {
        self.question.answers(&other.question)
    }
}

type Answer = (Slot, Question, Result<Report, GpuError>);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Slot {
    Inspected,
    Glanced,
    Detailed,
}

#[derive(Default)]
pub struct Picking {
    pub pin: Option<Pin>,
    /// A shadow map has a pin of its own, since its texels are not the camera's pixels.
    pub texel: Option<(Target, Pixel)>,
    pub hover: Option<Pixel>,
    /// The pinned pixel's history, or else that of the one last pointed at.
    pub inspected: Option<Rc<Report>>,
    /// The history of the pixel under the pointer, while another is pinned.
    pub glanced: Option<Rc<Report>>,
    /// The inspected pixel with its lights and depth steps, which take longer. It may lag behind.
    pub detailed: Option<Rc<Report>>,
    pub failure: Option<Text>,
    /// What the GPU refused about the frame on show, so that it is not asked again.
    failed: Vec<Question>,
    measuring: Option<Task<Answer>>,
}

impl Picking {
    pub fn on(pin: Pin) -> Self {
        Self { pin: Some(pin), ..Self::default() }
    }

    /// The pinned pixel of a target, if it is in the picture.
    pub fn pinned(&self, frame: &Frame, target: Target) -> Option<Pixel> {
        let size = frame.size_of(target.buffer());
        let pixel = match (target, self.texel, self.pin.as_ref()) {
            (_, Some((own, texel)), _) if own == target => texel,
            (Target::ShadowMap(light), _, Some(Pin::Point(point))) => {
                let place = frame.shadow_map(light)?.locate(
                    &frame.scene.lights[light],
                    point.world(&frame.scene).ok()?,
                    frame.has_mask(light),
                );
                Pixel::at(place?.truncate(), size)?
            }
            (Target::ShadowMap(_), ..) | (.., None) => return None,
            (.., Some(Pin::Point(point))) => crate::observe::pixel_of(frame, point)?,
            // The view scales with the picture's height, about its centre.
            (.., Some(Pin::Pixel(pixel, then))) => {
                let stretch = Vec2::new(then.x as f32 / then.y as f32 / frame.view.aspect, 1.0);
                Pixel::at((pixel.uv(*then) - 0.5) * stretch + 0.5, size)?
            }
        };
        pixel.is_inside(size).then_some(pixel)
    }

    pub fn pin_pixel(&mut self, target: Target, pixel: Pixel, size: UVec2) {
        match target {
            Target::ShadowMap(_) => self.texel = Some((target, pixel)),
            _ => self.pin = Some(Pin::Pixel(pixel, size)),
        }
    }

    pub fn step(&mut self, frame: &Frame, target: Target, by: IVec2) {
        let size = frame.size_of(target.buffer());
        let from = self
            .pinned(frame, target)
            .or(self.hover)
            .map_or(size / 2, |pixel| UVec2::new(pixel.x, pixel.y));
        let to = from.saturating_add_signed(by).min(size - 1);
        self.pin_pixel(target, Pixel { x: to.x, y: to.y }, size);
    }

    pub fn unpin(&mut self) {
        (self.pin, self.texel) = (None, None);
    }

    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn is_measuring(&self) -> bool {
        self.measuring.is_some()
    }

    pub fn update(
        &mut self,
        ctx: &egui::Context,
        rendered: Option<&Rc<Rendered>>,
        target: Target,
        at_rest: bool,
    ) {
        match Task::finish(&mut self.measuring, ctx) {
            Some((_, question, Err(error))) => {
                self.failure = Some(Text::new(error));
                self.failed.retain(|old| old.rendered.ptr_eq(&question.rendered));
                self.failed.push(question);
            }
            Some((Slot::Inspected, _, Ok(report))) => {
                (self.inspected, self.failure) = (Some(Rc::new(report)), None)
            }
            Some((Slot::Glanced, _, Ok(report))) => self.glanced = Some(Rc::new(report)),
            Some((Slot::Detailed, _, Ok(report))) => self.detailed = Some(Rc::new(report)),
            None => {}
        }
        let Some(rendered) = rendered.cloned() else {
            (self.inspected, self.detailed) = (None, None);
            return;
        };
        let (pinned, size) =
            (self.pinned(&rendered.frame, target), rendered.frame.size_of(target.buffer()));
        self.inspected.take_if(|report| pinned.is_none() && report.question.target != target);
        let last = self.inspected.as_ref().map(|report| report.question.pixel);
        let inspected = pinned.or(self.hover).or(last);
        let wishes = [
            (Slot::Inspected, &self.inspected, inspected, false),
            (Slot::Glanced, &self.glanced, pinned.and(self.hover), false),
            (Slot::Detailed, &self.detailed, inspected.filter(|_| at_rest), true),
        ];
        let unmet = wishes.into_iter().find_map(|(slot, report, pixel, with_lighting)| {
            let pixel = pixel.filter(|pixel| pixel.is_inside(size))?;
            let question =
                Question { rendered: Rc::downgrade(&rendered), target, pixel, with_lighting };
            let asked = report
                .iter()
                .map(|report| &report.question)
                .chain(&self.failed)
                .any(|asked| asked.answers(&question));
            (!asked).then_some((slot, question))
        });
        if let Some((slot, question)) = unmet.filter(|_| self.measuring.is_none()) {
            self.measuring = Some(Task::spawn(ctx, async move {
                let inspection =
                    rendered.inspect(target, question.pixel, question.with_lighting).await;
                let report = inspection.map(|inspection| Report {
                    frame: rendered.frame.clone(),
                    inspection,
                    question: question.clone(),
                });
                (slot, question, report)
            }));
        }
    }
}
