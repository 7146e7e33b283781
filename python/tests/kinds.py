"""Seeded puzzles of every kind, each as Python's objects and as the command line's flags."""

from dataclasses import dataclass

import networkx as nx
import numpy as np
import scipy.io
import scipy.sparse

from command_line import flags

KINDS = {}


@dataclass
class Puzzle:
    keywords: dict
    flags: list


def kind(function):
    KINDS[function.__name__] = function
    return function


def typed(array):
    """Rows of spaced numbers, and ? for None."""
    rows = np.atleast_2d(array).tolist()
    return "/".join(" ".join("?" if cell is None else str(cell) for cell in row) for row in rows)


def alike(**keywords):
    """For keywords whose values are typed just as they print."""
    shown = {key: typed(it) if isinstance(it, np.ndarray) else it for key, it in keywords.items()}
    return Puzzle(keywords, flags(**shown))


def with_file(folder, keyword, value, text, **others):
    path = folder / f"{keyword}.txt"
    path.write_text(text, encoding="utf-8")
    return Puzzle({keyword: value, **others}, flags(**{keyword: path}, **others))


def sides(rng, most=4):
    return {"rows": int(rng.integers(2, most + 1)), "cols": int(rng.integers(2, most + 1))}


def marks(rng, shape):
    pattern = np.zeros(shape, int)
    pattern.flat[rng.choice(pattern.size, 2, replace=False)] = 1
    return pattern


@kind
def default(rng, folder):
    return alike(**sides(rng))


@kind
def rule(rng, folder):
    rules = ["row-column", "queen", "plus", "neighbors", "king", "ring", "x", "knight"]
    return alike(rule=str(rng.choice(rules)), size=4)


@kind
def topology(rng, folder):
    glued = str(rng.choice(["cylinder", "torus", "mobius", "klein"]))
    return alike(rule="plus", topology=glued, **sides(rng))


@kind
def stencil(rng, folder):
    return alike(stencil=marks(rng, (3, 3)) | np.eye(3, dtype=int), **sides(rng))


@kind
def preset(rng, folder):
    return alike(preset=str(rng.choice(["mini-lights-out", "poj1753", "poj2965"])))


@kind
def merlin(rng, folder):
    return alike(preset="merlin")


@kind
def holes_and_dead(rng, folder):
    return alike(rule="plus", holes=marks(rng, (4, 4)), dead=marks(rng, (4, 4)))


@kind
def partial_goal(rng, folder):
    goal = np.where(marks(rng, (3, 3)), None, rng.integers(3, size=(3, 3)))
    return alike(rule="plus", states=3, goal=goal)


@kind
def uniform_goal(rng, folder):
    return alike(rule="king", states=3, goal="uniform", rows=2, cols=3)


@kind
def composite_states(rng, folder):
    return alike(rule="plus", states=int(rng.choice([4, 6, 12])), goal=1, size=2)


@kind
def reversible(rng, folder):
    return alike(rule="plus", states=int(rng.choice([3, 4, 5])), reversible=True, rows=2, cols=3)


@kind
def hex_rule(rng, folder):
    return alike(rule="hex", **sides(rng))


@kind
def hexagon(rng, folder):
    return alike(shape="hexagon", size=2, states=int(rng.integers(2, 4)))


@kind
def triangle(rng, folder):
    holes = [[0], [0, 0], [0, 1, 0], [0, 0, 0, 0]]
    shared = alike(shape="triangle", size=4, rule=str(rng.choice(["hex", "plus"])))
    return Puzzle({"holes": holes, **shared.keywords}, ["--holes=0/00/010/0000", *shared.flags])


@kind
def lines(rng, folder):
    return alike(rule="lines", rows=int(rng.choice([1, 3])), cols=4)


@kind
def window(rng, folder):
    return alike(window=np.ones((1, rng.integers(2, 4)), int), rows=2, cols=5)


@kind
def window_as_text(rng, folder):
    return alike(window="11/10", states=3, **sides(rng, 3))


@kind
def symbols(rng, folder):
    return alike(rule="plus", symbols="N,E,S,W", goal="E", **sides(rng, 2))


@kind
def shape_with_symbols(rng, folder):
    shared = alike(shape="triangle", size=2, symbols="lo,mid,hi")
    return Puzzle({"goal": [[2], [None, 0]], **shared.keywords}, ["--goal=hi/? lo", *shared.flags])


@kind
def dials(rng, folder):
    wired = {dial: {dial: 1, (dial + 1) % 4: int(rng.choice([-1, -2, 2]))} for dial in range(4)}
    amounts = (" ".join(f"{key}={step:+}" for key, step in own.items()) for own in wired.values())
    text = "".join(f"{dial}: {own}\n" for dial, own in enumerate(amounts))
    return with_file(folder, "wiring", wired, text, states=5, reversible=True, goal="uniform")


def random_graph(rng, directed=False):
    graph = nx.gnp_random_graph(8, 0.4, seed=int(rng.integers(1000)), directed=directed)
    return graph, "\n".join([*map(str, graph), *nx.generate_edgelist(graph, data=False)])


@kind
def graph(rng, folder):
    return with_file(folder, "graph", *random_graph(rng))


@kind
def directed_graph(rng, folder):
    shared = with_file(folder, "graph", *random_graph(rng, directed=True), graph_format="edges")
    return Puzzle({"graph": shared.keywords["graph"]}, ["--directed", *shared.flags])


@kind
def open_neighborhoods(rng, folder):
    return with_file(folder, "graph", *random_graph(rng), rule="neighbors", states=3)


@kind
def directed_open_text(rng, folder):
    text = random_graph(rng, directed=True)[1]
    return with_file(folder, "graph", text, text, rule="neighbors", directed=True)


@kind
def graph_as_text(rng, folder):
    text = nx.to_graph6_bytes(random_graph(rng)[0]).decode()
    return with_file(folder, "graph", text, text)


@kind
def graph_of_tuples(rng, folder):
    grid = nx.grid_2d_graph(2, int(rng.integers(2, 6)))
    return with_file(folder, "graph", grid, "\n".join(nx.generate_edgelist(grid, data=False)))


@kind
def wiring(rng, folder):
    lights = ["b10", "b9", "A", "c", "left"]
    wired = {f"lever{n}": rng.choice(lights, 3, replace=False).tolist() for n in (3, 1, 2, 10)}
    wired["lights"] = lights
    text = "".join(f"{button}: {' '.join(own)}\n" for button, own in wired.items())
    return with_file(folder, "wiring", wired, text, states=3)


@kind
def dense_matrix(rng, folder):
    matrix = rng.integers(-1, 3, size=(5, 6))
    return with_file(folder, "matrix", matrix, typed(matrix).replace("/", "\n"), states=3)


@kind
def sparse_matrix(rng, folder):
    matrix = scipy.sparse.csr_array(rng.integers(2, size=(7, 5)))
    scipy.io.mmwrite(folder / "matrix.mtx", matrix)
    return Puzzle({"matrix": matrix}, flags(matrix=folder / "matrix.mtx"))


@kind
def puzzle_file(rng, folder):
    path = folder / "puzzle.json"
    path.write_text('{"format":"unlit-puzzle","version":1,"rule":"x","size":[3,3],"states":5}')
    return alike(puzzle=path, rule="plus", states=int(rng.integers(2, 4)))
