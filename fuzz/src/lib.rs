//! What each fuzz target does. A find is a panic, a hang, runaway memory, or an internal error.
//!
//! Where a reader has options, the first byte of the input picks them.

use std::time::Duration;

use sha2::{Digest, Sha256};
use unlit::format::{self, Case, Format, Merged, Notation, Reader, Shard, Writer};
use unlit::{
    Board, Budget, ErrorKind, Goal, Preset, Puzzle, PuzzleBuilder, Result, Rule, Solver, Wiring,
};

const STATES: [u8; 4] = [2, 2, 3, 12];

fn accepted<T>(result: Result<T>) -> Option<T> {
    result.inspect_err(|error| assert_ne!(error.kind(), ErrorKind::Internal, "{error}")).ok()
}

fn options(input: &[u8]) -> (usize, &[u8]) {
    input.split_first().map_or((0, input), |(&first, rest)| (first.into(), rest))
}

/// What a reader accepts must be fit for a solver and the writers.
fn solve(case: &Case) -> Result<()> {
    if case.puzzle.size().cells() + case.puzzle.button_size().cells() < 60 {
        let budget = Budget::new().threads(1)?.time_limit(Some(Duration::ZERO));
        write(case, &Solver::with_budget(&case.puzzle, &budget)?.solve_any(&case.board)?);
    }
    Ok(())
}

fn write(case: &Case, outcome: &unlit::Outcome) {
    for format in [Format::List, Format::Json, Format::Pretty] {
        Writer::new(std::io::sink(), format).answer(case, outcome).unwrap();
    }
}

fn solve_all(reader: Reader) {
    reader.for_each(|case| _ = accepted(case.and_then(|case| solve(&case))));
}

fn solve_wired(wiring: Result<Wiring>, builder: PuzzleBuilder) {
    let puzzle = wiring.and_then(|wiring| builder.wiring(wiring).build());
    accepted(
        puzzle.and_then(|puzzle| solve(&Case::new(puzzle.clone(), Board::all_on(puzzle.size())))),
    );
}

pub fn board(input: &[u8]) {
    let (bits, text) = options(input);
    let plain = Puzzle::builder().states(STATES[bits % 4]);
    let builder = match bits / 4 % 4 {
        0 => plain,
        1 => plain.rows(3),
        2 => plain.rows(3).cols(3),
        _ => plain.goal(Goal::Uniform),
    };
    let notation = match bits / 16 % 4 {
        0 => Notation::new().lit("O🟨"),
        1 => Notation::new().hole_mark('_'),
        _ => Notation::new(),
    };
    solve_all(Reader::new(text, builder).notation(notation).batch(bits >= 128));
}

pub fn judge(input: &[u8]) {
    let (bits, text) = options(input);
    let builder = Puzzle::builder().preset(Preset::ALL[bits % 16 % Preset::ALL.len()]);
    solve_all(Reader::new(text, builder).batch(bits >= 128));
}

pub fn flip(input: &[u8]) {
    let (bits, text) = options(input);
    solve_all(Reader::new(text, Puzzle::builder().states(STATES[bits % 4])).batch(bits >= 128));
}

pub fn image(input: &[u8]) {
    let image = [b"P", input].concat();
    solve_all(Reader::new(&image[..], Puzzle::builder()).batch(true));
    solve_wired(format::read_matrix(&image[..], 2), Puzzle::builder());
}

pub fn pattern(input: &[u8]) {
    let (bits, text) = options(input);
    let builder = Puzzle::builder().states(STATES[bits % 4]);
    let puzzle = match bits / 4 % 3 {
        0 => format::read_pattern(text)
            .and_then(|stencil| builder.rule(Rule::from_stencil(&stencil)?).build()),
        1 => format::read_pattern(text).and_then(|holes| builder.holes(holes).build()),
        _ => format::read_goal(text, &builder, &Notation::new())
            .and_then(|goal| builder.goal(goal).build()),
    };
    accepted(
        puzzle.and_then(|puzzle| solve(&Case::new(puzzle.clone(), Board::all_on(puzzle.size())))),
    );
}

pub fn presses(input: &[u8]) {
    let (bits, text) = options(input);
    let builder = Puzzle::builder().states(STATES[bits % 4]);
    let builder = match bits / 4 % 3 {
        0 => builder.rows(3).cols(3),
        1 => builder.wiring(format::read_wiring(&b"A: a b\nB: b"[..]).unwrap()),
        _ => builder.wiring(Wiring::new(2, [[0], [1], [0]]).unwrap()),
    };
    let puzzle = builder.build().unwrap();
    if let Some(presses) = accepted(format::read_presses(text, &puzzle)) {
        puzzle.apply(&Board::all_on(puzzle.size()), &presses).unwrap();
    }
}

pub fn wiring(input: &[u8]) {
    solve_wired(format::read_wiring(input), Puzzle::builder());
}

pub fn graph(input: &[u8]) {
    solve_wired(format::read_graph(input), Puzzle::builder());
}

pub fn matrix(input: &[u8]) {
    let (bits, text) = options(input);
    solve_wired(
        format::read_matrix(text, STATES[bits % 4]),
        Puzzle::builder().states(STATES[bits % 4]),
    );
}

/// A fuzzer cannot guess a checksum, so a job and its work, on two lines, are also sealed for it.
pub fn shard(input: &[u8]) {
    let digest = |text: &str| {
        String::from_iter(Sha256::digest(text).iter().map(|byte| format!("{byte:02x}")))
    };
    let sealed = |(job, work): (&str, &str)| {
        let body = format!(
            r#"{{"fingerprint":"{}","part":1,"parts":1,"note":"","job":{job},"work":{}}}"#,
            digest(job),
            work.trim()
        );
        format!(
            r#"{{"format":"unlit-shard","version":1,"checksum":"{}","shard":{body}}}"#,
            digest(&body)
        )
    };
    let file = String::from_utf8_lossy(input).split_once('\n').map(sealed);
    let shard = Shard::read(file.as_ref().map_or(input, String::as_bytes));
    if let Some(Merged::Solve { case, outcome, .. }) =
        accepted(Shard::merge([(String::new(), shard)]))
    {
        write(&case, &outcome);
    }
}
