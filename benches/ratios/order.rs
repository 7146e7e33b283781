//! The slowest of many puzzles whose order matters, on one thread.

use serde_json::json;
use unlit::format::Description;
use unlit::{Board, Goal, Puzzle, Rule, Size, Solver};

use crate::cpu_time::of_call;
use crate::inputs::{random_below, square};
use crate::measure::{Seconds, one_thread, show};

pub fn order() {
    // From sliders that hardly touch each other to those that nearly all do.
    for links_in_ten in [0, 1, 2, 3, 5, 8] {
        let cases = (0..400).map(|seed| lock(links_in_ten, seed));
        slowest(&format!("7 sliders, {links_in_ten} links in 10"), cases);
    }
    let size = Size::square(5).unwrap();
    let any_board =
        |seed: usize| Board::from_fn(size, |row, col| random_below(2, (seed, row, col)) == 1);
    for rule in [Rule::PLUS, Rule::NEIGHBORS, Rule::ROW_COLUMN, Rule::KNIGHT] {
        let builder = Puzzle::builder().rule(rule.clone()).size(size).lit_only(true);
        let case = |seed: usize| {
            let goal = if seed.is_multiple_of(4) {
                any_board(seed + 1)
            } else {
                Board::from_fn(size, |_, _| false)
            };
            let plain = square(rule.clone(), 5);
            let board = plain.apply(
                &goal,
                &unlit::Presses::from_bytes(size, &any_board(seed + 2).to_bytes()).unwrap(),
            );
            (builder.clone().goal(Goal::Pattern(goal)).build().unwrap(), board.unwrap())
        };
        slowest(&format!("5×5 lit-only, {rule}"), (0..400).map(case));
    }
}

fn lock(links_in_ten: usize, seed: usize) -> (Puzzle, Board) {
    let button = |button: usize| {
        let toggle = |light: usize| match random_below(20, (seed, button, light)) {
            _ if light == button => Some((light.to_string(), 1)),
            draw => (draw < 2 * links_in_ten).then(|| (light.to_string(), [1, -1][draw % 2])),
        };
        json!({"name": button.to_string(), "toggles": Vec::from_iter((0..7).filter_map(toggle))})
    };
    let lights = Vec::from_iter((0..7).map(|light| light.to_string()));
    let states = |key: usize| {
        Vec::from_iter((0..7).map(|light| random_below(7, (seed, key, light, ())) as u8))
    };
    let goal = if seed.is_multiple_of(2) { vec![3; 7] } else { states(8) };
    let settings = json!({
        "wiring": {"lights": lights, "buttons": Vec::from_iter((0..7).map(button))},
        "states": 7, "stops": true, "reversible": true, "goal": [goal],
    });
    let puzzle = serde_json::from_value::<Description>(settings)
        .unwrap()
        .builder()
        .unwrap()
        .build()
        .unwrap();
    let board = Board::from_bytes(puzzle.size(), &states(9)).unwrap();
    (puzzle, board)
}

fn slowest(label: &str, cases: impl Iterator<Item = (Puzzle, Board)>) {
    let (mut most, mut solved, mut count) = (0.0f64, 0, 0);
    for (puzzle, board) in cases {
        let (time, outcome) =
            of_call(|| Solver::with_budget(&puzzle, &one_thread())?.solve(&board));
        most = most.max(time.0);
        solved += usize::from(outcome.unwrap().fewest().is_some());
        count += 1;
    }
    show(label, Seconds(most), format!("the slowest of {count}, of which {solved} are solvable"));
}
