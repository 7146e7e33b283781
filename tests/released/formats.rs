//! Reading and writing text, and shards.

use std::io;

use unlit::format::{
    Case, Format, Merged, Notation, Reader, Shard, Writer, read_goal, read_graph, read_matrix,
    read_pattern, read_presses, read_wiring, write_matrix,
};
use unlit::research::{Measure, Sweep};
use unlit::{Board, Budget, Error, ErrorKind, Goal, Puzzle, Rule, Share, Solver};

use crate::{board, lights_out, size};

/// What `write` gives a writer, as bytes.
fn written(mut writer: Writer<Vec<u8>>, write: impl FnOnce(&mut Writer<Vec<u8>>)) -> Vec<u8> {
    write(&mut writer);
    writer.finish().unwrap()
}

#[test]
fn a_reader_follows_its_notation() {
    let (text, notation) =
        ("XO_/OOX\n\nOO/XX\n".to_owned(), Notation::new().lit("O").hole_mark('_'));
    assert_eq!(Notation::default(), Notation::new());
    let reader = Reader::new(text.as_bytes(), Puzzle::builder().rule(Rule::PLUS));
    let mut cases = Vec::from_iter(reader.notation(notation).batch(true).map(Result::unwrap));
    assert_eq!((cases.len(), &cases[1].puzzle), (2, &lights_out(2, 2)));

    let Case { puzzle, board: read, name, lit, .. } = cases.remove(0);
    assert_eq!((read, puzzle.is_light(2)), (board("010/110"), false));
    assert_eq!((name, lit), (None::<String>, Some("O".to_owned())));
}

#[test]
fn goals_patterns_and_presses_are_read() {
    let goal = read_goal("1?/00".as_bytes(), &Puzzle::builder(), &Notation::new()).unwrap();
    assert_eq!(goal, Goal::Partial { board: board("10/00"), free: board("01/00") });
    assert_eq!(read_pattern("#./.#".as_bytes()).unwrap(), board("10/01"));
    let presses = read_presses("1 1/2 3".as_bytes(), &lights_out(2, 3)).unwrap();
    assert_eq!(presses.to_string(), "100\n001");
}

#[test]
fn wirings_graphs_and_matrices_are_read() {
    let wired = |wiring, states| Puzzle::builder().wiring(wiring).states(states).build().unwrap();
    let named = wired(read_wiring("A: right\nB: left right\n".as_bytes()).unwrap(), 2);
    assert_eq!([named.light_name(0).unwrap(), named.button_name(1).unwrap()], ["left", "B"]);
    assert_eq!(named.toggles(0), [(1, 1)]);

    let path = wired(read_graph("a b\nb c\n".as_bytes()).unwrap(), 2);
    assert_eq!(path.toggles(2), [(1, 1), (2, 1)]);

    let (weighted, mut market) = (wired(read_matrix("12\n01\n".as_bytes(), 3).unwrap(), 3), vec![]);
    write_matrix(&mut market, &weighted).unwrap();
    assert!(market.starts_with(b"%%MatrixMarket"));
    assert_eq!(wired(read_matrix(&market[..], 3).unwrap(), 3).toggles(1), [(0, 2), (1, 1)]);
}

#[test]
fn a_writer_writes_answers_boards_and_errors() {
    let case = Case::new(lights_out(1, 3), board("110"));
    let outcome = Solver::new(&case.puzzle).unwrap().solve(&case.board).unwrap();
    let answer = |writer| written(writer, |writer| writer.answer(&case, &outcome).unwrap());
    let writer = |format| Writer::new(Vec::new(), format);
    assert_eq!(answer(writer(Format::List)), b"1\n1 1\n");
    assert_eq!(answer(writer(Format::Grid)), b"100\n");
    assert_eq!(answer(writer(Format::Count)), b"1\n");
    assert_eq!(answer(writer(Format::Pbm)), b"P4\n3 1\n\x80");
    assert!(answer(writer(Format::Json)).starts_with(br#"{"status":"optimal","#));
    assert_eq!(answer(Writer::for_preset(Vec::new(), "poj3279".parse().unwrap())), b"1 0 0\n");

    let error = Error::from(io::Error::other("lost"));
    let both = written(writer(Format::Grid), |writer| {
        writer.board(&case.puzzle, &case.board).unwrap();
        writer.error(&error).unwrap();
    });
    assert_eq!(both, b"110\n\nError\n");
}

#[test]
fn shards_of_a_search_are_stored_and_merged() {
    let whole = Case::new(lights_out(19, 19), Board::all_on(size(19, 19)));
    let solver = Solver::new(&whole.puzzle).unwrap();
    let stored = |part| {
        let (shard, mut file) = (Shard::solve(&solver, &whole, Share::new(part, 2)?)?, Vec::new());
        assert_eq!((shard.is_finished(), shard.note()), (true, ""));
        shard.with_note("count").write(&mut file)?;
        Shard::read(&file[..])
    };
    assert_eq!(stored(1).unwrap().note(), "count");

    let merged = Shard::merge([2, 1].map(|part| (part.to_string(), stored(part))));
    let Ok(Merged::Solve { case, outcome, unfinished, .. }) = merged else { panic!("{merged:?}") };
    assert_eq!((case, unfinished), (whole.clone(), Vec::<String>::new()));
    assert_eq!(outcome.fewest().unwrap().count(), 141);
    assert_eq!(Shard::merge([(String::new(), stored(1))]).unwrap_err().kind(), ErrorKind::Input);
}

#[test]
fn shards_of_a_sweep_are_merged() {
    let builder = Puzzle::builder().rule(Rule::PLUS);
    let sweep = Sweep::new(builder, 1..=5, None, &[Measure::Nullity]).unwrap();
    let shard = |part| Shard::sweep(&sweep, Share::new(part, 2)?, &Budget::new());
    let merged = Shard::merge([1, 2].map(|part| (part.to_string(), shard(part))));
    let Ok(Merged::Sweep { title, measures, rows, .. }) = merged else { panic!("{merged:?}") };
    assert_eq!((title, measures), (sweep.to_string(), vec![Measure::Nullity]));
    assert_eq!(Vec::from_iter(rows.iter().filter_map(|row| row.nullity)), [0, 0, 0, 4, 2]);
}
