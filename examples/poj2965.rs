//! Solves POJ 2965's sample, and prints the answer as the judge wants it.

use unlit::{Board, Puzzle, Rule, Solver};

fn main() -> unlit::Result<()> {
    let board: Board = "-+--/----/----/-+--".parse()?;
    let outcome = Solver::new(&Puzzle::new(Rule::ROW_COLUMN, board.size()))?.solve(&board)?;
    let presses = outcome.fewest().expect("every 4×4 board has exactly one solution");
    println!("{}", presses.count());
    for (button, _) in presses.turns() {
        println!("{} {}", button / 4 + 1, button % 4 + 1);
    }
    Ok(())
}
