//! Seeded randomness. `UNLIT_TEST_EFFORT=100` runs every property on 100 times as many cases.

use quickcheck::{Arbitrary, Gen, QuickCheck, Testable};
use unlit::{Backend, Board, Budget, Presses, Puzzle, Size};

pub fn check(cases: u64, property: impl Testable) {
    let cases =
        cases * std::env::var("UNLIT_TEST_EFFORT").map_or(1, |effort| effort.parse().unwrap());
    let mut runner = QuickCheck::new()
        .rng(Gen::from_size_and_seed(100, 2965))
        .tests(cases)
        .max_tests(10 * cases)
        .min_tests_passed(cases);
    runner.quickcheck(property);
}

pub struct Dice(Gen);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Gen::from_size_and_seed(100, seed))
    }

    pub fn from_gen(source: &mut Gen) -> Self {
        Self::new(Seed::arbitrary(source).0)
    }

    pub fn below(&mut self, bound: usize) -> usize {
        const DIGITS: [usize; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
        let digits = if bound <= 2 { 1 } else { 6 };
        (0..digits).fold(0, |number, _| 16 * number + self.0.choose(&DIGITS).unwrap()) % bound
    }

    pub fn one_in(&mut self, bound: usize) -> bool {
        self.below(bound) == 0
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    pub fn table<T>(
        &mut self,
        rows: usize,
        cols: usize,
        entry: impl Fn(&mut Self) -> T,
    ) -> Vec<Vec<T>> {
        (0..rows).map(|_| (0..cols).map(|_| entry(self)).collect()).collect()
    }

    /// Any back end, and one to three threads.
    pub fn budget(&mut self) -> Budget {
        Budget::new()
            .backend(self.pick(&Vec::from_iter(Backend::available())))
            .threads(1 + self.below(3))
            .unwrap()
    }

    pub fn board(&mut self, size: Size, states: u8) -> Board {
        Board::from_fn(size, |_, _| self.below(states.into()) as u8)
    }

    /// A board that is solvable, if the goal is all off.
    pub fn scrambled(&mut self, puzzle: &Puzzle) -> Board {
        let size = puzzle.button_size();
        let presses = Presses::from_fn(size, |row, col| {
            if puzzle.is_live(row * size.cols() + col) {
                self.below(puzzle.states().into()) as u8
            } else {
                0
            }
        });
        puzzle.apply(&Board::from_fn(puzzle.size(), |_, _| 0), &presses).unwrap()
    }
}

/// An evenly spread seed. quickcheck's own integers lean to their extremes.
#[derive(Clone, Copy, Debug)]
pub struct Seed(pub u64);

impl Arbitrary for Seed {
    fn arbitrary(source: &mut Gen) -> Self {
        Self((0..64).fold(0, |seed, _| seed << 1 | u64::from(bool::arbitrary(source))))
    }
}
