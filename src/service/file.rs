//! Writing a file whole or not at all.

use std::fs::{File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// An ordinary file that has been found writable, before the work that will fill it.
#[derive(Debug)]
pub struct WholeFile(PathBuf);

impl WholeFile {
    /// The path must not be a symbolic link. The file need not exist yet.
    ///
    /// # Errors
    /// If it is read-only, or its folder is missing or read-only.
    pub fn new(path: PathBuf) -> io::Result<Self> {
        if path.exists() {
            // Renaming would get round a file's own protection.
            File::options().write(true).open(&path)?;
        }
        draft_beside(&path)?;
        Ok(Self(path))
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Writes a draft in full, and only then touches the file.
    ///
    /// # Errors
    /// If writing fails.
    pub fn save(&self, content: &[u8]) -> io::Result<()> {
        let path = self.path();
        let mut draft = draft_beside(path)?;
        let can_stand_in = match path.metadata() {
            Err(error) if error.kind() == ErrorKind::NotFound => true,
            old => take_identity(draft.as_file(), &old?),
        };
        write_durably(draft.as_file_mut(), content)?;
        if can_stand_in {
            return Ok(draft.persist(path).map(drop)?);
        }
        // The draft has shown that there is room, and now gives it up.
        draft.close()?;
        write_durably(&mut File::create(path)?, content)
    }
}

fn write_durably(file: &mut File, content: &[u8]) -> io::Result<()> {
    file.write_all(content)?;
    file.sync_all()
}

/// A temporary file, which is removed when it is dropped.
fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    let mut options = File::options();
    options.write(true).create_new(true);
    // It gets the mode of an ordinary new file, unless it may replace a private one.
    #[cfg(unix)]
    if path.exists() {
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    }
    let folder = path.parent().unwrap_or(path);
    tempfile::Builder::new().prefix(".unlit").make_in(folder, |draft| options.open(draft))
}

/// Gives the draft the old file's owner and mode. False if to rename it over that file would lose
/// them, or part the file from its other hard links.
#[cfg(unix)]
fn take_identity(draft: &File, old: &Metadata) -> bool {
    use std::os::unix::fs::{MetadataExt, fchown};
    old.nlink() == 1
        && fchown(draft, Some(old.uid()), Some(old.gid())).is_ok()
        && draft.set_permissions(old.permissions()).is_ok()
}

#[cfg(not(unix))]
fn take_identity(_: &File, _: &Metadata) -> bool {
    true
}
