//! Any number of graphs, a line for each, as nauty writes them.

use std::io::Read;

use super::numbered::{NumberedGraph, bare};
use crate::base::Result;
use crate::format::text::{Lines, Source};

/// Empty lines, and those that start with `#`, are passed over.
pub(crate) struct GraphStream<'a> {
    lines: Lines<'a>,
    /// The next graph, if it has been taken from the lines.
    at_hand: Option<NumberedGraph>,
}

impl<'a> GraphStream<'a> {
    pub fn open(input: impl Read + 'a) -> Result<Self> {
        Ok(Self { lines: Source::open(input)?.into_lines(), at_hand: None })
    }

    /// `None` at the end.
    #[inline]
    pub fn read(&mut self) -> Result<Option<NumberedGraph>> {
        while !self.has_next_at_hand() {
            let Some(line) = self.lines.next().transpose()? else { break };
            self.at_hand = graph_of(&line.text, line.number);
        }
        Ok(self.at_hand.take())
    }

    /// Whether the next graph has arrived. Only plain lines count, and the rest are left to `Lines`.
    #[inline]
    pub fn has_next_at_hand(&mut self) -> bool {
        while self.at_hand.is_none() {
            let number = self.lines.count + 1;
            let arrived = self.lines.arrived();
            let len = arrived.iter().take_while(|byte| byte.is_ascii_graphic()).count();
            let (end, text) = match (&arrived[len..], str::from_utf8(&arrived[..len])) {
                ([b'\n', ..], Ok(text)) => (1, text),
                ([b'\r', b'\n', ..], Ok(text)) => (2, text),
                _ => return false,
            };
            self.at_hand = graph_of(text, number);
            self.lines.pass(len + end, 1);
        }
        true
    }
}

#[inline]
fn graph_of(line: &str, number: usize) -> Option<NumberedGraph> {
    let code = bare(line);
    (!code.is_empty() && !code.starts_with('#')).then(|| NumberedGraph::of_line(code, number))
}
