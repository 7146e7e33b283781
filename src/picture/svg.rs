//! Pieces of SVG, and their layout.

use std::fmt;

pub const FONT: &str = "DejaVu Sans, Verdana, sans-serif";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Color(pub u8, pub u8, pub u8);

pub const INK: Color = Color(0x1f, 0x2d, 0x4a);
pub const MUTED: Color = Color(0x5f, 0x6b, 0x80);
pub const OFF: Color = Color(0xe4, 0xe8, 0xef);
pub const ON: Color = Color(0xf9, 0xb7, 0x2b);
pub const BLUE: Color = Color(0x2f, 0x63, 0xb0);
pub const RED: Color = Color(0xc9, 0x2a, 0x43);
pub const WHITE: Color = Color(0xff, 0xff, 0xff);

impl Color {
    /// The colour at `place`, from 0 to 1, along evenly spaced stops.
    pub fn along(stops: &[Self], place: f64) -> Self {
        let place = place.clamp(0.0, 1.0) * (stops.len() - 1) as f64;
        let (from, to) = (stops[place.floor() as usize], stops[place.ceil() as usize]);
        let mix = |from: u8, to: u8| {
            (f64::from(from) + (f64::from(to) - f64::from(from)) * place.fract()).round() as u8
        };
        Self(mix(from.0, to.0), mix(from.1, to.1), mix(from.2, to.2))
    }

    /// A colour for text that stands on this one.
    pub fn contrast(self) -> Self {
        if 2 * u32::from(self.0) + 5 * u32::from(self.1) + u32::from(self.2) > 1100 {
            INK
        } else {
            WHITE
        }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0, self.1, self.2)
    }
}

/// Text that stays text in XML.
fn escaped(text: &str) -> String {
    let is_forbidden =
        |symbol: char| symbol.is_control() || matches!(symbol, '\u{fffe}' | '\u{ffff}');
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace(is_forbidden, "\u{fffd}")
}

/// Roughly how wide a text is.
pub fn width_of(text: &str, size: f64) -> f64 {
    let in_ems = |symbol: char| match symbol {
        ' ' | ',' | '.' | ':' | 'i' | 'l' | 'j' | 't' | 'f' => 0.36,
        'm' | 'w' | 'M' | 'W' | '\u{2e80}'.. => 1.0,
        _ => 0.67,
    };
    size * text.chars().map(in_ems).sum::<f64>()
}

/// Text with its middle at a point.
pub fn centred(text: &str, [x, y]: [f64; 2], size: f64, color: Color) -> String {
    format!(
        r#"<text x="{x:.1}" y="{:.1}" font-size="{size:.1}" fill="{color}" text-anchor="middle">{}</text>"#,
        y + 0.36 * size,
        escaped(text)
    )
}

/// A drawing whose top left corner is the origin.
#[derive(Default)]
pub struct Figure {
    pub width: f64,
    pub height: f64,
    pub body: String,
}

impl Figure {
    pub fn text(text: &str, size: f64, color: Color) -> Self {
        let body = format!(
            r#"<text y="{size}" font-size="{size}" fill="{color}">{}</text>"#,
            escaped(text)
        );
        Self { width: width_of(text, size), height: 1.3 * size, body }
    }

    pub fn heading(text: &str) -> Self {
        let plain = Self::text(text, 18.0, INK);
        Self {
            width: 1.1 * plain.width,
            body: format!(r#"<g font-weight="bold">{}</g>"#, plain.body),
            ..plain
        }
    }

    pub fn column(figures: impl IntoIterator<Item = Self>, gap: f64) -> Self {
        Self::flow(figures, gap, 0.0)
    }

    /// From left to right, and on to a new line before passing `most_width`.
    pub fn flow(figures: impl IntoIterator<Item = Self>, gap: f64, most_width: f64) -> Self {
        let (mut whole, mut x, mut y) = (Self::default(), 0.0, 0.0);
        for figure in figures {
            if x > 0.0 && x + figure.width > most_width {
                (x, y) = (0.0, whole.height + gap);
            }
            whole.body +=
                &format!("<g transform=\"translate({x:.0} {y:.0})\">{}</g>\n", figure.body);
            (whole.width, whole.height) =
                (whole.width.max(x + figure.width), whole.height.max(y + figure.height));
            x += figure.width + gap;
        }
        whole
    }

    pub fn to_document(&self) -> String {
        const MARGIN: f64 = 24.0;
        let [width, height] = [self.width, self.height].map(|side| (side + 2.0 * MARGIN).ceil());
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" font-family=\"{FONT}\">\n\
             <rect width=\"{width}\" height=\"{height}\" fill=\"{WHITE}\"/>\n\
             <g transform=\"translate({MARGIN} {MARGIN})\">\n{}</g>\n</svg>\n",
            self.body
        )
    }
}
