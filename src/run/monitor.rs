//! Watching and cancelling work from another thread.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// A handle for watching and cancelling work from another thread. Clones share one state.
#[derive(Clone, Debug, Default)]
pub struct Monitor {
    cancelled: Arc<AtomicBool>,
    progress: Arc<Mutex<Progress>>,
    gains: Arc<Mutex<BTreeMap<&'static str, Gain>>>,
}

/// What a strategy of the search for a minimum took, and how far it moved either bound.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Gain {
    pub time: Duration,
    pub lower: u64,
    pub upper: u64,
}

/// How far the work has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// What is being done, in a few words meant for people.
    pub stage: &'static str,
    /// The steps of this stage that are done.
    pub done: u64,
    /// The steps in this stage, or 0 if they are unknown.
    pub total: u64,
    /// During a search, the proven lower bound and the best count found.
    pub bounds: Option<(u64, u64)>,
}

impl Monitor {
    /// A monitor that is not cancelled.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops the work soon. A search returns the best that it has found; other work fails with
    /// [`ErrorKind::Interrupted`](crate::ErrorKind::Interrupted). It stays cancelled, so later work
    /// needs a new monitor.
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) was called.
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    /// The latest progress.
    pub fn progress(&self) -> Progress {
        *locked(&self.progress)
    }

    /// A table for people: each strategy's time so far, and what it gained on either bound.
    pub fn statistics(&self) -> String {
        let mut table =
            format!("{:<20}{:>10}{:>14}{:>14}", "strategy", "seconds", "lower bound", "best found");
        for (name, Gain { time, lower, upper }) in locked(&self.gains).iter() {
            let [lower, upper] = [format!("+{lower}"), format!("-{upper}")];
            table += &format!("\n{name:<20}{:>10.3}{lower:>14}{upper:>14}", time.as_secs_f64());
        }
        table
    }

    pub(super) fn record(&self, strategy: &'static str, gain: Gain) {
        let mut gains = locked(&self.gains);
        let total = gains.entry(strategy).or_default();
        total.time += gain.time;
        total.lower += gain.lower;
        total.upper += gain.upper;
    }

    pub(crate) fn update(&self, change: impl FnOnce(&mut Progress)) {
        change(&mut locked(&self.progress));
    }
}

/// Poisoning is ignored: the panic that caused it reaches the caller anyway.
pub(crate) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
