//! Isomorphisms of a graph whose nodes and edges have labels, by individualization and refinement.
//!
//! In *color refinement*, a node's color is mixed with its neighbors' until no class of equal colors
//! splits any more. An isomorphism keeps those colors. Where a color still has several nodes, the
//! search marks one, tries the mark on each of its peers in the other coloring, and refines again.

use crate::base::{Error, Result, Rng};
use crate::run::Call;

/// A color for each node.
pub(crate) type Colors = Vec<u64>;

#[derive(Debug)]
pub(crate) struct LabelledGraph {
    /// Each node's neighbors in order, with the labels of the edges to them.
    nodes: Vec<Vec<(usize, u8)>>,
}

/// The refinements that a search may still make.
pub(crate) struct Patience(pub u64);

impl LabelledGraph {
    /// `count` nodes, and then one for each list of neighbors among those.
    pub fn bipartite(count: usize, others: impl Iterator<Item = Vec<(usize, u8)>>) -> Self {
        let mut nodes = vec![Vec::new(); count];
        for neighbors in others {
            let node = nodes.len();
            for &(other, label) in neighbors.iter() {
                nodes[other].push((node, label));
            }
            nodes.push(neighbors);
        }
        Self { nodes }
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn refined(
        &self,
        mut colors: Colors,
        patience: &mut Patience,
        call: &Call,
    ) -> Result<Colors> {
        let mut classes = 0;
        loop {
            call.check()?;
            patience.0 =
                patience.0.checked_sub(1).ok_or_else(|| Error::limit("too many refinements"))?;
            let heard = |&(node, amount): &(usize, u8)| mixed(colors[node], amount.into());
            let recolored = |(neighbors, &own): (&Vec<_>, _)| {
                mixed(own, neighbors.iter().map(heard).fold(0, u64::wrapping_add))
            };
            colors = self.nodes.iter().zip(&colors).map(recolored).collect();
            let mut distinct = colors.clone();
            distinct.sort_unstable();
            distinct.dedup();
            if std::mem::replace(&mut classes, distinct.len()) >= distinct.len() {
                return Ok(colors);
            }
        }
    }

    /// Each node's image under an isomorphism that takes the first labels to the second, if there is
    /// one that also takes the first of two refined colorings to the second.
    pub fn isomorphism(
        &self,
        labels: [&Colors; 2],
        colors: [&Colors; 2],
        patience: &mut Patience,
        call: &Call,
    ) -> Result<Option<Vec<usize>>> {
        let [ours, theirs] = colors.map(|colors| {
            let mut nodes = Vec::from_iter(0..colors.len());
            nodes.sort_by_key(|&node| colors[node]);
            nodes
        });
        if ours.iter().zip(&theirs).any(|(&our, &their)| colors[0][our] != colors[1][their]) {
            return Ok(None);
        }
        let mut image = vec![0; ours.len()];
        for (&our, &their) in ours.iter().zip(&theirs) {
            image[our] = their;
        }
        // A node of a color of its own has no choice, so look among those that go wrong.
        let Some(wrong) = (0..image.len()).find(|&node| !self.keeps(&image, labels, node)) else {
            return Ok(Some(image));
        };
        let has_peers = |&node: &usize| {
            colors[0].iter().filter(|&&color| color == colors[0][node]).nth(1).is_some()
        };
        let nearby = self.nodes[wrong].iter().map(|&(node, _)| node);
        let Some(chosen) = std::iter::once(wrong).chain(nearby).find(has_peers) else {
            return Ok(None);
        };
        let our_colors = self.refined(marked(colors[0], chosen), patience, call)?;
        for peer in theirs.into_iter().filter(|&node| colors[1][node] == colors[0][chosen]) {
            let their_colors = self.refined(marked(colors[1], peer), patience, call)?;
            if let Some(image) =
                self.isomorphism(labels, [&our_colors, &their_colors], patience, call)?
            {
                return Ok(Some(image));
            }
        }
        Ok(None)
    }

    /// Automorphisms that keep the labels. They generate all of them, unless that would take more
    /// than about so many cycles. For one node after another, they take it to each of its peers
    /// that those before do not, and it is then held still.
    pub fn automorphisms(&self, labels: &Colors, cycles: f64, call: &Call) -> Vec<Vec<usize>> {
        const ENOUGH: usize = 12;
        let size: usize = self.nodes.iter().map(|neighbors| 8 * neighbors.len() + 40).sum();
        let patience = &mut Patience((cycles / size as f64) as u64);
        let mut found = Vec::<Vec<usize>>::new();
        let mut search = || -> Result<()> {
            let mut colors = self.refined(labels.clone(), patience, call)?;
            while let Some(node) = first_with_peers(&colors) {
                let held = self.refined(marked(&colors, node), patience, call)?;
                let level = found.len();
                let mut orbit = vec![node];
                for peer in (0..self.len()).filter(|&peer| colors[peer] == colors[node]) {
                    if found.len() < ENOUGH && !orbit.contains(&peer) {
                        let theirs = self.refined(marked(&colors, peer), patience, call)?;
                        found.extend(self.isomorphism(
                            [labels; 2],
                            [&held, &theirs],
                            patience,
                            call,
                        )?);
                        orbit = orbit_of(node, &found[level..], self.len());
                    }
                }
                colors = held;
            }
            Ok(())
        };
        // What has been found by then is still right.
        search().ok();
        found
    }

    /// Whether a renumbering keeps a node's label and its connections.
    fn keeps(&self, image: &[usize], [ours, theirs]: [&Colors; 2], node: usize) -> bool {
        let before = &self.nodes[node];
        let after = &self.nodes[image[node]];
        let is_kept =
            |&(other, amount): &(usize, u8)| after.binary_search(&(image[other], amount)).is_ok();
        ours[node] == theirs[image[node]]
            && before.len() == after.len()
            && before.iter().all(is_kept)
    }
}

fn mixed(color: u64, other: u64) -> u64 {
    Rng::new(color.wrapping_mul(257).wrapping_add(other)).word()
}

fn marked(colors: &Colors, node: usize) -> Colors {
    let mut colors = colors.clone();
    colors[node] = !colors[node];
    colors
}

fn first_with_peers(colors: &Colors) -> Option<usize> {
    let mut seen = foldhash::HashSet::default();
    colors.iter().position(|color| !seen.insert(color))
}

fn orbit_of(node: usize, maps: &[Vec<usize>], len: usize) -> Vec<usize> {
    let mut orbit = vec![node];
    let mut is_seen = vec![false; len];
    let mut next = 0;
    while let Some(&node) = orbit.get(next) {
        next += 1;
        orbit.extend(
            maps.iter()
                .map(|map| map[node])
                .filter(|&it| !std::mem::replace(&mut is_seen[it], true)),
        );
    }
    orbit
}
