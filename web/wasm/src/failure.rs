//! Errors, as JavaScript gets them.

use serde::Serialize;
use unlit::{ErrorKind, Message};
use wasm_bindgen::JsValue;

use crate::wording::Wording;

pub type Fallible<T> = Result<T, Failure>;

/// It is thrown as a string of JSON.
#[derive(Debug, Serialize)]
pub struct Failure {
    kind: Kind,
    message: Wording,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Input,
    Unsupported,
    Limit,
    Interrupted,
    Internal,
}

impl Failure {
    pub fn input(message: impl Into<Message>) -> Self {
        Self { kind: Kind::Input, message: Wording(message.into()) }
    }

    pub fn internal(message: impl Into<Message>) -> Self {
        Self { kind: Kind::Internal, ..Self::input(message) }
    }

    pub fn limit(message: impl Into<Message>) -> Self {
        Self { kind: Kind::Limit, ..Self::input(message) }
    }
}

impl From<unlit::Error> for Failure {
    fn from(error: unlit::Error) -> Self {
        let kind = match error.kind() {
            ErrorKind::Unsupported => Kind::Unsupported,
            ErrorKind::Limit => Kind::Limit,
            ErrorKind::Interrupted => Kind::Interrupted,
            ErrorKind::Internal => Kind::Internal,
            _ => Kind::Input,
        };
        Self { kind, message: Wording(error.message()) }
    }
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Self {
        Self::input(error.to_string())
    }
}

impl From<serde_path_to_error::Error<serde_json::Error>> for Failure {
    fn from(error: serde_path_to_error::Error<serde_json::Error>) -> Self {
        Self::input(error.to_string())
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        serde_json::to_string(&failure).unwrap_or_default().into()
    }
}
