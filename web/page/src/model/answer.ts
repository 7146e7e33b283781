// The answer for the board, and the player's way through its presses.

import { batch, computed, effect, untracked } from "@preact/signals";
import { Lane } from "../engine/lane";
import { range } from "./patterns";
import type { Plan } from "./position";
import { Search, UNASKED_SECONDS } from "./search";
import { commit, current, game, mode, start, takesNearest, walk } from "./session";

const lane = new Lane();

/** In play, the presses are held against the fewest from the start. Else the answer is for the board that is shown. */
export const searched = computed(() => (mode.value === "play" ? start.value : current.value));
export const search = computed(() => new Search(lane, game.value, searched.value));

export function keepSearching(): void {
  effect(() => {
    const latest = search.value;
    untracked(() => void latest.run(UNASKED_SECONDS));
    return () => latest.stop();
  });
}

/** The walk, while it is in sight. It waits during play. */
export const stepping = computed(() => (mode.value === "set" ? walk.value : undefined));

export const plan = computed(
  (): Plan | undefined => stepping.value ?? search.value.plan(takesNearest.value),
);

/** The place in the plan of the first turn that is not ticked off. */
export const nextPlace = computed(() => {
  const done = new Set(stepping.value?.ticked);
  const place = stepping.value?.turns.findIndex((_, place) => !done.has(place)) ?? -1;
  return place < 0 ? undefined : place;
});

export const nextTurn = computed(() => stepping.value?.turns[nextPlace.value ?? -1]);

export function takeNearest(isWanted: boolean): void {
  commit({ takesNearest: isWanted, walk: undefined });
}

export function startStepping(ticked: readonly number[] = []): void {
  const followed = plan.value;
  if (!followed) return;
  batch(() => {
    search.value.stop();
    commit({ walk: { turns: followed.turns, wrong: followed.wrong, ticked } });
  });
}

export function stopStepping(): void {
  if (walk.value) commit({ walk: undefined });
}

/** Ticks a turn off, or takes its tick back. Where order matters, the earlier or later ones go too. */
export function tick(place: number): void {
  const done = stepping.value?.ticked ?? [];
  const isDone = done.includes(place);
  if (game.value.isOrdered) startStepping(range(isDone ? place : place + 1));
  else startStepping(isDone ? done.filter((other) => other !== place) : [...done, place]);
}

export function stepForwards(): void {
  if (nextPlace.value !== undefined) tick(nextPlace.value);
}

export function stepBack(): void {
  startStepping(stepping.value?.ticked.slice(0, -1));
}
