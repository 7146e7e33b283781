//! Adjacency lists: a vertex and then its neighbors on each line, as NetworkX writes them.

use super::{Found, Graph, Lexer, foreign};
use crate::base::{Error, Result, Setting, message, quoted};
use crate::format::Notes;
use crate::format::table::{Guess, has_header};
use crate::format::text::{Document, Field, Statements, is_number};

/// Whether it opens with NetworkX's comments, of which the second is the time.
pub fn is_announced(document: &Document) -> bool {
    let filled = document.lines().filter(|line| !line.is_blank());
    filled
        .take(2)
        .skip(1)
        .any(|line| line.text.trim_start_matches([' ', '"']).starts_with("# GMT "))
}

#[derive(Default)]
pub struct Adjacency {
    pub graph: Graph,
    vertices: Vec<Vertex>,
    /// The most names on a line.
    widest: usize,
    has_repeats: bool,
    /// `a: b c` could also be a wiring.
    has_colons: bool,
    /// Whether some line is not two names and a number.
    rules_out_weights: bool,
}

#[derive(Clone, Copy)]
struct Vertex {
    first_line: usize,
    last_line: usize,
    /// How many lines it begins.
    lists: usize,
}

impl Adjacency {
    pub fn read(mut lines: Statements, said: Option<bool>, notes: &mut Notes) -> Result<Self> {
        if let Some(first) = lines.clone().next()
            && has_header(first.number, said, Guess::Data, notes)
        {
            lines.next();
        }
        Self::read_with(Lexer::new(&lines), lines, notes)
    }

    fn read_with(mut lexer: Lexer, lines: Statements, notes: &mut Notes) -> Result<Self> {
        let mut lists = Self::default();
        for line in lines {
            let mut entry = lexer.entry(line, 0)?;
            if entry.has_attributes {
                return Err(line.error("a list of neighbors has no attributes").hint(message![
                    "if this is an edge, say ",
                    Setting::GraphFormat.set_to("edges")
                ]));
            }
            lists.graph.note(entry.link, line.number);
            let Some(first) = entry.names.first_mut() else { continue };
            if let Some(name) = first.raw.strip_suffix(':').filter(|name| !name.is_empty()) {
                *first = Field::bare(name);
                lists.has_colons = true;
            }
            lists.widest = lists.widest.max(entry.names.len());
            lists.rules_out_weights |=
                !matches!(&entry.names[..], [_, _, weight] if is_number(&weight.text));
            let mut own = None;
            for name in &entry.names {
                let vertex = lists.graph.vertex(line, name)?;
                lists.count(vertex, line.number, own.is_none());
                match own {
                    None => own = Some(vertex),
                    Some(own) => lists.graph.join([own, vertex])?,
                }
            }
        }
        notes.read_as("adjacency lists");
        Ok(lists)
    }

    /// NetworkX gives each vertex one line, but does not quote a name with a space.
    pub fn read_as_announced(lines: Statements, notes: &mut Notes) -> Result<Found> {
        foreign::refuse_multiline_lists(lines.clone())?;
        let mut lexer = Lexer::new(&lines);
        lexer.has_tuples = true;
        let lists = Self::read_with(lexer, lines, notes)?;
        match lists.irregularity() {
            Some(error) if lists.widest > 2 => return Err(error),
            Some(error) => notes.warn(error.line().unwrap_or(1), error.reason().clone()),
            None => {}
        }
        lists.graph.finish()
    }

    /// Whether the lines can hardly be anything else, though nothing announces them.
    pub fn is_telling(&self) -> bool {
        self.widest > 2
            && self.rules_out_weights
            && !self.has_repeats
            && !self.has_colons
            && self.irregularity().is_none()
    }

    fn count(&mut self, vertex: u32, line: usize, begins_line: bool) {
        self.vertices
            .resize(self.graph.vertices.len(), Vertex { first_line: line, last_line: 0, lists: 0 });
        let vertex = &mut self.vertices[vertex as usize];
        self.has_repeats |= std::mem::replace(&mut vertex.last_line, line) == line;
        vertex.lists += usize::from(begins_line);
    }

    /// The first vertex that begins no line, or several.
    fn irregularity(&self) -> Option<Error> {
        let (vertex, number) =
            self.vertices.iter().zip(0..).find(|(vertex, _)| vertex.lists != 1)?;
        let (name, lists) = (quoted(self.graph.vertices.name(number)), vertex.lists);
        let reason = format!(
            "{name} begins {lists} lines, but NetworkX gives each vertex one: a line is amiss, or a name has a space"
        );
        let advice = message![
            "put such names in double quotes, or say ",
            Setting::GraphFormat.set_to("adjacency")
        ];
        Some(Error::input(reason).at(vertex.first_line, 1).hint(advice))
    }
}
