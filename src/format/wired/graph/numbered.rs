//! One graph among many: a line of graph6 or its kin, or a list of edges.

use std::borrow::Cow;
use std::str::FromStr;

use super::code::Code;
use super::unpack::unpack;
use crate::base::{Error, ErrorKind, Result, limits};

/// A graph whose vertices are numbered from 0, for a [`GraphSweep`](crate::research::GraphSweep).
/// It parses from a line of graph6, sparse6 or digraph6.
///
/// ```
/// use unlit::format::NumberedGraph;
///
/// let path = NumberedGraph::new(3, [[0, 1], [1, 2]])?;
/// let petersen: NumberedGraph = "IheA@GUAo".parse()?;
/// # Ok::<(), unlit::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct NumberedGraph(Form);

#[derive(Clone, Debug)]
enum Form {
    /// A stream's lines are checked only as they are used, which is on all threads.
    Coded {
        code: String,
        line: Option<usize>,
    },
    Listed(EdgeList),
}

/// The edges are in order, each once. One with no direction has its lesser end first.
#[derive(Clone, Debug)]
pub(crate) struct EdgeList {
    pub vertices: usize,
    pub edges: Vec<[u32; 2]>,
    pub is_directed: bool,
}

impl EdgeList {
    fn new(vertices: usize, mut edges: Vec<[u32; 2]>, is_directed: bool) -> Self {
        if !is_directed {
            for ends in edges.iter_mut() {
                ends.sort_unstable();
            }
        }
        edges.sort_unstable();
        edges.dedup();
        Self { vertices, edges, is_directed }
    }
}

impl NumberedGraph {
    /// From the two ends of each edge.
    ///
    /// # Errors
    /// If an end is no vertex, or past a limit.
    pub fn new(vertices: usize, edges: impl IntoIterator<Item = [usize; 2]>) -> Result<Self> {
        Self::of_edges(vertices, edges, false)
    }

    /// As [`new`](Self::new), but a press of an edge's first end toggles its second, and not the reverse.
    ///
    /// # Errors
    /// As for `new`.
    pub fn directed(vertices: usize, edges: impl IntoIterator<Item = [usize; 2]>) -> Result<Self> {
        Self::of_edges(vertices, edges, true)
    }

    fn of_edges(
        vertices: usize,
        edges: impl IntoIterator<Item = [usize; 2]>,
        is_directed: bool,
    ) -> Result<Self> {
        limits::WIRED.check(vertices)?;
        let mut listed = Vec::new();
        for ends in edges {
            if let Some(end) = ends.into_iter().find(|&end| end >= vertices) {
                return Err(Error::input(format!("there is no vertex {end} among {vertices}"))
                    .hint("vertices count from 0"));
            }
            listed.push(ends.map(|end| end as u32));
            limits::CONNECTIONS.check(listed.len())?;
        }
        Ok(Self(Form::Listed(EdgeList::new(vertices, listed, is_directed))))
    }

    pub(super) fn of_line(code: &str, line: usize) -> Self {
        Self(Form::Coded { code: code.into(), line: Some(line) })
    }

    #[inline]
    pub(crate) fn take_code(&mut self) -> Option<String> {
        if let Form::Coded { code, .. } = &mut self.0 { Some(std::mem::take(code)) } else { None }
    }

    pub(crate) fn is_directed(&self) -> bool {
        match &self.0 {
            Form::Coded { code, .. } => Code::parse(code).is_ok_and(|code| code.is_directed()),
            Form::Listed(list) => list.is_directed,
        }
    }

    /// An error about this graph, with its line if it has one.
    pub(crate) fn placed(&self, error: Error) -> Error {
        match self.0 {
            Form::Coded { line: Some(line), .. } if error.kind() != ErrorKind::Interrupted => {
                error.at(line, 1)
            }
            _ => error,
        }
    }

    pub(crate) fn listed(&self) -> Result<Cow<'_, EdgeList>> {
        let text = match &self.0 {
            Form::Listed(list) => return Ok(Cow::Borrowed(list)),
            Form::Coded { code, .. } => code,
        };
        let code = Code::parse(text).map_err(|error| advised(error, text))?;
        let mut edges = Vec::new();
        let added = code.for_each_edge(|edge| {
            edges.push(edge);
            limits::CONNECTIONS.check(edges.len())
        });
        added.map_err(|error| advised(error, text))?;
        Ok(Cow::Owned(EdgeList::new(code.vertices as usize, edges, code.is_directed())))
    }

    /// For each vertex, a bit for each vertex that an edge leads to; and the number of edges.
    /// `None` if the graph needs more words than these, which must be zeros.
    #[inline]
    pub(crate) fn in_words<'a>(
        &self,
        words: &'a mut [u64; 64],
    ) -> Result<Option<(&'a mut [u64], usize)>> {
        if let Form::Coded { code: text, .. } = &self.0 {
            let code = Code::parse(text).map_err(|error| advised(error, text))?;
            let vertices = code.vertices as usize;
            if vertices > words.len() {
                return Ok(None);
            } else if let Some(edges) = unpack(&code, &mut words[..vertices]) {
                return Ok(Some((&mut words[..vertices], edges)));
            }
        }
        let list = self.listed()?;
        let Some(words) = words.get_mut(..list.vertices) else { return Ok(None) };
        for &[from, to] in &list.edges {
            words[from as usize] |= 1 << to;
            words[to as usize] |= u64::from(!list.is_directed) << from;
        }
        Ok(Some((words, list.edges.len())))
    }
}

impl FromStr for NumberedGraph {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let code = bare(text);
        Code::parse(code).map_err(|error| advised(error, code))?;
        Ok(Self(Form::Coded { code: code.into(), line: None }))
    }
}

/// A line without its spaces and the header of its file.
#[inline]
pub(super) fn bare(line: &str) -> &str {
    super::code::without_header(line.trim_ascii())
}

/// Where a file of one graph might have been an edge list, this can only be a faulty code.
fn advised(error: Error, text: &str) -> Error {
    if error.kind() != ErrorKind::Input || text.starts_with(';') {
        return error;
    }
    error.hint("give each graph as one line of graph6, sparse6 or digraph6")
}
