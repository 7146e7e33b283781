//! `--picture`: results drawn as SVG, and from that as PNG.

mod charts;
mod panels;
mod scenes;
mod svg;

use resvg::{tiny_skia, usvg};
pub use scenes::{analysis, answer, sweep};
use svg::Figure;

use crate::args::PictureArgs;
use crate::console::Console;
use crate::files::Output;
use crate::status::{Failure, Fallible};

/// The file to draw to.
pub struct Picture {
    output: Output,
    is_png: bool,
}

impl Picture {
    pub fn new(args: &PictureArgs, console: &Console) -> Fallible<Option<Self>> {
        let Some(path) = &args.picture else { return Ok(None) };
        let is_png = match path.extension().map(|extension| extension.to_ascii_lowercase()) {
            Some(extension) if extension == "png" || extension == "svg" => extension == "png",
            _ => {
                return Err(Failure::usage(format!(
                    "--picture: {} must end in .svg or .png",
                    path.display()
                )));
            }
        };
        Ok(Some(Self { output: Output::new(path, console)?, is_png }))
    }

    pub fn save(&self, figure: &Figure, console: &Console) -> Fallible {
        let svg = figure.to_document();
        let content = if self.is_png {
            console.doing("drawing", || rasterize(&svg))
        } else {
            Some(svg.into_bytes())
        };
        self.output.save(
            &content.ok_or_else(|| {
                Failure::usage("--picture: this cannot be drawn as PNG; try .svg")
            })?,
            console,
        )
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
