//! Numbered lines of text, with any line ends.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::io::{self, BufRead};

use super::source::{Bytes, decoded};
use crate::base::{Error, Message, Result, limits};

/// What DOS put at the end of a file.
const DOS_END: u8 = 0x1a;

/// A line or a part of one, which knows where it stood.
#[derive(Clone, Copy, Debug)]
pub struct Line<T = String> {
    /// From 1.
    pub number: usize,
    /// The column of the text's first character, from 1.
    pub column: usize,
    pub text: T,
}

impl<T: AsRef<str>> Line<T> {
    pub fn new(number: usize, text: T) -> Self {
        Self { number, column: 1, text }
    }

    /// Whether it is empty, or is a spreadsheet's empty row.
    pub fn is_blank(&self) -> bool {
        let is_void =
            |symbol: char| symbol.is_whitespace() || matches!(symbol, ',' | ';' | '|' | '"');
        self.text.as_ref().chars().all(is_void)
    }

    /// The column of `part`, which is a slice of the text.
    pub fn column_of(&self, part: &str) -> usize {
        let text = self.text.as_ref();
        let offset = (part.as_ptr() as usize).saturating_sub(text.as_ptr() as usize);
        self.column + text.get(..offset).map_or(0, |before| before.chars().count())
    }

    /// As [`column_of`](Self::column_of), in linear time for parts that come in order.
    pub fn columns(&self) -> impl FnMut(&str) -> usize {
        let (text, mut counted, mut column) = (self.text.as_ref(), 0, self.column);
        let is_ascii = text.is_ascii();
        move |part| {
            let offset = part.as_ptr() as usize - text.as_ptr() as usize;
            column +=
                if is_ascii { offset - counted } else { text[counted..offset].chars().count() };
            counted = offset;
            column
        }
    }

    /// An error at `part`, which is a slice of the text.
    pub fn error_at(&self, part: &str, reason: impl Into<Message>) -> Error {
        Error::input(reason).at(self.number, self.column_of(part))
    }

    pub fn error(&self, reason: impl Into<Message>) -> Error {
        self.error_at(self.text.as_ref().trim_start(), reason)
    }

    /// The empty slice where the text ends, for an error about what is missing.
    pub fn end(&self) -> &str {
        let text = self.text.as_ref();
        &text[text.len()..]
    }
}

/// The lines of a text. An error ends them.
pub(crate) struct Lines<'a> {
    pub(super) bytes: Option<Bytes<'a>>,
    returned: VecDeque<Line>,
    /// How many lines have been taken from the bytes.
    pub count: usize,
    is_after_return: bool,
    /// The bytes of the last line.
    raw: Vec<u8>,
}

impl<'a> Lines<'a> {
    pub(super) fn new(bytes: Bytes<'a>) -> Self {
        Self {
            bytes: Some(bytes),
            returned: VecDeque::new(),
            count: 0,
            is_after_return: false,
            raw: Vec::new(),
        }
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

    /// The bytes that have arrived, from the start of the next line on. It never waits for more.
    pub fn arrived(&mut self) -> &[u8] {
        let Some(bytes) = self.bytes.as_mut().filter(|_| self.returned.is_empty()) else {
            return &[];
        };
        if self.is_after_return && !bytes.buffer().is_empty() {
            bytes.consume(rest_of_end(bytes.buffer()));
            self.is_after_return = false;
        }
        bytes.buffer()
    }

    /// Passes over `len` of the bytes that have arrived, which make `lines` whole lines.
    pub fn pass(&mut self, len: usize, lines: usize) {
        self.bytes.iter_mut().for_each(|bytes| bytes.consume(len));
        self.count += lines;
    }

    /// The text of the next line of the bytes.
    pub(super) fn read(&mut self) -> Result<Option<Cow<'_, str>>> {
        let Some(bytes) = &mut self.bytes else { return Ok(None) };
        let (raw, number) = (&mut self.raw, self.count + 1);
        raw.clear();
        loop {
            let buffer = match bytes.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                buffer => buffer?,
            };
            if std::mem::take(&mut self.is_after_return) {
                let rest = rest_of_end(buffer);
                bytes.consume(rest);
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
                raw.pop_if(|last| *last == DOS_END);
                return Ok(Some(decoded(raw)));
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
        let line = self.read().map(|text| text.map(Cow::into_owned)).transpose();
        if !matches!(line, Some(Ok(_))) {
            self.bytes = None;
        }
        line.map(|text| text.map(|text| Line::new(self.count, text)))
    }
}

/// How much of a line's end follows its CR. A file that was converted twice has CR CR LF.
fn rest_of_end(bytes: &[u8]) -> usize {
    [&b"\n"[..], b"\r\n"].into_iter().find(|end| bytes.starts_with(end)).map_or(0, <[u8]>::len)
}

fn check_text(bytes: &[u8]) -> Result<(), usize> {
    let is_control =
        |byte: u8| (byte < b' ') & (byte != b'\t') & (byte != 0x0c) & (byte != DOS_END);
    if !bytes.iter().fold(false, |any, &byte| any | is_control(byte)) {
        return Ok(());
    }
    bytes.iter().position(|&byte| is_control(byte)).map_or(Ok(()), Err)
}
