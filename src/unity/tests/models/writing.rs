//! Writes small FBX files: as text with one record a line, and from that in binary.

use std::io::Cursor;

use fbxcel::low::FbxVersion;
use fbxcel::low::v7400::ArrayAttributeEncoding;
use fbxcel::writer::v7400::binary::{FbxFooter, Writer};

/// A right triangle whose legs are 100 along X and 200 along Y. It faces +Z.
pub const TRIANGLE: &str = "0,0,0, 100,0,0, 0,200,0";

pub fn array(name: &str, numbers: &str) -> String {
    format!("{name}: *{} {{ a: {numbers} }}\n", numbers.split(',').count())
}

/// `properties` is such as `Lcl Translation=1,2,3; Visibility=0`.
pub fn properties(properties: &str) -> String {
    let pairs = properties.split(';').filter_map(|pair| pair.trim().split_once('='));
    let lines: String =
        pairs.map(|(name, value)| format!("P: \"{name}\", \"\", \"\", \"A\", {value}\n")).collect();
    format!("Properties70: {{\n{lines}}}\n")
}

pub fn layer(element: &str, mapping: &str, reference: &str, arrays: &[(&str, &str)]) -> String {
    let arrays: String = arrays.iter().map(|(name, numbers)| array(name, numbers)).collect();
    format!(
        "LayerElement{element}: 0 {{\nMappingInformationType: \"{mapping}\"\n\
         ReferenceInformationType: \"{reference}\"\n{arrays}}}\n"
    )
}

#[derive(Clone, Default)]
pub struct Fbx {
    settings: String,
    objects: String,
    connections: String,
}

impl Fbx {
    pub fn settings(self, settings: &str) -> Self {
        Self { settings: settings.into(), ..self }
    }

    /// `kind` is such as `Model/Mesh`. It is connected to `parent`, which is 0 for the scene.
    pub fn object(mut self, kind: &str, id: i64, name: &str, parent: i64, body: &str) -> Self {
        let (class, subclass) = kind.split_once('/').unwrap_or((kind, ""));
        self.objects +=
            &format!("{class}: {id}, \"{class}::{name}\", \"{subclass}\" {{\n{body}}}\n");
        self.connect(id, parent)
    }

    pub fn connect(mut self, child: i64, parent: i64) -> Self {
        self.connections += &format!("C: \"OO\", {child}, {parent}\n");
        self
    }

    pub fn texture(mut self, id: i64, material: i64, file: &str) -> Self {
        self.objects +=
            &format!("Texture: {id}, \"Texture::\", \"\" {{\nRelativeFilename: \"{file}\"\n}}\n");
        self.connections += &format!("C: \"OP\", {id}, {material}, \"DiffuseColor\"\n");
        self
    }

    pub fn node(self, id: i64, name: &str, parent: i64, values: &str) -> Self {
        self.object("Model/Mesh", id, name, parent, &properties(values))
    }

    /// It gets the id after its node's.
    pub fn geometry(self, node: i64, points: &str, polygons: &str, layers: &str) -> Self {
        let body = array("Vertices", points) + &array("PolygonVertexIndex", polygons) + layers;
        self.object("Geometry/Mesh", node + 1, "Shape", node, &body)
    }

    pub fn triangle(self, id: i64, name: &str, parent: i64, values: &str) -> Self {
        self.node(id, name, parent, values).geometry(id, TRIANGLE, "0,1,-3", "")
    }

    pub fn text(&self) -> String {
        let Self { settings, objects, connections } = self;
        let settings = properties(settings);
        format!(
            "; FBX 7.4.0 project file\nGlobalSettings: {{\n{settings}}}\nObjects: {{\n{objects}}}\nConnections: {{\n{connections}}}\n"
        )
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.binary(FbxVersion::V7_4, ArrayAttributeEncoding::Zlib)
    }

    pub fn binary(&self, version: FbxVersion, encoding: ArrayAttributeEncoding) -> Vec<u8> {
        in_binary(&self.text(), version, encoding)
    }
}

pub fn in_binary(text: &str, version: FbxVersion, encoding: ArrayAttributeEncoding) -> Vec<u8> {
    let mut writer = Writer::new(Cursor::new(Vec::new()), version).unwrap();
    for line in text.lines().skip(1) {
        if let Some((name, values)) = line.trim().split_once(':') {
            record(&mut writer, name, values, encoding);
        }
        if !line.ends_with('{') {
            writer.close_node().unwrap();
        }
    }
    writer.finalize_and_flush(&FbxFooter::default()).unwrap().into_inner()
}

fn record(
    writer: &mut Writer<Cursor<Vec<u8>>>,
    name: &str,
    values: &str,
    encoding: ArrayAttributeEncoding,
) {
    let mut record = writer.new_node(name).unwrap();
    if let Some((_, numbers)) = values.split_once("{ a:") {
        let numbers =
            numbers.trim_end_matches('}').split(',').map(|it| it.trim().parse::<f64>().unwrap());
        return match name.contains("Index") || name == "Materials" {
            true => record.append_arr_i32_from_iter(encoding, numbers.map(|it| it as i32)).unwrap(),
            false => record.append_arr_f64_from_iter(encoding, numbers).unwrap(),
        };
    }
    for value in values.trim_end_matches('{').split(',').map(str::trim).filter(|it| !it.is_empty())
    {
        let text = value.trim_matches('"');
        match (value.parse(), value.parse(), text.split_once("::")) {
            (Ok(integer), ..) => record.append_i64(integer),
            (_, Ok(number), _) => record.append_f64(number),
            (.., Some((class, name))) => {
                record.append_string_direct(&format!("{name}\0\x01{class}"))
            }
            _ => record.append_string_direct(text),
        }
        .unwrap();
    }
}
