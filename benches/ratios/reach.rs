//! How far proofs reach in a second, and large puzzles that presolve or a tree makes easy.

use std::time::Duration;

use unlit::{Board, Budget, Goal, Puzzle, Rule, Size, Solver, Topology};

use crate::inputs::{random_bits, scratch_file, solvable_board};
use crate::measure::{best, process, show};

const SIDES: usize = 32;

/// A random solvable board for each named rule at each side, as a table for the manual.
pub fn reach() {
    let budget = Budget::new().time_limit(Some(Duration::from_secs(1)));
    let mut proven = 0;
    println!("| Rule | Plane, 2 states | Plane, 3 states | Torus, 2 states | Torus, 3 states |");
    for rule in Rule::ALL {
        print!("| `{rule}` |");
        for (topology, states) in
            [(Topology::Plane, 2), (Topology::Plane, 3), (Topology::Torus, 2), (Topology::Torus, 3)]
        {
            let is_unproven = |&side: &usize| {
                let builder =
                    Puzzle::builder().rule(rule.clone()).topology(topology).states(states);
                let puzzle = builder.size(Size::square(side).unwrap()).build().unwrap();
                let solver = Solver::with_budget(&puzzle, &budget).unwrap();
                solver.solve(&solvable_board(&puzzle)).unwrap().fewest().is_none()
            };
            let missed = Vec::from_iter((1..=SIDES).filter(is_unproven));
            proven += SIDES - missed.len();
            match missed.first() {
                Some(first) => print!(" {} (first miss: {first}) |", SIDES - missed.len()),
                None => print!(" {SIDES} |"),
            }
        }
        println!();
    }
    println!("{proven} of {} are proven", 4 * SIDES * Rule::ALL.len());
}

pub fn loose() {
    let edges = |count: usize, edge: fn(usize) -> String| (0..count).map(edge).collect::<String>();
    for (name, text) in [
        (
            "a hub with 60,000 legs of two vertices",
            edges(60_000, |leg| format!("hub a{leg}\na{leg} b{leg}\n")),
        ),
        ("125,000 disjoint edges", edges(125_000, |edge| format!("a{edge} b{edge}\n"))),
    ] {
        let run = process("--graph FILE --all-on", &scratch_file("loose.txt", text.as_bytes()));
        show(name, run.time, format!("{:.0} MB", run.megabytes));
    }
    for (rows, cols) in [(1, 200_000), (11, 100)] {
        let size = Size::new(rows, cols).unwrap();
        let draws = random_bits(8 * size.cells(), 1);
        let byte = |cell: usize| {
            (0..8).fold(0, |byte, bit| 2 * byte + u32::from(draws.get(8 * cell + bit)))
        };
        let free = Board::from_fn(size, |row, col| byte(row * cols + col) < 256 * 3 / 10);
        let goal = Goal::Partial { board: Board::from_fn(size, |_, _| false), free };
        let puzzle = Puzzle::builder().rule(Rule::PLUS).size(size).goal(goal).build().unwrap();
        let board = solvable_board(&puzzle);
        let (time, outcome) = best(|| Solver::new(&puzzle).unwrap().solve(&board).unwrap());
        show(
            format!("{size}, rule plus, 30% open"),
            time,
            format!("{} presses", outcome.fewest().unwrap().count()),
        );
    }
}
