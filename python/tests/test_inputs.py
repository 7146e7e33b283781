"""The forms in which boards and puzzles may be given."""

import io
from fractions import Fraction

import networkx as nx
import numpy as np
import pandas as pd
import pytest
import scipy.sparse

import unlit

BOARD = np.array([[0, 1, 0, 1], [1, 1, 0, 0], [0, 1, 1, 0]])
FORMS = [
    BOARD.tolist(),
    BOARD.astype(bool).tolist(),
    tuple(map(tuple, BOARD)),
    list(BOARD),
    *(BOARD.astype(code) for code in [*"?bBhHiIqQefdO", ">i4"]),
    np.asfortranarray(BOARD, np.uint8),
    BOARD[::-1, ::-1].astype(np.uint8)[::-1, ::-1],
    BOARD.astype(bool).repeat(3, axis=1)[:, ::3],
    np.ma.masked_array(BOARD),
    BOARD * Fraction(1),
    pd.DataFrame(BOARD),
    scipy.sparse.csr_array(BOARD),
    ["0101", "1100", "0110"],
    [[False, "1", 0, True], [1, 1, 0, 0], [0, 1.0, 1, 0]],
    np.where(BOARD, "#", "."),
    "0101/1100/0110",
    str(BOARD),
    b"P1 4 3 010111000110",
    ".#.#\n##..\n.##.\n".encode("utf-16"),
]


@pytest.mark.parametrize("board", FORMS, ids=range(len(FORMS)))
def test_each_form_is_the_same_board(board):
    answer = unlit.solve(board, rule="plus")
    assert answer.board.tolist() == BOARD.tolist()
    assert answer == unlit.solve(BOARD, rule="plus")
    solver = unlit.Solver(rule="plus", size=(3, 4))
    assert solver.solve_many([board, board]).counts.tolist() == [answer.count] * 2


@pytest.mark.parametrize("states", [2, 3])
def test_a_large_board_is_packed_in_parts(states):
    board = np.random.default_rng(0).integers(2, size=(1100, 1001))
    board[-1, -1] = states - 1
    played = unlit.apply(board, np.zeros_like(board), rule="plus", states=states)
    np.testing.assert_array_equal(played.board, board)


def test_a_path_is_a_file_and_a_str_is_text(tmp_path):
    path = tmp_path / "board.txt"
    path.write_text("Level 7\n010\n110\n011\n")
    answer = unlit.solve(path, rule="plus")
    assert answer.summary.endswith("4 presses, proven fewest · board: line 1 set aside")
    with pytest.raises(ValueError, match="graph: a str is text"):
        unlit.analyze(graph=str(path))
    with pytest.raises(FileNotFoundError):
        unlit.solve(tmp_path / "missing.txt")
    with pytest.raises(TypeError, match="board: "):
        unlit.solve(io.StringIO("010"))


def test_a_flat_board_takes_the_size():
    answer = unlit.solve(BOARD.ravel(), rule="plus", size="3x4")
    assert answer.board.tolist() == BOARD.tolist()


def test_many_boards_in_each_form():
    solver, boards = unlit.Solver(rule="plus", size=(3, 4)), np.stack([BOARD, 1 - BOARD])
    counts = [solver.solve(board).count for board in boards]
    text = "0101/1100/0110\n1010/0011/1001\n"
    for many in (boards, boards.reshape(2, 12), boards.T.copy().T, iter(boards), text):
        assert solver.solve_many(many).counts.tolist() == counts
    assert solver.solve_many([]).presses.shape == solver.solve_many(boards[:0]).presses.shape
    answers = unlit.solve([*boards, "1"], rule="plus", batch=True)
    assert [answer.count for answer in answers] == [*counts, 1]


def test_numbers_are_read_as_on_the_command_line():
    assert unlit.solve(BOARD, rule="plus", lit="0").board.tolist() == (1 - BOARD).tolist()
    holed = unlit.solve([[1, 9], [1, 1]], rule="plus", hole_mark="9")
    assert holed == unlit.solve([[1, 0], [1, 1]], rule="plus", holes=[[0, 1], [0, 0]])


def test_symbols_come_before_numbers_but_results_count_from_zero():
    dials = {"rule": "plus", "symbols": [1, 2, 3], "goal": 3}
    answer = unlit.solve("1 2 2", **dials)
    assert (answer.board.tolist(), answer.presses.tolist()) == ([[0, 1, 1]], [[0, 2, 2]])
    with pytest.raises(ValueError, match="could be symbols, or states"):
        unlit.solve([1, 2, 2], **dials)
    for board in (["1", "2", "2"], answer):
        assert unlit.solve(board, **dials) == answer
        assert unlit.Solver(size=(1, 3), **dials).solve_many([board]).counts == [answer.count]


@pytest.mark.parametrize(
    ("symbols", "board"),
    [("N,E,S", {"b": "S"}), ("N,E,S", {"b": 2}), ("1,2,3", {"b": 3}), ("lo,mid,hi", ["lo", "hi"])],
)
def test_named_lights_take_symbols(symbols, board):
    assert unlit.solve(board, graph="a b", symbols=symbols).board == {"a": 0, "b": 2}


def test_a_shape_is_given_by_its_rows_or_as_its_grid():
    grid = np.array([[1, 0, 0], [0, 1, 1], [0, 0, 1]])
    solver = unlit.Solver(shape="hexagon", size=2)
    for board in (
        [[1, 0], [0, 1, 1], [0, 1]],
        [1, 0, 0, 1, 1, 0, 1],
        ["10", "011", "01"],
        grid > 0,
    ):
        assert unlit.solve(board, shape="hexagon").board.tolist() == grid.tolist()
        assert solver.solve_many([board]).lower_bounds == solver.solve_many([grid]).lower_bounds
    with pytest.raises(ValueError, match=r"board: .* outside the hexagon"):
        unlit.solve(grid[::-1], shape="hexagon")
    with pytest.raises(ValueError, match=r"boards\[1\]: .* outside the hexagon"):
        solver.solve_many(np.stack([grid, grid[::-1]]))


def test_lines_have_named_buttons_over_a_grid():
    answer = unlit.solve([[1, 1, 1]], rule="lines")
    assert answer.board.shape == (1, 3)
    assert answer.presses == {"row 1": 1, "column 1": 0, "column 2": 0, "column 3": 0}
    assert unlit.solve(answer, rule="lines", size=(1, 3), dead={"row 1"}).count == 3
    with pytest.raises(ValueError, match=r"dead: .* size="):
        unlit.solve(np.ones((3, 5)), rule="lines", dead={"column 1"})


def test_a_graph_keeps_its_own_nodes_and_their_order():
    nodes = [(2, "x"), "1", 1, frozenset([3]), "", "two\nlines", object()]
    graph = nx.path_graph(nodes)
    lit = nodes[1:4]
    for board in ([0, 1, 1, 1, 0, 0, 0], dict.fromkeys(lit, 1), set(lit)):
        answer = unlit.solve(board, graph=graph)
        assert list(answer.presses.items()) == [(node, node == 1) for node in nodes]
        assert answer.board == {node: node in lit for node in nodes}
    assert unlit.solve({}, graph=graph, goal=set(lit)).presses[1] == 1
    stuck = unlit.solve(set(lit), graph=graph, dead=set(nodes), nearest=True)
    assert stuck.nearest.cells == lit


def shuffled(graph):
    nodes = list(graph)
    other = nx.empty_graph([nodes[at] for at in np.random.default_rng(1).permutation(len(nodes))])
    other.add_edges_from(graph.edges)
    return other


@pytest.mark.parametrize(
    ("shape", "size"), [((3, 4), None), ((3, 4), (3, 4)), ((1, 5), None), ((4, 3, 2), None)]
)
def test_an_array_is_indexed_by_the_nodes_that_fill_it(shape, size):
    graph = shuffled(nx.grid_graph(shape[::-1]))
    array, puzzle = np.random.default_rng(2).integers(2, size=shape), {"graph": graph, "size": size}
    named = {node: array[node] for node in graph}
    for form in (array, array.tolist(), np.where(array, "#", ".")):
        assert unlit.solve(form, **puzzle).board == named
    for keyword in ("goal", "holes", "dead"):
        first, second = (unlit.describe(**puzzle, **{keyword: it}) for it in (array, named))
        assert first == second
    played = unlit.apply({}, array, **puzzle)
    assert played == unlit.apply({}, named, **puzzle)
    assert unlit.solve(played, **puzzle).board == played.board
    board, solver = np.zeros(shape), unlit.Solver(**puzzle)
    for node, state in played.board.items():
        board[node] = state
    expected = solver.solve_many([played.board]).presses
    assert expected.any()
    for many in (board[None], iter([board])):
        np.testing.assert_array_equal(solver.solve_many(many).presses, expected)


def test_a_result_on_a_grid_is_indexed_by_node_too():
    answer = unlit.solve(unlit.solve(BOARD), graph=shuffled(nx.grid_2d_graph(3, 4)))
    assert answer.board == dict(np.ndenumerate(BOARD))


@pytest.mark.parametrize("keyword", ["board", "goal", "holes", "dead", "presses"])
@pytest.mark.parametrize(
    ("puzzle", "words"),
    [
        ({"graph": nx.grid_2d_graph(3, 4)}, "size="),
        ({"graph": nx.path_graph(12)}, r"size=\(4, 3\)"),
        ({"graph": "\n".join(nx.generate_edgelist(nx.path_graph(12), data=False))}, "size="),
        ({"wiring": {at: [at] for at in range(12)}}, "size="),
    ],
)
def test_any_other_array_needs_a_layout(keyword, puzzle, words):
    usual, array = {"board": {}, "presses": {}, **puzzle}, np.zeros((4, 3))
    with pytest.raises(ValueError, match=rf"{keyword}: an array of 4×3 .*{words}"):
        unlit.apply(**usual | {keyword: array})
    for form in (array.reshape(1, 12), array.reshape(12, 1)):
        assert unlit.apply(**usual | {keyword: form}).is_solved


def test_a_size_lays_a_graph_out():
    answer = unlit.solve(BOARD, graph=nx.path_graph(12), size=(3, 4))
    assert answer.board == dict(enumerate(BOARD.flat))
    with pytest.raises(ValueError, match=r"boards\[0\]: an array of 3×4"):
        unlit.Solver(graph=nx.path_graph(12)).solve_many([BOARD])


def test_a_series_goes_by_its_index_if_that_has_names():
    graph = nx.path_graph("cab")
    for board in (pd.Series({"a": 0, "b": 0, "c": 1}), pd.Series([1, 0, 0])):
        assert unlit.solve(board, graph=graph).board == {"c": 1, "a": 0, "b": 0}
    assert unlit.solve(pd.Series([1, 0]), graph=nx.path_graph([1, 0])).board == {0: 1, 1: 0}


def test_a_graph_replaces_the_press_of_a_puzzle_file():
    file = unlit.describe(graph=nx.DiGraph([(0, 1)]), rule="neighbors")
    assert unlit.masks(puzzle=file).tolist() == [[0, 1], [0, 0]]
    assert unlit.masks(puzzle=file, graph=nx.path_graph(2)).all()
    assert unlit.masks(graph=nx.DiGraph([(0, 1)]), directed=False).all()


def test_parallel_edges_loops_and_weights_change_nothing():
    graph = nx.MultiGraph([(0, 1), (0, 1), (1, 1), (1, 2, {"weight": 2})])
    assert (unlit.masks(graph=graph, states=3) == unlit.masks(graph=nx.path_graph(3))).all()


def test_the_names_in_a_text_may_be_given_as_numbers():
    assert unlit.solve({1: 1, "2": 1}, graph="1 2\n2 3\n3 4").presses["1"] == 1


def test_a_wiring_may_have_amounts_and_an_order():
    wiring = {"lights": [10, 2, "idle"], 0: {2: 2}, 1: [10]}
    answer = unlit.solve([1, 1, 0], wiring=wiring, states=3)
    assert (answer.board, answer.presses) == ({10: 1, 2: 1, "idle": 0}, {0: 1, 1: 2})
    assert list(unlit.solve(all_on=True, wiring={"A": [10, 2]}).board) == [2, 10]


def test_repeated_entries_of_a_sparse_matrix_add():
    matrix = scipy.sparse.coo_array(([1, 1, -1, 0], ([0, 0, 1, 1], [0, 0, 1, 0])))
    assert unlit.masks(matrix=matrix, states=5).tolist() == [[2, 0], [0, 4]]
    assert matrix.nnz == 4


def test_nearest_cells_index_the_board():
    answer = unlit.solve(np.eye(5, k=4), rule="plus", nearest=True)
    left = unlit.apply(answer, answer, rule="plus").board
    assert answer.nearest.cells == [tuple(cell) for cell in np.argwhere(left)] != []


def test_a_text_with_two_readings_names_the_keyword_that_settles_it():
    with pytest.raises(ValueError, match=r"graph: .*header=True"):
        unlit.analyze(graph="hub gate\n1 2\n2 3\n")
    assert unlit.analyze(graph="hub gate\n1 2\n2 3\n", header=True).rank == 3


def test_a_pack_that_falls_short_warns():
    with pytest.warns(UserWarning, match="count: "):
        pack = unlit.generate(rule="plus", size=3, fewest=1, distinct=True, count=5)
    assert len(pack) == 3
    again = unlit.generate(rule="plus", size=3, fewest=1, distinct=True, count=3, seed=pack.seed)
    assert len(again) == 3
    random = unlit.generate(size=9)
    assert unlit.generate(size=9, seed=random.seed) == random != unlit.generate(size=9)


def test_a_picture_is_saved_whole(tmp_path):
    answer, path = unlit.solve(BOARD), tmp_path / "board.PNG"
    path.write_text("old")
    path.chmod(0o600)
    answer.save(str(path))
    assert path.read_bytes().startswith(b"\x89PNG")
    assert path.stat().st_mode & 0o777 == 0o600
    (tmp_path / "folder.svg").mkdir()
    with pytest.raises(IsADirectoryError):
        answer.save(tmp_path / "folder.svg")
    assert sorted(file.name for file in tmp_path.iterdir()) == ["board.PNG", "folder.svg"]


def test_a_picture_never_replaces_an_input(tmp_path):
    path = tmp_path / "board.svg"
    path.write_text("010/110/011")
    with pytest.raises(ValueError, match="board: the picture would replace"):
        unlit.solve(path, picture=path)
    assert path.read_text() == "010/110/011"


def test_booleans_need_an_order_as_numbers_do():
    wiring = {"A": ["owl"], "B": ["fox"], "C": ["bear"]}
    with pytest.raises(ValueError, match="needs an order"):
        unlit.solve([True, False, False], wiring=wiring)
    with pytest.raises(ValueError, match="needs an order"):
        unlit.Solver(wiring=wiring).solve_many(np.eye(3, dtype=bool))


def test_the_labels_of_a_matrix_name_its_lights_and_buttons():
    matrix = pd.DataFrame([[1, 0, 0], [1, 1, 0], [0, 1, 1]], index=[*"abc"], columns=[*"ABC"])
    board = pd.DataFrame({"on": [1, 0, 0]}, index=[*"cba"])
    for puzzle in [{"matrix": matrix}, {"wiring": dict(matrix.items())}]:
        assert unlit.solve(board, **puzzle).presses == {"A": 0, "B": 0, "C": 1}
    with pytest.raises(TypeError, match="give matrix="):
        unlit.masks(wiring={"A": [True, False], "B": [False, True]})


def test_labels_that_count_from_0_may_name_lights_in_another_order():
    wiring = {"lights": [2, 1, 0], "A": [0], "B": [1], "C": [2]}
    answer = unlit.solve(pd.Series({0: 1, 1: 0, 2: 0}), wiring=wiring)
    assert answer.presses == {"A": 1, "B": 0, "C": 0}


def test_a_result_keeps_the_holes_that_its_board_marked():
    keywords = {"rule": "plus", "hole_mark": "x"}
    answer = unlit.solve("0x/11", **keywords)
    assert unlit.solve(answer, **keywords).count == answer.count == 1
    assert unlit.apply(answer, answer, **keywords).is_solved
