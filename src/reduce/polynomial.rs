//! The plus rule on a whole rectangle, in time proportional to its words.
//!
//! With `f` the Fibonacci polynomials, a row of C cells is an element of `GF(2)[x] / f(C+1)`, cell
//! `j` being `f(j+1)`. Multiplying by `x` spreads each cell to its two neighbors, and chasing R rows
//! multiplies the top row by `f(R+1)(x+1)`. So one extended gcd undoes a chase.
//!
//! Nothing is quicker where it fits. With holes, glued edges or more states, `stencil` takes over.

use std::borrow::Cow;

use super::reduction::{Reduction, Visit, as_columns};
use crate::algebra::gf2::poly::{Poly, fibonacci};
use crate::algebra::words::{self, words_for};
use crate::algebra::{Bits, Digits, Reduced};
use crate::base::{Error, Result};
use crate::minimize::Columns;
use crate::puzzle::{Mechanism, Puzzle, Rule, Size, Topology};
use crate::run::{Backend, Call, vectorized};

pub(crate) struct Polynomial {
    /// The board as it is chased.
    size: Size,
    /// A wide board is transposed, since the algebra is quadratic in the length of a row.
    is_transposed: bool,
    /// The gcd of the chase's factor with the modulus.
    gcd: Poly,
    /// This times the chase's factor is the gcd.
    cofactor: Poly,
    /// The modulus over the gcd. Its multiples are the top rows of the quiet patterns.
    quiet: Poly,
    backend: Backend,
}

/// Whether the puzzle is the two-state plus rule on this surface, with nothing left out.
pub(crate) fn is_plus(puzzle: &Puzzle, topology: Topology) -> bool {
    let Mechanism::Ruled { rule, offsets, surface } = puzzle.mechanism() else { return false };
    let has_rule =
        *rule == Rule::PLUS || rule.lines().is_empty() && *offsets == Rule::PLUS.offsets();
    has_rule && surface.topology == topology && puzzle.modulus().is_two() && puzzle.is_whole()
}

impl Polynomial {
    pub fn new(puzzle: &Puzzle, call: &Call) -> Result<Self> {
        if !is_plus(puzzle, Topology::Plane) {
            return Err(Error::unsupported(
                "it needs the plus rule and two states on a whole, flat rectangle",
            ));
        }
        let is_transposed = puzzle.size().cols() > 2 * puzzle.size().rows();
        let size = if is_transposed { puzzle.size().transposed() } else { puzzle.size() };
        let backend = call.backend;
        let [_, modulus] = fibonacci::pair(size.cols(), false, |poly| poly);
        let [_, factor] =
            fibonacci::pair(size.rows(), true, |poly| poly.div_rem(&modulus, backend).1);
        let (gcd, cofactor) = factor.extended_gcd(&modulus, call)?;
        Ok(Self {
            size,
            is_transposed,
            quiet: modulus.div_rem(&gcd, backend).0,
            gcd,
            cofactor,
            backend,
        })
    }

    /// Chases down from a first row, or up if `is_upward`. It adds each row to `presses`, and
    /// returns the row that would come after the last.
    fn chase(
        &self,
        first: PaddedRow,
        target: Option<&Bits>,
        is_upward: bool,
        mut presses: Option<&mut Bits>,
    ) -> PaddedRow {
        let (rows, cols) = (self.size.rows(), self.size.cols());
        let mut before = PaddedRow::zero(cols);
        let mut current = first;
        let mut lit = vec![0; words_for(cols)];
        vectorized!(self.backend, {
            for turn in 0..rows {
                let start = cols * if is_upward { rows - 1 - turn } else { turn };
                if let Some(presses) = &mut presses {
                    words::xor_at(presses.words_mut(), start, current.cells());
                }
                if let Some(target) = target {
                    words::read(target.words(), start, cols, &mut lit);
                    words::xor(before.cells_mut(), &lit);
                }
                before.add_spread(&current, !0);
                std::mem::swap(&mut before, &mut current);
            }
        });
        current
    }

    fn presses_from(&self, first: PaddedRow, target: Option<&Bits>, is_upward: bool) -> Bits {
        let mut presses = Bits::zeros(self.size.cells());
        self.chase(first, target, is_upward, Some(&mut presses));
        presses
    }

    fn upright(&self, chased: Bits) -> Digits {
        Digits::Binary(if self.is_transposed {
            chased.transposed(self.size.rows(), self.size.cols())
        } else {
            chased
        })
    }

    /// By Horner's rule, which reduces as it goes.
    fn row_of(&self, poly: &Poly) -> PaddedRow {
        let (mut row, mut next) =
            (PaddedRow::zero(self.size.cols()), PaddedRow::zero(self.size.cols()));
        vectorized!(self.backend, {
            for power in (0..poly.len()).rev() {
                next.cells_mut().fill(0);
                next.add_spread(&row, 0);
                next.cells_mut()[0] ^= u64::from(words::get(poly.words(), power));
                std::mem::swap(&mut row, &mut next);
            }
        });
        row
    }

    /// By Clenshaw's recurrence.
    fn poly_of(&self, row: &PaddedRow) -> Poly {
        let (mut later, mut last) = (vec![0; row.words.len()], vec![0; row.words.len()]);
        vectorized!(self.backend, {
            for (done, cell) in (0..self.size.cols()).rev().enumerate() {
                words::xor_at(&mut later, 1, &last[..=done / 64]);
                later[0] ^= u64::from(words::get(row.cells(), cell));
                std::mem::swap(&mut later, &mut last);
            }
        });
        Poly::from_words(last)
    }

    /// The first rows of a basis of the quiet patterns.
    fn quiet_rows(&self) -> impl Iterator<Item = PaddedRow> {
        let times_x = |row: &PaddedRow| {
            let mut next = PaddedRow::zero(self.size.cols());
            next.add_spread(row, 0);
            Some(next)
        };
        std::iter::successors(Some(self.row_of(&self.quiet)), times_x).take(self.generator_count())
    }
}

impl Reduction for Polynomial {
    fn solve(&self, target: &Digits, call: &Call) -> Result<Reduced> {
        let rows = self.size.rows();
        let cols = self.size.cols();
        let mut target = target.support();
        call.begin("chasing", 0);
        if self.is_transposed {
            target = Cow::Owned(target.transposed(cols, rows));
        }
        let residue = self.chase(PaddedRow::zero(cols), Some(&target), false, None);
        call.check()?;
        let (quotient, remainder) = self.poly_of(&residue).div_rem(&self.gcd, self.backend);
        if remainder.is_zero() {
            let top =
                self.cofactor.times(&quotient, self.backend).div_rem(&self.quiet, self.backend).1;
            let presses = self.presses_from(self.row_of(&top), Some(&target), false);
            drop(target);
            return Ok(Reduced::Solution(self.upright(presses)));
        }
        // The matrix is symmetric, so quiet patterns are witnesses; and presses do not change how
        // one meets the board, so it is enough to look at the residue.
        let bottom = self.quiet_rows().find(|row| words::dot(row.cells(), residue.cells()));
        let bottom = bottom.ok_or_else(|| Error::internal("an unsolvable board has no witness"))?;
        Ok(Reduced::Witness(self.upright(self.presses_from(bottom, None, true))))
    }

    fn generator_count(&self) -> usize {
        self.gcd.degree()
    }

    fn quiet_pattern(&self, coefficients: &Digits) -> Digits {
        let top = self
            .quiet
            .times(&Poly::from_words(coefficients.support().words().to_vec()), self.backend);
        self.upright(self.presses_from(self.row_of(&top), None, false))
    }

    /// Chases all the quiet patterns at once, with a column of their bits in each cell.
    fn visit_kernel(&self, _: &Call, visit: Visit) -> Result<()> {
        let rows = self.size.rows();
        let cols = self.size.cols();
        let width = words_for(self.generator_count());
        let tops = self.quiet_rows().map(|row| Bits::from_words(row.cells().to_vec(), cols));
        let tops = as_columns(self.generator_count(), cols, tops)?;
        let inside = width..(cols + 1) * width;
        let mut before = vec![0; (cols + 2) * width];
        let mut current = before.clone();
        for (col, column) in current[inside.clone()].chunks_mut(width).enumerate() {
            column.copy_from_slice(tops.row(col).words());
        }
        for row in 0..rows {
            let (first, stride) = if self.is_transposed { (row, rows) } else { (row * cols, 1) };
            visit(Columns { first, stride, words: &current[inside.clone()] })?;
            vectorized!(
                self.backend,
                (0..3).for_each(|shift| words::xor(
                    &mut before[inside.clone()],
                    &current[shift * width..]
                ))
            );
            std::mem::swap(&mut before, &mut current);
        }
        Ok(())
    }
}

/// A row of cells, with a zero word at either end.
struct PaddedRow {
    words: Vec<u64>,
    len: usize,
}

impl PaddedRow {
    fn zero(cols: usize) -> Self {
        Self { words: vec![0; words_for(cols) + 2], len: cols }
    }

    #[inline(always)]
    fn cells(&self) -> &[u64] {
        &self.words[1..self.words.len() - 1]
    }

    #[inline(always)]
    fn cells_mut(&mut self) -> &mut [u64] {
        let end = self.words.len() - 1;
        &mut self.words[1..end]
    }

    /// Adds each cell of `other` to its two neighbors, and to its own place where `own` is set.
    #[inline(always)]
    fn add_spread(&mut self, other: &Self, own: u64) {
        let triples = other.words.iter().zip(&other.words[1..]).zip(&other.words[2..]);
        for (sum, ((low, word), high)) in self.cells_mut().iter_mut().zip(triples) {
            *sum ^= word & own ^ (word << 1 | low >> 63) ^ (word >> 1 | high << 63);
        }
        words::clear_spare(self.cells_mut(), other.len);
    }
}
