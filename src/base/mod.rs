//! What every other layer stands on.
//!
//! An [`Error`] is the one way in which a job fails. Its words are a [`Message`], which names a
//! [`Setting`] and leaves the spelling to each front end. Every size limit is a line in [`limits`].
//! [`named!`] gives an enum the names that users choose it by, and [`Rng`] is the generator behind
//! every seed.

mod error;
pub(crate) mod limits;
mod message;
pub(crate) mod names;
mod rng;
mod wording;

pub(crate) use error::at_most_one;
pub use error::{Error, ErrorKind, Result};
pub(crate) use message::message;
pub use message::{Message, Piece, Setting, Subject};
pub(crate) use names::{named, read_by_name};
pub(crate) use rng::Rng;
pub(crate) use wording::{counted, printable, quoted};
