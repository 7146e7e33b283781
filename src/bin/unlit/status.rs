//! Exit codes, and what ends a command early.

use std::fmt::Display;
use std::io;

use unlit::ErrorKind;

/// From the mildest to the gravest. A command exits with the gravest that it met.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Proven,
    Unsolvable,
    Unproven,
    BadInput,
    /// Ctrl-C left some answer out, which no milder code would tell.
    Interrupted,
    Bug,
}

impl Status {
    pub fn code(self) -> u8 {
        match self {
            Self::Proven => 0,
            Self::Unsolvable => 1,
            Self::BadInput => 2,
            Self::Unproven => 3,
            Self::Bug => 4,
            Self::Interrupted => 130,
        }
    }

    pub fn of(error: &unlit::Error) -> Self {
        match error.kind() {
            ErrorKind::Internal => Self::Bug,
            ErrorKind::Interrupted => Self::Unproven,
            _ => Self::BadInput,
        }
    }
}

#[derive(Debug)]
pub enum Failure {
    /// Whoever reads our output has had enough.
    ClosedPipe,
    Error(Status, String),
}

pub type Fallible<T = ()> = Result<T, Failure>;

impl Failure {
    pub fn usage(message: impl Into<String>) -> Self {
        Self::Error(Status::BadInput, message.into())
    }
}

impl From<unlit::Error> for Failure {
    fn from(error: unlit::Error) -> Self {
        match error.io_kind() {
            Some(io::ErrorKind::BrokenPipe) => Self::ClosedPipe,
            _ => Self::Error(Status::of(&error), error.to_string()),
        }
    }
}

/// Errors of other files get their names by [`About`], so a bare one is of standard output.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::usage(format!("cannot write the answer: {error}")),
        }
    }
}

/// Says which file or flag an error is about.
pub trait About<T> {
    fn about(self, subject: impl Display) -> Fallible<T>;
}

impl<T, E: Into<unlit::Error>> About<T> for Result<T, E> {
    fn about(self, subject: impl Display) -> Fallible<T> {
        self.map_err(E::into)
            .map_err(|error| Failure::Error(Status::of(&error), format!("{subject}: {error}")))
    }
}
