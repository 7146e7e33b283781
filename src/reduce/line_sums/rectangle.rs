//! The system in the sums of a whole rectangle's rows and columns, solved in time with its size.
//!
//! Line `i` of a side, whose lines have `len` cells, asks that `(len − 1) sᵢ + T = tᵢ`, where `T` is
//! the total of the other side's sums. Take as a side's unknowns `s₀`, its total, and `sᵢ − s₀` for
//! each later line but the second. Each difference then has an equation to itself, and all that is
//! left is a *core* of four unknowns. The change is invertible modulo any K.

use crate::algebra::{Dense, Digits, Factored, Modulus, Reduced};
use crate::base::Result;
use crate::puzzle::Size;
use crate::run::Call;

pub(super) struct Rectangle {
    /// The rows, and the columns.
    sides: [Side; 2],
    /// For each side, the unknowns are its first sum and its total, and the equations are its first
    /// and the sum of them all.
    core: Factored,
    modulus: Modulus,
}

struct Side {
    count: usize,
    /// For each residue `t`, what becomes of `(len − 1) d = t`.
    differences: Vec<Reduced>,
    /// The generators of that equation's kernel.
    quiet: Vec<Generator>,
}

struct Generator {
    difference: u8,
    order: u8,
}

impl Side {
    fn new(count: usize, factor: u8, modulus: Modulus, call: &Call) -> Result<Self> {
        let mut matrix = Dense::zeros(1, 1, modulus)?;
        matrix.set(0, 0, factor);
        let equation = matrix.factor(call)?;
        let orders = equation.orders();
        let generator = |(index, &order)| {
            let unit = Digits::unit(orders.len(), index, modulus);
            Generator { difference: equation.kernel_vector(&unit).get(0), order }
        };
        let solve = |residue| equation.solve(&Digits::filled(1, residue, modulus));
        Ok(Self {
            count,
            differences: (0..modulus.get()).map(solve).collect(),
            quiet: orders.iter().enumerate().map(generator).collect(),
        })
    }

    fn difference_count(&self) -> usize {
        self.count.saturating_sub(2)
    }
}

impl Rectangle {
    pub fn new(size: Size, modulus: Modulus, call: &Call) -> Result<Self> {
        let counts = [size.rows(), size.cols()];
        let residue = |number: usize| (number % usize::from(modulus.get())) as u8;
        let factor = |side: usize| residue(counts[1 - side] - 1);
        let mut core = Dense::zeros(4, 4, modulus)?;
        for (side, &count) in counts.iter().enumerate() {
            let first = 2 * side;
            let total = 2 * side + 1;
            let other_total = 3 - 2 * side;
            core.set(first, first, factor(side));
            core.set(first, other_total, 1);
            if count > 1 {
                core.set(total, total, factor(side));
                core.set(total, other_total, residue(count));
            } else {
                // A lone line has no second equation, but its sum is the total.
                core.set(total, total, 1);
                core.set(total, first, modulus.neg(1));
            }
        }
        let side = |side: usize| Side::new(counts[side], factor(side), modulus, call);
        Ok(Self { sides: [side(0)?, side(1)?], core: core.factor(call)?, modulus })
    }

    /// As [`Factored::solve`].
    pub fn solve(&self, target: &Digits) -> Reduced {
        let modulus = self.modulus;
        let values = target.values();
        let mut differences = Vec::new();
        let mut of_core = Vec::new();
        let mut start = 0;
        for side in &self.sides {
            let own = &values[start..start + side.count];
            for (line, &value) in own.iter().enumerate().skip(2) {
                match &side.differences[usize::from(modulus.sub(value, own[0]))] {
                    Reduced::Solution(difference) => differences.push(difference.get(0)),
                    Reduced::Witness(weight) => {
                        let mut weights = Digits::zeros(values.len(), modulus);
                        weights.set(start + line, weight.get(0));
                        weights.set(start, modulus.neg(weight.get(0)));
                        return Reduced::Witness(weights);
                    }
                }
            }
            of_core.extend([own[0], if side.count > 1 { self.total(own) } else { 0 }]);
            start += side.count;
        }
        match self.core.solve(&Digits::from_values(of_core, modulus)) {
            Reduced::Solution(core) => Reduced::Solution(self.sums(&core, &differences)),
            Reduced::Witness(on_core) => Reduced::Witness(self.weights(&on_core)),
        }
    }

    /// As [`Factored::orders`].
    pub fn orders(&self) -> Vec<u8> {
        let of_differences = self.differences().flat_map(|side| &side.quiet);
        self.core.orders().into_iter().chain(of_differences.map(|quiet| quiet.order)).collect()
    }

    /// As [`Factored::kernel_vector`].
    pub fn kernel_vector(&self, coefficients: &Digits) -> Digits {
        let modulus = self.modulus;
        let coefficients = coefficients.values();
        let (of_core, others) = coefficients.split_at(self.core.orders().len());
        let mut others = others.iter();
        let differences = Vec::from_iter(self.differences().map(|side| {
            let terms = side.quiet.iter().zip(&mut others);
            terms.fold(0, |sum, (quiet, &times)| {
                modulus.add(sum, modulus.mul(quiet.difference, times))
            })
        }));
        let core = self.core.kernel_vector(&Digits::from_values(of_core.to_vec(), modulus));
        self.sums(&core, &differences)
    }

    /// The side of each difference.
    fn differences(&self) -> impl Iterator<Item = &Side> {
        self.sides.iter().flat_map(|side| std::iter::repeat_n(side, side.difference_count()))
    }

    /// Undoes the change of unknowns.
    fn sums(&self, core: &Digits, differences: &[u8]) -> Digits {
        let modulus = self.modulus;
        let mut differences = differences.iter();
        let mut sums = Vec::new();
        for (index, side) in self.sides.iter().enumerate() {
            let first = core.get(2 * index);
            let total = core.get(2 * index + 1);
            let later = differences.by_ref().take(side.difference_count());
            let later = Vec::from_iter(later.map(|&difference| modulus.add(first, difference)));
            let second = modulus.sub(modulus.sub(total, first), self.total(&later));
            sums.extend([first, second].into_iter().chain(later).take(side.count));
        }
        Digits::from_values(sums, modulus)
    }

    /// From weights on the core's equations to weights on the lines' own.
    fn weights(&self, on_core: &Digits) -> Digits {
        let mut weights = Vec::new();
        for (index, side) in self.sides.iter().enumerate() {
            let on_all = if side.count > 1 { on_core.get(2 * index + 1) } else { 0 };
            weights.push(self.modulus.add(on_core.get(2 * index), on_all));
            weights.extend(std::iter::repeat_n(on_all, side.count - 1));
        }
        Digits::from_values(weights, self.modulus)
    }

    fn total(&self, values: &[u8]) -> u8 {
        values.iter().fold(0, |sum, &value| self.modulus.add(sum, value))
    }
}
