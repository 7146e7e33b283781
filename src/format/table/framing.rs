//! Taking the titles, a size line or a header, and an index off a table.
//!
//! Two questions are put to every table: is its first line a header, and is its first column an
//! index? `top` answers each with yes, no or either. Where it is either, both readings are tried.
//! If just one makes sense, it is taken. If two do, the table is refused.

use super::frame::{Frame, Said};
use super::rows::Table;
use super::top::{Contents, Top};
use crate::base::{Error, Message, Result, Setting, message};
use crate::format::text::Notes;

/// Finds the one reading of a table. `fits` tries a reading, and says what it gives.
pub fn frame<'t, 'a>(
    table: &'t Table<'a>,
    contents: Contents,
    said: Said,
    notes: &mut Notes,
    fits: impl Fn(&Frame) -> Result<String>,
) -> Result<Frame<'t, 'a>> {
    let (titles, top) = Top::find(table, contents, said)?;
    let mut frames = Vec::new();
    for is_header in top.header().choices(said.header) {
        for has_index in top.index(is_header).choices(said.index) {
            frames.push(top.frame(is_header, has_index));
        }
    }
    let frame = if frames.len() == 1 { frames.remove(0) } else { only_fit(frames, &top, fits)? };
    for title in table.rows(titles) {
        notes.set_aside(title.line.number);
    }
    match (&frame.header, frame.has_index) {
        (Some(header), true) => notes.read_line_as(header.line.number, "a header, above an index"),
        (Some(header), false) => notes.read_line_as(header.line.number, "a header"),
        (None, true) => notes.read_as("the first column is an index"),
        (None, false) => frame
            .counts
            .filter(|_| matches!(contents, Contents::Edges))
            .iter()
            .for_each(|counts| notes.read_line_as(counts.line, "a header of counts")),
    }
    Ok(frame)
}

fn only_fit<'t, 'a>(
    frames: Vec<Frame<'t, 'a>>,
    top: &Top,
    fits: impl Fn(&Frame) -> Result<String>,
) -> Result<Frame<'t, 'a>> {
    let (mut fitting, mut errors) = (Vec::new(), Vec::new());
    for frame in frames {
        match fits(&frame) {
            Ok(result) => fitting.push((frame, result)),
            Err(error) => errors.push(error),
        }
    }
    if fitting.len() < 2 {
        // The reading that got furthest has found the likeliest mistake.
        let furthest = errors.into_iter().rev().max_by_key(Error::line);
        let unframed = || furthest.unwrap_or(Error::internal("a table has no frame"));
        return fitting.pop().map(|(frame, _)| frame).ok_or_else(unframed);
    }
    let answers =
        |frame: &Frame| [frame.header.is_some() || frame.counts.is_some(), frame.has_index];
    let mut advice = Message::from("say");
    for (place, (frame, result)) in fitting.iter().enumerate() {
        advice = advice.and(if place > 0 { ", or" } else { "" });
        for (question, setting) in [Setting::Header, Setting::Index].into_iter().enumerate() {
            let answer = answers(frame)[question];
            if fitting.iter().any(|other| answers(&other.0)[question] != answer) {
                advice = message![advice, " ", setting.set_to(if answer { "yes" } else { "no" })];
            }
        }
        advice = advice.and(format!(" for {result}"));
    }
    let doubt = match fitting.iter().all(|other| answers(&other.0)[0] == answers(&fitting[0].0)[0])
    {
        true => "the first column could be an index, or data",
        false => "this line could be a header, or data",
    };
    Err(top.first.line.error(doubt).hint(advice))
}
