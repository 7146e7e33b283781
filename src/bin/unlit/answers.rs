//! Answers on standard output, and their summaries on standard error.

use std::fmt;
use std::io::{self, BufWriter, Write};
use std::str::FromStr;

use unlit::format::{Case, Format, Writer};
use unlit::report::{Answer, Batch, Report, Worth};
use unlit::{Outcome, Preset, Puzzle};

use crate::console::Console;
use crate::status::{Fallible, Status};

/// A format, or that of a preset's judge.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Format(Format),
    Preset(Preset),
}

impl Style {
    pub fn check(self, puzzle: &Puzzle) -> unlit::Result<()> {
        match self {
            Self::Format(format) => format.check(puzzle),
            Self::Preset(_) => Ok(()),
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

/// Lets a result's worth count towards the exit code.
pub fn record(report: &impl Report, console: &Console) {
    console.record(match report.worth() {
        Worth::Proven => Status::Proven,
        Worth::Unsolvable => Status::Unsolvable,
        Worth::Unproven => Status::Unproven,
    });
}

/// One line of JSON.
pub fn print_json(result: &impl serde::Serialize, console: &Console) -> Fallible {
    let mut out = BufWriter::new(console.clone());
    serde_json::to_writer(&mut out, result).map_err(io::Error::from)?;
    writeln!(out)?;
    Ok(out.into_inner().map(drop).map_err(io::IntoInnerError::into_error)?)
}

/// `-q` hides a summary, unless its result is unproven.
pub fn summarize(worth: Worth, summary: impl fmt::Display, console: &Console) -> Fallible {
    let summary = console.remarks().added_to(summary);
    if worth == Worth::Unproven { console.warn(summary) } else { console.note(summary) }
}

pub struct Answers<'a> {
    pub writer: Writer<Console>,
    console: &'a Console,
    style: Style,
    /// The summary of the first board, which is printed only if it stays the only one.
    first: Option<(Worth, String)>,
    batch: Batch,
    /// The first board for which a stream of images got a word.
    first_without_image: Option<u64>,
}

impl<'a> Answers<'a> {
    pub fn new(style: Style, console: &'a Console) -> Self {
        let writer = match style {
            Style::Format(format) => Writer::new(console.clone(), format),
            Style::Preset(preset) => Writer::for_preset(console.clone(), preset),
        };
        Self {
            writer,
            console,
            style,
            first: None,
            batch: Batch::default(),
            first_without_image: None,
        }
    }

    /// Writes a board's first answer.
    pub fn add(&mut self, case: &Case, outcome: &Outcome, answer: &Answer) -> Fallible {
        record(answer, self.console);
        self.batch.add(answer);
        let has_presses = !matches!(outcome, Outcome::Unsolvable(why) if why.nearest().is_none());
        let number = self.begin_board(has_presses)?;
        self.console.doing("writing", || self.writer.answer(case, outcome))?;
        if number == 1 {
            let is_explained =
                self.style != Style::Format(Format::Pretty) && !self.console.is_quiet();
            let explanation = is_explained.then(|| answer.explanation()).flatten();
            let below = explanation.map(|lines| format!("\n{lines}")).unwrap_or_default();
            self.first = Some((answer.worth(), format!("{}{below}", answer.summary())));
        } else if answer.worth() == Worth::Unproven {
            self.console.warn(format_args!("board {number}: {}", answer.summary()))?;
        }
        Ok(())
    }

    /// Writes `Error` in the place of a batch's board.
    pub fn add_error(&mut self, input: &str, error: &unlit::Error) -> Fallible {
        self.console.record(Status::of(error));
        self.batch.add_error();
        let number = self.begin_board(false)?;
        self.writer.error(error)?;
        self.console.warn(format_args!("unlit: {input}: board {number}: {error}"))
    }

    pub fn finish(self) -> Fallible {
        self.writer.finish()?;
        if let Some(number) = self.first_without_image.filter(|_| self.batch.boards() > 1) {
            self.console.warn(format_args!(
                "warning: a board with no presses gets a word in the place of its image, so a PBM reader will stop at board {number}; --format json has room for every answer"
            ))?;
        }
        match self.first {
            Some((worth, summary)) => summarize(worth, summary, self.console),
            None => summarize(Worth::Proven, self.batch.summary(), self.console),
        }
    }

    /// Returns the number of the board that was last counted.
    fn begin_board(&mut self, has_presses: bool) -> Fallible<u64> {
        if let Some((Worth::Unproven, summary)) = self.first.take() {
            self.console.warn(format_args!("board 1: {summary}"))?;
        }
        if !has_presses && self.style == Style::Format(Format::Pbm) {
            self.first_without_image.get_or_insert(self.batch.boards());
        }
        Ok(self.batch.boards())
    }
}
