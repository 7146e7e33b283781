//! Messages, whose settings the package spells as options and the page as its fields.

use serde::{Serialize, Serializer};
use serde_json::json;
use unlit::Message;
use unlit::service::{Piece, Setting, Subject};

/// In JSON, a list of texts and of objects such as `{"setting": "hole_mark", "value": "x"}`.
#[derive(Clone, Debug)]
pub struct Wording(pub Message);

impl Serialize for Wording {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let key = |setting: &Setting| setting.name().replace('-', "_");
        serializer.collect_seq(self.0.pieces().iter().map(|piece| match piece {
            Piece::Text(text) => json!(text),
            Piece::Setting(setting, value) => json!({ "setting": key(setting), "value": value }),
            Piece::Subject(Subject { setting, item, .. }) => {
                json!({ "subject": key(setting), "item": item })
            }
        }))
    }
}
