"""Showing the working."""

from __future__ import annotations

import json
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from . import _native
from ._checks import switch
from ._result import Stored
from ._setup import Setup
from ._types import Board, PuzzleKeywords
from ._work import TIME_LIMIT, Callback, work

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclass(frozen=True, repr=False)
class Explanation(Stored):
    """What `explain` gives. It prints as its text.

    Attributes:
        text: The working, as the command line prints it.
        summary: What was read and what the answer is worth, in a line.
    """

    text: str
    _json: str
    summary: str

    def to_dict(self) -> dict[str, Any]:
        """The command line's JSON, in which buttons, lights and rows count from 1."""
        return dict(json.loads(self._json))

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Explanation: {self.summary}>"


def explain(
    board: Board | None = None,
    *,
    all_on: bool = False,
    chase: bool = False,
    time_limit: float | None = TIME_LIMIT,
    threads: int | None = None,
    progress: Callback | None = None,
    **keywords: Unpack[PuzzleKeywords],
) -> Explanation:
    """Shows how a small board is solved: its equations, their elimination, and each solution.

    >>> len(unlit.explain(rule="plus", size=5, chase=True).to_dict()["table"])
    7

    Args:
        board, all_on: As for `solve`.
        chase: The method that players use by hand, with its table. It needs no board.
        time_limit, threads, progress, keywords: See `help(unlit)`, also for the puzzle.
    """
    job, setup = work(time_limit, threads, progress), Setup(keywords, explain)
    options = {"all_on": switch("all_on", all_on), "chase": switch("chase", chase)}
    given = setup.board("board", board)
    return Explanation(*_native.explain(setup.description, given, options, job))
