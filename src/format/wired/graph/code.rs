//! McKay's graph6, sparse6 and digraph6: a graph on one line, as its number of vertices and then its
//! edges, six bits to a byte.

use crate::base::{Error, Result, Setting, limits, message};

pub const HEADERS: [&str; 3] = [">>graph6<<", ">>sparse6<<", ">>digraph6<<"];

/// What is added to six bits, to make them a printable byte.
const BIAS: u8 = b'?';

pub fn is_digit(byte: u8) -> bool {
    (BIAS..=b'~').contains(&byte)
}

#[inline]
pub fn without_header(text: &str) -> &str {
    HEADERS.iter().find_map(|header| text.strip_prefix(header)).unwrap_or(text)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// The upper triangle of the adjacency matrix, by columns.
    Dense,
    /// The edges, in the order of their greater ends.
    Sparse,
    /// The whole adjacency matrix, by rows. A row has the edges that leave its vertex.
    Directed,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Dense => "graph6",
            Self::Sparse => "sparse6",
            Self::Directed => "digraph6",
        }
    }
}

/// A line whose form has been checked. It allocates nothing.
pub struct Code<'a> {
    pub kind: Kind,
    pub vertices: u32,
    data: &'a [u8],
}

impl<'a> Code<'a> {
    pub fn parse(text: &'a str) -> Result<Self> {
        let (kind, digits) = match without_header(text).as_bytes() {
            [b':', digits @ ..] => (Kind::Sparse, digits),
            [b';', ..] => {
                return Err(Error::input("this is incremental sparse6")
                    .hint("convert it with nauty's copyg -s"));
            }
            [b'&', digits @ ..] => (Kind::Directed, digits),
            digits => (Kind::Dense, digits),
        };
        if !digits.iter().all(|&byte| is_digit(byte)) {
            return Err(Error::input(format!(
                "this is not {}, which has only the characters from ? to ~",
                kind.name()
            )));
        }
        let number = |digits: &[u8]| {
            digits.iter().fold(0, |number, digit| number << 6 | u64::from(digit - BIAS))
        };
        let (vertices, data) = match digits {
            [b'~', b'~', rest @ ..] if rest.len() >= 6 => (number(&rest[..6]), &rest[6..]),
            [b'~', rest @ ..] if rest.len() >= 3 => (number(&rest[..3]), &rest[3..]),
            [first @ ..b'~', rest @ ..] => (number(&[*first]), rest),
            _ => return Err(Error::input(format!("the {} line is cut short", kind.name()))),
        };
        limits::WIRED.check(vertices)?;
        let needed = match kind {
            Kind::Dense => (vertices * vertices.saturating_sub(1) / 2).div_ceil(6),
            Kind::Directed => (vertices * vertices).div_ceil(6),
            Kind::Sparse => data.len() as u64,
        };
        if data.len() as u64 != needed {
            let reason = format!(
                "as {}, {vertices} vertices need {needed} bytes of edges, not {}",
                kind.name(),
                data.len()
            );
            return Err(Error::input(reason).hint("an edge list has two names on a line"));
        }
        Ok(Self { kind, vertices: vertices as u32, data })
    }

    pub fn is_directed(&self) -> bool {
        self.kind == Kind::Directed
    }

    /// The edges, six bits to a number.
    #[inline]
    pub fn sixes(&self) -> impl Iterator<Item = u8> {
        self.data.iter().map(|digit| digit - BIAS)
    }

    /// A directed edge leads from its first end to its second. Loops and repeats are visited too.
    pub fn for_each_edge(&self, mut visit: impl FnMut([u32; 2]) -> Result<()>) -> Result<()> {
        let bits_of = |byte: &u8| {
            let digit = byte - BIAS;
            (0..6).rev().map(move |bit| u32::from(digit >> bit & 1))
        };
        let mut bits = self.data.iter().flat_map(bits_of);
        let vertices = self.vertices;
        let visit_if_set = |(pair, bit)| if bit == 1 { visit(pair) } else { Ok(()) };
        match self.kind {
            Kind::Dense => {
                let pairs = (1..vertices).flat_map(|to| (0..to).map(move |from| [from, to]));
                return pairs.zip(bits).try_for_each(visit_if_set);
            }
            Kind::Directed => {
                let pairs = (0..vertices).flat_map(|from| (0..vertices).map(move |to| [from, to]));
                return pairs.zip(bits).try_for_each(visit_if_set);
            }
            Kind::Sparse => {}
        }
        // Each step is a bit that may move to the next vertex, and a number. A greater number is a
        // jump to that vertex, and any other is a neighbor. The padding steps past the last vertex.
        let width = self.vertices.next_power_of_two().ilog2();
        let mut take = |count| (0..count).try_fold(0, |number, _| Some(number << 1 | bits.next()?));
        let (mut current, mut used) = (0, 0u64);
        while let (Some(step), Some(other)) = (take(1), take(width)) {
            current += step;
            if current.max(other) >= self.vertices {
                break;
            } else if other > current {
                current = other;
            } else {
                visit([other, current])?;
            }
            used += 1 + u64::from(width);
        }
        if used.div_ceil(6) < self.data.len() as u64 {
            let advice =
                message!["if it is an edge list, say ", Setting::GraphFormat.set_to("edges")];
            return Err(Error::input("the sparse6 line goes on past its last vertex").hint(advice));
        }
        Ok(())
    }
}
