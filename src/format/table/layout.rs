//! Finding a table's header and index.

use crate::base::{Setting, message};
use crate::format::Notes;
use crate::format::text::{Field, Line, natural};

/// A line with its fields.
#[derive(Clone, Debug)]
pub struct Record<'a> {
    pub line: Line<&'a str>,
    /// Without the empty ones at the end.
    pub fields: Vec<Field<'a>>,
}

impl<'a> Record<'a> {
    pub fn new(line: Line<&'a str>, mut fields: Vec<Field<'a>>) -> Self {
        while fields.pop_if(|last| last.text.is_empty()).is_some() {}
        Self { line, fields }
    }

    /// The fields from the first that is filled: a header's names, or a row without its margin.
    pub fn filled(&self) -> &[Field<'a>] {
        &self.fields[self.margin()..]
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> + Clone {
        self.filled().iter().map(|field| &*field.text)
    }

    /// How many fields are empty at the start.
    pub fn margin(&self) -> usize {
        self.fields.iter().take_while(|field| field.text.is_empty()).count()
    }

    /// The column at which each field ends.
    fn ends(&self) -> impl Iterator<Item = usize> {
        const COMPARED: usize = 16;
        let end = |field: &Field| self.line.column_of(field.raw) + field.raw.chars().count();
        self.filled().iter().take(COMPARED).map(end)
    }
}

/// A column's name, without its case and what parts its words.
pub fn heading_key(name: &str) -> String {
    name.chars().filter(|symbol| symbol.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// Whether they run 0, 1, 2 or 1, 2, 3 or A, B, C.
pub fn counts_up<'a>(labels: impl Iterator<Item = &'a str> + Clone) -> bool {
    let by_number =
        |first| labels.clone().zip(first..).all(|(label, due)| natural(label) == Some(due));
    let by_letter = |first, last| {
        labels.clone().zip(first..=last).all(|(label, due): (&str, char)| label.chars().eq([due]))
    };
    by_number(0) || by_number(1) || by_letter('A', 'Z') || by_letter('a', 'z')
}

/// Whether `header` leaves a corner free above the first column of `rows`, which is then an index.
///
/// pandas and R write the corner as an empty field, or print each name over its
/// column. With neither, the header is just one field short. That is a corner only if both margins
/// count up, or are in quotes as R's `write.table` has them.
pub fn has_corner(header: &Record, rows: &[Record]) -> bool {
    /// A shorter run of labels counts up by chance.
    const TELLING: usize = 3;
    let Some(first) = rows.first().filter(|_| !header.fields.is_empty()) else { return false };
    let labels = || rows.iter().map(|row| row.texts().next().unwrap_or_default());
    if header.margin() == first.margin() + 1 {
        return rows.iter().all(|row| row.margin() == first.margin());
    } else if header.margin() != first.margin() || header.fields.len() + 1 != first.fields.len() {
        return false;
    }
    let is_above = |((name, before), cell)| before < name && name <= cell;
    let is_aligned = header.ends().zip(first.ends()).zip(first.ends().skip(1)).all(is_above)
        && header.line.column_of(header.filled()[0].raw) >= first.ends().next().unwrap_or(0);
    let are_quoted = header.filled().iter().all(Field::is_quoted) && first.filled()[0].is_quoted();
    let are_counted = header.filled().len().min(rows.len()) >= TELLING && counts_up(header.texts());
    is_aligned || (are_quoted || are_counted) && counts_up(labels())
}

/// What a reader makes of a table's first line, from what it knows of its own data.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    Header,
    /// It could be the data that is named here, as "an edge".
    LikelyHeader(&'static str),
    /// It is the data that is named here, unless it is a header.
    LikelyData(&'static str),
    Data,
}

/// Whether a line is a header: as the user said, or else by the guess, with a warning for a doubt.
pub fn has_header(line: usize, said: Option<bool>, guess: Guess, notes: &mut Notes) -> bool {
    let doubt = |taken: &str, other: &str, value| {
        let doubt = format!("this is read as {taken}, but could be {other}; if it is, say ");
        message![doubt, Setting::Header.set_to(value)]
    };
    match (said, guess) {
        (None, Guess::LikelyHeader(data)) => notes.warn(line, doubt("a header", data, "no")),
        (None, Guess::LikelyData(data)) => notes.warn(line, doubt(data, "a header", "yes")),
        _ => {}
    }
    let is_header = said.unwrap_or(matches!(guess, Guess::Header | Guess::LikelyHeader(_)));
    if is_header {
        notes.read_line_as(line, "a header");
    }
    is_header
}
