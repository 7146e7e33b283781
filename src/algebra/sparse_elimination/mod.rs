//! Structured Gaussian elimination: solving a sparse system without filling it in.
//!
//! A `route` says in which order the unknowns follow from the equations, and a `chase` along it
//! leaves a small dense system. Where that would not be small, `pivots` first eliminates the
//! unknowns that have few neighbors.
//!
//! With `s` unknowns left in the dense system, it takes about `s` passes over the entries and s³
//! steps more. For a matrix that is not sparse, plain elimination wins.

mod chase;
mod pivots;
mod route;

use chase::Chase;
use pivots::Pivots;
use route::Route;

use super::{Bits, Digits, Modulus, Reduced, Sparse, memory};
use crate::base::Result;
use crate::run::Call;

/// Is shown an unknown with its bit in each basis vector of the kernel.
type Visit<'a> = &'a mut dyn FnMut(usize, &[u64]) -> Result<()>;

/// So many symbols make a leftover system that is quick in any case.
const FEW_SYMBOLS: u64 = 256;

/// A factored sparse matrix modulo K.
pub(crate) struct SparseElimination {
    pivots: Option<Pivots>,
    /// Of the core, if there are pivots.
    chase: Chase,
    orders: Vec<u8>,
    modulus: Modulus,
}

impl SparseElimination {
    /// Takes the matrix with a row for each unknown. Any outside `unknowns` is empty, and stays 0.
    pub fn new(
        by_unknown: Sparse,
        unknowns: Option<&Bits>,
        modulus: Modulus,
        call: &Call,
    ) -> Result<Self> {
        // The transpose is as large again, and a route's steps and queues about twice that.
        memory::check_room(3 * by_unknown.bytes())?;
        let members =
            (0..by_unknown.rows()).filter(|&unknown| unknowns.is_none_or(|mask| mask.get(unknown)));
        let route = if unknowns.is_none()
            && by_unknown.rows() as u64 > FEW_SYMBOLS
            && is_dense(&by_unknown)
        {
            Route::without_chasing(by_unknown.transposed(), modulus)
        } else {
            let route =
                Route::new(by_unknown.transposed(), by_unknown, members.clone(), modulus, call)?;
            if needs_pivots(&route) {
                return Self::with_pivots(route, members, call);
            }
            route
        };
        let chase = Chase::new(route, call)?;
        Ok(Self { pivots: None, orders: chase.orders(), chase, modulus })
    }

    fn with_pivots(
        route: Route,
        unknowns: impl Iterator<Item = usize> + Clone,
        call: &Call,
    ) -> Result<Self> {
        let modulus = route.modulus;
        let (pivots, core) = Pivots::new(&{ route }.by_equation, unknowns, modulus, call)?;
        memory::check_room(3 * core.bytes())?;
        let route = if is_dense(&core) {
            Route::without_chasing(core, modulus)
        } else {
            let by_unknown = core.transposed();
            let unknowns = 0..core.cols();
            Route::new(core, by_unknown, unknowns, modulus, call)?
        };
        let chase = Chase::new(route, call)?;
        let orders = pivots.free_orders().chain(chase.orders()).collect();
        Ok(Self { pivots: Some(pivots), orders, chase, modulus })
    }

    /// The kernel is the direct sum of cyclic groups of these orders.
    pub fn orders(&self) -> &[u8] {
        &self.orders
    }

    pub fn solve(&self, target: &Digits, call: &Call) -> Result<Reduced> {
        let Some(pivots) = &self.pivots else { return self.chase.solve(target, call) };
        let (sides, of_core) = pivots.forward(target);
        Ok(match self.chase.solve(&of_core, call)? {
            Reduced::Solution(core) => {
                Reduced::Solution(pivots.back_substitute(&core, &[], |equation| sides[equation]))
            }
            Reduced::Witness(on_core) => Reduced::Witness(pivots.witness(&on_core)),
        })
    }

    /// A solution of as many independent equations as there are.
    pub fn solve_pivot_rows(&self, target: &Digits) -> Digits {
        let Some(pivots) = &self.pivots else { return self.chase.solve_pivot_rows(target) };
        let (sides, of_core) = pivots.forward(target);
        pivots.back_substitute(&self.chase.solve_pivot_rows(&of_core), &[], |equation| {
            sides[equation]
        })
    }

    /// The kernel vector with these coefficients on the cyclic factors.
    pub fn kernel_vector(&self, coefficients: &Digits) -> Digits {
        let Some(pivots) = &self.pivots else { return self.chase.kernel_vector(coefficients) };
        let coefficients = coefficients.values();
        let (free, of_core) = coefficients.split_at(pivots.free_orders().len());
        let core = self.chase.kernel_vector(&Digits::from_values(of_core.to_vec(), self.modulus));
        pivots.back_substitute(&core, free, |_| 0)
    }

    /// With two states, shows `visit` the kernel's basis, an unknown at a time.
    pub fn visit_kernel(&self, call: &Call, visit: Visit) -> Result<()> {
        let visit_core = |visit: Visit| self.chase.visit_kernel(call, visit);
        match &self.pivots {
            Some(pivots) => pivots.visit_kernel(self.orders.len(), visit_core, call, visit),
            None => visit_core(visit),
        }
    }
}

fn is_dense(matrix: &Sparse) -> bool {
    /// With one entry in so many, chasing or pivoting would fill the matrix in at once.
    const ONE_IN: u64 = 16;
    let filled_rows = (0..matrix.rows()).filter(|&row| matrix.row(row).len() > 0).count();
    filled_rows as u64 * matrix.cols() as u64 <= ONE_IN * matrix.entry_count() as u64
}

/// On a whole grid the symbols are a row or two, so their square is about the number of entries.
/// Far more symbols mean loose ends, which pivots remove more cheaply.
fn needs_pivots(route: &Route) -> bool {
    /// Pivoting takes some 40 bytes for each entry.
    const MOST_ENTRIES: u64 = 1 << 25;
    let symbols = route.symbol_count as u64;
    let entries = route.by_equation.entry_count() as u64;
    symbols > FEW_SYMBOLS && symbols * symbols > 16 * entries && entries <= MOST_ENTRIES
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::algebra::Dense;
    use crate::base::Rng;
    use crate::run::Budget;

    fn product(matrix: &Sparse, vector: &Digits, modulus: Modulus) -> Digits {
        let values = vector.values();
        Digits::from_values(
            (0..matrix.rows()).map(|row| matrix.dot(row, &values, modulus)).collect(),
            modulus,
        )
    }

    #[test]
    fn pivots_agree_with_dense_elimination() {
        let rng = &mut Rng::new(1);
        let call = &Budget::new().call();
        let mut witnesses = 0;
        for round in 0..400 {
            let modulus = Modulus::new([2, 2, 3, 4, 6, 9, 12][round % 7]).unwrap();
            // The fullest of these leave a core, which is chased or dense.
            let (rows, cols, per_row) = match round % 40 {
                0 => (400, 420, 9),
                1 | 2 => (50, 90, 45),
                _ => (1 + rng.below(30), 1 + rng.below(30), 1 + rng.below(4)),
            };
            let mut entry = |index| {
                (
                    (index / per_row) as u32,
                    rng.below(cols) as u32,
                    rng.below(modulus.get().into()) as u8,
                )
            };
            let matrix =
                Sparse::from_entries(rows, cols, (0..rows * per_row).map(&mut entry).collect())
                    .unwrap();
            let mut dense = Dense::zeros(rows, cols, modulus).unwrap();
            for row in 0..rows {
                matrix.row(row).for_each(|(col, value)| dense.set(row, col, value))
            }
            let route =
                Route::new(matrix.clone(), matrix.transposed(), 0..cols, modulus, call).unwrap();
            let ours = SparseElimination::with_pivots(route, 0..cols, call).unwrap();
            let plain = dense.factor(call).unwrap();

            let [mut orders, mut plain_orders] = [ours.orders().to_vec(), plain.orders()];
            orders.sort_unstable();
            plain_orders.sort_unstable();
            assert_eq!(orders, plain_orders, "round {round}");
            let basis = Vec::from_iter(
                (0..orders.len())
                    .map(|index| ours.kernel_vector(&Digits::unit(orders.len(), index, modulus))),
            );
            assert!(
                basis
                    .iter()
                    .all(|vector| !vector.is_zero() && product(&matrix, vector, modulus).is_zero())
            );
            if modulus.is_two() && !basis.is_empty() {
                let mut check = |unknown: usize, column: &[u64]| {
                    assert_eq!(
                        column,
                        Bits::from_iter(basis.iter().map(|vector| vector.get(unknown) == 1))
                            .words()
                    );
                    Ok(())
                };
                ours.visit_kernel(call, &mut check).unwrap();
            }
            let solvable = product(&matrix, &Digits::random(cols, modulus, rng), modulus);
            for target in [solvable, Digits::random(rows, modulus, rng)] {
                match ours.solve(&target, call).unwrap() {
                    Reduced::Solution(values) => {
                        assert_eq!(product(&matrix, &values, modulus), target)
                    }
                    Reduced::Witness(weights) => {
                        assert!(product(&matrix.transposed(), &weights, modulus).is_zero());
                        assert_ne!(weights.dot(&target, modulus), 0);
                        witnesses += 1;
                    }
                }
            }
        }
        assert!(witnesses > 100);
    }
}
