//! Numbering names as they come, and sorting them afterwards.

use foldhash::HashMap;

use crate::base::{Result, limits};

#[derive(Default)]
pub(super) struct Register(HashMap<String, u32>);

impl Register {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn find(&self, name: &str) -> Option<u32> {
        self.0.get(name).copied()
    }

    pub fn number(&mut self, name: &str) -> Result<u32> {
        if let Some(number) = self.find(name) {
            return Ok(number);
        }
        let number = self.len() as u32;
        limits::WIRED.check(number + 1)?;
        self.0.insert(name.to_owned(), number);
        Ok(number)
    }

    /// The names in the order in which they came.
    pub fn into_list(self) -> Vec<String> {
        let mut names = vec![String::new(); self.len()];
        self.0.into_iter().for_each(|(name, number)| names[number as usize] = name);
        names
    }

    /// The names in natural order (a, b; 2, 10), and the place in it of each number.
    pub fn into_sorted(self) -> (Vec<String>, Vec<u32>) {
        let keyed = |(name, number): (String, usize)| (name.to_lowercase(), name, number);
        let mut entries = Vec::from_iter(self.into_list().into_iter().zip(0..).map(keyed));
        entries.sort_by(|a, b| natord::compare(&a.0, &b.0).then_with(|| a.1.cmp(&b.1)));
        let mut places = vec![0; entries.len()];
        entries.iter().zip(0..).for_each(|(entry, place)| places[entry.2] = place);
        (entries.into_iter().map(|entry| entry.1).collect(), places)
    }
}
