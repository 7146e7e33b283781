//! Solving for many right-hand sides at once, 512 to a strip; and so the inverse and the kernels.

use super::workspace::Workspace;
use super::{Elimination, Inconsistent, Matrix};
use crate::base::{Error, Result};
use crate::run::{Budget, CacheLine, Call};

impl Matrix {
    /// The inverse, or `None` if the matrix is singular. The budget's time limit does not apply.
    ///
    /// # Errors
    /// If the matrix is not square, or if cancelled.
    pub fn try_inverse(&self, budget: &Budget) -> Result<Option<Self>> {
        self.check_square("inverse")?;
        let call = &budget.call();
        let factored = self.copied(call)?.factor(call)?;
        if factored.nullity() > 0 {
            return Ok(None);
        }
        let sides = factored.replayed(Self::identity_within(self.rows(), call)?, call)?;
        factored.solutions(sides, call).map(Some)
    }

    /// A basis of the vectors `x` with `A x = 0`, one in each row: those of
    /// [`Elimination::kernel`], all at once. The budget's time limit does not apply.
    ///
    /// # Errors
    /// Past the size limit, or if cancelled.
    pub fn kernel(&self, budget: &Budget) -> Result<Self> {
        let call = &budget.call();
        self.copied(call)?.into_kernel_rows(call)
    }

    /// A basis of the vectors `y` with `y A = 0`, one in each row: the kernel of the transpose.
    ///
    /// # Errors
    /// Past the size limit, or if cancelled.
    pub fn left_kernel(&self, budget: &Budget) -> Result<Self> {
        let call = &budget.call();
        self.transposed(call)?.into_kernel_rows(call)
    }

    fn into_kernel_rows(self, call: &Call) -> Result<Self> {
        let columns = self.factor(call)?.kernel_matrix(call)?;
        columns.transposed(call)
    }
}

impl Elimination {
    /// The `X` with `A X = B`, each of whose columns is what [`solve`](Self::solve) gives for that
    /// column of `B`; or the proof for the first column that has no solution. The budget's time
    /// limit does not apply.
    ///
    /// # Errors
    /// If `B` has not as many rows as `A`, past the size limit, or if cancelled.
    pub fn solve_many(&self, b: &Matrix, budget: &Budget) -> Result<Result<Matrix, Inconsistent>> {
        self.factors.check_fit(b.rows() == self.factors.rows(), "solve with", b)?;
        let call = &budget.call();
        let sides = self.replayed(b.copied(call)?, call)?;
        match self.first_inconsistent(&sides) {
            None => self.solutions(sides, call).map(Ok),
            Some(col) => match self.solve(&b.column(col)) {
                Err(proof) => Ok(Err(proof)),
                Ok(_) => Err(Error::internal("a column is solvable alone, but not with others")),
            },
        }
    }

    /// The vectors of [`kernel`](Self::kernel) as the columns of a matrix, all at once.
    pub(crate) fn kernel_matrix(&self, call: &Call) -> Result<Matrix> {
        let mut kernel = Matrix::blank(self.factors.cols(), self.nullity(), call)?;
        for (index, &col) in self.free_columns.iter().enumerate() {
            kernel.set(col, index, true);
        }
        call.deal(
            kernel.strips.iter_mut(),
            || Workspace::new(call),
            |space, vectors| {
                self.substitute(&mut vec![CacheLine::ZERO; self.rank()], vectors, space)
            },
        );
        call.check().map(|()| kernel)
    }

    /// The right-hand sides after the elimination's row operations.
    fn replayed(&self, mut sides: Matrix, call: &Call) -> Result<Matrix> {
        call.begin("solving", (self.panels.len() + sides.strips.len()) as u64);
        for (panel, factored) in self.panels.iter().zip(&self.factors.strips) {
            panel.apply_to_all(factored, &mut sides.strips, call)?;
            call.advance(1);
        }
        Ok(sides)
    }

    /// The first of the replayed sides that is not 0 in every row without a pivot.
    fn first_inconsistent(&self, sides: &Matrix) -> Option<usize> {
        sides.strips.iter().enumerate().find_map(|(index, strip)| {
            let first = strip[self.rank()..].iter().filter_map(CacheLine::first_one).min()?;
            Some(index * CacheLine::BITS + first)
        })
    }

    /// The solutions for replayed sides that are consistent.
    fn solutions(&self, mut sides: Matrix, call: &Call) -> Result<Matrix> {
        let mut solutions = Matrix::blank(self.factors.cols(), sides.cols(), call)?;
        call.deal(
            sides.strips.iter_mut().zip(&mut solutions.strips),
            || Workspace::new(call),
            |space, (sides, unknowns)| {
                self.substitute(sides, unknowns, space);
                call.advance(1);
            },
        );
        call.check().map(|()| solutions)
    }

    /// Fills in the pivots' rows of `unknowns`, last panel first, given the other rows.
    fn substitute(
        &self,
        sides: &mut [CacheLine],
        unknowns: &mut [CacheLine],
        space: &mut Workspace,
    ) {
        let call = space.call;
        let steps =
            self.panels.iter().zip(&self.factors.strips).zip(unknowns.chunks_mut(CacheLine::BITS));
        for ((panel, strip), known) in steps.rev().take_while(|_| !call.is_spent()) {
            let mut subtract =
                |sides: &mut [CacheLine], rows: &[CacheLine], known: &[CacheLine]| {
                    if !sides.is_empty() && !known.iter().all(CacheLine::is_zero) {
                        space.load_rows(known);
                        space.add_product(sides, rows);
                    }
                };
            let (above, own) = sides[..panel.end_row()].split_at_mut(panel.first_row);
            subtract(own, &strip[panel.first_row..], known);
            for (&pivot, value) in panel.pivots.iter().zip(own) {
                known[pivot] = *value;
            }
            subtract(above, strip, known);
        }
    }
}
