//! The worst case of a puzzle that shrinks or splits.
//!
//! A shortest solution presses only one of a set of twin buttons, and none that changes nothing.
//! The worst cases of parts that share no light add.

use std::collections::{HashMap, HashSet};

use super::{Hardest, in_reach};
use crate::algebra::{Digits, Sparse};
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

/// For each button of a part, its lights and what it adds to each.
type Columns = Vec<Vec<(usize, u8)>>;

/// Parts that are wired alike.
struct Kind {
    /// With the lights numbered from 0.
    columns: Columns,
    /// The buttons of each part.
    copies: Vec<Vec<usize>>,
}

/// `None` where the puzzle is best taken as a whole.
pub(super) fn hardest(analysis: &Analysis, call: &Call) -> Result<Option<Hardest>> {
    let (puzzle, modulus) = (&analysis.puzzle, analysis.puzzle.modulus());
    let Some(kinds) = in_reach(kinds_of_part(analysis, call))?.flatten() else { return Ok(None) };
    let mut presses = Digits::zeros(puzzle.button_size().cells(), modulus);
    let (mut lower, mut upper) = (0, 0);
    call.begin("going through the parts", kinds.len() as u64);
    for (left, Kind { columns, copies }) in (1..=kinds.len()).rev().zip(kinds) {
        let most = columns.len() as u64 * u64::from(puzzle.longest_turn());
        let own_call = call.portion(LEAST_PORTION.max(1.0 / left as f64)).unwatched();
        let found = in_reach(hardest_of_part(columns, puzzle, &own_call))?;
        for buttons in copies {
            lower += found.as_ref().map_or(0, |found| found.bounds.lower);
            upper += found.as_ref().map_or(most, |found| found.bounds.upper);
            let own = found.iter().flat_map(|found| found.presses.nonzero());
            own.for_each(|(button, times)| presses.set(buttons[button], times));
        }
        call.advance(1);
    }
    let upper = upper.min(analysis.upper_bound(None, call));
    Ok(Some(Hardest { bounds: Bounds { lower, upper }, presses }))
}

fn hardest_of_part(columns: Columns, whole: &Puzzle, call: &Call) -> Result<Hardest> {
    call.check()?;
    let lights = columns.iter().flatten().map(|&(light, _)| light + 1).max().unwrap_or(0);
    let mut by_button = Sparse::new(lights);
    columns.into_iter().try_for_each(|column| by_button.push_row(column))?;
    let wiring = Wiring::from_parts(Connections::Sparse(by_button), None)?;
    let part =
        Puzzle::builder().wiring(wiring).states(whole.states()).reversible(whole.is_reversible());
    Analysis::prepare(&part.build()?, call)?.hardest_as_a_whole(call)
}

/// The smallest come first. `None` where splitting is of no help.
fn kinds_of_part(analysis: &Analysis, call: &Call) -> Result<Option<Vec<Kind>>> {
    let (puzzle, has_grid) = (&analysis.puzzle, analysis.puzzle.has_grid());
    // Parts that must all end in one state, whichever it is, are not independent.
    let are_tied = analysis.shift.as_ref().is_some_and(|shift| shift.0 < puzzle.states());
    if are_tied || has_grid && puzzle.size().cells() > LARGEST_GRID {
        return Ok(None);
    }
    let Some(by_button) = without_twins(puzzle, call)? else { return Ok(None) };
    let parts = connected_buttons(&by_button, call)?;
    let largest = parts.iter().map(Vec::len).max().unwrap_or(0);
    if largest == puzzle.live_count() || has_grid && largest > LARGEST_GRID_PART {
        return Ok(None);
    }
    let mut alike = HashMap::<Columns, Vec<Vec<usize>>>::new();
    for buttons in parts {
        call.check()?;
        alike.entry(own_columns(&by_button, &buttons)).or_default().push(buttons);
    }
    let mut kinds =
        Vec::from_iter(alike.into_iter().map(|(columns, copies)| Kind { columns, copies }));
    kinds.sort_unstable_by_key(|kind| (kind.columns.len(), kind.copies[0][0]));
    Ok(Some(kinds))
}

/// Each button's column, or none for the twin of an earlier button. `None` if they are too long.
fn without_twins(puzzle: &Puzzle, call: &Call) -> Result<Option<Sparse>> {
    let (mut by_button, mut column) = (Sparse::new(puzzle.size().cells()), Vec::new());
    let mut seen = HashSet::new();
    for button in 0..puzzle.button_size().cells() {
        call.check()?;
        puzzle.list_column(button, &mut column);
        if !seen.insert(column.clone()) {
            column.clear();
        }
        by_button.push_row(column.iter().copied())?;
        if by_button.entry_count() > MOST_CONNECTIONS {
            return Ok(None);
        }
    }
    Ok(Some(by_button))
}

/// The sets of buttons that their lights link, each in order. A button without lights is in none.
fn connected_buttons(by_button: &Sparse, call: &Call) -> Result<Vec<Vec<usize>>> {
    let (by_light, mut parts) = (by_button.transposed(), Vec::new());
    let mut is_new_light = vec![true; by_light.rows()];
    let mut is_new = Vec::from_iter((0..by_button.rows()).map(|own| by_button.row(own).len() > 0));
    for first in 0..by_button.rows() {
        let (mut part, mut reached) = (Vec::new(), vec![first]);
        while let Some(button) = reached.pop() {
            if std::mem::take(&mut is_new[button]) {
                call.check()?;
                part.push(button);
                let lights = by_button.row(button).map(|(light, _)| light);
                for light in lights.filter(|&light| std::mem::take(&mut is_new_light[light])) {
                    reached.extend(by_light.row(light).map(|(other, _)| other));
                }
            }
        }
        part.sort_unstable();
        parts.extend((!part.is_empty()).then_some(part));
    }
    Ok(parts)
}

fn own_columns(by_button: &Sparse, buttons: &[usize]) -> Columns {
    let columns = || buttons.iter().map(|&button| by_button.row(button));
    let mut lights = Vec::from_iter(columns().flatten().map(|(light, _)| light));
    lights.sort_unstable();
    lights.dedup();
    let renumbered = |(light, amount)| (lights.partition_point(|&own| own < light), amount);
    columns().map(|column| column.map(renumbered).collect()).collect()
}
