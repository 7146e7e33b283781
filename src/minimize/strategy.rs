//! What every search has in common.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::coset::Coset;
use super::incumbent::Incumbent;
use crate::algebra::Digits;
use crate::base::Rng;
use crate::run::{Call, Share};

/// A search that has been planned for one coset.
pub(super) trait Strategy {
    /// How answers and statistics call it.
    fn name(&self) -> &'static str;

    /// Roughly the cycles that it needs to prove the minimum, when the best vector costs `best`.
    fn cycles_to_prove(&self, _best: u64) -> f64 {
        f64::INFINITY
    }

    /// Searches, and tells the incumbent of better vectors and bounds.
    fn advance(&mut self, coset: &Coset, turn: Turn, incumbent: &Incumbent, call: &Call)
    -> Advance;

    /// How it deals its work to shards. With `None`, each shard does all of it.
    fn division(&self, _coset: &Coset) -> Option<Division> {
        None
    }
}

pub(super) type Planned = Option<Box<dyn Strategy>>;

/// Plans a strategy if it fits the coset, and planning takes no more than about so many cycles.
pub(super) type Planner = fn(&Coset, f64, &Call) -> Planned;

#[derive(Clone, Copy, Debug)]
pub(super) struct Turn {
    /// About how long to go on. A search whose cost is known beforehand always gets infinity.
    pub cycles: f64,
    pub share: Share,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Advance {
    /// No vector in the share is better than the incumbent.
    Finished,
    /// The turn or the time is over.
    Paused,
    /// Further turns would find nothing more.
    Exhausted,
}

impl Advance {
    pub fn finished_if(is_finished: bool) -> Self {
        if is_finished { Self::Finished } else { Self::Paused }
    }
}

/// A search, with all that decides which vectors each shard of it covers. Shard files hold these,
/// and shards with different ones are never joined.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Division {
    search: String,
    parameters: BTreeMap<String, u64>,
}

impl Division {
    pub fn new(search: &str) -> Self {
        Self { search: search.into(), parameters: BTreeMap::new() }
    }

    pub fn with(mut self, parameter: &str, value: u64) -> Self {
        // Any JSON reader holds so many bits exactly.
        const BITS: u64 = (1 << 48) - 1;
        self.parameters.insert(parameter.into(), value & BITS);
        self
    }

    /// Records a long parameter by a digest.
    pub fn with_digest(self, parameter: &str, values: impl IntoIterator<Item = u64>) -> Self {
        let digest = values.into_iter().fold(0, |digest, value| Rng::new(digest ^ value).word());
        self.with(parameter, digest)
    }

    /// For a search whose tasks are offsets from this vector.
    pub(super) fn with_start(self, start: &Digits) -> Self {
        self.with_digest(
            "start",
            start.nonzero().map(|(position, value)| (position as u64) << 8 | u64::from(value)),
        )
    }
}

impl fmt::Display for Division {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.search)
    }
}
