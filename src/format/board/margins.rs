//! The header and the index of a board that was saved or printed as a table.

use super::head::Written;
use super::key::Key;
use super::pieces::is_punctuation;
use super::symbols::Symbol;
use crate::base::{Result, Setting, message};
use crate::format::Notes;
use crate::format::table::{
    Guess, Record, Splitter, common_delimiter, counts_up, has_corner, has_header, heading_key,
};
use crate::format::text::{Line, names, natural};

/// A header is held against this many rows, and this many of their fields.
const ROWS: usize = 10;
const FIELDS: usize = 4096;

/// What a header calls an index.
const INDEX_NAMES: [&str; 5] = ["index", "row", "id", "unnamed0", "rc"];

#[derive(Default)]
pub(super) struct Margins {
    /// The header's place among the lines.
    pub header: Option<usize>,
    pub has_index: bool,
    pub splitter: Option<Splitter>,
}

/// `first` is the place of the first line that looks like a row. A header stands there or above.
pub(super) fn find(
    lines: &[Written],
    first: usize,
    key: &Key,
    notes: &mut Notes,
) -> Result<Margins> {
    let lines = &lines[..lines.len().min(first + 1 + ROWS)];
    if lines.len() < 2
        || lines[first..].iter().all(|line| line.outline.words < 2 || line.outline.has_structure)
    {
        return Ok(Margins::default());
    }
    let delimiter = common_delimiter(lines[first..].iter().map(|line| &*line.plain));
    let bars = lines[first].outline.has_bars.then_some(b'|');
    let mut splitter = bars.or(delimiter).map(Splitter::new);
    let records = Vec::from_iter(lines.iter().map(|line| record(line, splitter.as_mut())));
    let table_at = |place: usize| Table::new(&records[place], &records[place + 1..], key);

    let mut tables = (0..=first).filter(|_| key.header != Some(false));
    if let Some(place) = tables.find(|&place| table_at(place).has_index()) {
        table_at(place).check_width()?;
        notes.read_line_as(records[place].line.number, "a header, above an index");
        return Ok(Margins { header: Some(place), has_index: true, splitter });
    }
    let guess = table_at(first).guess(delimiter.is_some())?;
    let is_header =
        guess != Guess::Data && has_header(records[first].line.number, key.header, guess, notes);
    refuse_bare_index(&records[first + usize::from(is_header)..], key)?;
    Ok(Margins {
        header: is_header.then_some(first),
        has_index: false,
        splitter: splitter.filter(|_| bars.is_none()),
    })
}

fn record<'a>(line: &'a Written, splitter: Option<&mut Splitter>) -> Record<'a> {
    let fields = match splitter {
        Some(splitter) => splitter.fields(&line.plain).take(FIELDS).collect(),
        None => names(&line.plain).take(FIELDS).collect(),
    };
    Record::new(
        Line { number: line.line.number, column: line.line.column, text: &line.plain },
        fields,
    )
}

/// Whether the rows have no marks but the delimiter and quotes.
pub(super) fn is_plain_table(rows: &[Written], splitter: &Splitter) -> bool {
    let is_plain = |byte: u8| {
        byte == splitter.delimiter() || b" \"".contains(&byte) || !is_punctuation(byte.into())
    };
    rows.len() > 1 && rows.iter().all(|row| row.plain.bytes().all(is_plain))
}

/// A line that may be a header, above rows of one length.
struct Table<'a> {
    header: &'a Record<'a>,
    rows: &'a [Record<'a>],
    key: &'a Key,
}

impl<'a> Table<'a> {
    fn new(header: &'a Record<'a>, below: &'a [Record<'a>], key: &'a Key) -> Self {
        let is_as_long = |row: &&Record| row.fields.len() == below[0].fields.len();
        Self { header, rows: &below[..below.iter().take(ROWS).take_while(is_as_long).count()], key }
    }

    fn labels(&self) -> impl Iterator<Item = &str> + Clone {
        self.rows.iter().filter_map(|row| row.texts().next())
    }

    /// The cells that are no labels.
    fn inner(&self) -> impl Iterator<Item = &str> {
        self.rows.iter().flat_map(|row| row.texts().skip(1))
    }

    fn is_cell(&self, text: &str) -> bool {
        match self.key.single(text) {
            Some(Symbol::Number(number)) => {
                let is_word = |cell| matches!(self.key.single(cell), Some(Symbol::Word(_)));
                number < self.key.states.into() && !self.inner().next().is_some_and(is_word)
            }
            Some(symbol) => {
                let is_alike = |cell| {
                    self.key.single(cell).is_some_and(|own| own == symbol || own.pairs_with(symbol))
                };
                self.key.names(symbol) || self.inner().any(is_alike)
            }
            None => false,
        }
    }

    fn has_index(&self) -> bool {
        let Some(first) = self.rows.first().filter(|row| row.filled().len() > 1) else {
            return false;
        };
        let is_repeated =
            |(place, label)| self.labels().take(place).any(|earlier| earlier == label);
        let is_as_wide = self.header.fields.len() == first.fields.len();
        let has_cells = self
            .inner()
            .take(FIELDS)
            .all(|cell| cell.is_empty() || self.key.single(cell).is_some());
        if !has_cells || self.header.filled().is_empty() {
            return false;
        }
        let names_are_cells = self.header.texts().all(|name| self.is_cell(name));
        let labels_are_cells = self.labels().all(|label| self.is_cell(label));
        let are_distinct = !self.labels().enumerate().any(is_repeated);
        let is_cut_short =
            self.header.fields.len() > first.fields.len() && counts_up(self.labels());
        if has_corner(self.header, self.rows)
            && (is_as_wide || is_cut_short || self.header.margin() == first.margin())
        {
            // A board whose first cell is missing has a corner too, but its margins do not count.
            let are_counted = counts_up(self.header.texts())
                && counts_up(self.labels())
                && self.header.texts().next() == self.labels().next();
            return are_counted || are_distinct && !(names_are_cells && labels_are_cells);
        }
        let is_named = self
            .header
            .texts()
            .next()
            .is_some_and(|name| INDEX_NAMES.contains(&&*heading_key(name)));
        let are_words = self.rows.len() > 1
            && self.labels().all(|label| !self.is_cell(label) && natural(label).is_none());
        let is_heading = self.header.texts().next().is_some_and(|name| !self.is_cell(name))
            && (counts_up(self.header.texts().skip(1)) && is_named
                || !self.header.texts().skip(1).any(|name| self.is_cell(name)));
        is_as_wide
            && is_heading
            && are_distinct
            && (are_words || is_named && counts_up(self.labels()))
    }

    fn check_width(&self) -> Result<()> {
        let row = &self.rows[0];
        if row.fields.len() < self.header.fields.len() {
            return Err(row
                .line
                .error_at(row.line.end(), "this row has fewer cells than the header has columns")
                .hint("type a symbol for off"));
        }
        Ok(())
    }

    /// pandas numbers the columns that have no names.
    fn guess(&self, is_delimited: bool) -> Result<Guess> {
        /// Fewer numbers with spaces between them are as likely typed by hand.
        const PRINTED: usize = 4;
        let (header, width) = (self.header, self.header.filled().len());
        let is_as_wide =
            self.rows.first().is_some_and(|row| row.fields.len() == header.fields.len());
        let is_numbered =
            counts_up(header.texts()) && header.texts().all(|name| natural(name).is_some());
        let has_cells = || self.rows.iter().flat_map(Record::texts).all(|cell| self.is_cell(cell));
        if width < 2 || !is_as_wide || !is_numbered || !has_cells() {
            return Ok(Guess::Data);
        }
        match (header.texts().all(|name| self.is_cell(name)), is_delimited) {
            (true, true) if header.texts().next() == Some("0") => Ok(Guess::LikelyData("a row")),
            (true, _) => Ok(Guess::Data),
            (false, false) if width == 2 => Ok(Guess::Data),
            (false, false) if width < PRINTED && self.key.header.is_none() => Err(header
                .line
                .error("this line could number the columns, or be a row with more states")
                .hint(message![
                    "say ",
                    Setting::Header.set_to("yes"),
                    ", or give the number of states with ",
                    Setting::States
                ])),
            (false, _) => Ok(Guess::Header),
        }
    }
}

/// With no header above it, a column that counts past the states has two readings.
fn refuse_bare_index(rows: &[Record], key: &Key) -> Result<()> {
    let Some(first) = rows.first() else { return Ok(()) };
    let table = Table::new(first, rows, key);
    let mut unnamed = table.labels().filter(|label| key.state_named(label).is_none());
    let passes_states =
        unnamed.any(|label| natural(label).is_some_and(|number| number >= key.states.into()));
    let has_cells = || first.filled().len() > 1 && table.inner().all(|cell| table.is_cell(cell));
    if table.rows.len() > 1 && passes_states && counts_up(table.labels()) && has_cells() {
        return Err(first
            .line
            .error("the first column could be an index, or cells with more states")
            .hint(message!["save the table with its header or with no index, or give the number of states with ", Setting::States]));
    }
    Ok(())
}
