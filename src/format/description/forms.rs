//! How the values of settings stand in JSON.

use std::fmt::Display;
use std::marker::PhantomData;
use std::str::FromStr;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::algebra::{Bits, DigitWriter, Digits};
use crate::base::{Error, Result, counted, quoted};
use crate::puzzle::{Board, Goal, Grid, Size};

/// The plain data that stands for a `T`.
pub(super) trait Plain<T>: Serialize + DeserializeOwned {
    fn of(value: &T) -> Self;
    fn value(self) -> Result<T>;
}

/// For serde's `with`: stores an optional value in the form `F`.
pub(super) struct As<F>(PhantomData<F>);

impl<F> As<F> {
    pub fn serialize<T, S: Serializer>(value: &Option<T>, serializer: S) -> Result<S::Ok, S::Error>
    where
        F: Plain<T>,
    {
        value.as_ref().map(F::of).serialize(serializer)
    }

    pub fn deserialize<'de, T, D: Deserializer<'de>>(deserializer: D) -> Result<Option<T>, D::Error>
    where
        F: Plain<T>,
    {
        Option::<F>::deserialize(deserializer)?
            .map(F::value)
            .transpose()
            .map_err(serde::de::Error::custom)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Name(String);

impl<T: Display + FromStr<Err = Error>> Plain<T> for Name {
    fn of(value: &T) -> Self {
        Self(value.to_string())
    }

    fn value(self) -> Result<T> {
        self.0.parse()
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged, expecting = "a size is [rows, columns], or one number for a square")]
pub(super) enum Sides {
    Rectangle([usize; 2]),
    Square(usize),
}

impl Plain<Size> for Sides {
    fn of(size: &Size) -> Self {
        Self::Rectangle([size.rows(), size.cols()])
    }

    fn value(self) -> Result<Size> {
        match self {
            Self::Rectangle([rows, cols]) => Size::new(rows, cols),
            Self::Square(side) => Size::square(side),
        }
    }
}

/// A list of rows.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Pattern(Vec<PatternRow>);

/// A cell that may be in any state is `?`, or `null` in a list.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged, expecting = "a row is a string of digits, or a list of numbers from 0 to 255")]
enum PatternRow {
    /// A character for each cell.
    Digits(String),
    Numbers(Vec<Option<u8>>),
}

impl PatternRow {
    fn cells(self) -> Result<Vec<Option<u8>>> {
        let cell = |symbol: char| match symbol.to_digit(10) {
            None if symbol != '?' => Err(Error::input(format!(
                "{} in a pattern is no digit",
                quoted(&symbol.to_string())
            ))),
            digit => Ok(digit.map(|digit| digit as u8)),
        };
        match self {
            Self::Digits(digits) => digits.chars().map(cell).collect(),
            Self::Numbers(numbers) => Ok(numbers),
        }
    }
}

impl Pattern {
    pub fn from_fn(rows: usize, cols: usize, cell: impl Fn(usize, usize) -> Option<u8>) -> Self {
        let row = |row| {
            let cells = Vec::from_iter((0..cols).map(|col| cell(row, col)));
            let digit = |cell: &Option<u8>| {
                cell.map_or(Some('?'), |state| char::from_digit(state.into(), 10))
            };
            cells
                .iter()
                .map(digit)
                .collect::<Option<_>>()
                .map_or(PatternRow::Numbers(cells), PatternRow::Digits)
        };
        Self((0..rows).map(row).collect())
    }

    /// The states, and the cells that may be in any.
    fn boards(self) -> Result<[Board; 2]> {
        let (rows, mut cols) = (self.0.len(), None);
        let (mut states, mut free) = (DigitWriter::new(), Vec::new());
        for (row, number) in self.0.into_iter().zip(1..) {
            let cells = row.cells()?;
            let first = *cols.get_or_insert(cells.len());
            if cells.len() != first {
                let found = counted(cells.len(), "cell");
                return Err(Error::input(format!(
                    "row {number} of a pattern has {found}, but the first has {first}"
                )));
            }
            for cell in cells {
                free.extend(cell.is_none().then_some(states.len()));
                states.push(cell.unwrap_or(0));
            }
        }
        let size = Size::new(rows, cols.unwrap_or(0))?;
        let free = Digits::Binary(Bits::from_ones(size.cells(), free));
        Ok([states.finish(), free].map(|digits| Board(Grid { size, digits })))
    }
}

impl Plain<Board> for Pattern {
    fn of(board: &Board) -> Self {
        Self::from_fn(board.size().rows(), board.size().cols(), |row, col| {
            Some(board.get(row, col))
        })
    }

    fn value(self) -> Result<Board> {
        let [board, free] = self.boards()?;
        if free.0.digits.is_zero() {
            Ok(board)
        } else {
            Err(Error::input("only a goal may leave a cell open"))
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged, expecting = "a goal is off, on, uniform, a state, or a list of rows")]
pub(super) enum GoalForm {
    Name(String),
    State(u8),
    Pattern(Pattern),
}

const GOALS: [(&str, Goal); 3] = [("off", Goal::Off), ("on", Goal::On), ("uniform", Goal::Uniform)];

pub(super) fn goal_named(name: &str) -> Option<Goal> {
    GOALS.into_iter().find(|known| known.0.eq_ignore_ascii_case(name)).map(|known| known.1)
}

impl Plain<Goal> for GoalForm {
    fn of(goal: &Goal) -> Self {
        match goal {
            Goal::Pattern(cell) if cell.size().cells() == 1 => Self::State(cell.get(0, 0)),
            Goal::Pattern(board) => Self::Pattern(Pattern::of(board)),
            Goal::Partial { board, free } => {
                let (rows, cols) = (board.size().rows(), board.size().cols());
                let is_free = |cell| cell < free.size().cells() && free.0.digits.get(cell) != 0;
                let cell = |row, col| (!is_free(row * cols + col)).then(|| board.get(row, col));
                Self::Pattern(Pattern::from_fn(rows, cols, cell))
            }
            named => Self::Name(
                GOALS.iter().filter(|known| known.1 == *named).map(|known| known.0).collect(),
            ),
        }
    }

    fn value(self) -> Result<Goal> {
        match self {
            Self::Name(name) => goal_named(&name).ok_or_else(|| {
                Error::input(format!("there is no goal {}", quoted(&name)))
                    .hint("write off, on, uniform, a state, or a list of rows")
            }),
            Self::State(state) => {
                Ok(Goal::Pattern(Board::from_fn(Size::small(1, 1), |_, _| state)))
            }
            Self::Pattern(pattern) => {
                let [board, free] = pattern.boards()?;
                Ok(if free.0.digits.is_zero() {
                    Goal::Pattern(board)
                } else {
                    Goal::Partial { board, free }
                })
            }
        }
    }
}
