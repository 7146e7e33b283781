//! What a job may use: threads, time and a vector back end.

use std::sync::{Arc, LazyLock, OnceLock};
use std::time::{Duration, Instant};

use rayon::ThreadPool;

use crate::base::{Error, Result, limits};
use crate::run::{Backend, Monitor};

/// What a job may use. The default is all cores, the default [`Backend`], and ten seconds for each
/// search for a minimum.
///
/// ```
/// use std::time::Duration;
/// use unlit::{Board, Budget, Outcome, Puzzle, Rule, Size, Solver};
///
/// let budget = Budget::new().threads(1)?.time_limit(Some(Duration::from_millis(50)));
/// let size = Size::square(159)?;
/// let solver = Solver::with_budget(&Puzzle::new(Rule::PLUS, size), &budget)?;
/// let Outcome::Feasible(best) = solver.solve(&Board::all_on(size))? else { unreachable!() };
/// assert!(best.lower_bound() < best.presses().count());
/// # Ok::<(), unlit::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Budget {
    pub(crate) threads: usize,
    /// The threads beside the caller's. `None` stands for rayon's global pool.
    pub(super) helpers: Option<Arc<OnceLock<Option<ThreadPool>>>>,
    time_limit: Option<Duration>,
    deadline: Option<Instant>,
    pub(crate) backend: Backend,
    pub(crate) monitor: Monitor,
}

impl Default for Budget {
    fn default() -> Self {
        static CORES: LazyLock<usize> =
            LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));
        Self {
            threads: *CORES,
            helpers: None,
            time_limit: Some(Duration::from_secs(10)),
            deadline: None,
            backend: Backend::default(),
            monitor: Monitor::new(),
        }
    }
}

impl Budget {
    /// The default budget.
    pub fn new() -> Self {
        Self::default()
    }

    /// Works on this many threads, the caller's among them.
    ///
    /// # Errors
    /// If `threads` is 0 or past the limit.
    pub fn threads(self, threads: usize) -> Result<Self> {
        if threads == 0 {
            return Err(Error::input("the number of threads must be at least 1"));
        }
        limits::THREADS.check(threads)?;
        Ok(Self { threads, helpers: Some(Arc::default()), ..self })
    }

    /// Limits each search for a minimum, but not the factoring before it. With `None`, a search
    /// that is out of reach goes on until it is cancelled.
    #[must_use]
    pub fn time_limit(self, time_limit: Option<Duration>) -> Self {
        Self { time_limit, ..self }
    }

    /// Forces a vector back end.
    #[must_use]
    pub fn backend(self, backend: Backend) -> Self {
        Self { backend, ..self }
    }

    /// Reports progress to `monitor`, and stops when it is cancelled.
    #[must_use]
    pub fn monitor(self, monitor: &Monitor) -> Self {
        Self { monitor: monitor.clone(), ..self }
    }

    /// Starts the clock, unless it is running.
    pub(crate) fn started(&self) -> Self {
        let deadline = self.deadline.or_else(|| Instant::now().checked_add(self.time_limit?));
        Self { deadline, ..self.clone() }
    }

    /// A budget that ends after this fraction of the time left.
    pub(crate) fn portion(&self, fraction: f64) -> Self {
        let deadline = self.time_left().map(|left| Instant::now() + left.mul_f64(fraction));
        Self { deadline, ..self.clone() }
    }

    /// The budget for a step whose progress would hide that of the job.
    pub(crate) fn unwatched(&self) -> Self {
        Self { monitor: self.monitor.unwatched(), ..self.clone() }
    }

    /// The budget for one of many small jobs: one thread, and no progress of its own.
    pub(crate) fn for_subtask(&self) -> Self {
        Self { threads: 1, ..self.unwatched() }
    }

    /// The budget for a short step that must finish, even if the job is cancelled.
    pub(crate) fn unlimited(&self) -> Self {
        Self { time_limit: None, deadline: None, monitor: Monitor::new(), ..self.clone() }
    }

    pub(crate) fn time_left(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }

    /// Whether work of this many CPU cycles has a fair chance of ending in time.
    pub(crate) fn may_afford(&self, cycles: f64) -> bool {
        const GENEROUS_CYCLES_PER_SECOND: f64 = 1e10;
        let per_second = GENEROUS_CYCLES_PER_SECOND * self.threads as f64;
        self.time_left().is_none_or(|left| cycles <= left.as_secs_f64() * per_second)
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.monitor.is_cancelled() || self.deadline.is_some_and(|end| Instant::now() >= end)
    }

    pub(crate) fn check(&self) -> Result<()> {
        if self.is_spent() { Err(Error::interrupted("interrupted")) } else { Ok(()) }
    }

    /// For each turn of a loop of quick steps: now and then, reports progress and checks.
    #[inline]
    pub(crate) fn pace(&self, turn: usize) -> Result<()> {
        const STEPS: usize = 1 << 12;
        if turn % STEPS < STEPS - 1 {
            return Ok(());
        }
        self.advance(STEPS as u64);
        self.check()
    }

    pub(crate) fn begin(&self, stage: &'static str, total: u64) {
        self.monitor.update(|now| (now.stage, now.done, now.total) = (stage, 0, total));
    }

    pub(crate) fn advance(&self, steps: u64) {
        self.monitor.update(|now| now.done += steps);
    }

    pub(crate) fn show_bounds(&self, bounds: Option<(u64, u64)>) {
        self.monitor.update(|now| now.bounds = bounds);
    }
}
