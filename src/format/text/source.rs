//! From bytes to text: the one place that knows of encodings.

use std::io::{self, BufReader, Read};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::Lines;
use crate::base::Result;
use crate::base::limits::Limit;

pub type Bytes<'a> = BufReader<Box<dyn Read + 'a>>;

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

pub const DOS_END: u8 = 0x1a;

/// Marks that cannot be seen are dropped.
pub fn decoded(mut raw: Vec<u8>) -> String {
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
pub fn is_invisible(symbol: char) -> bool {
    matches!(
        symbol,
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{20e3}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}'
    )
}
