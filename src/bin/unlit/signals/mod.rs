//! Ctrl-C, and the other signals that end a process.
//!
//! In a search, the first Ctrl-C, SIGTERM or SIGHUP only asks it to stop, so that its best answer is
//! still printed or saved. Any other signal ends the process, but never while a file is being put
//! in place. [`Signals`] holds that state, and a file for each kind of system does the listening.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use unlit::Monitor;

use crate::status::Status;

/// A Ctrl-C this soon after the first is the same one: `timeout` signals us and then our group.
const ECHO: Duration = Duration::from_millis(100);

/// Clones share one state.
#[derive(Clone)]
pub struct Signals {
    /// Ctrl-C cancels this.
    monitor: Monitor,
    /// Whether the next Ctrl-C ends the process, and not just a search.
    ends_process: Arc<AtomicBool>,
    /// Set by Ctrl-C where no thread listens, until [`poll`](Self::poll) sees it.
    is_pending: Arc<AtomicBool>,
    /// Held while a file is being put in place.
    saving: Arc<Mutex<()>>,
}

impl Signals {
    pub fn new(monitor: &Monitor) -> Self {
        Self {
            monitor: monitor.clone(),
            ends_process: Arc::new(true.into()),
            is_pending: Arc::default(),
            saving: Arc::default(),
        }
    }

    /// Starts a thread that listens, which must be the first to start. If the system refuses it,
    /// a search has to [`poll`](Self::poll). `tidy` runs before Ctrl-C ends the process.
    pub fn listen(&self, tidy: impl Fn() + Send + 'static) -> std::io::Result<()> {
        let signals = self.clone();
        let mut cancelled_at = None::<Instant>;
        system::listen(self, move |end_process| {
            // Cancelling comes first, so that a wait which begins now either sees it or is ended.
            if !signals.ends_process.load(SeqCst) {
                signals.monitor.cancel();
            }
            if !signals.ends_process.swap(true, SeqCst) {
                cancelled_at = Some(Instant::now());
            } else if cancelled_at.is_none_or(|time| time.elapsed() > ECHO) {
                tidy();
                signals.postponed(end_process);
            }
        })
    }

    /// Cancels the search if Ctrl-C came while no thread listened. Once its echo has passed, the
    /// next one ends the process.
    pub fn poll(&self) {
        if self.is_pending.load(SeqCst) {
            self.monitor.cancel();
            std::thread::sleep(ECHO);
            self.ends_process.store(true, SeqCst);
            self.is_pending.store(false, SeqCst);
        }
    }

    /// Runs work that gives its best so far when Ctrl-C comes.
    pub fn searching<T>(&self, work: impl FnOnce() -> T) -> T {
        self.ends_process.store(self.monitor.is_cancelled(), SeqCst);
        let result = work();
        self.ends_process.store(true, SeqCst);
        self.poll();
        result
    }

    /// Within a search, runs work that may block for good, so that Ctrl-C ends the process.
    pub fn waiting<T>(&self, work: impl FnOnce() -> T) -> T {
        let ended_process = self.ends_process.swap(true, SeqCst);
        self.poll();
        let result = work();
        self.ends_process.store(ended_process, SeqCst);
        result
    }

    /// No signal ends the process before this work is done.
    pub fn postponed<T>(&self, work: impl FnOnce() -> T) -> T {
        let _guard = self.saving.lock().unwrap_or_else(PoisonError::into_inner);
        system::undisturbed(work)
    }
}

/// How Ctrl-C ends the process.
fn exit_interrupted() {
    std::process::exit(Status::Interrupted.code().into());
}
