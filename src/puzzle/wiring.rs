//! Buttons that are connected to lights in any way.

use std::sync::Arc;

use crate::algebra::{Sparse, gf2};
use crate::base::{Error, Result, limits};
use crate::puzzle::Size;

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
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Connections {
    /// A row for each button.
    Sparse(Sparse),
    /// A row for each light.
    Dense(gf2::Matrix),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Names {
    /// Lights and buttons alike count up from this.
    Numbered(usize),
    Listed {
        lights: Vec<String>,
        buttons: Vec<String>,
    },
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

    pub(crate) fn from_parts(connections: Connections, names: Option<Names>) -> Result<Self> {
        let (lights, buttons) = match &connections {
            Connections::Sparse(by_button) => (by_button.cols(), by_button.rows()),
            Connections::Dense(matrix) => (matrix.rows(), matrix.cols()),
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
        })))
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

    pub(crate) fn list_toggles(&self, button: usize, toggles: &mut Vec<(usize, u8)>) {
        match self.connections() {
            Connections::Sparse(by_button) => toggles.extend(by_button.row(button)),
            Connections::Dense(matrix) => {
                toggles.extend(matrix.ones_in_column(button).map(|light| (light, 1)))
            }
        }
    }

    pub(super) fn greatest_amount(&self) -> u8 {
        match self.connections() {
            Connections::Sparse(by_button) => by_button.max_value(),
            Connections::Dense(_) => 1,
        }
    }

    pub(super) fn reach(&self) -> u64 {
        match self.connections() {
            Connections::Sparse(by_button) => {
                let sum = |button| by_button.row(button).map(|(_, amount)| u64::from(amount)).sum();
                (0..by_button.rows()).map(sum).fold(0, u64::max)
            }
            Connections::Dense(matrix) => matrix.rows() as u64,
        }
    }
}
