//! The worst case of a puzzle that shrinks or splits.
//!
//! A shortest solution presses only one of a set of twin buttons, and none that changes nothing.
//! The worst cases of parts that share no light add.

use std::collections::HashMap;

use super::{Hardest, in_reach};
use crate::algebra::{Digits, Sparse, Twins, connected_components};
use crate::base::Result;
use crate::puzzle::{Connections, Puzzle, Wiring};
use crate::research::{Analysis, Bounds};
use crate::run::Call;

/// Parts are wirings, so a grid's larger ones would lose more by that than they gain.
const LARGEST_GRID: usize = 1 << 18;
const LARGEST_GRID_PART: usize = 1 << 12;

/// The most connections that are worth listing.
const MOST_CONNECTIONS: usize = 1 << 22;

/// However many parts are left, the next may take this fraction of the time. Most need far less.
const LEAST_PORTION: f64 = 1.0 / 64.0;

/// Parts that are wired alike.
struct Kind {
    /// A row for each button of a part, with the part's lights numbered from 0.
    by_button: Sparse,
    /// The buttons of each part.
    copies: Vec<Vec<u32>>,
}

/// `None` where the puzzle is best taken as a whole.
pub(super) fn hardest(analysis: &Analysis, call: &Call) -> Result<Option<Hardest>> {
    let puzzle = &analysis.puzzle;
    let modulus = analysis.puzzle.modulus();
    let Some(kinds) = in_reach(kinds_of_part(analysis, call))?.flatten() else { return Ok(None) };
    let mut presses = Digits::zeros(puzzle.button_size().cells(), modulus);
    let (mut lower, mut upper) = (0, 0);
    call.begin("going through the parts", kinds.len() as u64);
    for (left, Kind { by_button, copies }) in (1..=kinds.len()).rev().zip(kinds) {
        let most = by_button.rows() as u64 * u64::from(puzzle.longest_turn());
        let own_call = call.portion(LEAST_PORTION.max(1.0 / left as f64)).unwatched();
        let found = in_reach(hardest_of_part(by_button, puzzle, &own_call))?;
        for buttons in copies {
            lower += found.as_ref().map_or(0, |found| found.bounds.lower);
            upper += found.as_ref().map_or(most, |found| found.bounds.upper);
            for (button, times) in found.iter().flat_map(|found| found.presses.nonzero()) {
                presses.set(buttons[button] as usize, times);
            }
        }
        call.advance(1);
    }
    let upper = upper.min(analysis.upper_bound(None, call));
    Ok(Some(Hardest { bounds: Bounds { lower, upper }, presses }))
}

fn hardest_of_part(by_button: Sparse, whole: &Puzzle, call: &Call) -> Result<Hardest> {
    call.check()?;
    let wiring = Wiring::from_parts(Connections::Sparse(by_button), None)?;
    let part =
        Puzzle::builder().wiring(wiring).states(whole.states()).reversible(whole.is_reversible());
    Analysis::prepare(&part.build()?, call)?.hardest_as_a_whole(call)
}

/// The smallest come first. `None` where splitting is of no help.
fn kinds_of_part(analysis: &Analysis, call: &Call) -> Result<Option<Vec<Kind>>> {
    let puzzle = &analysis.puzzle;
    let has_grid = analysis.puzzle.has_grid();
    // Parts that must all end in one state, whichever it is, are not independent.
    let are_tied = analysis.shift.as_ref().is_some_and(|shift| shift.0 < puzzle.states());
    if are_tied || has_grid && puzzle.size().cells() > LARGEST_GRID {
        return Ok(None);
    }
    let Some(by_button) = without_twins(puzzle, call)? else { return Ok(None) };
    let by_light = by_button.transposed();
    let links = (0..by_light.rows()).map(|light| by_light.row(light).map(|(button, _)| button));
    let parts = connected_components(by_button.rows(), links);
    let largest = parts.iter().map(Vec::len).max().unwrap_or(0);
    if largest == puzzle.live_count() || has_grid && largest > LARGEST_GRID_PART {
        return Ok(None);
    }
    let mut alike = HashMap::<Sparse, Vec<Vec<u32>>>::new();
    for buttons in parts {
        call.check()?;
        alike.entry(by_button.restricted(&buttons, |_| true)?).or_default().push(buttons);
    }
    let mut kinds =
        Vec::from_iter(alike.into_iter().map(|(by_button, copies)| Kind { by_button, copies }));
    kinds.sort_unstable_by_key(|kind| (kind.by_button.rows(), kind.copies[0][0]));
    Ok(Some(kinds))
}

/// Each button's column, or none for the twin of an earlier button. `None` if they are too long.
fn without_twins(puzzle: &Puzzle, call: &Call) -> Result<Option<Sparse>> {
    let mut by_button = Sparse::new(puzzle.size().cells());
    let mut column = Vec::new();
    let mut twins = Twins::default();
    for button in 0..puzzle.button_size().cells() {
        call.check()?;
        puzzle.list_column(button, &mut column);
        if twins.first(button, column.iter().copied(), |other| by_button.row(other)) != button {
            column.clear();
        }
        by_button.push_row(column.iter().copied())?;
        if by_button.entry_count() > MOST_CONNECTIONS {
            return Ok(None);
        }
    }
    Ok(Some(by_button))
}
