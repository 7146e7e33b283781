"""Graphs, wirings and matrices, in the forms that a puzzle file has for them."""

from __future__ import annotations

import operator
from collections.abc import Hashable, Iterator, Mapping
from typing import Any, TypeGuard

import numpy as np

from . import _arrays
from ._checks import each, is_whole, shown, switch, whole, word, wrong_type
from ._labels import Labels, names_of
from ._text import is_text
from ._types import Graph

# As in a wiring file, this key is no button, but sets the order of the lights.
ORDER = "lights"


def is_graph(value: object) -> TypeGuard[Graph]:
    return all(hasattr(type(value), name) for name in ("nodes", "edges", "is_directed"))


def graph_form(graph: object) -> tuple[dict[str, Any], Labels]:
    if not is_graph(graph):
        raise wrong_type("graph", "a NetworkX graph, text or a path", graph, _way_to_graph(graph))
    nodes: tuple[Any, ...] = tuple(graph.nodes)
    # NetworkX lists nodes as they were first mentioned, but entry i of an array means node i.
    if all(map(is_whole, nodes)) and set(nodes) == set(range(len(nodes))):
        nodes = tuple(sorted(nodes))
    names = dict(zip(nodes, names_of(nodes), strict=True))
    edges = [(names[edge[0]], names[edge[1]]) for edge in graph.edges]
    return {"vertices": list(names.values()), "edges": edges}, Labels(nodes, nodes)


def numbered(
    graphs: Iterator[object], directed: bool | None
) -> Iterator[str | tuple[int, list[tuple[int, int]], bool]]:
    """Each graph of a sweep, as its line of graph6 or as edges between numbers."""
    for index, graph in enumerate(graphs):
        keyword = f"graphs[{index}]"
        if isinstance(graph, str | bytes):
            yield word(
                keyword, graph if isinstance(graph, str) else graph.decode("latin-1")
            ).strip()
        elif is_graph(graph):
            places = {node: place for place, node in enumerate(graph.nodes)}
            edges = [(places[edge[0]], places[edge[1]]) for edge in graph.edges]
            yield len(places), edges, is_directed(keyword, graph, directed)
        else:
            raise wrong_type(
                keyword, "a NetworkX graph or a line of graph6", graph, _way_to_graph(graph)
            )


def _way_to_graph(value: object) -> str:
    if not isinstance(value, list | tuple | Mapping) and not hasattr(value, "shape"):
        return ""
    return (
        "make one with nx.from_numpy_array(adjacency) or nx.Graph(edges);"
        " or, for one puzzle, give matrix=, with a 1 on the diagonal where a node toggles itself"
    )


def is_directed(keyword: str, graph: Graph, directed: object) -> bool:
    said = None if directed is None else switch("directed", directed)
    if said and not graph.is_directed():
        raise ValueError(f"{keyword}: directed=True needs a DiGraph")
    return graph.is_directed() if said is None else said


def wiring_form(wiring: object) -> tuple[dict[str, Any], Labels]:
    if not isinstance(wiring, Mapping):
        raise wrong_type("wiring", "a dict, text or a path", wiring)
    buttons = {button: _amounts(button, lights) for button, lights in wiring.items()}
    order = buttons.pop(ORDER, None)
    reached = dict.fromkeys(light for amounts in buttons.values() for light in amounts)
    lights = tuple(reached if order is None else order)
    names = dict(zip(lights, names_of(lights), strict=True))
    for light in reached:
        if light not in names:
            raise ValueError(f"wiring: the list under {ORDER!r} lacks {shown(light)}")
    toggles = ([(names[key], step) for key, step in own.items()] for own in buttons.values())
    rows = zip(names_of(list(buttons)), toggles, strict=True)
    form = {
        "lights": None if order is None else list(names.values()),
        "buttons": [{"name": name, "toggles": toggles} for name, toggles in rows],
    }
    return form, Labels(lights, tuple(buttons))


def _amounts(button: Hashable, lights: Any) -> dict[Hashable, int]:
    keyword, expected = f"wiring[{shown(button)}]", "a list of lights, or a dict of their amounts"
    if isinstance(lights, Mapping) or _is_labelled(lights, dimensions=1):
        return {light: whole(keyword, amount, -254, 254) for light, amount in lights.items()}
    if is_text(lights):
        raise wrong_type(keyword, expected, lights)
    amounts: dict[Hashable, int] = {}
    for light in each(keyword, lights, expected):
        if isinstance(light, bool | np.bool_):
            raise wrong_type(keyword, "the names of lights", light, "for 0 and 1, give matrix=")
        if not isinstance(light, Hashable):
            raise wrong_type(keyword, "lights that can be a dict's keys", light)
        if light in amounts:
            raise ValueError(f"{keyword}: {shown(light)} is listed twice; give amounts in a dict")
        amounts[light] = 1
    return amounts


def _is_labelled(value: Any, dimensions: int) -> bool:
    is_pandas = _arrays.is_pandas(value) and value.ndim == dimensions
    return is_pandas and _arrays.has_labels(value.index)


def is_labelled_matrix(matrix: object) -> bool:
    return _is_labelled(matrix, dimensions=2)


def as_wiring(table: Any) -> dict[Hashable, Any]:
    """A DataFrame whose index names the lights, and whose columns name the buttons."""
    if not (table.index.is_unique and table.columns.is_unique) or ORDER in table.columns:
        raise ValueError(f"matrix: each row and column needs a label of its own, and not {ORDER!r}")
    lights = list(table.index)
    amounts = _arrays.to_signed("matrix", table.to_numpy())
    wiring: dict[Hashable, Any] = {ORDER: lights}
    for button, column in zip(table.columns, amounts.T, strict=True):
        wiring[button] = {lights[row]: int(column[row]) for row in np.flatnonzero(column)}
    return wiring


def matrix_form(matrix: Any) -> tuple[Any, Any]:
    """An array of bytes; or else its shape, and the row, the column and the value of each entry."""
    if hasattr(matrix, "tocoo"):
        sparse = matrix.tocoo().copy()
        sparse.sum_duplicates()
    else:
        sparse = None
        matrix = _arrays.numbers_of("matrix", matrix)
    if len(matrix.shape) != 2:
        raise ValueError(f"matrix: expected two dimensions, but found {len(matrix.shape)}")
    places: tuple[Any, ...]
    if sparse is not None:
        places, values = (sparse.row, sparse.col), _arrays.to_signed("matrix", sparse.data)
    elif (cells := _arrays.as_bytes("matrix", matrix)) is not None:
        return cells, True
    else:
        signed = _arrays.to_signed("matrix", matrix)
        places, values = tuple(np.nonzero(signed)), signed[signed != 0]
    table = np.column_stack([*places, values])[values != 0]
    return list(map(operator.index, matrix.shape)), np.ascontiguousarray(table, np.int32)
