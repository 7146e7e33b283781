//! Sweeps over graphs, against brute force, the solver and a published table.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::io::{self, Read};
use std::ops::ControlFlow;

use unlit::format::{Description, NumberedGraph};
use unlit::research::{GraphRow, GraphSweep, Measure, Tally};
use unlit::{Budget, ErrorKind, Goal, Rule};

use crate::seeded::{Dice, Seed, check};

/// Row `a` says which vertices an edge leads to from `a`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Adjacency(Vec<Vec<bool>>);

impl Adjacency {
    fn random(vertices: usize, is_directed: bool, dice: &mut Dice) -> Self {
        let odds = dice.pick(&[1, 2, 2, 3, 10, 40]);
        let mut rows = vec![vec![false; vertices]; vertices];
        for [a, b] in pairs(vertices).filter(|[a, b]| a < b) {
            rows[a][b] = dice.one_in(odds);
            rows[b][a] = if is_directed { dice.one_in(odds) } else { rows[a][b] };
        }
        Self(rows)
    }

    fn edges(&self) -> Vec<[usize; 2]> {
        pairs(self.0.len()).filter(|&[a, b]| self.0[a][b]).collect()
    }

    /// From McKay's description of the formats.
    fn code(&self, is_directed: bool) -> String {
        let count = self.0.len();
        let bits = pairs(count).filter(|[a, b]| is_directed || b < a).map(|[a, b]| self.0[a][b]);
        let sixes = Vec::from_iter(Vec::from_iter(bits).chunks(6).map(|six| {
            six.iter().zip((0..6).rev()).map(|(&bit, place)| usize::from(bit) << place).sum()
        }));
        let size = if count < 63 { vec![count] } else { vec![63, 0, count / 64, count % 64] };
        let digits = size.into_iter().chain(sixes).map(|six: usize| char::from(63 + six as u8));
        is_directed.then_some('&').into_iter().chain(digits).collect()
    }
}

fn pairs(count: usize) -> impl Iterator<Item = [usize; 2]> {
    (0..count).flat_map(move |a| (0..count).map(move |b| [a, b]))
}

fn sweep(measures: &[Measure]) -> GraphSweep {
    GraphSweep::new(&Description::default(), measures).unwrap()
}

fn read(sweep: &GraphSweep, text: &str) -> Vec<GraphRow> {
    sweep.read(text.as_bytes(), &Budget::new()).unwrap().map(Result::unwrap).collect()
}

/// Quiet patterns, solutions and fewest presses.
fn counts(row: &GraphRow) -> (u128, u128, Option<u64>) {
    let [quiet, solutions] = [&row.quiet, &row.solutions].map(|it| it.as_ref().unwrap().to_u128());
    (quiet.unwrap(), solutions.unwrap(), row.presses.map(|presses| presses.exact().unwrap()))
}

#[test]
fn measures_match_brute_force() {
    fn property(Seed(seed): Seed) {
        let dice = &mut Dice::new(seed);
        let (states, is_directed) = (dice.pick(&[2usize, 2, 2, 3, 4]), dice.one_in(2));
        let (is_reversible, toggles_own, goal) =
            (dice.one_in(2), dice.one_in(2), dice.pick(&[0, 0, 0, 1]));
        let vertices = dice.below(1 + 1000usize.ilog(states) as usize);
        let graph = Adjacency::random(vertices, is_directed, dice);

        let (mut quiet, mut solutions, mut fewest) = (0, 0, None::<u64>);
        for number in 0..states.pow(vertices as u32) {
            let times = |button: usize| number / states.pow(button as u32) % states;
            let added = |light| {
                let toggles =
                    |&button: &usize| graph.0[button][light] || toggles_own && button == light;
                (0..vertices).filter(toggles).map(times).sum::<usize>()
            };
            quiet += u128::from((0..vertices).all(|light| added(light) % states == 0));
            if (0..vertices).all(|light| (1 + added(light)) % states == goal) {
                let cost =
                    |times: usize| if is_reversible { times.min(states - times) } else { times };
                let count = (0..vertices).map(times).map(cost).sum::<usize>() as u64;
                (solutions, fewest) =
                    (solutions + 1, Some(fewest.map_or(count, |it| it.min(count))));
            }
        }

        let mut description = Description::default();
        (description.states, description.reversible) = (Some(states as u8), Some(is_reversible));
        description.rule = (!toggles_own).then_some(Rule::NEIGHBORS);
        description.goal = Some(if goal == 0 { Goal::Off } else { Goal::On });
        let measures = [Measure::Nullity, Measure::Quiet, Measure::Solutions, Measure::Presses];
        let sweep = GraphSweep::new(&description, &measures).unwrap();
        let listed = if is_directed { NumberedGraph::directed } else { NumberedGraph::new };
        let graphs = [listed(vertices, graph.edges()), graph.code(is_directed).parse()];
        for row in sweep.run(graphs, &dice.budget()).map(Result::unwrap) {
            assert_eq!(counts(&row), (quiet, solutions, fewest), "{graph:?}");
            assert_eq!(row.nullity, (states != 4).then(|| quiet.ilog(states as u128) as usize));
            let edges = graph.edges().len() / if is_directed { 1 } else { 2 };
            assert_eq!((row.vertices, row.edges), (vertices, edges));
        }
    }
    check(300, property as fn(Seed));
}

/// The goal 0 is all off too, but as a pattern it is left to the solver.
#[test]
fn words_match_the_solver_on_both_sides_of_64_vertices() {
    fn property(Seed(seed): Seed) {
        let dice = &mut Dice::new(seed);
        let (vertices, is_directed) =
            (dice.pick(&[11, 16, 17, 33, 58, 62, 63, 64, 65]), dice.one_in(2));
        let code = Adjacency::random(vertices, is_directed, dice).code(is_directed);
        let measures = [Measure::Nullity, Measure::Quiet, Measure::Solutions, Measure::Presses];
        let mut description = Description::default();
        description.rule = dice.one_in(2).then_some(Rule::NEIGHBORS);
        let rows = |description: &_, measures| {
            read(&GraphSweep::new(description, measures).unwrap(), &code)
        };
        let [by_words, nullity_alone] =
            [&measures[..], &measures[..1]].map(|it| rows(&description, it));
        description.goal = Some(Goal::Pattern("0".parse().unwrap()));
        let by_solver = rows(&description, &measures);
        assert_eq!((&by_words, nullity_alone[0].nullity), (&by_solver, by_solver[0].nullity));
    }
    check(100, property as fn(Seed));
}

/// Each connected graph on one more vertex, once. Such a graph stays connected without some vertex.
fn grown(graphs: &BTreeSet<Adjacency>) -> BTreeSet<Adjacency> {
    let mut larger = BTreeSet::new();
    for Adjacency(rows) in graphs {
        for neighbors in 1..1usize << rows.len() {
            let mut rows = rows.clone();
            let last = Vec::from_iter((0..=rows.len()).map(|vertex| neighbors >> vertex & 1 == 1));
            rows.iter_mut().zip(&last).for_each(|(row, &is_joined)| row.push(is_joined));
            rows.push(last);
            larger.insert(canonical(&rows));
        }
    }
    larger
}

/// The least among the renumberings in which the degrees ascend.
fn canonical(rows: &[Vec<bool>]) -> Adjacency {
    let degree = |vertex: usize| rows[vertex].iter().filter(|&&is_joined| is_joined).count();
    let orders = rows.iter().fold(vec![Vec::new()], |orders: Vec<Vec<usize>>, _| {
        let longer = |order: Vec<usize>| {
            let rest = Vec::from_iter((0..rows.len()).filter(|vertex| !order.contains(vertex)));
            let least = rest.iter().map(|&vertex| degree(vertex)).min();
            let next = rest.into_iter().filter(move |&vertex| Some(degree(vertex)) == least);
            next.map(move |vertex| [&order[..], &[vertex]].concat())
        };
        orders.into_iter().flat_map(longer).collect()
    });
    let renumbered = |order: &Vec<usize>| {
        Adjacency(order.iter().map(|&a| order.iter().map(|&b| rows[a][b]).collect()).collect())
    };
    orders.iter().map(renumbered).min().unwrap()
}

/// The connected graphs are OEIS A001349, and those of nullity 0 are A334443.
#[test]
fn connected_graphs_have_their_published_tally() {
    let (mut graphs, mut tally) =
        (BTreeSet::from([Adjacency(vec![vec![false]])]), Tally::new(&[Measure::Nullity]));
    for vertices in 1..=7 {
        graphs = if vertices > 1 { grown(&graphs) } else { graphs };
        let stream = String::from_iter(graphs.iter().map(|graph| graph.code(false) + "\n"));
        read(&sweep(&[Measure::Nullity]), &stream).iter().for_each(|row| tally.add(row));
    }
    let (mut all, mut solvable) = ([0; 7], [0; 7]);
    for row in serde_json::to_value(&tally).unwrap().as_array().unwrap() {
        let [vertices, nullity, count] =
            ["vertices", "nullity", "count"].map(|key| row[key].as_u64().unwrap());
        all[vertices as usize - 1] += count;
        solvable[vertices as usize - 1] += if nullity == 0 { count } else { 0 };
    }
    assert_eq!((all, solvable), ([1, 1, 2, 6, 21, 112, 853], [1, 0, 1, 2, 9, 33, 290]));
}

#[test]
fn rows_keep_their_order_and_few_graphs_are_held() {
    let (taken, budget) = (Cell::new(0), Budget::new().threads(3).unwrap());
    let endless = (0..).map(|place: usize| {
        taken.set(place + 1);
        NumberedGraph::new(place % 7, [])
    });
    for (row, place) in sweep(&[Measure::Nullity]).run(endless, &budget).zip(0..30_000) {
        let row = row.unwrap();
        assert_eq!((row.graph, row.vertices), (place as u64 + 1, place % 7));
        assert!(taken.get() < place + 10_000);
    }
}

/// Gives its pieces one to a read, and fails if asked for more.
struct Pieces<'a>(std::slice::Iter<'a, &'a str>);

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.next().expect("a row waited for more input").as_bytes().read(buffer)
    }
}

#[test]
fn no_row_waits_for_more_input() {
    let pieces = ["B", "w", "\nA_\n\nA?\nB"];
    let rows = sweep(&[Measure::Nullity]).read(Pieces(pieces.iter()), &Budget::new()).unwrap();
    assert_eq!(Vec::from_iter(rows.take(3).map(|row| row.unwrap().nullity.unwrap())), [2, 1, 0]);
}

#[test]
fn a_stream_may_mix_formats_and_line_ends() {
    let text =
        "\u{feff}>>graph6<<Bw\r\n\r\n# a remark\n  :Fa@x^ \r>>sparse6<<\n&DI?AO?\n:B_C\nB~\n?";
    let rows = read(&sweep(&[Measure::Nullity]), text);
    let seen = Vec::from_iter(
        rows.iter().map(|row| (row.code.as_deref().unwrap(), row.vertices, row.edges)),
    );
    // The second and third are McKay's examples. The fourth repeats an edge, and the fifth is padded with ones.
    assert_eq!(
        seen,
        [
            ("Bw", 3, 3),
            (":Fa@x^", 7, 4),
            ("&DI?AO?", 5, 4),
            (":B_C", 3, 2),
            ("B~", 3, 3),
            ("?", 0, 0)
        ]
    );
}

#[test]
fn a_loop_is_an_edge_that_changes_no_press() {
    let mut description = Description::default();
    description.rule = Some(Rule::NEIGHBORS);
    for measures in [&[Measure::Nullity][..], &[Measure::Nullity, Measure::Worst]] {
        let sweep = GraphSweep::new(&description, measures).unwrap();
        let graphs = [NumberedGraph::new(1, [[0, 0]]), "&@_".parse()];
        for row in sweep.run(graphs, &Budget::new()).map(Result::unwrap) {
            assert_eq!((row.edges, row.nullity), (1, Some(1)));
        }
    }
}

#[test]
fn a_faulty_line_is_an_error_in_its_place() {
    for (line, reason) in [
        ("1 2", "only the characters"),
        ("Bww", "need 1 bytes"),
        (";Bw", "incremental"),
        (":A~~", "past its last vertex"),
        ("~~~~~~~~", "past the limit"),
        ("B\0", "not text"),
    ] {
        let text = format!("Bw\n\nBw\n{line}\nBw\n");
        let rows = Vec::from_iter(
            sweep(&[Measure::Nullity]).read(text.as_bytes(), &Budget::new()).unwrap(),
        );
        let error = rows[2].as_ref().unwrap_err();
        assert!(
            rows[1].is_ok() && error.line() == Some(4) && error.to_string().contains(reason),
            "{error}"
        );
    }
    assert_eq!(NumberedGraph::new(2, [[0, 2]]).unwrap_err().kind(), ErrorKind::Input);
}

#[test]
fn a_cancelled_sweep_ends_in_an_error() {
    let budget = Budget::new().on_progress(|_| ControlFlow::Break(()));
    let endless = std::iter::repeat_with(|| "Bw".parse());
    let last = sweep(&[Measure::Nullity]).run(endless, &budget).last().unwrap();
    assert_eq!(last.unwrap_err().kind(), ErrorKind::Interrupted);
}
