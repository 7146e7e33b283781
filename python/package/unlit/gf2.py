"""Linear algebra over GF(2), from arrays to arrays.

A matrix is anything that NumPy makes an array of, or a SciPy sparse matrix. Its entries are 0 and
1, of any type; reduce others first, with `a % 2`. Results are arrays of `uint8`. Each function
takes `threads` and `progress`, as `unlit.solve` does. `rank`, `kernel` and `solve` keep a large
sparse matrix sparse.
"""

from __future__ import annotations

from math import prod
from typing import Any

import numpy as np

from . import _arrays, _native, _work
from ._types import Bytes, Matrix
from ._work import Callback

__all__ = ["inverse", "kernel", "matmul", "rank", "rref", "solve"]

# A sparse matrix of up to so many places is quickest to eliminate as a dense one.
_SMALL = 2**22


def _bits(keyword: str, matrix: Matrix) -> Bytes:
    advice = f"to reduce it, pass {keyword} % 2"
    return _arrays.to_integers(keyword, matrix, np.uint8, 0, 1, "K", advice)


def _pack(keyword: str, bits: Bytes) -> _native.Matrix:
    if bits.flags.c_contiguous:
        return _native.Matrix(bits, keyword)
    # Bits are transposed many times faster than bytes.
    return _native.Matrix(bits.T, keyword).transposed(keyword)


def _packed(keyword: str, matrix: Matrix) -> _native.Matrix:
    return _pack(keyword, _bits(keyword, matrix))


def _factors(a: Any, work: _native.Work) -> _native.SparseFactors | None:
    """The sparse elimination, for a SciPy matrix that would be large if it were made dense."""
    if not hasattr(a, "tocoo") or len(a.shape) != 2 or prod(map(int, a.shape)) <= _SMALL:
        return None
    entries = a.tocoo().copy()
    entries.sum_duplicates()
    is_one = _bits("a.data", entries.data) == 1
    ones = np.column_stack([entries.row[is_one], entries.col[is_one]])
    return _native.SparseFactors(a.shape, np.ascontiguousarray(ones, np.int32), work)


def rank(a: Matrix, *, threads: int | None = None, progress: Callback | None = None) -> int:
    """The number of independent rows.

    >>> unlit.gf2.rank([[1, 1, 0], [0, 1, 1], [1, 0, 1]])
    2
    """
    work = _work.work(None, threads, progress)
    factors = _factors(a, work)
    return factors.rank() if factors else _packed("a", a).rank(work)


def rref(a: Matrix, *, threads: int | None = None, progress: Callback | None = None) -> Bytes:
    """The reduced row echelon form, in the shape of `a`.

    >>> unlit.gf2.rref([[1, 1, 0], [0, 1, 1], [1, 0, 1]]).tolist()
    [[1, 0, 1], [0, 1, 1], [0, 0, 0]]
    """
    return _packed("a", a).rref(_work.work(None, threads, progress)).to_array()


def kernel(a: Matrix, *, threads: int | None = None, progress: Callback | None = None) -> Bytes:
    """A basis of the vectors x with a x = 0, one in each row.

    >>> unlit.gf2.kernel([[1, 1, 0], [0, 1, 1]]).tolist()
    [[1, 1, 1]]
    """
    work = _work.work(None, threads, progress)
    return (_factors(a, work) or _packed("a", a)).kernel(work).to_array()


def inverse(
    a: Matrix, *, threads: int | None = None, progress: Callback | None = None
) -> Bytes | None:
    """The inverse of a square matrix, or None if it is singular.

    >>> unlit.gf2.inverse([[1, 1], [1, 0]]).tolist()
    [[0, 1], [1, 1]]
    """
    found = _packed("a", a).inverse(_work.work(None, threads, progress))
    return None if found is None else found.to_array()


def solve(
    a: Matrix, b: Matrix, *, threads: int | None = None, progress: Callback | None = None
) -> Bytes | None:
    """An x with a x = b, or None if there is none. `b` is a vector, or has one in each column.

    `a` may have any shape. The other solutions differ from this one by the `kernel`.

    >>> unlit.gf2.solve([[1, 1], [0, 1]], [0, 1]).tolist()
    [1, 1]
    """
    sides = _bits("b", b)
    columns = _pack("b", sides[:, None] if sides.ndim == 1 else sides)
    work = _work.work(None, threads, progress)
    found = (_factors(a, work) or _packed("a", a)).solve(columns, work)
    if found is None:
        return None
    return found.to_array().ravel() if sides.ndim == 1 else found.to_array()


def matmul(
    a: Matrix, b: Matrix, *, threads: int | None = None, progress: Callback | None = None
) -> Bytes:
    """The product, as `a @ b % 2`. Either may be a vector.

    >>> unlit.gf2.matmul([[1, 1], [0, 1]], [1, 1]).tolist()
    [0, 1]
    """
    left, right = _bits("a", a), _bits("b", b)
    rows = _pack("a", left[None] if left.ndim == 1 else left)
    columns = _pack("b", right[:, None] if right.ndim == 1 else right)
    product = rows.matmul(columns, _work.work(None, threads, progress)).to_array()
    return product.reshape(left.shape[:-1] + right.shape[1:])
