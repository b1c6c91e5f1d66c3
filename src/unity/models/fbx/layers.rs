//! Normals, UVs and the like, which a geometry gives for each corner, point or polygon.

use super::document::Document;
use super::record::Record;
use crate::unity::text::models::FbxFault;

/// A corner of a polygon, by its places in the geometry's lists.
#[derive(Clone, Copy)]
pub struct Corner {
    pub number: usize,
    pub point: usize,
    pub polygon: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString)]
pub enum Mapping {
    #[strum(serialize = "ByPolygonVertex")]
    Corner,
    #[strum(serialize = "ByVertice", serialize = "ByVertex", serialize = "ByControlPoint")]
    Point,
    #[strum(serialize = "ByPolygon")]
    Polygon,
    AllSame,
}

impl Mapping {
    pub fn of(element: &Record) -> Option<Self> {
        element.text_of("MappingInformationType").parse().ok()
    }
}

/// Values of `N` numbers each.
pub struct Layer<const N: usize> {
    mapping: Mapping,
    values: Vec<f64>,
    /// Empty if the values are in order.
    indices: Vec<f64>,
}

impl<const N: usize> Layer<N> {
    /// `None` if it has no values, or gives them for edges or not at all. `name` is that of the values.
    pub fn read(
        document: &Document,
        element: &Record,
        name: &str,
    ) -> Result<Option<Self>, FbxFault> {
        let Some(mapping) = Mapping::of(element) else { return Ok(None) };
        let index_name =
            if name == "Colors" { "ColorIndex".into() } else { format!("{name}Index") };
        let indices = match element.text_of("ReferenceInformationType") {
            "Direct" => Vec::new(),
            _ => document.numbers(element, &index_name)?,
        };
        let values = document.numbers(element, name)?;
        Ok((!values.is_empty()).then_some(Self { mapping, values, indices }))
    }

    /// `None` where it has no finite value. Exporters give an unmapped corner the index -1.
    pub fn at(&self, corner: Corner) -> Option<[f32; N]> {
        let place = match self.mapping {
            Mapping::Corner => corner.number,
            Mapping::Point => corner.point,
            Mapping::Polygon => corner.polygon,
            Mapping::AllSame => 0,
        };
        let place = match self.indices.is_empty() {
            true => place,
            false => *self.indices.get(place).filter(|index| **index >= 0.0)? as usize,
        };
        let value = self.values.as_chunks::<N>().0.get(place)?.map(|number| number as f32);
        value.iter().all(|number| number.is_finite()).then_some(value)
    }
}
