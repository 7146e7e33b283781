//! The lightest vector in a coset modulo K, whose kernel is a direct sum of cyclic groups.
//!
//! The weight is the sum of the residues, which is no sum over the prime powers of K, so the whole
//! joined kernel is searched at once.

use std::collections::BinaryHeap;

use num_integer::Integer;

use super::Found;
use crate::algebra::Modulus;
use crate::base::Rng;
use crate::run::{Call, Share, vectorized};

#[derive(Clone, Debug)]
pub(crate) struct Generator {
    pub vector: Vec<u8>,
    pub order: u8,
}

/// A vector after its weight, so that the best sorts first.
type Weighed = (u64, Vec<u8>);

#[inline(always)]
fn weight(vector: &[u8]) -> u64 {
    // No chunk can overflow, and narrow sums vectorize well.
    let chunk_sum =
        |chunk: &[u8]| chunk.iter().fold(0u16, |sum, &value| sum.wrapping_add(value.into()));
    vector.chunks(256).map(|chunk| u64::from(chunk_sum(chunk))).sum()
}

/// `floor` is a weight that no vector of the coset is below.
pub(crate) fn minimize(
    mut solution: Vec<u8>,
    generators: &[Generator],
    modulus: Modulus,
    floor: u64,
    share: Share,
    call: &Call,
) -> Found<Vec<u8>> {
    let mut parts: Vec<_> = components(generators, solution.len())
        .into_iter()
        .map(|(positions, members)| {
            // Padding to whole vectors spares each step a scalar tail.
            let restrict = |vector: &[u8]| {
                let mut own: Vec<u8> = positions.iter().map(|&position| vector[position]).collect();
                own.resize(positions.len().next_multiple_of(64), 0);
                own
            };
            let generators = members.iter().map(|&index| Generator {
                vector: restrict(&generators[index].vector),
                ..generators[index]
            });
            (
                Coset { start: restrict(&solution), generators: generators.collect(), modulus },
                positions,
            )
        })
        .collect();
    parts.sort_by(|a, b| a.0.cycles().total_cmp(&b.0.cycles()));

    let (mut upper, mut finished) = (weight(&solution), true);
    let mut lower =
        upper - parts.iter().map(|(part, _)| weight(&part.start) - part.floor()).sum::<u64>();
    for (left, (part, positions)) in (1..=parts.len()).rev().zip(parts) {
        call.show_bounds(Some((lower.max(floor), upper)));
        let share = if left == 1 { share } else { Share::WHOLE };
        let is_hopeless =
            part.size() > 1e18 || share == Share::WHOLE && !call.may_afford(part.cycles());
        let call = &call.portion(if is_hopeless { 1.0 / left as f64 } else { 1.0 });
        upper -= weight(&part.start);
        let good_enough = part.floor().max(floor.saturating_sub(upper));
        let allowance = if is_hopeless { f64::INFINITY } else { (part.cycles() / 64.0).min(2e8) };
        let mut best = part.improve(allowance, good_enough, call);
        let mut done = best.0 <= good_enough && part.size() > f64::from(1 << 24);
        if !done && !is_hopeless {
            let (lightest, seen_all) = part.lightest(1, share, call);
            (best, done) = (lightest.into_iter().fold(best, Ord::min), seen_all);
        }
        if done && share == Share::WHOLE {
            lower += best.0 - part.floor();
        }
        (upper, finished) = (upper + best.0, finished && done);
        positions.iter().zip(best.1).for_each(|(&position, value)| solution[position] = value);
    }
    call.show_bounds(None);
    Found::new(solution, upper, lower.max(floor), finished, share)
}

/// The `count` lightest vectors in order, and whether the budget let all be seen.
pub(crate) fn lightest(
    start: Vec<u8>,
    generators: Vec<Generator>,
    modulus: Modulus,
    count: usize,
    call: &Call,
) -> (Vec<Vec<u8>>, bool) {
    let (lightest, finished) =
        Coset { start, generators, modulus }.lightest(count, Share::WHOLE, call);
    (lightest.into_iter().map(|(_, vector)| vector).collect(), finished)
}

/// The positions and generators of each set of generators that overlap.
fn components(generators: &[Generator], len: usize) -> Vec<(Vec<usize>, Vec<usize>)> {
    let mut labels: Vec<usize> = (0..generators.len()).collect();
    let mut owners = vec![None; len];
    for (index, generator) in generators.iter().enumerate() {
        for (owner, _) in owners.iter_mut().zip(&generator.vector).filter(|&(_, &value)| value != 0)
        {
            let joining = labels[*owner.get_or_insert(index)];
            if joining != index {
                labels
                    .iter_mut()
                    .filter(|label| **label == joining)
                    .for_each(|label| *label = index);
            }
        }
    }
    let mut parts = vec![(Vec::new(), Vec::new()); generators.len()];
    for (position, owner) in owners.iter().enumerate() {
        owner.iter().for_each(|&owner| parts[labels[owner]].0.push(position));
    }
    labels.iter().enumerate().for_each(|(index, &label)| parts[label].1.push(index));
    parts.retain(|(_, members)| !members.is_empty());
    parts
}

struct Coset {
    start: Vec<u8>,
    generators: Vec<Generator>,
    modulus: Modulus,
}

impl Coset {
    fn size(&self) -> f64 {
        self.generators.iter().map(|generator| f64::from(generator.order)).product()
    }

    fn cycles_per_step(&self) -> f64 {
        self.start.len() as f64 / 12.0 + 20.0
    }

    fn cycles(&self) -> f64 {
        self.size() * self.cycles_per_step()
    }

    /// Each position changes only by multiples of its column's gcd with K.
    fn floor(&self) -> u64 {
        let mut steps = vec![self.modulus.get(); self.start.len()];
        for generator in &self.generators {
            steps
                .iter_mut()
                .zip(&generator.vector)
                .filter(|(step, _)| **step > 1)
                .for_each(|(step, value)| *step = step.gcd(value));
        }
        self.start.iter().zip(steps).map(|(value, step)| u64::from(value % step)).sum()
    }

    /// Counts through the coset as an odometer does. A wheel that has gone round is back at 0.
    fn lightest(&self, count: usize, share: Share, call: &Call) -> (Vec<Weighed>, bool) {
        let mut inner_size = 1.0;
        let wheels = self.generators.iter().take_while(|generator| {
            inner_size *= f64::from(generator.order);
            inner_size * self.cycles_per_step() < 2e6
        });
        let (inner, outer) = self.generators.split_at(wheels.count());
        let tasks: u64 = outer.iter().map(|generator| u64::from(generator.order)).product();
        call.begin("enumerating", share.task_count(tasks));
        let (heaps, finished) =
            call.deal(share.tasks(tasks), BinaryHeap::<Weighed>::new, |kept, mut task| {
                let mut vector = self.start.clone();
                for generator in outer {
                    self.modulus.add_scaled(
                        &mut vector,
                        &generator.vector,
                        (task % u64::from(generator.order)) as u8,
                    );
                    task /= u64::from(generator.order);
                }
                vectorized!(call.backend, self.turn(inner, vector, kept, count));
                call.advance(1);
            });
        let mut lightest: Vec<Weighed> = heaps.into_iter().flatten().collect();
        lightest.sort_unstable();
        lightest.truncate(count);
        (lightest, finished)
    }

    #[inline(always)]
    fn turn(
        &self,
        wheels: &[Generator],
        mut vector: Vec<u8>,
        kept: &mut BinaryHeap<Weighed>,
        count: usize,
    ) {
        let mut turns = vec![0; wheels.len()];
        'odometer: loop {
            let weight = weight(&vector);
            if kept.len() < count {
                kept.push((weight, vector.clone()));
            } else if let Some(mut worst) =
                kept.peek_mut().filter(|worst| (weight, &vector) < (worst.0, &worst.1))
            {
                *worst = (weight, vector.clone());
            }
            for (wheel, turn) in wheels.iter().zip(&mut turns) {
                self.modulus.add_scaled(&mut vector, &wheel.vector, 1);
                *turn += 1;
                if *turn < wheel.order {
                    continue 'odometer;
                }
                *turn = 0;
            }
            return;
        }
    }

    /// Local search. It steps along each generator while that helps, and then trades generators so
    /// that only one of them changes some position that is now 0.
    fn improve(&self, mut cycles: f64, good_enough: u64, call: &Call) -> Weighed {
        let (modulus, mut generators, mut rng) =
            (self.modulus, self.generators.clone(), Rng::new(0));
        let mut best = (weight(&self.start), self.start.clone());
        let per_round = self.cycles_per_step()
            * generators.iter().map(|generator| f64::from(generator.order) + 2.0).sum::<f64>();
        call.begin("improving", 0);
        while cycles > per_round && best.0 > good_enough && !call.is_spent() {
            cycles -= per_round;
            let position = (0..8)
                .map(|_| rng.below(self.start.len()))
                .min_by_key(|&position| best.1[position])
                .unwrap_or(0);
            let chosen = rng.below(generators.len());
            let pivot = generators[chosen].clone();
            vectorized!(call.backend, {
                for (index, generator) in
                    generators.iter_mut().enumerate().take_while(|_| !call.is_spent())
                {
                    let mut vector = best.1.clone();
                    for _ in 1..generator.order {
                        modulus.add_scaled(&mut vector, &generator.vector, 1);
                        if weight(&vector) < best.0 {
                            best = (weight(&vector), vector.clone());
                        }
                    }
                    let cancels = |&factor: &u8| {
                        modulus.add(
                            generator.vector[position],
                            modulus.mul(factor, pivot.vector[position]),
                        ) == 0
                    };
                    if index != chosen && generator.order.is_multiple_of(pivot.order) {
                        let factor = (0..pivot.order).find(cancels).unwrap_or(0);
                        modulus.add_scaled(&mut generator.vector, &pivot.vector, factor);
                    }
                }
            });
        }
        best
    }
}
