//! Closing the gap where the relaxation is not exact (CombiLP; Savchynskyy and others, 2013).
//!
//! Give each position its likeliest value. An equation is *content* if those values satisfy it at its
//! least price. If all are content, the values cost just what the bound says, and are optimal.
//!
//! The others are *in conflict*. They fall into small connected clusters, and each cluster is solved
//! exactly as one subproblem, at the prices of its own equations. That raises the bound, and changes
//! some values, so that equations beside the cluster may come into conflict and join it. When none
//! does, the values are a solution that meets the bound.

use foldhash::HashMap;

use super::bound::Bound;
use super::system::System;
use crate::algebra::{Digits, Sparse};
use crate::minimize::coset::Coset;
use crate::minimize::equations::Equations;
use crate::minimize::incumbent::Incumbent;
use crate::minimize::layers::equations_trellis;
use crate::minimize::tree::Tree;
use crate::minimize::trellis::Effort;
use crate::run::{Call, Share};

pub struct Conflicts<'a> {
    system: &'a System,
    bound: &'a Bound,
    values: Vec<u8>,
    is_in_conflict: Vec<bool>,
    /// The equations that have come into conflict since their clusters were solved.
    fresh: Vec<usize>,
    /// What each equation pays: its minimum, or its part of its cluster's.
    paid: Vec<i64>,
}

impl<'a> Conflicts<'a> {
    pub fn new(system: &'a System, bound: &'a Bound, values: &[u8]) -> Self {
        let mut conflicts = Self {
            system,
            bound,
            values: values.to_vec(),
            is_in_conflict: vec![false; system.equation_count()],
            fresh: Vec::new(),
            paid: bound.minima.clone(),
        };
        for equation in 0..system.equation_count() {
            conflicts.check(equation);
        }
        conflicts
    }

    /// How many equations are in conflict at first.
    pub fn count(&self) -> usize {
        self.fresh.len()
    }

    /// The bound, scaled.
    pub fn total(&self) -> i64 {
        self.paid.iter().sum()
    }

    fn check(&mut self, equation: usize) {
        let Self { system, bound, values, .. } = self;
        let is_content = || {
            system.shortfall(equation, values) == 0
                && bound.paid(system, equation, values) == bound.minima[equation]
        };
        if !self.is_in_conflict[equation] && !is_content() {
            self.is_in_conflict[equation] = true;
            self.fresh.push(equation);
        }
    }

    /// An optimal vector; or `None` if the incumbent is proven first, or if a cluster would take
    /// more than is left of the allowance. Each cluster that is solved may raise the bound.
    pub fn resolve(
        &mut self,
        coset: &Coset,
        incumbent: &Incumbent,
        mut allowance: f64,
        call: &Call,
    ) -> Option<Vec<u8>> {
        let call = &call.for_subtask();
        let mut is_stuck = false;
        while !self.fresh.is_empty() && !is_stuck && !incumbent.is_proven() {
            let mut is_met = vec![false; self.system.equation_count()];
            let fresh = std::mem::take(&mut self.fresh);
            let mut clusters =
                Vec::from_iter(fresh.into_iter().map(|it| self.cluster_of(it, &mut is_met)));
            clusters.retain(|cluster| !cluster.is_empty());
            clusters.sort_by_key(Vec::len);
            let mut changed = Vec::new();
            for cluster in clusters {
                is_stuck |=
                    self.solve(&cluster, coset, &mut allowance, &mut changed, call).is_none();
            }
            incumbent.raise(self.bound.in_presses(self.total()));
            for number in changed.into_iter().flat_map(|position| self.system.of_position(position))
            {
                self.check(self.system.terms[number].equation as usize);
            }
        }
        (self.fresh.is_empty() && !is_stuck).then(|| self.values.clone())
    }

    /// The equations in conflict that are joined to this one by positions, and have not been met.
    fn cluster_of(&self, first: usize, is_met: &mut [bool]) -> Vec<usize> {
        let mut is_new = |&equation: &usize| {
            self.is_in_conflict[equation] && !std::mem::replace(&mut is_met[equation], true)
        };
        let mut cluster = Vec::from_iter(Some(first).filter(&mut is_new));
        let mut next = 0;
        while let Some(&equation) = cluster.get(next) {
            next += 1;
            let numbers = self
                .system
                .of_equation(equation)
                .flat_map(|(_, term)| self.system.of_position(term.position as usize));
            cluster.extend(
                numbers
                    .map(|number| self.system.terms[number].equation as usize)
                    .filter(&mut is_new),
            );
        }
        cluster
    }

    /// Gives a cluster's positions the values that its equations together pay least for.
    fn solve(
        &mut self,
        cluster: &[usize],
        coset: &Coset,
        allowance: &mut f64,
        changed: &mut Vec<usize>,
        call: &Call,
    ) -> Option<()> {
        let system = self.system;
        let modulus = self.system.modulus;
        let states = self.system.states();
        let terms = || {
            cluster
                .iter()
                .zip(0..)
                .flat_map(|(&equation, own)| system.of_equation(equation).map(move |it| (own, it)))
        };
        let mut positions = Vec::from_iter(terms().map(|(_, (_, term))| term.position));
        positions.sort_unstable();
        positions.dedup();
        let places = HashMap::<u32, u32>::from_iter(positions.iter().copied().zip(0..));
        // The coset's start satisfies every equation, so the others differ from it by a shift that
        // sums to 0.
        let start = |place: usize| coset.start.get(positions[place] as usize);
        let mut prices = vec![0; positions.len() * states];
        let mut entries = Vec::new();
        for (equation, (number, term)) in terms() {
            let place = places[&term.position];
            entries.push((place, equation, term.coefficient));
            for (price, shift) in
                prices[place as usize * states..][..states].iter_mut().zip(0..=u8::MAX)
            {
                *price += self.bound.price(number, modulus.add(start(place as usize), shift));
            }
        }
        let by_position = Sparse::from_entries(positions.len(), cluster.len(), entries).ok()?;
        let shifts = lightest(by_position, &positions, &mut prices, coset, allowance, call)?;
        for (place, &position) in positions.iter().enumerate() {
            let value = modulus.add(start(place), shifts.get(place));
            if std::mem::replace(&mut self.values[position as usize], value) != value {
                changed.push(position as usize);
            }
        }
        for &equation in cluster {
            self.paid[equation] = self.bound.paid(system, equation, &self.values);
        }
        Some(())
    }
}

/// The cheapest solution of some equations, by the tree or the trellis, within the allowance.
fn lightest(
    by_position: Sparse,
    positions: &[u32],
    prices: &mut [i64],
    coset: &Coset,
    allowance: &mut f64,
    call: &Call,
) -> Option<Digits> {
    /// A tree that takes no more for each entry is quicker than planning a trellis.
    const CYCLES_PER_ENTRY: f64 = 3000.0;
    let modulus = coset.problem.modulus;
    let entries = by_position.entry_count() as f64;
    let states = usize::from(modulus.get());
    // The tree takes no price below 0, and adding to all of a position's changes no choice.
    for own in prices.chunks_exact_mut(states) {
        let least = own.iter().copied().fold(i64::MAX, i64::min);
        for price in own.iter_mut() {
            *price -= least;
        }
    }
    let price = |place: usize, shift: u8| prices[place * states + usize::from(shift)];
    *allowance -= 300.0 * entries;
    let equations = Equations::new(by_position);
    let tree = Tree::new(&equations, coset, allowance.min(CYCLES_PER_ENTRY * entries), call);
    let tree_cycles = tree.as_ref().map_or(f64::INFINITY, |tree| tree.cycles);
    if tree_cycles > CYCLES_PER_ENTRY * entries {
        *allowance -= CYCLES_PER_ENTRY * entries;
        let effort = &mut Effort::new(allowance.min(tree_cycles), call);
        let trellis = equations_trellis(coset, equations.by_position, positions, effort);
        if let Some(trellis) = trellis.filter(|it| it.cycles < allowance.min(tree_cycles)) {
            *allowance -= trellis.cycles;
            let place =
                |position: usize| positions.partition_point(|&other| (other as usize) < position);
            let swept = trellis.lightest(
                &|position, shift| price(place(position), shift),
                Share::WHOLE,
                call,
            );
            let mut shifts = Digits::zeros(positions.len(), modulus);
            for (position, shift) in swept.lightest.filter(|_| swept.is_finished)?.shifts {
                shifts.set(place(position), shift);
            }
            return Some(shifts);
        }
    }
    let tree = tree.filter(|tree| tree.cycles < *allowance)?;
    *allowance -= tree.cycles / 4.0;
    tree.lightest(&|place, shift| price(place, shift) as u64, call).ok()
}
