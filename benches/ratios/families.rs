//! Sweeps over graphs beside nauty's `geng`, and a pack of levels.

use std::path::Path;
use std::process::Command;

use crate::cpu_time::{medians, of_process};
use crate::measure::{process, show, show_ratio};

const UNLIT: &str = env!("CARGO_BIN_EXE_unlit");

/// The connected graphs on 1 to 10 vertices that have nullity 0: OEIS A334443.
const ALWAYS_SOLVABLE: [u64; 10] = [1, 0, 1, 2, 9, 33, 290, 3692, 94280, 4454654];

pub fn geng() {
    let is_installed = |name: &&str| Command::new(name).arg("-help").output().is_ok();
    let geng =
        ["geng", "nauty-geng"].into_iter().find(is_installed).expect("this group needs nauty");
    let [graphs, rows] =
        ["graphs", "rows"].map(|name| format!("{}/{name}", env!("CARGO_TARGET_TMPDIR")));
    let write = |vertices: usize| of_process(geng, &["-cq", &vertices.to_string(), &graphs]).0;
    let sweep = |more: &str| {
        let script = format!(r#"exec "$0" -q sweep --graphs "$1" --threads 1 {more}"#);
        of_process("sh", &["-c", &script, UNLIT, &graphs, &rows])
    };
    for (vertices, expected) in (1..).zip(ALWAYS_SOLVABLE) {
        write(vertices);
        let (tally, start) = (sweep("--tally").1, format!("{vertices},0,"));
        let count = tally.lines().find_map(|line| line.strip_prefix(&start));
        assert_eq!(count.unwrap_or("0"), expected.to_string());
    }
    let jobs = [
        ("nullity, tallied", "--tally"),
        ("nullity, a row for each", r#"> "$2""#),
        ("presses, tallied", "--measure presses --tally"),
    ];
    let [by_geng, ours @ ..] = medians(|| {
        let [tallied, listed, searched] = jobs.map(|job| sweep(job.1).0);
        [write(10), tallied, listed, searched]
    });
    for (job, time) in jobs.into_iter().zip(ours) {
        show_ratio(format!("geng -c 10: {}", job.0), time, "geng", by_geng);
    }
}

pub fn packs() {
    for wishes in [
        "--fewest 1..15",
        "--fewest 1..15 --unique --distinct",
        "--fewest 4..12 --unique --distinct",
    ] {
        let args =
            format!("generate --preset lights-out --count 200 --seed 1 --format json {wishes}");
        show(format!("200 levels, {wishes}"), process(&args, Path::new("")).time, "");
    }
}
