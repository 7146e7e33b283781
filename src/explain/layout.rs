//! Paragraphs and small grids for a terminal.

use std::fmt::{self, Display};

use unicode_width::UnicodeWidthStr;

use crate::puzzle::{Puzzle, Size};

const WIDTH: usize = 80;

/// Wraps the words, and leaves an empty line after them.
pub(super) fn paragraph(f: &mut fmt::Formatter, text: impl Display) -> fmt::Result {
    let mut used = 0;
    for word in text.to_string().split(' ').filter(|word| !word.is_empty()) {
        if used > 0 && used + 1 + word.width() > WIDTH {
            writeln!(f)?;
            used = 0;
        }
        write!(f, "{}{word}", if used > 0 { " " } else { "" })?;
        used += word.width() + usize::from(used > 0);
    }
    writeln!(f, "\n")
}

pub(super) fn heading(f: &mut fmt::Formatter, title: &str) -> fmt::Result {
    writeln!(f, "{title}\n{}\n", "-".repeat(title.width()))
}

/// As in `1, 2 and 4`.
pub(super) fn listed(items: impl IntoIterator<Item = impl Display>) -> String {
    let items = Vec::from_iter(items.into_iter().map(|item| item.to_string()));
    match items.split_last() {
        Some((last, earlier @ [_, ..])) => format!("{} and {last}", earlier.join(", ")),
        _ => items.concat(),
    }
}

/// A 0 is a dot, so that the rest stands out.
pub(super) fn digit(value: impl Into<i16>) -> String {
    match value.into() {
        0 => ".".into(),
        value => value.to_string(),
    }
}

/// Lines of text, of which the first is a title.
pub(super) struct Panel(Vec<String>);

impl Panel {
    pub fn new(title: impl Display, size: Size, cell: impl Fn(usize) -> String) -> Self {
        let width = (0..size.cells()).map(|index| cell(index).width()).fold(1, usize::max);
        let row = |row| {
            let cells =
                (0..size.cols()).map(|col| format!("{:>width$}", cell(row * size.cols() + col)));
            Vec::from_iter(cells).join(" ")
        };
        Self([title.to_string()].into_iter().chain((0..size.rows()).map(row)).collect())
    }

    /// Something for each light, with gaps for holes.
    pub fn of_lights(title: impl Display, puzzle: &Puzzle, cell: impl Fn(usize) -> String) -> Self {
        Self::new(title, puzzle.size(), |light| {
            if puzzle.is_light(light) { cell(light) } else { String::new() }
        })
    }

    fn width(&self) -> usize {
        self.0.iter().map(|line| line.width()).fold(0, usize::max)
    }
}

/// As many side by side as fit.
pub(super) fn panels(
    f: &mut fmt::Formatter,
    panels: impl IntoIterator<Item = Panel>,
) -> fmt::Result {
    const GAP: usize = 4;
    let panels = Vec::from_iter(panels);
    let widest = panels.iter().map(Panel::width).fold(0, usize::max);
    for shelf in panels.chunks((WIDTH / (widest + GAP)).max(1)) {
        for row in 0..shelf.iter().map(|panel| panel.0.len()).fold(0, usize::max) {
            let part = |panel: &Panel| {
                let line = panel.0.get(row).map_or("", String::as_str);
                format!("{line}{}", " ".repeat(panel.width() + GAP - line.width()))
            };
            writeln!(f, "  {}", String::from_iter(shelf.iter().map(part)).trim_end())?;
        }
        writeln!(f)?;
    }
    Ok(())
}
