//! What stands above the edges of a list: titles, and a header that names or counts.

use super::Lexer;
use crate::base::{Result, Setting, message};
use crate::format::Notes;
use crate::format::names::name_of;
use crate::format::table::{Guess, Record, has_corner, has_header, heading_key};
use crate::format::text::{Field, Statements, is_number, natural};

/// Titles and a header are looked for in this many lines.
const SAMPLE: usize = 40;

/// What tools call the columns of an edge's ends.
const COLUMNS: [[&str; 2]; 8] = [
    ["source", "target"],
    ["source", "destination"],
    ["from", "to"],
    ["src", "dst"],
    ["src", "dest"],
    ["node1", "node2"],
    ["nodea", "nodeb"],
    ["vertex1", "vertex2"],
];

/// What people call them, or could call two vertices.
const SHORT_COLUMNS: [[&str; 2]; 5] =
    [["u", "v"], ["i", "j"], ["v1", "v2"], ["start", "end"], ["tail", "head"]];

/// Where the ends stand in each row.
#[derive(Clone, Copy, Default)]
pub struct Columns {
    /// The index and the margin, on the left.
    pub skipped: usize,
    /// Where the header names more columns than the ends, or has the second end first.
    pub picked: Option<Picked>,
}

#[derive(Clone, Copy)]
pub struct Picked {
    pub ends: [usize; 2],
    pub width: usize,
}

/// Takes the titles and the header off `lines`. A header of counts stays, for it is checked last.
pub fn take(
    lines: &mut Statements,
    lexer: &mut Lexer,
    said: Option<bool>,
    has_attributes: bool,
    notes: &mut Notes,
) -> Result<Columns> {
    let sample =
        Vec::from_iter(lines.clone().take(SAMPLE).map_while(|line| lexer.record(line).ok()));
    let mut top = Top { sample: &sample, lines: lines.clone(), lexer };
    let titles = match top.named_header().filter(|_| said != Some(false)) {
        Some(place) => place,
        None if has_attributes => 0,
        None => top.sentences(notes),
    };
    lines.by_ref().take(titles).for_each(|title| notes.set_aside(title.number));
    let [first, below @ ..] = &sample[titles..] else { return Ok(Columns::default()) };
    if said == Some(true) && counts(first).is_some() && !has_corner(first, below) {
        return Ok(Columns::default());
    }
    let guess = top.guess(titles);
    if !has_header(first.line.number, said, guess, notes) {
        return Ok(Columns::default());
    }
    lines.next();
    lexer.has_header = true;
    let skipped = if has_corner(first, below) { below[0].margin() + 1 } else { first.margin() };
    let (width, ends) = (
        skipped + first.filled().len(),
        end_columns(first, &COLUMNS).or(end_columns(first, &SHORT_COLUMNS)),
    );
    let picked = ends
        .filter(|&ends| first.filled().len() > 2 || ends != [0, 1])
        .map(|ends| Picked { ends: ends.map(|end| skipped + end), width });
    Ok(Columns { skipped, picked })
}

/// The numbers on a line that could count the vertices, and then the edges.
pub fn counts(record: &Record) -> Option<Vec<usize>> {
    record
        .texts()
        .map(natural)
        .collect::<Option<Vec<_>>>()
        .filter(|counts| matches!(counts.len(), 1 | 2))
}

fn end_columns(header: &Record, known: &[[&str; 2]]) -> Option<[usize; 2]> {
    let keys = Vec::from_iter(header.texts().map(heading_key));
    let column = |name| keys.iter().position(|key| key == name);
    known.iter().find_map(|&[first, second]| Some([column(first)?, column(second)?]))
}

struct Top<'a, 'b> {
    sample: &'b [Record<'a>],
    lines: Statements<'a>,
    lexer: &'b mut Lexer,
}

impl Top<'_, '_> {
    /// Whether a word of this line is a vertex further down.
    fn recurs(&mut self, place: usize) -> bool {
        let record = &self.sample[place];
        let own = self.lexer.entry(record.line, 0).map(|entry| entry.names).unwrap_or_default();
        let is_worded = own.iter().any(|name| !is_number(&name.text));
        let own = Vec::from_iter(
            own.iter()
                .filter(|name| !is_worded || !is_number(&name.text))
                .take(SAMPLE)
                .map(name_of),
        );
        let is_own = |name: &Field| own.contains(&name_of(name));
        let may_have_one = |text: &str| {
            !text.is_ascii() || own.iter().any(|name| !name.is_ascii() || text.contains(&**name))
        };
        let mut below = self.lines.clone().skip(place + 1).filter(|line| may_have_one(line.text));
        below
            .any(|line| self.lexer.entry(line, 0).is_ok_and(|entry| entry.names.iter().any(is_own)))
    }

    fn is_numbered(&mut self, place: usize) -> bool {
        let are_numbers =
            |name: &Field| name.text.split(['-', '–']).all(|end| end.is_empty() || is_number(end));
        let entry = self.lexer.entry(self.sample[place].line, 0);
        entry.is_ok_and(|entry| entry.names.iter().take(2).all(are_numbers))
    }

    /// The place of a header that tells itself, if nothing above it can be an edge of this graph.
    fn named_header(&mut self) -> Option<usize> {
        let is_header = |place: usize| {
            let record = &self.sample[place];
            let is_short = record.filled().len() == 2 || self.lexer.is_table();
            is_short && end_columns(record, &COLUMNS).is_some()
        };
        let place = (0..self.sample.len()).find(|&place| is_header(place))?;
        (place == 0 || (0..=place).all(|above| !self.is_numbered(above) && !self.recurs(above)))
            .then_some(place)
    }

    /// How many lines at the top are too many words for an edge, and name no vertex.
    fn sentences(&mut self, notes: &mut Notes) -> usize {
        let last = self.sample.len().saturating_sub(1);
        let count = (0..last).take_while(|&place| self.is_sentence(place)).count();
        if count > 0 && !(count..=last).any(|place| self.is_numbered(place)) {
            let doubt = "this is read as a title, but could be a vertex and its neighbors; begin a title with #, or say ";
            notes.warn(
                self.sample[0].line.number,
                message![doubt, Setting::GraphFormat.set_to("adjacency")],
            );
        }
        count
    }

    fn is_sentence(&mut self, place: usize) -> bool {
        let (record, below) = (&self.sample[place], &self.sample[place + 1..]);
        let is_as_wide = record.fields.len() > 1 && record.fields.len() == below[0].fields.len();
        if is_as_wide || has_corner(record, below) {
            return false;
        }
        let Ok(entry) = self.lexer.entry(record.line, 0) else { return false };
        let (names, is_word) = (&entry.names, |name: &&Field| name.is_phrase());
        let is_edge = names.len() < 3
            || entry.has_attributes
            || names.len() == 3 && is_number(&names[2].text);
        !is_edge && 2 * names.iter().filter(is_word).count() >= names.len() && !self.recurs(place)
    }

    fn guess(&mut self, place: usize) -> Guess {
        let (first, below) = (&self.sample[place], &self.sample[place + 1..]);
        let is_table = self.lexer.is_table();
        let data = if first.filled().len() == 1 && !first.filled()[0].is_spaced() {
            "a vertex"
        } else {
            "an edge"
        };
        if first.filled().len() > 1 && has_corner(first, below) {
            return Guess::Header;
        } else if end_columns(first, &COLUMNS).is_some() {
            let is_edge = first.filled().len() == 2 && self.recurs(place);
            return if is_edge { Guess::LikelyData(data) } else { Guess::Header };
        }
        // pandas calls nameless columns 0 and 1.
        let is_nameless = is_table && first.texts().eq(["0", "1"]);
        let is_short = end_columns(first, &SHORT_COLUMNS).is_some();
        let mut rest = place + 1..self.sample.len();
        let words_below = rest.clone().take_while(|&row| !self.is_numbered(row)).count();
        let is_over_numbers = words_below < below.len()
            && rest.nth(words_below).is_some()
            && rest.all(|row| self.is_numbered(row));
        let stands_out =
            is_nameless || !self.is_numbered(place) && (is_over_numbers || is_table || is_short);
        if below.is_empty() || !stands_out || self.recurs(place) {
            return Guess::Data;
        }
        let is_over_edges = is_over_numbers && words_below == 0 && !first.texts().any(is_number);
        match first.filled().len() {
            2.. if is_short && (is_over_edges || first.filled().len() > 2) => Guess::Header,
            2.. if is_table && is_over_edges => Guess::LikelyHeader(data),
            _ => Guess::LikelyData(data),
        }
    }
}
