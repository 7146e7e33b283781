//! A program written against release 1.0.0, which must go on building and passing for good.
//!
//! [`signatures`] and [`traits`] name every public item with its type, so a change to one stops
//! the build. The other modules check what the items do, and [`stored`] opens files that the
//! release wrote. Add to these tests for a new release, but never weaken one.

mod algebra;
mod answers;
mod budgets;
mod formats;
mod iterators;
mod names;
mod puzzles;
mod research;
mod signatures;
mod stored;
mod traits;

use unlit::{Board, Puzzle, Rule, Size};

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn size(rows: usize, cols: usize) -> Size {
    Size::new(rows, cols).unwrap()
}

fn lights_out(rows: usize, cols: usize) -> Puzzle {
    Puzzle::new(Rule::PLUS, size(rows, cols))
}
