"""Solving boards: once, or with a puzzle that is factored for many."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from types import EllipsisType
from typing import TYPE_CHECKING, Any, Literal, TypedDict, overload

import numpy as np
from numpy.typing import NDArray

from . import _arrays, _native
from ._answer import Answer
from ._checks import at_most_one, switch, whole, word
from ._files import PictureFile, picture_file
from ._layout import by_label
from ._result import Stored, saved
from ._setup import Setup
from ._types import Board, Bytes, Path, PuzzleKeywords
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


class Mode:
    """Which of a board's solutions are wanted."""

    def __init__(
        self, any: object, nearest: object, all: object, limit: object, cross_check: object
    ) -> None:
        self.any, self.nearest = switch("any", any), switch("nearest", nearest)
        self.limit = None if limit is None else whole("limit", limit, least=1)
        self.all = switch("all", all) or limit is not None
        self.cross_check = switch("cross_check", cross_check)
        listing = "all" if limit is None else "limit"
        at_most_one(any=self.any, nearest=self.nearest, **{listing: self.all})

    def result(self, answers: list[Answer], file: PictureFile | None) -> Answer | list[Answer]:
        best = saved(answers[0], file)
        return answers if self.all else best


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
    mode, file = Mode(any, nearest, all, limit, cross_check), picture_file(picture)
    job, setup = work(time_limit, threads, progress), Setup(keywords, solve)
    method, search, remarks = word("method", method), word("search", search), setup.remarks.copy()
    if switch("batch", batch):
        at_most_one(batch=True, all_on=switch("all_on", all_on), picture=file is not None)
        cases = setup.cases("board", board, remarks, is_batch=True)
    else:
        cases = [setup.chosen_case(board, all_on, remarks)]
    found = _native.solve_cases(cases, method, search, mode, job)
    answers = [Answer(answer, setup.labels, () if batch else remarks) for answer in found]
    return answers if batch else mode.result(answers, file)


@dataclass(frozen=True, eq=False, repr=False)
class Batch(Stored):
    """What `Solver.solve_many` gives. Each array has a place for each board along its first axis.

    Attributes:
        counts: The number of presses, or -1 where the board is unsolvable.
        lower_bounds: No solution has fewer presses. A count is proven where it equals this.
        presses: How often to press each button, or zeros where the board is unsolvable.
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
        self._factored = _native.Solver(self._puzzle, *self._ways, job)

    @cached_property
    def _puzzle(self) -> _native.Puzzle:
        return self._setup.description.puzzle()

    @cached_property
    def _factored(self) -> _native.Solver:
        return _native.Solver(self._puzzle, *self._ways, work(None, self._threads, None))

    def __repr__(self) -> str:
        return f"<Solver: {self._puzzle}>"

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
        mode, file = Mode(any, nearest, all, limit, cross_check), picture_file(picture)
        job, remarks = self._work(time_limit, threads, progress), self._setup.remarks.copy()
        case = self._setup.chosen_case(board, all_on, remarks)
        self._check("board", case)
        found = self._factored.answers(case, mode, job)
        return mode.result([Answer(one, self._setup.labels, remarks) for one in found], file)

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
        return Batch(*self._factored.solve_many(self._stacked(boards), is_any, job))

    def _work(
        self, limit: float | EllipsisType | None, threads: int | None, progress: Callback | None
    ) -> _native.Work:
        seconds = self._time_limit if isinstance(limit, EllipsisType) else limit
        return work(seconds, self._threads if threads is None else threads, progress)

    def _check(self, keyword: str, case: _native.Case) -> None:
        if not case.puzzle().is_same(self._puzzle):
            raise ValueError(
                f"{keyword}: its puzzle ({case.puzzle()}) is not the solver's ({self._puzzle});"
                " give the solver the board's size= and holes="
            )

    def _stacked(self, boards: Any) -> Bytes:
        """A row for each board."""
        shape: Sequence[int] = self._puzzle.light_shape()
        cells = int(np.prod(shape))
        description = self._setup.description
        array = None if description.respells_numbers() else _numeric(boards)
        lights = self._setup.labels.own_lights
        if array is not None and (index := by_label(lights, array.shape[1:])):
            array = np.moveaxis(array, 0, -1)[index].T
        if array is not None and array.shape[1:] in (tuple(shape), (cells,)):
            rows = _arrays.to_bytes("boards", array, self._puzzle.states() - 1).reshape(-1, cells)
            # A light outside a shape is a fault, which the slower way below will find and name.
            if not (description.has_shape() and rows[:, self._puzzle.holes().ravel() > 0].any()):
                return rows
        cases = self._setup.cases("boards", boards, [], is_batch=True)
        stack = np.empty((len(cases), cells), np.uint8)
        for place, case in enumerate(cases):
            self._check(f"boards[{place}]", case)
            stack[place] = case.board().ravel()
        return stack


def _numeric(boards: object) -> NDArray[Any] | None:
    """The boards as one array of numbers, if they make one."""
    if not isinstance(boards, list | tuple):
        array = _arrays.as_array("boards", boards) if hasattr(boards, "shape") else None
    else:
        try:
            array = np.asarray(boards)
        except ValueError:
            return None
    return array if array is not None and array.dtype.kind in "biuf" else None
