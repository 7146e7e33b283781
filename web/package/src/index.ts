// The package's whole public surface. Whatever is exported here must keep working for good.

import * as wasm from "../wasm/unlit.js";
import { oneOrAll, results, toJson } from "./call.js";
import type { Preset, PuzzleOptions, Rule } from "./generated.js";
import type {
  AnalyzeOptions,
  ApplyOptions,
  ExplainOptions,
  GenerateOptions,
  GridOptions,
  ListOptions,
  SolveOptions,
} from "./options.js";
import type { Analysis, Answer, Chase, Generated, GridPress, Lesson, Played } from "./results.js";
import type { Board, Presses } from "./values.js";

export { init, UnlitError } from "./call.js";
export { Solver } from "./solver.js";
export type { Board, Preset, Presses, PuzzleOptions, Rule };
export type {
  Analysis,
  Answer,
  Chase,
  Generated,
  GridPress,
  Lesson,
  Played,
  Press,
} from "./results.js";

/** The board's solutions, the shortest first. An unsolvable board has one answer, which says so. */
export function solve(board: Board | null, options: GridOptions & ListOptions): Answer<GridPress>[];
export function solve(board: Board | null, options: PuzzleOptions & ListOptions): Answer[];
/** The fewest presses that solve a board, or the proof that none do. */
export function solve(board: Board | null, options?: GridOptions & SolveOptions): Answer<GridPress>;
export function solve(board: Board | null, options?: PuzzleOptions & SolveOptions): Answer;
export function solve(board: Board | null, options: SolveOptions | ListOptions = {}): unknown {
  return oneOrAll(options, () => wasm.solve(toJson(board), toJson(options)));
}

/** The board after some presses, which may be those of an answer or a level. */
export function apply(
  board: Board | null,
  presses: Presses | Answer | Generated,
  options: ApplyOptions = {},
): Played {
  const call = () => wasm.apply(toJson(board), toJson(pressesOf(presses)), toJson(options));
  const [played, is_solved] = results(call)[0] as [Played, boolean];
  return { ...played, is_solved };
}

/** For each button, what it adds to each light: in rows if the lights have any, else in one list. */
export function masks(options?: GridOptions): number[][][];
export function masks(options?: PuzzleOptions): number[][][] | number[][];
export function masks(options: PuzzleOptions = {}): unknown {
  return results(() => wasm.masks(toJson(options)));
}

/** The method that players use by hand, with its table. It needs no board. */
export function explain(
  board: Board | null,
  options: ExplainOptions & { chase: true },
): Chase & { text: string };
/** How a small board is solved: its equations, their elimination, and each solution. */
export function explain(board: Board | null, options?: ExplainOptions): Lesson & { text: string };
export function explain(board: Board | null, options: ExplainOptions = {}): unknown {
  const [data, text] = results(() => wasm.explain(toJson(board), toJson(options)))[0] as [
    object,
    string,
  ];
  return { ...data, text };
}

/** A puzzle's rank and counts, and on request its quiet patterns, distribution and worst case. */
export function analyze(options: AnalyzeOptions = {}): Analysis {
  return results(() => wasm.analyze(toJson(options)))[0] as Analysis;
}

/** Solvable boards. */
export function generate(options?: GridOptions & GenerateOptions): Generated<GridPress>[];
export function generate(options?: PuzzleOptions & GenerateOptions): Generated[];
export function generate({ seed = randomSeed(), ...options }: GenerateOptions = {}): unknown {
  return results(() => wasm.generate(String(seed), toJson(options)));
}

/** An answer or a level stands for its presses, and an unsolvable one for its nearest. */
function pressesOf(given: unknown): unknown {
  const { status, presses, nearest } = (given ?? {}) as {
    status?: unknown;
    presses?: unknown;
    nearest?: { presses: unknown };
  };
  if (status === "unsolvable") return nearest?.presses;
  return Array.isArray(presses) ? presses : given;
}

function randomSeed(): number {
  return Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
}
