//! Well-known games and judges' problems. Each is one row of a table.

use std::fmt;
use std::str::FromStr;

use super::{Board, Goal, Grid, Rule, Wiring};
use crate::base::{Error, Result, names, read_by_name};
use crate::puzzle::{Size, Topology};

/// A well-known game, or a judge's problem. It parses from its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preset(pub(crate) &'static Definition);

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Definition {
    name: &'static str,
    about: &'static str,
    pub rule: &'static Rule,
    /// What each button toggles, where no rule says it.
    masks: &'static [&'static str],
    /// The size where nothing else gives one.
    pub size: Size,
    pub topology: Topology,
    pub states: u8,
    goal: Ending,
}

#[derive(Debug, PartialEq, Eq)]
enum Ending {
    Off,
    On,
    Uniform,
    Pattern(&'static str),
}

const LIGHTS_OUT: Definition = Definition {
    name: "lights-out",
    about: "Lights Out: plus, 5×5",
    rule: &Rule::PLUS,
    masks: &[],
    size: Size::small(5, 5),
    topology: Topology::Plane,
    states: 2,
    goal: Ending::Off,
};

impl Preset {
    /// Every preset. The first is the default.
    pub const ALL: &[Self] = &[
        Self(&Definition {
            name: "poj2965",
            about: "POJ 2965, The Pilots Brothers' refrigerator: row-column, 4×4",
            rule: &Rule::ROW_COLUMN,
            size: Size::small(4, 4),
            ..LIGHTS_OUT
        }),
        Self(&LIGHTS_OUT),
        Self(&Definition {
            name: "mini-lights-out",
            about: "Mini Lights Out: plus, 4×4 torus",
            size: Size::small(4, 4),
            topology: Topology::Torus,
            ..LIGHTS_OUT
        }),
        Self(&Definition {
            name: "lights-out-2000",
            about: "Lights Out 2000: plus, 5×5, 3 states",
            states: 3,
            ..LIGHTS_OUT
        }),
        Self(&Definition {
            name: "alien-tiles",
            about: "Alien Tiles: row-column, 7×7, 4 states",
            rule: &Rule::ROW_COLUMN,
            size: Size::small(7, 7),
            states: 4,
            ..LIGHTS_OUT
        }),
        Self(&Definition {
            name: "xl25",
            about: "XL-25: knight, 5×5, goal on",
            rule: &Rule::KNIGHT,
            goal: Ending::On,
            ..LIGHTS_OUT
        }),
        Self(&Definition {
            name: "merlin",
            about: "Merlin's Magic Square: 3×3, goal 111/101/111",
            masks: &[
                "110/110/000",
                "111/000/000",
                "011/011/000",
                "100/100/100",
                "010/111/010",
                "001/001/001",
                "000/110/110",
                "000/000/111",
                "000/011/011",
            ],
            size: Size::small(3, 3),
            goal: Ending::Pattern("111/101/111"),
            ..LIGHTS_OUT
        }),
        Self(&Definition {
            name: "flip",
            about: "Simon Tatham's Flip: a game ID, or plus, 5×5",
            ..LIGHTS_OUT
        }),
        Self(&Definition {
            name: "poj1753",
            about: "POJ 1753, Flip Game: plus, 4×4, goal uniform",
            size: Size::small(4, 4),
            goal: Ending::Uniform,
            ..LIGHTS_OUT
        }),
        Self(&Definition {
            name: "poj1222",
            about: "POJ 1222, Extended Lights Out: plus, 5×6",
            size: Size::small(5, 6),
            ..LIGHTS_OUT
        }),
        Self(&Definition {
            name: "poj3279",
            about: "POJ 3279, Fliptile: plus, any size",
            ..LIGHTS_OUT
        }),
        Self(&Definition {
            name: "poj1681",
            about: "POJ 1681, Painter's Problem: plus, any square, goal all y",
            ..LIGHTS_OUT
        }),
        Self(&Definition {
            name: "poj3185",
            about: "POJ 3185, The Water Bowls: plus, 1×20",
            size: Size::small(1, 20),
            ..LIGHTS_OUT
        }),
        Self(&Definition {
            name: "uva10309",
            about: "UVa 10309, Turn the Lights Off: plus, 10×10",
            size: Size::small(10, 10),
            ..LIGHTS_OUT
        }),
        Self(&Definition {
            name: "aoc2025-10",
            about: "Advent of Code 2025, day 10, part 1: a machine a line",
            ..LIGHTS_OUT
        }),
    ];

    /// The name, as on the command line.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// One line on what it is, meant for people.
    pub fn about(self) -> &'static str {
        self.0.about
    }

    pub(super) fn goal(self) -> Goal {
        match self.0.goal {
            Ending::Off => Goal::Off,
            Ending::On => Goal::On,
            Ending::Uniform => Goal::Uniform,
            Ending::Pattern(rows) => Goal::Pattern(Board(Grid::from_literal(rows))),
        }
    }

    pub(super) fn wiring(self) -> Option<Wiring> {
        let lights =
            |mask: &&str| Grid::from_literal(mask).digits.support().ones().collect::<Vec<_>>();
        let masks = Some(self.0.masks).filter(|masks| !masks.is_empty())?;
        Wiring::new(self.0.size.cells(), masks.iter().map(lights)).ok()
    }
}

impl Default for Preset {
    fn default() -> Self {
        Self::ALL[0]
    }
}

read_by_name!(Preset);

impl FromStr for Preset {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let known = Self::ALL.iter().find(|preset| preset.name().eq_ignore_ascii_case(name));
        known.copied().ok_or_else(|| {
            names::unknown("preset", name, Self::ALL.iter().map(|preset| preset.name()))
        })
    }
}

impl fmt::Display for Preset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
