"""Making boards from a seed."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, Any

from . import _native, _text
from ._checks import is_whole, shown, switch, whole, word
from ._files import picture_file
from ._labels import labelled
from ._ranges import runs
from ._result import BoardResult, Drawn, saved
from ._setup import Setup
from ._types import Cells, Path, PuzzleKeywords
from ._work import TIME_LIMIT, Callback, work

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Level(BoardResult):
    """A solvable board that `generate` made. Its `summary` is that of its pack."""

    _residues: bytes | None

    def _draw(self) -> _native.Picture:
        return _native.draw_levels([(self._case, self._residues)])

    def __repr__(self) -> str:
        return f"<Level: {self._case.puzzle()}; count={self.count}>"

    @property
    def count(self) -> int | None:
        """With `fewest` or `unique`, the fewest presses that solve it."""
        return self._fields.get("count")

    @cached_property
    def sequence(self) -> list[tuple[Any, int]] | None:
        """With `stops` or `lit_only`, the presses in playing order, which `apply` takes too.

        Each is a button and its steps. The button is its name, or else its index in `presses`.
        """
        return self._sequence()

    @cached_property
    def presses(self) -> Cells:
        """With `fewest` or `unique`, a shortest solution, in the form of `Answer.presses`.

        Where order matters, it is in `sequence` instead.
        """
        if self._residues is None or self.sequence is not None:
            return None
        puzzle = self._case.puzzle()
        return labelled(puzzle.turns(self._residues), self._labels.buttons(puzzle))


class Pack(Drawn, list[Level]):
    """What `generate` gives: a list of levels, which has a picture of them all.

    Attributes:
        seed: It gives these levels again, on every machine and in every release.
        summary: What holds of them all, in a line that is meant for people.
    """

    seed: int
    summary: str

    def _draw(self) -> _native.Picture:
        return _native.draw_levels([(level._case, level._residues) for level in self])


def generate(
    *,
    count: int = 1,
    seed: int | None = None,
    fewest: int | range | str | None = None,
    unique: bool = False,
    distinct: bool = False,
    time_limit: float | None = TIME_LIMIT,
    threads: int | None = None,
    progress: Callback | None = None,
    picture: Path | None = None,
    **keywords: Unpack[PuzzleKeywords],
) -> Pack:
    """Makes solvable boards. If too few are found, it warns, and gives those.

    >>> pack = unlit.generate(preset="lights-out", fewest=range(4, 7), count=6, seed=1)
    >>> [level.count for level in pack], pack[0].board.shape
    ([4, 4, 5, 5, 6, 6], (5, 5))

    Args:
        count: How many boards.
        seed: The same seed gives the same boards as the command line. By default, it is random.
        fewest: Only boards whose minimum is proven to be this. Over a range of minima, the boards
            are spread evenly, easiest first.
        unique: Only boards with one shortest solution.
        distinct: No two boards that a symmetry of the puzzle maps to each other.
        picture: Also draw the boards, to a file that ends in .svg or .png.
        time_limit, threads, progress, keywords: See `help(unlit)`, also for the puzzle.

    Raises:
        ValueError: For bad input, or if there is no such board.
        TimeoutError: If none is found in time.
    """
    job, file = work(time_limit, threads, progress), picture_file(picture)
    setup = Setup(keywords, generate, file)
    options = {
        "count": whole("count", count),
        "seed": None if seed is None else whole("seed", seed, most=2**64 - 1),
        "fewest": _fewest(fewest),
        "unique": switch("unique", unique),
        "distinct": switch("distinct", distinct),
    }
    made = _native.generate(setup.description, options, job)
    pack = Pack()
    pack.seed, pack.summary = made["seed"], made["summary"]
    for case, residues, text in made["levels"]:
        pack.append(Level(case, text, setup.labels, pack.summary))
        pack[-1]._residues = residues
    if made["shortfall"]:
        _text.warn(f"count: {made['shortfall']}")
    return saved(pack, file)


def _fewest(fewest: object) -> int | str | tuple[int, int] | None:
    if fewest is None or is_whole(fewest):
        return None if fewest is None else whole("fewest", fewest)
    if isinstance(fewest, str):
        return word("fewest", fewest)
    found = runs("fewest", fewest)
    if len(found) != 1:
        raise ValueError(f"fewest: expected a range such as range(3, 11), not {shown(fewest)}")
    return found[0]
