//! Matrices that Octave, MATLAB and R print a few columns at a time, each panel below a caption.

use std::ops::RangeInclusive;

use crate::base::{Result, counted};
use crate::format::text::{Line, Span, natural};

/// The columns that a caption announces: `Columns 1 through 4:`, or R's `[,1] [,2] [,3] [,4]`.
pub fn caption(text: &str) -> Option<RangeInclusive<usize>> {
    let text = text.trim().trim_end_matches(':');
    let numbers = text.strip_prefix("Columns ").or(text.strip_prefix("Column "));
    let numbers = numbers.or(text.strip_prefix("[,"))?;
    let number = |word: &str| natural(word.trim_matches(['[', ',', ']']));
    Some(number(numbers.split(' ').next()?)?..=number(numbers.rsplit(' ').next()?)?)
}

/// Lays the panels side by side. The first line is a caption.
pub fn join<'a>(lines: impl Iterator<Item = Span<'a>>) -> Result<Vec<Line>> {
    let lines = Vec::from_iter(lines);
    let mut joined = Vec::<Line>::new();
    let mut width = 0;
    for panel in lines.chunk_by(|_, next| caption(next.text).is_none()) {
        let heading = panel[0];
        let rows = &panel[1..];
        let due = || heading.error(format!("column {} is due here", width + 1));
        let columns =
            caption(heading.text).filter(|it| *it.start() == width + 1).ok_or_else(due)?;
        if width == 0 {
            joined.extend(rows.iter().map(|row| Line::new(row.number, String::new())));
        } else if rows.len() != joined.len() {
            let own = counted(rows.len(), "row");
            let first = joined.len();
            return Err(heading.error(format!("this panel has {own}, but the first has {first}")));
        }
        let count = columns.end().saturating_sub(width);
        for ((whole, row), number) in joined.iter_mut().zip(rows).zip(1..) {
            let cells = row.text.replacen(&format!("[{number},]"), "", 1);
            if cells.split_whitespace().count() != count {
                return Err(
                    row.error(format!("expected row {number}, with {}", counted(count, "cell")))
                );
            }
            whole.text.extend([&cells, " "]);
        }
        width += count;
    }
    Ok(joined)
}
