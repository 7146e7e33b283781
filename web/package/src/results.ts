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

export interface Solution extends Answered {
  /** It is `"optimal"` only if the count is proven fewest. */
  status: "optimal" | "feasible";
  count: number;
  lower_bound: number;
  /** Where the goal is uniform, the state that is reached. */
  goal?: number;
  presses: Press[];
}

export interface Unsolvable extends Answered {
  status: "unsolvable";
  witness?: Witness;
  /** Where the goal is uniform, a witness for each state. */
  witnesses?: { goal: number; witness: Witness }[];
  nearest?: { wrong: number; lower_bound: number; goal?: number; cells: Cell[]; presses: Press[] };
}

export type Answer = Solution | Unsolvable;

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
export interface Generated extends Sized {
  board: string[];
  count?: number;
  presses?: Press[];
}
