//! How work runs: on which instructions and threads, for how long, and who watches.
//!
//! A [`Budget`] holds a caller's settings. A [`Backend`] is a set of vector instructions, for which
//! [`vectorized!`] compiles a loop. A [`Monitor`] shows [`Progress`] to another thread, and a
//! [`Share`] is one machine's part of a job.

mod budget;
mod deal;
mod monitor;
mod share;
mod simd;

pub use budget::Budget;
pub(crate) use monitor::locked;
pub use monitor::{Monitor, Progress};
pub use share::Share;
pub use simd::Backend;
pub(crate) use simd::{Line, vectorized};
