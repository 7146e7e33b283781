//! Putting a puzzle together, and refusing what means nothing.

use std::sync::Arc;

use super::{Board, Goal, Grid, Masks, Mechanism, Parts, Preset, Puzzle, Rule, Turning, Wiring};
use crate::algebra::{Bits, Digits, Modulus};
use crate::base::{Error, Result, Setting, counted, limits, message};
use crate::puzzle::{Size, Topology};

/// Describes a [`Puzzle`]. Whatever is left unset comes from the preset, by default POJ 2965:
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
    pub(crate) rule: Option<Rule>,
    pub(crate) wiring: Option<Wiring>,
    pub(crate) holes: Option<Board>,
    pub(crate) topology: Option<Topology>,
    pub(crate) dead: Option<Board>,
    pub(crate) goal: Option<Goal>,
    pub(crate) states: Option<u8>,
    pub(crate) is_reversible: bool,
}

impl PuzzleBuilder {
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

    /// Lets each button also turn backwards, at one press for each step.
    pub fn reversible(self, is_reversible: bool) -> Self {
        Self { is_reversible, ..self }
    }

    /// The number of states that the puzzle will have.
    pub fn state_count(&self) -> u8 {
        self.states.unwrap_or(self.base().0.states)
    }

    /// The puzzle. With no size set, it has that of its patterns, or else of its preset. A pattern
    /// of one row is folded to the puzzle's size.
    ///
    /// # Errors
    /// If the parts contradict each other, or past a limit.
    pub fn build(&self) -> Result<Puzzle> {
        let modulus = Modulus::new(self.state_count())
            .ok_or_else(|| Error::input("a light needs at least 2 states"))?;
        let (size, wiring) = (self.own_size()?, self.own_wiring());
        if !modulus.is_two() {
            limits::WIDE_CELLS.check(size.cells())?;
        }
        let (mechanism, button_size, has_grid) = match wiring {
            Some(wiring) => {
                self.check_wiring(&wiring, size)?;
                let is_laid_out = self.rows.or(self.cols).is_some() || self.wiring.is_none();
                let has_grid = is_laid_out && wiring.buttons() == wiring.lights();
                let button_size = if has_grid { size } else { wiring.buttons() };
                (Mechanism::Wired(wiring), button_size, has_grid)
            }
            None => {
                let rule = self.rule.as_ref().unwrap_or(self.base().0.rule).clone();
                (
                    Mechanism::ruled(rule, size, self.topology.unwrap_or(self.base().0.topology)),
                    size,
                    true,
                )
            }
        };
        let fold = |pattern: Board, what: &str, size: Size, states: u8| {
            self.folded(pattern, what, size, states)
        };
        let goal = match self.own_goal() {
            Goal::Pattern(cell) if cell.size().cells() == 1 => {
                cell.0.check("goal", cell.size(), modulus.get())?;
                let digits = Digits::filled(size.cells(), cell.get(0, 0), modulus);
                Goal::Pattern(Board(Grid::new(size, digits)))
            }
            Goal::Pattern(board) => Goal::Pattern(fold(board, "goal", size, modulus.get())?),
            Goal::Partial { board, free } => Goal::Partial {
                board: fold(board, "goal", size, modulus.get())?,
                free: fold(free, "goal", size, 2)?,
            },
            simple => simple,
        };
        let holes =
            self.holes.clone().map(|holes| fold(holes, "pattern of holes", size, 2)).transpose()?;
        let dead = self
            .dead
            .clone()
            .map(|dead| fold(dead, "pattern of dead buttons", button_size, 2))
            .transpose()?;
        let free = if let Goal::Partial { free, .. } = &goal { Some(free) } else { None };
        let holes = holes.as_ref();
        let masks = Masks {
            lights: outside([holes, None]),
            cared: outside([holes, free]),
            live: outside([holes, dead.as_ref()]),
        };
        let turning = Turning::new(self.is_reversible, modulus);
        Ok(Puzzle(Arc::new(Parts {
            size,
            button_size,
            has_grid,
            modulus,
            turning,
            mechanism,
            goal,
            masks,
        })))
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
        self.wiring.clone().or_else(|| self.rule.is_none().then(|| self.base().wiring())?)
    }

    /// The size of a board that was typed as one line of this many cells.
    pub(crate) fn size_of_line(&self, cells: usize) -> Result<Size> {
        let drawn = self.pattern_sizes().find(|size| size.rows() > 1);
        let (rows, cols) = match (self.rows, self.cols, drawn) {
            (Some(rows), Some(cols), _) => (rows, cols),
            (Some(rows), None, _) => (rows, cells.div_ceil(rows.max(1))),
            (None, Some(cols), _) => (cells.div_ceil(cols.max(1)), cols),
            _ if self.wiring.is_some() => (1, cells),
            (None, None, Some(size)) => (size.rows(), size.cols()),
            _ if self.base().0.size.cells() == cells => return Ok(self.base().0.size),
            _ if cells >= 9 && cells.isqrt().pow(2) == cells => {
                let side = cells.isqrt();
                return Err(Error::input(format!(
                    "one line of {cells} cells could be a row or a square"
                ))
                .hint(message![
                    "say ",
                    Setting::Size.set_to(side),
                    " or ",
                    Setting::Size.set_to(format!("1x{cells}"))
                ]));
            }
            _ => (1, cells),
        };
        let size = Size::new(rows, cols)?;
        if size.cells() != cells {
            return Err(Error::input(format!(
                "found {}, but {size} has {}",
                counted(cells, "cell"),
                size.cells()
            ))
            .hint(message!["check the board against ", Setting::Size]));
        }
        Ok(size)
    }

    fn pattern_sizes(&self) -> impl Iterator<Item = Size> {
        let goal = match &self.goal {
            Some(Goal::Pattern(cell)) if cell.size().cells() == 1 => None,
            Some(Goal::Pattern(board) | Goal::Partial { board, .. }) => Some(board),
            _ => None,
        };
        [self.holes.as_ref(), self.dead.as_ref(), goal].into_iter().flatten().map(Board::size)
    }

    fn own_size(&self) -> Result<Size> {
        if let (Some(rows), Some(cols)) = (self.rows, self.cols) {
            return Size::new(rows, cols);
        }
        if let Some(wiring) = &self.wiring {
            return self.size_of_line(wiring.lights().cells());
        }
        let fallback = match self.pattern_sizes().max_by_key(|size| size.rows()) {
            Some(line) if line.rows() == 1 => self.size_of_line(line.cells())?,
            drawn => drawn.unwrap_or(self.base().0.size),
        };
        Size::new(self.rows.unwrap_or(fallback.rows()), self.cols.unwrap_or(fallback.cols()))
    }

    fn check_wiring(&self, wiring: &Wiring, size: Size) -> Result<()> {
        let (lights, amount) = (wiring.lights().cells(), wiring.greatest_amount());
        let contradiction = if self.rule.is_some() {
            "a wiring already says what each press does, so it takes no rule".into()
        } else if self.topology.is_some_and(|topology| topology != Topology::Plane) {
            "a wiring has no edges to glue, so it takes no topology".into()
        } else if self.wiring.is_none() && size != self.base().0.size {
            format!("{} is played on {}, not on {size}", self.base(), self.base().0.size)
        } else if size.cells() != lights {
            format!("the wiring has {}, which do not make {size}", counted(lights, "light"))
        } else if self.holes.is_some() && wiring.buttons() != wiring.lights() {
            "a hole takes away a light with its button, but this wiring has not a button for each light".into()
        } else if amount >= self.state_count() {
            format!(
                "the wiring adds {amount} to a light that has only {} states",
                self.state_count()
            )
        } else {
            return Ok(());
        };
        Err(Error::input(contradiction))
    }

    fn folded(&self, mut pattern: Board, what: &str, size: Size, states: u8) -> Result<Board> {
        let has_no_shape = pattern.size().rows() == 1 || self.wiring.is_some() && size.rows() == 1;
        if has_no_shape && pattern.size().cells() == size.cells() {
            pattern.0.size = size;
        }
        pattern.0.check(what, size, states).map(|()| pattern)
    }
}

/// The cells that no pattern marks, unless that is all of them.
fn outside(patterns: [Option<&Board>; 2]) -> Option<Bits> {
    let marking = patterns.into_iter().flatten().filter(|pattern| !pattern.0.digits.is_zero());
    marking.map(|pattern| pattern.0.digits.support().inverted()).reduce(|mut kept, unmarked| {
        kept.keep(&unmarked);
        kept
    })
}
