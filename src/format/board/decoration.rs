//! Making a line plain. Each character stays in its column, so that errors can point at it.

use std::borrow::Cow;

/// One spelling for the characters that look alike.
pub(in crate::format) fn plain_char(symbol: char) -> char {
    match symbol {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(symbol as u32 - 0xfee0).unwrap_or(symbol),
        '\u{2010}'..='\u{2015}' | '−' | '﹣' | '➖' => '-',
        '➕' => '+',
        '×' => 'x',
        '·' | '⋅' => '.',
        '∗' => '*',
        '、' => ',',
        '│' | '┃' | '║' => '|',
        '\u{2500}'..='\u{257f}' => '=',
        '“' | '”' | '‘' | '’' => '"',
        _ if symbol.is_whitespace() && symbol != '\t' => ' ',
        _ => symbol,
    }
}

/// The line without what code and LaTeX put round an array, or before it.
pub(in crate::format) fn plain(text: &str) -> Cow<'_, str> {
    plain_with(text, Some('>'))
}

/// As [`plain`], where this mark begins a quotation, or none does.
pub(super) fn plain_with(text: &str, quoting: Option<char>) -> Cow<'_, str> {
    if text.is_ascii() && !text.bytes().any(|byte| b"\\$([{=\"`\x0c>:/".contains(&byte)) {
        return text.into();
    }
    let text: String = text.replace('…', "...").chars().map(plain_char).collect();
    if text.trim_start().strip_prefix("```").is_some_and(is_wordy) {
        return "".into();
    }
    let mut spans = latex(&text);
    spans.extend(prefix(&text, quoting).into_iter().chain(comment(&text)));
    spans.extend(names(&text));
    spans.sort_by_key(|span| std::cmp::Reverse(span.start));
    let mut blank_until = 0;
    let blanked = text.char_indices().map(|(index, symbol)| {
        while let Some(span) = spans.pop_if(|span| span.start <= index) {
            blank_until = blank_until.max(span.end);
        }
        if index < blank_until { ' ' } else { symbol }
    });
    blanked.collect()
}

type Span = std::ops::Range<usize>;

/// Whether it begins with a word that is no row of cells.
fn is_wordy(text: &str) -> bool {
    let word = text[..run(text.as_bytes(), u8::is_ascii_alphabetic)].to_ascii_lowercase();
    !["on", "off", "true", "false"].contains(&&*word)
        && word.contains(|letter| !"xobwy".contains(letter))
}

/// The `>` of a quotation or a prompt, or `Row 1:`.
fn prefix(text: &str, mark: Option<char>) -> Option<Span> {
    let bytes = text.as_bytes();
    let quoting = run(bytes, |&byte| byte == b' ' || Some(byte.into()) == mark);
    if text[..quoting].contains("> ") && !text[quoting..].contains(['<', '>']) {
        return Some(0..quoting);
    }
    let label = bytes[quoting..]
        .split_at_checked(3)
        .filter(|(word, _)| word.eq_ignore_ascii_case(b"row"))?
        .1;
    let number = run(label, |byte| byte.is_ascii_digit() || *byte == b' ');
    (label.get(number) == Some(&b':')).then_some(0..quoting + 3 + number + 1)
}

/// A comment after a row of an array.
fn comment(text: &str) -> Option<Span> {
    let marks = text.match_indices(" // ").chain(text.match_indices(" # "));
    let follows_array =
        |start: usize| text[..start].trim_end().ends_with([',', ';', ']', '}', '[', '{']);
    let comments = marks
        .filter(|&(start, mark)| is_wordy(&text[start + mark.len()..]) && follows_array(start));
    comments.map(|(start, _)| start).min().map(|start| start..text.len())
}

/// Commands such as `\begin{array}{ccc}`, `\hline` and `\left(`, and the marks of math mode.
fn latex(text: &str) -> Vec<Span> {
    let (bytes, mut spans, mut at) = (text.as_bytes(), Vec::new(), 0);
    while let Some(start) = memchr::memchr2(b'\\', b'$', &bytes[at..]).map(|offset| at + offset) {
        let name = &text[start + 1..][..run(&bytes[start + 1..], u8::is_ascii_alphabetic)];
        at = start + 1 + name.len();
        match (bytes[start], name, bytes.get(at)) {
            (b'$', ..) => at = start + 1,
            (_, "", Some(b'\\')) => {
                at += 1;
                continue;
            }
            (_, "" | "left" | "right", Some(b'[' | b']' | b'(' | b')' | b'.')) => at += 1,
            (_, "begin" | "end", _) => {
                while bytes.get(at) == Some(&b'{') {
                    at = bytes.len().min(at + run(&bytes[at..], |&byte| byte != b'}') + 1);
                }
            }
            (_, "hline" | "toprule" | "midrule" | "bottomrule", _) => {}
            _ => continue,
        }
        spans.push(start..at);
    }
    spans
}

/// `board =` or `"board":` before the cells, a function such as `np.array`, and a type for them.
fn names(text: &str) -> Vec<Span> {
    let (bytes, mut spans) = (text.as_bytes(), Vec::new());
    let is_in_name = |byte: &u8| byte.is_ascii_alphanumeric() || b"_.!:".contains(byte);
    for open in memchr::memchr3_iter(b'(', b'[', b'{', bytes) {
        let start = open - bytes[..open].iter().rev().take_while(|byte| is_in_name(byte)).count();
        if open - start >= 2 && bytes[start].is_ascii_alphabetic() {
            spans.push(start..open);
        }
    }
    if let Some(start) = text.find("dtype=") {
        spans.push(start..start + run(&bytes[start..], |&byte| byte != b')'));
    }
    let opens_value = |&sign: &usize| {
        let value = &bytes[sign + 1..][run(&bytes[sign + 1..], |&byte| byte == b' ')..];
        let value = value.strip_prefix(b"new ").unwrap_or(value);
        matches!(value.first(), Some(b'"' | b'\'' | b'\\')) && bytes[sign] == b'='
            || matches!(
                value.get(run(&value[..value.len().min(32)], is_in_name)),
                Some(b'(' | b'[' | b'{')
            )
    };
    let mut signs = memchr::memchr_iter(b'=', bytes).chain(memchr::memchr_iter(b':', bytes));
    if let Some(sign) = signs.find(opens_value) {
        // The brace of a JSON object stays, for its partner to close.
        let start = run(bytes, |byte| b"{ \t".contains(byte));
        spans.push(start.min(sign)..sign + 1);
    }
    spans.extend(text.find(" new ").map(|start| start..start + " new ".len()));
    // Sage gives a matrix its field.
    if let Some(start) = text.find("GF(") {
        let end = start + 3 + run(&bytes[start + 3..], u8::is_ascii_digit);
        spans.extend(text[end..].starts_with("),").then_some(start..end + 2));
    }
    spans
}

fn run(bytes: &[u8], belongs: impl Fn(&u8) -> bool) -> usize {
    bytes.iter().take_while(|byte| belongs(byte)).count()
}
