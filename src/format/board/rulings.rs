//! The lines that are drawn between a table's rows.

use super::head::Written;
use super::key::Key;
use super::symbols::Symbol;

/// Tells a table's lines, such as `|---|` and `+--+`, from rows of `+` and `-`.
#[derive(Clone, Copy, Default)]
pub(super) struct Rulings {
    has_bars: bool,
    bars_part_cells: bool,
    /// Some row has a symbol that never goes with `-`.
    excludes_dash: bool,
    underscore_is_cell: bool,
}

impl Rulings {
    pub fn of(lines: &[Written], key: &Key) -> Self {
        let barred = || lines.iter().filter(|line| line.outline.has_bars);
        // Only a border can follow the last row, so a written line further up may be a heading.
        let last_written = barred().rev().take(2).find(|line| !is_drawn(&line.plain));
        let goes_with_dash = |&(symbol, _): &(Symbol, usize)| {
            symbol.pairs_with(Symbol::Char('-')) || key.names(symbol) || key.has_in_alphabet('-')
        };
        Self {
            has_bars: barred().next().is_some() && lines.len() > 1,
            bars_part_cells: barred().any(|line| line.outline.packed_words == 0),
            excludes_dash: last_written
                .is_some_and(|line| !line.outline.symbols.iter().all(goes_with_dash)),
            underscore_is_cell: key.lit.is_some()
                || key.marks.contains(&'_')
                || key.has_in_alphabet('_'),
        }
    }

    pub fn is_ruling(self, text: &str) -> bool {
        let has = |part| text.contains(part);
        let is_never_a_row = || has("=") || has(":") || has("_") && !self.underscore_is_cell;
        let is_in_table = || {
            self.has_bars
                && has("-")
                && (!has("|") || self.excludes_dash || self.bars_part_cells && has("--"))
        };
        is_drawn(text) && (is_never_a_row() || is_in_table())
    }
}

pub(in crate::format) fn is_drawn(text: &str) -> bool {
    text.bytes().all(|byte| b"-=_+|: \t".contains(&byte))
}
