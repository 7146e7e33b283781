//! What a grid suggests to the searches.

use num_integer::Integer;

use crate::algebra::Digits;
use crate::minimize::{Hints, Key, Permutation};
use crate::puzzle::{Size, Symmetry};

pub(super) struct GridHints<'a> {
    pub size: Size,
    pub target: &'a Digits,
    /// See [`Hints::lines`].
    pub switch_grid: Option<[usize; 2]>,
    /// A symmetry must keep these too.
    pub costs: Option<&'a [u32]>,
}

impl Hints for GridHints<'_> {
    /// Squaring a stencil over GF(2) doubles its offsets, so a quiet pattern is also quiet within
    /// each class of rows and columns modulo 2.
    fn class(&self, button: usize) -> u8 {
        let (row, col) = self.size.position(button);
        (row % 2 * 2 + col % 2) as u8
    }

    /// A compact patch has a rank like its perimeter, so go along bands of a few rows.
    fn locality(&self, button: usize) -> u64 {
        const BAND: usize = 6;
        let (row, col) = self.size.position(button);
        ((row / BAND * self.size.cols() + col) * BAND + row % BAND) as u64
    }

    fn symmetries(&self) -> Vec<Permutation<'_>> {
        let keeps_target = |symmetry: &Symmetry| {
            self.target
                .nonzero()
                .all(|(cell, value)| self.target.get(symmetry.image(cell)) == value)
                && self.costs.is_none_or(|costs| {
                    (0..costs.len()).all(|cell| costs[symmetry.image(cell)] == costs[cell])
                })
        };
        let kept = Symmetry::all(self.size).into_iter().filter(keeps_target);
        kept.map(|symmetry| Box::new(move |button| symmetry.image(button)) as _).collect()
    }

    /// The least shift down and the least to the right that keep the target, as if the board were
    /// a torus, and its reflections.
    fn group(&self) -> Vec<Permutation<'_>> {
        let size = self.size;
        let shift = move |[down, right]: [usize; 2]| {
            move |cell| {
                let (row, col) = size.position(cell);
                (row + down) % size.rows() * size.cols() + (col + right) % size.cols()
            }
        };
        let least = |side: usize, step: fn(usize) -> [usize; 2]| {
            let mut divisors = (1..side).filter(|&by| side.is_multiple_of(by)).map(step).map(shift);
            divisors.find(|image| {
                self.target.nonzero().all(|(cell, value)| self.target.get(image(cell)) == value)
            })
        };
        let shifts = [least(size.rows(), |by| [by, 0]), least(size.cols(), |by| [0, by])];
        shifts
            .into_iter()
            .flatten()
            .map(|image| Box::new(image) as _)
            .chain(self.symmetries())
            .collect()
    }

    /// Each direction of sweeping, for the whole grid and then for one class of cells after another.
    /// Quiet patterns often keep to lines, or repeat with a short period, and so to such classes.
    fn orders(&self) -> Vec<Key<'_>> {
        let size = self.size;
        let cells = self.size.cells() as u64;
        // The diagonals of a torus close up after this many.
        let cols = size.cols() as u64;
        let period = size.rows().gcd(&size.cols()) as u64;
        let lines = move |row: u64, col: u64| {
            [
                row,
                col,
                row + col,
                row + cols - col,
                (row + col) % period,
                (row + cols - col) % period,
            ]
        };
        let classes = |row: u64, col: u64| {
            [
                0,
                (row + col) % 2,
                row % 3 * 3 + col % 3,
                row % 3,
                col % 3,
                row % 2 * 2 + col % 2,
                row % 2,
                col % 2,
                (row + col) % 3,
                row % 4 * 4 + col % 4,
            ]
        };
        let order = |class: usize, line: usize| {
            Box::new(move |button| {
                let (row, col) = size.position(button);
                classes(row as u64, col as u64)[class] * 2 * cells
                    + lines(row as u64, col as u64)[line]
            }) as Key
        };
        (0..classes(0, 0).len())
            .flat_map(|class| (0..lines(0, 0).len()).map(move |line| order(class, line)))
            .collect()
    }

    fn layerings(&self) -> Vec<Key<'_>> {
        let size = self.size;
        vec![
            Box::new(move |button| size.position(button).0 as u64),
            Box::new(move |button| size.position(button).1 as u64),
        ]
    }

    fn switch_grid(&self) -> Option<[usize; 2]> {
        self.switch_grid
    }
}
