//! Chasing the lights by hand, with its table.
//!
//! Each row of lights is cleared by the buttons below it, so only the last rows are left. What is
//! left there depends linearly on the presses in the first rows, so one chase for each of those
//! buttons gives a small matrix, and the table is that matrix read backwards.

use serde::Serialize;

use super::rows::{Rows, combinations};
use crate::algebra::{Digits, Modulus};
use crate::base::{Error, Result, limits};
use crate::format::Case;
use crate::puzzle::{
    Board, Connections, Goal, Grid, Mechanism, Method, Outcome, Puzzle, Size, Topology, Wiring,
};
use crate::run::Call;
use crate::solve::Solver;

/// A table with more entries gives only a basis.
const MOST_ENTRIES: u64 = 64;

/// The table of a puzzle, and the passes over a board if there is one.
#[derive(Debug, Serialize)]
pub struct Chase {
    /// The puzzle.
    #[serde(skip)]
    pub puzzle: Puzzle,
    /// The board, with the solver's answer.
    #[serde(skip)]
    pub solved: Option<(Case, Outcome)>,
    /// How many rows below a light its button is, which is also how many rows are left.
    pub(super) depth: usize,
    /// For each column, the presses in a row that change only that column of the row being cleared.
    pub(super) clears: Vec<String>,
    pub(super) table: Vec<TableRow>,
    /// Whether entries must be added together to make the others.
    pub(super) is_basis: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) passes: Vec<Pass>,
    /// The presses of all the passes, if they solve the board.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) count: Option<u64>,
}

#[derive(Debug, Serialize)]
pub(super) struct TableRow {
    pub left: String,
    pub press: String,
}

/// Some presses, and how far each light then is past its goal. Both go row by row.
#[derive(Debug, Serialize)]
pub(super) struct Pass {
    pub presses: Vec<u8>,
    pub board: Vec<u8>,
}

struct Chaser {
    size: Size,
    depth: usize,
    modulus: Modulus,
    /// For a button in each column, the rows down and the column of each light that it changes.
    toggles: Vec<Vec<(i64, usize)>>,
    /// For each column, the presses that take 1 from a light there, `depth` rows above them.
    clears: Vec<Vec<(usize, u8)>>,
}

impl Chaser {
    fn new(puzzle: &Puzzle, call: &Call) -> Result<Self> {
        let cannot =
            |why: &str| Error::unsupported(format!("this puzzle cannot be chased by hand: {why}"));
        let (offsets, topology) = match puzzle.mechanism() {
            Mechanism::Ruled { rule, offsets, surface }
                if rule.lines().is_empty() && !rule.is_window() =>
            {
                (offsets, surface.topology)
            }
            _ => return Err(cannot("that needs a stencil, such as the rule plus")),
        };
        if !matches!(topology, Topology::Plane | Topology::Cylinder) {
            return Err(cannot("its glued edges lead the last row back to the first"));
        } else if !puzzle.is_whole() || *puzzle.goal() == Goal::Uniform {
            return Err(cannot("every cell needs a light, a button and a fixed goal"));
        }
        let (size, modulus) = (puzzle.size(), puzzle.modulus());
        let cols = size.cols();
        let reach = offsets.iter().map(|offset| -offset.0).fold(0, i64::max);
        limits::CHASE_STEPS.check((cols as u128).pow(3))?;
        let of_column = |col: usize| {
            let place = |&(down, right): &(i64, i64)| {
                let to = col as i64 + right;
                (topology == Topology::Cylinder || (0..cols as i64).contains(&to))
                    .then(|| (down, to.rem_euclid(cols as i64) as usize))
            };
            let mut toggles = Vec::from_iter(offsets.iter().filter_map(place));
            toggles.sort_unstable();
            toggles.dedup();
            toggles
        };
        let toggles = Vec::from_iter((0..cols).map(of_column));
        // Each button's effect on the highest row that it reaches, beside the press that it is.
        let row_of = |button: usize| {
            let changes = (0..cols).map(|col| u8::from(toggles[button].contains(&(-reach, col))));
            Vec::from_iter(changes.chain((0..cols).map(|col| u8::from(col == button))))
        };
        let rows = eliminated((0..cols).map(row_of).collect(), cols, modulus, call)?;
        if (0..cols).any(|col| rows.choices(col) > 1) {
            return Err(cannot(
                "the buttons of one row cannot clear every pattern of lights above them",
            ));
        }
        let taking_one = |row: &Vec<u8>| {
            row[cols..]
                .iter()
                .map(|&times| modulus.neg(times))
                .enumerate()
                .filter(|it| it.1 != 0)
                .collect()
        };
        let clears = rows.rows.iter().map(taking_one).collect();
        Ok(Self { size, depth: size.rows().min(reach as usize), modulus, toggles, clears })
    }

    /// The cells in the first rows, which is also how many are left in the last.
    fn edge(&self) -> usize {
        self.depth * self.size.cols()
    }

    fn press(&self, row: usize, presses: &[u8], board: &mut [u8]) {
        let (rows, cols) = (self.size.rows(), self.size.cols());
        for (toggles, &times) in self.toggles.iter().zip(presses).filter(|it| *it.1 != 0) {
            for &(down, col) in toggles {
                if let Some(row) = row.checked_add_signed(down as isize).filter(|&row| row < rows) {
                    board[row * cols + col] = self.modulus.add(board[row * cols + col], times);
                }
            }
        }
    }

    fn press_first_rows(&self, first: &[u8], mut board: Vec<u8>) -> Pass {
        for (row, presses) in first.chunks(self.size.cols()).enumerate() {
            self.press(row, presses, &mut board);
        }
        let mut presses = first.to_vec();
        presses.resize(board.len(), 0);
        Pass { presses, board }
    }

    fn chase_down(&self, mut board: Vec<u8>) -> Pass {
        let cols = self.size.cols();
        let modulus = self.modulus;
        let mut presses = vec![0; board.len()];
        for (row, in_row) in presses.chunks_mut(cols).enumerate().skip(self.depth) {
            let above = &board[(row - self.depth) * cols..][..cols];
            for (clears, &state) in self.clears.iter().zip(above).filter(|it| *it.1 != 0) {
                for &(col, times) in clears {
                    in_row[col] = modulus.add(
                        in_row[col],
                        if state == 1 { times } else { modulus.mul(times, state) },
                    );
                }
            }
            self.press(row, in_row, &mut board);
        }
        Pass { presses, board }
    }

    fn left_by(&self, pass: &Pass) -> Vec<u8> {
        pass.board[pass.board.len() - self.edge()..].to_vec()
    }

    /// For each button of the first rows, what it leaves on a blank board after a chase.
    fn effects(&self, call: &Call) -> Result<Vec<Vec<u8>>> {
        let per_row = self
            .toggles
            .iter()
            .map(Vec::len)
            .chain(self.clears.iter().map(Vec::len))
            .sum::<usize>();
        limits::CHASE_STEPS
            .check(self.edge() as u128 * self.size.rows() as u128 * per_row as u128)?;
        call.begin("chasing", self.edge() as u64);
        let effect = |button| {
            call.check()?;
            call.advance(1);
            let first = Vec::from_iter((0..self.edge()).map(|other| u8::from(other == button)));
            let pressed = self.press_first_rows(&first, vec![0; self.size.cells()]);
            Ok(self.left_by(&self.chase_down(pressed.board)))
        };
        (0..self.edge()).map(effect).collect()
    }

    /// Rows of digits with `/` between them, and spaces where a digit may pass 9.
    fn spelled(&self, digits: &[u8]) -> String {
        let gap = if self.modulus.get() > 10 { " " } else { "" };
        let row = |row: &[u8]| Vec::from_iter(row.iter().map(u8::to_string)).join(gap);
        Vec::from_iter(digits.chunks(self.size.cols()).map(row)).join("/")
    }
}

fn eliminated(rows: Vec<Vec<u8>>, cols: usize, modulus: Modulus, call: &Call) -> Result<Rows> {
    let mut rows = Rows::new(rows, modulus);
    for col in 0..cols {
        call.check()?;
        rows.clear_column(col);
    }
    Ok(rows)
}

/// Each row is what may be left, and then the first presses that clear it.
struct Table {
    entries: Vec<Vec<u8>>,
    basis: Rows,
    is_basis: bool,
}

impl Table {
    fn new(chaser: &Chaser, puzzle: &Puzzle, call: &Call) -> Result<Self> {
        let edge = chaser.edge();
        let modulus = chaser.modulus;
        let effects = chaser.effects(call)?;
        let row_of = |(button, effect): (usize, &Vec<u8>)| {
            let undoing = (0..edge).map(|other| modulus.neg(u8::from(other == button)));
            Vec::from_iter(effect.iter().copied().chain(undoing))
        };
        let basis =
            eliminated(effects.iter().enumerate().map(row_of).collect(), edge, modulus, call)?;
        let bounds =
            Vec::from_iter(basis.pivots.iter().map(|&col| modulus.get() / basis.choices(col)));
        let count = bounds.iter().fold(1, |count: u64, &bound| count.saturating_mul(bound.into()));
        if count > MOST_ENTRIES + 1 || count == 1 {
            return Ok(Self {
                entries: basis.rows[..bounds.len()].to_vec(),
                basis,
                is_basis: count > 1,
            });
        }
        // The fewest first presses are a small puzzle of their own. Its buttons stand in reverse,
        // so that a tie goes to the leftmost, as in the tables that players know.
        let amounts =
            (0..edge).flat_map(|light| effects.iter().rev().map(move |effect| effect[light]));
        let matrix =
            Connections::of_grid(Grid::new(Size::square(edge)?, Digits::Wide(amounts.collect())))?;
        let small =
            Puzzle::builder().wiring(Wiring::from_parts(matrix, None)?).states(modulus.get());
        let solver = Solver::prepare(
            &small.reversible(puzzle.is_reversible()).build()?,
            Method::Auto,
            call,
        )?;
        let mut entries = Vec::new();
        for times in combinations(&bounds).into_iter().skip(1) {
            let mut left = vec![0; edge];
            for (row, times) in basis.rows.iter().zip(times) {
                modulus.add_scaled(&mut left, row, times);
            }
            let outcome = solver.solve(&Board::from_bytes(Size::new(1, edge)?, &left)?)?;
            let solution =
                outcome.solution().ok_or_else(|| Error::internal("an entry has no presses"))?;
            entries.push(
                left.into_iter().chain(solution.presses().to_bytes().into_iter().rev()).collect(),
            );
        }
        entries.sort_unstable();
        Ok(Self { entries, basis, is_basis: false })
    }

    /// The first presses that clear what is left, if any do.
    fn look_up(&self, left: &[u8], modulus: Modulus) -> Option<Vec<u8>> {
        if let Some(entry) = self.entries.iter().find(|entry| entry.starts_with(left)) {
            return Some(entry[left.len()..].to_vec());
        }
        let mut sum = vec![0; 2 * left.len()];
        for (row, &col) in self.basis.rows.iter().zip(&self.basis.pivots) {
            let times = modulus.sub(left[col], sum[col]) / row[col];
            modulus.add_scaled(&mut sum, row, times);
        }
        sum.starts_with(left).then(|| sum.split_off(left.len()))
    }
}

impl Chase {
    pub(crate) fn new(
        puzzle: Puzzle,
        case: Option<Case>,
        solve: impl FnOnce(&Case) -> Result<Outcome>,
        call: &Call,
    ) -> Result<Self> {
        let chaser = Chaser::new(&puzzle, call)?;
        let table = Table::new(&chaser, &puzzle, call)?;
        let modulus = puzzle.modulus();
        let mut passes = Vec::new();
        if let Some(case) = &case {
            let past_goal = puzzle
                .target(&case.board, None)
                .values()
                .iter()
                .map(|&due| modulus.neg(due))
                .collect();
            let chased = chaser.chase_down(past_goal);
            let left = chaser.left_by(&chased);
            let first = if left.iter().all(|&state| state == 0) {
                None
            } else {
                table.look_up(&left, modulus)
            };
            let pressed = first.map(|first| chaser.press_first_rows(&first, chased.board.clone()));
            let again = pressed.as_ref().map(|pressed| chaser.chase_down(pressed.board.clone()));
            passes.extend([Some(chased), pressed, again].into_iter().flatten());
        }
        let is_solved =
            passes.last().is_some_and(|pass| pass.board.iter().all(|&state| state == 0));
        let count = is_solved.then(|| {
            passes.iter().flat_map(|pass| &pass.presses).map(|&it| puzzle.turning().cost(it)).sum()
        });
        let solved = case.map(|case| solve(&case).map(|outcome| (case, outcome))).transpose()?;
        if solved.as_ref().is_some_and(|(_, outcome)| outcome.solution().is_some() != is_solved) {
            return Err(Error::internal("the chase disagrees with the solver"));
        }
        let entry = |entry: &Vec<u8>| {
            let (left, press) = entry.split_at(chaser.edge());
            TableRow { left: chaser.spelled(left), press: chaser.spelled(press) }
        };
        let row_of = |clears: &Vec<(usize, u8)>| {
            let mut row = vec![0; puzzle.size().cols()];
            for &(col, times) in clears.iter() {
                row[col] = times;
            }
            chaser.spelled(&row)
        };
        Ok(Self {
            depth: chaser.depth,
            clears: chaser.clears.iter().map(row_of).collect(),
            table: table.entries.iter().map(entry).collect(),
            is_basis: table.is_basis,
            passes,
            count,
            solved,
            puzzle,
        })
    }
}
