// All that the player has done, as one value. Undo, the address and the browser's history hold
// nothing else, so whatever is not in here would be lost by them.

import { blankBoard, type Game } from "../engine/game";
import type { Board, Difficulty, Turn } from "../engine/types";
import { LIGHTS_OUT } from "./gallery";

/** A click either sets one light, to match a game elsewhere, or presses a button. */
export type Mode = "set" | "play";

/** The presses of an answer. Where it only comes nearest to the goal, some lights stay wrong. */
export interface Plan {
  turns: readonly Turn[];
  wrong: readonly number[];
}

/** An answer that is being followed. It is kept whole, since a new search could find another. */
export interface Walk extends Plan {
  /** The places in `turns` that are done, in the order of their ticks. */
  ticked: readonly number[];
}

export interface Position {
  game: Game;
  mode: Mode;
  /** The player's own board, or the one that was dealt. */
  start: Board;
  /** What has been played from the start, a step at a time. Both modes keep it. */
  moves: readonly Turn[];
  /** It begins at the board after the moves. */
  walk: Walk | undefined;
  /** Whether the player wants the presses that come nearest, if the board has no solution. */
  takesNearest: boolean;
  difficulty: Difficulty;
  /** Whether a press turns its button backwards, where it can. */
  turnsBack: boolean;
}

export const OPENING: Position = {
  game: LIGHTS_OUT.game,
  mode: "set",
  start: blankBoard(LIGHTS_OUT.game),
  moves: [],
  walk: undefined,
  takesNearest: false,
  difficulty: "easy",
  turnsBack: false,
};

/** The change to another board, which ends any game or walk on the old one. */
export function onBoard(start: Board): Partial<Position> {
  return { start, moves: [], walk: undefined };
}
