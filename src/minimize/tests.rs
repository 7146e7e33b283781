//! Every strategy, every bound and the scheduler against plain enumeration, on random systems.

use std::sync::Arc;
use std::time::Duration;

use super::coset::Coset;
use super::incumbent::Rest;
use super::portfolio::Portfolio;
use super::strategy::{Advance, Planner, Turn};
use super::*;
use crate::algebra::{Modulus, Sparse};
use crate::base::{ErrorKind, Rng};
use crate::run::{Backend, Budget, Call};

const MODULI: [u8; 6] = [2, 3, 4, 6, 8, 9];

/// Thresholds under which a coset of a few thousand vectors takes the paths of a huge one.
const STRAINED: Tuning = Tuning {
    ties: 0,
    tiny_words: 8,
    quick: 0.0,
    early_search: 1e3,
    planning_ratio: 1e-9,
    opening_ratio: 0.01,
    trellis_states: 100.0,
    trellis_lanes: 6,
    trellis_decisions: 200,
    threaded_states: 64,
    meeting_entries: 300,
    listed_part: 0.0,
    orbit_planning: 0.0,
    ..Tuning::DEFAULT
};

const TUNINGS: [Tuning; 4] = [
    STRAINED,
    Tuning { ties: 1 << 24, ..STRAINED },
    Tuning { trellis_states: 1e6, trellis_lanes: 40, meeting_entries: 1 << 20, ..STRAINED },
    Tuning { planning_ratio: 1e-9, ..Tuning::DEFAULT },
];

/// Positions in rows of this many.
struct Rows(usize);

impl Hints for Rows {
    fn class(&self, position: usize) -> u8 {
        position as u8 % 4
    }

    fn orders(&self) -> Vec<Key<'_>> {
        vec![Box::new(|position| position as u64), Box::new(|position| (position % self.0) as u64)]
    }

    /// Without a width, the layers come from the equations.
    fn layerings(&self) -> Vec<Key<'_>> {
        Vec::from_iter(
            (self.0 > 1).then(|| Box::new(|position: usize| (position / self.0) as u64) as Key),
        )
    }
}

struct Sample {
    seed: u64,
    problem: Arc<Problem>,
    start: Digits,
    hints: Box<dyn Hints>,
    tuning: &'static Tuning,
    /// Every vector after its cost, in order.
    all: Vec<(u64, Digits)>,
}

impl Sample {
    fn new(seed: u64) -> Self {
        let (rng, modulus) =
            (&mut Rng::new(seed), Modulus::new(MODULI[seed as usize % MODULI.len()]).unwrap());
        loop {
            let len = 4 + rng.below(28);
            let (by_position, costs) =
                (random_equations(len, modulus, rng), random_costs(len, modulus, rng));
            let problem =
                Problem::of_equations(by_position, modulus, costs, &Budget::new().call()).unwrap();
            if (8..=6000).contains(&problem.coset_size()) {
                let start = Digits::random(len, modulus, rng);
                let (all, hints) = (enumerate(&problem, &start), Box::new(Rows(1 + rng.below(3))));
                let tuning = &TUNINGS[seed as usize / MODULI.len() % TUNINGS.len()];
                return Self { seed, problem: Arc::new(problem), start, hints, tuning, all };
            }
        }
    }

    fn coset(&self, scope: Scope) -> Coset<'_> {
        let request = Request {
            search: Search::FourClass,
            scope,
            floor: 0,
            hints: &*self.hints,
            excluded: None,
            tuning: self.tuning,
        };
        Coset::whole(&self.problem, self.start.clone(), request)
    }

    fn contains(&self, vector: &Digits) -> bool {
        self.all.binary_search(&(self.problem.costs.total(vector), vector.clone())).is_ok()
    }

    /// Searches in shards that each have their own threads and back end. False if nothing fits.
    fn is_solved_by(&self, portfolio: Portfolio, name: &str) -> bool {
        let (rng, context) = (&mut Rng::new(!self.seed), format!("{name}, seed {}", self.seed));
        let (parts, mut shards) = (1 + rng.below(4) as u32, Vec::new());
        for part in 1..=parts {
            let scope = if parts == 1 {
                Scope::Whole
            } else {
                Scope::Shard(Share::new(part, parts).unwrap())
            };
            match schedule::search(portfolio, self.coset(scope), &any_budget(rng).call()) {
                Err(error) if error.kind() == ErrorKind::Unsupported => return false,
                found => shards.push(found.unwrap()),
            }
        }
        for found in &shards {
            assert!(
                found.is_finished && found.lower <= self.all[0].0 && self.contains(&found.best),
                "{context}"
            );
            assert_eq!(found.division, shards[0].division, "{context}");
        }
        let best = shards
            .into_iter()
            .map(|found| (self.problem.costs.total(&found.best), found.best))
            .min()
            .unwrap();
        assert_eq!(best.0, self.all[0].0, "{context}");
        // Twins keep a tie only where each costs the same, and something.
        let keeps_ties = self.tuning.ties > 0
            && (portfolio.splitters.is_empty() || self.problem.costs.common_table().is_some());
        assert!(
            !keeps_ties || ["information sets", "distances"].contains(&name) || best == self.all[0],
            "{context}"
        );
        true
    }
}

/// A band, a tree or a dense system, with some equal columns and some empty ones.
fn random_equations(len: usize, modulus: Modulus, rng: &mut Rng) -> Sparse {
    let (kind, count) = (rng.below(4), len.saturating_sub(1 + rng.below(12)).max(1));
    let (mut by_position, mut column) = (Sparse::new(count), Vec::new());
    for position in 0..len {
        let own = position * count / len;
        let mut equations = match kind {
            0 | 1 => Vec::from_iter(own.saturating_sub(1)..count.min(own + 1 + kind)),
            2 => vec![rng.below(own + 1), own],
            _ => Vec::from_iter((0..count).filter(|_| rng.below(2) == 0)),
        };
        equations.dedup();
        if rng.below(8) > 0 {
            column = equations
                .into_iter()
                .map(|equation| (equation, 1 + rng.below(usize::from(modulus.get()) - 1) as u8))
                .collect();
            column.retain(|_| rng.below(10) > 0);
        }
        by_position.push_row(column.iter().copied()).unwrap();
    }
    by_position
}

fn random_costs(len: usize, modulus: Modulus, rng: &mut Rng) -> Costs {
    let states = u64::from(modulus.get());
    let table = |cost: &dyn Fn(u64) -> u64| Vec::from_iter((0..states).map(cost));
    match rng.below(5) {
        0 | 1 => Costs::residues(modulus),
        2 => Costs::uniform(table(&|value| value.min(states - value))),
        3 => Costs::uniform(table(&|value| value.min(1))),
        _ => {
            let tables =
                [table(&|value| value), table(&|value| 3000 * value.min(1)), table(&|_| 0)];
            Costs::by_position(&tables, (0..len).map(|_| rng.below(3) as u32).collect())
        }
    }
}

fn enumerate(problem: &Problem, start: &Digits) -> Vec<(u64, Digits)> {
    let mut all = vec![start.clone()];
    for index in 0..problem.dimension() {
        let (generator, before) = (problem.generator(index), all.len());
        for earlier in 0..before * usize::from(problem.kernel.order(index) - 1) {
            let mut next = all[earlier].clone();
            next.add_scaled(&generator, 1, problem.modulus);
            all.push(next);
        }
    }
    let cost = |vector: &Digits| {
        (0..problem.len).map(|position| problem.costs.of(position, vector.get(position))).sum()
    };
    let mut weighed = Vec::from_iter(all.into_iter().map(|vector| (cost(&vector), vector)));
    weighed.sort_unstable();
    weighed
}

fn any_budget(rng: &mut Rng) -> Budget {
    let backends = Vec::from_iter(Backend::available());
    Budget::new()
        .time_limit(None)
        .backend(backends[rng.below(backends.len())])
        .threads(1 + rng.below(3))
        .unwrap()
}

/// A count of cases for each modulus, all of which must have had some where a strategy applies.
#[derive(Debug, Default)]
struct Coverage([usize; MODULI.len()]);

#[derive(Clone, Copy)]
enum States {
    Two,
    More,
    Any,
}

impl Coverage {
    fn count(&mut self, seed: u64, has_run: bool) {
        self.0[seed as usize % MODULI.len()] += usize::from(has_run);
    }

    fn check(&self, states: States, name: &str) {
        let counts = match states {
            States::Two => &self.0[..1],
            States::More => &self.0[1..],
            States::Any => &self.0[..],
        };
        assert!(counts.iter().all(|&count| count >= 5), "{name} has hardly run: {self:?}");
    }
}

fn samples() -> Vec<Sample> {
    (0..360).map(Sample::new).collect()
}

/// Only where its table is small, and its costs count steps.
fn small_distances(coset: &Coset, allowance: f64, call: &Call) -> strategy::Planned {
    let syndromes =
        f64::from(coset.problem.modulus.get()).powi(coset.problem.extent()?.equations as i32);
    coset.problem.costs.unit_steps().filter(|_| syndromes < 1e5)?;
    syndromes::distances::plan(coset, allowance, call)
}

#[test]
fn each_proof_finds_the_minimum_in_any_number_of_shards() {
    const PROOFS: [(&str, &[Planner], States); 8] = [
        ("gray", &[binary::plan_gray], States::Two),
        ("transform", &[binary::plan_transform], States::Two),
        ("four classes", &[binary::plan_four_class], States::Two),
        ("information sets", &[binary::plan_information_sets], States::Two),
        ("odometer", &[cyclic::odometer::plan], States::More),
        ("trellis", &[trellis::plan], States::Any),
        ("tree", &[tree::plan], States::Any),
        ("distances", &[small_distances], States::Any),
    ];
    let samples = samples();
    for (name, measured_proofs, states) in PROOFS {
        for splitters in [&[], Portfolio::GENERAL.splitters] {
            let (portfolio, mut coverage) =
                (Portfolio { measured_proofs, splitters, ..Portfolio::EMPTY }, Coverage::default());
            let is_quick = |sample: &&Sample| {
                name != "tree"
                    || tree::plan(&sample.coset(Scope::Whole), 1e9, &Budget::new().call())
                        .is_some_and(|tree| tree.cycles_to_prove(0) < 2e7)
            };
            for sample in samples.iter().filter(is_quick) {
                coverage.count(sample.seed, sample.is_solved_by(portfolio, name));
            }
            coverage.check(states, name);
        }
    }
}

#[test]
fn the_trellis_from_the_equations_is_that_from_the_generators() {
    let call = &Budget::new().call();
    for sample in samples() {
        let (problem, keys) = (&sample.problem, &sample.hints.orders()[..1]);
        let (positions, equations) =
            (Vec::from_iter(0..problem.len as u32), problem.kernel.equations(call).unwrap());
        let code = trellis::Code::of_equations(equations, &positions, problem).unwrap();
        let trellis =
            code.cheapest(keys, 1, sample.tuning, &mut trellis::Effort::new(1e9, call)).unwrap();
        let cost = |position, shift| {
            problem.costs.of(position, problem.modulus.add(sample.start.get(position), shift))
                as i64
        };
        let (lightest, mut vector) =
            (trellis.lightest(&cost, Share::WHOLE, call).lightest.unwrap(), sample.start.clone());
        lightest.apply(&mut vector, problem.modulus);
        assert!(
            lightest.cost as u64 == sample.all[0].0 && sample.contains(&vector),
            "seed {}",
            sample.seed
        );
    }
}

#[test]
fn the_scheduler_finds_the_minimum_by_any_route() {
    for sample in samples() {
        assert!(sample.is_solved_by(Portfolio::GENERAL, "all together"));
    }
}

#[test]
fn each_gradual_strategy_stays_in_the_coset_and_below_the_minimum() {
    #[derive(PartialEq)]
    enum Gain {
        Bound,
        Vector,
    }
    let gradual: [(&str, Planner, States, Gain); 10] = [
        ("packing", packing::plan, States::Any, Gain::Bound),
        ("prices", prices::plan, States::Any, Gain::Bound),
        ("meeting", syndromes::meeting::plan, States::Any, Gain::Bound),
        ("information sets", binary::plan_information_sets, States::Two, Gain::Bound),
        ("partition", binary::plan_partition, States::Two, Gain::Bound),
        ("bands", layers::bands::plan, States::Any, Gain::Bound),
        ("binary local search", binary::plan_local_search, States::Two, Gain::Vector),
        ("cyclic local search", cyclic::local::plan, States::More, Gain::Vector),
        ("windows", layers::windows::plan, States::Any, Gain::Vector),
        (
            "descent",
            |_, _, _| Some(Box::new(descent::Descent::default())),
            States::Any,
            Gain::Vector,
        ),
    ];
    let samples = samples();
    for (name, planner, states, gain) in gradual {
        let mut coverage = Coverage::default();
        for sample in &samples {
            let (coset, call) =
                (sample.coset(Scope::Whole), any_budget(&mut Rng::new(sample.seed)).call());
            let Some(mut strategy) = planner(&coset, 1e9, &call) else { continue };
            let (incumbent, least) = (coset.incumbent(Rest::default(), &call), sample.all[0].0);
            let (start_cost, context) = (incumbent.cost(), format!("{name}, seed {}", sample.seed));
            for cycles in [1e3, 1e4, 1e5, 2e6] {
                let advance = strategy.advance(
                    &coset,
                    Turn { cycles, share: Share::WHOLE },
                    &incumbent,
                    &call,
                );
                assert!(
                    incumbent.lower() <= least && sample.contains(&incumbent.best()),
                    "{context}"
                );
                assert!(advance != Advance::Finished || incumbent.cost() == least, "{context}");
                if advance != Advance::Paused {
                    break;
                }
            }
            let has_gained = if gain == Gain::Bound {
                incumbent.lower() > 0
            } else {
                incumbent.cost() < start_cost
            };
            coverage.count(sample.seed, has_gained);
        }
        coverage.check(states, name);
    }
}

#[test]
fn a_shard_with_no_time_divides_the_same_search_and_proves_nothing_false() {
    let (mut divided, mut unfinished) = (0, 0);
    for sample in samples() {
        let [hurried, patient] = [Some(Duration::ZERO), None].map(|limit| {
            let (scope, call) = (
                Scope::Shard(Share::new(1, 2).unwrap()),
                Budget::new().time_limit(limit).call().timed(),
            );
            schedule::search(Portfolio::GENERAL, sample.coset(scope), &call).unwrap()
        });
        assert_eq!(hurried.division, patient.division, "seed {}", sample.seed);
        assert!(
            sample.contains(&hurried.best) && hurried.lower <= sample.all[0].0,
            "seed {}",
            sample.seed
        );
        divided += usize::from(hurried.division.is_some());
        unfinished += usize::from(!hurried.is_finished);
    }
    assert!(divided > 50 && unfinished > 50, "{divided} divided, {unfinished} unfinished");
}

#[test]
fn prices_prove_the_minimum_under_any_costs() {
    let mut coverage = Coverage::default();
    for sample in samples() {
        let (coset, call) = (sample.coset(Scope::Whole), Budget::new().time_limit(None).call());
        let incumbent = coset.incumbent(Rest::default(), &call);
        let turn = Turn { cycles: 1e9, share: Share::WHOLE };
        prices::plan(&coset, 1e9, &call).unwrap().advance(&coset, turn, &incumbent, &call);
        assert!(
            incumbent.lower() <= sample.all[0].0 && sample.contains(&incumbent.best()),
            "seed {}",
            sample.seed
        );
        coverage.count(sample.seed, incumbent.is_proven());
    }
    coverage.check(States::Any, "prices");
}

/// Offers the turn of a ring, which may be a symmetry, and two maps that are none.
struct Ring(usize);

impl Hints for Ring {
    fn group(&self) -> Vec<Permutation<'_>> {
        let swap = |position: usize| if position < 2 { 1 - position } else { position };
        let turn = |position: usize| (position + 1) % self.0;
        vec![Box::new(swap), Box::new(turn), Box::new(|position: usize| position / 2)]
    }

    /// A ring of even length is left to the automorphisms as well.
    fn layerings(&self) -> Vec<Key<'_>> {
        Vec::from_iter(
            (self.0 % 2 == 1).then(|| Box::new(|position: usize| position as u64) as Key),
        )
    }
}

#[test]
fn a_search_up_to_symmetry_finds_the_minimum_whatever_is_offered() {
    let (mut symmetric, mut refused) = ([0; 3], 0);
    for seed in 0..6000 {
        let (rng, kind) = (&mut Rng::new(seed), seed as usize % 3);
        let modulus = Modulus::new([2, 3, 5][kind]).unwrap();
        let len = 6 + rng.below(25);
        let pattern = Digits::random(len.min(9), modulus, rng);
        let mut by_position = Sparse::new(len);
        for position in 0..len {
            let turned = pattern.nonzero().map(|(at, value)| ((at + position) % len, value));
            by_position.push_row(std::collections::BTreeMap::from_iter(turned)).unwrap();
        }
        let costs = random_costs(len, modulus, rng);
        let problem = Problem::of_equations(by_position, modulus, costs, &Budget::new().call());
        let problem = Arc::new(problem.unwrap());
        if !(9..=6000).contains(&problem.coset_size()) {
            continue;
        }
        let mut start = problem.kernel.combine(&Digits::random(problem.dimension(), modulus, rng));
        let offset = match rng.below(3) {
            0 => Digits::random(len, modulus, rng),
            _ => Digits::filled(len, 1, modulus),
        };
        start.add_scaled(&offset, 1, modulus);
        let (all, hints) = (enumerate(&problem, &start), Box::new(Ring(len)));
        let sample = Sample { seed, problem, start, hints, tuning: &STRAINED, all };
        let portfolio = Portfolio { measured_proofs: &[orbits::plan], ..Portfolio::EMPTY };
        let has_run = sample.is_solved_by(portfolio, "symmetry");
        symmetric[kind] += usize::from(has_run);
        refused += usize::from(!has_run);
    }
    assert!(symmetric.iter().all(|&it| it >= 10) && refused >= 30, "{symmetric:?} {refused}");
}

#[test]
fn the_lightest_come_in_order() {
    let mut coverage = Coverage::default();
    for sample in samples() {
        let (seed, all) = (sample.seed, &sample.all);
        let count = 1 + seed as usize % 23;
        let request = Request { search: Search::Auto, ..sample.coset(Scope::Whole).request };
        let call = any_budget(&mut Rng::new(seed)).call();
        let listing =
            lightest(&sample.problem, sample.start.clone(), count, request, &call).unwrap();
        let listed =
            Vec::from_iter(listing.vectors.map(|it| (sample.problem.costs.total(&it), it)));
        let due = &all[..count.min(all.len())];
        assert!(listed.iter().map(|it| it.0).eq(due.iter().map(|it| it.0)), "seed {seed}");
        assert!(listed.is_sorted_by(|a, b| a < b), "seed {seed}");
        assert!(
            listed.iter().all(|it| sample.contains(&it.1) && it.0 <= listing.unlisted),
            "seed {seed}"
        );
        assert!(sample.tuning.ties == 0 || listed == due, "seed {seed}");
        coverage.count(seed, count > 1 && listing.unlisted < u64::MAX);
    }
    coverage.check(States::Any, "the partition");
}
