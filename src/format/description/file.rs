//! The puzzle file. Users keep these, so a key never changes its meaning.

use std::io::{self, Read, Write};

use serde::Deserialize;

use super::settings::Description;
use super::version::{FileFormat, FileVersion, VERSION};
use crate::base::{Error, Result, limits};
use crate::format::text::Source;
use crate::format::write::json;

impl Description {
    /// Reads a puzzle file.
    ///
    /// # Errors
    /// If it is no puzzle file, has an unknown key or a bad value, or comes from a later release.
    pub fn read(input: impl Read) -> Result<Self> {
        #[derive(Deserialize)]
        #[serde(expecting = "an object of settings")]
        struct Header {
            format: Option<serde_json::Value>,
            version: Option<u32>,
        }
        let text = Source::open(input)?.read_all(limits::PUZZLE_BYTES)?;
        let header: Header = serde_json::from_slice(&text)
            .map_err(|error| placed_json(&error, 1).within("no puzzle file"))?;
        match (header.format.map(FileFormat::deserialize), header.version) {
            (Some(Ok(_)), Some(version)) => FileVersion::try_from(version)?,
            _ => {
                let advice = format!(r#"one begins {{"format":"unlit-puzzle","version":{VERSION}"#);
                return Err(Error::input("no puzzle file").hint(advice));
            }
        };
        serde_json::from_slice(&text).map_err(|error| placed_json(&error, 1))
    }

    /// Writes a puzzle file, as one line of JSON.
    ///
    /// # Errors
    /// If the settings make no puzzle, if writing fails, or if the file would be past the limit.
    pub fn write(&self, mut out: impl Write) -> Result<()> {
        self.builder()?.build()?;
        let mut text = Capped(Vec::new());
        json::write_line(&mut text, self).map_err(|_| limits::PUZZLE_BYTES.passed())?;
        Ok(out.write_all(&text.0)?)
    }
}

/// Memory that refuses to grow past what could be read back.
struct Capped(Vec<u8>);

impl Write for Capped {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        limits::PUZZLE_BYTES.check(self.0.len() + bytes.len()).map_err(io::Error::other)?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The error of a text in JSON that begins on `first_line`.
pub(in crate::format) fn placed_json(error: &serde_json::Error, first_line: usize) -> Error {
    let line = error.line();
    let column = error.column();
    let text = error.to_string();
    let reason = text.strip_suffix(&format!(" at line {line} column {column}")).unwrap_or(&text);
    Error::input(reason).at(first_line + line.max(1) - 1, column.max(1))
}
