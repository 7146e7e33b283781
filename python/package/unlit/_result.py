"""What results have in common: pickling, a picture, and the fields of their JSON."""

from __future__ import annotations

import json
from abc import ABC, abstractmethod
from decimal import Decimal
from functools import cached_property
from math import prod
from typing import Any, TypeVar

from . import _native
from ._files import PictureFile
from ._labels import Labels, labelled
from ._types import Cells, Path

# Any change to what an object keeps, here or in the native half, needs a new version.
# Version 2 may have costs, stops and sequences. Without them it is version 1, which is read too.
PICKLE_VERSION = 2


class _Version:
    """It comes first in a pickle, so that it is checked before anything else is restored."""

    def __reduce__(self) -> tuple[Any, ...]:
        return _check_version, (PICKLE_VERSION,)


def _check_version(version: int) -> None:
    if not 1 <= version <= PICKLE_VERSION:
        raise ValueError(f"a pickle of version {version}; load it with the unlit that made it")


class Stored:
    """It pickles with a version, and without what it can work out again."""

    def __getstate__(self) -> tuple[object, dict[str, Any]]:
        def is_cached(name: str) -> bool:
            return isinstance(getattr(type(self), name, None), cached_property)

        return _Version(), {key: value for key, value in vars(self).items() if not is_cached(key)}

    def __setstate__(self, state: tuple[object, dict[str, Any]]) -> None:
        vars(self).update(state[1])


class Drawn(Stored, ABC):
    """A result that has a picture."""

    @abstractmethod
    def _draw(self) -> _native.Picture: ...

    def save(self, path: Path) -> None:
        """Draws the result to a file that ends in .svg or .png, whole or not at all."""
        PictureFile("path", path).save(self._draw())

    def _repr_svg_(self) -> str | None:
        try:
            return self._draw().to_svg()
        except ValueError:
            # A notebook then shows the text.
            return None


D = TypeVar("D", bound=Drawn)


def saved(result: D, file: PictureFile | None) -> D:
    if file:
        file.save(result._draw())
    return result


class Result(Drawn):
    """A result about one puzzle."""

    _labels: Labels
    _summary: str

    @property
    @abstractmethod
    def _fields(self) -> dict[str, Any]:
        """The JSON, or at least its numbers and words."""

    @abstractmethod
    def to_dict(self) -> dict[str, Any]:
        """The command line's JSON. Its positions count from 1, and its large counts are strings."""

    @property
    def summary(self) -> str:
        """What was read and what the result is worth, in a line that is meant for people."""
        return self._summary

    @property
    def rows(self) -> int | None:
        """The rows of the board, or None where there is no grid."""
        return self._fields.get("rows")

    @property
    def cols(self) -> int | None:
        """The columns of the board, or None where there is no grid."""
        return self._fields.get("cols")

    @property
    def states(self) -> int:
        """The number of states of a light."""
        return int(self._fields["states"])

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self.summary}>"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, type(self)):
            return NotImplemented
        return self.to_dict() == other.to_dict()


class OfBoard(Result):
    """A result about one board. Wherever a board or a goal is wanted, it stands for that board."""

    @property
    @abstractmethod
    def _case(self) -> _native.Case: ...

    @cached_property
    def board(self) -> Cells:
        """Each light's state, from 0: an array, or a dict where the lights have names."""
        return labelled(self._case.board(), self._labels.lights(self._case.puzzle()))

    def _sequence(self) -> list[tuple[Any, int]] | None:
        if not self._fields.get("ordered"):
            return None
        buttons = self._labels.places_of_buttons(self._case.puzzle())
        return [(buttons[it["button"] - 1], it["times"]) for it in self.to_dict()["presses"]]


class BoardResult(OfBoard):
    """A result that is a board."""

    def __init__(self, case: _native.Case, text: str, labels: Labels, summary: str) -> None:
        self._own_case, self._json, self._labels, self._summary = case, text, labels, summary

    @property
    def _case(self) -> _native.Case:
        return self._own_case

    @cached_property
    def _fields(self) -> dict[str, Any]:
        return self.to_dict()

    def _draw(self) -> _native.Picture:
        return _native.draw_levels([(self._case, None)])

    def to_dict(self) -> dict[str, Any]:
        """The command line's JSON, in which positions count from 1."""
        return dict(json.loads(self._json))

    @cached_property
    def holes(self) -> Cells:
        """1 for each cell that has no light, in the form of `board`; or None if all have one."""
        puzzle = self._case.puzzle()
        return (
            labelled(puzzle.holes(), self._labels.lights(puzzle))
            if "holes" in self._fields
            else None
        )


def as_count(text: str) -> int:
    """From the JSON's decimal, or from its product of powers, such as `2^4000*3^2000`."""

    def factor(base: str, exponent: str = "1") -> int:
        # Python refuses to parse thousands of digits as an int, but not as a Decimal.
        return 1 << int(exponent) if base == "2" else int(int(Decimal(base)) ** int(exponent))

    return prod(factor(*power.split("^")) for power in text.split("*"))
