//! Taking away the marks that are no part of a table. What is left stays in its column.

use std::borrow::Cow;

use super::tokens::outer_bytes;
use crate::format::text::{Span, plain_char, unwrapped};

/// What a spreadsheet writes in a cell whose formula fails.
pub const FAILED_FORMULAS: [&str; 8] =
    ["#N/A", "#DIV/0!", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#SPILL!", "#VALUE!"];

/// The lines of a wiring or a graph that hold more than a comment, without their comments.
pub fn statements(text: Span) -> impl Iterator<Item = Span> {
    let is_comment = |line: &str| {
        let line = unwrapped(line).trim_start();
        // `#2` is a name, and a failed formula stands where a name should.
        let is_failure = FAILED_FORMULAS.iter().any(|failure| line.starts_with(failure));
        line.strip_prefix('#')
            .is_some_and(|rest| !rest.starts_with(char::is_numeric) && !is_failure)
            || ["%", "//", "```", "sep="].iter().any(|mark| line.starts_with(mark))
    };
    text.lines().filter(move |line| !is_comment(line.text)).map(|line| {
        let is_mark = |&(place, byte): &(usize, u8)| {
            let rest = &line.text.as_bytes()[place + 1..];
            byte.is_ascii_whitespace() && (rest.starts_with(b"# ") || rest.starts_with(b"//"))
        };
        let may_have_one = memchr::memchr2(b'#', b'/', line.text.as_bytes()).is_some();
        match may_have_one.then(|| outer_bytes(line.text).find(is_mark)).flatten() {
            Some((place, _)) => Span { text: &line.text[..place], ..line },
            None => line,
        }
    })
}

/// A board's text in plain characters, and without code fences, LaTeX's commands, comments after
/// the rows of an array, or quotes round a whole line. So goes `>`, unless it may be a cell.
pub fn plain(text: &str, has_angles: bool) -> Cow<'_, str> {
    let has = |[a, b, c]: [u8; 3]| memchr::memchr3(a, b, c, text.as_bytes()).is_some();
    if text.is_ascii() && !has(*b"\\$\"") && !has(*b"`>]") && !has(*b"}==") {
        return text.into();
    }
    let lines = text.split('\n').map(|line| plain_line(line, has_angles));
    Vec::from_iter(lines).join("\n").into()
}

fn plain_line(line: &str, has_angles: bool) -> String {
    let line = String::from_iter(line.replace('…', "...").chars().map(plain_char));
    let mut line = match unwrapped(&line) {
        inside if inside.len() < line.len() && !line.starts_with(' ') => format!(" {inside}"),
        _ => line,
    };
    let language = line.trim().strip_prefix("```").unwrap_or_default();
    let is_fence = !language.is_empty() && language.bytes().all(|byte| byte.is_ascii_lowercase());
    if is_fence || line.starts_with("sep=") {
        return String::new();
    }
    let quoting = line.len() - line.trim_start_matches(['>', ' ']).len();
    if line[..quoting].contains("> ") && !has_angles {
        line.replace_range(..quoting, &" ".repeat(quoting));
    }
    let follows_row = |&end: &usize| line[..end].trim_end_matches([' ', ',']).ends_with([']', '}']);
    let comments = line.match_indices(" //").chain(line.match_indices(" # "));
    line.truncate(comments.map(|(end, _)| end).filter(follows_row).min().unwrap_or(line.len()));
    without_latex(&line.replace(['`', '$'], " "))
}

/// Blanks `\begin{array}{ccc}`, `\left(` and the like. A `\hline` that stands alone is a ruling.
fn without_latex(mut line: &str) -> String {
    const RULES: [&str; 4] = ["hline", "toprule", "midrule", "bottomrule"];
    if line.trim().strip_prefix('\\').is_some_and(|name| RULES.contains(&name)) {
        return "=".into();
    }
    let mut kept = String::with_capacity(line.len());
    while let Some((before, command)) = line.split_once('\\') {
        let after_name = command.trim_start_matches(|symbol: char| symbol.is_ascii_alphabetic());
        let rest = match &command[..command.len() - after_name.len()] {
            "" | "left" | "right" => after_name.strip_prefix(['[', ']', '(', ')', '.']),
            "begin" | "end" => Some(after_arguments(after_name)),
            name => RULES.contains(&name).then_some(after_name),
        };
        kept += before;
        line = rest.unwrap_or(command.strip_prefix('\\').unwrap_or(command));
        let passed = 1 + command[..command.len() - line.len()].chars().count();
        kept += &if rest.is_some() { " " } else { "\\" }.repeat(passed);
    }
    kept + line
}

fn after_arguments(mut text: &str) -> &str {
    while let Some((_, rest)) = text.strip_prefix('{').and_then(|inside| inside.split_once('}')) {
        text = rest;
    }
    text
}

/// The parts of a line between `/`, LaTeX's `\\`, and a `\n` that was copied from a string.
pub fn cut_into_rows(line: Span) -> impl Iterator<Item = Span> {
    let ends = memchr::memchr2_iter(b'/', b'\\', line.text.as_bytes()).chain([line.text.len()]);
    let mut start = 0;
    let parts = ends.map(move |end| {
        let part = &line.text[start.min(end)..end];
        let is_escape = ["\\n", "\\r"].iter().any(|mark| line.text[end..].starts_with(mark));
        start = end + 1 + usize::from(is_escape);
        part
    });
    line.parts(parts).filter(|part| !part.is_blank())
}
