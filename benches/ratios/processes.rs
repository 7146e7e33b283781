//! Whole processes on huge boards, sweeps and batches.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::time::Instant;

use unlit::format::{Format, Writer};
use unlit::{Board, Goal, Puzzle, PuzzleBuilder, Rule, Size, Topology};

use crate::inputs::{random_bits, scratch_file, solvable_board};
use crate::measure::{Seconds, best, show, show_ratio};

const UNLIT: &str = env!("CARGO_BIN_EXE_unlit");

fn command(args: &str, file: &Path) -> Command {
    let mut command = Command::new("time");
    let args = args.split(' ').map(|arg| if arg == "FILE" { file } else { Path::new(arg) });
    command.args(["-f", "%U %S %M", UNLIT]).args(args).arg("-q");
    command
}

/// Shows the CPU time and the peak memory of a process on one thread.
fn measure(label: &str, args: &str, file: &Path) -> Output {
    /// GNU time cuts each of its two figures to a hundredth of a second.
    const RESOLUTION: f64 = 0.02;
    let mut command = command(&format!("{args} --threads 1"), file);
    let (elapsed, output) = best(|| command.output().expect("this group needs GNU time"));
    let report = String::from_utf8_lossy(&output.stderr);
    let figures = report.lines().last().unwrap().split(' ').map(|figure| figure.parse().unwrap());
    let [user, system, kilobytes] = Vec::<f64>::from_iter(figures)[..] else { panic!("{report}") };
    assert!(matches!(output.status.code(), Some(0 | 1)), "{command:?}: {report}");
    let time = Seconds(elapsed.0.min(user + system + RESOLUTION));
    show(label, time, format!("{:.0} MB", kilobytes * 1024.0 / 1e6));
    output
}

/// Any solution of a random solvable board, from PBM to PBM or from digits to digits.
fn solve_any(builder: PuzzleBuilder, flags: &str) {
    let puzzle = builder.build().unwrap();
    let format = if puzzle.states() == 2 { Format::Pbm } else { Format::Grid };
    let mut board = Writer::new(Vec::new(), format);
    board.board(&puzzle, &solvable_board(&puzzle)).unwrap();
    let file = scratch_file("huge-board", &board.finish().unwrap());
    let args = format!("FILE {flags} --any --format {format}");
    assert!(measure(&puzzle.to_string(), &args, &file).status.success());
}

fn square(rule: &Rule, topology: Topology, side: usize, states: u8) {
    let press = rule.name().map_or(format!("--stencil {rule}"), |name| format!("--rule {name}"));
    let builder = Puzzle::builder().rule(rule.clone()).topology(topology).rows(side).cols(side);
    solve_any(builder.states(states), &format!("{press} --topology {topology} --states {states}"));
}

pub fn stencils() {
    let drawn = |cells: &str| Rule::from_stencil(&cells.parse().unwrap()).unwrap();
    for (rule, topology) in [
        (Rule::PLUS, Topology::Torus),
        (Rule::NEIGHBORS, Topology::Plane),
        (Rule::KING, Topology::Cylinder),
        (Rule::RING, Topology::Mobius),
        (Rule::X, Topology::Klein),
        (Rule::KNIGHT, Topology::Plane),
        (drawn("110/111/011"), Topology::Plane),
        (drawn("100/010/000"), Topology::Torus),
    ] {
        square(&rule, topology, 1800, 2);
    }
    square(&Rule::PLUS, Topology::Plane, 1000, 3);
}

pub fn large_stencils() {
    for (rule, topology, side) in [
        (Rule::PLUS, Topology::Torus, 4000),
        (Rule::KING, Topology::Plane, 4000),
        (Rule::KING, Topology::Torus, 4000),
        (Rule::KNIGHT, Topology::Plane, 4000),
        (Rule::KING, Topology::Plane, 6000),
        (Rule::KING, Topology::Plane, 10_000),
        (Rule::KING, Topology::Torus, 10_000),
    ] {
        let job = format!("--rule {rule} --topology {topology} --size {side}");
        measure(&job, &format!("{job} --all-on --any --format count"), Path::new(""));
    }
}

pub fn lines() {
    for states in [3, 6] {
        square(&Rule::ROW_COLUMN, Topology::Plane, 3000, states);
    }
    square(&Rule::ROW_COLUMN, Topology::Plane, 6000, 3);
    square(&Rule::QUEEN, Topology::Plane, 1500, 2);
    for flags in ["--rule row-column --states 3", "--rule queen", "--rule queen --topology torus"] {
        let args = format!("generate {flags} --size 1000 --seed 1");
        measure(&args, &args, Path::new(""));
    }
}

/// Puzzles that differ from an easy one in one respect.
pub fn cliffs() {
    let board = |rows, cols| Puzzle::builder().rows(rows).cols(cols);
    for (rows, cols, topology, states) in [
        (20, 100_001, Topology::Plane, 2),
        (2, 1_000_000, Topology::Plane, 2),
        (20, 100_001, Topology::Torus, 2),
        (20, 100_001, Topology::Plane, 3),
    ] {
        let builder = board(rows, cols).rule(Rule::KING).topology(topology).states(states);
        solve_any(builder, &format!("--rule king --topology {topology} --states {states}"));
    }
    let is_marked = |row: usize, col: usize| row.is_multiple_of(200) && col == row / 2 + 7;
    let marks = Board::from_fn(Size::square(1000).unwrap(), is_marked);
    let file = |name, text: String| scratch_file(name, text.as_bytes()).display().to_string();
    let row_column = || board(1000, 1000).rule(Rule::ROW_COLUMN);
    let dead = file("dead.txt", marks.to_string());
    solve_any(row_column().dead(marks.clone()), &format!("--rule row-column --dead @{dead}"));
    let open = file("open.txt", marks.to_string().replace('1', "?"));
    let goal = Goal::Partial { board: Board::from_fn(marks.size(), |_, _| false), free: marks };
    solve_any(row_column().goal(goal), &format!("--rule row-column --goal @{open}"));
    for (side, window) in [(300, 50), (1030, 1024)] {
        let window = Board::all_on(Size::square(window).unwrap());
        let flags = format!("--window @{}", file("window.txt", window.to_string()));
        solve_any(board(side, side).rule(Rule::from_window(&window).unwrap()), &flags);
    }
}

pub fn sweeps() {
    for job in ["--rule ring --sizes 1..400", "--rule plus --states 3 --sizes 1..300"] {
        measure(job, &format!("sweep {job} --measure nullity"), Path::new(""));
    }
}

pub fn batches() {
    let boards: String =
        (0..1_000_000).map(|seed| format!("{}\n", random_bits(16, seed))).collect();
    let file = scratch_file("batch", boards.as_bytes());
    for rule in [Rule::ROW_COLUMN, Rule::PLUS] {
        let args = format!("FILE --batch --rule {rule} --size 4 --format count");
        measure(&format!("a million 4×4 boards, {rule}"), &args, &file);
        let [(one, in_turn), (two, side_by_side)] = [1, 2].map(|threads| {
            let mut command = command(&format!("{args} --threads {threads}"), &file);
            best(|| command.output().unwrap().stdout)
        });
        assert!(in_turn == side_by_side);
        show_ratio("… on two threads, by the clock", two, "one", one);
    }
    show("an answer through a pipe", round_trip(), "");
}

/// The median wait for the answer to a board, when the next is sent only after it.
fn round_trip() -> Seconds {
    let mut command = Command::new(UNLIT);
    command
        .args(["--batch", "--format", "count", "-q"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let mut answers = BufReader::new(output).lines();
    let mut waits = Vec::from_iter((0..21).map(|_| {
        let started = Instant::now();
        input.write_all(b"-+--/----/----/-+--\n").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), "6");
        started.elapsed()
    }));
    drop(input);
    child.wait().unwrap();
    waits.sort_unstable();
    Seconds(waits[waits.len() / 2].as_secs_f64())
}
