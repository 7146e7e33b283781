//! Storing a board's cells before their meaning is known: a bit each, while there are two symbols.

use super::key::Key;
use super::symbols::{Seen, Symbol};
use super::typed::Typed;
use crate::algebra::{DigitWriter, Digits};
use crate::base::{Result, limits, quoted};
use crate::format::text::Span;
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

    /// Adds the cell that `word` is, or else each of its characters if it may be packed. The word
    /// is a slice of `line`, or else stands at its start.
    pub fn push_word(&mut self, word: &str, may_be_packed: bool, line: Span) -> Result<()> {
        let key = self.key;
        match key.single(word) {
            Some(symbol) => self.push(symbol, word, line),
            None if may_be_packed && key.takes_packed_cells() => {
                key.packed(word).try_for_each(|(symbol, text)| self.push(symbol, text, line))
            }
            None => {
                let advice = match &key.alphabet {
                    Some(alphabet) => format!("a cell is one of {}", alphabet.examples()),
                    None => {
                        format!("a cell is one symbol, or a number from 0 to {}", key.states - 1)
                    }
                };
                Err(line.error_at(word, format!("{} is not a cell", quoted(word))).hint(advice))
            }
        }
    }

    /// Adds a number that never was text. It is a state, unless it is one of the user's symbols.
    pub fn push_number(&mut self, number: i64, place: Span) -> Result<()> {
        let key = self.key;
        if let Some(name) =
            key.alphabet.as_ref().and_then(|it| it.name_of_number(number, key.states))
        {
            return self.push_word(name, false, place);
        }
        let negative = |_| place.error(format!("{number} is no state: they count from 0"));
        self.push(Symbol::Number(u32::try_from(number).map_err(negative)?), "", place)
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
                for chunk in whole.iter() {
                    bits.push(word(chunk), 64);
                }
                for chunk in rest.chunks(64) {
                    bits.push(word(chunk), chunk.len());
                }
            }
            is_pure
        })
    }

    fn push(&mut self, symbol: Symbol, text: &str, line: Span) -> Result<()> {
        let seen = || {
            let Span { number, column, .. } = line.part(text);
            Seen { symbol, line: number, column }
        };
        // A board is written in the user's alphabet or in numbers from 0. A mix would shift cells.
        if self.key.alphabet.is_some() {
            if self.key.state_named(text).is_some() {
                self.has_names = true;
            } else if !self.key.is_mark(symbol) {
                self.first_number.get_or_insert_with(seen);
            }
            if let (Some(number), true) = (&self.first_number, self.has_names) {
                return Err(self.key.no_symbol(number));
            }
        }
        let index = match self.seen.iter().position(|earlier| earlier.symbol == symbol) {
            Some(index) => index,
            None => {
                self.key.check_number(&seen())?;
                self.seen.push(seen());
                // No board has so many symbols, and what they mean will say which is wrong.
                if self.key.states == 2 && self.seen.len() > 16 {
                    self.key.meanings(&self.seen, || vec![1; self.seen.len()])?;
                }
                self.seen.len() - 1
            }
        };
        let too_many = |_| seen().error("is one symbol more than a board can have");
        self.indices.push(u8::try_from(index).map_err(too_many)?);
        Ok(())
    }

    /// Whether all cells have one symbol, which is no number or word.
    pub(super) fn has_one_mark(&self) -> bool {
        matches!(self.seen[..], [Seen { symbol: Symbol::Char(_), .. }])
    }

    pub fn check_size(&self) -> Result<()> {
        if self.key.states > 2 { limits::WIDE_CELLS } else { limits::CELLS }.check(self.len())
    }

    /// The cells as one flat list.
    pub fn finish_flat(self) -> Result<Typed> {
        let size = Size::unchecked(1, self.len());
        self.finish(size, true)
    }

    pub fn finish(self, size: Size, is_flat: bool) -> Result<Typed> {
        let indices = self.indices.finish();
        let counts = || {
            let mut counts = vec![0; self.seen.len()];
            for cell in 0..indices.len() {
                counts[usize::from(indices.get(cell))] += 1;
            }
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
        let line = self.seen.first().map_or(1, |seen| seen.line);
        Ok(Typed {
            is_flat,
            marked,
            lit,
            pair,
            line,
            ..Typed::of_board(Board(Grid::new(size, digits)))
        })
    }
}
