//! Runs the `console` blocks of a Markdown page, in order, in one empty folder.
//!
//! A command follows `$ `, and goes on after `\`. Below it stand its standard output and error
//! together, and then `[exit N]` unless it succeeds. `…` stands for any text. `$ cat FILE` makes
//! a file that does not exist yet, from the text shown.

use std::path::Path;
use std::process::{Command, Stdio};

struct Example {
    line: usize,
    command: String,
    expected: String,
}

pub fn check(page: &str) {
    let (examples, folder) =
        (examples(&std::fs::read_to_string(page).unwrap()), tempfile::tempdir().unwrap());
    assert!(!examples.is_empty(), "{page} has no examples");
    let mut failures = String::new();
    for Example { line, command, expected } in examples {
        let shown_file = command.strip_prefix("cat ").filter(|name| !name.contains(' '));
        if let Some(path) =
            shown_file.map(|name| folder.path().join(name)).filter(|path| !path.exists())
        {
            std::fs::write(path, &expected).unwrap();
        }
        let script = command.replace("cargo run --release -q --", "unlit");
        let actual = run(&script, folder.path());
        if !matches(&expected, &actual) {
            failures += &format!(
                "\n{page}:{line}\n$ {command}\n--- expected\n{expected}--- actual\n{actual}"
            );
        }
    }
    assert!(failures.is_empty(), "{failures}");
}

fn examples(page: &str) -> Vec<Example> {
    let (mut examples, mut is_inside) = (Vec::<Example>::new(), false);
    for (text, line) in page.lines().zip(1..) {
        if text.starts_with("```") {
            is_inside = text == "```console";
        } else if let Some(command) = text.strip_prefix("$ ").filter(|_| is_inside) {
            examples.push(Example { line, command: command.into(), expected: String::new() });
        } else if is_inside {
            let last = examples.last_mut().expect("a block begins with a command");
            if last.command.ends_with('\\') {
                last.command.extend(["\n", text]);
            } else {
                last.expected.extend([text, "\n"]);
            }
        }
    }
    examples
}

pub fn run(command: &str, folder: &Path) -> String {
    let binaries = Path::new(env!("CARGO_BIN_EXE_unlit")).parent().unwrap();
    let output = Command::new("sh")
        .args(["-c", &format!("exec 2>&1\n{command}")])
        .env("PATH", format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap()))
        .env("STORED", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored"))
        .current_dir(folder)
        .stdin(Stdio::null())
        .output()
        .unwrap();
    let exit = output.status.code().map_or("[killed]\n".into(), |code| format!("[exit {code}]\n"));
    String::from_utf8_lossy(&output.stdout).into_owned()
        + if output.status.success() { "" } else { &exit }
}

/// A wildcard never hides a failure.
fn matches(expected: &str, actual: &str) -> bool {
    let exit = |text: &str| {
        text.lines()
            .last()
            .filter(|line| line.starts_with("[exit") || *line == "[killed]")
            .map(String::from)
    };
    let parts: Vec<&str> = expected.split('…').collect();
    let [first, middle @ .., last] = &parts[..] else { return expected == actual };
    let rest = middle
        .iter()
        .fold(actual.strip_prefix(first), |rest, part| Some(rest?.split_once(part)?.1));
    rest.is_some_and(|rest| rest.ends_with(last)) && exit(expected) == exit(actual)
}

#[test]
fn a_wildcard_matches_text_but_not_an_exit_code() {
    assert!(matches("a…c…\n", "ab\nbc\nd\n"));
    assert!(!matches("a…c…\n", "ab\n"));
    assert!(!matches("a…\n", "ab\n[exit 2]\n"));
}
