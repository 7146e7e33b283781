//! The one error type: where, why, and what to do.

use std::{fmt, io};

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
/// The message is for people, and names each option as the command line does.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct Error(Box<Report>);

#[derive(Debug, thiserror::Error)]
struct Report {
    kind: ErrorKind,
    cause: String,
    line: Option<usize>,
    column: Option<usize>,
    hint: Option<String>,
    io_kind: Option<io::ErrorKind>,
}

impl Error {
    /// The broad cause.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// What went wrong, if reading or writing failed.
    pub fn io_kind(&self) -> Option<io::ErrorKind> {
        self.0.io_kind
    }

    /// The line of the input at fault, from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }

    /// The column of the input at fault, in characters from 1.
    pub fn column(&self) -> Option<usize> {
        self.0.column
    }

    /// Whether the work was too large, or ran out of time.
    pub(crate) fn is_out_of_reach(&self) -> bool {
        matches!(self.kind(), ErrorKind::Limit | ErrorKind::Interrupted)
    }

    fn new(kind: ErrorKind, cause: String) -> Self {
        Self(Box::new(Report { kind, cause, line: None, column: None, hint: None, io_kind: None }))
    }

    pub(crate) fn input(cause: impl Into<String>) -> Self {
        Self::new(ErrorKind::Input, cause.into())
    }

    pub(crate) fn unsupported(cause: impl Into<String>) -> Self {
        Self::new(ErrorKind::Unsupported, cause.into())
    }

    pub(crate) fn limit(cause: impl Into<String>) -> Self {
        Self::new(ErrorKind::Limit, cause.into())
    }

    pub(crate) fn interrupted(cause: impl Into<String>) -> Self {
        Self::new(ErrorKind::Interrupted, cause.into())
    }

    pub(crate) fn internal(cause: impl Into<String>) -> Self {
        Self::new(ErrorKind::Internal, cause.into())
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
        self.0.cause = format!("{context}: {}", self.0.cause);
        self
    }

    pub(crate) fn hint(mut self, hint: impl Into<String>) -> Self {
        self.0.hint = Some(hint.into());
        self
    }
}

impl From<io::Error> for Error {
    fn from(source: io::Error) -> Self {
        let mut error = Self::new(ErrorKind::Io, source.to_string());
        error.0.io_kind = Some(source.kind());
        error
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let (Some(line), Some(column)) = (self.line, self.column) {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(&self.cause)?;
        self.hint.iter().try_for_each(|hint| write!(f, "; {hint}"))
    }
}

/// Users' text as a message may show it: short, and with no control characters.
pub(crate) fn quoted(text: &str) -> String {
    const SHOWN: usize = 24;
    let mut shown = String::from("'");
    for symbol in text.chars().take(SHOWN) {
        if symbol.is_control() {
            shown.extend(symbol.escape_default());
        } else {
            shown.push(symbol);
        }
    }
    shown + if text.chars().nth(SHOWN).is_some() { "…'" } else { "'" }
}

/// `1 cell`, `2 cells`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
