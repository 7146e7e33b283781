//! A file for each command.

mod analyze;
mod apply;
mod describe;
mod explain;
mod export;
mod generate;
mod manual;
mod masks;
mod merge;
mod shard;
mod solve;
mod sweep;

pub use analyze::analyze;
pub use apply::apply;
pub use describe::describe;
pub use explain::explain;
pub use export::export;
pub use generate::generate;
pub use manual::{completions, man, presets};
pub use masks::masks;
pub use merge::merge;
pub use solve::solve;
pub use sweep::sweep;
