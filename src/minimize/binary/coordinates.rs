//! Canonical coordinates for a coset, in which the least choice is the least solution.
//!
//! Take each position whose column is independent of those before it. A solution is fixed by its
//! bits there, and two solutions first differ at one of them. So those bits, the earliest position
//! highest, are a number that orders solutions as their digits do, whatever basis we were given.

use super::merge::merge;
use super::objective::{Objective, Term};
use crate::algebra::gf2::Matrix;
use crate::algebra::words::words_for;
use crate::algebra::{Bits, Digits};
use crate::base::Result;
use crate::minimize::{Hints, Kernel, Problem};
use crate::run::Call;

/// The way between choices and solutions.
pub(super) struct Coordinates {
    /// The position at which each bit of a choice stands in the solution.
    positions: Vec<usize>,
    /// For each bit of a choice, the kernel coefficients that change it alone.
    recipes: Vec<Bits>,
    /// The weight of a solution, less the cost of its choice.
    pub fixed: u64,
}

impl Coordinates {
    pub fn choice_of(&self, solution: &Bits) -> Bits {
        self.positions.iter().map(|&position| solution.get(position)).collect()
    }

    pub fn positions(&self) -> &[usize] {
        &self.positions
    }

    /// The solution with this choice, given any other.
    pub fn solution_for(&self, choice: &Bits, other: &Bits, kernel: &dyn Kernel) -> Bits {
        let mut changes = self.choice_of(other);
        changes ^= choice;
        let mut coefficients = Bits::zeros(changes.len());
        for bit in changes.ones() {
            coefficients ^= &self.recipes[bit];
        }
        let mut solution = kernel.combine(&Digits::Binary(coefficients)).into_support();
        solution ^= other;
        solution
    }
}

pub(super) fn reduce(
    start: &Digits,
    problem: &Problem,
    classes: Option<&dyn Hints>,
    call: &Call,
) -> Result<(Objective, Coordinates)> {
    let solution = &*start.support();
    let merged = merge(solution, problem, classes, call)?;
    let dimension = problem.dimension();
    let count = merged.groups.len();
    let width = words_for(dimension);
    let mut order: Vec<usize> = (0..count).collect();
    order.sort_unstable_by_key(|&index| merged.groups[index].first);

    // The identity beside the columns records the change of basis.
    let mut stacked = Matrix::zeros(count + dimension, dimension)?;
    for (row, &index) in order.iter().enumerate() {
        stacked.set_row(row, &merged.columns[index * width..][..width]);
    }
    for bit in 0..dimension {
        stacked.set(count + bit, bit, true);
    }
    drop(merged.columns);
    let factored = { stacked }.transpose()?.factor(call)?;
    let mut positions: Vec<usize> =
        factored.pivots().map(|pivot| merged.groups[order[pivot]].first as usize).collect();
    positions.reverse();
    let mut basis = factored.into_reduced(call)?;
    basis.reverse_rows();
    let recipes = (0..dimension).map(|bit| basis.row(bit).slice(count, dimension)).collect();
    let columns = { basis }.transpose()?;

    let fixed = problem.costs.total(start);
    let mut coordinates = Coordinates { positions, recipes, fixed };
    let start = coordinates.choice_of(solution);
    let mut objective = Objective::new(dimension);
    for (row, &index) in order.iter().enumerate() {
        let group = merged.groups[index];
        let column = columns.row(row);
        let [zeros, ones] = group.weights.map(|weight| weight as i32);
        coordinates.fixed -= (ones - zeros.min(ones)) as u64;
        let bias = if column.dot(&start) { ones - zeros } else { zeros - ones };
        if bias != 0 {
            objective
                .push(column.words(), Term { bias, class: group.class, position: group.first });
        }
    }
    Ok((objective, coordinates))
}
