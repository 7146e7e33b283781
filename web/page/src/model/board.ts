// What the board shows, and what a click on it does.

import { batch, computed, signal } from "@preact/signals";
import type { Turn } from "../engine/types";
import { nextPlace, nextTurn, plan, stepping, stopStepping, tick } from "./answer";
import type { Spot } from "./arrangement";
import { hint } from "./hint";
import { type Cell, cellsOf, marking, patternOf } from "./patterns";
import { wrongLights } from "./plans";
import { isDealing, isWon, press, switchTo } from "./play";
import { onBoard, type Position } from "./position";
import { change } from "./puzzle";
import { amend, commit, current, game, mode, moves, notice, position } from "./session";

/** A part of the puzzle that is drawn on the board. */
export type Layer = "holes" | "dead" | "goal" | "costs";
export type Activity = "set" | "step" | "play" | Layer;

const layer = signal<Layer>();
mode.subscribe(() => (layer.value = undefined));

export const activity = computed((): Activity => {
  if (mode.value === "play") return "play";
  return stepping.value ? "step" : (layer.value ?? "set");
});

/** Draws this layer, or with none goes back to setting the lights. */
export function drawOn(wanted?: Layer): void {
  if (wanted && mode.value === "play") switchTo("set");
  if (wanted) stopStepping();
  layer.value = wanted;
}

/** The turns that have been ticked off. */
const done = computed(
  () =>
    stepping.value?.ticked.flatMap(
      (place) => stepping.value?.turns.slice(place, place + 1) ?? [],
    ) ?? [],
);

/** The state that each cell is drawn in. */
export const shown = computed((): ArrayLike<Cell> => {
  if (activity.value === "goal") return game.value.goal;
  return done.value.length > 0 ? game.value.play(current.value, done.value) : current.value;
});

/** The press to make now: the next step of the answer, or a hint. */
export const spotlight = computed((): Turn | undefined => nextTurn.value ?? hint.value?.turns?.[0]);

/** The presses that are marked on the board. Where order matters, that is only the next one. */
export const marks = computed(() => {
  if (activity.value !== "set" && activity.value !== "step")
    return new Map(spotlight.value && [spotlight.value]);
  const turns = plan.value?.turns ?? [];
  if (!game.value.isOrdered) return new Map(turns);
  return new Map(stepping.value ? nextTurn.value && [nextTurn.value] : turns.slice(0, 1));
});

/** The marked buttons that are done with. */
export const tickedButtons = computed(
  () => new Set(game.value.isOrdered ? [] : done.value.map(([button]) => button)),
);

/** The lights that the presses will leave wrong. */
export const stayingWrong = computed(() => {
  if (isWon.value) return new Set(wrongLights(game.value, current.value));
  return new Set(layer.value ? [] : plan.value?.wrong);
});

/** The button under the pointer or the keyboard's focus. */
export const pointed = signal<number>();

/** What a press of that button adds to each light. */
export const reach = computed(() => {
  const isDrawing = activity.value === "goal" || activity.value === "holes";
  const button = isDrawing || isWon.value ? undefined : pointed.value;
  return button === undefined ? new Map<number, number>() : game.value.toggles(button);
});

/** The state that a click gives a light. With none, a click gives it the next. */
export const brush = signal<number>();
game.subscribe(() => (brush.value = undefined));

/** The cost that a click gives a button. */
export const costBrush = signal(2);

const afterRing = signal<Position>();

/** Whether the last click set a ringed light, which the player may have meant to press. */
export const hasSetRinged = computed(() => afterRing.value === position.value);

export function isClickable({ light, button }: Spot): boolean {
  const { isLight, isLive, hasGrid } = game.value;
  const isLit = light !== undefined && isLight[light] === true;
  switch (activity.value) {
    case "set":
    case "goal":
      return isLit;
    case "step":
      return button !== undefined && marks.value.has(button);
    case "play":
      return button !== undefined && isLive[button] === true && !isWon.value && !isDealing.value;
    case "costs":
      return button !== undefined && isLive[button] === true;
    case "holes":
      return light !== undefined;
    case "dead":
      return button !== undefined && (isLit || !hasGrid);
  }
}

export function click(spot: Spot, isReversed: boolean): void {
  if (!isClickable(spot)) return;
  const { light = 0, button = 0 } = spot;
  const { states, cols, goal, hasGrid, isInside, isLight, isLive, settings } = game.value;
  const after = (state: number, count: number) => (state + (isReversed ? count - 1 : 1)) % count;
  switch (activity.value) {
    case "set":
      return setLight(spot, brush.value ?? after(current.value[light] ?? 0, states));
    case "step":
      return tick(
        (game.value.isOrdered
          ? nextPlace.value
          : plan.value?.turns.findIndex((turn) => turn[0] === button)) ?? 0,
      );
    case "costs": {
      const before = settings.costs ?? isLive.map(() => 1);
      const costs = before.with(button, before[button] === costBrush.value ? 1 : costBrush.value);
      return change({ costs: costs.some((cost) => cost > 1) ? costs : undefined });
    }
    case "play":
      return press(button, isReversed);
    case "goal": {
      // After the last state comes "any".
      const state = after(goal[light] ?? states, states + 1);
      return change({ goal: patternOf(goal.with(light, state < states ? state : null), cols) });
    }
    case "holes": {
      const holes = isInside.map((inside, cell) => Number(inside && !isLight[cell]));
      return change({ holes: marking(flipped(holes, light), cols) });
    }
    case "dead": {
      const dead = settings.dead ? cellsOf(settings.dead) : isLive.map(() => 0);
      return change({ dead: marking(flipped(dead, button), hasGrid ? cols : dead.length) });
    }
  }
}

/** A drag gives each light that it meets the state of the one where it began. */
export function spread(from: Spot, to: Spot): void {
  if (activity.value !== "set" || !isClickable(from) || !isClickable(to)) return;
  amend(onBoard(current.value.with(to.light ?? 0, current.value[from.light ?? 0] ?? 0)));
}

export function fill(state: number): void {
  const board = Uint8Array.from(game.value.isLight, (isLight) => (isLight ? state : 0));
  editBoard({ ...onBoard(board), takesNearest: false });
}

/** A game that waits in the other mode cannot go on from an edited board. */
function editBoard(change: Partial<Position>): void {
  const hadGame = moves.value.length > 0;
  commit(change);
  if (hadGame) notice.value = "That edited the board, which ended your game. Undo takes it back.";
}

function setLight({ light = 0, button = -1 }: Spot, state: number): void {
  const isRinged = marks.value.has(button);
  batch(() => {
    editBoard(onBoard(current.value.with(light, state)));
    if (isRinged) afterRing.value = position.value;
  });
}

function flipped(marks: Cell[], at: number): Cell[] {
  return marks.with(at, marks[at] ? 0 : 1);
}
