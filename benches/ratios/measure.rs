//! Timing calls and whole processes, and printing the results.

use std::fmt::{self, Display};
use std::process::{Command, Stdio};
use std::time::Instant;

use unlit::Budget;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub struct Seconds(pub f64);

impl Display for Seconds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self.0 {
            ..1e-3 => format!("{:.2} µs", self.0 * 1e6),
            ..1.0 => format!("{:.2} ms", self.0 * 1e3),
            _ => format!("{:.2} s", self.0),
        })
    }
}

pub fn one_thread() -> Budget {
    Budget::new().threads(1).unwrap().time_limit(None)
}

/// The best time of as many runs as fit in a few seconds, and a result. Noise only ever adds time.
pub fn best_with<I, T>(mut input: impl FnMut() -> I, mut work: impl FnMut(I) -> T) -> (Seconds, T) {
    let (begun, mut best, mut runs) = (Instant::now(), f64::INFINITY, 0);
    loop {
        let (input, started) = (input(), Instant::now());
        let result = std::hint::black_box(work(input));
        (best, runs) = (best.min(started.elapsed().as_secs_f64()), runs + 1);
        if runs == 100 || begun.elapsed().as_secs() >= 3 {
            return (Seconds(best), result);
        }
    }
}

pub fn best<T>(mut work: impl FnMut() -> T) -> (Seconds, T) {
    best_with(|| (), |()| work())
}

pub struct Process {
    pub time: Seconds,
    pub megabytes: f64,
}

/// Runs `unlit` under GNU time, which knows the peak memory. `FILE` in `args` stands for `file`.
pub fn process(args: &str, file: &std::path::Path) -> Process {
    let args = args
        .split(' ')
        .map(|arg| if arg == "FILE" { file.as_ref() } else { std::ffi::OsStr::new(arg) });
    let mut command = Command::new("time");
    command
        .args(["-f", "%M", env!("CARGO_BIN_EXE_unlit")])
        .args(args)
        .arg("-q")
        .stdout(Stdio::null());
    let (time, output) = best(|| command.output().expect("this group needs GNU time"));
    let report = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?}: {report}");
    Process { time, megabytes: report.trim().parse::<f64>().unwrap() * 1024.0 / 1e6 }
}

pub fn show(label: impl Display, time: Seconds, remark: impl Display) {
    println!("  {:<46} {time:>10}  {remark}", label.to_string());
}

pub fn show_ratio(label: impl Display, time: Seconds, other: &str, other_time: Seconds) {
    show(label, time, format!("{:.2}× {other} ({other_time})", other_time.0 / time.0));
}
