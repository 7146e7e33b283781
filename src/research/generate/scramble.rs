//! Random presses that are a shortest solution, and the board that they solve.

use std::collections::HashSet;

use super::Level;
use crate::algebra::Digits;
use crate::base::{Error, Message, Result, Rng, Setting, message};
use crate::minimize::Scope;
use crate::puzzle::{Board, Grid, Outcome, Presses, Puzzle};
use crate::research::Analysis;
use crate::run::Call;
use crate::solve::List;

/// What is asked of presses, as a solution of their own board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Standard {
    Shortest,
    /// Every other solution is longer.
    Unique,
}

/// How a search for presses ended.
pub(super) enum Gathered {
    Found(Digits),
    /// No board needs so many presses, but at most these.
    PastWorst(u64),
    GaveUp,
}

/// Any presses, all equally likely.
pub(super) fn any_presses(puzzle: &Puzzle, rng: &mut Rng) -> Digits {
    let mut presses = Digits::random(puzzle.button_size().cells(), puzzle.modulus(), rng);
    presses.keep(puzzle.live());
    presses
}

/// The presses, with a board that they solve. `pick` chooses what they leave open, each time among
/// so many ways: the state that a uniform goal ends in, and the state of each free cell.
pub(super) fn level_of(
    puzzle: &Puzzle,
    presses: Digits,
    mut pick: impl FnMut(usize) -> usize,
) -> Level {
    let modulus = puzzle.modulus();
    let endings = puzzle.endings();
    let ending = endings[pick(endings.len())];
    let Board(Grid { size, digits }) = puzzle.scrambled(&presses, ending);
    let mut cells = digits.modulo(modulus).into_owned();
    if let Some(cared) = puzzle.cared() {
        for cell in cared.as_bitslice().iter_zeros().filter(|&cell| puzzle.is_light(cell)) {
            cells.set(cell, pick(modulus.get().into()) as u8);
        }
    }
    let board = Board(Grid::new(size, cells));
    Level { puzzle: puzzle.clone(), board, presses: Some(puzzle.presses(presses)) }
}

/// `count` random presses that meet the standard.
///
/// Any part of such presses meets it too, so they are added a batch at a time. A batch that keeps
/// to the standard doubles the size of the next. One that does not is taken back, and halves it.
/// Many failures in a row are a *dead end*, which is left by taking back a few earlier presses.
pub(super) fn gather(
    analysis: &Analysis,
    count: u64,
    standard: Standard,
    rng: &mut Rng,
    call: &Call,
) -> Result<Gathered> {
    /// After so many dead ends, it is worth asking whether any board needs that many presses.
    const DEAD_ENDS_BEFORE_WORST_CASE: usize = 20;
    // Near the worst case, often no solution is unique, and no bound says so.
    let most_dead_ends = if standard == Standard::Unique { 200 } else { 2000 };
    let puzzle = &analysis.puzzle;
    let modulus = puzzle.modulus();
    let turning = puzzle.turning();
    let most_tries = most_tries(analysis);
    let count =
        usize::try_from(count).map_err(|_| Error::limit("so many presses do not fit in memory"))?;
    let take_back = |presses: &mut Digits, button: usize| {
        presses.set(button, turning.nearer(presses.get(button), modulus))
    };

    let mut presses = Digits::zeros(puzzle.button_size().cells(), modulus);
    let mut pressed = Vec::new();
    let mut batch_size = count;
    let mut failures = 0;
    let mut dead_ends = 0;
    let mut tries = 0;
    // Single presses that have failed. They will fail again, until some earlier ones are taken back.
    let mut failed = HashSet::new();
    while pressed.len() < count {
        let kept = pressed.len();
        while pressed.len() < count.min(kept.saturating_add(batch_size)) {
            let button = rng.below(presses.len());
            if puzzle.is_live(button)
                && let Some(further) = turning.further(presses.get(button), modulus, rng)
            {
                presses.set(button, further);
                pressed.push(button);
            }
        }
        let batch = Vec::from_iter(pressed[kept..].iter().map(|&it| (it, presses.get(it))));
        let has_failed = batch.iter().any(|press| failed.contains(press));
        if !has_failed && standard.is_met(analysis, &presses, call)? {
            batch_size = batch_size.min(count).saturating_mul(2);
            failures = 0;
            continue;
        }
        call.check()?;
        tries += 1;
        if let [press] = batch[..] {
            failed.insert(press);
        }
        let is_stuck = dead_ends >= DEAD_ENDS_BEFORE_WORST_CASE;
        if tries > if is_stuck { most_tries } else { 4 * most_tries } {
            return Ok(Gathered::GaveUp);
        }
        for button in pressed.drain(kept..) {
            take_back(&mut presses, button);
        }
        batch_size = batch_size.div_ceil(2);
        failures += 1;
        if failures <= 2 * presses.len() {
            continue;
        }

        failures = 0;
        dead_ends += 1;
        failed.clear();
        let retreat = (1 + rng.below(4)).min(pressed.len());
        for _ in 0..retreat {
            let button = pressed.swap_remove(rng.below(pressed.len()));
            take_back(&mut presses, button);
        }
        if dead_ends == most_dead_ends {
            return Ok(Gathered::GaveUp);
        }
        if dead_ends == DEAD_ENDS_BEFORE_WORST_CASE && standard == Standard::Shortest {
            let most = analysis.find_worst(&call.timed().portion(0.1))?.presses().upper();
            if count as u64 > most {
                return Ok(Gathered::PastWorst(most));
            }
        }
    }
    Ok(Gathered::Found(presses))
}

/// How many batches may fail before a search for presses that is stuck gives up: those of some
/// seconds' work. It follows from the puzzle alone, so a seed gives the same levels on any machine.
fn most_tries(analysis: &Analysis) -> u64 {
    const STEPS: u64 = 5_000_000_000;
    const MOST_ENUMERATED: u128 = 1 << 24;
    let solutions = analysis.quiet_count().to_u128().unwrap_or(u128::MAX).min(MOST_ENUMERATED);
    STEPS / (64 * analysis.puzzle.button_size().cells() as u64 + solutions as u64)
}

impl Standard {
    pub fn is_met(self, analysis: &Analysis, presses: &Digits, call: &Call) -> Result<bool> {
        let board = analysis.puzzle.scrambled(presses, None);
        let count = analysis.puzzle.turning().total(presses);
        let outcome =
            analysis.solver(call)?.solve_within(&board, Some(Scope::Whole), call)?.outcome;
        match outcome.solution() {
            Some(solution) if solution.presses().count() < count => Ok(false),
            Some(solution) if solution.lower_bound() == count => {
                Ok(self == Self::Shortest || unique_solution(analysis, &board, call)?.is_some())
            }
            _ => Err(Error::interrupted(format!(
                "could not prove in time that a board needs {count} presses"
            ))
            .hint(more_time())),
        }
    }
}

/// The shortest solution of a solvable board, unless another is as short.
pub(super) fn unique_solution(
    analysis: &Analysis,
    board: &Board,
    call: &Call,
) -> Result<Option<Presses>> {
    let listed = analysis.solver(call)?.list(board, Some(2), call);
    let List { mut outcomes, proof } =
        listed.map_err(|error| error.within("cannot tell whether a solution is unique"))?;
    let (first, second) = (outcomes.next().transpose()?, outcomes.next().transpose()?);
    match first.as_ref().and_then(Outcome::fewest) {
        Some(_) if second.is_some_and(|next| next.fewest().is_some()) => Ok(None),
        Some(presses) if proof.proven == proof.listed => Ok(Some(presses.clone())),
        _ => Err(Error::interrupted("could not prove in time that a solution is unique")
            .hint(message!["raise ", Setting::TimeLimit])),
    }
}

pub(super) fn past_worst(presses: u64, most: u64) -> Error {
    Error::input(format!(
        "no board needs {presses} presses: every solvable one takes at most {most}"
    ))
}

fn more_time() -> Message {
    message!["raise ", Setting::TimeLimit, ", or ask for fewer"]
}
