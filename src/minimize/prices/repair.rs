//! A solution from beliefs, by ordered statistics decoding (Fossorier and Lin, 1995).
//!
//! The likeliest values may leave some equations unsatisfied. Elimination mends that, and takes the
//! least certain positions as its pivots, so that the others keep their values.

use super::system::System;
use crate::algebra::{Dense, Digits, Reduced};
use crate::run::Call;

/// Tries twice as many positions each time, for as long as the allowance lasts.
pub fn repaired(
    system: &System,
    values: &[u8],
    margins: &[f32],
    allowance: f64,
    call: &Call,
) -> Option<Digits> {
    let modulus = system.modulus;
    let call = &call.for_subtask();
    let shortfalls =
        Vec::from_iter((0..system.equation_count()).map(|it| system.shortfall(it, values)));
    let unsatisfied = || (0..shortfalls.len()).filter(|&equation| shortfalls[equation] != 0);
    let mut order =
        Vec::from_iter((0..values.len()).filter(|&it| !system.of_position(it).is_empty()));
    order.sort_by(|&a, &b| margins[a].total_cmp(&margins[b]));
    let mut count = 4 * unsatisfied().count();
    loop {
        count = (2 * count).clamp(1, order.len().max(1));
        let terms = |&position: &usize| &system.terms[system.of_position(position)];
        let chosen = order.get(..count)?;
        let mut rows = Vec::from_iter(
            chosen.iter().flat_map(terms).map(|it| it.equation as usize).chain(unsatisfied()),
        );
        rows.sort_unstable();
        rows.dedup();
        let steps_per_cycle = if modulus.is_two() { 2000.0 } else { 20.0 };
        if (rows.len() * count) as f64 * (count.min(rows.len()) as f64 / steps_per_cycle + 0.1)
            > allowance
        {
            return None;
        }
        let mut matrix = Dense::blank(rows.len(), count, modulus, call).ok()?;
        for (col, position) in chosen.iter().enumerate() {
            for term in terms(position) {
                matrix.set(
                    rows.partition_point(|&row| row < term.equation as usize),
                    col,
                    term.coefficient,
                );
            }
        }
        let target =
            Digits::from_values(rows.iter().map(|&row| shortfalls[row]).collect(), modulus);
        if let Reduced::Solution(changes) = matrix.factor(call).ok()?.solve(&target) {
            let mut values = values.to_vec();
            for (col, change) in changes.nonzero() {
                values[order[col]] = modulus.add(values[order[col]], change);
            }
            return Some(Digits::from_values(values, modulus));
        } else if count == order.len() {
            return None;
        }
    }
}
