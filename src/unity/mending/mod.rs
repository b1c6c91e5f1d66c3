//! The last step of an import: has the scene read and its frame planned, and leaves out the least
//! that keeps it from drawing.

mod load;
mod places;
mod refusals;

use glam::UVec2;
use strum::VariantArray;

use super::output::{Output, SCENE_FILE};
use super::text::files::Unread;
use super::text::objects::Mended;
use crate::base::diagnostic::Diagnostic;
use crate::base::files::{FilePath, Files};
use crate::base::text::Text;
use crate::base::text::limits::TooMuch;
use crate::frame::engine::Engine;
use crate::scene::schema::List;
use crate::scene::{Loaded, Scene};

/// Each round mends every error that it finds. Only what a mend brings to light needs another.
const MOST_ROUNDS: usize = 24;
/// The picture that the frame is planned for. Its size counts toward the limits on buffers.
const SIZE: UVec2 = UVec2::new(1920, 1080);

/// It keeps the meshes, images and shaders from one round to the next.
#[derive(Default)]
pub struct Mending {
    engine: Engine,
}

impl Mending {
    /// Mends what the scene's reader refuses. Gives the scene, with its canvases laid out.
    pub fn readable(&mut self, output: &mut Output) -> Result<Scene, Unread> {
        let (mut scene, _) = self.read(output)?;
        scene.lay_out_canvases(SIZE);
        Ok(scene)
    }

    /// Also brings the frame within its limits. Gives the scene's files.
    pub fn drawable(&mut self, output: &mut Output) -> Result<Files, Unread> {
        let path = FilePath::new(SCENE_FILE);
        let mut last = None;
        for _ in 0..MOST_ROUNDS {
            let (scene, files) = self.read(output)?;
            let mut fits = |scene| self.engine.fits(scene, &files, &path, SIZE);
            let Err(error) = fits(scene.clone()) else { return Ok(files) };
            if !load::lighten(&scene, &error, output, |scene| fits(scene).is_ok()) {
                refusals::mend(std::slice::from_ref(&error), output);
            }
            last = Some(error);
        }
        Err(beyond_mending(last))
    }

    fn read(&mut self, output: &mut Output) -> Result<(Scene, Files), Unread> {
        // A list that is too long is refused whole, and then so is all that names one of its entries.
        for &list in List::VARIANTS {
            let cause = Text::new(TooMuch::Tables { key: list.into(), most: list.most() });
            refusals::cut(output, list, list.most(), &cause);
        }
        let mut last = None;
        for _ in 0..MOST_ROUNDS {
            let files = output.written();
            let Loaded { scene, mut diagnostics } =
                self.engine.load(&files, &FilePath::new(SCENE_FILE));
            if let Some(scene) = scene {
                return Ok((scene, files));
            }
            diagnostics.retain(Diagnostic::is_error);
            refusals::mend(&diagnostics, output);
            last = diagnostics.into_iter().next();
        }
        Err(beyond_mending(last))
    }
}

fn beyond_mending(error: Option<Diagnostic>) -> Unread {
    Unread::other(Mended::Failed { cause: Text::new(error.map(|error| error.message)) })
}
