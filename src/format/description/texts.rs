//! The settings that are read from a text, whose meaning depends on the other settings.

use std::io::Read;

use super::{Description, forms};
use crate::base::{Result, limits};
use crate::format::Notes;
use crate::format::board::Contour;
use crate::format::pattern::{read_goal, read_marks};
use crate::format::wired::{graph, matrix, wiring};
use crate::puzzle::Rule;

impl Description {
    /// Takes what a press does from a wiring file. Set the states first.
    ///
    /// # Errors
    /// As for [`read_wiring`](crate::format::read_wiring).
    pub fn read_wiring(&mut self, input: impl Read, notes: &mut Notes) -> Result<()> {
        let states = self.forget_press().builder()?.state_count();
        self.wiring = Some(wiring::read(input, states, self.header, notes)?);
        Ok(())
    }

    /// Takes what a press does from a graph file. Say first whether it is directed. The rule
    /// `neighbors` stays, and digraph6 sets `directed`.
    ///
    /// # Errors
    /// As for [`read_graph`](crate::format::read_graph).
    pub fn read_graph(&mut self, input: impl Read, notes: &mut Notes) -> Result<()> {
        let found = graph::read(input, self.graph_format, self.header, notes)?;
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
        let states = self.forget_press().builder()?.state_count();
        self.matrix = Some(matrix::read(input, states, self.header, notes)?);
        Ok(())
    }

    /// Takes the holes from a pattern, which is typed as a board is. Set the shape first.
    ///
    /// # Errors
    /// As for [`read_pattern`](crate::format::read_pattern).
    pub fn read_holes(&mut self, input: impl Read, notes: &mut Notes) -> Result<()> {
        self.holes = Some(read_marks(input, Contour::of(&self.builder()?)?, notes)?);
        Ok(())
    }

    /// Takes the dead buttons from a pattern. Set the shape and the rule first.
    ///
    /// # Errors
    /// As for [`read_pattern`](crate::format::read_pattern).
    pub fn read_dead(&mut self, input: impl Read, notes: &mut Notes) -> Result<()> {
        self.dead = Some(read_marks(input, self.contour_of_buttons()?, notes)?);
        Ok(())
    }

    pub(super) fn contour_of_buttons(&self) -> Result<Option<Contour>> {
        if self.rule == Some(Rule::LINES) { Ok(None) } else { Contour::of(&self.builder()?) }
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
