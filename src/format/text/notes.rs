//! What a reader has to say about an input that it did read.

use std::ops::RangeInclusive;

/// An endless batch may have a title on every board, so only this many notes of a kind are kept.
const KEPT: usize = 50;

/// The lines of an input that were set aside, and how it was read where that is not plain. An
/// input with two readings gets no note: it is refused.
///
/// ```
/// use unlit::Puzzle;
/// use unlit::format::Reader;
///
/// let mut reader = Reader::new("Level 7\n010\n110\n".as_bytes(), Puzzle::builder());
/// reader.next().unwrap()?;
/// assert_eq!(reader.notes().summary().unwrap(), "line 1 set aside");
/// # Ok::<(), unlit::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    readings: Vec<String>,
    aside: Vec<RangeInclusive<usize>>,
    made: u64,
    last_aside: usize,
}

impl Notes {
    /// All of them in one line, unless there are none.
    pub fn summary(&self) -> Option<String> {
        let spelled = |run: &RangeInclusive<usize>| match (run.start(), run.end()) {
            (first, last) if first == last => first.to_string(),
            (first, last) => format!("{first}–{last}"),
        };
        let mut parts = self.readings.clone();
        if let (Some(first), Some(last)) = (self.aside.first(), self.aside.last()) {
            let noun = if first.start() == last.end() { "line" } else { "lines" };
            let runs = Vec::from_iter(self.aside.iter().map(spelled)).join(", ");
            let more = if self.last_aside > *last.end() { " and more" } else { "" };
            parts.push(format!("{noun} {runs}{more} set aside"));
        }
        (!parts.is_empty()).then(|| parts.join(" · "))
    }

    /// How many remarks have been made, kept or not.
    pub(in crate::format) fn made(&self) -> u64 {
        self.made
    }

    pub(in crate::format) fn has_set_aside(&self, line: usize) -> bool {
        self.aside.iter().any(|run| run.contains(&line))
    }

    pub(in crate::format) fn set_aside(&mut self, line: usize) {
        self.made += 1;
        self.last_aside = line;
        let has_room = self.aside.len() < KEPT;
        match self.aside.last_mut() {
            Some(run) if run.contains(&line) || *run.end() + 1 == line => {
                *run = *run.start()..=line
            }
            _ if has_room => self.aside.push(line..=line),
            _ => {}
        }
    }

    pub(in crate::format) fn read_as(&mut self, how: impl Into<String>) {
        self.made += 1;
        let how = how.into();
        if self.readings.len() < KEPT && !self.readings.contains(&how) {
            self.readings.push(how);
        }
    }

    pub(in crate::format) fn read_line_as(&mut self, line: usize, how: &str) {
        self.read_as(format!("line {line}: {how}"));
    }
}
