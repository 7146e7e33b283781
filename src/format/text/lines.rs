//! Numbered lines of text, with any line ends.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};

use super::span::Line;
use crate::base::{Error, Message, Result, limits};

/// What DOS put at the end of a file.
const DOS_END: u8 = 0x1a;

pub type Bytes<'a> = BufReader<Box<dyn Read + 'a>>;

/// The lines of a text. An error ends them.
pub(crate) struct Lines<'a> {
    pub(super) bytes: Option<Bytes<'a>>,
    returned: VecDeque<Line>,
    /// How many lines have been taken from the bytes.
    pub count: usize,
    is_after_return: bool,
    ends_at_blank: bool,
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
            ends_at_blank: false,
            raw: Vec::new(),
        }
    }

    /// The lines up to the next empty one.
    pub fn until_blank(self) -> Self {
        Self { ends_at_blank: true, ..self }
    }

    pub fn put_back(&mut self, line: Line) {
        self.returned.push_front(line);
    }

    pub fn next_filled(&mut self) -> Result<Option<Line>> {
        self.find(|line| !line.as_ref().is_ok_and(Line::is_blank)).transpose()
    }

    /// The next line that is filled, which stays to be read.
    pub fn peek_filled(&mut self) -> Result<Option<&Line>> {
        let Some(line) = self.next_filled()? else { return Ok(None) };
        self.put_back(line);
        Ok(self.returned.front())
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
        for bytes in self.bytes.iter_mut() {
            bytes.consume(len);
        }
        self.count += lines;
    }

    /// The next line, without a copy where it needs none.
    pub(super) fn lend(&mut self) -> Result<Option<Line<Cow<'_, str>>>> {
        if let Some(Line { number, column, text }) = self.returned.pop_front() {
            let line = Line { number, column, text: text.into() };
            return Ok(Some(line).filter(|line| !(self.ends_at_blank && line.is_blank())));
        }
        let number = self.count + 1;
        let ends_at_blank = self.ends_at_blank;
        let line = self.read()?.map(|text| Line::new(number, text));
        Ok(line.filter(|line| !(ends_at_blank && line.is_blank())))
    }

    /// The text of the next line of the bytes.
    fn read(&mut self) -> Result<Option<Cow<'_, str>>> {
        let Some(bytes) = &mut self.bytes else { return Ok(None) };
        let raw = &mut self.raw;
        let number = self.count + 1;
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
            let part = &buffer[..end.unwrap_or(buffer.len())];
            let is_last = end.is_some() || buffer.is_empty();
            check_text(part).map_err(|index| not_text(number, raw.len() + index + 1))?;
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
                return visible(raw, number).map(Some);
            }
        }
    }
}

impl Iterator for Lines<'_> {
    type Item = Result<Line>;

    fn next(&mut self) -> Option<Self::Item> {
        let line = self.lend().map(|line| {
            line.map(|it| Line { text: it.text.into_owned(), number: it.number, column: it.column })
        });
        if !matches!(line, Ok(Some(_))) {
            self.bytes = None;
        }
        line.transpose()
    }
}

/// The text of a line, with one kind of space and of double quote, and with no mark that cannot be
/// seen.
fn visible(raw: &[u8], number: usize) -> Result<Cow<'_, str>> {
    let text = str::from_utf8(raw).map_err(|error| not_text(number, error.valid_up_to() + 1))?;
    if text.is_ascii() {
        return Ok(text.into());
    } else if let Some(place) = text.chars().position(|it| it == char::REPLACEMENT_CHARACTER) {
        return Err(not_text(number, place + 1));
    }
    let usual = |symbol: char| match symbol {
        '“' | '”' => '"',
        _ if symbol.is_whitespace() && symbol != '\t' => ' ',
        _ => symbol,
    };
    Ok(text.chars().filter(|&symbol| !is_invisible(symbol)).map(usual).collect())
}

/// Whether a character only sets a direction or a style, or draws a keycap. Joiners are not among
/// these, since they tell words and emoji apart.
pub fn is_invisible(symbol: char) -> bool {
    "\u{200b}\u{200e}\u{200f}\u{2060}\u{20e3}\u{fe0e}\u{fe0f}\u{feff}".contains(symbol)
}

fn not_text(line: usize, column: usize) -> Error {
    Error::input("this is not text, and no PBM image").at(line, column).hint("save it as UTF-8")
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
