//! Listening for signals on Unix.
//!
//! Every thread blocks them, and one thread waits for them. Only Ctrl-C is given a new meaning, so
//! a signal that the caller had us ignore, as `nohup` does, is still ignored.

use std::{io, thread};

use nix::sys::signal::Signal::{
    SIGALRM, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ,
};
use nix::sys::signal::{SigSet, SigmaskHow, Signal, raise};
use signal_hook::flag;

use super::Signals;
use crate::status::Status;

/// What users, schedulers and limits send to end a process.
const ENDING: [Signal; 9] =
    [SIGINT, SIGHUP, SIGQUIT, SIGTERM, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ];

pub fn listen(signals: &Signals, mut on_ctrl_c: impl FnMut() + Send + 'static) -> io::Result<()> {
    let (ending, shared) = (SigSet::from_iter(ENDING), signals.clone());
    // Threads inherit this from the one that starts them.
    let before = ending.thread_swap_mask(SigmaskHow::SIG_BLOCK)?;
    set_flags_on_ctrl_c(signals)?;
    let wait = move || {
        while let Ok(signal) = ending.wait() {
            match signal {
                SIGINT => on_ctrl_c(),
                other => shared.postponed(|| deliver(other).unwrap_or_default()),
            }
        }
    };
    if let Err(refusal) = thread::Builder::new().spawn(wait) {
        before.thread_set_mask()?;
        return Err(refusal);
    }
    Ok(())
}

/// What Ctrl-C does where no thread waits for it. The two steps run in this order.
fn set_flags_on_ctrl_c(signals: &Signals) -> io::Result<()> {
    let (ctrl_c, code) = (SIGINT as i32, Status::Interrupted.code().into());
    flag::register_conditional_shutdown(ctrl_c, code, signals.ends_process.clone())?;
    flag::register(ctrl_c, signals.is_pending.clone())?;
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
