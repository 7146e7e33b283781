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

pub use error::{Error, ErrorKind, Result};
pub use message::{Message, Setting};
pub(crate) use message::{Part, message};
pub(crate) use names::named;
pub(crate) use rng::Rng;
pub(crate) use wording::{counted, quoted};
