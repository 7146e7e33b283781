//! Where a window fits.

use super::{Mechanism, Size};
use crate::algebra::Bits;
use crate::base::{Result, limits};

/// The cells at which a window lies wholly on the board, and toggles no hole. `None` for any other
/// mechanism.
pub(super) fn places(mechanism: &Mechanism, lights: Option<&Bits>) -> Result<Option<Bits>> {
    let Mechanism::Ruled { rule, offsets, surface } = mechanism else { return Ok(None) };
    if !rule.is_window() {
        return Ok(None);
    }
    let (board, window) = (surface.size, rule.stencil().size);
    // Past a glued edge a window goes on, but it must not lap itself.
    let starts = |side: fn(Size) -> usize, is_glued| match side(board).checked_sub(side(window)) {
        None => 0,
        Some(_) if is_glued => side(board),
        Some(room) => room + 1,
    };
    let rows = starts(Size::rows, surface.topology.joins_top());
    let cols = starts(Size::cols, surface.topology.joins_sides());
    let framed = (0..rows).flat_map(|row| row * board.cols()..row * board.cols() + cols);
    let Some(lights) = lights else { return Ok(Some(Bits::from_ones(board.cells(), framed))) };
    limits::CONNECTIONS.check(rows as u64 * cols as u64 * offsets.len() as u64)?;
    let has_no_hole = |&button: &usize| {
        lights.get(button) && surface.around(button, offsets).all(|cell| lights.get(cell))
    };
    Ok(Some(Bits::from_ones(board.cells(), framed.filter(has_no_hole))))
}
