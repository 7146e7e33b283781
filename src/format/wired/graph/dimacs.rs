//! DIMACS: `p edge VERTICES EDGES`, and then `e A B` for each edge. PACE leaves out the `e`.

use super::{Found, Marks};
use crate::base::{Error, Result, counted, limits, quoted};
use crate::format::Notes;
use crate::format::text::{Line, Statements, expect_natural, is_number, natural, unwrapped, words};
use crate::puzzle::Names;

/// Problem lines that stand above something else than an undirected graph.
const OTHER_PROBLEMS: [(&str, &str); 6] = [
    ("cnf", "a formula"),
    ("wcnf", "a formula"),
    ("hs", "a hypergraph"),
    ("sp", "a directed network"),
    ("max", "a directed network"),
    ("min", "a directed network"),
];

fn words_of(line: Line<&str>) -> impl Iterator<Item = &str> {
    words(unwrapped(line.text))
}

fn is_problem(line: &Line<&str>) -> bool {
    // `p q 1` is an edge with a weight.
    match Vec::from_iter(words_of(*line).take(4))[..] {
        ["p" | "P", "edge" | "col", vertices] | ["p" | "P", _, vertices, _] => {
            natural(vertices).is_some()
        }
        _ => false,
    }
}

fn is_comment(line: &Line<&str>) -> bool {
    words_of(*line).next().is_none_or(|word| word.starts_with(['c', 'C']))
}

pub fn is_announced(lines: Statements) -> bool {
    let is_numbers = |line: &Line<&str>| words_of(*line).all(is_number);
    let mut top =
        lines.take(limits::TITLE_LINES.most as usize).take_while(|line| !is_numbers(line));
    top.any(|line| is_problem(&line) && words_of(line).nth(1).is_some_and(|kind| !is_number(kind)))
}

pub fn read(mut lines: Statements, notes: &mut Notes) -> Result<Found> {
    let problem = Problem::take(&mut lines, notes)?;
    let (mut edges, mut has_zero, mut has_last, mut has_extras) = (Vec::new(), false, false, false);
    for line in lines {
        let mut words = words_of(line).peekable();
        match words.peek().copied() {
            Some("e" | "E") => drop(words.next()),
            Some(first) if natural(first).is_some() => {}
            // A vertex's weight or place, or a parameter of the generator.
            Some("n" | "N" | "d" | "v" | "x") => {
                notes.set_aside(line.number);
                continue;
            }
            Some(word) if !is_comment(&line) => {
                return Err(line.error_at(word, format!("expected e or c, found {}", quoted(word))));
            }
            _ => continue,
        }
        let mut vertex = || {
            let word = words.next();
            let vertex = expect_natural(&line, word, "a vertex")?;
            (has_zero, has_last) =
                (has_zero || vertex == 0, has_last || vertex == problem.vertices);
            if vertex > problem.vertices || has_zero && has_last {
                let reason = format!("there is no vertex {vertex} among {}", problem.vertices);
                return Err(line.error_at(word.unwrap_or_default(), reason));
            }
            Ok(vertex as u32)
        };
        edges.push([vertex()?, vertex()?]);
        limits::CONNECTIONS.check(2 * edges.len())?;
        has_extras |= words.next().is_some();
    }
    problem.check_count(edges.len(), notes)?;
    if has_extras {
        notes.read_as("the edges' attributes set aside");
    }
    let first = u32::from(!has_zero);
    edges.iter_mut().flatten().for_each(|vertex| *vertex -= first);
    Ok(Found::new(problem.vertices, edges, Names::Numbered(first as usize), Marks::default()))
}

struct Problem<'a> {
    line: Line<&'a str>,
    vertices: usize,
    edges: usize,
}

impl<'a> Problem<'a> {
    /// Takes the lines up to the problem line.
    fn take(lines: &mut Statements<'a>, notes: &mut Notes) -> Result<Self> {
        let missing = || {
            Error::input("DIMACS needs a problem line above its edges")
                .hint("write p edge VERTICES EDGES")
        };
        let line = loop {
            let line = lines.next().ok_or_else(|| missing().at(1, 1))?;
            if is_problem(&line) {
                break line;
            } else if words_of(line).next().is_some_and(|word| word == "e" || is_number(word)) {
                return Err(missing().at(line.number, 1));
            } else if !is_comment(&line) {
                notes.set_aside(line.number);
            }
        };
        let mut words = words_of(line).skip(1);
        let kind = words.next().unwrap_or_default();
        if let Some((_, what)) = OTHER_PROBLEMS.iter().find(|other| other.0 == kind) {
            return Err(line
                .error_at(kind, format!("this is DIMACS for {what}"))
                .hint("give an undirected graph"));
        }
        let mut vertices = expect_natural(&line, words.next(), "the number of vertices")?;
        if kind == "ocr" {
            vertices = vertices.saturating_add(expect_natural(
                &line,
                words.next(),
                "the second side's vertices",
            )?);
        }
        limits::WIRED.check(vertices).map_err(|error| error.at(line.number, 1))?;
        Ok(Self {
            line,
            vertices,
            edges: expect_natural(&line, words.next(), "the number of edges")?,
        })
    }

    /// The standard benchmarks may list an edge both ways, and may count it both ways.
    fn check_count(&self, found: usize, notes: &mut Notes) -> Result<()> {
        if found != self.edges && 2 * found == self.edges {
            notes.read_line_as(self.line.number, "each edge counted twice");
        } else if found != self.edges && found != self.edges.saturating_mul(2) {
            let promised = counted(self.edges, "edge");
            return Err(self
                .line
                .error(format!("this line promises {promised}, but the file has {found}")));
        }
        Ok(())
    }
}
