//! Presolve, as in integer programming: settling what the equations settle by themselves, before
//! any kernel is built.
//!
//! It drops positions that are in no equation, merges those with equal columns, and fixes one that
//! is alone in an equation. What is left is split into parts that share no equation. That takes a
//! few passes over the equations.

use super::coset::Coset;
use super::equations::Equations;
use super::split::Split;
use super::{Costs, Problem};
use crate::algebra::{Digits, Modulus, Twins, connected_components};
use crate::run::Call;

const CYCLES_PER_ENTRY: f64 = 60.0;

/// Splits what is left open into the sets of positions that share no equation.
pub(super) fn by_equations<'a>(
    coset: &Coset<'a>,
    allowance: f64,
    call: &Call,
) -> Option<Split<'a>> {
    let (Problem { modulus, costs, len, .. }, mut start) = (&*coset.problem, coset.start.clone());
    let equations = coset.problem.equations_within(CYCLES_PER_ENTRY, allowance, call)?;
    let mut is_open = vec![true; *len];
    merge_twins(equations, costs, *modulus, &mut start, &mut is_open);
    call.check().ok()?;
    fix_lone_unknowns(equations, *modulus, &mut is_open);

    let open_in =
        |equation| equations.by_equation.row(equation).filter(|&(position, _)| is_open[position]);
    let equation_count = equations.by_equation.rows();
    let links = (0..equation_count).map(|equation| open_in(equation).map(|(position, _)| position));
    let sets = connected_components(*len, links);
    if sets.first().is_some_and(|set| set.len() == *len) {
        return None;
    }
    // An equation that repeats an earlier one says nothing new.
    let mut twins = Twins::with_capacity(equation_count);
    let is_first = |equation| twins.first(equation, open_in(equation), open_in) == equation;
    let is_needed = Vec::from_iter((0..equation_count).map(is_first));
    let mut parts = Vec::new();
    for positions in sets {
        call.check().ok()?;
        let by_position =
            equations.by_position.restricted(&positions, |equation| is_needed[equation]).ok()?;
        let problem = Problem::of_equations(
            by_position,
            *modulus,
            costs.restricted(&positions),
            &call.unwatched(),
        )
        .ok()?;
        parts.extend((problem.dimension() > 0).then(|| coset.part(&positions, &start, problem)));
    }
    Some(Split { start, parts })
}

/// A position in no equation is best at 0. Only the sum of twin positions matters, so the cheapest
/// twin takes all of it. A tie goes to the last, which gives the least vector.
fn merge_twins(
    equations: &Equations,
    costs: &Costs,
    modulus: Modulus,
    start: &mut Digits,
    is_open: &mut [bool],
) {
    let column = |position| equations.by_position.row(position);
    let is_no_dearer = |a, b| costs.table(a).iter().zip(costs.table(b)).all(|(a, b)| a <= b);
    let mut twins = Twins::with_capacity(is_open.len());
    // For each set of twins, under the number of the first one met, the cheapest so far.
    let mut cheapest = Vec::from_iter(0..is_open.len());
    for mut position in (0..is_open.len()).rev() {
        if column(position).len() > 0 {
            let kept = &mut cheapest[twins.first(position, column(position), column)];
            if !is_no_dearer(*kept, position) && is_no_dearer(position, *kept) {
                std::mem::swap(kept, &mut position);
            }
            if *kept == position || !is_no_dearer(*kept, position) {
                continue;
            }
            start.set(*kept, modulus.add(start.get(*kept), start.get(position)));
        }
        start.set(position, 0);
        is_open[position] = false;
    }
}

/// An equation with one open position, whose coefficient is a unit, holds that at its value.
fn fix_lone_unknowns(equations: &Equations, modulus: Modulus, is_open: &mut [bool]) {
    let Equations { by_equation, by_position } = equations;
    let count_open =
        |equation| by_equation.row(equation).filter(|&(position, _)| is_open[position]).count();
    let mut counts = Vec::from_iter((0..by_equation.rows()).map(count_open));
    let mut lone = Vec::from_iter((0..counts.len()).filter(|&equation| counts[equation] == 1));
    while let Some(equation) = lone.pop() {
        let open = by_equation.row(equation).find(|&(position, _)| is_open[position]);
        if let Some((position, _)) = open.filter(|&(_, entry)| modulus.inverse(entry).is_some()) {
            is_open[position] = false;
            for (other, _) in by_position.row(position) {
                counts[other] -= 1;
                lone.extend((counts[other] == 1).then_some(other));
            }
        }
    }
}
