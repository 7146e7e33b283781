//! The table of requests that the command line, Python and JavaScript must all answer alike.
//!
//! A request has some fields of its `answer`, or else the kind of its `error` and words that it `says`.

use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;

/// The options whose text the command line takes from a file.
const FILES: [&str; 4] = ["puzzle", "wiring", "graph", "matrix"];

fn flag(key: &str, value: &Value, folder: &Path) -> String {
    let flag = format!("--{}", key.replace('_', "-"));
    match value {
        Value::Bool(true) => flag,
        Value::String(text) if FILES.contains(&key) => {
            std::fs::write(folder.join(key), text).unwrap();
            format!("{flag}={key}")
        }
        Value::String(text) => format!("{flag}={text}"),
        Value::Array(names) => {
            format!("{flag}={}", Vec::from_iter(names.iter().filter_map(Value::as_str)).join(","))
        }
        number => format!("{flag}={number}"),
    }
}

#[test]
fn each_request_gets_its_answer_or_its_error() {
    let folder = tempfile::tempdir().unwrap();
    for line in include_str!("../requests.jsonl").lines() {
        let request: Value = serde_json::from_str(line).unwrap();
        let options = request["options"].as_object().unwrap().iter();
        let output = Command::new(env!("CARGO_BIN_EXE_unlit"))
            .args([request["call"].as_str().unwrap(), "--format=json"])
            .args(request["board"].as_str().map(|board| format!("--board={board}")))
            .args(options.map(|(key, value)| flag(key, value, folder.path())))
            .current_dir(&folder)
            .stdin(Stdio::null())
            .output()
            .unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        if let Some(words) = request["says"].as_str() {
            assert!(output.status.code() == Some(2) && said.contains(words), "{line}: {said}");
        } else {
            let answer: Value = serde_json::from_slice(&output.stdout).expect(&said);
            for (field, value) in request["answer"].as_object().unwrap() {
                assert_eq!(answer[field], *value, "{line}: {field}");
            }
        }
    }
}
