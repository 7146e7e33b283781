//! Opening inputs, and writing files whole or not at all.

use std::fs::{self, File};
use std::io::{self, Cursor, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::console::Console;
use crate::status::{About, Fallible};

/// Something to read, with its name for messages.
pub struct Input {
    pub name: String,
    pub bytes: Box<dyn Read>,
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
}

/// A path that has been found writable, before the work that will fill it.
pub struct Output(PathBuf);

impl Output {
    pub fn new(path: &Path, console: &Console) -> Fallible<Self> {
        let output = Self(fs::canonicalize(path).unwrap_or_else(|_| path.into()));
        if output.0.is_dir() {
            return Err(io::Error::from(io::ErrorKind::IsADirectory)).about(output.failure());
        } else if !output.is_device() {
            console.saving(|| output.temporary().map(drop)).about(output.failure())?;
        }
        Ok(output)
    }

    pub fn save(&self, content: &[u8], console: &Console) -> Fallible {
        if self.is_device() {
            return fs::write(&self.0, content).about(self.failure());
        }
        let replace = || -> io::Result<()> {
            let mut file = self.temporary()?;
            file.as_file_mut().write_all(content)?;
            file.as_file().sync_all()?;
            Ok(file.persist(&self.0).map(drop)?)
        };
        console.saving(replace).about(self.failure())
    }

    /// A device or a pipe must not be replaced.
    fn is_device(&self) -> bool {
        self.0.metadata().is_ok_and(|metadata| !metadata.is_file())
    }

    fn temporary(&self) -> io::Result<NamedTempFile> {
        let folder =
            self.0.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
        // Opened by hand, it gets the permissions of an ordinary new file.
        tempfile::Builder::new().prefix(".unlit").make_in(folder, |path| File::create_new(path))
    }

    fn failure(&self) -> String {
        format!("cannot write {}", self.0.display())
    }
}
