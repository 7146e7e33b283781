"""Graphs, wirings and matrices, in the forms that a puzzle file has for them."""

from __future__ import annotations

import operator
from collections.abc import Hashable, Iterator, Mapping
from typing import Any, TypeGuard

import numpy as np

from . import _arrays, _native
from ._checks import each, shown, switch, whole, word, wrong_type
from ._labels import Labels, names_of
from ._text import is_text
from ._types import Graph

# As in a wiring file, this key is no button, but sets the order of the lights.
ORDER = "lights"


def is_graph(value: object) -> TypeGuard[Graph]:
    return all(hasattr(type(value), name) for name in ("nodes", "edges", "is_directed"))


def graph_keys(graph: object, directed: bool | None) -> tuple[dict[str, Any], Labels]:
    if not is_graph(graph):
        raise wrong_type("graph", "a NetworkX graph, text or a path", graph, _way_to_graph(graph))
    is_directed = _is_directed("graph", graph, directed)
    nodes = tuple(graph.nodes)
    names = dict(zip(nodes, names_of(nodes), strict=True))
    edges = [(names[edge[0]], names[edge[1]]) for edge in graph.edges]
    form = {"vertices": list(names.values()), "edges": edges}
    return {"graph": form, "directed": is_directed}, Labels(nodes, nodes)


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
            yield len(places), edges, _is_directed(keyword, graph, directed)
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


def _is_directed(keyword: str, graph: Graph, directed: bool | None) -> bool:
    directed = None if directed is None else switch("directed", directed)
    if directed and not graph.is_directed():
        raise ValueError(f"{keyword}: directed=True needs a DiGraph")
    return graph.is_directed() if directed is None else directed


def wiring_keys(wiring: object) -> tuple[dict[str, Any], Labels]:
    if not isinstance(wiring, Mapping):
        raise wrong_type("wiring", "a dict, text or a path", wiring)
    buttons = {button: _amounts(button, lights) for button, lights in wiring.items()}
    order = buttons.pop(ORDER, None)
    reached = dict.fromkeys(light for amounts in buttons.values() for light in amounts)
    lights = tuple(_in_natural_order(list(reached)) if order is None else order)
    names = dict(zip(lights, names_of(lights), strict=True))
    for light in reached:
        if light not in names:
            raise ValueError(f"wiring: the list under {ORDER!r} lacks {shown(light)}")
    toggles = ([(names[key], step) for key, step in own.items()] for own in buttons.values())
    rows = zip(names_of(list(buttons)), toggles, strict=True)
    form = {
        "lights": list(names.values()),
        "buttons": [{"name": name, "toggles": toggles} for name, toggles in rows],
    }
    return {"wiring": form}, Labels(lights, tuple(buttons))


def _amounts(button: Hashable, lights: object) -> dict[Hashable, int]:
    keyword, expected = f"wiring[{shown(button)}]", "a list of lights, or a dict of their amounts"
    if isinstance(lights, Mapping):
        return {light: whole(keyword, amount, -254, 254) for light, amount in lights.items()}
    if is_text(lights):
        raise wrong_type(keyword, expected, lights)
    amounts: dict[Hashable, int] = {}
    for light in each(keyword, lights, expected):
        if not isinstance(light, Hashable):
            raise wrong_type(keyword, "lights that can be a dict's keys", light)
        if light in amounts:
            raise ValueError(f"{keyword}: {shown(light)} is listed twice; give amounts in a dict")
        amounts[light] = 1
    return amounts


def _in_natural_order(lights: list[Hashable]) -> list[Hashable]:
    by_name = dict(zip(names_of(lights), lights, strict=True))
    names = _native.in_natural_order(list(by_name))
    if len(names) < len(lights):
        raise ValueError("wiring: two lights differ only in how Unicode spells them")
    return [by_name[name] for name in names]


def matrix_keys(matrix: Any, states: int) -> dict[str, Any]:
    """As in a file, a negative entry is taken modulo the states, and one too large is refused."""
    sparse = matrix.tocoo().copy() if hasattr(matrix, "tocoo") else None
    if sparse is not None:
        sparse.sum_duplicates()
    entries = _arrays.to_signed("matrix", matrix if sparse is None else sparse.data)
    shape = entries.shape if sparse is None else sparse.shape
    if len(shape) != 2:
        raise ValueError(f"matrix: expected two dimensions, but found {len(shape)}")
    least, most = int(entries.min(initial=0)), int(entries.max(initial=0))
    if most >= states:
        raise ValueError(
            f"matrix: an entry is {shown(most)}, but there are only {states} states;"
            f" check states=, or pass matrix % {states}"
        )
    residues = (entries % states if least < 0 else entries).astype(np.uint8)
    if sparse is None:
        return {"matrix": _arrays.to_rows("matrix", residues)}
    table = np.column_stack([sparse.row + 1, sparse.col + 1, residues])[residues != 0]
    return {"matrix": {"size": list(map(operator.index, shape)), "entries": table.tolist()}}
