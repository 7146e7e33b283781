//! The `unlit` command: arguments in, an answer out, and an exit code that says what it is worth.

mod answers;
mod args;
mod commands;
mod console;
mod files;
mod picture;
mod signals;
mod status;

use std::process::ExitCode;

use args::Command;
use console::Console;
use status::Fallible;

fn main() -> ExitCode {
    let console = Console::start();
    let result = args::parse(&console)
        .and_then(|command| command.map_or(Ok(()), |command| run(command, &console)));
    console.finish(result)
}

fn run(command: Command, console: &Console) -> Fallible {
    match command {
        Command::Solve(args) => commands::solve(&args, console),
        Command::Apply(args) => commands::apply(&args, console),
        Command::Explain(args) => commands::explain(&args, console),
        Command::Masks(args) => commands::masks(&args, console),
        Command::Analyze(args) => commands::analyze(&args, console),
        Command::Sweep(args) => commands::sweep(&args, console),
        Command::Generate(args) => commands::generate(&args, console),
        Command::Merge(args) => commands::merge(&args, console),
        Command::Describe(args) => commands::describe(&args, console),
        Command::Export(args) => commands::export(&args, console),
        Command::Presets => commands::presets(console),
        Command::Completions { shell } => commands::completions(shell, console),
        Command::Man => commands::man(console),
    }
}
