"""The package against the command line, on seeded puzzles of every kind."""

import json
import pickle

import numpy as np
import pytest

import command_line as cli
import unlit
from kinds import KINDS, typed

MODES = [{}, {"any": True}, {"nearest": True}, {"limit": 3}, {"all": True}, {"cross_check": True}]


@pytest.fixture(params=range(2))
def rng(request):
    return np.random.default_rng(request.param)


@pytest.fixture(params=KINDS)
def puzzle(request, rng, tmp_path):
    return KINDS[request.param](rng, tmp_path)


def flat(cells):
    return np.array(list(cells.values())) if isinstance(cells, dict) else np.ravel(cells)


def dense(places, index, value, length):
    """From the JSON's list of what is not 0."""
    cells = np.zeros(length, int)
    for place in places:
        cells[place[index] - 1] = place[value]
    return cells.tolist()


def as_flag(puzzle, board):
    """The command line's board, written from the states alone."""
    cells = flat(board) if isinstance(board, dict) else board
    symbols = puzzle.keywords.get("symbols")
    return "--board=" + typed(np.array(symbols.split(","))[cells] if symbols else cells)


def boards(puzzle, rng):
    """One that is solvable, and one that differs from it in a light."""
    level = unlit.generate(seed=rng.integers(1000), **puzzle.keywords)[0]
    board = flat(level.board) if isinstance(level.board, dict) else level.board
    other = board.copy()
    cell = rng.choice(
        np.flatnonzero(flat(level.holes) == 0) if level.holes is not None else board.size
    )
    other.flat[cell] = (other.flat[cell] + 1) % level.states
    return board, other


def assert_attributes_match(answer, expected):
    for field in ("status", "rows", "cols", "states", "count", "lower_bound", "rank", "nullity"):
        assert getattr(answer, field) == expected.get(field)
    assert (answer.method, answer.goal) == (expected["method"], expected.get("goal"))
    lights = len(flat(answer.board))
    for own, other in [(answer, expected), (answer.nearest, expected.get("nearest"))]:
        assert (own is None or own.presses is None) == ("presses" not in (other or {}))
        if own and own.presses is not None:
            presses = flat(own.presses).tolist()
            assert presses == dense(other["presses"], "button", "times", len(presses))
    if answer.nearest:
        assert answer.nearest.wrong == len(answer.nearest.cells) == expected["nearest"]["wrong"]
    own_witnesses = answer.witnesses or [answer.witness]
    for own, other in zip(own_witnesses, expected.get("witnesses", [expected]), strict=True):
        assert (own is None) == ("witness" not in other)
        if own is not None:
            assert flat(own).tolist() == dense(other["witness"], "cell", "weight", lights)


def test_solving_in_each_mode(puzzle, rng):
    for board in boards(puzzle, rng):
        for mode in MODES:
            found = unlit.solve(board, **mode, **puzzle.keywords)
            answers = found if isinstance(found, list) else [found]
            expected = cli.objects(as_flag(puzzle, board), *cli.flags(**mode), *puzzle.flags)
            assert [answer.to_dict() for answer in answers] == expected
            assert_attributes_match(answers[-1], expected[-1])


def test_a_solver_gives_the_same_for_one_board_or_many(puzzle, rng):
    solver, many = unlit.Solver(**puzzle.keywords), np.stack(boards(puzzle, rng) * 20)
    batch = solver.solve_many(many)
    for board, count, bound, presses in zip(
        many, batch.counts, batch.lower_bounds, batch.presses, strict=True
    ):
        answer = unlit.solve(board, **puzzle.keywords)
        assert solver.solve(board) == answer
        if answer.count is None:
            assert (count, bound, presses.any()) == (-1, -1, False)
        else:
            assert (count, bound) == (answer.count, answer.lower_bound)
            assert presses.ravel().tolist() == flat(answer.presses).tolist()


def test_summaries_and_pictures(puzzle, tmp_path):
    answer = unlit.solve(all_on=True, picture=tmp_path / "own.svg", **puzzle.keywords)
    summary = cli.summary("--all-on", f"--picture={tmp_path}/other.svg", *puzzle.flags)
    # The command line goes on to say how it read its files.
    assert summary.startswith(answer.summary.partition(" · graph: ")[0])
    assert (tmp_path / "own.svg").read_text() == (tmp_path / "other.svg").read_text()


def test_applying(puzzle, rng):
    board, other = boards(puzzle, rng)
    answer = unlit.solve(board, **puzzle.keywords)
    text = json.dumps(answer.to_dict())
    [expected] = cli.objects("apply", as_flag(puzzle, other), f"--presses={text}", *puzzle.flags)
    for presses in (answer, answer.presses, flat(answer.presses), text):
        assert unlit.apply(board, presses, **puzzle.keywords).is_solved
        assert unlit.apply(other, presses, **puzzle.keywords).to_dict() == expected


def test_analyzing(puzzle, tmp_path):
    questions = {"quiet_patterns": True, "distribution": True, "worst": True}
    analysis = unlit.analyze(**questions, **puzzle.keywords)
    words = cli.flags(**questions, picture=tmp_path / "other.svg")
    [expected] = cli.objects("analyze", *words, *puzzle.flags)
    assert analysis.to_dict() == expected
    assert analysis._repr_svg_() == (tmp_path / "other.svg").read_text()
    assert (analysis.rank, analysis.nullity) == (expected.get("rank"), expected.get("nullity"))
    assert analysis.solutions_per_board == int(expected["solutions_per_board"])
    assert sum(analysis.distribution) == analysis.solvable_boards
    assert len(analysis.quiet_patterns) == len(expected["quiet_patterns"])
    assert analysis.worst.lower == analysis.worst.upper == len(analysis.distribution) - 1


@pytest.mark.parametrize("fewest", [None, 1, range(0, 2)])
def test_generating(puzzle, fewest, tmp_path):
    pack = unlit.generate(count=2, seed=7, fewest=fewest, **puzzle.keywords)
    words = {None: [], 1: ["--fewest=1"], range(0, 2): ["--fewest=0..1"]}[fewest]
    words += cli.flags(count=2, seed=7, picture=tmp_path / "other.svg")
    assert [level.to_dict() for level in pack] == cli.objects("generate", *words, *puzzle.flags)
    assert pack._repr_svg_() == (tmp_path / "other.svg").read_text()
    for level in pack if fewest else []:
        assert unlit.solve(level, **puzzle.keywords).count == level.count
        assert unlit.apply(level, level.presses, **puzzle.keywords).is_solved


def test_puzzle_files_go_both_ways(puzzle, tmp_path):
    expected = unlit.solve(all_on=True, **puzzle.keywords).to_dict()
    path = tmp_path / "own.json"
    path.write_text(json.dumps(unlit.describe(**puzzle.keywords)))
    assert cli.objects("--all-on", f"--puzzle={path}") == [expected]
    described = json.loads(cli.run("describe", *puzzle.flags).stdout)
    assert unlit.solve(all_on=True, puzzle=described).to_dict() == expected


def test_masks(puzzle):
    masks = unlit.masks(**puzzle.keywords)
    lines = cli.run("masks", "--format=mtx", *puzzle.flags).stdout.splitlines()
    _, *entries = ([*map(int, line.split())] for line in lines if not line.startswith("%"))
    matrix = masks.reshape(len(masks), -1)
    assert [[row + 1, col + 1, matrix[col, row]] for col, row in np.argwhere(matrix)] == entries


def test_pickles_keep_everything(puzzle, rng):
    board, other = boards(puzzle, rng)
    solver = pickle.loads(pickle.dumps(unlit.Solver(**puzzle.keywords)))
    answer = solver.solve(board)
    assert answer == unlit.solve(board, **puzzle.keywords)
    results = [
        answer,
        solver.solve(other, nearest=True),
        unlit.apply(other, answer, **puzzle.keywords),
        unlit.analyze(quiet_patterns=True, distribution=True, worst=True, **puzzle.keywords),
        unlit.generate(fewest=1, count=2, **puzzle.keywords),
    ]
    for result in results:
        copy = pickle.loads(pickle.dumps(result))
        assert (copy, copy.summary) == (result, result.summary)
        assert copy._repr_svg_() == result._repr_svg_() is not None
    np.testing.assert_equal(pickle.loads(pickle.dumps(answer)).presses, answer.presses)


@pytest.mark.parametrize(
    ("preset", "text"),
    [
        ("lights-out", "010/110/011\n\n##/#.\n\n1 0\n"),
        ("uva10309", "first\n" + "O#########\n" * 10 + "end\n"),
        ("aoc2025-10", "[.##.] (3) (1,3) (2) (2,3) (0,2) (0,1) {3,5,4,7}\n[#.] (0) (1) {1,1}\n"),
        ("flip", "2x2:edb7,c\n"),
    ],
)
def test_batches_of_text(preset, text):
    answers = unlit.solve(text, preset=preset, batch=True)
    expected = cli.objects("--batch", f"--preset={preset}", stdin=text)
    for copies in (answers, pickle.loads(pickle.dumps(answers))):
        assert [answer.to_dict() for answer in copies] == expected
        assert [answer.name for answer in copies] == [other.get("name") for other in expected]
