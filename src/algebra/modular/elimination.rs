//! Elimination modulo any K: one for each prime power, joined by the Chinese remainder theorem.

use super::matrix::Matrix;
use super::modulus::Modulus;
use super::prime_power::PrimePowerForm;
use crate::base::Result;
use crate::run::Call;

/// A factored matrix modulo K.
#[derive(Clone, Debug)]
pub(crate) struct Elimination {
    modulus: Modulus,
    cols: usize,
    parts: Vec<PrimePowerForm>,
}

impl Elimination {
    pub fn new(matrix: Matrix, modulus: Modulus, call: &Call) -> Result<Self> {
        let cols = matrix.cols;
        let parts = match modulus.prime_powers().collect::<Vec<_>>()[..] {
            [(prime, _)] => vec![PrimePowerForm::new(matrix, prime, modulus, call)?],
            ref powers => {
                let factor = |&(prime, power)| {
                    PrimePowerForm::new(matrix.modulo(power, call)?, prime, power, call)
                };
                powers.iter().map(factor).collect::<Result<_>>()?
            }
        };
        Ok(Self { modulus, cols, parts })
    }

    /// The kernel is the direct sum of cyclic groups of these orders, each a prime power.
    pub fn orders(&self) -> Vec<u8> {
        self.parts.iter().flat_map(PrimePowerForm::kernel).map(|(_, order)| order).collect()
    }

    /// A solution of `A x = target`, or else weights `y` with `y A = 0` and `y · target ≠ 0`.
    pub fn solve(&self, target: &[u8]) -> Result<Vec<u8>, Vec<u8>> {
        let mut solution = vec![0; self.cols];
        for part in &self.parts {
            let found = part.solve(target).map_err(|weights| {
                let mut witness = vec![0; weights.len()];
                self.add_lifted(&mut witness, &weights, part);
                witness
            })?;
            self.add_lifted(&mut solution, &found, part);
        }
        Ok(solution)
    }

    /// An `x` that satisfies the pivots' rows where it can, whatever becomes of the others.
    pub fn solve_pivot_rows(&self, target: &[u8]) -> Vec<u8> {
        let mut solution = vec![0; self.cols];
        for part in &self.parts {
            self.add_lifted(&mut solution, &part.solve_replayed(&part.replayed(target)), part);
        }
        solution
    }

    /// The kernel vector with these coefficients on the cyclic factors.
    pub fn kernel_vector(&self, coefficients: &[u8]) -> Vec<u8> {
        let mut vector = vec![0; self.cols];
        let mut coefficients = coefficients.iter().copied();
        for part in &self.parts {
            self.add_lifted(&mut vector, &part.kernel_vector(&mut coefficients), part);
        }
        vector
    }

    /// Adds the vector that is `terms` modulo this part's prime power, and 0 modulo the others.
    fn add_lifted(&self, sums: &mut [u8], terms: &[u8], part: &PrimePowerForm) {
        let cofactor = self.modulus.get() / part.modulus.get();
        // The cofactor is prime to the part, so it has an inverse.
        let idempotent = cofactor * part.modulus.inverse(cofactor).unwrap_or(1);
        self.modulus.add_scaled(sums, terms, idempotent);
    }
}
