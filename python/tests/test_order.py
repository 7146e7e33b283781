"""Stops, lit-only play, costs and explanations."""

import pickle

import numpy as np
import pytest

import unlit

LOCK = {
    "wiring": {"a": {"a": 1, "b": -1}, "b": ["b"]},
    "states": 7,
    "reversible": True,
    "goal": 3,
}


def test_a_sequence_is_played_in_its_order():
    answer = unlit.solve([6, 6], stops=True, **LOCK)
    assert (unlit.solve([6, 6], **LOCK).count, answer.count) == (4, 9)
    assert answer.sequence == [("b", -6), ("a", -3)]
    assert answer.presses == {"a": -3, "b": -6}
    for presses in (answer, answer.sequence, pickle.loads(pickle.dumps(answer))):
        assert unlit.apply([6, 6], presses, stops=True, **LOCK).is_solved
    with pytest.raises(ValueError, match=r"press 1 \(a back\) is not allowed"):
        unlit.apply([6, 6], answer.sequence[::-1], stops=True, **LOCK)
    with pytest.raises(ValueError, match="order of presses matters"):
        unlit.apply([6, 6], answer.presses, stops=True, **LOCK)


def test_a_grid_names_its_buttons_by_index():
    puzzle = {"rule": "plus", "lit_only": True}
    answer = unlit.solve("000/011/100", **puzzle)
    assert answer.count == len(answer.sequence) == 4
    assert answer.board[answer.sequence[0][0]] == 1
    assert unlit.apply("000/011/100", answer.sequence, **puzzle).is_solved
    [level] = unlit.generate(size=4, fewest=5, seed=1, **puzzle)
    assert len(level.sequence) == 5
    assert unlit.apply(level, level, **puzzle).is_solved


def test_costs_come_in_any_form():
    for costs in ([[1000, 3]], np.array([1000, 3]), "1000 3"):
        answer = unlit.solve("11", rule="plus", costs=costs)
        assert (answer.count, answer.cost, answer.presses.tolist()) == (1, 3, [[0, 1]])
    wiring = {1: ["x"], 2: ["x"]}
    assert unlit.solve({"x": 1}, wiring=wiring, costs={2: 9}).presses == {1: 1, 2: 0}
    with pytest.raises(ValueError, match="costs"):
        unlit.solve("11", rule="plus", costs=[0, 1])


def test_an_explanation_is_text_and_data():
    explanation = unlit.explain("010/110/011", rule="plus")
    assert "x1 + x2 + x4 = 0" in str(explanation)
    assert sum(explanation.to_dict()["winner"]) == 4
