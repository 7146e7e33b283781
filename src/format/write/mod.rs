//! Writing answers and boards.

mod digit_rows;
pub(crate) mod json;
mod masks;
pub(crate) mod pretty;
mod text;

use std::io::{self, Write};

pub(crate) use digit_rows::{DigitRows, show_board};
pub use masks::{MaskFormat, write_masks};
pub(super) use text::{BACK, is_own_grid};

use super::board::Notation;
use super::case::Case;
use super::judge::{Body, Judge, Verdict};
use super::pbm;
use crate::base::{Error, Result, Setting, message, named, printable};
use crate::puzzle::{Board, Grid, Outcome, Preset, Presses, Puzzle, Solution, Unsolvable};

/// How an answer is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// The count, and then a line for each press: its row and column from 1, or its name.
    #[default]
    List,
    /// Rows of digits, spaced past 10 states or where buttons turn both ways.
    Grid,
    /// The count alone, or the cost where buttons have costs.
    Count,
    /// One object a line.
    Json,
    /// A raw PBM image, in which 1 is a press. It needs two states.
    Pbm,
    /// The board and the presses, drawn for a terminal.
    Pretty,
}

named!(Format, "format", {
    List => "list",
    Grid => "grid",
    Count => "count",
    Json => "json",
    Pbm => "pbm",
    Pretty => "pretty",
});

impl Format {
    /// Whether the format can show an answer whose order matters.
    ///
    /// # Errors
    /// If it cannot.
    pub fn check_ordered(self) -> Result<()> {
        if matches!(self, Self::Grid | Self::Pbm) {
            return Err(Error::unsupported(
                "here the order of the presses matters, and a grid has none",
            )
            .hint(message!["use ", Setting::Format.set_to(Self::List)]));
        }
        Ok(())
    }

    /// Whether the format can show boards and answers with this many states.
    ///
    /// # Errors
    /// If it cannot.
    pub fn check(self, states: u8) -> Result<()> {
        if self == Self::Pbm && states > 2 {
            return Err(Error::unsupported(format!("a PBM image cannot show {states} states"))
                .hint(message!["use ", Setting::Format.set_to(Self::Grid)]));
        }
        Ok(())
    }
}

/// Writes answers one after another. It makes many small writes, so give it a buffer.
#[derive(Debug)]
pub struct Writer<W> {
    out: W,
    format: Format,
    notation: Notation,
    verdict: Option<Verdict>,
    written: usize,
    /// For the judge that wants one sum: that, or what to write in its place.
    sum: Result<u64, &'static str>,
}

const IMPOSSIBLE: &str = "Impossible";
const ERROR: &str = "Error";

impl<W: Write> Writer<W> {
    /// A writer of this format.
    pub fn new(out: W, format: Format) -> Self {
        Self { out, format, notation: Notation::new(), verdict: None, written: 0, sum: Ok(0) }
    }

    /// A writer of what this preset's judge expects, or of a list if it has no judge.
    pub fn for_preset(out: W, preset: Preset) -> Self {
        Self { verdict: Judge::of(preset).verdict, ..Self::new(out, Format::List) }
    }

    /// Writes a board's rows so that they read back under this notation.
    #[must_use]
    pub fn notation(self, notation: Notation) -> Self {
        Self { notation, ..self }
    }

    /// Writes the answer for a board. An unsolvable one is `Impossible`, followed by its nearest
    /// presses if it has them.
    ///
    /// # Errors
    /// If writing fails, if the format cannot show so many states, or if the presses do not fit
    /// the puzzle.
    pub fn answer(&mut self, case: &Case, outcome: &Outcome) -> io::Result<()> {
        let presses = match outcome {
            Outcome::Unsolvable(Unsolvable { nearest, .. }) => {
                nearest.as_ref().map(|nearest| &nearest.presses)
            }
            solved => solved.solution().map(Solution::presses),
        };
        if presses.is_some_and(|presses| presses.size() != case.puzzle.button_size()) {
            return Err(io::Error::new(
                io::ErrorKind::InvalidInput,
                "the answer is another puzzle's",
            ));
        }
        if case.puzzle.is_ordered() {
            let wants_grid = matches!(self.verdict, Some(Verdict { body: Body::SpacedGrid, .. }));
            let format = if wants_grid { Format::Grid } else { self.format };
            format.check_ordered().map_err(io::Error::other)?;
        }
        self.begin(self.format)?;
        match (self.format, self.verdict) {
            (_, Some(verdict)) => {
                self.as_judge(verdict, case, outcome.solution().map(Solution::presses))
            }
            (Format::Json, _) => json::write_line(&mut self.out, &json::answer(case, outcome)),
            (Format::Pretty, _) => pretty::answer(&mut self.out, case, outcome),
            (format, _) => {
                // An image has no room for a word before it.
                if outcome.solution().is_none() && (format != Format::Pbm || presses.is_none()) {
                    writeln!(self.out, "{IMPOSSIBLE}")?;
                }
                presses.map_or(Ok(()), |presses| match format {
                    Format::List => text::list(&mut self.out, &case.puzzle, presses),
                    Format::Count => writeln!(self.out, "{}", case.puzzle.cost(presses)),
                    Format::Grid => {
                        text::turns(&mut self.out, presses, text::is_spaced(case.puzzle.states()))
                    }
                    _ => self.grid(&case.puzzle, &presses.0),
                })
            }
        }
    }

    /// Writes a further solution of the last board.
    ///
    /// # Errors
    /// As for [`answer`](Self::answer), and for a judge that wants one sum.
    pub fn alternative(&mut self, case: &Case, outcome: &Outcome) -> io::Result<()> {
        if matches!(self.verdict, Some(Verdict { body: Body::Sum, .. })) {
            let error = Error::input("this judge's sum has no room for a list of solutions");
            let advice = message!["use ", Setting::Format.set_to(Format::List)];
            return Err(io::Error::other(error.hint(advice)));
        }
        self.answer(case, outcome)
    }

    /// Writes `Error`, or in JSON the message, in the place of a board's answer.
    ///
    /// # Errors
    /// If writing fails.
    pub fn error(&mut self, error: &Error) -> io::Result<()> {
        self.begin(self.format)?;
        self.sum = Err(ERROR);
        match (self.format, self.verdict) {
            (_, Some(Verdict { body: Body::Sum, .. })) => Ok(()),
            (Format::Json, _) => json::write_line(&mut self.out, &json::error(error)),
            _ => writeln!(self.out, "{ERROR}"),
        }
    }

    /// Writes a board: as JSON, an image or a drawing, and in any other format as a grid, in the
    /// puzzle's symbols if it has any.
    ///
    /// # Errors
    /// As for [`answer`](Self::answer).
    pub fn board(&mut self, puzzle: &Puzzle, board: &Board) -> io::Result<()> {
        let format = match self.format {
            Format::List | Format::Count => Format::Grid,
            own => own,
        };
        self.begin(format)?;
        match format {
            Format::Json => json::write_line(&mut self.out, &json::board(puzzle, board)),
            Format::Pretty => pretty::board(&mut self.out, puzzle, board),
            Format::Pbm => self.grid(puzzle, &board.0),
            _ => text::board(&mut self.out, puzzle, &board.0, &self.notation),
        }
    }

    /// Writes whatever is still due, flushes, and gives the output back.
    ///
    /// # Errors
    /// If writing fails.
    pub fn finish(mut self) -> io::Result<W> {
        match (self.verdict, self.sum) {
            (Some(Verdict { body: Body::Sum, .. }), Ok(sum)) => writeln!(self.out, "{sum}")?,
            (Some(Verdict { body: Body::Sum, .. }), Err(word)) => writeln!(self.out, "{word}")?,
            _ => {}
        }
        self.out.flush().map(|()| self.out)
    }

    fn begin(&mut self, format: Format) -> io::Result<()> {
        self.written += 1;
        if self.written > 1 && matches!(format, Format::Grid | Format::Pretty) {
            writeln!(self.out)
        } else {
            Ok(())
        }
    }

    fn grid(&mut self, puzzle: &Puzzle, grid: &Grid) -> io::Result<()> {
        self.format.check(puzzle.states()).map_err(io::Error::other)?;
        match self.format {
            Format::Pbm => pbm::write_image(&mut self.out, grid.size, &grid.digits.support()),
            _ => text::grid(&mut self.out, grid, text::is_spaced(puzzle.states())),
        }
    }

    fn as_judge(
        &mut self,
        verdict: Verdict,
        case: &Case,
        presses: Option<&Presses>,
    ) -> io::Result<()> {
        let before = verdict.before.replace("{number}", &self.written.to_string());
        let before = before.replace("{name}", &printable(case.name.as_deref().unwrap_or("")));
        self.out.write_all(before.trim_start_matches(' ').as_bytes())?;
        match (verdict.body, presses) {
            (Body::Sum, _) => {
                self.sum = self
                    .sum
                    .and_then(|sum| Ok(sum + case.puzzle.cost(presses.ok_or(verdict.impossible)?)));
                Ok(())
            }
            (_, None) => writeln!(self.out, "{}", verdict.impossible),
            (Body::Count, Some(presses)) => writeln!(self.out, "{}", case.puzzle.cost(presses)),
            (Body::SpacedGrid, Some(presses)) => text::turns(&mut self.out, presses, true),
        }
    }
}
