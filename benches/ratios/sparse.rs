//! Sparse puzzles that a few presses scrambled, beside HiGHS on what `unlit export` writes.

use std::path::Path;

use serde_json::{Value, json};
use unlit::format::Description;
use unlit::{Board, Presses, Puzzle, Solver};

use crate::cpu_time::{of_call, of_process};
use crate::inputs::{random_below, scratch_file};
use crate::measure::{Seconds, one_thread, show, show_ratio};

const UNLIT: &str = env!("CARGO_BIN_EXE_unlit");

pub fn beside_highs() {
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/peers/highs.py");
    let [mut ours, mut theirs] = [0.0; 2];
    for (seed, (name, settings)) in puzzles().into_iter().enumerate() {
        let description: Description = serde_json::from_value(settings).unwrap();
        let puzzle = description.builder().unwrap().build().unwrap();
        let board = scrambled(&puzzle, seed);
        let solve = || Solver::with_budget(&puzzle, &one_thread())?.solve(&board);
        let (time, outcome) = of_call(solve);
        let count = outcome.unwrap().fewest().unwrap().count();

        let file = |name, text: String| scratch_file(name, text.as_bytes()).display().to_string();
        let described = serde_json::to_string(&description).unwrap();
        let [described, board] =
            [file("sparse.json", described), file("sparse.txt", board.to_string())];
        let problem = of_process(UNLIT, &["export", "--puzzle", &described, &board]).1;
        let args = [script.to_str().unwrap(), &file("sparse.lp", problem), "10"];
        let report = of_process("python3", &args).1;
        let (optimum, seconds) = report.trim().split_once(' ').unwrap();
        if optimum == "unknown" {
            show(name, time, "HiGHS proves nothing in 10 s");
            continue;
        }
        assert_eq!(optimum, count.to_string(), "{name}: the minima differ");
        let peer = Seconds(seconds.parse().unwrap());
        show_ratio(name, time, "HiGHS", peer);
        ours += time.0;
        theirs += peer.0;
    }
    show_ratio("all that both prove", Seconds(ours), "HiGHS", Seconds(theirs));
}

/// The board that one button in 25 has scrambled.
fn scrambled(puzzle: &Puzzle, seed: usize) -> Board {
    let size = puzzle.button_size();
    let is_pressed = |button| random_below(25, (seed, button)) == 0;
    let undone =
        (0..size.cells()).map(|button| u8::from(is_pressed(button)) * (puzzle.states() - 1));
    let presses = Presses::from_bytes(size, &Vec::from_iter(undone)).unwrap();
    puzzle.apply(&Board::from_fn(puzzle.size(), |_, _| false), &presses).unwrap()
}

/// Each with its name, as the settings of a puzzle file.
fn puzzles() -> Vec<(String, Value)> {
    let mut puzzles = Vec::new();
    let wired = |lights: usize, buttons: Vec<Vec<usize>>, states: u8| {
        let named = |own: &Vec<usize>| Vec::from_iter(own.iter().map(|light| format!("l{light}")));
        let toggles = |own| Vec::from_iter(named(own).into_iter().map(|light| (light, 1)));
        let buttons = (0..)
            .zip(&buttons)
            .map(|(at, own)| json!({"name": format!("b{at}"), "toggles": toggles(own)}));
        let wiring =
            json!({"lights": named(&(0..lights).collect()), "buttons": Vec::from_iter(buttons)});
        json!({"wiring": wiring, "states": states})
    };
    for (buttons, states) in [(1000, 2), (4000, 2), (1000, 3), (600, 4), (600, 6)] {
        let third = buttons / 5;
        let lights = |button| {
            Vec::from_iter((0..3).map(|it| it * third + random_below(third, (button, it))))
        };
        let settings = wired(3 * third, (0..buttons).map(lights).collect(), states);
        puzzles.push((format!("{buttons} buttons of 3 lights, {states} states"), settings));
    }
    for side in [32, 64] {
        let edges = |cell: usize| {
            [
                vec![cell, (cell + side) % (side * side)],
                vec![cell, cell / side * side + (cell + 1) % side],
            ]
        };
        let settings = wired(side * side, (0..side * side).flat_map(edges).collect(), 2);
        puzzles.push((format!("the edges of a {side}×{side} torus"), settings));
    }
    for (rule, topology, side, states) in [
        ("plus", "plane", 64, 2),
        ("plus", "plane", 100, 2),
        ("plus", "plane", 40, 3),
        ("plus", "torus", 32, 4),
        ("king", "plane", 36, 2),
        ("knight", "plane", 32, 2),
    ] {
        let cell = |place| if random_below(5, place) == 0 { '?' } else { '0' };
        let goal = Vec::from_iter(
            (0..side).map(|row| String::from_iter((0..side).map(|col| cell((row, col))))),
        );
        let settings = json!({"rule": rule, "topology": topology, "size": [side, side], "states": states, "goal": goal});
        puzzles.push((
            format!("{rule} {topology} {side}×{side}, {states} states, 20% open"),
            settings,
        ));
    }
    puzzles
}
