//! What every other layer stands on.
//!
//! An [`Error`] is the one way in which a job fails. Every size limit is a line in [`limits`].
//! [`named!`] gives an enum the names that users choose it by, and [`Rng`] is the generator behind
//! every seed.

mod error;
pub(crate) mod limits;
pub(crate) mod names;
mod rng;

pub use error::{Error, ErrorKind, Result};
pub(crate) use error::{counted, quoted};
pub(crate) use names::named;
pub(crate) use rng::Rng;
