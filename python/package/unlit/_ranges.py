"""Ranges of numbers, which the library takes with both ends."""

from __future__ import annotations

from itertools import islice
from typing import TypeAlias

from ._checks import each, is_whole, whole, wrong_type

MOST_NUMBERS = 10**7

Run: TypeAlias = tuple[int, int]


def runs(keyword: str, numbers: object, least: int = 0, advice: str = "") -> list[Run]:
    """The first and the last of each run of consecutive numbers, in order.

    The advice is for a list that holds pairs.
    """
    expected = "a range or a list of integers"
    if isinstance(numbers, range) and numbers and numbers.step == 1:
        return [(whole(keyword, numbers[0], least), whole(keyword, numbers[-1]))]
    if isinstance(numbers, bytes):
        raise wrong_type(keyword, expected, numbers)
    items = each(keyword, [numbers] if is_whole(numbers) else numbers, expected)
    found: list[Run] = []
    for item in islice(items, MOST_NUMBERS):
        if isinstance(item, tuple | list) or getattr(item, "shape", None):
            raise wrong_type(keyword, "an integer", item, advice)
        number = whole(keyword, item, least)
        continues = found and found[-1][1] + 1 == number
        found.append((found.pop()[0] if continues else number, number))
    if any(True for _ in items):
        raise ValueError(f"{keyword}: past the limit of {MOST_NUMBERS:,} numbers in a list")
    if not found:
        raise ValueError(f"{keyword}: it is empty")
    return found
