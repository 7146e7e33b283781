//! The names of lights, buttons and vertices.
//!
//! `spelling` says what may be a name, and when two spellings are one name. A [`Register`] numbers
//! names and sorts them. A [`Roster`] collects the names of one file, and refuses those that are
//! likely to be mistakes. [`Places`] finds the lights or the buttons of a finished puzzle.

mod places;
mod register;
mod roster;
mod spelling;

pub(super) use places::Places;
pub(super) use register::{Register, Sorted};
pub(super) use roster::Roster;
pub(super) use spelling::{check_reserved, check_typed, is_missing, is_prose, name_of, respelled};
