//! A small, complete game of Lights Out for the terminal. Type a row and a column, or `hint`.

use std::io::stdin;

use unlit::research::Generator;
use unlit::{Budget, Presses, Puzzle, Rule, Size, Solver};

const SIDE: usize = 5;
const FEWEST: u64 = 4;

fn main() -> unlit::Result<()> {
    let puzzle = Puzzle::new(Rule::PLUS, Size::square(SIDE)?);
    let solver = Solver::new(&puzzle)?;
    let mut levels = Generator::new(&puzzle, 1, &Budget::new()).fewest(FEWEST)?.boards(1)?;
    let mut board = levels.next().expect("one level was asked for")?;
    let mut presses = 0;
    println!("{board}\nTurn every light off. It can be done in {FEWEST} presses.");

    for line in stdin().lines() {
        let line = line?;
        let numbers =
            Vec::from_iter(line.split_whitespace().map(|word| word.parse::<usize>().ok()));
        if let [Some(row @ 1..=SIDE), Some(col @ 1..=SIDE)] = numbers[..] {
            let press = Presses::from_fn(puzzle.size(), |r, c| (r + 1, c + 1) == (row, col));
            board = puzzle.apply(&board, &press)?;
            presses += 1;
            println!("{board}");
        } else if line.trim() == "hint" {
            let outcome = solver.solve(&board)?;
            if let Some((button, _)) = outcome.fewest().and_then(|best| best.turns().next()) {
                println!("Press {} {}.", button / SIDE + 1, button % SIDE + 1);
            }
        } else {
            println!("Type a row and a column from 1 to {SIDE}, or hint.");
        }
        if puzzle.is_solved(&board) {
            println!("Solved in {presses} presses.");
            break;
        }
    }
    Ok(())
}
