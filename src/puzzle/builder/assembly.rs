//! Putting a puzzle together, and refusing what means nothing.

use std::sync::Arc;

use super::PuzzleBuilder;
use crate::algebra::{Bits, Digits, Modulus};
use crate::base::{Error, Result, counted, limits};
use crate::puzzle::{
    Board, Goal, Grid, Masks, Mechanism, Parts, Puzzle, Restrictions, Rule, Size, Topology,
    Turning, Wiring, window,
};

impl PuzzleBuilder {
    /// The puzzle. With no size set, it has that of its patterns, or else of its preset. A pattern
    /// of one row is folded to the puzzle's size.
    ///
    /// # Errors
    /// If the parts contradict each other, or past a limit.
    pub fn build(&self) -> Result<Puzzle> {
        let modulus = Modulus::of_states(self.state_count())?;
        let (symbols, size) = (self.own_symbols()?, self.own_size()?);
        if !modulus.is_two() {
            limits::WIDE_CELLS.check(size.cells())?;
        }
        let mechanism = self.mechanism(size, modulus)?;
        let in_a_row =
            if !self.lays_out(&mechanism) { mechanism.buttons_in_a_row(size) } else { None };
        let button_size = in_a_row.unwrap_or(size);
        let has_grid = in_a_row.is_none();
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
        let unmarked =
            |pattern: Option<&Board>| pattern.map(|pattern| pattern.0.digits.support().inverted());
        let lights =
            Bits::common([unmarked(holes.as_ref()), self.shape.map(|shape| shape.mask(size))]);
        let under_buttons = if mechanism != Mechanism::Lines { lights.clone() } else { None };
        let masks = Masks {
            cared: Bits::common([lights.clone(), unmarked(free)]),
            live: Bits::common([
                under_buttons,
                unmarked(dead.as_ref()),
                window::places(&mechanism, lights.as_ref()),
            ]),
            lights,
        };
        // Where states stop, a step back differs from a step forwards even with two of them.
        let turning = if self.has_stops && self.is_reversible {
            Turning::BothWays(modulus.get())
        } else {
            Turning::new(self.is_reversible, modulus)
        };
        let mut puzzle = Puzzle(Arc::new(Parts {
            size,
            button_size,
            has_grid,
            shape: self.shape,
            modulus,
            symbols,
            turning,
            mechanism,
            goal,
            masks,
            restrictions: Restrictions { stops: self.has_stops, own_lights: None },
            costs: None,
        }));
        let own_lights = self.is_lit_only.then(|| puzzle.find_own_lights()).transpose()?;
        let costs = self.costs.as_ref().map(|costs| puzzle.fitted_costs(costs)).transpose()?;
        let parts = Arc::make_mut(&mut puzzle.0);
        parts.restrictions.own_lights = own_lights;
        parts.costs = costs;
        Ok(puzzle)
    }

    fn mechanism(&self, size: Size, modulus: Modulus) -> Result<Mechanism> {
        if let Some(wiring) = self.own_wiring() {
            self.check_wiring(&wiring, size)?;
            return wiring.modulo(modulus, self.has_stops).map(Mechanism::Wired);
        }
        let rule = self.rule.clone();
        // Among holes, each place of a window must be tried cell by cell.
        if let Some(window) = rule
            .as_ref()
            .filter(|rule| rule.is_window() && (self.holes.is_some() || self.shape.is_some()))
        {
            limits::CONNECTIONS.check(size.cells() as u64 * window.offsets().len() as u64)?;
        }
        if let Some(shape) = self.shape {
            if self.is_glued() {
                return Err(Error::input(format!(
                    "a {shape} has no edges to glue, so it takes no topology"
                )));
            }
            return Ok(Mechanism::ruled(rule.unwrap_or(Rule::HEX), size, Topology::Plane));
        }
        let rule = rule.unwrap_or_else(|| self.base().0.rule.clone());
        if rule == Rule::LINES && self.is_glued() {
            return Err(Error::input(
                "the rule lines toggles whole rows and columns, so it takes no topology",
            ));
        }
        Ok(Mechanism::ruled(rule, size, self.topology.unwrap_or(self.base().0.topology)))
    }

    /// Whether it is a wiring whose buttons stand at their lights, on a grid.
    fn lays_out(&self, mechanism: &Mechanism) -> bool {
        let is_sized = self.rows.or(self.cols).is_some() || self.wiring.is_none();
        is_sized
            && matches!(mechanism, Mechanism::Wired(wiring) if wiring.buttons() == wiring.lights())
    }

    fn is_glued(&self) -> bool {
        self.topology.is_some_and(|topology| topology != Topology::Plane)
    }

    fn check_wiring(&self, wiring: &Wiring, size: Size) -> Result<()> {
        let lights = wiring.lights().cells();
        let amount = wiring.greatest_amount();
        let contradiction = if self.rule.is_some() {
            "a wiring already says what each press does, so it takes no rule".into()
        } else if self.shape.is_some() {
            "a wiring has no rows to grow and shrink, so it takes no shape".into()
        } else if self.is_glued() {
            "a wiring has no edges to glue, so it takes no topology".into()
        } else if self.wiring.is_none() && size != self.base().0.size {
            format!("{} is played on {}, not on {size}", self.base(), self.base().0.size)
        } else if size.cells() != lights {
            format!("the wiring has {}, which do not make {size}", counted(lights, "light"))
        } else if self.holes.is_some() && wiring.buttons() != wiring.lights() {
            "a hole takes away a light with its button, but this wiring has not a button for each light".into()
        } else if amount >= self.state_count() {
            format!(
                "the wiring turns a light by {amount}, but it has only {} states",
                self.state_count()
            )
        } else {
            return Ok(());
        };
        Err(Error::input(contradiction))
    }
}
