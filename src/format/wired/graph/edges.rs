//! Edge lists: two names on a line, or one for a vertex that may have no edge.

use super::named::Found;
use super::vertices::Graph;
use crate::base::{Result, Setting, counted, message, quoted};
use crate::format::table::{Frame, Row, Table, Token};
use crate::format::text::{Notes, Span, integer, is_gap, is_number};

/// The graph, and the first line that has a weight. `has_attributes` says that any fields may
/// follow an edge's ends. Otherwise only NetworkX's `{…}` may, or a weight of 1.
pub fn read<'a>(
    table: &Table<'a>,
    frame: &Frame<'_, 'a>,
    has_attributes: bool,
    notes: &mut Notes,
) -> Result<(Found, Option<Span<'a>>)> {
    let column = |names: &[&str]| frame.labels().iter().position(|label| label.is_any(names));
    let named_ends = column(&["source", "from"]).zip(column(&["target", "to"]));
    let (from, to) = named_ends.unwrap_or((0, 1));
    let weight = if named_ends.is_some() { column(&["weight"]) } else { Some(2) };
    // Gephi says of each edge whether it is directed.
    let kind = column(&["type"]);
    let mut graph =
        Graph::new(table, frame.body.first().is_some_and(|line| line.text.ends_with('}')));
    let mut alone = Vec::new();
    let mut weighted = None;
    let mut has_extras = false;
    let corner = usize::from(frame.has_corner && frame.has_index && table.is_delimited());
    let margin = frame.header.as_ref().map(|header| header.margin.saturating_sub(corner));
    for &line in frame.body.iter().filter(|&&line| !table.is_ruling(line)) {
        frame.check_row(line)?;
        let mut row = graph.row(line)?;
        if row.tokens.first().is_some_and(|first| first.0.ends_with(':')) {
            let advice = message![
                "read it with ",
                Setting::Wiring,
                ", or say ",
                Setting::GraphFormat.set_to("adjacency")
            ];
            return Err(line
                .error("this could be a wiring, or a vertex and its neighbors")
                .hint(advice));
        }
        let dictionary =
            row.tokens.pop_if(|last| last.0.starts_with('{') && last.bracketed().is_some());
        // Only below a header does an empty cell keep its place.
        let start = margin.unwrap_or(row.margin) + usize::from(frame.has_index);
        if frame.header.is_none() {
            row.tokens.retain(|token| !token.is_empty());
        }
        let cell = |column: usize| row.cell(start + column);
        let width = row.end().saturating_sub(start);
        let weight = weight.and_then(cell);
        check_weight(&row, weight, dictionary)?;
        if let Some(kind) = kind.and_then(cell).filter(|it| it.is_any(&["directed", "undirected"]))
        {
            graph.mark_direction(line, kind.is_any(&["directed"]));
        }
        if named_ends.is_some() {
            check_width(&row, width, frame, table)?;
        } else if width == 3
            && !has_attributes
            && dictionary.is_none()
            && weight.is_some_and(|it| integer(it.bare()) == Some(1))
        {
            weighted.get_or_insert(line);
        } else if let (Some(extra), false) =
            (cell(2).or(row.tokens.last().copied().filter(|_| width > 2)), has_attributes)
        {
            return Err(line.error_at(
                extra.0,
                "an edge has more than two ends, unless a name with a space lacks its quotes",
            ));
        }
        has_extras |= width > 2 || dictionary.is_some_and(|it| it.0 != "{}");
        match (cell(from), cell(to)) {
            (Some(first), Some(second)) => {
                let ends = [graph.vertex(line, first, false)?, graph.vertex(line, second, false)?];
                graph.join(ends)?;
            }
            (Some(only), None) => alone.push((line, only)),
            (None, Some(only)) => {
                return Err(line
                    .error_at(only.0, "this edge has lost its first end")
                    .hint("name it, or put a lone vertex in the first column"));
            }
            (None, None) => return Err(line.error("this row names no vertex")),
        }
    }
    add_alone(&mut graph, &alone, frame.header.is_some())?;
    let found = graph.finish(frame.counts)?;
    if has_extras {
        notes.read_as("the edges' attributes set aside");
    }
    Ok((found, weighted))
}

/// An edge of weight 0 could be no edge at all.
fn check_weight(row: &Row, weight: Option<Token>, dictionary: Option<Token>) -> Result<()> {
    let in_dictionary =
        dictionary.and_then(|it| it.0.split_once("'weight':")?.1.split([',', '}']).next());
    match weight
        .map(Token::bare)
        .or(in_dictionary)
        .filter(|weight| integer(weight.trim()) == Some(0))
    {
        Some(zero) => Err(row
            .line
            .error_at(zero, "an edge of weight 0 could be an edge, or none")
            .hint("delete the line, or its weight")),
        None => Ok(()),
    }
}

/// Only a delimiter keeps the place of an empty cell.
fn check_width(row: &Row, width: usize, frame: &Frame, table: &Table) -> Result<()> {
    let labels = frame.labels().len();
    let may_be_short =
        table.is_delimited() && (!frame.has_index || row.line.text.ends_with(is_gap));
    if width > labels || width < labels && !may_be_short {
        return Err(row.line.error(format!(
            "this row has {}, but the header has {labels}",
            counted(width, "column")
        )));
    }
    Ok(())
}

/// Adds the names that stand alone on their lines. `a-b` is an edge where all edges are written so,
/// and a vertex where an edge names it.
fn add_alone(graph: &mut Graph, alone: &[(Span, Token)], has_header: bool) -> Result<()> {
    let has_edges = !graph.edges.is_empty();
    for &(line, name) in alone {
        let is_plain =
            name.quoted().or(name.bracketed()).is_none() && !is_number(name.0) && !has_header;
        let is_new = graph.vertices.register.find(name.0).is_none();
        match Vec::from_iter(name.0.split(['-', '–', ' ']))[..] {
            [from, to]
                if is_plain
                    && !name.0.contains(' ')
                    && (!has_edges || is_number(from) && is_number(to)) =>
            {
                let ends = [
                    graph.vertex(line, Token(from), false)?,
                    graph.vertex(line, Token(to), false)?,
                ];
                graph.join(ends)?;
            }
            [_, _, ..] if is_plain && is_new => {
                let error =
                    line.error(format!("{} could be an edge, or one vertex", quoted(name.0)));
                return Err(
                    error.hint("write all edges in one way, and put such a name in double quotes")
                );
            }
            _ => drop(graph.vertex(line, name, true)?),
        }
    }
    Ok(())
}
