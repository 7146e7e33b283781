//! Eliminating the nodes by minimum degree. The positions are numbered first, and then the equations.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use foldhash::HashMap;

use crate::algebra::Modulus;
use crate::minimize::equations::Equations;
use crate::run::Call;

/// A node with the neighbors that it had when it was eliminated.
pub(super) struct Bag {
    pub node: usize,
    pub others: Vec<Neighbor>,
    /// The bags of whose others this node is the first to go.
    pub children: Vec<u32>,
}

#[derive(Clone, Copy)]
pub(super) struct Neighbor {
    pub node: usize,
    /// The position's coefficient in the equation, or 0 for an edge that elimination has added.
    pub entry: u8,
}

/// `None` once the tables would pass `most_entries`, or the work would pass `cycles`.
pub(super) fn by_minimum_degree(
    equations: &Equations,
    modulus: Modulus,
    most_entries: f64,
    mut cycles: f64,
    call: &Call,
) -> Option<Vec<Bag>> {
    const CYCLES_PER_EDGE: f64 = 40.0;
    let positions = equations.by_position.rows();
    let mut graph =
        Graph::new(positions + equations.by_equation.rows(), equations.by_position.entry_count());
    for position in 0..positions {
        call.pace(position).ok()?;
        equations
            .by_position
            .row(position)
            .for_each(|(equation, entry)| graph.join(position, positions + equation, entry));
    }
    let nodes = graph.degrees.len();
    let mut queue =
        BinaryHeap::from_iter((0..nodes).map(|node| Reverse((graph.degrees[node], node as u32))));
    let mut bags = Vec::with_capacity(nodes);
    let mut bag_of = vec![u32::MAX; nodes];
    let mut entries = 0.0;
    while let Some(Reverse((degree, node))) = queue.pop() {
        let node = node as usize;
        if bag_of[node] != u32::MAX || degree != graph.degrees[node] {
            continue;
        }
        entries += f64::from(modulus.get()).powf(f64::from(degree) + 1.0);
        cycles -= CYCLES_PER_EDGE * f64::from(degree).powi(2);
        (entries <= most_entries && cycles >= 0.0 && call.pace(bags.len()).is_ok()).then_some(())?;
        let others = graph.eliminate(node);
        queue.extend(
            others.iter().map(|other| Reverse((graph.degrees[other.node], other.node as u32))),
        );
        bag_of[node] = bags.len() as u32;
        bags.push(Bag { node, others, children: Vec::new() });
    }
    for child in 0..bags.len() {
        if let Some(parent) = bags[child].others.iter().map(|other| bag_of[other.node]).min() {
            bags[parent as usize].children.push(child as u32);
        }
    }
    Some(bags)
}

/// A graph in which an edge is found in constant time, even at a hub.
struct Graph {
    edges: HashMap<[u32; 2], u8>,
    /// Nodes that are gone stay in these lists.
    neighbors: Vec<Vec<u32>>,
    degrees: Vec<u32>,
}

fn edge(a: usize, b: usize) -> [u32; 2] {
    [a.min(b) as u32, a.max(b) as u32]
}

impl Graph {
    fn new(nodes: usize, edges: usize) -> Self {
        let edges = HashMap::with_capacity_and_hasher(edges, Default::default());
        Self { edges, neighbors: vec![Vec::new(); nodes], degrees: vec![0; nodes] }
    }

    fn join(&mut self, a: usize, b: usize, entry: u8) {
        self.edges.entry(edge(a, b)).or_insert_with(|| {
            for (node, other) in [(a, b), (b, a)] {
                self.neighbors[node].push(other as u32);
                self.degrees[node] += 1;
            }
            entry
        });
    }

    /// Takes a node away, and joins all its neighbors to each other.
    fn eliminate(&mut self, node: usize) -> Vec<Neighbor> {
        let listed =
            std::mem::take(&mut self.neighbors[node]).into_iter().map(|other| other as usize);
        let others = Vec::from_iter(listed.filter_map(|other| {
            Some(Neighbor { node: other, entry: self.edges.remove(&edge(node, other))? })
        }));
        for (index, other) in others.iter().enumerate() {
            self.degrees[other.node] -= 1;
            for earlier in others[..index].iter() {
                self.join(earlier.node, other.node, 0);
            }
        }
        others
    }
}
