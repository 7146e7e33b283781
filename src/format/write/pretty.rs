//! Drawing for a terminal: the board, and beside it the presses or the witness.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::BACK;
use crate::base::{Result, counted, printable};
use crate::format::case::Case;
use crate::format::text::{Line, Lines};
use crate::puzzle::{Board, Goal, Grid, Outcome, Presses, Puzzle, Turning, Unsolvable};

const DIVIDER: char = '│';
const LIT: &str = "■";
const PICKED: &str = "●";
const ZERO: &str = "·";
const ABSENT: &str = "×";
const PRESSES: &str = "Presses";
pub(in crate::format) const IN_ORDER: &str = "The board, and then the presses in their order:";
pub(in crate::format) const TIMES: &str = " ×";

struct Panel<'a> {
    title: &'a str,
    grid: &'a Grid,
    /// The puzzle, if the grid lies as its board does.
    layout: Option<&'a Puzzle>,
    /// What each value looks like.
    looks: Vec<String>,
    exists: &'a dyn Fn(usize) -> bool,
    is_bracketed: &'a dyn Fn(usize) -> bool,
}

impl Panel<'_> {
    fn row(&self, row: usize) -> String {
        let size = self.grid.size;
        if row >= size.rows() {
            return String::new();
        }
        let widest = self.looks.iter().map(|look| look.width()).fold(1, usize::max);
        let is_hexagonal = self.layout.is_some_and(Puzzle::is_hexagonal);
        // Rows of hexagons are offset by half a cell, which must be whole characters.
        let width = if is_hexagonal { widest.next_multiple_of(2) } else { widest };
        let cell = |cell: usize| {
            let look = self.looks.get(usize::from(self.grid.digits.get(cell)));
            let shown = look.filter(|_| (self.exists)(cell)).map_or(ABSENT, String::as_str);
            let [open, close] = if (self.is_bracketed)(cell) { ['[', ']'] } else { [' ', ' '] };
            let before = widest - shown.width();
            let after = width - widest;
            format!("{open}{:before$}{shown}{close}{:after$}", "", "")
        };
        let columns = |row| self.layout.map_or(0..size.cols(), |puzzle| puzzle.columns(row));
        let last = size.rows() - 1;
        let half_cells = match 2 * columns(row).start {
            start if is_hexagonal => start + (last - row) - columns(last).start,
            start => start,
        };
        let cells = columns(row).map(|col| cell(row * size.cols() + col));
        " ".repeat(half_cells * (width + 2) / 2) + &String::from_iter(cells)
    }
}

/// How each value looks as a number. With two states, a 1 looks like `one`.
fn numbers(states: u8, one: &str, turning: Turning) -> Vec<String> {
    let look = |value| match value {
        0 => ZERO.into(),
        _ if states == 2 => one.into(),
        _ => turning.steps(value).to_string(),
    };
    (0..states).map(look).collect()
}

fn draw(
    out: &mut impl Write,
    puzzle: &Puzzle,
    board: &Board,
    is_bracketed: &dyn Fn(usize) -> bool,
    beside: Option<Panel>,
) -> io::Result<()> {
    let left = Panel {
        title: "Board",
        grid: &board.0,
        layout: Some(puzzle),
        looks: puzzle
            .symbols()
            .map_or_else(|| numbers(puzzle.states(), LIT, Turning::Forwards), Vec::from),
        exists: &|cell| puzzle.is_light(cell),
        is_bracketed,
    };
    let Some(right) = beside else {
        return (0..board.size().rows())
            .try_for_each(|row| writeln!(out, "{}", left.row(row).trim_end()));
    };
    // A widest row is the first, the middle or the last.
    let last = board.size().rows() - 1;
    let widths = [0, last / 2, last].map(|row| left.row(row).width());
    let width = widths.into_iter().fold(left.title.len() + 2, usize::max);
    let rows = (0..board.size().rows()).map(|row| (left.row(row), right.row(row)));
    std::iter::once((format!(" {}", left.title), format!(" {}", right.title)))
        .chain(rows)
        .try_for_each(|(left, right)| {
            let gap = " ".repeat(width.saturating_sub(left.width()));
            writeln!(out, "{}", format!("{left}{gap} {DIVIDER} {right}").trim_end())
        })
}

pub(super) fn board(out: &mut impl Write, puzzle: &Puzzle, board: &Board) -> io::Result<()> {
    draw(out, puzzle, board, &|_| false, None)
}

pub(super) fn answer(out: &mut impl Write, case: &Case, outcome: &Outcome) -> io::Result<()> {
    match outcome {
        Outcome::Fewest(solution) | Outcome::Feasible(solution) => {
            with_presses(out, case, &solution.presses, &|_| false)?;
            let presses = in_words(&case.puzzle, &solution.presses, solution.ending);
            match outcome.fewest() {
                Some(_) => writeln!(out, "{presses}, {}", proven(&case.puzzle)),
                None => {
                    writeln!(out, "{presses}; any solution needs at least {}", solution.lower_bound)
                }
            }
        }
        Outcome::Unsolvable(why) => {
            writeln!(out, "{}", super::IMPOSSIBLE)?;
            unsolvable(out, case, why)
        }
    }
}

/// How many presses there are, where they end if the goal is uniform, and what they cost.
pub(crate) fn in_words(puzzle: &Puzzle, presses: &Presses, ending: Option<u8>) -> String {
    counted(presses.count(), "press") + &to_state(puzzle, ending) + &at_cost(puzzle, presses)
}

/// The words for what presses cost, which are none unless buttons have costs.
pub(crate) fn at_cost(puzzle: &Puzzle, presses: &Presses) -> String {
    puzzle.costs().map_or(String::new(), |_| format!(" at a cost of {}", puzzle.cost(presses)))
}

pub(crate) fn proven(puzzle: &Puzzle) -> &'static str {
    if puzzle.costs().is_some() { "proven cheapest" } else { "proven fewest" }
}

/// The words after a count of presses that say where a uniform goal ends.
pub(crate) fn to_state(puzzle: &Puzzle, ending: Option<u8>) -> String {
    let name = |state| match (puzzle.symbols(), puzzle.states()) {
        (None, 2) => ["off", "on"][usize::from(state)].into(),
        _ => puzzle.state_name(state),
    };
    ending.map(|state| format!(" to all {}", name(state))).unwrap_or_default()
}

fn with_presses(
    out: &mut impl Write,
    Case { puzzle, board, .. }: &Case,
    presses: &Presses,
    is_bracketed: &dyn Fn(usize) -> bool,
) -> io::Result<()> {
    if presses.is_ordered() {
        writeln!(out, "{IN_ORDER}")?;
        self::board(out, puzzle, board)?;
        writeln!(out)?;
        for (button, steps) in presses.turns() {
            let (row, col) = puzzle.button_size().position(button);
            let name = match puzzle.button_name(button) {
                Some(name) => printable(&name).to_string(),
                None if puzzle.has_grid() => format!("{} {}", row + 1, col + 1),
                None => (button + 1).to_string(),
            };
            writeln!(out, " {}", with_steps(&name, steps))?;
        }
        return writeln!(out);
    }
    let panel = Panel {
        title: PRESSES,
        grid: &presses.0,
        layout: puzzle.has_grid().then_some(puzzle),
        looks: numbers(puzzle.states(), PICKED, presses.1),
        exists: &|button| puzzle.is_live(button),
        is_bracketed: &|_| false,
    };
    draw(out, puzzle, board, is_bracketed, Some(panel))?;
    names(out, "Press", presses.turns(), |button| puzzle.button_name(button))
}

/// The nearest presses if there are any, and else the witnesses.
pub(crate) fn unsolvable(
    out: &mut impl Write,
    case: &Case,
    unsolvable: &Unsolvable,
) -> io::Result<()> {
    let Case { puzzle, board, .. } = case;
    if let Some(nearest) = unsolvable.nearest() {
        with_presses(out, case, &nearest.presses, &|cell| {
            nearest.wrong_cells.binary_search(&cell).is_ok()
        })?;
        return writeln!(
            out,
            "These leave {} wrong, in brackets",
            counted(nearest.wrong_cells.len(), "cell")
        );
    }
    for (state, witness) in unsolvable.witnesses.iter().enumerate() {
        let title = if *puzzle.goal() == Goal::Uniform {
            format!("Witness for all {state}")
        } else {
            "Witness".into()
        };
        let panel = Panel {
            title: &title,
            grid: &witness.0,
            layout: Some(puzzle),
            looks: numbers(puzzle.states(), PICKED, Turning::Forwards),
            exists: &|cell| puzzle.is_light(cell),
            is_bracketed: &|_| false,
        };
        draw(out, puzzle, board, &|cell| witness.0.digits.get(cell) != 0, Some(panel))?;
        let weights = witness.nonzero().map(|(cell, weight)| (cell, weight.into()));
        names(out, "In brackets", weights, |cell| puzzle.light_name(cell))?;
    }
    match puzzle.states() {
        _ if unsolvable.witnesses.is_empty() => Ok(()),
        2 => writeln!(
            out,
            "Every button toggles an even number of the cells in brackets, but an odd number must change."
        ),
        states => writeln!(
            out,
            "Weigh the cells in brackets by the witness: no press changes their sum modulo {states}, but it must change."
        ),
    }
}

fn names<'a>(
    out: &mut impl Write,
    label: &str,
    amounts: impl Iterator<Item = (usize, i16)>,
    name: impl Fn(usize) -> Option<std::borrow::Cow<'a, str>>,
) -> io::Result<()> {
    let named = |(index, amount): (usize, i16)| Some(with_steps(&printable(&name(index)?), amount));
    let names: Vec<String> = amounts.map_while(named).collect();
    if names.is_empty() { Ok(()) } else { writeln!(out, "{label}: {}", names.join(", ")) }
}

/// As in `owl back ×2`.
pub(crate) fn with_steps(name: &str, steps: i16) -> String {
    let way = if steps < 0 { BACK } else { "" };
    match steps.abs() {
        1 => format!("{name}{way}"),
        times => format!("{name}{way}{TIMES}{times}"),
    }
}

pub(in crate::format) fn is_heading(text: &str) -> bool {
    text.split_once(DIVIDER).is_some_and(|(_, right)| right.trim() == PRESSES)
}

/// The panel of presses below a heading, as rows of numbers.
pub(in crate::format) fn presses_panel<'a>(
    lines: &'a mut Lines,
) -> impl Iterator<Item = Result<Line>> + 'a {
    let as_numbers = |line: Line| {
        let text = line
            .text
            .split_once(DIVIDER)?
            .1
            .replace(ZERO, "0")
            .replace(ABSENT, "0")
            .replace(PICKED, "1");
        Some(Line { text, ..line })
    };
    let mut rows = lines.map_while(move |line| line.map(as_numbers).transpose());
    std::iter::from_fn(move || rows.next()).fuse()
}
