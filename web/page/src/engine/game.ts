// A puzzle, with the calls that are quick enough for the page's own thread.

import { library } from "./module";
import type { Board, Layout, Settings, Turn } from "./types";

export interface Game extends Layout {
  /** The puzzle file. Two games with the same one are the same. */
  file: string;
  /** Whether a press is not always allowed, so that order matters. */
  isOrdered: boolean;
  /** The lights that a button changes, each with the amount. Where states stop, that has a sign. */
  toggles(button: number): Map<number, number>;
  /** It throws at a press that is not allowed. */
  play(board: Board, turns: readonly Turn[]): Board;
  isSolved(board: Board): boolean;
  /** The command that solves the board. */
  command(board: Board): string;
}

/** It throws where the settings make no puzzle, or one too large for the page. */
export function createGame(settings: Settings): Game {
  const game = new library.Game(JSON.stringify(settings));
  const layout = JSON.parse(game.layout()) as Layout;
  return {
    ...layout,
    file: JSON.stringify(layout.settings),
    isOrdered: Boolean(layout.settings.stops || layout.settings.lit_only),
    toggles: (button) => new Map(JSON.parse(game.toggles(button)) as [number, number][]),
    play(board, turns) {
      const buttons = Uint32Array.from(turns, (turn) => turn[0]);
      return game.play(
        board,
        buttons,
        Int16Array.from(turns, (turn) => turn[1]),
      );
    },
    isSolved: (board) => game.isSolved(board),
    command: (board) => game.command(board),
  };
}

export function blankBoard({ rows, cols }: Layout): Board {
  return new Uint8Array(rows * cols);
}
