//! The exact worst case for two states and a small nullity, by branch and bound.
//!
//! A group's *surplus* is its unpressed buttons less its pressed ones. A variant's agreement is the
//! Walsh–Hadamard transform of the surpluses, and a board is hard when the greatest is small.
//! Averaging the other groups away shows that the groups of any subspace must stay within a cap
//! by themselves, which prunes the search.

use crate::algebra::Digits;
use crate::research::groups::Groups;
use crate::run::Call;

pub(super) fn fits(groups: &Groups) -> bool {
    groups.modulus.is_two() && (1..=8).contains(&groups.orders.len())
}

/// Rules out each count from `upper` down, until one is met. Returns the new upper bound, and
/// presses that meet it if that is above `lower`.
pub(super) fn tighten(
    groups: &Groups,
    lower: u64,
    mut upper: u64,
    call: &Call,
) -> (u64, Option<Digits>) {
    let columns = densest_first(groups);
    let mut sizes = vec![0; 1 << groups.orders.len()];
    columns
        .iter()
        .zip(&groups.groups)
        .for_each(|(&column, group)| sizes[column] = group.members.len() as i64);
    let buttons: i64 = sizes.iter().sum();
    call.begin("ruling out counts", 0);
    while upper > lower {
        call.show_bounds(Some((lower, upper)));
        let cap = buttons - 2 * (upper - groups.idle_weight()) as i64;
        let mut search = Search::new(&sizes, cap, call);
        match search.extend(1, 0) {
            Some(true) => {
                let presses = columns.iter().zip(&groups.groups).flat_map(|(&column, group)| {
                    group.members[..(sizes[column] - search.surpluses[column]) as usize / 2]
                        .iter()
                        .map(|&button| (button, 1))
                });
                return (upper, Some(groups.with_idle(presses)));
            }
            Some(false) => upper -= 1,
            None => break,
        }
    }
    (upper, None)
}

/// Each group's column, in a basis whose first vectors span as many odd groups as they can.
fn densest_first(groups: &Groups) -> Vec<usize> {
    let columns: Vec<usize> = groups
        .groups
        .iter()
        .map(|group| group.column.iter().fold(0, |bits, &bit| bits << 1 | usize::from(bit)))
        .collect();
    let mut worth = vec![0; 1 << groups.orders.len()];
    columns
        .iter()
        .zip(&groups.groups)
        .for_each(|(&column, group)| worth[column] = 1 + group.members.len() % 2 * 4);
    let mut span = vec![0];
    while let Some(&next) = columns
        .iter()
        .filter(|column| !span.contains(column))
        .max_by_key(|&column| span.iter().map(|old| worth[old ^ column]).sum::<usize>())
    {
        span.extend(span.clone().iter().map(|old| old ^ next));
    }
    columns.iter().filter_map(|column| span.iter().position(|spanned| spanned == column)).collect()
}

/// Level `k` holds the columns from `2^k` to `2^(k+1)`.
struct Search<'a> {
    sizes: &'a [i64],
    surpluses: Vec<i64>,
    /// For each level, the most agreement up to its end. Each later level of odd size adds 1.
    caps: Vec<i64>,
    /// For each level that has begun, the agreements of the levels before it.
    earlier: Vec<Vec<i64>>,
    scratch: Vec<i64>,
    steps: usize,
    call: &'a Call,
}

impl<'a> Search<'a> {
    fn new(sizes: &'a [i64], cap: i64, call: &'a Call) -> Self {
        let levels = sizes.len().ilog2() as usize;
        let oddness = |level: usize| sizes[1 << level..2 << level].iter().sum::<i64>() % 2;
        let caps =
            (0..levels).map(|level| cap - (level + 1..levels).map(oddness).sum::<i64>()).collect();
        Self {
            sizes,
            surpluses: vec![0; sizes.len()],
            caps,
            earlier: vec![Vec::new(); levels],
            scratch: Vec::new(),
            steps: 0,
            call,
        }
    }

    /// Whether the columns from this on can be filled in; `None` if time ran out. By Parseval's
    /// identity, the squares of the rest of the level's surpluses sum to at most `room`.
    fn extend(&mut self, column: usize, mut room: i64) -> Option<bool> {
        let Some(&size) = self.sizes.get(column) else { return Some(true) };
        self.steps += 1;
        self.call.pace(self.steps).ok()?;
        let level = column.ilog2() as usize;
        if column.is_power_of_two() {
            transform(&self.surpluses[..column], &mut self.earlier[level]);
            let squares: i64 = self.earlier[level]
                .iter()
                .map(|agreement| (self.caps[level] - agreement).pow(2))
                .sum();
            room = squares / column as i64
                - self.sizes[column..2 * column].iter().map(|size| size % 2).sum::<i64>();
        }
        for magnitude in (size % 2..=size).step_by(2) {
            let room = room - magnitude * magnitude + size % 2;
            if room < 0 {
                break;
            }
            // A variant negates a level's first surplus and no earlier one, so one sign is enough.
            let signs =
                if magnitude == 0 || column.is_power_of_two() { &[1][..] } else { &[1, -1] };
            for sign in signs {
                self.surpluses[column] = sign * magnitude;
                if self.is_within_cap(column, level) && self.extend(column + 1, room)? {
                    return Some(true);
                }
            }
        }
        Some(false)
    }

    /// The aligned block that ends at `column` makes a subspace with as many of the first columns.
    fn is_within_cap(&mut self, column: usize, level: usize) -> bool {
        let bits = (column.trailing_ones() as usize).min(level);
        transform(&self.surpluses[column + 1 - (1 << bits)..=column], &mut self.scratch);
        self.scratch
            .iter()
            .zip(&self.earlier[bits])
            .all(|(block, first)| block.abs() + first <= self.caps[level])
    }
}

fn transform(values: &[i64], spectrum: &mut Vec<i64>) {
    values.clone_into(spectrum);
    for half in (0..values.len().ilog2()).map(|bit| 1 << bit) {
        for pair in spectrum.chunks_mut(2 * half) {
            let (low, high) = pair.split_at_mut(half);
            for (a, b) in low.iter_mut().zip(high) {
                (*a, *b) = (*a + *b, *a - *b);
            }
        }
    }
}
