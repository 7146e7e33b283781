//! The command that does what the page shows, for a POSIX shell.

use serde_json::Value;
use unlit::format::{Description, Format, Writer};
use unlit::{Board, Puzzle};

use crate::failure::Fallible;

pub fn solving(description: &Description, puzzle: &Puzzle, board: &Board) -> Fallible<String> {
    let mut writer = Writer::new(Vec::new(), Format::Grid);
    let rows = writer.board(puzzle, board).and_then(|()| writer.finish());
    let rows =
        String::from_utf8_lossy(&rows.map_err(unlit::Error::from)?).trim().replace('\n', "/");
    let start = match flags(description)? {
        Some(flags) => format!("unlit {}", flags.join(" ")),
        None => {
            let file = quoted(&serde_json::to_string(description)?);
            format!("printf %s {file} | unlit --puzzle -")
        }
    };
    // A value that begins with `@` would name a file.
    let rows = if rows.starts_with('@') { format!(" {rows}") } else { rows };
    let nearest = if puzzle.is_ordered() { "" } else { " --nearest" };
    Ok(format!("{start} --board {}{nearest} --format pretty", quoted(&rows)))
}

/// The settings as flags, unless one of them needs a file.
fn flags(description: &Description) -> Fallible<Option<Vec<String>>> {
    let mut settings: serde_json::Map<_, _> =
        serde_json::from_value(serde_json::to_value(description)?)?;
    settings.retain(|key, value| key != "format" && key != "version" && *value != false);
    Ok(settings.iter().map(|(key, value)| flag(key, value)).collect())
}

fn flag(key: &str, value: &Value) -> Option<String> {
    let text = match (key, value) {
        (_, Value::Bool(true)) => return Some(format!("--{}", key.replace('_', "-"))),
        (_, Value::String(name)) => name.clone(),
        ("states", states) => states.to_string(),
        ("costs", Value::Array(costs)) => {
            Vec::from_iter(costs.iter().map(Value::to_string)).join(" ")
        }
        ("size", sides) => format!("{}x{}", sides[0], sides[1]),
        ("stencil" | "window" | "holes" | "dead", Value::Array(rows)) => {
            rows.iter().map(Value::as_str).collect::<Option<Vec<_>>>()?.join("/")
        }
        _ => return None,
    };
    Some(format!("--{key} {}", quoted(&text)))
}

fn quoted(text: &str) -> String {
    if text.chars().all(|symbol| symbol.is_ascii_alphanumeric() || "/-".contains(symbol)) {
        return text.into();
    }
    format!("'{}'", text.replace('\'', r"'\''"))
}
