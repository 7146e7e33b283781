//! Writing to the path that a flag names: a file whole or not at all, or else a stream.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::console::Console;
use crate::status::{About, Fallible};

/// A path that has been found writable, before the work that will fill it.
pub struct Output {
    /// As the user gave it, for messages.
    name: PathBuf,
    target: Target,
}

enum Target {
    StandardOutput,
    StandardError,
    /// A device, a pipe, or a file that the shell has opened for us. It is added to.
    Stream(PathBuf),
    /// An ordinary file, which need not exist yet. The path is no symbolic link.
    File(PathBuf),
}

impl Output {
    /// `-` is standard output.
    pub fn new(path: &Path, console: &Console) -> Fallible<Self> {
        let target = Target::of(path).about(failure(path))?;
        if let Target::File(file) = &target {
            check_writable(file, console).about(failure(path))?;
        }
        Ok(Self { name: path.into(), target })
    }

    pub fn save(&self, content: &[u8], console: &Console) -> Fallible {
        let saved = match &self.target {
            Target::StandardOutput => {
                let mut out = console.clone();
                out.write_all(content)?;
                return Ok(out.flush()?);
            }
            Target::StandardError => io::stderr().write_all(content),
            Target::Stream(path) => {
                File::options().append(true).open(path).and_then(|mut out| out.write_all(content))
            }
            Target::File(path) => console.saving(|| replace(path, content)),
        };
        saved.about(failure(&self.name))
    }
}

fn failure(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

impl Target {
    /// Follows links one at a time, since the last may dangle, and one may be a descriptor.
    fn of(path: &Path) -> io::Result<Self> {
        if path == Path::new("-") {
            return Ok(Self::StandardOutput);
        }
        // This also refuses a loop of links.
        let existing = existing(path)?;
        let names_folder = path.to_string_lossy().ends_with(std::path::is_separator);
        if names_folder || existing.as_ref().is_some_and(Metadata::is_dir) {
            return Err(ErrorKind::IsADirectory.into());
        }
        let mut path = std::path::absolute(path)?;
        while !is_descriptor(&path) {
            let Ok(link) = path.read_link() else {
                let is_stream = existing.is_some_and(|metadata| !metadata.is_file());
                return Ok(if is_stream { Self::Stream(path) } else { Self::File(path) });
            };
            path.pop();
            path.push(link);
        }
        Self::of_descriptor(path)
    }

    fn of_descriptor(path: PathBuf) -> io::Result<Self> {
        if path.ends_with("1") {
            Ok(Self::StandardOutput)
        } else if path.ends_with("2") {
            Ok(Self::StandardError)
        } else if path.symlink_metadata()?.permissions().readonly() {
            Err(io::Error::other("it is open only for reading"))
        } else {
            Ok(Self::Stream(path))
        }
    }
}

/// Whether this is `/dev/fd/N`, by any name for that folder.
fn is_descriptor(path: &Path) -> bool {
    let Some(Ok(folder)) = path.parent().map(fs::canonicalize) else { return false };
    ["/dev/fd", "/proc/thread-self/fd"].iter().flat_map(fs::canonicalize).any(|own| own == folder)
}

fn existing(path: &Path) -> io::Result<Option<Metadata>> {
    match path.metadata() {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        metadata => metadata.map(Some),
    }
}

fn check_writable(path: &Path, console: &Console) -> io::Result<()> {
    if path.exists() {
        // Renaming would get round a file's own protection.
        File::options().write(true).open(path)?;
    }
    console.saving(|| draft_beside(path).map(drop))
}

/// Writes a draft in full, and only then touches the file.
fn replace(path: &Path, content: &[u8]) -> io::Result<()> {
    let mut draft = draft_beside(path)?;
    let can_stand_in = existing(path)?.is_none_or(|old| take_identity(draft.as_file(), &old));
    write_durably(draft.as_file_mut(), content)?;
    if can_stand_in {
        return Ok(draft.persist(path).map(drop)?);
    }
    // The draft has shown that there is room, and now gives it up.
    draft.close()?;
    write_durably(&mut File::create(path)?, content)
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
