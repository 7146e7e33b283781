//! Listening for Ctrl-C on Windows.

use std::io;

use super::{Signals, exit_interrupted};

/// `on_stop` is given the way to end the process.
pub fn listen(_: &Signals, mut on_stop: impl FnMut(&dyn Fn()) + Send + 'static) -> io::Result<()> {
    ctrlc::set_handler(move || on_stop(&exit_interrupted)).map_err(io::Error::other)
}

/// Ctrl-C always comes on a thread of its own.
pub fn undisturbed<T>(work: impl FnOnce() -> T) -> T {
    work()
}
