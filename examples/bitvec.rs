//! Solves a board that is packed into bytes, and checks the answer with a matrix built in bitvec.

use unlit::gf2::bitvec_1::bitvec::prelude::*;
use unlit::gf2::{Bits, Matrix};
use unlit::{Board, Puzzle, Rule, Size, Solver};

const SIDE: usize = 5;

/// The lights that a button toggles: its own, and those beside, above and below it.
fn toggled_by(button: usize) -> BitVec {
    let distance = |light: usize| {
        (light / SIDE).abs_diff(button / SIDE) + (light % SIDE).abs_diff(button % SIDE)
    };
    (0..SIDE * SIDE).map(|light| distance(light) <= 1).collect()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // A level as a handheld game might store it: 25 bits, from the top of the first byte on.
    let level = [0b0000_0000u8, 0b0010_1010, 0b0000_0000, 0b0000_0000];
    let lights = &level.view_bits::<Msb0>()[..SIDE * SIDE];
    let board = Board::from_bitslice(Size::square(SIDE)?, lights)?;

    let outcome = Solver::new(&Puzzle::new(Rule::PLUS, board.size()))?.solve(&board)?;
    let presses = outcome.fewest().ok_or("no shortest solution was found")?;
    let pressed = presses.as_bitslice().ok_or("a button is pressed more than once")?;
    for (row, buttons) in pressed.chunks(SIDE).enumerate() {
        println!("row {row}: press {:?}", Vec::from_iter(buttons.iter_ones()));
    }

    // The rule is symmetric, so a button's lights are its row of the matrix as well as its column.
    let rows = Vec::from_iter((0..SIDE * SIDE).map(toggled_by));
    let matrix = Matrix::from_bitslices(rows.iter().map(BitVec::as_bitslice))?;
    assert_eq!(BitVec::from(matrix.mul_vector(&Bits::from(pressed))), lights);
    Ok(())
}
