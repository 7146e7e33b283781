"""Solves Lights Out and any other toggle puzzle in the fewest presses, with proof.

>>> import unlit
>>> answer = unlit.solve("010/110/011", rule="plus")
>>> answer.status, answer.count
('optimal', 4)

Keywords are the command line's flags, with `_` for `-`. A `str` is text, an `os.PathLike` is a
file, and arrays index from 0.

Every function but `presets` takes the keywords that describe a puzzle:

    preset        A known game or judge, which other keywords override; see `presets`
    puzzle        What `describe` gave, or a puzzle file; other keywords override it
    size          N, or (rows, cols); by default, the board's. Or give `rows` and `cols`.
    rule          What a press toggles, such as "plus"; by default, "row-column"
    stencil       Any rule, as a pattern that is centred on the button
    window        A pattern that a press toggles, which must lie wholly on the board
    shape         "hexagon" or "triangle"; `size` is then the side
    topology      How the edges are glued, such as "torus"
    holes, dead   Patterns of cells with no light and no button, or with no button
    goal          "off", "on", "uniform", a state, or a pattern in which None is "either"
    states        From 2 to 255; a press adds 1, modulo that
    symbols       The names of the states, from state 0 on
    reversible    Whether a button also turns backwards
    stops         Whether states stop at their ends, as sliders do, and do not wrap round
    lit_only      Whether a button can be pressed only while its own light is on
    costs         What a step of each button costs: an array, or a dict by button
    graph         A NetworkX graph; a press toggles a node and its neighbors, or with
                  rule="neighbors" only those. A DiGraph is directed.
    directed      Whether the edges in a graph's text are one-way; False makes a DiGraph two-way
    wiring        A dict from each button to its lights, or to a dict of their amounts
    matrix        An array or a sparse matrix, with a row per light and a column per button
    lit, hole_mark, header, index, graph_format
                                            How text is read, where that is in doubt

Those that may take long also take these:

    time_limit    Seconds for each search for a minimum, or None; by default, 10
    threads       By default, one for each core
    progress      A function that is called with a `Progress`, some twenty times a second
"""

from . import _native, gf2
from ._analysis import Analysis, Distance, Worst, analyze
from ._answer import Answer, Nearest
from ._explaining import Explanation, explain
from ._exporting import export
from ._generating import Level, Pack, generate
from ._playing import Played, apply
from ._puzzles import describe, masks, presets
from ._solving import Batch, Solver, solve
from ._sweeping import Table, sweep
from ._work import Progress

__version__: str = _native.VERSION

__all__ = [
    "Analysis",
    "Answer",
    "Batch",
    "Distance",
    "Explanation",
    "Level",
    "Nearest",
    "Pack",
    "Played",
    "Progress",
    "Solver",
    "Table",
    "Worst",
    "analyze",
    "apply",
    "describe",
    "explain",
    "export",
    "generate",
    "gf2",
    "masks",
    "presets",
    "solve",
    "sweep",
]
