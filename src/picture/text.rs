//! A line of text, and the room that it takes.

use super::color::Color;

#[derive(Clone, Debug)]
pub struct Text {
    content: String,
    /// The font's size, in pixels.
    pub size: f64,
    pub color: Color,
    pub weight: Weight,
    pub anchor: Anchor,
    pub direction: Direction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    Regular,
    Bold,
}

/// The point of a text's baseline by which it is placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Across,
    Upward,
}

impl Text {
    /// Characters that cannot be drawn on one line, or that XML forbids, become `�`.
    pub fn new(content: &str, size: f64, color: Color) -> Self {
        let is_forbidden =
            |symbol: char| symbol.is_control() || matches!(symbol, '\u{fffe}' | '\u{ffff}');
        Self {
            content: content.replace(is_forbidden, "\u{fffd}"),
            size,
            color,
            weight: Weight::Regular,
            anchor: Anchor::Start,
            direction: Direction::Across,
        }
    }

    pub fn bold(self) -> Self {
        Self { weight: Weight::Bold, ..self }
    }

    pub fn anchored(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }

    /// Smaller, if it would be wider than this.
    pub fn within(self, width: f64) -> Self {
        Self { size: self.size * (width / self.width()).min(1.0), ..self }
    }

    pub fn upward(self) -> Self {
        Self { direction: Direction::Upward, ..self }
    }

    pub fn content(&self) -> &str {
        &self.content
    }

    /// An estimate, since the viewer of an SVG chooses the font.
    pub fn width(&self) -> f64 {
        let in_ems = |symbol: char| match symbol {
            ' ' | ',' | '.' | ':' | 'i' | 'l' | 'j' | 't' | 'f' => 0.36,
            'm' | 'w' | 'M' | 'W' | '\u{2e80}'.. => 1.0,
            _ => 0.67,
        };
        let stretch = if self.weight == Weight::Bold { 1.1 } else { 1.0 };
        stretch * self.size * self.content.chars().map(in_ems).sum::<f64>()
    }

    /// How far the baseline lies below the middle of a digit.
    pub fn half_height(&self) -> f64 {
        0.36 * self.size
    }
}
