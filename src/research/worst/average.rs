//! An upper bound by averaging, and the presses that come nearest to meeting it.

use num_integer::Integer;

use crate::algebra::Digits;
use crate::base::Rng;
use crate::research::groups::Groups;
use crate::run::Call;

/// Choose the generators' coefficients in turn. Each choice settles the buttons that no later
/// generator changes, and some choice gives those no more than their mean weight, rounded down.
/// That holds for any list of variants, so try many for the most rounding.
pub(super) fn upper_bound(groups: &Groups, call: &Call) -> u64 {
    let (modulus, dimension, mut rng) = (groups.modulus, groups.orders.len(), Rng::new(0));
    let mut columns: Vec<Vec<u8>> =
        groups.groups.iter().map(|group| group.column.clone()).collect();
    let bound = |columns: &[Vec<u8>]| {
        let mut doubled_means = vec![0; dimension];
        for (column, group) in columns.iter().zip(&groups.groups) {
            let last = column.iter().rposition(|&entry| entry != 0).unwrap_or(0);
            // A button that moves in steps of s averages at most (s − 1) + (K − s) / 2.
            let step = column[last].gcd(&modulus.get());
            doubled_means[last] +=
                group.members.len() as u64 * (u64::from(modulus.get()) + u64::from(step) - 2);
        }
        doubled_means.iter().map(|doubled| doubled / 2).sum::<u64>()
    };
    let mut least = bound(&columns);
    for _ in (0..(40 * dimension * dimension).min(4000)).take_while(|_| !call.is_spent()) {
        let (changed, added) = (rng.below(dimension), rng.below(dimension));
        let shear = |columns: &mut [Vec<u8>], factor| {
            columns.iter_mut().for_each(|column| {
                column[changed] = modulus.add(column[changed], modulus.mul(factor, column[added]))
            });
        };
        if changed != added {
            shear(&mut columns, 1);
            match bound(&columns) {
                sheared if sheared <= least => least = sheared,
                _ => shear(&mut columns, modulus.neg(1)),
            }
        }
    }
    least + groups.idle_weight()
}

/// Presses that use every value equally within each group, so that no variant is much lighter.
pub(super) fn balanced(groups: &Groups) -> Digits {
    let (states, mut rng) = (usize::from(groups.modulus.get()), Rng::new(0));
    groups.with_idle(groups.groups.iter().flat_map(|group| {
        let values = (rng.below(states)..).map(move |turn| (turn % states) as u8);
        group.members.iter().copied().zip(values)
    }))
}
