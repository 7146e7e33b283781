//! What a puzzle is, what a press does, and what an answer is.
//!
//! A [`Puzzle`] has lights, buttons and a [`Goal`]. What a button toggles comes from a [`Rule`] on
//! a grid with a [`Topology`], or from a [`Wiring`]. A [`PuzzleBuilder`] puts those together, on top
//! of a [`Preset`]. A [`Board`], [`Presses`] and a [`Witness`] each hold a small number for a cell,
//! and an [`Outcome`] is the answer for one board. Nothing here solves.

mod builder;
mod costs;
mod display;
mod geometry;
mod goal;
mod grid;
mod loops;
mod mechanism;
mod order;
mod outcome;
mod preset;
mod press;
mod rule;
mod symbols;
#[cfg(test)]
mod tests;
mod turning;
mod window;
mod wiring;

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

pub use builder::PuzzleBuilder;
pub use geometry::{Shape, Size, Topology};
pub(crate) use geometry::{Surface, Symmetry, ring_of_lamps, span_of};
pub use goal::Goal;
pub(crate) use grid::Grid;
pub use grid::{Board, Presses, Witness};
pub(crate) use mechanism::Mechanism;
use order::Restrictions;
pub use outcome::{Method, Nearest, Outcome, Solution, Unsolvable};
pub(crate) use outcome::{Origin, Prover};
pub use preset::Preset;
pub(crate) use press::{effect, weighed_effects};
pub use rule::Rule;
use symbols::Symbols;
pub(crate) use turning::Turning;
pub use wiring::Wiring;
pub(crate) use wiring::{Connections, Names, Order};

use crate::algebra::{Bits, Digits, Modulus};
use crate::base::{Error, Result};

/// A description of lights, buttons and a goal. It holds no matrix, and is cheap to clone.
///
/// Cells and buttons are numbered row-major from 0, holes included. A puzzle with no grid has its
/// buttons in one row, and but for [`Rule::LINES`] its lights in another.
///
/// ```
/// use unlit::{Puzzle, Rule, Size};
///
/// let puzzle = Puzzle::new(Rule::PLUS, Size::square(3)?);
/// assert_eq!(puzzle.toggles(0), [(0, 1), (1, 1), (3, 1)]);
/// # Ok::<(), unlit::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle(Arc<Parts>);

// The alignment keeps these out of the cache line of the `Arc`'s counts, which the thread that
// reads a batch changes for each board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[repr(align(128))]
struct Parts {
    size: Size,
    button_size: Size,
    has_grid: bool,
    shape: Option<Shape>,
    modulus: Modulus,
    symbols: Option<Symbols>,
    turning: Turning,
    mechanism: Mechanism,
    goal: Goal,
    masks: Masks,
    restrictions: Restrictions,
    costs: Option<Arc<[u32]>>,
}

/// Which cells and buttons take part. `None` stands for all of them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Masks {
    /// The cells that are no holes.
    lights: Option<Bits>,
    /// The lights whose state the goal fixes.
    cared: Option<Bits>,
    /// The buttons that can be pressed.
    live: Option<Bits>,
}

impl Puzzle {
    /// A flat board with two states, whose goal is all off.
    pub fn new(rule: Rule, size: Size) -> Self {
        let mechanism = Mechanism::ruled(rule, size, Topology::Plane);
        let in_a_row = mechanism.buttons_in_a_row(size);
        Self(Arc::new(Parts {
            size,
            button_size: in_a_row.unwrap_or(size),
            has_grid: in_a_row.is_none(),
            shape: None,
            modulus: Modulus::TWO,
            symbols: None,
            turning: Turning::Forwards,
            masks: Masks { live: window::places(&mechanism, None), ..Masks::default() },
            mechanism,
            goal: Goal::Off,
            restrictions: Restrictions::default(),
            costs: None,
        }))
    }

    /// Describes any other puzzle.
    pub fn builder() -> PuzzleBuilder {
        PuzzleBuilder::default()
    }

    /// The size of a board.
    pub fn size(&self) -> Size {
        self.0.size
    }

    /// The size of a set of presses, which on a grid is that of a board.
    pub fn button_size(&self) -> Size {
        self.0.button_size
    }

    /// Whether each button stands at a cell, with a row and a column.
    pub fn has_grid(&self) -> bool {
        self.0.has_grid
    }

    /// The outline of its board, unless that is a rectangle.
    pub fn shape(&self) -> Option<Shape> {
        self.0.shape
    }

    /// Whether its cells are hexagons. The one in row `r` and column `c` is then drawn `c − r/2`
    /// widths from the left.
    pub fn is_hexagonal(&self) -> bool {
        matches!(self.mechanism(), Mechanism::Ruled { rule, .. } if *rule == Rule::HEX || self.shape() == Some(Shape::Hexagon))
    }

    /// The number of states of a light.
    pub fn states(&self) -> u8 {
        self.0.modulus.get()
    }

    /// The names of the states, from state 0 on, if they have any.
    pub fn symbols(&self) -> Option<&[String]> {
        self.0.symbols.as_ref().map(Symbols::names)
    }

    /// Whether a button also turns backwards, and that is not the same as forwards.
    pub fn is_reversible(&self) -> bool {
        self.turning() != Turning::Forwards
    }

    /// The board to reach.
    pub fn goal(&self) -> &Goal {
        &self.0.goal
    }

    /// Whether a cell has a light: it is on the board, and no hole.
    pub fn is_light(&self, cell: usize) -> bool {
        cell < self.size().cells() && self.lights().is_none_or(|lights| lights.get(cell))
    }

    /// Whether a cell lies within the board's shape, be it a hole or not.
    pub fn is_inside(&self, cell: usize) -> bool {
        let (row, col) = self.size().position(cell);
        self.columns(row).contains(&col)
    }

    /// Whether a button can be pressed: it is on the board, and neither a hole nor dead.
    pub fn is_live(&self, button: usize) -> bool {
        button < self.button_size().cells() && self.live().is_none_or(|live| live.get(button))
    }

    pub(crate) fn modulus(&self) -> Modulus {
        self.0.modulus
    }

    /// A state's symbol, or else its number.
    pub(crate) fn state_name(&self, state: u8) -> Cow<'_, str> {
        let symbol = self.symbols().and_then(|symbols| symbols.get(usize::from(state)));
        symbol.map_or_else(|| state.to_string().into(), Cow::from)
    }

    pub(crate) fn turning(&self) -> Turning {
        self.0.turning
    }

    /// A residue for each button, as presses in any order.
    pub(crate) fn presses(&self, residues: Digits) -> Presses {
        Presses(Grid::new(self.button_size(), residues), self.turning(), None)
    }

    /// The most presses that one button can need.
    pub(crate) fn longest_turn(&self) -> u8 {
        self.turning().dearest(self.modulus())
    }

    pub(crate) fn mechanism(&self) -> &Mechanism {
        &self.0.mechanism
    }

    pub(crate) fn wiring(&self) -> Option<&Wiring> {
        match self.mechanism() {
            Mechanism::Wired(wiring) => Some(wiring),
            _ => None,
        }
    }

    /// The columns of a row that lie within its shape.
    pub(crate) fn columns(&self, row: usize) -> Range<usize> {
        self.shape().map_or(0..self.size().cols(), |shape| shape.columns(self.size().rows(), row))
    }

    pub(crate) fn has_line_buttons(&self) -> bool {
        matches!(self.mechanism(), Mechanism::Lines)
    }

    /// Whether each light has a row and a column.
    pub fn has_rows(&self) -> bool {
        self.has_grid() || self.has_line_buttons()
    }

    pub(crate) fn lights(&self) -> Option<&Bits> {
        self.0.masks.lights.as_ref()
    }

    pub(crate) fn cared(&self) -> Option<&Bits> {
        self.0.masks.cared.as_ref()
    }

    pub(crate) fn live(&self) -> Option<&Bits> {
        self.0.masks.live.as_ref()
    }

    pub(crate) fn light_count(&self) -> usize {
        self.lights().map_or(self.size().cells(), Bits::count_ones)
    }

    pub(crate) fn cared_count(&self) -> usize {
        self.cared().map_or(self.size().cells(), Bits::count_ones)
    }

    pub(crate) fn live_count(&self) -> usize {
        self.live().map_or(self.button_size().cells(), Bits::count_ones)
    }

    pub(crate) fn cared_cells(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.size().cells()).filter(|&cell| self.cared().is_none_or(|cared| cared.get(cell)))
    }

    pub(crate) fn live_buttons(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.button_size().cells()).filter(|&button| self.is_live(button))
    }

    /// Whether every cell has a light that the goal fixes, and every button is live.
    pub(crate) fn is_whole(&self) -> bool {
        self.0.masks == Masks::default()
    }

    /// The same puzzle, with a goal that fixes only these lights.
    pub(crate) fn caring_for(&self, cared: Bits) -> Self {
        let mut parts = Parts::clone(&self.0);
        parts.masks.cared = Some(cared);
        Self(Arc::new(parts))
    }

    pub(crate) fn check_board(&self, board: &Board) -> Result<()> {
        board.0.check("board", self.size(), self.states())
    }

    pub(crate) fn check_presses(&self, presses: &Presses) -> Result<()> {
        presses.0.check("grid of presses", self.button_size(), self.states())?;
        let mut pressed = self.live().into_iter().flat_map(|_| presses.nonzero());
        pressed.try_for_each(|(button, _)| self.check_live(button))
    }

    pub(crate) fn check_live(&self, button: usize) -> Result<()> {
        if self.is_live(button) {
            return Ok(());
        }
        let (row, col) = self.button_size().position(button);
        let (row, col) = (row + 1, col + 1);
        Err(Error::input(format!("the button at row {row}, column {col} cannot be pressed")))
    }
}
