//! What a puzzle is, what a press does, and what an answer is.
//!
//! A [`Puzzle`] has lights, buttons and a [`Goal`]. What a button toggles comes from a [`Rule`] on
//! a grid with a [`Topology`], or from a [`Wiring`]. A [`PuzzleBuilder`] puts those together, on top
//! of a [`Preset`]. A [`Board`], [`Presses`] and a [`Witness`] each hold a small number for a cell,
//! and an [`Outcome`] is the answer for one board. Nothing here solves.

mod builder;
mod display;
mod geometry;
mod grid;
mod loops;
mod outcome;
mod preset;
mod press;
mod rule;
mod sums;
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
pub(crate) use grid::Grid;
pub use grid::{Board, Presses, Witness};
pub(crate) use outcome::Origin;
pub use outcome::{Method, Nearest, Outcome, Solution, Unsolvable};
pub use preset::Preset;
pub(crate) use press::{effect, weighed_effects};
pub use rule::Rule;
use symbols::Symbols;
pub(crate) use turning::Turning;
pub use wiring::Wiring;
pub(crate) use wiring::{Connections, Names};

use crate::algebra::{Bits, Digits, Modulus};
use crate::base::{Error, Result};

/// The board to reach.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Every light at 0.
    #[default]
    Off,
    /// Every light at 1.
    On,
    /// Every light in one state, whichever is nearest.
    Uniform,
    /// This board. A board of one cell gives its state to every light.
    Pattern(Board),
    /// A board with some cells left open.
    Partial {
        /// The states of the other cells.
        board: Board,
        /// Marks the cells that may end in any state.
        free: Board,
    },
}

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Mechanism {
    /// `offsets` are those of the rule's stencil.
    Ruled {
        rule: Rule,
        offsets: Vec<(i64, i64)>,
        surface: Box<Surface>,
    },
    /// A button for each row, and then one for each column.
    Lines,
    Wired(Wiring),
}

impl Mechanism {
    fn ruled(rule: Rule, size: Size, topology: Topology) -> Self {
        if rule == Rule::LINES {
            return Self::Lines;
        }
        Self::Ruled {
            offsets: rule.offsets(),
            rule,
            surface: Box::new(Surface::new(size, topology)),
        }
    }

    /// The size of a set of presses, unless a button stands at each cell.
    fn buttons_in_a_row(&self, size: Size) -> Option<Size> {
        match self {
            Self::Ruled { .. } => None,
            Self::Lines => Some(Size::unchecked(1, size.rows() + size.cols())),
            Self::Wired(wiring) => Some(wiring.buttons()),
        }
    }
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
        matches!(self.mechanism(), Mechanism::Ruled { rule, .. } if *rule == Rule::HEX)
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

    /// Whether a button can be pressed: it is on the board, and neither a hole nor dead.
    pub fn is_live(&self, button: usize) -> bool {
        button < self.button_size().cells() && self.live().is_none_or(|live| live.get(button))
    }

    /// The name that a wiring or graph gave a light.
    pub fn light_name(&self, cell: usize) -> Option<Cow<'_, str>> {
        match self.wiring()?.names()? {
            Names::Numbered(first) => {
                (cell < self.size().cells()).then(|| (first + cell).to_string().into())
            }
            Names::Listed { lights, .. } => lights.get(cell).map(Cow::from),
        }
    }

    /// The name that a wiring or graph gave a button, or one such as `row 1` or `column 1`.
    pub fn button_name(&self, button: usize) -> Option<Cow<'_, str>> {
        if self.has_line_buttons() {
            let name = match button.checked_sub(self.size().rows()) {
                None => format!("row {}", button + 1),
                Some(col) if col < self.size().cols() => format!("column {}", col + 1),
                Some(_) => return None,
            };
            return Some(name.into());
        }
        match self.wiring()?.names()? {
            Names::Numbered(_) => self.light_name(button),
            Names::Listed { buttons, .. } => buttons.get(button).map(Cow::from),
        }
    }

    /// Each light that a button changes, in order, with the amount that one press adds to it.
    pub fn toggles(&self, button: usize) -> Vec<(usize, u8)> {
        let mut toggles = Vec::new();
        self.list_toggles(button, &mut toggles);
        toggles
    }

    /// [`toggles`](Self::toggles), into a list that is reused.
    pub(crate) fn list_toggles(&self, button: usize, toggles: &mut Vec<(usize, u8)>) {
        toggles.clear();
        match self.mechanism() {
            _ if !self.is_live(button) => {}
            Mechanism::Wired(wiring) => wiring.list_toggles(button, toggles),
            Mechanism::Lines => {
                let (rows, cols) = (self.size().rows(), self.size().cols());
                let (first, step, len) = match button.checked_sub(rows) {
                    None => (button * cols, 1, cols),
                    Some(col) => (col, cols, rows),
                };
                toggles.extend((0..len).map(|index| (first + index * step, 1)));
            }
            Mechanism::Ruled { rule, offsets, surface } => {
                let directions =
                    rule.lines().iter().flat_map(|&(down, right)| [(down, right), (-down, -right)]);
                let far = directions.flat_map(|direction| surface.ray(button, direction));
                toggles.extend(surface.around(button, offsets).chain(far).map(|cell| (cell, 1)));
                // A cell that is reached twice changes once.
                toggles.sort_unstable();
                toggles.dedup();
            }
        }
        if let Some(lights) = self.lights() {
            toggles.retain(|&(cell, _)| lights.get(cell));
        }
    }

    /// A button's column in the linear system: its toggles of the lights that the goal fixes.
    pub(crate) fn list_column(&self, button: usize, column: &mut Vec<(usize, u8)>) {
        self.list_toggles(button, column);
        if let Some(cared) = self.cared() {
            column.retain(|&(cell, _)| cared.get(cell));
        }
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

    /// A residue for each button, as presses that know their cost.
    pub(crate) fn presses(&self, residues: Digits) -> Presses {
        Presses(Grid::new(self.button_size(), residues), self.turning())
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
    pub(crate) fn has_rows(&self) -> bool {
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

    /// A number that the amounts of one press do not sum past.
    pub(crate) fn reach(&self) -> u64 {
        let size = self.size();
        match self.mechanism() {
            Mechanism::Wired(wiring) => wiring.reach(),
            Mechanism::Lines => size.rows().max(size.cols()) as u64,
            Mechanism::Ruled { rule, offsets, surface } => {
                let is_flat = surface.topology == Topology::Plane;
                let line = if is_flat { size.rows().max(size.cols()) - 1 } else { size.cells() };
                let toggles = offsets.len() as u64 + rule.lines().len() as u64 * line as u64;
                toggles.min(size.cells() as u64)
            }
        }
    }

    /// The goals to choose among: each state if the goal is uniform, and else only `None`.
    pub(crate) fn endings(&self) -> Vec<Option<u8>> {
        match self.goal() {
            Goal::Uniform if self.cared_count() == 0 => vec![Some(0)],
            Goal::Uniform => (0..self.states()).map(Some).collect(),
            _ => vec![None],
        }
    }

    pub(crate) fn goal_digits(&self, ending: Option<u8>) -> Digits {
        let filled = |state| Digits::filled(self.size().cells(), state, self.modulus());
        match self.goal() {
            Goal::Off | Goal::Uniform => filled(ending.unwrap_or(0)),
            Goal::On => filled(1),
            Goal::Pattern(board) | Goal::Partial { board, .. } => {
                board.0.digits.modulo(self.modulus()).into_owned()
            }
        }
    }

    /// What the presses must add to each cell; 0 where the goal does not care.
    pub(crate) fn target<'a>(&self, board: &'a Board, ending: Option<u8>) -> Cow<'a, Digits> {
        let cells = board.0.digits.modulo(self.modulus());
        if self.modulus().is_two() && *self.goal() == Goal::Off && self.cared().is_none() {
            return cells;
        }
        let mut target = self.goal_digits(ending);
        target.subtract(&cells, self.modulus());
        target.keep(self.cared());
        Cow::Owned(target)
    }

    pub(crate) fn check_board(&self, board: &Board) -> Result<()> {
        board.0.check("board", self.size(), self.states())
    }

    pub(crate) fn check_presses(&self, presses: &Presses) -> Result<()> {
        presses.0.check("grid of presses", self.button_size(), self.states())?;
        let stuck =
            self.live().and_then(|_| presses.nonzero().find(|&(button, _)| !self.is_live(button)));
        stuck.map_or(Ok(()), |(button, _)| {
            let (row, col) = self.button_size().position(button);
            Err(Error::input(format!(
                "the button at row {}, column {} cannot be pressed",
                row + 1,
                col + 1
            )))
        })
    }
}
