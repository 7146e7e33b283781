//! What a JSON object says: where its board is, and the settings of its puzzle.

use std::fmt;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::base::{Result, Setting, message, quoted};
use crate::format::description::{Description, placed_json};
use crate::format::text::{Notes, Span};

const BOARD_KEYS: [&str; 3] = ["board", "grid", "cells"];

pub struct Object<'a> {
    /// One board, or a list of them.
    pub board: Span<'a>,
    pub settings: Description,
    /// The names of the lights, in the order of the board's cells.
    pub lights: Option<Vec<String>>,
}

/// The JSON value at the start of a text.
pub fn first_value(text: Span) -> Result<Span> {
    match serde_json::Deserializer::from_str(text.text).into_iter::<&RawValue>().next() {
        Some(Ok(value)) => Ok(text.part(value.get())),
        Some(Err(error)) => Err(placed_json(&error, text.number)),
        None => Err(text.error("there is no board")),
    }
}

/// The items of a list.
pub fn items(list: Span) -> Option<Vec<Span>> {
    let items: Vec<&RawValue> = serde_json::from_str(list.text).ok()?;
    Some(list.parts(items.into_iter().map(RawValue::get)).collect())
}

impl<'a> Object<'a> {
    pub fn read(object: Span<'a>, notes: &mut Notes) -> Result<Self> {
        let members = serde_json::Deserializer::from_str(object.text).deserialize_map(Members);
        let members = members.map_err(|error| object.error(error.to_string()))?;
        let is_ours = members.contains(&("format".into(), "\"unlit-puzzle\""));
        let mut settings = Vec::new();
        let mut boards = Vec::new();
        let mut others = Vec::new();
        for (name, value) in members {
            let is_list = value.starts_with('[');
            match &*name.to_lowercase() {
                "height" => settings.push(format!("\"rows\":{value}")),
                "width" => settings.push(format!("\"cols\":{value}")),
                "target" if is_list => {
                    return Err(object
                        .error_at(value, "'target' could be the goal")
                        .hint("call it \"goal\", or delete it"));
                }
                key if BOARD_KEYS.contains(&key) => boards.push((name, value)),
                "rows" if is_list => others.push((name, value)),
                key if Description::KEYS.contains(&key)
                    || is_ours && ["format", "version"].contains(&key) =>
                {
                    settings.push(format!("\"{key}\":{value}"))
                }
                _ => others.push((name, value)),
            }
        }
        if boards.is_empty() {
            boards.extend(others.extract_if(.., |(_, value)| value.starts_with('[')));
        }
        let board = match &boards[..] {
            [(_, board)] => object.part(board),
            [] if is_ours => {
                return Err(object
                    .error("this is a puzzle file, which has no board")
                    .hint(message!["read it with ", Setting::Puzzle]));
            }
            [] => {
                let advice = r#"give one as in {"board": [[0,1],[1,1]]}; pandas writes its list with orient="values""#;
                return Err(object.error("this JSON object holds no board").hint(advice));
            }
            [(first, _), (second, _), ..] => {
                let reason = format!("{} or {} could be the board", quoted(first), quoted(second));
                return Err(object.error(reason).hint(r#"call just one of them "board""#));
            }
        };
        let lights =
            others.extract_if(.., |(name, value)| name == "lights" && value.contains('"')).next();
        let lights = lights.map(|(_, names)| serde_json::from_str(names)).transpose();
        let settings = serde_json::from_str(&format!("{{{}}}", settings.join(",")));
        let placed = |error| placed_json(&error, 1).unplaced().at(object.number, object.column);
        if !others.is_empty() {
            const NAMED: usize = 8;
            let names =
                Vec::from_iter(others.iter().take(NAMED).map(|(name, _)| quoted(name))).join(", ");
            notes.read_as(format!(
                "JSON's {names}{} set aside",
                if others.len() > NAMED { " and more" } else { "" }
            ));
        }
        Ok(Self { board, settings: settings.map_err(placed)?, lights: lights.map_err(placed)? })
    }
}

/// An object's keys and values in their order, those with the same key included.
struct Members;

impl<'de> Visitor<'de> for Members {
    type Value = Vec<(String, &'de str)>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut members = Vec::new();
        while let Some((key, value)) = map.next_entry::<String, &RawValue>()? {
            members.push((key, value.get()));
        }
        Ok(members)
    }
}
