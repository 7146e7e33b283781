//! Edge lists: two names on a line, or one for a vertex that may have no edge.

use super::heading::{self, Columns, Picked};
use super::{Graph, Lexer, either_format};
use crate::base::{Error, Result, Setting, counted, limits, message, quoted};
use crate::format::Notes;
use crate::format::names::name_of;
use crate::format::table::{Guess, has_header};
use crate::format::text::{Field, Line, Statements, integer, is_number, natural};

/// What may follow an edge's ends, beside NetworkX's `{…}`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extras {
    UnitWeights,
    Attributes,
}

pub struct EdgeList {
    pub graph: Graph,
    /// The first line with a weight.
    pub first_weight: Option<usize>,
}

pub fn read(
    mut lines: Statements,
    extras: Extras,
    said: Option<bool>,
    notes: &mut Notes,
) -> Result<EdgeList> {
    let mut lexer = Lexer::new(&lines);
    let columns = heading::take(&mut lines, &mut lexer, said, extras == Extras::Attributes, notes)?;
    // A first line of numbers is judged once the rest is known.
    let first = lines.clone().next().filter(|_| !lexer.has_header && said != Some(false));
    let counts = first.and_then(|line| Some((line, heading::counts(&lexer.record(line).ok()?)?)));
    let mut reading = Reading {
        lexer,
        columns,
        extras,
        graph: Graph::default(),
        joined: Vec::new(),
        first_weight: None,
        has_attributes: false,
    };
    let start = lines.clone().next().map_or(1, |line| line.number);
    lines.skip(counts.iter().len()).try_for_each(|line| reading.add(line))?;
    reading.add_joined(notes)?;
    match counts {
        Some((line, counts)) if said == Some(true) => reading.fill_up(line, &counts, notes)?,
        Some((line, counts)) => {
            reading.check_first(line, &counts, notes).and_then(|()| reading.add(line))?
        }
        None => {}
    }
    if reading.has_attributes {
        notes.read_as("the edges' attributes set aside");
    }
    if reading.graph.edges.is_empty() && reading.graph.vertices.len() > 1 {
        notes.warn(start, "no line has two names, so each is read as a vertex with no edge");
    }
    Ok(EdgeList { graph: reading.graph, first_weight: reading.first_weight })
}

struct Reading<'a> {
    lexer: Lexer,
    columns: Columns,
    extras: Extras,
    graph: Graph,
    /// The lines such as `a-b`, which are an edge or a name, as the other lines will show.
    joined: Vec<(Line<&'a str>, &'a str)>,
    first_weight: Option<usize>,
    has_attributes: bool,
}

impl<'a> Reading<'a> {
    fn add(&mut self, line: Line<&'a str>) -> Result<()> {
        let ends = match self.columns.picked {
            Some(picked) => self.picked_ends(line, picked)?,
            None => self.leading_ends(line)?,
        };
        match &ends[..] {
            [name]
                if !name.is_quoted()
                    && !name.is_group()
                    && name.raw.get(1..).is_some_and(|rest| rest.contains(['-', '–'])) =>
            {
                self.joined.push((line, name.raw));
                limits::CONNECTIONS.check(2 * self.joined.len())
            }
            ends => self.add_ends(line, ends),
        }
    }

    fn add_ends(&mut self, line: Line<&str>, ends: &[Field]) -> Result<()> {
        match ends {
            [] if self.lexer.has_header => Err(line.error("this row names no vertex")),
            [] => Ok(()),
            [lone] => self.graph.vertex(line, lone).map(drop),
            [first, second] => {
                let ends = [self.graph.vertex(line, first)?, self.graph.vertex(line, second)?];
                self.graph.join(ends)
            }
            [_, _, extra, ..] => Err(line.error_at(extra.raw, "an edge has more than two ends").hint(message![
                "put a name with a space in double quotes; for weights or lists of neighbors, say ",
                either_format()
            ])),
        }
    }

    fn leading_ends(&mut self, line: Line<&'a str>) -> Result<Vec<Field<'a>>> {
        let entry = self.lexer.entry(line, self.columns.skipped)?;
        let mut ends = entry.names;
        self.has_attributes |= entry.has_attributes && !line.text.ends_with("{}");
        self.graph.note(entry.link, line.number);
        match &ends[..] {
            [first, _, ..] if first.raw.ends_with(':') => {
                return Err(line
                    .error_at(first.raw, "this could be a wiring, or a vertex and its neighbors")
                    .hint(message![
                        "read it with ",
                        Setting::Wiring,
                        ", or say ",
                        Setting::GraphFormat.set_to("adjacency")
                    ]));
            }
            [only] if self.columns.skipped > 0 => {
                return Err(line.error_at(only.raw, "this row has its index, but only one end"));
            }
            [_, _, _, ..] if self.extras == Extras::Attributes => self.has_attributes = true,
            [_, _, weight] if integer(&weight.text) == Some(1) && !entry.has_attributes => {
                self.first_weight.get_or_insert(line.number);
                self.has_attributes = true;
            }
            _ => return Ok(ends),
        }
        ends.truncate(2);
        Ok(ends)
    }

    fn picked_ends(&mut self, line: Line<&'a str>, picked: Picked) -> Result<Vec<Field<'a>>> {
        let cells = self.lexer.record(line)?.fields;
        // Only a delimiter keeps the place of an empty cell.
        if cells.len() > picked.width || cells.len() < picked.width && !self.lexer.is_table() {
            let found = counted(cells.len(), "column");
            return Err(
                line.error(format!("this row has {found}, but the header has {}", picked.width))
            );
        }
        self.has_attributes |= picked.width > self.columns.skipped + 2;
        let ends = picked.ends.iter().filter_map(|&end| cells.get(end));
        Ok(ends.filter(|end| !end.text.is_empty()).cloned().collect())
    }

    /// `a-b` is a vertex if an edge names it. Otherwise it is an edge, where most edges are written
    /// so or where it joins vertices.
    fn add_joined(&mut self, notes: &mut Notes) -> Result<()> {
        let joined = std::mem::take(&mut self.joined);
        let is_usual = joined.len() >= self.graph.edges.len() && !self.lexer.has_header;
        let is_only_form = self.graph.edges.is_empty();
        for (line, name) in joined {
            let parts = Vec::from_iter(
                name.split(['-', '–']).filter(|part| !part.is_empty()).map(Field::bare),
            );
            let is_vertex = |name: &Field| self.graph.vertices.find(&name_of(name)).is_some();
            let joins_vertices = parts.len() == 2
                && (parts.iter().any(is_vertex) || parts.iter().all(|part| is_number(part.raw)));
            if is_vertex(&Field::bare(name))
                || !(is_usual && (is_only_form || parts.len() == 2) || joins_vertices)
            {
                self.add_ends(line, &[Field::bare(name)])?;
                continue;
            } else if !is_only_form && !parts.iter().all(|part| is_number(part.raw)) {
                let doubt = format!(
                    "{} is read as an edge, but could be one vertex; if it is, put it in double quotes",
                    quoted(name)
                );
                notes.warn(line.number, doubt);
            }
            self.add_ends(line, &parts)?;
        }
        Ok(())
    }

    /// The greatest vertex, if all are numbers.
    fn greatest(&self) -> Option<usize> {
        self.graph.vertices.names().try_fold(0, |greatest, name| Some(natural(name)?.max(greatest)))
    }

    /// Refuses a first line whose numbers count the rest just as well as they name vertices.
    fn check_first(&self, line: Line<&str>, counts: &[usize], notes: &mut Notes) -> Result<()> {
        let (vertices, edges) = (&self.graph.vertices, self.graph.edges.len());
        let has_zero = vertices.find("0").is_some();
        let (could_count, is_doubtful) = match (counts, self.greatest()) {
            (&[count], Some(greatest @ 1..)) => {
                (has_zero && count.checked_sub(1) == Some(greatest), count > greatest)
            }
            (&[count, promised], Some(greatest @ 1..)) => {
                (count >= greatest && promised == edges, false)
            }
            (&[count], None) => (false, count >= vertices.len() || count == edges),
            (&[count, promised], None) => (false, count >= vertices.len() && promised == edges),
            _ => (false, false),
        };
        if could_count {
            let say = |value| Setting::Header.set_to(value);
            return Err(line
                .error("this line could name vertices, or count the vertices and edges")
                .hint(message!["say ", say("no"), " or ", say("yes")]));
        } else if is_doubtful {
            let data = if counts.len() == 1 { "a vertex" } else { "an edge" };
            has_header(line.number, None, Guess::LikelyData(data), notes);
        }
        Ok(())
    }

    /// Holds the graph against its counts, and adds the vertices that have no edge.
    fn fill_up(&mut self, line: Line<&str>, counts: &[usize], notes: &mut Notes) -> Result<()> {
        let (count, edges) = (counts[0], self.graph.edges.len());
        let mismatch = |promised: String, found: String| -> Error {
            line.error(format!("this line promises {promised}, but the file has {found}"))
        };
        if let Some(&promised) = counts
            .get(1)
            .filter(|&&promised| promised != edges && promised.saturating_mul(2) != edges)
        {
            return Err(mismatch(counted(promised, "edge"), edges.to_string()));
        }
        limits::WIRED.check(count).map_err(|error| error.at(line.number, 1))?;
        if self.greatest().is_some() {
            let first = usize::from(self.graph.vertices.find("0").is_none());
            (first..first + count)
                .try_for_each(|vertex| self.graph.vertices.number(&vertex.to_string()).map(drop))?;
        }
        if self.graph.vertices.len() != count {
            let found = if self.graph.vertices.len() > count { "more" } else { "fewer" };
            return Err(mismatch(format!("{count} vertices"), found.into()));
        }
        notes.read_line_as(line.number, "a header of counts");
        Ok(())
    }
}
