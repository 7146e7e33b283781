//! The replay of a puzzle whose board and presses each fit in a word.

use crate::algebra::Digits;
use crate::puzzle::{Board, Puzzle};

/// A two-state puzzle with a bit of one word for each cell, and for each button.
pub(crate) struct WordPuzzle {
    /// The lights that each button toggles, of those that the goal fixes.
    pub columns: Vec<u64>,
    /// The lights that the goal fixes.
    pub cared: u64,
    live: u64,
    /// Each goal to choose among, after the state that it ends in if it is uniform.
    goals: Vec<(Option<u8>, u64)>,
}

/// The first word of a vector's support.
pub(crate) fn as_word(digits: &Digits) -> u64 {
    digits.support().words()[0]
}

fn word_of(places: impl Iterator<Item = usize>) -> u64 {
    places.fold(0, |word, place| word | 1 << place)
}

impl WordPuzzle {
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        let (cells, buttons) = (puzzle.size().cells(), puzzle.button_size().cells());
        if !puzzle.modulus().is_two() || cells.max(buttons) > 64 {
            return None;
        }
        let cared = word_of(puzzle.cared_cells());
        let column = |button| word_of(puzzle.toggles(button).into_iter().map(|(cell, _)| cell));
        let goal = |ending| (ending, as_word(&puzzle.goal_digits(ending)));
        Some(Self {
            columns: (0..buttons).map(|button| column(button) & cared).collect(),
            cared,
            live: word_of(puzzle.live_buttons()),
            goals: puzzle.endings().into_iter().map(goal).collect(),
        })
    }

    /// For each goal, its ending and the lights that must change. The board must fit the puzzle.
    pub fn targets(&self, board: &Board) -> impl Iterator<Item = (Option<u8>, u64)> + '_ {
        let lit = as_word(&board.0.digits);
        self.goals.iter().map(move |&(ending, goal)| (ending, (lit ^ goal) & self.cared))
    }

    pub fn reaches(&self, presses: u64, target: u64) -> bool {
        let columns = self.columns.iter().enumerate();
        let changed =
            columns.fold(0, |sum, (button, column)| sum ^ (column * (presses >> button & 1)));
        changed == target && presses & !self.live == 0
    }

    pub fn refutes(&self, witness: u64, target: u64) -> bool {
        let is_odd = |lights: u64| (lights & witness).count_ones() % 2 == 1;
        is_odd(target)
            && witness & !self.cared == 0
            && !self.columns.iter().any(|&column| is_odd(column))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Rule, Size};

    #[test]
    fn only_true_answers_pass() {
        let puzzle = |cols| WordPuzzle::new(&Puzzle::new(Rule::PLUS, Size::small(1, cols)));
        let [two, three] = [2, 3].map(|cols| puzzle(cols).unwrap());
        assert!(three.reaches(0b001, 0b011));
        assert!(!three.reaches(0b010, 0b011));
        assert!(!three.reaches(0b1001, 0b011));
        assert!(two.refutes(0b11, 0b01));
        assert!(!two.refutes(0b01, 0b01));
        assert!(!two.refutes(0b11, 0b11));
        assert!(puzzle(65).is_none());
    }
}
