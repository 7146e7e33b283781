//! The threads that help a caller's own.

use std::sync::{Arc, LazyLock, OnceLock};

use rayon::{ThreadPool, ThreadPoolBuilder};

/// Clones share their helpers, which start when they are first needed.
#[derive(Clone, Debug)]
pub(super) struct Pool {
    /// The caller's thread is one of these.
    threads: usize,
    helpers: Arc<OnceLock<Option<ThreadPool>>>,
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
    pub fn helpers(&self) -> Option<&ThreadPool> {
        let start = || ThreadPoolBuilder::new().num_threads(self.threads - 1).build().ok();
        self.helpers.get_or_init(start).as_ref()
    }
}
