//! Merging the positions that have equal columns.

use crate::algebra::words::{self, words_for};
use crate::algebra::{Bits, Twins};
use crate::base::{Error, Result};
use crate::minimize::{Hints, Problem};
use crate::run::Call;

/// Up to this dimension a column is its own index.
const INDEXED_DIMENSION: usize = 16;

/// Positions of one class that every kernel vector changes together.
#[derive(Clone, Copy, Debug)]
pub(super) struct Group {
    pub first: u32,
    /// What a 1 costs at the positions that the solution has at 0, and at those that it has at 1.
    pub weights: [u32; 2],
    pub class: u8,
}

impl Group {
    const EMPTY: Self = Self { first: u32::MAX, weights: [0; 2], class: 0 };

    #[inline]
    fn add(&mut self, position: usize, weight: u32, solution: &[u64]) {
        self.first = self.first.min(position as u32);
        self.weights[usize::from(words::get(solution, position))] += weight;
    }
}

/// The groups whose column is not 0.
pub(super) struct Merged {
    pub groups: Vec<Group>,
    /// Each group's column, in whole words.
    pub columns: Vec<u64>,
}

/// Fails if the budget is spent, or if the columns would take too much memory.
pub(super) fn merge(
    solution: &Bits,
    problem: &Problem,
    classes: Option<&dyn Hints>,
    call: &Call,
) -> Result<Merged> {
    let kernel = &problem.kernel;
    let dimension = problem.dimension();
    let bits = solution.words();
    let common = problem.costs.common_table().map(|table| table[1]);
    let weight = |position| common.unwrap_or_else(|| problem.costs.of(position, 1)) as u32;
    let width = words_for(dimension);
    // On a huge board, memory must stay in proportion to the board.
    let allowed_bytes =
        if solution.len() > 1 << 22 { solution.len() / 64 + (1 << 22) } else { 1 << 27 };
    let most_groups = allowed_bytes / (8 * width + size_of::<Group>());
    let too_many = || Error::limit("the quiet patterns are too many to search");
    if dimension > most_groups {
        return Err(too_many());
    }
    // The searches on these groups add their weights in 32 bits, with a sign.
    if common != Some(1)
        && (0..problem.len).map(|at| problem.costs.of(at, 1)).sum::<u64>() >= 1 << 30
    {
        return Err(Error::limit("the costs are too great to search"));
    }
    call.begin("merging equal buttons", solution.len() as u64);
    let mut unreported = 0;
    let mut pace = |words: usize| {
        unreported += words;
        if unreported < 1 << 14 {
            return Ok(());
        }
        call.advance((std::mem::take(&mut unreported) / width) as u64);
        call.check()
    };

    if dimension <= INDEXED_DIMENSION && classes.is_none() {
        let mut groups = vec![Group::EMPTY; 1 << dimension];
        kernel.visit_columns(call, &mut |run| {
            for (position, column) in run.iter(1) {
                groups[column[0] as usize].add(position, weight(position), bits)
            }
            pace(run.words.len())
        })?;
        let (columns, groups) = (0..)
            .zip(groups)
            .skip(1)
            .filter(|(_, group)| group.first != Group::EMPTY.first)
            .unzip();
        return Ok(Merged { groups, columns });
    }

    let mut merged = Merged { groups: Vec::new(), columns: Vec::new() };
    let mut twins = Twins::default();
    kernel.visit_columns(call, &mut |run| {
        for (position, column) in
            run.iter(width).filter(|(_, column)| column.iter().any(|&word| word != 0))
        {
            let class = classes.map_or(0, |hints| hints.class(position));
            let key_of = |index: usize| {
                key(&merged.columns[index * width..][..width], merged.groups[index].class)
            };
            let index = twins.first(merged.groups.len(), key(column, class), key_of);
            if index == merged.groups.len() {
                merged.groups.push(Group { class, ..Group::EMPTY });
                merged.columns.extend_from_slice(column);
            }
            merged.groups[index].add(position, weight(position), bits);
        }
        if merged.groups.len() > most_groups { Err(too_many()) } else { pace(run.words.len()) }
    })?;
    Ok(merged)
}

/// What the positions of one group have in common.
fn key(column: &[u64], class: u8) -> impl Iterator<Item = u64> + Clone {
    column.iter().copied().chain([class.into()])
}
