//! Wavefront OBJ. Each corner of a face has a UV, a normal and a colour, or lacks one, on its own.

use std::ops::Range;
use std::rc::Rc;

use ahash::HashMap;
use glam::{DVec3, Mat4, Vec2, Vec3};

use super::Fault;
use super::builder::{Builder, SubMeshes, within_limit};
use super::polygon::Cutter;
use crate::scene::text::{Damage, Limit};
use crate::scene::{Mesh, Vertex};

/// How many characters of a word an error quotes. A damaged file can have megabytes without a space.
const LONGEST_QUOTED: usize = 40;

/// A file's faces as it has them: right-handed, and with a zero for each normal that it lacks.
pub struct Obj {
    pub vertices: Vec<Vertex>,
    pub triangles: Vec<[u32; 3]>,
    pub runs: Vec<Run>,
    /// What follows each `mtllib`.
    pub libraries: Vec<String>,
}

/// Triangles in a row that have one group and one material. A name that is not given is empty.
#[derive(Clone, Default)]
pub struct Run {
    pub group: Rc<str>,
    pub material: Rc<str>,
    pub triangles: Range<usize>,
}

pub(super) fn import(bytes: &[u8]) -> Result<Mesh, Fault> {
    let obj = parse(bytes)?;
    let mut sub_meshes = SubMeshes::default();
    obj.runs.into_iter().for_each(|run| sub_meshes.assign_up_to(run.triangles.end, run.material));
    let mut builder = Builder::default();
    builder.add(obj.vertices, Default::default(), &obj.triangles, Mat4::IDENTITY)?;
    builder.finish(sub_meshes)
}

pub fn parse(bytes: &[u8]) -> Result<Obj, Fault> {
    let text = encoding_rs::UTF_8.decode(bytes).0;
    let mut lines = (1..).zip(text.lines().flat_map(|line| line.split('\r')));
    let mut reader = Reader::default();
    let mut words = Vec::new();
    let mut libraries = Vec::new();
    while let Some((line, first)) = lines.next() {
        words.clear();
        let mut continues = add_words(&mut words, first)?;
        match &words[..] {
            ["usemtl", name @ ..] => reader.next_run().material = name.join(" ").into(),
            ["g", name @ ..] => reader.next_run().group = name.join(" ").into(),
            ["mtllib", name @ ..] => libraries.push(name.join(" ")),
            _ => {}
        }
        // A name or a path may end in a backslash that joins nothing.
        if !matches!(words.first(), Some(&("v" | "vt" | "vn" | "f"))) {
            continue;
        }
        while continues && let Some((_, next)) = lines.next() {
            continues = add_words(&mut words, next)?;
        }
        reader.statement(words[0], &words[1..], line)?;
    }
    reader.next_run();
    Ok(Obj { vertices: reader.vertices, triangles: reader.triangles, runs: reader.runs, libraries })
}

/// Adds the words before a line's comment, and says whether a backslash joins the next line to it.
fn add_words<'a>(words: &mut Vec<&'a str>, line: &'a str) -> Result<bool, Fault> {
    let code = line.split('#').next().unwrap_or_default().trim_end();
    // Files that were joined end to end have byte-order marks in the middle.
    let is_gap = |letter: char| letter.is_whitespace() || matches!(letter, '\u{FEFF}' | '\u{200B}');
    for word in code.trim_end_matches('\\').split(is_gap).filter(|word| !word.is_empty()) {
        words.push(word);
        within_limit(words.len())?;
    }
    Ok(code.ends_with('\\'))
}

/// The first `N` numbers, of which `least` must be there. The rest are 0.
fn numbers<const N: usize>(words: &[&str], least: usize, line: usize) -> Result<[f32; N], Damage> {
    let mut numbers = [0.0; N];
    for (number, word) in numbers.iter_mut().zip(words) {
        let quoted = || word.chars().take(LONGEST_QUOTED).collect();
        *number = word.parse().map_err(|_| Damage::Number { line, word: quoted() })?;
    }
    if words.len() < least { Err(Damage::FewNumbers { line, least }) } else { Ok(numbers) }
}

struct Point {
    position: Vec3,
    color: Vec3,
}

/// Places in the lists of a [`Reader`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Corner {
    point: u32,
    uv: Option<u32>,
    normal: Option<u32>,
}

#[derive(Default)]
struct Reader {
    points: Vec<Point>,
    uvs: Vec<Vec2>,
    normals: Vec<Vec3>,
    /// There is one vertex for each different corner.
    vertex_of: HashMap<Corner, u32>,
    vertices: Vec<Vertex>,
    triangles: Vec<[u32; 3]>,
    runs: Vec<Run>,
    run: Run,
    cutter: Cutter,
}

impl Reader {
    /// Ends the present run. The next starts with its names.
    fn next_run(&mut self) -> &mut Run {
        let end = self.triangles.len();
        let triangles = std::mem::replace(&mut self.run.triangles, end..end).start..end;
        if !triangles.is_empty() {
            self.runs.push(Run { triangles, ..self.run.clone() });
        }
        &mut self.run
    }

    fn statement(&mut self, keyword: &str, words: &[&str], line: usize) -> Result<(), Fault> {
        match keyword {
            "v" => {
                let position = numbers(words, 3, line)?.into();
                // Three more numbers are a colour, but a single one is a weight for curves.
                let color = words.get(3..6).map_or(Ok([1.0; 3]), |rgb| numbers(rgb, 3, line))?;
                self.points.push(Point { position, color: color.into() });
            }
            "vt" => self.uvs.push(numbers(words, 1, line)?.into()),
            "vn" => self.normals.push(numbers(words, 3, line)?.into()),
            _ => self.face(words, line)?,
        }
        let lists = [self.points.len(), self.uvs.len(), self.normals.len(), self.vertices.len()];
        Ok(lists.into_iter().chain([3 * self.triangles.len()]).try_for_each(within_limit)?)
    }

    fn face(&mut self, words: &[&str], line: usize) -> Result<(), Fault> {
        let corners: Option<Vec<_>> = words.iter().map(|word| self.corner(word)).collect();
        let corners = corners.filter(|corners| corners.len() >= 3).ok_or(Damage::Face { line })?;
        let indices: Vec<_> = corners.into_iter().map(|corner| self.vertex(corner)).collect();
        if let [a, b, c] = indices[..] {
            self.triangles.push([a, b, c]);
            return Ok(());
        }
        let outline: Vec<DVec3> =
            indices.iter().map(|index| self.vertices[*index as usize].position.into()).collect();
        if !outline.iter().all(|corner| corner.is_finite()) {
            return Err(Damage::NotFinite.into());
        }
        let triangles = self.cutter.triangles(&outline).ok_or(Limit::ConcaveFaces { line })?;
        self.triangles.extend(triangles.iter().map(|triangle| triangle.map(|at| indices[at])));
        Ok(())
    }

    /// Reads `point/uv/normal`. Indices count from 1, or if negative, back from the latest.
    fn corner(&self, word: &str) -> Option<Corner> {
        let mut parts = word.split('/');
        let mut index = |count: usize| match parts.next().unwrap_or_default() {
            "" => Some(None),
            part => {
                let written: i64 = part.parse().ok()?;
                let index = if written < 0 { count as i64 + written } else { written - 1 };
                (0..count as i64).contains(&index).then_some(Some(index as u32))
            }
        };
        Some(Corner {
            point: index(self.points.len())??,
            uv: index(self.uvs.len())?,
            normal: index(self.normals.len())?,
        })
    }

    fn vertex(&mut self, corner: Corner) -> u32 {
        *self.vertex_of.entry(corner).or_insert_with(|| {
            let Point { position, color } = self.points[corner.point as usize];
            let normal = corner.normal.map_or(Vec3::ZERO, |at| self.normals[at as usize]);
            let uv = corner.uv.map_or(Vec2::ZERO, |at| self.uvs[at as usize]);
            let color = color.extend(1.0);
            self.vertices.push(Vertex { color, ..Vertex::new(position, normal, uv) });
            self.vertices.len() as u32 - 1
        })
    }
}
