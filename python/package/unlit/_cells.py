"""Lists that are no plain arrays of states: of symbols, of rows of text, or of a shape's rows."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from . import _arrays
from ._checks import wrong_type
from ._text import is_text


@dataclass(frozen=True)
class Notation:
    """What the library's reader knows about a board, beyond its numbers."""

    has_shape: bool = False
    symbols: Sequence[str] = ()
    # Whether a number may be a symbol, and so stand for another state than itself.
    respells_numbers: bool = False

    def array_or_text(self, keyword: str, value: object) -> Any:
        """Text and arrays of states stay so. All else becomes JSON, for the reader."""
        if is_text(value):
            return value
        if isinstance(value, list | tuple) and _is_ragged(value):
            return self._as_text(keyword, value)
        if not isinstance(value, list | tuple | range) and not hasattr(value, "shape"):
            raise wrong_type(keyword, "text, a path, a list, an array or a dict", value)
        array = _arrays.as_array(keyword, value)
        kind = array.dtype.kind
        if kind == "U" or (kind == "O" and any(map(_is_symbol, array.flat))):
            # Beside a str, NumPy makes one of each number.
            rows = value if isinstance(value, list | tuple) else array.tolist()
            return self._as_text(keyword, rows)
        # A Boolean is never a symbol.
        if array.ndim > 2 or not (kind != "b" if self.respells_numbers else self.has_shape):
            return array
        return self._as_text(keyword, _arrays.to_signed(keyword, array).tolist())

    def _as_text(self, keyword: str, rows: Sequence[Any]) -> str:
        """A row stands on each line, so that the line in an error is the row."""
        spellings = {} if self.respells_numbers else dict(enumerate(self.symbols))

        def plain(cell: Any) -> object:
            if _is_symbol(cell):
                return "?" if cell is None else cell
            is_plain = type(cell) is int and 0 <= cell < 256
            number = cell if is_plain else _arrays.as_integer(keyword, cell)
            return spellings.get(number, number)

        cells = [list(map(plain, row)) if _is_row(row) else plain(row) for row in rows]
        between = ",\n" if any(isinstance(row, list) for row in cells) else ", "
        lines = (json.dumps(row, ensure_ascii=False) for row in cells)
        return "[" + between.join(lines) + "]"


def _is_row(entry: object) -> bool:
    return isinstance(entry, list | tuple) or getattr(entry, "ndim", 0) > 0


def _is_ragged(rows: Sequence[Any]) -> bool:
    return all(map(_is_row, rows)) and len({len(row) for row in rows}) > 1


def _is_symbol(entry: object) -> bool:
    return entry is None or isinstance(entry, str)
