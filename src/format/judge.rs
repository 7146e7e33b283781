//! How each judge writes its input, and wants its output. A judge goes by its preset's name.
//!
//! A `Judge` is a row of facts about one online judge. Its `Framing` says what stands round the
//! boards, which the reader then takes one by one. Its `Verdict` tells the writer how to word an
//! answer.

use crate::puzzle::Preset;

#[derive(Clone, Copy, Debug)]
pub(super) struct Judge {
    /// The symbols for on and off, where people would disagree.
    pub symbols: Option<[&'static str; 2]>,
    pub framing: Framing,
    pub verdict: Option<Verdict>,
}

/// What stands round the boards in a judge's input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Framing {
    Bare,
    /// One board, in which whitespace means nothing.
    Reflowed,
    /// The number of boards, and then the boards.
    Counted,
    /// The same, with its side before each board.
    CountedSquares,
    /// A name before each board, until `end`.
    Named,
    /// A goal and its buttons on each line.
    Machines,
}

/// How a judge wants an answer written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Verdict {
    /// The text before it, in which `{number}` and `{name}` stand for the board's.
    pub before: &'static str,
    pub body: Body,
    pub impossible: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Body {
    Count,
    SpacedGrid,
    /// Nothing until the end, and then the sum of the counts.
    Sum,
}

const NO_JUDGE: Judge = Judge { symbols: None, framing: Framing::Bare, verdict: None };
const COUNT: Verdict = Verdict { before: "", body: Body::Count, impossible: "Impossible" };
const GRID: Verdict = Verdict { body: Body::SpacedGrid, ..COUNT };

impl Judge {
    pub fn of(preset: Preset) -> Self {
        match preset.name() {
            "poj2965" => Self { framing: Framing::Reflowed, ..NO_JUDGE },
            "poj1753" => Self { symbols: Some(["b", "w"]), verdict: Some(COUNT), ..NO_JUDGE },
            "poj1222" => Self {
                framing: Framing::Counted,
                verdict: Some(Verdict { before: "PUZZLE #{number}\n", ..GRID }),
                ..NO_JUDGE
            },
            "poj3279" => {
                Self { verdict: Some(Verdict { impossible: "IMPOSSIBLE", ..GRID }), ..NO_JUDGE }
            }
            "poj1681" => Self {
                symbols: Some(["w", "y"]),
                framing: Framing::CountedSquares,
                verdict: Some(Verdict { impossible: "inf", ..COUNT }),
            },
            "poj3185" => Self { verdict: Some(COUNT), ..NO_JUDGE },
            "uva10309" => Self {
                symbols: Some(["o", "#"]),
                framing: Framing::Named,
                verdict: Some(Verdict { before: "{name} ", impossible: "-1", ..COUNT }),
            },
            "aoc2025-10" => Self {
                framing: Framing::Machines,
                verdict: Some(Verdict { body: Body::Sum, ..COUNT }),
                ..NO_JUDGE
            },
            _ => NO_JUDGE,
        }
    }
}
