//! Standard output and error, the progress bar, and Ctrl-C.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::process::ExitCode;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use unlit::Monitor;

use crate::status::{Failure, Fallible, Status};

/// Writing to it writes to standard output.
#[derive(Clone)]
pub struct Console(Arc<Shared>);

struct Shared {
    out: Mutex<BufWriter<Stdout>>,
    status: Mutex<Status>,
    monitor: Monitor,
    bar: ProgressBar,
    /// What is going on while the library is not at work.
    activity: Mutex<Option<&'static str>>,
    /// Whether Ctrl-C should end the work at hand, and not the process.
    is_searching: AtomicBool,
    is_quiet: AtomicBool,
    /// Held while a file is being put in place.
    saving: Mutex<()>,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Console {
    pub fn start() -> Self {
        let console = Self(Arc::new(Shared {
            out: Mutex::new(BufWriter::with_capacity(1 << 16, io::stdout())),
            status: Mutex::default(),
            monitor: Monitor::new(),
            bar: ProgressBar::hidden(),
            activity: Mutex::default(),
            is_searching: false.into(),
            is_quiet: false.into(),
            saving: Mutex::default(),
        }));
        // Without the handler, Ctrl-C still ends the process.
        let watched = console.clone();
        ctrlc::set_handler(move || watched.interrupt()).ok();
        let watched = console.clone();
        thread::Builder::new().spawn(move || watched.watch()).ok();
        console
    }

    pub fn monitor(&self) -> &Monitor {
        &self.0.monitor
    }

    pub fn set_quiet(&self, is_quiet: bool) {
        self.0.is_quiet.store(is_quiet, SeqCst);
    }

    pub fn is_quiet(&self) -> bool {
        self.0.is_quiet.load(SeqCst)
    }

    pub fn record(&self, status: Status) {
        let mut gravest = locked(&self.0.status);
        *gravest = status.max(*gravest);
    }

    /// A line on standard error, unless `-q` was given.
    pub fn note(&self, line: impl Display) -> Fallible {
        if self.is_quiet() { Ok(()) } else { self.warn(line) }
    }

    /// A line on standard error, after all that has been written so far.
    pub fn warn(&self, line: impl Display) -> Fallible {
        self.clone().flush()?;
        self.say(line);
        Ok(())
    }

    /// Runs work that gives its best so far when Ctrl-C comes.
    pub fn searching<T>(&self, work: impl FnOnce() -> T) -> T {
        self.0.is_searching.store(true, SeqCst);
        let result = work();
        self.0.is_searching.store(false, SeqCst);
        result
    }

    /// Names slow work that the library does not report on.
    pub fn doing<T>(&self, activity: &'static str, work: impl FnOnce() -> T) -> T {
        *locked(&self.0.activity) = Some(activity);
        let result = work();
        *locked(&self.0.activity) = None;
        result
    }

    /// Ctrl-C waits for this work, so that it leaves no half-written file.
    pub fn saving<T>(&self, work: impl FnOnce() -> T) -> T {
        let _guard = locked(&self.0.saving);
        work()
    }

    pub fn finish(mut self, result: Fallible) -> ExitCode {
        let flushed = self.flush().map_err(Failure::from);
        self.0.bar.finish_and_clear();
        if let Err(Failure::Error(status, message)) = result.and(flushed) {
            let is_cancelled = status == Status::Unproven && self.monitor().is_cancelled();
            self.record(if is_cancelled { Status::Interrupted } else { status });
            self.say(format_args!("unlit: {message}"));
        }
        let status = *locked(&self.0.status);
        status.code().into()
    }

    /// There is nowhere to report that standard error has failed.
    fn say(&self, line: impl Display) {
        self.0.bar.suspend(|| io::stderr().write_all(format!("{line}\n").as_bytes()).ok());
    }

    fn interrupt(&self) {
        if self.0.is_searching.load(SeqCst) && !self.monitor().is_cancelled() {
            return self.monitor().cancel();
        }
        self.0.bar.finish_and_clear();
        self.saving(|| std::process::exit(Status::Interrupted.code().into()));
    }

    /// Sends on the answers that wait in the buffer, and after a second draws the bar.
    fn watch(&self) {
        let (started, bar, is_terminal) = (Instant::now(), &self.0.bar, io::stderr().is_terminal());
        let style = |template| {
            ProgressStyle::with_template(template)
                .unwrap_or_else(|_| ProgressStyle::default_spinner())
        };
        while !bar.is_finished() {
            thread::sleep(Duration::from_millis(100));
            // A failure stays in the buffer, for the next write to report.
            self.clone().flush().ok();
            if !is_terminal
                || self.is_quiet()
                || started.elapsed() < Duration::from_secs(1)
                || bar.is_finished()
            {
                continue;
            } else if bar.is_hidden() {
                bar.set_draw_target(ProgressDrawTarget::stderr());
            }
            let progress = self.monitor().progress();
            let (stage, total) = locked(&self.0.activity)
                .map_or((progress.stage, progress.total), |activity| (activity, 0));
            let bounds = progress
                .bounds
                .map_or(String::new(), |(lower, upper)| format!(" · between {lower} and {upper}"));
            bar.set_style(style(if total > 0 {
                "{elapsed:>3} {bar:24} {percent:>3}% {wide_msg}"
            } else {
                "{elapsed:>3} {spinner} {wide_msg}"
            }));
            bar.set_length(total);
            bar.set_position(progress.done.min(total));
            bar.set_message(format!("{stage}{bounds}"));
            bar.tick();
        }
    }

    /// Keeps the bar out of the way of what reaches the terminal.
    fn with_out<T>(
        &self,
        may_reach_terminal: impl FnOnce(&BufWriter<Stdout>) -> bool,
        write: impl FnOnce(&mut BufWriter<Stdout>) -> T,
    ) -> T {
        let mut out = locked(&self.0.out);
        if may_reach_terminal(&out) && out.get_ref().is_terminal() {
            self.0.bar.suspend(|| write(&mut out))
        } else {
            write(&mut out)
        }
    }
}

impl Write for Console {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.with_out(
            |out| out.buffer().len() + bytes.len() >= out.capacity(),
            |out| out.write(bytes),
        )
    }

    fn flush(&mut self) -> io::Result<()> {
        self.with_out(|out| !out.buffer().is_empty(), BufWriter::flush)
    }
}
