//! Many boards in one text.
//!
//! ```text
//! batch = title* count? (title* item)*
//! item  = a line that is a whole board | a list of boards | a size line? row+
//! ```

use std::collections::VecDeque;

use super::block::{Block, Bounds, Kind, is_zeros};
use super::case_maker::CaseMaker;
use super::template::Template;
use crate::base::{Result, Setting, counted, message};
use crate::format::case::Case;
use crate::format::table::Counts;
use crate::format::text::{Line, Lines, Notes};

#[derive(Default)]
pub struct Batch {
    /// The first word of the first title, by which later titles are known.
    title_word: Option<String>,
    /// The line that counts the boards.
    count: Option<Counts>,
    /// The rows of each board, where they are stacked below a count.
    stacked_rows: Option<usize>,
    boards: usize,
    /// The line of the last board, if it was one line.
    last_line: Option<usize>,
    was_sized: bool,
    /// The boards of a list that are still to be given.
    waiting: VecDeque<Result<Case>>,
    template: Option<Template>,
}

impl Batch {
    /// The outer error ends the batch, and the inner is one board's.
    pub fn next(
        &mut self,
        lines: &mut Lines,
        maker: &mut CaseMaker,
        notes: &mut Notes,
    ) -> Result<Option<Result<Case>>> {
        let case = match self
            .template
            .as_ref()
            .and_then(|it| it.read(lines, self.title_word.as_deref(), notes))
        {
            Some(case) => {
                self.last_line = self.last_line.and(Some(lines.count));
                Some(Ok(case))
            }
            None => self.read_in_full(lines, maker, notes)?,
        };
        self.boards += usize::from(case.is_some());
        Ok(case)
    }

    fn bounds<'r>(&'r self, maker: &'r CaseMaker) -> Bounds<'r> {
        let title_word = self.title_word.as_deref();
        Bounds {
            key: &maker.key,
            cells: maker.known_cells(),
            title_word,
            stacked_rows: self.stacked_rows,
        }
    }

    fn read_in_full(
        &mut self,
        lines: &mut Lines,
        maker: &mut CaseMaker,
        notes: &mut Notes,
    ) -> Result<Option<Result<Case>>> {
        while self.waiting.is_empty() {
            self.template = None;
            let Some(first) = lines.next_filled()? else {
                return self.end(lines, notes).map(|()| None);
            };
            let bounds = self.bounds(maker);
            let is_at_top = self.boards == 0 && self.count.is_none();
            if bounds.is_title(&first.text)
                || first.text.trim().trim_end_matches(char::is_lowercase) == "```"
            {
                notes.set_aside(first.number);
            } else if self.was_sized && is_zeros(&first.text) && lines.peek_filled()?.is_none() {
                notes.read_line_as(first.number, "the end of the boards");
            } else if is_at_top && let Some(count) = count_in(&first, lines, bounds)? {
                self.take_count(count, lines, maker)?;
            } else if self.boards == 0
                && bounds.kind(first.span()) == Kind::Prose
                && stands_apart(lines, bounds)?
            {
                notes.set_aside(first.number);
                self.title_word = first_word(&first.text, maker);
            } else {
                self.read_item(first, lines, maker, notes)?;
            }
        }
        Ok(self.waiting.pop_front())
    }

    /// Prose that does not begin as the titles do takes a board's place, so that a damaged board
    /// cannot go missing.
    fn read_item(
        &mut self,
        first: Line,
        lines: &mut Lines,
        maker: &mut CaseMaker,
        notes: &mut Notes,
    ) -> Result<()> {
        let number = first.number;
        let bounds = self.bounds(maker);
        let below_line = (self.last_line == Some(number - 1)).then(|| bounds.kind(first.span()));
        let Block { text, is_line, needs_end, is_sized } = match below_line {
            Some(kind) if bounds.is_stray(kind) => Block::of_line(&first)?,
            _ => bounds.block(first, lines)?,
        };
        (self.last_line, self.was_sized) = (is_line.then_some(number), is_sized);
        let has_rows = || text.span().lines().nth(1).is_some();
        if matches!(below_line, Some(Kind::Row(_))) && maker.key.cols.is_none() && has_rows() {
            let error = text.span().error("these lines could be one board, or a board each");
            self.waiting.push_back(Err(error.hint("leave an empty line between boards")));
            return Ok(());
        }
        let notes_before = notes.made();
        maker.last_pair = None;
        self.waiting =
            maker.read(text.span(), notes).unwrap_or_else(|error| vec![Err(error)]).into();
        if self.title_word.is_none() && notes.has_set_aside(number) {
            self.title_word = first_word(text.span().text, maker);
        }
        if let (1, Some(Ok(case)), true) =
            (self.waiting.len(), self.waiting.front(), notes.made() == notes_before)
        {
            self.template = Template::new(text.span().text, case, maker, needs_end);
        }
        Ok(())
    }

    /// Below a count, boards may be stacked. With no size to go by, they must be squares.
    fn take_count(&mut self, count: Counts, lines: &mut Lines, maker: &CaseMaker) -> Result<()> {
        self.count = Some(count);
        self.stacked_rows = maker.key.rows;
        let Some(first) = lines.next_filled()? else { return Ok(()) };
        let bounds = self.bounds(maker);
        let (Kind::Row(width), None, 2..) =
            (bounds.kind(first.span()), self.stacked_rows, count.first)
        else {
            lines.put_back(first);
            return Ok(());
        };
        let block = bounds.block(first, lines)?;
        let rows = Vec::from_iter(
            block.text.span().lines().map(|it| Line::new(it.number, it.text.to_owned())),
        );
        if lines.peek_filled()?.is_some() {
            lines.put_back(Line::new(0, String::new()));
        } else if Some(rows.len()) == count.first.checked_mul(width) {
            self.stacked_rows = Some(width);
        } else {
            let reason =
                format!("the {} below are not {} squares", counted(rows.len(), "row"), count.first);
            return Err(Line::new(count.line, "")
                .error(reason)
                .hint(message!["say ", Setting::Size]));
        }
        rows.into_iter().rev().for_each(|row| lines.put_back(row));
        Ok(())
    }

    /// Holds the number of boards against the count.
    fn end(&mut self, lines: &Lines, notes: &mut Notes) -> Result<()> {
        match self.count {
            Some(Counts { line, first, .. }) if first != self.boards => {
                let reason = format!(
                    "line {line} promises {}, but the input has {}",
                    counted(first, "board"),
                    self.boards
                );
                let advice = message![
                    "if it is no count, delete it, or for a board say ",
                    Setting::Header.set_to("no")
                ];
                return Err(lines.error_at_end(reason).hint(advice));
            }
            Some(count) => notes.read_line_as(count.line, "the number of boards"),
            None if self.boards == 0 => return Err(lines.error_at_end("there is no board")),
            None => {}
        }
        Ok(())
    }
}

/// Whether what follows a line of prose is no row, of which it could be the header.
fn stands_apart(lines: &mut Lines, bounds: Bounds) -> Result<bool> {
    let Some(next) = lines.next().transpose()? else { return Ok(false) };
    let is_apart = next.is_blank()
        || matches!(bounds.kind(next.span()), Kind::Size | Kind::Whole | Kind::Open);
    lines.put_back(next);
    Ok(is_apart)
}

/// The first word of a title, unless a row could begin with it.
fn first_word(title: &str, maker: &CaseMaker) -> Option<String> {
    let word = title.split_ascii_whitespace().next()?;
    maker.key.is_prose(word).then(|| word.into())
}

/// The number on a first line, unless it is a board, a row of one, or the side of the first.
fn count_in(first: &Line, lines: &mut Lines, bounds: Bounds) -> Result<Option<Counts>> {
    let (Some(count @ Counts { second: None, .. }), kind) =
        (Counts::of(first.span()), bounds.kind(first.span()))
    else {
        return Ok(None);
    };
    if let Some(said) = bounds.key.said.header.or((kind == Kind::Whole).then_some(false)) {
        return Ok(said.then_some(count));
    }
    let Some(next) =
        (if kind == Kind::Size { lines.next_filled()? } else { lines.next().transpose()? })
    else {
        return Ok(None);
    };
    let below = bounds.kind(next.span());
    let is_side = bounds.key.rows.is_none()
        && [Some(count.first), count.first.checked_mul(count.first)]
            .map(|it| it.map(Kind::Row))
            .contains(&Some(below));
    let is_row = kind != Kind::Size && (below == kind || bounds.key.contour.is_some());
    let is_count = !next.is_blank() && !is_side && !is_row;
    lines.put_back(next);
    Ok(is_count.then_some(count))
}
