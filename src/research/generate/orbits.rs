//! Telling whether a symmetry of the puzzle maps one board to another.
//!
//! A symmetry is any renumbering of the lights and buttons that leaves the puzzle as it was. So it
//! is an automorphism of the graph that joins each button to its lights, and two boards are alike
//! if they color that graph in isomorphic ways. *Color refinement* tells most boards apart: a node's
//! color is mixed with its neighbors' until no class of equal colors splits any more. Boards that
//! it cannot tell apart are compared exactly, by a search for the symmetry.

use foldhash::HashMap;

use crate::base::{Error, Result, Rng, Setting, limits, message};
use crate::puzzle::{Board, Puzzle};
use crate::run::Call;

/// A color for each node.
type Colors = Vec<u64>;

/// One board from each orbit that has been met: from each set of boards that are alike.
#[derive(Debug)]
pub(super) struct Orbits {
    puzzle: Puzzle,
    /// The cells and then the buttons, each with its neighbors in order and the amounts between.
    nodes: Vec<Vec<(usize, u8)>>,
    /// By the sum of their refined colors, which no symmetry changes.
    boards: HashMap<u64, Vec<Board>>,
}

impl Orbits {
    pub fn new(puzzle: &Puzzle) -> Result<Self> {
        let cells = puzzle.size().cells();
        limits::DISTINCT_CELLS.check(cells.max(puzzle.button_size().cells()))?;
        let (mut nodes, mut connections) = (vec![Vec::new(); cells], 0);
        for button in puzzle.live_buttons() {
            let (node, toggles) = (nodes.len(), puzzle.toggles(button));
            connections += toggles.len();
            limits::DISTINCT_CONNECTIONS.check(connections)?;
            toggles.iter().for_each(|&(cell, amount)| nodes[cell].push((node, amount)));
            nodes.push(toggles);
        }
        Ok(Self { puzzle: puzzle.clone(), nodes, boards: HashMap::default() })
    }

    /// Whether the board is unlike all before it.
    pub fn insert(&mut self, board: &Board, call: &Call) -> Result<bool> {
        let (call, labels) = (&call.timed(), self.labels(board));
        let colors = self.refined(labels.clone(), call)?;
        let key = sum(&colors);
        for known in self.boards.get(&key).into_iter().flatten() {
            let known = self.labels(known);
            let theirs = self.refined(known.clone(), call)?;
            if self.are_alike([&labels, &known], [&colors, &theirs], call)? {
                return Ok(false);
            }
        }
        self.boards.entry(key).or_default().push(board.clone());
        Ok(true)
    }

    /// What a symmetry must keep of each node: its kind, and a light's state and goal.
    fn labels(&self, board: &Board) -> Colors {
        let (puzzle, goal) = (&self.puzzle, self.puzzle.goal_digits(None));
        let label = |node: usize| {
            let (kind, state, goal) = match puzzle.cared() {
                _ if node >= puzzle.size().cells() => (0, 0, 0),
                _ if !puzzle.is_light(node) => (1, 0, 0),
                Some(cared) if !cared.get(node) => (2, board.0.digits.get(node), 0),
                _ => (3, board.0.digits.get(node), goal.get(node)),
            };
            u32::from_le_bytes([kind, state, goal, 0]).into()
        };
        (0..self.nodes.len()).map(label).collect()
    }

    fn refined(&self, mut colors: Colors, call: &Call) -> Result<Colors> {
        let mut classes = 0;
        loop {
            call.check().map_err(|_| {
                Error::interrupted("could not tell in time whether two boards are alike")
                    .hint(message!["raise ", Setting::TimeLimit])
            })?;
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

    /// Whether a symmetry takes the first labels to the second, and the first colors to the second.
    /// Where a color has several nodes, it marks one, and tries the mark on each in the other board.
    fn are_alike(&self, labels: [&Colors; 2], colors: [&Colors; 2], call: &Call) -> Result<bool> {
        let [ours, theirs] = colors.map(|colors| {
            let mut nodes = Vec::from_iter(0..colors.len());
            nodes.sort_by_key(|&node| colors[node]);
            nodes
        });
        if ours.iter().zip(&theirs).any(|(&our, &their)| colors[0][our] != colors[1][their]) {
            return Ok(false);
        }
        let mut image = vec![0; ours.len()];
        ours.iter().zip(&theirs).for_each(|(&our, &their)| image[our] = their);
        // A node of a color of its own has no choice, so look among those that go wrong.
        let Some(wrong) = (0..image.len()).find(|&node| !self.keeps(&image, labels, node)) else {
            return Ok(true);
        };
        let has_peers = |&node: &usize| {
            colors[0].iter().filter(|&&color| color == colors[0][node]).nth(1).is_some()
        };
        let nearby = self.nodes[wrong].iter().map(|&(node, _)| node);
        let Some(chosen) = std::iter::once(wrong).chain(nearby).find(has_peers) else {
            return Ok(false);
        };
        let marked = |colors: &Colors, node: usize| {
            let mut colors = colors.clone();
            colors[node] = !colors[node];
            self.refined(colors, call)
        };
        let our_colors = marked(colors[0], chosen)?;
        for peer in theirs.into_iter().filter(|&node| colors[1][node] == colors[0][chosen]) {
            if self.are_alike(labels, [&our_colors, &marked(colors[1], peer)?], call)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether a renumbering keeps a node's label and its connections.
    fn keeps(&self, image: &[usize], [ours, theirs]: [&Colors; 2], node: usize) -> bool {
        let (before, after) = (&self.nodes[node], &self.nodes[image[node]]);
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

fn sum(colors: &Colors) -> u64 {
    colors.iter().copied().fold(0, u64::wrapping_add)
}
