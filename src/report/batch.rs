//! Many boards' answers in one line.

use std::collections::BTreeMap;

use super::answer::lights_out_hint;
use super::{Answer, Report, Worth};
use crate::base::{Message, counted};

/// A running count of answers, by their worth.
#[derive(Clone, Debug, Default)]
pub struct Batch {
    counts: BTreeMap<Worth, u64>,
    errors: u64,
    accepts_any: bool,
    doubts_rule: bool,
    remark: Option<Message>,
}

impl Batch {
    /// Counts a board's answer.
    pub fn add(&mut self, answer: &Answer) {
        *self.counts.entry(answer.worth()).or_default() += 1;
        self.accepts_any = answer.accepts_any;
        self.doubts_rule |= answer.doubts_rule();
        if self.remark.as_ref() != answer.remark {
            self.remark = answer.remark.cloned();
        }
    }

    /// Counts a board that could not be read or solved.
    pub fn add_error(&mut self) {
        self.errors += 1;
    }

    /// How many boards have been counted.
    pub fn boards(&self) -> u64 {
        self.errors + self.counts.values().sum::<u64>()
    }
}

impl Report for Batch {
    fn worth(&self) -> Worth {
        self.counts.keys().copied().fold(Worth::Proven, Worth::max)
    }

    fn summary(&self) -> Message {
        let kind = |worth| match worth {
            Worth::Proven if self.accepts_any => "solved",
            Worth::Proven => "solved, proven fewest",
            Worth::Unsolvable => "unsolvable",
            Worth::Unproven => "not proven",
        };
        let counts = self.counts.iter().map(|(&worth, count)| format!("{count} {}", kind(worth)));
        let errors = (self.errors > 0).then(|| format!("{} in error", self.errors));
        let tally = [counted(self.boards(), "board")].into_iter().chain(counts).chain(errors);
        let remarks = [self.remark.clone(), self.doubts_rule.then(lights_out_hint)];
        Message::joined(tally.map(|part| Some(part.into())).chain(remarks))
    }
}
