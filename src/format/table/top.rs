//! The rules that tell a title, a header and an index from data. `docs/formats.md` lists the same.

use foldhash::HashSet;

use super::frame::{Counts, Frame, Origin, Said, counts_up};
use super::rows::{Row, Table, is_heading};
use super::tokens::Token;
use crate::base::{Result, limits};
use crate::format::text::{Span, natural};

/// What the reader of a board knows of its cells.
pub trait Cells {
    /// Whether a line is prose, and no mistyped row.
    fn is_text(&self, row: &Row) -> bool;

    /// Whether a token is a state, or has one among its packed cells. Every number counts, so that
    /// a mistyped one makes no label.
    fn has_state(&self, token: Token) -> bool;

    /// Whether a token could stand in a row just as it is.
    fn is_valid(&self, token: Token) -> bool;
}

/// What a table holds.
#[derive(Clone, Copy)]
pub enum Contents<'c> {
    /// The states of a board, or the entries of a matrix.
    States(&'c dyn Cells),
    Edges,
    Buttons,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Yes,
    No,
    Either,
}

impl Answer {
    /// What the user has said goes before the rules.
    pub fn choices(self, said: Option<bool>) -> Vec<bool> {
        match (said, self) {
            (None, Self::Either) => vec![false, true],
            _ => vec![said.unwrap_or(self == Self::Yes)],
        }
    }

    fn of(is_yes: bool, is_either: bool) -> Self {
        match (is_yes, is_either) {
            (true, _) => Self::Yes,
            (_, true) => Self::Either,
            _ => Self::No,
        }
    }
}

/// A table from its first line that is no title.
pub struct Top<'t, 'a, 'c> {
    table: &'t Table<'a>,
    contents: Contents<'c>,
    origin: Origin,
    lines: &'t [Span<'a>],
    pub first: Row<'a>,
    /// The next row. It has no tokens if there is none.
    second: Row<'a>,
}

impl<'t, 'a, 'c> Top<'t, 'a, 'c> {
    /// The titles, and the rest.
    pub fn find(
        table: &'t Table<'a>,
        contents: Contents<'c>,
        said: Said,
    ) -> Result<(&'t [Span<'a>], Self)> {
        let from = |start: usize| {
            let lines = &table.lines[start..];
            let mut rows = table.rows(lines);
            let [first, second] =
                [(); 2].map(|()| rows.next().unwrap_or(table.row(Span::new(1, ""))));
            (
                &table.lines[..start],
                Self { table, contents, origin: said.origin, lines, first, second },
            )
        };
        let (mut start, mut last_title) = (0, None);
        while let Some(&line) = table.lines.get(start) {
            if !table.is_ruling(line) {
                if !from(start).1.begins_with_title() {
                    break;
                }
                last_title = Some(start);
            }
            start += 1;
            limits::TITLE_LINES.check(start).map_err(|error| error.at(line.number, 1))?;
        }
        // The labels of a board's columns are words, as a title is.
        let is_header = |(_, top): &(_, Self)| {
            matches!(contents, Contents::States(_)) && top.header() == Answer::Yes
        };
        Ok(last_title.map(from).filter(is_header).unwrap_or_else(|| from(start)))
    }

    fn begins_with_title(&self) -> bool {
        let is_lone_cell = || {
            let own = || name_words(self.first.line.text).filter(|&word| is_word(word));
            self.table.is_delimited()
                && self.first.tokens.len() == 1
                && own().any(|word| !self.words_below().any(|other| other == word))
                && !self.second.tokens.is_empty()
        };
        match self.contents {
            Contents::States(cells) => cells.is_text(&self.first),
            _ => is_heading(self.first.line.text) || is_lone_cell(),
        }
    }

    /// Whether the first line is a header, or a line of counts.
    pub fn header(&self) -> Answer {
        let has_rows = !self.second.tokens.is_empty();
        let is_csv = self.table.is_delimited();
        let has = |name| self.first.tokens.iter().any(|label| label.is_any(&[name]));
        match self.contents {
            Contents::States(cells) if has_rows => self.header_above_states(cells),
            Contents::States(_) => Answer::No,
            _ if has_rows && self.has_empty_corner() => Answer::Yes,
            // NetworkX writes an edge's attributes in braces.
            Contents::Edges if self.first.line.text.ends_with('}') => Answer::No,
            Contents::Edges => {
                let is_uv = is_csv && self.first.tokens.len() == 2 && has("u") && has("v");
                let is_named = has("source") && has("target") || has("from") && has("to") || is_uv;
                let could_count = has_rows && self.counts().is_some();
                Answer::of(is_named, could_count || self.has_words_of_its_own())
            }
            Contents::Buttons => {
                Answer::of(is_csv && (has("button") || has("buttons")), self.has_words_of_its_own())
            }
        }
    }

    fn header_above_states(&self, cells: &dyn Cells) -> Answer {
        let labels = &self.first.tokens;
        let are_cells = || labels.iter().all(|&label| cells.is_valid(label));
        if self.has_empty_corner() {
            // Valid cells that do not count up are a row which has lost its first.
            return Answer::of(!are_cells() || counts_up(labels), false);
        } else if self.counts().is_some() {
            return self.size_line(self.is_as_wide() && are_cells());
        } else if self.first.line.text.trim_end().ends_with([':', '=']) {
            return Answer::No;
        }
        let is_labelled = labels.len() > 1 && are_labels(labels, cells);
        let is_counted = self.is_as_wide() && counts_up(labels);
        let is_ruled = self.table.is_barred && self.table.is_ruling(self.lines[1]);
        let is_index = |column: &[Token]| counts_up(column) || are_labels(column, cells);
        let is_above_index = || self.is_one_short() && is_index(&self.first_column(true));
        Answer::of(
            is_labelled && (self.is_as_wide() || is_above_index()) || is_counted && is_ruled,
            is_counted && self.could_be_numbered(),
        )
    }

    /// Whether a first line of one or two numbers is the board's size.
    fn size_line(&self, could_be_row: bool) -> Answer {
        let is_packed_row = match (&self.first.tokens[..], &self.second.tokens[..]) {
            ([Token(own)], [Token(next)]) => {
                own.len() > 1 && own.len() == next.len() && natural(own).is_some()
            }
            _ => false,
        };
        let shares_its_line = self.first.line.number == self.second.line.number;
        if is_packed_row { Answer::No } else { Answer::of(!could_be_row, !shares_its_line) }
    }

    /// Whether the first column is an index, once the first line has been settled.
    pub fn index(&self, is_header: bool) -> Answer {
        let has_corner = is_header && self.has_corner();
        let is_counted = || counts_up(&self.first_column(true));
        match self.contents {
            Contents::States(cells) => self.index_beside_states(cells, is_header),
            _ if !has_corner => Answer::No,
            Contents::Edges => Answer::of(self.has_empty_corner() || is_counted(), false),
            // Below an empty corner stand the buttons, unless they have a column of their own.
            Contents::Buttons => {
                let has_name =
                    self.second.tokens.get(1).is_some_and(|it| it.0.contains(char::is_alphabetic));
                let is_named = self.first.tokens.first().is_some_and(|it| it.is_any(&["button"]));
                Answer::of(is_named, has_name && is_counted())
            }
        }
    }

    fn index_beside_states(&self, cells: &dyn Cells, is_header: bool) -> Answer {
        if self.rows(is_header).next().is_none_or(|row| row.tokens.len() < 2) {
            return Answer::No;
        }
        let column = self.first_column(is_header);
        let is_labelled = (is_header || column.len() > 1) && are_labels(&column, cells);
        let has_corner = is_header && self.has_corner();
        // Words above one column more could also be a title, above rows that count up.
        let is_doubtful = has_corner && !self.has_empty_corner() && cells.is_text(&self.first);
        let has_header = is_header && self.counts().is_none();
        let is_counted = column.len() >= 3 && counts_up(&column) && self.origin != Origin::Typed;
        Answer::of(
            is_labelled || has_corner && !is_doubtful,
            is_doubtful || is_counted && (has_header || self.could_be_numbered()),
        )
    }

    pub fn frame(&self, is_header: bool, has_index: bool) -> Frame<'t, 'a> {
        let counts = if is_header { self.counts() } else { None };
        let header = (is_header && counts.is_none()).then(|| self.first.clone());
        // In Markdown, `|-|-|` below a header is its ruling, even if `-` is a cell.
        let is_ruling = |line: &Span| line.text.bytes().all(|byte| b"|- ".contains(&byte));
        let is_ruled =
            header.is_some() && self.table.is_barred && self.lines.get(1).is_some_and(is_ruling);
        let body =
            self.lines.get(usize::from(is_header) + usize::from(is_ruled)..).unwrap_or_default();
        Frame { counts, has_corner: header.is_some() && self.has_corner(), header, has_index, body }
    }

    /// The first line as a size, or as the counts of a graph.
    fn counts(&self) -> Option<Counts> {
        let is_numbering =
            || self.is_as_wide() && counts_up(&self.first.tokens) && self.could_be_numbered();
        match self.contents {
            Contents::Buttons => None,
            _ if self.has_empty_corner() => None,
            Contents::States(_) if is_numbering() => None,
            _ => Counts::of(self.first.line),
        }
    }

    /// Whether a tool may have written the table, and so have numbered its rows or columns.
    fn could_be_numbered(&self) -> bool {
        self.origin == Origin::Csv || self.origin == Origin::File && self.table.is_delimited()
    }

    fn is_as_wide(&self) -> bool {
        self.first.end() == self.second.end() && self.first.margin == self.second.margin
    }

    fn is_one_short(&self) -> bool {
        self.first.end() + 1 == self.second.end() && self.first.margin == self.second.margin
    }

    /// Whether the first line leaves the place above the first column visibly free: by an empty
    /// cell, or by ending each label just above its column, as pandas and R print a table.
    fn has_empty_corner(&self) -> bool {
        const COMPARED: usize = 16;
        let ends = |row: &Row<'a>, skipped| {
            let tokens = row.tokens.iter().skip(skipped).take(COMPARED);
            Vec::from_iter(tokens.map(|token| row.line.after(token.0).column))
        };
        let is_above = |(label, cell): (&usize, &usize)| label == cell || label + 1 == *cell;
        if self.table.is_delimited() {
            let mut margins = self.rows(true).take(COMPARED).map(|row| row.margin + 1);
            // A row whose first cell has been lost would repeat some state.
            let are_distinct = HashSet::from_iter(self.first.tokens.iter().map(|it| it.0)).len()
                == self.first.tokens.len();
            return self.first.margin > 0
                && are_distinct
                && margins.all(|it| it == self.first.margin);
        }
        let are_labels = || match self.contents {
            Contents::States(cells) => are_labels(&self.first.tokens, cells),
            _ => !self.second.line.text.contains(':'),
        };
        self.is_one_short()
            && self.first.line.text.starts_with("  ")
            && ends(&self.first, 0).iter().zip(&ends(&self.second, 1)).all(is_above)
            && (counts_up(&self.first.tokens) || are_labels())
    }

    fn has_corner(&self) -> bool {
        let is_list = matches!(self.contents, Contents::Buttons) && self.table.is_delimited();
        self.has_empty_corner() || self.is_one_short() && !is_list && self.counts().is_none()
    }

    fn rows(&self, is_header: bool) -> impl Iterator<Item = Row<'a>> {
        self.table.rows(self.lines).skip(is_header.into())
    }

    /// The first token of each row, as far as the rows are of one width.
    fn first_column(&self, is_header: bool) -> Vec<Token<'a>> {
        const COMPARED: usize = 300;
        let end = if is_header { self.second.end() } else { self.first.end() };
        let rows = self.rows(is_header).take_while(|row| row.end() == end).take(COMPARED);
        rows.filter_map(|row| row.tokens.first().copied()).collect()
    }

    fn words_below(&self) -> impl Iterator<Item = &'a str> {
        self.lines.iter().skip(1).flat_map(|line| name_words(line.text))
    }

    /// Whether the first line has words that occur nowhere else, while other names do repeat. In
    /// a typed line, all but its numbers must be such words.
    fn has_words_of_its_own(&self) -> bool {
        let own = name_words(self.first.line.text).filter(|word| natural(word).is_none());
        let own = HashSet::from_iter(own);
        let mut seen = HashSet::default();
        own.iter().any(|word| is_word(word))
            && (self.table.is_delimited() || own.iter().all(|word| is_word(word)))
            && !self.words_below().any(|word| own.contains(word))
            && self.words_below().any(|word| !seen.insert(word))
    }
}

/// Whether no two are the same, and none is a state.
fn are_labels(tokens: &[Token], cells: &dyn Cells) -> bool {
    let mut seen = HashSet::default();
    tokens.iter().all(|&token| !cells.has_state(token) && seen.insert(token.0))
}

fn name_words(text: &str) -> impl Iterator<Item = &str> {
    let is_mark = |symbol: char| symbol.is_ascii() && !symbol.is_alphanumeric() && symbol != '_';
    text.split(is_mark).filter(|word| !word.is_empty())
}

fn is_word(name: &str) -> bool {
    name.chars().all(char::is_alphabetic) && name.chars().count() > 1
}
