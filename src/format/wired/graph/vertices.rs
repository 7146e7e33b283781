//! A graph whose vertices have names, while it is being read.

use super::named::{Found, Marks};
use crate::base::{Error, Result, counted, limits, quoted};
use crate::format::names::{Roster, check_reserved, check_typed, is_missing, name_of, respelled};
use crate::format::table::{Counts, Delimiter, Row, Table, Token};
use crate::format::text::{Span, is_gap, natural};
use crate::puzzle::Names;

/// Each with whether it leads one way. It is looked for before those that are a part of it.
const LINKS: [(&str, bool); 6] =
    [("<->", false), ("↔", false), ("-->", true), ("->", true), ("→", true), (" -- ", false)];

pub struct Graph<'t, 'a> {
    table: &'t Table<'a>,
    pub vertices: Roster,
    pub edges: Vec<[u32; 2]>,
    marks: Marks,
    /// Whether `(0, 1)` is a vertex, and not an edge.
    has_tuples: bool,
    /// Whether a program wrote the names, which may then be anything.
    pub is_written: bool,
}

impl<'t, 'a> Graph<'t, 'a> {
    pub fn new(table: &'t Table<'a>, is_written: bool) -> Self {
        let is_tuple = |token: &Token| token.0.starts_with('(') && token.bracketed().is_some();
        let has_tuple = |row: Row| row.tokens.len() > 1 && row.tokens[..2].iter().any(is_tuple);
        let has_tuples = is_written
            || table
                .lines
                .iter()
                .filter(|line| line.text.contains('('))
                .any(|&line| has_tuple(table.row(line)));
        Self {
            table,
            vertices: Roster::default(),
            edges: Vec::new(),
            marks: Marks::default(),
            has_tuples,
            is_written,
        }
    }

    /// The names on a line, without the brackets round them and the arrow or dash between them.
    pub fn row(&mut self, line: Span<'a>) -> Result<Row<'a>> {
        let mut row = self.table.row(line);
        if !self.has_tuples && line.text.trim_start().starts_with(['(', '[']) {
            let inside = line.text.trim_matches(|symbol| is_gap(symbol) || "()[]".contains(symbol));
            if inside.contains([')', ']']) {
                return Err(several_edges(line));
            }
            row = Row::new(line.part(inside), Delimiter::Gaps);
        }
        let may_have_link = line.text.contains(['-', '→', '↔']) && !line.text.contains(['"', '{']);
        if let Some(&(mark, is_arrow)) =
            LINKS.iter().find(|link| may_have_link && line.text.contains(link.0))
        {
            self.mark_direction(line, is_arrow);
            row.tokens =
                line.text.split(mark).flat_map(|part| Delimiter::Gaps.split(part)).collect();
            if line.text.matches(mark).count() > 1 {
                return Err(several_edges(line));
            }
        }
        if let [_, dash, _] = row.tokens[..]
            && ["-", "–", "—"].contains(&dash.0)
        {
            row.tokens.remove(1);
        }
        row.check_closed().map(|()| row)
    }

    /// Notes that a line's edge leads one way, or both ways.
    pub fn mark_direction(&mut self, line: Span, is_one_way: bool) {
        let first = if is_one_way { &mut self.marks.arrow } else { &mut self.marks.two_way };
        first.get_or_insert(line.number);
    }

    /// `is_alone` says that it is no end of an edge here.
    pub fn vertex(&mut self, line: Span, token: Token, is_alone: bool) -> Result<u32> {
        let is_cell = self.table.is_delimited();
        let is_literal = token.quoted().is_some() && !is_cell;
        let name = if is_cell { respelled(token.text()) } else { name_of(token) };
        self.vertices.add(&name, line.number, || {
            if is_literal || self.is_written {
                return Ok(false);
            } else if is_missing(token) {
                return Err(line
                    .error_at(token.0, "a vertex is missing")
                    .hint("name it, or delete the edge"));
            } else if is_cell
                && token.0.starts_with('(')
                && self.table.delimiter == Delimiter::Mark(b',')
            {
                let error = line.error_at(
                    token.0,
                    "this could be one of several edges on the line, or a vertex",
                );
                return Err(error.hint(
                    "write one edge a line, with only a space between ends that are tuples",
                ));
            } else if is_alone {
                check_reserved(line, token.bare())?;
            }
            if is_cell && !token.0.contains([')', ']']) {
                Ok(true)
            } else {
                check_typed(line, token.bare()).map(|()| true)
            }
        })
    }

    pub fn join(&mut self, ends: [u32; 2]) -> Result<()> {
        self.edges.push(ends);
        limits::CONNECTIONS.check(2 * self.edges.len())
    }

    /// Holds the graph against a line of counts, and adds the vertices that have no edge.
    fn fill_up(&mut self, Counts { line, first: vertices, second: edges }: Counts) -> Result<()> {
        let register = &self.vertices.register;
        let first = usize::from(register.find("0").is_none());
        let greatest = register.names().filter_map(natural).max().unwrap_or(0);
        let broken = |promised: String, found| {
            Error::input(format!("this line promises {promised}, but the file has {found}"))
                .at(line, 1)
        };
        if let Some(edges) = edges.filter(|&edges| edges != self.edges.len()) {
            return Err(broken(counted(edges, "edge"), self.edges.len()));
        } else if vertices < register.len().max(greatest.saturating_add(1) - first) {
            return Err(broken(format!("{vertices} vertices"), register.len().max(greatest)));
        }
        limits::WIRED.check(vertices).map_err(|error| error.at(line, 1))?;
        let mut numbers = first..;
        while self.vertices.register.len() < vertices
            && let Some(number) = numbers.next()
        {
            self.vertices.add(&number.to_string(), line, || Ok(false))?;
        }
        Ok(())
    }

    pub fn finish(mut self, counts: Option<Counts>) -> Result<Found> {
        counts.map_or(Ok(()), |counts| self.fill_up(counts))?;
        self.vertices.check_case()?;
        self.vertices.check_spaces(&self.vertices.register)?;
        if let (Some((name, line)), true) = (self.vertices.doubtful().nth(1), self.edges.is_empty())
        {
            let reason = format!(
                "no line has two names, so {} would be a vertex with no edge",
                quoted(name)
            );
            return Err(Error::input(reason).at(line, 1).hint("write an edge a line, as in a b"));
        }
        let sorted = self.vertices.register.sorted();
        self.edges
            .iter_mut()
            .flatten()
            .for_each(|vertex| *vertex = sorted.places[*vertex as usize]);
        let names = Names::Listed {
            lights: sorted.names.clone(),
            buttons: sorted.names,
            order: sorted.order,
        };
        Ok(Found::new(sorted.places.len(), self.edges, names, self.marks))
    }
}

fn several_edges(line: Span) -> Error {
    line.error("this line has several edges").hint("write one edge a line")
}
