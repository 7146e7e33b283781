//! Solving a sparse system without filling it in.
//!
//! A `route` says in which order the unknowns follow from the equations, and a `chase` along it
//! leaves a small dense system.

mod chase;
mod route;

use chase::Chase;
use route::Route;

use super::{Bits, Digits, Modulus, Reduced, Sparse};
use crate::base::Result;
use crate::run::Call;

/// Is shown an unknown with its bit in each basis vector of the kernel.
type Visit<'a> = &'a mut dyn FnMut(usize, &[u64]) -> Result<()>;

/// A factored sparse matrix modulo K.
pub(crate) struct SparseElimination {
    chase: Chase,
    orders: Vec<u8>,
}

impl SparseElimination {
    /// Takes the matrix with a row for each unknown. Any outside `unknowns` is empty, and stays 0.
    pub fn new(
        by_unknown: Sparse,
        unknowns: Option<&Bits>,
        modulus: Modulus,
        call: &Call,
    ) -> Result<Self> {
        let members =
            (0..by_unknown.rows()).filter(|&unknown| unknowns.is_none_or(|mask| mask.get(unknown)));
        let chase = Chase::new(
            Route::new(by_unknown.transposed(), by_unknown, members, modulus, call)?,
            call,
        )?;
        Ok(Self { orders: chase.orders(), chase })
    }

    /// The kernel is the direct sum of cyclic groups of these orders.
    pub fn orders(&self) -> &[u8] {
        &self.orders
    }

    pub fn solve(&self, target: &Digits, call: &Call) -> Result<Reduced> {
        self.chase.solve(target, call)
    }

    /// The kernel vector with these coefficients on the cyclic factors.
    pub fn kernel_vector(&self, coefficients: &Digits) -> Digits {
        self.chase.kernel_vector(coefficients)
    }

    /// With two states, shows `visit` the kernel's basis, an unknown at a time.
    pub fn visit_kernel(&self, call: &Call, visit: Visit) -> Result<()> {
        self.chase.visit_kernel(call, visit)
    }
}
