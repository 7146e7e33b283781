//! Results, as JavaScript gets them.

use std::io::{self, Write};

use serde::Serialize;

use crate::failure::{Failure, Fallible};

/// A module that runs out of memory traps, so a reply stops well short of that.
const MOST_MEGABYTES: usize = 128;

/// Lines of JSON, as the command line prints them.
#[derive(Default)]
pub struct Reply(Vec<u8>);

impl Reply {
    /// A reply of one line.
    pub fn of(value: &impl Serialize) -> Fallible<String> {
        let mut reply = Self::default();
        reply.add(value).map(|()| reply.finish())
    }

    pub fn add(&mut self, value: &impl Serialize) -> Fallible<()> {
        serde_json::to_writer(&mut *self, value).map_err(|_| {
            Failure::limit(format!("past the limit of {MOST_MEGABYTES} MB of results"))
        })?;
        self.0.push(b'\n');
        Ok(())
    }

    pub fn finish(self) -> String {
        String::from_utf8(self.0).expect("JSON is UTF-8")
    }
}

impl Write for Reply {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() + bytes.len() > MOST_MEGABYTES << 20 {
            return Err(io::ErrorKind::OutOfMemory.into());
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
