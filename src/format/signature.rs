//! The second stage of reading: the marks by which a format announces itself.
//!
//! A text with no signature is a table. A reader refuses by name any format that it does not take,
//! since many of its lines would pass for rows or edges.

use super::text::{Span, natural, unwrapped, words};
use crate::base::{Error, Setting, limits, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signature {
    Json,
    MatrixMarket,
    /// The problem line of DIMACS.
    Dimacs,
    /// The time, which NetworkX writes above adjacency lists.
    NetworkX,
    /// A format for graphs that is not read, and NetworkX's function that reads it.
    Foreign(&'static str, &'static str),
}

/// How a line begins, in lower case and without spaces, and the format that it announces.
const OPENINGS: [(&str, Signature); 17] = [
    ("{\"", Signature::Json),
    ("[{\"", Signature::Json),
    ("%%matrixmarket", Signature::MatrixMarket),
    ("%matrixmarket", Signature::MatrixMarket),
    ("#gmt", Signature::NetworkX),
    ("graph[", Signature::Foreign("GML", "read_gml")),
    ("graph{", DOT),
    ("digraph", DOT),
    ("strictgraph", DOT),
    ("strictdigraph", DOT),
    ("leda.graph", Signature::Foreign("LEDA", "read_leda")),
    ("<gexf", Signature::Foreign("GEXF", "read_gexf")),
    ("<graphml", Signature::Foreign("GraphML", "read_graphml")),
    ("*vertices", PAJEK),
    ("*network", PAJEK),
    ("*edges", PAJEK),
    ("*arcs", PAJEK),
];
const DOT: Signature = Signature::Foreign("DOT", "nx_pydot.read_dot");
const PAJEK: Signature = Signature::Foreign("Pajek", "read_pajek");

impl Signature {
    /// The first signature near the top of a text, with its line.
    pub fn find(text: Span) -> Option<(Self, Span)> {
        let mut top = text.lines().take(limits::TITLE_LINES.most as usize);
        top.find_map(|line| Some((Self::of(line.text, text.beyond(line.text))?, line)))
    }

    /// `below` is the text after the line, for a mark that is spread over several lines.
    pub fn of(line: &str, below: &str) -> Option<Self> {
        const LONGEST: usize = 16;
        let line = unwrapped(line).trim_start();
        if !line.starts_with(|first| "{[%#<*gGdsLpP".contains(first)) {
            return None;
        }
        let mut start = words(line);
        match [(); 4].map(|()| start.next().unwrap_or_default()) {
            ["p" | "P", kind, vertices, edges]
                if kind.len() > 1 && natural(vertices).and(natural(edges)).is_some() =>
            {
                return Some(Self::Dimacs);
            }
            ["graph", _, "{", _] => return Some(DOT),
            _ => {}
        }
        let marks = line.chars().chain(below.chars()).filter(|symbol| !symbol.is_whitespace());
        let start = String::from_iter(marks.take(LONGEST)).to_lowercase();
        OPENINGS.iter().find(|opening| start.starts_with(opening.0)).map(|opening| opening.1)
    }

    /// The error for a reader that does not take this format.
    pub fn refusal(self, line: Span) -> Error {
        let (name, advice) = match self {
            Self::Json => (
                "JSON",
                message![
                    "write a button or an edge on each line, or a row of entries; a puzzle file is read with ",
                    Setting::Puzzle
                ],
            ),
            Self::MatrixMarket => ("Matrix Market", message!["read it with ", Setting::Matrix]),
            Self::Dimacs => ("a graph in DIMACS", message!["read it with ", Setting::Graph]),
            Self::NetworkX => ("a graph from NetworkX", message!["read it with ", Setting::Graph]),
            Self::Foreign(name, reader) => {
                (name, format!("convert it with NetworkX: {reader}, and then write_adjlist").into())
            }
        };
        line.error(format!("this is {name}, which is not read here")).hint(advice)
    }
}
