//! Cutting the lines of an edge list or of adjacency lists into names.

use crate::base::Result;
use crate::format::table::{Record, Splitter, common_delimiter};
use crate::format::text::{Field, Line, Statements, is_gap, names, nesting, unwrapped};

/// How one file writes its names, which is settled once for all of its lines.
pub struct Lexer {
    /// Where the file is a table.
    splitter: Option<Splitter>,
    /// Whether a spreadsheet has put each line in quotes.
    is_wrapped: bool,
    /// Whether `(0, 1)` is a vertex, and not an edge.
    pub has_tuples: bool,
    /// Whether `old mill` on a line of its own is a vertex, and not an edge.
    has_phrases: bool,
    /// Below a header, every cell is one name.
    pub has_header: bool,
}

/// What a line holds.
pub struct Entry<'a> {
    pub names: Vec<Field<'a>>,
    /// Whether NetworkX's `{…}` follows them.
    pub has_attributes: bool,
    pub link: Option<Link>,
}

/// A mark between two names that says which way their edge leads.
#[derive(Clone, Copy)]
pub enum Link {
    Arrow,
    TwoWay,
}

/// Each is looked for before those that are a part of it.
const LINKS: [(&str, Link); 6] = [
    ("<->", Link::TwoWay),
    ("↔", Link::TwoWay),
    ("-->", Link::Arrow),
    ("->", Link::Arrow),
    ("→", Link::Arrow),
    ("--", Link::TwoWay),
];

impl Lexer {
    pub fn new(lines: &Statements) -> Self {
        let texts = || lines.clone().map(|line| line.text);
        let is_wrapped = lines.may_have(b"\"") && texts().all(|text| names(text).nth(1).is_none());
        let is_tuple =
            |name: Field| name.is_group() && name.raw.contains(',') && !name.raw.starts_with('{');
        let has_tuple = |text| names(text).nth(1).is_some() && names(text).take(2).any(is_tuple);
        let mut splitter = common_delimiter(texts()).map(Splitter::new);
        let has_phrases =
            splitter.as_mut().filter(|_| lines.may_have(b" ")).is_some_and(|splitter| {
                let mut records = lines.clone().filter_map(|line| splitter.record(line).ok());
                let is_phrase = |cell: &Field| cell.is_spaced() && cell.is_phrase();
                records.any(|record| {
                    record.filled().len() > 1 && record.filled().iter().any(is_phrase)
                })
            });
        let has_tuples = lines.may_have(b"([") && texts().any(has_tuple);
        Self { splitter, is_wrapped, has_tuples, has_phrases, has_header: false }
    }

    pub fn is_table(&self) -> bool {
        self.splitter.is_some()
    }

    /// The cells of a line in their columns, the empty ones included.
    pub fn record<'a>(&mut self, line: Line<&'a str>) -> Result<Record<'a>> {
        if let Some(splitter) = &mut self.splitter {
            return splitter.record(line);
        }
        let text = if self.is_wrapped { unwrapped(line.text) } else { line.text };
        Ok(Record::new(line, self.unbracketed(text)))
    }

    /// The names on a line, past its first `skipped` columns.
    pub fn entry<'a>(&mut self, line: Line<&'a str>, skipped: usize) -> Result<Entry<'a>> {
        let mut found = self.record(line)?.fields;
        found.drain(..skipped.min(found.len()));
        let link = take_link(&mut found);
        found.retain(|name| !name.text.is_empty() && !is_dash(name));
        if self.is_table() && found.iter().any(|cell| cell.raw.contains(is_gap)) {
            let may_be_spaced = found.len() > 1 || self.has_phrases;
            let is_name = |cell: &Field| {
                cell.is_quoted() || may_be_spaced && (self.has_header || cell.is_phrase())
            };
            let parts = |cell: Field<'a>| {
                if is_name(&cell) { vec![cell] } else { Vec::from_iter(names(cell.raw)) }
            };
            found = found.into_iter().flat_map(parts).filter(|name| !is_dash(name)).collect();
        }
        let is_dictionary = |last: &mut Field| last.raw.starts_with('{') && last.is_group();
        let has_attributes = found.len() > 1 && found.pop_if(is_dictionary).is_some();
        if let [first, second, ..] = &found[..]
            && first.is_group()
            && second.is_group()
            && !has_attributes
            && !line.text.trim_start().starts_with("((")
            && line.text.contains(&format!("{},", first.raw))
        {
            return Err(line
                .error_at(second.raw, "this could be a second edge on the line, or a vertex")
                .hint("write one edge a line, with only a space between ends that are tuples"));
        }
        Ok(Entry { names: found, has_attributes, link })
    }

    /// The names, without the brackets of a list that they stand in.
    fn unbracketed<'a>(&self, text: &'a str) -> Vec<Field<'a>> {
        const DEEPEST: usize = 3;
        let text = text.trim_matches(is_gap);
        if !text.starts_with(['(', '[', '{']) && !text.ends_with([')', ']', '}']) {
            return names(text).collect();
        }
        let mut found = Vec::from_iter(names(balanced(text)));
        for _ in 0..DEEPEST {
            match &found[..] {
                [only] if only.is_group() && !self.has_tuples => {
                    found = names(&only.raw[1..only.raw.len() - 1]).collect();
                }
                _ => break,
            }
        }
        found
    }
}

/// Takes the first link out of the names, also where no spaces stand round it, as in `a->b`.
fn take_link(names: &mut Vec<Field>) -> Option<Link> {
    let (place, mark, link) = names.iter().enumerate().find_map(|(place, name)| {
        // A name may have two dashes in it.
        let has = |mark: &str| name.raw == mark || mark != "--" && name.raw.contains(mark);
        let may_have = !name.is_quoted() && name.raw.contains(['-', '→', '↔']);
        let &(mark, link) = LINKS.iter().filter(|_| may_have).find(|link| has(link.0))?;
        Some((place, mark, link))
    })?;
    let (before, after) = names[place].raw.split_once(mark)?;
    names.splice(place..=place, [before, after].map(|name| Field::bare(name.trim())));
    Some(link)
}

fn is_dash(name: &Field) -> bool {
    matches!(name.raw, "-" | "--" | "–" | "—" | "<->")
}

/// The line without the brackets of a list that opens or closes on another.
fn balanced(mut text: &str) -> &str {
    let surplus: isize = text.bytes().map(nesting).sum();
    for _ in 0..surplus.unsigned_abs() {
        let rest =
            if surplus > 0 { text.strip_prefix(['(', '[']) } else { text.strip_suffix([')', ']']) };
        text = rest.unwrap_or(text).trim();
    }
    text
}
