//! The puzzle's own equations, each with its cell's error as one more unknown.

use std::collections::BTreeMap;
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
        let costs = costs(puzzle, cells.len(), 1, buttons.iter().map(|_| 0));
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

    /// Presses and errors that are no more errors, and then no more costly, by a quick search.
    pub fn fewest_presses(
        &self,
        presses: &Digits,
        errors: &Digits,
        hints: &dyn Hints,
        call: &Call,
    ) -> Result<(Digits, Digits)> {
        // The presses in hand are enough, so one error more outweighs all that a search can save.
        let puzzle = &self.puzzle;
        let per_error = puzzle.cost(&puzzle.presses(presses.clone())) + 1;
        let per_step = self.buttons.iter().map(|&button| puzzle.step_cost(button));
        let costs = costs(puzzle, self.cells.len(), per_error, per_step);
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

/// `per_step` is what one step of each button costs. Buttons that cost the same share a table.
fn costs(
    puzzle: &Puzzle,
    cells: usize,
    per_error: u64,
    per_step: impl Iterator<Item = u64>,
) -> Costs {
    let mut tables = vec![wrong_cell_costs(puzzle.states(), per_error)];
    let mut kinds = vec![0; cells];
    let mut kind_of_cost = BTreeMap::new();
    for cost in per_step {
        kinds.push(*kind_of_cost.entry(cost).or_insert_with(|| {
            tables.push(puzzle.turning().costs(puzzle.modulus(), cost));
            tables.len() as u32 - 1
        }));
    }
    Costs::by_position(&tables, kinds)
}
