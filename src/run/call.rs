//! One call into the library, while it runs.

use std::sync::Arc;
use std::time::Duration;

use web_time::Instant;

use super::listener::Listener;
use super::{Backend, Budget, Gain, Progress};
use crate::base::{Error, Result};

/// A [`Budget`] in use: its clock, and whether it has been cancelled. Each step of the work gets a
/// copy, perhaps with an earlier deadline or fewer threads.
#[derive(Clone, Debug)]
pub(crate) struct Call {
    pub threads: usize,
    pub backend: Backend,
    budget: Budget,
    listener: Option<Arc<Listener>>,
    clock: Clock,
    /// The clock of steps that are [`untimed`](Self::untimed).
    outer_clock: Clock,
    shows_progress: bool,
}

#[derive(Clone, Copy, Debug)]
enum Clock {
    /// Only cancelling stops the work.
    Idle,
    Until(Instant),
    /// Nothing stops the work.
    Ignored,
}

impl Budget {
    /// Begins a call on this thread. Its clock does not run until it is [`timed`](Call::timed).
    pub(crate) fn call(&self) -> Call {
        Call {
            threads: self.pool.threads(),
            backend: self.backend,
            budget: self.clone(),
            listener: self.callback.clone().map(|callback| Arc::new(Listener::new(callback))),
            clock: Clock::Idle,
            outer_clock: Clock::Idle,
            shows_progress: true,
        }
    }
}

impl Call {
    pub fn budget(&self) -> &Budget {
        &self.budget
    }

    /// For an iterator, whose next item may be asked for on another thread.
    pub fn resume(&self) {
        for listener in self.listener.iter() {
            listener.move_to_this_thread();
        }
    }

    /// Starts the clock on the time limit, unless it is running.
    pub fn timed(&self) -> Self {
        let deadline = || Instant::now().checked_add(self.budget.time_limit?);
        match self.clock {
            Clock::Idle => self.with_clock(deadline().map_or(Clock::Idle, Clock::Until)),
            _ => self.clone(),
        }
    }

    /// For a step that the time limit does not cover, since there is no answer without it.
    pub fn untimed(&self) -> Self {
        match self.clock {
            Clock::Until(_) => self.with_clock(self.outer_clock),
            _ => self.clone(),
        }
    }

    /// For a job that always has an answer, so that even its untimed steps end at this deadline.
    pub fn strict(&self) -> Self {
        Self { outer_clock: self.clock, ..self.clone() }
    }

    /// For a short step that must finish, even if the call is cancelled.
    pub fn unlimited(&self) -> Self {
        self.with_clock(Clock::Ignored)
    }

    /// For a step that ends after this fraction of the time left.
    pub fn portion(&self, fraction: f64) -> Self {
        match self.time_left() {
            Some(left) => self.with_clock(Clock::Until(Instant::now() + left.mul_f64(fraction))),
            None => self.clone(),
        }
    }

    /// For a step that must end within this time, even where the whole has no limit.
    pub fn at_most(&self, longest: Duration) -> Self {
        let left = self.time_left().map_or(longest, |left| left.min(longest));
        self.with_clock(Clock::Until(Instant::now() + left))
    }

    /// For a step whose progress would hide that of the job.
    pub fn unwatched(&self) -> Self {
        Self { shows_progress: false, ..self.clone() }
    }

    /// For one of many small jobs: one thread, and no progress of its own.
    pub fn for_subtask(&self) -> Self {
        Self { threads: 1, ..self.unwatched() }
    }

    fn with_clock(&self, clock: Clock) -> Self {
        Self { clock, ..self.clone() }
    }

    pub fn time_left(&self) -> Option<Duration> {
        let Clock::Until(deadline) = self.clock else { return None };
        Some(deadline.saturating_duration_since(Instant::now()))
    }

    /// Whether work of this many CPU cycles has a fair chance of ending in time.
    pub fn may_afford(&self, cycles: f64) -> bool {
        const GENEROUS_CYCLES_PER_SECOND: f64 = 1e10;
        let per_second = GENEROUS_CYCLES_PER_SECOND * self.threads as f64;
        self.time_left().is_none_or(|left| cycles <= left.as_secs_f64() * per_second)
    }

    /// Asking also gives the callback its turn.
    pub fn is_cancelled(&self) -> bool {
        self.listener.as_ref().is_some_and(|listener| listener.poll().is_break())
            || self.budget.monitor.is_cancelled()
    }

    /// Whether the work should stop: the call is cancelled, or its time is up.
    pub fn is_spent(&self) -> bool {
        let is_cancelled = self.is_cancelled();
        match self.clock {
            Clock::Idle => is_cancelled,
            Clock::Until(deadline) => is_cancelled || Instant::now() >= deadline,
            Clock::Ignored => false,
        }
    }

    pub fn check(&self) -> Result<()> {
        if self.is_spent() { Err(Error::interrupted("interrupted")) } else { Ok(()) }
    }

    /// For each turn of a loop of quick steps: now and then, reports progress and checks.
    #[inline]
    pub fn pace(&self, turn: usize) -> Result<()> {
        const STEPS: usize = 1 << 12;
        if turn % STEPS < STEPS - 1 {
            return Ok(());
        }
        self.advance(STEPS as u64);
        self.check()
    }

    pub fn begin(&self, stage: &'static str, total: u64) {
        self.report(|now| (now.stage, now.done, now.total) = (stage, 0, total));
    }

    pub fn advance(&self, steps: u64) {
        self.report(|now| now.done += steps);
    }

    pub fn show_bounds(&self, bounds: Option<(u64, u64)>) {
        self.report(|now| now.bounds = bounds);
    }

    pub fn record(&self, strategy: &'static str, gain: Gain) {
        self.budget.monitor.record(strategy, gain);
    }

    /// Records the time of a step that moves no bound.
    pub fn measured<T>(&self, step: &'static str, work: impl FnOnce() -> T) -> T {
        let started = Instant::now();
        let result = work();
        self.record(step, Gain { time: started.elapsed(), ..Gain::default() });
        result
    }

    fn report(&self, change: impl Fn(&mut Progress)) {
        if self.shows_progress {
            self.budget.monitor.update(&change);
            for listener in self.listener.iter() {
                listener.update(&change);
            }
        }
    }

    pub(super) fn listener(&self) -> Option<&Listener> {
        self.listener.as_deref()
    }
}
