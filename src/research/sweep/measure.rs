//! What a sweep can find, and finding it for one puzzle.

use crate::algebra::Count;
use crate::base::{Result, named};
use crate::minimize::{Scope, TIES_DIMENSION};
use crate::puzzle::{Board, Puzzle};
use crate::research::{Analysis, Bounds};
use crate::run::Call;

/// What a sweep finds for each size or graph.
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
    /// The number of quiet patterns, with the empty one.
    Quiet,
    /// The fewest presses in a quiet pattern that is not empty.
    Distance,
}

named!(Measure, "measure", {
    Nullity => "nullity",
    Solutions => "solutions",
    Presses => "presses",
    Worst => "worst",
    Quiet => "quiet",
    Distance => "distance",
});

impl Measure {
    /// Why a row may have neither a value nor bounds.
    pub(crate) fn why_blank(self) -> &'static str {
        match self {
            Self::Nullity => "undefined for a composite number of states",
            Self::Distance => "undefined with no quiet pattern",
            _ => "unsolvable",
        }
    }

    /// The measures in their order, each once.
    pub(super) fn distinct(measures: &[Self]) -> Vec<Self> {
        let firsts =
            measures.iter().enumerate().filter(|&(place, it)| !measures[..place].contains(it));
        firsts.map(|(_, &measure)| measure).collect()
    }
}

/// Whether one puzzle may take long, because it has all the threads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effort {
    Brief,
    Any,
}

/// The measures of one puzzle. One that is undefined, or was not asked for, is `None`.
#[derive(Default)]
pub(super) struct Values {
    pub nullity: Option<usize>,
    pub solutions: Option<Count>,
    pub presses: Option<Bounds>,
    pub worst: Option<Bounds>,
    pub quiet: Option<Count>,
    pub distance: Option<Bounds>,
}

impl Values {
    /// What follows from the nullity, for a prime number of states and a goal that is one board.
    #[inline(always)]
    pub fn of_nullity(nullity: usize, states: u8, is_solvable: bool, measures: &[Measure]) -> Self {
        let wants = |measure| measures.contains(&measure);
        let quiet = || Count::from_powers([(states, nullity as u64)]);
        Self {
            nullity: wants(Measure::Nullity).then_some(nullity),
            solutions: wants(Measure::Solutions)
                .then(|| if is_solvable { quiet() } else { zero() }),
            quiet: wants(Measure::Quiet).then(quiet),
            ..Self::default()
        }
    }

    /// `None` if they need more effort.
    pub fn of_puzzle(
        puzzle: &Puzzle,
        measures: &[Measure],
        effort: Effort,
        call: &Call,
    ) -> Result<Option<Self>> {
        call.check()?;
        let analysis = Analysis::prepare(puzzle, call)?;
        let wants = |it| measures.contains(&it);
        if effort == Effort::Brief
            && (wants(Measure::Presses) || wants(Measure::Distance))
            && analysis.solutions_per_board().log10() > TIES_DIMENSION as f64 * 2f64.log10()
        {
            return Ok(None);
        }
        let mut values = Self {
            nullity: if wants(Measure::Nullity) { analysis.nullity() } else { None },
            quiet: wants(Measure::Quiet).then(|| analysis.quiet_count()),
            ..Self::default()
        };
        if wants(Measure::Solutions) || wants(Measure::Presses) {
            let board = Board::all_on(puzzle.size());
            let search = wants(Measure::Presses).then_some(Scope::Whole);
            let outcome = analysis.solver(call)?.solve_within(&board, search, call)?.outcome;
            let solution = outcome.solution();
            values.solutions = wants(Measure::Solutions)
                .then(|| solution.map_or_else(zero, |_| analysis.solutions_per_board()));
            values.presses = search.and(solution).map(|solution| Bounds {
                lower: solution.lower_bound(),
                upper: solution.presses().count(),
            });
        }
        if wants(Measure::Distance) {
            values.distance = analysis.find_distance(call)?.map(|distance| distance.presses());
        }
        let worst = wants(Measure::Worst).then(|| analysis.find_worst(call)).transpose()?;
        Ok(Some(Self { worst: worst.map(|worst| worst.presses()), ..values }))
    }
}

fn zero() -> Count {
    Count::from_number(0u8.into())
}
