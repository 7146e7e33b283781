//! From bytes to numbered lines of text, in any encoding and with any line ends.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::base::limits::{self, Limit};
use crate::base::{Error, Message, Result};

pub(super) type Bytes<'a> = BufReader<Box<dyn Read + 'a>>;

/// An input, told by its first bytes.
pub(crate) enum Source<'a> {
    Image(Bytes<'a>),
    Text(Lines<'a>),
}

impl<'a> Source<'a> {
    pub fn open(input: impl Read + 'a) -> Result<Self> {
        let (mut start, mut input) = peeked(Box::new(input))?;
        let encoding = match start[..] {
            [1..=255, 0, ..] => Some(UTF_16LE),
            [0, 1..=255, ..] => Some(UTF_16BE),
            _ => Encoding::for_bom(&start).map(|(encoding, _)| encoding),
        };
        if encoding.is_some() {
            let decoder = DecodeReaderBytesBuilder::new()
                .encoding(encoding)
                .bom_override(true)
                .utf8_passthru(true)
                .strip_bom(true)
                .build(input);
            (start, input) = peeked(Box::new(decoder))?;
        }
        let bytes = BufReader::with_capacity(1 << 16, input);
        Ok(match start[..] {
            [b'P', b'1' | b'4', next] if next.is_ascii_whitespace() || next == b'#' => {
                Self::Image(bytes)
            }
            _ => Self::Text(Lines::new(bytes)),
        })
    }

    /// All of the input, as UTF-8.
    pub fn read_all(self, limit: Limit) -> Result<Vec<u8>> {
        let mut text = Vec::new();
        if let Some(bytes) = self.into_lines().bytes {
            bytes.take(limit.most + 1).read_to_end(&mut text)?;
        }
        limit.check(text.len()).map(|()| text)
    }

    /// The input as text, whatever it starts with.
    pub fn into_lines(self) -> Lines<'a> {
        match self {
            Self::Image(bytes) => Lines::new(bytes),
            Self::Text(lines) => lines,
        }
    }
}

/// The first three bytes, and the whole input again.
fn peeked<'a>(mut input: Box<dyn Read + 'a>) -> io::Result<(Vec<u8>, Box<dyn Read + 'a>)> {
    let mut start = Vec::new();
    input.by_ref().take(3).read_to_end(&mut start)?;
    Ok((start.clone(), Box::new(io::Cursor::new(start).chain(input))))
}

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
    bytes: Option<Bytes<'a>>,
    returned: VecDeque<Line>,
    /// How many lines have been taken from the bytes.
    pub count: usize,
    is_after_return: bool,
}

impl<'a> Lines<'a> {
    fn new(bytes: Bytes<'a>) -> Self {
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

const DOS_END: u8 = 0x1a;

fn check_text(bytes: &[u8]) -> Result<(), usize> {
    let is_control =
        |byte: u8| (byte < b' ') & (byte != b'\t') & (byte != 0x0c) & (byte != DOS_END);
    if !bytes.iter().fold(false, |any, &byte| any | is_control(byte)) {
        return Ok(());
    }
    bytes.iter().position(|&byte| is_control(byte)).map_or(Ok(()), Err)
}

/// Marks that cannot be seen are dropped.
fn decoded(mut raw: Vec<u8>) -> String {
    raw.pop_if(|last| *last == DOS_END);
    let mut text = String::from_utf8(raw).unwrap_or_else(|error| {
        WINDOWS_1252.decode_without_bom_handling(error.as_bytes()).0.into()
    });
    if !text.is_ascii() {
        text.retain(|symbol| !is_invisible(symbol));
    }
    text
}

/// Whether a character takes no room: it sets a direction or a style, or draws a keycap.
pub(super) fn is_invisible(symbol: char) -> bool {
    matches!(
        symbol,
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{20e3}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}'
    )
}
