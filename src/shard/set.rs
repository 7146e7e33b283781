//! Refusing a set of shards that does not cover one job.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Shard;
use super::stored::Body;
use crate::base::{Error, Result};

/// A shard, with its name for messages.
pub(super) type Named = (String, Body);

/// The shards in order. The job that most of them belong to is the one that is meant.
pub(super) fn whole_set(
    shards: impl IntoIterator<Item = (String, Result<Shard>)>,
) -> Result<Vec<Named>> {
    let (mut faults, mut readable) = (Vec::new(), Vec::new());
    for (name, shard) in shards {
        match shard {
            Ok(Shard(body)) => readable.push((name, body)),
            Err(error) => faults.push(format!("{name}: {error}")),
        }
    }
    let (of_job, foreign) = majority(readable, |body| {
        Some((body.fingerprint.clone(), body.parts, body.version() == 1))
    });
    let (agreeing, differing) = agreeing_on_division(of_job);

    let mut by_part = BTreeMap::<u32, Named>::new();
    for (name, body) in agreeing {
        match by_part.get(&body.part) {
            Some((other, _)) => {
                faults.push(format!("{name}: repeated: {other} is {} too", place(&body)))
            }
            None => drop(by_part.insert(body.part, (name, body))),
        }
    }
    if let Some((_, meant)) = by_part.values().next() {
        faults.extend(foreign.iter().map(|(name, body)| {
            let whose = if (body.version() == 1) == (meant.version() == 1) {
                "another job"
            } else {
                "another release's job"
            };
            format!("{name}: foreign: it is {} of {whose}", place(body))
        }));
        faults.extend(differing.iter().map(|(name, body)| {
            format!(
                "{name}: foreign: it is {} of another search, as another release may plan it",
                place(body)
            )
        }));
        faults.extend(missing(&by_part, meant.parts));
    }
    if faults.is_empty() {
        return Ok(by_part.into_values().collect());
    }
    Err(Error::input(format!("these shards do not make a whole:\n  {}", faults.join("\n  "))))
}

pub(super) fn place(body: &Body) -> String {
    format!("shard {}/{}", body.part, body.parts)
}

/// Shares of different searches may leave a gap, and would then make a false proof. A shard that
/// was cancelled while it planned has recorded less, and proves nothing.
fn agreeing_on_division(shards: Vec<Named>) -> (Vec<Named>, Vec<Named>) {
    let longest = shards.iter().filter_map(|(_, body)| body.divided.as_ref()).map(Vec::len).max();
    majority(shards, |body| {
        let is_cut_short = !body.is_finished() && body.divided.as_ref().map(Vec::len) < longest;
        (!is_cut_short).then(|| body.divided.clone())
    })
}

/// The shards with the commonest key, or with none; and the others.
fn majority<K: PartialEq>(
    shards: Vec<Named>,
    key: impl Fn(&Body) -> Option<K>,
) -> (Vec<Named>, Vec<Named>) {
    let mut counts = Vec::<(K, usize)>::new();
    for own in shards.iter().filter_map(|(_, body)| key(body)) {
        match counts.iter_mut().find(|(other, _)| *other == own) {
            Some((_, count)) => *count += 1,
            None => counts.push((own, 1)),
        }
    }
    let commonest = counts.into_iter().min_by_key(|&(_, count)| Reverse(count)).map(|(key, _)| key);
    shards
        .into_iter()
        .partition(|(_, body)| key(body).is_none_or(|own| commonest.as_ref() == Some(&own)))
}

fn missing(by_part: &BTreeMap<u32, Named>, parts: u32) -> Vec<String> {
    const NAMED: usize = 20;
    let missing = Vec::from_iter((1..=parts).filter(|part| !by_part.contains_key(part)));
    let named = missing.iter().take(NAMED).map(|part| format!("shard {part}/{parts} is missing"));
    named
        .chain(
            (missing.len() > NAMED).then(|| format!("{} more are missing", missing.len() - NAMED)),
        )
        .collect()
}
