"""Bad input raises ValueError or TypeError, which names the keyword and no flag."""

import inspect
import pickle
import re
import warnings

import networkx as nx
import numpy as np
import pytest
import scipy.sparse

import unlit
from unlit import _result, _types

LOOP = []
LOOP.append(LOOP)
ODD_VALUES = [
    *(True, 0, -1, 3, 256, 10**30, 10**5000, 0.5, float("nan"), float("inf"), 1j, object(), ...),
    *("", "?", "nonsense", "\0", "\ud800", "9" * 30, b"\xff\xfe\x00", [], [[]], [None], LOOP),
    *([[1], [1, 0]], [[[1]]], [-1], [[300]], [[0.5]], [10**30], ["a", ["b"]], [object()], [{}]),
    *({}, {1}, {"a": 1}, {"a": "b"}, {"a": [[1]]}, {"a": {"b": 999}}, {(): None}, range(0)),
    *(np.zeros((0, 3)), np.array(1), np.array([np.nan]), np.array([1j]), np.array([b"1"])),
    *(np.array(["2020"], "datetime64[Y]"), np.ma.masked_all(3), nx.Graph(), np.float32(2)),
    np.broadcast_to(np.uint8(1), (10**6, 10**6)),
    scipy.sparse.coo_array((10**9, 10**9)),
]
SOLVER = unlit.Solver(rule="plus", size=3)
CALLS = [
    (unlit.solve, {"board": "010/110/011"}),
    (unlit.solve, {"board": [1, 0, 1], "graph": nx.path_graph(3), "states": 3}),
    (unlit.Solver, {}),
    (SOLVER.solve, {"board": "010/110/011"}),
    (SOLVER.solve_many, {"boards": ["010/110/011"]}),
    (unlit.apply, {"board": "010/110/011", "presses": np.eye(3)}),
    (unlit.analyze, {}),
    (unlit.generate, {}),
    (unlit.sweep, {"sizes": 3}),
    (unlit.sweep, {"graphs": ["Bw"]}),
    (unlit.describe, {}),
    *((getattr(unlit.gf2, name), {"a": [[1]]}) for name in ("rank", "rref", "kernel", "inverse")),
    *((function, {"a": [[1]], "b": [1]}) for function in (unlit.gf2.solve, unlit.gf2.matmul)),
]
# Where a value is good by itself, the fault may be laid on what it contradicts.
CONTRADICTED = "board|presses|sizes|graphs|rule|wiring|b: "


@pytest.mark.parametrize(("function", "usual"), CALLS)
def test_no_value_gets_past_its_keyword(function, usual):
    keywords = set(inspect.signature(function).parameters)
    if "keywords" in keywords:
        keywords = keywords - {"keywords"} | _types.PuzzleKeywords.__optional_keys__
    faults = []
    for keyword in sorted(keywords):
        for place, value in enumerate(ODD_VALUES):
            try:
                with warnings.catch_warnings():
                    warnings.simplefilter("ignore", UserWarning)
                    function(**{**usual, keyword: value})
            except (ValueError, TypeError) as error:
                names_it = re.search(rf"\b{keyword}\b|^({CONTRADICTED})", str(error))
                if not names_it or re.search(r"--[a-z]", str(error)):
                    faults.append((keyword, place, str(error)))
    assert faults == []


@pytest.mark.parametrize(
    ("keywords", "error", "words"),
    [
        ({}, ValueError, "board: give one, or say all_on=True"),
        ({"board": "XO/OX"}, ValueError, 'say lit="X" or lit="O"'),
        ({"board": [0] * 9}, ValueError, "say size=3 or size=(1, 9)"),
        ({"board": "01/10\n\n11/00\n\n00/00"}, ValueError, "say batch=True"),
        ({"board": [[0, 1], [2, 0]]}, ValueError, "board: at [1, 0]: '2' is no state"),
        ({"board": [[0, 0.5]]}, ValueError, "board: the entry at [0, 1] is 0.5"),
        ({"board": np.array([[256]])}, ValueError, "board: at [0, 0]: '256' is no state"),
        ({"board": np.eye(2), "size": 3}, ValueError, "board: the board is 2×2"),
        ({"board": "1", "rules": "plus"}, TypeError, "rules=; try rule="),
        ({"board": "1", "rule": "cross"}, ValueError, "rule: there is no rule 'cross'"),
        ({"board": "1", "rule": "x", "matrix": "1"}, ValueError, "rule= and matrix="),
        ({"board": "1", "rule": "x", "graph": "a"}, ValueError, "rule: on a graph"),
        ({"board": "1", "graph": nx.Graph(), "directed": True}, ValueError, "needs a DiGraph"),
        ({"board": "1", "any": True, "limit": 2}, ValueError, "any=True and limit="),
        ({"board": "1", "all_on": True}, ValueError, "board= and all_on="),
        ({"board": "1", "picture": "a.gif"}, ValueError, "picture: "),
        ({"board": "1", "picture": "no/such/a.svg"}, FileNotFoundError, "no/such"),
        ({"board": "1", "matrix": [[2]]}, ValueError, "matrix: at [0, 0]: '2' is no state"),
        ({"board": "1", "wiring": {"A": "ab"}}, TypeError, "wiring['A']: "),
        ({"board": {7: 1}, "graph": nx.path_graph(2)}, ValueError, "board: there is no light 7"),
        ({"board": ["1", "12"], "batch": True}, ValueError, "board[1]: "),
        ({"all_on": True, "size": 10**6}, ValueError, "size: past the limit"),
        ({"all_on": True, "size": 9, "method": "bfs"}, ValueError, "method bfs does not fit"),
    ],
)
def test_a_message_says_where_and_what_to_do(keywords, error, words):
    with pytest.raises(error, match=re.escape(words)):
        unlit.solve(**keywords)


@pytest.mark.parametrize(
    ("function", "keywords", "words"),
    [
        (unlit.sweep, {"measures": "quiet"}, "try measure="),
        (unlit.generate, {"time_limt": 1}, "try time_limit="),
        (unlit.Solver, {"thread": 1}, "try threads="),
        (unlit.analyze, {"quiet_pattern": True}, "try quiet_patterns="),
        (unlit.solve, {"allon": True}, "try all_on="),
        *((unlit.masks, {name: 3}, "try states=") for name in ("mod", "modulus", "colors")),
        (unlit.solve, {"board": nx.path_graph(4)}, "say graph="),
        (unlit.analyze, {"graph": np.eye(3)}, "nx.from_numpy_array"),
        (unlit.solve, {"board": [0, 1], "graph": nx.path_graph(4)}, "the wiring has 4 lights"),
        (unlit.gf2.rank, {"a": [[2]]}, "pass a % 2"),
        (unlit.sweep, {"sizes": [(2, 3), (4, 5)]}, "cols="),
        (unlit.sweep, {"graphs": {"Bw": nx.petersen_graph()}}, ".values()"),
        (unlit.solve, {"board": {"1": "10/01"}, "batch": True}, ".values()"),
    ],
)
def test_a_near_miss_gets_the_next_step(function, keywords, words):
    with pytest.raises((TypeError, ValueError), match=re.escape(words)):
        function(**keywords)


def test_a_solver_takes_only_its_own_boards():
    with pytest.raises(ValueError, match=r"board: .*the board is 2×2, but the size given is 4×4"):
        unlit.Solver().solve("10/01")
    with pytest.raises(ValueError, match=r"boards\[0\]: the board is 3×2"):
        unlit.Solver(size=(2, 3)).solve_many(np.zeros((5, 3, 2)))
    with pytest.raises(ValueError, match=r"board: its puzzle \(2×2.* is not the solver's"):
        unlit.Solver(size=2, hole_mark="_").solve("1_/01")


def test_only_reversible_buttons_turn_back():
    with pytest.raises(ValueError, match=r"presses: .* reversible=True"):
        unlit.apply([[1]], [[-1]], states=3)
    assert unlit.apply([[1]], [[-1]], states=3, reversible=True).is_solved


def test_a_pickle_of_another_version_is_refused(monkeypatch):
    results = [SOLVER, SOLVER.solve(all_on=True), SOLVER.solve_many([]), unlit.sweep(sizes=1)]
    with monkeypatch.context() as later:
        later.setattr(_result, "PICKLE_VERSION", 3)
        pickles = [pickle.dumps(result) for result in results]
    for stored in pickles:
        with pytest.raises(ValueError, match="a pickle of version 3"):
            pickle.loads(stored)


def test_a_pickled_answer_is_replayed():
    stored = pickle.dumps(unlit.solve("110", rule="plus"))
    with pytest.raises(ValueError, match="not that of its board"):
        pickle.loads(stored.replace(b"[1,0,0]", b"[0,1,0]"))
