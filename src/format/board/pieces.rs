//! Cutting a plain line into words and what stands between them.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Piece<'a> {
    /// A cell, or several packed together.
    Word(&'a str),
    /// A mark between cells. Spaces and quotes only end a word.
    Gap(u8),
    Open,
    Close,
    RowEnd,
}

/// Whether a character can be no cell, because it has another job.
pub(super) fn is_punctuation(symbol: char) -> bool {
    matches!(
        symbol,
        ' ' | '"'
            | '\''
            | '`'
            | '\t'
            | ','
            | ';'
            | '|'
            | '&'
            | '('
            | '['
            | '{'
            | ')'
            | ']'
            | '}'
            | '/'
            | '\\'
    )
}

/// Each piece with its column, where the text begins in `column`.
pub(super) fn pieces(
    mut text: &str,
    mut column: usize,
) -> impl Iterator<Item = (usize, Piece<'_>)> {
    let is_ascii = text.is_ascii();
    std::iter::from_fn(move || {
        loop {
            let (len, piece) = match *text.as_bytes() {
                [] => return None,
                [b' ' | b'"' | b'\'' | b'`', ..] => (1, None),
                [mark @ (b'\t' | b',' | b';' | b'|' | b'&'), ..] => (1, Some(Piece::Gap(mark))),
                [b'(' | b'[' | b'{', ..] => (1, Some(Piece::Open)),
                [b')' | b']' | b'}', ..] => (1, Some(Piece::Close)),
                [b'\\', b'\\' | b'n' | b'r', ..] => (2, Some(Piece::RowEnd)),
                [b'\\' | b'/', ..] => (1, Some(Piece::RowEnd)),
                _ => {
                    let len = text
                        .bytes()
                        .position(|byte| is_punctuation(byte.into()))
                        .unwrap_or(text.len());
                    (len, Some(Piece::Word(&text[..len])))
                }
            };
            let start = column;
            column += if is_ascii { len } else { text[..len].chars().count() };
            text = &text[len..];
            if let Some(piece) = piece {
                return Some((start, piece));
            }
        }
    })
}
