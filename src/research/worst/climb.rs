//! Looking for hard boards, a press at a time. A board counts for what it is proven to need.
//!
//! This is hill climbing. It gives only a lower bound, at the cost of a search for each step, and
//! is what is left where `balance` and `every_board` are out of reach.

use super::{Hardest, in_reach};
use crate::algebra::Digits;
use crate::base::{Result, Rng};
use crate::minimize::Scope;
use crate::puzzle::{Board, Grid, Solution};
use crate::research::{Analysis, Bounds};
use crate::run::Call;

/// The most presses in one step, during which the clock is not read.
const LONGEST_STRIDE: u64 = 1 << 20;

pub(super) struct Climb<'a> {
    analysis: &'a Analysis,
    /// A shortest solution of the board where the climb stands.
    current: Digits,
    /// The most presses that a board has needed, and a solution of that board.
    lower: u64,
    hardest: Digits,
    rng: Rng,
}

impl<'a> Climb<'a> {
    pub fn new(analysis: &'a Analysis) -> Self {
        let puzzle = &analysis.puzzle;
        let no_presses = || Digits::zeros(puzzle.button_size().cells(), puzzle.modulus());
        Self { analysis, current: no_presses(), lower: 0, hardest: no_presses(), rng: Rng::new(0) }
    }

    pub fn lower(&self) -> u64 {
        self.lower
    }

    pub fn finish(self, upper: u64) -> Hardest {
        Hardest { bounds: Bounds { lower: self.lower, upper }, presses: self.hardest }
    }

    /// Looks at the board with every light one step from its goal. Each press mends only a few
    /// lights, so that board is proven to be fairly hard even where no search can end.
    pub fn try_all_on(&mut self, call: &Call) -> Result<()> {
        let puzzle = &self.analysis.puzzle;
        let mut cells = puzzle.goal_digits(None);
        cells.add_scaled(&Digits::filled(cells.len(), 1, puzzle.modulus()), 1, puzzle.modulus());
        let board = Board(Grid::new(puzzle.size(), cells));
        let solver = self.analysis.solver(call)?;
        let solved = in_reach(solver.solve_within(&board, Some(Scope::Whole), &call.unwatched()))?;
        if let Some(solution) = solved.as_ref().and_then(|solved| solved.outcome.solution()) {
            self.remember(solution);
        }
        Ok(())
    }

    fn remember(&mut self, solution: &Solution) {
        if solution.lower_bound() > self.lower {
            self.lower = solution.lower_bound();
            self.hardest = self.residues(solution);
        }
    }

    fn residues(&self, solution: &Solution) -> Digits {
        solution.presses().0.digits.modulo(self.analysis.puzzle.modulus()).into_owned()
    }

    pub fn start_from(&mut self, presses: Digits, call: &Call) -> Result<()> {
        self.step_to(&presses, 0, call)
    }

    /// Ends at `upper`, or after `patience` steps that found no harder board.
    pub fn run(&mut self, upper: u64, patience: u32, call: &Call) -> Result<()> {
        let puzzle = &self.analysis.puzzle;
        let mut stale = 0;
        call.begin("looking for hard boards", 0);
        while self.lower() < upper && stale < patience && !call.is_spent() {
            call.show_bounds(Some((self.lower(), upper)));
            let before = self.lower();
            let mut presses = self.current.clone();
            // Far below the bound, long strides get there sooner.
            let stride = ((upper - self.lower()) / 16).min(LONGEST_STRIDE) as usize;
            for _ in 0..1 + self.rng.below(1 + stride) {
                let button = self.rng.below(presses.len());
                if puzzle.is_live(button) {
                    let residue = presses.get(button);
                    let further =
                        puzzle.turning().further(residue, puzzle.modulus(), &mut self.rng);
                    presses.set(button, further.unwrap_or(residue));
                }
            }
            // An occasional step down gets off a peak.
            let slack =
                u64::from(self.rng.below(presses.len() + 8) == 0) * u64::from(puzzle.states());
            let least = puzzle.turning().total(&self.current).saturating_sub(slack);
            self.step_to(&presses, least, &call.portion(0.1))?;
            stale = if self.lower() > before { 0 } else { stale + 1 };
        }
        Ok(())
    }

    /// Moves to the board that `presses` solve, if that is proven to need at least `least`.
    fn step_to(&mut self, presses: &Digits, least: u64, call: &Call) -> Result<()> {
        let board = self.analysis.puzzle.scrambled(presses, None);
        let solved = in_reach(self.analysis.solver(call)?.solve_within(
            &board,
            Some(Scope::Whole),
            &call.unwatched(),
        ))?;
        let Some(solution) = solved.as_ref().and_then(|solved| solved.outcome.solution()) else {
            return Ok(());
        };
        self.remember(solution);
        let count = solution.presses().count();
        if solution.lower_bound() == count && count >= least {
            self.current = self.residues(solution);
        }
        Ok(())
    }
}
