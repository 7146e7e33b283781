//! Breadth-first search, where every position can have a place in one array.
//!
//! A position is a number, with a digit for each light, so a move is one addition, and two tables
//! say which moves it allows. That is some thirty times quicker for each position than A*, but it
//! visits every position that is nearer than the goal. So it wins where the answer needs a long
//! detour, or there is none. It counts presses, and takes no costs.

use std::ops::Range;

use super::moves::Moves;
use super::search::Ending;
use crate::algebra::{memory, words};
use crate::base::{Error, Result};
use crate::run::Call;

const MOST_POSITIONS: usize = 1 << 25;

pub(super) struct BreadthFirst<'a> {
    moves: &'a Moves,
    /// For each value of the low half of the digits, and of the high half, a bit for each move that
    /// those lights allow. After them comes a bit for each goal that they are at.
    halves: [Vec<u64>; 2],
    /// What each move adds to a position's number, or without stops the bits that it flips.
    changes: Vec<u32>,
}

impl<'a> BreadthFirst<'a> {
    /// A goal has a state for each light, or `None` where any will do.
    pub fn fits(moves: &Moves, goals: &[Vec<Option<u8>>]) -> bool {
        let positions = usize::from(moves.states).checked_pow(goals[0].len() as u32);
        positions.is_some_and(|count| count <= MOST_POSITIONS)
            && moves.all.len() + goals.len() <= u64::BITS as usize
    }

    pub fn new(moves: &'a Moves, goals: &[Vec<Option<u8>>]) -> Self {
        let lights = goals[0].len();
        let states = u32::from(moves.states);
        let half = |lights: Range<usize>| {
            // The last light is the highest digit, so it is the one that changes slowest.
            lights.fold(vec![u64::MAX], |lower, light| {
                let allowed = |state: u8| {
                    let by_moves =
                        moves.all.iter().map(|step| moves.is_allowed_by(step, light, state));
                    let by_goals =
                        goals.iter().map(|goal| goal[light].is_none_or(|due| due == state));
                    by_moves
                        .chain(by_goals)
                        .zip(0..)
                        .map(|(is_set, bit)| u64::from(is_set) << bit)
                        .sum::<u64>()
                };
                let masks = (0..states as u8).map(allowed);
                masks.flat_map(|mask| lower.iter().map(move |rest| rest & mask)).collect()
            })
        };
        let change = |changes: &[(usize, i16)]| {
            let amount = |amount: i16| {
                if moves.has_stops { amount as u32 } else { (amount % 2 != 0).into() }
            };
            let terms = changes
                .iter()
                .map(|&(light, by)| states.pow(light as u32).wrapping_mul(amount(by)));
            terms.fold(0, u32::wrapping_add)
        };
        let changes = moves.all.iter().map(|step| change(&step.changes)).collect();
        Self { moves, halves: [half(0..lights / 2), half(lights / 2..lights)], changes }
    }

    #[inline]
    fn bits(&self, position: u32) -> u64 {
        let [low, high] = &self.halves;
        let split = low.len() as u32;
        low[(position % split) as usize] & high[(position / split) as usize]
    }

    #[inline]
    fn after(&self, position: u32, step: usize) -> u32 {
        if self.moves.has_stops {
            position.wrapping_add(self.changes[step])
        } else {
            position ^ self.changes[step]
        }
    }

    fn before(&self, position: u32, step: usize) -> u32 {
        if self.moves.has_stops {
            position.wrapping_sub(self.changes[step])
        } else {
            position ^ self.changes[step]
        }
    }

    /// Fails when the call is spent.
    pub fn run(&self, start: &[u8], call: &Call) -> Result<Ending> {
        let start = start
            .iter()
            .rev()
            .fold(0, |number, &state| number * u32::from(self.moves.states) + u32::from(state));
        let count = self.halves[0].len() * self.halves[1].len();
        let move_count = self.moves.all.len();
        memory::check_room(6 * count)?;
        let mut marks = vec![UNSEEN; count];
        // The marks would not stay in the cache, but a bit for each position does.
        let mut seen = vec![0u64; count.div_ceil(64)];
        let mut is_new = |position: u32| {
            let word = &mut seen[position as usize / 64];
            let before = *word;
            *word |= 1 << (position % 64);
            *word != before
        };
        is_new(start);
        let mut layer = vec![start];
        let mut mark = UNSEEN + 1;
        marks[start as usize] = mark;
        call.begin("searching the positions", 0);
        while !layer.is_empty() {
            let goals = Vec::from_iter(
                layer.iter().copied().filter(|&it| self.bits(it) >> move_count != 0),
            );
            if !goals.is_empty() {
                return Ok(Ending::Found(self.fewest_runs(start, goals, &marks)));
            }
            mark =
                mark.checked_add(1).ok_or_else(|| Error::limit("the way is too long to search"))?;
            for (turn, position) in std::mem::take(&mut layer).into_iter().enumerate() {
                call.pace(turn)?;
                for step in words::ones(&[self.bits(position) & words::low_mask(move_count)]) {
                    let next = self.after(position, step);
                    if is_new(next) {
                        marks[next as usize] = mark;
                        layer.push(next);
                    }
                }
            }
        }
        Ok(Ending::Exhausted)
    }

    /// Goes back from the goals along shortest ways only, a whole run of one move at a time.
    fn fewest_runs(&self, start: u32, goals: Vec<u32>, marks: &[u16]) -> Vec<(usize, i16)> {
        // For each position that has been met, the move of the run that leads on, and its length.
        let mut onwards = vec![[0u8; 2]; marks.len()];
        let mut waiting = std::collections::VecDeque::from(goals);
        while onwards[start as usize] == [0; 2]
            && let Some(end) = waiting.pop_front()
        {
            for step in 0..self.moves.all.len() {
                let mut later = end;
                for times in 1..=u8::MAX {
                    let earlier = self.before(later, step);
                    let is_nearer = marks
                        .get(earlier as usize)
                        .is_some_and(|&mark| mark != UNSEEN && mark == marks[later as usize] - 1);
                    if !is_nearer || self.bits(earlier) >> step & 1 == 0 {
                        break;
                    } else if onwards[earlier as usize] == [0; 2] {
                        onwards[earlier as usize] = [step as u8, times];
                        waiting.push_back(earlier);
                    }
                    later = earlier;
                }
            }
        }
        let mut position = start;
        let mut runs = Vec::new();
        while let [step, times @ 1..=u8::MAX] = onwards[position as usize] {
            let own = &self.moves.all[usize::from(step)];
            runs.push((own.button, own.way * i16::from(times)));
            position = (0..times).fold(position, |position, _| self.after(position, step.into()));
        }
        runs
    }
}

/// Any other position is marked with one more than its distance from the start.
const UNSEEN: u16 = 0;
