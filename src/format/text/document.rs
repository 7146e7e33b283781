//! A whole text in memory, for the readers that must see all of it to pick its format.

use std::io::Read;

use super::{Line, Source, fields};
use crate::base::{Result, limits};

/// The lines of an input, each ended by LF.
pub struct Document(String);

/// The lines of a [`Document`] that hold more than a comment, without their comments.
#[derive(Clone)]
pub struct Statements<'a> {
    rest: &'a str,
    count: usize,
}

impl Document {
    pub fn read(input: impl Read) -> Result<Self> {
        let (mut lines, mut text) = (Source::open(input)?.into_lines(), String::new());
        while let Some(line) = lines.read()? {
            limits::DOCUMENT_BYTES.check(text.len() + line.len() + 1)?;
            text += &line;
            text.push('\n');
        }
        Ok(Self(text))
    }

    /// Every line, comments included.
    pub fn lines(&self) -> impl Iterator<Item = Line<&str>> {
        self.0.lines().zip(1..).map(|(text, number)| Line::new(number, text))
    }

    pub fn statements(&self) -> Statements<'_> {
        Statements { rest: &self.0, count: 0 }
    }
}

impl Statements<'_> {
    /// Whether the text that is left has one of these, if only in a comment. It saves a pass.
    pub fn may_have(&self, marks: &[u8]) -> bool {
        marks.iter().any(|&mark| memchr::memchr(mark, self.rest.as_bytes()).is_some())
    }
}

impl<'a> Iterator for Statements<'a> {
    type Item = Line<&'a str>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let end = memchr::memchr(b'\n', self.rest.as_bytes())?;
            let text = fields::uncommented(&self.rest[..end]);
            (self.rest, self.count) = (&self.rest[end + 1..], self.count + 1);
            // Excel's first line may name the delimiter.
            let is_directive = self.count == 1 && text.len() <= 5 && text.starts_with("sep=");
            if !is_directive && !text.chars().all(|symbol| fields::is_gap(symbol) || symbol == '"')
            {
                return Some(Line::new(self.count, text));
            }
        }
    }
}
