//! Wirings as tables: a button in the first column, and then its lights or an amount for each.

use foldhash::HashSet;

use super::amounts::{self, Survey, amount};
use super::lists::{Lists, items};
use super::parts::Listing;
use super::{Parts, colons, doubts, no_colon};
use crate::base::{Result, Setting, message, quoted};
use crate::format::Notes;
use crate::format::names::name_of;
use crate::format::table::{
    Guess, Record, Splitter, common_delimiter, counts_up, has_corner, has_header, heading_key,
};
use crate::format::text::{Field, Line, Statements, names, natural, unwrapped};

/// Titles, a header and an index are looked for in this many lines.
const SAMPLE: usize = 40;

/// What a header calls the column of the buttons. The first two are never a button's own name.
const BUTTON_COLUMNS: [&str; 11] = [
    "button",
    "buttons",
    "name",
    "buttonname",
    "btn",
    "id",
    "switch",
    "switches",
    "lever",
    "levers",
    "key",
];

/// Words in what a header calls the columns of the lights.
const LIGHT_COLUMNS: [&str; 6] = ["light", "lamp", "toggle", "affect", "flip", "target"];

pub struct Table<'a> {
    lines: Statements<'a>,
    delimiter: u8,
    /// Whether a spreadsheet has put each line in quotes.
    is_wrapped: bool,
}

impl<'a> Table<'a> {
    pub fn of(lines: &Statements<'a>) -> Option<Self> {
        let texts = || lines.clone().map(|line| line.text);
        let table = |is_wrapped, delimiter| Self { lines: lines.clone(), delimiter, is_wrapped };
        let plain = common_delimiter(texts()).map(|delimiter| table(false, delimiter));
        plain.or_else(|| {
            common_delimiter(texts().map(unwrapped)).map(|delimiter| table(true, delimiter))
        })
    }

    /// The records from the one at `start` on.
    fn records(&self, start: usize) -> impl Iterator<Item = Result<Record<'a>>> + use<'a> {
        let (mut splitter, is_wrapped) = (Splitter::new(self.delimiter), self.is_wrapped);
        let bare = move |line: Line<&'a str>| {
            if is_wrapped { Line { text: unwrapped(line.text), ..line } } else { line }
        };
        self.lines.clone().skip(start).map(move |line| splitter.record(bare(line)))
    }

    pub fn read(&self, states: u8, said: Option<bool>, notes: &mut Notes) -> Result<Parts> {
        let sample = self.records(0).take(SAMPLE).collect::<Result<Vec<_>>>()?;
        let titles = self.count_titles(&sample, said);
        let (first, below) = (&sample[titles], &sample[titles + 1..]);
        let is_cornered =
            said != Some(false) && has_corner(first, below) && first.margin() > below[0].margin();
        let has_index = is_cornered && has_index(first, below);
        let button = first.margin() - usize::from(is_cornered && !has_index);
        if has_index {
            notes.read_as("the first column is an index");
        }
        let is_titled = is_cornered || names_buttons(first);
        let survey = Survey::of(self.records(titles + 1), button).filter(|_| said != Some(false));
        let is_grid = survey.is_some_and(|survey| {
            holds_amounts(&survey, first, is_titled || said == Some(true), states, notes)
        });
        let parts = if is_grid {
            notes.read_as("a table of buttons against lights");
            refuse_lights_in_rows(first)?;
            amounts::read(first, self.records(titles + 1), button)?
        } else {
            let guess = if is_cornered { Guess::Header } else { self.guess(&sample, titles) };
            let is_header = has_header(first.line.number, said, guess, notes);
            if let Some(stranger) = odd_column(first, button).filter(|_| is_header) {
                let doubt = "is read as lights like the others; if it holds none, delete it";
                notes.warn(
                    first.line.number,
                    format!("the column {} {doubt}", quoted(&stranger.text)),
                );
            }
            self.read_lists(titles + usize::from(is_header), button, notes)?
        };
        doubts::set_titles_aside(sample[..titles].iter().map(|title| title.line), &parts, notes)?;
        Ok(parts)
    }

    /// Titles are the lines of one cell at the top, or all that stands above a header.
    fn count_titles(&self, sample: &[Record], said: Option<bool>) -> usize {
        let is_title = |record: &&Record| record.filled().len() < 2 && order_line(record).is_none();
        let is_header = |place: &usize| {
            let record = &sample[*place];
            let has_gap = record.margin() > 0 && has_corner(record, &sample[place + 1..]);
            record.fields.len() > 1 && (has_gap || names_buttons(record) && names_columns(record))
        };
        let singles = sample[..sample.len() - 1].iter().take_while(is_title).count();
        let header = (0..sample.len()).find(is_header).filter(|_| said != Some(false));
        header
            .filter(|&header| (singles..header).all(|above| !self.recurs(sample, above)))
            .unwrap_or(singles)
    }

    /// Whether a later row has a light of this one.
    fn recurs(&self, sample: &[Record], place: usize) -> bool {
        let lights_of = |record: &Record| {
            let cells = record.filled().iter().skip(1);
            Vec::from_iter(
                cells.flat_map(|cell| names(cell.raw)).map(|light| name_of(&light).into_owned()),
            )
        };
        let own = HashSet::from_iter(lights_of(&sample[place]));
        self.records(place + 1)
            .flatten()
            .any(|row| lights_of(&row).iter().any(|light| own.contains(light)))
    }

    fn guess(&self, sample: &[Record], place: usize) -> Guess {
        const DATA: &str = "a button";
        let (first, below) = (&sample[place], &sample[place + 1..]);
        let key = heading_key(first.texts().next().unwrap_or_default());
        let shapes = |record: &Record| Vec::from_iter(record.texts().take(2).map(doubts::shape_of));
        let stands_out = !below.is_empty()
            && key != "lights"
            && below.iter().all(|row| shapes(row) != shapes(first));
        let is_never_a_name = BUTTON_COLUMNS[..2].contains(&&*key);
        if order_line(first).is_some() || !names_buttons(first) && !stands_out {
            return Guess::Data;
        }
        match (self.recurs(sample, place), names_buttons(first)) {
            (true, _) if is_never_a_name => Guess::LikelyHeader(DATA),
            (false, true) if is_never_a_name || names_columns(first) => Guess::Header,
            (false, true) if key == "name" => Guess::LikelyHeader(DATA),
            (true, false) => Guess::Data,
            _ => Guess::LikelyData(DATA),
        }
    }

    /// Two columns hold a button and a list. More hold a light in each cell.
    fn read_lists(&self, start: usize, button: usize, notes: &mut Notes) -> Result<Parts> {
        let is_wide = self.records(start).flatten().any(|row| row.fields.len() > button + 2);
        let cell_of = |row: Record<'a>| {
            Some(Line { text: list_in(row.fields.get(button + 1)?)?, ..row.line })
        };
        let cells = Vec::from_iter(
            (!is_wide)
                .then(|| self.records(start).flatten().filter_map(cell_of))
                .into_iter()
                .flatten(),
        );
        let (lists, mut first_spaced) =
            (Lists::new(cells.iter().copied(), &self.lines, notes), None);
        let parts = Parts::of(self.records(start).map(|row| {
            let row = row?;
            if let Some(colons::Parted { button, lights }) = order_line(&row) {
                return Ok(Listing { line: row.line, button, lights: names(lights).collect() });
            } else if row.fields.len() < 2 && !row.line.text.contains(char::from(self.delimiter)) {
                return Err(no_colon(row.line));
            }
            let mut lights = Vec::new();
            for cell in row.fields.iter().skip(button + 1).filter(|cell| !cell.text.is_empty()) {
                match list_in(cell) {
                    Some(list) if !is_wide => lights.extend(lists.lights(list)),
                    Some(list) if !cell.is_quoted() && !list.contains(['"', '“']) => {
                        lights.extend(items(list))
                    }
                    Some(list) if !cell.is_quoted() => lights.extend(names(list)),
                    _ => lights.push(cell.clone()),
                }
            }
            let is_doubtful = |light: &&Field| {
                if is_wide {
                    light.is_spaced()
                } else {
                    light.is_quoted() && !light.is_group() && light.text.contains(',')
                }
            };
            first_spaced = first_spaced
                .take()
                .or_else(|| Some((row.line.number, lights.iter().find(is_doubtful)?.clone())));
            let button = row.fields.get(button).map_or(Field::bare(""), Field::clone);
            Ok(Listing { line: row.line, button, lights })
        }))?;
        if let Some((line, light)) = first_spaced {
            note_spaced(line, &light, &parts, notes);
        }
        doubts::check_button_names(&parts, notes);
        Ok(parts)
    }
}

/// The list in a cell. Quotes make the cell one name, unless it is a list as Python prints one.
fn list_in<'a>(cell: &Field<'a>) -> Option<&'a str> {
    let inside = cell.raw.trim_matches('"');
    let is_printed = inside.contains(", ")
        && Field::bare(inside).is_group()
        && (!inside.starts_with('(') || inside.starts_with("('"));
    if cell.is_quoted() { is_printed.then_some(inside) } else { Some(cell.raw) }
}

/// Says that a cell of several words was read as one name, and warns if it looks like a list.
fn note_spaced(line: usize, light: &Field, parts: &Parts, notes: &mut Notes) {
    let has_lights = |name: &str| {
        names(name).nth(1).is_some()
            && names(name).any(|word| parts.lights.find(word.raw).is_some())
    };
    let doubtful = parts.lights.names().zip(0..).find(|light| has_lights(light.0));
    let (name, line) =
        doubtful.map_or((&*light.text, line), |(name, light)| (name, parts.first_line_with(light)));
    if doubtful.is_some() || light.is_quoted() {
        notes.warn(
            line,
            format!(
                "{} is read as one light, but could be several; if so, give each a column",
                quoted(name)
            ),
        );
    } else {
        notes.read_as(format!("a light in each cell, so {} is one", quoted(name)));
    }
}

/// A line `lights: …` among the rows.
fn order_line<'a>(record: &Record<'a>) -> Option<colons::Parted<'a>> {
    let starts_so = record
        .line
        .text
        .trim_start()
        .get(..6)
        .is_some_and(|start| start.eq_ignore_ascii_case("lights"));
    starts_so
        .then(|| colons::parted(record.line.text))?
        .filter(|parted| parted.button.text.len() == 6)
}

fn names_buttons(header: &Record) -> bool {
    header.texts().next().is_some_and(|name| BUTTON_COLUMNS.contains(&&*heading_key(name)))
}

/// Whether the later fields read as `lights`, or as `l1, l2, l3`.
fn names_columns(header: &Record) -> bool {
    let keys = Vec::from_iter(header.texts().skip(1).map(heading_key));
    let numbers = keys.iter().map(|key| key.trim_start_matches(char::is_alphabetic));
    let are_numbered = keys.len() > 1 && counts_up(numbers);
    are_numbered || keys.iter().all(|key| LIGHT_COLUMNS.iter().any(|word| key.starts_with(word)))
}

/// A column such as `notes`, beside `l1` and `l2` or beside `lights`.
fn odd_column<'a>(header: &'a Record, button: usize) -> Option<&'a Field<'a>> {
    let columns = header.fields.get(button + 1..)?;
    let holds_lights = |column: &&Field| {
        let key = heading_key(&column.text);
        key.ends_with(|last: char| last.is_ascii_digit())
            || LIGHT_COLUMNS.iter().any(|word| key.contains(word))
    };
    columns.iter().find(holds_lights)?;
    columns.iter().find(|column| !holds_lights(column) && !column.text.is_empty())
}

/// The column below a free corner holds the buttons, unless it numbers rows that have names too.
fn has_index(header: &Record, rows: &[Record]) -> bool {
    let is_numbered = |row: &Record| row.texts().next().and_then(natural).is_some();
    let lights = HashSet::from_iter(rows.iter().flat_map(|row| row.texts().skip(2)));
    let mut buttons = HashSet::default();
    let has_name = |row| {
        let name = Record::filled(row)
            .get(1)
            .filter(|name| amount(name).is_none() && !lights.contains(&*name.text));
        name.is_some_and(|name| buttons.insert(&name.text))
    };
    header.filled().len() > 1
        && (names_buttons(header) || rows.iter().all(is_numbered) && rows.iter().all(has_name))
}

/// Whether cells that could all be amounts are, and not the names of lights.
fn holds_amounts(
    survey: &Survey,
    header: &Record,
    is_header: bool,
    states: u8,
    notes: &mut Notes,
) -> bool {
    let has_names = header.filled().iter().skip(1).any(|light| amount(light).is_none());
    let is_plausible = survey.has_zero || survey.greatest == 1;
    if !(is_header || has_names && survey.is_telling) || !is_plausible {
        return false;
    }
    let is_grid = match survey.greatest {
        0 | 1 => survey.is_telling || survey.has_zero && header.fields.len() > 2,
        greatest => survey.is_telling && greatest < states,
    };
    let doubt = match (is_grid, survey.is_telling) {
        (true, false) => "these are read as the names of lights, above a table of 0 and 1; if 0 and 1 are the lights, delete this line".into(),
        (false, _) if survey.greatest > 1 && (survey.is_telling || survey.greatest < states) => {
            message!["the numbers below are read as lights, but could be amounts; if so, check ", Setting::States, ", or use ", Setting::Matrix]
        }
        _ => return is_grid,
    };
    notes.warn(header.line.number, doubt);
    is_grid
}

fn refuse_lights_in_rows(header: &Record) -> Result<()> {
    match header
        .fields
        .first()
        .filter(|corner| ["light", "lamp"].contains(&&*heading_key(&corner.text)))
    {
        Some(corner) => Err(header
            .line
            .error_at(
                corner.raw,
                "this table has a row for each light, but a wiring has one for each button",
            )
            .hint(message!["transpose it, or read it with ", Setting::Matrix])),
        None => Ok(()),
    }
}
