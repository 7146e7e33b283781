"""Solving boards: once, or with a puzzle that is factored for many."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from types import EllipsisType
from typing import TYPE_CHECKING, Literal, TypedDict, overload

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._answer import Answer
from ._checks import switch, whole, word
from ._files import PictureFile, picture_file
from ._result import Stored, saved
from ._setup import Setup
from ._types import Board, Path, PuzzleKeywords
from ._work import TIME_LIMIT, Callback, work

if TYPE_CHECKING:
    from typing_extensions import Unpack


class ModeKeywords(TypedDict, total=False):
    all_on: bool
    any: bool
    nearest: bool
    cross_check: bool
    threads: int | None
    progress: Callback | None
    picture: Path | None


class BoardKeywords(ModeKeywords, total=False):
    time_limit: float | EllipsisType | None


class SolveKeywords(PuzzleKeywords, ModeKeywords, total=False):
    method: str
    search: str
    time_limit: float | None


def _options(limit: object, **switches: object) -> dict[str, object]:
    options: dict[str, object] = {key: switch(key, value) for key, value in switches.items()}
    return options | {"limit": None if limit is None else whole("limit", limit, least=1)}


def _ways(method: object, search: object) -> dict[str, object]:
    return {"method": word("method", method), "search": word("search", search)}


def _solved(
    solver: _native.Solver,
    setup: Setup,
    board: object,
    options: dict[str, object],
    file: PictureFile | None,
    job: _native.Work,
) -> Answer | list[Answer]:
    is_batch = options.get("batch")
    given = setup.boards("board", board) if is_batch else setup.board("board", board, file)
    found = solver.solve(given, options, file is not None, job)
    answers = [Answer(answer, setup.labels) for answer in found]
    if file:
        saved(answers[0], file)
    return answers if is_batch or options["all"] or options["limit"] else answers[0]


@overload
def solve(
    board: Board | None = ...,
    *,
    batch: Literal[False] = ...,
    all: Literal[False] = ...,
    limit: None = ...,
    **keywords: Unpack[SolveKeywords],
) -> Answer: ...
@overload
def solve(
    board: Board | Iterable[Board] | None = ...,
    *,
    batch: bool = ...,
    all: bool = ...,
    limit: int | None = ...,
    **keywords: Unpack[SolveKeywords],
) -> list[Answer]: ...
def solve(
    board: Board | Iterable[Board] | None = None,
    *,
    all_on: bool = False,
    batch: bool = False,
    any: bool = False,
    nearest: bool = False,
    all: bool = False,
    limit: int | None = None,
    cross_check: bool = False,
    method: str = "auto",
    search: str = "auto",
    time_limit: float | None = TIME_LIMIT,
    threads: int | None = None,
    progress: Callback | None = None,
    picture: Path | None = None,
    **keywords: Unpack[PuzzleKeywords],
) -> Answer | list[Answer]:
    """Finds the fewest presses for a board. An unsolvable one is an answer too.

    >>> unlit.solve("-+--/----/----/-+--").count
    6
    >>> unlit.solve([[0, 1, 0], [1, 1, 1], [0, 1, 0]], rule="plus").presses
    array([[0, 0, 0],
           [0, 1, 0],
           [0, 0, 0]], dtype=int16)
    >>> [answer.count for answer in unlit.solve(all_on=True, rule="plus", size=4, limit=3)]
    [4, 4, 6]

    Args:
        board: Text in any form that the command line reads, a path, nested lists or an array.
            Where the lights have names, also a dict of their states, or a set of those that are on.
        all_on: Solve the board with every light on.
        batch: `board` holds many boards, of any sizes. Give a list of their answers.
        any: Give any solution, with no search for the minimum.
        nearest: If the board is unsolvable, find the presses that leave the fewest lights wrong.
        all: Give a list of all the solutions, fewest presses first.
        limit: Give a list of the best so many solutions.
        cross_check: Also solve by every other method that fits, and compare.
        method: How to solve, such as "gauss" or "bfs". By default, the fastest way that fits.
        search: Forces one search for the minimum, for tests and benchmarks.
        picture: Also draw the answer, to a file that ends in .svg or .png.
        time_limit, threads, progress, keywords: See `help(unlit)`, also for the puzzle.

    Raises:
        ValueError, TypeError: For bad input, or past a limit.
        TimeoutError: If time runs out before any solution is known.
    """
    options = _ways(method, search) | _options(
        limit,
        all_on=all_on,
        batch=batch,
        any=any,
        nearest=nearest,
        all=all,
        cross_check=cross_check,
    )
    job, file = work(time_limit, threads, progress), picture_file(picture)
    setup = Setup(keywords, solve, file)
    return _solved(_native.Solver(setup.description), setup, board, options, file, job)


@dataclass(frozen=True, eq=False, repr=False)
class Batch(Stored):
    """What `Solver.solve_many` gives. Each array has a place for each board along its first axis.

    Attributes:
        counts: The number of presses, or with `costs` their cost; -1 where the board is unsolvable.
        lower_bounds: No solution has fewer presses. A count is proven where it equals this.
        presses: How often to press each button, or zeros where the board is unsolvable. Where
            their order matters, only `solve` gives that.
        summary: How many boards had which answer, in a line that is meant for people.
    """

    counts: NDArray[np.int64]
    lower_bounds: NDArray[np.int64]
    presses: NDArray[np.int16]
    summary: str

    def __len__(self) -> int:
        return len(self.counts)

    def __repr__(self) -> str:
        return f"<Batch: {self.summary}>"


class Solver(Stored):
    """A puzzle that is factored once, and then solves any number of boards.

    Threads may share a solver. A pickle holds only its keywords, so a copy in another process
    factors the puzzle again, when it is first used.

    >>> solver = unlit.Solver(rule="plus", size=3)
    >>> solver.solve("010/110/011").count
    4

    Args:
        method, search: As for `solve`.
        time_limit, threads: What its calls use, unless they are told otherwise.
        progress: For the factoring alone.
        keywords: The puzzle, with its size. `help(unlit)` lists these.
    """

    def __init__(
        self,
        *,
        method: str = "auto",
        search: str = "auto",
        time_limit: float | None = TIME_LIMIT,
        threads: int | None = None,
        progress: Callback | None = None,
        **keywords: Unpack[PuzzleKeywords],
    ) -> None:
        job = work(time_limit, threads, progress)
        self._ways = word("method", method), word("search", search)
        self._time_limit, self._threads = time_limit, threads
        self._setup = Setup(keywords, Solver)
        self._factored = self._factor(job)

    def _factor(self, job: _native.Work) -> _native.Solver:
        return _native.Solver(self._setup.description).factored(_ways(*self._ways), job)

    @cached_property
    def _factored(self) -> _native.Solver:
        return self._factor(work(None, self._threads, None))

    def __repr__(self) -> str:
        return f"<Solver: {self._setup.description.puzzle()}>"

    @overload
    def solve(
        self,
        board: Board | None = ...,
        *,
        all: Literal[False] = ...,
        limit: None = ...,
        **keywords: Unpack[BoardKeywords],
    ) -> Answer: ...
    @overload
    def solve(
        self,
        board: Board | None = ...,
        *,
        all: bool = ...,
        limit: int | None = ...,
        **keywords: Unpack[BoardKeywords],
    ) -> list[Answer]: ...
    def solve(
        self,
        board: Board | None = None,
        *,
        all_on: bool = False,
        any: bool = False,
        nearest: bool = False,
        all: bool = False,
        limit: int | None = None,
        cross_check: bool = False,
        time_limit: float | EllipsisType | None = ...,
        threads: int | None = None,
        progress: Callback | None = None,
        picture: Path | None = None,
    ) -> Answer | list[Answer]:
        """Solves a board of this puzzle. The keywords are those of `unlit.solve`."""
        options = _options(
            limit, all_on=all_on, any=any, nearest=nearest, all=all, cross_check=cross_check
        )
        job, file = self._work(time_limit, threads, progress), picture_file(picture)
        return _solved(self._factored, self._setup, board, options, file, job)

    def solve_many(
        self,
        boards: Board | Iterable[Board],
        *,
        any: bool = False,
        time_limit: float | EllipsisType | None = ...,
        threads: int | None = None,
        progress: Callback | None = None,
    ) -> Batch:
        """Solves many boards, from arrays to arrays.

        >>> solver = unlit.Solver(rule="plus", size=(1, 2))
        >>> solver.solve_many([[[0, 0]], [[1, 1]], [[1, 0]]]).counts
        array([ 0,  1, -1])

        Args:
            boards: An array with a board, shaped or flat, at each place of its first axis; that is
                the fastest. Or any iterable of boards, or the text or path of a batch.
            any: Give any solution, with no search for the minimum.
            time_limit: Seconds for each board.
        """
        job, is_any = self._work(time_limit, threads, progress), switch("any", any)
        if boards is None:
            raise TypeError("boards: give them")
        given = self._setup.lights().stacked("boards", boards) or self._setup.boards(
            "boards", boards
        )
        try:
            return Batch(*self._factored.solve_many(given, is_any, job))
        except ValueError as error:
            # The library calls them boards one by one, whichever keyword they came by.
            error.args = (re.sub(r"^board\b", "boards", str(error)),)
            raise

    def _work(
        self, limit: float | EllipsisType | None, threads: int | None, progress: Callback | None
    ) -> _native.Work:
        seconds = self._time_limit if isinstance(limit, EllipsisType) else limit
        return work(seconds, self._threads if threads is None else threads, progress)
