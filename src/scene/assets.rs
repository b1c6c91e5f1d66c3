//! Keeps imported meshes and images, since a scene is loaded again each time a slider moves.

use std::collections::HashMap;
use std::sync::Arc;

use super::import::{self, Fault, Read};
use super::{MOST_SUB_MESHES, Mesh, Texture};
use crate::base::files::{FilePath, Files};
use crate::base::text::Text;
use crate::scene::text::Limit;

/// One entry for each path. It is reused, failure included, while the files it read are unchanged.
#[derive(Clone, Default)]
pub struct Assets {
    meshes: HashMap<FilePath, Entry<Mesh>>,
    textures: HashMap<FilePath, Entry<Texture>>,
    /// The meshes that have been cut into their sub-meshes.
    splits: HashMap<FilePath, Split>,
    /// The unpacked size of each file that the scene being loaded has named so far.
    in_use: HashMap<FilePath, usize>,
    /// The sum of those sizes.
    bytes_in_use: usize,
}

const MOST_MEGABYTES: usize = 512;

struct Entry<T> {
    /// Holding the bytes keeps their address from being reused. `None` could not be read.
    inputs: Vec<(FilePath, Option<Arc<[u8]>>)>,
    result: Result<Arc<T>, Fault>,
}

// Deriving it would ask for `T: Clone`.
impl<T> Clone for Entry<T> {
    fn clone(&self) -> Self {
        Self { inputs: self.inputs.clone(), result: self.result.clone() }
    }
}

#[derive(Clone)]
struct Split {
    whole: Arc<Mesh>,
    parts: Arc<[Arc<Mesh>]>,
}

impl Assets {
    /// Forgets what the scene before this one did not use.
    pub(super) fn start_scene(&mut self) {
        let used = std::mem::take(&mut self.in_use);
        self.bytes_in_use = 0;
        self.meshes.retain(|path, _| used.contains_key(path));
        self.splits.retain(|path, _| used.contains_key(path));
        self.textures.retain(|path, _| used.contains_key(path));
    }

    /// Once the scene is past its limit, nothing more is unpacked.
    fn admit(&mut self, path: &FilePath) -> Result<(), Fault> {
        if self.bytes_in_use > MOST_MEGABYTES << 20 && !self.in_use.contains_key(path) {
            return Err(Limit::Imports { megabytes: MOST_MEGABYTES }.into());
        }
        self.in_use.entry(path.clone()).or_default();
        Ok(())
    }

    pub(super) fn mesh(&mut self, files: &Files, path: &FilePath) -> Result<Arc<Mesh>, Fault> {
        self.admit(path)?;
        let mesh = cached(&mut self.meshes, files, path, import::mesh)?;
        self.count(path, mesh.bytes());
        Ok(mesh)
    }

    /// The sub-meshes of the mesh that `path` gave, as many as can have a material.
    pub(super) fn sub_meshes(&mut self, path: &FilePath, whole: &Arc<Mesh>) -> Arc<[Arc<Mesh>]> {
        if !self.splits.get(path).is_some_and(|split| Arc::ptr_eq(&split.whole, whole)) {
            let numbers = 0..whole.sub_mesh_count().min(MOST_SUB_MESHES);
            let parts = numbers.map(|number| Arc::new(whole.sub_mesh(number))).collect();
            self.splits.insert(path.clone(), Split { whole: whole.clone(), parts });
        }
        let parts = self.splits[path].parts.clone();
        self.count(path, parts.iter().chain([whole]).map(|mesh| mesh.bytes()).sum());
        parts
    }

    /// Notes that a file takes at least this much memory.
    fn count(&mut self, path: &FilePath, bytes: usize) {
        let counted = self.in_use.entry(path.clone()).or_default();
        self.bytes_in_use += bytes.saturating_sub(*counted);
        *counted = bytes.max(*counted);
    }

    pub(super) fn texture(
        &mut self,
        files: &Files,
        path: &FilePath,
    ) -> Result<Arc<Texture>, Fault> {
        self.admit(path)?;
        let texture = cached(&mut self.textures, files, path, import::texture)?;
        self.count(path, size_of_val(&texture.texels[..]));
        Ok(texture)
    }
}

/// Imports one image by itself, to learn whether it is sound before a scene comes to name it.
pub fn import_image(files: &Files, path: &FilePath) -> Result<Arc<Texture>, Text> {
    Assets::default().texture(files, path).map_err(|fault| fault.message(path))
}

/// Imports one mesh by itself, as [`import_image`] does an image.
pub fn import_mesh(files: &Files, path: &FilePath) -> Result<Arc<Mesh>, Text> {
    Assets::default().mesh(files, path).map_err(|fault| fault.message(path))
}

fn cached<T>(
    entries: &mut HashMap<FilePath, Entry<T>>,
    files: &Files,
    path: &FilePath,
    import: fn(&FilePath, &mut Read) -> Result<T, Fault>,
) -> Result<Arc<T>, Fault> {
    let unchanged = |(path, old): &(FilePath, Option<Arc<[u8]>>)| {
        files.bytes(path).ok().as_ref().map(Arc::as_ptr) == old.as_ref().map(Arc::as_ptr)
    };
    if let Some(entry) = entries.get(path).filter(|entry| entry.inputs.iter().all(unchanged)) {
        return entry.result.clone();
    }
    let mut inputs = Vec::new();
    let result = import(path, &mut |path| {
        let bytes = files.bytes(path);
        inputs.push((path.clone(), bytes.clone().ok()));
        bytes.map_err(|error| Fault::File(path.clone(), error))
    });
    let result = result.map(Arc::new);
    entries.insert(path.clone(), Entry { inputs, result: result.clone() });
    result
}
