"""What holds of all a puzzle's boards."""

from __future__ import annotations

import json
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from . import _native
from ._checks import switch
from ._files import picture_file
from ._labels import Labels, labelled
from ._result import Result, as_count, saved
from ._setup import Setup
from ._types import Cells, Path, PuzzleKeywords
from ._work import TIME_LIMIT, Callback, work

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclass(frozen=True, eq=False)
class Worst:
    """The most presses that any solvable board needs. It is proven where the bounds are equal.

    Attributes:
        lower: It is at least this.
        upper: It is at most this.
        board: A board that is proven to need `lower` presses, in the form of `Answer.board`.
    """

    lower: int
    upper: int
    board: Cells


@dataclass(frozen=True, eq=False)
class Distance:
    """The fewest presses that change nothing. It is proven where the bounds are equal.

    Attributes:
        lower: It is at least this.
        upper: It is at most this.
        presses: A quiet pattern of `upper` presses, in the form of `Answer.presses`.
    """

    lower: int
    upper: int
    presses: Cells


class Analysis(Result):
    """What `analyze` gives. What was not asked for is None."""

    def __init__(
        self,
        puzzle: _native.Puzzle,
        found: _native.Findings,
        labels: Labels,
    ) -> None:
        self._puzzle, self._found, self._labels = puzzle, found, labels
        self._summary = found["summary"]

    @cached_property
    def _fields(self) -> dict[str, Any]:
        return self.to_dict()

    def _draw(self) -> _native.Picture:
        return _native.draw_findings(self._puzzle, self._found["stored"])

    def to_dict(self) -> dict[str, Any]:
        """The command line's JSON, in which large counts are strings."""
        return dict(json.loads(self._found["json"]))

    def __repr__(self) -> str:
        return f"<Analysis: {self.summary}; rank={self.rank}, nullity={self.nullity}>"

    @property
    def rank(self) -> int | None:
        """The number of independent buttons. It is None for a composite number of states."""
        return self._fields.get("rank")

    @property
    def nullity(self) -> int | None:
        """The live buttons less the rank. It too is None for a composite number of states."""
        return self._fields.get("nullity")

    @cached_property
    def solvable_boards(self) -> int:
        """How many boards can reach the goal."""
        return as_count(self._fields["solvable_boards"])

    @cached_property
    def solutions_per_board(self) -> int:
        """How many solutions each of those has."""
        return as_count(self._fields["solutions_per_board"])

    @cached_property
    def quiet_patterns(self) -> Cells:
        """A basis of the presses that change nothing; for a composite number of states, generators.

        It is an array with a pattern at each place of its first axis, or a list of dicts where the
        buttons have names. Entries run from 0 to one less than the states.
        """
        patterns, buttons = self._found["quiet_patterns"], self._labels.buttons(self._puzzle)
        if patterns is None or not buttons:
            return patterns
        return [labelled(pattern, buttons) for pattern in patterns]

    @property
    def orders(self) -> list[int] | None:
        """For a composite number of states, how many copies of each pattern add up to nothing."""
        return self._fields.get("orders")

    @cached_property
    def distribution(self) -> list[int] | None:
        """Entry k counts the boards that need k presses."""
        counts = self._fields.get("distribution")
        return None if counts is None else [as_count(count) for count in counts]

    @cached_property
    def worst(self) -> Worst | None:
        """The hardest board, or bounds on it."""
        board, bounds = self._found["worst_board"], self._fields.get("worst")
        if board is None or bounds is None:
            return None
        lights = self._labels.lights(self._puzzle)
        return Worst(bounds["lower"], bounds["upper"], labelled(board, lights))

    @cached_property
    def distance(self) -> Distance | None:
        """The shortest quiet pattern, or bounds on it. It is also None if there is none."""
        pattern, bounds = self._found.get("shortest_pattern"), self._fields.get("distance")
        if pattern is None or bounds is None:
            return None
        buttons = self._labels.buttons(self._puzzle)
        return Distance(bounds["lower"], bounds["upper"], labelled(pattern, buttons))


def analyze(
    *,
    quiet_patterns: bool = False,
    distribution: bool = False,
    worst: bool = False,
    distance: bool = False,
    time_limit: float | None = TIME_LIMIT,
    threads: int | None = None,
    progress: Callback | None = None,
    picture: Path | None = None,
    **keywords: Unpack[PuzzleKeywords],
) -> Analysis:
    """Finds a puzzle's rank and counts, and more on request.

    >>> analysis = unlit.analyze(rule="plus", size=5, worst=True)
    >>> analysis.nullity, analysis.solvable_boards, analysis.worst.upper
    (2, 8388608, 15)

    Args:
        quiet_patterns: Find a basis of the presses that change nothing.
        distribution: Count the boards that need each number of presses.
        worst: Find the hardest board, or bounds on it.
        distance: Find the shortest quiet pattern, or bounds on it.
        picture: Also draw what was found, to a file that ends in .svg or .png.
        time_limit, threads, progress, keywords: See `help(unlit)`, also for the puzzle.
    """
    job, file = work(time_limit, threads, progress), picture_file(picture)
    setup = Setup(keywords, analyze, file)
    asked = {
        "quiet_patterns": quiet_patterns,
        "distribution": distribution,
        "worst": worst,
        "distance": distance,
    }
    options = {keyword: switch(keyword, value) for keyword, value in asked.items()}
    found = _native.analyze(setup.description, options, job)
    return saved(Analysis(setup.description.puzzle(), found, setup.labels), file)
