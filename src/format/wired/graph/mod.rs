//! Graphs, on which a press toggles a vertex and its neighbors.
//!
//! One grammar reads the whole input. `dimacs` and `graph6` announce themselves, and so do the
//! formats that `foreign` refuses by name. What is left is lines of names, which the `lexer` cuts
//! up. They are read as `edges` or as `adjacency` lists, whichever alone fits. Both add to a
//! [`Graph`], which sorts its vertices at the end. A `stream` holds many graphs, each `numbered`.

mod adjacency;
mod code;
mod dimacs;
mod edges;
mod foreign;
mod graph6;
mod heading;
mod lexer;
mod named;
mod numbered;
mod stream;
mod unpack;

use std::io::Read;

use adjacency::Adjacency;
use lexer::{Lexer, Link};
use named::{Found, Marks};
pub(in crate::format) use named::{NamedGraph, Neighborhood};
pub(crate) use numbered::EdgeList;
pub use numbered::NumberedGraph;
pub(crate) use stream::GraphStream;

use crate::base::{Error, Message, Result, Setting, limits, message, named};
use crate::format::Notes;
use crate::format::names::{Register, name_of};
use crate::format::table::elided;
use crate::format::text::{Document, Field, Line, SPREADSHEET_ERRORS};
use crate::puzzle::{Names, Wiring};

/// How a graph is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GraphFormat {
    /// The two ends of an edge on each line, and then any attributes.
    Edges,
    /// A vertex and its neighbors on each line.
    Adjacency,
    /// DIMACS, or the PACE challenges' form of it.
    Dimacs,
    /// graph6, sparse6 or digraph6.
    Graph6,
}

named!(GraphFormat, "graph format", {
    Edges => "edges",
    Adjacency => "adjacency",
    Dimacs => "dimacs",
    Graph6 => "graph6",
});

/// Reads an edge list, adjacency lists, DIMACS, graph6, sparse6 or digraph6, told apart by their content.
/// The vertices stand in the natural order of their names.
/// [`Description::read_graph`](crate::format::Description::read_graph) also gives the notes.
///
/// # Errors
/// If the text is no such graph, could be two, or is past a limit.
pub fn read_graph(input: impl Read) -> Result<Wiring> {
    let Found { graph, marks } = read(input, None, None, &mut Notes::default())?;
    graph.wiring(Neighborhood { is_directed: marks.is_directed(false)?, is_open: false })
}

pub(in crate::format) fn read(
    input: impl Read,
    format: Option<GraphFormat>,
    header: Option<bool>,
    notes: &mut Notes,
) -> Result<Found> {
    let document = Document::read(input)?;
    let lines = document.statements();
    if lines.clone().next().is_none() {
        return Err(Error::input("there is no graph").at(1, 1));
    }
    match format {
        Some(GraphFormat::Edges) => {
            edges::read(lines, edges::Extras::Attributes, header, notes)?.graph.finish()
        }
        Some(GraphFormat::Adjacency) => Adjacency::read(lines, header, notes)?.graph.finish(),
        Some(GraphFormat::Dimacs) => dimacs::read(lines, notes),
        None if dimacs::is_announced(lines.clone()) => dimacs::read(lines, notes),
        Some(GraphFormat::Graph6) => graph6::read(lines, notes),
        None if graph6::is_announced(lines.clone()) => graph6::read(lines, notes),
        None if adjacency::is_announced(&document) => Adjacency::read_as_announced(lines, notes),
        None => foreign::refuse(&document).and_then(|()| read_names(&document, header, notes)),
    }
}

/// Lines of one or two names mean the same in both grammars. Of longer ones, just one must make sense.
fn read_names(document: &Document, header: Option<bool>, notes: &mut Notes) -> Result<Found> {
    let (mut edge_notes, mut list_notes) = (notes.clone(), notes.clone());
    let as_edges =
        edges::read(document.statements(), edges::Extras::UnitWeights, header, &mut edge_notes);
    let mut as_lists = || {
        Adjacency::read(document.statements(), header, &mut list_notes)
            .ok()
            .filter(Adjacency::is_telling)
    };
    match as_edges {
        Ok(edges) => match edges.first_weight.filter(|_| as_lists().is_some()) {
            Some(line) => Err(Error::input(
                "this line could be an edge of weight 1, or a vertex and two neighbors",
            )
            .at(line, 1)
            .hint(message!["say ", either_format()])),
            None => {
                *notes = edge_notes;
                edges.graph.finish()
            }
        },
        Err(not_edges) => {
            let lists = as_lists().ok_or(not_edges)?;
            *notes = list_notes;
            lists.graph.finish()
        }
    }
}

fn either_format() -> Message {
    let say = |format| Setting::GraphFormat.set_to(format);
    message![say(GraphFormat::Edges), " or ", say(GraphFormat::Adjacency)]
}

/// A graph whose vertices have names.
#[derive(Default)]
struct Graph {
    vertices: Register,
    edges: Vec<[u32; 2]>,
    marks: Marks,
}

impl Graph {
    fn vertex(&mut self, line: Line<&str>, name: &Field) -> Result<u32> {
        let is_one_of =
            |marks: &[&str]| marks.iter().any(|mark| mark.eq_ignore_ascii_case(name.raw));
        if is_one_of(&["nan", "n/a", "<na>", "inf", "infinity"]) || is_one_of(&SPREADSHEET_ERRORS) {
            return Err(line
                .error_at(name.raw, "a vertex is missing")
                .hint("name it, or delete the edge"));
        } else if is_one_of(&["..", "..."]) {
            return Err(elided(line.number, line.column_of(name.raw)));
        }
        self.vertices.number(&name_of(name))
    }

    fn note(&mut self, link: Option<Link>, line: usize) {
        match link {
            Some(Link::Arrow) => self.marks.arrow.get_or_insert(line),
            Some(Link::TwoWay) => self.marks.two_way.get_or_insert(line),
            None => return,
        };
    }

    fn join(&mut self, ends: [u32; 2]) -> Result<()> {
        self.edges.push(ends);
        limits::CONNECTIONS.check(2 * self.edges.len())
    }

    fn finish(mut self) -> Result<Found> {
        let sorted = std::mem::take(&mut self.vertices).sorted();
        self.edges
            .iter_mut()
            .flatten()
            .for_each(|vertex| *vertex = sorted.places[*vertex as usize]);
        let (count, lights) = (sorted.names.len(), sorted.names.clone());
        Ok(Found::new(
            count,
            self.edges,
            Names::Listed { lights, buttons: sorted.names },
            self.marks,
        ))
    }
}
