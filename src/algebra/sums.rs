//! Adding runs of digits, many at a time.

use std::ops::Range;

use crate::algebra::words::{self, words_for};
use crate::algebra::{Digits, Modulus};

/// A vector of sums. What is added to it must have the form of its modulus.
pub(crate) struct Sums {
    pub digits: Digits,
    modulus: Modulus,
    /// Room for a run of bits.
    run: Vec<u64>,
}

impl Sums {
    pub fn new(len: usize, modulus: Modulus) -> Self {
        Self::from(Digits::zeros(len, modulus), modulus)
    }

    /// A vector that starts as these digits.
    pub fn from(digits: Digits, modulus: Modulus) -> Self {
        Self { digits, modulus, run: Vec::new() }
    }

    pub fn add(&mut self, to: usize, term: u8) {
        self.digits.set(to, self.modulus.add(self.digits.get(to), term));
    }

    /// Adds the `len` terms that start at `from` to the sums that start at `to`.
    #[inline(always)]
    pub fn add_run(&mut self, to: usize, terms: &Digits, from: usize, len: usize) {
        self.add_scaled_run(to, terms, from..from + len, 1);
    }

    /// Adds a multiple of some neighboring terms to the sums that start at `to`.
    #[inline(always)]
    pub fn add_scaled_run(&mut self, to: usize, terms: &Digits, run: Range<usize>, factor: u8) {
        match (&mut self.digits, terms) {
            _ if factor == 0 => {}
            (Digits::Binary(sums), Digits::Binary(terms)) => {
                self.run.resize(words_for(run.len()), 0);
                words::read(terms.words(), run.start, run.len(), &mut self.run);
                words::xor_at(sums.words_mut(), to, &self.run);
            }
            (Digits::Wide(sums), Digits::Wide(terms)) => {
                self.modulus.add_scaled(&mut sums[to..], &terms[run], factor)
            }
            _ => unreachable!("both operands have the form of their modulus"),
        }
    }

    /// Adds one term to each of the `len` sums that start at `to`.
    pub fn add_to_each(&mut self, to: usize, len: usize, term: u8) {
        match &mut self.digits {
            _ if term == 0 => {}
            Digits::Binary(sums) => {
                self.run.clear();
                self.run.resize(words_for(len), !0);
                words::clear_spare(&mut self.run, len);
                words::xor_at(sums.words_mut(), to, &self.run);
            }
            Digits::Wide(sums) => {
                sums[to..to + len].iter_mut().for_each(|sum| *sum = self.modulus.add(*sum, term))
            }
        }
    }

    /// The sum of the `len` terms that start at `from`.
    pub fn total(&mut self, terms: &Digits, from: usize, len: usize) -> u8 {
        match terms {
            Digits::Binary(terms) => {
                self.run.resize(words_for(len), 0);
                words::read(terms.words(), from, len, &mut self.run);
                words::parity(&self.run).into()
            }
            Digits::Wide(terms) => {
                let total: u64 = terms[from..from + len].iter().map(|&term| u64::from(term)).sum();
                (total % u64::from(self.modulus.get())) as u8
            }
        }
    }
}
