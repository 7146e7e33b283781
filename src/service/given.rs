//! A value as the user gave it: a text that is still to be read, or data.

use std::fmt;
use std::io::{self, Cursor, Read};
use std::sync::Arc;

use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::Remarks;
use crate::base::{Error, Result, Setting, Subject};
use crate::format::{Notes, Origin};
use crate::run::Budget;

/// A value that may be given either way. In JSON, a string is a text and all else is data.
#[derive(Debug)]
pub enum Given<T> {
    /// It stays text until all that its meaning depends on is known.
    Text(Text),
    /// It never passes through a reader of text.
    Data(T),
}

impl<T> Given<T> {
    /// A text that is at hand.
    pub fn text(text: impl Into<Vec<u8>>) -> Self {
        Self::Text(Text::Inline(text.into()))
    }
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for Given<T> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        match Value::deserialize(input)? {
            Value::String(text) => Ok(Self::text(text)),
            data => T::deserialize(data).map(Self::Data).map_err(D::Error::custom),
        }
    }
}

/// The bytes of a text or an image.
#[derive(Debug)]
pub enum Text {
    /// They are at hand.
    Inline(Vec<u8>),
    /// They come from a file or a pipe.
    Stream(Stream),
}

/// Runs a step that may block for good. It is called on the thread that made the request.
pub type Wait = Arc<dyn Fn(&mut dyn FnMut()) + Send + Sync>;

/// A file or a pipe that a front end has opened.
pub struct Stream {
    /// For messages.
    pub name: String,
    /// Its content.
    pub bytes: Box<dyn Read + Send>,
    /// Whoever feeds a pipe may want our last answer before sending more, so a front end that
    /// buffers its output sends it on here.
    pub wait: Wait,
}

impl fmt::Debug for Stream {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

impl Text {
    pub(super) fn subject(&self, setting: Setting) -> Subject {
        let file = if let Self::Stream(stream) = self { Some(stream.name.clone()) } else { None };
        Subject { file, ..setting.into() }
    }

    pub(super) fn origin(&self) -> Origin {
        match self {
            Self::Inline(_) => Origin::Typed,
            Self::Stream(stream) if stream.name.to_lowercase().ends_with(".csv") => Origin::Csv,
            Self::Stream(_) => Origin::File,
        }
    }

    pub(super) fn into_bytes(self) -> Box<dyn Read + Send> {
        match self {
            Self::Inline(bytes) => Box::new(Cursor::new(bytes)),
            Self::Stream(stream) => stream.bytes,
        }
    }

    /// The bytes for work under this budget, which fail once it is cancelled.
    pub(super) fn awaited(self, budget: &Budget) -> Box<dyn Read> {
        match self {
            Self::Stream(stream) => Box::new(Awaited { stream, budget: budget.clone() }),
            inline => inline.into_bytes(),
        }
    }

    /// Reads all of it as the value of a setting.
    pub(super) fn read<T>(
        self,
        setting: Setting,
        remarks: &Remarks,
        reader: impl FnOnce(Box<dyn Read + Send>, &mut Notes) -> Result<T>,
    ) -> Result<T> {
        let subject = self.subject(setting);
        let mut notes = Notes::default();
        let value = reader(self.into_bytes(), &mut notes);
        remarks.note(&subject, &notes);
        value.map_err(|error| error.about(subject))
    }
}

struct Awaited {
    stream: Stream,
    budget: Budget,
}

impl Read for Awaited {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut read = Ok(0);
        (self.stream.wait)(&mut || {
            read = match self.budget.is_cancelled() {
                true => Err(io::Error::other(Error::interrupted("interrupted"))),
                false => self.stream.bytes.read(buffer),
            };
        });
        read
    }
}
