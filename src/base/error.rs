//! The one error type: where, why, and what to do.

use std::panic::AssertUnwindSafe;
use std::{fmt, io};

use super::{Message, Setting, message};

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

    /// The setting that would settle it.
    pub fn setting(&self) -> Option<Setting> {
        self.advice().and_then(Message::first_setting).or(self.reason().first_setting())
    }

    /// The place, the reason and the advice, as the error displays them.
    pub fn message(&self) -> Message {
        let place = self.line().zip(self.column());
        let place = place.map(|(line, column)| format!("line {line}, column {column}: "));
        let told = message![place.unwrap_or_default(), self.reason().clone()];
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

    /// Places the error, unless a step nearer to the fault already has.
    pub(crate) fn at(mut self, line: usize, column: usize) -> Self {
        if self.0.line.is_none() {
            (self.0.line, self.0.column) = (Some(line), Some(column));
        }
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

impl From<io::Error> for Error {
    fn from(source: io::Error) -> Self {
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
