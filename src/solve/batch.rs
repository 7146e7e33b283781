//! Many small boards of one puzzle, answered from a table of words.
//!
//! With two states, a method's solution is linear in the target, and its witness depends only on the
//! target's *syndrome*: what is left of it when presses have done what they can. So a few of the
//! method's own answers give all the others, and a board's answer is the same with the table as
//! without.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering};

use super::Solver;
use crate::algebra::gf2::one_word::Echelon;
use crate::algebra::{Bits, Digits, Modulus, Reduced, gray_code, words};
use crate::base::{Error, Result};
use crate::minimize::Search;
use crate::puzzle::{Board, Grid, Outcome, Size, Unsolvable, Witness};
use crate::run::{Backend, vectorized};
use crate::verify::{WordPuzzle, as_word};

/// A table costs about as much as solving this many boards, so it waits until they have been.
const BOARDS_BEFORE_TABLE: u32 = 32;

/// The table lists every quiet pattern and every syndrome, if each has no more bits than this.
const MOST_BITS: usize = 12;

/// A solver's table, which is made once it seems worth making.
#[derive(Default)]
pub(super) struct LazyTable {
    boards: AtomicU32,
    table: OnceLock<Option<Table>>,
}

/// Which of a board's solutions is asked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    Any,
    Fewest,
}

struct Table {
    puzzle: WordPuzzle,
    /// For each cell, what it adds to a target's answer.
    parts: Vec<Part>,
    /// The cell that each bit of a syndrome stands for: those at which elimination finds no pivot.
    spare_cells: Vec<usize>,
    /// For each syndrome, once it has been met.
    witnesses: Vec<OnceLock<Option<u64>>>,
    quiet_patterns: Vec<u64>,
}

#[derive(Clone, Copy, Default)]
struct Part {
    presses: u64,
    syndrome: u64,
}

impl Solver {
    /// The board's outcome, if the puzzle has a table by now and the board fits it.
    pub(super) fn look_up(&self, board: &Board, wanted: Wanted) -> Option<Result<Outcome>> {
        let LazyTable { boards, table } = &self.prepared.table;
        if table.get().is_none() && boards.fetch_add(1, Ordering::Relaxed) < BOARDS_BEFORE_TABLE {
            return None;
        }
        let table = table.get_or_init(|| Table::new(self)).as_ref()?;
        let applies = self.search == Search::Auto && self.puzzle().check_board(board).is_ok();
        applies.then(|| table.outcome(self, board, wanted))
    }

    /// What the method makes of a target.
    fn reduce_word(&self, target: u64) -> Option<Reduced> {
        let target = as_digits(target, self.puzzle().size());
        self.reduction().ok()?.solve(&target, &self.budget.call().unwatched().unlimited()).ok()
    }
}

impl Table {
    fn new(solver: &Solver) -> Option<Self> {
        solver.puzzle().check_plain("a table").ok()?;
        let reduction = solver.reduction().ok()?;
        let puzzle = WordPuzzle::new(solver.puzzle())?;
        let nullity = reduction.generator_count();
        let mut columns = puzzle.columns.clone();
        let echelon = Echelon::new(&mut columns);
        let left_of = |cell: usize| echelon.reduce(1 << cell).1;
        let spare_cells =
            Vec::from_iter(words::ones(&[puzzle.cared]).filter(|&cell| left_of(cell) == 1 << cell));
        if nullity.max(spare_cells.len()) > MOST_BITS {
            return None;
        }
        let mut parts = vec![Part::default(); solver.puzzle().size().cells()];
        for (bit, &cell) in spare_cells.iter().enumerate() {
            parts[cell].syndrome = 1 << bit;
        }
        for cell in words::ones(&[puzzle.cared]).filter(|cell| !spare_cells.contains(cell)) {
            // Presses can change this cell together with some spare ones, and no others.
            let spare = left_of(cell);
            let Reduced::Solution(presses) = solver.reduce_word(1 << cell | spare)? else {
                return None;
            };
            parts[cell] =
                Part { presses: as_word(&presses), syndrome: sum_of(&parts, spare).syndrome };
        }
        let generator =
            |index| as_word(&reduction.quiet_pattern(&Digits::unit(nullity, index, Modulus::TWO)));
        let generators = Vec::from_iter((0..nullity).map(generator));
        let quiet_patterns = gray_code::coset_of_words(0, &generators).collect();
        let witnesses = vec![OnceLock::new(); 1 << spare_cells.len()];
        Some(Self { puzzle, parts, spare_cells, witnesses, quiet_patterns })
    }

    fn outcome(&self, solver: &Solver, board: &Board, wanted: Wanted) -> Result<Outcome> {
        let is_proven = wanted == Wanted::Fewest || self.quiet_patterns.len() == 1;
        let mut best = None;
        let mut lower_bound = u64::MAX;
        for (ending, target) in self.puzzle.targets(board) {
            let Part { mut presses, syndrome: 0 } = sum_of(&self.parts, target) else { continue };
            if wanted == Wanted::Fewest {
                presses = vectorized!(Backend::default(), self.least(presses));
            }
            if !self.puzzle.reaches(presses, target) {
                return Err(failed_replay());
            }
            let floor = u64::from(target.count_ones()).div_ceil(solver.prepared.reach);
            lower_bound =
                lower_bound.min(if is_proven { presses.count_ones().into() } else { floor });
            if best.is_none_or(|(_, other)| rank(presses) < rank(other)) {
                best = Some((ending, presses));
            }
        }
        let Some((ending, presses)) = best else { return self.refutation(solver, board) };
        let presses = as_digits(presses, solver.puzzle().button_size());
        Ok(Outcome::of(solver.solution(
            ending,
            presses,
            lower_bound,
            Some(crate::minimize::ENUMERATION),
        )))
    }

    /// The least of the shortest solutions, given any other.
    #[inline(always)]
    fn least(&self, presses: u64) -> u64 {
        let mut best = presses;
        for quiet in &self.quiet_patterns {
            let other = presses ^ quiet;
            if other.count_ones() <= best.count_ones() && rank(other) < rank(best) {
                best = other;
            }
        }
        best
    }

    fn refutation(&self, solver: &Solver, board: &Board) -> Result<Outcome> {
        let size = solver.puzzle().size();
        let witness = |(_, target)| {
            let witness = self.witness(solver, sum_of(&self.parts, target).syndrome);
            let witness = witness.filter(|&witness| self.puzzle.refutes(witness, target));
            Ok(Witness(Grid::new(size, as_digits(witness.ok_or_else(failed_replay)?, size))))
        };
        let witnesses = self.puzzle.targets(board).map(witness).collect::<Result<_>>()?;
        Ok(Outcome::Unsolvable(Unsolvable {
            witnesses,
            nearest: None,
            origin: solver.prepared.origin,
        }))
    }

    fn witness(&self, solver: &Solver, syndrome: u64) -> Option<u64> {
        *self.witnesses[syndrome as usize].get_or_init(|| {
            let target = words::ones(&[syndrome]).map(|bit| 1 << self.spare_cells[bit]).sum();
            let Reduced::Witness(weights) = solver.reduce_word(target)? else { return None };
            Some(as_word(&weights))
        })
    }
}

fn sum_of(parts: &[Part], target: u64) -> Part {
    words::ones(&[target]).fold(Part::default(), |sum, cell| Part {
        presses: sum.presses ^ parts[cell].presses,
        syndrome: sum.syndrome ^ parts[cell].syndrome,
    })
}

/// Fewer presses come first, and then the least grid.
#[inline(always)]
fn rank(presses: u64) -> (u32, u64) {
    (presses.count_ones(), presses.reverse_bits())
}

fn as_digits(word: u64, size: Size) -> Digits {
    Digits::Binary(Bits::from_words(vec![word], size.cells()))
}

fn failed_replay() -> Error {
    Error::internal("an answer from a batch's table failed its replay")
}
