"""Arrays of any type and layout, as whole numbers."""

from __future__ import annotations

import numbers
from collections.abc import Iterator
from math import prod
from typing import Any, Literal, TypeVar

import numpy as np
from numpy.typing import NDArray

from ._checks import LARGEST, is_whole, shown, wrong_type
from ._types import Bytes

# No board or matrix is larger, but a broadcast array can be, and a look at it would take hours.
MOST_ENTRIES = 2**34

BLOCK = 2**20

T = TypeVar("T", np.uint8, np.int32)


class RaggedError(ValueError):
    """A list whose rows make no array."""


def is_pandas(value: object) -> bool:
    return hasattr(value, "axes") and hasattr(value, "iloc")


def has_labels(axis: Any) -> bool:
    """Whether an axis of pandas does more than count from 0."""
    return list(axis) != list(range(len(axis)))


def refuse_masked(keyword: str, value: Any, depth: int = 3) -> None:
    """NumPy drops the masks of arrays within a list, and would read what lies beneath them."""
    if np.ma.is_masked(value):
        raise ValueError(f"{keyword}: some entries are masked; fill them in")
    if isinstance(value, list | tuple) and depth > 0:
        kinds = set(map(type, value))
        if any(issubclass(kind, list | tuple | np.ma.MaskedArray) for kind in kinds):
            for item in value:
                refuse_masked(keyword, item, depth - 1)


def as_array(keyword: str, value: Any) -> NDArray[Any]:
    refuse_masked(keyword, value)
    if hasattr(value, "tocoo"):
        check_size(keyword, value.shape)
        value = value.toarray()
    try:
        array = np.asarray(value)
    except ValueError:
        raise RaggedError(f"{keyword}: its rows differ in length or in depth") from None
    if array.ndim == 0:
        raise wrong_type(keyword, "an array or a list", value)
    check_size(keyword, array.shape)
    return array


def check_size(keyword: str, shape: tuple[int, ...]) -> None:
    if prod(map(int, shape)) > MOST_ENTRIES:
        raise ValueError(f"{keyword}: past the limit of {MOST_ENTRIES:,} entries in an array")


def numbers_of(keyword: str, value: Any) -> NDArray[Any]:
    """An array of Booleans, of integers or of floats."""
    array = as_array(keyword, value)
    if array.dtype.kind == "O":
        entries = [as_integer(keyword, entry) for entry in array.flat]
        array = np.array(entries, np.int64).reshape(array.shape)
    if array.dtype.kind not in "biuf":
        raise TypeError(f"{keyword}: expected integers or Booleans, but found {array.dtype}")
    return array


def as_integer(keyword: str, entry: Any) -> int:
    if not is_whole(entry) and not isinstance(entry, numbers.Real | np.bool_):
        raise wrong_type(keyword, "numbers", entry)
    if abs(entry) > LARGEST:
        raise ValueError(f"{keyword}: {shown(entry)} is too large")
    if not is_whole(entry) and entry % 1 != 0:
        raise ValueError(f"{keyword}: {shown(entry)} is no whole number")
    return int(entry)


def to_integers(
    keyword: str,
    value: Any,
    dtype: type[T],
    least: int,
    most: int,
    order: Literal["C", "K"] = "C",
    advice: str = "",
) -> NDArray[T]:
    """A contiguous array whose entries are in the range. One that is so already is not copied.

    The advice is for a whole number outside the range.
    """
    array = numbers_of(keyword, value)
    array = array.view(np.uint8) if array.dtype.kind == "b" else array
    is_laid_out = array.flags.c_contiguous or (order == "K" and array.flags.f_contiguous)
    is_ready = is_laid_out and array.dtype == dtype and array.flags.aligned
    integers = array if is_ready else np.empty_like(array, dtype, order)
    for place, block in _blocks(array):
        with np.errstate(invalid="ignore"):
            cast = block.astype(dtype, copy=False)
        is_exact = cast is block or (cast == block).all()
        if not is_exact or cast.max() > most or (cast.dtype.kind == "i" and cast.min() < least):
            within = np.argwhere((cast != block) | (cast < least) | (cast > most))[0]
            index = [int(at) + (part.start or 0) for at, part in zip(within, place, strict=True)]
            entry = array[tuple(index)]
            ending = f"; {advice}" if advice and float(entry).is_integer() else ""
            raise ValueError(
                f"{keyword}: the entry at {index} is {shown(entry)},"
                f" but must be a whole number from {least} to {most}{ending}"
            )
        if not is_ready:
            integers[place] = cast
    return integers


def _blocks(array: NDArray[Any]) -> Iterator[tuple[tuple[slice, ...], NDArray[Any]]]:
    """Parts that fit the cache. NumPy does not look for Ctrl-C within one operation."""
    if array.size:
        axis = max(range(array.ndim), key=lambda at: (array.shape[at] > 1, abs(array.strides[at])))
        step = max(1, BLOCK * array.shape[axis] // array.size)
        for start in range(0, array.shape[axis], step):
            part = slice(start, start + step)
            place = tuple(part if at == axis else slice(None) for at in range(array.ndim))
            yield place, array[place]


def as_bytes(keyword: str, array: NDArray[Any]) -> Bytes | None:
    """The same numbers as bytes, or None unless all are whole and from 0 to 255."""
    try:
        return to_integers(keyword, array, np.uint8, 0, 255)
    except ValueError:
        return None


def to_signed(keyword: str, value: Any) -> NDArray[np.int32]:
    return to_integers(keyword, value, np.int32, 1 - 2**31, 2**31 - 1)
