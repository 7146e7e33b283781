// What calls return: the JSON of the command line. Positions count from 1, and states from 0.

/** The puzzle of a result. With no grid, it has no rows and columns. */
interface Sized {
  rows?: number;
  cols?: number;
  states: number;
}

interface Place {
  row?: number;
  col?: number;
  name?: string;
}

export interface Press extends Place {
  /** Row-major, holes included. */
  button: number;
  /** It is below 0 for a backward turn. */
  times: number;
}

/** A press on a grid, where each button has a row and a column. */
export interface GridPress extends Press {
  row: number;
  col: number;
}

export interface Cell extends Place {
  /** Row-major, holes included. */
  cell: number;
}

/** No press changes the weighted sum of these cells, but the goal needs it changed. */
export type Witness = (Cell & { weight: number })[];

interface Answered extends Sized {
  /** The board's name, where a judge's input gives one. */
  name?: string;
  rank?: number;
  nullity?: number;
  method: string;
  /** The search that proved the minimum, if it is proven. */
  search: string | null;
}

export interface Solution<P = Press> extends Answered {
  /** It is `"optimal"` only if the count is proven fewest. */
  status: "optimal" | "feasible";
  count: number;
  /** With `costs`, what the presses cost. It is then this that `lower_bound` bounds. */
  cost?: number;
  lower_bound: number;
  /** Where the goal is uniform, the state that is reached. */
  goal?: number;
  /** With `stops` or `lit_only`, the presses must be made in their order. */
  ordered?: true;
  presses: P[];
}

export interface Unsolvable<P = Press> extends Answered {
  status: "unsolvable";
  witness?: Witness;
  /** Where the goal is uniform, a witness for each state. */
  witnesses?: { goal: number; witness: Witness }[];
  nearest?: { wrong: number; lower_bound: number; goal?: number; cells: Cell[]; presses: P[] };
}

export type Answer<P = Press> = Solution<P> | Unsolvable<P>;

/** Counts are strings, since they can pass 2^53. */
export interface Analysis extends Sized {
  rank?: number;
  nullity?: number;
  solvable_boards: string;
  solutions_per_board: string;
  quiet_patterns?: string[][];
  orders?: number[];
  distribution?: string[];
  worst?: { lower: number; upper: number; board: string[] };
  /** It is `null` where there is no quiet pattern. */
  distance?: { lower: number; upper: number; presses: Press[] } | null;
}

/** With `fewest`, it also has a shortest solution. */
export interface Generated<P = Press> extends Sized {
  board: string[];
  count?: number;
  ordered?: true;
  presses?: P[];
}

/** A board after some presses. */
export interface Played extends Sized {
  board: string[];
  is_solved: boolean;
}

/** The working by elimination. Each list of presses has a number for each of `buttons`. */
export interface Working {
  outline: false;
  buttons: number[];
  lights: number[];
  /** A row for each of `lights`, with its right side last. */
  equations: number[][];
  steps: { button: number; row: number | null; text: string; equations: number[][] }[];
  quiet_patterns: { button: number; presses: number[]; choices: number }[];
  solutions: { added: number[]; presses: number[]; count: number; cost: number }[];
  winner?: number[];
  impossible?: { row: number; weights: number[] };
  parity_counts?: number[];
}

/** A large board has only an outline. */
export type Lesson = { answer: Omit<Solution, "presses"> | Unsolvable } & (
  Working | { outline: true }
);

/** The method by hand. If `left` remains after chasing down, make `press` in the first row. */
export interface Chase {
  table: { left: string; press: string }[];
  is_basis: boolean;
  depth: number;
  clears: string[];
  passes?: { presses: number[]; board: number[] }[];
  count?: number;
}
