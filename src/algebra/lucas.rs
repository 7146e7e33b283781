//! Lucas sequences of polynomials modulo a prime, whose common roots give a stencil's nullity.
//!
//! The sequence of `P` and `Q` is `g(0) = 0`, `g(1) = 1`, `g(k+1) = P g(k) − Q² g(k−1)`. With `P = x`
//! and `Q = 1` it is `f`, and `f(n+1)` is the characteristic polynomial of a path of `n` cells.

use crate::algebra::Modulus;
use crate::algebra::gf2::poly::{Poly, fibonacci};
use crate::base::Result;
use crate::run::{Call, vectorized};

/// The polynomials `P` and `Q`, each as its constant and its coefficient of `x`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lucas {
    pub p: [u8; 2],
    pub q: [u8; 2],
}

impl Lucas {
    const PATHS: Self = Self { p: [0, 1], q: [1, 0] };

    /// The degree of the gcd of `g(index + 1)` with `f(path + 1)`.
    pub fn shared_degree(
        self,
        index: usize,
        path: usize,
        prime: Modulus,
        call: &Call,
    ) -> Result<usize> {
        if prime.is_two() {
            return self.shared_degree_by_doubling(index, path, call);
        }
        let field = Field(prime);
        vectorized!(call.backend, {
            let mut first = field.term(Self::PATHS, path, None, call)?;
            let mut second = field.term(self, index, Some(&first), call)?;
            while !second.is_empty() {
                call.check()?;
                field.reduce(&mut first, &second);
                std::mem::swap(&mut first, &mut second);
            }
            Ok(first.len() - 1)
        })
    }

    /// Modulo 2, `g(2k) = P g(k)²` and `g(2k+1) = g(k+1)² + Q² g(k)²`.
    fn shared_degree_by_doubling(self, index: usize, path: usize, call: &Call) -> Result<usize> {
        let [p, q] = [self.p, self.q].map(|[low, high]| Poly::from_word((low + 2 * high).into()));
        let ([_, modulus], backend) = (fibonacci::pair(path, false, |poly| poly), call.backend);
        let mut pair = [Poly::ZERO, Poly::from_word(1)];
        for bit in (0..usize::BITS - index.leading_zeros()).rev() {
            call.check()?;
            let [low, high] = pair.each_ref().map(Poly::square);
            let odd = low.times(&q.square(), backend) + &high;
            let doubled = match index >> bit & 1 {
                0 => [low.times(&p, backend), odd],
                _ => [odd, high.times(&p, backend)],
            };
            pair = doubled.map(|poly| poly.div_rem(&modulus, backend).1);
        }
        Ok(modulus.gcd(&pair[1], call)?.degree())
    }
}

/// Arithmetic on polynomials that are a byte for each coefficient, from the constant to the last
/// that is not 0.
#[derive(Clone, Copy)]
struct Field(Modulus);

impl Field {
    /// `g(index + 1)`, modulo `divisor` if there is one.
    #[inline(always)]
    fn term(
        self,
        Lucas { p, q: [c, d] }: Lucas,
        index: usize,
        divisor: Option<&[u8]>,
        call: &Call,
    ) -> Result<Vec<u8>> {
        let prime = self.0;
        let cross = prime.mul(c, d);
        let q_squared = [prime.mul(c, c), prime.add(cross, cross), prime.mul(d, d)];
        let mut before = Vec::new();
        let mut current = vec![1];
        let mut next = Vec::new();
        for turn in 0..index {
            call.pace(turn)?;
            next.clear();
            next.resize((current.len() + 1).max(before.len() + 2), 0);
            for (shift, factor) in p.into_iter().enumerate() {
                prime.add_scaled(&mut next[shift..], &current, factor);
            }
            for (shift, factor) in q_squared.into_iter().enumerate() {
                prime.add_scaled(&mut next[shift..], &before, prime.neg(factor));
            }
            trim(&mut next);
            if let Some(divisor) = divisor {
                self.reduce(&mut next, divisor);
            }
            (before, current, next) = (current, next, before);
        }
        Ok(current)
    }

    /// Replaces `poly` by its remainder. The divisor must not be 0.
    #[inline(always)]
    fn reduce(self, poly: &mut Vec<u8>, divisor: &[u8]) {
        let prime = self.0;
        while let Some(shift) = poly.len().checked_sub(divisor.len()) {
            // Modulo a prime, whatever is not 0 has an inverse.
            let inverse = prime.inverse(divisor[divisor.len() - 1]).unwrap_or(1);
            let factor = prime.neg(prime.mul(poly[poly.len() - 1], inverse));
            prime.add_scaled(&mut poly[shift..], divisor, factor);
            trim(poly);
        }
    }
}

fn trim(poly: &mut Vec<u8>) {
    poly.truncate(
        poly.iter().rposition(|&coefficient| coefficient != 0).map_or(0, |last| last + 1),
    );
}
