//! The threads that help a caller's own.

use std::sync::{Arc, LazyLock, Mutex};

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::locked;

/// Clones share their helpers, which start when they are first needed in a process.
#[derive(Clone, Debug)]
pub(super) struct Pool {
    /// The caller's thread is one of these.
    threads: usize,
    helpers: Arc<Mutex<Option<Helpers>>>,
}

/// A forked process inherits these, but none of their threads.
#[derive(Debug)]
struct Helpers {
    process: u32,
    threads: Option<Arc<ThreadPool>>,
}

impl Pool {
    pub fn new(threads: usize) -> Self {
        Self { threads, helpers: Arc::default() }
    }

    /// The one pool that has a thread for each core.
    pub fn shared() -> Self {
        static SHARED: LazyLock<Pool> = LazyLock::new(|| {
            Pool::new(std::thread::available_parallelism().map_or(1, usize::from))
        });
        SHARED.clone()
    }

    pub fn threads(&self) -> usize {
        self.threads
    }

    /// `None` if the system refuses the threads.
    pub fn helpers(&self) -> Option<Arc<ThreadPool>> {
        let process = this_process();
        if let Some(own) = locked(&self.helpers).as_ref().filter(|own| own.process == process) {
            return own.threads.clone();
        }
        // They start with the lock free, since a fork meanwhile would leave it held for good.
        let threads = ThreadPoolBuilder::new().num_threads(self.threads - 1).build().ok();
        let threads = threads.map(Arc::new);
        *locked(&self.helpers) = Some(Helpers { process, threads: threads.clone() });
        threads
    }
}

impl Drop for Helpers {
    fn drop(&mut self) {
        // Stopping a parent's threads would wait on locks that nobody is left to release.
        if self.process != this_process() {
            std::mem::forget(self.threads.take());
        }
    }
}

/// Only Unix forks, and WebAssembly has no process to ask about.
fn this_process() -> u32 {
    if cfg!(unix) { std::process::id() } else { 0 }
}
