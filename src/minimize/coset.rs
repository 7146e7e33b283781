//! What a strategy is given: one coset, or an independent part of one.

use std::cell::OnceCell;
use std::sync::Arc;

use super::binary::Choices;
use super::incumbent::{Incumbent, Rest};
use super::{Placed, Problem, Request, Tuning};
use crate::algebra::Digits;
use crate::run::Call;

pub(super) struct Coset<'a> {
    pub problem: Arc<Problem>,
    /// Any vector of the coset.
    pub start: Digits,
    pub request: Request<'a>,
    /// Whether a tie must go to the least vector, as the size of the whole coset decides.
    pub keeps_ties: bool,
    /// For a part, its positions in the whole, ascending.
    pub origins: Option<Vec<u32>>,
    /// With two states, the form that those searches share. See [`Choices::of`].
    pub choices: OnceCell<Option<Choices>>,
}

impl<'a> Coset<'a> {
    pub fn whole(problem: &Arc<Problem>, start: Digits, request: Request<'a>) -> Self {
        let keeps_ties = problem.coset_size() <= request.tuning.ties;
        Self {
            problem: problem.clone(),
            start,
            request,
            keeps_ties,
            origins: None,
            choices: OnceCell::new(),
        }
    }

    /// The part at these positions of `start`, whose kernel is that of `problem`.
    pub fn part(&self, positions: &[u32], start: &Digits, problem: Problem) -> Self {
        let values = positions.iter().map(|&position| start.get(position as usize)).collect();
        Self {
            start: Digits::from_values(values, problem.modulus),
            problem: Arc::new(problem),
            origins: Some(
                positions.iter().map(|&position| self.origin(position as usize) as u32).collect(),
            ),
            choices: OnceCell::new(),
            ..*self
        }
    }

    fn origin(&self, position: usize) -> usize {
        self.origins.as_ref().map_or(position, |origins| origins[position] as usize)
    }

    /// Puts a vector of this coset in its place in one of the whole.
    pub fn write(&self, own: Digits, whole: &mut Digits) {
        match &self.origins {
            None => *whole = own,
            Some(origins) => {
                origins
                    .iter()
                    .enumerate()
                    .for_each(|(position, &origin)| whole.set(origin as usize, own.get(position)));
            }
        }
    }

    /// The incumbent of a search that has seen only the start.
    pub fn incumbent<'c>(&self, rest: Rest, call: &'c Call) -> Incumbent<'c> {
        Incumbent::new(self.problem.costs.total(&self.start), self.start.clone(), rest, call)
    }

    /// Offers a vector of this coset at what it costs.
    pub fn offer(&self, incumbent: &Incumbent, vector: Digits) {
        incumbent.offer(self.problem.costs.total(&vector), vector);
    }

    pub fn hints(&self) -> Placed<'_> {
        Placed { hints: self.request.hints, places: self.origins.as_deref() }
    }

    pub fn tuning(&self) -> &'a Tuning {
        self.request.tuning
    }
}
