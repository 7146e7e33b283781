//! A kernel whose generators are held.

use super::cyclic::Generator;
use super::kernel::{Columns, Extent, Kernel};
use crate::algebra::{Bits, Digits, Modulus, Sparse};
use crate::base::{Error, Result};
use crate::run::Call;

pub(super) struct Spanned {
    pub generators: Vec<Generator>,
    pub by_position: Option<Sparse>,
    pub modulus: Modulus,
}

impl Kernel for Spanned {
    fn dimension(&self) -> usize {
        self.generators.len()
    }

    fn order(&self, generator: usize) -> u8 {
        self.generators[generator].order
    }

    fn combine(&self, coefficients: &Digits) -> Digits {
        let mut sum = vec![0; self.generators[0].vector.len()];
        for (index, times) in coefficients.nonzero() {
            self.modulus.add_scaled(&mut sum, &self.generators[index].vector, times);
        }
        Digits::from_values(sum, self.modulus)
    }

    fn visit_columns(&self, _: &Call, visit: &mut dyn FnMut(Columns) -> Result<()>) -> Result<()> {
        (0..self.generators[0].vector.len()).try_for_each(|position| {
            let column = Bits::from_iter(
                self.generators.iter().map(|generator| generator.vector[position] == 1),
            );
            visit(Columns::single(position, column.words()))
        })
    }

    fn extent(&self) -> Option<Extent> {
        self.by_position.as_ref().map(Extent::of)
    }

    fn equations(&self, _: &Call) -> Result<Sparse> {
        self.by_position.clone().ok_or_else(|| Error::internal("the kernel has no equations"))
    }
}
