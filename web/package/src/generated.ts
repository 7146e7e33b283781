// Made from the library's options by `UNLIT_BLESS=1 cargo test`.

import type { Costs, Goal, Graph, Matrix, Pattern, Wiring } from "./values.js";

export type Rule =
  | "row-column"
  | "queen"
  | "plus"
  | "neighbors"
  | "king"
  | "ring"
  | "x"
  | "knight"
  | "hex"
  | "lines";

export type Preset =
  | "poj2965"
  | "lights-out"
  | "mini-lights-out"
  | "lights-out-2000"
  | "alien-tiles"
  | "xl25"
  | "merlin"
  | "flip"
  | "poj1753"
  | "poj1222"
  | "poj3279"
  | "poj1681"
  | "poj3185"
  | "uva10309"
  | "aoc2025-10";

export type Shape =
  | "hexagon"
  | "triangle";

export type Topology =
  | "plane"
  | "cylinder"
  | "torus"
  | "mobius"
  | "klein";

export type GraphFormat =
  | "edges"
  | "adjacency"
  | "dimacs"
  | "graph6";

export type Method =
  | "auto"
  | "gauss"
  | "parity"
  | "chase"
  | "polynomial"
  | "bfs"
  | "dfs";

export type Search =
  | "auto"
  | "gray"
  | "transform"
  | "four-class"
  | "information-sets"
  | "trellis";

export interface PuzzleOptions {
  /** A puzzle file, which the other settings override. */
  puzzle?: string | PuzzleOptions;
  /** With `version`, it lets the keys of a parsed puzzle file stand as options. */
  format?: "unlit-puzzle";
  /** See `format`. */
  version?: number;
  /** A known game or judge, which gives whatever is left unset. */
  preset?: Preset;
  /** The rows and columns, or the side of a square. By default, the board's. */
  size?: number | readonly [number, number] | string;
  /** The number of rows alone. */
  rows?: number;
  /** The number of columns alone. */
  cols?: number;
  /** An outline whose rows grow and shrink. The size is then its side. */
  shape?: Shape;
  /** What a press toggles. By default, its row and its column. */
  rule?: Rule;
  /** Any rule, centred on the button. */
  stencil?: Pattern;
  /** A pattern that must lie wholly on the board, with the button at its top left. */
  window?: Pattern;
  /** How the edges are glued. */
  topology?: Topology;
  /** The cells that have no light and no button. */
  holes?: Pattern;
  /** The symbol for a hole in a board's text. */
  hole_mark?: string;
  /** The buttons that cannot be pressed. */
  dead?: Pattern;
  /** `off`, `on`, `uniform`, a state, or a pattern in which `?` or `null` is any state. */
  goal?: Goal;
  /** The number of states of a light, from 2 to 255. */
  states?: number;
  /** The names of the states, in which a board's text is read. */
  symbols?: readonly string[];
  /** Whether a button also turns backwards. */
  reversible?: boolean;
  /** Whether states stop at their ends, as sliders do, and do not wrap round. */
  stops?: boolean;
  /** Whether a button can be pressed only while its own light is on. */
  lit_only?: boolean;
  /** What a step of each button costs, from 1 to 1,000,000. The total is then minimized. */
  costs?: Costs;
  /** Named buttons and lights. */
  wiring?: Wiring | string;
  /** A graph, on which a press toggles a vertex and its neighbors. */
  graph?: Graph | string;
  /** Whether a graph's edge leads only from its first end to its second. */
  directed?: boolean;
  /** A row for each light and a column for each button. */
  matrix?: Matrix | string;
  /** The symbols that mean "on" in a board's text. */
  lit?: string;
  /** Whether a text's first line is a header, where it could be either. */
  header?: boolean;
  /** Whether a table's first column is an index, where it could be either. */
  index?: boolean;
  /** How a graph's text is written, where it could be several. */
  graph_format?: GraphFormat;
}

export interface Factor {
  /** How to solve. By default, the fastest way that fits. */
  method?: Method;
  /** Forces one search for the minimum, for tests and benchmarks. */
  search?: Search;
}

export interface Solve {
  /** In the place of a board, the one with every light on. */
  all_on?: boolean;
  /** The text holds many boards. */
  batch?: boolean;
  /** Any solution, with no search for the fewest presses. */
  any?: boolean;
  /** For an unsolvable board, also the presses that leave the fewest lights wrong. */
  nearest?: boolean;
  /** List all the solutions, the shortest first. */
  all?: boolean;
  /** List only so many. */
  limit?: number;
  /** Also solve by every other method that fits and by a second search, and compare. */
  cross_check?: boolean;
  /** How to solve. By default, the fastest way that fits. */
  method?: Method;
  /** Forces one search for the minimum, for tests and benchmarks. */
  search?: Search;
}

export interface Apply {
  /** In the place of a board, the one with every light on. */
  all_on?: boolean;
}

export interface Explain {
  /** In the place of a board, the one with every light on. */
  all_on?: boolean;
  /** The method that players use by hand, in the place of elimination. It needs no board. */
  chase?: boolean;
}

export interface Analyze {
  /** Find a basis of the presses that change nothing. */
  quiet_patterns?: boolean;
  /** Count the boards that need each number of presses. */
  distribution?: boolean;
  /** Find the hardest board, or bounds on it. */
  worst?: boolean;
  /** Find the shortest quiet pattern, or bounds on it. */
  distance?: boolean;
}

export interface Generate {
  /** How many boards: 1 by default. */
  count?: number;
  /** The same seed gives the same boards everywhere. By default it is random. */
  seed?: number | bigint;
  /** The presses that each board needs, or `[least, most]` for boards spread over that range. */
  fewest?: number | readonly [number, number] | string;
  /** Only boards with one shortest solution. */
  unique?: boolean;
  /** No two boards that a symmetry of the puzzle maps to each other. */
  distinct?: boolean;
}
