//! McKay's graph6: the number of vertices, then the upper triangle by columns, six bits to a byte.

use crate::base::{Result, limits};
use crate::format::text::Line;

const HEADER: &str = ">>graph6<<";

pub(super) fn is_graph6(text: &str) -> bool {
    text.starts_with(">>")
        || text.trim_start_matches([':', ';', '&']).bytes().all(|byte| (63..=126).contains(&byte))
}

/// The number of vertices, and the edges.
pub(super) fn read(line: &Line, text: &str) -> Result<(usize, Vec<[u32; 2]>)> {
    let text = text.strip_prefix(HEADER).unwrap_or(text);
    if let Some(index) = text.find(|symbol| !('?'..='~').contains(&symbol)) {
        return Err(line
            .error_at(&text[index..], "this is not graph6")
            .hint("convert sparse6 and digraph6 with nauty's copyg -g"));
    }
    let number =
        |digits: &[u8]| digits.iter().fold(0, |number, digit| number << 6 | u64::from(digit - 63));
    let (vertices, data) = match text.as_bytes() {
        [126, 126, rest @ ..] if rest.len() >= 6 => (number(&rest[..6]), &rest[6..]),
        [126, rest @ ..] if rest.len() >= 3 => (number(&rest[..3]), &rest[3..]),
        [first @ ..126, rest @ ..] => (number(&[*first]), rest),
        _ => return Err(line.error("the graph6 line is cut short")),
    };
    limits::WIRED.check(vertices)?;
    let needed = (vertices * vertices.saturating_sub(1) / 2).div_ceil(6);
    if data.len() as u64 != needed {
        return Err(line
            .error(format!(
                "as graph6, {vertices} vertices need {needed} bytes of edges, not {}",
                data.len()
            ))
            .hint("an edge list has two names on a line"));
    }
    limits::CONNECTIONS
        .check(2 * data.iter().map(|byte| u64::from((byte - 63).count_ones())).sum::<u64>())?;
    let bits =
        data.iter().flat_map(|byte| (0..6).rev().map(move |bit| (byte - 63) >> bit & 1 == 1));
    let pairs =
        (1..vertices as u32).flat_map(|later| (0..later).map(move |earlier| [earlier, later]));
    Ok((
        vertices as usize,
        pairs.zip(bits).filter_map(|(pair, is_edge)| is_edge.then_some(pair)).collect(),
    ))
}
