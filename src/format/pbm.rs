//! Portable bitmaps, plain (P1) and raw (P4). Black is 1.

use std::io::{self, BufRead, Read, Write};

use super::text::{Bytes, Notes};
use crate::algebra::words::{self, words_for};
use crate::algebra::{BitWriter, Bits};
use crate::base::{Error, Result, Setting, message};
use crate::puzzle::Size;
use crate::run::{Backend, vectorized};

pub(super) struct Header {
    pub rows: usize,
    pub cols: usize,
    is_raw: bool,
}

impl Header {
    pub fn read(bytes: &mut Bytes) -> Result<Self> {
        let bad = |what: &str| Error::input(format!("the PBM header lacks {what}")).at(1, 1);
        let is_raw = match [next_mark(bytes)?, next_byte(bytes)?] {
            [Some(b'P'), Some(kind @ (b'1' | b'4'))] => kind == b'4',
            _ => return Err(bad("P1 or P4")),
        };
        let mut number = |what| {
            let mut number = None;
            let mut byte = next_mark(bytes)?;
            while let Some(digit @ b'0'..=b'9') = byte {
                number = Some(
                    number
                        .unwrap_or(0usize)
                        .saturating_mul(10)
                        .saturating_add((digit - b'0').into()),
                );
                byte = next_byte(bytes)?;
            }
            if byte == Some(b'#') {
                skip_line(bytes, |_| true)?;
            }
            number
                .filter(|&number| {
                    number > 0 && byte.is_none_or(|byte| byte == b'#' || byte.is_ascii_whitespace())
                })
                .ok_or_else(|| bad(what))
        };
        Ok(Self { cols: number("a width")?, rows: number("a height")?, is_raw })
    }

    /// Shows `visit` each row. Memory grows with what is read, not with what the header claims.
    pub fn read_rows(&self, bytes: &mut Bytes, mut visit: impl FnMut(&[u64])) -> Result<()> {
        let mut raw = Vec::new();
        let mut row = Vec::new();
        let backend = Backend::default();
        for done in 0..self.rows {
            let short = || {
                Error::input(format!("the PBM image ends after {done} of its {} rows", self.rows))
            };
            row.clear();
            if self.is_raw {
                raw.clear();
                if bytes.take(self.cols.div_ceil(8) as u64).read_to_end(&mut raw)?
                    < self.cols.div_ceil(8)
                {
                    return Err(short());
                }
                raw.resize(8 * words_for(self.cols), 0);
                row.resize(words_for(self.cols), 0);
                vectorized!(backend, row.iter_mut().zip(raw.as_chunks().0).for_each(|(word, &bytes)| *word = u64::from_be_bytes(bytes).reverse_bits()));
                words::clear_spare(&mut row, self.cols);
            } else {
                for col in 0..self.cols {
                    row.resize(col / 64 + 1, 0);
                    match next_mark(bytes)?.ok_or_else(short)? {
                        b'0' => {}
                        b'1' => words::flip(&mut row, col),
                        _ => {
                            return Err(Error::input(format!(
                                "the PBM image has neither 0 nor 1 at row {}, column {}",
                                done + 1,
                                col + 1
                            )));
                        }
                    }
                }
            }
            visit(&row);
        }
        Ok(())
    }

    pub fn expect_end(&self, bytes: &mut Bytes, notes: &mut Notes) -> Result<()> {
        if self.has_successor(bytes, notes)? {
            return Err(overfull().hint(message!["for several images, say ", Setting::Batch]));
        }
        Ok(())
    }

    /// Whether another image follows this one's raster. Any text may follow a plain raster after a
    /// space, but a line of 0 and 1 is likelier a row that the header leaves out.
    fn has_successor(&self, bytes: &mut Bytes, notes: &mut Notes) -> Result<bool> {
        let is_apart = bytes.fill_buf()?.first().is_some_and(u8::is_ascii_whitespace);
        while !is_at_end(bytes)? {
            if matches!(bytes.fill_buf()?, [b'P'] | [b'P', b'1' | b'4', ..]) {
                return Ok(true);
            } else if self.is_raw || !is_apart || skip_line(bytes, |byte| b"01 \t".contains(&byte))?
            {
                return Err(overfull());
            }
            notes.read_as("the text after the image set aside");
        }
        Ok(false)
    }
}

fn overfull() -> Error {
    Error::input("the PBM image holds more than its header says")
}

/// The next image. `last` is the header of the one before, which is kept up to date.
pub(super) fn next_image(
    bytes: &mut Bytes,
    last: &mut Option<Header>,
    is_batch: bool,
    notes: &mut Notes,
) -> Result<Option<(Size, Bits)>> {
    if let Some(last) = last
        && !last.has_successor(bytes, notes)?
    {
        return Ok(None);
    }
    let header = last.insert(Header::read(bytes)?);
    let size = Size::new(header.rows, header.cols)?;
    let mut bits = BitWriter::default();
    header.read_rows(bytes, |row| bits.extend(row, size.cols()))?;
    if !is_batch {
        header.expect_end(bytes, notes)?;
    }
    Ok(Some((size, bits.finish())))
}

/// The first image, which must be the only one unless others `may_follow`.
pub(super) fn read_image(
    bytes: &mut Bytes,
    may_follow: bool,
    notes: &mut Notes,
) -> Result<(Size, Bits)> {
    next_image(bytes, &mut None, may_follow, notes)?
        .ok_or_else(|| Error::internal("an image was found, and then lost"))
}

/// Whether only whitespace and comments are left.
fn is_at_end(bytes: &mut Bytes) -> io::Result<bool> {
    loop {
        match bytes.fill_buf()?.first() {
            Some(b'#') => drop(skip_line(bytes, |_| true)?),
            Some(byte) if byte.is_ascii_whitespace() => bytes.consume(1),
            next => return Ok(next.is_none()),
        }
    }
}

/// Passes the next CR or LF, and tells whether `holds` is true of each byte before it.
fn skip_line(bytes: &mut Bytes, holds: impl Fn(u8) -> bool) -> io::Result<bool> {
    let mut all_hold = true;
    while let Some(byte) = next_byte(bytes)?.filter(|byte| !b"\r\n".contains(byte)) {
        all_hold &= holds(byte);
    }
    Ok(all_hold)
}

fn next_byte(bytes: &mut Bytes) -> io::Result<Option<u8>> {
    bytes.bytes().next().transpose()
}

/// The next byte that is neither whitespace nor in a comment.
fn next_mark(bytes: &mut Bytes) -> io::Result<Option<u8>> {
    if is_at_end(bytes)? { Ok(None) } else { next_byte(bytes) }
}

pub(super) fn write_image(out: &mut impl Write, size: Size, bits: &Bits) -> io::Result<()> {
    writeln!(out, "P4\n{} {}", size.cols(), size.rows())?;
    let mut row = vec![0; words_for(size.cols())];
    let backend = Backend::default();
    let mut raw = vec![[0; 8]; row.len()];
    (0..size.rows()).try_for_each(|index| {
        vectorized!(backend, {
            words::read(bits.words(), index * size.cols(), size.cols(), &mut row);
            raw.iter_mut()
                .zip(&row)
                .for_each(|(bytes, word)| *bytes = word.reverse_bits().to_be_bytes());
        });
        out.write_all(&raw.as_flattened()[..size.cols().div_ceil(8)])
    })
}
