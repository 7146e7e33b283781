"""Playing presses on a board."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from . import _arrays, _cells, _native, _text
from ._answer import Answer
from ._generating import Level
from ._labels import in_order, may_name
from ._result import BoardResult, summed_up
from ._setup import Setup
from ._types import Board, Bytes, Pattern, PuzzleKeywords

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Played(BoardResult):
    """What `apply` gives: the board after the presses."""

    _is_solved: bool

    @property
    def is_solved(self) -> bool:
        """Whether the board is at the goal."""
        return self._is_solved


def apply(
    board: Board | None = None,
    presses: Pattern | Answer | Level | None = None,
    *,
    all_on: bool = False,
    **keywords: Unpack[PuzzleKeywords],
) -> Played:
    """Plays presses on a board.

    >>> played = unlit.apply("110/100", [[1, 0, 0], [0, 0, 0]], rule="plus")
    >>> played.is_solved, played.board.tolist()
    (True, [[0, 0, 0], [0, 0, 0]])

    Args:
        board, all_on: As for `solve`.
        presses: How often each button is pressed, as an array or a dict; or an `Answer` or a
            `Level`; or any text that `unlit apply --presses` reads, which counts from 1.
        keywords: The puzzle. `help(unlit)` lists these.
    """
    setup = Setup(keywords, apply)
    remarks = setup.remarks.copy()
    case = setup.chosen_case(board, all_on, remarks)
    residues = _residues(presses, case.puzzle(), setup, remarks)
    after, is_solved, summary, text = case.play(residues)
    played = Played(after, text, setup.labels, summed_up(summary, remarks))
    played._is_solved = is_solved
    return played


def _residues(presses: Any, puzzle: _native.Puzzle, setup: Setup, remarks: list[str]) -> Bytes:
    if isinstance(presses, Answer) and presses.nearest:
        presses = presses.nearest.presses
    elif isinstance(presses, Answer | Level):
        presses = presses.presses
    if presses is None:
        raise TypeError("presses: there are none; for an unsolvable board, solve with nearest=True")
    if may_name(presses):
        named = in_order("presses", presses, setup.labels.buttons(puzzle), "button")
        presses = _arrays.as_array("presses", named)
    else:
        presses = setup.arranged("presses", presses, "button")
    steps = _cells.Notation().array_or_text("presses", presses)
    if _text.is_text(steps):
        return _text.read("presses", steps, puzzle.read_presses, remarks)
    steps, shape = _arrays.to_signed("presses", steps), tuple(puzzle.button_shape())
    if steps.shape not in (shape, (np.prod(shape),)):
        raise ValueError(f"presses: expected the shape {shape}, but found {steps.shape}")
    if steps.min() < 0 and puzzle.states() > 2 and not puzzle.is_reversible():
        raise ValueError("presses: some are negative; for steps back, say reversible=True")
    return (steps % puzzle.states()).astype(np.uint8)
