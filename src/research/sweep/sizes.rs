//! A sweep over the sizes of a board.

use std::ops::RangeInclusive;

use super::measure::{Effort, Values};
use super::windows::in_order;
use super::{Measure, Row, Sides, Sizes};
use crate::base::{Error, Result, limits};
use crate::puzzle::{Goal, Puzzle, PuzzleBuilder, Size};
use crate::research::nullity::Formula;
use crate::run::{Budget, Call, Share};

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
    pub(crate) sizes: Sizes,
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
        let cols = cols.map(|cols| Sides::new([cols])).transpose()?;
        Self::over(builder, Sides::new([sizes])?, cols, measures)
    }

    /// As [`new`](Self::new), for any lists of sides.
    ///
    /// # Errors
    /// If the puzzle is tied to one size, or past a limit.
    pub fn over(
        builder: PuzzleBuilder,
        rows: Sides,
        cols: Option<Sides>,
        measures: &[Measure],
    ) -> Result<Self> {
        if let (Some(shape), Some(_)) = (builder.shape, &cols) {
            return Err(Error::input(format!(
                "the size of a {shape} is its side, so it has no columns to vary"
            ))
            .hint("give one range of sizes"));
        }
        let greatest = (rows.greatest(), cols.as_ref().unwrap_or(&rows).greatest());
        let sizes = Sizes { rows, cols };
        limits::SWEEP_ROWS.check(sizes.len())?;
        let at = |(rows, cols)| builder.clone().size(Size::new(rows, cols)?).build();
        let sample = match at((3, 3)).and_then(|sample| at((4, 4)).map(|_| sample)) {
            Err(_) if sizes.len() == 1 => at(greatest)?,
            sample => sample
                .map_err(|error| error.within("a sweep needs a puzzle that has every size"))?,
        };
        sample.check_plain("a sweep")?;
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
            at(greatest)?;
        }
        Ok(Self { builder, sizes, measures: unique, sample, formula })
    }

    /// What is measured, each once.
    pub fn measures(&self) -> &[Measure] {
        &self.measures
    }

    /// The rows, in order, from all the budget's threads. The time limit is for each size.
    /// The iterator borrows nothing.
    pub fn run(&self, budget: &Budget) -> impl Iterator<Item = Result<Row>> + Send + use<> {
        self.run_on(self.sizes.clone().dealt(Share::WHOLE), self.sizes.len(), budget)
    }

    /// The rows of `count` of its sizes.
    pub(crate) fn run_on<I: Iterator<Item = (usize, usize)> + Send>(
        &self,
        sizes: I,
        count: u64,
        budget: &Budget,
    ) -> impl Iterator<Item = Result<Row>> + Send + use<I> {
        let sweep = self.clone();
        let call = budget.call();
        call.begin("sweeping", count);
        in_order(sizes.map(Ok), call, move |_, &mut (rows, cols), effort, call| {
            let values = sweep.measure(rows, cols, effort, call)?;
            Ok(values.map(|values| Row::new(rows, cols, values)))
        })
    }

    fn measure(
        &self,
        rows: usize,
        cols: usize,
        effort: Effort,
        call: &Call,
    ) -> Result<Option<Values>> {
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
