//! Polynomials over GF(2).

mod arithmetic;
pub(crate) mod fibonacci;
mod gcd;

use std::ops::{Add, Shl, Shr};

use crate::algebra::words;

/// Bit `i` is the coefficient of `x^i`. The last word is never 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Poly(Vec<u64>);

impl Poly {
    pub const ZERO: Self = Self(Vec::new());

    pub fn from_words(mut words: Vec<u64>) -> Self {
        words.truncate(words.iter().rposition(|&word| word != 0).map_or(0, |last| last + 1));
        Self(words)
    }

    pub fn from_word(word: u64) -> Self {
        Self::from_words(vec![word])
    }

    pub fn words(&self) -> &[u64] {
        &self.0
    }

    pub fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    /// The number of coefficients: one more than the degree, and 0 for the zero polynomial.
    pub fn len(&self) -> usize {
        self.0.last().map_or(0, |last| 64 * self.0.len() - last.leading_zeros() as usize)
    }

    pub fn degree(&self) -> usize {
        self.len().saturating_sub(1)
    }

    /// The cross terms of a square cancel, so squaring only spreads the bits out.
    pub fn square(&self) -> Self {
        let spread = |half: u64| {
            [16, 8, 4, 2, 1]
                .iter()
                .fold(half, |bits, gap| (bits | bits << gap) & (u64::MAX / ((1 << gap) + 1)))
        };
        let mut square = Vec::with_capacity(2 * self.0.len());
        square.extend(
            self.0.iter().flat_map(|word| [spread(word & 0xffff_ffff), spread(word >> 32)]),
        );
        Self::from_words(square)
    }

    /// The lowest 128 coefficients.
    fn low_bits(&self) -> u128 {
        u128::from(words::word_at(&self.0, 0)) | u128::from(words::word_at(&self.0, 64)) << 64
    }
}

impl Add<&Poly> for Poly {
    type Output = Self;

    fn add(mut self, other: &Self) -> Self {
        self.0.resize(self.0.len().max(other.0.len()), 0);
        words::xor(&mut self.0, &other.0);
        Self::from_words(self.0)
    }
}

impl Shl<usize> for &Poly {
    type Output = Poly;

    fn shl(self, shift: usize) -> Poly {
        let mut shifted = vec![0; words::words_for(self.len().saturating_add(shift))];
        words::xor_at(&mut shifted, shift, &self.0);
        Poly::from_words(shifted)
    }
}

impl Shr<usize> for &Poly {
    type Output = Poly;

    fn shr(self, shift: usize) -> Poly {
        let len = self.len().saturating_sub(shift);
        let mut shifted = vec![0; words::words_for(len)];
        words::read(&self.0, shift, len, &mut shifted);
        Poly(shifted)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::algebra::Bits;
    use crate::base::Rng;
    use crate::run::{Backend, Budget};

    fn plain_product(a: &Poly, b: &Poly) -> Poly {
        words::ones(a.words()).fold(Poly::ZERO, |sum, shift| sum + &(b << shift))
    }

    fn plain_remainder(mut a: Poly, b: &Poly) -> Poly {
        while a.len() >= b.len() {
            a = (b << (a.len() - b.len())) + &a;
        }
        a
    }

    fn plain_gcd(mut a: Poly, mut b: Poly) -> Poly {
        while !b.is_zero() {
            (b, a) = (plain_remainder(a, &b), b);
        }
        a
    }

    #[test]
    fn arithmetic_matches_the_schoolbook() {
        let mut rng = Rng::new(1);
        for round in 0..150 {
            let mut random = || {
                let len = [3, 70, 200, 12_000][rng.below(4)];
                Poly::from_words(Bits::random(rng.below(len), &mut rng).words().to_vec())
            };
            let a = random();
            let b = random();
            let common = random();
            let backend = Backend::available().nth(round % 3).unwrap_or(Backend::best());
            assert_eq!(a.times(&b, backend), plain_product(&a, &b));
            assert_eq!(a.square(), plain_product(&a, &a));
            let (a, b) = (a.times(&common, backend), b.times(&common, backend));
            if !b.is_zero() {
                let (quotient, remainder) = a.div_rem(&b, backend);
                assert_eq!(remainder, plain_remainder(a.clone(), &b));
                assert_eq!(quotient.times(&b, backend) + &remainder, a);
                let (gcd, cofactor) =
                    a.extended_gcd(&b, &Budget::new().backend(backend).call()).unwrap();
                assert_eq!(gcd, plain_gcd(a.clone(), b.clone()));
                assert!(plain_remainder(cofactor.times(&a, backend) + &gcd, &b).is_zero());
            }
        }
    }
}
