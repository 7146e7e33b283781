//! Linear algebra over GF(2).
//!
//! ```
//! use unlit::Budget;
//! use unlit::gf2::{Bits, Matrix};
//!
//! // x + y = 1, y + z = 0
//! let matrix = Matrix::from_fn(2, 3, |row, col| col == row || col == row + 1)?;
//! assert_eq!(matrix.to_string(), "110\n011");
//! let factored = matrix.eliminate(&Budget::new())?;
//! assert_eq!((factored.rank(), factored.nullity()), (2, 1));
//! assert_eq!(factored.solve(&"10".parse::<Bits>()?)?.to_string(), "100");
//! assert_eq!(factored.kernel().next().unwrap().to_string(), "111");
//! # Ok::<(), unlit::Error>(())
//! ```

mod arithmetic;
mod build;
mod bulk;
mod elimination;
mod matrix;
mod panel;
pub(crate) mod poly;
mod product;
mod span;
mod workspace;

pub use crate::algebra::Bits;
pub use elimination::{Elimination, Inconsistent};
pub use matrix::Matrix;
pub(crate) use span::Span;
