//! NIST's Matrix Market format, in coordinates or as an array by columns.

use std::io::Write;

use crate::algebra::{Modulus, Sparse};
use crate::base::{Result, Setting, limits, message, quoted};
use crate::format::text::{Line, Lines, content, expect_natural, fields, integer};
use crate::puzzle::Puzzle;

pub(super) fn is_banner(line: &Line) -> bool {
    content_words(line)
        .next()
        .is_some_and(|word| word.trim_start_matches('%').eq_ignore_ascii_case("MatrixMarket"))
}

fn content_words(line: &Line) -> impl Iterator<Item = &str> {
    fields(line.text.trim().trim_matches('"'))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Symmetry {
    General,
    Symmetric,
    Skew,
}

struct Banner {
    has_places: bool,
    has_values: bool,
    symmetry: Symmetry,
}

impl Banner {
    fn read(line: &Line) -> Result<Self> {
        let mut words = content_words(line).skip(1);
        let mut choose = |known: &[&str]| {
            let word = words.next().unwrap_or(&line.text[line.text.len()..]);
            let unknown = || {
                line.error_at(
                    word,
                    format!("expected {}, found {}", known.join(" or "), quoted(word)),
                )
            };
            known.iter().position(|known| known.eq_ignore_ascii_case(word)).ok_or_else(unknown)
        };
        choose(&["matrix"])?;
        let has_places = choose(&["array", "coordinate"])? == 1;
        let has_values =
            choose(&["integer", "real", "pattern"][..2 + usize::from(has_places)])? < 2;
        let symmetry = [Symmetry::General, Symmetry::Symmetric, Symmetry::Skew]
            [choose(&["general", "symmetric", "skew-symmetric"])?];
        Ok(Self { has_places, has_values, symmetry })
    }
}

/// The transpose: a row for each button.
pub(super) fn read(banner: &Line, lines: &mut Lines, states: u8) -> Result<Sparse> {
    let Banner { has_places, has_values, symmetry } = Banner::read(banner)?;
    let modulus = Modulus::new(states).unwrap_or(Modulus::TWO);
    let mut data = lines.filter(|line| {
        !line.as_ref().is_ok_and(|line| line.is_blank() || content(&line.text).is_empty())
    });
    let header =
        data.next().transpose()?.ok_or_else(|| banner.error("no size follows the banner"))?;
    let mut words = fields(content(&header.text));
    let (rows, cols) = (
        expect_natural(&header, words.next(), "the number of rows")?,
        expect_natural(&header, words.next(), "the number of columns")?,
    );
    limits::WIRED.check(rows.max(cols)).map_err(|error| error.at(header.number, 1))?;
    if symmetry != Symmetry::General && rows != cols {
        return Err(header.error("a symmetric matrix must be square"));
    }
    let top_of = |col: usize| {
        if symmetry == Symmetry::General {
            0
        } else {
            col + usize::from(symmetry == Symmetry::Skew)
        }
    };
    let promised = match has_places {
        true => expect_natural(&header, words.next(), "the number of entries")? as u64,
        false => (0..cols).map(|col| (rows - top_of(col)) as u64).sum(),
    };
    let mut by_columns =
        (0..cols).flat_map(|col| (top_of(col)..rows).map(move |row| [row + 1, col + 1]));
    // Each entry has its line, in case it turns out to be a repeat.
    let (mut entries, mut count, mut has_zero, mut has_last) = (Vec::new(), 0, false, false);
    for line in data {
        let line = line?;
        let mut words = fields(content(&line.text));
        count += 1;
        let place = if has_places {
            Some([
                expect_natural(&line, words.next(), "a row")?,
                expect_natural(&line, words.next(), "a column")?,
            ])
        } else {
            by_columns.next()
        };
        let [row, col] = place
            .filter(|_| count <= promised)
            .ok_or_else(|| line.error(format!("the header promises only {promised} entries")))?;
        (has_zero, has_last) =
            (has_zero || row == 0 || col == 0, has_last || row == rows || col == cols);
        if row > rows || col > cols || has_zero && has_last {
            return Err(line.error(format!("({row}, {col}) is outside a matrix of {rows}×{cols}")));
        }
        let value = if has_values { entry(&line, words.next(), modulus)? } else { 1 };
        if let Some(extra) = words.next() {
            return Err(line.error_at(extra, "more follows the entry"));
        } else if value != 0 {
            entries.push((col as u32, row as u32, value, line.number));
            if symmetry != Symmetry::General && row != col {
                entries.push((
                    row as u32,
                    col as u32,
                    if symmetry == Symmetry::Skew { modulus.neg(value) } else { value },
                    line.number,
                ));
            }
            limits::CONNECTIONS.check(entries.len())?;
        }
    }
    if count < promised {
        return Err(header
            .error(format!("this line promises {promised} entries, but the file has {count}")));
    }
    entries.sort_unstable();
    if let Some([earlier, later]) =
        entries.windows(2).find(|pair| (pair[0].0, pair[0].1) == (pair[1].0, pair[1].1))
    {
        return Err(crate::base::Error::input(format!(
            "the entry of line {} is given again",
            earlier.3.min(later.3)
        ))
        .at(earlier.3.max(later.3), 1));
    }
    let first = u32::from(!has_zero);
    Sparse::from_entries(
        cols,
        rows,
        entries.into_iter().map(|(col, row, value, _)| (col - first, row - first, value)).collect(),
    )
}

/// A negative entry subtracts.
fn entry(line: &Line, word: Option<&str>, modulus: Modulus) -> Result<u8> {
    let (word, states) = (word.unwrap_or(&line.text[line.text.len()..]), i64::from(modulus.get()));
    match integer(word) {
        Some(value) if value.unsigned_abs() < states as u64 => Ok(value.rem_euclid(states) as u8),
        Some(value) => Err(line
            .error_at(word, format!("an entry of {value} needs more than {states} states"))
            .hint(message!["check ", Setting::States])),
        None => {
            Err(line.error_at(word, format!("expected a whole number, found {}", quoted(word))))
        }
    }
}

/// Writes a puzzle's matrix as Matrix Market, which [`read_matrix`](super::read_matrix) reads. A
/// hole or a dead button keeps its place. It makes many small writes, so give it a buffer.
///
/// # Errors
/// If writing fails, or the matrix would be past the limits of reading it back.
pub fn write_matrix(mut out: impl Write, puzzle: &Puzzle) -> Result<()> {
    let (lights, buttons) = (puzzle.size().cells(), puzzle.button_size().cells());
    limits::WIRED.check(lights)?;
    if puzzle.wiring().is_none() {
        limits::CONNECTIONS.check(puzzle.live_count() as u64 * puzzle.reach())?;
    }
    let entries: u64 = (0..buttons).map(|button| puzzle.toggles(button).len() as u64).sum();
    writeln!(out, "%%MatrixMarket matrix coordinate integer general")?;
    writeln!(
        out,
        "% {puzzle}: a row per light, a column per button\n{lights} {buttons} {entries}"
    )?;
    for button in 0..buttons {
        for (cell, amount) in puzzle.toggles(button) {
            writeln!(out, "{} {} {amount}", cell + 1, button + 1)?;
        }
    }
    Ok(())
}
