// The position on the page, with those before it and after it for undo and redo.

import { batch, computed, signal } from "@preact/signals";
import { blankBoard, type Game } from "../engine/game";
import { Refusal } from "../engine/refusal";
import type { Board, Turn } from "../engine/types";
import { LIGHTS_OUT } from "./gallery";

/** A click either sets one light, to match a game elsewhere, or presses a button. */
export type Mode = "set" | "play";

export interface Position {
  game: Game;
  mode: Mode;
  start: Board;
  /** What has been played from the start, a step at a time. */
  moves: readonly Turn[];
}

const MOST_UNDONE = 500;

export const OPENING: Position = {
  game: LIGHTS_OUT.game,
  mode: "set",
  start: blankBoard(LIGHTS_OUT.game),
  moves: [],
};

const timeline = signal({ past: [] as Position[], present: OPENING, future: [] as Position[] });

export const position = computed(() => timeline.value.present);
export const game = computed(() => position.value.game);
export const mode = computed(() => position.value.mode);
export const start = computed(() => position.value.start);
export const moves = computed(() => position.value.moves);
/** The board after the moves. */
export const current = computed(() => game.value.play(start.value, moves.value));

/** In play, undo stops at the start of the game: before it lie other boards, and the answer. */
export const canUndo = computed(() => {
  const previous = timeline.value.past.at(-1);
  if (mode.value !== "play") return previous !== undefined;
  return previous?.mode === "play" && previous.start === start.value;
});
export const canRedo = computed(() => timeline.value.future.length > 0);

/** Why the last thing that was tried could not be done. */
export const notice = signal<Refusal>();

/** Makes a change, as one step of undo. */
export function commit(change: Partial<Position>): void {
  const { past, present } = timeline.value;
  travel([...past, present].slice(-MOST_UNDONE), { ...present, ...change }, []);
}

/** Makes a change, as part of the last one. */
export function amend(change: Partial<Position>): void {
  const { past, present } = timeline.value;
  travel(past, { ...present, ...change }, []);
}

export function undo(): void {
  const { past, present, future } = timeline.value;
  const previous = past.at(-1);
  if (previous && canUndo.value) travel(past.slice(0, -1), previous, [present, ...future]);
}

export function redo(): void {
  const { past, present, future } = timeline.value;
  const [next, ...later] = future;
  if (next) travel([...past, present], next, later);
}

/** Runs an action, and shows why if the library refuses it. */
export function attempt(action: () => void): void {
  try {
    action();
  } catch (thrown) {
    notice.value = Refusal.of(thrown);
  }
}

function travel(past: Position[], present: Position, future: Position[]): void {
  batch(() => {
    timeline.value = { past, present, future };
    notice.value = undefined;
  });
}
