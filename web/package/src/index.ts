// The package's whole public surface. Whatever is exported here must keep working for good.

import * as wasm from "../wasm/unlit.js";
import { guarded, results, toJson } from "./call.js";
import type { PuzzleOptions } from "./generated.js";
import type {
  AnalyzeOptions,
  GenerateOptions,
  ListOptions,
  SolveOptions,
  SolverOptions,
} from "./options.js";
import type { Analysis, Answer, Generated } from "./results.js";
import type { Board } from "./values.js";

export { init, UnlitError } from "./call.js";
export type { Board, PuzzleOptions };
export type { Analysis, Answer, Generated, Press } from "./results.js";

/** The board's solutions, the shortest first. An unsolvable board has one answer, which says so. */
export function solve(board: Board | null, options: PuzzleOptions & ListOptions): Answer[];
/** The fewest presses that solve a board, or the proof that none do. */
export function solve(board: Board | null, options?: PuzzleOptions & SolveOptions): Answer;
export function solve(board: Board | null, options: SolveOptions | ListOptions = {}): unknown {
  return oneOrAll(options, () => wasm.solve(toJson(board), toJson(options)));
}

/** A puzzle's rank and counts, and on request its quiet patterns, distribution and worst case. */
export function analyze(options: AnalyzeOptions = {}): Analysis {
  return results(() => wasm.analyze(toJson(options)))[0] as Analysis;
}

/** Solvable boards. */
export function generate({ seed = randomSeed(), ...options }: GenerateOptions = {}): Generated[] {
  return results(() => wasm.generate(String(seed), toJson(options))) as Generated[];
}

/** A puzzle that is factored once, and then solves any number of boards. */
export class Solver {
  readonly #solver: wasm.Solver;

  constructor(options: SolverOptions = {}) {
    this.#solver = guarded(() => new wasm.Solver(toJson(options)));
  }

  /** The board's solutions, the shortest first. */
  solve(board: Board, options: ListOptions): Answer[];
  /** The fewest presses that solve a board, or the proof that none do. */
  solve(board: Board, options?: SolveOptions): Answer;
  solve(board: Board, options: SolveOptions | ListOptions = {}): unknown {
    return oneOrAll(options, () => this.#solver.solve(toJson(board), toJson(options)));
  }
}

function oneOrAll(options: SolveOptions | ListOptions, call: () => string): unknown {
  const answers = results(call);
  return options.all || options.limit || options.batch ? answers : answers[0];
}

function randomSeed(): number {
  return Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
}
