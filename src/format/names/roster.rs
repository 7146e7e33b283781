//! The names that one file gives to its lights, its buttons or its vertices.

use foldhash::HashMap;

use super::register::Register;
use crate::base::{Error, Result, quoted};

#[derive(Default)]
pub struct Roster {
    pub register: Register,
    /// For each name, the line where it first stands, unless it is beyond doubt.
    doubtful: Vec<Option<u32>>,
}

impl Roster {
    /// The number of a name. A new one must pass `check`, which says whether it could still be a
    /// mistake for other names.
    pub fn add(
        &mut self,
        name: &str,
        line: usize,
        check: impl FnOnce() -> Result<bool>,
    ) -> Result<u32> {
        if name.is_empty() {
            return Err(Error::input("a name is empty").hint("mend it, or delete it").at(line, 1));
        }
        let number = self.register.number(name)?;
        if number as usize == self.doubtful.len() {
            self.doubtful.push(check()?.then_some(line as u32));
        }
        Ok(number)
    }

    pub fn doubtful(&self) -> impl Iterator<Item = (&str, usize)> {
        let lines = self.register.names().zip(&self.doubtful);
        lines.filter_map(|(name, &line)| Some((name, line? as usize)))
    }

    /// Refuses two names of several letters that differ only in case.
    pub fn check_case(&self) -> Result<()> {
        let mut capitalized = HashMap::default();
        for (name, line) in self.doubtful().filter(|(name, _)| name.contains(char::is_uppercase)) {
            if name.matches(char::is_alphabetic).nth(1).is_none() {
                continue;
            }
            let lowered = name.to_lowercase();
            let in_lower_case = self.register.find(&lowered).map(|it| self.register.name(it));
            if let Some(other) =
                in_lower_case.filter(|&it| it != name).or(capitalized.insert(lowered, name))
            {
                let reason = format!("{} and {} differ only in case", quoted(name), quoted(other));
                return Err(Error::input(reason)
                    .at(line, 1)
                    .hint("spell them alike, or rename one"));
            }
        }
        Ok(())
    }

    /// Refuses a name with spaces, if one of its words is a light by itself.
    pub fn check_spaces(&self, lights: &Register) -> Result<()> {
        for (name, line) in
            self.doubtful().filter(|(name, _)| name.contains(' ') && !name.starts_with('('))
        {
            if let Some(word) = name.split(' ').find(|word| lights.find(word).is_some()) {
                let reason = format!(
                    "{} could be one name or several, since {} is a name too",
                    quoted(name),
                    quoted(word)
                );
                return Err(Error::input(reason)
                    .at(line, 1)
                    .hint("part all names in one way, or rename it"));
            }
        }
        Ok(())
    }
}
