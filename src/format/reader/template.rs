//! The quick way through a batch whose boards are all laid out alike.
//!
//! Once a board has been read in full, its text with the cells left open is a template. A text that
//! fills in the template is the same board with other states, and needs no grammar.

use super::case_maker::Made;
use crate::algebra::{BitWriter, Digits};
use crate::format::Case;
use crate::format::board::Key;
use crate::format::text::Lines;
use crate::puzzle::{Board, Grid};

/// Longer boards take so long to solve that their reading does not count.
pub const LONGEST: usize = 4096;

/// Stands for a cell in a pattern. No text has it.
const CELL: u8 = 0;

/// Stands for the state of a byte that is no cell.
const NO_STATE: u8 = u8::MAX;

pub struct Template {
    /// Lines that end in LF.
    pattern: Vec<u8>,
    /// What each byte means in a cell's place.
    states: [u8; 256],
    model: Case,
    /// Symbols say which is on only as a pair, so a board of one symbol is read in full.
    needs_both: bool,
}

impl Template {
    /// `None` where other states in the same places might be read in another way.
    pub fn new(text: &str, made: &Made, key: &Key) -> Option<Self> {
        let mut states = [NO_STATE; 256];
        match (made.pair, key.states) {
            (Some(pair), 2) => {
                (0..).zip(pair).for_each(|(state, byte)| states[usize::from(byte)] = state)
            }
            (_, 3..=10) => {
                (0..key.states).for_each(|state| states[usize::from(b'0' + state)] = state)
            }
            _ => return None,
        }
        let has_digits = states[usize::from(b'0')] != NO_STATE;
        // Two numbers may give a size, a short row may be one, numbers may head a table's columns,
        // and dashes between bars may be a ruling.
        let is_two_words = |line: &str| {
            !line.contains('/')
                && line
                    .split(|symbol: char| !symbol.is_ascii_digit())
                    .filter(|word| !word.is_empty())
                    .count()
                    == 2
        };
        let is_risky = text.lines().any(is_two_words) && has_digits
            || made.case.board.size().cols() < 3
            || key.states > 2
                && text.trim_end().contains('\n')
                && text.contains([',', ';', '\t'])
                && !text.contains('[')
            || text.contains('|') && states[usize::from(b'-')] != NO_STATE;
        if is_risky
            || !key.marks.is_empty()
            || key.contour.is_some()
            || key.alphabet.is_some()
            || text.contains('=') && key.wiring.is_some()
        {
            return None;
        }
        let pattern = Vec::from_iter(
            text.bytes()
                .map(|byte| if states[usize::from(byte)] == NO_STATE { byte } else { CELL }),
        );
        let template = Self { pattern, states, model: made.case.clone(), needs_both: !has_digits };
        // Some of those bytes may have been no cells, as in `1.0`.
        let own = template.fill(text.as_bytes())?;
        (own.digits == made.case.board.0.digits).then_some(template)
    }

    /// The next board, if all of it has arrived and it fits.
    pub fn read(&self, lines: &mut Lines) -> Option<Case> {
        let Filled { digits, len, lines: count } = self.fill(lines.arrived())?;
        lines.pass(len, count);
        let board = Board(Grid { size: self.model.board.size(), digits });
        Some(Case {
            puzzle: self.model.puzzle.clone(),
            board,
            name: None,
            lit: self.model.lit.clone(),
        })
    }

    fn fill(&self, bytes: &[u8]) -> Option<Filled> {
        let cells = self.model.board.size().cells();
        if self.states[usize::from(b'2')] != NO_STATE {
            let mut values = Vec::with_capacity(cells);
            let (len, lines) = self.walk(bytes, |state| values.push(state))?;
            return Some(Filled { digits: Digits::Wide(values).compact(), len, lines });
        }
        let (mut bits, mut word, mut count) = (BitWriter::default(), 0, 0);
        let (len, lines) = self.walk(bytes, |state| {
            (word, count) = (word | u64::from(state) << count, count + 1);
            if count == 64 {
                bits.push(std::mem::take(&mut word), std::mem::take(&mut count));
            }
        })?;
        if count > 0 {
            bits.push(word, count);
        }
        let bits = bits.finish();
        let has_both = || (1..cells).contains(&bits.count_ones());
        (!self.needs_both || has_both()).then_some(Filled {
            digits: Digits::Binary(bits),
            len,
            lines,
        })
    }

    /// Shows `visit` each state, and gives the bytes and the lines that the pattern covers.
    fn walk(&self, bytes: &[u8], mut visit: impl FnMut(u8)) -> Option<(usize, usize)> {
        let (mut len, mut lines) = (0, 0);
        for &due in &self.pattern {
            let byte = *bytes.get(len)?;
            match due {
                CELL => {
                    visit(Some(self.states[usize::from(byte)]).filter(|&state| state != NO_STATE)?)
                }
                b'\n' => {
                    len += usize::from(byte == b'\r');
                    lines += 1;
                    (*bytes.get(len)? == b'\n').then_some(())?;
                }
                _ => (byte == due).then_some(())?,
            }
            len += 1;
        }
        Some((len, lines))
    }
}

struct Filled {
    digits: Digits,
    len: usize,
    lines: usize,
}
