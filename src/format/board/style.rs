//! How the rows of one board are written, which tells them from the prose round them.

use super::key::Key;
use super::symbols::Symbol;
use super::typed::several_boards;
use crate::base::Result;
use crate::format::table::{self, Delimiter, Row, Table, Token, cut_into_rows};
use crate::format::text::{Notes, Span, natural, words};

pub fn delimiter_of(text: &str) -> Delimiter {
    Delimiter::of([text].into_iter(), b"\t;,|&")
}

/// What the last row of a board shows. Titles and headers stand above, so it is a row for sure.
pub struct Style<'k> {
    key: &'k Key,
    tokens: usize,
    /// The number of cells, if they run together.
    packed: Option<usize>,
    symbols: Vec<Symbol>,
}

impl<'k> Style<'k> {
    /// The rows of a plain text, and the lines of prose among them.
    pub fn lines<'a>(text: Span<'a>, key: &Key) -> Vec<Span<'a>> {
        let mut lines = Vec::new();
        for line in text.lines() {
            if memchr::memchr2(b'/', b'\\', line.text.as_bytes()).is_none()
                || key.is_prose(&line.text.replace("\\n", "/"))
            {
                lines.push(line);
            } else {
                lines.extend(cut_into_rows(line));
            }
        }
        lines
    }

    pub fn of<'a>(lines: Vec<Span<'a>>, key: &'k Key) -> (Self, Table<'a>) {
        let mut table = Table::new(lines, Delimiter::Spaces);
        // The first token may be the row's label.
        let is_row = |&line: &Span| {
            let delimiter = delimiter_of(line.text);
            let mut filled = delimiter.split(line.text).filter(|token| !token.is_empty());
            let cells = filled.nth(1).map_or(line, |second| line.starting_at(second.0));
            !table.is_ruling(line) && !key.is_prose(cells.text)
        };
        let last = table.lines.iter().copied().rfind(is_row).unwrap_or(Span::new(1, ""));
        table.delimiter = delimiter_of(last.text);
        let tokens = table.row(last).tokens;
        let cells = &tokens[usize::from(tokens.len() > 1)..];
        let mut style = Self { key, tokens: tokens.len(), packed: None, symbols: Vec::new() };
        if let Some(word) = cells.first().map(|it| it.bare()).filter(|word| !key.is_one_cell(word))
        {
            style.packed = Some(key.packed(word).count());
        }
        const ENOUGH: usize = 256;
        style.symbols =
            cells.iter().flat_map(|&token| style.symbols_in(token)).take(ENOUGH).collect();
        let dash = Symbol::Char('-');
        table.has_dashes = key.lit.is_some()
            || key.has_in_cells('-')
            || style.symbols.iter().any(|&symbol| symbol.pairs_with(dash) || key.is_mark(symbol));
        (style, table)
    }

    fn symbols_in(&self, token: Token) -> Vec<Symbol> {
        match (self.key.single(token.bare()), self.packed) {
            (None, Some(_)) => self.key.packed(token.bare()).map(|(symbol, _)| symbol).collect(),
            (single, _) => single.into_iter().collect(),
        }
    }

    fn is_own(&self, symbol: Symbol) -> bool {
        let is_alike = |other: &Symbol| *other == symbol || other.pairs_with(symbol);
        self.key.names(symbol)
            || self.symbols.iter().any(is_alike)
            || matches!(symbol, Symbol::Number(state) if state < self.key.states.into())
    }

    pub fn has_as_many_tokens(&self, row: &Row) -> bool {
        row.tokens.len() == self.tokens
    }
}

impl table::Cells for Style<'_> {
    /// A line is a row if it is as wide as the rows and holds any state, or if it holds a whole row
    /// beside its words.
    fn is_text(&self, row: &Row) -> bool {
        let has_length =
            |word: &str| self.packed.is_none_or(|cells| self.key.packed(word).count() == cells);
        let is_as_wide =
            || self.has_as_many_tokens(row) && row.tokens.iter().all(|it| has_length(it.bare()));
        let whole =
            || words(row.line.text).filter(|word| has_length(word) && self.is_valid(Token(word)));
        let is_mistyped = || {
            is_as_wide() && row.tokens.iter().any(|&token| self.has_state(token))
                || whole().count() >= self.tokens.max(1)
        };
        self.key.is_prose(row.line.text) && (self.key.contour.is_some() || !is_mistyped())
    }

    fn has_state(&self, token: Token) -> bool {
        self.symbols_in(token)
            .into_iter()
            .any(|symbol| !matches!(symbol, Symbol::Char(_)) || self.is_own(symbol))
            || natural(token.bare()).is_some()
    }

    fn is_valid(&self, token: Token) -> bool {
        let symbols = self.symbols_in(token);
        !symbols.is_empty() && symbols.into_iter().all(|symbol| self.is_own(symbol))
    }
}

/// Sets aside lines that stand round a board of another form than rows, if they are prose.
pub fn set_aside<'a>(
    lines: impl Iterator<Item = Span<'a>>,
    key: &Key,
    notes: &mut Notes,
) -> Result<()> {
    for line in lines.filter(|line| !line.text.chars().all(|it| ") ;`".contains(it))) {
        if !key.is_prose(line.text) && !line.text.starts_with("```")
            || line.text.trim_start().starts_with(['[', '{']) && line.text.contains('"')
        {
            return Err(several_boards(line.number, key.is_batch));
        }
        notes.set_aside(line.number);
    }
    Ok(())
}
