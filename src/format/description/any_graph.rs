//! A description that is played on one graph after another.

use super::settings::Description;
use crate::base::{Error, Result, Setting, message};
use crate::format::wired::graph::{EdgeList, NamedGraph};
use crate::puzzle::{Goal, Names, Puzzle};

impl Description {
    /// The puzzle of a lone vertex, unless some setting could not hold for every graph.
    pub(crate) fn on_any_graph(&self) -> Result<Puzzle> {
        let has_pattern = match &self.goal {
            Some(Goal::Pattern(board)) => board.size().cells() > 1,
            goal => matches!(goal, Some(Goal::Partial { .. })),
        };
        let tied = [
            (Setting::Size, self.size.is_some() || self.rows.or(self.cols).is_some()),
            (Setting::Wiring, self.wiring.is_some()),
            (Setting::Graph, self.graph.is_some()),
            (Setting::Matrix, self.matrix.is_some()),
            (Setting::Holes, self.holes.is_some()),
            (Setting::Dead, self.dead.is_some()),
            (Setting::Goal, has_pattern),
        ];
        const NEED: &str = "a sweep needs a puzzle that fits every graph";
        if let Some((setting, _)) = tied.into_iter().find(|tied| tied.1) {
            return Err(Error::input(NEED).hint(message!["leave out ", setting]));
        }
        let lone = EdgeList { vertices: 1, edges: Vec::new(), is_directed: false };
        self.on_graph(&lone).map_err(|error| error.within(NEED))
    }

    pub(crate) fn on_graph(&self, graph: &EdgeList) -> Result<Puzzle> {
        let EdgeList { vertices, edges, is_directed } = graph.clone();
        let graph = NamedGraph { vertices, edges: edges.into(), names: Names::Numbered(0) };
        let mut on_graph = self.clone();
        (on_graph.graph, on_graph.directed) = (Some(graph), Some(is_directed));
        on_graph.builder()?.build()
    }
}
