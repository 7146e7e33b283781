"""What the keywords take."""

from __future__ import annotations

import os
from collections.abc import Hashable, Iterable, Mapping, Sequence
from collections.abc import Set as AbstractSet
from typing import Any, Protocol, SupportsIndex, TypeAlias, TypedDict

import numpy as np
from numpy.typing import ArrayLike, NDArray

Bytes: TypeAlias = NDArray[np.uint8]

Path: TypeAlias = str | os.PathLike[str]

Text: TypeAlias = str | bytes | os.PathLike[str]
"""A text, or the file that holds one."""

Cells: TypeAlias = Any
"""In a result, a number for each light or button: a dict where they have names, else an array.

Only the keywords tell which, so a union would make every caller narrow it.
"""


class HasBoard(Protocol):
    """A result that stands for its board."""

    @property
    def board(self) -> Cells: ...


Pattern: TypeAlias = Text | ArrayLike | Sequence[Any] | Mapping[Any, Any] | AbstractSet[Any]

Board: TypeAlias = Pattern | HasBoard


class Graph(Protocol):
    """What is used of a NetworkX graph."""

    @property
    def nodes(self) -> Iterable[Hashable]: ...

    @property
    def edges(self) -> Iterable[Sequence[Any]]: ...

    def is_directed(self) -> bool: ...


class SparseMatrix(Protocol):
    """What is used of SciPy's sparse matrices and arrays."""

    def tocoo(self) -> Any: ...


Matrix: TypeAlias = ArrayLike | SparseMatrix


class FamilyKeywords(TypedDict, total=False):
    """The keywords that describe a puzzle, but for its size. None is as good as leaving one out."""

    puzzle: Text | Mapping[str, Any] | None
    preset: str | None
    rule: str | None
    stencil: Pattern | None
    window: Pattern | None
    shape: str | None
    topology: str | None
    holes: Pattern | None
    hole_mark: str | None
    dead: Pattern | None
    goal: Board | None
    states: SupportsIndex | None
    symbols: str | Sequence[str | int] | None
    reversible: bool | None
    stops: bool | None
    lit_only: bool | None
    costs: Text | ArrayLike | Mapping[Any, int] | None
    wiring: Text | Mapping[Any, Iterable[Any]] | None
    graph: Text | Graph | None
    directed: bool | None
    matrix: Text | Matrix | None
    lit: str | None
    header: bool | None
    index: bool | None
    graph_format: str | None


class PuzzleKeywords(FamilyKeywords, total=False):
    """All the keywords that describe a puzzle."""

    size: SupportsIndex | Sequence[SupportsIndex] | str | None
    rows: SupportsIndex | None
    cols: SupportsIndex | None
