//! A sweep over graphs.

use std::fmt;
use std::io::Read;

use super::measure::{Effort, Values};
use super::windows::{Source, in_order};
use super::words::{self, MOST_VERTICES};
use super::{GraphRow, Measure};
use crate::base::{Error, Result, Setting, message};
use crate::format::{Description, GraphStream, NumberedGraph};
use crate::puzzle::{Goal, Puzzle};
use crate::research::Bounds;
use crate::run::{Budget, Call};

/// Measures the puzzle of each of any number of graphs.
///
/// ```
/// use unlit::Budget;
/// use unlit::format::Description;
/// use unlit::research::{GraphSweep, Measure};
///
/// let sweep = GraphSweep::new(&Description::default(), &[Measure::Nullity])?;
/// let path_and_triangle = "BW\nBw\n".as_bytes();
/// let rows = sweep.read(path_and_triangle, &Budget::new())?.collect::<Result<Vec<_>, _>>()?;
/// assert_eq!([rows[0].nullity, rows[1].nullity], [Some(0), Some(2)]);
/// # Ok::<(), unlit::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct GraphSweep {
    description: Description,
    measures: Vec<Measure>,
    /// The puzzle of a lone vertex.
    pub(crate) sample: Puzzle,
    toggles_own_vertex: bool,
    /// Whether the measures of a small graph can be had from words.
    fits_words: bool,
}

impl GraphSweep {
    /// The description may give the states, a goal that fits any graph, and the rule `neighbors`.
    ///
    /// # Errors
    /// If it has a setting that means nothing for a graph, or is tied to one.
    pub fn new(description: &Description, measures: &[Measure]) -> Result<Self> {
        let sample = description.on_any_graph()?;
        sample.check_plain("a sweep")?;
        let has_formula = |measure: &Measure| match measure {
            Measure::Nullity | Measure::Quiet => true,
            Measure::Solutions | Measure::Presses => *sample.goal() == Goal::Off,
            Measure::Worst | Measure::Distance => false,
        };
        Ok(Self {
            description: description.clone(),
            measures: Measure::distinct(measures),
            toggles_own_vertex: !sample.toggles(0).is_empty(),
            fits_words: sample.states() == 2 && measures.iter().all(has_formula),
            sample,
        })
    }

    /// What is measured, each once.
    pub fn measures(&self) -> &[Measure] {
        &self.measures
    }

    /// A row for each graph, in order, from all the budget's threads. It takes a few thousand graphs
    /// at a time at most, and stops after the first that is an error. The time limit is for each graph.
    pub fn run<I: IntoIterator<Item = Result<NumberedGraph>>>(
        &self,
        graphs: I,
        budget: &Budget,
    ) -> impl Iterator<Item = Result<GraphRow>> + use<I> {
        self.rows(graphs.into_iter(), budget)
    }

    /// As [`run`](Self::run), for lines of graph6, sparse6 or digraph6. No row waits for more input.
    ///
    /// # Errors
    /// If reading fails. A row is an error if its line is no graph.
    pub fn read<'a, R: Read + 'a>(
        &self,
        input: R,
        budget: &Budget,
    ) -> Result<impl Iterator<Item = Result<GraphRow>> + use<'a, R>> {
        Ok(self.rows(GraphStream::<'a>::open(input)?, budget))
    }

    fn rows<S: Source<Item = NumberedGraph>>(
        &self,
        graphs: S,
        budget: &Budget,
    ) -> impl Iterator<Item = Result<GraphRow>> + use<S> {
        let sweep = self.clone();
        let call = budget.call();
        call.begin("sweeping", 0);
        in_order(graphs, call, move |place, graph, effort, call| {
            sweep.measure(place, graph, effort, call).map_err(|error| graph.placed(error))
        })
    }

    /// The row takes the graph's code.
    #[inline(always)]
    fn measure(
        &self,
        place: u64,
        graph: &mut NumberedGraph,
        effort: Effort,
        call: &Call,
    ) -> Result<Option<GraphRow>> {
        if self.description.directed == Some(true) && !graph.is_directed() {
            return Err(Error::input("this graph gives no directions")
                .hint(message!["give digraph6, or leave out ", Setting::Directed]));
        }
        let mut neighbors = [0; MOST_VERTICES];
        if self.fits_words
            && let Some((toggles, edges)) = graph.in_words(&mut neighbors)?
        {
            for (vertex, toggled) in toggles.iter_mut().enumerate() {
                *toggled = *toggled & !(1 << vertex) | u64::from(self.toggles_own_vertex) << vertex;
            }
            if let Some(values) = words::measure(toggles, &self.measures) {
                return Ok(Some(GraphRow::new(
                    place,
                    toggles.len(),
                    edges,
                    graph.take_code(),
                    values,
                )));
            }
        }
        let list = graph.listed()?;
        let vertices = list.vertices;
        let edges = list.edges.len();
        let values = match vertices {
            0 => Some(self.of_no_vertices()),
            _ => {
                Values::of_puzzle(&self.description.on_graph(&list)?, &self.measures, effort, call)?
            }
        };
        Ok(values.map(|values| GraphRow::new(place, vertices, edges, graph.take_code(), values)))
    }

    /// A puzzle needs a light, but atlases of graphs begin with the one that has none.
    fn of_no_vertices(&self) -> Values {
        let no_presses = |it| self.measures.contains(&it).then_some(Bounds { lower: 0, upper: 0 });
        let values = Values::of_nullity(0, self.sample.states(), true, &self.measures);
        Values {
            nullity: if self.sample.modulus().is_prime() { values.nullity } else { None },
            presses: no_presses(Measure::Presses),
            worst: no_presses(Measure::Worst),
            ..values
        }
    }
}

impl Source for GraphStream<'_> {
    type Item = NumberedGraph;

    #[inline]
    fn next(&mut self) -> Option<Result<NumberedGraph>> {
        self.read().transpose()
    }

    #[inline]
    fn may_block(&mut self) -> bool {
        !self.has_next_at_hand()
    }
}

impl GraphSweep {
    /// How its puzzles differ from plain Lights Out on a graph.
    pub(crate) fn details(&self) -> Vec<String> {
        let rule = (!self.toggles_own_vertex).then(|| "rule neighbors".into());
        rule.into_iter().chain(self.sample.dials_and_goal()).collect()
    }
}

/// What the puzzles have in common, such as `graphs, 3 states`.
impl fmt::Display for GraphSweep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("graphs")?;
        self.details().iter().try_for_each(|part| write!(f, ", {part}"))
    }
}
