//! Formats that are not read. Many of their lines would pass for edges, so each is refused by name.

use crate::base::{Message, Result, Setting, message};
use crate::format::table::{Splitter, common_delimiter};
use crate::format::text::{Document, Line, Statements, integer, is_number, unwrapped, words};

/// How many lines are searched for a format's mark.
const SAMPLE: usize = 20;

/// A format, and NetworkX's function that reads it.
struct Foreign(&'static str, &'static str);

pub fn refuse(document: &Document) -> Result<()> {
    if let Some(banner) = document
        .lines()
        .take(SAMPLE)
        .find(|line| line.text.to_lowercase().contains("%matrixmarket"))
    {
        return Err(banner.error("this is Matrix Market").hint(as_matrix()));
    }
    let top = Vec::from_iter(document.statements().take(SAMPLE));
    for (place, line) in top.iter().enumerate() {
        if let Some(foreign) = announced_by(&top[place..], place == 0) {
            return Err(refusal(*line, foreign));
        }
    }
    let is_dimacs_edge = |line: &&Line<&str>| matches!(Vec::from_iter(words(line.text))[..], ["e", a, b] if is_number(a) && is_number(b));
    if let Some(edge) =
        top.iter().find(is_dimacs_edge).filter(|_| top.iter().filter(is_dimacs_edge).count() > 1)
    {
        return Err(edge
            .error("DIMACS needs a problem line above its edges")
            .hint("write p edge VERTICES EDGES"));
    } else if is_adjacency_matrix(document.statements()) {
        return Err(top[0].error("this is an adjacency matrix").hint(as_matrix()));
    }
    Ok(())
}

/// NetworkX gives a vertex with its degree, and then a line with attributes for each neighbor.
pub fn refuse_multiline_lists(mut lines: Statements) -> Result<()> {
    let Some(first) = lines.clone().next() else { return Ok(()) };
    let has_no_edges =
        lines.clone().nth(1).is_some() && lines.clone().all(|line| line.text.ends_with(" 0"));
    if has_no_edges || lines.any(|line| line.text.ends_with('}')) {
        return Err(refusal(
            first,
            Foreign("a multiline adjacency list", "read_multiline_adjlist"),
        ));
    }
    Ok(())
}

fn refusal(line: Line<&str>, Foreign(name, reader): Foreign) -> crate::base::Error {
    line.error(format!("this is {name}, which is not read"))
        .hint(format!("convert it with NetworkX: {reader}, and then write_adjlist"))
}

fn as_matrix() -> Message {
    message![
        "read it with ",
        Setting::Matrix,
        ", with 1 on the diagonal if a press toggles its own vertex"
    ]
}

/// The format whose opening is the first of these lines.
fn announced_by(lines: &[Line<&str>], is_top: bool) -> Option<Foreign> {
    let text_of = |line: &Line<&str>| unwrapped(line.text).to_lowercase();
    let (text, next) = (text_of(&lines[0]), lines.get(1).map(text_of).unwrap_or_default());
    let keyword = text.split(|symbol: char| !symbol.is_alphabetic()).next().unwrap_or_default();
    let after = text[keyword.len()..].trim_start();
    let opens =
        |bracket| after.starts_with(bracket) || after.is_empty() && next.starts_with(bracket);
    let is_block = text.contains('{') && !text.ends_with("{}") && !text.contains("{'")
        || next.starts_with('{');
    let has_tag = |tag| lines.iter().any(|line| line.text.contains(tag));
    let is_json = ["{\"", "[{\""]
        .iter()
        .any(|start| (text.clone() + &next).replace(' ', "").starts_with(start));
    Some(match keyword {
        "graph" if opens('[') => Foreign("GML", "read_gml"),
        "graph" | "digraph" | "strict" if is_block => Foreign("DOT", "nx_pydot.read_dot"),
        "leda" if after.starts_with(".graph") => Foreign("LEDA", "read_leda"),
        "" if text.starts_with('<') && has_tag("<gexf") => Foreign("GEXF", "read_gexf"),
        "" if text.starts_with("<?xml") || text.starts_with("<graphml") => {
            Foreign("GraphML", "read_graphml")
        }
        "" if ["*vertices", "*network", "*edges", "*arcs"]
            .iter()
            .any(|mark| text.starts_with(mark)) =>
        {
            Foreign("Pajek", "read_pajek")
        }
        "" if is_top && is_json => Foreign("JSON", "node_link_graph or from_dict_of_lists"),
        _ => return None,
    })
}

/// Whether it is a square of 0 and 1, or a table with the same labels on both its margins.
fn is_adjacency_matrix(lines: Statements) -> bool {
    /// With two columns, it could be edges.
    const NARROWEST: usize = 3;
    let Some(first) = lines.clone().next() else { return false };
    let entries = |line: Line<&str>| {
        Vec::from_iter(words(line.text.trim_matches(['[', ']', ' ', ','])).map(integer))
    };
    let (width, height) = (entries(first).len(), || lines.clone().count());
    let is_row = |line| {
        entries(line).iter().all(|entry| matches!(entry, Some(0 | 1)))
            && entries(line).len() == width
    };
    if width >= NARROWEST && lines.clone().all(is_row) {
        return height() == width;
    }
    let Some(mut splitter) =
        common_delimiter(lines.clone().map(|line| line.text)).map(Splitter::new)
    else {
        return false;
    };
    let Ok(header) = splitter.record(first) else { return false };
    let mut rows = lines.clone().skip(1).map_while(|line| splitter.record(line).ok());
    let is_labelled = |name| {
        rows.next().is_some_and(|row| {
            row.texts().next() == Some(name) && row.texts().skip(1).all(is_number)
        })
    };
    let is_binary = |line| entries(line).iter().skip(1).all(|entry| matches!(entry, Some(0 | 1)));
    header.margin() == 1
        && header.texts().all(is_labelled)
        && height() == header.fields.len()
        && (width >= NARROWEST || lines.clone().skip(1).all(is_binary))
}
