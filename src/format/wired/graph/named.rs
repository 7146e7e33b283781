//! One graph as it was given, and the wirings that are played on it.

use std::sync::Arc;

use crate::algebra::Sparse;
use crate::base::{Error, Result, Setting, message};
use crate::puzzle::{Connections, Names, Wiring};

/// Each edge keeps the order of its ends, which counts if the graph turns out to be directed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::format) struct NamedGraph {
    pub vertices: usize,
    pub edges: Arc<Vec<[u32; 2]>>,
    pub names: Names,
}

/// What a press toggles on a graph.
#[derive(Clone, Copy)]
pub(in crate::format) struct Neighborhood {
    /// Whether an edge leads only from its first end to its second.
    pub is_directed: bool,
    /// Whether the vertex itself is left out. A loop makes no difference.
    pub is_open: bool,
}

/// A graph, with what its text shows of directions.
pub(in crate::format) struct Found {
    pub graph: NamedGraph,
    pub marks: Marks,
}

/// Where a text first shows that its edges have a direction, and that they have none.
#[derive(Clone, Copy, Default)]
pub(in crate::format) struct Marks {
    pub is_digraph6: bool,
    /// The line of an `a -> b`. It could also be a wiring's, so it implies nothing.
    pub arrow: Option<usize>,
    /// The line of an `a <-> b`, or of a code that has no room for directions.
    pub two_way: Option<usize>,
}

impl Marks {
    /// Holds them against what the user has said.
    pub fn is_directed(self, is_said: bool) -> Result<bool> {
        match (self.arrow, self.two_way) {
            (Some(line), _) if !is_said => Err(Error::input("this edge has a direction")
                .at(line, 1)
                .hint(message!["say ", Setting::Directed, ", or read it with ", Setting::Wiring])),
            (_, Some(line)) if is_said => Err(Error::input("this line gives no direction")
                .at(line, 1)
                .hint(message!["write an edge for each way, or leave out ", Setting::Directed])),
            _ => Ok(is_said || self.is_digraph6),
        }
    }
}

impl Found {
    pub fn new(vertices: usize, edges: Vec<[u32; 2]>, names: Names, marks: Marks) -> Self {
        Self { graph: NamedGraph { vertices, edges: edges.into(), names }, marks }
    }
}

impl NamedGraph {
    pub fn wiring(&self, neighborhood: Neighborhood) -> Result<Wiring> {
        let Self { vertices, ref edges, .. } = *self;
        let back = edges.iter().filter(|_| !neighborhood.is_directed).map(|&[from, to]| [to, from]);
        let own =
            (0..vertices as u32).filter(|_| !neighborhood.is_open).map(|vertex| [vertex, vertex]);
        let pairs = edges.iter().copied().chain(back).filter(|[from, to]| from != to).chain(own);
        let entries = pairs.map(|[button, light]| (button, light, 1)).collect();
        let by_button = Sparse::from_entries(vertices, vertices, entries)?;
        Wiring::from_parts(Connections::Sparse(by_button), Some(self.names.clone()))
    }
}
