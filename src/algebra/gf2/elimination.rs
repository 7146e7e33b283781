//! A factored matrix, and what follows from it: the rank, solutions and the kernel.

use super::factoring::Factoring;
use super::matrix::Matrix;
use super::panel::Panel;
use super::workspace::Workspace;
use crate::algebra::{Bits, memory, words};
use crate::base::{Error, Result};
use crate::run::{Backend, Budget, CacheLine, Call, LeftFactor, vectorized};

/// A factored matrix `A`, which solves `A x = b` for any number of right-hand sides.
#[derive(Clone, Debug)]
pub struct Elimination {
    /// The echelon form, with each panel's multipliers below it.
    pub(super) factors: Matrix,
    pub(super) panels: Vec<Panel>,
    pub(super) free_columns: Vec<usize>,
    backend: Backend,
}

/// The proof that `A x = b` has no solution.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the system has no solution")]
pub struct Inconsistent(pub(crate) Bits);

impl Inconsistent {
    /// A vector `y` with `y A = 0` and `y · b = 1`.
    pub fn witness(&self) -> &Bits {
        &self.0
    }
}

impl From<Inconsistent> for Error {
    fn from(inconsistent: Inconsistent) -> Self {
        Self::input(inconsistent.to_string())
    }
}

impl Matrix {
    /// Factors the matrix in its own memory, so clone it if you need it afterwards. The budget's
    /// time limit does not apply.
    ///
    /// # Errors
    /// If the budget's monitor is cancelled.
    pub fn eliminate(self, budget: &Budget) -> Result<Elimination> {
        self.factor(&budget.call())
    }

    pub(crate) fn factor(mut self, call: &Call) -> Result<Elimination> {
        let cols = self.cols();
        let strips = self.strips.len();
        call.begin("eliminating", (strips as u64).pow(2) / 2);
        let mut factoring = Factoring::new(strips, cols, call)?;
        factoring.factor(&mut self.strips)?;
        let panels = factoring.panels;
        let free_columns = free_columns(&panels, cols, call)?;
        Ok(Elimination { factors: self, panels, free_columns, backend: call.backend })
    }
}

fn free_columns(panels: &[Panel], cols: usize, call: &Call) -> Result<Vec<usize>> {
    let mut free = memory::reserved(cols - panels.last().map_or(0, Panel::end_row))?;
    let mut pivots = pivot_columns(panels).peekable();
    for col in 0..cols {
        call.pace(col)?;
        if pivots.next_if_eq(&col).is_none() {
            free.push(col);
        }
    }
    Ok(free)
}

fn pivot_columns(panels: &[Panel]) -> impl Iterator<Item = usize> + '_ {
    let strips = panels.iter().enumerate();
    strips.flat_map(|(strip, panel)| {
        panel.pivots.iter().map(move |pivot| strip * CacheLine::BITS + pivot)
    })
}

impl Elimination {
    /// The number of independent rows.
    pub fn rank(&self) -> usize {
        self.factors.cols() - self.nullity()
    }

    /// The dimension of the kernel: the columns less the rank.
    pub fn nullity(&self) -> usize {
        self.free_columns.len()
    }

    /// The columns of the pivots, ascending.
    pub fn pivots(&self) -> impl Iterator<Item = usize> + '_ {
        pivot_columns(&self.panels)
    }

    /// The solution of `A x = b` that is 0 outside the pivots.
    ///
    /// # Errors
    /// If there is no solution.
    ///
    /// # Panics
    /// If `b` has not a bit for each row.
    pub fn solve(&self, b: &Bits) -> Result<Bits, Inconsistent> {
        assert_eq!(b.len(), self.factors.rows(), "the right-hand side needs a bit for each row");
        let mut sides: Vec<bool> = b.iter().collect();
        vectorized!(self.backend, self.replay(&mut sides));
        match (self.rank()..sides.len()).find(|&row| sides[row]) {
            Some(row) => Err(Inconsistent(self.origin_of(row))),
            None => Ok(self.back_substitute(sides, Bits::zeros(self.factors.cols()))),
        }
    }

    /// An `x` that satisfies the pivots' rows of `A x = b`, whatever becomes of the others.
    pub(crate) fn solve_pivot_rows(&self, b: &Bits) -> Bits {
        let mut sides: Vec<bool> = b.iter().collect();
        vectorized!(self.backend, self.replay(&mut sides));
        self.back_substitute(sides, Bits::zeros(self.factors.cols()))
    }

    /// A basis of the kernel: for each column without a pivot, the vector that is 1 there and 0 in
    /// the other such columns.
    pub fn kernel(&self) -> impl Iterator<Item = Bits> + '_ {
        (0..self.nullity())
            .map(|index| self.kernel_vector(&Bits::from_ones(self.nullity(), [index])))
    }

    /// The reduced row echelon form.
    ///
    /// # Errors
    /// If the budget's monitor is cancelled.
    pub fn into_reduced_echelon_form(self, budget: &Budget) -> Result<Matrix> {
        self.into_reduced(&budget.call())
    }

    pub(crate) fn into_reduced(self, call: &Call) -> Result<Matrix> {
        let Self { factors: mut matrix, panels, .. } = self;
        for (strip, panel) in matrix.strips.iter_mut().zip(&panels) {
            strip[panel.end_row()..].fill(CacheLine::ZERO);
        }
        for (index, panel) in panels.iter().enumerate().rev() {
            if panel.first_row == 0 || panel.pivots.is_empty() {
                continue;
            }
            let multipliers = matrix.strips[index][..panel.first_row].to_vec();
            let strips = matrix.strips[index..].iter_mut();
            let multipliers = LeftFactor::new(&multipliers, strips.len(), call.backend);
            call.deal(
                strips,
                || Workspace::new(call),
                |space, strip| {
                    let (above, rest) = strip.split_at_mut(panel.first_row);
                    space.load(&panel.pivots, rest);
                    space.add_multiple(above, &multipliers);
                },
            );
            call.check()?;
        }
        Ok(matrix)
    }

    /// The sum of the vectors of [`kernel`](Self::kernel) that `coefficients` picks.
    pub(crate) fn kernel_vector(&self, coefficients: &Bits) -> Bits {
        let free = coefficients.ones().map(|index| self.free_columns[index]);
        self.back_substitute(vec![false; self.rank()], Bits::from_ones(self.factors.cols(), free))
    }

    /// Does the elimination's row operations on a right-hand side.
    #[inline(always)]
    fn replay(&self, sides: &mut [bool]) {
        for (panel, strip) in self.panels.iter().zip(&self.factors.strips) {
            for &(a, b) in panel.swaps.iter() {
                sides.swap(a, b);
            }
            let (chosen, others) = sides[panel.first_row..].split_at_mut(panel.pivots.len());
            let before = at_pivots(panel, chosen);
            for (side, recipe) in chosen.iter_mut().zip(&panel.recipes) {
                *side = recipe.dot(&before);
            }
            let after = at_pivots(panel, chosen);
            for (side, multipliers) in others.iter_mut().zip(&strip[panel.end_row()..]) {
                *side ^= multipliers.dot(&after);
            }
        }
    }

    /// Fills in the pivots of `solution`, last strip first.
    fn back_substitute(&self, mut sides: Vec<bool>, mut solution: Bits) -> Bits {
        let solution_words = solution.words_mut();
        for (index, (panel, strip)) in
            self.panels.iter().zip(&self.factors.strips).enumerate().rev()
        {
            let subtract = |sides: &mut [bool], rows: &[CacheLine], known: CacheLine| {
                if !known.is_zero() {
                    vectorized!(self.backend, {
                        for (side, row) in sides.iter_mut().zip(rows) {
                            *side ^= row.dot(&known);
                        }
                    });
                }
            };
            let (above, own) = sides[..panel.end_row()].split_at_mut(panel.first_row);
            subtract(own, &strip[panel.first_row..], CacheLine::of(solution_words, index));
            words::xor(&mut solution_words[index * CacheLine::WORDS..], &at_pivots(panel, own).0);
            subtract(above, strip, CacheLine::of(solution_words, index));
        }
        solution
    }

    /// The original rows that sum to this zero row, found by undoing the panels.
    fn origin_of(&self, row: usize) -> Bits {
        let mut used = vec![false; self.factors.rows()];
        used[row] = true;
        for (panel, strip) in self.panels.iter().zip(&self.factors.strips).rev() {
            let (mut reduced, mut chosen) = (CacheLine::ZERO, CacheLine::ZERO);
            for (multipliers, &used) in strip.iter().zip(&used).skip(panel.end_row()) {
                reduced.add_if(multipliers, used);
            }
            for (recipe, &pivot) in panel.recipes.iter().zip(&panel.pivots) {
                chosen.add_if(recipe, reduced.get(pivot));
            }
            for (used, &pivot) in used[panel.first_row..].iter_mut().zip(&panel.pivots) {
                *used = chosen.get(pivot);
            }
            panel.swaps.iter().rev().for_each(|&(a, b)| used.swap(a, b));
        }
        used.into_iter().collect()
    }
}

#[inline(always)]
fn at_pivots(panel: &Panel, values: &[bool]) -> CacheLine {
    let mut line = CacheLine::ZERO;
    for (&pivot, &value) in panel.pivots.iter().zip(values) {
        line.flip_if(pivot, value);
    }
    line
}
