//! The summary of an explanation, which is that of its answer.

use super::{Answer, Report, Worth};
use crate::base::Message;
use crate::explain::Explanation;

impl Explanation {
    fn answer(&self) -> Option<Answer<'_>> {
        match self {
            Self::Lesson(lesson) => Some(Answer::new(&lesson.case, &lesson.outcome)),
            Self::Chase(chase) => {
                chase.solved.as_ref().map(|(case, outcome)| Answer::new(case, outcome))
            }
        }
    }
}

impl Report for Explanation {
    fn worth(&self) -> Worth {
        self.answer().map_or(Worth::Proven, |answer| answer.worth())
    }

    fn summary(&self) -> Message {
        match (self.answer(), self) {
            (Some(answer), _) => answer.summary(),
            (None, Self::Chase(chase)) => chase.puzzle.to_string().into(),
            (None, Self::Lesson(_)) => Message::default(),
        }
    }
}
