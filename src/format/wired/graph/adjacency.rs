//! Adjacency lists: a vertex and then its neighbors on each line, as NetworkX writes them.

use super::named::Found;
use super::vertices::Graph;
use crate::base::{Error, Result, Setting, message, quoted};
use crate::format::signature::Signature;
use crate::format::table::{Frame, Table, Token};
use crate::format::text::{Notes, Span, is_number};

/// Lists that the user has announced, in which a colon may follow the first name.
pub fn read(table: &Table, frame: &Frame, notes: &mut Notes) -> Result<Found> {
    notes.read_as("adjacency lists");
    gather(Graph::new(table, false), table, frame.body, true)?.0.finish(frame.counts)
}

/// Lists that NetworkX has announced. It does not quote a name with a space.
pub fn read_as_announced(table: &Table, notes: &mut Notes) -> Result<Found> {
    // Its other form gives a vertex with its degree, and then a line for each neighbor.
    let lines = &table.lines;
    if lines.iter().any(|line| line.text.ends_with('}'))
        || lines.len() > 1 && lines.iter().all(|line| line.text.ends_with(" 0"))
    {
        return Err(Signature::Foreign("a multiline adjacency list", "read_multiline_adjlist")
            .refusal(lines[0]));
    }
    notes.read_as("adjacency lists");
    regular(Graph::new(table, true), table, lines)?.finish(None)
}

/// Lists that nothing announces, if they can hardly be anything else. Two names and a number on
/// every line could be edges with weights.
pub fn read_if_regular(table: &Table, frame: &Frame, notes: &mut Notes) -> Option<Found> {
    let mut rows = table.rows(frame.body);
    let could_be_edges =
        rows.all(|row| matches!(row.tokens[..], [_, _, weight] if is_number(weight.0)));
    let graph =
        regular(Graph::new(table, false), table, frame.body).ok().filter(|_| !could_be_edges)?;
    let has_list = table.rows(frame.body).any(|row| row.tokens.len() > 2);
    let found = graph.finish(frame.counts).ok().filter(|_| has_list && !frame.has_index)?;
    notes.read_as("adjacency lists");
    Some(found)
}

/// The graph, if each vertex begins just one line.
fn regular<'t, 'a>(
    graph: Graph<'t, 'a>,
    table: &Table,
    lines: &[Span<'a>],
) -> Result<Graph<'t, 'a>> {
    let (graph, lists) = gather(graph, table, lines, false)?;
    let Some((&(count, line), vertex)) = lists.iter().zip(0..).find(|(lists, _)| lists.0 != 1)
    else {
        return Ok(graph);
    };
    let name = quoted(graph.vertices.register.name(vertex));
    let reason = format!(
        "{name} begins {count} lines, but NetworkX gives each vertex one: a line is amiss, or a name has a space"
    );
    let advice = message![
        "put such names in double quotes, or say ",
        Setting::GraphFormat.set_to("adjacency")
    ];
    Err(Error::input(reason).at(line, 1).hint(advice))
}

/// The graph, and for each vertex how many lines it begins and where it is first named.
fn gather<'t, 'a>(
    mut graph: Graph<'t, 'a>,
    table: &Table,
    lines: &[Span<'a>],
    has_colons: bool,
) -> Result<(Graph<'t, 'a>, Vec<(usize, usize)>)> {
    let mut lists = Vec::new();
    for &line in lines.iter().filter(|&&line| !table.is_ruling(line)) {
        let mut names = graph.row(line)?.tokens;
        if let Some((first, rest)) =
            names.first().and_then(|it| it.0.split_once(':')).filter(|_| has_colons)
        {
            names.splice(..1, [Token(first.trim()), Token(rest.trim())]);
        }
        let mut own = None;
        for &name in names.iter().filter(|name| !name.is_empty()) {
            let vertex = graph.vertex(line, name, false)?;
            lists.resize(graph.vertices.register.len(), (0, line.number));
            match own {
                Some(own) => graph.join([own, vertex])?,
                None => lists[*own.insert(vertex) as usize].0 += 1,
            }
        }
    }
    Ok((graph, lists))
}
