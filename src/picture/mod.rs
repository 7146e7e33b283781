//! Results drawn as SVG or PNG.

mod charts;
mod panels;
mod scenes;
mod svg;

use resvg::{tiny_skia, usvg};

use crate::base::{Error, Result};
use crate::format::Case;
use crate::puzzle::Outcome;
use crate::research::{Findings, Measure, Row};

/// A drawing of a result.
pub struct Picture(svg::Figure);

impl Picture {
    /// A board beside its presses or its witness.
    pub fn of_answer(case: &Case, outcome: &Outcome) -> Self {
        Self(scenes::answer(case, outcome))
    }

    /// What was found, or the quiet patterns if nothing was asked.
    ///
    /// # Errors
    /// If the quiet patterns are past the limit.
    pub fn of_findings(findings: &Findings) -> Result<Self> {
        let Findings { analysis, quiet_patterns, distribution, worst } = findings;
        let has_gallery = quiet_patterns.is_some() || distribution.is_none() && worst.is_none();
        scenes::analysis(analysis, has_gallery, distribution.as_deref(), worst.as_ref()).map(Self)
    }

    /// A chart for each measure of a sweep.
    ///
    /// # Errors
    /// If a chart cannot be drawn.
    pub fn of_sweep(title: &str, measures: &[Measure], rows: &[Row]) -> Result<Self> {
        scenes::sweep(title, measures, rows).map(Self)
    }

    /// The picture as an SVG document.
    pub fn to_svg(&self) -> String {
        self.0.to_document()
    }

    /// The picture as a PNG file.
    ///
    /// # Errors
    /// If it is too large.
    pub fn to_png(&self) -> Result<Vec<u8>> {
        rasterize(&self.to_svg())
            .ok_or_else(|| Error::limit("this cannot be drawn as PNG").hint("try .svg"))
    }
}

/// At twice the size, with a font of our own so that it looks the same everywhere.
fn rasterize(svg: &str) -> Option<Vec<u8>> {
    let mut fonts = usvg::fontdb::Database::new();
    for font in [dejavu::sans::regular(), dejavu::sans::bold()] {
        fonts.load_font_data(font.to_vec());
    }
    let resolvers =
        usvg::Resolvers { font: &usvg::FontdbResolver::new(|| fonts), ..Default::default() };
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers).ok()?;
    let size = tree.size().to_int_size();
    let mut pixels = tiny_skia::Pixmap::new(2 * size.width(), 2 * size.height())?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(2.0, 2.0), &mut pixels.as_mut());
    pixels.encode_png().ok()
}
