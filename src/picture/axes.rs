//! The frame of a chart: its axes, their ticks, and where a pair of values falls.

use super::color::{INK, MUTED, OFF};
use super::scene::{Pen, Point, Rect, Scene};
use super::text::{Anchor, Text};

const AXIS_PEN: Pen = Pen { color: MUTED, width: 1.0 };
const RULE_PEN: Pen = Pen { color: OFF, width: 1.0 };
const TICK_LENGTH: f64 = 5.0;
const MOST_TICKS: f64 = 12.0;

/// The room for a line of text beside an axis, and between such lines.
const LINE: f64 = 16.0;
const GAP: f64 = 5.0;

/// A range of values. Its ticks are at whole numbers, and never below zero.
pub struct Axis<'a> {
    name: &'a str,
    from: f64,
    to: f64,
    spell: fn(u64) -> String,
}

impl<'a> Axis<'a> {
    pub fn new(name: &'a str, from: f64, to: f64) -> Self {
        Self { name, from, to, spell: |value| value.to_string() }
    }

    /// Its values are logarithms.
    pub fn in_powers_of_ten(self) -> Self {
        Self { spell: power_of_ten, ..self }
    }

    /// How far along a value is, from 0 to 1.
    fn fraction(&self, value: f64) -> f64 {
        (value - self.from) / (self.to - self.from)
    }

    /// The multiples of 1, 2, 5, 10, 20, 50, …: of the first that gives about `most` or fewer.
    fn ticks(&self, most: f64) -> impl Iterator<Item = u64> + use<> {
        let round_steps = (0..=u64::MAX.ilog10() - 1)
            .flat_map(|exponent| [1, 2, 5].map(|digit| digit * 10u64.pow(exponent)));
        let mut wide_enough = round_steps.filter(|&step| step as f64 * most >= self.to - self.from);
        let step = wide_enough.next().unwrap_or(u64::MAX);
        let (first, last) = (self.from.ceil() as u64, self.to.floor() as u64);
        (first.div_ceil(step)..=last / step).map(move |multiple| multiple * step)
    }

    fn label(&self, tick: u64) -> Text {
        Text::new(&(self.spell)(tick), 12.0, INK)
    }

    fn widest_label(&self) -> f64 {
        self.label(self.to as u64).width()
    }

    fn title(&self) -> Text {
        Text::new(self.name, 13.0, INK).anchored(Anchor::Middle)
    }
}

fn power_of_ten(exponent: u64) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let digits = exponent.to_string();
    "10".chars().chain(digits.bytes().map(|digit| RAISED[usize::from(digit - b'0')])).collect()
}

/// Two axes around the area that the data is drawn in.
pub struct Frame<'a> {
    pub area: Rect,
    x: Axis<'a>,
    y: Axis<'a>,
}

impl<'a> Frame<'a> {
    /// `width` and `height` are the area's. The labels take what room they need around it.
    pub fn new(x: Axis<'a>, y: Axis<'a>, width: f64, height: f64) -> Self {
        Self { area: area_beside(&y, width, height), x, y }
    }

    pub fn locate(&self, x: f64, y: f64) -> Point {
        Point::new(
            self.area.left + self.x.fraction(x) * self.area.width,
            level(&self.y, self.area, y),
        )
    }

    /// The axes, with a faint rule at each level. The data is drawn over this.
    pub fn draw(&self) -> Scene {
        let Self { area, x, y } = self;
        let mut scene = draw_vertical(y, *area);
        for tick in y.ticks(MOST_TICKS) {
            let start = Point::new(area.left, sharp(level(y, *area, tick as f64)));
            scene.line(start, start.moved(area.width, 0.0), RULE_PEN);
        }

        let corner = Point::new(area.left - 1.0, sharp(area.bottom()));
        scene.line(corner, Point::new(area.right(), corner.y), AXIS_PEN);
        let labels_that_fit = area.width / (x.widest_label() + LINE);
        for tick in x.ticks(labels_that_fit.min(MOST_TICKS)) {
            let foot = Point::new(sharp(self.locate(tick as f64, 0.0).x), corner.y);
            scene.line(foot, foot.moved(0.0, TICK_LENGTH), AXIS_PEN);
            let label = x.label(tick).anchored(Anchor::Middle);
            scene.write(foot.moved(0.0, TICK_LENGTH + LINE), label);
        }
        scene.height = corner.y + TICK_LENGTH + 2.0 * (LINE + GAP);
        scene.write(Point::new(area.left + area.width / 2.0, scene.height - GAP), x.title());
        // The last label may hang over the end.
        scene.width += x.widest_label() / 2.0;
        scene
    }
}

/// An area with room on its left for the name and the labels of a vertical axis.
pub fn area_beside(axis: &Axis, width: f64, height: f64) -> Rect {
    let left = LINE + 2.0 * GAP + axis.widest_label() + GAP + TICK_LENGTH;
    Rect { left: left.ceil(), top: LINE / 2.0, width, height }
}

/// A scene that holds `area`, with an axis up its left side.
pub fn draw_vertical(axis: &Axis, area: Rect) -> Scene {
    let mut scene = Scene::blank(area.right(), area.bottom() + LINE / 2.0);
    let top = Point::new(sharp(area.left - 1.0), area.top);
    scene.line(top, top.moved(0.0, area.height), AXIS_PEN);
    for tick in axis.ticks(MOST_TICKS) {
        let foot = Point::new(top.x, sharp(level(axis, area, tick as f64)));
        scene.line(foot, foot.moved(-TICK_LENGTH, 0.0), AXIS_PEN);
        let label = axis.label(tick).anchored(Anchor::End);
        scene.write_level(foot.moved(-TICK_LENGTH - GAP, 0.0), label);
    }
    scene.write(Point::new(LINE - GAP, area.top + area.height / 2.0), axis.title().upward());
    scene
}

fn level(axis: &Axis, area: Rect, value: f64) -> f64 {
    area.bottom() - axis.fraction(value) * area.height
}

/// The middle of a pixel, where a thin line is not smeared over two.
fn sharp(coordinate: f64) -> f64 {
    coordinate.floor() + 0.5
}
