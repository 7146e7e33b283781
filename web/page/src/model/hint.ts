// Hints, which never point further from the goal than a way that is already known.

import { computed, signal } from "@preact/signals";
import { Lane } from "../engine/lane";
import type { Turn } from "../engine/types";
import { search } from "./answer";
import { costOf, restInOrder, restOf } from "./plans";
import type { Position } from "./position";
import { Search } from "./search";
import { current, game, mode, moves, position, start, takesNearest } from "./session";

const lane = new Lane();

interface Asked {
  search: Search;
  at: Position;
  /** Ways from the start that were known by then. */
  routes: (readonly Turn[])[];
}

const asked = signal<Asked>();

/** The last question, if it was about this game. */
const inThisGame = computed(() => {
  const at = asked.value?.at;
  return mode.value === "play" && at?.game === game.value && at.start === start.value
    ? asked.value
    : undefined;
});

/** The best way on from where the hint was asked for. */
const way = computed(() => {
  if (!inThisGame.value?.search.best.value) return undefined;
  const { search, at, routes } = inThisGame.value;
  const found = search.plan(at.takesNearest)?.turns;
  const known = routes.map((route) => restOf(at.game, route, at.moves));
  const ways = [...known, found].filter((turns) => turns !== undefined);
  return ways.toSorted((a, b) => costOf(at.game, a) - costOf(at.game, b))[0];
});

/** The hint's search and what is left of its way. It stays until its first turn is done or ignored. */
export const hint = computed(() => {
  if (!inThisGame.value) return undefined;
  const { search, at } = inThisGame.value;
  const since = moves.value.slice(at.moves.length);
  const isLater = at.moves.every((move, place) => move === moves.value[place]);
  const turns = way.value && restInOrder(way.value, since);
  const isFollowed =
    since.length === 0 || (turns?.length === way.value?.length && turns !== undefined);
  return isLater && isFollowed ? { search, turns } : undefined;
});

export function askForHint(): void {
  const before = inThisGame.value && way.value && [...inThisGame.value.at.moves, ...way.value];
  const routes = [before, search.value.plan(takesNearest.value)?.turns].filter(
    (route) => route !== undefined,
  );
  asked.value?.search.stop();
  asked.value = { search: new Search(lane, game.value, current.value), at: position.value, routes };
  void asked.value.search.runUntilAnswered();
}
