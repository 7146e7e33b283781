//! The settings that are read from a text, whose meaning depends on the other settings.

use std::io::Read;

use super::forms;
use super::settings::Description;
use crate::base::{Result, limits};
use crate::format::board::{Contour, Key, read_cells, read_goal};
use crate::format::names::Places;
use crate::format::text::Notes;
use crate::format::wired::{graph, matrix, wiring};
use crate::puzzle::Rule;

impl Description {
    /// Takes what a press does from a wiring file.
    ///
    /// # Errors
    /// As for [`read_wiring`](crate::format::read_wiring).
    pub fn read_wiring(&mut self, input: impl Read, notes: &mut Notes) -> Result<()> {
        self.forget_press().wiring = Some(wiring::read(input, self.said(), notes)?);
        Ok(())
    }

    /// Takes what a press does from a graph file. Say first whether it is directed. The rule
    /// `neighbors` stays, and digraph6 sets `directed`.
    ///
    /// # Errors
    /// As for [`read_graph`](crate::format::read_graph).
    pub fn read_graph(&mut self, input: impl Read, notes: &mut Notes) -> Result<()> {
        let found = graph::read(input, self.graph_format, self.said(), notes)?;
        if found.marks.is_directed(self.is_directed())? {
            self.directed = Some(true);
        }
        let open = self.rule.take_if(|rule| *rule == Rule::NEIGHBORS);
        self.forget_press().rule = open;
        self.graph = Some(found.graph);
        Ok(())
    }

    /// Takes what a press does from a matrix file. Set the states first.
    ///
    /// # Errors
    /// As for [`read_matrix`](crate::format::read_matrix).
    pub fn read_matrix(&mut self, input: impl Read, notes: &mut Notes) -> Result<()> {
        self.check_no_stops()?;
        let states = self.forget_press().builder()?.state_count();
        let wiring = matrix::read(input, states, self.said(), notes)?;
        // Only a wiring has room for names.
        match wiring.names() {
            Some(_) => self.wiring = Some(wiring),
            None => self.matrix = Some(wiring),
        }
        Ok(())
    }

    /// Takes the holes from a pattern, which is typed as a board is. Set the shape first.
    ///
    /// # Errors
    /// As for [`read_pattern`](crate::format::read_pattern).
    pub fn read_holes(&mut self, input: impl Read, notes: &mut Notes) -> Result<()> {
        self.holes = Some(read_cells(input, &self.key_of_lights()?, notes)?.board);
        Ok(())
    }

    /// Takes the dead buttons from a pattern. Set the shape and the rule first.
    ///
    /// # Errors
    /// As for [`read_pattern`](crate::format::read_pattern).
    pub fn read_dead(&mut self, input: impl Read, notes: &mut Notes) -> Result<()> {
        self.dead = Some(read_cells(input, &self.key_of_buttons(false)?, notes)?.board);
        Ok(())
    }

    /// The key of a pattern that marks lights.
    pub(super) fn key_of_lights(&self) -> Result<Key> {
        let builder = self.builder()?;
        let places = builder.wiring.as_ref().map(Places::lights);
        Ok(Key {
            rows: places.as_ref().and(builder.rows),
            ..Key::of_pattern(Contour::of(&builder)?, places)
        })
    }

    /// The key of a pattern that marks buttons, which `has_names` for them or may have.
    pub(super) fn key_of_buttons(&mut self, has_names: bool) -> Result<Key> {
        self.dead = None;
        let builder = self.builder()?;
        let contour = if self.rule == Some(Rule::LINES) { None } else { Contour::of(&builder)? };
        let puzzle =
            (has_names || builder.wiring.is_some()).then(|| builder.build()).transpose()?;
        let places = puzzle.as_ref().and_then(Places::buttons);
        Ok(Key { rows: builder.wiring.and(builder.rows), ..Key::of_pattern(contour, places) })
    }

    /// Takes the goal from a text: `off`, `on`, `uniform`, or a pattern. Set all else first.
    ///
    /// # Errors
    /// As for [`read_goal`](crate::format::read_goal).
    pub fn read_goal(&mut self, mut input: impl Read, notes: &mut Notes) -> Result<()> {
        let mut start = Vec::new();
        input.by_ref().take(limits::LINE_BYTES.most).read_to_end(&mut start)?;
        self.goal = None;
        let is_symbol = |word: &&str| {
            self.symbols.iter().flatten().any(|symbol| symbol.eq_ignore_ascii_case(word))
        };
        let word = str::from_utf8(&start).ok().filter(|word| !is_symbol(word));
        self.goal = Some(match word.and_then(forms::goal_named) {
            Some(goal) => goal,
            None => read_goal(start.chain(input), &self.builder()?, &self.notation(), notes)?,
        });
        Ok(())
    }
}
