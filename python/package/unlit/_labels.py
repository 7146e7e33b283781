"""The user's own objects for lights and buttons, which the library knows only by name."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._checks import is_whole
from ._types import Cells


@dataclass(frozen=True)
class Labels:
    """Each is empty where the library's own names serve, or where there are none."""

    own_lights: Sequence[Hashable] = ()
    own_buttons: Sequence[Hashable] = ()

    def lights(self, puzzle: _native.Puzzle) -> Sequence[Hashable]:
        return self.own_lights or puzzle.light_names()

    def buttons(self, puzzle: _native.Puzzle) -> Sequence[Hashable]:
        return self.own_buttons or puzzle.button_names()

    def places_of_buttons(self, puzzle: _native.Puzzle) -> Sequence[Hashable]:
        """Their labels, or else their indices in an array of presses."""
        shape = puzzle.button_shape()
        return self.buttons(puzzle) or (
            range(shape[0]) if len(shape) == 1 else [*np.ndindex(*shape)]
        )


def names_of(labels: Sequence[Hashable]) -> list[str]:
    """A name for each, which is one line and unlike the others."""
    for spell in (str, repr):
        names = [spell(label) for label in labels]
        if len(set(names)) == len(names) and all(name and name.isprintable() for name in names):
            return names
    return [str(place) for place in range(len(labels))]


def labelled(array: NDArray[Any], labels: Sequence[Hashable]) -> Cells:
    """The array, or a dict if its places have labels."""
    return dict(zip(labels, array.ravel().tolist(), strict=True)) if labels else array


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
