//! Places and directions in a drawing.

use std::ops::{Add, Mul, Sub};

/// In pixels, rightward and downward.
#[derive(Clone, Copy, Debug, Default)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub fn moved(self, right: f64, down: f64) -> Self {
        Self::new(self.x + right, self.y + down)
    }

    /// The top left and the bottom right of the least rectangle around some points.
    pub fn corners(points: impl Iterator<Item = Self>) -> [Self; 2] {
        let widened = |[near, far]: [Self; 2], [point, _]: [Self; 2]| {
            [
                Self::new(near.x.min(point.x), near.y.min(point.y)),
                Self::new(far.x.max(point.x), far.y.max(point.y)),
            ]
        };
        points.map(|point| [point; 2]).reduce(widened).unwrap_or_default()
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// Of length 1. Where there is no direction, it points right.
    pub fn unit(self) -> Self {
        match self.length() {
            0.0 => Self::new(1.0, 0.0),
            length => self * length.recip(),
        }
    }

    /// Clockwise about the origin, by an angle in radians.
    pub fn turned(self, angle: f64) -> Self {
        let (sine, cosine) = angle.sin_cos();
        Self::new(self.x * cosine - self.y * sine, self.x * sine + self.y * cosine)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.moved(other.x, other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.moved(-other.x, -other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}
