//! The nullity of the plus rule with two states, on the plane and the torus.
//!
//! The matrix is `A ⊗ I + I ⊗ (B + 1)`, for the adjacency matrices of a column and of a row. Its
//! nullity is the sum of `min(a, b)` over the pairs of Jordan blocks, of sizes `a` in `A` and `b`
//! in `B + 1`, that share an eigenvalue. `docs/proofs.md` derives the blocks.

use crate::algebra::gf2::poly::fibonacci::shared_roots;
use crate::base::Result;
use crate::run::Call;

/// From the blocks of a column and of a row.
pub(super) fn nullity(down: &Blocks, across: &Blocks, call: &Call) -> Result<usize> {
    let pairs =
        |a: [usize; 2], b: [usize; 2]| a.iter().flat_map(|a| b.map(|b| b.min(*a))).sum::<usize>();
    // 1 is a root of s(m) exactly when 3 divides m, and then it meets the other side's 0.
    let at_one = |a: &Blocks, b: &Blocks| {
        if a.odd_part.is_multiple_of(3) { pairs(a.at_root, b.at_zero) } else { 0 }
    };
    let shared = shared_roots(down.odd_part, across.odd_part, call)?;
    Ok(shared * pairs(down.at_root, across.at_root) + at_one(down, across) + at_one(across, down))
}

/// The eigenvalues are 0 and the roots of `s(odd_part)`. Each has up to two blocks, of these sizes.
pub(super) struct Blocks {
    odd_part: usize,
    at_root: [usize; 2],
    at_zero: [usize; 2],
}

impl Blocks {
    pub fn of_path(len: usize) -> Self {
        let power = 1 << (len + 1).trailing_zeros();
        Self { odd_part: (len + 1) / power, at_root: [2 * power, 0], at_zero: [power - 1, 0] }
    }

    pub fn of_cycle(len: usize) -> Self {
        let power: usize = 1 << len.trailing_zeros();
        Self { odd_part: len / power, at_root: [power; 2], at_zero: [power.div_ceil(2), power / 2] }
    }
}
