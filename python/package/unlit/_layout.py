"""How the entries of an array fall on lights or buttons that have names."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _arrays
from ._checks import is_whole


def _filled_shape(labels: Sequence[Any]) -> tuple[int, ...] | None:
    """The shape whose indices are exactly these labels, if there is one."""
    if not all(isinstance(label, tuple) and len(label) == len(labels[0]) for label in labels):
        return None
    if not all(is_whole(at) and at >= 0 for label in labels for at in label):
        return None
    shape = tuple(int(max(axis)) + 1 for axis in zip(*labels, strict=True))
    return shape if shape and prod(shape) == len(labels) else None


def by_label(labels: Sequence[Hashable], shape: tuple[int, ...]) -> tuple[NDArray[Any], ...]:
    """The index that takes `array[label]` for each label; or (), unless they fill the shape."""
    fits = prod(shape) == len(labels) and _filled_shape(labels) == shape
    return tuple(np.array(labels, np.intp).T) if fits else ()


def arranged(
    keyword: str, value: Any, labels: Sequence[Hashable], what: str, is_laid_out: bool
) -> Any:
    """An array's entries in the order of the labels. One for a grid that `size` lays out stays."""
    array = _arrays.as_array(keyword, value)
    is_words = array.dtype.kind == "U"
    if is_words:
        # Beside a str, NumPy makes one of each number.
        array = np.array(value, object)
    if index := by_label(labels, array.shape):
        return array[index]
    if is_laid_out and array.ndim == 2:
        return value
    if array.size == len(labels) == max(array.shape):
        return array.ravel()
    # Words may be the rows of a text.
    if is_words and array.ndim == 1 and not set(labels).issuperset(array):
        return value
    ways = f"give a flat list of {len(labels)} in their order, a dict, or a set of those that are 1"
    if shape := _filled_shape(labels):
        ways += f"; or an array of the shape {shape}, which their names index"
    elif array.ndim == 2 and array.size == len(labels):
        ways += f"; or, to lay them out row by row, say size={array.shape}"
    raise ValueError(f"{keyword}: the shape {array.shape} does not fit the {what}s; {ways}")
