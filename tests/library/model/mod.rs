//! Small puzzles of every kind, with a model of them that shares no code with the library.

mod building;
mod random;

use std::collections::{BTreeSet, HashMap, VecDeque};

use unlit::{Rule, Shape, Size, Topology};

pub type Cells = Vec<u8>;

#[derive(Clone, Debug)]
enum Press {
    Named(Rule),
    /// Three rows of five.
    Stencil(Vec<bool>),
    /// The amounts that each button adds, in the order of the cells.
    Matrix(Vec<Cells>),
    /// The same, for a wiring file, in which amounts have signs.
    Signed(Vec<Vec<i32>>),
    Window(Vec<Vec<bool>>),
    Lines,
    Graph {
        edges: Vec<[usize; 2]>,
        is_directed: bool,
        is_open: bool,
    },
}

impl Press {
    fn is_wired(&self) -> bool {
        matches!(self, Self::Matrix(_) | Self::Signed(_) | Self::Graph { .. })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Cell {
    state: u8,
    goal: u8,
    is_hole: bool,
    is_dead: bool,
    is_free: bool,
}

#[derive(Clone, Debug)]
pub struct Variant {
    pub states: u8,
    pub seed: u64,
    is_reversible: bool,
    rows: Vec<Vec<Cell>>,
    press: Press,
    topology: Topology,
    shape: Option<Shape>,
    has_symbols: bool,
    /// `Pattern` stands for the cells' own goals.
    goal: &'static str,
}

impl Variant {
    fn cells(&self) -> Vec<Cell> {
        let side = self.rows.len().div_ceil(2);
        let is_outside = |row: usize, col: usize| match self.shape {
            Some(Shape::Hexagon) => row.abs_diff(col) >= side,
            shape => shape.is_some() && col > row,
        };
        let shaped = |(index, cell): (usize, Cell)| {
            let (row, col) = (index / self.rows[0].len(), index % self.rows[0].len());
            Cell { is_hole: cell.is_hole || is_outside(row, col), ..cell }
        };
        self.rows.concat().into_iter().enumerate().map(shaped).collect()
    }

    pub fn start(&self) -> Cells {
        self.cells().iter().map(|cell| if cell.is_hole { 0 } else { cell.state }).collect()
    }

    /// The cell under a point of the unfolded plane.
    fn folded(&self, mut row: i64, col: i64) -> Option<usize> {
        let (rows, cols) = (self.rows.len() as i64, self.rows[0].len() as i64);
        let laps = col.div_euclid(cols);
        if matches!(self.topology, Topology::Mobius | Topology::Klein) && laps % 2 != 0 {
            row = rows - 1 - row;
        }
        if matches!(self.topology, Topology::Torus | Topology::Klein) {
            row = row.rem_euclid(rows);
        }
        ((laps == 0 || self.topology != Topology::Plane) && (0..rows).contains(&row))
            .then(|| (row * cols + col.rem_euclid(cols)) as usize)
    }

    fn reached(&self, row: i64, col: i64) -> BTreeSet<usize> {
        let name = if let Press::Named(rule) = &self.press { rule.name() } else { None };
        let is_near =
            |&(down, right): &(i64, i64)| match (name, down.abs(), right.abs(), &self.press) {
                (.., Press::Stencil(cells)) => {
                    down.abs() < 2 && cells[(5 * down + right + 7) as usize]
                }
                (Some("plus"), a, b, _) => a + b <= 1,
                (Some("neighbors"), a, b, _) => a + b == 1,
                (Some("king"), a, b, _) => a.max(b) <= 1,
                (Some("ring"), a, b, _) => a.max(b) == 1,
                (Some("x"), a, b, _) => a == b && a <= 1,
                (Some("hex"), a, b, _) => a.max(b) <= 1 && down * right >= 0,
                (Some("knight"), a, b, _) => a * b == 2 || a + b == 0,
                (_, a, b, _) => a + b == 0,
            };
        let is_line = |&(down, right): &(i64, i64)| {
            down.abs().max(right.abs()) == 1
                && (name == Some("queen") || name == Some("row-column") && down * right == 0)
        };
        let offsets = || (-2..=2).flat_map(|down| (-2..=2).map(move |right| (down, right)));
        let along = |(down, right)| {
            (1..100).map_while(move |steps| self.folded(row + steps * down, col + steps * right))
        };
        let near = offsets()
            .filter(is_near)
            .filter_map(|(down, right)| self.folded(row + down, col + right));
        near.chain(offsets().filter(is_line).flat_map(along)).collect()
    }

    /// What each button adds to each cell; `None` where it cannot be pressed.
    pub fn buttons(&self) -> Vec<Option<Cells>> {
        let (cells, width) = (self.cells(), self.rows[0].len());
        let marking = |is_reached: &dyn Fn(usize) -> bool| -> Cells {
            (0..cells.len())
                .map(|cell| u8::from(is_reached(cell) && !cells[cell].is_hole))
                .collect()
        };
        let at_cell = |index: usize| {
            let (row, col) = ((index / width) as i64, (index % width) as i64);
            let reached = match &self.press {
                Press::Window(window) => self.under(window, row, col)?,
                _ => self.reached(row, col),
            };
            (!cells[index].is_hole && !cells[index].is_dead)
                .then(|| marking(&|cell| reached.contains(&cell)))
        };
        match &self.press {
            Press::Matrix(buttons) => {
                buttons.iter().map(|button| Some(button[..cells.len()].to_vec())).collect()
            }
            Press::Signed(buttons) => {
                let residue = |amount: &i32| amount.rem_euclid(self.states.into()) as u8;
                buttons.iter().map(|button| Some(button.iter().map(residue).collect())).collect()
            }
            Press::Lines => {
                let rows = (0..self.rows.len()).map(|row| marking(&|cell| cell / width == row));
                rows.chain((0..width).map(|col| marking(&|cell| cell % width == col)))
                    .map(Some)
                    .collect()
            }
            Press::Graph { edges, is_directed, is_open } => {
                let leads = |from, to| match from == to {
                    true => !is_open,
                    false => {
                        edges.contains(&[from, to]) || !is_directed && edges.contains(&[to, from])
                    }
                };
                (0..cells.len()).map(|from| Some(marking(&|to| leads(from, to)))).collect()
            }
            _ => (0..cells.len()).map(at_cell).collect(),
        }
    }

    /// The cells that a window toggles, if it lies on the board and none of them is a hole.
    fn under(&self, window: &[Vec<bool>], top: i64, left: i64) -> Option<BTreeSet<usize>> {
        let mut toggled = BTreeSet::new();
        for (marks, row) in window.iter().zip(top..) {
            for (&is_marked, col) in marks.iter().zip(left..) {
                let cell = self.folded(row, col)?;
                toggled.extend(is_marked.then_some(cell));
            }
        }
        let fits = window.len() <= self.rows.len() && window[0].len() <= self.rows[0].len();
        (fits && toggled.iter().all(|&cell| !self.cells()[cell].is_hole)).then_some(toggled)
    }

    pub fn add(&self, cells: &[u8], amounts: &[u8], times: u8) -> Cells {
        cells
            .iter()
            .zip(amounts)
            .map(|(&cell, &amount)| {
                ((u32::from(cell) + u32::from(amount) * u32::from(times)) % u32::from(self.states))
                    as u8
            })
            .collect()
    }

    /// The presses that it takes to turn each button so far.
    pub fn cost(&self, residues: &[u8]) -> u64 {
        let steps =
            |&times: &u8| if self.is_reversible { times.min(self.states - times) } else { times };
        residues.iter().map(steps).map(u64::from).sum()
    }

    /// Every way to press, with the board that it leaves, in the order of the grids.
    pub fn plays(&self) -> Vec<(Cells, Cells)> {
        self.buttons().iter().fold(vec![(Vec::new(), self.start())], |plays, button| {
            let after = |(presses, cells): &(Cells, Cells), times: u8| {
                (
                    [&presses[..], &[times]].concat(),
                    button
                        .as_ref()
                        .map_or(cells.clone(), |amounts| self.add(cells, amounts, times)),
                )
            };
            plays
                .iter()
                .flat_map(|play| {
                    (0..if button.is_some() { self.states } else { 1 })
                        .map(|times| after(play, times))
                })
                .collect()
        })
    }

    /// For each goal, the state of each cell that it fixes.
    pub fn goals(&self) -> Vec<Vec<Option<u8>>> {
        let goal = |state: Option<u8>| {
            self.cells()
                .iter()
                .map(|cell| (!cell.is_hole && !cell.is_free).then_some(state.unwrap_or(cell.goal)))
                .collect()
        };
        match self.goal {
            "uniform" => (0..self.states).map(Some).map(goal).collect(),
            "pattern" => vec![goal(None)],
            named => vec![goal(Some((named == "on").into()))],
        }
    }

    /// The fewest presses for every solvable board, by breadth-first search from the goals.
    pub fn distances(&self) -> HashMap<Cells, u64> {
        let boards = self.cells().iter().fold(vec![Vec::new()], |boards: Vec<Cells>, cell| {
            boards
                .iter()
                .flat_map(|board| {
                    (0..if cell.is_hole { 1 } else { self.states })
                        .map(move |state| [&board[..], &[state]].concat())
                })
                .collect()
        });
        let (goals, buttons) = (self.goals(), self.buttons());
        let mut queue: VecDeque<Cells> =
            boards.into_iter().filter(|board| wrong(&goals, board) == 0).collect();
        let mut distances: HashMap<Cells, u64> =
            queue.iter().map(|board| (board.clone(), 0)).collect();
        while let Some(board) = queue.pop_front() {
            let distance = distances[&board] + 1;
            let undoings = [self.states - 1].into_iter().chain(self.is_reversible.then_some(1));
            let moves = buttons
                .iter()
                .flatten()
                .flat_map(|amounts| undoings.clone().map(move |times| (amounts, times)));
            for earlier in moves.map(|(amounts, times)| self.add(&board, amounts, times)) {
                distances.entry(earlier.clone()).or_insert_with(|| {
                    queue.push_back(earlier);
                    distance
                });
            }
        }
        distances
    }
}

/// How many cells are wrong for the nearest goal.
pub fn wrong(goals: &[Vec<Option<u8>>], cells: &[u8]) -> usize {
    goals
        .iter()
        .map(|goal| {
            goal.iter()
                .zip(cells)
                .filter(|(goal, cell)| goal.is_some_and(|goal| goal != **cell))
                .count()
        })
        .min()
        .unwrap()
}

pub fn dense(size: Size, nonzero: impl Iterator<Item = (usize, u8)>) -> Cells {
    let mut cells = vec![0; size.cells()];
    nonzero.for_each(|(index, value)| cells[index] = value);
    cells
}
