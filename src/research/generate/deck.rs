//! Every way to press, where they are few, dealt in a random order.

use super::Level;
use super::scramble::level_of;
use crate::algebra::Digits;
use crate::base::Rng;
use crate::puzzle::Puzzle;

const MOST_CARDS: u64 = 1 << 16;
const MOST_TABLE_ENTRIES: u64 = 1 << 20;

/// A card is a number that stands for some presses, and for one of the boards that they solve.
#[derive(Debug)]
pub(super) struct Deck {
    /// What each number of presses of one button adds to the count.
    costs: Vec<usize>,
    /// `ways[buttons][count]` is how many ways so many buttons have to make that count.
    ways: Vec<Vec<u32>>,
    /// Those that are not yet dealt.
    cards: Vec<u32>,
}

impl Deck {
    /// For the presses of this count, or of any. `None` if they are too many.
    pub fn new(puzzle: &Puzzle, count: Option<u64>) -> Option<Self> {
        // Where any count will do, presses are free and must add up to 0.
        let cost =
            |times: u8| if count.is_some() { puzzle.turning().cost(times) as usize } else { 0 };
        let costs = Vec::from_iter((0..puzzle.states()).map(cost));
        let buttons = puzzle.live_count();
        let total = count.unwrap_or(0);
        if total.saturating_add(1).saturating_mul(buttons as u64) > MOST_TABLE_ENTRIES {
            return None;
        }
        let mut ways = vec![Vec::from_iter((0..=total).map(|sum| u32::from(sum == 0)))];
        for fewer in 0..buttons {
            let with_one_more = |sum: usize| {
                let rests = costs.iter().filter_map(|&cost| sum.checked_sub(cost));
                rests.map(|rest| ways[fewer][rest]).fold(0, u32::saturating_add)
            };
            ways.push((0..=total as usize).map(with_one_more).collect());
        }
        let free_cells = (puzzle.light_count() - puzzle.cared_count()) as u32;
        let cards = u64::from(puzzle.states())
            .saturating_pow(free_cells)
            .saturating_mul(puzzle.endings().len() as u64)
            .saturating_mul(ways[buttons][total as usize].into());
        (cards <= MOST_CARDS).then(|| Self { costs, ways, cards: (0..cards as u32).collect() })
    }

    /// `None` when all have been dealt.
    pub fn deal(&mut self, puzzle: &Puzzle, rng: &mut Rng) -> Option<Level> {
        if self.cards.is_empty() {
            return None;
        }
        let card = self.cards.swap_remove(rng.below(self.cards.len()));
        let (of_all, of_fewer) = self.ways.split_last()?;
        let mut left = of_all.len() - 1;
        let mut choices = (card / of_all[left]) as usize;
        let mut rank = card % of_all[left];
        let mut presses = Digits::zeros(puzzle.button_size().cells(), puzzle.modulus());
        // The ways are ranked by the presses of the first button, then of the second, and so on.
        for (button, of_rest) in puzzle.live_buttons().zip(of_fewer.iter().rev()) {
            for (&cost, times) in self.costs.iter().zip(0..=u8::MAX) {
                let ways = left.checked_sub(cost).map_or(0, |rest| of_rest[rest]);
                if rank < ways {
                    presses.set(button, times);
                    left -= cost;
                    break;
                }
                rank -= ways;
            }
        }
        Some(level_of(puzzle, presses, |ways| {
            let choice = choices % ways;
            choices /= ways;
            choice
        }))
    }
}
