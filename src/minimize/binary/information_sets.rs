//! Brouwer–Zimmermann enumeration, the usual algorithm for a linear code's minimum distance.
//!
//! With `d` generators, an *information set* is `d` terms with independent columns. Any pattern of
//! agreeing and disagreeing on those terms belongs to exactly one choice. We find several such sets
//! that share no term. Level `n` tries, for each set, every choice that disagrees with just `n` of
//! its terms. A choice that has not been tried then disagrees with more than `n` terms in every
//! set, so its cost is at least the sum of those. The search ends when that bound meets the best
//! choice found.
//!
//! Level `n` costs about `d` choose `n` steps for each set. So it wins on a board that few presses
//! solve, even with hundreds of generators. On a random board the `transform` is quicker.

use super::choices::BestChoice;
use super::code::{Code, Word, add, bit_of};
use crate::base::Rng;
use crate::run::{CacheLine, Call, Share, vectorized};

pub(super) struct InformationSets {
    code: Code,
    /// The bits that are in no set yet, heaviest first.
    unused: Vec<u32>,
    sets: Vec<Set>,
    level: usize,
    next_set: usize,
}

struct Set {
    /// Fewer than the dimension, where the unused terms had not the rank.
    bits: Vec<u32>,
    least_weight: u64,
    levels_done: usize,
}

impl InformationSets {
    pub fn new(code: Code) -> Self {
        let mut support = vec![CacheLine::ZERO; code.scale.0.len()];
        for direction in &code.directions {
            support
                .iter_mut()
                .zip(direction)
                .for_each(|(any, line)| (0..CacheLine::WORDS).for_each(|i| any.0[i] |= line.0[i]));
        }
        let mut unused: Vec<u32> =
            (0..code.scale.bits() as u32).filter(|&bit| bit_of(&support, bit as usize)).collect();
        Rng::new(0).shuffle(&mut unused);
        unused.sort_by_key(|&bit| std::cmp::Reverse(code.scale.weight(bit as usize)));
        Self { code, unused, sets: Vec::new(), level: 0, next_set: 0 }
    }

    /// Goes on for about this many cycles, and says whether the share is finished. With less than
    /// the whole share this may be called once only, since the levels are then not whole.
    pub fn advance(
        &mut self,
        mut cycles: f64,
        incumbent: &BestChoice,
        share: Share,
        call: &Call,
    ) -> bool {
        call.begin("trying information sets", 0);
        while self.bound() < incumbent.cost() && !incumbent.is_proven() {
            if self.next_set == self.sets.len() && self.unused.is_empty() {
                (self.level, self.next_set) = (self.level + 1, 0);
            }
            let is_new = self.next_set == self.sets.len();
            if !is_new && self.missing(&self.sets[self.next_set]) > self.level {
                self.next_set += 1;
                continue;
            }
            cycles -= self.step_cycles(self.level);
            if cycles < 0.0 || !vectorized!(call.backend, self.pin_next_set(call)) {
                return false;
            }
            for level in self.sets[self.next_set].levels_done..=self.level {
                if !self.enumerate(level, incumbent, share, call) {
                    return false;
                }
            }
            self.sets[self.next_set].levels_done = self.level + 1;
            self.next_set += 1;
            if share == Share::WHOLE {
                incumbent.raise(self.bound());
            }
        }
        true
    }

    /// Roughly the cycles that it would take to prove that nothing costs less than `cost`.
    pub fn cycles_to_prove(&self, cost: u64) -> f64 {
        let dimension = self.code.directions.len().max(1);
        let unused_weight: u64 =
            self.unused.iter().map(|&bit| self.code.scale.weight(bit as usize)).sum();
        let whole_sets = self.sets.iter().filter(|set| self.missing(set) == 0);
        let per_level =
            whole_sets.map(|set| set.least_weight).sum::<u64>() + unused_weight / dimension as u64;
        let last_level = (cost.div_ceil(per_level.max(1)) as usize).min(dimension);
        let sets = self.sets.len() + self.unused.len() / dimension;
        (0..last_level).map(|level| self.step_cycles(level)).sum::<f64>() * sets as f64
    }

    /// The bits in the order in which sets take them.
    pub fn unused_bits(&self) -> impl Iterator<Item = u64> {
        self.unused.iter().map(|&bit| bit.into())
    }

    fn missing(&self, set: &Set) -> usize {
        self.code.directions.len() - set.bits.len()
    }

    /// What every choice not yet tried must cost.
    fn bound(&self) -> u64 {
        if self.sets.iter().any(|set| set.levels_done > self.code.directions.len()) {
            return u64::MAX;
        }
        let forced =
            |set: &Set| set.levels_done.saturating_sub(self.missing(set)) as u64 * set.least_weight;
        self.sets.iter().map(forced).sum()
    }

    fn step_cycles(&self, level: usize) -> f64 {
        let dimension = self.code.directions.len() as f64;
        let choices: f64 = (0..level).map(|i| (dimension - i as f64) / (i + 1) as f64).product();
        (choices + dimension * dimension / 2.0) * self.code.cycles_per_word()
    }

    /// Gives each bit of the next set a direction of its own, and makes the point agree there.
    #[inline(always)]
    fn pin_next_set(&mut self, call: &Call) -> bool {
        let is_new = self.next_set == self.sets.len();
        let candidates = if is_new { &self.unused } else { &self.sets[self.next_set].bits };
        let code = &mut self.code;
        let mut bits = Vec::new();
        let mut rest = Vec::new();
        for &bit in candidates {
            let pinned = bits.len();
            let mut free = code.directions[pinned..].iter();
            let Some(offset) = free.position(|direction| bit_of(direction, bit as usize)) else {
                rest.push(bit);
                continue;
            };
            if call.is_spent() {
                return false;
            }
            code.directions.swap(pinned, pinned + offset);
            code.pivot(pinned, bit as usize);
            if bit_of(&code.point, bit as usize) {
                add(&mut code.point, &code.directions[pinned]);
            }
            bits.push(bit);
        }
        if is_new {
            if self.sets.is_empty() {
                // The directions that no term pins change no cost.
                code.directions.truncate(bits.len());
            }
            let least_weight = bits.last().map_or(0, |&bit| code.scale.weight(bit as usize));
            // Once the rest has half the rank, further sets would bound nothing for many levels.
            self.unused = if 2 * bits.len() > code.directions.len() { rest } else { Vec::new() };
            self.sets.push(Set { bits, least_weight, levels_done: 0 });
        }
        true
    }

    /// Tries every sum of `level` directions.
    fn enumerate(&self, level: usize, incumbent: &BestChoice, share: Share, call: &Call) -> bool {
        let Code { scale, point, directions } = &self.code;
        if level == 0 {
            incumbent.offer(scale.cost(point.iter().copied()), scale.choice(point));
            return true;
        }
        let firsts =
            (0..directions.len()).filter(|&first| share.owns((first + self.next_set) as u64));
        let is_small = self.step_cycles(level) < 1e6;
        let workers = if is_small { &call.for_subtask() } else { call };
        workers.deal(
            firsts,
            || (),
            |_, first| {
                vectorized!(call.backend, self.enumerate_from(first, level, incumbent, call));
            },
        );
        !call.is_spent()
    }

    /// The sums of `level` directions, of which `first` is the earliest.
    #[inline(always)]
    fn enumerate_from(&self, first: usize, level: usize, incumbent: &BestChoice, call: &Call) {
        let Code { scale, point, directions } = &self.code;
        let mut sum: Word = point.clone();
        let mut chosen = Vec::new();
        let mut next = first;
        loop {
            let end = if chosen.is_empty() { first + 1 } else { directions.len() };
            if chosen.len() + 1 == level {
                for last in &directions[next..end] {
                    let cost = scale.cost_of_sum(&sum, last);
                    if cost <= incumbent.cost() {
                        let mut word = sum.clone();
                        add(&mut word, last);
                        incumbent.offer(cost, scale.choice(&word));
                    }
                }
            } else if next < end && !call.is_spent() {
                add(&mut sum, &directions[next]);
                chosen.push(next);
                next += 1;
                continue;
            }
            let Some(undone) = chosen.pop() else { return };
            add(&mut sum, &directions[undone]);
            next = undone + 1;
        }
    }
}
