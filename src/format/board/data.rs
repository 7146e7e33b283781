//! Boards, patterns and presses that a program gives as arrays, lists or dictionaries.
//!
//! They have no lines to cut up, so they skip the grammars of text. What their cells mean is
//! decided by the same code as for a typed board.

use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::cells::Cells;
use super::key::Key;
use super::named::in_order;
use super::shaped::RowLength;
use super::typed::Typed;
use crate::algebra::Bits;
use crate::base::{Error, Result, Setting, counted, message, quoted};
use crate::format::names::Places;
use crate::format::text::Span;
use crate::puzzle::{Board, Size};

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

impl CellData {
    /// A board, a goal or a pattern, whose names are those of the key's places.
    #[inline]
    pub(in crate::format) fn into_typed(self, key: &Key) -> Result<Typed> {
        let is_in_states = self.are_states || !key.respells_numbers();
        let needs_order = !matches!(self.layout, Layout::Named(_) | Layout::Set(_));
        let is_state =
            |word: &str| is_digits(word) || key.marks.iter().any(|&mark| word.chars().eq([mark]));
        let is_flat = matches!(self.layout, Layout::Flat(_));
        let typed = match self.layout {
            Layout::Grid(board) | Layout::Flat(board)
                if is_in_states
                    && key.contour.is_none()
                    && board.0.digits.greatest() < key.states =>
            {
                Typed { is_flat, ..Typed::of_board(board) }
            }
            layout if is_in_states && layout.all(&is_state) && !layout.has_symbol_in_cell(key) => {
                layout.spelled_out(&key.for_states())?
            }
            layout if key.alphabet.is_some() && layout.all(&|_| false) => {
                layout.in_symbols_or_states(key)?
            }
            layout => layout.spelled_out(key)?,
        };
        let Some(places) = &key.places else { return Ok(Typed { lit: None, ..typed }) };
        let size = typed.board.size();
        if places.have_names()
            && key.rows.or(key.cols).is_none()
            && size.rows().min(size.cols()) > 1
        {
            let count = places.size.cells();
            let noun = places.noun;
            let advice =
                format!("name them, list all {count} in order, or lay them out row by row with ");
            let layout = Setting::Size.set_to(format!("{}x{}", size.rows(), size.cols()));
            return Err(Error::input(format!("an array of {size} does not fit the {noun}s"))
                .hint(message![advice, layout]));
        }
        let typed =
            if needs_order { in_order(typed, key).map_err(Error::unplaced)? } else { typed };
        Ok(Typed { lit: None, ..typed })
    }
}

impl Item {
    fn all(&self, is_right: &dyn Fn(&str) -> bool) -> bool {
        match self {
            Self::Word(word) => is_right(word),
            Self::Row(items) => items.iter().all(|item| item.all(is_right)),
            Self::Number(_) | Self::Either => true,
        }
    }

    /// Makes a word of digits and `?` a row with a cell for each.
    pub(in crate::format) fn unpack_digits(&mut self) {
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

    pub(in crate::format) fn cells(&self) -> &[Self] {
        match self {
            Self::Row(items) => items,
            alone => std::slice::from_ref(alone),
        }
    }

    /// Only a word that stands for a row may have several cells in it.
    fn add_to(&self, cells: &mut Cells, is_row: bool, row: usize, col: usize) -> Result<()> {
        let place = Span { number: row, column: col, text: "" };
        match self {
            Self::Number(number) => cells.push_number(*number, place),
            Self::Either => cells.push_word("?", false, place),
            Self::Word(word) if is_row => {
                word.split_whitespace().try_for_each(|part| cells.push_word(part, true, place))
            }
            Self::Word(word) => cells.push_word(word, false, place),
            Self::Row(_) => Err(Error::input("expected a cell, but found a list").at(row, col)),
        }
    }
}

impl Layout {
    /// Whether it has only numbers, and words that pass this test.
    fn all(&self, is_right: &dyn Fn(&str) -> bool) -> bool {
        match self {
            Self::Grid(_) | Self::Flat(_) => true,
            Self::List(items) => items.iter().all(|item| item.all(is_right)),
            Self::Named(pairs) => pairs.iter().all(|pair| pair.1.all(is_right)),
            Self::Set(_) => false,
        }
    }

    /// A string of digits that is a whole row holds states, as in a result. One that is a single
    /// cell may be one of the puzzle's symbols.
    fn has_symbol_in_cell(&self, key: &Key) -> bool {
        let is_symbol =
            |cell: &Item| matches!(cell, Item::Word(word) if key.state_named(word).is_some());
        match self {
            Self::List(rows) => rows
                .iter()
                .any(|row| matches!(row, Item::Row(cells) if cells.iter().any(is_symbol))),
            Self::Named(pairs) => pairs.iter().any(|(_, cell)| is_symbol(cell)),
            _ => false,
        }
    }

    /// Where the symbols are numbers too, a number could be a symbol or the state that it counts to.
    fn in_symbols_or_states(self, key: &Key) -> Result<Typed> {
        match (self.clone().spelled_out(key), self.spelled_out(&key.for_states())) {
            (Ok(one), Ok(other)) if one.board != other.board => {
                let error =
                    Error::input("these numbers could be symbols, or states that count from 0");
                Err(error.hint(message![
                    "write symbols as strings; for states, leave out ",
                    Setting::Symbols
                ]))
            }
            (as_symbols, as_states) => as_symbols.or_else(|error| as_states.map_err(|_| error)),
        }
    }

    /// The board, by way of each cell's symbol.
    fn spelled_out(self, key: &Key) -> Result<Typed> {
        let is_row = |item: &Item| match item {
            Item::Word(word) => !key.is_one_cell(word),
            other => matches!(other, Item::Row(_)),
        };
        let has_rows = match &self {
            Self::List(items) => items.iter().any(is_row),
            other => matches!(other, Self::Grid(_)),
        };
        let typed = match self {
            Self::Named(pairs) => return by_name(&pairs, key),
            Self::Set(names) => {
                let places = places_of(key)?;
                let lit =
                    names.iter().map(|name| places.expect(name)).collect::<Result<Vec<_>>>()?;
                let bits = Bits::from_ones(places.size.cells(), lit);
                return Ok(Typed { is_flat: true, ..Typed::of_image((places.size, bits)) });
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

fn is_digits(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit() || b" ?".contains(&byte))
}

fn in_rows(given: impl Iterator<Item = Item>, key: &Key) -> Result<Typed> {
    let mut cells = Cells::new(key);
    let mut rows = Vec::new();
    for (row, line) in given.zip(1..) {
        let before = cells.len();
        for (item, column) in row.cells().iter().zip(1..) {
            item.add_to(&mut cells, matches!(row, Item::Word(_)), line, column)?;
        }
        cells.check_size()?;
        rows.push(RowLength { cells: cells.len() - before, line });
    }
    if let (Some(contour), false) = (key.contour, rows.is_empty()) {
        return contour.fit(cells.finish_flat()?, &rows);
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

fn places_of(key: &Key) -> Result<&Places> {
    let unnamed =
        || Error::input("the cells of a grid have no names").hint("give an array or a list");
    key.places.as_deref().ok_or_else(unnamed)
}

fn by_name(pairs: &[(String, Item)], key: &Key) -> Result<Typed> {
    let places = places_of(key)?;
    let mut cells = Cells::new(key);
    let mut found = Vec::new();
    for (name, item) in pairs {
        found.push(places.expect(name)?);
        item.add_to(&mut cells, false, 1, 1)
            .map_err(|error| error.unplaced().within(quoted(name)))?;
    }
    Ok(cells.finish_flat().map_err(Error::unplaced)?.spread(&found, places.size))
}

/// In JSON, a number is always a state, and a string of digits in a list is always a row.
impl<'de> Deserialize<'de> for CellData {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let as_row = |mut item| {
            if matches!(&item, Item::Word(word) if word.len() == 1) {
                item.unpack_digits();
            }
            item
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
