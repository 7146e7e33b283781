//! What the matrix says about a puzzle.

use std::sync::{Arc, OnceLock};

use super::nullity::Formula;
use crate::algebra::{Count, Digits, Modulus, Reduced};
use crate::base::{Result, limits};
use crate::puzzle::{Goal, Method, Presses, Puzzle};
use crate::run::{Budget, Call};
use crate::solve::Solver;
use crate::verify::Bfs;

/// A puzzle's rank and counts, and on request its quiet patterns, distribution and worst case.
#[derive(Clone, Debug)]
pub struct Analysis {
    pub(super) puzzle: Puzzle,
    pub(super) budget: Budget,
    /// Not made until it is needed, where a formula gives the nullity.
    solver: Arc<OnceLock<Solver>>,
    /// The number of quiet patterns, as a power of each prime in K.
    kernel_size: Vec<(u8, u64)>,
    /// For a uniform goal: the least step that presses can add to all lights, and those presses.
    pub(super) shift: Option<(u8, Digits)>,
}

/// Presses that change nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct QuietPattern {
    /// How often each button is pressed.
    pub presses: Presses,
    /// How many copies of the pattern add up to no press at all. For a prime K, it is K.
    pub order: u8,
}

impl Analysis {
    /// Factors the puzzle's matrix, or avoids it where a formula can.
    ///
    /// # Errors
    /// Past a limit, or if the work is cancelled.
    pub fn new(puzzle: &Puzzle, budget: &Budget) -> Result<Self> {
        Self::prepare(puzzle, &budget.call())
    }

    /// This analysis with another budget, as for one call. The two share their factoring.
    #[must_use]
    pub fn under(&self, budget: &Budget) -> Self {
        Self { budget: budget.clone(), ..self.clone() }
    }

    pub(super) fn prepare(puzzle: &Puzzle, call: &Call) -> Result<Self> {
        puzzle.check_plain("an analysis")?;
        let (modulus, size) = (puzzle.modulus(), puzzle.size());
        let mut analysis = Self {
            puzzle: puzzle.clone(),
            budget: call.budget().clone(),
            solver: Arc::default(),
            kernel_size: Vec::new(),
            shift: None,
        };
        let by_formula = Formula::of(puzzle)
            .map(|formula| formula.nullity(size.rows(), size.cols(), call))
            .transpose()?;
        analysis.kernel_size = match by_formula.flatten() {
            Some(nullity) => vec![(modulus.get(), nullity as u64)],
            None => {
                let reduction = analysis.solver(call)?.reduction()?;
                let exponent = |prime| match reduction.generator_count() {
                    count if modulus.is_prime() => count as u64,
                    count => (0..count)
                        .map(|generator| multiplicity(prime, reduction.order(generator)))
                        .sum(),
                };
                modulus.prime_powers().map(|(prime, _)| (prime, exponent(prime))).collect()
            }
        };
        if *puzzle.goal() == Goal::Uniform && puzzle.cared_count() > 0 {
            analysis.shift = Some(analysis.least_shift(modulus, call)?);
        }
        Ok(analysis)
    }

    /// The puzzle that is analyzed.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The number of independent buttons. For a composite number of states it has no meaning.
    pub fn rank(&self) -> Option<usize> {
        Some(self.puzzle.live_count() - self.nullity()?)
    }

    /// The live buttons less the rank.
    pub fn nullity(&self) -> Option<usize> {
        self.puzzle.modulus().is_prime().then(|| self.kernel_size[0].1 as usize)
    }

    /// How many boards can reach the goal.
    pub fn solvable_boards(&self) -> Count {
        let free = (self.puzzle.live_count() + self.puzzle.light_count()
            - self.puzzle.cared_count()) as u64;
        let step = self.shift.as_ref().map_or(1, |shift| shift.0);
        let exponent = |prime, quiet| {
            free * multiplicity(prime, self.puzzle.states()) + multiplicity(prime, step) - quiet
        };
        Count::from_powers(
            self.kernel_size.iter().map(|&(prime, quiet)| (prime, exponent(prime, quiet))),
        )
    }

    /// How many solutions each of those boards has.
    pub fn solutions_per_board(&self) -> Count {
        let endings = self.shift.as_ref().map_or(1, |shift| self.puzzle.states() / shift.0);
        Count::from_powers(
            self.kernel_size
                .iter()
                .map(|&(prime, quiet)| (prime, quiet + multiplicity(prime, endings))),
        )
    }

    /// How many quiet patterns there are, with the empty one.
    pub(super) fn quiet_count(&self) -> Count {
        Count::from_powers(self.kernel_size.iter().copied())
    }

    /// A basis of the quiet patterns; for a composite number of states, independent generators.
    ///
    /// # Errors
    /// If they would be past the limit in all.
    pub fn quiet_patterns(
        &self,
    ) -> Result<impl ExactSizeIterator<Item = QuietPattern> + Send + use<>> {
        let reduction = self.solver(&self.budget.call())?.reduction()?.clone();
        let (puzzle, modulus) = (self.puzzle.clone(), self.puzzle.modulus());
        let count = reduction.generator_count();
        limits::KERNEL_BITS.check(count as u128 * puzzle.button_size().cells() as u128)?;
        Ok((0..count).map(move |index| {
            let presses = reduction.quiet_pattern(&Digits::unit(count, index, modulus));
            QuietPattern { presses: puzzle.presses(presses), order: reduction.order(index) }
        }))
    }

    pub(super) fn solver(&self, call: &Call) -> Result<&Solver> {
        if let Some(solver) = self.solver.get() {
            return Ok(solver);
        }
        let solver = Solver::prepare(&self.puzzle, Method::Auto, &call.untimed())?;
        Ok(self.solver.get_or_init(|| solver))
    }

    /// Roughly the cycles that [`bfs`](Self::bfs) takes, or infinity where it does not fit.
    pub(super) fn bfs_cycles(&self) -> f64 {
        let states = u64::from(self.puzzle.states());
        let buttons = self.puzzle.live_count();
        let lights = self.rank().filter(|_| states == 2).unwrap_or(self.puzzle.cared_count());
        let boards = states.saturating_pow(lights as u32);
        let fits = self.shift.is_none()
            && limits::BFS_STATES.allows(boards)
            && limits::BFS_BUTTONS.allows(buttons);
        if fits { (boards * states) as f64 * (buttons as f64 + 20.0) } else { f64::INFINITY }
    }

    /// A search over as few lights as tell the solvable boards apart.
    pub(super) fn bfs(&self, call: &Call) -> Result<Bfs> {
        match self.solver(call)?.independent_lights(call)? {
            Some(lights) => Bfs::new(&self.puzzle.caring_for(lights), call),
            None => Bfs::new(&self.puzzle, call),
        }
    }

    /// The steps that can be added to all lights form a group, so the least divides K.
    fn least_shift(&self, modulus: Modulus, call: &Call) -> Result<(u8, Digits)> {
        for step in (1..modulus.get()).filter(|&step| modulus.get().is_multiple_of(step)) {
            let mut target = Digits::filled(self.puzzle.size().cells(), step, modulus);
            target.keep(self.puzzle.cared());
            if let Reduced::Solution(presses) =
                self.solver(call)?.reduction()?.solve(&target, call)?
            {
                return Ok((step, presses));
            }
        }
        Ok((modulus.get(), Digits::zeros(self.puzzle.button_size().cells(), modulus)))
    }
}

/// How often `prime` divides `number`.
fn multiplicity(prime: u8, number: u8) -> u64 {
    if number.is_multiple_of(prime) { 1 + multiplicity(prime, number / prime) } else { 0 }
}
