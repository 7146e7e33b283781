//! What each fuzz target does. A find is a panic, a hang, runaway memory, or an internal error.
//!
//! Where a reader has options, the first byte of the input picks them.

use std::fmt::Display;
use std::hint::black_box;
use std::io;
use std::time::Duration;

use sha2::{Digest, Sha256};
use unlit::format::{
    self, Case, Description, Format, GraphFormat, Notation, Notes, Reader, Writer,
};
use unlit::research::{GraphSweep, Measure};
use unlit::service::{Answer, Merged, Report, Shard};
use unlit::{
    Board, Budget, ErrorKind, Goal, Outcome, Preset, Puzzle, Result, Rule, Shape, Solver, Wiring,
};

const HEADERS: [Option<bool>; 4] = [None, None, Some(true), Some(false)];
const STATES: [u8; 4] = [2, 2, 3, 12];

fn accepted<T>(result: Result<T>) -> Option<T> {
    result
        .inspect_err(|error| assert_ne!(error.kind(), ErrorKind::Internal, "{error}"))
        .map_err(|error| show([error]))
        .ok()
}

fn options(input: &[u8]) -> (usize, &[u8]) {
    input.split_first().map_or((0, input), |(&first, rest)| (first.into(), rest))
}

/// What a reader accepts must be fit for a solver, the writers and a summary.
fn solve(case: &Case) -> Result<()> {
    const MOST_CELLS: usize = 60;
    if case.puzzle.size().cells() + case.puzzle.button_size().cells() < MOST_CELLS {
        let budget = Budget::new().threads(1)?.time_limit(Some(Duration::from_millis(20)));
        write(case, &Solver::with_budget(&case.puzzle, &budget)?.solve(&case.board)?);
    }
    Ok(())
}

fn write(case: &Case, outcome: &Outcome) {
    for &format in Format::ALL.iter().filter(|format| format.check(case.puzzle.states()).is_ok()) {
        Writer::new(io::sink(), format).answer(case, outcome).unwrap();
    }
    let answer = Answer::new(case, outcome);
    show(answer.explanation().into_iter().chain([answer.summary()]));
}

fn show(messages: impl IntoIterator<Item: Display>) {
    messages.into_iter().for_each(|message| drop(black_box(message.to_string())));
}

fn show_notes(notes: &Notes) {
    show(notes.summary());
}

fn solve_all(mut reader: Reader) {
    /// A short input may hold many boards, of which the first few tell as much as all.
    const SOLVED: usize = 3;
    for (place, case) in reader.by_ref().enumerate() {
        accepted(case.and_then(|case| if place < SOLVED { solve(&case) } else { Ok(()) }));
    }
    show_notes(reader.notes());
}

fn solve_all_on(puzzle: Result<Puzzle>) {
    accepted(
        puzzle.and_then(|puzzle| solve(&Case::new(puzzle.clone(), Board::all_on(puzzle.size())))),
    );
}

/// A small puzzle must also come back whole from its puzzle file.
fn solve_described(description: &Description) {
    const MOST_CELLS: usize = 1000;
    let Some(puzzle) = accepted(description.builder().and_then(|builder| builder.build())) else {
        return;
    };
    if puzzle.size().cells() + puzzle.button_size().cells() < MOST_CELLS {
        let (mut file, mut again) = (Vec::new(), Vec::new());
        description.write(&mut file).unwrap();
        Description::read(&file[..]).unwrap().write(&mut again).unwrap();
        assert_eq!(file, again);
    }
    solve_all_on(Ok(puzzle));
}

type ReadWired = fn(&mut Description, &[u8], &mut Notes) -> Result<()>;

fn solve_wired(input: &[u8], read: ReadWired) {
    let ((bits, text), mut description, mut notes) =
        (options(input), Description::default(), Notes::default());
    description.states = Some(STATES[bits % 4]);
    description.header = HEADERS[bits / 4 % 4];
    description.index = HEADERS[bits / 8 % 4];
    description.directed = Some(bits >= 128);
    description.graph_format = GraphFormat::ALL.get((bits / 16 % 8).wrapping_sub(1)).copied();
    if accepted(read(&mut description, text, &mut notes)).is_some() {
        solve_described(&description);
    }
    show_notes(&notes);
}

pub fn board(input: &[u8]) {
    let (bits, text) = options(input);
    let plain = Puzzle::builder().states(STATES[bits % 4]);
    let builder = match bits / 4 % 4 {
        0 => plain,
        1 if bits % 2 == 0 => plain.rows(3),
        1 => plain.wiring(format::read_wiring(&b"A: a b\nB: b c"[..]).unwrap()),
        2 => plain.rows(3).cols(3),
        _ => plain.goal(Goal::Uniform),
    };
    let notation = match bits / 16 % 4 {
        0 => Notation::new().lit("O🟨"),
        1 => Notation::new().hole_mark('_'),
        3 => Notation::new().header(bits / 64 % 2 == 0),
        _ => Notation::new(),
    };
    solve_all(Reader::new(text, builder).notation(notation).batch(bits >= 128));
}

/// Boards that have a shape, or their user's own symbols.
pub fn typed(input: &[u8]) {
    const ALPHABETS: [&str; 3] = ["1 2 3 4", "N NE E", "^ > v < -1 🟨"];
    let (bits, text) = options(input);
    let mut builder = Puzzle::builder();
    if let Some(&shape) = Shape::ALL.get((bits % 4).wrapping_sub(1)) {
        builder = builder.shape(shape);
    }
    if let Some(alphabet) = ALPHABETS.get((bits / 4 % 4).wrapping_sub(1)) {
        builder = builder.symbols(alphabet.split(' ')).reversible(true);
    }
    let builder = match bits / 16 % 4 {
        1 => builder.rows(2),
        2 => builder.rule(Rule::LINES),
        _ => builder,
    };
    let notation =
        (bits & 64 != 0).then_some('_').into_iter().fold(Notation::new(), Notation::hole_mark);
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
    solve_all_on(
        format::read_matrix(&image[..], 2)
            .and_then(|matrix| Puzzle::builder().wiring(matrix).build()),
    );
}

pub fn pattern(input: &[u8]) {
    let (bits, text) = options(input);
    let builder = Puzzle::builder().states(STATES[bits % 4]);
    let puzzle = match bits / 4 % 3 {
        0 => format::read_pattern(text, &mut Notes::default())
            .and_then(|stencil| builder.rule(Rule::from_stencil(&stencil)?).build()),
        1 => format::read_pattern(text, &mut Notes::default())
            .and_then(|holes| builder.holes(holes).build()),
        _ => format::read_goal(text, &builder, &Notation::new(), &mut Notes::default())
            .and_then(|goal| builder.goal(goal).build()),
    };
    solve_all_on(puzzle);
}

pub fn presses(input: &[u8]) {
    let (bits, text) = options(input);
    let builder = Puzzle::builder().states(STATES[bits % 4]).reversible(bits >= 128);
    let builder = match bits / 4 % 5 {
        0 => builder.rows(3).cols(3),
        3 => builder.rows(2).cols(3).rule(Rule::LINES),
        4 => builder.rows(2).shape(Shape::Hexagon),
        1 => builder.wiring(format::read_wiring(&b"A: a b\nB: b"[..]).unwrap()),
        _ => builder.wiring(Wiring::new(2, [[0], [1], [0]]).unwrap()),
    };
    let puzzle = builder.build().unwrap();
    if let Some(presses) = accepted(format::read_presses(text, &puzzle, &mut Notes::default())) {
        let played = puzzle.apply(&Board::all_on(puzzle.size()), &presses).unwrap();
        accepted(solve(&Case::new(puzzle, played)));
    }
}

pub fn wiring(input: &[u8]) {
    solve_wired(input, |description, text, notes| description.read_wiring(text, notes));
}

/// A line of a stream must give the row that it gives alone, by words and by the solver alike.
pub fn graphs(input: &[u8]) {
    const MOST_VERTICES: usize = 200;
    let ((bits, text), mut description) = (options(input), Description::default());
    // A few bytes of sparse6 can ask for millions of vertices, which is slow but no fault.
    if text.windows(3).any(|bytes| bytes[0] == b'~' && (bytes[1] > b'?' || bytes[2] > b'B'))
        && text.contains(&b':')
    {
        return;
    }
    description.states = Some(STATES[bits % 4]);
    let budget = Budget::new().threads(1).unwrap();
    let rows = |description: &Description, text| {
        let sweep = GraphSweep::new(description, &[Measure::Quiet, Measure::Solutions]).unwrap();
        let rows = accepted(sweep.read(text, &budget)).into_iter().flatten();
        Vec::from_iter(rows.map_while(accepted))
    };
    let found = rows(&description, text);
    description.goal = Some(Goal::Pattern("0".parse().unwrap()));
    for row in found.iter().filter(|row| row.vertices <= MOST_VERTICES) {
        let alone = rows(&description, row.code.as_ref().unwrap().as_bytes()).remove(0);
        assert_eq!(
            (alone.edges, &alone.quiet, &alone.solutions),
            (row.edges, &row.quiet, &row.solutions)
        );
    }
}

pub fn graph(input: &[u8]) {
    solve_wired(input, |description, text, notes| description.read_graph(text, notes));
}

pub fn matrix(input: &[u8]) {
    solve_wired(input, |description, text, notes| description.read_matrix(text, notes));
}

pub fn puzzle(input: &[u8]) {
    let file = [br#"{"format":"unlit-puzzle","version":1,"#, input].concat();
    accepted(Description::read(&file[..])).iter().for_each(solve_described);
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
