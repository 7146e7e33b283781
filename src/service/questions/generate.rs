//! Making boards from a seed.

use std::hash::{BuildHasher, RandomState};

use serde::Deserialize;

use crate::base::{Result, Setting};
use crate::research::{Generator, Levels, range};
use crate::service::options::options;
use crate::service::{Question, Remarks, Request, Service};

options! {
    /// Asks for solvable boards.
    Generate {
        /// How many boards: 1 by default.
        count: Option<u64> as "number",
        /// The same seed gives the same boards everywhere. By default it is random.
        seed: Option<u64> as "number | bigint",
        /// The presses that each board needs, or `[least, most]` for boards spread over that range.
        fewest: Option<Fewest> as "number | readonly [number, number] | string",
        /// Only boards with one shortest solution.
        unique: bool as "boolean",
        /// No two boards that a symmetry of the puzzle maps to each other.
        distinct: bool as "boolean",
    }
}

/// The minimum that generated boards must have.
#[derive(Clone, Debug, Deserialize)]
#[serde(untagged, expecting = "it is a number of presses, or a range of them")]
pub enum Fewest {
    /// This many presses.
    Exactly(u64),
    /// From the first number to the second.
    Within([u64; 2]),
    /// Either, as in `7` or `3..10`.
    Text(String),
}

impl Fewest {
    fn ask_of(self, generator: Generator) -> Result<Generator> {
        match self {
            Self::Exactly(presses) => generator.fewest(presses),
            Self::Within([least, most]) => generator.fewest_in(least..=most),
            Self::Text(text) => match text.parse() {
                Ok(presses) => generator.fewest(presses),
                Err(_) => generator.fewest_in(range(&text)?),
            },
        }
    }
}

impl Question for Generate {
    type Result = Levels;

    fn answer(request: Request<Self>, _: &Service, _: &Remarks) -> Result<Levels> {
        let Self { count, seed, fewest, unique, distinct } = request.question;
        let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(0));
        let generator = Generator::new(&request.setup.puzzle()?, seed, &request.budget);
        let mut generator = generator.unique(unique).distinct(distinct);
        if let Some(fewest) = fewest {
            generator = fewest.ask_of(generator).map_err(|error| error.about(Setting::Fewest))?;
        }
        generator.levels(count.unwrap_or(1))
    }
}
