//! The settings of a puzzle, and the one function that resolves them.

use std::io::Read;
use std::sync::{Arc, OnceLock};

use serde::Deserialize;

use super::options::options;
use super::{Given, Remarks, Text};
use crate::base::{Error, Result, Setting, at_most_one, message, quoted};
use crate::format::data::CellData;
use crate::format::description::{
    CostData, FileFormat, FileVersion, GraphData, MatrixData, Numbering, WiringData,
};
use crate::format::{Description, GraphFormat, Notes, NumberedGraph, read_pattern};
use crate::minimize::Search;
use crate::puzzle::{Board, Method, Preset, Puzzle, PuzzleBuilder, Rule, Shape, Size, Topology};

options! {
    /// Describes a puzzle. The order in which the fields are set does not matter.
    Settings {
        /// A puzzle file, which the other settings override.
        puzzle: Option<Given<Description>> as "string | PuzzleOptions",
        /// With `version`, it lets the keys of a parsed puzzle file stand as options.
        format: Option<FileFormat> as "\"unlit-puzzle\"",
        /// See `format`.
        version: Option<FileVersion> as "number",
        /// A known game or judge, which gives whatever is left unset.
        preset: Option<Preset> as "Preset",
        /// The rows and columns, or the side of a square. By default, the board's.
        size: Option<GivenSize> as "number | readonly [number, number] | string",
        /// The number of rows alone.
        rows: Option<usize> as "number",
        /// The number of columns alone.
        cols: Option<usize> as "number",
        /// An outline whose rows grow and shrink. The size is then its side.
        shape: Option<Shape> as "Shape",
        /// What a press toggles. By default, its row and its column.
        rule: Option<Rule> as "Rule",
        /// Any rule, centred on the button.
        stencil: Option<Given<CellData>> as "Pattern",
        /// A pattern that must lie wholly on the board, with the button at its top left.
        window: Option<Given<CellData>> as "Pattern",
        /// How the edges are glued.
        topology: Option<Topology> as "Topology",
        /// The cells that have no light and no button.
        holes: Option<Given<CellData>> as "Pattern",
        /// The symbol for a hole in a board's text.
        hole_mark: Option<char> as "string",
        /// The buttons that cannot be pressed.
        dead: Option<Given<CellData>> as "Pattern",
        /// `off`, `on`, `uniform`, a state, or a pattern in which `?` or `null` is any state.
        goal: Option<Given<CellData>> as "Goal",
        /// The number of states of a light, from 2 to 255.
        states: Option<u8> as "number",
        /// The names of the states, in which a board's text is read.
        symbols: Option<Vec<String>> as "readonly string[]",
        /// Whether a button also turns backwards.
        reversible: Option<bool> as "boolean",
        /// Whether states stop at their ends, as sliders do, and do not wrap round.
        stops: Option<bool> as "boolean",
        /// Whether a button can be pressed only while its own light is on.
        lit_only: Option<bool> as "boolean",
        /// What a step of each button costs, from 1 to 1,000,000. The total is then minimized.
        costs: Option<Given<CostData>> as "Costs",
        /// Named buttons and lights.
        wiring: Option<Given<WiringData>> as "Wiring | string",
        /// A graph, on which a press toggles a vertex and its neighbors.
        graph: Option<Given<GraphData>> as "Graph | string",
        /// Whether a graph's edge leads only from its first end to its second.
        directed: Option<bool> as "boolean",
        /// A row for each light and a column for each button.
        matrix: Option<Given<MatrixData>> as "Matrix | string",
        /// The symbols that mean "on" in a board's text.
        lit: Option<String> as "string",
        /// Whether a text's first line is a header, where it could be either.
        header: Option<bool> as "boolean",
        /// Whether a table's first column is an index, where it could be either.
        index: Option<bool> as "boolean",
        /// How a graph's text is written, where it could be several.
        graph_format: Option<GraphFormat> as "GraphFormat",
    }
}

/// A size that has not been held against the limits yet.
#[derive(Clone, Debug, Deserialize)]
#[serde(untagged, expecting = "a size is [rows, columns], or one number for a square")]
pub enum GivenSize {
    /// The side.
    Square(usize),
    /// The rows and the columns.
    Rectangle([usize; 2]),
    /// As in `5x6`.
    Text(String),
}

impl GivenSize {
    fn resolve(self) -> Result<Size> {
        let size = match self {
            Self::Square(side) => Size::square(side),
            Self::Rectangle([rows, cols]) => Size::new(rows, cols),
            Self::Text(text) => text.parse(),
        };
        size.map_err(|error| error.about(Setting::Size))
    }
}

impl Settings {
    /// Reads every text, each after all that its meaning depends on.
    ///
    /// # Errors
    /// If settings exclude each other, or one of them cannot be read.
    pub fn resolve(self) -> Result<Setup> {
        self.check()?;
        let remarks = Remarks::default();
        let file = match self.puzzle {
            Some(Given::Text(text)) => {
                text.read(Setting::Puzzle, &remarks, |bytes, _| Description::read(bytes))?
            }
            Some(Given::Data(file)) => file,
            None => Description::default(),
        };
        let mut plain = Description::default();
        plain.preset = self.preset;
        plain.size = self.size.map(GivenSize::resolve).transpose()?;
        plain.rows = self.rows;
        plain.cols = self.cols;
        plain.shape = self.shape;
        plain.rule = self.rule.clone();
        plain.stencil =
            press_pattern(Setting::Stencil, self.stencil, Rule::from_stencil, &remarks)?;
        plain.window = press_pattern(Setting::Window, self.window, Rule::from_window, &remarks)?;
        plain.topology = self.topology;
        plain.hole_mark = self.hole_mark;
        plain.states = self.states;
        plain.symbols = self.symbols;
        plain.reversible = self.reversible;
        plain.stops = self.stops;
        plain.lit_only = self.lit_only;
        plain.lit = self.lit;
        plain.header = self.header;
        plain.index = self.index;
        plain.graph_format = self.graph_format;
        // The file's lists and patterns that stay: those over lights, and those over buttons.
        let goal = (file.has_pattern_goal() && self.goal.is_none()).then_some(Setting::Goal);
        let holes = (file.holes.is_some() && self.holes.is_none()).then_some(Setting::Holes);
        let costs = (file.costs.is_some() && self.costs.is_none()).then_some(Setting::Costs);
        let dead = (file.dead.is_some() && self.dead.is_none()).then_some(Setting::Dead);
        let kept_over_lights = goal.or(holes).map(|setting| (setting, file.light_numbering()));
        let kept_over_buttons = costs.or(dead).map(|setting| (setting, file.button_numbering()));
        let mut description = file.overridden_by(plain);

        // A matrix depends on the states. Only a graph has directions, and it comes
        // with the rule that was given beside it, not with that of a puzzle file.
        let has_graph = self.graph.is_some();
        let directed = description.directed.take();
        let replaces_graph = self.wiring.is_some() || self.matrix.is_some();
        let mut reading = Reading { description, remarks };
        reading.add(
            Setting::Wiring,
            self.wiring,
            Description::read_wiring,
            Description::take_wiring,
        )?;
        reading.add(
            Setting::Matrix,
            self.matrix,
            Description::read_matrix,
            Description::take_matrix,
        )?;
        reading.description.directed =
            self.directed.or(if replaces_graph { None } else { directed });
        reading.add(
            Setting::Graph,
            self.graph,
            Description::read_graph,
            Description::take_graph,
        )?;
        if has_graph {
            reading.description.rule = self.rule;
        }

        check_kept(kept_over_lights, || reading.description.light_numbering())?;
        check_kept(kept_over_buttons, || reading.description.button_numbering())?;

        // Patterns depend on the shape, and on the names of the lights and the buttons.
        reading.add(
            Setting::Holes,
            self.holes,
            Description::read_holes,
            Description::take_holes,
        )?;
        reading.add(Setting::Dead, self.dead, Description::read_dead, Description::take_dead)?;
        reading.add(
            Setting::Costs,
            self.costs,
            Description::read_costs,
            Description::take_costs,
        )?;
        reading.add(Setting::Goal, self.goal, Description::read_goal, Description::take_goal)?;
        Ok(Setup::new(reading.description, reading.remarks, None))
    }

    fn check(&self) -> Result<()> {
        let has_graph = self.graph.is_some();
        if has_graph && self.rule.as_ref().is_some_and(|rule| *rule != Rule::NEIGHBORS) {
            let error = Error::input("on a graph, the only rule is neighbors").hint("leave it out");
            return Err(error.about(Setting::Rule));
        }
        at_most_one(&[
            (Setting::Rule, self.rule.is_some() && !has_graph),
            (Setting::Stencil, self.stencil.is_some()),
            (Setting::Window, self.window.is_some()),
            (Setting::Wiring, self.wiring.is_some()),
            (Setting::Graph, has_graph),
            (Setting::Matrix, self.matrix.is_some()),
        ])?;
        check_not_a_path(Setting::Wiring, &self.wiring)?;
        check_not_a_path(Setting::Graph, &self.graph)?;
        // In a puzzle file, `rows` and `cols` may stand beside `size`, and override it.
        let has_size = self.size.is_some() && self.format.is_none();
        at_most_one(&[(Setting::Size, has_size), (Setting::Rows, self.rows.is_some())])?;
        at_most_one(&[(Setting::Size, has_size), (Setting::Cols, self.cols.is_some())])?;
        if self.graph_format.is_some() && !matches!(self.graph, Some(Given::Text(_))) {
            let fault = message!["it is about the text of ", Setting::Graph, ", and there is none"];
            return Err(Error::input(fault).about(Setting::GraphFormat));
        } else if self.states.is_some_and(|states| states < 2) {
            return Err(Error::input("a light needs at least 2 states").about(Setting::States));
        }
        Ok(())
    }
}

/// A setting that stays from a puzzle file must still be over the same lights or buttons.
fn check_kept(kept: Option<(Setting, Numbering)>, now: impl FnOnce() -> Numbering) -> Result<()> {
    match kept {
        Some((setting, before)) if now().differs_from(&before) => {
            let fault = message!["the puzzle file gives ", setting, " for other lights or buttons"];
            Err(Error::input(fault).hint("give that flag too"))
        }
        _ => Ok(()),
    }
}

/// One word would be a lone vertex, but is far likelier to be the name of a file.
fn check_not_a_path<T>(setting: Setting, given: &Option<Given<T>>) -> Result<()> {
    let Some(Given::Text(Text::Inline(bytes))) = given else { return Ok(()) };
    let text = String::from_utf8_lossy(bytes);
    let is_code = setting == Setting::Graph && text.parse::<NumberedGraph>().is_ok();
    if text.trim().contains([' ', '\t', '\n', '\r', ',']) || is_code {
        return Ok(());
    }
    let error =
        Error::input(format!("{} is one word, and no {}", quoted(text.trim()), setting.name()));
    Err(error.hint("a string is text; to read a file, pass its Path or its content").about(setting))
}

/// A stencil or a window, which must make a rule.
fn press_pattern(
    setting: Setting,
    given: Option<Given<CellData>>,
    rule_of: fn(&Board) -> Result<Rule>,
    remarks: &Remarks,
) -> Result<Option<Board>> {
    let pattern = match given {
        Some(Given::Text(text)) => text.read(setting, remarks, read_pattern),
        Some(Given::Data(cells)) => cells.into_pattern(),
        None => return Ok(None),
    };
    let checked = pattern.and_then(|pattern| rule_of(&pattern).map(|_| Some(pattern)));
    checked.map_err(|error| error.about(setting))
}

struct Reading {
    description: Description,
    remarks: Remarks,
}

impl Reading {
    /// Adds a setting to the description: by `read` if it is a text, and else by `take`.
    fn add<T>(
        &mut self,
        setting: Setting,
        given: Option<Given<T>>,
        read: fn(&mut Description, Box<dyn Read + Send>, &mut Notes) -> Result<()>,
        take: fn(&mut Description, T) -> Result<()>,
    ) -> Result<()> {
        let Self { description, remarks } = self;
        match given {
            Some(Given::Text(text)) => {
                text.read(setting, remarks, |bytes, notes| read(description, bytes, notes))
            }
            Some(Given::Data(data)) => {
                take(description, data).map_err(|error| error.about(setting))
            }
            None => Ok(()),
        }
    }
}

/// Settings that have been resolved. A board may still add the size and holes. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Setup(Arc<Resolved>);

#[derive(Debug)]
struct Resolved {
    description: Description,
    remarks: Remarks,
    /// It is kept, since making it wires up a graph.
    builder: OnceLock<PuzzleBuilder>,
    fixed: Option<Fixed>,
}

/// The one puzzle that all boards must belong to, and how it was factored.
#[derive(Debug)]
pub(super) struct Fixed {
    pub puzzle: Puzzle,
    pub method: Method,
    pub search: Search,
}

impl From<Description> for Setup {
    fn from(description: Description) -> Self {
        Self::new(description, Remarks::default(), None)
    }
}

impl Setup {
    pub(super) fn new(description: Description, remarks: Remarks, fixed: Option<Fixed>) -> Self {
        Self(Arc::new(Resolved { description, remarks, builder: OnceLock::new(), fixed }))
    }

    /// The settings, as a puzzle file holds them.
    pub fn description(&self) -> &Description {
        &self.0.description
    }

    /// How the settings were read.
    pub fn remarks(&self) -> Remarks {
        self.0.remarks.copy()
    }

    /// A builder with these settings.
    ///
    /// # Errors
    /// If they contradict each other.
    pub fn builder(&self) -> Result<PuzzleBuilder> {
        if let Some(builder) = self.0.builder.get() {
            return Ok(builder.clone());
        }
        let builder = self.description().builder()?;
        Ok(self.0.builder.get_or_init(|| builder).clone())
    }

    /// The puzzle, where no board has a say in it.
    ///
    /// # Errors
    /// If the settings contradict each other, or past a limit.
    pub fn puzzle(&self) -> Result<Puzzle> {
        self.fixed().map_or_else(|| self.builder()?.build(), |fixed| Ok(fixed.puzzle.clone()))
    }

    /// Whether a wiring or a graph has given the lights and the buttons names.
    pub fn has_names(&self) -> bool {
        self.builder()
            .is_ok_and(|builder| builder.wiring.is_some_and(|wiring| wiring.names().is_some()))
    }

    pub(super) fn fixed(&self) -> Option<&Fixed> {
        self.0.fixed.as_ref()
    }
}
