//! What goes into the first load, and what into each part.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::ops::Range;

use crate::graph::{Graph, Node};
use crate::program::{Address, FunctionIndex};

/// A part, by its place in [`crate::parts::PARTS`].
pub type PartIndex = usize;

#[derive(Debug, Default, PartialEq)]
pub struct Contents {
    pub functions: BTreeSet<FunctionIndex>,
    pub constants: Vec<Range<Address>>,
}

pub struct Plan {
    pub first: Contents,
    /// What two parts use, and the first load does not, is in both. So no part needs another.
    pub parts: Vec<Contents>,
    /// The functions of a part that something outside it uses. A stub stands in for each.
    pub entries: BTreeMap<FunctionIndex, PartIndex>,
    in_first: HashSet<Node>,
}

impl Plan {
    /// `late` has the functions that are in a part by their names.
    pub fn new(graph: &Graph, late: &BTreeMap<FunctionIndex, PartIndex>, parts: usize) -> Self {
        let mut walk = Walk { graph, late, entries: BTreeMap::new() };
        let mut first = HashSet::new();
        walk.add(&mut first, None, graph.roots.clone(), &HashSet::new());
        let mut reached = vec![HashSet::new(); parts];
        // One part may be the only way into another.
        while let Some((function, part)) = (walk.entries.clone().into_iter())
            .find(|(function, part)| !reached[*part].contains(&Node::Function(*function)))
        {
            let others = walk.entries.iter().filter(|(_, other)| **other == part);
            let starts = others.map(|(entry, _)| *entry).chain([function]).map(Node::Function);
            let starts = starts.collect();
            walk.add(&mut reached[part], Some(part), starts, &first);
        }
        Self {
            first: contents(graph, &first),
            parts: reached.iter().map(|nodes| contents(graph, nodes)).collect(),
            entries: walk.entries,
            in_first: first,
        }
    }

    /// What one entry needs of its part.
    pub fn alone(&self, graph: &Graph, entry: FunctionIndex) -> Contents {
        let mut walk = Walk { graph, late: &self.entries, entries: BTreeMap::new() };
        let mut reached = HashSet::new();
        let part = self.entries.get(&entry).copied();
        walk.add(&mut reached, part, vec![Node::Function(entry)], &self.in_first);
        contents(graph, &reached)
    }
}

struct Walk<'a> {
    graph: &'a Graph,
    late: &'a BTreeMap<FunctionIndex, PartIndex>,
    entries: BTreeMap<FunctionIndex, PartIndex>,
}

impl Walk<'_> {
    /// Adds all that the nodes of `queue` use, short of other parts and of what is `loaded` anyway.
    fn add(
        &mut self,
        reached: &mut HashSet<Node>,
        part: Option<PartIndex>,
        mut queue: Vec<Node>,
        loaded: &HashSet<Node>,
    ) {
        while let Some(node) = queue.pop() {
            if let Node::Function(function) = node
                && let Some(&home) = self.late.get(&function).filter(|home| Some(**home) != part)
            {
                self.entries.insert(function, home);
            } else if !loaded.contains(&node) && reached.insert(node) {
                queue.extend(self.graph.uses.get(&node).into_iter().flatten());
            }
        }
    }
}

fn contents(graph: &Graph, nodes: &HashSet<Node>) -> Contents {
    let mut contents = Contents::default();
    for node in nodes {
        match node {
            Node::Function(function) => _ = contents.functions.insert(*function),
            Node::Data(symbol) => contents.constants.extend(graph.constants.get(symbol).cloned()),
            Node::Linked(_) => {}
        }
    }
    contents.constants.sort_by_key(|bytes| bytes.start);
    contents
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graph::Node::{Data, Function, Linked};

    #[test]
    fn a_part_takes_what_only_it_reaches_and_shares_nothing_with_another() {
        // 0 is exported. 1 is late in part 0, and is the only way to 2, which is late in part 1.
        // Both use 3 and the constant 11. Everyone uses 4 and, through its source, the constant 10.
        let graph = Graph {
            uses: [
                (Function(0), vec![Function(1), Function(4)]),
                (Function(1), vec![Function(2), Function(3), Function(4)]),
                (Function(2), vec![Function(3), Function(4), Data(12)]),
                (Function(3), vec![Data(11), Data(10)]),
                (Function(4), vec![Linked(9)]),
                (Linked(9), vec![Data(10)]),
            ]
            .into(),
            roots: vec![Function(0)],
            constants: [(10, 100..110), (11, 110..120), (12, 120..130)].into(),
        };
        let plan = Plan::new(&graph, &[(1, 0), (2, 1), (5, 1)].into(), 2);
        let contents = |functions: &[u32], starts: &[u32]| Contents {
            functions: functions.iter().copied().collect(),
            constants: starts.iter().map(|start| *start..start + 10).collect(),
        };
        assert_eq!(plan.first, contents(&[0, 4], &[100]));
        assert_eq!(plan.parts, [contents(&[1, 3], &[110]), contents(&[2, 3], &[110, 120])]);
        assert_eq!(plan.entries, [(1, 0), (2, 1)].into());
    }
}
