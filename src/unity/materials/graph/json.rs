//! A Shader Graph's nodes and edges, from either of its formats.
//!
//! Until 2019 a file is one object, whose parts are JSON within strings, with a master node. From
//! 2020 it is a run of objects that name each other by id, with targets and blocks.

use std::collections::BTreeMap;

use serde_json::Value;

/// A node's id, and the number of one of its slots.
pub type Port = (String, i64);

#[derive(Default)]
pub struct Part {
    /// Its type, without the namespace.
    pub kind: String,
    pub fields: Value,
    /// A node's slots, or a target's active sub-target.
    pub inner: Vec<Part>,
}

#[derive(Default)]
pub struct Graph {
    pub nodes: BTreeMap<String, Part>,
    pub properties: BTreeMap<String, Part>,
    /// For each input that is connected, the output that feeds it.
    pub edges: BTreeMap<Port, Port>,
    /// The input of each block, or of the master node, by a name such as `Alpha`.
    pub outputs: BTreeMap<String, Port>,
    /// An old graph's one target is its master node.
    pub targets: Vec<Part>,
    /// The folder of the shader's name.
    pub folder: String,
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn last_name(whole: &Value) -> String {
    text(whole).rsplit('.').next().unwrap_or_default().into()
}

impl Part {
    pub fn slot(&self, number: i64) -> Option<&Self> {
        self.inner.iter().find(|slot| slot.fields["m_Id"] == number)
    }
}

impl Graph {
    /// `None` if the JSON holds no graph.
    pub fn parse(source: &str) -> Result<Option<Self>, serde_json::Error> {
        let objects: Vec<Value> =
            serde_json::Deserializer::from_str(source).into_iter().collect::<Result<_, _>>()?;
        Ok(match objects.first() {
            Some(root) if root["m_SerializableNodes"].is_array() => {
                Some(Self::with_master_node(root))
            }
            _ => Self::with_targets(objects),
        })
    }

    fn with_targets(objects: Vec<Value>) -> Option<Self> {
        let part =
            |fields: Value| Part { kind: last_name(&fields["m_Type"]), fields, inner: Vec::new() };
        let mut parts: Vec<_> = objects.into_iter().map(part).collect();
        let root =
            parts.swap_remove(parts.iter().position(|part| part.kind == "GraphData")?).fields;
        let mut parts: BTreeMap<_, _> = parts
            .into_iter()
            .map(|part| (text(&part.fields["m_ObjectId"]).to_owned(), part))
            .collect();
        // Each object is taken once, so one that is named again and again costs no more.
        let mut take = |link: &Value| {
            let (id, mut part) = parts.remove_entry(text(&link["m_Id"]))?;
            let links =
                items(&part.fields["m_Slots"]).iter().chain([&part.fields["m_ActiveSubTarget"]]);
            part.inner = links.filter_map(|link| parts.remove(text(&link["m_Id"]))).collect();
            Some((id, part))
        };
        let port = |slot: &Value| {
            (text(&slot["m_Node"]["m_Id"]).into(), slot["m_SlotId"].as_i64().unwrap_or(0))
        };
        let nodes: BTreeMap<_, _> = items(&root["m_Nodes"]).iter().filter_map(&mut take).collect();
        let output = |(id, block): (&String, &Part)| {
            let name = [&block.fields["m_SerializedDescriptor"], &block.fields["m_Name"]]
                .into_iter()
                .find(|it| it.is_string())?;
            (block.kind == "BlockNode").then(|| (last_name(name), (id.clone(), 0)))
        };
        Some(Self {
            outputs: nodes.iter().filter_map(output).collect(),
            nodes,
            properties: items(&root["m_Properties"]).iter().filter_map(&mut take).collect(),
            edges: items(&root["m_Edges"])
                .iter()
                .map(|edge| (port(&edge["m_InputSlot"]), port(&edge["m_OutputSlot"])))
                .collect(),
            targets: items(&root["m_ActiveTargets"])
                .iter()
                .filter_map(&mut take)
                .map(|(_, part)| part)
                .collect(),
            folder: text(&root["m_Path"]).into(),
        })
    }

    fn with_master_node(root: &Value) -> Self {
        let unpacked = |list: &Value| -> Vec<Part> {
            let part = |item: &Value| {
                let fields = serde_json::from_str(text(&item["JSONnodeData"])).ok()?;
                Some(Part {
                    kind: last_name(&item["typeInfo"]["fullName"]),
                    fields,
                    inner: Vec::new(),
                })
            };
            items(list).iter().filter_map(part).collect()
        };
        let node = |part: Part| {
            let inner = unpacked(&part.fields["m_SerializableSlots"]);
            (text(&part.fields["m_GuidSerialized"]).to_owned(), Part { inner, ..part })
        };
        let property =
            |part: Part| (text(&part.fields["m_Guid"]["m_GuidSerialized"]).to_owned(), part);
        let port = |slot: &Value| {
            (text(&slot["m_NodeGUIDSerialized"]).into(), slot["m_SlotId"].as_i64().unwrap_or(0))
        };
        let edge =
            |part: Part| (port(&part.fields["m_InputSlot"]), port(&part.fields["m_OutputSlot"]));
        let mut graph = Self {
            nodes: unpacked(&root["m_SerializableNodes"]).into_iter().map(node).collect(),
            properties: unpacked(&root["m_SerializedProperties"])
                .into_iter()
                .map(property)
                .collect(),
            edges: unpacked(&root["m_SerializableEdges"]).into_iter().map(edge).collect(),
            folder: text(&root["m_Path"]).into(),
            ..Self::default()
        };
        let active = graph.nodes.get_key_value(text(&root["m_ActiveOutputNodeGuidSerialized"]));
        if let Some((id, master)) =
            active.or_else(|| graph.nodes.iter().find(|(_, it)| it.kind.ends_with("MasterNode")))
        {
            let output = |slot: &Part| {
                let name = match text(&slot.fields["m_ShaderOutputName"]) {
                    "Albedo" | "Color" => "BaseColor",
                    name => name,
                };
                Some((name.into(), (id.clone(), slot.fields["m_Id"].as_i64()?)))
            };
            graph.outputs = master.inner.iter().filter_map(output).collect();
            graph.targets = vec![Part {
                kind: master.kind.clone(),
                fields: master.fields.clone(),
                inner: Vec::new(),
            }];
        }
        graph
    }
}
