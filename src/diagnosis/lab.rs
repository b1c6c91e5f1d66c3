//! Where edited files are built and drawn, out of the user's sight.

use std::cell::RefCell;
use std::rc::Rc;
use std::task::Poll;

use glam::{UVec2, Vec4};

use crate::base::diagnostic::Diagnostic;
use crate::base::files::Files;
use crate::base::text::Text;
use crate::frame::engine::Engine;
use crate::frame::{Bitmap, Event, Frame, Picture, Pixel, Rect};
use crate::gpu::text::GpuError;
use crate::gpu::{Gpu, Rendered};
use crate::scene::Camera;

pub type Result<T> = std::result::Result<T, GpuError>;

/// Cloning is cheap, and clones share what has been compiled.
#[derive(Clone)]
pub struct Lab {
    pub gpu: Gpu,
    engine: Rc<RefCell<Engine>>,
    /// What is wrong with the original's files. A search asks with each edit, and to build the
    /// original in between would have the engine read both scenes anew each time.
    known: Rc<RefCell<Option<Faults>>>,
}

struct Faults {
    files: Files,
    found: Vec<Diagnostic>,
}

impl Lab {
    pub fn new(gpu: Gpu) -> Self {
        Self::warmed(gpu, &Engine::default())
    }

    /// A lab that starts with all that `engine` has loaded and compiled, and with the pipelines and
    /// uploads that go with them. What it compiles stays out of `engine`.
    pub fn warmed(gpu: Gpu, engine: &Engine) -> Self {
        Self {
            gpu: gpu.aside(),
            engine: Rc::new(RefCell::new(engine.clone())),
            known: Rc::default(),
        }
    }

    /// The frame of other files, with the cameras' poses and the time of `original`. It fails with the
    /// first error that the original's files do not have.
    pub fn build(
        &self,
        original: &Frame,
        files: &Files,
        size: UVec2,
    ) -> std::result::Result<Rc<Frame>, Text> {
        self.build_from(&original.scene.cameras, original, files, size)
    }

    /// The same with each camera in the place, and with the lens, of its counterpart among `seen`.
    pub fn build_from(
        &self,
        seen: &[Camera],
        original: &Frame,
        files: &Files,
        size: UVec2,
    ) -> std::result::Result<Rc<Frame>, Text> {
        let build = |files| {
            self.engine.borrow_mut().build_adjusted(files, &original.opened, size, |scene| {
                let places = counterparts(seen, &scene.cameras);
                for (pose, place) in seen.iter().zip(&places) {
                    let Some(camera) = place.map(|place| &mut scene.cameras[place]) else {
                        continue;
                    };
                    (camera.position, camera.rotation) = (pose.position, pose.rotation);
                    camera.lens = pose.lens;
                }
                if let Some(camera) = original.scene.looked_through.and_then(|it| places[it]) {
                    scene.look_through(camera);
                }
                scene.pixel_screen = original.scene.pixel_screen;
                scene.settings.time = original.scene.settings.time;
            })
        };
        let built = build(files);
        let Some(frame) = built.frame.clone().filter(|_| built.first_error().is_some()) else {
            return built.into_result();
        };
        let mut known = self.known.borrow_mut();
        known.take_if(|known| known.files != original.files);
        let known = known.get_or_insert_with(|| Faults {
            files: original.files.clone(),
            found: build(&original.files).diagnostics,
        });
        let mut errors = built.diagnostics.into_iter().filter(|found| found.is_error());
        match errors.find(|new| known.found.iter().all(|old| old.message != new.message)) {
            Some(error) => Err(Text::new(error)),
            None => Ok(frame),
        }
    }

    /// The frame drawn as its files describe it, if the one on show has been stopped part-way, or
    /// has draws hidden or moved.
    pub async fn as_written(&self, on_show: &Rendered) -> Result<Option<Rendered>> {
        let shown = &on_show.frame;
        let Ok(written) = self.build(shown, &shown.files, shown.size) else { return Ok(None) };
        let outline = |event: &Event| (event.key(), event.draw().map(|it| it.mesh.vertices.len()));
        if shown.events.iter().map(outline).eq(written.events.iter().map(outline)) {
            return Ok(None);
        }
        self.render(written).await.map(Some)
    }

    /// Draws a frame at one pixel, and starts to read back the colour that is stored there.
    pub async fn glance(
        &self,
        frame: Rc<Frame>,
        pixel: Pixel,
    ) -> Result<impl Future<Output = Result<Vec4>> + use<>> {
        Ok(self.render_at(frame, pixel).await?.stored_color(pixel))
    }

    pub async fn render(&self, frame: Rc<Frame>) -> Result<Rendered> {
        self.pause().await;
        self.gpu.render_in_turns(frame, None).await
    }

    /// The camera's picture is sure to be finished only at the pixel.
    pub async fn render_at(&self, frame: Rc<Frame>, pixel: Pixel) -> Result<Rendered> {
        let area = Rect::texel(pixel.texel(frame.size));
        self.pause().await;
        self.gpu.render_in_turns(frame, Some(area)).await
    }

    /// Lets the interface run. Long work calls this between its steps.
    pub async fn pause(&self) {
        crate::gpu::give_way_if_due().await;
    }
}

/// Where each camera is among those of an edited scene. An edit may reorder them, which keeps their
/// names, or make another the main one, which renames those that have none written.
fn counterparts(cameras: &[Camera], edited: &[Camera]) -> Vec<Option<usize>> {
    let by_name = |camera: &Camera| edited.iter().position(|it| it.name == camera.name);
    let named: Vec<_> = cameras.iter().map(by_name).collect();
    match named.contains(&None) && cameras.len() == edited.len() {
        true => (0..edited.len()).map(Some).collect(),
        false => named,
    }
}

/// The camera's picture as it is shown.
pub async fn bitmap(rendered: &Rendered) -> Result<Bitmap> {
    let (size, rgba) = rendered.pixels(Picture::COLOR).await?;
    Ok(Bitmap { size, rgba })
}

/// Runs measurements side by side, so that they share their round trips. On the desktop nothing
/// wakes a read-back, so unlike the usual joins this polls every one each time.
pub async fn join_all<T>(
    futures: impl IntoIterator<Item = impl Future<Output = Result<T>>>,
) -> Result<Vec<T>> {
    let mut running: Vec<_> = futures.into_iter().map(|it| (Box::pin(it), None)).collect();
    std::future::poll_fn(|context| {
        for (future, result) in running.iter_mut().filter(|(_, result)| result.is_none()) {
            if let Poll::Ready(finished) = future.as_mut().poll(context) {
                *result = Some(finished);
            }
        }
        let is_done = running.iter().all(|(_, result)| result.is_some());
        if is_done { Poll::Ready(()) } else { Poll::Pending }
    })
    .await;
    running.into_iter().filter_map(|(_, result)| result).collect()
}
