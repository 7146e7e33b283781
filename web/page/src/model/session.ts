// The position on the page, with those before it and after it for undo and redo.

import { batch, computed, signal } from "@preact/signals";
import { Refusal } from "../engine/refusal";
import { OPENING, type Position } from "./position";

export const MOST_UNDONE = 500;

export interface Timeline {
  past: readonly Position[];
  present: Position;
  future: readonly Position[];
}

export const timeline = signal<Timeline>({ past: [], present: OPENING, future: [] });

/** How often the player has left a board or a puzzle for another. The browser's Back returns there. */
export const chapter = signal(0);

export const position = computed(() => timeline.value.present);
export const game = computed(() => position.value.game);
export const mode = computed(() => position.value.mode);
export const start = computed(() => position.value.start);
export const moves = computed(() => position.value.moves);
export const walk = computed(() => position.value.walk);
export const takesNearest = computed(() => position.value.takesNearest);
/** The board after the moves. */
export const current = computed(() =>
  moves.value.length > 0 ? game.value.play(start.value, moves.value) : start.value,
);

export const canUndo = computed(() => timeline.value.past.length > 0);
export const canRedo = computed(() => timeline.value.future.length > 0);

/** Why the last thing that was tried could not be done, or what a change could not keep. */
export const notice = signal<Refusal | string>();

/** Makes a change, as one step of undo. */
export function commit(change: Partial<Position>): void {
  const { past, present } = timeline.value;
  travel({
    past: [...past, present].slice(-MOST_UNDONE),
    present: { ...present, ...change },
    future: [],
  });
}

/** The same, for a change to another board or puzzle. */
export function beginChapter(change: Partial<Position>): void {
  batch(() => {
    chapter.value++;
    commit({ takesNearest: false, ...change });
  });
}

/** Makes a change, as part of the last one. */
export function amend(change: Partial<Position>): void {
  const { past, present } = timeline.value;
  travel({ past, present: { ...present, ...change }, future: [] });
}

export function undo(): void {
  const { past, present, future } = timeline.value;
  const previous = past.at(-1);
  if (previous)
    travel({ past: past.slice(0, -1), present: previous, future: [present, ...future] });
}

export function redo(): void {
  const { past, present, future } = timeline.value;
  const [next, ...later] = future;
  if (next) travel({ past: [...past, present], present: next, future: later });
}

/** Runs an action, and shows why if the library refuses it. */
export function attempt(action: () => void): void {
  try {
    action();
  } catch (thrown) {
    notice.value = Refusal.of(thrown);
  }
}

export function travel(to: Timeline): void {
  batch(() => {
    timeline.value = to;
    notice.value = undefined;
  });
}
