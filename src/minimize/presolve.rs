//! Settling what the equations settle by themselves, before any kernel is built.

use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::fast::FixedState;
use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use super::coset::Coset;
use super::equations::Equations;
use super::split::Split;
use super::{Costs, Problem};
use crate::algebra::{Digits, Modulus, connected_components};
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
    let mut is_needed = vec![true; equation_count];
    visit_repeats(0..equation_count, open_in, |repeat, _| is_needed[repeat] = false);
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

/// A position in no equation is best at 0. Of positions with equal columns only the sum matters, and
/// it costs least all on one of them: on the last, where they cost the same, as ties want.
fn merge_twins(
    equations: &Equations,
    costs: &Costs,
    modulus: Modulus,
    start: &mut Digits,
    is_open: &mut [bool],
) {
    let column = |position| equations.by_position.row(position);
    for position in (0..is_open.len()).filter(|&position| column(position).len() == 0) {
        start.set(position, 0);
        is_open[position] = false;
    }
    let is_no_dearer = |a, b| costs.table(a).iter().zip(costs.table(b)).all(|(a, b)| a <= b);
    let positions = (0..is_open.len()).rev().filter(|&position| column(position).len() > 0);
    visit_repeats(positions, column, |mut twin, kept| {
        if !is_no_dearer(*kept, twin) && is_no_dearer(twin, *kept) {
            std::mem::swap(kept, &mut twin);
        }
        if is_no_dearer(*kept, twin) {
            start.set(*kept, modulus.add(start.get(*kept), start.get(twin)));
            start.set(twin, 0);
            is_open[twin] = false;
        }
    });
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

/// Shows `visit` each line whose entries are those of an earlier one, with the one that is kept.
fn visit_repeats<I: Iterator<Item = (usize, u8)>>(
    lines: impl Iterator<Item = usize>,
    entries: impl Fn(usize) -> I,
    mut visit: impl FnMut(usize, &mut usize),
) {
    let hash = |&line: &usize| {
        let mut hasher = FixedState::default().build_hasher();
        entries(line).for_each(|entry| entry.hash(&mut hasher));
        hasher.finish()
    };
    let mut seen = HashTable::with_capacity(lines.size_hint().1.unwrap_or(0));
    for line in lines {
        match seen.entry(hash(&line), |&other| entries(other).eq(entries(line)), hash) {
            Entry::Occupied(mut kept) => visit(line, kept.get_mut()),
            Entry::Vacant(place) => drop(place.insert(line)),
        }
    }
}
