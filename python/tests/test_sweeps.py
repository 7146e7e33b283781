"""Sweeps, against the command line and into pandas."""

import pickle

import networkx as nx
import pandas as pd
import pytest

import command_line as cli
import unlit

COUNTS = ("solutions", "quiet")


def expected_rows(*words, stdin=""):
    rows = cli.objects("sweep", *words, stdin=stdin)
    return [
        {key: int(it) if key in COUNTS and it else it for key, it in row.items()} for row in rows
    ]


@pytest.mark.parametrize(
    "keywords",
    [
        {"rule": "plus", "sizes": "1..5", "measure": "nullity,solutions,presses,worst"},
        {"shape": "hexagon", "sizes": "1..4", "measure": "nullity,presses"},
        {"stencil": "101/010/100", "sizes": "2..4", "cols": "3..5", "measure": "presses"},
        {"rule": "king", "states": 6, "topology": "torus", "sizes": "1..4", "measure": "quiet"},
    ],
)
@pytest.mark.parametrize("tally", [{}, {"tally": True}])
def test_sizes(keywords, tally, tmp_path):
    keywords = keywords | tally
    table = unlit.sweep(**keywords)
    assert table == expected_rows(*cli.flags(**keywords, picture=tmp_path / "other.svg"))
    copy = pickle.loads(pickle.dumps(table))
    assert (copy, copy.summary) == (table, table.summary)
    assert copy._repr_svg_() == (tmp_path / "other.svg").read_text()


@pytest.mark.parametrize(
    "keywords",
    [
        {"measure": "nullity,quiet,solutions,presses,worst"},
        {"measure": "presses,quiet", "states": 4, "tally": True},
        {"measure": "nullity", "rule": "neighbors", "tally": True},
    ],
)
def test_graphs(keywords, tmp_path):
    graphs, path = nx.graph_atlas_g()[:60], tmp_path / "atlas.g6"
    lines = [nx.to_graph6_bytes(graph, header=False) for graph in graphs]
    path.write_bytes(b"".join(lines))
    expected = expected_rows(*cli.flags(**keywords, graphs=path, picture=tmp_path / "other.svg"))
    with path.open() as file:
        for coded in (path, path.read_text(), lines, file):
            assert unlit.sweep(graphs=coded, **keywords) == expected
    renamed = (nx.relabel_nodes(graph, lambda node: (node, "x")) for graph in graphs)
    table = unlit.sweep(graphs=renamed, **keywords)
    assert table == [{key: row[key] for key in row if key != "code"} for row in expected]
    assert pickle.loads(pickle.dumps(table))._repr_svg_() == (tmp_path / "other.svg").read_text()


@pytest.mark.parametrize("directed", [None, True, False])
def test_directed_graphs(directed):
    graphs = [nx.gnp_random_graph(6, 0.4, seed, directed=True) for seed in range(30)]
    shared = {"directed": directed, "states": 3, "goal": 2}
    expected = [unlit.solve(all_on=True, graph=graph, **shared).count for graph in graphs]
    table = unlit.sweep(graphs=graphs, measure="presses", **shared)
    assert [row["presses"] for row in table] == expected


def test_what_a_generator_of_graphs_raises_comes_through():
    def graphs():
        yield nx.path_graph(3)
        raise LookupError

    with pytest.raises(LookupError):
        unlit.sweep(graphs=graphs())
    with pytest.raises(ValueError, match=r"graphs\[1\]: "):
        unlit.sweep(graphs=["Bw", "B"])
    assert unlit.sweep(graphs=[]) == []


def test_sizes_may_be_any_list():
    def sizes(**keywords):
        return [(row["rows"], row["cols"]) for row in unlit.sweep(rule="plus", **keywords)]

    assert sizes(sizes=range(5, 0, -2)) == [(5, 5), (3, 3), (1, 1)]
    assert sizes(sizes=[1, 2], cols=[7, 3, 4]) == [(r, c) for r in (1, 2) for c in (7, 3, 4)]
    assert sizes(rows=2, cols=iter([3, 4])) == [(2, 3), (2, 4)]


def test_large_counts_are_integers_in_a_data_frame():
    table = unlit.sweep(rule="plus", sizes=[5, 5119], measure=["nullity", "solutions"])
    frame = pd.DataFrame(table)
    assert list(frame.columns) == ["rows", "cols", "nullity", "solutions"]
    assert frame["nullity"][1] == 4096
    assert list(frame["solutions"]) == [2 ** int(nullity) for nullity in frame["nullity"]]
    assert unlit.analyze(rule="plus", size=1000).solvable_boards == 2**1_000_000
    assert unlit.analyze(stencil="1", size=70, states=6).solvable_boards == 6**4900


def test_what_is_not_proven_is_none():
    table = unlit.sweep(rule="plus", sizes=159, measure="presses", time_limit=0.01)
    assert table[0]["presses"] is None
    assert table[0]["presses_lower"] < table[0]["presses_upper"]
    assert "time_limit=" in table.summary


def test_a_caution_is_a_warning():
    with pytest.warns(UserWarning, match='say goal="off"'):
        unlit.sweep(preset="xl25", sizes=3, measure="presses")


def test_a_summary_names_the_puzzle():
    assert unlit.sweep(sizes=3).summary.startswith("1 size, rule row-column · ")
    table = unlit.sweep(graphs=["Bw"], rule="neighbors", states=3)
    assert table.summary.startswith("1 graph, rule neighbors, 3 states that wrap round · ")


def test_a_family_of_graphs_is_drawn_in_order():
    cubes = [nx.hypercube_graph(n) for n in range(1, 5)]
    assert "place of the graph" in unlit.sweep(graphs=cubes)._repr_svg_()
    assert "2 to 16 vertices" in unlit.sweep(graphs=cubes, tally=True)._repr_svg_()
