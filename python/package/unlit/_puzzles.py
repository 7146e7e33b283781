"""Puzzles themselves, with nothing solved."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

from . import _arrays, _native
from ._setup import Setup
from ._types import Bytes, PuzzleKeywords

if TYPE_CHECKING:
    from typing_extensions import Unpack


def describe(**keywords: Unpack[PuzzleKeywords]) -> dict[str, Any]:
    """The puzzle as a dict for `puzzle=`. Saved as JSON, it is a file for `unlit --puzzle`.

    >>> unlit.describe(rule="plus", size=5)
    {'format': 'unlit-puzzle', 'version': 1, 'size': [5, 5], 'rule': 'plus'}
    """
    return dict(json.loads(Setup(keywords, describe).description.to_json()))


def masks(**keywords: Unpack[PuzzleKeywords]) -> Bytes:
    """What each button adds to each light: a board for each button, in row-major order.

    >>> unlit.masks(rule="plus", size=(2, 3))[0]
    array([[1, 1, 0],
           [1, 0, 0]], dtype=uint8)

    With each board flattened, it is the transpose of the puzzle's matrix.
    """
    puzzle = Setup(keywords, masks).description.puzzle()
    _arrays.check_size("size", (*puzzle.button_shape(), *puzzle.light_shape()))
    return puzzle.masks()


def presets() -> dict[str, str]:
    """The name of each known game or judge, with a line on what it is.

    >>> unlit.presets()["lights-out"]
    'Lights Out: plus, 5×5'
    """
    return dict(_native.presets())
