"""From the keywords that describe a puzzle to the library's description of it."""

from __future__ import annotations

import difflib
import inspect
import json
from collections.abc import Callable, Mapping
from collections.abc import Set as AbstractSet
from typing import Any

from . import _arrays, _cells, _layout, _native, _text, _wired
from ._checks import LARGEST, at_most_one, each, is_whole, switch, whole, word, wrong_type
from ._labels import Labels, in_order, may_name
from ._result import OfBoard
from ._types import PuzzleKeywords, Text


def _size(keyword: str, size: object) -> list[int]:
    if isinstance(size, str):
        return list(_native.read_size(word(keyword, size)))
    if is_whole(size):
        size = (size, size)
    if isinstance(size, bytes | Mapping | AbstractSet):
        raise wrong_type(keyword, "N or (rows, cols)", size)
    sides = each(keyword, size, "N or (rows, cols)")
    first = [whole(keyword, side, least=1) for _, side in zip(range(3), sides, strict=False)]
    if len(first) != 2:
        raise ValueError(f"{keyword}: expected N or (rows, cols); for other shapes, give a graph")
    return first


def _symbols(keyword: str, symbols: object) -> list[str]:
    if isinstance(symbols, str):
        symbols = [symbol.strip() for symbol in symbols.split(",")]
    if isinstance(symbols, AbstractSet):
        raise wrong_type(keyword, "a list of symbols, in the order of the states", symbols)
    first = zip(range(256), each(keyword, symbols, "a list of symbols"), strict=False)
    names = [
        str(whole(keyword, it, least=-LARGEST)) if is_whole(it) else word(keyword, it)
        for _, it in first
    ]
    if not 2 <= len(names) <= 255:
        raise ValueError(f"{keyword}: expected one for each of 2 to 255 states, as in 'N,E,S,W'")
    return names


# The keywords whose values go to the library as they stand, once they have the right type.
_PLAIN: dict[str, Callable[[str, Any], object]] = {
    **dict.fromkeys(["preset", "rule", "shape", "topology", "lit", "hole_mark"], word),
    **dict.fromkeys(["reversible", "directed"], switch),
    **dict.fromkeys(["rows", "cols"], lambda keyword, value: whole(keyword, value, least=1)),
    "states": lambda keyword, value: whole(keyword, value, 2, 255),
    "size": _size,
    "symbols": _symbols,
}

# What other tools call a keyword, where the spelling would not lead to it.
_SYNONYMS = dict.fromkeys(["mod", "modulo", "modulus", "colors", "colours"], "states")

_PRESSES = ("stencil", "window", "wiring", "graph", "matrix")


class Setup:
    """A puzzle as far as keywords describe it. A board may still add its size and its holes."""

    def __init__(self, keywords: Mapping[str, Any], caller: Callable[..., object]) -> None:
        _check_known(keywords, caller)
        given = _given(keywords)
        self.labels = Labels()
        self.remarks: list[str] = []
        self.description = _native.Description("{}")
        if "puzzle" in given:
            self._read("puzzle", _puzzle_file(given["puzzle"]))
        self._add_plain(given)
        # The meaning of these depends on the states, and that of the next on the lights' names.
        for keyword in given.keys() & _PRESSES:
            self._add_press(keyword, given[keyword], given.get("directed"))
        if "graph" in given:
            self._add({"rule": given.get("rule")})
            self.description.wire_graph()
        for keyword in ("holes", "dead"):
            if keyword in given:
                self._add_pattern(keyword, given[keyword])
        if "goal" in given:
            self._add_goal(given["goal"])

    def _add(self, keys: dict[str, Any]) -> None:
        self.description = self.description.overridden_by(_native.Description(json.dumps(keys)))

    def _read(self, keyword: str, text: Text) -> None:
        self.description = _text.read(
            keyword, text, lambda file: self.description.with_text(keyword, file), self.remarks
        )

    def _add_plain(self, given: dict[str, Any]) -> None:
        keys = {key: check(key, given[key]) for key, check in _PLAIN.items() if key in given}
        header = switch("header", given["header"]) if "header" in given else None
        form = word("graph_format", given["graph_format"]) if "graph_format" in given else None
        plain = _native.Description(json.dumps(keys), header, form)
        self.description = self.description.overridden_by(plain)

    def _add_press(self, keyword: str, value: object, directed: bool | None) -> None:
        if _text.is_text(value):
            self._read(keyword, value)
        elif keyword == "matrix":
            self._add(_wired.matrix_keys(value, self.description.states()))
        elif keyword == "graph":
            keys, self.labels = _wired.graph_keys(value, directed)
            self._add(keys)
        elif keyword == "wiring":
            keys, self.labels = _wired.wiring_keys(value)
            self._add(keys)
        else:
            self._add_pattern(keyword, value)

    def _add_pattern(self, keyword: str, pattern: object) -> None:
        marks_cells = keyword in ("holes", "dead")
        if may_name(pattern) and marks_cells:
            puzzle = self.description.puzzle()
            if keyword == "dead":
                if puzzle.button_names() and not (
                    puzzle.light_names() or self.description.has_size()
                ):
                    raise ValueError("dead: to name rows and columns, also give size=")
                pattern = in_order(keyword, pattern, self.labels.buttons(puzzle), "button")
            else:
                pattern = in_order(keyword, pattern, self.labels.lights(puzzle), "light")
        elif marks_cells:
            pattern = self.arranged(keyword, pattern, "button" if keyword == "dead" else "light")
        notation = _cells.Notation(marks_cells and self.description.has_shape())
        cells = notation.array_or_text(keyword, pattern)
        if _text.is_text(cells):
            self._read(keyword, cells)
        else:
            self._add({keyword: _arrays.to_rows(keyword, _arrays.to_bytes(keyword, cells, 1))})

    def _add_goal(self, goal: object) -> None:
        cells = (
            self._ordered_states("goal", [goal]) if is_whole(goal) else self._states("goal", goal)
        )
        if _text.is_text(cells):
            self._read("goal", cells)
        else:
            self._add({"goal": _arrays.to_rows("goal", cells)})

    def arranged(self, keyword: str, value: Any, what: str) -> Any:
        """An array for the named lights or buttons of a graph or a wiring, in their order."""
        is_array = isinstance(value, list | tuple | range) or hasattr(value, "shape")
        if not is_array or not self.description.is_wired():
            return value
        try:
            puzzle = self.description.puzzle()
        except ValueError as error:
            raise ValueError(f"{keyword}: {error}") from None
        if what == "light":
            labels, shape = self.labels.lights(puzzle), puzzle.light_shape()
        else:
            labels, shape = self.labels.buttons(puzzle), puzzle.button_shape()
        return _layout.arranged(keyword, value, labels, what, len(shape) > 1) if labels else value

    def _states(self, keyword: str, board: object) -> Any:
        """A board or a goal, as an array of states or else as text to be read."""
        if isinstance(board, OfBoard):
            states, is_named = board._case.board(), bool(board._case.puzzle().light_names())
            return states if is_named else self.arranged(keyword, states, "light")
        if _wired.is_graph(board):
            advice = "a graph is the puzzle, so say graph=, with a board or all_on=True"
            raise wrong_type(keyword, "the states of the lights", board, advice)
        if not may_name(board):
            return self._ordered_states(keyword, self.arranged(keyword, board, "light"))
        lights, symbols = self.labels.lights(self.description.puzzle()), self.description.symbols()
        return self._ordered_states(
            keyword, in_order(keyword, board, lights, "light", symbols or (0, 1))
        )

    def _ordered_states(self, keyword: str, board: object) -> Any:
        """The same, once the entries are in the order of the lights."""
        description = self.description
        symbols = description.symbols() or ()
        notation = _cells.Notation(description.has_shape(), symbols, description.respells_numbers())
        cells = notation.array_or_text(keyword, board)
        if _text.is_text(cells):
            return cells
        return _arrays.to_bytes(keyword, cells, description.states() - 1)

    def cases(
        self, keyword: str, board: object, remarks: list[str], is_batch: bool = False
    ) -> list[_native.Case]:
        """The boards that a value holds, each with its puzzle."""
        if is_batch and not _text.is_text(board):
            boards = enumerate(each(keyword, board, "boards"))
            return [self.case(f"{keyword}[{index}]", one, remarks) for index, one in boards]
        cells = self._states(keyword, board)
        if not _text.is_text(cells):
            return [self.description.case(cells, keyword)]
        read = self.description.read_cases
        return _text.read(keyword, cells, lambda file: read(file, is_batch, keyword), remarks)

    def case(self, keyword: str, board: object, remarks: list[str]) -> _native.Case:
        cases = self.cases(keyword, board, remarks)
        if len(cases) != 1:
            advice = "; to solve them all, say batch=True" if cases else ""
            raise ValueError(f"{keyword}: expected one board, but found {len(cases)}{advice}")
        return cases[0]

    def chosen_case(self, board: object, all_on: object, remarks: list[str]) -> _native.Case:
        """That of the keywords `board` and `all_on`."""
        is_all_on = switch("all_on", all_on)
        at_most_one(board=board is not None, all_on=is_all_on)
        if is_all_on:
            return self.description.all_on()
        if board is None:
            raise TypeError("board: give one, or say all_on=True")
        return self.case("board", board, remarks)


def _check_known(keywords: Mapping[str, Any], caller: Callable[..., object]) -> None:
    known = PuzzleKeywords.__optional_keys__
    for keyword in keywords.keys() - known:
        own = inspect.signature(caller).parameters.keys() - {"keywords"}
        likes = difflib.get_close_matches(keyword, [*known, *own, *_SYNONYMS], 1)
        advice = "".join(f"; try {_SYNONYMS.get(like, like)}=" for like in likes)
        raise TypeError(f"unexpected keyword {keyword}={advice}")


def _given(keywords: Mapping[str, Any]) -> dict[str, Any]:
    given = {keyword: value for keyword, value in keywords.items() if value is not None}
    presses = {keyword: keyword in given for keyword in _PRESSES}
    at_most_one(rule="rule" in given and "graph" not in given, **presses)
    if "graph" in given and word("rule", given.get("rule", "neighbors")).lower() != "neighbors":
        raise ValueError('rule: on a graph, the only rule is "neighbors"; or leave it out')
    at_most_one(size="size" in given, rows="rows" in given)
    at_most_one(size="size" in given, cols="cols" in given)
    if "graph_format" in given and not _text.is_text(given.get("graph")):
        raise ValueError("graph_format: it is about the text of graph=, and there is none")
    return given


def _puzzle_file(puzzle: object) -> Text:
    if _text.is_text(puzzle):
        return puzzle
    if not isinstance(puzzle, Mapping):
        raise wrong_type("puzzle", "what describe() gave, text or a path", puzzle)
    try:
        return json.dumps(dict(puzzle))
    except (TypeError, ValueError, RecursionError) as error:
        raise TypeError(f"puzzle: {error}") from None
