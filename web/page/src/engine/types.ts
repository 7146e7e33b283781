// What the page and the library say to each other. Cells and buttons count from 0, row by row.

import type { Wording } from "../../../package/src/failure";
import type { Graph, Matrix, Wiring } from "../../../package/src/values";
import type { Analysis, Answer } from "../../../package/src/results";

export type { Mention, Wording } from "../../../package/src/failure";
export type {
  Chase,
  Lesson,
  Solution,
  Unsolvable,
  Witness,
  Working,
} from "../../../package/src/results";
export type { Wiring };

/** The state of each cell. */
export type Board = Uint8Array;

/** Rows of digits, or of numbers. A goal has `?` or `null` for a cell that may be in any state. */
export type Pattern = (string | (number | null)[])[];

/** A button with its number of steps, which is below 0 where it turns backwards. */
export type Turn = readonly [button: number, steps: number];

/** A puzzle file. */
export interface Settings {
  preset?: string;
  size?: [rows: number, cols: number];
  shape?: "hexagon" | "triangle";
  rule?: string;
  stencil?: Pattern;
  window?: Pattern;
  topology?: string;
  holes?: Pattern;
  dead?: Pattern;
  goal?: string | number | Pattern;
  states?: number;
  symbols?: string[];
  reversible?: boolean;
  /** For a new set of dials, it is left out until the player has said. */
  stops?: boolean;
  lit_only?: boolean;
  costs?: number[];
  wiring?: Wiring;
  graph?: Graph;
  matrix?: Matrix;
  directed?: boolean;
}

/** All that it takes to draw a puzzle. Each list has an entry for each cell, or for each button. */
export interface Layout {
  /** With all written out that a preset gave. */
  settings: Settings;
  summary: string;
  rows: number;
  cols: number;
  states: number;
  hasGrid: boolean;
  isReversible: boolean;
  isHexagonal: boolean;
  isInside: boolean[];
  isLight: boolean[];
  isLive: boolean[];
  goal: (number | null)[];
  lightNames: string[] | null;
  buttonNames: string[] | null;
}

export interface Solved {
  answer: Answer;
  nearestBoard: number[] | null;
  /** An SVG document. */
  picture: string;
}

export interface Insights {
  findings: Analysis;
  patternCount: number;
  patterns: Turn[][];
}

export type Difficulty = "easy" | "medium" | "hard";

export type Content =
  "board" | "puzzle" | "wiring" | "graph" | "matrix" | "goal" | "stencil" | "holes" | "dead";

export interface ReadingOptions extends Settings {
  content: Content;
  lit?: string;
  hole_mark?: string;
  header?: boolean;
  index?: boolean;
  graph_format?: string;
  batch?: boolean;
}

export interface Found {
  settings: Settings;
  board: number[] | null;
  name: string | null;
}

export interface Reading {
  found: Found[];
  /** Whether the text has boards past those. */
  more: boolean;
  remark: Wording | null;
}
