//! The chase in words.

use std::fmt::{self, Formatter};

use super::chase::{Chase, Pass};
use super::layout::{Panel, digit, heading, panels, paragraph};
use crate::base::counted;
use crate::format::pretty;
use crate::puzzle::{Goal, Mechanism};

/// Passes over more cells are not drawn.
const MOST_CELLS: usize = 40 * 40;

impl fmt::Display for Chase {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        self.method(f)?;
        self.table(f)?;
        self.passes(f)?;
        write!(f, "Chasing need not be shortest")?;
        match self.solved.as_ref().and_then(|(_, outcome)| Some((outcome.fewest()?, self.count?))) {
            Some((best, count)) => {
                let best = pretty::in_words(&self.puzzle, best, None);
                writeln!(f, ": this took {}, and the best is {best}.", counted(count, "press"))
            }
            None => writeln!(f, "."),
        }
    }
}

impl Chase {
    /// The words for the rows at one end of the board.
    fn rows_at(&self, end: &str) -> String {
        if self.depth == 1 { format!("{end} row") } else { format!("{end} {} rows", self.depth) }
    }

    fn method(&self, f: &mut Formatter) -> fmt::Result {
        heading(f, "Chasing the lights")?;
        if *self.puzzle.goal() != Goal::Off {
            paragraph(
                f,
                "Here a light counts as 0, or off, when it is at its goal, and else by how far it is past that.",
            )?;
        }
        let button = match self.depth {
            0 => "in the same row".into(),
            1 => "in the row below".into(),
            depth => format!("{depth} rows below"),
        };
        let is_straight_below = matches!(self.puzzle.mechanism(), Mechanism::Ruled { offsets, .. }
            if offsets.iter().filter(|it| it.0 == -(self.depth as i64)).map(|it| it.1).eq([0]));
        let ending = if self.depth == 0 {
            "That clears the board.".into()
        } else {
            format!("Only the {} can then have lights left.", self.rows_at("last"))
        };
        if is_straight_below {
            let often = if self.puzzle.states() == 2 { "" } else { " until that light is at 0" };
            return paragraph(
                f,
                format!(
                    "Go down the board, a row at a time. For each light that is on, press the button {button}, in the same column{often}. {ending}"
                ),
            );
        }
        let often =
            if self.puzzle.states() == 2 { "" } else { ", once for each state that it is above 0" };
        paragraph(
            f,
            format!(
                "Go down the board, a row at a time. Note which lights are on. For each, make these presses {button}{often}. {ending}"
            ),
        )?;
        for (clears, col) in self.clears.iter().zip(1..) {
            writeln!(f, "  for a light in column {col:>2}:  {clears}")?;
        }
        writeln!(f)
    }

    fn table(&self, f: &mut Formatter) -> fmt::Result {
        let (first, last) = (self.rows_at("first"), self.rows_at("last"));
        if self.depth == 0 {
            return Ok(());
        } else if self.table.is_empty() {
            return paragraph(
                f,
                "No table is needed. If any light is left, the board cannot be solved.",
            );
        }
        let digits = if self.puzzle.states() == 2 {
            "A 1 is a light that is on, or a button to press."
        } else {
            "Each number is a light's state, or how often to press a button."
        };
        paragraph(
            f,
            format!(
                "Find what remains in the {last} in this table, make the presses beside it in the {first}, and chase again. {digits} The table was made by pressing in the {first} of a dark board, chasing, and noting what remains."
            ),
        )?;
        let width =
            self.table.iter().map(|entry| entry.left.len()).fold("Remains".len(), usize::max);
        writeln!(f, "  {:width$}   Press", "Remains")?;
        for entry in &self.table {
            writeln!(f, "  {:width$}   {}", entry.left, entry.press)?;
        }
        writeln!(f)?;
        paragraph(
            f,
            if self.is_basis {
                format!(
                    "The whole table would be too long, so these entries are a basis: add some of them, modulo {}, to make what is left, working from the left end. Make the presses of each one that you add. If no sum gives what is left, the board cannot be solved.",
                    self.puzzle.states()
                )
            } else {
                "If something remains that is not in the table, the board cannot be solved.".into()
            },
        )
    }

    fn passes(&self, f: &mut Formatter) -> fmt::Result {
        let (size, turning) = (self.puzzle.size(), self.puzzle.turning());
        if self.passes.is_empty() {
            return Ok(());
        }
        heading(f, "This board")?;
        let titles = [
            "Chase down".into(),
            format!("Press in the {}, as the table says", self.rows_at("first")),
            "Chase down again".into(),
        ];
        for (Pass { presses, board }, title) in self.passes.iter().zip(titles) {
            let count: u64 = presses.iter().map(|&times| turning.cost(times)).sum();
            paragraph(f, format!("{title}: {}.", counted(count, "press")))?;
            if size.cells() <= MOST_CELLS {
                panels(
                    f,
                    [
                        Panel::new("Presses", size, |cell| digit(turning.steps(presses[cell]))),
                        Panel::new("Remains", size, |cell| digit(board[cell])),
                    ],
                )?;
            }
        }
        match self.count {
            Some(_) => paragraph(f, "The board is solved."),
            None => {
                paragraph(f, "The table cannot clear what is left, so this board cannot be solved.")
            }
        }
    }
}
