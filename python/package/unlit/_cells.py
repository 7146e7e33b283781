"""Boards, patterns and presses, in the few plain forms that the library takes.

The library decides what their cells mean. This only turns Python's own objects into arrays, lists,
dicts and sets, and the user's labels into the names that the library knows.
"""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from collections.abc import Set as AbstractSet
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _arrays, _wired
from ._checks import is_whole, shown, word, wrong_type
from ._labels import by_label, labelled, names_of
from ._result import OfBoard

# The cells, and whether their numbers are surely states and no symbols.
Plain = tuple[Any, bool]


@dataclass(frozen=True)
class Places:
    """The lights, or the buttons."""

    noun: str
    have_names: bool = False
    # The user's own objects for them, if the names are not the library's own.
    labels: tuple[Hashable, ...] = ()
    # What stands for a hole in a board, if anything does.
    hole_mark: str | None = None

    def plain(self, keyword: str, value: Any) -> Plain:
        if isinstance(value, OfBoard):
            return self.plain(keyword, self._cells_of(value))[0], True
        if _wired.is_graph(value):
            advice = "a graph is the puzzle, so say graph=, with a board or all_on=True"
            raise wrong_type(keyword, "a value for each cell", value, advice)
        value = self._by_pandas_labels(keyword, value)
        if isinstance(value, AbstractSet):
            return set(self._names(keyword, value)), True
        if isinstance(value, Mapping):
            cells = [_item(keyword, cell, 0) for cell in value.values()]
            named = dict(zip(self._names(keyword, value), cells, strict=True))
            return named, all(map(_is_boolean, value.values()))
        if not isinstance(value, list | tuple | range) and not hasattr(value, "shape"):
            raise wrong_type(keyword, "text, a path, a list, an array or a dict", value)
        if isinstance(value, list | tuple) and _is_ragged(value):
            return _item(keyword, value, 2), False
        return self._of_array(keyword, value)

    def numbers(self, keyword: str, value: Any) -> Any:
        """Whole numbers of any size, as a list, rows or a dict."""
        if isinstance(value, AbstractSet | OfBoard):
            raise wrong_type(keyword, "a number for each button", value)
        cells, _ = self.plain(keyword, value)
        return cells.tolist() if isinstance(cells, np.ndarray) else cells

    def _cells_of(self, result: OfBoard) -> Any:
        """A result's states, with its holes if a board can mark them."""
        cells: NDArray[Any] = result._case.board()
        if self.hole_mark:
            cells = cells.astype(object)
            cells[result._case.puzzle().holes().reshape(cells.shape) == 1] = self.hole_mark
        if self.have_names and isinstance(result.board, dict):
            return labelled(cells, list(result.board))
        return cells

    def _of_array(self, keyword: str, value: Any) -> Plain:
        array = _arrays.as_array(keyword, value)
        if array.dtype.kind == "U":
            # Beside a str, NumPy makes one of each number.
            array = np.array(value, object)
        if index := by_label(self.labels, array.shape):
            return self.plain(keyword, dict(zip(self.labels, array[index].tolist(), strict=True)))
        if array.ndim > 2:
            raise ValueError(f"{keyword}: expected one or two dimensions, but found {array.ndim}")
        if array.dtype.kind == "O":
            return _item(keyword, array.tolist(), 2), False
        cells = _arrays.as_bytes(keyword, array)
        if cells is None:
            return _arrays.to_signed(keyword, array).tolist(), False
        return cells, array.dtype.kind == "b"

    def _by_pandas_labels(self, keyword: str, value: Any) -> Any:
        """A dict in the place of a Series or a DataFrame whose labels name these places."""
        if not _arrays.is_pandas(value) or not any(map(self._is_labelled, value.axes)):
            return value
        if value.ndim == 2 and not self.have_names:
            return value
        if value.ndim == 2 and len(value) == 1 and self._is_labelled(value.columns):
            value = value.iloc[0]
        elif value.ndim == 2 and len(value.columns) == 1 and self._is_labelled(value.index):
            value = value.iloc[:, 0]
        elif value.ndim == 2:
            return value if 1 in value.shape else value.stack().to_dict()
        if not value.index.is_unique:
            raise ValueError(f"{keyword}: a {self.noun} is named twice")
        return value.to_dict()

    def _is_labelled(self, axis: Any) -> bool:
        """Even 0, 1, 2 are labels, where the places have those names in another order."""
        if _arrays.has_labels(axis):
            return True
        return set(axis) == set(self.labels) and tuple(axis) != self.labels

    def _names(self, keyword: str, keys: Any) -> list[str]:
        known = dict(zip(self.labels, names_of(self.labels), strict=True))
        for key in keys if known else ():
            if key not in known:
                raise ValueError(f"{keyword}: there is no {self.noun} {shown(key)}")
        # A graph that was read from text has the name "2" for what the user may call 2.
        names = [known[key] if known else word(keyword, str(key)) for key in keys]
        if len(set(names)) < len(names):
            raise ValueError(f"{keyword}: a {self.noun} is named twice")
        return names

    def stacked(self, keyword: str, boards: Any) -> Plain | None:
        """Many boards as one array, if they are numbers that make one."""
        is_table = _arrays.is_pandas(boards) and boards.ndim == 2
        if self.have_names and is_table and self._is_labelled(boards.columns):
            return None
        array = _numeric(keyword, boards)
        if array is None or array.ndim < 2 or array.size == 0:
            return None
        if index := by_label(self.labels, array.shape[1:]):
            array = np.moveaxis(array, 0, -1)[index].T
        cells = _arrays.as_bytes(keyword, array) if array.ndim <= 3 else None
        return None if cells is None else (cells, array.dtype.kind == "b")


def _numeric(keyword: str, boards: Any) -> NDArray[Any] | None:
    if not isinstance(boards, list | tuple) and not hasattr(boards, "shape"):
        return None
    if isinstance(boards, list | tuple) and any(map(_arrays.is_pandas, boards)):
        return None
    try:
        array = _arrays.as_array(keyword, boards)
    except _arrays.RaggedError:
        return None
    return array if array.dtype.kind in "biuf" else None


def _item(keyword: str, value: Any, depth: int) -> Any:
    """A cell, or lists of cells to this depth."""
    if value is None or isinstance(value, str):
        return value and word(keyword, value)
    if _is_row(value) and depth > 0:
        _arrays.refuse_masked(keyword, value)
        return [_item(keyword, item, depth - 1) for item in value]
    return _arrays.as_integer(keyword, value)


def _is_boolean(value: object) -> bool:
    return isinstance(value, bool | np.bool_)


def _is_row(value: object) -> bool:
    return isinstance(value, list | tuple) or (
        getattr(value, "ndim", 0) > 0 and not is_whole(value)
    )


def _is_ragged(rows: list[Any] | tuple[Any, ...]) -> bool:
    return all(map(_is_row, rows)) and len({len(row) for row in rows}) > 1
