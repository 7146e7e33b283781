//! Writing to the path that a flag names: a file whole or not at all, or else a stream.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;
use unlit::service::WholeFile;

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
    File(WholeFile),
}

impl Output {
    /// `-` is standard output.
    pub fn new(path: &Path, console: &Console) -> Fallible<Self> {
        let target = console.saving(|| Target::of(path)).about(failure(path))?;
        if let Target::File(file) = &target
            && let Ok(existing) = Handle::from_path(file.path())
        {
            console.add_output(existing, path.display().to_string());
        }
        Ok(Self { name: path.into(), target })
    }

    /// The file that saving would replace, if there is one.
    pub fn existing(&self) -> Option<File> {
        let Target::File(file) = &self.target else { return None };
        File::open(file.path()).ok()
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
            Target::File(file) => console.saving(|| file.save(content)),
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
                return if is_stream {
                    Ok(Self::Stream(path))
                } else {
                    WholeFile::new(path).map(Self::File)
                };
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
