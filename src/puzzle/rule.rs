//! What a press does on a grid.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use super::{Board, Grid};
use crate::base::{Error, Result, Setting, limits, message, names, read_by_name};

/// The cells that a press toggles: a stencil centred on the button, and whole lines through it.
///
/// The named rules parse from their names.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rule {
    name: Option<&'static str>,
    /// Rows of `0` and `1`, parted by `/`.
    stencil: Cow<'static, str>,
    lines: &'static [(i64, i64)],
    anchor: Anchor,
}

/// Where in its stencil a button stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Anchor {
    Centre,
    /// As in a window, which must also lie wholly on the board.
    TopLeft,
}

macro_rules! rules {
    ($($constant:ident = $name:literal, $stencil:literal, $lines:expr, $doc:literal;)*) => {
        impl Rule {
            $(
                #[doc = $doc]
                pub const $constant: Self = Self { name: Some($name), stencil: Cow::Borrowed($stencil), lines: &$lines, anchor: Anchor::Centre };
            )*

            /// Every named rule that has a button at each cell, which is all but [`LINES`](Self::LINES).
            pub const ALL: &[Self] = &[$(Self::$constant),*];
        }
    };
}

rules! {
    ROW_COLUMN = "row-column", "1", [(0, 1), (1, 0)], "The cell's row and column.";
    QUEEN = "queen", "1", [(0, 1), (1, 0), (1, 1), (1, -1)], "Its row, column and diagonals.";
    PLUS = "plus", "010/111/010", [], "The cell and its four neighbors, as in Lights Out.";
    NEIGHBORS = "neighbors", "010/101/010", [], "The four neighbors, without the cell.";
    KING = "king", "111/111/111", [], "The cell and the eight round it.";
    RING = "ring", "111/101/111", [], "The eight round the cell.";
    X = "x", "101/010/101", [], "The cell and its four diagonal neighbors.";
    KNIGHT = "knight", "01010/10001/00100/10001/01010", [], "The cell and its knight moves.";
    HEX = "hex", "110/111/011", [], "The cell and its six neighbors, where each row stands half a cell to the left of the one above.";
}

impl Rule {
    /// No button at a cell, but one for each row and then one for each column.
    pub const LINES: Self = Self {
        name: Some("lines"),
        stencil: Cow::Borrowed("0"),
        lines: &[],
        anchor: Anchor::Centre,
    };

    /// The rule that toggles the lit cells of `stencil`, whose centre is the button.
    ///
    /// # Errors
    /// If a side is even or past the limit, or a cell is above 1.
    pub fn from_stencil(stencil: &Board) -> Result<Self> {
        let size = stencil.size();
        limits::STENCIL_SIDE.check(size.rows().max(size.cols()))?;
        if size.cells().is_multiple_of(2) {
            return Err(Error::input(format!("a stencil of {size} has no centre")).hint(message![
                "pad it to odd sides with 0, or if it must lie wholly on the board, give it as ",
                Setting::Window
            ]));
        }
        Self::drawn(stencil, "stencil", Anchor::Centre)
    }

    /// The rule that toggles the lit cells of `window`, whose top left is the button. A button is
    /// dead unless the window lies wholly on the board, and toggles no hole.
    ///
    /// # Errors
    /// If a cell is above 1, or past a limit.
    pub fn from_window(window: &Board) -> Result<Self> {
        limits::WINDOW_CELLS.check(window.size().cells())?;
        Self::drawn(window, "window", Anchor::TopLeft)
    }

    fn drawn(pattern: &Board, what: &str, anchor: Anchor) -> Result<Self> {
        pattern.0.check(what, pattern.size(), 2)?;
        Ok(Self { name: None, stencil: format!("{pattern:#}").into(), lines: &[], anchor })
    }

    /// The name, unless the rule was made from a stencil or a window.
    pub fn name(&self) -> Option<&'static str> {
        self.name
    }

    pub(crate) fn stencil(&self) -> Grid {
        Grid::from_literal(&self.stencil)
    }

    pub(crate) fn is_window(&self) -> bool {
        self.anchor == Anchor::TopLeft
    }

    /// One direction of each line.
    pub(crate) fn lines(&self) -> &'static [(i64, i64)] {
        self.lines
    }

    pub(crate) fn offsets(&self) -> Vec<(i64, i64)> {
        let Grid { size, digits } = self.stencil();
        let (top, left) = match self.anchor {
            Anchor::Centre => (size.rows() as i64 / 2, size.cols() as i64 / 2),
            Anchor::TopLeft => (0, 0),
        };
        let offset = |(row, col): (usize, usize)| (row as i64 - top, col as i64 - left);
        digits.nonzero().map(|(cell, _)| offset(size.position(cell))).collect()
    }
}

read_by_name!(Rule);

impl FromStr for Rule {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let named = || Self::ALL.iter().chain([&Self::LINES]);
        let known =
            named().find(|rule| rule.name.is_some_and(|own| own.eq_ignore_ascii_case(name)));
        known.cloned().ok_or_else(|| names::unknown("rule", name, named().filter_map(Self::name)))
    }
}

/// The name, or else the stencil or the window.
impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name.unwrap_or(&self.stencil))
    }
}
