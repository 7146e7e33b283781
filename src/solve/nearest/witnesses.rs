//! An equation for each witness: a target is solvable exactly when they all weigh it to 0.

use std::sync::Arc;

use foldhash::HashMap;

use super::{Slack, wrong_cell_costs};
use crate::algebra::{Bits, Digits, Modulus, Reduced, Sparse, SparseElimination, words};
use crate::base::{Error, Result, limits};
use crate::minimize::{self, Costs, Found, Hints, Placed, Problem, Request, Scope, Search};
use crate::reduce::Reduction;
use crate::run::Call;
use crate::solve::Solver;

/// Up to this many, a few errors reach any target, and the searches on syndromes find them.
const FEW: usize = 48;

/// Past this many, the witnesses are worth making only where the slack form is too large.
const MANY: usize = 128;

/// The most entries in the equations. A board with more is represented by a sample of its cells.
const MOST_ENTRIES: usize = 1 << 20;

/// Its positions are cells, one for each way in which the witnesses weigh a cell.
pub(super) struct Witnesses {
    problem: Arc<Problem>,
    start: Digits,
    cells: Vec<u32>,
    /// Whether cells were left out, so that a bound here is none for the board.
    is_sample: bool,
    count: usize,
    board_cells: usize,
    modulus: Modulus,
}

impl Witnesses {
    /// `None` if they are too many, or time runs out.
    pub fn new(solver: &Solver, target: &Digits, call: &Call) -> Option<Self> {
        let puzzle = solver.puzzle();
        let linear = solver.linear().ok()?;
        // For a prime K this is their number, and otherwise near it.
        let about = (puzzle.cared_count() + linear.reduction.generator_count())
            .saturating_sub(puzzle.live_count());
        let is_only_way = !Slack::fits(puzzle) && about.saturating_mul(about) <= 32 * MOST_ENTRIES;
        if about > MANY && !is_only_way {
            return None;
        } else if linear.transposed.get().is_none() {
            let transposed = linear.reduction.transposed(puzzle, &call.untimed()).ok()?;
            linear.transposed.get_or_init(|| transposed);
        }
        let witnesses = linear.transposed.get()?.as_deref().unwrap_or(&*linear.reduction);
        // Without them there is hardly an answer, so the clock does not apply.
        Self::build(witnesses, target, puzzle.modulus(), &call.untimed()).ok()
    }

    fn build(
        witnesses: &dyn Reduction,
        target: &Digits,
        modulus: Modulus,
        call: &Call,
    ) -> Result<Self> {
        let count = witnesses.generator_count();
        let mut sample = Sample {
            cells: HashMap::default(),
            entries: 0,
            least_cells: 2 * count,
            is_partial: false,
        };
        let syndrome = if modulus.is_two() {
            sample.gather_bits(witnesses, target, call)?
        } else {
            sample.gather_digits(witnesses, target, modulus, call)?
        };
        let mut columns =
            Vec::from_iter(sample.cells.into_iter().map(|(column, cell)| (cell, column)));
        columns.sort_unstable_by_key(|&(cell, _)| cell);
        let mut by_cell = Sparse::new(count);
        for (_, column) in &columns {
            match modulus.is_two() {
                true => by_cell.push_row(words::ones(column).map(|witness| (witness, 1)))?,
                false => by_cell.push_row(column.iter().map(|&weight| weight as u8).enumerate())?,
            }
        }
        let Reduced::Solution(start) =
            SparseElimination::new(by_cell.clone(), None, modulus, call)?.solve(&syndrome, call)?
        else {
            return Err(Error::limit("the sample of cells cannot reach the target"));
        };
        let costs = Costs::uniform(wrong_cell_costs(modulus.get(), 1));
        Ok(Self {
            problem: Arc::new(Problem::of_equations(by_cell, modulus, costs, call)?),
            start,
            cells: columns.into_iter().map(|(cell, _)| cell).collect(),
            is_sample: sample.is_partial,
            count,
            board_cells: target.len(),
            modulus,
        })
    }

    pub fn are_few(&self) -> bool {
        self.count <= FEW
    }

    pub fn fewest_errors(
        &self,
        floor: u64,
        scope: Scope,
        hints: &dyn Hints,
        call: &Call,
    ) -> Result<Found> {
        let hints = Placed { hints, places: Some(&self.cells) };
        let found = minimize::minimize(
            &self.problem,
            self.start.clone(),
            Request::new(Search::Auto, scope, floor, &hints),
            call,
        )?;
        let mut errors = Digits::zeros(self.board_cells, self.modulus);
        found
            .best
            .nonzero()
            .for_each(|(position, error)| errors.set(self.cells[position] as usize, error));
        Ok(Found::unsearched(errors, if self.is_sample { floor } else { found.lower }))
    }
}

/// A cell for each column of weights, since errors in cells with equal columns add up to one.
struct Sample {
    /// A column has 64 weights to a word with two states, and otherwise one.
    cells: HashMap<Vec<u64>, u32>,
    entries: usize,
    /// So many are kept however full they are, since it takes a cell for each witness.
    least_cells: usize,
    is_partial: bool,
}

impl Sample {
    /// Returns what the witnesses make of the target.
    fn gather_bits(
        &mut self,
        witnesses: &dyn Reduction,
        target: &Digits,
        call: &Call,
    ) -> Result<Digits> {
        let count = witnesses.generator_count();
        let mut turn = 0;
        let mut syndrome = vec![0; words::words_for(count)];
        call.begin("weighing the cells", target.len() as u64);
        witnesses.visit_kernel(call, &mut |run| {
            run.iter(syndrome.len()).try_for_each(|(cell, column)| {
                if target.get(cell) == 1 {
                    words::xor(&mut syndrome, column);
                }
                self.add(cell, column, words::ones(column));
                turn += 1;
                call.pace(turn)
            })
        })?;
        Ok(Digits::Binary(Bits::from_words(syndrome, count)))
    }

    fn gather_digits(
        &mut self,
        witnesses: &dyn Reduction,
        target: &Digits,
        modulus: Modulus,
        call: &Call,
    ) -> Result<Digits> {
        let count = witnesses.generator_count();
        limits::KERNEL_BITS.check(8 * count as u128 * target.len() as u128)?;
        let witness = |index| {
            call.check().map(|()| witnesses.quiet_pattern(&Digits::unit(count, index, modulus)))
        };
        let witnesses = (0..count).map(witness).collect::<Result<Vec<_>>>()?;
        let mut column = Vec::new();
        for cell in 0..target.len() {
            call.pace(cell)?;
            column.clear();
            column.extend(witnesses.iter().map(|witness| u64::from(witness.get(cell))));
            self.add(cell, &column, column.iter().filter(|&&weight| weight != 0));
        }
        Ok(Digits::Wide(witnesses.iter().map(|witness| witness.dot(target, modulus)).collect()))
    }

    /// `entries` has an item for each weight that is not 0.
    fn add(&mut self, cell: usize, column: &[u64], mut entries: impl Iterator) {
        let Some(_) = entries.next() else { return };
        // A cell that only one witness weighs is always kept, so that the sample reaches every target.
        let is_alone = entries.next().is_none();
        let has_room =
            is_alone || self.entries < MOST_ENTRIES || self.cells.len() < self.least_cells;
        if self.is_partial && !has_room || self.cells.contains_key(column) {
            return;
        }
        self.is_partial |= !has_room;
        if has_room {
            self.cells.insert(column.to_vec(), cell as u32);
            self.entries += 2 + entries.count();
        }
    }
}
