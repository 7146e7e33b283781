//! Listening for Ctrl-C on Windows.

use std::io;

use super::Signals;

pub fn listen(_: &Signals, on_ctrl_c: impl FnMut() + Send + 'static) -> io::Result<()> {
    ctrlc::set_handler(on_ctrl_c).map_err(io::Error::other)
}

/// Ctrl-C always comes on a thread of its own.
pub fn undisturbed<T>(work: impl FnOnce() -> T) -> T {
    work()
}
