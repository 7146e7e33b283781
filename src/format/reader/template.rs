//! The quick way through a batch whose boards are all laid out alike.
//!
//! Once a board has been read in full, its text with the cells left open is a template. A text that
//! fills in the template is the same board with other states, and needs no grammar.

use super::case_maker::CaseMaker;
use crate::algebra::{BitWriter, Digits};
use crate::format::case::Case;
use crate::format::text::{Lines, Notes};
use crate::puzzle::{Board, Grid};

/// Longer boards take so long to solve that their reading does not count.
const LONGEST: usize = 4096;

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
    /// Whether more rows could follow, so that an empty line or a title must.
    needs_end: bool,
}

impl Template {
    /// `None` where other states in the same places might be read in another way.
    pub fn new(text: &str, model: &Case, maker: &CaseMaker, needs_end: bool) -> Option<Self> {
        let key = &maker.key;
        let mut states = [NO_STATE; 256];
        match (maker.last_pair, key.states) {
            (Some(pair), 2) => {
                (0..).zip(pair).for_each(|(state, byte)| states[usize::from(byte)] = state)
            }
            (_, 3..=10) => {
                (0..key.states).for_each(|state| states[usize::from(b'0' + state)] = state)
            }
            _ => return None,
        }
        let has_digits = states[usize::from(b'0')] != NO_STATE;
        // A short row may be a size, dashes between bars may be a ruling, and JSON has settings.
        let is_risky = model.board.size().cols() < 3
            || text.contains('|') && (states[usize::from(b'-')] != NO_STATE || key.states > 2)
            || text.contains([':', '='])
            || key
                .places
                .as_ref()
                .is_some_and(|places| places.first_of_arbitrary_order().is_some());
        if is_risky
            || text.len() > LONGEST
            || !key.marks.is_empty()
            || key.contour.is_some()
            || key.alphabet.is_some()
        {
            return None;
        }
        let text = format!("{text}\n");
        let pattern = Vec::from_iter(
            text.bytes()
                .map(|byte| if states[usize::from(byte)] == NO_STATE { byte } else { CELL }),
        );
        let template =
            Self { pattern, states, model: model.clone(), needs_both: !has_digits, needs_end };
        // Some of those bytes may have been no cells, as in `1.0`.
        let own = template.fill(text.as_bytes())?;
        (own.digits == model.board.0.digits).then_some(template)
    }

    /// The next board, if all of it has arrived and it fits.
    pub fn read(
        &self,
        lines: &mut Lines,
        title_word: Option<&str>,
        notes: &mut Notes,
    ) -> Option<Case> {
        while let Some((len, is_title)) = filler(lines.arrived(), title_word) {
            lines.pass(len, 1);
            if is_title {
                notes.set_aside(lines.count);
            }
        }
        let arrived = lines.arrived();
        let Filled { digits, len, lines: count } = self.fill(arrived)?;
        if self.needs_end {
            filler(&arrived[len..], title_word)?;
        }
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
        let mut bits = BitWriter::default();
        let mut word = 0;
        let mut count = 0;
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

/// The length of the first line, if it is empty or is a title in ASCII, and which of those it is.
#[inline]
fn filler(bytes: &[u8], title_word: Option<&str>) -> Option<(usize, bool)> {
    let after_word = title_word.and_then(|word| bytes.strip_prefix(word.as_bytes()));
    let rest = match after_word.filter(|rest| rest.first().is_some_and(u8::is_ascii_whitespace)) {
        Some(rest) => &rest[rest.iter().take_while(|byte| matches!(byte, b' '..=b'~')).count()..],
        None => bytes,
    };
    let after = rest.strip_prefix(b"\n").or_else(|| rest.strip_prefix(b"\r\n"))?;
    Some((bytes.len() - after.len(), rest.len() < bytes.len()))
}

struct Filled {
    digits: Digits,
    len: usize,
    lines: usize,
}
