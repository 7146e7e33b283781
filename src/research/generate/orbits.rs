//! Telling whether a symmetry of the puzzle maps one board to another.
//!
//! A symmetry is any renumbering of the lights and buttons that leaves the puzzle as it was. So it
//! is an automorphism of the graph that joins each button to its lights, and two boards are alike
//! if they color that graph in isomorphic ways. Color refinement tells most boards apart, and the
//! others are compared exactly.

use foldhash::HashMap;

use crate::algebra::{Colors, LabelledGraph, Patience};
use crate::base::{Error, Result, Setting, limits, message};
use crate::puzzle::{Board, Puzzle};
use crate::run::Call;

/// One board from each orbit that has been met: from each set of boards that are alike.
#[derive(Debug)]
pub(super) struct Orbits {
    puzzle: Puzzle,
    /// The cells and then the buttons, with the amounts between them.
    graph: LabelledGraph,
    /// By the sum of their refined colors, which no symmetry changes.
    boards: HashMap<u64, Vec<Board>>,
}

impl Orbits {
    pub fn new(puzzle: &Puzzle) -> Result<Self> {
        let cells = puzzle.size().cells();
        limits::DISTINCT_CELLS.check(cells.max(puzzle.button_size().cells()))?;
        let mut buttons = Vec::new();
        let mut connections = 0;
        for toggles in puzzle.live_buttons().map(|button| puzzle.toggles(button)) {
            connections += toggles.len();
            limits::DISTINCT_CONNECTIONS.check(connections)?;
            buttons.push(toggles);
        }
        let graph = LabelledGraph::bipartite(cells, buttons.into_iter());
        Ok(Self { puzzle: puzzle.clone(), graph, boards: HashMap::default() })
    }

    /// Whether the board is unlike all before it.
    pub fn insert(&mut self, board: &Board, call: &Call) -> Result<bool> {
        self.compare_and_insert(board, &call.timed()).map_err(|_| {
            Error::interrupted("could not tell in time whether two boards are alike")
                .hint(message!["raise ", Setting::TimeLimit])
        })
    }

    fn compare_and_insert(&mut self, board: &Board, call: &Call) -> Result<bool> {
        let labels = self.labels(board);
        let patience = &mut Patience(u64::MAX);
        let colors = self.graph.refined(labels.clone(), patience, call)?;
        let key = sum(&colors);
        for known in self.boards.get(&key).into_iter().flatten() {
            let known = self.labels(known);
            let theirs = self.graph.refined(known.clone(), patience, call)?;
            if self
                .graph
                .isomorphism([&labels, &known], [&colors, &theirs], patience, call)?
                .is_some()
            {
                return Ok(false);
            }
        }
        self.boards.entry(key).or_default().push(board.clone());
        Ok(true)
    }

    /// What a symmetry must keep of each node: its kind, and a light's state and goal.
    fn labels(&self, board: &Board) -> Colors {
        let puzzle = &self.puzzle;
        let goal = self.puzzle.goal_digits(None);
        let label = |node: usize| {
            let (kind, state, goal) = match puzzle.cared() {
                _ if node >= puzzle.size().cells() => (0, 0, 0),
                _ if !puzzle.is_light(node) => (1, 0, 0),
                Some(cared) if !cared.get(node) => (2, board.0.digits.get(node), 0),
                _ => (3, board.0.digits.get(node), goal.get(node)),
            };
            u32::from_le_bytes([kind, state, goal, 0]).into()
        };
        (0..self.graph.len()).map(label).collect()
    }
}

fn sum(colors: &Colors) -> u64 {
    colors.iter().copied().fold(0, u64::wrapping_add)
}
