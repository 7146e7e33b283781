//! A sweep over the sizes of a board.

use std::ops::RangeInclusive;

use super::measure::{Effort, Values};
use super::windows::in_order;
use super::{Measure, Row};
use crate::base::{Error, Result, Rng, limits};
use crate::puzzle::{Goal, Puzzle, PuzzleBuilder, Size};
use crate::research::nullity::Formula;
use crate::run::{Budget, Call, Share};

/// Rows and columns, which may have more cells than a [`Size`] allows.
type Sides = (usize, usize);

/// Measures a puzzle at each size in a range.
///
/// ```
/// use unlit::research::{Measure, Sweep};
/// use unlit::{Budget, Puzzle, Rule};
///
/// let sweep = Sweep::new(Puzzle::builder().rule(Rule::PLUS), 1..=5, None, &[Measure::Nullity])?;
/// let rows = sweep.run(&Budget::new()).collect::<Result<Vec<_>, _>>()?;
/// assert_eq!(rows.iter().filter_map(|row| row.nullity).collect::<Vec<_>>(), [0, 0, 0, 4, 2]);
/// # Ok::<(), unlit::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sweep {
    builder: PuzzleBuilder,
    pub(crate) rows: RangeInclusive<usize>,
    pub(crate) cols: Option<RangeInclusive<usize>>,
    measures: Vec<Measure>,
    /// The puzzle at a small size, if it has every size.
    pub(crate) sample: Puzzle,
    /// Set where it gives every measure that is wanted.
    formula: Option<Formula>,
}

impl Sweep {
    /// The squares with these `sizes`; or with `cols`, every rectangle that has `sizes` for rows.
    ///
    /// # Errors
    /// If a range is empty, if the puzzle is tied to one size, or past a limit.
    pub fn new(
        builder: PuzzleBuilder,
        sizes: RangeInclusive<usize>,
        cols: Option<RangeInclusive<usize>>,
        measures: &[Measure],
    ) -> Result<Self> {
        if let Some(shape) = builder.shape.filter(|_| cols.is_some()) {
            return Err(Error::input(format!(
                "the size of a {shape} is its side, so it has no columns to vary"
            ))
            .hint("give one range of sizes"));
        }
        let across = cols.clone().unwrap_or(sizes.clone());
        for range in [&sizes, &across] {
            if range.is_empty() || *range.start() == 0 {
                return Err(Error::input(format!(
                    "{}..{} is no range of sizes",
                    range.start(),
                    range.end()
                ))
                .hint("count upwards from 1, as in 1..20"));
            }
            limits::SWEEP_SIDE.check(*range.end())?;
        }
        let at = |rows, cols| builder.clone().size(Size::new(rows, cols)?).build();
        let is_single = sizes.start() == sizes.end() && across.start() == across.end();
        let sample = match at(3, 3).and_then(|sample| at(4, 4).map(|_| sample)) {
            Err(_) if is_single => at(*sizes.start(), *across.start())?,
            sample => sample
                .map_err(|error| error.within("a sweep needs a puzzle that has every size"))?,
        };
        let unique = Measure::distinct(measures);
        let gives = |formula: Formula, measure| match measure {
            Measure::Nullity | Measure::Quiet => true,
            Measure::Solutions => {
                formula.can_toggle_all() && matches!(sample.goal(), Goal::Off | Goal::On)
            }
            _ => false,
        };
        let formula = Formula::of(&sample)
            .filter(|&formula| unique.iter().all(|&measure| gives(formula, measure)));
        // Only with two states is a formula quick enough for sizes that no board can have.
        if formula.is_none() || sample.states() > 2 {
            at(*sizes.end(), *across.end())?;
        }
        let sweep = Self { builder, rows: sizes, cols, measures: unique, sample, formula };
        limits::SWEEP_ROWS.check(sweep.len())?;
        Ok(sweep)
    }

    /// What is measured, each once.
    pub fn measures(&self) -> &[Measure] {
        &self.measures
    }

    /// The rows, in order, from all the budget's threads. The time limit is for each size.
    /// The iterator borrows nothing.
    pub fn run(&self, budget: &Budget) -> impl Iterator<Item = Result<Row>> + Send + use<> {
        self.run_share(Share::WHOLE, budget)
    }

    pub(crate) fn len(&self) -> u64 {
        let count = |range: &RangeInclusive<usize>| (range.end() - range.start() + 1) as u64;
        count(&self.rows) * self.cols.as_ref().map_or(1, count)
    }

    /// Sizes are dealt as cards are, but each round starts at a random shard, since a size's cost
    /// depends on its remainders.
    pub(crate) fn sizes(&self, share: Share) -> impl Iterator<Item = Sides> + use<> {
        let (parts, len) = (u64::from(share.parts()), self.len());
        let (first_row, cols) = (*self.rows.start(), self.cols.clone());
        let in_round = move |round| {
            round * parts + (u64::from(share.part()) + Rng::new(round).word() % parts) % parts
        };
        let sides = move |index: usize| match &cols {
            None => (first_row + index, first_row + index),
            Some(cols) => {
                let width = cols.end() - cols.start() + 1;
                (first_row + index / width, cols.start() + index % width)
            }
        };
        let indices = (0..len.div_ceil(parts)).map(in_round).filter(move |&index| index < len);
        indices.map(move |index| sides(index as usize))
    }

    pub(crate) fn run_share(
        &self,
        share: Share,
        budget: &Budget,
    ) -> impl Iterator<Item = Result<Row>> + Send + use<> {
        let (sweep, call) = (self.clone(), budget.call());
        call.begin("sweeping", share.task_count(self.len()));
        in_order(self.sizes(share).map(Ok), call, move |_, &mut (rows, cols), effort, call| {
            let values = sweep.measure((rows, cols), effort, call)?;
            Ok(values.map(|values| Row::new(rows, cols, values)))
        })
    }

    fn measure(&self, (rows, cols): Sides, effort: Effort, call: &Call) -> Result<Option<Values>> {
        call.check()?;
        match self.formula.map(|formula| formula.nullity(rows, cols, call)).transpose()?.flatten() {
            Some(nullity) => {
                Ok(Some(Values::of_nullity(nullity, self.sample.states(), true, &self.measures)))
            }
            None => {
                let puzzle = self.builder.clone().size(Size::new(rows, cols)?).build()?;
                Values::of_puzzle(&puzzle, &self.measures, effort, call)
            }
        }
    }
}

/// What the puzzles have in common, such as `torus, rule plus`.
impl std::fmt::Display for Sweep {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.sample.family())
    }
}
