//! Ctrl-C and other signals, refused threads, and input that never ends.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::transcript::run;

/// What to put before a command: nothing, and then a stack size for which no thread can start.
const WITH_AND_WITHOUT_THREADS: [&str; 2] = ["", "env RUST_MIN_STACK=1000000000000000000"];

/// Starts `unlit` after `prefix`, with pipes for its input and output.
fn start(prefix: &str, arguments: &str, folder: &Path) -> Child {
    Command::new("sh")
        .args(["-c", &format!("exec {prefix} \"$0\" {arguments}"), env!("CARGO_BIN_EXE_unlit")])
        .current_dir(folder)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap()
}

fn send(signal: Signal, child: &Child) {
    kill(Pid::from_raw(child.id().try_into().unwrap()), signal).unwrap();
}

/// The signal may come before there is an answer, and then it is sent later.
fn stopped_by(signal: &str, command: &str, folder: &Path) -> String {
    let attempt = |seconds| {
        run(&format!("timeout --preserve-status -s {signal} -k 60 {seconds} {command}"), folder)
    };
    [1, 4, 16].into_iter().map(attempt).find(|output| output.ends_with("[exit 3]\n")).unwrap()
}

fn interrupted(command: &str, folder: &Path) -> String {
    stopped_by("INT", command, folder)
}

#[test]
fn sigterm_and_sighup_stop_a_search_as_ctrl_c_does() {
    let folder = tempfile::tempdir().unwrap();
    let search = "unlit --rule plus --size 159 --all-on --time-limit none -q --format count";
    for (signal, prefix) in ["TERM", "HUP"].into_iter().zip(WITH_AND_WITHOUT_THREADS) {
        let output = stopped_by(signal, &format!("{prefix} {search}"), folder.path());
        assert!(output.ends_with("(interrupted)\n[exit 3]\n"), "{output}");
    }
}

#[test]
fn a_sweep_shard_that_is_stopped_keeps_its_rows() {
    let folder = tempfile::tempdir().unwrap();
    let sweep = "unlit sweep --rule plus --sizes 5,159,4 --measure presses --threads 1 --shard 1/1 --out rows";
    let rows = || run("unlit merge rows 2>/dev/null | cut -d, -f1,3", folder.path());
    stopped_by("TERM", &format!("{sweep} --time-limit none"), folder.path());
    let before = rows();
    assert!(before.starts_with("rows,presses\n5,15\n"), "{before}");
    run(&format!("{sweep} --time-limit 0"), folder.path());
    assert_eq!(rows(), "rows,presses\n5,15\n159,\n4,4\n");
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
fn ctrl_c_stops_a_search_where_threads_are_refused() {
    let (folder, [_, refused]) = (tempfile::tempdir().unwrap(), WITH_AND_WITHOUT_THREADS);
    let search = "unlit --rule plus --size 159 --all-on --time-limit none -q --format count";
    let output = interrupted(&format!("{refused} {search}"), folder.path());
    assert!(output.ends_with("(interrupted)\n[exit 3]\n"), "{output}");
}

#[test]
fn ctrl_c_in_a_sweep_or_a_batch_exits_130_whatever_came_before() {
    let folder = tempfile::tempdir().unwrap();
    let boards = "unlit generate --rule plus --size 159 --seed 1 --count 100 > hard
        { echo 1/11; echo; cat hard; } > faulty
        { echo 100; for board in $(seq 100); do echo 159; yes w | head -n 25281; done; } > judged";
    run(boards, folder.path());
    let jobs = [
        ("sweep --rule plus --sizes 159..9999 --measure presses --threads 1", 2),
        ("--rule plus --batch hard --format count", 1),
        ("--rule plus --batch faulty --format count", 2),
        ("--preset poj1681 judged", 1),
    ];
    for prefix in WITH_AND_WITHOUT_THREADS {
        for (job, lines_to_a_bound) in jobs {
            let mut child = start(prefix, &format!("{job} --time-limit 0.2"), folder.path());
            let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
            assert_eq!(lines.by_ref().take(lines_to_a_bound).count(), lines_to_a_bound, "{job}");
            send(Signal::SIGINT, &child);
            assert_eq!(child.wait().unwrap().code(), Some(130), "{prefix} {job}");
        }
    }
}

#[test]
fn a_sweep_answers_a_graph_and_hears_ctrl_c_while_it_waits_for_the_next() {
    let mut child = start("", "sweep --graphs -", Path::new("."));
    let mut input = child.stdin.take().unwrap();
    writeln!(input, "Bw").unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert_eq!(lines.nth(1).unwrap().unwrap(), "1,3,3,2");
    send(Signal::SIGINT, &child);
    assert_eq!(child.wait().unwrap().code(), Some(130));
}

#[test]
fn a_signal_in_the_middle_of_saving_leaves_no_temporary_file() {
    for prefix in WITH_AND_WITHOUT_THREADS {
        for signal in [Signal::SIGTERM, Signal::SIGHUP, Signal::SIGINT] {
            let folder = tempfile::tempdir().unwrap();
            let files = || std::fs::read_dir(&folder).unwrap().flatten();
            let has_content = |file: std::fs::DirEntry| file.metadata().is_ok_and(|m| m.len() > 0);
            let job = "--size 2000 --all-on --shard 1/1 --out shard";
            let mut child = start(prefix, job, folder.path());
            while child.try_wait().unwrap().is_none() {
                if files().any(has_content) {
                    send(signal, &child);
                    break;
                }
            }
            child.wait().unwrap();
            let names = Vec::from_iter(files().map(|file| file.file_name()));
            assert_eq!(names, ["shard"], "{prefix} {signal}");
        }
    }
}

#[test]
fn a_signal_ends_the_process_unless_the_caller_ignores_it() {
    for prefix in WITH_AND_WITHOUT_THREADS {
        let job = "--batch --format count";
        let mut child = start(&format!("nohup {prefix}"), job, Path::new("."));
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for signal in [Signal::SIGHUP, Signal::SIGTERM] {
            writeln!(child.stdin.as_ref().unwrap(), "-+--/----/----/-+--").unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), "6");
            send(signal, &child);
        }
        // `wait` would close the input, and so end the batch.
        let _input = child.stdin.take();
        // A signal that comes while the last board is still in hand stops the batch in good order.
        let status = child.wait().unwrap();
        let is_ended =
            status.signal() == Some(Signal::SIGTERM as i32) || status.code() == Some(130);
        assert!(is_ended, "{prefix} {status}");
    }
}

#[test]
fn ctrl_c_before_any_answer_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    for prefix in WITH_AND_WITHOUT_THREADS {
        let command = format!("timeout --preserve-status -s INT 1 {prefix} unlit --picture a.png");
        assert_eq!(run(&format!("sleep 2 | {command}; echo $?; ls -A"), folder.path()), "130\n");
    }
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
