//! Comparisons of long jobs by CPU time, which other work on the machine disturbs less.

use std::process::Command;

use crate::measure::Seconds;

const ROUNDS: usize = 5;

/// Runs the sides in turn, so that each meets the same disturbances, and gives each one's median.
pub fn medians<const SIDES: usize>(
    mut round: impl FnMut() -> [Seconds; SIDES],
) -> [Seconds; SIDES] {
    let mut rounds = [(); ROUNDS].map(|()| round());
    std::array::from_fn(|side| {
        rounds.sort_by(|a, b| a[side].0.total_cmp(&b[side].0));
        rounds[ROUNDS / 2][side]
    })
}

/// The time that this thread spends on the work, to within a tick of the scheduler.
pub fn of_call<T>(work: impl FnOnce() -> T) -> (Seconds, T) {
    let so_far = || {
        let counts =
            std::fs::read_to_string("/proc/thread-self/schedstat").expect("this group needs Linux");
        counts.split(' ').next().unwrap().parse::<f64>().unwrap() / 1e9
    };
    let (start, result) = (so_far(), work());
    (Seconds(so_far() - start), result)
}

/// The user and system time of a process, and what it prints.
pub fn of_process(program: &str, args: &[&str]) -> (Seconds, String) {
    let output = Command::new("time").args(["-f", "%U %S", program]).args(args).output();
    let output = output.expect("this group needs GNU time");
    let report = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{program}: {report}");
    let times = report.lines().last().unwrap().split(' ').map(|time| time.parse::<f64>().unwrap());
    (Seconds(times.sum()), String::from_utf8(output.stdout).unwrap())
}
