//! What stands round a board without being part of it: labels, and words beside a row.

use super::decoration::plain;
use super::outline::Outline;
use super::pieces::{Piece, pieces};
use super::symbols::{Key, Symbol};
use crate::base::{Error, Result};
use crate::format::text::Line;

/// The place of a line of column labels, below which each row begins with a label of its own.
pub(super) fn labels(outlines: &[(usize, Outline)]) -> Option<usize> {
    // Later labels may have two digits.
    const CHECKED: usize = 9;
    (0..outlines.len()).find(|&place| {
        let (heading, rows) = (&outlines[place].1, outlines[place + 1..].iter().take(CHECKED));
        let row_labels =
            rows.map(|(_, row)| row.lone.first().filter(|_| row.words == heading.words + 1));
        counts_up(heading.lone.iter().take(CHECKED).map(Some)) && counts_up(row_labels)
    })
}

/// Whether they run 0, 1, 2 or 1, 2, 3 or A, B, C, for three at least.
fn counts_up<'a>(labels: impl Iterator<Item = Option<&'a Symbol>> + Clone) -> bool {
    let run_from =
        |first| labels.clone().zip(first..).all(|(label, due)| label == Some(&Symbol::of(due)));
    labels.clone().count() >= 3 && ['0', '1', 'A', 'a'].into_iter().any(run_from)
}

/// Refuses a title that holds a whole row, as in `help: 010`, for that may be the board's first.
pub(super) fn check_title(title: &Line, rows: &[(usize, Outline)], key: &Key) -> Result<()> {
    let (text, first) = (plain(&title.text).replace(':', " "), &rows[0].1);
    let is_ornament = ["###", "***", "---", "~~~"].iter().any(|mark| text.trim().starts_with(mark));
    if is_ornament || first.width < 3 || first.is_whole_board() {
        return Ok(());
    }
    let known = || rows.iter().take(8).flat_map(|(_, row)| &row.symbols).map(|known| known.0);
    let is_cell = |symbol: Symbol| match symbol {
        Symbol::Number(number) if key.states > 2 => number < key.states.into(),
        _ => key.names(symbol) || known().any(|known| known == symbol || known.pairs_with(symbol)),
    };
    let (mut start, mut run) = (0, 0);
    let words = pieces(&text).filter_map(|(column, piece)| match piece {
        Piece::Word(word) => Some((column, word)),
        _ => None,
    });
    for (column, word) in words {
        let cells = match key.single(word) {
            Some(symbol) => is_cell(symbol).then_some(1),
            None => word.chars().map(Symbol::of).all(is_cell).then(|| word.chars().count()),
        };
        (start, run) =
            (if run == 0 { column } else { start }, cells.map_or(0, |cells| run + cells));
        if run == first.width {
            return Err(Error::input("this could be the board's first row, or part of a title")
                .at(title.number, start)
                .hint("delete the words beside a row, or leave an empty line below a title"));
        }
    }
    Ok(())
}

/// A better error for a line that is no row at all.
pub(super) fn stray_text(line: &Line, key: &Key) -> Option<Error> {
    let outline = Outline::of(&line.text, key);
    (outline.letters() > 3
        && outline.symbols.iter().all(|known| !matches!(known.0, Symbol::Word(_))))
    .then(|| {
        line.error("this text is no row of the board")
            .hint("delete it; a title may stand above the board")
    })
}
