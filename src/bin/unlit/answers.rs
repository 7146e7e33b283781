//! Answers on standard output, and their summaries on standard error.

use std::fmt;
use std::str::FromStr;

use unlit::format::{Format, Writer};
use unlit::service::{Answer, Remarks, Report, Worth, write_line};
use unlit::{Message, Outcome, Preset};

use crate::console::Console;
use crate::status::{Failure, Fallible, Status};

/// A format, or that of a preset's judge.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Format(Format),
    Preset(Preset),
}

impl Style {
    pub fn check(self, states: u8) -> unlit::Result<()> {
        match self {
            Self::Format(format) => format.check(states),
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
    Ok(write_line(&mut console.clone(), result)?)
}

/// `-q` hides a summary, unless its result is unproven.
pub fn summarize(report: &impl Report, remarks: &Remarks, console: &Console) -> Fallible {
    say(report.worth(), remarks.after(report.summary()), console)
}

fn say(worth: Worth, summary: impl fmt::Display, console: &Console) -> Fallible {
    if worth == Worth::Unproven { console.warn(summary) } else { console.note(summary) }
}

/// Prints the answers for one board after another.
pub struct Printer<'a> {
    writer: Writer<Console>,
    console: &'a Console,
    style: Style,
    /// Whether more than one board may come.
    is_batch: bool,
    boards: u64,
    /// The summary of the first board, which is printed only if it stays the only one.
    first: Option<Summary>,
}

struct Summary {
    worth: Worth,
    line: Message,
    explanation: Option<Message>,
}

impl<'a> Printer<'a> {
    pub fn new(style: Style, is_batch: bool, console: &'a Console) -> Self {
        let writer = match style {
            Style::Format(format) => Writer::new(console.clone(), format),
            Style::Preset(preset) => Writer::for_preset(console.clone(), preset),
        };
        Self { writer, console, style, is_batch, boards: 0, first: None }
    }

    #[inline]
    pub fn add(&mut self, answer: &Answer) -> Fallible {
        let Answer { case, outcome, .. } = *answer;
        if answer.is_alternative {
            return Ok(self.writer.alternative(case, outcome)?);
        }
        record(answer, self.console);
        self.begin_board()?;
        if matches!(outcome, Outcome::Unsolvable(why) if why.nearest().is_none()) {
            self.check_room_for_words(Status::Unsolvable, "is unsolvable")?;
        }
        self.console.doing("writing", || self.writer.answer(case, outcome))?;
        if self.boards == 1 {
            let is_explained =
                self.style != Style::Format(Format::Pretty) && !self.console.is_quiet();
            let explanation = is_explained.then(|| answer.explanation()).flatten();
            self.first =
                Some(Summary { worth: answer.worth(), line: answer.summary(), explanation });
        } else if answer.worth() == Worth::Unproven {
            self.console.warn(format_args!("board {}: {}", self.boards, answer.summary()))?;
        }
        Ok(())
    }

    /// Writes `Error` in the place of a batch's board.
    pub fn add_error(&mut self, error: &unlit::Error) -> Fallible {
        self.console.record(Status::of(error));
        self.begin_board()?;
        let written = self.check_room_for_words(Status::of(error), "has no answer");
        if written.is_ok() {
            self.writer.error(error)?;
        }
        self.console.warn(format_args!("unlit: {error}")).and(written)
    }

    /// `batch` sums up the boards, in case there were several.
    pub fn finish(self, batch: Message, remarks: &Remarks) -> Fallible {
        self.writer.finish()?;
        let Some(Summary { worth, line, explanation }) = self.first else {
            return self.console.note(remarks.after(batch));
        };
        say(worth, remarks.after(line), self.console)?;
        explanation.map_or(Ok(()), |lines| self.console.note(lines))
    }

    fn begin_board(&mut self) -> Fallible {
        self.boards += 1;
        match self.first.take() {
            Some(Summary { worth: Worth::Unproven, line, .. }) => {
                self.console.warn(format_args!("board 1: {line}"))
            }
            _ => Ok(()),
        }
    }

    /// A word would make a stream of images unreadable, and a gap would shift those after it.
    fn check_room_for_words(&self, status: Status, fault: &str) -> Fallible {
        if self.style != Style::Format(Format::Pbm) || !self.is_batch && self.boards == 1 {
            return Ok(());
        }
        Err(Failure::Error(
            status,
            format!(
                "board {} {fault}, so the images end before it; --format json has room for every answer",
                self.boards
            ),
        ))
    }
}
