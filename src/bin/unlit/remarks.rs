//! What the readers say of their inputs: warnings at once, and the rest with the summary.

use std::fmt::Display;

use unlit::format::{Case, Notes, Reader};

use crate::console::Console;

/// How each input was read, where that is worth saying.
#[derive(Default)]
pub struct Remarks(Vec<Remark>);

struct Remark {
    input: String,
    text: String,
}

impl Remarks {
    /// Replaces what was noted of this input before.
    pub fn note(&mut self, input: &str, notes: &Notes) {
        self.0.retain(|remark| remark.input != input);
        self.0.extend(
            notes.summary().map(|text| Remark { input: input.into(), text: text.to_string() }),
        );
    }

    /// The remarks as one line, unless there are none. Each is given only once.
    pub fn take(&mut self) -> Option<String> {
        let remarks = self.0.drain(..).map(|Remark { input, text }| format!("{input}: {text}"));
        remarks.reduce(|all, remark| format!("{all} · {remark}"))
    }

    /// The summary, with the remarks at the end of its first line.
    pub fn added_to(&mut self, summary: impl Display) -> String {
        let mut summary = summary.to_string();
        if let Some(remarks) = self.take() {
            summary
                .insert_str(summary.find('\n').unwrap_or(summary.len()), &format!(" · {remarks}"));
        }
        summary
    }
}

/// Shows the notes on an input that has been read to its end.
pub fn heed(input: &str, notes: &Notes, console: &Console) {
    warn(input, notes, 0, console);
    console.remarks().note(input, notes);
}

/// Shows the warnings past the first `shown`, and returns how many that were.
fn warn(input: &str, notes: &Notes, shown: usize, console: &Console) -> usize {
    // A failure of standard output stays in its buffer, for the next answer to report.
    let show = |warning| console.warn(format_args!("warning: {input}: {warning}")).ok();
    notes.warnings().skip(shown).map(show).count()
}

/// A reader whose notes are shown as it goes.
pub struct HeededReader {
    reader: Reader<'static>,
    input: String,
    console: Console,
    warnings: usize,
    has_begun: bool,
}

impl HeededReader {
    pub fn new(reader: Reader<'static>, input: &str, console: &Console) -> Self {
        Self {
            reader,
            input: input.into(),
            console: console.clone(),
            warnings: 0,
            has_begun: false,
        }
    }
}

impl Iterator for HeededReader {
    type Item = unlit::Result<Case>;

    fn next(&mut self) -> Option<Self::Item> {
        let (case, notes) = (self.reader.next(), self.reader.notes());
        self.warnings += warn(&self.input, notes, self.warnings, &self.console);
        // A summary follows the first board or the last.
        if !std::mem::replace(&mut self.has_begun, true) || case.is_none() {
            self.console.remarks().note(&self.input, notes);
        }
        case
    }
}
