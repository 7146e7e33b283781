"""The package's benchmarks: `python python/bench.py [rank] [flint] [sparse] [batch] [ctrl-c]`.

`rank` needs binar, bitgauss and galois, `flint` needs python-flint, `sparse` needs SciPy, and
`batch` needs `cargo build --release`.
"""

import os
import resource
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from itertools import repeat
from pathlib import Path
from typing import Any

import numpy as np

import unlit

PROGRAM = os.environ.get("UNLIT_CLI", Path(__file__).parents[1] / "target/release/unlit")
RNG = np.random.default_rng(1)


def cpu_time() -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def timed(job: Callable[[], Any], runs: int = 7) -> tuple[Any, float, float]:
    """Its result, with the least CPU time and the least time by the clock."""
    times = []
    for _ in range(runs):
        cpu, clock = cpu_time(), time.perf_counter()
        result = job()
        times.append((cpu_time() - cpu, time.perf_counter() - clock))
    return result, min(cpu for cpu, _ in times), min(clock for _, clock in times)


def rank() -> None:
    import binar
    import bitgauss
    import galois

    array = RNG.integers(2, size=(4096, 4096), dtype=np.uint8)
    rows = array.astype(bool).tolist()
    of_binar, of_bitgauss = binar.BitMatrix(rows), bitgauss.BitMatrix.from_list(rows)
    of_galois = galois.GF2(array)
    expected, own, _ = timed(lambda: unlit.gf2.rank(array, threads=1))
    print(f"unlit: {own * 1e3:.1f} ms")
    for name, job, runs in [
        ("binar", lambda: binar.rank(of_binar), 7),
        ("bitgauss", of_bitgauss.rank, 7),
        ("galois", lambda: np.linalg.matrix_rank(of_galois), 1),
    ]:
        found, other, _ = timed(job, runs)
        assert found == expected, name
        print(f"{name}: {other * 1e3:.1f} ms, {other / own:.1f} times as long")


def beside_flint() -> None:
    """Our time is the whole call from an array. FLINT's is its rank alone."""
    import flint

    for prime in [3, 251]:
        array = RNG.integers(prime, size=(3000, 3000), dtype=np.uint8)
        peer = flint.nmod_mat(array.tolist(), prime)
        found, own, _ = timed(partial(unlit.analyze, matrix=array, states=prime, threads=1))
        expected, other, _ = timed(peer.rank, 3)
        assert found.rank == expected
        print(f"modulo {prime}: {own * 1e3:.0f} ms, {other / own:.1f} times as fast as FLINT")


def sparse() -> None:
    """The edges of a 400×400 torus, against its vertices."""
    import scipy.sparse

    vertices = np.arange(160_000).reshape(400, 400)
    ends = [vertices, vertices, np.roll(vertices, 1, 0), np.roll(vertices, 1, 1)]
    edges = np.tile(np.arange(320_000), 2)
    matrix = scipy.sparse.coo_array((np.ones(len(edges), np.uint8), (np.ravel(ends), edges)))
    found, own, _ = timed(lambda: unlit.gf2.rank(matrix, threads=1), 3)
    analysis, other, _ = timed(lambda: unlit.analyze(matrix=matrix, threads=1), 3)
    assert found == analysis.rank == 159_999
    print(f"gf2.rank: {own:.2f} s; analyze: {other:.2f} s")


def batch() -> None:
    boards = RNG.integers(2, size=(10**6, 5, 5), dtype=np.uint8)
    solvable = boards.reshape(-1, 25) @ unlit.masks(rule="plus", size=5).reshape(25, 25) % 2
    for kind, cells in [("random", boards), ("solvable", solvable.reshape(boards.shape))]:
        lines = np.full((len(cells), 5, 6), ord("/"), np.uint8)
        lines[:, :, :5], lines[:, -1, -1] = cells + ord("0"), ord("\n")
        with tempfile.NamedTemporaryFile() as file:
            file.write(lines.tobytes())
            file.flush()
            compare_batch(kind, cells, file.name)


def compare_batch(kind: str, boards: Any, path: str) -> None:
    command = [PROGRAM, "-q", "--rule=plus", "--batch", "--format=count", path]
    own, *own_times = timed(lambda: unlit.Solver(rule="plus", size=5).solve_many(boards))
    other, *other_times = timed(lambda: subprocess.run(command, capture_output=True).stdout)
    assert own.counts.tolist() == [*map(int, other.replace(b"Impossible", b"-1").split())]
    for name, (cpu, clock) in [("solve_many", own_times), ("unlit --batch", other_times)]:
        print(f"{kind} boards, {name}: {cpu:.3f} s of CPU, {clock:.3f} s by the clock")


def ctrl_c() -> None:
    """Prints the most CPU time, on all threads, that each job took between two signals."""
    square = RNG.integers(2, size=(16384, 16384), dtype=np.uint8)
    many = RNG.integers(3, size=(10**6, 5, 5), dtype=np.uint8)
    text = "\n".join(["01" * 4000] * 8000)
    edges = "".join(f"{a} {b}\n" for a, b in RNG.integers(10**5, size=(10**6, 2)).tolist())
    plus: dict[str, Any] = {"rule": "plus", "time_limit": None}
    jobs: dict[str, Callable[[], object]] = {
        "a search": lambda: unlit.solve(all_on=True, size=159, **plus),
        "the nearest board": lambda: unlit.solve(square[:159, :159], nearest=True, **plus),
        "a list": lambda: unlit.solve(all_on=True, size=30, all=True, **plus),
        "a huge board": lambda: unlit.solve(square, any=True, **plus).presses,
        "a huge text": lambda: unlit.solve(text, any=True, **plus),
        "a large graph": lambda: unlit.solve(all_on=True, graph=edges, graph_format="edges"),
        "a large stencil": lambda: unlit.solve(square[:3000, :3000], rule="knight"),
        "a large window": lambda: unlit.solve(square[:1030, :1030], window=square[:1024, :1024]),
        "elimination": lambda: unlit.analyze(matrix=square[:6000, :6000], states=5),
        "breadth-first search": lambda: unlit.solve(all_on=True, size=5, method="bfs", **plus),
        "solve_many": lambda: unlit.Solver(size=5, states=3, **plus).solve_many(many),
        "the worst case": lambda: unlit.analyze(size=39, worst=True, **plus),
        "quiet patterns": lambda: unlit.analyze(size=1279, quiet_patterns=True, **plus),
        "a sweep": lambda: unlit.sweep(sizes=range(1, 10**6), **plus),
        "a sweep over graphs": lambda: unlit.sweep(graphs=repeat("IheA@GUAo"), tally=True),
        "a pack": lambda: unlit.generate(size=7, fewest=range(5, 30), count=10**6, **plus),
        "an inverse": lambda: unlit.gf2.inverse(square),
        "a product": lambda: unlit.gf2.matmul(square, square.T),
    }
    for name, job in jobs.items():
        print(f"{name}: {longest_deafness(job):.2f} s", flush=True)


def longest_deafness(job: Callable[[], object], seconds: float = 3) -> float:
    """A timer's signal comes every 10 ms. After `seconds`, its handler acts as Ctrl-C does."""
    heard = [time.process_time()]

    def handle(*_: object) -> None:
        heard.append(time.process_time())
        if heard[-1] - heard[0] > seconds:
            signal.setitimer(signal.ITIMER_REAL, 0)
            raise KeyboardInterrupt

    signal.signal(signal.SIGALRM, handle)
    signal.setitimer(signal.ITIMER_REAL, 0.01, 0.01)
    try:
        job()
        signal.setitimer(signal.ITIMER_REAL, 0)
    except KeyboardInterrupt:
        pass
    return float(np.diff([*heard, time.process_time()]).max())


if __name__ == "__main__":
    groups = {"rank": rank, "flint": beside_flint, "sparse": sparse, "batch": batch}
    groups["ctrl-c"] = ctrl_c
    for group in sys.argv[1:] or groups:
        groups[group]()
