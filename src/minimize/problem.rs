//! What all the cosets of one kernel have in common.

use std::sync::{Arc, OnceLock};

use super::cyclic::Generator;
use super::equations::Equations;
use super::syndromes::Distances;
use super::{Columns, Costs, Extent, Kernel};
use crate::algebra::{Digits, Modulus, Sparse, SparseElimination};
use crate::base::{Result, limits};
use crate::run::Call;

/// Larger systems are not worth holding, since a search would take far longer than their kernel did.
const MOST_ENTRIES: u64 = 1 << 24;

/// A kernel with its costs. Its other forms are made when they are first needed, and then kept.
pub(crate) struct Problem {
    pub(super) modulus: Modulus,
    /// The number of positions.
    pub(super) len: usize,
    pub(super) kernel: Arc<dyn Kernel>,
    pub(super) costs: Costs,
    /// Whether more cosets will come, so that a table for all of them pays.
    pub(super) is_reused: bool,
    equations: OnceLock<Equations>,
    generators: OnceLock<Vec<Generator>>,
    pub(super) packed_generators: OnceLock<Vec<Digits>>,
    pub(super) distances: OnceLock<Distances>,
}

impl Problem {
    pub fn new(kernel: Arc<dyn Kernel>, len: usize, modulus: Modulus, costs: Costs) -> Self {
        Self {
            modulus,
            len,
            kernel,
            costs,
            is_reused: false,
            equations: OnceLock::new(),
            generators: OnceLock::new(),
            packed_generators: OnceLock::new(),
            distances: OnceLock::new(),
        }
    }

    /// The problem whose kernel is the solutions of these equations, with a row for each position.
    pub fn of_equations(
        by_position: Sparse,
        modulus: Modulus,
        costs: Costs,
        call: &Call,
    ) -> Result<Self> {
        let len = by_position.rows();
        let factored = SparseElimination::new(by_position.clone(), None, modulus, call)?;
        Ok(Self::new(Arc::new(Solutions { by_position, factored }), len, modulus, costs))
    }

    /// Says that many cosets will be searched.
    pub fn reused(self) -> Self {
        Self { is_reused: true, ..self }
    }

    pub fn cost(&self, vector: &Digits) -> u64 {
        self.costs.total(vector)
    }

    pub fn with_costs(&self, costs: Costs) -> Self {
        Self::new(self.kernel.clone(), self.len, self.modulus, costs)
    }

    pub(super) fn dimension(&self) -> usize {
        self.kernel.dimension()
    }

    /// The number of vectors in a coset, or `u64::MAX` if there are more.
    pub fn coset_size(&self) -> u64 {
        let orders = (0..self.dimension().min(64)).map(|index| self.kernel.order(index).into());
        orders.fold(1, u64::saturating_mul)
    }

    pub(super) fn generator(&self, index: usize) -> Digits {
        self.kernel.combine(&Digits::unit(self.dimension(), index, self.modulus))
    }

    /// Roughly the cycles that it takes to make all the generators.
    pub(super) fn generator_cycles(&self) -> f64 {
        self.dimension() as f64 * (1000.0 + 20.0 * self.len as f64)
    }

    /// The generators, a byte to a position.
    pub fn generators(&self, call: &Call) -> Result<&[Generator]> {
        let generator = |index| {
            call.check()?;
            Ok(Generator {
                vector: self.generator(index).values().into_owned(),
                order: self.kernel.order(index),
            })
        };
        limits::KERNEL_BITS.check(8 * self.dimension() as u128 * self.len as u128)?;
        kept(&self.generators, || (0..self.dimension()).map(generator).collect()).map(Vec::as_slice)
    }

    /// The size of the equations, if there are any and they are worth holding.
    pub(super) fn extent(&self) -> Option<Extent> {
        self.kernel.extent().filter(|extent| extent.entries <= MOST_ENTRIES)
    }

    /// The equations, if `cycles_per_entry` for each of their entries is within the allowance.
    pub(super) fn equations_within(
        &self,
        cycles_per_entry: f64,
        allowance: f64,
        call: &Call,
    ) -> Option<&Equations> {
        self.extent().filter(|extent| cycles_per_entry * extent.entries as f64 <= allowance)?;

        kept(&self.equations, || self.kernel.equations(call).map(Equations::new)).ok()
    }
}

/// A failure is not kept, since a later call may have more time.
pub(super) fn kept<T>(cell: &OnceLock<T>, make: impl FnOnce() -> Result<T>) -> Result<&T> {
    match cell.get() {
        Some(value) => Ok(value),
        None => make().map(|value| cell.get_or_init(|| value)),
    }
}

/// The solutions of a homogeneous sparse system.
struct Solutions {
    by_position: Sparse,
    factored: SparseElimination,
}

impl Kernel for Solutions {
    fn dimension(&self) -> usize {
        self.factored.orders().len()
    }

    fn order(&self, generator: usize) -> u8 {
        self.factored.orders()[generator]
    }

    fn combine(&self, coefficients: &Digits) -> Digits {
        self.factored.kernel_vector(coefficients)
    }

    fn visit_columns(
        &self,
        call: &Call,
        visit: &mut dyn FnMut(Columns) -> Result<()>,
    ) -> Result<()> {
        self.factored
            .visit_kernel(call, &mut |position, column| visit(Columns::single(position, column)))
    }

    fn extent(&self) -> Option<Extent> {
        Some(Extent::of(&self.by_position))
    }

    fn equations(&self, _: &Call) -> Result<Sparse> {
        Ok(self.by_position.clone())
    }
}
