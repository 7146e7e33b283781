//! The equations of a coset with their right-hand sides, and a number for each of their entries.

use std::ops::Range;

use crate::algebra::{Modulus, Sparse};
use crate::minimize::coset::Coset;
use crate::minimize::equations::Equations;

/// A position's term in an equation.
#[derive(Clone, Copy, Default)]
pub struct Term {
    pub position: u32,
    pub equation: u32,
    pub coefficient: u8,
}

pub struct System {
    pub modulus: Modulus,
    /// Numbered by position.
    pub terms: Vec<Term>,
    position_starts: Vec<u32>,
    /// The numbers of the terms, by equation.
    by_equation: Vec<u32>,
    equation_starts: Vec<u32>,
    /// What each equation must sum to.
    pub sums: Vec<u8>,
}

impl System {
    pub fn new(coset: &Coset, Equations { by_position, by_equation }: &Equations) -> Self {
        let modulus = coset.problem.modulus;
        let start = coset.start.values();
        let terms_of = |position| {
            let term = move |(equation, coefficient)| Term {
                position: position as u32,
                equation: equation as u32,
                coefficient,
            };
            by_position.row(position).map(term)
        };
        let terms = Vec::from_iter((0..by_position.rows()).flat_map(terms_of));
        let equation_starts = starts(by_equation);
        let mut next = equation_starts.clone();
        let mut numbers = vec![0; terms.len()];
        for (term, number) in terms.iter().zip(0..) {
            numbers[next[term.equation as usize] as usize] = number;
            next[term.equation as usize] += 1;
        }
        let sums =
            (0..by_equation.rows()).map(|row| by_equation.dot(row, &start, modulus)).collect();
        Self {
            modulus,
            terms,
            position_starts: starts(by_position),
            by_equation: numbers,
            equation_starts,
            sums,
        }
    }

    pub fn states(&self) -> usize {
        self.modulus.get().into()
    }

    pub fn position_count(&self) -> usize {
        self.position_starts.len() - 1
    }

    pub fn equation_count(&self) -> usize {
        self.sums.len()
    }

    pub fn entry_count(&self) -> usize {
        self.terms.len()
    }

    /// The numbers of a position's terms.
    #[inline]
    pub fn of_position(&self, position: usize) -> Range<usize> {
        self.position_starts[position] as usize..self.position_starts[position + 1] as usize
    }

    /// An equation's terms, paired with their numbers.
    pub fn of_equation(&self, equation: usize) -> impl Iterator<Item = (usize, Term)> + Clone {
        let numbers = &self.by_equation
            [self.equation_starts[equation] as usize..self.equation_starts[equation + 1] as usize];
        numbers.iter().map(|&number| (number as usize, self.terms[number as usize]))
    }

    /// What an equation still lacks under these values.
    pub fn shortfall(&self, equation: usize, values: &[u8]) -> u8 {
        let product = |(_, term): (_, Term)| {
            self.modulus.mul(term.coefficient, values[term.position as usize])
        };
        self.of_equation(equation)
            .map(product)
            .fold(self.sums[equation], |left, it| self.modulus.sub(left, it))
    }
}

fn starts(matrix: &Sparse) -> Vec<u32> {
    let ends = (0..matrix.rows()).scan(0, |end, row| {
        *end += matrix.row(row).len() as u32;
        Some(*end)
    });
    [0].into_iter().chain(ends).collect()
}
