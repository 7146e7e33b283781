//! The half-gcd algorithm.
//!
//! Euclid's first quotients depend only on the leading coefficients, so they are found from short
//! polynomials and applied to the long ones as one matrix. Every such matrix is invertible, so it
//! keeps the gcd whatever the quotients were.

use super::Poly;
use crate::base::Result;
use crate::run::{Backend, Call};

/// Steps whose quotients' degrees sum to at most this are taken within machine words.
const WORD_STEPS: usize = 63;

/// Below this degree, a word's steps at a time are faster than halving.
const HALVING_DEGREE: usize = 1 << 13;

type Pair = [Poly; 2];

impl Poly {
    pub fn gcd(&self, other: &Self, call: &Call) -> Result<Self> {
        Ok(euclid([self.clone(), other.clone()], Pair::default(), call)?.0)
    }

    /// The gcd, and a factor that takes `self` to it modulo `modulus`.
    pub fn extended_gcd(&self, modulus: &Self, call: &Call) -> Result<(Self, Self)> {
        euclid([self.clone(), modulus.clone()], [Self::from_word(1), Self::ZERO], call)
    }
}

/// Does to `cofactors` whatever reduces `pair`, and returns the first of each.
fn euclid(mut pair: Pair, mut cofactors: Pair, call: &Call) -> Result<(Poly, Poly)> {
    while !pair[1].is_zero() {
        let degree = pair[0].degree();
        let gap = pair[0].len().checked_sub(pair[1].len());
        let reach = if degree < HALVING_DEGREE { WORD_STEPS } else { degree / 2 };
        let steps = match gap {
            Some(gap) if gap <= reach => leading_steps(&pair, reach, call)?,
            _ => Steps::division(pair[0].div_rem(&pair[1], call.backend).0),
        };
        pair = steps.apply(&pair, call.backend);
        cofactors = steps.apply(&cofactors, call.backend);
    }
    let ([gcd, _], [cofactor, _]) = (pair, cofactors);
    Ok((gcd, cofactor))
}

/// Euclid's first steps, for as long as the degrees of their quotients sum to at most `reach`.
fn leading_steps(pair: &Pair, reach: usize, call: &Call) -> Result<Steps> {
    let ignored = pair[0].degree().saturating_sub(2 * reach);
    let pair = [&pair[0] >> ignored, &pair[1] >> ignored];
    let least_len = pair[0].len().saturating_sub(reach).max(1);
    if reach <= WORD_STEPS {
        return Ok(word_steps(pair[0].low_bits(), pair[1].low_bits(), least_len));
    }
    if reach > 1 << 12 {
        call.check()?;
    }
    let backend = call.backend;
    let mut steps = leading_steps(&pair, reach.div_ceil(WORD_STEPS) / 2 * WORD_STEPS, call)?;
    let [first, second] = steps.apply(&pair, backend);
    if second.len() < least_len {
        return Ok(steps);
    }
    let (quotient, remainder) = first.div_rem(&second, backend);
    steps = steps.then(&Steps::division(quotient), backend);
    let reach_left = second.len() - least_len;
    Ok(steps.then(&leading_steps(&[second, remainder], reach_left, call)?, backend))
}

fn word_steps(mut a: u128, mut b: u128, least_len: usize) -> Steps {
    let mut upper = [1u64, 0];
    let mut lower = [0u64, 1];
    while b >> (least_len - 1) != 0 {
        while let Some(shift) = b.leading_zeros().checked_sub(a.leading_zeros()) {
            a ^= b << shift;
            upper = [upper[0] ^ lower[0] << shift, upper[1] ^ lower[1] << shift];
        }
        (a, b, upper, lower) = (b, a, lower, upper);
    }
    Steps([upper.map(Poly::from_word), lower.map(Poly::from_word)])
}

/// A run of Euclid's steps, as the 2×2 matrix that takes one pair of remainders to a later one.
struct Steps([Pair; 2]);

impl Steps {
    fn division(quotient: Poly) -> Self {
        Self([[Poly::ZERO, Poly::from_word(1)], [Poly::from_word(1), quotient]])
    }

    fn apply(&self, [first, second]: &Pair, backend: Backend) -> Pair {
        self.0.each_ref().map(|[a, b]| Poly::sum_of_products(&[(a, first), (b, second)], backend))
    }

    fn then(&self, later: &Self, backend: Backend) -> Self {
        let [upper, lower] = &self.0;
        Self(later.0.each_ref().map(|[a, b]| {
            [0, 1].map(|col| Poly::sum_of_products(&[(a, &upper[col]), (b, &lower[col])], backend))
        }))
    }
}
