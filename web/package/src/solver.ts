// A puzzle that lives on in the module between calls.

import * as wasm from "../wasm/unlit.js";
import { guarded, oneOrAll, restarts, toJson, UnlitError } from "./call.js";
import type { PuzzleOptions } from "./generated.js";
import type { GridOptions, ListOptions, SolveOptions, SolverOptions } from "./options.js";
import type { Answer, GridPress, Press } from "./results.js";
import type { Board } from "./values.js";

declare global {
  // With this, the types need no library that has `using`.
  interface SymbolConstructor {
    readonly dispose: unique symbol;
  }
}

/** A puzzle that is factored once, and then solves any number of boards. */
export interface Solver<P = Press> {
  /** The board's solutions, the shortest first. */
  solve(board: Board, options: ListOptions): Answer<P>[];
  /** The fewest presses that solve a board, or the proof that none do. */
  solve(board: Board, options?: SolveOptions): Answer<P>;
  /** Gives its memory back now, and not when it is collected. It cannot be used afterwards. */
  free(): void;
  /** The same, for `using`. */
  [Symbol.dispose](): void;
}

interface SolverConstructor {
  new (options?: GridOptions & SolverOptions): Solver<GridPress>;
  new (options?: PuzzleOptions & SolverOptions): Solver;
}

export const Solver = class Solver {
  readonly #options: string;
  #inner: wasm.Solver | undefined;
  #restarts = restarts;

  constructor(options: object = {}) {
    this.#options = toJson(options);
    this.#inner = guarded(() => new wasm.Solver(this.#options));
  }

  solve(board: Board, options: SolveOptions | ListOptions = {}): unknown {
    return oneOrAll(options, () => this.#living().solve(toJson(board), toJson(options)));
  }

  free(): void {
    if (this.#restarts === restarts) this.#inner?.free();
    this.#inner = undefined;
  }

  [Symbol.dispose](): void {
    this.free();
  }

  /** After the module has started afresh, the puzzle is factored again. */
  #living(): wasm.Solver {
    if (!this.#inner) throw new UnlitError("input", "this solver has been freed");
    if (this.#restarts !== restarts) {
      this.#inner = new wasm.Solver(this.#options);
      this.#restarts = restarts;
    }
    return this.#inner;
  }
} as SolverConstructor;
