//! Raising the bound by changing the prices of one position at a time (block coordinate ascent).
//!
//! Each of a position's equations says what its *other* terms would pay for each of the position's
//! values. The position's *belief* is its own cost plus all of those, and its new prices give every
//! equation an equal share of that belief. With hard minima this gets stuck, so they are soft:
//! `−t log Σ exp(−price / t)`, at a temperature `t` that falls. A price is held as its *weight*
//! `exp(−price / t)`, which turns those sums and minima into products and sums.

use super::system::System;
use crate::minimize::Costs;

/// Weights stay within this factor of 1, so that no product of three leaves the range of a float.
const WIDEST: f64 = 1e90;

pub struct Ascent {
    /// The temperature, in units of cost.
    temperature: f64,
    least_cost: f64,
    /// For each term and value. The weight of the value 0 is always 1.
    weights: Vec<f64>,
    /// For each term and each sum: the total weight of the ways in which the later terms of its
    /// equation make that sum. Passing a term overwrites this with the same for the earlier terms,
    /// which is what the next sweep needs, since it goes the other way.
    ahead: Vec<f64>,
    /// For each equation, the same for the terms that this sweep has passed.
    behind: Vec<f64>,
    is_forward: bool,
    likeliest: Vec<u8>,
    margins: Vec<f32>,
}

impl Ascent {
    pub fn new(system: &System, costs: &Costs, temperature: f64) -> Self {
        let (states, positions) = (system.states(), system.position_count());
        let all_costs = (0..positions).flat_map(|position| costs.table(position));
        let least_cost = all_costs.copied().filter(|&cost| cost > 0).min().unwrap_or(1) as f64;
        let temperature = temperature * least_cost;
        let mut weights = Vec::with_capacity(system.entry_count() * states);
        for position in 0..positions {
            let degree = system.of_position(position).len();
            let weight = |&cost: &u64| {
                (-(cost as f64) / degree as f64 / temperature).exp().max(1.0 / WIDEST)
            };
            let first = weights.len();
            weights.extend(costs.table(position).iter().take(degree * states).map(weight));
            for _ in 1..degree {
                weights.extend_from_within(first..first + states);
            }
        }
        let mut ascent = Self {
            temperature,
            least_cost,
            ahead: vec![0.0; weights.len()],
            behind: vec![0.0; system.equation_count() * states],
            weights,
            is_forward: false,
            likeliest: vec![0; positions],
            margins: vec![f32::INFINITY; positions],
        };
        ascent.fill_tables(system);
        ascent
    }

    /// Each position's value with the best belief.
    pub fn likeliest(&self) -> &[u8] {
        &self.likeliest
    }

    /// By how much that belief is better than the next best.
    pub fn margins(&self) -> &[f32] {
        &self.margins
    }

    /// The price of a value in a term.
    pub fn price(&self, index: usize) -> f64 {
        -self.temperature * self.weights[index].ln()
    }

    /// Keeps the prices, at another temperature.
    pub fn cool(&mut self, system: &System, temperature: f64) {
        let power = self.temperature / (temperature * self.least_cost);
        for weight in self.weights.iter_mut().filter(|weight| **weight != 1.0) {
            *weight = weight.powf(power).clamp(1.0 / WIDEST, WIDEST);
        }
        self.temperature /= power;
        self.fill_tables(system);
    }

    /// Walks as a sweep does, but changes no price.
    fn fill_tables(&mut self, system: &System) {
        self.walk(system, None);
    }

    pub fn sweep(&mut self, system: &System, costs: &Costs) {
        self.walk(system, Some(costs));
    }

    fn walk(&mut self, system: &System, costs: Option<&Costs>) {
        // The loops over a few states are unrolled where their number is a constant.
        match system.states() {
            2 => self.walk_in(2, system, costs),
            3 => self.walk_in(3, system, costs),
            4 => self.walk_in(4, system, costs),
            states => self.walk_in(states, system, costs),
        }
        self.is_forward = !self.is_forward;
    }

    #[inline(always)]
    fn walk_in(&mut self, states: usize, system: &System, costs: Option<&Costs>) {
        // The first terms of an equation start from minus its right-hand side, and the last from 0.
        for (table, &sum) in self.behind.chunks_exact_mut(states).zip(&system.sums) {
            table.fill(1.0 / WIDEST);
            table[if self.is_forward { system.modulus.neg(sum).into() } else { 0 }] = 1.0;
        }
        let mut scratch = vec![0.0; 2 * states];
        let count = system.position_count();
        for step in 0..count {
            let position = if self.is_forward { step } else { count - 1 - step };
            if let Some(costs) = costs {
                self.reprice(states, position, system, costs, &mut scratch);
            }
            for number in system.of_position(position) {
                self.pass(states, number, system);
            }
        }
    }

    /// Sets a position's prices, given all others.
    #[inline(always)]
    fn reprice(
        &mut self,
        states: usize,
        position: usize,
        system: &System,
        costs: &Costs,
        scratch: &mut [f64],
    ) {
        let numbers = system.of_position(position);
        if numbers.is_empty() {
            return;
        }
        // A value's weight is `exp(logarithm) / product`, which saves most logarithms. Its own
        // logarithm is the `score`: minus the belief, over the temperature. So higher is better.
        let (products, logarithms) = scratch[..2 * states].split_at_mut(states);
        for (value, &cost) in costs.table(position)[..states].iter().enumerate() {
            products[value] = 1.0;
            logarithms[value] = -(cost as f64) / self.temperature;
        }
        for number in numbers.clone() {
            let term = system.terms[number];
            let behind = &self.behind[term.equation as usize * states..][..states];
            let ahead = &self.ahead[number * states..][..states];
            let others = |value: usize| -> f64 {
                let due = (states - value * usize::from(term.coefficient) % states) % states;
                (0..states).map(|sum| behind[sum] * ahead[minus(due, sum, states)]).sum()
            };
            let at_zero = others(0);
            for value in 1..states {
                let ratio = (at_zero / others(value)).clamp(1.0 / WIDEST, WIDEST);
                self.weights[number * states + value] = ratio;
                products[value] *= ratio;
                if !(1.0 / WIDEST / WIDEST..WIDEST * WIDEST).contains(&products[value]) {
                    logarithms[value] -= std::mem::replace(&mut products[value], 1.0).ln();
                }
            }
        }
        let mut best = 0.0;
        let mut second = f64::NEG_INFINITY;
        let mut likeliest = 0;
        for value in 1..states {
            let score = logarithms[value] - products[value].ln();
            let share = (score / numbers.len() as f64).exp();
            for number in numbers.clone() {
                let weight = &mut self.weights[number * states + value];
                *weight = (*weight * share).clamp(1.0 / WIDEST, WIDEST);
            }
            second = second.max(score.min(best));
            if score > best {
                best = score;
                likeliest = value as u8;
            }
        }
        self.likeliest[position] = likeliest;
        self.margins[position] = (best - second) as f32;
    }

    /// Moves a term from ahead of the sweep to behind it.
    #[inline(always)]
    fn pass(&mut self, states: usize, number: usize, system: &System) {
        let term = system.terms[number];
        let behind = &mut self.behind[term.equation as usize * states..][..states];
        let before = &mut self.ahead[number * states..][..states];
        let weights = &self.weights[number * states..][..states];
        before.copy_from_slice(behind);
        for (value, weight) in weights.iter().enumerate().skip(1) {
            let step = value * usize::from(term.coefficient) % states;
            for (sum, total) in behind.iter_mut().enumerate() {
                *total += weight * before[minus(sum, step, states)];
            }
        }
        let scale = 1.0 / behind.iter().sum::<f64>();
        for total in behind.iter_mut() {
            *total = (*total * scale).max(1.0 / WIDEST);
        }
    }
}

#[inline(always)]
fn minus(a: usize, b: usize, states: usize) -> usize {
    if a >= b { a - b } else { a + states - b }
}
