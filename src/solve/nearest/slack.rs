//! The puzzle's own equations, each with its cell's error as one more unknown.

use std::sync::Arc;

use super::wrong_cell_costs;
use crate::algebra::{Digits, Sparse};
use crate::base::Result;
use crate::minimize::{self, Costs, Found, Hints, Placed, Problem, Request, Scope, Search};
use crate::puzzle::Puzzle;
use crate::reduce::{columns, entry_bound};
use crate::run::Call;

/// Past this many entries, even factoring would take much of a time limit.
const MOST_ENTRIES: u64 = 1 << 22;

/// Up to this many positions, the fewest presses among the nearest boards may be a small search.
const SMALL: usize = 1 << 12;

/// Its positions are the lights that the goal fixes, and then the buttons that change any of them.
pub(super) struct Slack {
    problem: Arc<Problem>,
    cells: Vec<usize>,
    buttons: Vec<usize>,
    /// The cell at which each position stands.
    places: Vec<u32>,
    puzzle: Puzzle,
}

impl Slack {
    pub fn fits(puzzle: &Puzzle) -> bool {
        entry_bound(puzzle) <= MOST_ENTRIES
    }

    /// `None` if it is too large, or time runs out.
    pub fn new(puzzle: &Puzzle, call: &Call) -> Option<Self> {
        Self::fits(puzzle).then(|| Self::build(puzzle, call).ok())?
    }

    pub fn if_small(puzzle: &Puzzle, call: &Call) -> Option<Self> {
        (puzzle.cared_count() + puzzle.live_count() <= SMALL).then(|| Self::new(puzzle, call))?
    }

    pub fn is_small(&self) -> bool {
        self.places.len() <= SMALL
    }

    fn build(puzzle: &Puzzle, call: &Call) -> Result<Self> {
        let by_button = columns(puzzle, call)?;
        let cells = Vec::from_iter(puzzle.cared_cells());
        let buttons =
            Vec::from_iter((0..by_button.rows()).filter(|&button| by_button.row(button).len() > 0));
        let mut by_position = Sparse::new(by_button.cols());
        cells.iter().try_for_each(|&cell| by_position.push_row([(cell, 1)]))?;
        buttons.iter().try_for_each(|&button| by_position.push_row(by_button.row(button)))?;
        let middle = |position| {
            by_position
                .row(position)
                .nth(by_position.row(position).len() / 2)
                .map_or(0, |(cell, _)| cell)
        };
        let place = |position: usize| match position.checked_sub(cells.len()) {
            Some(index) if puzzle.has_grid() => buttons[index] as u32,
            _ => middle(position) as u32,
        };
        let places = (0..by_position.rows()).map(place).collect();
        let costs = costs(puzzle, [cells.len(), buttons.len()], 1, 0);
        let problem = Arc::new(Problem::of_equations(by_position, puzzle.modulus(), costs, call)?);
        Ok(Self { problem, cells, buttons, places, puzzle: puzzle.clone() })
    }

    /// The fewest errors, given any presses and the errors that they leave.
    pub fn fewest_errors(
        &self,
        presses: &Digits,
        errors: &Digits,
        floor: u64,
        scope: Scope,
        hints: &dyn Hints,
        call: &Call,
    ) -> Result<Found> {
        let hints = Placed { hints, places: Some(&self.places) };
        let found = minimize::minimize(
            &self.problem,
            self.joined(presses, errors),
            Request::new(Search::Auto, scope, floor, &hints),
            call,
        )?;
        Ok(Found { best: self.parted(&found.best).1, ..found })
    }

    /// Presses and errors that are no more errors, and then no more presses, by a quick search.
    pub fn fewest_presses(
        &self,
        presses: &Digits,
        errors: &Digits,
        hints: &dyn Hints,
        call: &Call,
    ) -> Result<(Digits, Digits)> {
        // The presses in hand are enough, so one error more outweighs all that a search can save.
        let costs = costs(
            &self.puzzle,
            [self.cells.len(), self.buttons.len()],
            self.puzzle.turning().total(presses) + 1,
            1,
        );
        let problem = Arc::new(self.problem.with_costs(costs));
        let hints = Placed { hints, places: Some(&self.places) };
        let found = minimize::minimize(
            &problem,
            self.joined(presses, errors),
            Request::new(Search::Auto, Scope::IfQuick, 0, &hints),
            call,
        )?;
        Ok(self.parted(&found.best))
    }

    fn joined(&self, presses: &Digits, errors: &Digits) -> Digits {
        let values = self
            .cells
            .iter()
            .map(|&cell| errors.get(cell))
            .chain(self.buttons.iter().map(|&button| presses.get(button)));
        Digits::from_values(values.collect(), self.puzzle.modulus())
    }

    /// The presses and the errors.
    fn parted(&self, vector: &Digits) -> (Digits, Digits) {
        let [mut presses, mut errors] = [self.puzzle.button_size(), self.puzzle.size()]
            .map(|size| Digits::zeros(size.cells(), self.puzzle.modulus()));
        for (position, value) in vector.nonzero() {
            match position.checked_sub(self.cells.len()) {
                Some(index) => presses.set(self.buttons[index], value),
                None => errors.set(self.cells[position], value),
            }
        }
        (presses, errors)
    }
}

fn costs(puzzle: &Puzzle, [cells, buttons]: [usize; 2], per_error: u64, per_press: u64) -> Costs {
    let of_presses = puzzle.turning().costs(puzzle.modulus(), per_press);
    let kinds = std::iter::repeat_n(0, cells).chain(std::iter::repeat_n(1, buttons));
    Costs::by_position(&[wrong_cell_costs(puzzle.states(), per_error), of_presses], kinds.collect())
}
