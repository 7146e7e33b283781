// What each call takes. The options themselves are declared once, in the library.

import type { Analyze, Factor, Generate, PuzzleOptions, Solve } from "./generated.js";

interface Timed {
  /** Seconds for each search for a minimum: 10 by default, and `Infinity` for no limit. */
  time_limit?: number;
}

export type SolverOptions = PuzzleOptions & Factor & Timed;

/** Asks for one answer. */
export type SolveOptions = Solve & Timed & { all?: false; batch?: false; limit?: undefined };

/** Asks for a list: of a board's solutions, the shortest first, or of a batch's answers. */
export type ListOptions = Solve & Timed & ({ all: true } | { limit: number } | { batch: true });

export type AnalyzeOptions = PuzzleOptions & Analyze & Timed;

export type GenerateOptions = PuzzleOptions & Generate & Timed;
