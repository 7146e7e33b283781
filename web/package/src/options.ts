// What calls take. The keys are those of a puzzle file, and else the command line's flags.

/** Rows, each a string of digits or a list of numbers. */
type Rows<Cell = number> = readonly (string | readonly Cell[])[];

/** Rows, or any text that the command line reads as a pattern, such as `"010/111/010"`. */
type Pattern = string | Rows;

/**
 * Any text that the command line reads as a board, or its states from 0: as rows, or in one list.
 */
export type Board = string | Rows<number | boolean> | readonly (number | boolean)[] | Uint8Array;

export interface Wiring {
  lights: readonly string[];
  /** Each toggle is a light's name, and what a press adds to it. */
  buttons: readonly { name: string; toggles: readonly (readonly [string, number])[] }[];
}

export interface Graph {
  vertices: readonly string[];
  edges: readonly (readonly [string, string])[];
}

/** A row for each light and a column for each button. An entry is `[row, column, value]`, from 1. */
export type Matrix =
  | Rows
  | { size: readonly [number, number]; entries: readonly (readonly [number, number, number])[] };

/** Describes a puzzle. A parsed puzzle file is one. */
export interface PuzzleOptions {
  format?: "unlit-puzzle";
  version?: number;
  /** A known game, such as `"lights-out"`, which gives whatever is left unset. */
  preset?: string;
  /** `[rows, cols]`, or the side of a square. By default, the board's. */
  size?: number | readonly [number, number];
  rows?: number;
  cols?: number;
  shape?: "hexagon" | "triangle";
  /** What a press toggles, such as `"plus"`. By default, `"row-column"`. */
  rule?: string;
  /** Any rule, centred on the button. */
  stencil?: Pattern;
  /** A pattern that must lie wholly on the board, with the button at its top left. */
  window?: Pattern;
  topology?: "plane" | "cylinder" | "torus" | "mobius" | "klein";
  holes?: Pattern;
  dead?: Pattern;
  /** `"off"`, `"on"`, `"uniform"`, a state, or a pattern in which `?` or `null` is any state. */
  goal?: string | number | Rows<number | null>;
  states?: number;
  /** The names of the states, in which a board's text is read. */
  symbols?: readonly string[];
  /** Whether a button also turns backwards. */
  reversible?: boolean;
  /** As an object, or the text of a file. So are `graph` and `matrix`. */
  wiring?: Wiring | string;
  graph?: Graph | string;
  matrix?: Matrix | string;
  directed?: boolean;
  /** The symbols that mean "on" in a board's text. */
  lit?: string;
  hole_mark?: string;
  header?: boolean;
  graph_format?: "edges" | "adjacency" | "dimacs" | "graph6";
}

interface Timed {
  /** Seconds for each search for a minimum: 10 by default, and `Infinity` for no limit. */
  time_limit?: number;
}

export interface SolverOptions extends PuzzleOptions, Timed {
  method?: string;
}

/** Asks for one answer. */
export interface SolveOptions extends Timed {
  /** Any solution, with no search for the fewest presses. */
  any?: boolean;
  /** For an unsolvable board, also the presses that leave the fewest lights wrong. */
  nearest?: boolean;
  all?: false;
  limit?: undefined;
}

/** Asks for a list of solutions, the shortest first: all of them, or up to a limit. */
export type ListOptions = Timed & ({ all: true; limit?: number } | { limit: number });

export interface AnalyzeOptions extends PuzzleOptions, Timed {
  quiet_patterns?: boolean;
  distribution?: boolean;
  worst?: boolean;
}

export interface GenerateOptions extends PuzzleOptions, Timed {
  /** How many boards: 1 by default. */
  count?: number;
  /** It gives the same boards as on the command line. By default it is random. */
  seed?: number | bigint;
  /** The presses that each board needs, or `[least, most]` for boards spread over that range. */
  fewest?: number | readonly [number, number];
  /** Only boards with one shortest solution. */
  unique?: boolean;
  /** No two boards that a symmetry of the puzzle maps to each other. */
  distinct?: boolean;
}
