//! A chart for each measure of a sweep.

use std::f64::consts::LOG2_10;

use super::charts::{self, Interval, Sample};
use super::scene::Scene;
use crate::research::{AnyRow, GraphRow, Measure, Row, Tally, Value, Varied};

pub fn draw(title: &str, measures: &[Measure], rows: &[Row]) -> Scene {
    Scene::column(measures.iter().map(|&measure| section(title, measure, rows)), 28.0)
}

/// For each measure, its value against the graph's place.
pub fn draw_graphs(title: &str, measures: &[Measure], rows: &[GraphRow]) -> Scene {
    let sections = measures.iter().map(|&measure| {
        let (heading, quantity) = wording(measure);
        let samples = Vec::from_iter(rows.iter().map(|row| Sample {
            rows: row.graph as usize,
            cols: 1,
            value: plotted(AnyRow::Graph(row).value(measure)),
        }));
        let chart = charts::plot(&samples, |it| it.rows, "place of the graph", quantity);
        chart.titled(heading, [&*legend(title, measure, &samples, "blank")])
    });
    Scene::column(sections, 28.0)
}

/// For each measure, how many rows have each value.
pub fn draw_tally(title: &str, tally: &Tally) -> Scene {
    let orders = || tally.counts.keys().filter_map(|key| key.vertices);
    let (title, noun) = match orders().min().zip(orders().max()) {
        Some((least, most)) if least < most => {
            (format!("{title}; those of {least} to {most} vertices are counted together"), "graphs")
        }
        Some((order, _)) => (format!("{title}; the number of vertices is {order}"), "graphs"),
        None => (title.to_owned(), "sizes"),
    };
    let sections = tally.measures.iter().enumerate().map(|(place, &measure)| {
        let mut counts = Vec::new();
        let mut left_out = 0;
        for (key, &count) in &tally.counts {
            match plotted(key.values[place].value()) {
                Some(value) => counts.push((value.lower.round() as u64, count)),
                None => left_out += count,
            }
        }
        let (heading, quantity) = wording(measure);
        let chart = charts::histogram(&counts, quantity, noun);
        let note = match left_out {
            0 => title.clone(),
            _ => format!(
                "{title}; without {left_out} that are not proven, or {}",
                measure.why_blank()
            ),
        };
        chart.titled(heading, [note.as_str()])
    });
    Scene::column(sections, 28.0)
}

/// A heading, and the name of an axis.
fn wording(measure: Measure) -> (&'static str, &'static str) {
    match measure {
        Measure::Nullity => ("Nullity", "nullity"),
        Measure::Solutions => ("Solutions of the all-on board", "log₂ of the solutions"),
        Measure::Presses => ("Fewest presses for the all-on board", "presses"),
        Measure::Worst => ("Presses for the hardest board", "presses"),
        Measure::Distance => ("Presses in the shortest quiet pattern", "presses"),
        Measure::Quiet => ("Quiet patterns", "log₂ of the quiet patterns"),
    }
}

fn section(title: &str, measure: Measure, rows: &[Row]) -> Scene {
    let (heading, quantity) = wording(measure);
    let sample = |row: &Row| Sample {
        rows: row.rows,
        cols: row.cols,
        value: plotted(AnyRow::Size(row).value(measure)),
    };
    let samples: Vec<Sample> = rows.iter().map(sample).collect();
    let varied = Varied::of_rows(rows);
    let chart = match varied {
        Varied::Squares => charts::plot(&samples, |it| it.rows, "side of the board", quantity),
        Varied::Rows => charts::plot(&samples, |it| it.rows, "rows", quantity),
        Varied::Cols => charts::plot(&samples, |it| it.cols, "columns", quantity),
        Varied::Rectangles => charts::heat_map(&samples, quantity),
    };
    let look = if varied == Varied::Rectangles { "grey" } else { "blank" };
    chart.titled(heading, [&*legend(title, measure, &samples, look)])
}

/// The title, and what the marks mean. `look` is that of a missing value.
fn legend(title: &str, measure: Measure, samples: &[Sample], look: &str) -> String {
    let mut note = title.to_owned();
    if samples.iter().filter_map(|sample| sample.value).any(|value| !value.is_exact()) {
        note += "; red where not proven";
    }
    if samples.iter().any(|sample| sample.value.is_none()) {
        note += &format!("; {look} where {}", measure.why_blank());
    }
    note
}

fn plotted(value: Option<Value>) -> Option<Interval> {
    match value? {
        Value::Number(number) => Some(Interval::exact(number as f64)),
        Value::Count(count) => {
            let logarithm = count.log10() * LOG2_10;
            // No solutions have no logarithm.
            (logarithm >= 0.0).then(|| Interval::exact(logarithm))
        }
        Value::Unproven(bounds) => {
            Some(Interval { lower: bounds.lower() as f64, upper: bounds.upper() as f64 })
        }
    }
}
