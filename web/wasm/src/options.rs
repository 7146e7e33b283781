//! An object of options. Each call takes out those that it knows, and the rest describe the puzzle.

use std::str::FromStr;
use std::time::Duration;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use unlit::Budget;
use unlit::format::{Description, Notes, read_pattern_noting};

use crate::failure::{Failure, Fallible};

/// The options that say what a press does. Only a graph takes a rule beside it.
const PRESSES: [&str; 6] = ["rule", "stencil", "window", "wiring", "graph", "matrix"];

type ReadText = fn(&mut Description, &[u8], &mut Notes) -> unlit::Result<()>;

/// The options whose text means something only beside the others, in the order of their reading.
const TEXTS: [(&str, ReadText); 6] = [
    ("wiring", |own, text, notes| own.read_wiring(text, notes)),
    ("graph", |own, text, notes| own.read_graph(text, notes)),
    ("matrix", |own, text, notes| own.read_matrix(text, notes)),
    ("holes", |own, text, notes| own.read_holes(text, notes)),
    ("dead", |own, text, notes| own.read_dead(text, notes)),
    ("goal", |own, text, notes| own.read_goal(text, notes)),
];

pub struct Options(Map<String, Value>);

impl Options {
    pub fn parse(json: &str) -> Fallible<Self> {
        serde_json::from_str(json).map(Self).map_err(|_| Failure::input("options are an object"))
    }

    pub fn take<T: DeserializeOwned>(&mut self, key: &str) -> Fallible<Option<T>> {
        let value = self.0.remove(key).unwrap_or_default();
        Option::deserialize(value).map_err(|error| Failure::input(format!("{key}: {error}")))
    }

    pub fn take_flag(&mut self, key: &str) -> Fallible<bool> {
        Ok(self.take(key)?.unwrap_or(false))
    }

    pub fn take_named<T: FromStr<Err = unlit::Error>>(&mut self, key: &str) -> Fallible<Option<T>> {
        Ok(self.take::<String>(key)?.map(|name| name.parse()).transpose()?)
    }

    /// The budget that `time_limit` sets, or else `usual`. JSON writes `Infinity` as `null`.
    pub fn take_budget(&mut self, usual: &Budget) -> Fallible<Budget> {
        if !self.0.contains_key("time_limit") {
            return Ok(usual.clone());
        }
        match self.take::<f64>("time_limit")? {
            Some(..0.0) => Err(Failure::input("time_limit: seconds cannot be negative")),
            seconds => Ok(usual
                .clone()
                .time_limit(seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()))),
        }
    }

    /// Refuses whatever has not been taken.
    pub fn finish(self) -> Fallible<()> {
        match self.0.keys().next() {
            Some(key) => Err(Failure::input(format!("there is no option {key:?} here"))),
            None => Ok(()),
        }
    }

    /// The puzzle. Where a flag takes a text or a file, the option may be that text.
    pub fn into_description(mut self, notes: &mut Notes) -> Fallible<Description> {
        let (header, graph_format) = (self.take("header")?, self.take_named("graph_format")?);
        self.0.retain(|_, value| !value.is_null());
        let given = Vec::from_iter(PRESSES.into_iter().filter(|&key| self.0.contains_key(key)));
        if given.len() > 1 && given != ["rule", "graph"] {
            let both = given.join(" and ");
            return Err(Failure::input(format!("{both} each say what a press does; keep one")));
        }
        let texts = TEXTS.map(|(key, read)| (self.take_text(key), read));
        for key in ["stencil", "window"] {
            if let Some(text) = self.take_text(key) {
                let rows = read_pattern_noting(text.as_bytes(), notes)?.to_string();
                self.0.insert(key.into(), rows.lines().collect());
            }
        }
        let mut description: Description = serde_path_to_error::deserialize(Value::Object(self.0))?;
        (description.header, description.graph_format) = (header, graph_format);
        for (text, read) in texts {
            text.map(|text| read(&mut description, text.as_bytes(), notes)).transpose()?;
        }
        Ok(description)
    }

    fn take_text(&mut self, key: &str) -> Option<String> {
        let text = self.0.get(key)?.as_str()?.to_owned();
        self.0.remove(key);
        Some(text)
    }
}
