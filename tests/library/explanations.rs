//! Each step of a lesson is done again here, and each entry of a chase's table is played.

use serde::Deserialize;
use serde_json::{Value, json};
use unlit::service::{Boards, CellData, Explain, Given, Layout, Options, Request, Service, Setup};
use unlit::{Board, Budget, Presses, Puzzle};

use crate::model::{Variant, wrong};
use crate::seeded::{Dice, check};

fn explain(setup: Setup, board: Option<Board>, chase: bool) -> unlit::Result<Value> {
    let board = board.map(|board| {
        Boards::One(Given::Data(CellData { layout: Layout::Grid(board), are_states: true }))
    });
    let question = Explain { all_on: false, chase, board };
    let explanation =
        Service::default().answer(Request { setup, question, budget: Budget::new() })?.result;
    assert!(explanation.to_string().contains(if chase {
        "need not be shortest"
    } else {
        "Answer: "
    }));
    Ok(serde_json::to_value(explanation).unwrap())
}

fn typed<T: for<'a> Deserialize<'a>>(value: &Value) -> T {
    T::deserialize(value).unwrap()
}

fn operate(rows: &mut Vec<Vec<u8>>, operation: &Value, variant: &Variant) {
    let row = |key: &str| typed::<usize>(&operation[key]) - 1;
    let zeros = vec![0; rows[0].len()];
    match operation["operation"].as_str().unwrap() {
        "swap" => rows.swap(row("row"), row("with")),
        "multiply" => {
            rows[row("row")] = variant.add(&zeros, &rows[row("row")], typed(&operation["by"]))
        }
        "add" => {
            rows[row("row")] =
                variant.add(&rows[row("row")], &rows[row("from")], typed(&operation["times"]))
        }
        _ => rows.push(variant.add(&zeros, &rows[row("from")], typed(&operation["times"]))),
    }
}

#[test]
fn every_step_of_a_lesson_holds() {
    fn property(variant: Variant) {
        let lesson = explain(
            variant.description().into(),
            Some(Board::from_bytes(variant.board().size(), &variant.start()).unwrap()),
            false,
        )
        .unwrap();
        let (buttons, lights): (Vec<usize>, Vec<usize>) =
            (typed(&lesson["buttons"]), typed(&lesson["lights"]));
        let first: Vec<Vec<u8>> = typed(&lesson["equations"]);
        let amounts = variant.buttons();
        for (row, light) in first.iter().zip(&lights) {
            let own = buttons.iter().map(|button| amounts[button - 1].as_ref().unwrap()[light - 1]);
            assert!(own.eq(row[..buttons.len()].iter().copied()));
        }
        let mut rows = first.clone();
        for step in lesson["steps"].as_array().unwrap() {
            step["operations"]
                .as_array()
                .unwrap()
                .iter()
                .for_each(|it| operate(&mut rows, it, &variant));
            assert_eq!(json!(rows), step["equations"]);
        }
        let ending = lesson["answer"]["goal"].as_u64().unwrap_or(0) as usize;
        let goals = &variant.goals()[ending..=ending];
        let plays = variant.plays().into_iter().filter(|(_, cells)| wrong(goals, cells) == 0);
        let mut expected = Vec::from_iter(
            plays.map(|(presses, _)| Vec::from_iter(buttons.iter().map(|it| presses[it - 1]))),
        );
        if expected.is_empty() {
            let weights: Vec<u8> = typed(&lesson["impossible"]["weights"]);
            let sum =
                first.iter().zip(weights).fold(vec![0; buttons.len() + 1], |sum, (row, weight)| {
                    variant.add(&sum, row, weight)
                });
            assert_eq!(sum, rows[typed::<usize>(&lesson["impossible"]["row"]) - 1]);
            assert_eq!(sum.iter().position(|&entry| entry != 0), Some(buttons.len()));
            return;
        }
        let choices = lesson["quiet_patterns"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| typed::<usize>(&it["choices"]));
        assert_eq!(choices.product::<usize>(), expected.len());
        let mut listed = Vec::from_iter(
            lesson["solutions"]
                .as_array()
                .unwrap()
                .iter()
                .map(|it| typed::<Vec<u8>>(&it["presses"])),
        );
        listed.sort();
        assert!(listed == expected || expected.len() > 64 && expected.contains(&listed[0]));
        expected.sort_by_key(|presses| variant.cost(presses));
        assert_eq!(lesson["winner"], json!(expected[0]));
    }
    check(300, property as fn(Variant));
}

fn digits(text: &Value) -> Vec<u8> {
    text.as_str().unwrap().bytes().filter(u8::is_ascii_digit).map(|byte| byte - b'0').collect()
}

/// Follows the instructions as a player would, with nothing but `apply`.
fn chase_down(puzzle: &Puzzle, mut board: Board, chase: &Value) -> Board {
    let (size, depth) = (puzzle.size(), typed::<usize>(&chase["depth"]));
    for row in depth..size.rows() {
        let noted = board.clone();
        for (col, clears) in chase["clears"].as_array().unwrap().iter().map(digits).enumerate() {
            let presses = Presses::from_fn(size, |at, col| if at == row { clears[col] } else { 0 });
            for _ in 0..noted.get(row - depth, col) {
                board = puzzle.apply(&board, &presses).unwrap();
            }
        }
    }
    board
}

#[test]
fn every_entry_of_a_table_clears_the_board() {
    let (dice, mut entries, mut bases, mut unsolvable) = (&mut Dice::new(7), 0, 0, 0);
    for _ in 0..150 {
        let settings = json!({
            "rule": dice.pick(&["plus", "plus", "neighbors", "king", "x", "hex", "knight"]),
            "size": [1 + dice.below(6), 1 + dice.below(7)],
            "states": dice.pick(&[2, 2, 2, 3, 4, 6]),
            "topology": dice.pick(&["plane", "plane", "cylinder"]),
        });
        let setup = Options::new(settings).unwrap().into_setup().unwrap();
        let puzzle = setup.puzzle().unwrap();
        let (size, board) = (puzzle.size(), dice.board(puzzle.size(), puzzle.states()));
        let chase = match explain(setup, Some(board.clone()), true) {
            Ok(chase) => chase,
            Err(error) => {
                assert!(error.to_string().contains("cannot clear every pattern"), "{error}");
                continue;
            }
        };
        bases += usize::from(chase["is_basis"] == true);
        for entry in chase["table"].as_array().unwrap() {
            let (left, mut press) = (digits(&entry["left"]), digits(&entry["press"]));
            let start =
                Board::from_bytes(size, &[vec![0; size.cells() - left.len()], left].concat())
                    .unwrap();
            press.resize(size.cells(), 0);
            let pressed =
                puzzle.apply(&start, &Presses::from_bytes(size, &press).unwrap()).unwrap();
            assert!(puzzle.is_solved(&chase_down(&puzzle, pressed, &chase)), "{puzzle} {entry}");
            entries += 1;
        }
        let played = chase["passes"].as_array().unwrap().iter().fold(board, |board, pass| {
            let presses = Presses::from_bytes(size, &typed::<Vec<u8>>(&pass["presses"])).unwrap();
            let after = puzzle.apply(&board, &presses).unwrap();
            assert_eq!(json!(after.to_bytes()), pass["board"]);
            after
        });
        assert_eq!(puzzle.is_solved(&played), chase["count"].is_u64());
        unsolvable += usize::from(!puzzle.is_solved(&played));
    }
    assert!(entries > 500 && bases > 10 && unsolvable > 5, "{entries} {bases} {unsolvable}");
}
