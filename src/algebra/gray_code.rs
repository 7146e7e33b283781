//! Gray codes: going through a coset so that each vector is the one before plus one generator.
//!
//! Count in mixed radix, with a digit for each generator whose base is that generator's order. At
//! each count, add the generator of the digit at which the carry stops. Modulo its order, a
//! generator has then been added as often as its digit says, less the number that the higher digits
//! make. So the multiples give back the digits, from the highest down, and no sum comes up twice.

/// The generator to add at each step. The steps are one fewer than the vectors of the coset.
pub fn steps(orders: impl IntoIterator<Item = u8>) -> impl Iterator<Item = usize> {
    let mut digits = Vec::from_iter(orders.into_iter().map(|order| (0, order)));
    std::iter::from_fn(move || {
        for (generator, (digit, order)) in digits.iter_mut().enumerate() {
            *digit += 1;
            if digit < order {
                return Some(generator);
            }
            *digit = 0;
        }
        None
    })
}

/// The same steps where every order is 2, so that the counter is a plain integer.
#[inline(always)]
pub fn binary_steps(generators: usize) -> impl Iterator<Item = usize> {
    (1..1u64 << generators).map(|count| count.trailing_zeros() as usize)
}

/// Every vector of a coset over GF(2) whose vectors each fit in a word.
#[inline(always)]
pub fn coset_of_words(start: u64, generators: &[u64]) -> impl Iterator<Item = u64> {
    let mut vector = start;
    let others = binary_steps(generators.len()).map(move |generator| {
        vector ^= generators[generator];
        vector
    });
    std::iter::once(start).chain(others)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn each_sum_of_generators_comes_up_once() {
        for orders in [&[][..], &[255], &[2, 2, 2], &[4, 2, 3], &[3, 1, 9, 2]] {
            let mut multiples = vec![0; orders.len()];
            let mut seen = HashSet::from([multiples.clone()]);
            for generator in steps(orders.iter().copied()) {
                multiples[generator] = (multiples[generator] + 1) % orders[generator];
                assert!(seen.insert(multiples.clone()), "{orders:?}");
            }
            assert_eq!(
                seen.len(),
                orders.iter().map(|&order| usize::from(order)).product::<usize>()
            );
        }
    }

    #[test]
    fn binary_steps_are_those_of_any_other_order() {
        for generators in 0..8 {
            assert!(binary_steps(generators).eq(steps(vec![2; generators])));
        }
    }
}
