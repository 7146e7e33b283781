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
    let modulus = groups.modulus;
    let dimension = groups.orders.len();
    let mut rng = Rng::new(0);
    let mut columns: Vec<Vec<u8>> =
        groups.groups.iter().map(|group| group.column.clone()).collect();
    let means = Vec::from_iter((0..modulus.get()).map(|entry| greatest_mean(entry, groups)));
    let bound = |columns: &[Vec<u8>]| {
        let mut sums = vec![0; dimension];
        for (column, group) in columns.iter().zip(&groups.groups) {
            let last = column.iter().rposition(|&entry| entry != 0).unwrap_or(0);
            sums[last] += group.members.len() as u64 * means[usize::from(column[last])];
        }
        sums.iter().map(|sum| sum / u64::from(modulus.get())).sum::<u64>()
    };
    let mut least = bound(&columns);
    for _ in (0..(40 * dimension * dimension).min(4000)).take_while(|_| !call.is_spent()) {
        let (changed, added) = (rng.below(dimension), rng.below(dimension));
        let shear = |columns: &mut [Vec<u8>], factor| {
            for column in columns.iter_mut() {
                column[changed] = modulus.add(column[changed], modulus.mul(factor, column[added]))
            }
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

/// K times the most that a button can cost on average, as multiples of `entry` are added to it.
fn greatest_mean(entry: u8, groups: &Groups) -> u64 {
    let step = entry.gcd(&groups.modulus.get());
    let residues = |first| (first..groups.modulus.get()).step_by(step.into());
    let total = |first| residues(first).map(|residue| groups.turning.cost(residue)).sum();
    u64::from(step) * (0..step).map(total).fold(0, u64::max)
}

/// Presses that use every value equally within each group, so that no variant is much lighter.
pub(super) fn balanced(groups: &Groups) -> Digits {
    let states = usize::from(groups.modulus.get());
    let mut rng = Rng::new(0);
    groups.with_idle(groups.groups.iter().flat_map(|group| {
        let values = (rng.below(states)..).map(move |turn| (turn % states) as u8);
        group.members.iter().copied().zip(values)
    }))
}
