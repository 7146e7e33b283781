//! The search and its lists against the plain transform, on problems with real symmetries.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Mutex;

use super::blocks::{Blocks, ScoredKey, Sink};
use super::linear::combine;
use super::sieve::{BLOCK_BITS, Sieve};
use super::*;
use crate::base::Rng;
use crate::minimize::binary::objective::Term;
use crate::minimize::binary::transform::{Spectrum, Wanted};
use crate::minimize::incumbent::Rest;
use crate::run::{Backend, Budget, locked, vectorized};

/// A generator of a group: how it permutes each four bits of a choice, and the classes.
type Generator = ([usize; 4], [usize; 4]);

/// No symmetry; a half turn; the square of odd side and of even side; a quarter turn; and a group
/// of order three, which need not keep any block.
const GROUPS: [&[Generator]; 6] = [
    &[],
    &[([1, 0, 3, 2], [0, 1, 2, 3])],
    &[([1, 0, 3, 2], [0, 1, 2, 3]), ([0, 2, 1, 3], [0, 2, 1, 3])],
    &[([1, 0, 3, 2], [1, 0, 3, 2]), ([0, 2, 1, 3], [0, 2, 1, 3])],
    &[([1, 2, 3, 0], [1, 2, 3, 0])],
    &[([1, 2, 0, 3], [0, 2, 3, 1])],
];

struct Sample {
    objective: Objective,
    symmetries: Vec<Symmetry>,
}

impl Sample {
    /// Each class starts with up to `terms` terms of about this `rank`, and gains their images.
    fn new(seed: u64, dimension: usize, rank: usize, terms: usize) -> Self {
        let (rng, group) = (&mut Rng::new(seed), GROUPS[seed as usize % GROUPS.len()]);
        let vector = |rng: &mut Rng| u128::from(rng.word() % (1 << dimension));
        let images = |&(bits, _): &Generator| -> Vec<u128> {
            let image = |bit: usize| {
                if bit < dimension / 4 * 4 { bit / 4 * 4 + bits[bit % 4] } else { bit }
            };
            (0..dimension).map(|bit| 1 << image(bit)).collect()
        };
        let maps: Vec<Vec<u128>> = group.iter().map(images).collect();
        let (heaviest, one_negative_in) = ([1, 1, 3, 40][rng.below(4)], [2, 2, 2, 9][rng.below(4)]);
        let mut biases = BTreeMap::new();
        for class in 0..4 {
            let space: Vec<u128> = (0..rank + rng.below(3)).map(|_| vector(rng)).collect();
            for _ in 0..terms / 2 + rng.below(terms / 2 + 1) {
                let sign = if rng.below(one_negative_in) == 0 { -1 } else { 1 };
                let bias = sign * (1 + rng.below(heaviest) as i32);
                let mut orbit = vec![(class, combine(&space, rng.word().into()))];
                while let Some((class, column)) = orbit.pop() {
                    if column != 0 && biases.insert((class, column), bias) != Some(bias) {
                        let images = group.iter().zip(&maps);
                        orbit.extend(images.map(|(own, map)| (own.1[class], combine(map, column))));
                    }
                }
            }
        }
        // Moving the origin makes the symmetries affine.
        let (origin, mut objective) = (vector(rng), Objective::new(dimension));
        for ((class, column), bias) in biases {
            let bias = if (column & origin).count_ones() % 2 == 1 { -bias } else { bias };
            objective.push(&[column as u64], Term { bias, class: class as u8, position: 0 });
        }
        let symmetry =
            |images: Vec<u128>| Symmetry { shift: combine(&images, origin) ^ origin, images };
        Self { objective, symmetries: maps.into_iter().map(symmetry).collect() }
    }

    /// The cost and the choice that a share ends with, and its lower bound.
    fn search(&self, search: &FourClass, share: Share, call: &Call) -> ((u64, u64), u64) {
        let incumbent =
            BestChoice::new(self.objective.cost(&[0]), 0u8.into(), Rest::default(), call);
        assert!(search.run(&self.symmetries, &incumbent, share, call));
        ((incumbent.cost(), incumbent.best().try_into().unwrap()), incumbent.lower())
    }

    fn assert_finds(&self, expected: (u64, u64), search: &FourClass, seed: u64) {
        let parts = 1 + seed as u32 / 6 % 4;
        let shards = (1..=parts).map(|part| {
            let (best, lower) =
                self.search(search, Share::new(part, parts).unwrap(), &call_for(seed));
            assert!(lower <= expected.0, "seed {seed}");
            best
        });
        assert_eq!(shards.min(), Some(expected), "seed {seed}");
    }
}

fn call_for(seed: u64) -> Call {
    let backends: Vec<Backend> = Backend::available().collect();
    let backend = backends[seed as usize / 7 % backends.len()];
    Budget::new().backend(backend).threads(1 + seed as usize / 5 % 3).unwrap().call()
}

#[test]
fn the_samples_have_the_groups_that_they_claim_and_no_false_one() {
    for (seed, order) in (0..).zip([1, 2, 8, 8, 4, 3]) {
        let Sample { objective, mut symmetries } = Sample::new(seed, 12, 5, 20);
        symmetries.push(Symmetry { images: (0..12).map(|bit| 1 << bit).collect(), shift: 5 });
        let group = Group::new(&FourClass::new(&objective).unwrap().classes, &symmetries);
        let costs: Vec<u64> =
            group.orbit(77).map(|image| objective.cost(&[image as u64])).collect();
        assert_eq!(costs, vec![objective.cost(&[77]); order]);
    }
}

#[test]
fn symmetric_problems_match_enumeration_with_lists_of_any_length() {
    for seed in 0..600 {
        let rng = &mut Rng::new(!seed);
        let dimension = 1 + rng.below(12);
        let sample = Sample::new(seed, dimension, rng.below(dimension / 2 + 1), 2 + rng.below(24));
        let all = (0..1 << dimension).map(|choice| (sample.objective.cost(&[choice]), choice));
        let search = FourClass::new(&sample.objective).unwrap();
        let search = match rng.below(6) {
            0 | 1 => search,
            length => search.with_list_length(length - 1),
        };
        sample.assert_finds(all.min().unwrap(), &search, seed);
    }
}

#[test]
fn larger_problems_match_the_transform() {
    for seed in 0..36 {
        let dimension = 15 + seed as usize % 5;
        // Symmetries that keep a class multiply its rank.
        let rank = [dimension / 2, dimension / 4, 3, dimension / 4, 3, 4][seed as usize % 6];
        let sample = Sample::new(seed, dimension, rank, 150);
        let spectrum = Spectrum::of(&sample.objective);
        let best = spectrum.top(Wanted::best(1), Share::WHOLE, &call_for(seed)).0[0];
        let search = FourClass::new(&sample.objective).unwrap();
        sample.assert_finds((spectrum.cost(best), best.choice), &search, seed);
    }
}

struct Above(i64, Mutex<Vec<ScoredKey>>);

impl Sink for Above {
    fn floor(&self) -> i64 {
        self.0
    }

    fn take(&self, entries: &[ScoredKey]) {
        locked(&self.1).extend(entries);
    }
}

#[test]
fn a_scan_gives_one_key_from_each_good_orbit() {
    for seed in 0..60 {
        let (dimension, call) = (16 + seed as usize % 7, call_for(seed));
        let sample = Sample::new(seed, dimension, dimension + 4, [60, 500][seed as usize / 6 % 2]);
        let classes = FourClass::new(&sample.objective).unwrap().classes;
        let (class, group) = (&classes[0], Group::new(&classes, &sample.symmetries));
        let units: Vec<u64> = (0..class.rank).map(|bit| 1 << bit).collect();
        let spectrum = Spectrum::new(class.rank, class.terms_along(&units, 0));
        let best = spectrum.top(Wanted::best(500), Share::WHOLE, &call).0;
        let sink = Above(best[499].agreement() - class.offset, Mutex::default());
        let entries = best
            .iter()
            .map(|own| ScoredKey { key: own.choice, value: own.agreement() - class.offset });
        let mut expected: Vec<ScoredKey> = entries.filter(|entry| entry.value > sink.0).collect();
        expected.sort();

        assert!(Blocks::new(class, group.maps_onto(0)).scan(&sink, &call));
        let orbit = |&ScoredKey { key, value }: &ScoredKey| -> BTreeSet<ScoredKey> {
            group.maps_onto(0).iter().map(|map| ScoredKey { key: map.apply(key), value }).collect()
        };
        let mut found: Vec<ScoredKey> = locked(&sink.1).iter().flat_map(orbit).collect();
        found.sort();
        assert!(!found.is_empty() && found == expected, "seed {seed}");
    }
}

#[test]
fn symmetries_spare_most_of_the_blocks() {
    struct Counter(Mutex<usize>);
    impl Sink for Counter {
        fn floor(&self) -> i64 {
            1000
        }

        fn take(&self, _: &[ScoredKey]) {
            *locked(&self.0) += 1;
        }
    }
    let sample = Sample::new(2, 28, 28, 40);
    let classes = FourClass::new(&sample.objective).unwrap().classes;
    let (group, blocks) = (Group::new(&classes, &sample.symmetries), Counter(0.into()));
    Blocks::new(&classes[0], group.maps_onto(0)).scan(&blocks, &call_for(7));
    assert!((2048 / 8..2048 / 3).contains(&*locked(&blocks.0)), "{:?}", blocks.0);
}

#[test]
fn the_sieve_hides_no_good_place_when_it_overflows() {
    let mut overflows = 0;
    for seed in 0..40 {
        let (rng, call, dimension) = (&mut Rng::new(seed), call_for(seed), BLOCK_BITS + 2);
        let (count, planted) = ([1, 300, 4000, 5500][seed as usize % 4], rng.word());
        // Up to all of the terms agree with one place, or disagree with it.
        let (one_in, sign) = (1 + rng.below(8), [1, -1][rng.below(2)]);
        let mut term = |_| {
            let column = rng.word() % (1 << dimension);
            let bits = if rng.below(one_in) == 0 { column & planted } else { rng.word() };
            (column, if bits.count_ones() % 2 == 0 { sign } else { -sign })
        };
        let terms: Vec<(u64, i32)> = (0..count).map(&mut term).collect();
        let sieve = Sieve::new(dimension, &terms).unwrap();
        let at_least = [0, 3, 4, 9][seed as usize / 4 % 4] * (count as i64).isqrt() - 1;
        let wanted = Wanted { count: 1 << dimension, at_least };
        let good = Spectrum::new(dimension, terms).top(wanted, Share::WHOLE, &call).0;
        let mut expected = vec![None; 1 << dimension];
        good.iter().for_each(|entry| expected[entry.choice as usize] = Some(entry.agreement()));

        let mut space = sieve.workspace();
        for block in [2, 0, 3, 1] {
            let mut reports = Vec::new();
            let report = |place, agreement| reports.push((place, agreement));
            vectorized!(call.backend, sieve.sift(&mut space, block, at_least, report));
            for (place, agreement) in reports {
                let expected = expected[(block as usize) << BLOCK_BITS | place].take();
                assert!(agreement.is_none() || agreement == expected, "seed {seed}");
                overflows += usize::from(agreement.is_none());
            }
        }
        assert!(expected.iter().all(Option::is_none), "seed {seed}");
    }
    assert!(overflows > 0);
}

#[test]
fn the_sieve_refuses_terms_that_overflow_its_first_levels() {
    assert!(Sieve::new(BLOCK_BITS, &[(0, 100), (32, -27)]).is_some());
    assert!(Sieve::new(BLOCK_BITS, &[(0, 100), (32, -28)]).is_none());
}

#[test]
fn each_first_key_belongs_to_one_shard() {
    for seed in 0..6 {
        let (sample, call) = (Sample::new(seed, 12, 12, 30), call_for(seed));
        let search = FourClass::new(&sample.objective).unwrap();
        let group = Group::new(&search.classes, &sample.symmetries);
        let lists = Lists::new(&search.classes, &group, [usize::MAX / 8; 4], &call).unwrap();
        let listed: Vec<u64> =
            lists.of(2).bands.iter().flat_map(|band| band.keys.clone()).collect();
        let incumbent = &BestChoice::new(0, 0u8.into(), Rest::default(), &call);
        let shards = [1, 2, 3].map(|part| {
            let share = Share::new(part, 3).unwrap();
            let pass = Pass { search: &search, lists: &lists, incumbent, least_target: 0, share };
            BTreeSet::from_iter(pass.own_keys(2, &listed))
        });
        let keys = 1 << search.classes[2].rank;
        assert!(shards.iter().all(|shard| shard.len() > keys / 4), "seed {seed}");
        assert_eq!(shards.iter().map(BTreeSet::len).sum::<usize>(), keys, "seed {seed}");
        assert_eq!(shards.iter().flatten().collect::<BTreeSet<_>>().len(), keys, "seed {seed}");
    }
}

#[test]
fn parameters_follow_the_problem_and_not_the_lists() {
    let search = |seed| FourClass::new(&Sample::new(seed, 20, 10, 100).objective).unwrap();
    assert_eq!(search(0).parameters(), search(0).with_list_length(1).parameters());
    assert_ne!(search(0).parameters(), search(6).parameters());
}
