"""From the keywords that describe a puzzle to the library's description of it."""

from __future__ import annotations

import difflib
import inspect
import json
from collections.abc import Callable, Hashable, Mapping
from collections.abc import Set as AbstractSet
from typing import Any

from . import _native, _text, _wired
from ._cells import Places
from ._checks import LARGEST, each, is_whole, switch, whole, word, wrong_type
from ._files import PictureFile
from ._labels import Labels, names_of
from ._result import OfBoard
from ._types import PuzzleKeywords


def _size(keyword: str, size: object) -> str | int | list[int]:
    if isinstance(size, str):
        return word(keyword, size)
    if is_whole(size):
        return whole(keyword, size)
    if isinstance(size, bytes | Mapping | AbstractSet):
        raise wrong_type(keyword, "N or (rows, cols)", size)
    sides = each(keyword, size, "N or (rows, cols)")
    first = [whole(keyword, side) for _, side in zip(range(3), sides, strict=False)]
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
    **dict.fromkeys(
        ["preset", "rule", "shape", "topology", "lit", "hole_mark", "graph_format"], word
    ),
    **dict.fromkeys(["reversible", "stops", "lit_only", "directed", "header", "index"], switch),
    **dict.fromkeys(["rows", "cols"], lambda keyword, value: whole(keyword, value, least=1)),
    "states": lambda keyword, value: whole(keyword, value, 2, 255),
    "size": _size,
    "symbols": _symbols,
}

# What other tools call a keyword, where the spelling would not lead to it.
_SYNONYMS = dict.fromkeys(["mod", "modulo", "modulus", "colors", "colours"], "states")


class Setup:
    """A puzzle as far as keywords describe it. A board may still add its size and its holes."""

    def __init__(
        self,
        keywords: Mapping[str, Any],
        caller: Callable[..., object],
        output: PictureFile | None = None,
    ) -> None:
        _check_known(keywords, caller)
        given = {keyword: value for keyword, value in keywords.items() if value is not None}
        plain = {key: check(key, given.pop(key)) for key, check in _PLAIN.items() if key in given}
        if _wired.is_labelled_matrix(given.get("matrix")) and "wiring" not in given:
            given["wiring"] = _wired.as_wiring(given.pop("matrix"))
        texts = {key: value for key, value in given.items() if _text.is_text(value)}
        data = {key: value for key, value in given.items() if key not in texts}

        others: dict[str, object] = {}
        self.labels = Labels()
        if "graph" in data:
            others["graph"], self.labels = _wired.graph_form(data["graph"])
            plain["directed"] = _wired.is_directed("graph", data["graph"], plain.get("directed"))
        if "wiring" in data:
            others["wiring"], self.labels = _wired.wiring_form(data["wiring"])
        if "matrix" in data:
            others["matrix"] = _wired.matrix_form(data["matrix"])
        if "puzzle" in data:
            texts["puzzle"] = _puzzle_file(data["puzzle"])
        have_names = bool(given.keys() & {"graph", "wiring", "puzzle"})
        lights = Places("light", have_names, tuple(self.labels.own_lights))
        buttons = Places("button", have_names, tuple(self.labels.own_buttons))
        if "costs" in data:
            others["costs"] = buttons.numbers("costs", data["costs"])
        for key in data.keys() - {"graph", "wiring", "matrix", "puzzle", "costs"}:
            places = {"holes": lights, "goal": lights, "dead": buttons}.get(key, Places("cell"))
            is_one_state = key == "goal" and is_whole(data[key])
            others[key] = places.plain(key, [data[key]] if is_one_state else data[key])
        others |= {key: _text.opened(key, text, output) for key, text in texts.items()}

        self.description = _native.Description.resolve(plain, others)
        if "wiring" in data:
            self.labels = _in_order(self.labels, self.description.puzzle().light_names())

    def lights(self, marks_holes: bool = False) -> Places:
        hole_mark = json.loads(self.description.to_json()).get("hole_mark") if marks_holes else None
        return Places(
            "light", self.description.has_names(), tuple(self.labels.own_lights), hole_mark
        )

    def buttons(self) -> Places:
        return Places("button", self.description.has_names(), tuple(self.labels.own_buttons))

    def board(self, keyword: str, board: object, output: PictureFile | None = None) -> object:
        """One board, or the text of several, as the library takes it."""
        if _text.is_text(board):
            return _text.opened(keyword, board, output)
        has_holes = isinstance(board, OfBoard) and bool(board._case.puzzle().holes().any())
        lights = self.lights(marks_holes=has_holes)
        return None if board is None else lights.plain(keyword, board)

    def boards(self, keyword: str, boards: Any) -> object:
        """A batch: its text, or a list of boards."""
        if boards is None or _text.is_text(boards):
            return self.board(keyword, boards)
        if hasattr(boards, "iterrows"):
            boards = (
                row if self.description.has_names() else row.values for _, row in boards.iterrows()
            )
        listed = []
        for index, board in enumerate(each(keyword, boards, "boards")):
            if board is None:
                raise wrong_type(f"{keyword}[{index}]", "a board", board)
            listed.append(self.board(f"{keyword}[{index}]", board))
        return listed


def _in_order(labels: Labels, names: list[str]) -> Labels:
    """The labels of a wiring, with its lights in the order that the library has given them."""
    by_name: dict[str, Hashable] = dict(
        zip(names_of(labels.own_lights), labels.own_lights, strict=True)
    )
    return Labels(tuple(by_name[name] for name in names), labels.own_buttons)


def _check_known(keywords: Mapping[str, Any], caller: Callable[..., object]) -> None:
    known = PuzzleKeywords.__optional_keys__
    for keyword in keywords.keys() - known:
        own = inspect.signature(caller).parameters.keys() - {"keywords"}
        likes = difflib.get_close_matches(keyword, [*known, *own, *_SYNONYMS], 1)
        advice = "".join(f"; try {_SYNONYMS.get(like, like)}=" for like in likes)
        raise TypeError(f"unexpected keyword {keyword}={advice}")


def _puzzle_file(puzzle: object) -> str:
    if not isinstance(puzzle, Mapping):
        raise wrong_type("puzzle", "what describe() gave, text or a path", puzzle)
    try:
        return json.dumps(dict(puzzle))
    except (TypeError, ValueError, RecursionError) as error:
        raise TypeError(f"puzzle: {error}") from None
