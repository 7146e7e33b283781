//! Sums, products and powers of matrices, and their operators.

use std::ops::{Add, AddAssign, Mul, MulAssign, Sub, SubAssign};

use super::Matrix;
use crate::algebra::Bits;
use crate::base::Result;
use crate::run::Budget;

impl Matrix {
    /// The sum, which is also the difference. `+` and `-` do the same, but panic on an error.
    ///
    /// # Errors
    /// If the shapes differ.
    pub fn try_add(&self, other: &Self) -> Result<Self> {
        let mut sum = self.copied(&Budget::new().call())?;
        sum.add_in_place(other)?;
        Ok(sum)
    }

    /// The product. `*` does the same with the default budget, but panics on an error. The budget's
    /// time limit does not apply.
    ///
    /// # Errors
    /// If `right` has not a row for each column of this, past the size limit, or if cancelled.
    pub fn try_mul(&self, right: &Self, budget: &Budget) -> Result<Self> {
        self.check_fit(self.cols() == right.rows(), "multiply", right)?;
        self.times(right, &budget.call())
    }

    /// The power. The budget's time limit does not apply.
    ///
    /// # Errors
    /// If the matrix is not square, or if cancelled.
    pub fn pow(&self, exponent: u64, budget: &Budget) -> Result<Self> {
        self.check_square("power")?;
        let call = &budget.call();
        let Some(top_bit) = exponent.checked_ilog2() else {
            return Self::identity_within(self.rows(), call);
        };
        let mut power = self.copied(call)?;
        for bit in (0..top_bit).rev() {
            power = power.times(&power, call)?;
            if exponent >> bit & 1 == 1 {
                power = power.times(self, call)?;
            }
        }
        Ok(power)
    }

    fn add_in_place(&mut self, other: &Self) -> Result<()> {
        self.check_fit(self.shape() == other.shape(), "add", other)?;
        for (sums, terms) in self.strips.iter_mut().zip(&other.strips) {
            for (sum, term) in sums.iter_mut().zip(terms) {
                *sum ^= term;
            }
        }
        Ok(())
    }
}

#[track_caller]
fn or_panic<T>(result: Result<T>) -> T {
    match result {
        Ok(value) => value,
        Err(error) => panic!("{error}"),
    }
}

/// An operator for each pairing of owned and borrowed matrices, from its form on borrowed ones.
macro_rules! operator {
    ($plain:ident::$method:ident, $assigning:ident::$assign:ident, $result:expr, $in_place:expr) => {
        /// # Panics
        /// If the shapes do not fit, or the result is past the size limit.
        impl $plain<&Matrix> for &Matrix {
            type Output = Matrix;

            fn $method(self, other: &Matrix) -> Matrix {
                or_panic($result(self, other))
            }
        }

        impl $plain<Matrix> for &Matrix {
            type Output = Matrix;

            fn $method(self, other: Matrix) -> Matrix {
                self.$method(&other)
            }
        }

        impl $plain<&Matrix> for Matrix {
            type Output = Matrix;

            fn $method(mut self, other: &Matrix) -> Matrix {
                self.$assign(other);
                self
            }
        }

        impl $plain for Matrix {
            type Output = Matrix;

            fn $method(self, other: Matrix) -> Matrix {
                self.$method(&other)
            }
        }

        impl $assigning<&Matrix> for Matrix {
            fn $assign(&mut self, other: &Matrix) {
                or_panic($in_place(self, other));
            }
        }

        impl $assigning for Matrix {
            fn $assign(&mut self, other: Matrix) {
                self.$assign(&other);
            }
        }
    };
}

fn multiply(left: &Matrix, right: &Matrix) -> Result<Matrix> {
    left.try_mul(right, &Budget::new())
}

fn multiply_in_place(left: &mut Matrix, right: &Matrix) -> Result<()> {
    multiply(left, right).map(|product| *left = product)
}

operator!(Add::add, AddAssign::add_assign, Matrix::try_add, Matrix::add_in_place);
operator!(Sub::sub, SubAssign::sub_assign, Matrix::try_add, Matrix::add_in_place);
operator!(Mul::mul, MulAssign::mul_assign, multiply, multiply_in_place);

/// As [`Matrix::mul_vector`].
impl Mul<&Bits> for &Matrix {
    type Output = Bits;

    fn mul(self, vector: &Bits) -> Bits {
        self.mul_vector(vector)
    }
}
