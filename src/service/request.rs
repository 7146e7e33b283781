//! What is asked, who answers, and what comes back.

use std::sync::{Arc, Mutex};

use super::Setup;
use super::solvers::Solvers;
use crate::base::{Message, Result, Subject, message};
use crate::format::Notes;
use crate::run::{Budget, locked};

/// A question about a puzzle.
#[derive(Debug)]
pub struct Request<Q> {
    /// The puzzle.
    pub setup: Setup,
    /// What is asked, with any boards that it is about.
    pub question: Q,
    /// The threads and the time that the answer may take.
    pub budget: Budget,
}

/// Something that can be asked. Each kind has a result of its own type, so a program that never
/// asks one kind does not carry its code.
pub trait Question: Sized {
    /// What it gives. A long result comes as a stream.
    type Result;

    /// Checks the request, and answers it. Front ends call [`Service::answer`].
    ///
    /// # Errors
    /// If its options exclude each other, or the work fails.
    fn answer(request: Request<Self>, service: &Service, remarks: &Remarks)
    -> Result<Self::Result>;
}

/// Answers requests, and keeps the puzzles that it has factored for later ones. Clones share them.
#[derive(Clone, Debug, Default)]
pub struct Service {
    pub(super) solvers: Solvers,
}

impl Service {
    /// The answer to a request.
    ///
    /// # Errors
    /// For bad input, past a limit, or if the work is cancelled.
    pub fn answer<Q: Question>(&self, request: Request<Q>) -> Result<Response<Q::Result>> {
        let remarks = request.setup.remarks();
        Ok(Response { result: Q::answer(request, self, &remarks)?, remarks })
    }
}

/// A result, and how the inputs behind it were read.
#[derive(Debug)]
pub struct Response<T> {
    /// The result.
    pub result: T,
    /// They grow as a stream of results reads more of its input.
    pub remarks: Remarks,
}

/// How each input was read, where that is worth saying. Clones share one list.
#[derive(Clone, Debug, Default)]
pub struct Remarks(Arc<Mutex<Vec<(Subject, Message)>>>);

impl Remarks {
    /// All of them in one line, unless there are none.
    pub fn line(&self) -> Option<Message> {
        let remarks = locked(&self.0).clone();
        let said = |(subject, remark)| Some(message![subject, ": ", remark]);
        (!remarks.is_empty()).then(|| Message::joined(remarks.into_iter().map(said)))
    }

    /// The summary, with the remarks at its end.
    pub fn after(&self, summary: Message) -> Message {
        Message::joined([Some(summary), self.line()])
    }

    /// Replaces what was noted of this input before.
    pub(super) fn note(&self, subject: &Subject, notes: &Notes) {
        let mut remarks = locked(&self.0);
        remarks.retain(|remark| remark.0 != *subject);
        remarks.extend(notes.summary().map(|summary| (subject.clone(), summary.into())));
    }

    /// The same remarks, in a list of their own.
    pub(super) fn copy(&self) -> Self {
        Self(Arc::new(Mutex::new(locked(&self.0).clone())))
    }
}
