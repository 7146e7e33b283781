//! One question, asked of a family of sizes.

use std::ops::RangeInclusive;
use std::time::Duration;

use web_time::Instant;

use super::nullity::Formula;
use super::{Analysis, Bounds};
use crate::algebra::Count;
use crate::base::{Error, Result, Rng, limits, named};
use crate::minimize::{Scope, TIES_DIMENSION};
use crate::puzzle::{Board, Goal, Puzzle, PuzzleBuilder, Size};
use crate::run::{Budget, Call, Share};

/// Rows and columns, which may have more cells than a [`Size`] allows.
type Sides = (usize, usize);

/// What a sweep finds for each size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Measure {
    /// The live buttons less the rank.
    Nullity,
    /// The number of solutions of the all-on board.
    Solutions,
    /// The fewest presses for the all-on board.
    Presses,
    /// The most presses that any solvable board needs.
    Worst,
}

named!(Measure, "measure", {
    Nullity => "nullity",
    Solutions => "solutions",
    Presses => "presses",
    Worst => "worst",
});

impl Measure {
    /// Why a size may have neither a value nor bounds.
    pub(crate) fn why_blank(self) -> &'static str {
        match self {
            Self::Nullity => "undefined for a composite number of states",
            _ => "unsolvable",
        }
    }
}

/// The measures of one size. One that is undefined, or was not asked for, is `None`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// The board's rows. It may have more cells than a [`Size`] allows.
    pub rows: usize,
    /// The board's columns.
    pub cols: usize,
    /// Undefined for a composite number of states.
    pub nullity: Option<usize>,
    /// 0 where the all-on board is unsolvable.
    pub solutions: Option<Count>,
    /// Undefined where the all-on board is unsolvable.
    pub presses: Option<Bounds>,
    /// The worst case.
    pub worst: Option<Bounds>,
}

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
        let mut unique = Vec::new();
        measures
            .iter()
            .for_each(|measure| unique.extend((!unique.contains(measure)).then_some(*measure)));
        let gives = |formula: Formula, measure| match measure {
            Measure::Nullity => true,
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

    /// Works a window of sizes at a time, one to a thread. A long search waits for its turn, and
    /// then has all the threads.
    pub(crate) fn run_share(
        &self,
        share: Share,
        budget: &Budget,
    ) -> impl Iterator<Item = Result<Row>> + Send + use<> {
        let (sweep, mut sizes, call) = (self.clone(), self.sizes(share), budget.call());
        let (mut ready, mut window) = (Vec::new(), call.threads);
        call.begin("sweeping", share.task_count(self.len()));
        std::iter::from_fn(move || {
            call.resume();
            if ready.is_empty() {
                let started = Instant::now();
                ready = sweep.measure_quick(sizes.by_ref().take(window).collect(), &call);
                // A window lasts long enough to fill the threads, and short enough to stream.
                window = if started.elapsed() < Duration::from_millis(200) {
                    (2 * window).min(1 << 16)
                } else {
                    (window / 2).max(4 * call.threads)
                };
            }
            let (size, quick) = ready.pop()?;
            call.advance(1);
            quick.or_else(|| sweep.measure(size, true, &call.unwatched()).transpose())
        })
    }

    /// The sizes, last first, each with its row unless that needs all the threads.
    fn measure_quick(&self, sizes: Vec<Sides>, call: &Call) -> Vec<(Sides, Option<Result<Row>>)> {
        if let [only] = sizes[..] {
            return vec![(only, None)];
        }
        let serial = call.for_subtask();
        let (done, _) = call.unlimited().deal(sizes.into_iter(), Vec::new, |done, size| {
            done.push((size, self.measure(size, false, &serial).transpose()));
        });
        let mut rows = Vec::from_iter(done.into_iter().flatten());
        rows.sort_by_key(|&(size, _)| std::cmp::Reverse(size));
        rows
    }

    /// `None` if it needs a long search, and that is not allowed.
    fn measure(&self, (rows, cols): Sides, may_be_long: bool, call: &Call) -> Result<Option<Row>> {
        call.check()?;
        let wants = |measure| self.measures.contains(&measure);
        let mut row =
            Row { rows, cols, nullity: None, solutions: None, presses: None, worst: None };
        if let Some(nullity) =
            self.formula.map(|formula| formula.nullity(rows, cols, call)).transpose()?.flatten()
        {
            row.nullity = wants(Measure::Nullity).then_some(nullity);
            row.solutions =
                wants(Measure::Solutions).then(|| Count::from_powers([(2, nullity as u64)]));
            return Ok(Some(row));
        }
        let size = Size::new(rows, cols)?;
        let analysis = Analysis::prepare(&self.builder.clone().size(size).build()?, call)?;
        if !may_be_long
            && wants(Measure::Presses)
            && analysis.solutions_per_board().log10() > TIES_DIMENSION as f64 * 2f64.log10()
        {
            return Ok(None);
        }
        row.nullity = analysis.nullity().filter(|_| wants(Measure::Nullity));
        if wants(Measure::Solutions) || wants(Measure::Presses) {
            let search = wants(Measure::Presses).then_some(Scope::Whole);
            let outcome =
                analysis.solver(call)?.solve_within(&Board::all_on(size), search, call)?.outcome;
            let solution = outcome.solution();
            let count = || {
                solution.map_or(Count::from_number(0u8.into()), |_| analysis.solutions_per_board())
            };
            row.solutions = wants(Measure::Solutions).then(count);
            row.presses = search.and(solution).map(|solution| Bounds {
                lower: solution.lower_bound(),
                upper: solution.presses().count(),
            });
        }
        row.worst = wants(Measure::Worst)
            .then(|| analysis.find_worst(call))
            .transpose()?
            .map(|worst| worst.presses());
        Ok(Some(row))
    }
}

/// What the puzzles have in common, such as `torus, rule plus`.
impl std::fmt::Display for Sweep {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.sample.family())
    }
}
