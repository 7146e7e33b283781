//! Cutting a button's list of lights into names.

use foldhash::HashSet;

use crate::base::quoted;
use crate::format::Notes;
use crate::format::text::{Field, Line, Statements, is_gap, names, outer_bytes};

/// How one file writes its lists, which is settled once for all of them.
pub struct Lists {
    /// Whether `(0, 1)` is one light, and not a list of two.
    has_tuples: bool,
    /// Whether only commas part the names, so that `hall lamp, desk lamp` is two lights.
    has_phrases: bool,
}

impl Lists {
    /// `all` are the lists, which stand in `lines`.
    pub fn new<'a>(
        all: impl Iterator<Item = Line<&'a str>> + Clone,
        lines: &Statements,
        notes: &mut Notes,
    ) -> Self {
        let has_tuple = |list: Line<&str>| {
            names(list.text).nth(1).is_some() && names(list.text).any(|name| name.is_group())
        };
        let has_tuples = lines.may_have(b"([{") && all.clone().any(has_tuple);
        let mut lists = Self { has_tuples, has_phrases: false };
        if lines.may_have(b",;") {
            lists.has_phrases = lists.are_phrases(all, notes);
        }
        lists
    }

    pub fn lights<'a>(&self, list: &'a str) -> Vec<Field<'a>> {
        let inside = self.inside_brackets(list);
        if inside.is_none() && !self.has_phrases {
            return names(list).collect();
        }
        // Python prints the strings in a list with single quotes.
        let as_string = |name: Field<'a>| match single_quoted(name.raw).filter(|_| inside.is_some())
        {
            Some(text) => Field { text: text.into(), ..name },
            None => name,
        };
        let lights_of = |item: Field<'a>| match as_string(item) {
            whole if whole.is_quoted() || self.has_phrases && is_spaced(&whole) => vec![whole],
            words => names(words.raw).map(as_string).collect(),
        };
        items(inside.unwrap_or(list)).flat_map(lights_of).collect()
    }

    fn inside_brackets<'a>(&self, list: &'a str) -> Option<&'a str> {
        let list = list.trim_matches(is_gap);
        let list = if list == "set()" { "()" } else { list };
        (!self.has_tuples && Field::bare(list).is_group()).then(|| &list[1..list.len() - 1])
    }

    /// A list with both commas and spaces has two readings. Its spaces stand within names if those
    /// read as phrases, and none of their words is a light by itself.
    fn are_phrases<'a>(
        &self,
        all: impl Iterator<Item = Line<&'a str>> + Clone,
        notes: &mut Notes,
    ) -> bool {
        let items_of =
            |list: Line<&'a str>| items(self.inside_brackets(list.text).unwrap_or(list.text));
        let mixed = |list| {
            Some((
                list,
                items_of(list).find(is_spaced).filter(|_| items_of(list).nth(1).is_some())?,
            ))
        };
        let Some((first, example)) = all.clone().find_map(mixed) else { return false };
        let (spaced, alone): (Vec<_>, Vec<_>) = all.flat_map(items_of).partition(is_spaced);
        let alone = HashSet::from_iter(alone.iter().map(|item| item.raw));
        let is_name = |item: &Field| {
            item.is_phrase() && !item.raw.split_whitespace().any(|word| alone.contains(word))
        };
        let (are_phrases, example) = (spaced.iter().all(is_name), quoted(example.raw));
        if are_phrases {
            notes.read_as(format!("only commas part names, so {example} is one light"));
        } else {
            let doubt = "is read as a light for each word, but could be one; if it is, put it in double quotes";
            notes.warn(first.number, format!("{example} {doubt}"));
        }
        are_phrases
    }
}

/// What stands between the commas and semicolons.
pub fn items(list: &str) -> impl Iterator<Item = Field<'_>> {
    let marks = outer_bytes(list).filter(|(_, byte)| b",;".contains(byte)).map(|mark| mark.0);
    let mut start = 0;
    let item = move |end| Field::bare(list[std::mem::replace(&mut start, end + 1)..end].trim());
    marks.chain([list.len()]).map(item).filter(|item| !item.raw.is_empty())
}

fn is_spaced(item: &Field) -> bool {
    // Spaces may stand round the `=` of an amount.
    let name = item.raw.split('=').next().unwrap_or_default().trim_end();
    item.is_spaced()
        && name.contains(char::is_whitespace)
        && !item.raw.contains(['"', '“'])
        && !item.raw.starts_with('\'')
}

fn single_quoted(text: &str) -> Option<&str> {
    text.strip_prefix('\'')?
        .strip_suffix('\'')
        .filter(|inside| !inside.is_empty() && !inside.contains('\''))
}
