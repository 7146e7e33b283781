//! Answers on standard output, and their summaries on standard error.

use std::fmt;
use std::str::FromStr;

use unlit::format::{Case, Format, Writer};
use unlit::{Outcome, Preset, Puzzle};

use crate::console::Console;
use crate::status::{Failure, Fallible, Status};

/// A format, or that of a preset's judge.
#[derive(Clone, Copy)]
pub enum Style {
    Format(Format),
    Preset(Preset),
}

impl Style {
    pub fn check(self, puzzle: &Puzzle) -> Fallible {
        match self {
            Self::Format(Format::Pbm) if puzzle.states() > 2 => Err(Failure::usage(format!(
                "a PBM image cannot show {} states; use --format grid",
                puzzle.states()
            ))),
            _ => Ok(()),
        }
    }
}

impl fmt::Display for Style {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Format(format) => format.fmt(f),
            Self::Preset(preset) => preset.fmt(f),
        }
    }
}

impl FromStr for Style {
    type Err = unlit::Error;

    fn from_str(name: &str) -> unlit::Result<Self> {
        name.parse().map(Self::Preset).or_else(|_| name.parse().map(Self::Format))
    }
}

pub fn presses(count: u64) -> String {
    format!("{count} {}", if count == 1 { "press" } else { "presses" })
}

/// The first few lights' names, since a board means nothing without their order.
fn light_order(puzzle: &Puzzle) -> String {
    const SHOWN: usize = 8;
    let names = Vec::from_iter((0..SHOWN).map_while(|cell| puzzle.light_name(cell)));
    let more = if puzzle.size().cells() > SHOWN { " and so on" } else { "" };
    if names.is_empty() {
        String::new()
    } else {
        format!(", in the order {}{more}", names.join(" "))
    }
}

pub struct Answers<'a> {
    pub writer: Writer<Console>,
    console: &'a Console,
    style: Style,
    /// Whether any solution will do.
    is_content: bool,
    /// The summary of the first board, which is printed only if it stays the only one.
    first: Option<(String, Status)>,
    tally: Vec<(Status, u64)>,
}

impl<'a> Answers<'a> {
    pub fn new(style: Style, is_content: bool, console: &'a Console) -> Self {
        let writer = match style {
            Style::Format(format) => Writer::new(console.clone(), format),
            Style::Preset(preset) => Writer::for_preset(console.clone(), preset),
        };
        Self { writer, console, style, is_content, first: None, tally: Vec::new() }
    }

    /// Writes a board's first answer. `remark` is for its summary.
    pub fn add(&mut self, case: &Case, outcome: &Outcome, remark: &str) -> Fallible {
        let status = match outcome {
            Outcome::Feasible(_) if !self.is_content => Status::Unproven,
            Outcome::Unsolvable(why)
                if why.nearest().is_some_and(|nearest| !nearest.is_proven()) =>
            {
                Status::Unproven
            }
            Outcome::Unsolvable(_) => Status::Unsolvable,
            _ => Status::Proven,
        };
        let number = self.count(status)?;
        self.console.doing("writing", || self.writer.answer(case, outcome))?;
        if number == 1 {
            self.first = Some((
                self.summary(case, outcome, remark) + &self.explanation(case, outcome)?,
                status,
            ));
        } else if status == Status::Unproven {
            self.console
                .warn(format_args!("board {number}: {}", self.summary(case, outcome, remark)))?;
        }
        Ok(())
    }

    /// Writes `Error` in the place of a batch's board.
    pub fn add_error(&mut self, input: &str, error: &unlit::Error) -> Fallible {
        let number = self.count(Status::of(error))?;
        self.writer.error(error)?;
        self.console.warn(format_args!("unlit: {input}: board {number}: {error}"))
    }

    /// `remark` is for the summary of several boards.
    pub fn finish(self, remark: &str) -> Fallible {
        self.writer.finish()?;
        match self.first {
            Some((summary, Status::Unproven)) => self.console.warn(summary),
            Some((summary, _)) => self.console.note(summary),
            None => {
                let kind = |status| match status {
                    Status::Proven if self.is_content => "solved",
                    Status::Proven => "solved, proven fewest",
                    Status::Unsolvable => "unsolvable",
                    Status::Unproven => "not proven",
                    _ => "in error",
                };
                let counts: String = self
                    .tally
                    .iter()
                    .map(|&(status, count)| format!(" · {count} {}", kind(status)))
                    .collect();
                self.console.note(format_args!(
                    "{} boards{counts}{remark}",
                    self.tally.iter().map(|kind| kind.1).sum::<u64>()
                ))
            }
        }
    }

    /// Returns the board's number.
    fn count(&mut self, status: Status) -> Fallible<u64> {
        self.console.record(status);
        if let Some((summary, Status::Unproven)) = self.first.take() {
            self.console.warn(format_args!("board 1: {summary}"))?;
        }
        match self.tally.binary_search_by_key(&status, |kind| kind.0) {
            Ok(index) => self.tally[index].1 += 1,
            Err(index) => self.tally.insert(index, (status, 1)),
        }
        Ok(self.tally.iter().map(|kind| kind.1).sum())
    }

    fn summary(&self, case: &Case, outcome: &Outcome, remark: &str) -> String {
        let lit = case.lit.as_ref().map_or(String::new(), |lit| format!(", '{lit}' is on"));
        let nullity =
            outcome.nullity().map_or(String::new(), |nullity| format!(" · nullity {nullity}"));
        let reason = if self.console.monitor().is_cancelled() {
            "interrupted"
        } else {
            "out of time; see --time-limit"
        };
        let worth = match outcome {
            Outcome::Fewest(solution) => {
                format!("{}, proven fewest", presses(solution.presses().count()))
            }
            Outcome::Feasible(solution) if self.is_content => {
                format!("{}, not minimized", presses(solution.presses().count()))
            }
            Outcome::Feasible(solution) => format!(
                "{}, not proven: the lower bound is {} ({reason})",
                presses(solution.presses().count()),
                solution.lower_bound()
            ),
            Outcome::Unsolvable(why) => match why.nearest().map(|nearest| {
                (nearest, presses(nearest.presses().count()), nearest.wrong_cells().len())
            }) {
                None => "unsolvable".into(),
                Some((nearest, presses, wrong)) if nearest.is_proven() => {
                    format!("unsolvable · {wrong} left wrong by {presses}, proven nearest")
                }
                Some((nearest, presses, wrong)) => format!(
                    "unsolvable · {wrong} left wrong by {presses}, not proven: the lower bound is {} ({reason})",
                    nearest.lower_bound()
                ),
            },
        };
        format!("{}{}{lit}{nullity} · {worth}{remark}", case.puzzle, light_order(&case.puzzle))
    }

    /// Why a board is unsolvable, drawn if it fits a screen.
    fn explanation(&self, case: &Case, outcome: &Outcome) -> Fallible<String> {
        let size = case.board.size();
        match outcome {
            Outcome::Unsolvable(why) if why.witnesses().is_empty() => {
                Ok(": the search tried every way".into())
            }
            Outcome::Unsolvable(_)
                if matches!(self.style, Style::Format(Format::Pretty))
                    || self.console.is_quiet() =>
            {
                Ok(String::new())
            }
            Outcome::Unsolvable(why)
                if size.cols() > 40 || size.rows() * why.witnesses().len() > 60 =>
            {
                Ok(format!(
                    "\nThe witness is a set of {} cells; --format json lists it, and --picture draws it.",
                    why.witnesses()[0].nonzero().count()
                ))
            }
            Outcome::Unsolvable(_) => {
                let mut drawing = Writer::new(Vec::new(), Format::Pretty);
                drawing.answer(case, outcome)?;
                Ok(String::from_utf8_lossy(&drawing.finish()?)
                    .lines()
                    .skip(1)
                    .flat_map(|line| ["\n", line])
                    .collect())
            }
            _ => Ok(String::new()),
        }
    }
}
