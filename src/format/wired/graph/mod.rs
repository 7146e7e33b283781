//! Graphs, on which a press toggles a vertex and its neighbors.

mod graph6;

use std::borrow::Cow;
use std::io::Read;

use super::names::Register;
use crate::algebra::Sparse;
use crate::base::{Error, Result, Setting, counted, limits, message, quoted};
use crate::format::board::plain_char;
use crate::format::text::{
    Line, Lines, Source, content, expect_natural, fields, integer, is_fractional, natural,
};
use crate::puzzle::{Connections, Names, Wiring};

/// Reads an edge list, DIMACS or graph6, told apart by their content. The vertices stand in the
/// natural order of their names.
///
/// # Errors
/// If the text is no such graph, or past a limit.
pub fn read_graph(input: impl Read) -> Result<Wiring> {
    let mut lines = Source::open(input)?.into_lines();
    let mut head = Vec::new();
    while let Some(line) = next_content(&mut lines)? {
        let words: Vec<&str> = fields(content(&line.text)).take(5).collect();
        if let ["p" | "P", _, vertices, ..] = words[..]
            && natural(vertices).is_some()
        {
            return dimacs(&line, &mut lines);
        }
        let is_numbers = words.iter().all(|word| natural(word).is_some());
        head.push(line);
        if is_numbers || !limits::TITLE_LINES.allows(head.len()) {
            break;
        }
    }
    let is_graph6 = |line: &Line| graph6::is_graph6(line.text.trim());
    match &head[..] {
        [] => Err(lines.error_at_end("there is no graph")),
        [only] if is_graph6(only) => {
            let (vertices, edges) = graph6::read(only, only.text.trim())?;
            wire(vertices, edges, Names::Numbered(0))
        }
        [first, second, ..]
            if head.iter().all(is_graph6) && graph6::read(first, first.text.trim()).is_ok() =>
        {
            Err(second.error("a second graph6 graph begins here").hint("give one graph at a time"))
        }
        _ => {
            head.into_iter().rev().for_each(|line| lines.put_back(line));
            edge_list(&mut lines)
        }
    }
}

fn next_content(lines: &mut Lines) -> Result<Option<Line>> {
    lines
        .find(|line| {
            !line.as_ref().is_ok_and(|line| {
                line.is_blank() && !line.text.contains('|') || content(&line.text).is_empty()
            })
        })
        .transpose()
}

pub(in crate::format) fn wire(
    vertices: usize,
    edges: Vec<[u32; 2]>,
    names: Names,
) -> Result<Wiring> {
    let own = (0..vertices as u32).map(|vertex| (vertex, vertex, 1));
    let entries = edges.into_iter().flat_map(|[a, b]| [(a, b, 1), (b, a, 1)]).chain(own).collect();
    Wiring::from_parts(
        Connections::Sparse(Sparse::from_entries(vertices, vertices, entries)?),
        Some(names),
    )
}

/// `p edge VERTICES EDGES`, and then `e A B` for each edge.
fn dimacs(header: &Line, lines: &mut Lines) -> Result<Wiring> {
    let mut words = fields(content(&header.text)).skip(2);
    let vertices = expect_natural(header, words.next(), "the number of vertices")?;
    let promised = expect_natural(header, words.next(), "the number of edges")?;
    limits::WIRED.check(vertices).map_err(|error| error.at(header.number, 1))?;
    let (mut edges, mut ends_seen) = (Vec::new(), [false; 2]);
    while let Some(line) = next_content(lines)? {
        let mut words = fields(content(&line.text));
        match words.next() {
            Some("e" | "E") => {}
            Some("n" | "N") | None => continue,
            Some(word) if word.starts_with(['c', 'C']) => continue,
            Some(word) => {
                return Err(line.error_at(word, format!("expected e or c, found {}", quoted(word))));
            }
        }
        let mut vertex = || {
            let word = words.next();
            let vertex = expect_natural(&line, word, "a vertex")?;
            ends_seen = [ends_seen[0] || vertex == 0, ends_seen[1] || vertex == vertices];
            let is_outside = vertex > vertices || ends_seen == [true; 2];
            if is_outside {
                Err(line.error_at(
                    word.unwrap_or(""),
                    format!("there is no vertex {vertex} among {vertices}"),
                ))
            } else {
                Ok(vertex as u32)
            }
        };
        edges.push([vertex()?, vertex()?]);
        limits::CONNECTIONS.check(2 * edges.len())?;
    }
    // Some files list each edge both ways, and count it once.
    if edges.len() != promised && edges.len() != promised.saturating_mul(2) {
        return Err(header.error(format!(
            "this line promises {}, but the file has {}",
            counted(promised, "edge"),
            edges.len()
        )));
    }
    let first = u32::from(!ends_seen[0]);
    edges.iter_mut().flatten().for_each(|vertex| *vertex -= first);
    wire(vertices, edges, Names::Numbered(first as usize))
}

/// One or two vertices, without a weight of 1 or NetworkX's empty attributes.
fn ends(line: &Line) -> Result<Vec<&str>> {
    let text = content(&line.text).trim_end_matches("{}").trim_matches(['(', ')', '[', ']', ' ']);
    let mut words: Vec<&str> =
        fields(text).filter(|word| !matches!(*word, "-" | "--" | "–" | "—")).take(4).collect();
    match words[..] {
        [joined] if !text.starts_with('"') => {
            words = joined.split(['-', '–']).filter(|end| !end.is_empty()).collect()
        }
        [_, _, weight] if integer(weight) == Some(1) => words.truncate(2),
        _ => {}
    }
    match words[..] {
        [_, _, extra, ..] => Err(line
            .error_at(extra, "an edge has more than two ends")
            .hint("write one edge a line, with no weight")),
        [first, _] if first.ends_with(':') => Err(line
            .error_at(first, "this looks like a wiring")
            .hint(message!["read it with ", Setting::Wiring])),
        _ => Ok(words),
    }
}

/// One name for a number, however a spreadsheet or a keyboard spelled it.
fn vertex_name<'a>(line: &Line, end: &'a str) -> Result<Cow<'a, str>> {
    if ["nan", "n/a", "inf", "infinity"].iter().any(|gap| gap.eq_ignore_ascii_case(end)) {
        return Err(line.error_at(end, "a vertex is missing").hint("name it, or delete the edge"));
    }
    let is_respelled = !end.is_ascii() || is_fractional(end);
    let number = is_respelled.then(|| integer(&String::from_iter(end.chars().map(plain_char))));
    Ok(number.flatten().map_or(end.into(), |number| number.to_string().into()))
}

fn edge_list(lines: &mut Lines) -> Result<Wiring> {
    skip_titles(lines)?;
    let (mut vertices, mut edges, mut first_line) = (Register::default(), Vec::new(), None);
    let mut greatest_later = Some(0);
    while let Some(line) = next_content(lines)? {
        let ends = ends(&line)?;
        let numbered = ends
            .iter()
            .map(|end| vertices.number(&vertex_name(&line, end)?))
            .collect::<Result<Vec<_>>>()?;
        if let [a, b] = numbered[..] {
            edges.push([a, b]);
        }
        limits::CONNECTIONS.check(2 * edges.len())?;
        let numbers = ends.iter().map(|end| natural(end));
        match first_line {
            None => first_line = Some((line.number, numbers.collect::<Option<Vec<_>>>())),
            Some(_) => {
                greatest_later =
                    numbers.fold(greatest_later, |greatest, number| Some(greatest?.max(number?)))
            }
        }
    }
    if let (Some((line, Some(numbers))), Some(greatest @ 1..)) = (first_line, greatest_later) {
        let could_be_header = match numbers[..] {
            [count] => count > greatest && vertices.find("0").is_some() && count == greatest + 1,
            [count, edge_count] => count >= greatest && edge_count + 1 == edges.len(),
            _ => false,
        };
        if could_be_header {
            let hint = "if it counts them, delete it; if not, move it down";
            return Err(Error::input(
                "this line could name vertices, or count the vertices and edges",
            )
            .at(line, 1)
            .hint(hint));
        }
    }
    let (names, places) = vertices.into_sorted();
    edges.iter_mut().flatten().for_each(|vertex| *vertex = places[*vertex as usize]);
    wire(names.len(), edges, Names::Listed { lights: names.clone(), buttons: names })
}

/// Skips a table's heading, and any words above numbered edges.
fn skip_titles(lines: &mut Lines) -> Result<()> {
    const HEADINGS: [[&str; 2]; 4] =
        [["source", "target"], ["from", "to"], ["node1", "node2"], ["src", "dst"]];
    let mut head = Vec::new();
    while let Some(line) = (head.len() < 20).then(|| next_content(lines)).transpose()?.flatten() {
        head.push(line);
    }
    let is_numbered =
        |line: &Line| ends(line).is_ok_and(|ends| ends.iter().all(|end| natural(end).is_some()));
    let is_heading = |line: &Line| {
        HEADINGS
            .iter()
            .any(|heading| fields(&line.text).take(2).map(str::to_lowercase).eq(*heading))
    };
    let has_no_vertex = |line: &Line| {
        ends(line).map_or(fields(&line.text).any(|word| natural(word).is_none()), |ends| {
            ends.iter().all(|end| natural(end).is_none())
        })
    };
    let above = head.iter().take_while(|line| has_no_vertex(line)).count();
    let titles = match head.iter().position(is_heading) {
        Some(heading) if heading < above => heading + 1,
        _ if above < head.len() && head[above..].iter().all(is_numbered) => above,
        _ => 0,
    };
    head.drain(titles..).rev().for_each(|line| lines.put_back(line));
    Ok(())
}
