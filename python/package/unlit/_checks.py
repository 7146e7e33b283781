"""The plain values of keywords. Each check takes the keyword, to name it in an error."""

from __future__ import annotations

import operator
import reprlib
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

LARGEST = 2**63 - 1


def wrong_type(keyword: str, expected: str, value: object, advice: str = "") -> TypeError:
    fault = f"{keyword}: expected {expected}, but found {type(value).__name__}"
    return TypeError(f"{fault}; {advice}" if advice else fault)


def shown(value: object) -> str:
    """A value for a message, cut short if it is long."""
    if isinstance(value, int) and value.bit_length() > 256:
        return f"a number of {value.bit_length()} bits"
    return reprlib.repr(value.item() if isinstance(value, np.generic) else value)


def is_whole(value: object) -> bool:
    """Whether it is an integer of any type, such as NumPy's or Sage's."""
    is_array = isinstance(value, np.ndarray) and (value.ndim > 0 or value.dtype.kind not in "iu")
    return hasattr(value, "__index__") and not is_array and not isinstance(value, bool | np.bool_)


def whole(keyword: str, value: Any, least: int = 0, most: int = LARGEST) -> int:
    if not is_whole(value):
        raise wrong_type(keyword, "an integer", value)
    number = operator.index(value)
    if not least <= number <= most:
        bound = f"at least {least}" if number < least else f"at most {most}"
        raise ValueError(f"{keyword}: expected {bound}, but found {shown(number)}")
    return number


def switch(keyword: str, value: object) -> bool:
    if not isinstance(value, bool | np.bool_):
        raise wrong_type(keyword, "True or False", value)
    return bool(value)


def word(keyword: str, value: object) -> str:
    if not isinstance(value, str):
        raise wrong_type(keyword, "a str", value)
    try:
        return value.encode().decode()
    except UnicodeEncodeError as error:
        raise ValueError(f"{keyword}: {error}") from None


def each(keyword: str, values: Any, expected: str) -> Iterator[Any]:
    if isinstance(values, Mapping):
        raise wrong_type(keyword, expected, values, "pass its .values() or its .keys()")
    # Some sparse matrices give an iterator that fails only when it is used.
    if hasattr(values, "tocoo"):
        raise wrong_type(keyword, expected, values)
    try:
        items: Iterator[Any] = iter(values)
    except TypeError:
        raise wrong_type(keyword, expected, values) from None
    return items
