//! The lightest few vectors of a coset of any size, by Lawler's partition (1972).
//!
//! Put the kernel's generators in echelon form. Every vector but the best differs from the best first
//! at some generator's leading position, by some multiple of it. The vectors that do so in one way
//! are a smaller coset, a *part*, for the same minimizer. The second best is the best of all the
//! parts, and its own part is then split in the same way.
//!
//! Each vector takes a search for each generator. So a small coset is enumerated instead.

use std::sync::Arc;

use super::listing::{Vectors, enumerated, enumeration_cycles};
use super::{Placed, Problem, Request, minimize, trellis};
use crate::algebra::Digits;
use crate::base::{Error, Result, limits};
use crate::run::Call;

pub(crate) struct Listing {
    /// At least one, by cost.
    pub vectors: Vectors,
    /// No vector that the list leaves out costs less. So the entries up to this cost are proven.
    pub unlisted: u64,
    /// No vector at all costs less.
    pub lower: u64,
    /// The strategy that proved the first entry, if one did.
    pub search: Option<&'static str>,
}

/// For one leading position, a kernel vector for each way to change it and none before it.
type Changes = Vec<Digits>;

/// The vectors that differ from `best` only from the leading position number `first` on.
struct Part {
    first: usize,
    best: Digits,
    cost: u64,
    /// None of them costs less.
    lower: u64,
    is_searched: bool,
}

/// The `count` lightest vectors in `start` plus the kernel, or the lightest found in time.
pub(crate) fn lightest(
    problem: &Arc<Problem>,
    start: Digits,
    count: usize,
    request: Request,
    call: &Call,
) -> Result<Listing> {
    let size = problem.coset_size();
    let tuning = request.tuning;
    let by_parts = (count - 1) as f64 * problem.dimension() as f64 * tuning.listed_part;
    let is_enumerable = limits::RANKED.allows(size);
    if size <= tuning.ties
        || is_enumerable && enumeration_cycles(problem, problem.dimension()) <= by_parts
        || count > 1 && problem.extent().is_none()
    {
        limits::RANKED.check(size)?;
        let (vectors, is_whole) = enumerated(problem, start, count, call)?;
        let mut vectors = vectors.peekable();
        let search = is_whole.then_some(super::ENUMERATION);
        let lower =
            vectors.peek().filter(|_| is_whole).map_or(request.floor, |it| problem.costs.total(it));
        let unlisted = if is_whole { u64::MAX } else { lower };
        return Ok(Listing { vectors: Box::new(vectors), unlisted, lower, search });
    }
    let part_count =
        (count - 1) as u128 * problem.dimension() as u128 * u128::from(problem.modulus.neg(1));
    limits::KERNEL_BITS.check(8 * part_count * problem.len as u128)?;
    let found =
        minimize(problem, start, request, &call.portion(if count > 1 { 0.5 } else { 1.0 }))?;
    let root = Part {
        first: 0,
        cost: problem.costs.total(&found.best),
        best: found.best,
        lower: found.lower,
        is_searched: true,
    };
    let mut open = vec![root];
    let mut listed = Vec::new();
    let mut unlisted = u64::MAX;
    let changes =
        if count > 1 { changes_by_position(problem, &call.untimed())? } else { Vec::new() };
    while let Some(part) = take_best(&mut open, problem, &changes, request, call) {
        if listed.len() + 1 < count {
            open.extend(split(&part, problem, &changes));
        } else {
            unlisted = part.lower;
        }
        listed.push((part.cost, part.best));
        if listed.len() == count {
            break;
        }
    }
    listed.sort_unstable();
    let unlisted = open.iter().map(|part| part.lower).fold(unlisted, u64::min);
    let vectors = Box::new(listed.into_iter().map(|(_, vector)| vector));
    Ok(Listing { vectors, unlisted, lower: found.lower, search: found.search })
}

/// With a composite number of states, several generators may share a leading position.
fn changes_by_position(problem: &Problem, call: &Call) -> Result<Vec<Changes>> {
    let modulus = problem.modulus;
    let generators = trellis::echelon(problem.generators(call)?, problem.len, modulus, call)
        .ok_or_else(|| Error::interrupted("interrupted"))?;
    let mut all = Vec::new();
    for group in generators.chunk_by(|a, b| a.0 == b.0) {
        let mut sums = vec![Digits::zeros(problem.len, modulus)];
        for (_, generator) in group {
            let step = Digits::from_values(generator.vector.clone(), modulus);
            for earlier in 0..sums.len() * usize::from(generator.order - 1) {
                let mut next = sums[earlier].clone();
                next.add_scaled(&step, 1, modulus);
                sums.push(next);
            }
        }
        all.push(sums.split_off(1));
    }
    Ok(all)
}

/// The parts that the rest of a part falls into. The smallest comes last.
fn split(part: &Part, problem: &Problem, changes: &[Changes]) -> Vec<Part> {
    let mut parts = Vec::new();
    for (index, own) in changes.iter().enumerate().skip(part.first) {
        for change in own {
            let mut best = part.best.clone();
            best.add_scaled(change, 1, problem.modulus);
            let cost = problem.costs.total(&best);
            let is_searched = index + 1 == changes.len();
            let lower = if is_searched { cost } else { part.lower };
            parts.push(Part { first: index + 1, best, cost, lower, is_searched });
        }
    }
    parts
}

/// Searches parts until no other can beat the best of them, and takes that one.
fn take_best(
    open: &mut Vec<Part>,
    problem: &Problem,
    changes: &[Changes],
    request: Request,
    call: &Call,
) -> Option<Part> {
    let mut least = open.iter().map(|part| part.cost).min()?;
    for part in open.iter_mut().rev() {
        if !part.is_searched && part.lower < least && !call.is_spent() {
            // A part that could not be searched keeps its bound.
            search(part, problem, changes, request, &call.portion(0.5)).ok();
            least = least.min(part.cost);
        }
    }
    let best = open.iter().position(|part| part.cost == least)?;
    Some(open.remove(best))
}

fn search(
    part: &mut Part,
    problem: &Problem,
    changes: &[Changes],
    request: Request,
    call: &Call,
) -> Result<()> {
    let mut is_moved = vec![false; problem.len];
    for (position, _) in changes[part.first..].iter().flatten().flat_map(Digits::nonzero) {
        is_moved[position] = true;
    }
    let positions =
        Vec::from_iter((0..problem.len as u32).filter(|&position| is_moved[position as usize]));
    let equations = problem
        .equations_within(0.0, 0.0, call)
        .ok_or_else(|| Error::interrupted("interrupted"))?;
    let by_position = equations.by_position.restricted(&positions, |_| true)?;
    let own = Problem::of_equations(
        by_position,
        problem.modulus,
        problem.costs.restricted(&positions),
        &call.unwatched(),
    )?;
    let start = Digits::from_values(
        positions.iter().map(|&it| part.best.get(it as usize)).collect(),
        problem.modulus,
    );
    let fixed = part.cost - own.costs.total(&start);
    let hints = Placed { hints: request.hints, places: Some(&positions) };
    let request = Request { floor: part.lower.saturating_sub(fixed), hints: &hints, ..request };
    let found = minimize(&Arc::new(own), start, request, &call.unwatched())?;
    for (place, &position) in positions.iter().enumerate() {
        part.best.set(position as usize, found.best.get(place));
    }
    part.cost = problem.costs.total(&part.best);
    part.lower = part.lower.max(fixed + found.lower);
    part.is_searched = true;
    Ok(())
}
