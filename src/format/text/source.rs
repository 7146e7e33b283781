//! From bytes to text: the one place that knows of encodings.

use std::io::{self, BufRead, BufReader, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::lines::{Bytes, Lines};
use crate::base::Result;
use crate::base::limits::Limit;

const BUFFER_BYTES: usize = 1 << 16;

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
        let mut input = in_utf8(input)?;
        let is_image = matches!(peek(&mut input, 2)?[..], [b'P', b'1' | b'4'])
            && peek(&mut input, 3)?.get(2).is_some_and(|&next| next <= b' ' || next == b'#')
            && !is_text(&peek(&mut input, len)?);
        let bytes = BufReader::with_capacity(BUFFER_BYTES, input);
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

/// The detector sees what has arrived so far, since a pipe may never end. A binary image is left
/// as it is.
fn in_utf8<'a>(input: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
    if cfg!(feature = "utf8-only") {
        return Ok(Box::new(input));
    }
    let mut input = BufReader::with_capacity(BUFFER_BYTES, input);
    let start = input.fill_buf()?;
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let is_legacy = !start.starts_with(b"P4") && detector.feed(start, false);
    let legacy = is_legacy.then(|| detector.guess(None, Utf8Detection::Allow));
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.encoding(legacy.filter(|&guess| guess != encoding_rs::UTF_8));
    Ok(Box::new(decoder.bom_override(true).utf8_passthru(true).strip_bom(true).build(input)))
}

/// The first bytes, which stay in the input. A pipe is waited on for no more than these.
fn peek<'a>(input: &mut Box<dyn Read + 'a>, len: usize) -> io::Result<Vec<u8>> {
    let mut start = Vec::new();
    input.take(len as u64).read_to_end(&mut start)?;
    let rest = std::mem::replace(input, Box::new(io::empty()));
    *input = Box::new(io::Cursor::new(start.clone()).chain(rest));
    Ok(start)
}
