//! Results drawn as SVG or PNG.
//!
//! A [`Picture`] is made in two steps. First a result is laid out as a `Scene`: shapes, lines and
//! text at known places, in no file format. `answer`, `findings`, `levels` and `sweep` each do that
//! for one kind of result, out of `charts` and of boards. A `Stage` draws a board's `Tile`s on a
//! `grid`, or on the `network` of a graph. Then a writer, `svg` or `png`, turns the scene into a
//! file. So a new kind of drawing needs no change to the writers, and both formats show the same thing.
//!
//! This module needs the `svg` feature. The `png` feature adds a rasterizer and a font.
//!
//! ```
//! use unlit::format::Case;
//! use unlit::picture::Picture;
//! use unlit::{Board, Puzzle, Rule, Solver};
//!
//! let board: Board = "010/111/010".parse()?;
//! let puzzle = Puzzle::new(Rule::PLUS, board.size());
//! let outcome = Solver::new(&puzzle)?.solve(&board)?;
//! let picture = Picture::of_answer(&Case::new(puzzle, board), &outcome);
//! assert!(picture.to_svg().contains("1 press, proven fewest"));
//! # Ok::<(), unlit::Error>(())
//! ```

// What can be drawn.
mod color;
mod point;
mod scene;
mod text;

// The parts of a drawing.
mod axes;
mod charts;
mod grid;
mod network;
mod stage;
mod tile;

// The drawing of each kind of result.
mod answer;
mod findings;
mod levels;
mod sweep;
mod sweep_chart;

// The writers.
#[cfg(feature = "png")]
mod font;
#[cfg(feature = "png")]
mod png;
mod svg;

use self::scene::Scene;
pub use self::sweep_chart::SweepChart;
use crate::base::Result;
use crate::format::Case;
use crate::puzzle::Outcome;
use crate::research::{Findings, Level, Measure, Row, Tally};

/// A drawing of a result. It is for people, and may look different in a later release.
#[derive(Clone, Debug)]
pub struct Picture(Scene);

impl Picture {
    /// A board beside its presses or its witness.
    pub fn of_answer(case: &Case, outcome: &Outcome) -> Self {
        Self(answer::draw(case, outcome).with_margin())
    }

    /// What was found, or the quiet patterns if nothing was asked.
    ///
    /// # Errors
    /// If the quiet patterns are past the limit.
    pub fn of_findings(findings: &Findings) -> Result<Self> {
        Ok(Self(findings::draw(findings)?.with_margin()))
    }

    /// Generated boards: up to the first 200, or fewer if they are large.
    pub fn of_levels(levels: &[Level]) -> Self {
        Self(levels::draw(levels).with_margin())
    }

    /// A chart for each measure of a sweep.
    pub fn of_sweep(title: &str, measures: &[Measure], rows: &[Row]) -> Self {
        Self(sweep::draw(title, measures, rows).with_margin())
    }

    /// A bar chart for each measure of a tally.
    pub fn of_tally(title: &str, tally: &Tally) -> Self {
        Self(sweep::draw_tally(title, tally).with_margin())
    }

    /// The picture as an SVG document. Its text is set in the viewer's fonts.
    pub fn to_svg(&self) -> String {
        svg::Document(&self.0).to_string()
    }

    /// The picture as a PNG file, at twice the size of the SVG. Its text is set in DejaVu Sans, and
    /// a character which that font lacks is drawn as a box.
    ///
    /// # Errors
    /// If its pixels are past the limit.
    #[cfg(feature = "png")]
    pub fn to_png(&self) -> Result<Vec<u8>> {
        png::encode(&self.0)
    }
}
