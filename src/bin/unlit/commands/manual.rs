//! `unlit presets`, `unlit completions` and `unlit man`.

use std::io::Write;

use clap_complete::Shell;
use clap_mangen::Man;
use unlit::Preset;

use crate::args::{SHARED_HEADINGS, interface};
use crate::console::Console;
use crate::status::Fallible;

pub fn presets(console: &Console) -> Fallible {
    Ok(Preset::ALL
        .iter()
        .try_for_each(|preset| writeln!(console.clone(), "{preset:<16} {}", preset.about()))?)
}

pub fn completions(shell: Shell, console: &Console) -> Fallible {
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut interface(), "unlit", &mut script);
    Ok(console.clone().write_all(&script)?)
}

/// One page for all commands. The flags of `solve` come first, and the others add their own.
pub fn man(console: &Console) -> Fallible {
    let mut out = console.clone();
    let interface = interface().version(env!("CARGO_PKG_VERSION"));
    let about = interface.get_about().map(ToString::to_string).unwrap_or_default();
    let (summary, examples) = about.split_once("\n\nExamples:\n").unwrap_or((&about, ""));
    let page = Man::new(
        interface.clone().about(summary.to_owned()).mut_args(|arg| arg.hide_short_help(false)),
    );
    page.render_title(&mut out)?;
    page.render_name_section(&mut out)?;
    writeln!(
        out,
        ".SH SYNOPSIS\n\\fBunlit\\fR [\\fICOMMAND\\fR] [\\fIOPTIONS\\fR] [\\fIFILE\\fR]"
    )?;
    writeln!(out, ".SH EXAMPLES\n.nf\n{}\n.fi", examples.replace('-', "\\-"))?;
    page.render_options_section(&mut out)?;
    for command in interface.get_subcommands().filter(|command| command.get_name() != "solve") {
        writeln!(
            out,
            ".SH UNLIT {}\n{}",
            command.get_name().to_uppercase(),
            command.get_about().unwrap_or_default()
        )?;
        let own = command.clone().disable_help_flag(true).mut_args(|arg| {
            let is_shared =
                arg.get_help_heading().is_some_and(|heading| SHARED_HEADINGS.contains(&heading));
            arg.hide(is_shared).hide_short_help(false).help_heading(None)
        });
        let mut options = Vec::new();
        Man::new(own).render_options_section(&mut options)?;
        String::from_utf8_lossy(&options)
            .lines()
            .filter(|line| !line.starts_with(".SH"))
            .try_for_each(|line| writeln!(out, "{line}"))?;
    }
    Ok(page.render_extra_section(&mut out)?)
}
