"""One board's answer."""

from __future__ import annotations

import json
from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, cast

from . import _native
from ._labels import Labels, labelled
from ._result import OfBoard
from ._types import Cells


@dataclass(frozen=True, eq=False)
class Nearest:
    """The presses that bring an unsolvable board nearest to its goal.

    Attributes:
        wrong: How many lights they leave wrong.
        lower_bound: No presses leave fewer wrong. It equals `wrong` where that is proven.
        goal: With `goal="uniform"`, the state that the other lights end in.
        cells: The lights left wrong: their names if they have any, and else their indices.
        presses: As for `Answer.presses`.
    """

    wrong: int
    lower_bound: int
    goal: int | None
    cells: list[Any]
    presses: Cells


class Answer(OfBoard):
    """What `solve` gives. It has been replayed, by code that shares nothing with the method.

    A field that the JSON leaves out is None here.

    >>> answer = unlit.solve([[1, 0]], rule="plus")
    >>> answer.status, answer.presses, answer.witness
    ('unsolvable', None, array([[1, 1]], dtype=uint8))
    """

    def __init__(self, native: _native.Answer, labels: Labels) -> None:
        self._native, self._labels = native, labels
        self._summary = native.summary

    @cached_property
    def _fields(self) -> dict[str, Any]:
        return dict(json.loads(self._native.headline()))

    @property
    def _case(self) -> _native.Case:
        return self._native.case

    def _draw(self) -> _native.Picture:
        return self._native.draw()

    def to_dict(self) -> dict[str, Any]:
        """The command line's JSON, in which positions count from 1."""
        return dict(json.loads(self._native.to_json()))

    @property
    def status(self) -> Literal["optimal", "feasible", "unsolvable"]:
        """It is "optimal" only where the count is proven fewest."""
        return cast('Literal["optimal", "feasible", "unsolvable"]', self._fields["status"])

    @property
    def count(self) -> int | None:
        """The number of presses, or None if the board is unsolvable."""
        return self._fields.get("count")

    @property
    def cost(self) -> int | None:
        """With `costs`, what the presses cost in all."""
        return self._fields.get("cost")

    @property
    def lower_bound(self) -> int | None:
        """It is proven that no solution has fewer presses than this, or with `costs` costs less."""
        return self._fields.get("lower_bound")

    @property
    def rank(self) -> int | None:
        """That of the matrix. It is None for a composite number of states, and by bfs or dfs."""
        return self._fields.get("rank")

    @property
    def nullity(self) -> int | None:
        """The number of live buttons minus the rank. There are `states ** nullity` solutions."""
        return self._fields.get("nullity")

    @property
    def method(self) -> str:
        """The method that found this, which is never "auto"."""
        return str(self._fields["method"])

    @property
    def search(self) -> str | None:
        """The search that proved the minimum, if it is proven."""
        return self._fields.get("search")

    @property
    def goal(self) -> int | None:
        """With `goal="uniform"`, the state that the lights end in."""
        return self._fields.get("goal")

    @property
    def name(self) -> str | None:
        """The board's name, where a judge's input gives one."""
        return self._fields.get("name")

    @cached_property
    def presses(self) -> Cells:
        """How often to press each button, or None if the board is unsolvable.

        It is an array, or a dict of all the buttons where they have names. Steps back are negative.
        Where order matters, these are only the totals of `sequence`.
        """
        return None if self.count is None else self._presses()

    @cached_property
    def sequence(self) -> list[tuple[Any, int]] | None:
        """With `stops` or `lit_only`, the presses in playing order, which `apply` takes too.

        Each is a button and its steps. The button is its name, or else its index in `presses`.
        """
        return self._sequence()

    @property
    def witness(self) -> Cells:
        """Why the board is unsolvable: a weight for each light, in the form of `board`.

        No press changes the weighted sum of the lights, but the goal needs it changed. It is None
        by bfs and dfs, which try everything, and with `goal="uniform"`, which has `witnesses`.
        """
        return self._witnesses[0] if len(self._witnesses) == 1 else None

    @property
    def witnesses(self) -> list[Cells] | None:
        """With `goal="uniform"`, a `witness` for each state."""
        return self._witnesses if len(self._witnesses) > 1 else None

    @cached_property
    def nearest(self) -> Nearest | None:
        """What `nearest=True` found, if the board is unsolvable."""
        found = self._fields.get("nearest")
        if found is None:
            return None
        puzzle = self._case.puzzle()
        names, shape = self._labels.lights(puzzle), puzzle.light_shape()

        def place(cell: int) -> Hashable:
            return names[cell] if names else divmod(cell, shape[1]) if len(shape) == 2 else cell

        cells = [place(cell) for cell in self._native.wrong_cells()]
        wrong, lower_bound = found["wrong"], found["lower_bound"]
        return Nearest(wrong, lower_bound, found.get("goal"), cells, self._presses())

    @cached_property
    def _witnesses(self) -> list[Cells]:
        lights = self._labels.lights(self._case.puzzle())
        return [labelled(weights, lights) for weights in self._native.witnesses()]

    def _presses(self) -> Cells:
        steps = self._native.presses()
        return None if steps is None else labelled(steps, self._labels.buttons(self._case.puzzle()))
