//! Bounds from thin slices of a problem, which the trellis solves exactly.
//!
//! The positions lie in *layers*: the rows of a grid, or the distances from one end of a graph.
//! `bands` minimizes a few layers at a time with no regard to the rest, which bounds the minimum
//! from below. `windows` does so with the rest held still, which improves the best vector.

pub(super) mod bands;
pub(super) mod windows;

use std::ops::Range;

use super::coset::Coset;
use super::equations::Equations;
use super::trellis::{Code, Effort, Trellis};
use super::{Hints, Key};
use crate::algebra::Sparse;
use crate::run::Call;

/// Making the equations, and then going through them once by slices.
const CYCLES_PER_ENTRY: f64 = 300.0;

struct Layers {
    /// The positions in each layer.
    members: Vec<Vec<u32>>,
    /// Each position's layer.
    numbers: Vec<u32>,
}

impl Layers {
    /// Each way to cut the coset into more than a few layers.
    fn all(coset: &Coset, equations: Option<&Equations>) -> Vec<Self> {
        let len = coset.problem.len;
        let mut numberings = Vec::from_iter(
            coset
                .hints()
                .layerings()
                .iter()
                .map(|key| Vec::from_iter((0..len).map(|position| key(position) as u32))),
        );
        if numberings.is_empty()
            && let Some(equations) = equations
        {
            let mut distances = vec![0; len];
            equations
                .breadth_first()
                .into_iter()
                .for_each(|(position, distance)| distances[position as usize] = distance);
            numberings.push(distances);
        }
        numberings.into_iter().map(Self::new).filter(|layers| layers.count() >= 4).collect()
    }

    fn new(mut numbers: Vec<u32>) -> Self {
        let first = numbers.iter().copied().fold(u32::MAX, u32::min);
        let mut members = Vec::new();
        for (number, position) in numbers.iter_mut().zip(0..) {
            *number -= first;
            members.resize(members.len().max(*number as usize + 1), Vec::new());
            members[*number as usize].push(position);
        }
        Self { members, numbers }
    }

    fn count(&self) -> usize {
        self.members.len()
    }

    /// Ascending.
    fn positions(&self, layers: &Range<usize>) -> Vec<u32> {
        let mut positions = self.members[layers.clone()].concat();
        positions.sort_unstable();
        positions
    }
}

/// The trellis of a slice, in the better of the first two hinted orders, or along its own equations.
fn slice_trellis(
    coset: &Coset,
    code: &Code,
    along: Option<Key>,
    effort: &mut Effort,
) -> Option<Trellis> {
    let hints = coset.hints();
    let keys = Vec::from_iter(hints.orders().into_iter().take(2).chain(along));
    code.cheapest(&keys, 1, coset.tuning(), effort)
}

/// The same for the solutions of some equations, which have a row for each of the positions.
pub(super) fn equations_trellis(
    coset: &Coset,
    by_position: Sparse,
    positions: &[u32],
    effort: &mut Effort,
) -> Option<Trellis> {
    effort.spend(CYCLES_PER_ENTRY * by_position.entry_count() as f64)?;
    let has_geometry = !coset.request.hints.layerings().is_empty();
    let along = (!has_geometry).then(|| {
        let ranks = Equations::new(by_position.clone()).breadth_first_ranks();
        Box::new(move |position: usize| {
            positions.binary_search(&(position as u32)).map_or(0, |index| u64::from(ranks[index]))
        }) as Key
    });
    slice_trellis(
        coset,
        &Code::of_equations(by_position, positions, &coset.problem)?,
        along,
        effort,
    )
}

/// The coset's equations, if a turn is long enough to use them.
fn equations<'c>(coset: &'c Coset, allowance: f64, call: &Call) -> Option<&'c Equations> {
    coset.problem.equations_within(CYCLES_PER_ENTRY, allowance, call)
}
