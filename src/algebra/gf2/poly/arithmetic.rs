//! Karatsuba multiplication, and division by halves.

use super::Poly;
use crate::algebra::words;
use crate::run::Backend;

/// Below this many words, the schoolbook method is faster.
const KARATSUBA_WORDS: usize = 24;

impl Poly {
    pub fn times(&self, other: &Self, backend: Backend) -> Self {
        Self::sum_of_products(&[(self, other)], backend)
    }

    pub(super) fn sum_of_products(pairs: &[(&Self, &Self)], backend: Backend) -> Self {
        let mut sum = vec![0; pairs.iter().map(|(a, b)| a.0.len() + b.0.len()).max().unwrap_or(0)];
        for (a, b) in pairs.iter() {
            add_product(&mut sum, &a.0, &b.0, backend);
        }
        Self::from_words(sum)
    }

    /// The quotient and remainder. The divisor must not be 0.
    pub fn div_rem(&self, divisor: &Self, backend: Backend) -> (Self, Self) {
        let quotient = self.quotient(divisor, backend);
        let remainder = quotient.times(divisor, backend) + self;
        (quotient, remainder)
    }

    fn quotient(&self, divisor: &Self, backend: Backend) -> Self {
        let Some(degree) = self.len().checked_sub(divisor.len()) else { return Self::ZERO };
        // A quotient of this degree depends only on as many leading coefficients.
        let ignored = divisor.degree().saturating_sub(degree);
        let (dividend, divisor) = (self >> ignored, divisor >> ignored);
        if degree < 64 {
            let mut rest = dividend.low_bits();
            let subtrahend = divisor.low_bits();
            let mut quotient = 0;
            for shift in (0..=degree).rev() {
                if rest >> (divisor.degree() + shift) & 1 == 1 {
                    rest ^= subtrahend << shift;
                    quotient |= 1 << shift;
                }
            }
            return Self::from_word(quotient);
        }
        let half = degree / 2;
        let high = (&dividend >> half).quotient(&divisor, backend);
        let rest = dividend + &(&high.times(&divisor, backend) << half);
        (&high << half) + &rest.quotient(&divisor, backend)
    }
}

fn add_product(sum: &mut [u64], a: &[u64], b: &[u64], backend: Backend) {
    let (long, short) = if a.len() >= b.len() { (a, b) } else { (b, a) };
    if short.len() < KARATSUBA_WORDS {
        return backend.add_carryless_product(sum, short, long);
    }
    let half = long.len().div_ceil(2);
    let (long_low, long_high) = long.split_at(half);
    if short.len() <= half {
        add_product(sum, long_low, short, backend);
        return add_product(&mut sum[half..], long_high, short, backend);
    }
    let (short_low, short_high) = short.split_at(half);
    let mut buffer = vec![0; 2 * half];
    for (offset, a, b) in [(0, long_low, short_low), (half, long_high, short_high)] {
        buffer.fill(0);
        add_product(&mut buffer, a, b, backend);
        words::xor(&mut sum[offset..], &buffer);
        words::xor(&mut sum[offset + half..], &buffer);
    }
    let (long_folded, short_folded) = buffer.split_at_mut(half);
    long_folded.copy_from_slice(long_low);
    short_folded.copy_from_slice(short_low);
    words::xor(long_folded, long_high);
    words::xor(short_folded, short_high);
    add_product(&mut sum[half..], long_folded, short_folded, backend);
}
