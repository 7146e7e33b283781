//! From a coset to its lightest vectors: reduce, split, search each part, and join.

use super::coordinates::{Coordinates, reduce};
use super::four_class::Symmetry;
use super::incumbent::Incumbent;
use super::objective::Component;
use super::plan::{Plan, TIES_DIMENSION};
use super::transform::{Spectrum, Wanted};
use super::{Found, Kernel, Request, Search, gray};
use crate::algebra::Bits;
use crate::base::Result;
use crate::run::{Call, Share};

/// The lightest vector in `solution` plus the kernel, or the lightest found within the budget.
pub(crate) fn minimize(
    solution: Bits,
    kernel: &dyn Kernel,
    request: Request,
    call: &Call,
) -> Result<Found<Bits>> {
    let dimension = kernel.dimension();
    let is_tiny = dimension <= 10 && solution.words().len() << dimension <= 1 << 11;
    if dimension == 0 || is_tiny && request.search == Search::Auto {
        let best =
            if dimension == 0 { solution } else { gray::enumerate_directly(solution, kernel) };
        return Ok(Found { lower: best.count_ones() as u64, best, finished: true });
    }
    let weight = solution.count_ones() as u64;
    if weight <= request.floor && dimension > TIES_DIMENSION {
        return Ok(Found { best: solution, lower: weight, finished: true });
    }
    call.show_bounds(Some((request.floor, weight)));
    let wants_classes = dimension > TIES_DIMENSION || request.search == Search::FourClass;
    let found = match reduce(&solution, kernel, wants_classes.then_some(request.hints), call) {
        Ok((objective, coordinates)) => {
            let coset = Coset { solution: &solution, kernel, coordinates };
            coset.search(&objective.into_components(), request, call)
        }
        Err(error) if error.is_out_of_reach() => Ok(descend(solution, kernel, request.floor, call)),
        Err(error) => Err(error),
    };
    call.show_bounds(None);
    found
}

/// The `count` lightest vectors in order, ties going to the least. The dimension is from 1 to 56.
pub(crate) fn lightest<K: Kernel>(
    solution: Bits,
    kernel: K,
    count: usize,
    call: &Call,
) -> Result<(impl Iterator<Item = Bits> + use<K>, bool)> {
    let (objective, coordinates) = reduce(&solution, &kernel, None, call)?;
    let (entries, finished) = Spectrum::of(&objective).top(Wanted::best(count), Share::WHOLE, call);
    let vectors = entries.into_iter().map(move |entry| {
        coordinates.solution_for(
            &Bits::from_words(vec![entry.choice], kernel.dimension()),
            &solution,
            &kernel,
        )
    });
    Ok((vectors, finished))
}

/// For a kernel too large to hold: adds basis vectors for as long as one helps.
fn descend(mut solution: Bits, kernel: &dyn Kernel, floor: u64, call: &Call) -> Found<Bits> {
    let (mut weight, mut before) = (solution.count_ones() as u64, u64::MAX);
    while weight < before {
        before = weight;
        call.begin("improving", kernel.dimension() as u64);
        for index in (0..kernel.dimension()).take_while(|_| !call.is_spent()) {
            let mut moved = kernel.basis_vector(index);
            moved ^= &solution;
            if (moved.count_ones() as u64) < weight {
                (weight, solution) = (moved.count_ones() as u64, moved);
                call.show_bounds(Some((floor, weight)));
            }
            call.advance(1);
        }
    }
    Found::new(solution, weight, floor, false, Share::WHOLE)
}

struct Coset<'a> {
    solution: &'a Bits,
    kernel: &'a dyn Kernel,
    coordinates: Coordinates,
}

impl Coset<'_> {
    fn search(
        &self,
        components: &[Component],
        request: Request,
        call: &Call,
    ) -> Result<Found<Bits>> {
        let start = self.coordinates.choice_of(self.solution);
        let mut jobs = Vec::new();
        for component in components {
            let choice = component.restrict(start.words());
            let cost = component.objective.cost(choice.words());
            jobs.push((Plan::new(&component.objective, request.search)?, component, choice, cost));
        }
        jobs.sort_by(|a, b| a.0.cycles.total_cmp(&b.0.cycles));

        let mut choice = Bits::zeros(start.len());
        let mut lower = self.coordinates.fixed;
        let mut upper = lower + jobs.iter().map(|job| job.3).sum::<u64>();
        let mut finished = true;
        for (left, (plan, component, own_choice, cost)) in (1..=jobs.len()).rev().zip(jobs) {
            // Only the costliest part is divided; every shard solves the others for itself.
            let share = if left == 1 { request.share } else { Share::WHOLE };
            let is_hopeless = !call.may_afford(plan.cycles);
            let call = &call.portion(if is_hopeless { 1.0 / left as f64 } else { 1.0 });
            upper -= cost;
            let incumbent = Incumbent::new(own_choice, cost, (lower, upper), call);
            incumbent.raise(request.floor.saturating_sub(upper));
            let symmetries = || self.symmetries(component, request);
            let done = !call.is_spent()
                && plan.run(&incumbent, Request { share, ..request }, &symmetries, call);
            finished &= done;
            lower +=
                if done && share == Share::WHOLE { incumbent.cost() } else { incumbent.lower() };
            upper += incumbent.cost();
            incumbent.choice().ones().for_each(|bit| choice.set(component.coordinates[bit], true));
        }
        let best = self.coordinates.solution_for(&choice, self.solution, self.kernel);
        Ok(Found::new(best, upper, lower.max(request.floor), finished, request.share))
    }

    /// What each hinted permutation does to a component's choices, if it maps solutions to
    /// solutions. The search checks that before it relies on one.
    fn symmetries(&self, component: &Component, request: Request) -> Vec<Symmetry> {
        let permutations = request.hints.symmetries();
        if permutations.is_empty() {
            return Vec::new();
        }
        let positions = self.coordinates.positions();
        let images_at = |coordinate: Option<usize>| -> Vec<u128> {
            let choice = Bits::from_ones(positions.len(), coordinate);
            let solution = self.coordinates.solution_for(&choice, self.solution, self.kernel);
            let image = |permute: &dyn Fn(usize) -> usize| {
                let bits = component
                    .coordinates
                    .iter()
                    .rev()
                    .map(|&bit| solution.get(permute(positions[bit])));
                bits.fold(0, |image, bit| image << 1 | u128::from(bit))
            };
            permutations.iter().map(|permute| image(permute)).collect()
        };
        let shifts = images_at(None);
        let images: Vec<Vec<u128>> =
            component.coordinates.iter().map(|&bit| images_at(Some(bit))).collect();
        let symmetry = |(index, &shift): (usize, &u128)| Symmetry {
            shift,
            images: images.iter().map(|all| all[index] ^ shift).collect(),
        };
        shifts.iter().enumerate().map(symmetry).collect()
    }
}
