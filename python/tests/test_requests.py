"""The table of requests that every front end answers alike, and the keywords that make them."""

import inspect
import json
import pickle
import re

import pytest

import unlit
from command_line import ROOT
from unlit import _native, _types

LINES = (ROOT / "tests/requests.jsonl").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("line", LINES, ids=range(len(LINES)))
def test_a_request_gets_its_answer_or_its_error(line):
    request = json.loads(line)
    call, boards = getattr(unlit, request["call"]), [request["board"]] if "board" in request else []
    if "says" in request:
        with pytest.raises(ValueError, match=re.escape(request["says"])):
            call(*boards, **request["options"])
    else:
        result = call(*boards, **request["options"])
        fields = (result[0] if isinstance(result, list) else result).to_dict()
        assert {field: fields[field] for field in request["answer"]} == request["answer"]


def test_the_keywords_are_the_librarys_options():
    names = {call: set(options) for call, options in _native.option_names()}
    # In Python, a puzzle file goes to `puzzle=` whole, and not key by key.
    assert names.pop("puzzle") - {"format", "version"} == _types.PuzzleKeywords.__optional_keys__
    for call, options in names.items():
        assert options <= inspect.signature(getattr(unlit, call)).parameters.keys()


def test_the_pickles_of_version_1_open():
    stored = pickle.loads((ROOT / "tests/stored/pickle-v1.pickle").read_bytes())
    assert stored["solver"].solve({"left": 1, "right": 2}).presses == {"A": 2, "B": 0, "C": 1}
    assert stored["answer"].presses.tolist() == [[1, 1, 1], [0, 0, 0], [0, 0, 1]]
    assert stored["unsolvable"].nearest.wrong == 1
    assert stored["played"].is_solved
    assert stored["batch"].counts.tolist() == [0, 1, -1]
    assert stored["analysis"].worst.upper == 15
    assert [level.count for level in stored["pack"]] == [3, 4, 5]
    assert [row["nullity"] for row in stored["table"]] == [0, 4, 2]
    for name in ("answer", "unsolvable", "played", "analysis", "pack", "table"):
        assert stored[name]._repr_svg_().startswith("<svg")
