//! Linear algebra over GF(2).
//!
//! A [`Matrix`] is dense and packed, and a vector is [`Bits`]. Matrices have the usual operators,
//! and methods such as [`Matrix::try_mul`] that take a `Budget` and return an error
//! in place of a panic. An [`Elimination`] is a factored matrix, which gives the rank and the kernel
//! and solves any number of systems. Products, elimination and solving all stand on one
//! vectorized product. [`SparseFactors`] does the same for a huge matrix with few ones.
//! [`bitvec_1`] converts to and from the types of the bitvec crate.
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
//!
//! let shear: Matrix = "11/01".parse()?;
//! assert_eq!(&shear * &shear, Matrix::identity(2)?);
//! assert_eq!(shear.try_inverse(&Budget::new())?, Some(shear));
//! # Ok::<(), unlit::Error>(())
//! ```

mod arithmetic;
pub mod bitvec_1;
mod build;
mod bulk;
mod elimination;
mod factoring;
mod matrix;
pub(crate) mod one_word;
mod panel;
pub(crate) mod poly;
mod product;
mod solving;
mod span;
mod sparse;
mod workspace;

pub use crate::algebra::Bits;
pub use elimination::{Elimination, Inconsistent};
pub use matrix::Matrix;
pub(crate) use span::Span;
pub use sparse::SparseFactors;
