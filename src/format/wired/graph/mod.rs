//! Graphs, on which a press toggles a vertex and its neighbors.
//!
//! `dimacs` and `graph6` announce themselves. What is left is a table of names, which is read as
//! `edges` or as `adjacency` lists, whichever alone fits. Both add to the `vertices`, which are
//! sorted at the end. A `stream` holds many graphs, each `numbered`.

mod adjacency;
mod code;
mod dimacs;
mod edges;
mod graph6;
mod named;
mod numbered;
mod stream;
mod unpack;
mod vertices;

use std::io::Read;

use named::Found;
pub(in crate::format) use named::{NamedGraph, Neighborhood};
pub(crate) use numbered::EdgeList;
pub use numbered::NumberedGraph;
pub(crate) use stream::GraphStream;

use crate::base::{Error, Result, Setting, counted, message, named};
use crate::format::signature::Signature;
use crate::format::table::{self, Contents, Frame, Said, Table, statements};
use crate::format::text::{Document, Notes, Source, Span, integer, unwrapped, words};
use crate::puzzle::Wiring;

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
    let Found { graph, marks } = read(input, None, Said::default(), &mut Notes::default())?;
    graph.wiring(Neighborhood { is_directed: marks.is_directed(false)?, is_open: false })
}

pub(in crate::format) fn read(
    input: impl Read,
    format: Option<GraphFormat>,
    said: Said,
    notes: &mut Notes,
) -> Result<Found> {
    let document = Document::read(Source::open(input)?.into_lines())?;
    let mut lines = Vec::from_iter(statements(document.span()));
    if lines.is_empty() {
        return Err(Error::input("there is no graph").at(1, 1));
    }
    // A spreadsheet may have put every line in quotes.
    if lines.iter().all(|line| unwrapped(line.text).len() < line.text.len()) {
        for line in lines.iter_mut() {
            *line = line.part(unwrapped(line.text));
        }
    }
    match (format, Signature::find(document.span())) {
        (Some(GraphFormat::Dimacs), _) | (None, Some((Signature::Dimacs, _))) => {
            dimacs::read(&lines, notes)
        }
        (Some(GraphFormat::Graph6), _) => graph6::read(&lines, notes),
        (None, Some((Signature::NetworkX, _))) => {
            adjacency::read_as_announced(&Table::of_names(lines), notes)
        }
        (None, Some((other, line))) => Err(other.refusal(line)),
        (None, None) if graph6::is_announced(&lines) => graph6::read(&lines, notes),
        _ => {
            let table = Table::of_names(lines);
            let fits = |frame: &Frame| {
                // Most lines of two numbers are edges, and this saves reading the rest to see that.
                if frame
                    .counts
                    .is_some_and(|it| it.second.is_some_and(|edges| edges != frame.body.len()))
                {
                    return Err(Error::input("this line counts no edges"));
                }
                let graph = read_names(&table, frame, format, &mut Notes::default())?.graph;
                Ok(format!(
                    "{} vertices and {}",
                    graph.vertices,
                    counted(graph.edges.len(), "edge")
                ))
            };
            read_names(
                &table,
                &table::frame(&table, Contents::Edges, said, notes, fits)?,
                format,
                notes,
            )
        }
    }
}

/// Lines of one or two names mean the same in both grammars. Of longer ones, just one must make sense.
fn read_names(
    table: &Table,
    frame: &Frame,
    format: Option<GraphFormat>,
    notes: &mut Notes,
) -> Result<Found> {
    let either = || {
        let say = |format| Setting::GraphFormat.set_to(format);
        message!["say ", say(GraphFormat::Edges), " or ", say(GraphFormat::Adjacency)]
    };
    let as_lists = |notes: &mut Notes| adjacency::read_if_regular(table, frame, notes);
    match format {
        Some(GraphFormat::Adjacency) => return adjacency::read(table, frame, notes),
        Some(_) => return Ok(edges::read(table, frame, true, notes)?.0),
        None => refuse_matrix(table, frame)?,
    }
    match edges::read(table, frame, false, notes) {
        Ok((_, Some(weighted))) if as_lists(&mut Notes::default()).is_some() => Err(weighted
            .error("this line could be an edge of weight 1, or a vertex and two neighbors")
            .hint(either())),
        Ok((found, _)) => Ok(found),
        Err(error) if error.advice().is_none() => as_lists(notes).ok_or(error.hint(either())),
        Err(error) => as_lists(notes).ok_or(error),
    }
}

/// A square of 0 and 1 is an adjacency matrix, if it has labels or is too wide for edges.
fn refuse_matrix(table: &Table, frame: &Frame) -> Result<()> {
    let side = frame.body.len();
    let is_row = |line: &Span| {
        let entries =
            words(line.text.trim_matches(['[', ']', ' ', ','])).skip(frame.has_index.into());
        entries.clone().count() == side && entries.map(integer).all(|it| matches!(it, Some(0 | 1)))
    };
    let has_labels = frame.has_index
        && table.rows(frame.body).map(|row| row.tokens[0]).eq(frame.labels().iter().copied());
    match frame.body.first() {
        Some(first) if (side > 2 || has_labels) && frame.body.iter().all(is_row) => {
            let advice = message![
                "read it with ",
                Setting::Matrix,
                ", with 1 on the diagonal if a press toggles its own vertex"
            ];
            Err(first.error("this is an adjacency matrix").hint(advice))
        }
        _ => Ok(()),
    }
}
