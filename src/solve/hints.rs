//! What a grid suggests to the searches.

use crate::algebra::Digits;
use crate::minimize::Hints;
use crate::puzzle::{Size, Symmetry};

pub(super) struct GridHints<'a> {
    pub size: Size,
    pub target: &'a Digits,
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

    fn symmetries(&self) -> Vec<Box<dyn Fn(usize) -> usize>> {
        let keeps_target = |symmetry: &Symmetry| {
            self.target
                .nonzero()
                .all(|(cell, value)| self.target.get(symmetry.image(cell)) == value)
        };
        let kept = Symmetry::all(self.size).into_iter().filter(keeps_target);
        kept.map(|symmetry| Box::new(move |button| symmetry.image(button)) as _).collect()
    }
}
