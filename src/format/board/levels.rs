//! Texts that hold more than rows: JSON objects, and lists of boards.
//!
//! `serde_json` reads the structure, and leaves each board as the text that it is. That text is then
//! read as rows, so a fault in it has its own line and column.

use std::fmt;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::{Key, Outline, Stream, Typed, plain, prose, read_lines, several_boards};
use crate::base::{Error, Result, Setting, limits, message, quoted};
use crate::format::Notes;
use crate::format::text::{Line, natural, nesting};
use crate::puzzle::Size;

/// The keys under which files keep a board, or a list of them.
const BOARD_KEYS: [&str; 14] = [
    "board", "boards", "grid", "cells", "lights", "state", "start", "initial", "data", "matrix",
    "level", "levels", "puzzle", "puzzles",
];

/// Keys whose grids describe the puzzle, with the setting that takes each.
const PUZZLE_KEYS: [(&str, Setting); 4] = [
    ("goal", Setting::Goal),
    ("target", Setting::Goal),
    ("holes", Setting::Holes),
    ("dead", Setting::Dead),
];

/// Keys whose grids or lists are answers or labels.
const OTHER_KEYS: [&str; 7] =
    ["solution", "answer", "presses", "moves", "hint", "columns", "index"];

/// The first three characters of a text, but for spaces.
pub(in crate::format) struct Opening(Vec<u8>);

impl Opening {
    pub fn of(lines: &[Line]) -> Self {
        let Some((first, rest)) =
            lines.split_first().filter(|(first, _)| first.text.contains(['[', '{']))
        else {
            return Self(Vec::new());
        };
        // Code may stand before a list of lists of lists.
        let is_bare = first.text.trim_start().starts_with(['[', '{']);
        let first = if is_bare { first.text.as_str().into() } else { plain(&first.text) };
        let texts = [first.trim_start_matches([' ', '('])]
            .into_iter()
            .chain(rest.iter().map(|line| &*line.text));
        let marks = Vec::from_iter(
            texts.flat_map(str::bytes).filter(|byte| !byte.is_ascii_whitespace()).take(3),
        );
        Self(if is_bare || marks.iter().all(|&mark| mark == b'[') { marks } else { Vec::new() })
    }

    pub fn is_list(&self) -> bool {
        matches!(
            self.0[..],
            [b'{' | b'[', b'"', ..] | [b'[', b'{', b'"'] | [b'[', b'[', b'[' | b'"']
        )
    }

    /// Whether the next line is needed to tell.
    pub fn is_cut_short(&self) -> bool {
        matches!(self.0[..], [b'{' | b'['] | [b'[', b'[' | b'{'])
    }
}

/// One board of a list.
pub(in crate::format) struct Level {
    lines: Vec<Line>,
    /// For a board that is one flat list.
    size: Option<Size>,
    /// Whether its object counts the states, as ours do, whose cells are never symbols.
    is_numeric: bool,
}

impl Level {
    pub fn of(lines: Vec<Line>) -> Self {
        Self { lines, size: None, is_numeric: false }
    }

    pub fn read(self, key: &Key, notes: &mut Notes) -> Result<Typed> {
        let in_numbers = (self.is_numeric && key.alphabet.is_some())
            .then(|| Key { alphabet: None, ..key.clone() });
        let mut typed = read_lines(self.lines, in_numbers.as_ref().unwrap_or(key), notes)?;
        if let Some(size) =
            self.size.filter(|size| typed.is_flat && size.cells() == typed.board.size().cells())
        {
            (typed.board.0.size, typed.is_flat) = (size, false);
        }
        Ok(typed)
    }
}

/// Lines that are read as one text.
pub(in crate::format) struct Passage {
    text: String,
    first_line: usize,
    last_line: usize,
}

/// The boards of a passage, and the lines that follow them.
pub(in crate::format) struct Contents {
    pub levels: Vec<Result<Level>>,
    pub rest: Vec<Line>,
}

impl Passage {
    pub fn new(first: Line) -> Self {
        Self { first_line: first.number, last_line: first.number, text: first.text }
    }

    pub fn push(&mut self, line: &Line) -> Result<()> {
        let ends = line.number - std::mem::replace(&mut self.last_line, line.number);
        limits::DOCUMENT_BYTES
            .check(self.text.len() as u64 + ends as u64 + line.text.len() as u64)?;
        self.text.extend(std::iter::repeat_n('\n', ends));
        self.text += &line.text;
        Ok(())
    }

    /// What is no JSON and no list of boards is one board, in some language's brackets.
    pub fn contents(&self, key: &Key, notes: &mut Notes) -> Contents {
        let mut values = serde_json::Deserializer::from_str(&self.text).into_iter::<&RawValue>();
        let mut finder = Finder { cursor: self.cursor(), key, notes, levels: Vec::new() };
        if let Some(Ok(value)) = values.next() {
            finder.add(value.get(), 0);
            let rest = finder.cursor.lines_of(&self.text[values.byte_offset()..]);
            return Contents { levels: finder.levels, rest };
        }
        let whole = || vec![Ok(Level::of(self.cursor().lines_of(&self.text)))];
        Contents { levels: self.nested_lists().unwrap_or_else(whole), rest: Vec::new() }
    }

    fn cursor(&self) -> Cursor<'_> {
        Cursor { rest: &self.text, number: self.first_line, column: 1 }
    }

    /// The items of a list of lists of lists, as Python and NumPy print one.
    fn nested_lists(&self) -> Option<Vec<Result<Level>>> {
        let text = Vec::from_iter(self.text.split('\n').map(plain)).join("\n");
        let mut cursor = Cursor { rest: &text, ..self.cursor() };
        let (mut levels, mut depth, mut start, mut deepest) = (Vec::new(), 0, 0, 0);
        for (offset, byte) in text.bytes().enumerate() {
            match (byte, depth) {
                (b'[', 1) => start = offset,
                (b']', 2) => levels.push(Ok(Level::of(cursor.lines_of(&text[start..=offset])))),
                (b'[', 0) if levels.is_empty() => {}
                (_, 2..) | (b']', 1) | (b' ' | b'\t' | b'\n' | b',' | b';' | b'(' | b')', _) => {}
                _ => return None,
            }
            depth += if b"[]".contains(&byte) { nesting(byte) } else { 0 };
            deepest = deepest.max(depth);
        }
        (depth == 0 && deepest == 3).then_some(levels)
    }
}

/// Reads a passage that must hold one board, and may end in prose.
pub(super) fn read_only_one(stream: &mut Stream, key: &Key, notes: &mut Notes) -> Result<Typed> {
    let first = stream.next().ok_or_else(|| Error::internal("a list has no first line"))??;
    let mut passage = Passage::new(first);
    for line in stream {
        passage.push(&line?)?;
    }
    let Contents { mut levels, rest } = passage.contents(key, notes);
    if let Some(Ok(second)) = levels.get(1) {
        return Err(several_boards(second.lines[0].number, key));
    }
    for line in &rest {
        if Opening::of(std::slice::from_ref(line)).is_list()
            || !Outline::of(&line.text, key).is_caption(key)
        {
            return Err(several_boards(line.number, key));
        }
        prose::set_aside(line, notes);
    }
    let only = levels.remove(0)?;
    levels.into_iter().try_for_each(|level| level.map(drop))?;
    only.read(key, notes)
}

/// Gives parts of a text their places. The parts must come in order.
#[derive(Clone, Copy)]
struct Cursor<'a> {
    rest: &'a str,
    number: usize,
    column: usize,
}

impl Cursor<'_> {
    fn go_to(&mut self, part: &str) {
        let (passed, rest) =
            self.rest.split_at(part.as_ptr() as usize - self.rest.as_ptr() as usize);
        self.number += passed.matches('\n').count();
        self.column = match passed.rsplit_once('\n') {
            Some((_, last)) => 1 + last.chars().count(),
            None => self.column + passed.chars().count(),
        };
        self.rest = rest;
    }

    fn lines_of(&mut self, part: &str) -> Vec<Line> {
        self.go_to(part);
        let mut lines = Vec::from_iter(
            part.split('\n')
                .zip(self.number..)
                .map(|(text, number)| Line::new(number, text.to_owned())),
        );
        lines[0].column = self.column;
        lines
    }
}

/// Walks JSON for its boards. It adds at least one level, if only an error, for each value.
struct Finder<'a> {
    cursor: Cursor<'a>,
    key: &'a Key,
    notes: &'a mut Notes,
    levels: Vec<Result<Level>>,
}

/// An object's key, with the text of its value.
type Entry<'a> = (String, &'a str);

impl Finder<'_> {
    fn add(&mut self, value: &str, depth: usize) {
        if !limits::NESTING.allows(depth) {
            self.refuse(value, limits::NESTING.passed());
        } else if value.starts_with('{') {
            self.add_object(value, depth);
        } else if is_list_of_boards(value, self.key) {
            let items: Vec<&RawValue> = serde_json::from_str(value).unwrap_or_default();
            items.iter().for_each(|item| self.add(item.get(), depth + 1));
        } else {
            self.add_board(value, &[]);
        }
    }

    fn refuse(&mut self, value: &str, error: Error) {
        self.cursor.go_to(value);
        self.levels.push(Err(error.at(self.cursor.number, self.cursor.column)));
    }

    fn add_board(&mut self, value: &str, beside: &[&Entry]) {
        let mut lines = self.cursor.lines_of(value);
        if value.contains("\\u") {
            let unescaped =
                serde_json::from_str::<serde_json::Value>(value).map(|value| value.to_string());
            lines = vec![Line { text: unescaped.unwrap_or_default(), ..lines[0] }];
        }
        let is_numeric =
            beside.iter().any(|entry| entry.0 == "states" && natural(entry.1).is_some());
        self.levels.push(Ok(Level { lines, size: size_among(beside), is_numeric }));
    }

    fn add_object(&mut self, object: &str, depth: usize) {
        self.cursor.go_to(object);
        let entries =
            serde_json::Deserializer::from_str(object).deserialize_map(Entries).unwrap_or_default();
        let best = entries.iter().filter_map(|entry| Likelihood::of(entry, self.key)).min();
        let (boards, others): (Vec<_>, Vec<_>) = entries
            .iter()
            .partition(|entry| best.is_some() && Likelihood::of(entry, self.key) == best);
        match boards[..] {
            [] => {
                let advice = r#"give one as a list of rows, as in {"board": [[0,1],[1,1]]}; pandas writes that with orient="values""#;
                return self
                    .refuse(object, Error::input("this JSON object holds no board").hint(advice));
            }
            [(first, _), (second, _), ..] if best == Some(Likelihood::Named) || depth > 1 => {
                let reason = format!("{} or {} could be the board", quoted(first), quoted(second));
                return self.refuse(
                    object,
                    Error::input(reason).hint(r#"call one of them "board", and rename the other"#),
                );
            }
            _ => self.note_others(&others),
        }
        for (_, value) in boards {
            if value.starts_with('{') || is_list_of_boards(value, self.key) {
                self.add(value, depth + 1);
            } else {
                self.add_board(value, &others);
            }
        }
    }

    fn note_others(&mut self, others: &[&Entry]) {
        const NAMED: usize = 8;
        let (mut aside, line) = (Vec::new(), self.cursor.number);
        for (name, value) in others {
            match (&*name.to_lowercase(), natural(value)) {
                ("states", Some(states)) if states != usize::from(self.key.states) => {
                    let doubt = format!(
                        "this board is read with {} states, but says that it has {states}; if so, say ",
                        self.key.states
                    );
                    self.notes.warn(line, message![doubt, Setting::States.set_to(states)]);
                }
                ("states" | "rows" | "cols" | "height" | "width" | "size", Some(_)) => {}
                ("holes", _) if self.key.has_holes => aside.push(quoted(name)),
                (key, _) => match PUZZLE_KEYS
                    .iter()
                    .find(|known| known.0 == key && value.starts_with(['[', '"']))
                {
                    Some(&(_, setting)) => self.notes.warn(
                        line,
                        message![format!("{} is not read; give it with ", quoted(name)), setting],
                    ),
                    None => aside.push(quoted(name)),
                },
            }
        }
        if !aside.is_empty() {
            let more = if aside.len() > NAMED { " and more" } else { "" };
            aside.truncate(NAMED);
            self.notes.read_as(format!("JSON's {}{more} set aside", aside.join(", ")));
        }
    }
}

/// Why an entry may be the board, the best reason first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likelihood {
    Named,
    Rows,
    Text,
    Object,
    FlatList,
}

impl Likelihood {
    fn of((name, value): &Entry, key: &Key) -> Option<Self> {
        let name = name.to_lowercase();
        let (is_named, (depth, leaf)) = (BOARD_KEYS.contains(&&*name), first_leaf(value));
        let has_cells = || !Outline::of(leaf, key).is_caption(key);
        if OTHER_KEYS.contains(&&*name) || PUZZLE_KEYS.iter().any(|known| known.0 == name) {
            return None;
        }
        match (depth, leaf.as_bytes().first()?) {
            (1.., b']') => None,
            (1.., _) if is_named => Some(Self::Named),
            (0, b'{') => Some(Self::Object),
            (0, b'"') => (has_cells()
                && (is_named
                    || leaf.contains(['/', '\\']) && Outline::of(leaf, key).has_only_states(key)))
            .then_some(Self::Text),
            (0, _) => None,
            (_, b'{') => Some(Self::Rows),
            (2.., _) | (1, b'"') => has_cells().then_some(Self::Rows),
            _ => Some(Self::FlatList),
        }
    }
}

/// How many lists a value opens, and the string or the first character that follows.
fn first_leaf(value: &str) -> (usize, &str) {
    let rest = value.trim_start_matches(|symbol: char| symbol == '[' || symbol.is_whitespace());
    let len = match rest.strip_prefix('"') {
        Some(inside) => inside.find('"').map_or(1, |len| len + 2),
        None => rest.find([',', ']', ':', '"']).unwrap_or(rest.len()).max(1).min(rest.len()),
    };
    (value[..value.len() - rest.len()].matches('[').count(), &rest[..len])
}

/// A board is at most two lists deep, where a string of several cells counts as one, and a string
/// of several rows as two.
fn is_list_of_boards(value: &str, key: &Key) -> bool {
    let (depth, leaf) = first_leaf(value);
    let string = leaf.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let has_rows =
        |text: &str| depth == 1 && text.trim_end_matches(['/', 'n', '\\']).contains(['/', '\\']);
    let within = match string.filter(|text| !text.is_empty() && !text.starts_with("\\u")) {
        _ if leaf.starts_with('{') => 2,
        Some(text) if has_rows(text) => 2,
        Some(text) => usize::from(key.single(text.trim()).is_none() && !text.contains('/')),
        None => 0,
    };
    // In `[["01"], ["11"]]`, each inner list is just one row.
    let after = &value[leaf.as_ptr() as usize - value.as_ptr() as usize + leaf.len()..];
    let is_lone_string = depth == 2 && string.is_some() && after.trim_start().starts_with(']');
    depth > 0 && depth + within > 2 && !is_lone_string
}

fn size_among(entries: &[&Entry]) -> Option<Size> {
    let number = |names: &[&str]| {
        entries.iter().find(|entry| names.contains(&&*entry.0)).and_then(|entry| natural(entry.1))
    };
    Size::new(number(&["rows", "height", "size"])?, number(&["cols", "columns", "width", "size"])?)
        .ok()
}

/// An object's entries in their order, those with the same key included.
struct Entries;

impl<'de> Visitor<'de> for Entries {
    type Value = Vec<Entry<'de>>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut entries = Vec::new();
        while let Some((key, value)) = map.next_entry::<String, &RawValue>()? {
            entries.push((key, value.get()));
        }
        Ok(entries)
    }
}
