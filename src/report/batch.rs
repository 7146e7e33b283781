//! Many boards' answers in one line.

use super::answer::lights_out_hint;
use super::{Answer, Report, Worth};
use crate::base::{Message, counted};

const WORTHS: [Worth; 3] = [Worth::Proven, Worth::Unsolvable, Worth::Unproven];

/// A running count of answers, by their worth.
#[derive(Clone, Debug, Default)]
pub struct Batch {
    /// For each of [`WORTHS`].
    counts: [u64; 3],
    errors: u64,
    accepts_any: bool,
    has_costs: bool,
    doubts_rule: bool,
    remark: Option<Message>,
}

impl Batch {
    /// Counts a board's answer.
    pub(crate) fn add(&mut self, answer: &Answer) {
        self.counts[answer.worth() as usize] += 1;
        self.accepts_any = answer.accepts_any;
        self.has_costs = answer.case.puzzle.costs().is_some();
        self.doubts_rule |= answer.doubts_rule();
        if self.remark.as_ref() != answer.remark {
            self.remark = answer.remark.cloned();
        }
    }

    /// Counts a board that could not be read or solved.
    pub(crate) fn add_error(&mut self) {
        self.errors += 1;
    }

    fn present(&self) -> impl Iterator<Item = (Worth, u64)> {
        WORTHS.into_iter().zip(self.counts).filter(|&(_, count)| count > 0)
    }

    /// How many boards have been counted.
    pub fn boards(&self) -> u64 {
        self.errors + self.counts.iter().sum::<u64>()
    }
}

impl Report for Batch {
    fn worth(&self) -> Worth {
        self.present().map(|(worth, _)| worth).fold(Worth::Proven, Worth::max)
    }

    fn summary(&self) -> Message {
        let kind = |worth| match worth {
            Worth::Proven if self.accepts_any => "solved",
            Worth::Proven if self.has_costs => "solved, proven cheapest",
            Worth::Proven => "solved, proven fewest",
            Worth::Unsolvable => "unsolvable",
            Worth::Unproven => "not proven",
        };
        let counts = self.present().map(|(worth, count)| format!("{count} {}", kind(worth)));
        let errors = (self.errors > 0).then(|| format!("{} in error", self.errors));
        let tally = [counted(self.boards(), "board")].into_iter().chain(counts).chain(errors);
        let remarks = [self.remark.clone(), self.doubts_rule.then(lights_out_hint)];
        Message::joined(tally.map(|part| Some(part.into())).chain(remarks))
    }
}
