//! A chart for each measure of a sweep.

use std::f64::consts::LOG2_10;

use super::charts::{self, Sample, Value};
use super::scene::Scene;
use crate::research::{Bounds, Measure, Row, Shape};

pub fn draw(title: &str, measures: &[Measure], rows: &[Row]) -> Scene {
    Scene::column(measures.iter().map(|&measure| section(title, measure, rows)), 28.0)
}

fn section(title: &str, measure: Measure, rows: &[Row]) -> Scene {
    let (heading, quantity) = match measure {
        Measure::Nullity => ("Nullity", "nullity"),
        Measure::Solutions => ("Solutions of the all-on board", "log₂ of the solutions"),
        Measure::Presses => ("Fewest presses for the all-on board", "presses"),
        Measure::Worst => ("Presses for the hardest board", "presses"),
    };
    let sample = |row: &Row| Sample { rows: row.rows, cols: row.cols, value: value(measure, row) };
    let samples: Vec<Sample> = rows.iter().map(sample).collect();
    let shape = Shape::of_rows(rows);
    let chart = match shape {
        Shape::Squares => charts::plot(&samples, |it| it.rows, "side of the board", quantity),
        Shape::Rows => charts::plot(&samples, |it| it.rows, "rows", quantity),
        Shape::Cols => charts::plot(&samples, |it| it.cols, "columns", quantity),
        Shape::Rectangles => charts::heat_map(&samples, quantity),
    };

    let mut note = title.to_owned();
    if samples.iter().filter_map(|sample| sample.value).any(|value| !value.is_exact()) {
        note += "; red where not proven";
    }
    if samples.iter().any(|sample| sample.value.is_none()) {
        let look = if shape == Shape::Rectangles { "grey" } else { "blank" };
        note += &format!("; {look} where {}", measure.why_blank());
    }
    chart.titled(heading, [note.as_str()])
}

fn value(measure: Measure, row: &Row) -> Option<Value> {
    let between =
        |bounds: Bounds| Value { lower: bounds.lower() as f64, upper: bounds.upper() as f64 };
    match measure {
        Measure::Nullity => Some(Value::exact(row.nullity? as f64)),
        Measure::Solutions => {
            let logarithm = row.solutions.as_ref()?.log10() * LOG2_10;
            // No solutions have no logarithm.
            (logarithm >= 0.0).then(|| Value::exact(logarithm))
        }
        Measure::Presses => row.presses.map(between),
        Measure::Worst => row.worst.map(between),
    }
}
