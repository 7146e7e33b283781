//! All that the page needs to draw a puzzle.

use std::borrow::Cow;

use serde::Serialize;
use unlit::format::Description;
use unlit::{Goal, Puzzle};

/// Each list has an entry for each cell, or for each button.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Layout<'a> {
    settings: &'a Description,
    summary: String,
    rows: usize,
    cols: usize,
    states: u8,
    has_grid: bool,
    is_reversible: bool,
    is_hexagonal: bool,
    /// Whether the cell is within the board's shape, be it a hole or not.
    is_inside: Vec<bool>,
    is_light: Vec<bool>,
    is_live: Vec<bool>,
    /// The state that a light must reach, unless any will do or the goal is uniform.
    goal: Vec<Option<u8>>,
    light_names: Option<Vec<Cow<'a, str>>>,
    button_names: Option<Vec<Cow<'a, str>>>,
}

impl<'a> Layout<'a> {
    pub fn of(settings: &'a Description, puzzle: &'a Puzzle) -> Self {
        let size = puzzle.size();
        let cells = || 0..size.cells();
        let buttons = || 0..puzzle.button_size().cells();
        Self {
            settings,
            summary: puzzle.to_string(),
            rows: size.rows(),
            cols: size.cols(),
            states: puzzle.states(),
            has_grid: puzzle.has_grid(),
            is_reversible: puzzle.is_reversible(),
            is_hexagonal: puzzle.is_hexagonal(),
            is_inside: cells().map(|cell| puzzle.is_inside(cell)).collect(),
            is_light: cells().map(|cell| puzzle.is_light(cell)).collect(),
            is_live: buttons().map(|button| puzzle.is_live(button)).collect(),
            goal: cells().map(|cell| goal_at(puzzle.goal(), size.position(cell))).collect(),
            light_names: cells().map(|cell| puzzle.light_name(cell)).collect(),
            button_names: buttons().map(|button| puzzle.button_name(button)).collect(),
        }
    }
}

fn goal_at(goal: &Goal, (row, col): (usize, usize)) -> Option<u8> {
    match goal {
        Goal::Off => Some(0),
        Goal::On => Some(1),
        Goal::Pattern(board) => Some(board.get(row, col)),
        Goal::Partial { board, free } => (free.get(row, col) == 0).then(|| board.get(row, col)),
        _ => None,
    }
}
