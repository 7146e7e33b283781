//! Dense systems.

use super::Reduced;
use crate::algebra::{Digits, Modulus, gf2, modular};
use crate::base::Result;
use crate::run::{Budget, Call};

/// A matrix modulo K.
#[derive(Clone, Debug)]
pub(crate) enum Dense {
    Binary(gf2::Matrix),
    Wide { matrix: modular::Matrix, modulus: Modulus },
}

impl Dense {
    pub fn check_size(rows: usize, cols: usize, modulus: Modulus) -> Result<()> {
        if modulus.is_two() {
            return gf2::Matrix::check_size(rows, cols);
        }
        modular::Matrix::check_size(rows, cols)
    }

    pub fn zeros(rows: usize, cols: usize, modulus: Modulus) -> Result<Self> {
        Self::blank(rows, cols, modulus, &Budget::new().call())
    }

    /// [`zeros`](Self::zeros), within a call.
    pub fn blank(rows: usize, cols: usize, modulus: Modulus, call: &Call) -> Result<Self> {
        if modulus.is_two() {
            return gf2::Matrix::blank(rows, cols, call).map(Self::Binary);
        }
        Ok(Self::Wide { matrix: modular::Matrix::zeros(rows, cols, call)?, modulus })
    }

    pub fn set(&mut self, row: usize, col: usize, value: u8) {
        match self {
            Self::Binary(matrix) => matrix.set(row, col, value == 1),
            Self::Wide { matrix, modulus } => matrix.row_mut(row)[col] = value % modulus.get(),
        }
    }

    pub fn set_row(&mut self, row: usize, digits: &Digits) {
        match self {
            Self::Binary(matrix) => matrix.set_row(row, digits.support().words()),
            Self::Wide { matrix, .. } => matrix.row_mut(row).copy_from_slice(&digits.values()),
        }
    }

    pub fn factor(self, call: &Call) -> Result<Factored> {
        match self {
            Self::Binary(matrix) => matrix.factor(call).map(Factored::Binary),
            Self::Wide { matrix, modulus } => {
                modular::Elimination::new(matrix, modulus, call).map(Factored::Wide)
            }
        }
    }
}

/// A factored matrix modulo K.
#[derive(Clone, Debug)]
pub(crate) enum Factored {
    Binary(gf2::Elimination),
    Wide(modular::Elimination),
}

impl Factored {
    pub fn solve(&self, target: &Digits) -> Reduced {
        let solved = match self {
            Self::Binary(factored) => factored
                .solve(&target.support())
                .map(Digits::Binary)
                .map_err(|proof| Digits::Binary(proof.0)),
            Self::Wide(factored) => {
                factored.solve(&target.values()).map(Digits::Wide).map_err(Digits::Wide)
            }
        };
        solved.map_or_else(Reduced::Witness, Reduced::Solution)
    }

    /// A solution of as many independent equations as there are.
    pub fn solve_pivot_rows(&self, target: &Digits) -> Digits {
        match self {
            Self::Binary(factored) => Digits::Binary(factored.solve_pivot_rows(&target.support())),
            Self::Wide(factored) => Digits::Wide(factored.solve_pivot_rows(&target.values())),
        }
    }

    /// The kernel is the direct sum of cyclic groups of these orders.
    pub fn orders(&self) -> Vec<u8> {
        match self {
            Self::Binary(factored) => vec![2; factored.nullity()],
            Self::Wide(factored) => factored.orders(),
        }
    }

    /// The kernel vector with these coefficients on the cyclic factors.
    pub fn kernel_vector(&self, coefficients: &Digits) -> Digits {
        match self {
            Self::Binary(factored) => {
                Digits::Binary(factored.kernel_vector(&coefficients.support()))
            }
            Self::Wide(factored) => Digits::Wide(factored.kernel_vector(&coefficients.values())),
        }
    }

    /// With two states, the kernel's basis as the columns of a matrix.
    pub fn kernel_matrix(&self, call: &Call) -> Result<gf2::Matrix> {
        match self {
            Self::Binary(factored) => factored.kernel_matrix(call),
            Self::Wide(_) => Err(crate::base::Error::internal("kernel columns need two states")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Rng;
    use crate::run::Budget;

    #[test]
    fn the_general_path_agrees_with_gf2_at_two_states() {
        let mut rng = Rng::new(1);
        let call = Budget::new().call();
        for _ in 0..300 {
            let (height, cols) = (1 + rng.below(12), 1 + rng.below(12));
            let matrix = modular::Matrix::zeros(height, cols, &call).unwrap();
            let mut general = Dense::Wide { matrix, modulus: Modulus::TWO };
            let mut binary = Dense::zeros(height, cols, Modulus::TWO).unwrap();
            for row in 0..height {
                let digits = Digits::random(cols, Modulus::TWO, &mut rng);
                general.set_row(row, &digits);
                binary.set_row(row, &digits);
            }
            let (general, binary) = (general.factor(&call).unwrap(), binary.factor(&call).unwrap());
            assert_eq!(general.orders(), binary.orders());
            let picked = Digits::random(binary.orders().len(), Modulus::TWO, &mut rng);
            assert_eq!(general.kernel_vector(&picked).compact(), binary.kernel_vector(&picked));
            let target = Digits::random(height, Modulus::TWO, &mut rng);
            match (general.solve(&target), binary.solve(&target)) {
                (Reduced::Solution(ours), Reduced::Solution(theirs)) => {
                    assert_eq!(ours.compact(), theirs)
                }
                (Reduced::Witness(ours), Reduced::Witness(_)) => {
                    assert_eq!(ours.dot(&target, Modulus::TWO), 1)
                }
                differing => panic!("{differing:?}"),
            }
        }
    }
}
