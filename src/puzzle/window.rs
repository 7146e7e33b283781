//! Where a window fits.

use super::{Mechanism, Size};
use crate::algebra::Bits;

/// The cells at which a window lies wholly on the board, and toggles no hole. `None` where that is
/// all of them, and for any other mechanism.
pub(super) fn places(mechanism: &Mechanism, lights: Option<&Bits>) -> Option<Bits> {
    let Mechanism::Ruled { rule, offsets, surface } = mechanism else { return None };
    let board = surface.size;
    let window = rule.is_window().then(|| rule.stencil().size)?;
    // Past a glued edge a window goes on, but it must not lap itself.
    let starts = |side: fn(Size) -> usize, is_glued| match side(board).checked_sub(side(window)) {
        None => 0,
        Some(_) if is_glued => side(board),
        Some(room) => room + 1,
    };
    let rows = starts(Size::rows, surface.topology.joins_top());
    let cols = starts(Size::cols, surface.topology.joins_sides());
    let framed = (0..rows).flat_map(|row| row * board.cols()..row * board.cols() + cols);
    let has_no_hole = |&button: &usize| {
        lights.is_none_or(|lights| {
            lights.get(button) && surface.around(button, offsets).all(|cell| lights.get(cell))
        })
    };
    let places = Bits::from_ones(board.cells(), framed.filter(has_no_hole));
    (places.count_ones() < places.len()).then_some(places)
}
