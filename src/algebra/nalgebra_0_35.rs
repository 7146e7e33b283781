//! Conversions to and from [nalgebra] 0.35.
//!
//! The module is named for the version that it re-exports, so that one for a later version can
//! stand beside it.
//!
//! ```
//! use unlit::gf2::Matrix;
//! use unlit::nalgebra_0_35::{Gf2, nalgebra::DMatrix};
//!
//! let ones = DMatrix::from_element(2, 2, Gf2::ONE);
//! let square = Matrix::try_from(&(&ones * &ones))?;
//! assert_eq!(square, Matrix::zeros(2, 2)?);
//! assert_eq!(DMatrix::from(&square), DMatrix::<Gf2>::zeros(2, 2));
//! # Ok::<(), unlit::Error>(())
//! ```

use std::fmt;
use std::ops::{Add, AddAssign, Mul, MulAssign, Neg, Sub, SubAssign};

pub use nalgebra;
use nalgebra::{DMatrix, DVector};

use crate::algebra::gf2::{Bits, Matrix};
use crate::base::{Error, Result};

/// An element of the field with two elements, as a scalar for nalgebra.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Gf2(bool);

impl Gf2 {
    /// The element 0.
    pub const ZERO: Self = Self(false);
    /// The element 1.
    pub const ONE: Self = Self(true);
}

macro_rules! operator {
    ($plain:ident::$method:ident, $assigning:ident::$assign:ident, $on_bits:path) => {
        impl $plain for Gf2 {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self($on_bits(self.0, other.0))
            }
        }

        impl $assigning for Gf2 {
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

operator!(Add::add, AddAssign::add_assign, std::ops::BitXor::bitxor);
operator!(Sub::sub, SubAssign::sub_assign, std::ops::BitXor::bitxor);
operator!(Mul::mul, MulAssign::mul_assign, std::ops::BitAnd::bitand);

impl Neg for Gf2 {
    type Output = Self;

    fn neg(self) -> Self {
        self
    }
}

impl num_traits::Zero for Gf2 {
    fn zero() -> Self {
        Self::ZERO
    }

    fn is_zero(&self) -> bool {
        !self.0
    }
}

impl num_traits::One for Gf2 {
    fn one() -> Self {
        Self::ONE
    }
}

impl From<bool> for Gf2 {
    fn from(bit: bool) -> Self {
        Self(bit)
    }
}

impl From<Gf2> for bool {
    fn from(element: Gf2) -> Self {
        element.0
    }
}

impl fmt::Display for Gf2 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        u8::from(self.0).fmt(f)
    }
}

impl From<&Matrix> for DMatrix<Gf2> {
    fn from(matrix: &Matrix) -> Self {
        Self::from_fn(matrix.rows(), matrix.cols(), |row, col| Gf2(matrix.get(row, col)))
    }
}

/// Fails only past the size limit.
impl TryFrom<&DMatrix<Gf2>> for Matrix {
    type Error = Error;

    fn try_from(matrix: &DMatrix<Gf2>) -> Result<Self> {
        Self::from_fn(matrix.nrows(), matrix.ncols(), |row, col| matrix[(row, col)].0)
    }
}

impl From<&Bits> for DVector<Gf2> {
    fn from(bits: &Bits) -> Self {
        Self::from_iterator(bits.len(), bits.iter().map(Gf2))
    }
}

impl From<&DVector<Gf2>> for Bits {
    fn from(vector: &DVector<Gf2>) -> Self {
        vector.iter().map(|element| element.0).collect()
    }
}
