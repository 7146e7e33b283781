"""The user's own objects for lights and buttons, which the library knows only by name."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import dataclass
from typing import Any

from numpy.typing import NDArray

from . import _native
from ._checks import shown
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


def may_name(value: object) -> bool:
    """Whether it is a dict, a set or a pandas Series."""
    is_series = hasattr(value, "to_dict") and getattr(value, "ndim", None) == 1
    return is_series or isinstance(value, Mapping | AbstractSet)


def in_order(
    keyword: str,
    given: Any,
    labels: Sequence[Hashable],
    what: str,
    states: Sequence[object] = (0, 1),
) -> Any:
    """The value for each label. One that is left out gets state 0, and one in a set state 1."""
    places = {label: place for place, label in enumerate(labels)}
    if not isinstance(given, Mapping | AbstractSet):
        # A Series is only a list if its index is not one of names.
        is_counted = list(given.index) == list(range(len(given)))
        if not labels or (is_counted and not places.keys() >= set(given.index)):
            return given
        given = given.to_dict()
    if not labels:
        raise TypeError(f"{keyword}: these {what}s have no names; give an array or a list")
    values = [states[0]] * len(labels)
    pairs = given.items() if isinstance(given, Mapping) else ((key, states[1]) for key in given)
    for key, value in pairs:
        # A graph that was read from text has the name "2" for what the user may call 2.
        place = places.get(key, None if str(key) in given else places.get(str(key)))
        if place is None:
            raise ValueError(f"{keyword}: there is no {what} {shown(key)}")
        values[place] = value
    return values
