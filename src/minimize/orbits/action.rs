//! What the symmetries of a coset do to its coordinates.
//!
//! A vector's *coordinates* are its values at the pivots of the kernel's basis, which fix all the
//! rest. A permutation of the positions that keeps the coset acts on them as an affine map.

use super::space::{AffineMap, Subspace, combined};
use crate::algebra::{LabelledGraph, Modulus};
use crate::minimize::Hints;
use crate::minimize::coset::Coset;
use crate::run::Call;

pub struct Action {
    pub kernel: Subspace,
    /// The vector whose coordinates are all 0.
    pub origin: Vec<u8>,
    pub maps: Vec<AffineMap>,
    modulus: Modulus,
}

impl Action {
    /// `None` unless some permutation proves to be a symmetry. They come from the geometry if there
    /// is one, and else from the equations.
    pub fn new(coset: &Coset, allowance: f64, call: &Call) -> Option<Self> {
        let problem = &coset.problem;
        let hints = coset.hints();
        let mut permutations =
            Vec::from_iter(hints.group().iter().map(|it| Vec::from_iter((0..problem.len).map(it))));
        if hints.layerings().is_empty() {
            permutations.extend(automorphisms(coset, allowance, call).unwrap_or_default());
        }
        permutations.first()?;
        let generators = problem.generators(call).ok()?.iter().map(|it| it.vector.clone());
        let kernel = Subspace::spanned_by(generators, problem.modulus);
        let origin = kernel.reduced(coset.start.values().into_owned());
        let mut action = Self { kernel, origin, maps: Vec::new(), modulus: problem.modulus };
        action.maps = permutations.iter().filter_map(|it| action.checked_map(it, coset)).collect();
        (!action.maps.is_empty()).then_some(action)
    }

    /// `None` unless it is a permutation, and keeps the costs, the kernel and the coset.
    fn checked_map(&self, permutation: &[usize], coset: &Coset) -> Option<AffineMap> {
        let costs = &coset.problem.costs;
        let mut is_hit = vec![false; permutation.len()];
        let keeps_costs = permutation.iter().enumerate().all(|(position, &image)| {
            !std::mem::replace(&mut is_hit[image], true)
                && costs.table(position) == costs.table(image)
        });
        let coordinates = |vector: &[u8], due: &[u8]| {
            let moved = Vec::from_iter(permutation.iter().map(|&image| vector[image]));
            let coordinates = Vec::from_iter(self.kernel.pivots.iter().map(|&pivot| moved[pivot]));
            (keeps_costs && self.kernel.reduced(moved) == due).then_some(coordinates)
        };
        let zero = vec![0; permutation.len()];
        Some(AffineMap {
            shift: coordinates(&self.origin, &self.origin)?,
            images: self
                .kernel
                .rows()
                .iter()
                .map(|row| coordinates(row, &zero))
                .collect::<Option<_>>()?,
        })
    }

    pub fn kernel_vector(&self, coordinates: &[u8]) -> Vec<u8> {
        combined(vec![0; self.origin.len()], self.kernel.rows(), coordinates, self.modulus)
    }

    pub fn coset_vector(&self, coordinates: &[u8]) -> Vec<u8> {
        combined(self.origin.clone(), self.kernel.rows(), coordinates, self.modulus)
    }
}

/// Renumberings of the positions and the equations that leave the system as it is.
fn automorphisms(coset: &Coset, allowance: f64, call: &Call) -> Option<Vec<Vec<usize>>> {
    /// A search refines the colors many times.
    const CYCLES_PER_ENTRY: f64 = 5000.0;
    let problem = &coset.problem;
    let start = coset.start.values();
    let equations = problem.equations_within(CYCLES_PER_ENTRY, allowance, call)?;
    let rows = 0..equations.by_equation.rows();
    let sums =
        rows.map(|row| 2 * u64::from(equations.by_equation.dot(row, &start, problem.modulus)));
    let costs = (0..problem.len).map(|position| 2 * problem.costs.of(position, 1) + 1);
    let links =
        (0..equations.by_equation.rows()).map(|row| equations.by_equation.row(row).collect());
    let graph = LabelledGraph::bipartite(problem.len, links);
    let mut found = graph.automorphisms(&Vec::from_iter(costs.chain(sums)), allowance, call);
    for image in found.iter_mut() {
        image.truncate(problem.len);
    }
    Some(found)
}
