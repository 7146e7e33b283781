//! Ctrl-C, and input that never ends.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use crate::transcript::run;

/// The signal may come before there is an answer, and then it is sent later.
fn interrupted(command: &str, folder: &std::path::Path) -> String {
    let attempt = |seconds| {
        run(&format!("timeout --preserve-status -s INT -k 60 {seconds} {command}"), folder)
    };
    [1, 4, 16].into_iter().map(attempt).find(|output| !output.ends_with("[exit 130]\n")).unwrap()
}

#[test]
fn ctrl_c_prints_the_best_so_far_with_its_bound() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    run("unlit generate --rule plus --size 159 --seed 1 > board", folder);
    let output = interrupted("unlit --rule plus board --time-limit none -q --format count", folder);
    assert!(
        output.contains("not proven: the lower bound is")
            && output.ends_with("(interrupted)\n[exit 3]\n"),
        "{output}"
    );

    let output =
        interrupted("unlit --rule plus board --time-limit none --shard 1/1 --out shard", folder);
    assert!(output.contains("unfinished") && output.ends_with("[exit 3]\n"), "{output}");
    assert_eq!(
        run(
            "ls -A; unlit merge shard 2>/dev/null | unlit apply --rule plus board --presses @- -q | tr -d '0\n'",
            folder
        ),
        "board\nshard\n"
    );
}

#[test]
fn ctrl_c_before_any_answer_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let command =
        "sleep 2 | timeout --preserve-status -s INT 1 unlit --picture board.png; echo $?; ls -A";
    assert_eq!(run(command, folder.path()), "130\n");
}

#[test]
fn a_batch_answers_before_its_input_ends() {
    let mut unlit = Command::new(env!("CARGO_BIN_EXE_unlit"));
    let mut child = unlit
        .args(["--batch", "--format", "count", "-q"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let mut answers = BufReader::new(output).lines();
    for (board, count) in [("-+--/----/----/-+--", "6"), ("++++/+---/+---/+---", "1")] {
        writeln!(input, "{board}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), count);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}
