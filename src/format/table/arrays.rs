//! Arrays in brackets, as languages write and print them.
//!
//! ```text
//! array = code? (list of lists | list+) code?
//! ```

use super::tokens::{Delimiter, Token, outer_bytes};
use crate::base::{Error, Result};
use crate::format::text::{Span, is_gap};

/// How many columns NumPy fills.
const LINE_WIDTH: usize = 75;

pub struct Array<'a> {
    /// Its outermost lists, each with its brackets.
    pub lists: Vec<Span<'a>>,
    /// Whether it is an argument, as in `array([0, 1])`.
    is_in_call: bool,
    /// The lines that follow it.
    pub below: Span<'a>,
}

/// A line from the bracket that opens its array, if only code stands before that. The brackets in
/// `GF(2)` and `board[3][3]` open none, and nor do those of a type before an `=`.
pub fn opening(line: &str) -> Option<&str> {
    let has_list = |value: &&str| value.contains(['[', '{']);
    let value = line.split_once('=').map(|(_, value)| value).filter(has_list).unwrap_or(line);
    let follows_code = |&start: &usize| match value[..start].trim_end().chars().next_back() {
        Some(']') => value[start..].starts_with('{'),
        last => last.is_none_or(|last| "(,!:".contains(last)),
    };
    let mut brackets = memchr::memchr3_iter(b'(', b'[', b'{', value.as_bytes());
    brackets.find(follows_code).map(|start| &value[start..])
}

impl<'a> Array<'a> {
    /// `code` stands before the text on its first line.
    pub fn read(code: Span, text: Span<'a>) -> Result<Self> {
        // Sage's `GF(2),` is the only argument that says nothing of the cells.
        if let Some(comma) = code.text.replace("),", "  ").find(',') {
            return Err(is_code(code, &code.text[comma..]));
        }
        let mut lists = Vec::new();
        let mut rest = text;
        while rest.text.trim_start_matches(is_gap).starts_with(['(', '[', '{']) {
            let list = rest.starting_at(rest.text.trim_start_matches(is_gap));
            let never_closed = || list.error("this bracket is never closed");
            let (end, _) = outer_bytes(list.text).next().ok_or_else(never_closed)?;
            let list = Span { text: &list.text[..=end], ..list };
            rest = rest.after(list.text);
            lists.push(list);
            if rest.text.starts_with(['(', '[', '{']) && items(list).count() == 1 {
                let error = list.error("each cell has brackets of its own");
                return Err(error.hint("delete them, and keep a row on each line"));
            }
        }
        let tail = rest.text.split('\n').next().unwrap_or_default();
        let (arguments, end) = tail.split_once(')').unwrap_or((tail, &tail[tail.len()..]));
        let is_unnamed = |it: &&str| !it.contains('=') && !it.trim_matches(is_gap).is_empty();
        match arguments.split(',').chain([end.trim_start_matches(')')]).find(is_unnamed) {
            Some(other) => Err(is_code(rest, other)),
            None => {
                Ok(Self { lists, is_in_call: code.text.contains('('), below: rest.after(tail) })
            }
        }
    }

    /// The text of each row, and whether it is a flat list, which has no shape of its own.
    pub fn rows(&self) -> Result<(Vec<Span<'a>>, bool)> {
        let rows = match self.lists[..] {
            [list] if items(list).next().and_then(inside).is_some() => items(list).collect(),
            [list] => {
                let rows = self.rows_of_cells(inside(list).unwrap_or(list));
                let is_flat = rows.len() == 1;
                return Ok((rows, is_flat));
            }
            _ => self.lists.clone(),
        };
        let row =
            |row: Span<'a>| inside(row).ok_or_else(|| row.error("expected a row in brackets"));
        Ok((rows.into_iter().map(row).collect::<Result<_>>()?, false))
    }

    /// In one pair of brackets, lines and semicolons end rows, as in MATLAB. But a long list is
    /// broken into lines by NumPy, and has a line for each cell in JSON that is pretty-printed.
    fn rows_of_cells(&self, cells: Span<'a>) -> Vec<Span<'a>> {
        let rows = cells.parts(cells.text.split(['\n', ';'])).filter(|row| !row.is_blank());
        let rows = Vec::from_iter(rows);
        let has_one_cell = |row: &Span| {
            row.text.trim_end().strip_suffix(',').is_some_and(|cell| !cell.trim().contains(is_gap))
        };
        let above_last = &rows[..rows.len().saturating_sub(1)];
        let is_broken = above_last.iter().all(is_full) || above_last.iter().all(has_one_cell);
        if (is_broken || self.is_in_call) && !cells.text.contains(';') { vec![cells] } else { rows }
    }
}

/// Whether NumPy would have broken the line here, since one more cell would not fit.
fn is_full(row: &Span) -> bool {
    let cells = row.parts(Delimiter::Gaps.split(row.text).map(|token| token.0));
    let ends = Vec::from_iter(cells.map(|cell| cell.column + cell.text.chars().count() - 1));
    let [.., before, last] = ends[..] else { return false };
    let next = last + (last - before);
    last < LINE_WIDTH && LINE_WIDTH <= next
}

fn is_code(line: Span, part: &str) -> Error {
    line.error_at(part, "this code could change the array").hint("give the array alone")
}

/// What stands in the brackets of a list.
pub fn inside(list: Span) -> Option<Span> {
    Token(list.text.trim_start_matches("vec!")).bracketed().map(|inside| list.part(inside))
}

/// The items of a list, each with its own quotes or brackets.
pub fn items(list: Span) -> impl Iterator<Item = Span> {
    let inside = inside(list).unwrap_or(list);
    inside.parts(Delimiter::Gaps.split(inside.text).map(|token| token.0))
}
