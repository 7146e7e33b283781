// The calls that may take long, and so run in a worker. A puzzle comes to them as its file.

import * as library from "../../wasm/unlit.js";
import type {
  Board,
  Chase,
  Difficulty,
  Insights,
  Lesson,
  Reading,
  ReadingOptions,
  Solved,
} from "./types";

/** The last puzzle is kept, so that it is factored once for all its boards. */
let last: { file: string; game: library.Game } | undefined;

function gameOf(file: string): library.Game {
  if (last?.file !== file) {
    const game = new library.Game(file);
    last?.game.free();
    last = { file, game };
  }
  return last.game;
}

export const jobs = {
  solve: (file: string, board: Board, seconds: number) =>
    JSON.parse(gameOf(file).solve(board, seconds)) as Solved,

  analyze: (file: string, mostPatterns: number) =>
    JSON.parse(gameOf(file).analyze(mostPatterns)) as Insights,

  explain: (file: string, board: Board) => JSON.parse(gameOf(file).explain(board, false)) as Lesson,

  chase: (file: string, board: Board) => JSON.parse(gameOf(file).explain(board, true)) as Chase,

  deal: (file: string, difficulty: Difficulty, seed: number): Board =>
    gameOf(file).deal(difficulty, seed),

  read: (bytes: Uint8Array, { content, batch = false, ...options }: ReadingOptions) =>
    JSON.parse(library.read(bytes, content, batch, JSON.stringify(options))) as Reading,
};

export type Jobs = typeof jobs;

export interface Request {
  job: keyof Jobs;
  args: unknown[];
}

export type Response = { result: unknown } | { thrown: unknown };
