"""One question, asked of a family of puzzles."""

from __future__ import annotations

import io
import json
from collections.abc import Iterable
from operator import length_hint
from typing import TYPE_CHECKING, Any

from . import _native, _text, _wired
from ._checks import each, switch, word
from ._files import picture_file
from ._ranges import Run, runs
from ._result import Drawn, as_count, saved
from ._setup import Setup
from ._types import FamilyKeywords, Graph, Path, Text
from ._work import TIME_LIMIT, Callback, work

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Table(Drawn, list[dict[str, Any]]):
    """What `sweep` gives: a list of dicts, which `pandas.DataFrame` takes as it is.

    The keys are the command line's columns. A value that is undefined or not proven is None.

    Attributes:
        summary: What the values are worth, in a line that is meant for people.
    """

    summary: str
    _swept: _native.Swept
    _measures: list[str]

    def _draw(self) -> _native.Picture:
        return _native.draw_table(self._swept["title"], self._measures, self._swept["json"])


def sweep(
    *,
    sizes: Iterable[int] | int | str | None = None,
    rows: Iterable[int] | int | str | None = None,
    cols: Iterable[int] | int | str | None = None,
    graphs: Text | Iterable[Graph | str | bytes] | None = None,
    measure: str | Iterable[str] = "nullity",
    tally: bool = False,
    time_limit: float | None = TIME_LIMIT,
    threads: int | None = None,
    progress: Callback | None = None,
    picture: Path | None = None,
    **keywords: Unpack[FamilyKeywords],
) -> Table:
    """Measures a puzzle at each size, or on each graph.

    >>> unlit.sweep(rule="plus", sizes=range(4, 6), measure=["nullity", "solutions"])[0]
    {'rows': 4, 'cols': 4, 'nullity': 4, 'solutions': 16}
    >>> unlit.sweep(graphs=["Bw", "BW", "Bg"], tally=True)
    [{'vertices': 3, 'nullity': 0, 'count': 2}, {'vertices': 3, 'nullity': 2, 'count': 1}]

    Args:
        sizes: The sides of the squares; with `cols`, the numbers of rows.
        rows: Another name for `sizes`.
        cols: Also vary the columns, for every rectangle.
        graphs: Any iterable of NetworkX graphs, or of lines of graph6, sparse6 or digraph6; or the
            text or the path of such lines. They are taken a few at a time, and counted from 1.
        measure: Any of "nullity"; "quiet", the number of quiet patterns; "solutions" and "presses",
            both of the all-on board; "worst"; and "distance".
        tally: Count the rows that are equal, and give only the counts.
        time_limit: Seconds for each row.
        picture: Also draw a chart, to a file that ends in .svg or .png.
        keywords: The puzzle, without a size. `help(unlit)` lists these.
    """
    if "size" in keywords:
        raise TypeError("unexpected keyword size=; a sweep takes sizes=")
    # Each graph of an iterable says whether it is directed.
    directed = None if graphs is None or _text.is_text(graphs) else keywords.pop("directed", None)
    job, file = work(time_limit, threads, progress), picture_file(picture)
    setup = Setup(keywords, sweep, file)
    if sizes is not None and rows is not None:
        raise ValueError("rows: it is another name for sizes=; keep one")
    options = {
        "sizes": _sides("sizes", sizes) if rows is None else _sides("rows", rows),
        "cols": _sides("cols", cols),
        "measure": _measures(measure),
        "tally": switch("tally", tally),
    }
    stream: object = None
    if _text.is_text(graphs):
        stream = _text.opened("graphs", graphs, file)
    elif _wired.is_graph(graphs):
        raise TypeError("graphs: expected many graphs; for one, say graphs=[graph]")
    elif graphs is not None:
        stream = _wired.numbered(each("graphs", graphs, "graphs"), directed)
    total = 0 if _text.is_text(graphs) else length_hint(graphs)
    swept = _native.sweep(setup.description, stream, total, options, job)
    if swept["caution"]:
        _text.warn(swept["caution"])
    table = Table(_row(line) for line in io.BytesIO(swept["json"]))
    table.summary = swept["summary"]
    table._swept, table._measures = swept, swept["measures"]
    return saved(table, file)


def _measures(measure: object) -> list[str]:
    names = measure.split(",") if isinstance(measure, str) else each("measure", measure, "names")
    return [word("measure", name).strip() for name in names]


def _sides(keyword: str, sides: object) -> str | list[Run] | None:
    if sides is None or isinstance(sides, str):
        return sides and word(keyword, sides)
    return runs(keyword, sides, 1, "for rectangles, give the rows in sizes=, and also cols=")


def _row(line: bytes) -> dict[str, Any]:
    row: dict[str, Any] = json.loads(line)
    for key in row.keys() & {"solutions", "quiet"}:
        row[key] = row[key] and as_count(row[key])
    return row
