//! Going through every board, many at a time.
//!
//! A *profile* says how many buttons of a group are pressed 0 times, once, and so on. A profile for
//! each group fixes the weight of every variant, and so the minimum. A few buttons are *pinned*
//! to values that single out one solution of each board.

use std::cmp::Reverse;

use super::groups::Groups;
use crate::base::{Result, limits};
use crate::run::{Call, Share, vectorized};

const LANES: usize = 32;

/// The weights of some entries of a block.
pub(super) type Lanes = [u16; LANES];

/// Some buttons of one group.
pub(super) struct Level {
    members: Vec<u32>,
    /// Each is pressed fewer times than this.
    values: u8,
    additions: Vec<u8>,
}

pub(super) struct Profiles {
    /// The levels that one block covers come first.
    levels: Vec<Level>,
    inner_levels: usize,
    /// What each residue costs.
    costs: Vec<u64>,
    variants: usize,
}

/// A profile, with its weight under each variant.
pub(super) struct Choice {
    pub counts: Vec<u16>,
    weights: Vec<u16>,
}

/// The profiles of each level.
pub(super) type Choices = Vec<Vec<Choice>>;

impl Level {
    fn choice_count(&self) -> f64 {
        (1..usize::from(self.values))
            .map(|bars| (self.members.len() + bars) as f64 / bars as f64)
            .product::<f64>()
            .round()
    }

    fn choices(&self, costs: &[u64], call: &Call) -> Result<Vec<Choice>> {
        let mut profiles = vec![vec![self.members.len() as u16]];
        for _ in 1..self.values {
            let split = |profile: Vec<u16>| {
                (0..=profile[0])
                    .map(move |taken| [&[profile[0] - taken], &profile[1..], &[taken]].concat())
            };
            profiles = paced(profiles.into_iter().flat_map(split), call)?;
        }
        let choice = |counts: Vec<u16>| {
            let after = |added: usize| {
                let costs = costs.iter().cycle().skip(added);
                costs.zip(&counts).map(|(&cost, count)| cost as u16 * count).sum()
            };
            let by_addition: Vec<u16> = (0..costs.len()).map(after).collect();
            Choice {
                weights: self
                    .additions
                    .iter()
                    .map(|&added| by_addition[usize::from(added)])
                    .collect(),
                counts,
            }
        };
        paced(profiles.into_iter().map(choice), call)
    }
}

/// Collects the items, unless the budget runs out.
fn paced<T>(items: impl Iterator<Item = T>, call: &Call) -> Result<Vec<T>> {
    items.enumerate().map(|(turn, item)| call.pace(turn).map(|()| item)).collect()
}

impl Profiles {
    /// Fails where the tables would be too large.
    pub fn new(groups: &Groups) -> Result<Self> {
        let states = groups.modulus.get();
        let buttons = groups.groups.iter().map(|group| group.members.len()).sum::<usize>();
        limits::COUNTING_BUTTONS.check(buttons as u64 * u64::from(states - 1))?;
        limits::COUNTING_TABLE.check((groups.variant_count() * buttons as f64) as u64)?;
        let level = |group: &super::groups::Group| Level {
            members: group.members.clone(),
            values: states,
            additions: groups.additions(group),
        };
        let mut levels: Vec<Level> = groups.groups.iter().map(level).collect();
        levels.sort_by_key(|level| level.members.len());
        let variants = groups.variant_count() as usize;
        let (mut unpinned, mut pins): (Vec<usize>, _) = ((0..variants).collect(), Vec::new());
        for level in &mut levels {
            // The variants left move this button in equal steps, so one of them has it below a step.
            let steps =
                unpinned.iter().map(|&variant| level.additions[variant]).filter(|&step| step > 0);
            if let Some(values) = steps.min() {
                unpinned.retain(|&variant| level.additions[variant] == 0);
                pins.push(Level {
                    members: level.members.split_off(level.members.len() - 1),
                    values,
                    additions: level.additions.clone(),
                });
            }
        }
        levels.extend(pins);
        levels.sort_by_key(|level| Reverse(level.choice_count() as u64));
        let entries = levels
            .iter()
            .map(|level| level.choice_count() * (variants + usize::from(states)) as f64);
        limits::COUNTING_TABLE.check(entries.sum::<f64>() as u64)?;
        let mut block = 1.0;
        let inner = levels.iter().take_while(|level| {
            let is_first = block == 1.0;
            block *= level.choice_count();
            is_first || block <= 2048.0 && block * variants as f64 <= f64::from(1 << 18)
        });
        let costs = groups.turning.costs(groups.modulus, 1);
        Ok(Self { inner_levels: inner.count(), levels, costs, variants })
    }

    pub fn count(&self) -> f64 {
        self.levels.iter().map(Level::choice_count).product()
    }

    /// Roughly the cycles that a walk takes.
    pub fn cycles(&self) -> f64 {
        self.count() * (2.0 + 2.0 * self.variants as f64 / LANES as f64)
    }

    pub fn choices(&self, call: &Call) -> Result<Choices> {
        self.levels.iter().map(|level| level.choices(&self.costs, &call.unwatched())).collect()
    }

    /// Parts a list with an item for each level into the inner levels and the outer.
    pub fn split<'a, T>(&self, by_level: &'a [T]) -> (&'a [T], &'a [T]) {
        by_level.split_at(self.inner_levels)
    }

    /// Prepares to go through the blocks.
    pub fn walk<'a>(&self, choices: &'a Choices, call: &Call) -> Result<Walk<'a>> {
        let (inner, outer) = self.split(choices);
        let block_len = combinations(inner) as usize;
        let mut weights = vec![0; self.variants];
        let mut table = vec![[0; LANES]; block_len.div_ceil(LANES) * self.variants];
        let quiet = call.unwatched();
        for index in 0..block_len {
            quiet.pace(index)?;
            weigh(inner, index as u64, &mut weights);
            table[index / LANES * self.variants..]
                .iter_mut()
                .zip(&weights)
                .for_each(|(lanes, &weight)| lanes[index % LANES] = weight);
        }
        let batch = (1 << 16) / table.len() as u64 + 1;
        Ok(Walk { outer, table, variants: self.variants, block_len, batch })
    }

    /// Presses that have the profiles of one entry of one block.
    pub fn presses(&self, choices: &Choices, block: u64, entry: u64) -> Vec<(u32, u8)> {
        let (inner, outer) = self.split(choices);
        let chosen = self.levels.iter().zip(picked(inner, entry).chain(picked(outer, block)));
        let presses = chosen.flat_map(|(level, choice)| {
            let values = choice
                .counts
                .iter()
                .enumerate()
                .flat_map(|(value, &count)| std::iter::repeat_n(value as u8, count.into()));
            level.members.iter().copied().zip(values)
        });
        presses.collect()
    }
}

/// A *block* has one choice for each outer level, and an *entry* for each of the inner levels. See
/// [`picked`] for what their numbers mean.
pub(super) struct Walk<'a> {
    outer: &'a [Vec<Choice>],
    /// For each run of entries, their weights under each variant.
    table: Vec<Lanes>,
    variants: usize,
    pub block_len: usize,
    /// The blocks in one task.
    batch: u64,
}

impl Walk<'_> {
    pub fn task_count(&self) -> u64 {
        combinations(self.outer).div_ceil(self.batch)
    }

    /// For each run of entries in turn, their weights under each variant.
    #[inline(always)]
    pub fn runs(&self) -> impl ExactSizeIterator<Item = &[Lanes]> {
        self.table.chunks_exact(self.variants)
    }

    /// Shows `visit` each block of a share: its number, and its weight under each variant.
    pub fn run<S: Send>(
        &self,
        share: Share,
        call: &Call,
        new_state: impl Fn() -> S + Sync,
        visit: impl Fn(&mut S, u64, &[u16]) + Sync,
    ) -> Result<Vec<S>> {
        let blocks = combinations(self.outer);
        let tasks = share.tasks(self.task_count());
        let new_worker = || (new_state(), vec![0; self.variants]);
        let (workers, _) = call.deal(tasks, new_worker, |(state, weights), task| {
            for block in task * self.batch..blocks.min((task + 1) * self.batch) {
                vectorized!(call.backend, weigh(self.outer, block, weights));
                visit(state, block, weights);
            }
            call.advance(1);
        });
        call.check()?;
        Ok(workers.into_iter().map(|worker| worker.0).collect())
    }
}

pub(super) fn combinations<T>(levels: &[Vec<T>]) -> u64 {
    levels.iter().map(|level| level.len() as u64).product()
}

/// The item of each level that `number` picks, as its digits in mixed radix.
#[inline(always)]
pub(super) fn picked<T>(levels: &[Vec<T>], mut number: u64) -> impl Iterator<Item = &T> {
    levels.iter().map(move |level| {
        let digit = number % level.len() as u64;
        number /= level.len() as u64;
        &level[digit as usize]
    })
}

/// Finds the weight under each variant of the choices that `number` picks.
#[inline(always)]
fn weigh(levels: &[Vec<Choice>], number: u64, weights: &mut [u16]) {
    weights.fill(0);
    for choice in picked(levels, number) {
        let terms = weights.iter_mut().zip(&choice.weights);
        for (sum, term) in terms {
            *sum = sum.wrapping_add(*term);
        }
    }
}

/// The minima of a run of entries, in a block with these weights.
#[inline(always)]
pub(super) fn minima(rows: &[Lanes], weights: &[u16]) -> Lanes {
    let mut least = [u16::MAX; LANES];
    for (row, &weight) in rows.iter().zip(weights) {
        for lane in 0..LANES {
            least[lane] = least[lane].min(row[lane].wrapping_add(weight));
        }
    }
    least
}
