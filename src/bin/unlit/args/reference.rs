//! `docs/reference.md` is made from the flags themselves. `UNLIT_BLESS=1 cargo test` rewrites it.

use std::fmt::Write;

use clap::{Arg, Command};

fn row(arg: &Arg) -> String {
    let short = arg.get_short().map_or(String::new(), |short| format!("`-{short}`, "));
    let mut help = arg.get_help().map_or(String::new(), ToString::to_string);
    if arg.get_action().takes_values() {
        let values: Vec<_> = arg
            .get_possible_values()
            .iter()
            .filter(|value| !value.is_hide_set())
            .map(|value| format!("`{}`", value.get_name()))
            .collect();
        if !values.is_empty() && !arg.is_hide_possible_values_set() {
            help = format!("{help}: {}", values.join(", "));
        }
        arg.get_default_values()
            .iter()
            .for_each(|value| help = format!("{help} (default `{}`)", value.display()));
    }
    format!("| {short}`{}` | {help} |\n", arg.to_string().replace(['<', '>'], ""))
}

fn table<'a>(args: impl Iterator<Item = &'a Arg>) -> String {
    let rows: String = args.map(row).collect();
    if rows.is_empty() { rows } else { format!("\n| Flag | Meaning |\n|---|---|\n{rows}") }
}

fn reference(mut interface: Command) -> Result<String, std::fmt::Error> {
    interface.build();
    let is_shared =
        |arg: &&Arg| super::SHARED_HEADINGS.contains(&arg.get_help_heading().unwrap_or(""));
    let mut page = String::from(
        "# Command reference\n\nThis page is generated from the command line itself.\n",
    );
    for command in interface.get_subcommands().filter(|command| command.get_name() != "help") {
        let own = command.get_arguments().filter(|arg| !is_shared(arg) && arg.get_id() != "help");
        write!(
            page,
            "\n## `unlit {}`\n\n{}.\n{}",
            command.get_name(),
            command.get_about().unwrap_or_default(),
            table(own)
        )?;
    }
    let shared = table(interface.get_arguments().filter(is_shared));
    write!(
        page,
        "\n## Shared flags\n\nEach command that takes a puzzle has these. `sweep` has its own sizes, and only `solve` and\n`sweep` have shards.\n{shared}"
    )?;
    write!(page, "\n## Exit codes and environment\n\n```text\n{}\n```\n", super::EXITS)?;
    Ok(page)
}

#[test]
fn the_reference_is_current() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/reference.md");
    let page = reference(super::interface()).unwrap();
    if std::env::var_os("UNLIT_BLESS").is_some() {
        std::fs::write(path, &page).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == page, "stale: run UNLIT_BLESS=1 cargo test");
}
