//! The fewest changes that make a vector pass a set of parity checks.

use foldhash::{HashMap, HashMapExt};

use super::merge::merge;
use super::{Found, Kernel, Request, minimize};
use crate::algebra::Bits;
use crate::algebra::gf2::Matrix;
use crate::algebra::words::{self, words_for};
use crate::base::{Error, Result};
use crate::run::Call;

/// The most syndromes that meeting in the middle may list.
const TABLE_ENTRIES: usize = 1 << 23;

/// The positions at which to change `vector` so that it is orthogonal to every check. Only the
/// search is held to `clock`, since there is no answer before it.
pub(crate) fn decode(
    vector: &Bits,
    checks: &dyn Kernel,
    call: &Call,
    clock: &Call,
) -> Result<Found<Bits>> {
    // Two changes with equal columns cancel, so one position stands for each group.
    let merged = merge(vector, checks, None, call)?;
    let width = words_for(checks.dimension());
    let mut order: Vec<_> = merged.groups.iter().zip(merged.columns.chunks(width)).collect();
    order.sort_unstable_by_key(|(group, _)| group.first);
    let mut syndrome = Bits::zeros(checks.dimension());
    let mut columns = Matrix::zeros(order.len(), checks.dimension())?;
    for (row, (group, column)) in order.iter().enumerate() {
        columns.set_row(row, column);
        if group.counts[1] % 2 == 1 {
            words::xor(syndrome.words_mut(), column);
        }
    }
    let factored = columns.transpose()?.factor(call)?;
    let any = factored.solve(&syndrome).map_err(|_| Error::internal("a syndrome has no cause"))?;

    let call = clock;
    let packed = |words: &[u64]| [words[0], words.get(1).copied().unwrap_or(0)];
    let met = if width <= 2 {
        let steps: Vec<_> = order.iter().map(|(_, column)| packed(column)).collect();
        meet_in_the_middle(&steps, packed(syndrome.words()), &call.portion(0.5))
    } else {
        Err(1)
    };
    let found = match met {
        Ok(path) => Found {
            lower: path.len() as u64,
            best: Bits::from_ones(order.len(), path),
            finished: true,
        },
        Err(floor) => minimize(any, &factored, Request::plain(floor), call)?,
    };
    Ok(found.map(|best| {
        Bits::from_ones(vector.len(), best.ones().map(|index| order[index].0.first as usize))
    }))
}

type Syndrome = [u64; 2];

fn sum(a: Syndrome, b: Syndrome) -> Syndrome {
    [a[0] ^ b[0], a[1] ^ b[1]]
}

/// The fewest steps that sum to `goal`, or else a number that they are not below.
fn meet_in_the_middle(steps: &[Syndrome], goal: Syndrome, call: &Call) -> Result<Vec<usize>, u64> {
    // For each sum of up to `radius` steps, the last of them.
    let mut ball: HashMap<Syndrome, u32> = HashMap::new();
    ball.insert([0; 2], 0);
    let (mut rim, mut radius) = (vec![[0; 2]], 0);
    loop {
        let path = |mut point: Syndrome| {
            let ball = &ball;
            std::iter::from_fn(move || {
                let step = (point != [0; 2]).then(|| ball[&point] as usize)?;
                point = sum(point, steps[step]);
                Some(step)
            })
        };
        if let Some(&point) = rim.iter().find(|&&point| ball.contains_key(&sum(point, goal))) {
            return Ok(path(point).chain(path(sum(point, goal))).collect());
        }
        for &point in &rim {
            if call.is_spent() {
                return Err(2 * radius + 1);
            }
            let beyond = |step: usize| sum(sum(point, goal), steps[step]);
            if let Some(step) = (0..steps.len()).find(|&step| ball.contains_key(&beyond(step))) {
                return Ok(path(point).chain([step]).chain(path(beyond(step))).collect());
            }
        }
        radius += 1;
        for point in std::mem::take(&mut rim) {
            if ball.len() > TABLE_ENTRIES || call.is_spent() {
                return Err(2 * radius);
            }
            for (index, &step) in steps.iter().enumerate() {
                ball.entry(sum(point, step)).or_insert_with(|| {
                    rim.push(sum(point, step));
                    index as u32
                });
            }
        }
    }
}
