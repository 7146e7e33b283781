//! Questions about a puzzle as a whole, about a family of sizes or graphs, and making boards.
//!
//! An [`Analysis`] factors one puzzle, and answers [`Questions`] about all its boards. A [`Sweep`]
//! takes each [`Measure`] at a range of sizes, a [`Row`] for each, and a [`GraphSweep`] takes them
//! of graphs. A [`Generator`] makes [`Level`]s from a seed. What time does not allow to be proven
//! comes as [`Bounds`].
//!
//! ```
//! use unlit::research::Analysis;
//! use unlit::{Budget, Puzzle, Rule, Size};
//!
//! let analysis = Analysis::new(&Puzzle::new(Rule::PLUS, Size::square(5)?), &Budget::new())?;
//! assert_eq!(analysis.nullity(), Some(2));
//! assert_eq!(analysis.solvable_boards().to_string(), "8388608");
//! assert_eq!(analysis.worst()?.presses().exact(), Some(15));
//! # Ok::<(), unlit::Error>(())
//! ```

mod analysis;
mod bounds;
mod distance;
mod distribution;
mod findings;
mod generate;
mod groups;
mod nullity;
mod profiles;
mod sweep;
mod worst;

pub use analysis::{Analysis, QuietPattern};
pub use bounds::Bounds;
pub use distance::Distance;
pub use findings::{Findings, Questions};
pub use generate::{Generator, Level, Levels};
pub use sweep::{AnyRow, GraphRow, GraphSweep, Measure, Row, Sides, Sweep, Tally};
pub(crate) use sweep::{Sizes, Value, Varied, range};
pub use worst::Worst;
