//! Pressing whole lines on a glued board, where two of them may share many cells.

use foldhash::HashMap;

use super::Surface;
use crate::algebra::{Digits, Modulus};

/// With fewer cells, it is quicker to press each button; with more, the tables grow too large.
const CELLS: std::ops::RangeInclusive<usize> = 25..=1 << 24;

/// The most directions that a rule has.
const DIRECTIONS: usize = 4;

/// A cell changes once for each press that shares any line with it. By inclusion and exclusion, that
/// is a sum over the sets of directions, with alternating signs, of the presses that share its line
/// in each. `None` where a line crosses itself, as a diagonal does past a twist.
pub(super) fn by_loops(
    surface: &Surface,
    presses: &Digits,
    directions: &[(i64, i64)],
    modulus: Modulus,
) -> Option<Digits> {
    let cells = surface.size.cells();
    let is_diagonal = |&(down, right): &(i64, i64)| down * right != 0;
    if !CELLS.contains(&cells)
        || surface.topology.is_twisted() && directions.iter().any(is_diagonal)
    {
        return None;
    }
    let lines =
        Vec::from_iter(directions.iter().map(|&direction| number_lines(surface, direction)));
    let mut changes = vec![0; cells];
    for set in 1..1u32 << lines.len() {
        let shared = |cell: usize| -> [u32; DIRECTIONS] {
            std::array::from_fn(|index| if set >> index & 1 == 1 { lines[index][cell] } else { 0 })
        };
        let mut sums = HashMap::<_, u8>::default();
        for (button, times) in presses.nonzero() {
            let sum = sums.entry(shared(button)).or_default();
            *sum = modulus
                .add(*sum, if set.count_ones() % 2 == 1 { times } else { modulus.neg(times) });
        }
        for (cell, change) in changes.iter_mut().enumerate() {
            *change = modulus.add(*change, sums.get(&shared(cell)).copied().unwrap_or(0));
        }
    }
    Some(Digits::from_values(changes, modulus))
}

/// For each cell, the number of its line in this direction, from 1.
fn number_lines(surface: &Surface, (down, right): (i64, i64)) -> Vec<u32> {
    let mut numbers = vec![0; surface.size.cells()];
    let mut count = 0;
    for cell in 0..numbers.len() {
        if numbers[cell] == 0 {
            count += 1;
            let others = surface.ray(cell, (down, right)).chain(surface.ray(cell, (-down, -right)));
            others.chain([cell]).for_each(|cell| numbers[cell] = count);
        }
    }
    numbers
}
