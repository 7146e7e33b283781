//! How work runs: on which instructions and threads, for how long, and who watches.
//!
//! A [`Budget`] holds a caller's settings. Each public function turns it into a [`Call`], which has
//! the running clock, deals tasks to threads, and reports [`Progress`] to a callback or a
//! [`Monitor`]. All inner code takes a `Call`. A [`Backend`] is a set of vector instructions, for
//! which [`vectorized!`] compiles a loop, and a [`Share`] is one machine's part of a job.

mod budget;
mod call;
mod deal;
mod listener;
mod monitor;
mod pool;
mod share;
mod simd;

pub use budget::Budget;
pub(crate) use call::Call;
pub(crate) use monitor::{Gain, locked};
pub use monitor::{Monitor, Progress};
pub use share::Share;
pub use simd::Backend;
pub(crate) use simd::{CacheLine, LeftFactor, tile, vectorized};
