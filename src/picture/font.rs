//! Turning text into outlines for PNG, in a font of our own so that it looks the same everywhere.

use std::collections::HashMap;

use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder};
use rustybuzz::{Direction, Face, GlyphBuffer, UnicodeBuffer};
use tiny_skia::{Path, PathBuilder, Transform};
use unicode_bidi::{Level, ParagraphBidiInfo};

use super::text::Weight;

/// The outline of a line of text at a size of 1, with its baseline starting at the origin.
pub struct Lettering {
    pub path: Path,
    pub width: f32,
}

pub struct Fonts {
    regular: Font,
    bold: Font,
}

impl Fonts {
    pub fn new() -> Self {
        Self { regular: Font::new(dejavu::sans::regular()), bold: Font::new(dejavu::sans::bold()) }
    }

    /// `None` if the text takes no ink.
    pub fn set(&mut self, content: &str, weight: Weight) -> Option<&Lettering> {
        let Font { face, known } = match weight {
            Weight::Regular => &mut self.regular,
            Weight::Bold => &mut self.bold,
        };
        known.entry(content.to_owned()).or_insert_with(|| letter(face, content)).as_ref()
    }
}

struct Font {
    face: Face<'static>,
    /// A board shows the same few numbers many times.
    known: HashMap<String, Option<Lettering>>,
}

impl Font {
    fn new(file: &'static [u8]) -> Self {
        let face = Face::from_slice(file, 0).expect("the built-in font is valid");
        Self { face, known: HashMap::new() }
    }
}

fn letter(face: &Face, content: &str) -> Option<Lettering> {
    let mut tracer = Tracer::default();
    let mut advance = 0.0;
    for run in shaped_runs(face, content) {
        for (glyph, place) in run.glyph_infos().iter().zip(run.glyph_positions()) {
            (tracer.x, tracer.y) = (advance + place.x_offset as f32, place.y_offset as f32);
            // A character that the font lacks has become its glyph 0, which is a box.
            face.outline_glyph(GlyphId(glyph.glyph_id as u16), &mut tracer);
            advance += place.x_advance as f32;
        }
    }
    // A font has units of its own, and measures upward.
    let unit = 1.0 / face.units_per_em() as f32;
    let path = tracer.path.finish()?.transform(Transform::from_scale(unit, -unit))?;
    Some(Lettering { path, width: advance * unit })
}

/// The glyphs from left to right. A name may be in Hebrew or Arabic, so the text is cut into runs
/// of one direction, and each is shaped: its letters are joined, kerned and given their accents.
fn shaped_runs(face: &Face, content: &str) -> Vec<GlyphBuffer> {
    if content.is_empty() {
        return Vec::new();
    }
    let paragraph = ParagraphBidiInfo::new(content, Some(Level::ltr()));
    let (levels, runs) = paragraph.visual_runs(0..content.len());
    let shaped = runs.into_iter().map(|run| {
        let is_leftward = levels[run.start].is_rtl();
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(&content[run]);
        buffer.set_direction(if is_leftward {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        rustybuzz::shape(face, &[], buffer)
    });
    shaped.collect()
}

/// Gathers glyphs into one path. The next has its origin at `x`, `y`.
#[derive(Default)]
struct Tracer {
    path: PathBuilder,
    x: f32,
    y: f32,
}

impl OutlineBuilder for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.x + x, self.y + y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.x + x, self.y + y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.x + x1, self.y + y1, self.x + x, self.y + y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let (right, up) = (self.x, self.y);
        self.path.cubic_to(right + x1, up + y1, right + x2, up + y2, right + x, up + y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
