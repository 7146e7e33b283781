//! The library's errors as exceptions, and its settings as keywords.

use std::io;

use pyo3::exceptions::{PyOSError, PyRuntimeError, PyTimeoutError, PyValueError};
use pyo3::prelude::*;
use unlit::service::{Piece, Setting, Subject};
use unlit::{Error, ErrorKind, Message};

/// The message, with `lit="X"` where the command line says `--lit X`.
pub fn spelled(message: &Message) -> String {
    let keyword = |setting: &Setting| setting.name().replace('-', "_");
    let spell = |piece: &Piece| match piece {
        Piece::Text(text) => text.clone(),
        Piece::Setting(setting, None) => format!("{}={}", keyword(setting), bare_value(*setting)),
        Piece::Setting(setting, Some(text)) => {
            format!("{}={}", keyword(setting), literal(*setting, text))
        }
        Piece::Subject(Subject { setting, item: None, .. }) => keyword(setting),
        Piece::Subject(Subject { setting, item: Some(item), .. }) => {
            format!("{}[{item}]", keyword(setting))
        }
    };
    message.pieces().iter().map(spell).collect()
}

/// What stands for a flag that has no value.
fn bare_value(setting: Setting) -> &'static str {
    use Setting::*;
    let is_switch = matches!(
        setting,
        All | AllOn | Any | Batch | CrossCheck | Directed | Nearest | Reversible | Tally | Worst
    );
    if is_switch { "True" } else { "" }
}

fn literal(setting: Setting, text: &str) -> String {
    let is_text = matches!(setting, Setting::Lit | Setting::HoleMark);
    match (setting, text.split_once('x')) {
        (Setting::Header | Setting::Index, _) => {
            if text == "yes" { "True" } else { "False" }.into()
        }
        (Setting::Size, Some((rows, cols))) => format!("({rows}, {cols})"),
        _ if !is_text && text.parse::<u64>().is_ok() => text.into(),
        _ => serde_json::Value::from(text).to_string(),
    }
}

/// The error as an exception, whose message begins with `prefix`.
fn exception(error: &Error, prefix: &str) -> PyErr {
    let source =
        std::error::Error::source(error).and_then(|source| source.downcast_ref::<io::Error>());
    if let Some(raised) = source.and_then(|source| source.get_ref()?.downcast_ref::<PyErr>())
        && let Some(raised) = Python::try_attach(|py| raised.clone_ref(py))
    {
        return raised;
    }
    let text = prefix.to_owned() + &spelled(&error.message());
    match error.kind() {
        ErrorKind::Interrupted => PyTimeoutError::new_err(text),
        ErrorKind::Io => PyOSError::new_err(text),
        ErrorKind::Internal => PyRuntimeError::new_err(text),
        _ => PyValueError::new_err(text),
    }
}

pub trait Raise<T> {
    /// For an error of the service, which says itself what it is about.
    fn or_raise(self) -> PyResult<T>;

    /// Says which keyword an error is about.
    fn about(self, keyword: &str) -> PyResult<T>;
}

impl<T> Raise<T> for Result<T, Error> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|error| exception(&error, ""))
    }

    fn about(self, keyword: &str) -> PyResult<T> {
        self.map_err(|error| exception(&error, &format!("{keyword}: ")))
    }
}

pub fn to_json(value: &impl serde::Serialize) -> PyResult<String> {
    serde_json::to_string(value).map_err(|error| PyRuntimeError::new_err(error.to_string()))
}

pub fn from_json<T: serde::de::DeserializeOwned>(stored: &str) -> PyResult<T> {
    serde_json::from_str(stored)
        .map_err(|error| PyValueError::new_err(format!("a damaged pickle: {error}")))
}
