//! A file that holds one graph, as a [`Code`].

use super::code::{Code, HEADERS, is_digit};
use super::named::{Found, Marks};
use crate::base::{Error, Result, limits};
use crate::format::table::is_heading;
use crate::format::text::{Notes, Span, is_gap};
use crate::puzzle::Names;

fn text_of(line: Span<'_>) -> &str {
    line.text.trim_start().trim_end_matches(is_gap)
}

/// A word could also be a lone vertex. It is a code if it has a code's mark, if it is all there is,
/// or if it has just the right length and no edge follows.
pub fn is_announced(lines: &[Span]) -> bool {
    let mut rest = lines.iter().copied().filter(|line| !is_heading(line.text));
    let Some(text) = rest.next().map(text_of) else { return false };
    let is_marked = text
        .strip_prefix([':', ';', '&'])
        .is_some_and(|code| !code.is_empty() && code.bytes().all(is_digit));
    let mut has_no_edges = || rest.all(|line| !text_of(line).contains(is_gap));
    HEADERS.iter().any(|header| text.starts_with(header))
        || is_marked
        || text.bytes().all(is_digit) && lines.len() == 1
        || Code::parse(text).is_ok() && has_no_edges()
}

pub fn read(lines: &[Span], notes: &mut Notes) -> Result<Found> {
    let mut graph = None;
    for &line in lines {
        if is_heading(line.text) {
            notes.set_aside(line.number);
            continue;
        }
        let code = Code::parse(text_of(line)).map_err(|error| error.at(line.number, 1));
        if let (Some(_), code) = (&graph, &code) {
            let name = code.as_ref().map_or("graph6", |code| code.kind.name());
            return Err(line
                .error(format!("a second {name} graph begins here"))
                .hint("give one graph at a time"));
        }
        graph = Some((code?, line.number));
    }
    let (code, line) = graph.ok_or_else(|| Error::input("there is no line of graph6").at(1, 1))?;
    let mut edges = Vec::new();
    code.for_each_edge(|edge| {
        edges.push(edge);
        limits::CONNECTIONS.check(2 * edges.len())
    })?;
    let is_digraph6 = code.is_directed();
    let marks = Marks { is_digraph6, two_way: (!is_digraph6).then_some(line), arrow: None };
    Ok(Found::new(code.vertices as usize, edges, Names::Numbered(0), marks))
}
