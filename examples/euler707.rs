//! The sample values of Project Euler 707. `F(w, h)` counts the solvable Lights Out boards of that
//! size, and `S(w, n)` sums it over the first `n` Fibonacci numbers as heights.

use unlit::research::Analysis;
use unlit::{Budget, Puzzle, Rule, Size};

const MODULUS: u64 = 1_000_000_007;

fn solvable(width: usize, height: usize) -> unlit::Result<u64> {
    let puzzle = Puzzle::new(Rule::PLUS, Size::new(height, width)?);
    let boards = Analysis::new(&puzzle, &Budget::new())?.solvable_boards();
    Ok(boards.checked_rem(MODULUS).expect("the modulus is not 0"))
}

fn main() -> unlit::Result<()> {
    for (width, height) in [(1, 2), (3, 3), (4, 4), (7, 11)] {
        println!("F({width},{height}) = {}", solvable(width, height)?);
    }
    for (width, terms) in [(3, 3), (4, 5), (5, 7)] {
        let fibonacci = std::iter::successors(Some((1, 1)), |&(a, b)| Some((b, a + b)));
        let counts = fibonacci.take(terms).map(|(height, _)| solvable(width, height));
        println!("S({width},{terms}) = {}", counts.sum::<unlit::Result<u64>>()? % MODULUS);
    }
    Ok(())
}
