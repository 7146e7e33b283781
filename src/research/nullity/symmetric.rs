//! The nullity of a symmetric 3×3 stencil on the plane, modulo a prime.
//!
//! With centre `a`, sides `b`, top and bottom `c` and corners `d`, a press adds `P = a + b x` to its
//! own row and `Q = c + d x` to the two beside it, where `x` spreads a cell to its neighbors.

use crate::algebra::{Lucas, Modulus};
use crate::base::Result;
use crate::puzzle::{Mechanism, Puzzle, Topology};
use crate::run::Call;

#[derive(Clone, Copy, Debug)]
pub(in crate::research) struct Symmetric {
    pub(super) has_centre: bool,
    has_sides: bool,
    has_top_and_bottom: bool,
    has_corners: bool,
    pub(super) prime: Modulus,
}

impl Symmetric {
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        let Mechanism::Ruled { rule, offsets, surface } = puzzle.mechanism() else { return None };
        let is_mirrored = |&(down, right): &(i64, i64)| {
            down.abs().max(right.abs()) <= 1
                && offsets.contains(&(-down, right))
                && offsets.contains(&(down, -right))
        };
        let fits = rule.lines().is_empty()
            && !offsets.is_empty()
            && offsets.iter().all(is_mirrored)
            && surface.topology == Topology::Plane
            && puzzle.modulus().is_prime()
            && puzzle.is_whole();
        fits.then(|| Self {
            has_centre: offsets.contains(&(0, 0)),
            has_sides: offsets.contains(&(0, 1)),
            has_top_and_bottom: offsets.contains(&(1, 0)),
            has_corners: offsets.contains(&(1, 1)),
            prime: puzzle.modulus(),
        })
    }

    pub fn nullity(self, rows: usize, cols: usize, call: &Call) -> Result<usize> {
        let [a, b, c, d] =
            [self.has_centre, self.has_sides, self.has_top_and_bottom, self.has_corners]
                .map(u8::from);
        if a * d == b * c {
            // The matrix is the Kronecker product of a column's and a row's, so their ranks multiply.
            let (down, across) = (of_path([a | b, c | d], rows), of_path([a | c, b | d], cols));
            return Ok(down * cols + across * rows - down * across);
        }
        // The work grows with the square of the path, which may as well be the shorter side.
        if cols <= rows {
            Lucas { p: [a, b], q: [c, d] }.shared_degree(rows, cols, self.prime, call)
        } else {
            Lucas { p: [a, c], q: [b, d] }.shared_degree(cols, rows, self.prime, call)
        }
    }
}

/// The nullity of a path on which a press adds these amounts to its own cell and to its neighbors,
/// and not 0 to both. The determinants are 0 or ±1, so it is the same for every prime.
fn of_path([own, neighbors]: [u8; 2], len: usize) -> usize {
    usize::from(match (own, neighbors) {
        (_, 0) => false,
        (0, _) => len % 2 == 1,
        _ => len % 3 == 2,
    })
}
