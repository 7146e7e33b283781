//! The Fibonacci polynomials `f(0) = 0`, `f(1) = 1`, `f(k+1) = x f(k) + f(k−1)`.
//!
//! `f(n+1)` is the characteristic polynomial of a path of `n` cells. For odd `m`, `f(m)` is the
//! square of `s(m) = f((m−1)/2) + f((m+1)/2)`, which has no repeated root.

use super::Poly;
use crate::base::Result;
use crate::run::Call;

/// `[f(n), f(n+1)]` in any ring of characteristic 2, from `f(2k) = x f(k)²` and
/// `f(2k+1) = f(k)² + f(k+1)²`.
fn by_doubling<T>(
    n: usize,
    zero_and_one: [T; 2],
    square: impl Fn(&T) -> T,
    times_x: impl Fn(&T) -> T,
    add: impl Fn(T, &T) -> T,
) -> [T; 2] {
    (0..usize::BITS - n.leading_zeros()).rev().fold(zero_and_one, |[low, high], bit| {
        let (low, high) = (square(&low), square(&high));
        if n >> bit & 1 == 0 {
            [times_x(&low), add(low, &high)]
        } else {
            [add(low, &high), times_x(&high)]
        }
    })
}

/// `[f(n), f(n+1)]` at `x`, or at `x + 1` if `shifted`, kept small by `reduce`.
pub fn pair(n: usize, shifted: bool, reduce: impl Fn(Poly) -> Poly) -> [Poly; 2] {
    let times_x = |p: &Poly| reduce(if shifted { (p << 1) + p } else { p << 1 });
    by_doubling(n, [Poly::ZERO, Poly::from_word(1)], |p| reduce(p.square()), times_x, |a, b| a + b)
}

/// The number of roots that `s(m)(x + 1)` shares with `s(n)(x)`, for odd `m` and `n`.
pub fn shared_roots(m: usize, n: usize, call: &Call) -> Result<usize> {
    if m == n {
        // With y = x² + x, write s(x) = a(y) + x b(y). Then s(x + 1) = s(x) + b(y), so the gcd is
        // that of a and b, which have half the degree.
        let add = |[a, b]: [Poly; 2], [c, d]: &[Poly; 2]| [a + c, b + d];
        let square = |[a, b]: &[Poly; 2]| [a.square() + &(&b.square() << 1), b.square()];
        let times_x = |[a, b]: &[Poly; 2]| [b << 1, a.clone() + b];
        let start = [[Poly::ZERO, Poly::ZERO], [Poly::from_word(1), Poly::ZERO]];
        let [low, high] = by_doubling(m / 2, start, square, times_x, add);
        let [a, b] = add(low, &high);
        return Ok(2 * a.gcd(&b, call)?.degree());
    }
    // Putting x + 1 for x swaps the two roles, so the shorter may be the modulus.
    let [low, high] = pair(m.min(n) / 2, false, |p| p);
    let modulus = low + &high;
    let [low, high] = pair(m.max(n) / 2, true, |p| p.div_rem(&modulus, call.backend).1);
    Ok(modulus.gcd(&(low + &high), call)?.degree())
}
