//! The Gale–Berlekamp switching game: flip whole rows and columns of a grid, to leave the fewest
//! ones.
//!
//! This is the minimum under the rule `row-column`, whose quiet patterns are pairs of whole lines
//! of odd length. Choose the columns to flip, and each row then has a best choice. With one side
//! even there is nothing more to choose, and the time is linear. With both odd, `strip` tries every
//! set of columns, in about 2^columns steps. Where that is too many, narrower strips are solved
//! apart, and their minima add up to a lower bound.
//!
//! No kernel is built, so a board may be of any size. With holes, costs or more states the quiet
//! patterns are no longer just lines, and the general searches take over.

mod grid;
mod strip;

use foldhash::HashSet;
use grid::Settled;
pub(crate) use grid::SwitchGrid;
use strip::Strip;

use crate::algebra::{Bits, Digits};
use crate::base::Rng;
use crate::minimize::Division;
use crate::minimize::coset::Coset;
use crate::minimize::incumbent::Incumbent;
use crate::minimize::strategy::{Advance, Planned, Strategy, Turn};
use crate::run::Call;

/// The start, standing so that its rows are odd, and where both sides are, the shorter.
fn oriented_grid(coset: &Coset) -> Option<SwitchGrid> {
    let [rows, cols] = coset.request.hints.switch_grid()?;
    let grid = SwitchGrid::new(coset.start.support().into_owned(), rows, cols);
    Some(if cols % 2 == 0 || rows % 2 == 1 && cols > rows { grid.transposed() } else { grid })
}

fn offer(coset: &Coset, grid: &SwitchGrid, settled: &Settled, incumbent: &Incumbent) {
    if settled.weight <= incumbent.cost() {
        coset.offer(incumbent, Digits::Binary(grid.clone().flipped(&settled.flips)));
    }
}

pub(in crate::minimize) fn plan_column_flips(coset: &Coset, _: f64, _: &Call) -> Planned {
    let grid = oriented_grid(coset)?;
    match grid.rows % 2 {
        0 => Some(Box::new(RowFlips(grid))),
        _ => (grid.cols <= strip::MAX_WIDTH).then(|| Box::new(ColumnFlips(grid)) as _),
    }
}

/// The columns are of even length, so none may be flipped.
struct RowFlips(SwitchGrid);

impl Strategy for RowFlips {
    fn name(&self) -> &'static str {
        "row-flips"
    }

    fn cycles_to_prove(&self, _: u64) -> f64 {
        0.0
    }

    fn advance(&mut self, coset: &Coset, _: Turn, incumbent: &Incumbent, _: &Call) -> Advance {
        offer(coset, &self.0, &self.0.settle(Bits::zeros(self.0.cols)), incumbent);
        Advance::Finished
    }
}

struct ColumnFlips(SwitchGrid);

impl Strategy for ColumnFlips {
    fn name(&self) -> &'static str {
        "column-flips"
    }

    fn cycles_to_prove(&self, _: u64) -> f64 {
        Strip::cycles(self.0.rows, self.0.cols)
    }

    fn advance(
        &mut self,
        coset: &Coset,
        turn: Turn,
        incumbent: &Incumbent,
        call: &Call,
    ) -> Advance {
        let grid = &self.0;
        offer(coset, grid, &grid.settle(Bits::zeros(grid.cols)), incumbent);
        let (mut choices, is_finished) =
            Strip::new(grid, 0..grid.cols).best_choices(turn.share, call);
        if !coset.keeps_ties {
            // Each choice takes a pass over the board.
            choices = Vec::from_iter(choices.into_iter().min());
        }
        for choice in choices {
            offer(coset, grid, &grid.settle(Bits::from_words(vec![choice], grid.cols)), incumbent);
        }
        Advance::finished_if(is_finished)
    }

    fn division(&self, coset: &Coset) -> Option<Division> {
        let tasks = Strip::new(&self.0, 0..self.0.cols).task_count();
        Some(
            Division::new("column-flips")
                .with("columns", self.0.cols as u64)
                .with("tasks", tasks)
                .with_start(&coset.start),
        )
    }
}

pub(in crate::minimize) fn plan_strips(coset: &Coset, _: f64, _: &Call) -> Planned {
    let grid = oriented_grid(coset)?;
    let best = grid.settle(Bits::zeros(grid.cols));
    Some(Box::new(Strips { grid, transposed: None, best, width: None, rng: Rng::new(0) }))
}

/// Local search, and ever wider strips, whose own minima sum to a bound.
struct Strips {
    grid: SwitchGrid,
    transposed: Option<SwitchGrid>,
    best: Settled,
    /// Of the next strips, once the first turn is over.
    width: Option<usize>,
    rng: Rng,
}

impl Strips {
    const FIRST_WIDTH: usize = 9;

    fn keep_if_better(&mut self, settled: Settled) {
        if settled.weight < self.best.weight {
            self.best = settled;
        }
    }

    /// With fewer presses than rows, some row has none, and that row shows the columns to flip.
    fn try_untouched_rows(&mut self, call: &Call) -> Option<u64> {
        let mut tried = HashSet::default();
        for index in 0..self.grid.rows {
            call.check().ok()?;
            let row = self.grid.row(index);
            if tried.insert(row.clone()) {
                self.keep_if_better(self.grid.settle(row));
            }
        }
        Some(self.best.weight.min(self.grid.rows as u64))
    }

    /// Shakes the best columns, and then settles rows and columns in turn for as long as it helps.
    fn descend(&mut self, call: &Call) {
        let mut cols = self.best.flips[1].clone();
        let transposed = self.transposed.get_or_insert_with(|| self.grid.transposed());
        for _ in 0..1 + self.rng.below(cols.len()) {
            cols.flip(self.rng.below(cols.len()));
        }
        let mut current = self.grid.settle(cols);
        while !call.is_spent() {
            let [cols, _] = transposed.settle(current.flips[0].clone()).flips;
            match self.grid.settle(cols) {
                better if better.weight < current.weight => current = better,
                _ => break,
            }
        }
        self.keep_if_better(current);
    }

    fn bound(&self, width: usize, call: &Call) -> u64 {
        let cols = self.grid.cols;
        let starts = (0..cols).step_by(width).take_while(|_| !call.is_spent());
        starts
            .filter_map(|start| {
                Strip::new(&self.grid, start..cols.min(start + width)).free_minimum(call)
            })
            .sum()
    }
}

impl Strategy for Strips {
    fn name(&self) -> &'static str {
        "strips"
    }

    fn advance(
        &mut self,
        coset: &Coset,
        turn: Turn,
        incumbent: &Incumbent,
        call: &Call,
    ) -> Advance {
        let (rows, cols) = (self.grid.rows, self.grid.cols);
        let Some(width) = self.width else {
            let bound = self.try_untouched_rows(&call.portion(0.25));
            offer(coset, &self.grid, &self.best, incumbent);
            incumbent.raise(bound.unwrap_or(0));
            self.width = Some(Self::FIRST_WIDTH);
            return Advance::Paused;
        };
        call.begin("improving", 0);
        let per_descent = rows as f64 * (cols as f64 / 4.0 + 400.0);
        (0..=(turn.cycles / per_descent) as u64)
            .take_while(|_| !call.is_spent())
            .for_each(|_| self.descend(call));
        offer(coset, &self.grid, &self.best, incumbent);
        let is_affordable = |&width: &usize| {
            Strip::cycles(rows, width) * cols.div_ceil(width) as f64 <= turn.cycles
        };
        if let Some(width) = (width..=strip::MAX_WIDTH.min(cols)).take_while(is_affordable).last() {
            incumbent.raise(self.bound(width, call));
            self.width = Some(width + 1);
        }
        Advance::Paused
    }
}
