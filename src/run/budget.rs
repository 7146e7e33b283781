//! What a job may use: threads, time and a vector back end.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use super::listener::Callback;
use super::pool::Pool;
use super::{Backend, Monitor, Progress};
use crate::base::{Error, Result, Setting, limits};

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
    pub(super) pool: Pool,
    pub(super) time_limit: Option<Duration>,
    pub(super) backend: Backend,
    pub(super) monitor: Monitor,
    pub(super) callback: Option<Callback>,
}

impl Default for Budget {
    fn default() -> Self {
        Self {
            pool: Pool::shared(),
            time_limit: Some(Duration::from_secs(10)),
            backend: Backend::default(),
            monitor: Monitor::new(),
            callback: None,
        }
    }
}

impl Budget {
    /// The default budget.
    pub fn new() -> Self {
        Self::default()
    }

    /// Works on this many threads, the caller's among them. Where the system refuses threads,
    /// the caller's does all the work.
    ///
    /// # Errors
    /// If `threads` is 0 or past the limit.
    pub fn threads(self, threads: usize) -> Result<Self> {
        if threads == 0 {
            return Err(
                Error::input("the number of threads must be at least 1").about(Setting::Threads)
            );
        }
        limits::THREADS.check(threads).map_err(|error| error.about(Setting::Threads))?;
        Ok(Self { pool: Pool::new(threads), ..self })
    }

    /// Limits each search for a minimum, but not the factoring before it. With `None`, a search
    /// that is out of reach goes on until it is cancelled.
    #[must_use]
    pub fn time_limit(self, time_limit: Option<Duration>) -> Self {
        Self { time_limit, ..self }
    }

    /// As [`time_limit`](Self::time_limit), in seconds. Infinity is no limit.
    ///
    /// # Errors
    /// If the number is below 0, or is not a number.
    pub fn seconds(self, seconds: f64) -> Result<Self> {
        if seconds.is_nan() || seconds < 0.0 {
            return Err(Error::input("it must be 0 or more seconds").about(Setting::TimeLimit));
        }
        Ok(self.time_limit(Duration::try_from_secs_f64(seconds).ok()))
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.monitor.is_cancelled()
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

    /// Calls `callback` on the thread that called the library: soon after the work begins, and then
    /// about every 50 ms. If it breaks, that one call stops as if its monitor were cancelled, and
    /// later calls go on as usual.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use unlit::{Board, Budget, Puzzle, Rule, Size, Solver};
    ///
    /// let solver = Solver::new(&Puzzle::new(Rule::PLUS, Size::square(159)?))?;
    /// let until_bounds = Budget::new().time_limit(None).on_progress(|progress| match progress.bounds {
    ///     Some(_) => ControlFlow::Break(()),
    ///     None => ControlFlow::Continue(()),
    /// });
    /// let outcome = solver.under(&until_bounds).solve(&Board::all_on(Size::square(159)?))?;
    /// assert!(outcome.solution().is_some() && outcome.fewest().is_none());
    /// # Ok::<(), unlit::Error>(())
    /// ```
    #[must_use]
    pub fn on_progress(
        self,
        callback: impl Fn(Progress) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Self {
        Self { callback: Some(Callback(Arc::new(callback))), ..self }
    }
}
