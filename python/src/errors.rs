//! The library's errors as exceptions, and its settings as keywords.

use pyo3::exceptions::{PyOSError, PyRuntimeError, PyTimeoutError, PyValueError};
use pyo3::prelude::*;
use unlit::format::Notes;
use unlit::{Error, ErrorKind, Message, Setting};

/// The message, with `lit="X"` where the command line says `--lit X`.
pub fn spelled(message: &Message) -> String {
    message.spelled(|setting, value| {
        let value = value.map_or_else(|| bare_value(setting).into(), |text| literal(setting, text));
        format!("{}={value}", setting.name().replace('-', "_"))
    })
}

/// A reader's warnings, and its words for a summary.
pub type Remarks = (Vec<String>, Option<String>);

pub fn remarks(notes: &Notes) -> Remarks {
    let warnings = notes.warnings().map(|warning| spelled(&warning.message()));
    (warnings.collect(), notes.summary().as_ref().map(spelled))
}

/// What stands for a flag that has no value.
fn bare_value(setting: Setting) -> &'static str {
    const SWITCHES: [&str; 8] =
        ["batch", "directed", "distinct", "nearest", "reversible", "tally", "unique", "worst"];
    if SWITCHES.contains(&setting.name()) { "True" } else { "" }
}

fn literal(setting: Setting, text: &str) -> String {
    let is_text = matches!(setting, Setting::Lit | Setting::HoleMark);
    match (setting, text.split_once('x')) {
        (Setting::Header, _) => if text == "yes" { "True" } else { "False" }.into(),
        (Setting::Size, Some((rows, cols))) => format!("({rows}, {cols})"),
        _ if !is_text && text.parse::<u64>().is_ok() => text.into(),
        _ => serde_json::Value::from(text).to_string(),
    }
}

fn exception(kind: ErrorKind, text: String) -> PyErr {
    match kind {
        ErrorKind::Interrupted => PyTimeoutError::new_err(text),
        ErrorKind::Io => PyOSError::new_err(text),
        ErrorKind::Internal => PyRuntimeError::new_err(text),
        _ => PyValueError::new_err(text),
    }
}

pub trait Raise<T> {
    /// For an error that is about the whole call.
    fn or_raise(self) -> PyResult<T>;

    /// Says which keyword an error is about.
    fn about(self, keyword: &str) -> PyResult<T>;

    /// The same for a value that was never text, and so has no lines or columns.
    fn about_array(self, keyword: &str) -> PyResult<T>;
}

impl<T> Raise<T> for Result<T, Error> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|error| exception(error.kind(), spelled(&error.message())))
    }

    fn about(self, keyword: &str) -> PyResult<T> {
        self.map_err(|error| {
            exception(error.kind(), format!("{keyword}: {}", spelled(&error.message())))
        })
    }

    fn about_array(self, keyword: &str) -> PyResult<T> {
        self.map_err(|error| {
            let advice = error.advice().map(|advice| format!("; {}", spelled(advice)));
            let (reason, advice) = (spelled(error.reason()), advice.unwrap_or_default());
            exception(error.kind(), format!("{keyword}: {reason}{advice}"))
        })
    }
}

pub fn to_json(value: &impl serde::Serialize) -> PyResult<String> {
    serde_json::to_string(value).map_err(|error| PyRuntimeError::new_err(error.to_string()))
}

pub fn from_json<T: serde::de::DeserializeOwned>(stored: &str) -> PyResult<T> {
    serde_json::from_str(stored)
        .map_err(|error| PyValueError::new_err(format!("a damaged pickle: {error}")))
}
