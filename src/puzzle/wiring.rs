//! Buttons that are connected to lights in any way.

use std::sync::Arc;

use crate::algebra::{Digits, Modulus, Sparse, gf2};
use crate::base::{Error, Result, limits};
use crate::puzzle::{Grid, Size};

/// Which lights each button toggles, for a puzzle that no [`Rule`](crate::Rule) describes.
///
/// The readers in [`format`](crate::format) make one from a wiring, graph or matrix file. Its
/// board is one row, with a cell for each light, and its presses are one row too.
///
/// ```
/// use unlit::{Puzzle, Solver, Wiring};
///
/// let cubes = Wiring::new(3, [vec![0, 1], vec![0, 1, 2], vec![1, 2]])?;
/// let puzzle = Puzzle::builder().wiring(cubes).states(3).build()?;
/// let outcome = Solver::new(&puzzle)?.solve(&"102".parse()?)?;
/// assert_eq!(outcome.fewest().unwrap().to_string(), "201");
/// # Ok::<(), unlit::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wiring(Arc<Parts>);

#[derive(Debug, PartialEq, Eq)]
struct Parts {
    connections: Connections,
    lights: Size,
    buttons: Size,
    names: Option<Names>,
    /// Each button and light whose amount is taken away and not added, in order. What that adds
    /// depends on the number of states, which a wiring does not know.
    negatives: Vec<(u32, u32)>,
    /// The wiring that this is the residues of, where the signs still matter.
    as_written: Option<Wiring>,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Connections {
    /// A row for each button.
    Sparse(Sparse),
    /// A row for each light.
    Dense(gf2::Matrix),
    /// A row for each light, where some amounts are above 1.
    Amounts(Grid),
}

impl Connections {
    /// From a row of amounts for each light.
    pub fn of_grid(grid: Grid) -> Result<Self> {
        /// With fewer than one entry in so many, a list is the smaller and the quicker form.
        const ONE_IN: usize = 16;
        let (rows, cols) = (grid.size.rows(), grid.size.cols());
        limits::WIRED.check(rows.max(cols))?;
        if let Digits::Binary(bits) = &grid.digits {
            let mut matrix = gf2::Matrix::zeros(rows, cols)?;
            for row in 0..rows {
                matrix.set_row(row, bits.slice(row * cols, cols).words());
            }
            return Ok(Self::Dense(matrix));
        }
        if grid.digits.nonzero_count() >= grid.size.cells() / ONE_IN {
            return Ok(Self::Amounts(grid));
        }
        let by_button = |(cell, amount)| ((cell % cols) as u32, (cell / cols) as u32, amount);
        Sparse::from_entries(cols, rows, grid.digits.nonzero().map(by_button).collect())
            .map(Self::Sparse)
    }

    pub fn count(&self) -> u64 {
        match self {
            Self::Sparse(by_button) => by_button.entry_count() as u64,
            Self::Dense(matrix) => matrix.count_ones(),
            Self::Amounts(grid) => grid.digits.nonzero_count() as u64,
        }
    }

    /// What each button adds to a light, where the matrix is held by lights.
    pub fn row(&self, light: usize) -> Option<Digits> {
        match self {
            Self::Sparse(_) => None,
            Self::Dense(matrix) => Some(Digits::Binary(matrix.row(light))),
            Self::Amounts(Grid { size, digits }) => {
                Some(Digits::Wide(digits.values()[light * size.cols()..][..size.cols()].to_vec()))
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Names {
    /// Lights and buttons alike count up from this.
    Numbered(usize),
    Listed {
        lights: Vec<String>,
        buttons: Vec<String>,
        order: Order,
    },
}

/// Whether the user knows the order of the lights. If not, a bare list of states has no meaning.
#[derive(Clone, Copy, Debug, Eq)]
pub(crate) enum Order {
    Given,
    /// They have been sorted by name, which the user had no cause to expect.
    Arbitrary,
}

/// It is the same puzzle, however its order came about.
impl PartialEq for Order {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Wiring {
    /// From the lights, numbered from 0, that each button toggles. A light that is named twice
    /// changes once; for other amounts, see [`read_matrix`](crate::format::read_matrix).
    ///
    /// # Errors
    /// If there is no light or no button, if a light is out of range, or past a limit.
    pub fn new(
        lights: usize,
        buttons: impl IntoIterator<Item: IntoIterator<Item = usize>>,
    ) -> Result<Self> {
        limits::WIRED.check(lights)?;
        let mut by_button = Sparse::new(lights);
        for button in buttons {
            let mut own: Vec<usize> = button.into_iter().collect();
            own.sort_unstable();
            own.dedup();
            if let Some(light) = own.last().filter(|&&light| light >= lights) {
                return Err(Error::input(format!("there is no light {light} among {lights}"))
                    .hint("lights count from 0"));
            }
            by_button.push_row(own.into_iter().map(|light| (light, 1)))?;
            limits::WIRED.check(by_button.rows())?;
        }
        Self::from_parts(Connections::Sparse(by_button), None)
    }

    /// From a matrix with a row for each light and a column for each button.
    ///
    /// # Errors
    /// If there is no light or no button, or past a limit.
    pub fn from_matrix(matrix: gf2::Matrix) -> Result<Self> {
        Self::from_parts(Connections::Dense(matrix), None)
    }

    /// From each button's lights, in order, with amounts from −255 to 255.
    pub(crate) fn from_amounts(
        lights: usize,
        buttons: impl Iterator<Item = Vec<(usize, i16)>>,
        names: Option<Names>,
    ) -> Result<Self> {
        let mut by_button = Sparse::new(lights);
        let mut negatives = Vec::new();
        for (own, button) in buttons.zip(0..) {
            negatives.extend(
                own.iter().filter(|toggle| toggle.1 < 0).map(|toggle| (button, toggle.0 as u32)),
            );
            by_button.push_row(
                own.iter().map(|&(light, amount)| (light, amount.unsigned_abs() as u8)),
            )?;
        }
        Self::signed(Connections::Sparse(by_button), names, negatives)
    }

    pub(crate) fn from_parts(connections: Connections, names: Option<Names>) -> Result<Self> {
        Self::signed(connections, names, Vec::new())
    }

    fn signed(
        connections: Connections,
        names: Option<Names>,
        negatives: Vec<(u32, u32)>,
    ) -> Result<Self> {
        let (lights, buttons) = match &connections {
            Connections::Sparse(by_button) => (by_button.cols(), by_button.rows()),
            Connections::Dense(matrix) => (matrix.rows(), matrix.cols()),
            Connections::Amounts(grid) => (grid.size.rows(), grid.size.cols()),
        };
        limits::WIRED.check(lights.max(buttons))?;
        if lights == 0 || buttons == 0 {
            return Err(Error::input("a puzzle needs at least one light and one button"));
        }
        Ok(Self(Arc::new(Parts {
            connections,
            lights: Size::new(1, lights)?,
            buttons: Size::new(1, buttons)?,
            names,
            negatives,
            as_written: None,
        })))
    }

    /// The same wiring with each amount as a residue, which is how a puzzle holds it.
    pub(super) fn modulo(self, modulus: Modulus, keeps_signs: bool) -> Result<Self> {
        if self.0.negatives.is_empty()
            && self.0.as_written.is_none()
            && self.greatest_amount() < modulus.get()
        {
            return Ok(self);
        }
        let mut by_button = Sparse::new(self.lights().cells());
        for button in 0..self.buttons().cells() {
            let residue = |(light, amount): (usize, i16)| {
                (light, amount.rem_euclid(modulus.get().into()) as u8)
            };
            by_button.push_row(self.amounts(button).into_iter().map(residue))?;
        }
        Ok(Self(Arc::new(Parts {
            connections: Connections::Sparse(by_button),
            names: self.0.names.clone(),
            negatives: Vec::new(),
            as_written: keeps_signs.then(|| self.clone()),
            ..*self.0
        })))
    }

    /// A button's lights, each with its amount and that amount's sign.
    pub(crate) fn amounts(&self, button: usize) -> Vec<(usize, i16)> {
        if let Some(as_written) = &self.0.as_written {
            return as_written.amounts(button);
        }
        let mut toggles = Vec::new();
        self.list_toggles(button, &mut toggles);
        let signed = |(light, amount): (usize, u8)| {
            let is_negative =
                self.0.negatives.binary_search(&(button as u32, light as u32)).is_ok();
            (light, if is_negative { -i16::from(amount) } else { amount.into() })
        };
        toggles.into_iter().map(signed).collect()
    }

    pub(crate) fn connections(&self) -> &Connections {
        &self.0.connections
    }

    pub(crate) fn names(&self) -> Option<&Names> {
        self.0.names.as_ref()
    }

    pub(crate) fn lights(&self) -> Size {
        self.0.lights
    }

    pub(crate) fn buttons(&self) -> Size {
        self.0.buttons
    }

    pub(super) fn list_toggles(&self, button: usize, toggles: &mut Vec<(usize, u8)>) {
        match self.connections() {
            Connections::Sparse(by_button) => toggles.extend(by_button.row(button)),
            Connections::Dense(matrix) => {
                toggles.extend(matrix.ones_in_column(button).map(|light| (light, 1)))
            }
            Connections::Amounts(Grid { size, digits }) => {
                let column =
                    (0..size.rows()).map(|light| (light, digits.get(light * size.cols() + button)));
                toggles.extend(column.filter(|&(_, amount)| amount != 0));
            }
        }
    }

    pub(super) fn greatest_amount(&self) -> u8 {
        match self.connections() {
            Connections::Sparse(by_button) => by_button.max_value(),
            Connections::Dense(_) => 1,
            Connections::Amounts(grid) => grid.digits.greatest(),
        }
    }

    pub(super) fn reach(&self) -> u64 {
        match self.connections() {
            Connections::Sparse(by_button) => {
                let sum = |button| by_button.row(button).map(|(_, amount)| u64::from(amount)).sum();
                (0..by_button.rows()).map(sum).fold(0, u64::max)
            }
            Connections::Dense(matrix) => matrix.rows() as u64,
            Connections::Amounts(grid) => {
                grid.size.rows() as u64 * u64::from(grid.digits.greatest())
            }
        }
    }
}
