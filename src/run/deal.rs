//! Dealing tasks to a budget's threads.

use std::sync::Mutex;

use rayon::ThreadPoolBuilder;

use super::Budget;
use crate::run::locked;

impl Budget {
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

    fn run_copies<'a>(&self, copies: usize, job: &'a (dyn Fn() + Sync)) {
        if copies <= 1 {
            return job();
        }
        let spread = |scope: &rayon::Scope<'a>| {
            (1..copies).for_each(|_| scope.spawn(move |_| job()));
            job();
        };
        let build = || ThreadPoolBuilder::new().num_threads(self.threads - 1).build().ok();
        match self.helpers.as_ref().map(|helpers| helpers.get_or_init(build)) {
            None => rayon::in_place_scope(spread),
            Some(Some(pool)) => pool.in_place_scope(spread),
            // The system refused the threads, and one can do the same work.
            Some(None) => job(),
        }
    }
}
