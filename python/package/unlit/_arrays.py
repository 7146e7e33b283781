"""Arrays of any type and layout, as whole numbers."""

from __future__ import annotations

import numbers
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._checks import LARGEST, is_whole, shown, wrong_type
from ._types import Bytes

# No board or matrix is larger, but a broadcast array can be, and a look at it would take hours.
MOST_ENTRIES = 2**34


def as_array(keyword: str, value: Any) -> NDArray[Any]:
    if np.ma.is_masked(value):
        raise ValueError(f"{keyword}: some entries are masked; fill them in")
    if hasattr(value, "tocoo"):
        check_size(keyword, value.shape)
        value = value.toarray()
    try:
        array = np.asarray(value)
    except ValueError:
        raise ValueError(f"{keyword}: its rows differ in length or in depth") from None
    if array.ndim == 0:
        raise wrong_type(keyword, "an array or a list", value)
    check_size(keyword, array.shape)
    return array


def check_size(keyword: str, shape: tuple[int, ...]) -> None:
    if np.prod(shape, dtype=float) > MOST_ENTRIES:
        raise ValueError(f"{keyword}: past the limit of {MOST_ENTRIES:,} entries in an array")


def whole_numbers(keyword: str, value: Any) -> NDArray[Any]:
    """An array of Booleans, of integers, or of floats that are whole."""
    array = as_array(keyword, value)
    if array.dtype.kind == "O":
        entries = [as_integer(keyword, entry) for entry in array.flat]
        array = np.array(entries, np.int64).reshape(array.shape)
    if array.dtype.kind not in "biuf":
        raise TypeError(f"{keyword}: expected integers or Booleans, but found {array.dtype}")
    if array.dtype.kind == "f":
        with np.errstate(invalid="ignore"):
            _refuse(keyword, array, array % 1 != 0, "which is no whole number")
    return array


def as_integer(keyword: str, entry: Any) -> int:
    if not is_whole(entry) and not isinstance(entry, numbers.Real | np.bool_):
        raise wrong_type(keyword, "numbers", entry)
    if abs(entry) > LARGEST:
        raise ValueError(f"{keyword}: {shown(entry)} is too large")
    if not is_whole(entry) and entry % 1 != 0:
        raise ValueError(f"{keyword}: {shown(entry)} is no whole number")
    return int(entry)


def check_range(keyword: str, array: NDArray[Any], least: int, most: int) -> None:
    if array.size and not least <= int(array.min()) <= int(array.max()) <= most:
        wide = array.astype(float)
        _refuse(keyword, array, (wide < least) | (wide > most), f"but must be {least} to {most}")


def _refuse(keyword: str, array: NDArray[Any], is_wrong: NDArray[Any], why: str) -> None:
    if is_wrong.any():
        place = np.unravel_index(is_wrong.argmax(), array.shape)
        index = ", ".join(str(axis) for axis in place)
        raise ValueError(f"{keyword}: the entry at [{index}] is {shown(array[place])}, {why}")


def to_bytes(keyword: str, value: Any, most: int) -> Bytes:
    """A row-major array of `uint8`. It is not copied if it is one already."""
    array = whole_numbers(keyword, value)
    if array.dtype.kind == "b":
        array = array.view(np.uint8)
    elif array.dtype != np.uint8 or array.max(initial=0) > most:
        check_range(keyword, array, 0, most)
    return np.ascontiguousarray(array, dtype=np.uint8)


def to_rows(keyword: str, cells: Bytes) -> list[Any]:
    """A pattern as it stands in a puzzle file."""
    if cells.ndim > 2:
        raise ValueError(f"{keyword}: expected one or two dimensions, but found {cells.ndim}")
    rows = np.atleast_2d(cells)
    if rows.max(initial=0) > 9:
        return [row.tolist() for row in rows]
    return [row.tobytes().decode() for row in rows + ord("0")]
