//! From bytes to text: the one place that knows of encodings.

use std::borrow::Cow;
use std::io::{self, BufReader, Read};

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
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
        Self::open_unless(input, 0, |_| false)
    }

    /// For a text that may begin as an image does. `is_text` sees its first `len` bytes then.
    pub fn open_unless(
        input: impl Read + 'a,
        len: usize,
        is_text: impl Fn(&[u8]) -> bool,
    ) -> Result<Self> {
        let mut input = in_utf8(Box::new(input))?;
        let is_image = matches!(peek(&mut input, 2)?[..], [b'P', b'1' | b'4'])
            && peek(&mut input, 3)?.get(2).is_some_and(|&next| next <= b' ' || next == b'#')
            && !is_text(&peek(&mut input, len)?);
        let bytes = BufReader::with_capacity(1 << 16, input);
        Ok(if is_image { Self::Image(bytes) } else { Self::Text(Lines::new(bytes)) })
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

/// Decodes UTF-16, and drops a byte-order mark. Other bytes pass, for they may be an image's.
fn in_utf8<'a>(mut input: Box<dyn Read + 'a>) -> io::Result<Box<dyn Read + 'a>> {
    let encoding = match peek(&mut input, 2)?[..] {
        [0xff, 0xfe] | [1..=255, 0] => Some(UTF_16LE),
        [0xfe, 0xff] | [0, 1..=255] => Some(UTF_16BE),
        [0xef, 0xbb] => None,
        _ => return Ok(input),
    };
    let mut decoder = DecodeReaderBytesBuilder::new();
    Ok(Box::new(decoder.encoding(encoding).utf8_passthru(true).strip_bom(true).build(input)))
}

/// The first bytes, which stay in the input. A pipe is waited on for no more than these.
fn peek<'a>(input: &mut Box<dyn Read + 'a>, len: usize) -> io::Result<Vec<u8>> {
    let mut start = Vec::new();
    input.take(len as u64).read_to_end(&mut start)?;
    let rest = std::mem::replace(input, Box::new(io::empty()));
    *input = Box::new(io::Cursor::new(start.clone()).chain(rest));
    Ok(start)
}

/// A line in UTF-8, or else in Windows-1252, without the marks that cannot be seen.
pub fn decoded(raw: &[u8]) -> Cow<'_, str> {
    let text = UTF_8.decode_without_bom_handling_and_without_replacement(raw);
    let text = text.unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(raw).0);
    if raw.is_ascii() { text } else { text.replace(is_invisible, "").into() }
}

/// Whether a character takes no room: it sets a direction or a style, or draws a keycap.
pub fn is_invisible(symbol: char) -> bool {
    matches!(
        symbol,
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{20e3}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}'
    )
}
