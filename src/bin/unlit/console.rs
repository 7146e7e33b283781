//! Standard output and error, the progress bar, and the exit code.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::ops::ControlFlow;
use std::process::ExitCode;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use same_file::Handle;
use unlit::{Budget, Monitor};

use crate::signals::Signals;
use crate::status::{Failure, Fallible, Status};

/// How often answers are sent on and the bar is drawn.
const REFRESH_PERIOD: Duration = Duration::from_millis(100);

/// Quicker work shows no bar.
const BAR_DELAY: Duration = Duration::from_secs(1);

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
    /// The files that will be replaced, each with its name.
    outputs: Mutex<Vec<(Handle, String)>>,
    is_quiet: AtomicBool,
    shows_statistics: AtomicBool,
    signals: Signals,
    started: Instant,
    /// Whether the system refused the threads that listen for signals and refresh the screen.
    is_short_of_threads: AtomicBool,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Console {
    pub fn start() -> Self {
        let monitor = Monitor::new();
        let console = Self(Arc::new(Shared {
            out: Mutex::new(BufWriter::with_capacity(1 << 16, io::stdout())),
            status: Mutex::default(),
            signals: Signals::new(&monitor),
            monitor,
            bar: ProgressBar::hidden(),
            activity: Mutex::default(),
            outputs: Mutex::default(),
            is_quiet: false.into(),
            shows_statistics: false.into(),
            started: Instant::now(),
            is_short_of_threads: false.into(),
        }));
        let bar = console.0.bar.clone();
        let watched = console.clone();
        let listener = console.0.signals.listen(move || bar.finish_and_clear());
        let watcher = thread::Builder::new().spawn(move || watched.watch());
        console.0.is_short_of_threads.store(listener.is_err() || watcher.is_err(), SeqCst);
        console
    }

    /// A budget whose work shows in the bar, and stops at Ctrl-C.
    pub fn budget(&self) -> Budget {
        let budget = Budget::new().monitor(self.monitor());
        let console = self.clone();
        if !self.0.is_short_of_threads.load(SeqCst) {
            return budget;
        }
        budget.on_progress(move |_| {
            console.0.signals.poll();
            console.refresh();
            ControlFlow::Continue(())
        })
    }

    pub fn monitor(&self) -> &Monitor {
        &self.0.monitor
    }

    pub fn set_quiet(&self, is_quiet: bool) {
        self.0.is_quiet.store(is_quiet, SeqCst);
    }

    pub fn set_statistics(&self, are_shown: bool) {
        self.0.shows_statistics.store(are_shown, SeqCst);
    }

    pub fn is_quiet(&self) -> bool {
        self.0.is_quiet.load(SeqCst)
    }

    pub fn record(&self, status: Status) {
        let mut gravest = locked(&self.0.status);
        *gravest = status.max(*gravest);
    }

    pub fn add_output(&self, file: Handle, name: String) {
        locked(&self.0.outputs).push((file, name));
    }

    /// The name of the output that will replace this file, if one will.
    pub fn output_at(&self, file: &Handle) -> Option<String> {
        locked(&self.0.outputs)
            .iter()
            .find(|output| output.0 == *file)
            .map(|output| output.1.clone())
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

    /// Runs work that gives its best so far when a signal asks it to stop.
    pub fn searching<T>(&self, work: impl FnOnce() -> T) -> T {
        self.0.signals.searching(work)
    }

    /// Within a search, runs work that may block for good, so that Ctrl-C ends the process.
    pub fn waiting<T>(&self, work: impl FnOnce() -> T) -> T {
        self.0.signals.waiting(work)
    }

    /// Names slow work that the library does not report on.
    pub fn doing<T>(&self, activity: &'static str, work: impl FnOnce() -> T) -> T {
        *locked(&self.0.activity) = Some(activity);
        if self.0.is_short_of_threads.load(SeqCst) {
            self.draw_bar_if_due();
        }
        let result = work();
        *locked(&self.0.activity) = None;
        result
    }

    /// Signals wait for this work, so that they leave no half-written file.
    pub fn saving<T>(&self, work: impl FnOnce() -> T) -> T {
        self.0.signals.postponed(work)
    }

    pub fn finish(mut self, result: Fallible) -> ExitCode {
        let flushed = self.flush().map_err(Failure::from);
        self.0.bar.finish_and_clear();
        if self.0.shows_statistics.load(SeqCst) {
            self.say(self.monitor().statistics());
        }
        if let Err(Failure::Error(status, message)) = result.and(flushed) {
            let is_cancelled = status == Status::Unproven && self.monitor().is_cancelled();
            self.record(if is_cancelled { Status::Interrupted } else { status });
            self.say(format_args!("unlit: {message}"));
        }
        let status = *locked(&self.0.status);
        // Only a bound says by itself that Ctrl-C may have cut the work short.
        let is_cut_short = self.monitor().is_cancelled() && status < Status::Unproven;
        if is_cut_short { Status::Interrupted } else { status }.code().into()
    }

    /// There is nowhere to report that standard error has failed.
    fn say(&self, line: impl Display) {
        // A file's name may hold a control character, which the terminal would obey.
        let mut shown = String::new();
        for symbol in format!("{line}\n").chars() {
            if symbol.is_control() && symbol != '\n' {
                shown.extend(symbol.escape_default());
            } else {
                shown.push(symbol);
            }
        }
        self.0.bar.suspend(|| io::stderr().write_all(shown.as_bytes()).ok());
    }

    fn watch(&self) {
        while !self.0.bar.is_finished() {
            thread::sleep(REFRESH_PERIOD);
            self.refresh();
        }
    }

    /// Sends on the answers that wait in the buffer, and draws the bar.
    fn refresh(&self) {
        // A failure stays in the buffer, for the next write to report.
        self.clone().flush().ok();
        self.draw_bar_if_due();
    }

    fn draw_bar_if_due(&self) {
        if !self.is_quiet()
            && self.0.started.elapsed() >= BAR_DELAY
            && io::stderr().is_terminal()
            && !self.0.bar.is_finished()
        {
            self.draw_bar();
        }
    }

    fn draw_bar(&self) {
        let bar = &self.0.bar;
        let progress = self.monitor().progress();
        if bar.is_hidden() {
            bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        let (stage, total) = locked(&self.0.activity)
            .map_or((progress.stage, progress.total), |activity| (activity, 0));
        let stage = if stage.is_empty() { "reading" } else { stage };
        let bounds = progress
            .bounds
            .map_or(String::new(), |(lower, upper)| format!(" · between {lower} and {upper}"));
        let style = ProgressStyle::with_template(if total > 0 {
            "{elapsed:>3} {bar:24} {percent:>3}% {wide_msg}"
        } else {
            "{elapsed:>3} {spinner} {wide_msg}"
        });
        bar.set_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner()));
        bar.set_length(total);
        bar.set_position(progress.done.min(total));
        bar.set_message(format!("{stage}{bounds}"));
        bar.tick();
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
