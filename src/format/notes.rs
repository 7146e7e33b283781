//! What a reader has to say about an input that it did read.

use std::fmt;
use std::ops::RangeInclusive;

use crate::base::{Message, message};

/// An endless batch may have a title on every board, so only this many notes of a kind are kept.
const KEPT: usize = 50;

/// What a [`Note`] tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum NoteKind {
    /// Lines that cannot be data, such as a title, were left out.
    SetAside,
    /// How the input was read, where that is not plain.
    Reading,
    /// The writer may have meant something else. Show it even where a summary is hidden.
    Warning,
}

/// One remark on an input. It displays as its message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    kind: NoteKind,
    lines: Option<RangeInclusive<usize>>,
    text: Message,
}

impl Note {
    /// What it tells.
    pub fn kind(&self) -> NoteKind {
        self.kind
    }

    /// The lines that it is about, from 1.
    pub fn lines(&self) -> Option<RangeInclusive<usize>> {
        self.lines.clone()
    }

    /// The remark, with its lines.
    pub fn message(&self) -> Message {
        let place = match (&self.lines, self.kind) {
            (None, _) => String::new(),
            (Some(lines), NoteKind::SetAside) => format!("{} ", listed(&[lines])),
            (Some(lines), _) => format!("{}: ", listed(&[lines])),
        };
        message![place, self.text.clone()]
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

/// The remarks on one input, in the order in which they were made. Past fifty of a kind, one more
/// note says that there are others.
///
/// ```
/// use unlit::Puzzle;
/// use unlit::format::Reader;
///
/// let mut reader = Reader::new("Level 7\n010\n110\n".as_bytes(), Puzzle::builder());
/// reader.next().unwrap()?;
/// assert_eq!(reader.notes().summary().unwrap().to_string(), "line 1 set aside");
/// assert_eq!(reader.notes().warnings().count(), 0);
/// # Ok::<(), unlit::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    kept: Vec<Note>,
    made: u64,
}

impl Notes {
    /// Every note.
    pub fn iter(&self) -> impl Iterator<Item = &Note> {
        self.kept.iter()
    }

    /// The notes of the kind [`NoteKind::Warning`].
    pub fn warnings(&self) -> impl Iterator<Item = &Note> {
        self.of_kind(NoteKind::Warning)
    }

    /// The first warning, as the refusal that a front end gives for it.
    pub(crate) fn refusal(&self) -> crate::base::Result<()> {
        self.warnings()
            .next()
            .map_or(Ok(()), |doubt| Err(crate::base::Error::input(doubt.message())))
    }

    /// All other notes, in a few words for a summary.
    pub fn summary(&self) -> Option<Message> {
        let aside = Vec::from_iter(self.of_kind(NoteKind::SetAside).flat_map(|note| &note.lines));
        let more = if self.is_cut(NoteKind::SetAside) { " and more" } else { "" };
        let aside = (!aside.is_empty()).then(|| format!("{}{more} set aside", listed(&aside)));
        let readings = self.of_kind(NoteKind::Reading).map(Note::message);
        let parts = Vec::from_iter(readings.chain(aside.map(Message::from)).map(Some));
        (!parts.is_empty()).then(|| Message::joined(parts))
    }

    /// How many remarks have been made, kept or not. It changes whenever the notes may have.
    pub(super) fn made(&self) -> u64 {
        self.made
    }

    pub(super) fn set_aside(&mut self, line: usize) {
        let mut runs = self.kept.iter_mut().filter(|note| note.kind == NoteKind::SetAside);
        match runs.next_back().and_then(|note| note.lines.as_mut()) {
            Some(run) if *run.end() + 1 == line => {
                *run = *run.start()..=line;
                self.made += 1;
            }
            _ => self.add(NoteKind::SetAside, Some(line), "set aside".into()),
        }
    }

    pub(super) fn read_as(&mut self, how: impl Into<Message>) {
        self.add(NoteKind::Reading, None, how.into());
    }

    pub(super) fn read_line_as(&mut self, line: usize, how: impl Into<Message>) {
        self.add(NoteKind::Reading, Some(line), how.into());
    }

    pub(super) fn warn(&mut self, line: usize, doubt: impl Into<Message>) {
        self.add(NoteKind::Warning, Some(line), doubt.into());
    }

    fn of_kind(&self, kind: NoteKind) -> impl Iterator<Item = &Note> {
        self.iter().filter(move |note| note.kind == kind)
    }

    fn is_cut(&self, kind: NoteKind) -> bool {
        self.of_kind(kind).count() > KEPT
    }

    fn add(&mut self, kind: NoteKind, line: Option<usize>, text: Message) {
        self.made += 1;
        let note = Note { kind, lines: line.map(|line| line..=line), text };
        if self.is_cut(kind) || self.kept.contains(&note) {
            return;
        }
        let others = || Note { kind, lines: None, text: "more of the kind follow".into() };
        self.kept.push(if self.of_kind(kind).count() < KEPT { note } else { others() });
    }
}

/// `line 1`, or `lines 1–3, 7`.
fn listed(runs: &[&RangeInclusive<usize>]) -> String {
    let run = |run: &&RangeInclusive<usize>| match (run.start(), run.end()) {
        (first, last) if first == last => first.to_string(),
        (first, last) => format!("{first}–{last}"),
    };
    let noun = if matches!(runs, [only] if only.start() == only.end()) { "line" } else { "lines" };
    format!("{noun} {}", Vec::from_iter(runs.iter().map(run)).join(", "))
}
