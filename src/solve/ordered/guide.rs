//! What the algebra says of the way that is left from any position.
//!
//! Legal presses also solve the puzzle that has no restriction. So of that puzzle's solutions, each
//! minus the presses made so far, the cheapest is a lower bound on the rest. Where states stop,
//! nothing wraps round, so the equations hold modulo any number, and a large prime leaves the
//! fewest false solutions.

use super::Effort;
use crate::algebra::{Digits, Modulus};
use crate::base::Result;
use crate::minimize::Scope;
use crate::puzzle::{Board, Grid, Method, Puzzle};
use crate::run::Call;
use crate::solve::Solver;

/// The solutions are listed only if they have no more digits than this in all.
const MOST_DIGITS: u64 = 1 << 16;

/// Solutions of the relaxed puzzle.
pub(super) struct Guide {
    /// A residue for each button, one solution after another.
    solutions: Vec<u8>,
    /// Whether they are all that there are. If not, an estimate may be too high.
    pub is_complete: bool,
    /// No legal presses cost less.
    pub lower_bound: u64,
    /// For each residue, the steps that make it.
    steps: Vec<u64>,
    step_costs: Vec<u64>,
    modulus: Modulus,
    /// The solutions minus the presses so far, and what each then takes.
    left: Vec<u8>,
    efforts: Vec<Effort>,
}

impl Guide {
    /// `None` if the relaxed puzzle has no solution.
    pub fn new(puzzle: &Puzzle, board: &Board, call: &Call) -> Result<Option<Self>> {
        /// It is 2·3·5·7, and so rules out most boards that would need a fraction of a press.
        const SMALL_PRIMES: u8 = 210;
        const LARGE_PRIME: u8 = 251;
        if !puzzle.has_stops() {
            return Self::modulo(puzzle.states(), puzzle, board, true, call);
        }
        match Self::modulo(SMALL_PRIMES, puzzle, board, false, call)? {
            Some(_) => Self::modulo(LARGE_PRIME, puzzle, board, true, call),
            None => Ok(None),
        }
    }

    fn modulo(
        states: u8,
        puzzle: &Puzzle,
        board: &Board,
        is_minimized: bool,
        call: &Call,
    ) -> Result<Option<Self>> {
        let modulus = Modulus::new(states).unwrap_or(Modulus::TWO);
        let relaxed = puzzle.relaxed(modulus)?;
        let solver = Solver::prepare(&relaxed, Method::Auto, &call.untimed())?;
        let buttons = puzzle.button_size().cells();
        let endings = puzzle.endings();
        let count = solver.problem()?.coset_size();
        let is_complete = count.saturating_mul((buttons * endings.len()) as u64)
            <= MOST_DIGITS.max(buttons as u64);
        let mut solutions = Vec::new();
        let mut lower_bound = u64::MAX;
        for ending in endings {
            let goal = puzzle.goal_digits(ending);
            let above_goal = |cell| {
                (i16::from(board.0.digits.get(cell)) - i16::from(goal.get(cell)))
                    .rem_euclid(states.into()) as u8
            };
            let cells = Digits::Wide((0..goal.len()).map(above_goal).collect());
            let shifted = Board(Grid::new(puzzle.size(), cells));
            let outcomes = if is_minimized && is_complete {
                solver.list(&shifted, None, &call.untimed())?.outcomes.collect::<Result<_>>()?
            } else {
                let scope = is_minimized.then_some(Scope::IfQuick);
                vec![solver.solve_within(&shifted, scope, call)?.outcome]
            };
            for solution in outcomes.iter().filter_map(|outcome| outcome.solution()) {
                solutions.extend(solution.presses.to_bytes());
                lower_bound = lower_bound.min(solution.lower_bound);
            }
        }
        Ok((!solutions.is_empty()).then(|| Self {
            solutions,
            is_complete,
            lower_bound,
            steps: relaxed.turning().costs(modulus, 1),
            step_costs: (0..buttons).map(|button| puzzle.step_cost(button)).collect(),
            modulus,
            left: Vec::new(),
            efforts: Vec::new(),
        }))
    }

    /// From now on, every estimate is 0.
    pub fn forget(&mut self) {
        self.solutions.clear();
    }

    pub fn is_forgotten(&self) -> bool {
        self.solutions.is_empty()
    }

    /// Stands at the position that these turns lead to from the start.
    pub fn follow(&mut self, turns: impl Iterator<Item = (usize, i16)>) {
        let buttons = self.step_costs.len();
        self.left.clone_from(&self.solutions);
        for (button, steps) in turns {
            let residue = self.residue(steps);
            for left in self.left.iter_mut().skip(button).step_by(buttons) {
                *left = self.modulus.sub(*left, residue);
            }
        }
        let mut efforts = std::mem::take(&mut self.efforts);
        efforts.clear();
        efforts.extend(self.left.chunks(buttons).map(|left| {
            left.iter()
                .enumerate()
                .fold(Effort::NONE, |sum, (button, &residue)| sum + self.effort(button, residue))
        }));
        self.efforts = efforts;
    }

    /// The least that is left after one more turn from there.
    #[inline]
    pub fn estimate_after(&self, button: usize, steps: i16) -> Effort {
        let residue = self.residue(steps);
        let buttons = self.step_costs.len();
        let after = |(index, &effort): (usize, &Effort)| {
            let left = self.left[index * buttons + button];
            effort - self.effort(button, left)
                + self.effort(button, self.modulus.sub(left, residue))
        };
        self.efforts.iter().enumerate().map(after).min().unwrap_or(Effort::NONE)
    }

    fn residue(&self, steps: i16) -> u8 {
        steps.rem_euclid(self.modulus.get().into()) as u8
    }

    /// A button that must still be turned takes at least one more run.
    #[inline]
    fn effort(&self, button: usize, residue: u8) -> Effort {
        Effort::new(
            self.steps[usize::from(residue)] * self.step_costs[button],
            (residue != 0).into(),
        )
    }
}
