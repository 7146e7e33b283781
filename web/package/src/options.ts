// What each call takes. The options themselves are declared once, in the library.

import type {
  Analyze,
  Apply,
  Explain,
  Factor,
  Generate,
  Preset,
  PuzzleOptions,
  Rule,
  Solve,
} from "./generated.js";

interface Timed {
  /** Seconds for each search for a minimum: 10 by default, and `Infinity` for no limit. */
  time_limit?: number;
}

/** A puzzle that surely has a button at each cell of a grid. */
export interface GridOptions extends PuzzleOptions {
  rule?: Exclude<Rule, "lines">;
  preset?: Exclude<Preset, "aoc2025-10">;
  puzzle?: undefined;
  wiring?: undefined;
  graph?: undefined;
  matrix?: undefined;
}

export type SolverOptions = Factor & Timed;

export type ApplyOptions = PuzzleOptions & Apply;

export type ExplainOptions = PuzzleOptions & Explain & Timed;

/** Asks for one answer. */
export type SolveOptions = Solve & Timed & { all?: false; batch?: false; limit?: undefined };

/** Asks for a list: of a board's solutions, the shortest first, or of a batch's answers. */
export type ListOptions = Solve & Timed & ({ all: true } | { limit: number } | { batch: true });

export type AnalyzeOptions = PuzzleOptions & Analyze & Timed;

export type GenerateOptions = Generate & Timed;
