//! What may be a name, and when two spellings are one name.

use std::borrow::Cow;

use crate::base::{Result, quoted};
use crate::format::table::{FAILED_FORMULAS, Token};
use crate::format::text::{Span, integer, is_fractional, is_number, plain_char};

/// Words that head other columns or say something else, where one of them stands for a name.
const RESERVED: [&str; 15] = [
    "none", "all", "and", "end", "NA", "NULL", "total", "notes", "amount", "rhs", "row", "col",
    "goal", "start", "states",
];

/// What tools and people write in the place of a value that they lack.
const MISSING: [&str; 11] = ["NA", "NULL", "NaN", "N/A", "<NA>", "inf", "-", "--", "–", "—", "?"];

/// Whether it stands for no light or vertex at all.
pub fn is_missing(name: Token) -> bool {
    name.is_any(&MISSING) || name.is_any(&FAILED_FORMULAS)
}

/// Whether it is likelier to be a word of a sentence, as in `A: toggles itself`, than a light.
pub fn is_prose(name: Token) -> bool {
    name.is_any(&["itself", "self", "nothing", "toggles", "flips", "light", "lights", "to", "or"])
}

/// The name that a typed token gives. In quotes, it is taken as it stands.
pub fn name_of(token: Token) -> Cow<str> {
    if token.quoted().is_some() { token.text() } else { respelled(token.text()) }
}

/// A whole number has one name however it is written, and so has a tuple however it is spaced.
pub fn respelled(name: Cow<str>) -> Cow<str> {
    if name.contains(',') && Token(&name).bracketed().is_some() {
        let parts = Vec::from_iter(name.split(',').map(str::trim));
        return parts.join(", ").replace(", )", ",)").into();
    }
    let may_be_number = !name.is_ascii() || is_fractional(&name);
    let number = may_be_number.then(|| integer(&String::from_iter(name.chars().map(plain_char))));
    number.flatten().map_or(name, |number| number.to_string().into())
}

/// Without quotes, a name is a number, a tuple, or letters, digits, `_` and emoji, with `-`, `.`
/// or `'` inside. Any other mark is likelier to be a notation that is not read.
pub fn check_typed(line: Span, name: &str) -> Result<()> {
    let is_plain = |symbol: char| match plain_char(symbol) {
        plain if plain.is_ascii() => plain.is_ascii_alphanumeric() || plain == '_',
        other => !"→↔。…".contains(other),
    };
    let is_word = |word: &str| {
        let word =
            word.strip_prefix('#').filter(|it| it.starts_with(char::is_numeric)).unwrap_or(word);
        word.split(['-', '.', '\'', '’']).all(|part| !part.is_empty() && part.chars().all(is_plain))
    };
    let is_tuple = name.contains(',') && Token(name).bracketed().is_some();
    if is_tuple || name.split_whitespace().all(|it| is_word(it) || is_number(&respelled(it.into())))
    {
        return Ok(());
    }
    let error = line.error_at(name, format!("{} is not a name", quoted(name)));
    Err(error
        .hint("part names with spaces or commas, and put one with other marks in double quotes"))
}

pub fn check_reserved(line: Span, name: &str) -> Result<()> {
    if !Token(name).is_any(&RESERVED) && !Token(name).is_any(&FAILED_FORMULAS) {
        return Ok(());
    }
    let error =
        line.error_at(name, format!("{} could be a name, or say something else", quoted(name)));
    Err(error.hint("delete what is not a light or a button, or rename it"))
}
