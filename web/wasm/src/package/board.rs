//! A board as a program gives it.

use serde_json::Value;
use unlit::format::{Case, Description, Reader};

use crate::failure::{Failure, Fallible};
use crate::wording::Wording;

/// The board that is a text or a list, with the warnings about it.
pub fn read(board: &Value, description: &Description) -> Fallible<(Case, Vec<Wording>)> {
    let text = match board {
        Value::String(text) => text,
        Value::Array(_) => &board.to_string(),
        _ => return Err(Failure::input("a board is a text or a list")),
    };
    let description =
        if is_in_numbers(board) { &without_symbols(description) } else { description };
    let mut reader =
        Reader::new(text.as_bytes(), description.builder()?).notation(description.notation());
    let case = reader.next().ok_or_else(|| Failure::input("there is no board"))??;
    if reader.next().is_some() {
        return Err(Failure::input("this takes one board, but there are more"));
    }
    Ok((case, Wording::of_warnings(reader.notes())))
}

/// The same puzzle, whose states are known only by their numbers.
pub fn without_symbols(description: &Description) -> Description {
    let mut bare = description.clone();
    let named = bare.symbols.take().and_then(|symbols| u8::try_from(symbols.len()).ok());
    bare.states = bare.states.or(named);
    bare
}

/// A list of numbers holds states from 0, as results do, even where the symbols are numbers too.
fn is_in_numbers(board: &Value) -> bool {
    let is_numeric = |item: &Value| match item {
        Value::String(row) => row.bytes().all(|byte| byte.is_ascii_digit() || byte == b' '),
        Value::Array(_) => is_in_numbers(item),
        _ => true,
    };
    board.as_array().is_some_and(|items| items.iter().all(is_numeric))
}
