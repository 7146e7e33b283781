// The answer for the starting board, and the player's way through its presses.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { Lane } from "../engine/lane";
import type { Board } from "../engine/types";
import { Search, UNASKED_SECONDS } from "./search";
import { commit, game, type Position, position, start } from "./session";

const lane = new Lane();

export const search = computed(() => new Search(lane, game.value, start.value));
export const turns = computed(() => search.value.turns);

export function keepSearching(): void {
  effect(() => {
    const latest = search.value;
    untracked(() => void latest.run(UNASKED_SECONDS));
    return () => latest.stop();
  });
}

/** Each nearest board that was taken, with how many of its lights differ from the player's own. */
const standIns = new WeakMap<Board, number>();

/** How many lights the answer leaves wrong in the player's game. */
export const leftWrong = computed(() => standIns.get(start.value) ?? 0);

export function takeNearest(board: Board, wrong: number): void {
  standIns.set(board, wrong);
  commit({ start: board });
}

const walk = signal<{ from: Position; ticked: ReadonlySet<number> }>();

/** While the player steps through the answer, the buttons that are done, in order. */
export const ticked = computed(() =>
  walk.value?.from === position.value ? walk.value.ticked : undefined,
);

export const nextTurn = computed(
  () => ticked.value && turns.value.find(([button]) => !ticked.value?.has(button)),
);

export function startStepping(done: Iterable<number> = []): void {
  batch(() => {
    // A shorter answer must not replace one that is half done.
    search.value.stop();
    walk.value = { from: position.value, ticked: new Set(done) };
  });
}

export function stopStepping(): void {
  walk.value = undefined;
}

/** Ticks a press off, or takes its tick back. */
export function tick(button: number): void {
  const done = new Set(ticked.value);
  if (!done.delete(button)) done.add(button);
  startStepping(done);
}

export function stepForwards(): void {
  if (nextTurn.value) tick(nextTurn.value[0]);
}

export function stepBack(): void {
  startStepping([...(ticked.value ?? [])].slice(0, -1));
}
