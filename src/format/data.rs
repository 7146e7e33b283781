//! Boards, patterns and presses that a program gives as arrays, lists or dictionaries.
//!
//! They have no lines to cut up, so they skip the grammars of text. What their cells mean is
//! decided by the same code as for a typed board.

use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::board::{Cells, Key, Row, Typed};
use super::names::Directory;
use super::presses::{Tally, fitted};
use super::text::Field;
use crate::algebra::{Bits, Digits};
use crate::base::{Error, Result, Setting, counted, message, quoted};
use crate::puzzle::{Board, Grid, Presses, Puzzle, Size};

/// A value for each cell, or for each button.
#[derive(Clone, Debug)]
pub struct CellData {
    /// The values.
    pub layout: Layout,
    /// Whether a number is always a state from 0, as in a result, and never one of the puzzle's
    /// symbols.
    pub are_states: bool,
}

/// How the values of [`CellData`] are arranged.
#[derive(Clone, Debug)]
pub enum Layout {
    /// Numbers from 0 to 255, in rows.
    Grid(Board),
    /// The same in one list, which has no shape of its own.
    Flat(Board),
    /// Cells, or rows of them.
    List(Vec<Item>),
    /// Values for the lights or buttons of these names. One that is left out is 0.
    Named(Vec<(String, Item)>),
    /// The names of those that are 1.
    Set(Vec<String>),
}

/// An item of a list.
#[derive(Clone, Debug)]
pub enum Item {
    /// A number.
    Number(i64),
    /// A symbol, or a row of them.
    Word(String),
    /// In a goal, a cell that may end in any state.
    Either,
    /// A row.
    Row(Vec<Item>),
}

/// A button of an answer in JSON, counted from 1, with its number of steps.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Turn {
    button: usize,
    times: i64,
}

pub(crate) fn presses_of_turns(turns: &[Turn], puzzle: &Puzzle) -> Result<Presses> {
    let mut tally = Tally::new(puzzle)?;
    turns.iter().try_for_each(|turn| tally.turn(turn.button.wrapping_sub(1), turn.times))?;
    Ok(tally.finish())
}

/// The lights or the buttons, as far as they are known by name.
pub(super) struct Places<'a> {
    pub directory: Option<&'a Directory>,
    pub size: Size,
    pub noun: &'a str,
}

impl Places<'_> {
    fn find(&self, name: &str) -> Result<usize> {
        let noun = self.noun;
        let directory = self.directory.ok_or_else(|| {
            Error::input(format!("these {noun}s have no names")).hint("give an array or a list")
        })?;
        let place = directory.find(&Field::bare(name));
        place.ok_or_else(|| Error::input(format!("there is no {noun} {}", quoted(name))))
    }
}

impl CellData {
    /// A board or a goal, whose names are those of the key's lights.
    #[inline]
    pub(super) fn into_board(self, key: &Key) -> Result<Typed> {
        let size = key.wiring.as_ref().map_or(Size::small(1, 1), |wiring| wiring.lights());
        let has_names = matches!(self.layout, Layout::Named(_) | Layout::Set(_));
        let directory = if has_names { key.lights() } else { None };
        self.into_typed(key, &Places { directory, size, noun: "light" })
    }

    pub(super) fn into_typed(self, key: &Key, places: &Places) -> Result<Typed> {
        let is_plain = key.contour.is_none() && (self.are_states || !key.respells_numbers());
        let is_flat = matches!(self.layout, Layout::Flat(_));
        let typed = match self.layout {
            Layout::Grid(board) | Layout::Flat(board)
                if is_plain && board.0.digits.greatest() < key.states =>
            {
                Typed { is_flat, ..Typed::of_board(board) }
            }
            layout if layout.is_numeric() && (self.are_states || !key.respells_numbers()) => {
                layout.spelled_out(&key.for_states(), places)?
            }
            layout => layout.spelled_out(key, places)?,
        };
        let size = typed.board.size();
        let is_named = key.wiring.as_ref().is_some_and(|wiring| wiring.names().is_some());
        if is_named && key.rows.or(key.cols).is_none() && size.rows().min(size.cols()) > 1 {
            let (count, noun) = (places.size.cells(), places.noun);
            let layout = Setting::Size.set_to(format!("{}x{}", size.rows(), size.cols()));
            return Err(Error::input(format!("an array of {size} does not fit the {noun}s")).hint(
                message![
                    format!(
                        "name them, list all {count} in order, or lay them out row by row with "
                    ),
                    layout
                ],
            ));
        }
        Ok(Typed { lit: None, ..typed })
    }

    /// How often each button is pressed. A number below 0 turns it backwards.
    pub(crate) fn into_presses(self, puzzle: &Puzzle) -> Result<Presses> {
        let (size, directory) = (puzzle.button_size(), Directory::of_buttons(puzzle)?);
        let places = Places { directory: directory.as_ref(), size, noun: "button" };
        let mut tally = Tally::new(puzzle)?;
        let steps_of = |item: &Item| match item {
            Item::Number(steps) => Ok(*steps),
            _ => Err(Error::input("expected a number of presses for each button")),
        };
        let mut add_row = |first: usize, row: &[Item]| {
            (first..).zip(row).try_for_each(|(button, item)| tally.turn(button, steps_of(item)?))
        };
        let is_whole_row = |item: &Item| matches!(item, Item::Row(row) if row.len() == size.cols());
        match &self.layout {
            Layout::Named(pairs) => {
                for (name, item) in pairs {
                    add_row(places.find(name)?, std::slice::from_ref(item))?;
                }
            }
            Layout::List(items)
                if items.len() == size.cells() && items.iter().all(Item::is_number) =>
            {
                add_row(0, items)?
            }
            Layout::List(rows) if rows.len() == size.rows() && rows.iter().all(is_whole_row) => {
                for (place, row) in rows.iter().enumerate() {
                    add_row(place * size.cols(), row.cells())?;
                }
            }
            _ => {
                // A button that is pressed K times is not pressed at all, so any count will do.
                let states =
                    if matches!(self.layout, Layout::List(_)) { puzzle.states() } else { u8::MAX };
                let (rows, cols) = (puzzle.has_grid().then_some(size.rows()), None);
                let key =
                    Key { rows, cols, wiring: puzzle.wiring().cloned(), ..Key::plain(states) };
                let given = fitted(self.into_typed(&key, &places)?, puzzle);
                given.0.check("grid of presses", size, u8::MAX)?;
                given.nonzero().try_for_each(|(button, times)| tally.turn(button, times.into()))?;
            }
        }
        Ok(tally.finish())
    }
}

impl Item {
    fn is_number(&self) -> bool {
        matches!(self, Self::Number(_))
    }

    fn is_numeric(&self) -> bool {
        match self {
            Self::Word(word) => {
                word.bytes().all(|byte| byte.is_ascii_digit() || b" ?".contains(&byte))
            }
            Self::Row(items) => items.iter().all(Self::is_numeric),
            Self::Number(_) | Self::Either => true,
        }
    }

    /// Makes a word of digits and `?` a row with a cell for each.
    pub(super) fn unpack_digits(&mut self) {
        let cell = |symbol: char| match symbol {
            '?' => Some(Self::Either),
            _ => symbol.to_digit(10).map(|digit| Self::Number(digit.into())),
        };
        if let Self::Word(word) = self
            && let Some(cells) = word.chars().map(cell).collect()
        {
            *self = Self::Row(cells);
        }
    }

    fn cells(&self) -> &[Self] {
        match self {
            Self::Row(items) => items,
            alone => std::slice::from_ref(alone),
        }
    }

    /// Only a word that stands for a row may have several cells in it.
    fn add_to(&self, cells: &mut Cells, is_row: bool, row: usize, col: usize) -> Result<()> {
        match self {
            Self::Number(number) => cells.push_number(*number, row, col),
            Self::Either => cells.push_word("?", false, row, col),
            Self::Word(word) if is_row => {
                word.split_whitespace().try_for_each(|part| cells.push_word(part, true, row, col))
            }
            Self::Word(word) => cells.push_word(word, false, row, col),
            Self::Row(_) => Err(Error::input("expected a cell, but found a list").at(row, col)),
        }
    }
}

impl Layout {
    fn is_numeric(&self) -> bool {
        match self {
            Self::Grid(_) | Self::Flat(_) => true,
            Self::List(items) => items.iter().all(Item::is_numeric),
            Self::Named(pairs) => pairs.iter().all(|pair| pair.1.is_numeric()),
            Self::Set(_) => false,
        }
    }

    /// The board, by way of each cell's symbol.
    fn spelled_out(self, key: &Key, places: &Places) -> Result<Typed> {
        let is_row = |item: &Item| match item {
            Item::Word(word) => !key.is_one_cell(word),
            other => matches!(other, Item::Row(_)),
        };
        let has_rows = match &self {
            Self::List(items) => items.iter().any(is_row),
            other => matches!(other, Self::Grid(_)),
        };
        let typed = match self {
            Self::Named(pairs) => return by_name(&pairs, key, places),
            Self::Set(names) => {
                let lit = names.iter().map(|name| places.find(name)).collect::<Result<Vec<_>>>()?;
                let digits = Digits::Binary(Bits::from_ones(places.size.cells(), lit));
                return Ok(Typed {
                    is_flat: true,
                    ..Typed::of_board(Board(Grid::new(places.size, digits)))
                });
            }
            Self::List(rows) if has_rows => in_rows(rows.into_iter(), key),
            Self::List(items) => in_rows([Item::Row(items)].into_iter(), key),
            Self::Grid(board) | Self::Flat(board) => {
                let cell = |row, col| Item::Number(board.get(row, col).into());
                let row =
                    |row| Item::Row((0..board.size().cols()).map(|col| cell(row, col)).collect());
                in_rows((0..board.size().rows()).map(row), key)
            }
        };
        let typed = typed.map_err(|error| error.in_data(has_rows))?;
        Ok(Typed { is_flat: !has_rows && key.contour.is_none(), ..typed })
    }
}

fn in_rows(given: impl Iterator<Item = Item>, key: &Key) -> Result<Typed> {
    let (mut cells, mut rows) = (Cells::new(key), Vec::new());
    for (row, line) in given.zip(1..) {
        let before = cells.len();
        for (item, column) in row.cells().iter().zip(1..) {
            item.add_to(&mut cells, matches!(row, Item::Word(_)), line, column)?;
        }
        cells.check_size()?;
        rows.push(Row { cells: cells.len() - before, line });
    }
    if let Some(contour) = key.contour {
        return contour.fit(cells, &rows);
    }
    let width = rows.first().map_or(0, |first| first.cells);
    match rows.iter().find(|row| row.cells != width) {
        Some(row) => {
            let found = counted(row.cells, "cell");
            Err(Error::input(format!("this row has {found}, but the first has {width}"))
                .at(row.line, 1))
        }
        None => cells.finish(Size::new(rows.len(), width)?, false),
    }
}

fn by_name(pairs: &[(String, Item)], key: &Key, places: &Places) -> Result<Typed> {
    let (mut cells, mut found) = (Cells::new(key), Vec::new());
    for (name, item) in pairs {
        found.push(places.find(name)?);
        item.add_to(&mut cells, false, 1, 1)
            .map_err(|error| error.unplaced().within(quoted(name)))?;
    }
    cells.finish_at(&found, places.size).map_err(Error::unplaced)
}

/// In JSON, a number is always a state, and a string of digits in a list is always a row.
impl<'de> Deserialize<'de> for CellData {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let as_row = |item| match item {
            Item::Word(word)
                if word.len() == 1
                    && word.starts_with(|only: char| only.is_ascii_digit() || only == '?') =>
            {
                Item::Row(vec![Item::Word(word)])
            }
            other => other,
        };
        let layout = match Value::deserialize(input)? {
            Value::Array(items) => items
                .into_iter()
                .map(|it| item_of(it).map(as_row))
                .collect::<Result<_>>()
                .map(Layout::List),
            Value::Object(pairs) => {
                let pair = |(name, value)| Ok((name, item_of(value)?));
                pairs.into_iter().map(pair).collect::<Result<_>>().map(Layout::Named)
            }
            alone => item_of(alone).map(|item| Layout::List(vec![item])),
        };
        Ok(Self { layout: layout.map_err(serde::de::Error::custom)?, are_states: true })
    }
}

fn item_of(value: Value) -> Result<Item> {
    match value {
        Value::Null => Ok(Item::Either),
        Value::Bool(is_on) => Ok(Item::Number(is_on.into())),
        Value::String(word) => Ok(Item::Word(word)),
        Value::Array(items) => items.into_iter().map(item_of).collect::<Result<_>>().map(Item::Row),
        other => other.as_i64().map(Item::Number).ok_or_else(|| {
            Error::input(format!("{} is not a state or a symbol", quoted(&other.to_string())))
        }),
    }
}
