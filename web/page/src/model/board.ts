// What the board shows, and what a click on it does.

import { batch, computed, signal } from "@preact/signals";
import { createGame } from "../engine/game";
import type { Settings, Turn } from "../engine/types";
import { nextTurn, stopStepping, tick, ticked, turns } from "./answer";
import type { Spot } from "./arrangement";
import { type Cell, cellsOf, marking, patternOf } from "./patterns";
import { hint, isWon, press, switchTo } from "./play";
import {
  amend,
  attempt,
  commit,
  current,
  game,
  mode,
  type Position,
  position,
  start,
} from "./session";

/** A part of the puzzle that is drawn on the board. */
export type Layer = "holes" | "dead" | "goal";
export type Activity = "set" | "step" | "play" | Layer;

const layer = signal<Layer>();
mode.subscribe(() => (layer.value = undefined));

export const activity = computed((): Activity => {
  if (mode.value === "play") return "play";
  return ticked.value ? "step" : (layer.value ?? "set");
});

/** Draws this layer, or with none goes back to setting the lights. */
export function drawOn(wanted?: Layer): void {
  if (wanted && mode.value === "play") switchTo("set");
  batch(() => {
    stopStepping();
    layer.value = wanted;
  });
}

/** The state that each cell is drawn in. */
export const shown = computed((): ArrayLike<Cell> => {
  if (activity.value === "goal") return game.value.goal;
  const done = ticked.value && turns.value.filter(([button]) => ticked.value?.has(button));
  return done ? game.value.play(start.value, done) : current.value;
});

/** The press to make now: the next step of the answer, or a hint. */
export const spotlight = computed((): Turn | undefined => nextTurn.value ?? hint.value?.turns[0]);

/** The presses that are marked on the board. */
export const marks = computed(() => {
  if (activity.value === "play") return new Map(spotlight.value && [spotlight.value]);
  return new Map(activity.value === "set" || activity.value === "step" ? turns.value : []);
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
      return button !== undefined && isLive[button] === true && !isWon.value;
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
      return setLight(spot, brush.value ?? after(start.value[light] ?? 0, states));
    case "step":
      return tick(button);
    case "play":
      return press(button, isReversed);
    case "goal": {
      // After the last state comes "any".
      const state = after(goal[light] ?? states, states + 1);
      return redraw({ goal: patternOf(goal.with(light, state < states ? state : null), cols) });
    }
    case "holes": {
      const holes = isInside.map((inside, cell) => Number(inside && !isLight[cell]));
      return redraw({ holes: marking(flipped(holes, light), cols) });
    }
    case "dead": {
      const dead = settings.dead ? cellsOf(settings.dead) : isLive.map(() => 0);
      return redraw({ dead: marking(flipped(dead, button), hasGrid ? cols : dead.length) });
    }
  }
}

/** A drag gives each light that it meets the state of the one where it began. */
export function spread(from: Spot, to: Spot): void {
  if (activity.value !== "set" || !isClickable(from) || !isClickable(to)) return;
  amend({ start: withLight(to.light ?? 0, start.value[from.light ?? 0] ?? 0) });
}

export function fill(state: number): void {
  commit({ start: Uint8Array.from(game.value.isLight, (isLight) => (isLight ? state : 0)) });
}

function setLight({ light = 0, button = -1 }: Spot, state: number): void {
  const isRinged = marks.value.has(button);
  batch(() => {
    commit({ start: withLight(light, state) });
    if (isRinged) afterRing.value = position.value;
  });
}

function withLight(light: number, state: number): Uint8Array {
  return start.value.with(light, state);
}

function flipped(marks: Cell[], at: number): Cell[] {
  return marks.with(at, marks[at] ? 0 : 1);
}

function redraw(layers: Settings): void {
  attempt(() => {
    const changed = createGame({ ...game.value.settings, ...layers });
    commit({ game: changed, start: changed.play(start.value, []) });
  });
}
