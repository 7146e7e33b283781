//! Many boards in one text.
//!
//! ```text
//! batch = title* count? (title* item)*
//! item  = a line that is a whole board | a list of boards | a block of lines
//! ```

use std::collections::VecDeque;

use super::block::{Block, Bounds, End, is_zeros};
use super::case_maker::CaseMaker;
use super::template::{self, Template};
use crate::base::{Result, Setting, counted, limits, message};
use crate::format::board::{Key, Level, Opening, Outline, Passage, caption, names_lights, plain};
use crate::format::flip::Id;
use crate::format::text::{Line, Lines, nesting, unquoted_bytes};
use crate::format::{Case, Notes};

#[derive(Default)]
pub struct Batch {
    last: Last,
    /// The first word of the first title, by which later titles are known.
    title_word: Option<String>,
    count: Option<Count>,
    boards: usize,
    /// Boards that have been cut out, but not read yet.
    waiting: VecDeque<Result<Level>>,
    template: Option<Template>,
}

/// What the last item was.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Last {
    #[default]
    Nothing,
    Line,
    Block,
    SizedBlock,
}

/// The first line, where it is a number that is no row.
#[derive(Clone, Copy)]
struct Count {
    line: usize,
    boards: usize,
    /// Whether it could also be a title, or the first board's side.
    is_doubtful: bool,
}

/// What a step of the batch works with.
struct Context<'r, 'a> {
    lines: &'r mut Lines<'a>,
    maker: &'r mut CaseMaker,
    key: &'r Key,
    notes: &'r mut Notes,
}

impl Batch {
    /// The outer error ends the batch, and the inner is one board's.
    pub fn next(
        &mut self,
        lines: &mut Lines,
        maker: &mut CaseMaker,
        key: &Key,
        notes: &mut Notes,
    ) -> Result<Option<Result<Case>>> {
        let case = match self.template.as_ref().and_then(|template| template.read(lines)) {
            Some(case) => Some(Ok(case)),
            None => self.read_in_full(&mut Context { lines, maker, key, notes })?,
        };
        self.boards += usize::from(case.is_some());
        Ok(case)
    }

    fn read_in_full(&mut self, context: &mut Context) -> Result<Option<Result<Case>>> {
        self.template = None;
        loop {
            if let Some(level) = self.waiting.pop_front() {
                let typed = level.and_then(|level| level.read(context.key, context.notes));
                return Ok(Some(typed.and_then(|typed| context.maker.make(typed))));
            }
            let before = context.lines.count;
            let Some((first, outline)) = self.below_titles(context)? else {
                return self.end(context).map(|()| None);
            };
            let is_adjacent = self.last == Last::Line && first.number <= before + 1;
            if self.last == Last::SizedBlock && is_zeros(&first) && peek(context.lines)?.is_none() {
                context.notes.read_line_as(first.number, "the end of the boards");
            } else if self.last == Last::Nothing
                && let Some(count) = self.count_in(&first, &outline, context)?
            {
                self.take_count(count, first, outline, context)?;
            } else if let Some(list) = list_from(&first, context.lines)? {
                let contents = list.contents(context.key, context.notes);
                contents.rest.into_iter().rev().for_each(|line| context.lines.put_back(line));
                (self.waiting, self.last) = (contents.levels.into(), Last::Line);
            } else if is_adjacent
                || self.bounds(context.maker, context.key).is_whole(&first, &outline)
            {
                return Ok(Some(self.read_line(first, context)));
            } else {
                return self.read_block(first, outline, context).map(Some);
            }
        }
    }

    fn bounds<'r>(&'r self, maker: &CaseMaker, key: &'r Key) -> Bounds<'r> {
        let stacked_rows = self.count.and(key.rows);
        Bounds {
            key,
            cells: maker.known_cells(),
            title_word: self.title_word.as_deref(),
            stacked_rows,
        }
    }

    /// Prose is a title at the start, and later if it begins as the last title did. Other prose takes
    /// a board's place, so that a damaged board cannot go missing.
    fn below_titles(&mut self, context: &mut Context) -> Result<Option<(Line, Outline)>> {
        while let Some(line) = context.lines.next_filled()? {
            let (key, outline) = (context.key, Outline::of(&line.text, context.key));
            let opens_item = || {
                let opening = Opening::of(std::slice::from_ref(&line));
                opening.is_list()
                    || caption(&line.text).is_some()
                    || Id::find(&line).is_some()
                    || names_lights(&line, key)
            };
            if outline.cells == 0 && plain(&line.text).trim().is_empty() {
                continue;
            } else if outline.is_assignment && key.lit.is_none() {
                context.notes.set_aside(line.number);
            } else if (self.last == Last::Nothing && outline.is_prose()
                || self.bounds(context.maker, key).is_title(&line, &outline))
                && !opens_item()
            {
                self.title_word = line.text.split_whitespace().next().map(String::from);
                context.notes.set_aside(line.number);
            } else {
                return Ok(Some((line, outline)));
            }
        }
        Ok(None)
    }

    fn read_line(&mut self, line: Line, context: &mut Context) -> Result<Case> {
        self.last = Last::Line;
        let text = (line.text.len() < template::LONGEST).then(|| line.text.clone() + "\n");
        let notes_before = context.notes.made();
        let made = context.maker.read(&mut std::iter::once(Ok(line)), context.key, context.notes);
        if let (Ok(made), Some(text)) =
            (&made, text.filter(|_| context.notes.made() == notes_before))
        {
            self.template = Template::new(&text, made, context.key);
        }
        made.map(|made| made.case)
    }

    fn read_block(
        &mut self,
        first: Line,
        outline: Outline,
        context: &mut Context,
    ) -> Result<Result<Case>> {
        let (mut text, notes_before) = (Some(String::new()), context.notes.made());
        let is_numbered =
            matches!(outline.size, Some((_, None))) && !outline.has_only_states(context.key);
        let mut block =
            Block::new(first, outline, context.lines, self.bounds(context.maker, context.key));
        let mut copied = block.by_ref().inspect(|line| {
            let own = line.as_ref().map_or("", |line| &line.text);
            text = text
                .take()
                .filter(|text| text.len() + own.len() < template::LONGEST)
                .map(|text| text + own + "\n");
        });
        let made = context.maker.read(&mut copied, context.key, context.notes);
        block.try_for_each(|line| line.map(drop))?;
        let (is_sized, end) = (block.is_sized(), block.end);
        // Where a later board is numbered too, the first number was a title.
        if let Some(count) = self.count.as_mut().filter(|_| is_numbered && !is_sized) {
            count.is_doubtful = true;
        }
        self.last = if is_sized { Last::SizedBlock } else { Last::Block };
        if let (Ok(made), Some(text)) = (&made, text)
            && end == Some(End::EmptyLine)
            && context.notes.made() == notes_before
        {
            self.template = Template::new(&(text + "\n"), made, context.key);
        }
        Ok(made.map(|made| made.case))
    }

    /// The number on a first line that cannot be a board or a row of one.
    fn count_in(
        &self,
        first: &Line,
        outline: &Outline,
        context: &mut Context,
    ) -> Result<Option<usize>> {
        let (Some((count, None)), key) = (outline.size, context.key) else { return Ok(None) };
        let bounds = self.bounds(context.maker, key);
        if let Some(said) = key.header.or(bounds.is_whole(first, outline).then_some(false)) {
            return Ok(said.then_some(count));
        }
        if !outline.has_only_states(key) {
            return Ok(peek(context.lines)?.map(|_| count));
        }
        // A number such as 10 is a count only right above what it cannot be a part of.
        let Some(next) = context.lines.next().transpose()? else { return Ok(None) };
        let below = Outline::of(&next.text, key);
        let has_digits = next.text.contains(|symbol: char| symbol.is_ascii_digit());
        let is_expected = (count == 1 || key.rows.is_some()) && !bounds.is_whole(&next, &below);
        let is_apart = below.width != outline.width && (!has_digits || is_expected);
        let is_count = !next.is_blank() && (is_apart || bounds.is_size(&below));
        context.lines.put_back(next);
        Ok(is_count.then_some(count))
    }

    /// With no size to go by, the first block shows what the number is: its side, or the count of
    /// the boards that are stacked in it, or the count of the blocks.
    fn take_count(
        &mut self,
        count: usize,
        first: Line,
        outline: Outline,
        context: &mut Context,
    ) -> Result<()> {
        let (key, line) = (context.key, first.number);
        self.last = Last::Block;
        self.count = Some(Count { line, boards: count, is_doubtful: key.rows == Some(count) });
        let Some(next) = peek(context.lines)? else { return Ok(()) };
        let (bounds, below) = (self.bounds(context.maker, key), Outline::of(&next.text, key));
        let is_flat_square =
            count.checked_mul(count) == Some(below.cells) && bounds.cells.is_none();
        if key.rows.is_some()
            || bounds.is_size(&below)
            || bounds.is_whole(&next, &below)
            || !below.is_bare_row()
        {
            self.count = self.count.map(|own| Count {
                is_doubtful: own.is_doubtful
                    || count == below.width && !bounds.is_whole(&next, &below),
                ..own
            });
            return Ok(());
        }
        let mut block = gathered(Block::new(first, outline, context.lines, bounds))?;
        let rows = block.len() - 1;
        if rows == count && below.width == count || rows == 1 && is_flat_square {
            (self.count, self.last) = (None, Last::SizedBlock);
            self.waiting.push_back(Ok(Level::of(block)));
            return Ok(());
        }
        block.remove(0);
        let is_row = |line: &Line| {
            Some(Outline::of(&line.text, key))
                .is_some_and(|row| row.is_bare_row() && row.width == below.width)
        };
        let is_stack = count > 1
            && rows > count
            && rows.is_multiple_of(count)
            && rows != below.width
            && block.iter().all(is_row);
        if !is_stack || peek(context.lines)?.is_some() {
            self.waiting.push_back(Ok(Level::of(block)));
            return Ok(());
        }
        let height = rows / count;
        if height != below.width {
            let doubt = format!(
                "the rows below are read as {count} boards of {height}×{}; if that is so, say ",
                below.width
            );
            context.notes.warn(
                line,
                message![doubt, Setting::Size.set_to(format!("{height}x{}", below.width))],
            );
        }
        self.waiting.extend(block.chunks(height).map(|lines| Ok(Level::of(lines.to_vec()))));
        Ok(())
    }

    /// Holds the number of boards against the count.
    fn end(&mut self, context: &mut Context) -> Result<()> {
        let promised = |count: Count| counted(count.boards, "board");
        match self.count {
            _ if self.boards == 0 => return Err(context.lines.error_at_end("there is no board")),
            None => {}
            Some(count) if count.boards == self.boards => {
                context.notes.read_line_as(count.line, "the number of boards")
            }
            Some(count) if count.is_doubtful => context.notes.set_aside(count.line),
            Some(count) if self.boards == 1 || self.boards > count.boards => {
                let doubt = format!(
                    "this could promise {}, but is read as a title, since the input has {}",
                    promised(count),
                    self.boards
                );
                context.notes.warn(count.line, doubt);
            }
            Some(count) => {
                return Err(context.lines.error_at_end(format!(
                    "the input ends after {} of its {}",
                    self.boards,
                    promised(count)
                )));
            }
        }
        Ok(())
    }
}

/// The next line that is filled, which stays to be read.
fn peek(lines: &mut Lines) -> Result<Option<Line>> {
    let line = lines.next_filled()?;
    line.iter().for_each(|line| lines.put_back(line.clone()));
    Ok(line)
}

fn gathered(block: Block) -> Result<Vec<Line>> {
    let mut bytes = 0;
    let checked = |line: Result<Line>| {
        bytes += line.as_ref().map_or(0, |line| size_of::<Line>() + line.text.len());
        limits::DOCUMENT_BYTES.check(bytes).and(line)
    };
    block.map(checked).collect()
}

/// The lines up to the end of a list or an object, if `first` opens one.
fn list_from(first: &Line, lines: &mut Lines) -> Result<Option<Passage>> {
    if !first.text.contains(['[', '{']) {
        return Ok(None);
    }
    let mut top = vec![first.clone()];
    while Opening::of(&top).is_cut_short()
        && let Some(line) = lines.next_filled()?
    {
        top.push(line);
    }
    let is_list = Opening::of(&top).is_list();
    top.drain(1..).rev().for_each(|line| lines.put_back(line));
    if !is_list {
        return Ok(None);
    }
    let balance =
        |line: &Line| unquoted_bytes(&line.text).map(|(_, byte)| nesting(byte)).sum::<isize>();
    let goes_on = |line: &Line| line.text.trim_end().ends_with([',', '[', '{', ':']);
    let (mut passage, mut depth, mut is_open_ended) =
        (Passage::new(first.clone()), balance(first), goes_on(first));
    while depth > 0
        && let Some(line) = lines.next_filled()?
    {
        // A line that was cut short must not swallow those below it.
        if !is_open_ended
            && line.text.bytes().next()
                == first.text.bytes().next().filter(|byte| b"[{".contains(byte))
        {
            lines.put_back(line);
            break;
        }
        passage.push(&line)?;
        (depth, is_open_ended) = (depth + balance(&line), goes_on(&line));
    }
    Ok(Some(passage))
}
