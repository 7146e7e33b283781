//! Game IDs of Simon Tatham's Flip: `WxH:MATRIX,GRID`, both parts in hex with the high bit first.

use crate::algebra::{Bits, Digits};
use crate::base::{Result, Setting, message};
use crate::format::case::Case;
use crate::format::text::{Span, natural};
use crate::puzzle::{Board, Grid, PuzzleBuilder, Size, Wiring};

/// An ID on a line, alone or at the end of a sentence or a link.
pub(super) struct Id<'a> {
    pub line: Span<'a>,
    width: usize,
    height: usize,
    /// From the `:`, or from the `#` of a seed.
    rest: &'a str,
}

impl<'a> Id<'a> {
    pub fn find(line: Span<'a>) -> Option<Self> {
        line.text.contains([':', '#', '%']).then_some(())?;
        let word = line.text.split_whitespace().next_back()?.trim_matches(['"', '\'', ',', ';']);
        let word = word.split_once(".html#").map_or(word, |(_, id)| id);
        let (size, rest) = word.split_at(word.find([':', '#', '%'])?);
        let (width, height) = size.trim_end_matches(['c', 'r']).split_once(['x', 'X'])?;
        (rest.len() > 1).then_some(Self {
            line,
            width: natural(width)?,
            height: natural(height)?,
            rest,
        })
    }

    pub fn read(&self, builder: &PuzzleBuilder) -> Result<Case> {
        let line = self.line;
        let Some(description) = self.rest.strip_prefix(':') else {
            return Err(line
                .error_at(self.rest, "this Flip ID holds only a random seed")
                .hint("copy the descriptive ID, which has a colon, from Game → Specific"));
        };
        let size = Size::new(self.height, self.width).map_err(|error| error.at(line.number, 1))?;
        let (matrix, grid) = description.split_once(',').ok_or_else(|| {
            line.error_at(description, "the Flip ID is cut short: it has no comma")
        })?;
        let cells = size.cells();
        let matrix = self.bits(matrix, (cells as u64).pow(2), "matrix")?;
        let grid = self.bits(grid, cells as u64, "grid")?;
        if builder.state_count() != 2 || builder.wiring.is_some() || builder.rule.is_some() {
            return Err(line
                .error("a Flip ID says what each press does, in two states")
                .hint("leave out the rule, wiring and states"));
        } else if builder.rows.is_some_and(|rows| rows != size.rows())
            || builder.cols.is_some_and(|cols| cols != size.cols())
        {
            return Err(line
                .error(format!("the Flip ID is for {size}"))
                .hint(message!["leave out ", Setting::Size]));
        }
        let wiring = Wiring::new(
            cells,
            (0..cells).map(|press| matrix.slice(press * cells, cells).ones().collect::<Vec<_>>()),
        )?;
        Ok(Case::new(
            builder.clone().wiring(wiring).size(size).build()?,
            Board(Grid { size, digits: Digits::Binary(grid) }),
        ))
    }

    fn bits(&self, hex: &str, len: u64, what: &str) -> Result<Bits> {
        if let Some(index) = hex.find(|symbol: char| !symbol.is_ascii_hexdigit()) {
            return Err(self
                .line
                .error_at(&hex[index..], format!("the Flip ID's {what} is not hexadecimal")));
        } else if hex.len() as u64 != len.div_ceil(4) {
            let cause = format!(
                "the Flip ID's {what} has {} digits, but its size needs {}",
                hex.len(),
                len.div_ceil(4)
            );
            return Err(self.line.error_at(hex, cause).hint("copy the whole ID onto one line"));
        }
        let digits = hex.chars().filter_map(|digit| digit.to_digit(16));
        Ok(digits
            .flat_map(|digit| [8, 4, 2, 1].map(|bit| digit & bit != 0))
            .take(len as usize)
            .collect())
    }
}
