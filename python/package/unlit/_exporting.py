"""Handing a board's problem to another solver."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from . import _native
from ._checks import switch, word
from ._setup import Setup
from ._types import Board, PuzzleKeywords

if TYPE_CHECKING:
    from typing_extensions import Unpack


def export(
    board: Board | None = None,
    *,
    all_on: bool = False,
    format: Literal["lp", "wcnf"] = "lp",
    **keywords: Unpack[PuzzleKeywords],
) -> str:
    """Writes a board's problem for a general solver. Its optimum is the fewest presses.

    >>> unlit.export("11", rule="plus", format="wcnf").splitlines()[3]
    'p wcnf 3 7 3'

    Args:
        board, all_on: As for `solve`.
        format: CPLEX LP, or with two states weighted CNF.
        keywords: The puzzle. `help(unlit)` lists these.
    """
    setup = Setup(keywords, export)
    options = {"all_on": switch("all_on", all_on), "format": word("format", format)}
    return _native.export(setup.description, setup.board("board", board), options)
