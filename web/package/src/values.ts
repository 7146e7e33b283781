// The values that options and boards take.

/** Rows, each a string of digits or a list of numbers. */
type Rows<Cell = number> = readonly (string | readonly Cell[])[];

/** Where lights or buttons have names, a value for each. One that is left out is 0. */
type Named<Cell> = Readonly<Record<string, Cell>> | ReadonlyMap<string, Cell>;

/** Rows, or any text that the command line reads as a pattern, such as `"010/111/010"`. */
export type Pattern = string | Rows | readonly number[] | Named<number | boolean>;

export type Goal = number | Pattern | Rows<number | null> | Named<number | string | null>;

/**
 * Any text that the command line reads as a board, or its states from 0: as rows, in one list, or
 * by the names of the lights.
 */
export type Board =
  | string
  | Rows<number | boolean>
  | readonly (number | boolean)[]
  | Uint8Array
  | Named<number | boolean | string>
  | ReadonlySet<string>;

/** What a step of each button costs: in one list, in rows, or by name. */
export type Costs = string | readonly number[] | readonly (readonly number[])[] | Named<number>;

/** Buttons in playing order, as in an answer; a number for each button; or a text that lists them. */
export type Presses = readonly { button: number; times: number }[] | Pattern | Uint8Array;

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
