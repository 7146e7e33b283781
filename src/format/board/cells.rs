//! Storing a board's cells before their meaning is known: a bit each, while there are two symbols.

use super::Typed;
use super::key::Key;
use super::symbols::{Seen, Symbol};
use crate::algebra::{Bits, DigitWriter, Digits};
use crate::base::{Error, Result, limits, quoted};
use crate::puzzle::{Board, Grid, Size};
use crate::run::{Backend, vectorized};

pub(in crate::format) struct Cells<'a> {
    key: &'a Key,
    seen: Vec<Seen>,
    /// Each cell's place in `seen`.
    indices: DigitWriter,
    /// Under an alphabet: whether some cell is written in it, and the first that is not.
    has_names: bool,
    first_number: Option<Seen>,
}

impl<'a> Cells<'a> {
    pub fn new(key: &'a Key) -> Self {
        Self {
            key,
            seen: Vec::new(),
            indices: DigitWriter::new(),
            has_names: false,
            first_number: None,
        }
    }

    pub fn len(&self) -> usize {
        self.indices.len()
    }

    /// Adds the cell that `word` is, or else each of its characters if it may be packed.
    pub fn push_word(
        &mut self,
        word: &str,
        may_be_packed: bool,
        line: usize,
        column: usize,
    ) -> Result<()> {
        let key = self.key;
        match key.single(word) {
            Some(symbol) => self.push(Seen { symbol, line, column }, word),
            None if may_be_packed && key.takes_packed_cells() => {
                let mut column = column;
                key.packed(word).try_for_each(|(symbol, text)| {
                    let seen = Seen { symbol, line, column };
                    column += text.chars().count();
                    self.push(seen, text)
                })
            }
            None => {
                let hint = match &key.alphabet {
                    Some(alphabet) => format!("a cell is one of {}", alphabet.examples()),
                    None => {
                        format!("a cell is one symbol, or a number from 0 to {}", key.states - 1)
                    }
                };
                Err(Error::input(format!("{} is no cell", quoted(word)))
                    .at(line, column)
                    .hint(hint))
            }
        }
    }

    /// Adds a number that never was text. It is a state, unless it is one of the user's symbols.
    pub fn push_number(&mut self, number: i64, line: usize, column: usize) -> Result<()> {
        if let Some(name) =
            self.key.alphabet.as_ref().and_then(|it| it.name_of_number(number, self.key.states))
        {
            return self.push_word(name, false, line, column);
        }
        let number = u32::try_from(number).map_err(|_| {
            Error::input(format!("{number} is no state: they count from 0")).at(line, column)
        })?;
        self.push(Seen { symbol: Symbol::Number(number), line, column }, "")
    }

    /// Adds a line a word at a time, if it is nothing but the one or two symbols seen so far.
    pub(super) fn push_packed(&mut self, line: &[u8]) -> bool {
        let is_literal = self.key.states <= 10 && self.key.alphabet.is_none();
        let byte_of = |seen: &Seen| seen.symbol.byte().filter(|_| is_literal);
        let (DigitWriter::Binary(bits), 1..=2) = (&mut self.indices, self.seen.len()) else {
            return false;
        };
        let Some([zero, one]) =
            byte_of(&self.seen[0]).zip(self.seen.last().and_then(byte_of)).map(<[u8; 2]>::from)
        else {
            return false;
        };
        vectorized!(Backend::default(), {
            let is_pure =
                line.iter().fold(true, |pure, &byte| pure & ((byte == zero) | (byte == one)));
            if is_pure {
                let word = |chunk: &[u8]| {
                    chunk
                        .iter()
                        .enumerate()
                        .fold(0, |word, (bit, &byte)| word | u64::from(byte != zero) << bit)
                };
                let (whole, rest) = line.as_chunks::<64>();
                whole.iter().for_each(|chunk| bits.push(word(chunk), 64));
                rest.chunks(64).for_each(|chunk| bits.push(word(chunk), chunk.len()));
            }
            is_pure
        })
    }

    /// A board is written in the user's alphabet or in numbers from 0. A mix would shift some cells.
    fn check_writing(&mut self, seen: Seen, text: &str) -> Result<()> {
        if self.key.state_named(text).is_some() {
            self.has_names = true;
        } else if !self.key.is_mark(seen.symbol) {
            self.first_number.get_or_insert(seen);
        }
        self.first_number
            .filter(|_| self.has_names)
            .map_or(Ok(()), |number| Err(self.key.no_symbol(&number)))
    }

    fn push(&mut self, seen: Seen, text: &str) -> Result<()> {
        if self.key.alphabet.is_some() {
            self.check_writing(seen, text)?;
        }
        let index = match self.seen.iter().position(|earlier| earlier.symbol == seen.symbol) {
            Some(index) => index,
            None => {
                self.key.check_number(&seen)?;
                self.seen.push(seen);
                // No board has so many symbols, and what they mean will say which is wrong.
                if self.key.states == 2 && self.seen.len() > 16 {
                    self.key.meanings(&self.seen, || vec![1; self.seen.len()])?;
                }
                self.seen.len() - 1
            }
        };
        let index = u8::try_from(index).map_err(|_| {
            Error::input("the board has too many different symbols").at(seen.line, seen.column)
        })?;
        self.indices.push(index);
        Ok(())
    }

    /// Whether all cells have one symbol, which is no number or word.
    pub(super) fn has_one_mark(&self) -> bool {
        matches!(self.seen[..], [Seen { symbol: Symbol::Char(_), .. }])
    }

    pub fn check_size(&self) -> Result<()> {
        if self.key.states > 2 { limits::WIDE_CELLS } else { limits::CELLS }.check(self.len())
    }

    /// The board of this size that has the cells at these places, and 0 at all others.
    pub fn finish_at(self, places: &[usize], size: Size) -> Result<Typed> {
        let given = self.finish(Size::unchecked(1, places.len()), true)?;
        let mut states = vec![0; size.cells()];
        for (index, &place) in places.iter().enumerate() {
            states[place] = given.board.0.digits.get(index);
        }
        let spread =
            |marked: &Bits| Bits::from_ones(size.cells(), marked.ones().map(|at| places[at]));
        let (board, marked) =
            (Board(Grid::new(size, Digits::Wide(states))), given.marked.as_ref().map(spread));
        Ok(Typed { board, marked, pair: None, ..given })
    }

    pub fn finish(self, size: Size, is_flat: bool) -> Result<Typed> {
        let indices = self.indices.finish();
        let counts = || {
            let mut counts = vec![0; self.seen.len()];
            (0..indices.len()).for_each(|cell| counts[usize::from(indices.get(cell))] += 1);
            counts
        };
        let (meanings, lit) = self.key.meanings(&self.seen, counts)?;
        let marked = meanings.contains(&None).then(|| {
            (0..indices.len())
                .map(|cell| meanings[usize::from(indices.get(cell))].is_none())
                .collect()
        });
        let pair = match (&self.seen[..], &meanings[..]) {
            ([off, on], [Some(0), Some(1)]) | ([on, off], [Some(1), Some(0)])
                if off.symbol.pairs_with(on.symbol) =>
            {
                off.symbol.byte().zip(on.symbol.byte()).map(<[u8; 2]>::from)
            }
            _ => None,
        };
        let digits = match (indices, &meanings[..]) {
            (Digits::Binary(bits), [Some(0)] | [Some(0), Some(1)]) => Digits::Binary(bits),
            (Digits::Binary(bits), [Some(1)] | [Some(1), Some(0)]) => {
                Digits::Binary(bits.inverted())
            }
            (indices, _) => Digits::Wide(
                indices
                    .values()
                    .iter()
                    .map(|&index| meanings[usize::from(index)].unwrap_or(0))
                    .collect(),
            ),
        };
        Ok(Typed {
            board: Board(Grid::new(size, digits)),
            is_flat,
            marked,
            lit,
            pair,
            line: self.seen.first().map_or(1, |seen| seen.line),
        })
    }
}
