//! Single steps between positions, forwards and backwards in time.

use foldhash::HashSet;

use crate::puzzle::Puzzle;

/// One step of a button, in one direction.
pub(crate) struct Move {
    pub button: usize,
    /// 1, or −1 to turn it backwards.
    pub way: i16,
    pub cost: u64,
    pub changes: Vec<(usize, i16)>,
    own_light: Option<usize>,
}

/// All that a player can do. A position has a byte for each light.
pub(crate) struct Moves {
    pub all: Vec<Move>,
    pub states: u16,
    pub has_stops: bool,
}

impl Moves {
    pub fn of(puzzle: &Puzzle) -> Self {
        let ways: &[i16] = if puzzle.is_reversible() { &[1, -1] } else { &[1] };
        let mut all = Vec::new();
        for button in puzzle.live_buttons() {
            let (amounts, cost) = (puzzle.amounts(button), puzzle.step_cost(button));
            for &way in ways {
                let changes =
                    amounts.iter().map(|&(light, amount)| (light, way * amount)).collect();
                all.push(Move { button, way, cost, changes, own_light: puzzle.own_light(button) });
            }
        }
        Self { all, states: puzzle.states().into(), has_stops: puzzle.has_stops() }
    }

    /// Makes a move if it is allowed, and says whether it was. If not, the position is spoiled.
    #[inline]
    pub fn make(&self, step: &Move, position: &mut [u8]) -> bool {
        step.own_light.is_none_or(|light| position[light] == 1) && self.shift(step, 1, position)
    }

    /// Whether one light, in this state, lets a move be made.
    pub fn is_allowed_by(&self, step: &Move, light: usize, state: u8) -> bool {
        let stays_within = |&(changed, amount): &(usize, i16)| {
            changed != light || ((i16::from(state) + amount) as u16) < self.states
        };
        (step.own_light != Some(light) || state == 1)
            && (!self.has_stops || step.changes.iter().all(stays_within))
    }

    /// Goes to the position from which a move leads to this one, and says whether there is one.
    pub fn undo(&self, step: &Move, position: &mut [u8]) -> bool {
        self.shift(step, -1, position) && step.own_light.is_none_or(|light| position[light] == 1)
    }

    #[inline]
    fn shift(&self, step: &Move, sign: i16, position: &mut [u8]) -> bool {
        let mut is_within = true;
        for &(light, amount) in &step.changes {
            // A state below 0 becomes a very large one. Without stops there are only two states.
            let next = (i16::from(position[light]) + sign * amount) as u16;
            is_within &= next < self.states;
            position[light] = if self.has_stops { next as u8 } else { next as u8 % 2 };
        }
        is_within || !self.has_stops
    }

    /// Whether only a few positions lead to the goals, and `start` is not among them. A search from
    /// the start might have to visit millions to learn that.
    pub fn is_walled_off(&self, start: &[u8], goals: Vec<Vec<u8>>) -> bool {
        const MOST_LIGHTS_COPIED: usize = 1 << 19;
        let mut seen = HashSet::from_iter(goals.clone());
        let (mut waiting, mut copied) = (goals, 0);
        while let Some(position) = waiting.pop() {
            copied += self.all.len() * position.len();
            if position == start || copied > MOST_LIGHTS_COPIED {
                return false;
            }
            let mut earlier = position.clone();
            for step in &self.all {
                if self.undo(step, &mut earlier) && !seen.contains(&earlier) {
                    seen.insert(earlier.clone());
                    waiting.push(earlier.clone());
                }
                earlier.copy_from_slice(&position);
            }
        }
        true
    }
}
