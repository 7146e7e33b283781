//! DIMACS: `p edge VERTICES EDGES`, and then `e A B` for each edge. PACE leaves out the `e`.

use super::named::{Found, Marks};
use crate::base::{Error, Result, counted, limits, quoted};
use crate::format::text::{Notes, Span, expect_natural, is_number, natural, words};
use crate::puzzle::Names;

/// The problems whose input is an undirected graph: those of DIMACS, and those of PACE.
const KINDS: [&str; 11] =
    ["edge", "edges", "col", "clq", "ds", "tw", "td", "vc", "cep", "tww", "ocr"];

fn is_comment(line: &Span) -> bool {
    words(line.text).next().is_none_or(|word| word.starts_with(['c', 'C']))
}

pub fn read(lines: &[Span], notes: &mut Notes) -> Result<Found> {
    let mut lines = lines.iter().copied();
    let problem = Problem::take(&mut lines, notes)?;
    let mut edges = Vec::new();
    let mut has_zero = false;
    let mut has_last = false;
    let mut has_extras = false;
    for line in lines {
        let mut words = words(line.text).peekable();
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
        match words.next() {
            Some(zero @ ("0" | "0.0")) => {
                return Err(line.error_at(zero, "an edge of weight 0 could be an edge, or none"));
            }
            extra => has_extras |= extra.is_some(),
        }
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
    line: Span<'a>,
    vertices: usize,
    edges: usize,
}

impl<'a> Problem<'a> {
    /// Takes the lines up to the problem line.
    fn take(lines: &mut impl Iterator<Item = Span<'a>>, notes: &mut Notes) -> Result<Self> {
        let missing = || {
            Error::input("DIMACS needs a problem line above its edges")
                .hint("write p edge VERTICES EDGES")
        };
        let line = loop {
            let line = lines.next().ok_or_else(|| missing().at(1, 1))?;
            if words(line.text).next().is_some_and(|word| word.eq_ignore_ascii_case("p")) {
                break line;
            } else if words(line.text).next().is_some_and(|word| word == "e" || is_number(word)) {
                return Err(missing().at(line.number, 1));
            } else if !is_comment(&line) {
                notes.set_aside(line.number);
            }
        };
        let mut words = words(line.text).skip(1);
        let kind = words.next().unwrap_or_default();
        if !KINDS.contains(&kind) {
            let error =
                line.error_at(kind, format!("a problem of the kind {} is not read", quoted(kind)));
            return Err(
                error.hint("give an undirected graph, below the line p edge VERTICES EDGES")
            );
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
