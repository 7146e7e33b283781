//! Opening what is to be read.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::sync::Arc;

use same_file::Handle;
use unlit::service::{Stream, Text};

use crate::console::Console;
use crate::status::{About, Failure, Fallible};

/// `-` is standard input.
pub fn open(path: &Path, console: &Console) -> Fallible<Stream> {
    let (name, bytes, handle): (String, Box<dyn Read + Send>, _) = if path == Path::new("-") {
        ("standard input".into(), Box::new(io::stdin()), Handle::stdin())
    } else {
        let file = File::open(path).about(path.display())?;
        let handle = file.try_clone().and_then(Handle::from_file);
        (path.display().to_string(), Box::new(file), handle)
    };
    if let Some(output) = handle.ok().and_then(|input| console.output_at(&input)) {
        return Err(Failure::usage(format!(
            "cannot write {output}: it is also read as an input; give the output another name"
        )));
    }
    let console = console.clone();
    let wait = move |read: &mut dyn FnMut()| {
        // A failure stays in the buffer, for the next write to report.
        console.clone().flush().ok();
        console.waiting(read);
    };
    Ok(Stream { name, bytes, wait: Arc::new(wait) })
}

/// The value of a flag: the text itself, or `@FILE`.
pub fn inline(value: &str, console: &Console) -> Fallible<Text> {
    // A board may have `@` for a symbol, and then has it more than once or is no file.
    let is_file = |path: &&str| {
        Path::new(path).exists()
            || !path.contains('@') && path.contains(char::is_alphanumeric)
            || *path == "-"
    };
    match value.strip_prefix('@').filter(is_file) {
        Some(path) => open(Path::new(path), console).map(Text::Stream),
        None => Ok(Text::Inline(value.into())),
    }
}
