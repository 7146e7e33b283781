//! What a game calls its states.

use std::sync::Arc;

use crate::base::{Error, Result, counted, quoted};

/// The ASCII marks that have no other job on a board.
const FREE_MARKS: &str = "!#%*+-.<>@^_~";

/// The names of the states, from state 0 on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Symbols(Arc<[String]>);

impl Symbols {
    pub fn new(names: &[String], states: Option<u8>) -> Result<Self> {
        let found = counted(names.len(), "symbol");
        if !(2..=usize::from(u8::MAX)).contains(&names.len()) {
            return Err(Error::input(format!("found {found}, but a light has 2 to 255 states"))
                .hint("name each state, as in 1,2,3,4"));
        } else if let Some(states) = states.filter(|&states| usize::from(states) != names.len()) {
            return Err(Error::input(format!("{found} cannot name {states} states"))
                .hint("leave out the number of states"));
        }
        let is_taken = |mark: char| {
            mark.is_whitespace()
                || mark.is_control()
                || mark.is_ascii_punctuation() && !FREE_MARKS.contains(mark)
        };
        for (state, name) in names.iter().enumerate() {
            if name.is_empty() || name.contains(is_taken) {
                return Err(Error::input(format!("{} cannot be a symbol", quoted(name))).hint(
                    format!("use digits, letters, emoji or any of {FREE_MARKS}, with no space"),
                ));
            } else if names[..state].contains(name) {
                return Err(Error::input(format!("the symbol {} names two states", quoted(name))));
            }
        }
        Ok(Self(names.into()))
    }

    pub fn names(&self) -> &[String] {
        &self.0
    }
}
