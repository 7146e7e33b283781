//! The palette, and mixing.

use std::fmt;

/// Red, green and blue. It displays as `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Color(pub u8, pub u8, pub u8);

pub const INK: Color = Color(0x1f, 0x2d, 0x4a);
pub const MUTED: Color = Color(0x5f, 0x6b, 0x80);
pub const EDGE: Color = Color(0x86, 0x91, 0xa5);
pub const OFF: Color = Color(0xe4, 0xe8, 0xef);
pub const ON: Color = Color(0xf9, 0xb7, 0x2b);
pub const BLUE: Color = Color(0x2f, 0x63, 0xb0);
pub const GREY: Color = Color(0xa8, 0xa8, 0xa8);
pub const RED: Color = Color(0xc9, 0x2a, 0x43);
pub const WHITE: Color = Color(0xff, 0xff, 0xff);

/// The states of a light that is not off, from the first to the last.
pub const LIT: [Color; 4] = [ON, Color(0xe0, 0x5a, 0x3a), Color(0x7a, 0x3e, 0x9d), BLUE];

/// Zero in a heat map, and its other values from 1 to the greatest.
pub const COLD: Color = Color(0xf3, 0xf5, 0xf9);
pub const HEAT: [Color; 4] = [Color(0xf9, 0xc8, 0x4a), Color(0x5f, 0xb5, 0x9a), BLUE, INK];

impl Color {
    /// The color at `place`, from 0 to 1, along evenly spaced stops.
    pub fn along(stops: &[Self], place: f64) -> Self {
        let place = place.clamp(0.0, 1.0) * (stops.len() - 1) as f64;
        let (from, to) = (stops[place.floor() as usize], stops[place.ceil() as usize]);
        let mix = |from: u8, to: u8| {
            (f64::from(from) + (f64::from(to) - f64::from(from)) * place.fract()).round() as u8
        };
        Self(mix(from.0, to.0), mix(from.1, to.1), mix(from.2, to.2))
    }

    /// A color for text that stands on this one.
    pub fn contrast(self) -> Self {
        let [red, green, blue] = [self.0, self.1, self.2].map(f64::from);
        // The eye is most sensitive to green.
        let brightness = (2.0 * red + 5.0 * green + blue) / (8.0 * 255.0);
        if brightness > 0.54 { INK } else { WHITE }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0, self.1, self.2)
    }
}
