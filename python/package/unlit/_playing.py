"""Playing presses on a board."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from typing import TYPE_CHECKING, Any

from . import _native, _text
from ._answer import Answer
from ._checks import LARGEST, shown, switch, whole, wrong_type
from ._generating import Level
from ._result import BoardResult
from ._setup import Setup
from ._types import Board, Pattern, PuzzleKeywords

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
            `Level`; or any text that `unlit apply --presses` reads, which counts from 1. Where
            order matters, a list is one such as `Answer.sequence`.
        keywords: The puzzle. `help(unlit)` lists these.
    """
    setup = Setup(keywords, apply)
    options = {"all_on": switch("all_on", all_on)}
    is_ordered = setup.description.is_ordered()
    if is_ordered and isinstance(presses, Answer | Level):
        presses = presses.sequence
    if is_ordered and isinstance(presses, list | tuple):
        played_on = _native.apply(setup.description, setup.board("board", board), [], options)[0]
        turns: object = _turns(presses, setup.labels.places_of_buttons(played_on.puzzle()))
    else:
        turns = _presses(presses, setup)
    given = setup.board("board", board), turns
    after, is_solved, summary, text = _native.apply(setup.description, *given, options)
    played = Played(after, text, setup.labels, summary)
    played._is_solved = is_solved
    return played


def _presses(presses: object, setup: Setup) -> object:
    if isinstance(presses, Answer) and presses.nearest:
        presses = presses.nearest.presses
    elif isinstance(presses, Answer | Level):
        presses = presses.presses
    if presses is None:
        raise TypeError("presses: there are none; for an unsolvable board, solve with nearest=True")
    if _text.is_text(presses):
        return _text.opened("presses", presses)
    return setup.buttons().plain("presses", presses)


def _turns(sequence: Sequence[Any], buttons: Sequence[Hashable]) -> list[dict[str, int]]:
    numbers = {button: number for number, button in enumerate(buttons, 1)}
    turns = []
    for turn in sequence:
        if not isinstance(turn, list | tuple) or len(turn) != 2:
            raise wrong_type("presses", "a button and its steps, since order matters", turn)
        button = tuple(turn[0]) if isinstance(turn[0], list) else turn[0]
        if not isinstance(button, Hashable) or button not in numbers:
            raise ValueError(f"presses: there is no button {shown(button)}")
        turns.append({"button": numbers[button], "times": whole("presses", turn[1], -LARGEST)})
    return turns
