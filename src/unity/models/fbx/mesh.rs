//! A geometry's polygons, as vertices and triangles.

use std::rc::Rc;

use ahash::{HashMap, HashSet};
use glam::{DVec3, Vec2, Vec3, Vec4};
use xxhash_rust::xxh64::xxh64;

use super::document::{Document, Object};
use super::layers::{Corner, Layer, Mapping};
use super::skin::{self, Cluster};
use super::space::Space;
use crate::scene::import::builder::within_limit;
use crate::scene::{FurtherUvs, MOST_SUB_MESHES, Vertex};
use crate::unity::models::geometry::Geometry;
use crate::unity::models::settings::MeshSettings;
use crate::unity::text::models::FbxFault;

const UV_SETS: usize = 8;

/// What it takes to make one of Unity's meshes. Objects are named by their places in the document.
pub struct Recipe {
    pub node: usize,
    pub geometry: usize,
    pub slots: Rc<[i64]>,
    pub clusters: Vec<Cluster>,
    pub space: Space,
    pub settings: MeshSettings,
}

/// The number of the material of each polygon. Those past the end have the last.
fn materials(geometry: Object) -> Result<Vec<i64>, FbxFault> {
    let Some(element) = geometry.record.child("LayerElementMaterial") else { return Ok(vec![0]) };
    let numbers = geometry.document.numbers(element, "Materials")?;
    let count = if Mapping::of(element) == Some(Mapping::Polygon) { numbers.len() } else { 1 };
    Ok((0..count.max(1)).map(|at| numbers.get(at).map_or(0, |number| *number as i64)).collect())
}

/// The material of each sub-mesh. Unity orders them by first use, and drops those that no face has.
/// One more than can be drawn is enough for a note.
pub fn slots(geometry: Object) -> Vec<i64> {
    let mut seen = HashSet::default();
    let all = materials(geometry).unwrap_or_else(|_| vec![0]).into_iter();
    all.filter(|material| seen.insert(*material)).take(MOST_SUB_MESHES + 1).collect()
}

pub fn read(document: &Document, recipe: &Recipe) -> Result<Geometry, FbxFault> {
    let geometry = document.object(recipe.geometry);
    let numbers = document.numbers(geometry.record, "Vertices")?;
    let points: Vec<_> = numbers.as_chunks().0.iter().map(|point| DVec3::from(*point)).collect();
    if !points.iter().all(|point| point.as_vec3().is_finite()) {
        return Err(FbxFault::Part { part: "Vertices".into() });
    }
    let mut welder = Welder::new(Layers::read(geometry, recipe.settings)?);
    let sub_meshes = triangles(geometry, &points, &recipe.slots, &mut welder)?;
    let node = document.object(recipe.node);
    Ok(Geometry {
        further_uvs: welder.further_uvs,
        to_unity: recipe.space.of_vertices(node).as_mat4(),
        smoothing_angle: recipe.settings.smoothing_angle,
        skin: skin::read(node, &recipe.clusters, recipe.space, points.len(), &welder.points)?,
        ..Geometry::new(welder.vertices, sub_meshes)
    })
}

fn triangles(
    geometry: Object,
    points: &[DVec3],
    slots: &[i64],
    welder: &mut Welder,
) -> Result<Vec<Vec<[u32; 3]>>, FbxFault> {
    const PART: &str = "PolygonVertexIndex";
    let indices = geometry.document.numbers(geometry.record, PART)?;
    // The last corner of a polygon has its bits inverted.
    let polygons = indices.split_inclusive(|index| *index < 0.0);
    let corners: usize = polygons.clone().map(|polygon| 3 * polygon.len().saturating_sub(2)).sum();
    within_limit(corners).map_err(|limit| FbxFault::Limit { limit })?;
    // Welding a corner costs many times what unpacking a number does.
    (0..4).try_for_each(|_| geometry.document.spend(indices.len(), PART))?;
    let materials = materials(geometry)?;
    let mut sub_meshes = vec![Vec::new(); slots.len()];
    let mut cutter = geometry.document.cutter.borrow_mut();
    let (mut first, mut outline, mut vertices) = (0, Vec::new(), Vec::new());
    for (polygon, indices) in polygons.enumerate() {
        let numbered = (first..).zip(indices);
        first += indices.len();
        let material = materials[polygon.min(materials.len() - 1)];
        let slot = slots.iter().position(|slot| *slot == material);
        let Some(slot) = slot.filter(|_| indices.len() >= 3) else { continue };
        outline.clear();
        vertices.clear();
        for (number, index) in numbered {
            let point = if *index < 0.0 { -*index - 1.0 } else { *index } as usize;
            let position =
                *points.get(point).ok_or_else(|| FbxFault::Part { part: PART.into() })?;
            outline.push(position);
            vertices.push(welder.vertex(Corner { number, point, polygon }, position.as_vec3()));
        }
        let cut = cutter.triangles(&outline).ok_or(FbxFault::ConcaveFaces)?;
        sub_meshes[slot].extend(cut.iter().map(|triangle| triangle.map(|at| vertices[at])));
    }
    Ok(sub_meshes)
}

struct Layers {
    normals: Option<Layer<3>>,
    tangents: Option<Layer<3>>,
    binormals: Option<Layer<3>>,
    colors: Option<Layer<4>>,
    uvs: Vec<Layer<2>>,
}

impl Layers {
    fn read(geometry: Object, settings: MeshSettings) -> Result<Self, FbxFault> {
        fn first<const N: usize>(
            of: Object,
            element: &str,
            name: &str,
        ) -> Result<Option<Layer<N>>, FbxFault> {
            of.record
                .child(element)
                .map_or(Ok(None), |element| Layer::read(of.document, element, name))
        }
        let direction = |is_imported: bool, element, name| match is_imported {
            true => first(geometry, element, name),
            false => Ok(None),
        };
        let sets = geometry.record.all("LayerElementUV").take(UV_SETS);
        let sets =
            sets.filter_map(|element| Layer::read(geometry.document, element, "UV").transpose());
        let mut uvs: Vec<_> = sets.collect::<Result<_, _>>()?;
        if settings.swaps_uvs && uvs.len() > 1 {
            uvs.swap(0, 1);
        }
        let imports_tangents = settings.imports_normals && settings.imports_tangents;
        Ok(Self {
            normals: direction(settings.imports_normals, "LayerElementNormal", "Normals")?,
            tangents: direction(imports_tangents, "LayerElementTangent", "Tangents")?,
            binormals: direction(imports_tangents, "LayerElementBinormal", "Binormals")?,
            colors: first(geometry, "LayerElementColor", "Colors")?,
            uvs,
        })
    }

    fn vertex(&self, corner: Corner, position: Vec3, uv: Vec2) -> Vertex {
        let direction = |layer: &Option<Layer<3>>| layer.as_ref()?.at(corner).map(Vec3::from);
        let normal = direction(&self.normals).unwrap_or_default();
        let tangent = direction(&self.tangents).map_or(Vec4::ZERO, |tangent| {
            let binormal = direction(&self.binormals);
            tangent.extend(binormal.map_or(1.0, |it| normal.cross(tangent).dot(it).signum()))
        });
        let color =
            self.colors.as_ref().and_then(|layer| layer.at(corner)).map_or(Vec4::ONE, Vec4::from);
        // Unity is taken to store a model's colours in bytes.
        Vertex { position, normal, tangent, uv, color: color.clamp(Vec4::ZERO, Vec4::ONE) }
    }
}

/// Makes one vertex of the corners that have the same point and the same values.
struct Welder {
    layers: Layers,
    /// By the point, and a hash of the values.
    known: HashMap<(usize, u64), u32>,
    vertices: Vec<Vertex>,
    further_uvs: FurtherUvs,
    /// The point of each vertex.
    points: Vec<usize>,
}

impl Welder {
    fn new(layers: Layers) -> Self {
        Self {
            layers,
            known: HashMap::default(),
            vertices: Vec::new(),
            further_uvs: FurtherUvs::default(),
            points: Vec::new(),
        }
    }

    fn vertex(&mut self, corner: Corner, position: Vec3) -> u32 {
        let mut uvs = [[0.0; 2]; UV_SETS];
        for (uv, layer) in uvs.iter_mut().zip(&self.layers.uvs) {
            *uv = layer.at(corner).unwrap_or_default();
        }
        let sets = &uvs[..self.layers.uvs.len()];
        let vertex = self.layers.vertex(corner, position, uvs[0].into());
        let values: [&[f32]; 4] = [
            vertex.normal.as_ref(),
            vertex.tangent.as_ref(),
            vertex.color.as_ref(),
            sets.as_flattened(),
        ];
        let hash =
            values.iter().fold(0, |hash, numbers| xxh64(bytemuck::cast_slice(numbers), hash));
        *self.known.entry((corner.point, hash)).or_insert_with(|| {
            for (set, uv) in self.further_uvs.iter_mut().zip(sets.iter().skip(1)) {
                set.push(Vec2::from(*uv));
            }
            self.points.push(corner.point);
            self.vertices.push(vertex);
            self.vertices.len() as u32 - 1
        })
    }
}
