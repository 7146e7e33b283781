//! Elimination modulo any K: one for each prime power, joined by the Chinese remainder theorem.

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
    pub fn new(rows: &[Vec<u8>], cols: usize, modulus: Modulus, call: &Call) -> Result<Self> {
        let factor = |(prime, power)| PrimePowerForm::new(rows, cols, prime, power, call);
        Ok(Self {
            modulus,
            cols,
            parts: modulus.prime_powers().map(factor).collect::<Result<_>>()?,
        })
    }

    /// The kernel is the direct sum of cyclic groups of these orders, each a prime power.
    pub fn orders(&self) -> Vec<u8> {
        self.parts.iter().flat_map(|part| &part.kernel).map(|&(_, order)| order).collect()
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

    /// The kernel vector with these coefficients on the cyclic factors.
    pub fn kernel_vector(&self, mut coefficients: &[u8]) -> Vec<u8> {
        let mut vector = vec![0; self.cols];
        for part in &self.parts {
            let (own, later) = coefficients.split_at(part.kernel.len());
            self.add_lifted(&mut vector, &part.kernel_vector(own), part);
            coefficients = later;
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
