//! What NumPy and pandas do to an array that is too long for a line.

use super::head::Written;
use super::key::Key;
use super::pieces::{Piece, pieces};
use super::symbols::Symbol;
use crate::base::Result;
use crate::format::table::elided;

/// How many columns NumPy fills.
const LINE_WIDTH: usize = 75;

/// One pair of square brackets that holds one row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Vector {
    /// As `print` writes it. Shorter lines in one pair of brackets are rows, as in MATLAB.
    Wrapped,
    /// Within `array(…)`.
    Called,
}

impl Vector {
    pub fn of(rows: &[Written]) -> Option<Self> {
        let (first, last) = (rows.first()?, rows.last()?);
        let (before, _) = first.plain.split_once('[')?;
        let marks = rows.iter().flat_map(|row| row.plain.matches(['[', ';', '/', '\\']));
        if marks.take(2).count() != 1 {
            return None;
        } else if before.contains('(') {
            return Some(Self::Called);
        }
        let full = &rows[..rows.len() - 1];
        let is_wrapped = !full.is_empty()
            && full.iter().all(is_full)
            && last.outline.words <= first.outline.words;
        is_wrapped.then_some(Self::Wrapped)
    }
}

/// Whether one more cell would leave no room for the closing bracket.
fn is_full(row: &Written) -> bool {
    let end_of = |(column, piece)| {
        if let Piece::Word(word) = piece { Some(column + word.chars().count()) } else { None }
    };
    let len = row.plain.trim_end().chars().count();
    match Vec::from_iter(pieces(&row.plain, 1).take(2 * LINE_WIDTH).filter_map(end_of))[..] {
        [.., before, last] => {
            len < LINE_WIDTH && len + (last - before) >= LINE_WIDTH && row.outline.packed_words == 0
        }
        _ => false,
    }
}

/// Refuses `...` among cells that are numbers or words, for it then stands for cells left out.
pub(super) fn refuse_elided(lines: &[Written], key: &Key) -> Result<()> {
    let has_values = |line: &Written| {
        let values = line.outline.lone.iter().filter(|symbol| !matches!(symbol, Symbol::Char(_)));
        values.count() > 1
    };
    for (place, line) in lines.iter().enumerate().filter(|(_, line)| line.plain.contains("..")) {
        let is_dots = |(_, piece): &(usize, Piece)| matches!(piece, Piece::Word(".." | "..."));
        let Some((column, _)) = pieces(&line.plain, line.line.column).find(is_dots) else {
            continue;
        };
        let is_between = place > 0
            && [place - 1, place + 1]
                .iter()
                .all(|&beside| lines.get(beside).is_some_and(has_values));
        if (has_values(line) || is_between)
            && !line.outline.is_wordy(key)
            && !key.names(Symbol::Char('.'))
            && !key.has_in_alphabet('.')
        {
            return Err(elided(line.line.number, column));
        }
    }
    Ok(())
}
