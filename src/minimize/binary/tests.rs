//! The two-state searches against plain enumeration, on cosets that have four classes.

use std::sync::Arc;

use super::choices::BestChoice;
use super::code::Code;
use super::four_class::FourClass;
use super::information_sets::InformationSets;
use super::{coordinates, partition, transform};
use crate::algebra::gf2::Matrix;
use crate::algebra::{Bits, Digits, Modulus};
use crate::base::{Result, Rng};
use crate::minimize::incumbent::Rest;
use crate::minimize::{
    Columns, Costs, Hints, Kernel, Problem, Request, Scope, Search, minimize, visit_rows,
};
use crate::run::{Backend, Budget, Call, Share};

/// A coset whose four classes have ranks of every kind, with equal columns and ties aplenty.
#[derive(Clone)]
struct Sample {
    /// A row for each position.
    columns: Matrix,
    solution: Bits,
}

impl Kernel for Sample {
    fn dimension(&self) -> usize {
        self.columns.cols()
    }

    fn order(&self, _: usize) -> u8 {
        2
    }

    fn combine(&self, coefficients: &Digits) -> Digits {
        Digits::Binary(self.columns.mul_vector(&coefficients.support()))
    }

    fn visit_columns(&self, _: &Call, visit: &mut dyn FnMut(Columns) -> Result<()>) -> Result<()> {
        visit_rows(&self.columns, 0.., visit)
    }
}

impl Hints for Sample {
    fn class(&self, position: usize) -> u8 {
        position as u8 % 4
    }

    /// Hardly ever a real symmetry, and then it must do no harm.
    fn symmetries(&self) -> Vec<Box<dyn Fn(usize) -> usize + '_>> {
        let len = self.solution.len();
        vec![Box::new(move |position| len - 1 - position)]
    }
}

impl Sample {
    fn new(seed: u64) -> Self {
        let rng = &mut Rng::new(seed);
        loop {
            let (dimension, len) =
                (1 + rng.below(13), 1 + rng.below([20, 90, 700][seed as usize % 3]));
            let spaces = [(); 4].map(|()| {
                let rank = (dimension / 2 + rng.below(5)).saturating_sub(2);
                (0..rank).map(|_| Bits::random(dimension, rng)).collect::<Vec<_>>()
            });
            let column = |position: usize| {
                let mut column = Bits::zeros(dimension);
                spaces[position % 4]
                    .iter()
                    .filter(|_| rng.below(2) == 0)
                    .for_each(|vector| column ^= vector);
                column
            };
            let columns = Matrix::from_rows(&(0..len).map(column).collect::<Vec<_>>()).unwrap();
            if columns.clone().factor(&Budget::new().call()).unwrap().nullity() == 0 {
                let one_in = [2, 2, 10][rng.below(3)];
                let mut solution: Bits = (0..len).map(|_| rng.below(one_in) == 0).collect();
                solution ^= &columns.mul_vector(&Bits::random(dimension, rng));
                return Self { columns, solution };
            }
        }
    }

    fn problem(&self) -> Arc<Problem> {
        Arc::new(Problem::new(
            Arc::new(self.clone()),
            self.solution.len(),
            Modulus::TWO,
            Costs::residues(Modulus::TWO),
        ))
    }

    fn start(&self) -> Digits {
        Digits::Binary(self.solution.clone())
    }

    /// Every vector, lightest and then least first.
    fn all(&self) -> Vec<Bits> {
        let mut all = vec![self.solution.clone()];
        for index in 0..self.dimension() {
            let step = self.columns.mul_vector(&Bits::from_ones(self.dimension(), [index]));
            all.extend(all.clone().into_iter().map(|mut vector| {
                vector ^= &step;
                vector
            }));
        }
        all.sort_by_cached_key(|vector| (vector.count_ones(), vector.clone()));
        all
    }
}

fn call_for(seed: u64) -> Call {
    let backends: Vec<Backend> = Backend::available().collect();
    Budget::new()
        .backend(backends[seed as usize / 3 % backends.len()])
        .threads(1 + seed as usize % 4)
        .unwrap()
        .call()
}

#[test]
fn every_search_finds_the_minimum_in_any_number_of_shards() {
    for seed in 0..400 {
        let (sample, call, parts) = (Sample::new(seed), call_for(seed), 1 + seed as u32 % 5);
        let expected = sample.all().swap_remove(0);
        for &search in Search::ALL {
            let shards = (1..=parts).map(|part| {
                let request = Request::new(
                    search,
                    Scope::Shard(Share::new(part, parts).unwrap()),
                    0,
                    &sample,
                );
                let found = minimize(&sample.problem(), sample.start(), request, &call).unwrap();
                assert!(
                    found.is_finished && found.lower <= expected.count_ones() as u64,
                    "{search}, seed {seed}"
                );
                (found.best.sum() as usize, found.best.into_support())
            });
            let (weight, best) = shards.min().unwrap();
            assert_eq!(weight, expected.count_ones(), "{search}, seed {seed}");
            assert!(search == Search::InformationSets || best == expected, "{search}, seed {seed}");
        }
    }
}

#[test]
fn the_four_class_search_recovers_from_floors_that_are_too_high() {
    for seed in 0..400 {
        let (sample, call, parts) = (Sample::new(seed), call_for(seed), 1 + seed as u32 % 3);
        let (objective, coordinates) =
            coordinates::reduce(&sample.start(), &sample.problem(), Some(&sample), &call).unwrap();
        let expected = sample.all().swap_remove(0);
        let least_cost = expected.count_ones() as u64 - coordinates.fixed;
        let search = FourClass::new(&objective).unwrap().with_list_length(1 + seed as usize % 4);
        let shards = (1..=parts).map(|part| {
            let incumbent =
                BestChoice::new(objective.cost(&[0]), 0u8.into(), Rest::default(), &call);
            assert!(
                search.run(&[], &incumbent, Share::new(part, parts).unwrap(), &call),
                "seed {seed}"
            );
            assert!(incumbent.lower() <= least_cost, "seed {seed}");
            let choice = Bits::from_words(incumbent.best().to_u64_digits(), objective.dimension);
            (incumbent.cost(), coordinates.solution_for(&choice, &sample.solution, &sample))
        });
        assert_eq!(shards.min().unwrap(), (least_cost, expected), "seed {seed}");
    }
}

#[test]
fn no_bound_passes_the_minimum() {
    let mut positive_bounds = 0;
    for seed in 0..300 {
        let (sample, call) = (Sample::new(seed), call_for(seed));
        let (objective, coordinates) =
            coordinates::reduce(&sample.start(), &sample.problem(), None, &call).unwrap();
        let least_cost = sample.all()[0].count_ones() as u64 - coordinates.fixed;
        if objective.terms.is_empty() {
            continue;
        }
        let by_parts = partition::lower_bound(&objective, 1 + seed as usize % 9, &(), &call);
        assert!(by_parts <= least_cost, "seed {seed}");

        let incumbent = BestChoice::new(objective.cost(&[0]), 0u8.into(), Rest::default(), &call);
        let mut sets = InformationSets::new(Code::new(&objective));
        let mut cycles = 100.0;
        while !sets.advance(cycles, &incumbent, Share::WHOLE, &call) {
            assert!(incumbent.lower() <= least_cost, "seed {seed}");
            positive_bounds += usize::from(incumbent.lower() > 0 && by_parts > 0);
            cycles *= 1.5;
        }
        assert_eq!(incumbent.cost(), least_cost, "seed {seed}");
    }
    assert!(positive_bounds > 100);
}

#[test]
fn heavy_terms_do_not_overflow_a_lane() {
    let spectrum =
        transform::Spectrum::new(7, vec![(0b101, 30_000), (0b110, -30_000), (0b100_0000, 9_000)]);
    let (best, _) = spectrum.top(transform::Wanted::best(1), Share::WHOLE, &Budget::new().call());
    assert_eq!((best[0].agreement(), best[0].choice), (69_000, 0b010));
}
