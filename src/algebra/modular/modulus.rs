//! Arithmetic on residues.

use num_integer::Integer;

use crate::base::{Error, Result};

/// A modulus from 2 to 255.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Modulus(u8);

impl Modulus {
    pub const TWO: Self = Self(2);

    pub fn new(modulus: u8) -> Option<Self> {
        (modulus >= 2).then_some(Self(modulus))
    }

    /// For a number that a user gave.
    pub fn of_states(states: u8) -> Result<Self> {
        Self::new(states).ok_or_else(|| Error::input("a light needs at least 2 states"))
    }

    #[inline(always)]
    pub fn get(self) -> u8 {
        self.0
    }

    pub fn is_two(self) -> bool {
        self == Self::TWO
    }

    pub fn is_prime(self) -> bool {
        (2..self.0).all(|divisor| !self.0.is_multiple_of(divisor))
    }

    /// Each prime factor, with the highest power of it that divides the modulus.
    pub fn prime_powers(self) -> impl Iterator<Item = (u8, Self)> {
        let primes = (2..=self.0).filter(move |&p| self.0.is_multiple_of(p) && Self(p).is_prime());
        primes.map(move |prime| {
            let powers = std::iter::successors(Some(prime), |power| power.checked_mul(prime));
            let dividing = powers.take_while(|&power| self.0.is_multiple_of(power));
            (prime, Self(dividing.last().unwrap_or(prime)))
        })
    }

    /// The sum of two residues.
    #[inline(always)]
    pub fn add(self, a: u8, b: u8) -> u8 {
        let room = self.0 - b;
        if a >= room { a - room } else { a + b }
    }

    #[inline(always)]
    pub fn neg(self, a: u8) -> u8 {
        if a == 0 { 0 } else { self.0 - a }
    }

    #[inline(always)]
    pub fn sub(self, a: u8, b: u8) -> u8 {
        self.add(a, self.neg(b))
    }

    #[inline(always)]
    pub fn mul(self, a: u8, b: u8) -> u8 {
        (u16::from(a) * u16::from(b) % u16::from(self.0)) as u8
    }

    pub fn inverse(self, a: u8) -> Option<u8> {
        let modulus = i16::from(self.0);
        let bezout = i16::from(a).extended_gcd(&modulus);
        (bezout.gcd == 1).then_some(bezout.x.rem_euclid(modulus) as u8)
    }

    #[inline(always)]
    pub fn dot(self, a: &[u8], b: &[u8]) -> u8 {
        /// So many products of bytes fit a lane of 32 bits.
        const RUN: usize = 1 << 16;
        let mut sum = 0;
        for (a, b) in a.chunks(RUN).zip(b.chunks(RUN)) {
            let products = a.iter().zip(b).map(|(&a, &b)| u32::from(a) * u32::from(b));
            sum += u64::from(products.fold(0, u32::wrapping_add));
        }
        (sum % u64::from(self.0)) as u8
    }

    #[inline(always)]
    pub fn reducer(self) -> Reducer {
        let reciprocal = u32::MAX / u32::from(self.0);
        Reducer { modulus: self.0, reciprocal, short_reciprocal: (reciprocal >> 16) as u16 }
    }

    /// `sums += factor · terms`, for a residue `factor`.
    #[inline(always)]
    pub fn add_scaled(self, sums: &mut [u8], terms: &[u8], factor: u8) {
        let pairs = sums.iter_mut().zip(terms);
        match factor {
            0 => {}
            1 => pairs.for_each(|(sum, &term)| *sum = self.add(*sum, term)),
            _ => {
                let reducer = self.reducer();
                for (sum, &term) in pairs {
                    *sum = (u16::from(term) * u16::from(factor)).add_to(*sum, reducer);
                }
            }
        }
    }
}

/// Remainders of wide sums by Barrett reduction, which vectorizes where division does not.
#[derive(Clone, Copy)]
pub(crate) struct Reducer {
    modulus: u8,
    /// The greatest numbers of 32 and of 16 bits, over the modulus.
    reciprocal: u32,
    short_reciprocal: u16,
}

impl Reducer {
    #[inline(always)]
    pub fn reduce(self, sum: u32) -> u8 {
        // The quotient is at most one too small.
        let quotient = ((u64::from(sum) * u64::from(self.reciprocal)) >> 32) as u32;
        let rest = sum.wrapping_sub(quotient.wrapping_mul(self.modulus.into()));
        rest.min(rest.wrapping_sub(self.modulus.into())) as u8
    }
}

/// A sum of products, with room in its lane for one more residue.
pub(super) trait Reducible: Copy {
    fn add_to(self, residue: u8, reducer: Reducer) -> u8;
}

impl Reducible for u32 {
    #[inline(always)]
    fn add_to(self, residue: u8, reducer: Reducer) -> u8 {
        reducer.reduce(self.wrapping_add(residue.into()))
    }
}

impl Reducible for u16 {
    #[inline(always)]
    fn add_to(self, residue: u8, reducer: Reducer) -> u8 {
        let sum = self.wrapping_add(residue.into());
        let quotient = ((u32::from(sum) * u32::from(reducer.short_reciprocal)) >> 16) as u16;
        let rest = sum.wrapping_sub(quotient.wrapping_mul(reducer.modulus.into()));
        rest.min(rest.wrapping_sub(reducer.modulus.into())) as u8
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_sums_reduce_to_their_remainders() {
        for k in 2..=255u8 {
            for sum in (0..600).chain(8_000_000..8_000_600).chain(u32::MAX - 600..=u32::MAX) {
                assert_eq!(u32::from(Modulus(k).reducer().reduce(sum)), sum % u32::from(k));
            }
        }
    }

    #[test]
    fn scaled_sums_match_plain_remainders_for_every_modulus() {
        for k in 2..=255u8 {
            let terms: Vec<u8> = (0..k).collect();
            for factor in 0..k {
                let mut sums = vec![k - 1; terms.len()];
                Modulus(k).add_scaled(&mut sums, &terms, factor);
                let plain = |&term: &u8| {
                    (u32::from(k - 1) + u32::from(term) * u32::from(factor)) % u32::from(k)
                };
                assert!(sums.iter().map(|&sum| u32::from(sum)).eq(terms.iter().map(plain)));
            }
        }
    }
}
