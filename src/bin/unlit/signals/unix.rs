//! Listening for signals on Unix.
//!
//! Every thread blocks them, and one thread waits for them. A signal that the caller had us ignore,
//! as `nohup` does, is still ignored.

use std::{io, thread};

use nix::sys::signal::Signal::{
    SIGALRM, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ,
};
use nix::sys::signal::{SigSet, SigmaskHow, Signal, raise};
use signal_hook::flag;

use super::{Signals, exit_interrupted};
use crate::status::Status;

/// What users, schedulers and limits send to end a process.
const ENDING: [Signal; 9] =
    [SIGINT, SIGHUP, SIGQUIT, SIGTERM, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ];

/// `on_stop` hears the signals that ask for a search to stop, each with its way to end the process.
pub fn listen(
    signals: &Signals,
    mut on_stop: impl FnMut(&dyn Fn()) + Send + 'static,
) -> io::Result<()> {
    let ending = SigSet::from_iter(ENDING);
    let shared = signals.clone();
    // Threads inherit this from the one that starts them.
    let before = ending.thread_swap_mask(SigmaskHow::SIG_BLOCK)?;
    let stopping = heeded([SIGTERM, SIGHUP]);
    let wait = move || {
        while let Ok(signal) = ending.wait() {
            let end_process = || deliver(signal).unwrap_or_default();
            match signal {
                SIGINT => on_stop(&exit_interrupted),
                _ if stopping.contains(signal) => on_stop(&end_process),
                _ => shared.postponed(end_process),
            }
        }
    };
    if let Err(refusal) = thread::Builder::new().spawn(wait) {
        set_flags(signals, stopping)?;
        before.thread_set_mask()?;
        return Err(refusal);
    }
    Ok(())
}

/// Those of the signals that the caller has not had us ignore. Linux hands an ignored signal to a
/// thread that waits for it, and lists such signals in this file. Other systems discard them.
fn heeded(signals: [Signal; 2]) -> SigSet {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok()).unwrap_or(0);
    signals.into_iter().filter(|&signal| ignored >> (signal as u32 - 1) & 1 == 0).collect()
}

/// What the signals do where no thread waits for them: end the process if no search is on, and
/// else leave word for the search.
fn set_flags(signals: &Signals, stopping: SigSet) -> io::Result<()> {
    let code = Status::Interrupted.code().into();
    flag::register_conditional_shutdown(SIGINT as i32, code, signals.ends_process.clone())?;
    flag::register(SIGINT as i32, signals.is_pending.clone())?;
    for signal in &stopping {
        flag::register_conditional_default(signal as i32, signals.ends_process.clone())?;
        flag::register(signal as i32, signals.is_pending.clone())?;
    }
    Ok(())
}

/// Lets a signal do what it would have done, had it not been blocked.
fn deliver(signal: Signal) -> nix::Result<()> {
    let alone = SigSet::from(signal);
    alone.thread_unblock()?;
    raise(signal)?;
    alone.thread_block()
}

/// Blocks the signals on this thread, which gets them itself where no other waits for them.
pub fn undisturbed<T>(work: impl FnOnce() -> T) -> T {
    let before = SigSet::from_iter(ENDING).thread_swap_mask(SigmaskHow::SIG_BLOCK);
    let result = work();
    before.and_then(|mask| mask.thread_set_mask()).ok();
    result
}
