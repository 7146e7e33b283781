//! Long work: it runs without the GIL, reports its progress, and stops on Ctrl-C.
//!
//! Python runs a signal's handler only when asked, and only on its main thread. The library calls
//! back on the thread that called it, so that is where a [`Watch`] asks.

use std::ops::ControlFlow;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use pyo3::exceptions::{PyKeyboardInterrupt, PyRuntimeError};
use pyo3::prelude::*;
use unlit::{Budget, Progress};

use crate::errors::Raise;

/// Taking the GIL may mean waiting for it, so a run of short calls does not take it for each.
const INTERVAL: Duration = Duration::from_millis(25);

/// The keywords `time_limit`, `threads` and `progress`.
#[pyclass(frozen, module = "unlit._native")]
#[derive(Default)]
pub struct Work {
    budget: Budget,
    callback: Option<Py<PyAny>>,
}

#[pymethods]
impl Work {
    #[new]
    fn new(seconds: f64, threads: Option<usize>, callback: Option<Py<PyAny>>) -> PyResult<Self> {
        let budget = Budget::new().seconds(seconds).or_raise()?;
        let budget = threads.into_iter().try_fold(budget, Budget::threads).or_raise()?;
        Ok(Self { budget, callback })
    }
}

impl Work {
    /// Runs a job. What a signal's handler or the callback raises stops it, and is raised here.
    pub fn run<T: Send>(
        &self,
        py: Python<'_>,
        job: impl FnOnce(&Budget, &Arc<Watch>) -> PyResult<T> + Send,
    ) -> PyResult<T> {
        let callback = self.callback.as_ref().map(|callback| callback.clone_ref(py));
        let first_wait = if callback.is_some() { Duration::ZERO } else { INTERVAL };
        let next_turn = Instant::now() + first_wait;
        let inner = Progress::default();
        let state = State { next_turn, inner, outer: None, is_stopped: false, raised: None };
        let watch =
            Arc::new(Watch { callback, caller: thread::current().id(), state: Mutex::new(state) });
        let listening = watch.clone();
        let budget = self.budget.clone().on_progress(move |progress| listening.turn(progress));
        let result = py.detach(|| job(&budget, &watch));
        watch.state().raised.take().map_or(result, Err)
    }
}

/// Python's side of one running job.
pub struct Watch {
    callback: Option<Py<PyAny>>,
    caller: ThreadId,
    state: Mutex<State>,
}

struct State {
    next_turn: Instant,
    /// What the library last reported.
    inner: Progress,
    /// The progress of a loop, which hides that of the calls within it.
    outer: Option<Progress>,
    is_stopped: bool,
    raised: Option<PyErr>,
}

impl Watch {
    /// For each turn of a loop over the library's calls. It fails if the job is to stop.
    pub fn step(&self, stage: &'static str, done: usize, total: usize) -> PyResult<()> {
        // A turn may take less time than a look at the clock. A slow one calls back by itself.
        const STEPS: usize = 64;
        let mut progress = Progress::default();
        (progress.stage, progress.done, progress.total) = (stage, done as u64, total as u64);
        self.state().outer = Some(progress);
        if done.is_multiple_of(STEPS) { self.check() } else { Ok(()) }
    }

    /// Fails if the job is to stop.
    pub fn check(&self) -> PyResult<()> {
        let latest = self.state().inner;
        // `run` puts the exception that was raised in the place of this one.
        self.turn(latest).continue_value().ok_or_else(|| PyKeyboardInterrupt::new_err(()))
    }

    /// For a step that the library cannot stop, or not at once. If it may be long, it gets a thread
    /// of its own, which is left to end by itself when the job is stopped.
    pub fn aside<T: Send + 'static>(
        &self,
        may_be_long: bool,
        step: impl FnOnce() -> PyResult<T> + Send + 'static,
    ) -> PyResult<T> {
        if !may_be_long {
            return step();
        }
        let (sender, receiver) = mpsc::channel();
        thread::Builder::new().spawn(move || sender.send(step()).ok())?;
        loop {
            match receiver.recv_timeout(INTERVAL) {
                Ok(result) => return result,
                Err(RecvTimeoutError::Timeout) => self.check()?,
                Err(_) => return Err(PyRuntimeError::new_err("a thread broke down")),
            }
        }
    }

    fn turn(&self, inner: Progress) -> ControlFlow<()> {
        let mut progress = {
            let mut state = self.state();
            state.inner = inner;
            if state.is_stopped {
                return ControlFlow::Break(());
            } else if Instant::now() < state.next_turn || thread::current().id() != self.caller {
                return ControlFlow::Continue(());
            }
            state.outer.unwrap_or(inner)
        };
        progress.bounds = inner.bounds;
        let reported = self.attached(|py| self.report(py, progress));
        self.state().next_turn = Instant::now() + INTERVAL;
        reported.map_or(ControlFlow::Break(()), ControlFlow::Continue)
    }

    /// `None` if the errand raised, or if the interpreter is shutting down.
    fn attached<T>(&self, errand: impl FnOnce(Python<'_>) -> PyResult<T>) -> Option<T> {
        let raised = match Python::try_attach(errand) {
            Some(Ok(value)) => return Some(value),
            failed => failed.and_then(Result::err),
        };
        let mut state = self.state();
        if !std::mem::replace(&mut state.is_stopped, true) {
            state.raised = raised;
        }
        None
    }

    fn report(&self, py: Python<'_>, progress: Progress) -> PyResult<()> {
        py.check_signals()?;
        let Some(callback) = &self.callback else { return Ok(()) };
        let Progress { stage, done, total, bounds, .. } = progress;
        let stage = if stage.is_empty() { "working" } else { stage };
        callback.call1(py, (stage, done, total, bounds)).map(drop)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
