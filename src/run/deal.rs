//! Dealing tasks to a call's threads.

use std::sync::Mutex;
use std::sync::mpsc::{self, RecvTimeoutError};

use super::Call;
use super::listener::INTERVAL;
use crate::run::locked;

impl Call {
    /// Deals `tasks` in order to the threads, each with a state of its own, and returns the
    /// states. The flag is false if the budget ran out with tasks left.
    pub(crate) fn deal<I: Iterator + Send, S: Send>(
        &self,
        tasks: I,
        new_state: impl Fn() -> S + Sync,
        work: impl Fn(&mut S, I::Item) + Sync,
    ) -> (Vec<S>, bool) {
        let workers = tasks.size_hint().1.map_or(self.threads, |most| most.min(self.threads));
        let queue = Mutex::new(tasks.fuse());
        let results = Mutex::new((Vec::new(), true));
        let worker = || {
            let mut state = new_state();
            let next_task = || locked(&queue).next();
            let finished = loop {
                match next_task() {
                    None => break true,
                    Some(_) if self.is_spent() => break false,
                    Some(task) => work(&mut state, task),
                }
            };
            let mut results = locked(&results);
            results.0.push(state);
            results.1 &= finished;
        };
        self.run_copies(workers, &worker);
        std::mem::take(&mut locked(&results))
    }

    fn run_copies(&self, copies: usize, job: &(dyn Fn() + Sync)) {
        // One thread can do the same work, so a refusal of threads is no error.
        let Some(helpers) = (copies > 1).then(|| self.budget().pool.helpers()).flatten() else {
            return job();
        };
        helpers.in_place_scope(|scope| {
            let (is_working, all_done) = mpsc::channel::<()>();
            for is_working in std::iter::repeat_n(is_working, copies - 1) {
                scope.spawn(move |_| {
                    job();
                    drop(is_working);
                });
            }
            job();
            // Only this thread can hear the callback, so it must not sleep while the others work.
            if let Some(listener) = self.listener() {
                while all_done.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout)
                    && listener.poll().is_continue()
                {}
            }
        });
    }
}
