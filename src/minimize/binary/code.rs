//! A problem as bit vectors, so that a cost is a population count.

use num_bigint::BigUint;

use super::choices::number_of;
use super::objective::Objective;
use crate::algebra::words::{self, words_for};
use crate::run::CacheLine;

/// A bit for each term, set where it disagrees, and after those the choice that gives them.
pub(super) type Word = Vec<CacheLine>;

/// A term with weight `w` has one bit for each power of two in `w`. The bits of a line all have
/// the same weight, and heavier lines come first.
#[derive(Clone)]
pub(super) struct Code {
    pub scale: Scale,
    /// The word of the current choice, at first 0.
    pub point: Word,
    /// What a step along each direction adds to a word.
    pub directions: Vec<Word>,
}

/// The weight of each line of terms, as a power of two.
#[derive(Clone)]
pub(super) struct Scale(pub Vec<u32>);

impl Code {
    pub fn new(objective: &Objective) -> Self {
        let dimension = objective.dimension;
        let choice_lines = dimension.div_ceil(CacheLine::BITS);
        let mut code = Self {
            scale: Scale(Vec::new()),
            point: Vec::new(),
            directions: vec![Vec::new(); dimension],
        };
        let powers =
            objective.terms.iter().fold(0, |powers, term| powers | term.bias.unsigned_abs());
        for power in (0..u32::BITS).rev().filter(|power| powers >> power & 1 == 1) {
            let has_power =
                |&term: &usize| objective.terms[term].bias.unsigned_abs() >> power & 1 == 1;
            let terms: Vec<usize> = (0..objective.terms.len()).filter(has_power).collect();
            for terms in terms.chunks(CacheLine::BITS) {
                code.push_line(objective, terms, power);
            }
        }
        let first_choice_bit = code.scale.bits();
        code.point.extend(std::iter::repeat_n(CacheLine::ZERO, choice_lines));
        for (bit, direction) in (first_choice_bit..).zip(&mut code.directions) {
            direction.extend(std::iter::repeat_n(CacheLine::ZERO, choice_lines));
            direction[bit / CacheLine::BITS].flip_if(bit % CacheLine::BITS, true);
        }
        code
    }

    fn push_line(&mut self, objective: &Objective, terms: &[usize], power: u32) {
        let index = self.point.len();
        let mut point = CacheLine::ZERO;
        terms
            .iter()
            .enumerate()
            .for_each(|(bit, &term)| point.flip_if(bit, objective.terms[term].bias < 0));
        self.point.push(point);
        self.scale.0.push(power);
        for direction in self.directions.iter_mut() {
            direction.push(CacheLine::ZERO);
        }
        for (word, terms) in terms.chunks(64).enumerate() {
            for band in 0..words_for(objective.dimension) {
                let mut block = [0; 64];
                block
                    .iter_mut()
                    .zip(terms)
                    .for_each(|(bits, &term)| *bits = objective.column(term)[band]);
                words::transpose_block(&mut block);
                for (direction, bits) in self.directions[64 * band..].iter_mut().zip(block) {
                    direction[index].0[word] = bits;
                }
            }
        }
    }

    /// Makes `direction`, which changes `bit`, the only one that does.
    #[inline(always)]
    pub fn pivot(&mut self, direction: usize, bit: usize) {
        let pivot = std::mem::take(&mut self.directions[direction]);
        for other in &mut self.directions {
            if !other.is_empty() && bit_of(other, bit) {
                add(other, &pivot);
            }
        }
        self.directions[direction] = pivot;
    }

    /// Moves the point to a choice, while the directions are still the coordinates.
    pub fn move_to(&mut self, choice: &[u64]) {
        for bit in words::ones(choice) {
            add(&mut self.point, &self.directions[bit]);
        }
    }

    /// Roughly the cycles that one pass over a word takes.
    pub fn cycles_per_word(&self) -> f64 {
        3.0 * self.point.len() as f64 + 10.0
    }
}

impl Scale {
    /// The number of bits that stand for terms, padding included.
    pub fn bits(&self) -> usize {
        self.0.len() * CacheLine::BITS
    }

    pub fn weight(&self, bit: usize) -> u64 {
        1 << self.0[bit / CacheLine::BITS]
    }

    /// The cost of the word that has these lines.
    #[inline(always)]
    pub fn cost(&self, lines: impl Iterator<Item = CacheLine>) -> u64 {
        let mut sums = [0u64; CacheLine::WORDS];
        for (&power, line) in self.0.iter().zip(lines) {
            for (sum, word) in sums.iter_mut().zip(line.0) {
                *sum = sum.wrapping_add(u64::from(word.count_ones()).wrapping_shl(power));
            }
        }
        sums.iter().sum()
    }

    #[inline(always)]
    pub fn cost_of_sum(&self, a: &[CacheLine], b: &[CacheLine]) -> u64 {
        self.cost(a.iter().zip(b).map(|(&(mut sum), term)| {
            sum ^= term;
            sum
        }))
    }

    pub fn choice(&self, word: &[CacheLine]) -> BigUint {
        number_of(word[self.0.len()..].iter().flat_map(|line| line.0))
    }
}

#[inline(always)]
pub(super) fn add(sum: &mut [CacheLine], term: &[CacheLine]) {
    for (sum, term) in sum.iter_mut().zip(term) {
        *sum ^= term;
    }
}

#[inline(always)]
pub(super) fn bit_of(word: &[CacheLine], bit: usize) -> bool {
    word[bit / CacheLine::BITS].get(bit % CacheLine::BITS)
}
