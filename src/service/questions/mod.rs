//! What can be asked: a file for each kind of question, with its options and its result.

mod analyze;
mod apply;
mod explain;
mod export;
mod generate;
mod shard;
mod solve;
mod sweep;

pub use analyze::Analyze;
pub use apply::{Apply, PressData};
pub use explain::Explain;
pub use export::Export;
pub use generate::{Fewest, Generate};
pub use shard::{Merge, MergedShards, ShardRun, Sharded};
pub use solve::{Answers, Factor, ReadBoards, Solve};
pub use sweep::{Graphs, Rows, Sweep};
