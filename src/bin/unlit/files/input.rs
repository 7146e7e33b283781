//! Opening what is to be read.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;

use unlit::format::Notes;

use crate::console::Console;
use crate::remarks::heed;
use crate::status::{About, Fallible};

/// Something to read, with its name for messages.
pub struct Input {
    pub name: String,
    pub bytes: Box<dyn Read + Send>,
}

impl Input {
    /// `-` is standard input.
    pub fn file(path: &Path) -> Fallible<Self> {
        if path == Path::new("-") {
            return Ok(Self { name: "standard input".into(), bytes: Box::new(io::stdin()) });
        }
        Ok(Self {
            name: path.display().to_string(),
            bytes: Box::new(File::open(path).about(path.display())?),
        })
    }

    /// The value of a flag: the text itself, or `@FILE`.
    pub fn inline(flag: &str, value: &str) -> Fallible<Self> {
        // A board may have `@` for a symbol, and then has it more than once or is no file.
        match value.strip_prefix('@').filter(|path| {
            Path::new(path).exists()
                || !path.contains('@') && path.contains(char::is_alphanumeric)
                || *path == "-"
        }) {
            Some(path) => Self::file(Path::new(path)),
            None => Ok(Self { name: flag.into(), bytes: Box::new(Cursor::new(value.to_owned())) }),
        }
    }

    pub fn read<T>(self, reader: impl FnOnce(Box<dyn Read>) -> unlit::Result<T>) -> Fallible<T> {
        reader(self.bytes).about(self.name)
    }

    /// As `read`, for a reader that takes notes.
    pub fn read_noting<T>(
        self,
        console: &Console,
        reader: impl FnOnce(Box<dyn Read>, &mut Notes) -> unlit::Result<T>,
    ) -> Fallible<T> {
        let mut notes = Notes::default();
        let value = reader(self.bytes, &mut notes).about(&self.name)?;
        heed(&self.name, &notes, console);
        Ok(value)
    }
}
