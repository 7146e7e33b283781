//! The settings of a puzzle. `sizing` finds its size, and `assembly` puts it together.

mod assembly;
mod sizing;

use super::{Board, Goal, Preset, Rule, Shape, Size, Symbols, Topology, Wiring};
use crate::base::Result;

/// Describes a [`Puzzle`](crate::Puzzle). Whatever is left unset comes from the preset, by default POJ 2965:
/// the rule `row-column`, on 4×4.
///
/// ```
/// use unlit::{Puzzle, Rule, Size, Topology};
///
/// let puzzle = Puzzle::builder()
///     .rule(Rule::KNIGHT)
///     .size(Size::new(5, 6)?)
///     .topology(Topology::Torus)
///     .states(3)
///     .build()?;
/// assert_eq!(puzzle.to_string(), "5×6 torus, rule knight, 3 states");
/// # Ok::<(), unlit::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct PuzzleBuilder {
    pub(crate) preset: Option<Preset>,
    pub(crate) rows: Option<usize>,
    pub(crate) cols: Option<usize>,
    pub(crate) shape: Option<Shape>,
    pub(crate) rule: Option<Rule>,
    pub(crate) wiring: Option<Wiring>,
    pub(crate) holes: Option<Board>,
    pub(crate) topology: Option<Topology>,
    pub(crate) dead: Option<Board>,
    pub(crate) goal: Option<Goal>,
    pub(crate) states: Option<u8>,
    pub(crate) symbols: Option<Vec<String>>,
    pub(crate) is_reversible: bool,
    pub(crate) has_stops: bool,
    pub(crate) is_lit_only: bool,
    pub(crate) costs: Option<Vec<u32>>,
}

impl PuzzleBuilder {
    /// Its own settings, and else those of `other`. Those that belong together go together.
    pub(crate) fn or(self, other: Self) -> Self {
        let has_press = self.rule.is_some() || self.wiring.is_some();
        let has_states = self.states.is_some() || self.symbols.is_some();
        // The size of a shape is its side, which a size that was given without it is not.
        let keeps_size = self.shape.is_none() || other.shape.is_some();
        Self {
            preset: self.preset.or(other.preset),
            rows: self.rows.or(if keeps_size { other.rows } else { None }),
            cols: self.cols.or(if keeps_size { other.cols } else { None }),
            shape: self.shape.or(other.shape),
            rule: if has_press { self.rule } else { other.rule },
            wiring: if has_press { self.wiring } else { other.wiring },
            holes: self.holes.or(other.holes),
            topology: self.topology.or(other.topology),
            dead: self.dead.or(other.dead),
            goal: self.goal.or(other.goal),
            states: if has_states { self.states } else { other.states },
            symbols: self.symbols.or(other.symbols),
            is_reversible: self.is_reversible || other.is_reversible,
            has_stops: self.has_stops || other.has_stops,
            is_lit_only: self.is_lit_only || other.is_lit_only,
            costs: self.costs.or(other.costs),
        }
    }

    /// Takes from this preset whatever else is left unset.
    pub fn preset(self, preset: Preset) -> Self {
        Self { preset: Some(preset), ..self }
    }

    /// Sets the size. With a wiring that has a button for each light, this lays both out as a grid.
    pub fn size(self, size: Size) -> Self {
        self.rows(size.rows()).cols(size.cols())
    }

    /// Sets the number of rows alone.
    pub fn rows(self, rows: usize) -> Self {
        Self { rows: Some(rows), ..self }
    }

    /// Sets the number of columns alone.
    pub fn cols(self, cols: usize) -> Self {
        Self { cols: Some(cols), ..self }
    }

    /// Gives the board an outline. The size is then its side, and the rule by default
    /// [`Rule::HEX`].
    pub fn shape(self, shape: Shape) -> Self {
        Self { shape: Some(shape), ..self }
    }

    /// Sets what a press does on a grid.
    pub fn rule(self, rule: Rule) -> Self {
        Self { rule: Some(rule), ..self }
    }

    /// Connects buttons to lights, in the place of a rule.
    pub fn wiring(self, wiring: Wiring) -> Self {
        Self { wiring: Some(wiring), ..self }
    }

    /// Glues the grid's edges.
    pub fn topology(self, topology: Topology) -> Self {
        Self { topology: Some(topology), ..self }
    }

    /// Marks cells that have no light and no button. Lines and stencils pass over them.
    pub fn holes(self, holes: Board) -> Self {
        Self { holes: Some(holes), ..self }
    }

    /// Marks buttons that cannot be pressed.
    pub fn dead(self, dead: Board) -> Self {
        Self { dead: Some(dead), ..self }
    }

    /// Sets the board to reach.
    pub fn goal(self, goal: Goal) -> Self {
        Self { goal: Some(goal), ..self }
    }

    /// Gives each light this many states, from 2 to 255. A press adds one, modulo that.
    pub fn states(self, states: u8) -> Self {
        Self { states: Some(states), ..self }
    }

    /// Names the states, from state 0 on, and so sets their number. Boards are read and drawn in
    /// these symbols.
    pub fn symbols(self, symbols: impl IntoIterator<Item: Into<String>>) -> Self {
        Self { symbols: Some(symbols.into_iter().map(Into::into).collect()), ..self }
    }

    /// Lets each button also turn backwards, at one press for each step.
    pub fn reversible(self, is_reversible: bool) -> Self {
        Self { is_reversible, ..self }
    }

    /// Makes states stop at their ends, as sliders do: a press is allowed only if it takes no light
    /// past its first or last state. A wiring's amounts then count with their sign.
    pub fn stops(self, has_stops: bool) -> Self {
        Self { has_stops, ..self }
    }

    /// Allows a press only while the button's own light is on. It needs two states.
    pub fn lit_only(self, is_lit_only: bool) -> Self {
        Self { is_lit_only, ..self }
    }

    /// Gives each button in turn a cost for each step, from 1 to 1,000,000. The total is then
    /// minimized, in the place of the number of presses.
    pub fn costs(self, costs: impl IntoIterator<Item = u32>) -> Self {
        Self { costs: Some(costs.into_iter().collect()), ..self }
    }

    /// The number of states that the puzzle will have.
    pub fn state_count(&self) -> u8 {
        let named =
            self.symbols.as_ref().map(|symbols| symbols.len().clamp(2, u8::MAX.into()) as u8);
        named.or(self.states).unwrap_or(self.base().0.states)
    }

    pub(crate) fn own_symbols(&self) -> Result<Option<Symbols>> {
        self.symbols.as_ref().map(|names| Symbols::new(names, self.states)).transpose()
    }

    pub(crate) fn base(&self) -> Preset {
        self.preset.unwrap_or_default()
    }

    pub(crate) fn own_goal(&self) -> Goal {
        self.goal.clone().unwrap_or_else(|| self.base().goal())
    }

    pub(crate) fn is_uniform(&self) -> bool {
        self.goal
            .as_ref()
            .map_or_else(|| self.base().goal() == Goal::Uniform, |goal| *goal == Goal::Uniform)
    }

    pub(crate) fn own_wiring(&self) -> Option<Wiring> {
        self.wiring.clone().or_else(|| {
            (self.rule.is_none() && self.shape.is_none()).then(|| self.base().wiring())?
        })
    }
}
