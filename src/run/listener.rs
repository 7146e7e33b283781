//! Running a caller's callback on the caller's own thread.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};
use std::thread::{self, ThreadId};
use std::time::Duration;

use web_time::Instant;

use super::{Progress, locked};

/// The least time between two turns of a callback.
pub(super) const INTERVAL: Duration = Duration::from_millis(50);

#[derive(Clone)]
pub(super) struct Callback(pub Arc<dyn Fn(Progress) -> ControlFlow<()> + Send + Sync>);

impl fmt::Debug for Callback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Callback")
    }
}

/// A callback during one call.
#[derive(Debug)]
pub(super) struct Listener {
    callback: Callback,
    state: Mutex<State>,
}

#[derive(Debug)]
struct State {
    thread: ThreadId,
    next_turn: Instant,
    progress: Progress,
    verdict: ControlFlow<()>,
}

impl Listener {
    pub fn new(callback: Callback) -> Self {
        let state = State {
            thread: thread::current().id(),
            next_turn: Instant::now(),
            progress: Progress::default(),
            verdict: ControlFlow::Continue(()),
        };
        Self { callback, state: Mutex::new(state) }
    }

    pub fn move_to_this_thread(&self) {
        locked(&self.state).thread = thread::current().id();
    }

    pub fn update(&self, change: impl FnOnce(&mut Progress)) {
        change(&mut locked(&self.state).progress);
    }

    /// What the callback last said. It is asked again if this is its thread and its turn has come.
    pub fn poll(&self) -> ControlFlow<()> {
        let progress = {
            let state = locked(&self.state);
            state.verdict?;
            if state.thread != thread::current().id() || Instant::now() < state.next_turn {
                return ControlFlow::Continue(());
            }
            state.progress
        };
        // No lock is held here, so a slow callback does not hold up the other threads.
        let verdict = (self.callback.0)(progress);
        let mut state = locked(&self.state);
        (state.verdict, state.next_turn) = (verdict, Instant::now() + INTERVAL);
        verdict
    }
}
