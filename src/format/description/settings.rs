//! The settings of a puzzle, and what they make.

use serde::{Deserialize, Serialize};

use super::forms::{As, GoalForm, Name, Pattern, Sides};
use super::version::{FileFormat, FileVersion};
use super::wired::{GraphForm, MatrixForm, WiringForm};
use crate::base::{Error, Result, Setting, message};
use crate::format::board::Notation;
use crate::format::table::Said;
use crate::format::wired::graph::{GraphFormat, NamedGraph, Neighborhood};
use crate::puzzle::{
    Board, Goal, Names, Preset, PuzzleBuilder, Rule, Shape, Size, Topology, Wiring,
};

/// Declares settings that may be left out, each with the form in which it is stored.
macro_rules! description {
    ($($(#[$doc:meta])* $visibility:vis $name:ident: $kind:ty $(as $form:literal)?,)*) => {
        /// The settings that describe a puzzle, each only if it was given. Its serde form is the
        /// puzzle file of the command line, and refuses unknown keys.
        ///
        /// ```
        /// use unlit::format::Description;
        ///
        /// let json = r#"{"rule": "plus", "size": [2, 3], "goal": ["1?1", "000"]}"#;
        /// let mut description: Description = serde_json::from_str(json).unwrap();
        /// description.states = Some(3);
        /// let puzzle = description.builder()?.build()?;
        /// assert_eq!(puzzle.to_string(), "2×3, rule plus, 3 states, goal a pattern");
        /// # Ok::<(), unlit::Error>(())
        /// ```
        #[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields, expecting = "an object of settings")]
        pub struct Description {
            format: FileFormat,
            version: FileVersion,
            $(
                $(#[$doc])*
                #[serde(skip_serializing_if = "Option::is_none" $(, with = $form)?)]
                $visibility $name: Option<$kind>,
            )*
            /// Whether the first line is a header: that of the wiring, graph or matrix if there is
            /// one, and else that of the boards. It is about a file, so no puzzle file holds it.
            #[serde(skip)]
            pub header: Option<bool>,
            /// Whether the first column is an index, in the same file.
            #[serde(skip)]
            pub index: Option<bool>,
            /// How the graph is written. No puzzle file holds it either.
            #[serde(skip)]
            pub graph_format: Option<GraphFormat>,
        }

        impl Description {
            /// The keys of the settings in a puzzle file.
            pub(in crate::format) const KEYS: &[&str] = &[$(stringify!($name)),*];

            /// Each setting from `self`, or else from `other`.
            fn or(self, other: Self) -> Self {
                Self {
                    $($name: self.$name.or(other.$name),)*
                    header: self.header.or(other.header),
                    index: self.index.or(other.index),
                    graph_format: self.graph_format.or(other.graph_format),
                    ..self
                }
            }
        }
    };
}

description! {
    /// The game or judge that gives whatever is left unset.
    pub preset: Preset as "As::<Name>",
    /// The rows and columns.
    pub size: Size as "As::<Sides>",
    /// The number of rows, which overrides that of `size`.
    pub rows: usize,
    /// The number of columns, which overrides that of `size`.
    pub cols: usize,
    /// The board's outline, whose side the size then is.
    pub shape: Shape as "As::<Name>",
    /// What a press toggles, by a rule's name. On a graph it can only be `neighbors`.
    pub rule: Rule as "As::<Name>",
    /// What a press toggles, centred on the button.
    pub stencil: Board as "As::<Pattern>",
    /// What a press toggles, from the button at its top left. It must lie wholly on the board.
    pub window: Board as "As::<Pattern>",
    /// How the edges are glued.
    pub topology: Topology as "As::<Name>",
    /// The cells that have no light and no button.
    pub holes: Board as "As::<Pattern>",
    /// The symbol for a hole on a board.
    pub hole_mark: char,
    /// The buttons that cannot be pressed.
    pub dead: Board as "As::<Pattern>",
    /// The board to reach.
    pub goal: Goal as "As::<GoalForm>",
    /// The number of states of a light.
    pub states: u8,
    /// The names of the states, from state 0 on.
    pub symbols: Vec<String>,
    /// Whether a button also turns backwards.
    pub reversible: bool,
    /// Whether states stop at their ends, and do not wrap round.
    pub stops: bool,
    /// Whether a button can be pressed only while its own light is on.
    pub lit_only: bool,
    /// What a step of each button costs, in their order.
    pub costs: Vec<u32>,
    /// The symbols that mean "on" on a board.
    pub lit: String,
    /// Whether a graph's edge leads only from its first end to its second.
    pub directed: bool,
    pub(crate) wiring: Wiring as "As::<WiringForm>",
    pub(super) graph: NamedGraph as "As::<GraphForm>",
    pub(crate) matrix: Wiring as "As::<MatrixForm>",
}

/// What says which light or button an entry of a list belongs to, as far as it is known.
pub(crate) struct Numbering {
    size: Option<Size>,
    names: Option<Vec<String>>,
}

impl Numbering {
    /// Whether a list could fit both, but mean something else in each.
    pub fn differs_from(&self, other: &Self) -> bool {
        let sizes = self.size.zip(other.size);
        let names = self.names.as_ref().zip(other.names.as_ref());
        sizes.is_some_and(|(own, other)| own != other && own.cells() == other.cells())
            || names.is_some_and(|(own, other)| own != other)
    }
}

impl Description {
    /// These settings, but for those that `other` has. If it says what a press does, that replaces
    /// the rule, stencil, window, wiring, graph or matrix. Only the rule `neighbors` leaves a
    /// graph in place.
    #[must_use]
    pub fn overridden_by(mut self, other: Self) -> Self {
        let opens_graph = self.graph.is_some()
            && other.is_open()
            && other.presses().count() == 1
            && other.graph.is_none();
        if other.presses().next().is_some() && !opens_graph {
            self.forget_press();
            self.directed.take_if(|_| other.graph.is_none());
        }
        if other.size.is_some() {
            (self.rows, self.cols) = (None, None);
        }
        if other.symbols.is_some() {
            (self.states, self.lit) = (None, None);
        }
        let has_other_count = |symbols: &mut Vec<_>| {
            other.states.is_some_and(|states| symbols.len() != usize::from(states))
        };
        self.symbols.take_if(|symbols| other.lit.is_some() || has_other_count(symbols));
        let mut both = other.or(self);
        // One size says it all, so that a puzzle file can be passed as options.
        let sides = |size: Size| {
            Size::new(both.rows.unwrap_or(size.rows()), both.cols.unwrap_or(size.cols()))
        };
        if let Some(Ok(size)) = both.size.map(sides) {
            (both.size, both.rows, both.cols) = (Some(size), None, None);
        }
        both
    }

    /// A builder with these settings.
    ///
    /// # Errors
    /// If two of them say what a press does, or the stencil is none.
    pub fn builder(&self) -> Result<PuzzleBuilder> {
        if let [first, second, ..] = Vec::from_iter(self.presses())[..] {
            return Err(Error::input(format!(
                "both the {first} and the {second} say what a press does"
            ))
            .hint(match (first, second) {
                ("rule", "graph") => "on a graph, the only rule is neighbors",
                _ => "keep one",
            }));
        } else if self.is_directed() && self.graph.is_none() {
            return Err(Error::input("only a graph's edges can have directions").hint(message![
                "give a ",
                Setting::Graph,
                ", or leave out ",
                Setting::Directed
            ]));
        }
        if self.matrix.is_some() {
            self.check_no_stops()?;
        }
        let neighborhood =
            Neighborhood { is_directed: self.is_directed(), is_open: self.is_open() };
        let graph = self.graph.as_ref().map(|graph| graph.wiring(neighborhood)).transpose();
        let graph = graph.map_err(|error| error.about(Setting::Graph))?;
        let stencil = self.stencil.as_ref().map(Rule::from_stencil).transpose()?;
        let window = self.window.as_ref().map(Rule::from_window).transpose()?;
        Ok(PuzzleBuilder {
            preset: self.preset,
            rows: self.rows.or(self.size.map(Size::rows)),
            cols: self.cols.or(self.size.map(Size::cols)),
            shape: self.shape,
            rule: self.grid_rule().cloned().or(stencil).or(window),
            wiring: graph.or(self.wiring.clone()).or(self.matrix.clone()),
            holes: self.holes.clone(),
            topology: self.topology,
            dead: self.dead.clone(),
            goal: self.goal.clone(),
            states: self.states,
            symbols: self.symbols.clone(),
            is_reversible: self.reversible == Some(true),
            has_stops: self.stops == Some(true),
            is_lit_only: self.lit_only == Some(true),
            costs: self.costs.clone(),
        })
    }

    pub(crate) fn light_numbering(&self) -> Numbering {
        Numbering { size: self.size, names: self.names().map(|(lights, _)| lights.to_vec()) }
    }

    pub(crate) fn button_numbering(&self) -> Numbering {
        Numbering { size: self.size, names: self.names().map(|(_, buttons)| buttons.to_vec()) }
    }

    /// The names of the lights and of the buttons, where they are listed.
    fn names(&self) -> Option<(&[String], &[String])> {
        let of_graph = self.graph.as_ref().map(|graph| &graph.names);
        match self.wiring.as_ref().and_then(Wiring::names).or(of_graph)? {
            Names::Listed { lights, buttons, .. } => Some((lights, buttons)),
            Names::Numbered(_) => None,
        }
    }

    pub(crate) fn has_pattern_goal(&self) -> bool {
        matches!(self.goal, Some(Goal::Pattern(_) | Goal::Partial { .. }))
    }

    /// Whether the order of the presses matters.
    pub fn is_ordered(&self) -> bool {
        self.stops == Some(true) || self.lit_only == Some(true)
    }

    /// For a matrix, whose entries have lost their signs.
    pub(crate) fn check_no_stops(&self) -> Result<()> {
        if self.stops != Some(true) {
            return Ok(());
        }
        let fault = message![
            "the entries of a matrix are residues, but ",
            Setting::Stops,
            " needs amounts with their signs"
        ];
        Err(Error::input(fault).hint(message!["give them with ", Setting::Wiring]))
    }

    /// How its boards are read.
    pub fn notation(&self) -> Notation {
        let mut notation = self.lit.as_deref().into_iter().fold(Notation::new(), Notation::lit);
        if self.wiring.is_none() && self.graph.is_none() && self.matrix.is_none() {
            notation.said = self.said();
        }
        self.hole_mark.into_iter().fold(notation, Notation::hole_mark)
    }

    pub(super) fn said(&self) -> Said {
        Said { header: self.header, index: self.index, ..Said::default() }
    }

    /// Whether nothing says what a press does, not even a preset.
    pub(crate) fn has_default_rule(&self) -> bool {
        self.preset.is_none() && self.shape.is_none() && self.presses().next().is_none()
    }

    pub(super) fn is_directed(&self) -> bool {
        self.directed == Some(true)
    }

    /// Whether a press on a graph leaves its own vertex alone.
    fn is_open(&self) -> bool {
        self.rule == Some(Rule::NEIGHBORS)
    }

    /// The rule, unless it is about a graph.
    fn grid_rule(&self) -> Option<&Rule> {
        self.rule.as_ref().filter(|_| !(self.is_open() && self.graph.is_some()))
    }

    /// The keys of the given settings that say what a press does.
    pub(crate) fn presses(&self) -> impl Iterator<Item = &'static str> {
        let given = [
            self.grid_rule().and(Some("rule")),
            self.stencil.as_ref().and(Some("stencil")),
            self.window.as_ref().and(Some("window")),
            self.wiring.as_ref().and(Some("wiring")),
            self.graph.as_ref().and(Some("graph")),
            self.matrix.as_ref().and(Some("matrix")),
        ];
        given.into_iter().flatten()
    }

    pub(crate) fn forget_press(&mut self) -> &mut Self {
        (self.rule, self.stencil, self.window) = (None, None, None);
        (self.wiring, self.graph, self.matrix) = (None, None, None);
        self
    }
}
