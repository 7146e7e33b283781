//! No line of a file is ever ignored in silence.

use quickcheck::TestResult;
use unlit::format::Notes;

use super::Kind::{Batch, Board, Graph, Matrix, Wiring};
use super::Setup;
use crate::seeded::{Dice, Seed, check};

/// A valid file. Its `data` lines each add something to the puzzle that no other line does.
struct File {
    setup: Setup,
    head: Vec<String>,
    data: Vec<String>,
    tail: &'static str,
    /// Whether a line means the same once or twice, as an edge does.
    is_set: bool,
}

fn file(setup: Setup, head: &str, data: impl Iterator<Item = String>) -> File {
    File {
        setup,
        head: head.lines().map(String::from).collect(),
        data: data.collect(),
        tail: "",
        is_set: false,
    }
}

fn board(dice: &mut Dice) -> File {
    let (rows, cols) = (2 + dice.below(4), 2 + dice.below(5));
    let cells = Vec::from_iter(
        (0..rows).map(|_| Vec::from_iter((0..cols).map(|_| dice.pick(&["0", "1"])))),
    );
    let lines = |gap: &'static str| cells.iter().map(move |row| row.join(gap));
    let columns = |gap: &str| Vec::from_iter((0..cols).map(|col| col.to_string())).join(gap);
    let setup = dice.pick(&[Board, Board, Matrix, Batch]).plain();
    match dice.below(9) {
        0 => file(setup, "", lines("")),
        1 => file(
            setup,
            "Level seven",
            lines(" ").map(|row| row.replace('0', ".").replace('1', "#")),
        ),
        2 => file(setup, &format!("{rows} {cols}"), lines(" ")),
        3 => file(
            setup,
            &format!(",{}", columns(",")),
            lines(",").zip(0..).map(|(row, label)| format!("{label},{row}")),
        ),
        4 => file(
            setup,
            &format!("  {}", columns(" ")),
            lines(" ").zip(0..).map(|(row, label)| format!("{label} {row}")),
        ),
        5 => File { tail: "]", ..file(setup, "[", lines(", ").map(|row| format!("[{row}],"))) },
        6 => File { tail: "\nHow is this solved?", ..file(Board.plain(), "", lines(",")) },
        7 => file(Batch.plain(), "", lines("").map(|row| format!("{row}/{row}"))),
        _ => file(setup, &format!("P1\n{cols} {rows}"), lines(" ")),
    }
}

fn graph(dice: &mut Dice) -> File {
    let count = 3 + dice.below(5);
    let edges = Vec::from_iter((1..count).map(|vertex| (dice.below(vertex) + 1, vertex + 1)));
    let name = |vertex: usize| ["hub", "gate", "mill", "ford", "keep", "well", "barn"][vertex - 1];
    let each = |line: fn(&str, &str, usize) -> String, is_named: bool| {
        let text =
            move |vertex: usize| if is_named { name(vertex).into() } else { vertex.to_string() };
        edges.iter().enumerate().map(move |(index, &(a, b))| line(&text(a), &text(b), index))
    };
    let (setup, is_named) = (Graph.plain(), dice.one_in(2));
    let lists = (1..=count).map(|vertex| {
        let later = edges.iter().filter(|edge| edge.0 == vertex).map(|edge| format!(" {}", edge.1));
        format!("{vertex}{}", String::from_iter(later))
    });
    let file = match dice.below(7) {
        0 => file(setup, "", each(|a, b, _| format!("{a} {b}"), is_named)),
        1 => file(setup, "", each(|a, b, _| format!("{a} {b} {{}}"), is_named)),
        2 => file(setup, "source,target", each(|a, b, _| format!("{a},{b}"), is_named)),
        3 => {
            file(setup, ",source,target", each(|a, b, index| format!("{index},{a},{b}"), is_named))
        }
        4 => file(
            setup,
            &format!("p edge {count} {}", count - 1),
            each(|a, b, _| format!("e {a} {b}"), false),
        ),
        5 => file(
            setup,
            &format!("p ds {count} {}", count - 1),
            each(|a, b, _| format!("{a} {b}"), false),
        ),
        _ => file(setup, "#-\n# GMT Thu Jan  1 00:00:00 2026\n#", lists),
    };
    File { is_set: true, ..file }
}

fn wiring(dice: &mut Dice) -> File {
    let (count, setup) = (2 + dice.below(4), Wiring.plain());
    let each = |line: fn(usize) -> String| (0..count).map(line);
    match dice.below(6) {
        0 => file(setup, "", each(|i| format!("k{i}: t{i} t{}", i + 1))),
        1 => file(setup, "My puzzle:", each(|i| format!("k{i} -> [t{i}, t{}]", i + 1))),
        2 => file(setup, "", each(|i| format!("k{i},t{i},t{}", i + 1))),
        3 => file(setup, ",button,l1,l2", each(|i| format!("{i},k{i},t{i},t{}", i + 1))),
        4 => file(setup, "button,x,y,z", each(|i| format!("k{i},1,{},{}", i % 2, i / 2 % 2))),
        _ => {
            let head = format!(
                "%%MatrixMarket matrix coordinate integer general\n{count} {count} {count}"
            );
            file(Matrix.states(3), &head, each(|i| format!("{} 1 2", i + 1)))
        }
    }
}

/// The line with a slip of the hand, or with its marks lost, or gone over to words.
fn damaged(line: &str, dice: &mut Dice) -> String {
    let (before, after) = line.split_at(dice.below(line.len()));
    match dice.below(5) {
        0 => format!("{before}{}", &after[1..]),
        1 => format!("{before}{}{after}", dice.pick(&["q", "7", " 1", ",", "O", "\"", "]"])),
        2 => format!("{before}{}{}", dice.pick(&["q", "7", "l", " "]), &after[1..]),
        3 => line.replace([':', ',', '>'], " "),
        _ => dice.pick(&["oops", "see the note below", "what is this 1"]).into(),
    }
}

/// The puzzle, and the lines that its notes name. `None` is a refusal.
fn outcome(file: &File, data: &[String]) -> Option<(String, Vec<usize>)> {
    let (text, mut notes) =
        ([&file.head, data].concat().join("\n") + "\n" + file.tail, Notes::default());
    let puzzle = file.setup.read(&text, &mut notes).ok()?;
    let summary = notes.summary().unwrap_or_default();
    let run = |word: &str| {
        let (first, last) = word.split_once('–').unwrap_or((word, word));
        Some(first.parse::<usize>().ok()?..=last.parse().ok()?)
    };
    // An image has no lines to name.
    let lines = match summary.contains("after the image") {
        true => vec![1..=99],
        false => summary.split([' ', ',', ':']).filter_map(run).collect(),
    };
    Some((puzzle, lines.into_iter().flatten().collect()))
}

#[test]
fn a_line_that_is_dropped_doubled_or_damaged_never_goes_unnoticed() {
    fn property(Seed(seed): Seed) -> TestResult {
        let dice = &mut Dice::new(seed);
        let kinds: [fn(&mut Dice) -> File; 3] = [board, graph, wiring];
        let file = dice.pick(&kinds)(dice);
        let Some((whole, _)) = outcome(&file, &file.data) else { return TestResult::discard() };
        let place = dice.below(file.data.len());
        let (line, number) = (&file.data[place], file.head.len() + place + 1);
        let with = |lines: &[String]| {
            let data = [&file.data[..place], lines, &file.data[place + 1..]].concat();
            let unnamed = outcome(&file, &data).filter(|(_, named)| {
                !(number..number + lines.len().max(1)).any(|line| named.contains(&line))
            });
            (
                unnamed.map(|(puzzle, _)| puzzle),
                format!("{:?} from {:?} {data:?}", file.setup.kind, file.head),
            )
        };
        let (dropped, shown) = with(&[]);
        assert_ne!(dropped.as_ref(), Some(&whole), "dropped: {shown}");
        let (doubled, shown) = with(&[line.clone(), line.clone()]);
        assert!(file.is_set || doubled.as_ref() != Some(&whole), "doubled: {shown}");
        // To read the file as if the damaged line were not there is to ignore it.
        let slip = damaged(line, dice);
        let (read, shown) = with(std::slice::from_ref(&slip));
        let repeats_others = file.is_set
            && slip.split([' ', ',']).all(|word| {
                word.is_empty()
                    || ["{}", "e"].contains(&word)
                    || dropped.as_ref().is_some_and(|rest| rest.contains(word))
                    || word.parse::<u8>().is_ok()
            });
        assert!(
            read.is_none()
                || read != dropped
                || slip.trim_matches([' ', ',', '"']).is_empty()
                || repeats_others,
            "damaged: {shown}"
        );
        TestResult::passed()
    }
    check(3000, property as fn(Seed) -> _);
}

/// A few tiny files have two readings as they are, and the property above passes over those.
#[test]
fn nearly_all_undamaged_files_are_read() {
    for draw in [board, graph, wiring] {
        let files = (0..300).map(|seed| draw(&mut Dice::new(seed)));
        let read = files.filter(|file| outcome(file, &file.data).is_some()).count();
        assert!(read >= 270, "only {read} of 300 files are read");
    }
}
