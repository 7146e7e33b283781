//! One part of a job that is split between machines.

use std::fmt;
use std::str::FromStr;

use crate::base::{Error, Result, limits, quoted};

/// Part I of N, counted from 1 and written `I/N`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Share {
    part: u32,
    parts: u32,
}

impl Share {
    pub(crate) const WHOLE: Self = Self { part: 1, parts: 1 };

    /// Part `part` of `parts`.
    ///
    /// # Errors
    /// Unless `part` is from 1 to `parts`, and `parts` is within the limit.
    pub fn new(part: u32, parts: u32) -> Result<Self> {
        limits::SHARDS.check(parts)?;
        if part == 0 || part > parts {
            let error = Error::input(format!("there is no shard {part} of {parts}"));
            return Err(error.hint("shards count from 1"));
        }
        Ok(Self { part, parts })
    }

    /// Which part this is, from 1.
    pub fn part(self) -> u32 {
        self.part
    }

    /// How many parts there are.
    pub fn parts(self) -> u32 {
        self.parts
    }

    /// This part's tasks among `0..count`, dealt as cards are.
    pub(crate) fn tasks(self, count: u64) -> impl Iterator<Item = u64> + Send {
        (u64::from(self.part - 1)..count).step_by(self.parts as usize)
    }

    pub(crate) fn task_count(self, count: u64) -> u64 {
        count.saturating_sub(u64::from(self.part - 1)).div_ceil(u64::from(self.parts))
    }

    pub(crate) fn owns(self, task: u64) -> bool {
        task % u64::from(self.parts) == u64::from(self.part - 1)
    }
}

impl FromStr for Share {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let number = |text: &str| text.trim().parse().ok();
        match text.split_once('/').map(|(part, parts)| (number(part), number(parts))) {
            Some((Some(part), Some(parts))) => Self::new(part, parts),
            _ => {
                Err(Error::input(format!("{} is no shard", quoted(text)))
                    .hint("write I/N, as in 1/8"))
            }
        }
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.part, self.parts)
    }
}
