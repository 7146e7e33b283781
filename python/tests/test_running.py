"""Progress, Ctrl-C, threads and processes."""

import gc
import multiprocessing
import os
import signal
import threading
import time
import weakref
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import repeat

import networkx as nx
import numpy as np
import pytest

import unlit

# The minimum of this board is out of reach, so only Ctrl-C ends the search.
HARD = {"rule": "plus", "size": 159, "time_limit": None}
ENDLESS = {
    "solve": lambda **more: unlit.solve(all_on=True, **HARD, **more),
    "solve_many": lambda **more: unlit.Solver(**HARD).solve_many(np.ones((3, 159, 159)), **more),
    "analyze": lambda **more: unlit.analyze(worst=True, **HARD, **more),
    "generate": lambda **more: unlit.generate(fewest=9000, **HARD, **more),
    "sweep": lambda **more: unlit.sweep(rule="knight", sizes=range(1, 5000), **more),
    "graphs": lambda **more: unlit.sweep(graphs=repeat("IheA@GUAo"), tally=True, **more),
}


def press_ctrl_c_soon():
    """The signal comes from another thread, which can run only if the GIL is released."""
    threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()


@pytest.fixture
def ctrl_c():
    # A job that a shell runs in the background ignores the signal.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield press_ctrl_c_soon
    signal.signal(signal.SIGINT, before)


@pytest.mark.parametrize("threads", [1, 3])
@pytest.mark.parametrize("name", ENDLESS)
def test_ctrl_c_stops_long_work(name, threads, ctrl_c):
    ctrl_c()
    with pytest.raises(KeyboardInterrupt):
        ENDLESS[name](threads=threads)


def test_ctrl_c_does_not_wait_for_a_reader(ctrl_c, tmp_path):
    pipe = tmp_path / "graph"
    os.mkfifo(pipe)
    with pipe.open("r+b", buffering=0):
        ctrl_c()
        with pytest.raises(KeyboardInterrupt):
            unlit.analyze(graph=pipe)


def test_a_solver_is_fit_to_use_after_ctrl_c(ctrl_c):
    solver = unlit.Solver(**HARD)
    ctrl_c()
    with pytest.raises(KeyboardInterrupt):
        solver.solve(all_on=True)
    assert solver.solve(np.zeros((159, 159))).status == "optimal"
    assert solver.solve(all_on=True, time_limit=0.05).status == "feasible"


@pytest.mark.parametrize("name", ENDLESS)
def test_what_the_callback_raises_stops_the_work(name):
    seen = []

    def progress(now):
        seen.append((now, threading.current_thread()))
        if len(seen) == 4:
            raise LookupError

    with pytest.raises(LookupError):
        ENDLESS[name](progress=progress, threads=3)
    assert [thread for _, thread in seen] == [threading.current_thread()] * 4
    assert seen[-1][0].stage


def test_a_stopped_step_does_not_go_on_by_itself():
    def progress(now):
        if now.done:
            raise LookupError

    with pytest.raises(LookupError):
        ENDLESS["analyze"](threads=1, progress=progress)
    deadline = time.monotonic() + 120
    while time.monotonic() < deadline:
        before = time.process_time()
        time.sleep(0.5)
        if time.process_time() - before < 0.01:
            return
    pytest.fail("the search is still running")


def test_progress_shows_the_bounds_of_a_search():
    def progress(now):
        if now.bounds:
            raise StopIteration(now.bounds)

    with pytest.raises(StopIteration) as stop:
        ENDLESS["solve"](progress=progress)
    assert stop.value.value[0] < stop.value.value[1]


def test_a_solver_does_not_keep_its_callback():
    progress = partial(id)
    watched, solver = weakref.ref(progress), unlit.Solver(size=50, progress=progress)
    del progress
    gc.collect()
    assert watched() is None
    assert solver.solve(all_on=True).count == 2500


def test_threads_share_a_solver():
    solver = unlit.Solver(rule="plus", size=5)
    boards = np.random.default_rng(0).integers(2, size=(200, 5, 5))
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(solver.solve, boards))
    assert answers == [unlit.solve(board, rule="plus") for board in boards]


def on_many_threads(seed):
    matrix = np.random.default_rng(seed).integers(2, size=(1100, 1100))
    sweep = unlit.sweep(rule="knight", sizes=range(1, 20))
    return unlit.gf2.rank(matrix), sweep, INHERITED.solve(all_on=True)


INHERITED = unlit.Solver(rule="plus", size=30, threads=4)


@pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning")
@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_processes_work_after_the_parent_has(method):
    expected = [on_many_threads(seed) for seed in range(3)]
    solver, boards = unlit.Solver(graph=nx.grid_2d_graph(3, 3)), [{(0, 0)}, {(1, 2)}]
    with multiprocessing.get_context(method).Pool(2) as pool:
        assert pool.map_async(on_many_threads, range(3)).get(timeout=300) == expected
        answers = pool.map_async(solver.solve, boards).get(timeout=300)
    assert [answer.presses for answer in answers] == [solver.solve(it).presses for it in boards]
