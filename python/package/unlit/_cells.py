"""Lists that are no arrays of states: of symbols, of rows of text, or of rows that differ."""

from __future__ import annotations

import json
from typing import Any

import numpy as np

from . import _arrays
from ._checks import wrong_type
from ._text import is_text


def array_or_text(keyword: str, value: object, respells_numbers: bool = False) -> Any:
    """Text and arrays of numbers stay so. Other lists become JSON, for the library's reader."""
    if is_text(value):
        return value
    if isinstance(value, list | tuple) and _is_ragged(value):
        return _as_text(keyword, value)
    if not isinstance(value, list | tuple | range) and not hasattr(value, "shape"):
        raise wrong_type(keyword, "text, a path, a list, an array or a dict", value)
    array = _arrays.as_array(keyword, value)
    if array.dtype.kind == "U" or (array.dtype.kind == "O" and any(map(_is_symbol, array.flat))):
        # Beside a str, NumPy makes one of each number.
        return _as_text(keyword, value if isinstance(value, list | tuple) else array.tolist())
    if respells_numbers and array.dtype.kind != "b":
        return _as_text(keyword, _arrays.to_signed(keyword, array).tolist())
    return array


def _is_ragged(rows: list[Any] | tuple[Any, ...]) -> bool:
    is_nested = all(isinstance(row, list | tuple) or getattr(row, "ndim", 0) for row in rows)
    return is_nested and len({len(row) for row in rows}) > 1


def _is_symbol(entry: object) -> bool:
    return entry is None or isinstance(entry, str)


def _as_text(keyword: str, rows: list[Any] | tuple[Any, ...]) -> str:
    """A row stands on each line, so that the line in an error is the row."""

    def plain(entry: object, depth: int) -> object:
        if _is_symbol(entry):
            return "?" if entry is None else entry
        if depth == 0 and isinstance(entry, list | tuple | np.ndarray) and np.iterable(entry):
            return [plain(cell, 1) for cell in entry]
        return _arrays.as_integer(keyword, entry)

    cells = [plain(row, 0) for row in rows]
    has_rows = any(isinstance(row, list) or len(str(row)) > 1 for row in cells)
    lines = (json.dumps(row, ensure_ascii=False) for row in cells)
    return "[" + (",\n" if has_rows else ", ").join(lines) + "]"
