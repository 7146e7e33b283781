//! Parts of a coset that can be minimized apart, since no generator changes two of them.

use std::sync::Arc;

use super::Problem;
use super::coset::Coset;
use super::cyclic::Generator;
use super::spanned::Spanned;
use crate::algebra::gf2::Matrix;
use crate::algebra::{Digits, connected_components};
use crate::base::Result;
use crate::run::Call;

pub(super) struct Split<'a> {
    /// A vector of the coset that is right wherever no part is.
    pub start: Digits,
    pub parts: Vec<Coset<'a>>,
}

/// Splits a coset if that helps, and takes no more than about so many cycles.
pub(super) type Splitter = for<'a> fn(&Coset<'a>, f64, &Call) -> Option<Split<'a>>;

/// Equations may tie together what the kernel does not: two grids joined by a path that is fixed.
pub(super) fn by_generators<'a>(
    coset: &Coset<'a>,
    allowance: f64,
    call: &Call,
) -> Option<Split<'a>> {
    let problem = &coset.problem;
    if problem.dimension() < 2 || 2.0 * problem.generator_cycles() > allowance {
        return None;
    }
    let generators = systematic(problem, call).ok()?;
    let supports = generators
        .iter()
        .map(|generator| (0..problem.len).filter(|&position| generator.vector[position] != 0));
    let sets = connected_components(problem.len, supports);
    if sets.len() < 2 {
        return None;
    }
    let equations = problem.equations_within(1.0, allowance, call);
    let part = |positions: &Vec<u32>| {
        let restricted = |generator: &Generator| Generator {
            vector: positions.iter().map(|&position| generator.vector[position as usize]).collect(),
            ..*generator
        };
        let kernel = Spanned {
            generators: generators
                .iter()
                .map(restricted)
                .filter(|own| own.vector.iter().any(|&entry| entry != 0))
                .collect(),
            by_position: equations
                .and_then(|equations| equations.by_position.restricted(positions, |_| true).ok()),
            modulus: problem.modulus,
        };
        let costs = problem.costs.restricted(positions);
        coset.part(
            positions,
            &coset.start,
            Problem::new(Arc::new(kernel), positions.len(), problem.modulus, costs),
        )
    };
    Some(Split { start: coset.start.clone(), parts: sets.iter().map(part).collect() })
}

/// Generators that each have a position to themselves overlap only where they must. Elimination
/// modulo K gives them so, but a method for two states need not.
fn systematic(problem: &Problem, call: &Call) -> Result<Vec<Generator>> {
    if !problem.modulus.is_two() {
        return problem.generators(call).map(<[_]>::to_vec);
    }
    let mut rows = Matrix::zeros(problem.dimension(), problem.len)?;
    for index in 0..problem.dimension() {
        call.check()?;
        rows.set_row(index, problem.generator(index).support().words());
    }
    let reduced = rows.factor(&call.unwatched())?.into_reduced(call)?;
    let generator = |row| Generator {
        vector: Digits::Binary(reduced.row(row)).values().into_owned(),
        order: 2,
    };
    Ok((0..reduced.rows()).map(generator).collect())
}
