"""The keywords `time_limit`, `threads` and `progress`."""

from __future__ import annotations

import math
import numbers
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from . import _native
from ._checks import whole, wrong_type

TIME_LIMIT = 10.0


@dataclass(frozen=True)
class Progress:
    """How far long work has come. Whatever the function that gets it raises stops that work.

    Attributes:
        stage: What is being done, in a few words that are meant for people.
        done: The steps of this stage that are done.
        total: The steps in this stage, or 0 if they are unknown.
        bounds: During a search, the proven lower bound and the best count found.
    """

    stage: str
    done: int
    total: int
    bounds: tuple[int, int] | None


Callback: TypeAlias = Callable[[Progress], object]


def work(time_limit: float | None, threads: int | None, progress: Callback | None) -> _native.Work:
    if progress is not None and not callable(progress):
        raise wrong_type("progress", "a function", progress)
    return _native.Work(
        _seconds(time_limit),
        None if threads is None else whole("threads", threads, least=1),
        None if progress is None else lambda *fields: progress(Progress(*fields)),
    )


def _seconds(time_limit: object) -> float:
    if time_limit is None:
        return math.inf
    if isinstance(time_limit, bool) or not isinstance(time_limit, numbers.Real):
        raise wrong_type("time_limit", "seconds or None", time_limit)
    try:
        return float(time_limit)
    except OverflowError:
        return -1.0 if time_limit < 0 else math.inf
