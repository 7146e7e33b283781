//! Showing how an answer is found.
//!
//! A [`Lesson`] works a small board through as a textbook would, by the plain row operations of
//! `rows`. A [`Chase`] is the method that players use by hand, with its table. Both are data, which
//! serialize as the JSON of the command line; `lesson_text` and `chase_text` put them into words.

mod chase;
mod chase_text;
mod layout;
mod lesson;
mod lesson_text;
mod rows;

use std::fmt;

pub use chase::Chase;
pub use lesson::Lesson;
use serde::Serialize;

/// The working, in either of its two forms. It displays as text for a terminal.
#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum Explanation {
    /// By elimination.
    Lesson(Box<Lesson>),
    /// By chasing the lights.
    Chase(Box<Chase>),
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Lesson(lesson) => lesson.fmt(f),
            Self::Chase(chase) => chase.fmt(f),
        }
    }
}
