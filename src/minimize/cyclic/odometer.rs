//! Exhaustive search of a coset modulo K, in mixed-radix order.
//!
//! Tasks are numbered as on an odometer, with a *wheel* for each generator. A task holds the outer
//! wheels still, and goes through all the multiples of the inner ones in Gray-code order, so that
//! each vector is the last plus one generator.
//!
//! With `d` generators it takes K^d steps, each as long as a vector. It needs no structure, and so
//! is the proof of last resort. The `trellis` wins where the generators are short, and `orbits`
//! where the board is symmetric.

use std::collections::BinaryHeap;

use super::{Generator, Moving};
use crate::algebra::{Digits, gray_code};
use crate::base::Result;
use crate::minimize::coset::Coset;
use crate::minimize::incumbent::Incumbent;
use crate::minimize::listing::Vectors;
use crate::minimize::strategy::{Advance, Planned, Strategy, Turn};
use crate::minimize::{Division, Problem};
use crate::run::{Call, Share, vectorized};

/// About how long one task takes.
const TASK_CYCLES: f64 = 2e6;

/// A vector after its cost, so that the best sorts first.
type Weighed = (u64, Vec<u8>);

pub(in crate::minimize) fn plan(coset: &Coset, allowance: f64, call: &Call) -> Planned {
    let problem = &coset.problem;
    let is_countable = problem.coset_size() < 1 << 60;
    if problem.modulus.is_two() || !is_countable || problem.generator_cycles() > allowance {
        return None;
    }
    Some(Box::new(Odometer::new(Moving::of(problem, call).ok()?)))
}

pub(in crate::minimize) fn lightest(
    problem: &Problem,
    start: &Digits,
    count: usize,
    call: &Call,
) -> Result<(Vectors, bool)> {
    let odometer = Odometer::new(Moving::of(problem, call)?);
    let start = start.clone();
    let (lightest, is_whole) = odometer.lightest(&start, count, Share::WHOLE, call);
    let vectors = lightest.into_iter().map(move |(_, own)| odometer.moving.expand(&own, &start));
    Ok((Box::new(vectors), is_whole))
}

struct Odometer {
    moving: Moving,
    /// A task turns this many wheels all the way round, and holds the later ones still.
    inner_wheels: usize,
}

fn combinations(wheels: &[Generator]) -> u64 {
    wheels.iter().map(|wheel| u64::from(wheel.order)).product()
}

impl Odometer {
    fn new(moving: Moving) -> Self {
        let fits = |&wheels: &usize| {
            combinations(&moving.generators[..wheels]) as f64 * moving.cycles_per_step()
                < TASK_CYCLES
        };
        Self { inner_wheels: (1..=moving.generators.len()).take_while(fits).count(), moving }
    }

    /// The lightest of a share in order, and whether there was time to see all of it.
    fn lightest(
        &self,
        start: &Digits,
        count: usize,
        share: Share,
        call: &Call,
    ) -> (Vec<Weighed>, bool) {
        let start = self.moving.restrict(&start.values());
        let outer = &self.moving.generators[self.inner_wheels..];
        let tasks = combinations(outer);
        call.begin("enumerating", share.task_count(tasks));
        let (heaps, is_finished) =
            call.deal(share.tasks(tasks), BinaryHeap::new, |kept, mut task| {
                let mut vector = start.clone();
                for wheel in outer {
                    self.moving.modulus.add_scaled(
                        &mut vector,
                        &wheel.vector,
                        (task % u64::from(wheel.order)) as u8,
                    );
                    task /= u64::from(wheel.order);
                }
                vectorized!(call.backend, self.turn(vector, kept, count));
                call.advance(1);
            });
        let mut lightest = Vec::from_iter(heaps.into_iter().flatten());
        lightest.sort_unstable();
        lightest.truncate(count);
        (lightest, is_finished)
    }

    /// Keeps the `count` lightest of the vectors that the inner wheels reach from this one.
    #[inline(always)]
    fn turn(&self, mut vector: Vec<u8>, kept: &mut BinaryHeap<Weighed>, count: usize) {
        let Moving { generators, costs, modulus, .. } = &self.moving;
        let inner = &generators[..self.inner_wheels];
        let mut steps = gray_code::steps(inner.iter().map(|wheel| wheel.order));
        loop {
            let cost = costs.total_of(&vector);
            if kept.len() < count {
                kept.push((cost, vector.clone()));
            } else if let Some(mut worst) =
                kept.peek_mut().filter(|worst| (cost, &vector) < (worst.0, &worst.1))
            {
                *worst = (cost, vector.clone());
            }
            let Some(wheel) = steps.next() else { return };
            modulus.add_scaled(&mut vector, &inner[wheel].vector, 1);
        }
    }
}

impl Strategy for Odometer {
    fn name(&self) -> &'static str {
        "odometer"
    }

    fn cycles_to_prove(&self, _: u64) -> f64 {
        combinations(&self.moving.generators) as f64 * self.moving.cycles_per_step()
    }

    fn advance(
        &mut self,
        coset: &Coset,
        turn: Turn,
        incumbent: &Incumbent,
        call: &Call,
    ) -> Advance {
        let (lightest, is_finished) = self.lightest(&coset.start, 1, turn.share, call);
        for (_, own) in lightest {
            coset.offer(incumbent, self.moving.expand(&own, &coset.start));
        }
        Advance::finished_if(is_finished)
    }

    fn division(&self, coset: &Coset) -> Option<Division> {
        let generators = &self.moving.generators;
        let entries = generators.iter().flat_map(|wheel| wheel.vector.iter().chain([&wheel.order]));
        let division =
            Division::new("odometer").with("tasks", combinations(&generators[self.inner_wheels..]));
        Some(
            division
                .with_digest("generators", entries.map(|&entry| entry.into()))
                .with_start(&coset.start),
        )
    }
}
