//! NIST's Matrix Market format, in coordinates or as an array by columns.

use std::io::Write;

use super::remarks;
use crate::algebra::{Modulus, Sparse};
use crate::base::{Error, Result, Setting, limits, message, quoted};
use crate::format::text::{Line, Lines, Notes, expect_natural, integer, words};
use crate::puzzle::Puzzle;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    Array,
    Coordinate,
}

/// What stands for an entry's value.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Values {
    Real,
    Complex,
    /// Nothing: each entry is 1.
    Pattern,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Symmetry {
    General,
    Symmetric,
    Skew,
}

const LAYOUTS: [(&str, Layout); 2] = [("array", Layout::Array), ("coordinate", Layout::Coordinate)];

const VALUES: [(&str, Values); 6] = [
    ("integer", Values::Real),
    ("unsigned-integer", Values::Real),
    ("real", Values::Real),
    ("double", Values::Real),
    ("complex", Values::Complex),
    ("pattern", Values::Pattern),
];

/// With real entries, Hermitian is symmetric.
const SYMMETRIES: [(&str, Symmetry); 4] = [
    ("general", Symmetry::General),
    ("symmetric", Symmetry::Symmetric),
    ("skew-symmetric", Symmetry::Skew),
    ("hermitian", Symmetry::Symmetric),
];

/// The banner, and the line of sizes below it.
struct Header {
    layout: Layout,
    values: Values,
    symmetry: Symmetry,
    rows: usize,
    cols: usize,
    /// How many entries the line of sizes promises.
    entries: u64,
}

impl Header {
    fn read(banner: &Line, sizes: &Line) -> Result<Self> {
        let mut keywords = words(&banner.text).skip(1);
        choose(banner, keywords.next(), &[("matrix", ())])?;
        let layout = choose(banner, keywords.next(), &LAYOUTS)?;
        let values = choose(
            banner,
            keywords.next(),
            &VALUES[..VALUES.len() - usize::from(layout == Layout::Array)],
        )?;
        let symmetry = choose(banner, keywords.next(), &SYMMETRIES)?;
        let mut numbers = numbers_on(sizes);
        let rows = expect_natural(sizes, numbers.next(), "the number of rows")?;
        let cols = expect_natural(sizes, numbers.next(), "the number of columns")?;
        limits::WIRED.check(rows.max(cols)).map_err(|error| error.at(sizes.number, 1))?;
        if symmetry != Symmetry::General && rows != cols {
            return Err(sizes.error("a symmetric matrix must be square"));
        }
        let mut header = Self { layout, values, symmetry, rows, cols, entries: 0 };
        header.entries = match layout {
            Layout::Coordinate => {
                expect_natural(sizes, numbers.next(), "the number of entries")? as u64
            }
            Layout::Array => (0..cols).map(|col| (rows - header.top_of(col)) as u64).sum(),
        };
        Ok(header)
    }

    /// The first row that an array lists of a column, from 0.
    fn top_of(&self, col: usize) -> usize {
        match self.symmetry {
            Symmetry::General => 0,
            Symmetry::Symmetric => col,
            Symmetry::Skew => col + 1,
        }
    }

    /// The value that the rest of a line gives.
    fn value<'a>(
        &self,
        line: &Line,
        mut rest: impl Iterator<Item = &'a str>,
        modulus: Modulus,
    ) -> Result<u8> {
        let value =
            if self.values == Values::Pattern { 1 } else { residue(line, rest.next(), modulus)? };
        if self.values == Values::Complex && rest.next().and_then(integer) != Some(0) {
            return Err(line.error("a complex entry must have an imaginary part of 0"));
        }
        rest.next().map_or(Ok(value), |extra| Err(line.error_at(extra, "more follows the entry")))
    }
}

fn choose<T: Copy>(banner: &Line, word: Option<&str>, known: &[(&str, T)]) -> Result<T> {
    let word = word.unwrap_or(banner.end());
    known.iter().find(|known| known.0.eq_ignore_ascii_case(word)).map(|known| known.1).ok_or_else(
        || {
            let expected = Vec::from_iter(known.iter().map(|known| known.0)).join(" or ");
            banner.error_at(word, format!("expected {expected}, found {}", quoted(word)))
        },
    )
}

fn numbers_on(line: &Line) -> impl Iterator<Item = &str> {
    words(&line.text).take_while(|word| !word.starts_with(['%', '#', '`']))
}

/// A negative entry subtracts. One of `modulus` or more is likelier a mistake in the states.
fn residue(line: &Line, word: Option<&str>, modulus: Modulus) -> Result<u8> {
    let word = word.unwrap_or(line.end());
    let states = i64::from(modulus.get());
    match integer(word) {
        Some(value) if value < states => Ok(value.rem_euclid(states) as u8),
        Some(value) => Err(line
            .error_at(word, format!("an entry of {value} needs more than {states} states"))
            .hint(message!["check ", Setting::States])),
        None => {
            Err(line.error_at(word, format!("expected a whole number, found {}", quoted(word))))
        }
    }
}

/// An entry as the file numbers it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct NumberedEntry {
    col: u32,
    row: u32,
    /// Whether it stands only by symmetry.
    is_mirrored: bool,
    value: u8,
    line: u32,
}

/// The transpose: a row for each button.
pub fn read(banner: &Line, lines: &mut Lines, states: u8, notes: &mut Notes) -> Result<Sparse> {
    let modulus = Modulus::new(states).unwrap_or(Modulus::TWO);
    let sizes = loop {
        let line =
            lines.next_filled()?.ok_or_else(|| banner.error("no size follows the banner"))?;
        if numbers_on(&line).next().is_some() {
            break line;
        }
        remarks::check_field(line.span(), states)?;
    };
    let header = Header::read(banner, &sizes)?;
    let Header { rows, cols, entries: promised, symmetry, .. } = header;
    let mut by_columns =
        (0..cols).flat_map(|col| (header.top_of(col)..rows).map(move |row| [row + 1, col + 1]));
    let mut entries = Vec::new();
    let mut count = 0;
    let mut has_zero = false;
    let mut has_last = false;
    while let Some(line) = lines.next_filled()? {
        let mut numbers = numbers_on(&line).peekable();
        if numbers.peek().is_none() {
            continue;
        }
        count += 1;
        let place = match header.layout {
            Layout::Array => by_columns.next(),
            Layout::Coordinate => Some([
                expect_natural(&line, numbers.next(), "a row")?,
                expect_natural(&line, numbers.next(), "a column")?,
            ]),
        };
        let [row, col] = place
            .filter(|_| count <= promised)
            .ok_or_else(|| line.error(format!("the header promises only {promised} entries")))?;
        (has_zero, has_last) =
            (has_zero || row == 0 || col == 0, has_last || row == rows || col == cols);
        if row > rows || col > cols || has_zero && has_last {
            return Err(line.error(format!("({row}, {col}) is outside a matrix of {rows}×{cols}")));
        }
        let row = row as u32;
        let col = col as u32;
        let value = header.value(&line, numbers, modulus)?;
        let entry = NumberedEntry { col, row, is_mirrored: false, value, line: line.number as u32 };
        entries.extend((value != 0).then_some(entry));
        if value != 0 && symmetry != Symmetry::General && row != col {
            let value = if symmetry == Symmetry::Skew { modulus.neg(value) } else { value };
            entries.push(NumberedEntry { col: row, row: col, is_mirrored: true, value, ..entry });
        }
        limits::CONNECTIONS.check(entries.len())?;
    }
    if count < promised {
        return Err(
            sizes.error(format!("this line promises {promised} entries, but the file has {count}"))
        );
    } else if has_zero {
        notes.read_as("rows and columns count from 0");
    }
    let first = u32::from(!has_zero);
    entries.sort_unstable();
    let sums = entries.chunk_by(|a, b| (a.col, a.row) == (b.col, b.row));
    let sums =
        sums.map(|same| Ok((same[0].col - first, same[0].row - first, sum(same, modulus, notes)?)));
    Sparse::from_entries(cols, rows, sums.collect::<Result<_>>()?)
}

/// Entries in one place add up. But a symmetric matrix with both its halves could also mean each once.
fn sum(same: &[NumberedEntry], modulus: Modulus, notes: &mut Notes) -> Result<u8> {
    if let [first, .., last] = same {
        if first.is_mirrored != last.is_mirrored {
            let (earlier, later) = (first.line.min(last.line), first.line.max(last.line));
            return Err(Error::input(format!(
                "by symmetry, the entry of line {earlier} is given again"
            ))
            .at(later as usize, 1)
            .hint("list one half of the matrix, or call it general"));
        }
        notes.read_as("repeated entries added up");
    }
    Ok(same.iter().fold(0, |sum, entry| modulus.add(sum, entry.value)))
}

/// Writes a puzzle's matrix as Matrix Market, which [`read_matrix`](crate::format::read_matrix) reads. A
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
