//! What each command draws.

use super::charts;
use super::panels::{Mark, Tile, grid};
use super::svg::{BLUE, Color, Figure, INK, MUTED, OFF, ON, RED, WHITE};
use crate::algebra::Count;
use crate::base::{Result, counted};
use crate::format::Case;
use crate::puzzle::{Board, Outcome, Presses, Puzzle, Size};
use crate::research::{Analysis, Bounds, Measure, Row, Shape, Worst};

const SIDE: f64 = 400.0;

fn value_at(size: Size, index: usize, get: impl Fn(usize, usize) -> u8) -> u8 {
    let (row, col) = size.position(index);
    get(row, col)
}

fn light(puzzle: &Puzzle, board: &Board, cell: usize) -> Option<Tile> {
    let (state, states) =
        (value_at(board.size(), cell, |row, col| board.get(row, col)), puzzle.states());
    let fill = match state {
        0 => OFF,
        _ => Color::along(
            &[ON, Color(0xe0, 0x5a, 0x3a), Color(0x7a, 0x3e, 0x9d), BLUE]
                [..usize::from(states - 1).min(4)],
            f64::from(state - 1) / f64::from((states - 2).max(1)),
        ),
    };
    puzzle.is_light(cell).then(|| Tile {
        mark: if states == 2 && puzzle.has_grid() && !puzzle.is_live(cell) {
            Mark::Cross
        } else {
            Mark::None
        },
        text: (states > 2).then(|| state.to_string()),
        name: puzzle.light_name(cell).map(String::from),
        ..Tile::plain(fill)
    })
}

/// `under` is the board that shows faintly beneath the presses.
fn button(
    puzzle: &Puzzle,
    presses: &Presses,
    under: Option<&Board>,
    button: usize,
) -> Option<Tile> {
    let times = value_at(presses.size(), button, |row, col| presses.get(row, col));
    let fill = match under.filter(|_| puzzle.has_grid()) {
        Some(board) => Color::along(&[light(puzzle, board, button)?.fill, WHITE], 0.35),
        None if puzzle.has_grid() && !puzzle.is_light(button) => return None,
        None => OFF,
    };
    let mark = if times > 0 {
        Mark::Dot
    } else if puzzle.is_live(button) {
        Mark::None
    } else {
        Mark::Cross
    };
    let pixel = Color::along(&[OFF, INK], f64::from(times) / f64::from(puzzle.states() - 1));
    let (text, name) = (
        (times > 0 && puzzle.states() > 2).then(|| times.to_string()),
        puzzle.button_name(button).map(String::from),
    );
    Some(Tile { fill, pixel, text, mark, is_ringed: false, name })
}

fn labelled(label: &str, figure: Figure) -> Figure {
    Figure::column([Figure::text(label, 13.0, MUTED), figure], 6.0)
}

fn titled(heading: &str, lines: &[&str], figure: Figure) -> Figure {
    let lines = lines.iter().map(|line| Figure::text(line, 13.0, MUTED));
    Figure::column(
        [Figure::column([Figure::heading(heading)].into_iter().chain(lines), 4.0), figure],
        16.0,
    )
}

pub fn answer(Case { puzzle, board, .. }: &Case, outcome: &Outcome) -> Figure {
    let lights = |label: &str, is_ringed: &dyn Fn(usize) -> bool| {
        let ringed = |cell| {
            light(puzzle, board, cell).map(|tile| {
                if is_ringed(cell) { Tile { is_ringed: true, pixel: RED, ..tile } } else { tile }
            })
        };
        labelled(label, grid(board.size(), SIDE, &ringed))
    };
    let buttons = |presses: &Presses| {
        labelled(
            "Presses",
            grid(presses.size(), SIDE, &|index| button(puzzle, presses, Some(board), index)),
        )
    };
    let (heading, remark, panels) = match outcome {
        Outcome::Fewest(solution) | Outcome::Feasible(solution) => {
            let worth = outcome
                .fewest()
                .map_or(format!("; at least {} are needed", solution.lower_bound()), |_| {
                    ", proven fewest".into()
                });
            (
                counted(solution.presses().count(), "press") + &worth,
                None,
                vec![lights("Board", &|_| false), buttons(solution.presses())],
            )
        }
        Outcome::Unsolvable(why) => match why.nearest() {
            Some(nearest) => {
                let board = lights("Board, with the cells left wrong ringed", &|cell| {
                    nearest.wrong_cells().binary_search(&cell).is_ok()
                });
                (
                    format!("Unsolvable; {} left wrong", nearest.wrong_cells().len()),
                    None,
                    vec![board, buttons(nearest.presses())],
                )
            }
            None => {
                let witnesses =
                    why.witnesses().iter().take(4).enumerate().map(|(state, witness)| {
                        let weight =
                            |cell| value_at(witness.size(), cell, |row, col| witness.get(row, col));
                        let weighed = |cell| {
                            let tile = light(puzzle, board, cell)?;
                            let text = (puzzle.states() > 2 && weight(cell) > 0)
                                .then(|| format!("×{}", weight(cell)));
                            Some(if weight(cell) > 0 {
                                Tile { is_ringed: true, pixel: RED, text, ..tile }
                            } else {
                                Tile { text, pixel: OFF, ..tile }
                            })
                        };
                        labelled(
                            &if why.witnesses().len() > 1 {
                                format!("Witness for all {state}")
                            } else {
                                "Witness".into()
                            },
                            grid(board.size(), SIDE, &weighed),
                        )
                    });
                let remark = match puzzle.states() {
                    2 => {
                        "Each button toggles an even number of ringed cells; an odd number must change."
                    }
                    _ => {
                        "No press changes the weighted sum of the ringed cells, but it must change."
                    }
                };
                (
                    "Unsolvable".into(),
                    Some(remark).filter(|_| !why.witnesses().is_empty()),
                    [lights("Board", &|_| false)].into_iter().chain(witnesses).collect(),
                )
            }
        },
    };
    let (about, most_width) =
        (puzzle.to_string(), if puzzle.size().rows() > 1 { 1700.0 } else { 0.0 });
    titled(
        &heading,
        &Vec::from_iter([&*about].into_iter().chain(remark)),
        Figure::flow(panels, 32.0, most_width),
    )
}

pub fn analysis(
    analysis: &Analysis,
    has_gallery: bool,
    distribution: Option<&[Count]>,
    worst: Option<&Worst>,
) -> Result<Figure> {
    const SHOWN: usize = 32;
    let (puzzle, mut sections) = (analysis.puzzle(), Vec::new());
    let about = puzzle.to_string();
    if has_gallery {
        let patterns = analysis.quiet_patterns()?;
        let heading = match patterns.len() {
            0 => "No quiet patterns: a solution is unique".into(),
            count @ ..=SHOWN => format!("Quiet patterns: a basis of {count}"),
            count => format!("Quiet patterns: the first {SHOWN} of a basis of {count}"),
        };
        let side = if puzzle.size().cols() > 12 { 240.0 } else { 160.0 };
        let gallery = patterns.take(SHOWN).map(|pattern| {
            let solid = |tile: Tile| Tile {
                mark: if tile.mark == Mark::Dot { Mark::None } else { tile.mark },
                fill: tile.pixel,
                ..tile
            };
            grid(pattern.presses.size(), side, &|index| {
                button(puzzle, &pattern.presses, None, index).map(solid)
            })
        });
        sections.push(titled(&heading, &[&about], Figure::flow(gallery, 20.0, 4.4 * side)));
    }
    if let Some(counts) = distribution {
        sections.push(titled("Boards by their fewest presses", &[&about], charts::bars(counts)?));
    }
    if let Some(worst) = worst {
        let (bounds, board) = (worst.presses(), worst.board());
        let heading = bounds.exact().map_or(
            format!("The hardest board found: {}", counted(bounds.lower(), "press")),
            |count| format!("A hardest board: {}", counted(count, "press")),
        );
        sections.push(titled(
            &heading,
            &[&format!("{about}; the worst case is {bounds}")],
            grid(board.size(), SIDE, &|cell| light(puzzle, board, cell)),
        ));
    }
    Ok(Figure::column(sections, 36.0))
}

type BoundsOf<'a> = &'a dyn Fn(&Row) -> Option<[f64; 2]>;

pub fn sweep(title: &str, measures: &[Measure], rows: &[Row]) -> Result<Figure> {
    let shape = Shape::of_rows(rows);
    let charts = measures.iter().map(|measure| {
        let ends = |bounds: Bounds| [bounds.lower() as f64, bounds.upper() as f64];
        let (heading, axis, value): (_, _, BoundsOf) = match measure {
            Measure::Solutions => {
                ("Solutions of the all-on board", "log₂ of the solutions", &|row| {
                    Some([row.solutions.as_ref()?.log10() / 2f64.log10(); 2])
                        .filter(|log| log[0] >= 0.0)
                })
            }
            Measure::Presses => {
                ("Fewest presses for the all-on board", "presses", &|row| row.presses.map(ends))
            }
            Measure::Worst => {
                ("Presses for the hardest board", "presses", &|row| row.worst.map(ends))
            }
            _ => ("Nullity", "nullity", &|row| Some([row.nullity? as f64; 2])),
        };
        let points: Vec<_> = rows.iter().map(|row| ([row.rows, row.cols], value(row))).collect();
        let chart = match shape {
            Shape::Squares => charts::plot(&points, (0, "side of the board"), axis),
            Shape::Rows => charts::plot(&points, (0, "rows"), axis),
            Shape::Cols => charts::plot(&points, (1, "columns"), axis),
            Shape::Rectangles => charts::heat_map(&points, axis),
        }?;
        let has_bounds =
            points.iter().any(|point| point.1.is_some_and(|[lower, upper]| lower != upper));
        let gaps = if points.iter().any(|point| point.1.is_none()) {
            let gap = if shape == Shape::Rectangles { "grey" } else { "blank" };
            format!("; {gap} where {}", measure.why_blank())
        } else {
            String::new()
        };
        Ok(titled(
            heading,
            &[&format!("{title}{}{gaps}", if has_bounds { "; red where not proven" } else { "" })],
            chart,
        ))
    });
    Ok(Figure::column(charts.collect::<Result<Vec<_>>>()?, 28.0))
}
