//! Writing a scene as SVG.

use std::collections::BTreeMap;
use std::fmt::{Display, Formatter, Result, Write};

use super::color::{Color, WHITE};
use super::scene::{Element, Mosaic, Outline, Pen, Point, Rect, Scene};
use super::text::{Anchor, Direction, Text, Weight};

const FONTS: &str = "DejaVu Sans, Verdana, sans-serif";

/// Displays as a whole SVG file.
pub struct Document<'a>(pub &'a Scene);

impl Display for Document<'_> {
    fn fmt(&self, out: &mut Formatter) -> Result {
        let Scene { width, height, elements } = self.0;
        write!(out, r#"<svg xmlns="http://www.w3.org/2000/svg" font-family="{FONTS}""#)?;
        writeln!(out, r#" width="{width}" height="{height}" viewBox="0 0 {width} {height}">"#)?;
        writeln!(out, r#"<rect width="{width}" height="{height}" fill="{WHITE}"/>"#)?;
        write_elements(out, elements)?;
        writeln!(out, "</svg>")
    }
}

fn write_elements(out: &mut Formatter, elements: &[Element]) -> Result {
    for element in elements {
        match element {
            Element::Filled { outline, fill, border } => {
                open_outline(out, outline)?;
                if let Some(pen) = border {
                    write_pen(out, *pen)?;
                }
                writeln!(out, r#" fill="{fill}"/>"#)?;
            }
            Element::Line { from, to, pen } => {
                write!(out, r#"<path d="M{:.1} {:.1}L{:.1} {:.1}""#, from.x, from.y, to.x, to.y)?;
                write_pen(out, *pen)?;
                writeln!(out, "/>")?;
            }
            Element::Text { at, text } => write_text(out, *at, text)?,
            Element::Mosaic(mosaic) => write_mosaic(out, mosaic)?,
            Element::Group { origin, elements } => {
                writeln!(out, r#"<g transform="translate({} {})">"#, origin.x, origin.y)?;
                write_elements(out, elements)?;
                writeln!(out, "</g>")?;
            }
        }
    }
    Ok(())
}

/// Leaves the tag open for its colors.
fn open_outline(out: &mut Formatter, outline: &Outline) -> Result {
    match outline {
        Outline::Rounded { rect: Rect { left, top, width, height }, radius } => {
            write!(out, r#"<rect x="{left:.1}" y="{top:.1}""#)?;
            write!(out, r#" width="{width:.1}" height="{height:.1}" rx="{radius:.1}""#)
        }
        Outline::Circle { center: Point { x, y }, radius } => {
            write!(out, r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}""#)
        }
        Outline::Polygon(corners) => {
            let corners = corners.iter().map(|Point { x, y }| format!("{x:.1},{y:.1}"));
            write!(out, r#"<polygon points="{}""#, Vec::from_iter(corners).join(" "))
        }
    }
}

fn write_pen(out: &mut Formatter, Pen { color, width }: Pen) -> Result {
    write!(out, r#" stroke="{color}" stroke-width="{width:.1}""#)
}

fn write_text(out: &mut Formatter, Point { x, y }: Point, text: &Text) -> Result {
    let Text { size, color, .. } = text;
    write!(out, r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.1}" fill="{color}""#)?;
    if text.weight == Weight::Bold {
        out.write_str(r#" font-weight="bold""#)?;
    }
    out.write_str(match text.anchor {
        Anchor::Start => "",
        Anchor::Middle => r#" text-anchor="middle""#,
        Anchor::End => r#" text-anchor="end""#,
    })?;
    if text.direction == Direction::Upward {
        write!(out, r#" transform="rotate(-90 {x:.1} {y:.1})""#)?;
    }
    let escaped = text.content().replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    writeln!(out, ">{escaped}</text>")
}

/// To keep the file small, each color is one path, with a stroke along each run of its patches.
fn write_mosaic(out: &mut Formatter, mosaic: &Mosaic) -> Result {
    let mut paths = BTreeMap::<Color, String>::new();
    for (row, colors) in mosaic.colors.chunks(mosaic.cols).enumerate() {
        let mut start = 0;
        for run in colors.chunk_by(Color::eq) {
            write!(paths.entry(run[0]).or_default(), "M{start} {row}.5h{}", run.len())?;
            start += run.len();
        }
    }
    let Rect { left, top, .. } = mosaic.rect;
    let (across, down) = (mosaic.patch_width(), mosaic.patch_height());
    write!(out, r#"<g transform="translate({left:.1} {top:.1}) scale({across:.4} {down:.4})""#)?;
    writeln!(out, r#" shape-rendering="crispEdges">"#)?;
    for (color, path) in paths {
        writeln!(out, r#"<path stroke="{color}" d="{path}"/>"#)?;
    }
    writeln!(out, "</g>")
}
