"""`unlit.gf2` against plain NumPy."""

import numpy as np
import pytest
import scipy.sparse

from unlit import gf2

SHAPES = [(0, 0), (0, 3), (3, 0), (1, 1), (5, 5), (64, 64), (65, 63), (30, 600), (530, 530)]


def product(a, b):
    return (a.astype(float) @ b.astype(float) % 2).astype(np.uint8)


def plain_rref(a):
    a, rank = a.copy(), 0
    for col in range(a.shape[1]):
        for pivot in rank + np.flatnonzero(a[rank:, col])[:1]:
            a[[rank, pivot]] = a[[pivot, rank]]
            a[(a[:, col] == 1) & (np.arange(len(a)) != rank)] ^= a[rank]
            rank += 1
    return a, rank


@pytest.fixture(params=["random", "low rank", "invertible"])
def a(request, shape, rng):
    def random(*sides):
        return rng.integers(2, size=sides, dtype=np.uint8)

    rows, cols = shape
    if request.param == "low rank":
        return product(random(rows, rows // 2), random(rows // 2, cols))
    if request.param == "invertible":
        lower = np.tril(random(rows, rows), -1) + np.eye(rows)
        return product(lower, np.triu(random(rows, cols), 1) + np.eye(rows, cols))
    return random(rows, cols)


@pytest.fixture(params=SHAPES, ids=str)
def shape(request):
    return request.param


@pytest.fixture
def rng():
    return np.random.default_rng(1)


def test_rank_and_rref(a):
    reduced, rank = plain_rref(a)
    assert gf2.rank(a) == gf2.rank(a.T) == gf2.rank(a.astype(bool)[::-1]) == rank
    np.testing.assert_array_equal(gf2.rref(a), reduced, strict=True)


def test_kernel(a):
    kernel, nullity = gf2.kernel(a), a.shape[1] - plain_rref(a)[1]
    assert kernel.shape == (nullity, a.shape[1])
    assert plain_rref(kernel)[1] == nullity
    assert not product(a, kernel.T).any()


def test_inverse(a):
    side = min(a.shape)
    square = a[:side, :side]
    if plain_rref(square)[1] < side:
        assert gf2.inverse(square) is None
    else:
        np.testing.assert_array_equal(product(square, gf2.inverse(square)), np.eye(side))


@pytest.mark.parametrize("sides", [(), (3,)])
def test_solve(a, sides, rng):
    reachable = product(a, rng.integers(2, size=(a.shape[1], *sides)))
    for b in (reachable, rng.integers(2, size=reachable.shape, dtype=np.uint8)):
        if plain_rref(np.column_stack([a, b]))[1] > plain_rref(a)[1]:
            assert gf2.solve(a, b) is None
        else:
            np.testing.assert_array_equal(product(a, gf2.solve(a, b)), b, strict=True)


def test_matmul(a, rng):
    right, left = rng.integers(2, size=(a.shape[1], 70)), rng.integers(2, size=len(a))
    for pair in [(a, right), (a, right[:, 0]), (left, a), (left, left)]:
        np.testing.assert_array_equal(gf2.matmul(*pair), product(*pair), strict=True)


@pytest.mark.parametrize("order", "CF")
@pytest.mark.parametrize("dtype", [np.uint8, np.int8, np.uint64, np.float32])
def test_a_large_array_is_converted_in_blocks(order, dtype, rng):
    a = rng.integers(2, size=(1500, 900)).astype(dtype, order=order)
    np.testing.assert_array_equal(gf2.matmul(a, np.eye(900)), a)
    a[1400, 850] = 3
    with pytest.raises(ValueError, match=r"a: the entry at \[1400, 850\] is 3"):
        gf2.rank(a)


def test_a_sparse_matrix_is_a_matrix():
    assert gf2.rank(scipy.sparse.eye(5, 7, format="csc")) == 5


def test_only_bits_and_fitting_shapes():
    with pytest.raises(ValueError, match=r"a: the entry at \[0, 1\] is 2"):
        gf2.rank(np.array([[1, 2]], np.uint8))
    with pytest.raises(ValueError, match=r"^a: "):
        gf2.inverse([[1, 0]])
    for function in (gf2.solve, gf2.matmul):
        with pytest.raises(ValueError, match=r"^b: "):
            function(np.eye(2), [1, 0, 1])


def test_a_large_sparse_matrix_stays_sparse():
    side = 200_000
    ends = np.arange(side)
    places = np.tile(ends, 2), np.concatenate([ends, np.roll(ends, 1)])
    ring = scipy.sparse.coo_array((np.ones(2 * side, int), places))
    assert gf2.rank(ring) == side - 1
    assert gf2.kernel(ring).sum(axis=1).tolist() == [side]
    sides = np.zeros(side, int)
    sides[7] = 1
    assert gf2.solve(ring, sides) is None
    sides[9] = 1
    assert (ring @ gf2.solve(ring, sides) % 2 == sides).all()


def test_the_sparse_elimination_agrees_with_the_dense():
    rng = np.random.default_rng(5)
    for shape in [(2100, 2200), (3000, 1500)]:
        dense = (rng.random(shape) < 0.001).astype(np.uint8)
        sparse = scipy.sparse.csr_array(dense)
        basis = gf2.kernel(sparse)
        assert gf2.rank(sparse) == gf2.rank(dense) == shape[1] - len(basis)
        assert gf2.rank(basis) == len(basis)
        assert not gf2.matmul(dense, basis.T).any()
