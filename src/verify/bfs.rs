//! Breadth-first search from the goal, which then answers for every board.
//!
//! It uses no algebra, so it is an independent check of a minimum. Its time is the boards times the
//! buttons, and it keeps an entry for each board, so it stops at about 26 lights.

use crate::algebra::Digits;
use crate::base::{Result, limits};
use crate::puzzle::Puzzle;
use crate::run::Call;

const UNSEEN: u16 = 0;
/// Marks the entries of the layer that is being found, which may still improve.
const FRESH: u16 = 1 << 15;

/// A *state* is what must be added to the lights, as a number in base K: with two states, a bitmask.
pub(crate) struct Bfs {
    puzzle: Puzzle,
    /// The value of a unit at each light that the goal fixes.
    places: Vec<(usize, u32)>,
    moves: Vec<Move>,
    /// For each state, one more than the latest move with which a shortest path can begin. Taking
    /// the latest at every step gives the least grid.
    first_moves: Vec<u16>,
    /// How many states need each number of presses.
    pub layer_sizes: Vec<u64>,
    farthest: u32,
}

struct Move {
    button: usize,
    /// 1, or K − 1 for a step back.
    residue: u8,
    /// The index among `places` of each light that it changes, and the amount.
    toggles: Vec<(usize, u8)>,
    mask: u32,
}

impl Bfs {
    pub fn state_count(puzzle: &Puzzle) -> u64 {
        u64::from(puzzle.states()).saturating_pow(puzzle.cared_count() as u32)
    }

    pub fn new(puzzle: &Puzzle, call: &Call) -> Result<Self> {
        limits::BFS_STATES.check(Self::state_count(puzzle))?;
        limits::BFS_BUTTONS.check(puzzle.live_count())?;
        let places: Vec<_> = puzzle
            .cared_cells()
            .zip(0..)
            .map(|(cell, digit)| (cell, u32::from(puzzle.states()).pow(digit)))
            .collect();
        let modulus = puzzle.modulus();
        let new_move = |button, residue| {
            let mut toggles = Vec::new();
            puzzle.list_column(button, &mut toggles);
            for (cell, amount) in &mut toggles {
                *cell = places.partition_point(|place| place.0 < *cell);
                *amount = modulus.mul(*amount, residue);
            }
            let mask = toggles.iter().map(|&(digit, _)| 1 << digit).sum();
            Move { button, residue, mask, toggles }
        };
        let back = puzzle.is_reversible().then(|| modulus.neg(1));
        let moves = puzzle.live_buttons().flat_map(|button| {
            back.into_iter().chain([1]).map(move |residue| new_move(button, residue))
        });
        let moves = moves.collect();
        let first_moves = vec![UNSEEN; Self::state_count(puzzle) as usize];
        let mut bfs = Self {
            puzzle: puzzle.clone(),
            places,
            moves,
            first_moves,
            layer_sizes: Vec::new(),
            farthest: 0,
        };
        bfs.explore(call)?;
        Ok(bfs)
    }

    /// The least of the shortest solutions, if there is any.
    pub fn solve(&self, target: &Digits) -> Option<Digits> {
        self.path_to(
            self.places.iter().map(|&(cell, unit)| unit * u32::from(target.get(cell))).sum(),
        )
    }

    /// A shortest solution of a board that needs the most presses.
    pub fn longest_path(&self) -> Option<Digits> {
        self.path_to(self.farthest)
    }

    fn explore(&mut self, call: &Call) -> Result<()> {
        call.begin("searching breadth-first", self.first_moves.len() as u64);
        self.first_moves[0] = self.moves.len() as u16 + 1;
        let mut layer = vec![0];
        let mut digits = Vec::new();
        while let Some(&farthest) = layer.first() {
            self.farthest = farthest;
            self.layer_sizes.push(layer.len() as u64);
            let mut next_layer = Vec::new();
            for states in layer.chunks(1 << 12) {
                call.check()?;
                call.advance(states.len() as u64);
                for &state in states {
                    self.decode(state, &mut digits);
                    // Presses commute, so paths that press the buttons in order are enough.
                    for (entry, step) in
                        (FRESH + 1..).zip(&self.moves).take(self.first_moves[state as usize].into())
                    {
                        let next = self.moved(state, &digits, step, 1);
                        let held = &mut self.first_moves[next as usize];
                        if *held == UNSEEN {
                            next_layer.push(next);
                            *held = entry;
                        } else if *held > FRESH {
                            *held = entry.max(*held);
                        }
                    }
                }
            }
            for &state in next_layer.iter() {
                self.first_moves[state as usize] -= FRESH;
            }
            layer = next_layer;
        }
        Ok(())
    }

    fn path_to(&self, mut state: u32) -> Option<Digits> {
        let modulus = self.puzzle.modulus();
        let mut presses = Digits::zeros(self.puzzle.button_size().cells(), modulus);
        let mut last = None::<&Move>;
        while state != 0 {
            // Each step back makes the residue less. So those go on while the path stays shortest,
            // and the rest of it needs no earlier button.
            let goes_on = |step: &&Move| {
                let rest = self.undone(state, step);
                step.residue != 1
                    && self.distance(rest) < self.distance(state)
                    && self.first_move(rest).is_none_or(|next| next.button >= step.button)
            };
            let step = *last.insert(last.filter(goes_on).or(self.first_move(state))?);
            presses.set(step.button, modulus.add(presses.get(step.button), step.residue));
            state = self.undone(state, step);
        }
        Some(presses)
    }

    fn first_move(&self, state: u32) -> Option<&Move> {
        self.moves.get(usize::from(self.first_moves[state as usize].checked_sub(1)?))
    }

    /// The length of a shortest path to a state that has been reached.
    fn distance(&self, state: u32) -> usize {
        let earlier = |&state: &u32| Some(self.undone(state, self.first_move(state)?));
        std::iter::successors(Some(state), earlier).take_while(|&state| state != 0).count()
    }

    fn undone(&self, state: u32, step: &Move) -> u32 {
        let mut digits = Vec::new();
        self.decode(state, &mut digits);
        self.moved(state, &digits, step, self.puzzle.modulus().neg(1))
    }

    /// The digits of a state, which a bitmask does not need.
    fn decode(&self, state: u32, digits: &mut Vec<u8>) {
        digits.clear();
        if !self.puzzle.modulus().is_two() {
            digits.extend(
                self.places
                    .iter()
                    .map(|&(_, unit)| (state / unit % u32::from(self.puzzle.states())) as u8),
            );
        }
    }

    #[inline]
    fn moved(&self, state: u32, digits: &[u8], step: &Move, times: u8) -> u32 {
        let modulus = self.puzzle.modulus();
        if modulus.is_two() {
            return state ^ step.mask;
        }
        step.toggles.iter().fold(state, |state, &(digit, amount)| {
            let old = digits[digit];
            let unit = self.places[digit].1;
            let amount = if times == 1 { amount } else { modulus.mul(amount, times) };
            state - u32::from(old) * unit + u32::from(modulus.add(old, amount)) * unit
        })
    }
}
