//! Depth-first search with branch and bound: press or skip each button, and search on for the
//! minimum.
//!
//! It uses no algebra and almost no memory, but may try every way to press. For several boards of a
//! puzzle with few lights, `bfs` wins.

use crate::algebra::{Digits, Modulus};
use crate::base::{Result, limits};
use crate::puzzle::{Puzzle, Turning};
use crate::run::Call;

pub(crate) struct Dfs {
    modulus: Modulus,
    turning: Turning,
    button_count: usize,
    levels: Vec<Level>,
    /// The lights that no button changes.
    untouched: Vec<usize>,
}

struct Level {
    button: usize,
    toggles: Vec<(usize, u8)>,
    /// The lights that no later button changes.
    settled: Vec<usize>,
}

pub(crate) struct Walked {
    /// The least of the shortest solutions that were met.
    pub best: Option<Digits>,
    pub is_finished: bool,
}

struct Walk<'a> {
    missing: Vec<u8>,
    times: Vec<u8>,
    best: Option<(u64, Vec<u8>)>,
    steps: u32,
    call: &'a Call,
}

impl Dfs {
    pub fn new(puzzle: &Puzzle) -> Result<Self> {
        limits::DFS_CHOICES
            .check(u64::from(puzzle.states()).saturating_pow(puzzle.live_count() as u32))?;
        limits::WIRED.check(puzzle.size().cells())?;
        let mut levels: Vec<Level> = puzzle
            .live_buttons()
            .map(|button| Level { button, toggles: Vec::new(), settled: Vec::new() })
            .collect();
        let mut is_touched = vec![false; puzzle.size().cells()];
        for level in levels.iter_mut().rev() {
            puzzle.list_column(level.button, &mut level.toggles);
            let cells = level.toggles.iter().map(|&(cell, _)| cell);
            level.settled =
                cells.filter(|&cell| !std::mem::replace(&mut is_touched[cell], true)).collect();
        }
        let untouched = puzzle.cared_cells().filter(|&cell| !is_touched[cell]).collect();
        Ok(Self {
            modulus: puzzle.modulus(),
            turning: puzzle.turning(),
            button_count: puzzle.button_size().cells(),
            levels,
            untouched,
        })
    }

    /// Searches until it has tried every way, or the call is spent.
    pub fn solve(&self, target: &Digits, call: &Call) -> Walked {
        let mut walk = Walk {
            missing: target.values().into_owned(),
            times: vec![0; self.levels.len()],
            best: None,
            steps: 0,
            call,
        };
        call.begin("searching depth-first", 0);
        let is_stuck = self.untouched.iter().any(|&cell| walk.missing[cell] != 0);
        let is_finished = is_stuck || self.visit(0, 0, &mut walk).is_ok();
        let best = walk.best.map(|(_, times)| {
            let mut presses = Digits::zeros(self.button_count, self.modulus);
            self.levels
                .iter()
                .zip(times)
                .for_each(|(level, times)| presses.set(level.button, times));
            presses
        });
        Walked { best, is_finished }
    }

    /// Skipping comes before pressing, so of equal solutions the least is found first.
    fn visit(&self, depth: usize, count: u64, walk: &mut Walk) -> Result<()> {
        let Some(level) = self.levels.get(depth) else {
            walk.best = Some((count, walk.times.clone()));
            return Ok(());
        };
        walk.steps = walk.steps.wrapping_add(1);
        if walk.steps.is_multiple_of(1 << 12) {
            walk.call.check()?;
        }
        for times in 0..self.modulus.get() {
            let count = count + self.turning.cost(times);
            if walk.best.as_ref().is_none_or(|best| count < best.0)
                && level.settled.iter().all(|&cell| walk.missing[cell] == 0)
            {
                walk.times[depth] = times;
                self.visit(depth + 1, count, walk)?;
            }
            // The last of these K presses undoes the others.
            for &(cell, amount) in &level.toggles {
                walk.missing[cell] = self.modulus.sub(walk.missing[cell], amount);
            }
        }
        Ok(())
    }
}
