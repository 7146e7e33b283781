//! Bar charts, plots and heat maps.

use std::collections::{BTreeMap, BTreeSet};

use plotters::coord::Shift;
use plotters::coord::types::RangedCoordf64;
use plotters::prelude::*;

use super::svg::{self, Figure};
use crate::algebra::Count;
use crate::base::{Error, Result};

/// A size, with bounds on its value if it has one.
pub type Point = ([usize; 2], Option<[f64; 2]>);

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Chart<'a, 'b> = ChartContext<'a, SVGBackend<'b>, Cartesian2d<RangedCoordf64, RangedCoordf64>>;
type Drawn<T = ()> = Result<T, DrawingAreaErrorKind<std::io::Error>>;

const HEAT: [svg::Color; 5] = [
    svg::Color(0xf3, 0xf5, 0xf9),
    svg::Color(0xfb, 0xd9, 0x7a),
    svg::Color(0x5f, 0xb5, 0x9a),
    svg::BLUE,
    svg::INK,
];

const NO_VALUE: RGBColor = RGBColor(0xa8, 0xa8, 0xa8);

fn rgb(color: svg::Color) -> RGBColor {
    RGBColor(color.0, color.1, color.2)
}

fn figure(size: (u32, u32), draw: impl FnOnce(&Area) -> Drawn) -> Result<Figure> {
    let mut body = String::new();
    let drawn = {
        let area = SVGBackend::with_string(&mut body, size).into_drawing_area();
        draw(&area).and_then(|()| area.present())
    };
    drawn.map_err(|error| Error::internal(format!("cannot draw the chart: {error}")))?;
    Ok(Figure { width: size.0.into(), height: size.1.into(), body })
}

/// Ticks that are no whole number go without a label.
fn whole(value: &f64) -> String {
    if (value - value.round()).abs() < 1e-6 {
        format!("{}", value.round() as i64)
    } else {
        String::new()
    }
}

fn axes<'a, 'b>(
    area: &'a Area<'b>,
    [x, y]: [(&str, f64, f64); 2],
    y_label: &dyn Fn(&f64) -> String,
) -> Drawn<Chart<'a, 'b>> {
    let font = |size| (svg::FONT, size).into_font().color(&rgb(svg::INK));
    let ticks = |(_, from, to): (_, f64, f64)| ((to - from).abs() as usize + 1).clamp(2, 12);
    let mut chart = ChartBuilder::on(area)
        .margin(8)
        .margin_right(20)
        .x_label_area_size(44)
        .y_label_area_size(72)
        .build_cartesian_2d(x.1..x.2, y.1..y.2)?;
    let mut mesh = chart.configure_mesh();
    mesh.x_desc(x.0)
        .y_desc(y.0)
        .x_labels(if x.0.is_empty() { 0 } else { ticks(x) })
        .y_labels(ticks(y))
        .x_label_formatter(&whole)
        .y_label_formatter(y_label);
    mesh.set_all_tick_mark_size(5)
        .label_style(font(15))
        .axis_desc_style(font(16))
        .axis_style(rgb(svg::MUTED));
    mesh.disable_x_mesh().max_light_lines(0).bold_line_style(rgb(svg::OFF)).draw()?;
    Ok(chart)
}

/// On a logarithmic scale, since the counts span many powers of ten.
pub fn bars(counts: &[Count]) -> Result<Figure> {
    const BASE: f64 = -0.35;
    let top = counts.iter().map(Count::log10).fold(1.0, f64::max).ceil();
    let power = |exponent: &f64| match whole(exponent) {
        digits if digits.is_empty() || digits.starts_with('-') => String::new(),
        digits => "10"
            .chars()
            .chain(
                digits.bytes().filter_map(|digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth((digit - b'0').into())),
            )
            .collect(),
    };
    figure((720, 380), |area| {
        let mut chart = axes(
            area,
            [("fewest presses", -0.7, counts.len() as f64 - 0.3), ("boards", BASE, top)],
            &power,
        )?;
        let half = if counts.len() < 120 { 0.4 } else { 0.5 };
        let bar = |(presses, count): (usize, &Count)| {
            Rectangle::new(
                [(presses as f64 - half, BASE), (presses as f64 + half, count.log10())],
                rgb(svg::BLUE).filled(),
            )
        };
        chart.draw_series(counts.iter().enumerate().map(bar)).map(drop)
    })
}

fn span(points: &[Point], side: usize) -> (usize, usize) {
    points.iter().fold((usize::MAX, 0), |(least, most), point| {
        (least.min(point.0[side]), most.max(point.0[side]))
    })
}

fn greatest(points: &[Point]) -> f64 {
    points.iter().filter_map(|point| Some(point.1?[1])).fold(1.0, f64::max)
}

/// `along` is the index of the side that varies, with its name.
pub fn plot(points: &[Point], along: (usize, &str), name: &str) -> Result<Figure> {
    let ((first, last), top) = (span(points, along.0), greatest(points));
    figure((720, 340), |area| {
        let pad = 0.5 + (last - first) as f64 / 100.0;
        let mut chart = axes(
            area,
            [(along.1, first as f64 - pad, last as f64 + pad), (name, -0.03 * top, 1.05 * top)],
            &whole,
        )?;
        let (radius, mut taken) = (if points.len() > 300 { 1 } else { 3 }, BTreeSet::new());
        for (side, [lower, upper]) in
            points.iter().filter_map(|point| Some((point.0[along.0] as f64, point.1?)))
        {
            if !taken.insert(chart.backend_coord(&(side, upper))) {
                continue;
            } else if lower == upper {
                chart.draw_series([Circle::new((side, lower), radius, rgb(svg::BLUE).filled())])?;
            } else {
                chart.draw_series([PathElement::new(
                    [(side, lower), (side, upper)],
                    rgb(svg::RED).stroke_width(3),
                )])?;
            }
        }
        Ok(())
    })
}

/// Where sizes outnumber the cells, a cell shows the greatest of its sizes.
pub fn heat_map(points: &[Point], name: &str) -> Result<Figure> {
    const MOST_CELLS: usize = 240;
    let (spans, top) = ([span(points, 0), span(points, 1)], greatest(points));
    let strides = spans.map(|(first, last)| (last - first) / MOST_CELLS + 1);
    let mut cells = BTreeMap::new();
    for (size, bounds) in points.iter().filter_map(|point| Some((point.0, point.1?))) {
        let cell = cells
            .entry([0, 1].map(|side| size[side] - (size[side] - spans[side].0) % strides[side]))
            .or_insert(bounds);
        *cell = if bounds[1] > cell[1] { bounds } else { *cell };
    }
    let color = |value: f64| rgb(svg::Color::along(&HEAT, value / top));
    figure((720, 560), |area| {
        let (map, legend) = area.split_horizontally(600);
        let [rows, cols] = [0, 1]
            .map(|side| (spans[side].0 as f64 - 0.5, (spans[side].1 + strides[side]) as f64 - 0.5));
        let mut chart =
            axes(&map, [("columns", cols.0, cols.1), ("rows", rows.0, rows.1)], &whole)?;
        let whole_map = [(cols.0, rows.0), (cols.1, rows.1)];
        chart.draw_series([Rectangle::new(whole_map, NO_VALUE.filled())])?;
        chart.draw_series(cells.iter().map(|(&[row, col], &[lower, upper])| {
            let corner = |steps: usize| {
                ((col + steps * strides[1]) as f64 - 0.5, (row + steps * strides[0]) as f64 - 0.5)
            };
            Rectangle::new(
                [corner(0), corner(1)],
                if lower == upper { color(lower) } else { rgb(svg::RED) }.filled(),
            )
        }))?;
        let mut scale = axes(&legend, [("", 0.25, 0.75), (name, 0.0, top)], &whole)?;
        let level = |step: u32| top * f64::from(step) / 100.0;
        scale
            .draw_series((0..100).map(|step| {
                Rectangle::new(
                    [(0.25, level(step)), (0.75, level(step + 1))],
                    color(level(step)).filled(),
                )
            }))
            .map(drop)
    })
}
