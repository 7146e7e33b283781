//! Messages, whose settings the package spells as options and the page as its fields.

use serde::{Serialize, Serializer};
use serde_json::json;
use unlit::Message;
use unlit::bindings::page::{Piece, pieces};
use unlit::format::Notes;

/// In JSON, a list of texts and of objects such as `{"setting": "hole_mark", "value": "x"}`.
#[derive(Clone, Debug)]
pub struct Wording(pub Message);

impl Wording {
    pub fn of_warnings(notes: &Notes) -> Vec<Self> {
        notes.warnings().map(|warning| Self(warning.message())).collect()
    }
}

impl Serialize for Wording {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(pieces(&self.0).map(|piece| match piece {
            Piece::Text(text) => json!(text),
            Piece::Setting(setting, value) => {
                json!({ "setting": setting.name().replace('-', "_"), "value": value })
            }
        }))
    }
}
