//! The one error type: where, why, and what to do.

use std::panic::AssertUnwindSafe;
use std::{fmt, io};

use super::{Message, Setting, Subject, message};

/// A result whose error is this crate's [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The broad cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input is malformed or ambiguous, or contradicts itself.
    Input,
    /// The method or option does not fit the puzzle or the CPU.
    Unsupported,
    /// The job is past one of the stated limits.
    Limit,
    /// The work was cancelled, or ran out of time before it had any answer.
    Interrupted,
    /// Reading or writing failed.
    Io,
    /// An answer failed its replay, or two methods disagreed: a bug in this crate.
    Internal,
}

/// Why a job could not be done. An unsolvable board is not an error but an
/// [`Outcome`](crate::Outcome).
///
/// Its place, its [`reason`](Self::reason) and its [`advice`](Self::advice) can be had apart, and
/// an `io::Error` is its [`source`](std::error::Error::source). It displays them all, with settings
/// spelled as the command line's flags.
#[derive(Debug)]
pub struct Error(Box<Report>);

#[derive(Debug)]
struct Report {
    kind: ErrorKind,
    subject: Option<Subject>,
    reason: Message,
    line: Option<usize>,
    column: Option<usize>,
    advice: Option<Message>,
    // It is only ever read, so a panic cannot leave it half changed.
    source: Option<AssertUnwindSafe<io::Error>>,
}

impl Error {
    /// The broad cause.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// What went wrong, if reading or writing failed.
    pub fn io_kind(&self) -> Option<io::ErrorKind> {
        self.0.source.as_ref().map(|source| source.kind())
    }

    /// The line of the input at fault, from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }

    /// The column of the input at fault, in characters from 1.
    pub fn column(&self) -> Option<usize> {
        self.0.column
    }

    /// What is wrong.
    pub fn reason(&self) -> &Message {
        &self.0.reason
    }

    /// What to do about it.
    pub fn advice(&self) -> Option<&Message> {
        self.0.advice.as_ref()
    }

    /// The input at fault, the place, the reason and the advice, as the error displays them.
    pub fn message(&self) -> Message {
        let place = self.line().zip(self.column());
        let place = place.map(|(line, column)| format!("line {line}, column {column}: "));
        let subject = self.0.subject.clone().map(|subject| message![subject, ": "]);
        let told =
            message![subject.unwrap_or_default(), place.unwrap_or_default(), self.reason().clone()];
        match self.advice() {
            Some(advice) => message![told, "; ", advice.clone()],
            None => told,
        }
    }

    /// Whether the work was too large, or ran out of time.
    pub(crate) fn is_out_of_reach(&self) -> bool {
        matches!(self.kind(), ErrorKind::Limit | ErrorKind::Interrupted)
    }

    fn new(kind: ErrorKind, reason: Message) -> Self {
        Self(Box::new(Report {
            kind,
            subject: None,
            reason,
            line: None,
            column: None,
            advice: None,
            source: None,
        }))
    }

    pub(crate) fn input(reason: impl Into<Message>) -> Self {
        Self::new(ErrorKind::Input, reason.into())
    }

    pub(crate) fn unsupported(reason: impl Into<Message>) -> Self {
        Self::new(ErrorKind::Unsupported, reason.into())
    }

    pub(crate) fn limit(reason: impl Into<Message>) -> Self {
        Self::new(ErrorKind::Limit, reason.into())
    }

    pub(crate) fn interrupted(reason: impl Into<Message>) -> Self {
        Self::new(ErrorKind::Interrupted, reason.into())
    }

    pub(crate) fn internal(reason: impl Into<Message>) -> Self {
        Self::new(ErrorKind::Internal, reason.into())
            .hint("this is a bug in unlit: please report it")
    }

    /// Places the error, unless a step nearer to the fault already has, or has blamed another input.
    pub(crate) fn at(mut self, line: usize, column: usize) -> Self {
        if self.0.line.is_none() && self.0.subject.is_none() {
            (self.0.line, self.0.column) = (Some(line), Some(column));
        }
        self
    }

    /// For an input that was data, and so has no lines.
    pub(crate) fn unplaced(mut self) -> Self {
        (self.0.line, self.0.column) = (None, None);
        self
    }

    /// For an input that was data and no text: the line and the column were a row and a place in it.
    pub(crate) fn in_data(mut self, has_rows: bool) -> Self {
        match self.0.line.take().zip(self.0.column.take()) {
            Some((row, col)) if has_rows => self.within(format!("at [{}, {}]", row - 1, col - 1)),
            Some((_, col)) => self.within(format!("at [{}]", col - 1)),
            None => self,
        }
    }

    /// Says which input is at fault, unless a step nearer to the fault already has.
    pub(crate) fn about(mut self, subject: impl Into<Subject>) -> Self {
        self.0.subject.get_or_insert(subject.into());
        self
    }

    /// Says what was being done.
    pub(crate) fn within(mut self, context: impl fmt::Display) -> Self {
        self.0.reason = message![format!("{context}: "), self.0.reason];
        self
    }

    /// Says what to do about it.
    pub(crate) fn hint(mut self, advice: impl Into<Message>) -> Self {
        self.0.advice = Some(advice.into());
        self
    }
}

/// Refuses settings that exclude each other. Each comes with whether it was given.
pub(crate) fn at_most_one(settings: &[(Setting, bool)]) -> Result<()> {
    let mut given = settings.iter().filter(|setting| setting.1).map(|setting| setting.0);
    match (given.next(), given.next()) {
        (Some(first), Some(second)) => {
            Err(Error::input(message![first, " and ", second, " exclude each other"])
                .hint("keep one"))
        }
        _ => Ok(()),
    }
}

impl From<io::Error> for Error {
    fn from(source: io::Error) -> Self {
        // One of our own may have passed through a reader or a writer.
        let source = match source.downcast::<Self>() {
            Ok(own) => return own,
            Err(source) => source,
        };
        let mut error = Self::new(ErrorKind::Io, source.to_string().into());
        error.0.source = Some(AssertUnwindSafe(source));
        error
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        self.0.source.as_ref().map(|source| &source.0 as _)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}
