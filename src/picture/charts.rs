//! Bar charts, plots and heat maps.

use std::collections::BTreeSet;

use super::axes::{self, Axis, Frame};
use super::color::{BLUE, COLD, Color, GREY, HEAT, RED};
use super::scene::{Element, Mosaic, Outline, Pen, Scene};
use crate::algebra::Count;

/// The width of the data in a bar chart or a plot, and the side of a heat map, in pixels.
const WIDTH: f64 = 640.0;
const MAP_SIDE: f64 = 480.0;

/// What was measured at one size of board. A graph's place stands for its rows.
pub struct Sample {
    pub rows: usize,
    pub cols: usize,
    pub value: Option<Interval>,
}

/// A number that is known to lie between two bounds.
#[derive(Clone, Copy)]
pub struct Interval {
    pub lower: f64,
    pub upper: f64,
}

impl Interval {
    pub fn exact(value: f64) -> Self {
        Self { lower: value, upper: value }
    }

    pub fn is_exact(self) -> bool {
        self.lower == self.upper
    }
}

/// A bar for each count, from that of 0 on.
pub fn bars(counts: &[Count], x_name: &str, y_name: &str) -> Scene {
    log_bars(counts.iter().map(Count::log10), 1.0, x_name, y_name)
}

/// From values, each with a count. Where the values are too many, a bar adds up several.
pub fn histogram(counts: &[(u64, u64)], x_name: &str, y_name: &str) -> Scene {
    const MOST_BARS: u64 = 640;
    let greatest = counts.iter().map(|count| count.0).fold(1, u64::max);
    let values_per_bar = greatest / MOST_BARS + 1;
    let mut sums = vec![0.0; (greatest / values_per_bar) as usize + 1];
    for &(value, count) in counts {
        sums[(value / values_per_bar) as usize] += count as f64;
    }
    log_bars(sums.into_iter().map(f64::log10), values_per_bar as f64, x_name, y_name)
}

/// The scale is logarithmic, since counts span many powers of ten. The bars are `step` apart.
fn log_bars(logarithms: impl Iterator<Item = f64>, step: f64, x_name: &str, y_name: &str) -> Scene {
    // Below the logarithm of 1, so that a count of 1 has a bar.
    const FLOOR: f64 = -0.35;
    const MOST_WITH_GAPS: usize = 120;
    let heights: Vec<f64> = logarithms.map(|logarithm| logarithm.max(FLOOR)).collect();
    let top = heights.iter().copied().fold(1.0, f64::max).ceil();
    let x = Axis::new(x_name, -0.7 * step, (heights.len() as f64 - 0.3) * step);
    let frame = Frame::new(x, Axis::new(y_name, FLOOR, top).in_powers_of_ten(), WIDTH, 320.0);

    // One outline for all bars, so that no seam shows where they touch.
    let half_width = if heights.len() < MOST_WITH_GAPS { 0.4 } else { 0.5 };
    let corners = heights.iter().enumerate().flat_map(|(index, &height)| {
        let (left, right) = (index as f64 - half_width, index as f64 + half_width);
        [(left, FLOOR), (left, height), (right, height), (right, FLOOR)]
    });
    let mut scene = frame.draw();
    scene.fill(Outline::Polygon(corners.map(|(x, y)| frame.locate(x * step, y)).collect()), BLUE);
    scene
}

/// A dot for each exact value and a red stroke for each other, against the side that varies.
pub fn plot(samples: &[Sample], side: fn(&Sample) -> usize, x_name: &str, y_name: &str) -> Scene {
    const MOST_LARGE_DOTS: usize = 300;
    let span = Span::of(samples, side);
    let top = greatest(samples);
    let (first, last) = (span.first as f64, span.last as f64);
    let padding = 0.5 + (last - first) / 100.0;
    let x = Axis::new(x_name, first - padding, last + padding);
    let frame = Frame::new(x, Axis::new(y_name, -0.03 * top, 1.05 * top), WIDTH, 280.0);

    let radius = if samples.len() > MOST_LARGE_DOTS { 1.0 } else { 3.0 };
    let mut scene = frame.draw();
    let mut drawn = BTreeSet::new();
    for sample in samples {
        let Some(value) = sample.value else { continue };
        let [low, high] = [value.lower, value.upper].map(|y| frame.locate(side(sample) as f64, y));
        // In a long sweep, many samples fall on the same pixels.
        if !drawn.insert(([low.x, low.y, high.y].map(|pixel| pixel as u32), value.is_exact())) {
            continue;
        }
        if value.is_exact() {
            scene.fill(Outline::Circle { center: low, radius }, BLUE);
        } else {
            // Drawn a little past its ends, so that close bounds still show.
            let pen = Pen { color: RED, width: 3.0 };
            scene.line(low.moved(0.0, radius), high.moved(0.0, -radius), pen);
        }
    }
    scene
}

/// Where sizes outnumber the patches, a patch shows the greatest value among its sizes.
pub fn heat_map(samples: &[Sample], name: &str) -> Scene {
    let rows = Span::of(samples, |sample| sample.rows);
    let cols = Span::of(samples, |sample| sample.cols);
    let mut patches: Vec<Option<Interval>> = vec![None; rows.patches() * cols.patches()];
    for sample in samples {
        let Some(value) = sample.value else { continue };
        let from_top = rows.patches() - 1 - rows.patch_of(sample.rows);
        let patch = &mut patches[from_top * cols.patches() + cols.patch_of(sample.cols)];
        if patch.is_none_or(|shown| value.upper > shown.upper) {
            *patch = Some(value);
        }
    }

    let top = greatest(samples);
    let colors = patches.into_iter().map(|patch| match patch {
        Some(value) if value.is_exact() => heat(value.lower, top),
        Some(_) => RED,
        None => GREY,
    });
    let frame = Frame::new(cols.axis("columns"), rows.axis("rows"), MAP_SIDE, MAP_SIDE);
    let mosaic = Mosaic { rect: frame.area, cols: cols.patches(), colors: colors.collect() };
    let mut map = frame.draw();
    map.elements.push(Element::Mosaic(mosaic));
    Scene::flow([map, heat_legend(name, top)], 20.0, f64::INFINITY)
}

/// Zero stands apart, since it is often the value that matters.
fn heat(value: f64, top: f64) -> Color {
    if value == 0.0 { COLD } else { Color::along(&HEAT, (value - 1.0) / (top - 1.0).max(1.0)) }
}

/// A band for each whole number, or for evenly spaced ones.
fn heat_legend(name: &str, top: f64) -> Scene {
    const MOST_STEPS: f64 = 60.0;
    let steps = top.ceil().min(MOST_STEPS);
    let step = top.ceil() / steps;
    let axis = Axis::new(name, -step / 2.0, top.ceil() + step / 2.0);
    let rect = axes::area_beside(&axis, 20.0, MAP_SIDE);
    let colors = (0..=steps as u32).rev().map(|band| heat(f64::from(band) * step, top)).collect();
    let mut legend = axes::draw_vertical(&axis, rect);
    legend.elements.push(Element::Mosaic(Mosaic { rect, cols: 1, colors }));
    legend
}

/// At least 1, so that a scale of nothing but zeros still has a length.
fn greatest(samples: &[Sample]) -> f64 {
    samples.iter().filter_map(|sample| Some(sample.value?.upper)).fold(1.0, f64::max)
}

/// The lengths that one side of the board takes, and their division into a heat map's patches.
#[derive(Clone, Copy)]
struct Span {
    first: usize,
    last: usize,
}

impl Span {
    const MOST_PATCHES: usize = 240;

    fn of(samples: &[Sample], side: fn(&Sample) -> usize) -> Self {
        let lengths = || samples.iter().map(side);
        Self { first: lengths().min().unwrap_or(1), last: lengths().max().unwrap_or(1) }
    }

    fn lengths_per_patch(self) -> usize {
        (self.last - self.first) / Self::MOST_PATCHES + 1
    }

    fn patch_of(self, length: usize) -> usize {
        (length - self.first) / self.lengths_per_patch()
    }

    fn patches(self) -> usize {
        self.patch_of(self.last) + 1
    }

    fn axis(self, name: &str) -> Axis<'_> {
        let from = self.first as f64 - 0.5;
        Axis::new(name, from, from + self.patches() as f64 * self.lengths_per_patch() as f64)
    }
}
