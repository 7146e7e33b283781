//! Matrices that Octave, MATLAB and R print a few columns at a time, each panel below a caption.

use std::ops::RangeInclusive;

use super::Stream;
use crate::base::{Result, counted, limits};
use crate::format::Notes;
use crate::format::text::{Line, natural};

/// The columns that a caption announces: `Columns 1 through 4:`, or R's `[,1] [,2] [,3] [,4]`.
pub(in crate::format) fn caption(text: &str) -> Option<RangeInclusive<usize>> {
    let text = text.trim();
    if text.starts_with("[,") {
        let mut numbers = text
            .split_whitespace()
            .map(|word| natural(word.strip_prefix("[,")?.strip_suffix(']')?));
        let first = numbers.next()??;
        return Some(
            first..=numbers.try_fold(first, |last, next| {
                next.filter(|&next| Some(next) == last.checked_add(1))
            })?,
        );
    }
    match Vec::from_iter(
        text.strip_prefix("Column")?.trim_end_matches(':').split_whitespace().take(5),
    )[..]
    {
        [only] => Some(natural(only)?..=natural(only)?),
        ["s", first, "through" | "and" | "to", last] => Some(natural(first)?..=natural(last)?),
        _ => None,
    }
}

/// Lays the panels side by side. The first line is a caption, and what follows the last panel stays.
pub(super) fn join(stream: &mut Stream, notes: &mut Notes) -> Result<Vec<Line>> {
    let (mut lines, mut bytes) = (Vec::new(), 0);
    for line in stream {
        let line = line?;
        bytes += size_of::<Line>() + line.text.len();
        limits::DOCUMENT_BYTES.check(bytes)?;
        lines.push(line);
    }
    let (mut joined, mut width, mut rest) = (Vec::<Line>::new(), 0, &lines[..]);
    while let [heading, below @ ..] = skip_blanks(rest)
        && let Some(columns) = caption(&heading.text)
    {
        if *columns.start() != width + 1 {
            return Err(heading.error(format!("column {} is due here", width + 1)));
        }
        let below = skip_blanks(below);
        let height = below
            .iter()
            .take_while(|line| !line.is_blank() && caption(&line.text).is_none())
            .count();
        if width == 0 {
            joined.extend(below[..height].iter().map(|row| Line::new(row.number, String::new())));
        } else if height != joined.len() {
            return Err(heading.error(format!(
                "these columns have {}, but the first have {}",
                counted(height, "row"),
                joined.len()
            )));
        }
        for (place, (whole, part)) in joined.iter_mut().zip(below).enumerate() {
            whole.text += &cells_of(part, place + 1, columns.end().saturating_sub(width))?;
            whole.text.push(' ');
        }
        (width, rest) = (*columns.end().max(&width), &below[height..]);
        if *columns.start() > 1 {
            notes.read_as("panels of columns laid side by side");
        }
        if height == 0 {
            return Err(heading.error("no rows follow this caption"));
        }
    }
    // A matrix of one row keeps that shape.
    if let [only] = &mut joined[..] {
        only.text = format!("[[{}]]", only.text);
    }
    joined.extend_from_slice(rest);
    Ok(joined)
}

fn skip_blanks(lines: &[Line]) -> &[Line] {
    &lines[lines.iter().take_while(|line| line.is_blank()).count()..]
}

/// A panel's line, with R's label for the row blanked.
fn cells_of(line: &Line, row: usize, width: usize) -> Result<String> {
    let label = format!("[{row},]");
    let cells = line.text.replacen(&label, &" ".repeat(label.len()), 1);
    if cells.trim_start().starts_with('[') {
        return Err(line.error(format!("row {row} is due here")));
    }
    match cells.split_whitespace().count() {
        found if found == width => Ok(cells),
        found => Err(line.error(format!(
            "this row has {}, but its caption has {}",
            counted(found, "cell"),
            counted(width, "column")
        ))),
    }
}
