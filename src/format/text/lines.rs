//! Numbered lines of text, with any line ends.

use std::collections::VecDeque;
use std::io::{self, BufRead};

use super::source::{Bytes, DOS_END, decoded};
use crate::base::{Error, Message, Result, limits};

#[derive(Clone, Debug)]
pub(crate) struct Line {
    /// From 1.
    pub number: usize,
    pub text: String,
}

impl Line {
    /// Whether it is empty, or is a spreadsheet's empty row.
    pub fn is_blank(&self) -> bool {
        self.text.chars().all(|symbol| symbol.is_whitespace() || ",;|\"".contains(symbol))
    }

    /// An error at `part`, which is a slice of the text.
    pub fn error_at(&self, part: &str, reason: impl Into<Message>) -> Error {
        let offset = (part.as_ptr() as usize).saturating_sub(self.text.as_ptr() as usize);
        Error::input(reason)
            .at(self.number, self.text.get(..offset).map_or(0, |before| before.chars().count()) + 1)
    }

    pub fn error(&self, reason: impl Into<Message>) -> Error {
        self.error_at(self.text.trim_start(), reason)
    }
}

/// The lines of a text. An error ends them.
pub(crate) struct Lines<'a> {
    pub(super) bytes: Option<Bytes<'a>>,
    returned: VecDeque<Line>,
    /// How many lines have been taken from the bytes.
    pub count: usize,
    is_after_return: bool,
}

impl<'a> Lines<'a> {
    pub(super) fn new(bytes: Bytes<'a>) -> Self {
        Self { bytes: Some(bytes), returned: VecDeque::new(), count: 0, is_after_return: false }
    }

    pub fn put_back(&mut self, line: Line) {
        self.returned.push_front(line);
    }

    pub fn next_filled(&mut self) -> Result<Option<Line>> {
        self.find(|line| !line.as_ref().is_ok_and(Line::is_blank)).transpose()
    }

    /// An error just past the last line.
    pub fn error_at_end(&self, reason: impl Into<Message>) -> Error {
        Error::input(reason).at(self.count + 1, 1)
    }

    fn read(&mut self) -> Result<Option<Line>> {
        let Some(bytes) = &mut self.bytes else { return Ok(None) };
        let (mut raw, number) = (Vec::new(), self.count + 1);
        loop {
            let buffer = match bytes.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                buffer => buffer?,
            };
            if std::mem::take(&mut self.is_after_return) {
                // A file that has been converted twice ends its lines with CR CR LF.
                let rest_of_end =
                    [&b"\n"[..], b"\r\n"].into_iter().find(|end| buffer.starts_with(end));
                bytes.consume(rest_of_end.map_or(0, <[u8]>::len));
                continue;
            }
            if buffer.is_empty() && raw.is_empty() {
                return Ok(None);
            }
            let end = memchr::memchr2(b'\n', b'\r', buffer);
            let (part, is_last) =
                (&buffer[..end.unwrap_or(buffer.len())], end.is_some() || buffer.is_empty());
            check_text(part).map_err(|index| {
                Error::input("this is not text, and no PBM image").at(number, raw.len() + index + 1)
            })?;
            limits::LINE_BYTES
                .check(raw.len() + part.len())
                .map_err(|error| error.at(number, 1))?;
            raw.extend_from_slice(part);
            self.is_after_return = end.is_some_and(|end| buffer[end] == b'\r');
            let taken = part.len() + usize::from(end.is_some());
            bytes.consume(taken);
            if is_last {
                self.count = number;
                return Ok(Some(Line { number, text: decoded(raw) }));
            }
        }
    }
}

impl Iterator for Lines<'_> {
    type Item = Result<Line>;

    fn next(&mut self) -> Option<Self::Item> {
        if let Some(line) = self.returned.pop_front() {
            return Some(Ok(line));
        }
        let line = self.read().transpose();
        if !matches!(line, Some(Ok(_))) {
            self.bytes = None;
        }
        line
    }
}

fn check_text(bytes: &[u8]) -> Result<(), usize> {
    let is_control =
        |byte: u8| (byte < b' ') & (byte != b'\t') & (byte != 0x0c) & (byte != DOS_END);
    if !bytes.iter().fold(false, |any, &byte| any | is_control(byte)) {
        return Ok(());
    }
    bytes.iter().position(|&byte| is_control(byte)).map_or(Ok(()), Err)
}
