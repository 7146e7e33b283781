// Words that several parts of the page share.

import type { Game } from "../engine/game";
import type { Layout, Turn } from "../engine/types";
import { arrangementOf } from "../model/arrangement";
import { costOf, pressCount } from "../model/plans";
import { formOf } from "../model/puzzle";

export function counted(count: number, noun: string): string {
  const plural = noun + (noun.endsWith("s") ? "es" : "s");
  return `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;
}

/** Whether its lights are just on or off, and need no writing on them. */
export function isPlain({ states, settings }: Layout): boolean {
  return states === 2 && !settings.symbols;
}

export function stateName(layout: Layout, state: number | null): string {
  if (state === null) return "any";
  if (isPlain(layout)) return state ? "on" : "off";
  return layout.settings.symbols?.[state] ?? String(state);
}

/** Such as "all off", or "all at 3". */
export function allIn(layout: Layout, state: number): string {
  return `all ${isPlain(layout) ? "" : "at "}${stateName(layout, state)}`;
}

/** The one state that the goal wants of every light, if it is such a goal. */
export function goalState({ settings: { goal = 0 } }: Layout): number | undefined {
  if (goal === "on") return 1;
  return typeof goal === "number" ? goal : undefined;
}

/** A caption for a player. The library's summary is in the terms of the command line. */
export function inPlainWords({ settings, states, isLight, isLive }: Layout): string {
  const count = isLight.filter(Boolean).length;
  const lights = counted(count, "light");
  const wraps = (settings.topology ?? "plane") !== "plane";
  const form = {
    rectangle: `A grid of ${lights}${wraps ? " whose edges wrap" : ""}`,
    hexagon: `A hexagon of ${lights}`,
    triangle: `A triangle of ${lights}`,
    ring: `A ring of ${counted(count, "lamp")}`,
    wired: `${lights} and ${counted(isLive.length, "button")}`,
  }[formOf(settings)];
  return states > 2 ? `${form}, with ${states} states.` : `${form}.`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function turnInWords({ isReversible }: Layout, steps: number): string {
  const times = ["once", "twice"][Math.abs(steps) - 1] ?? `${Math.abs(steps)} times`;
  return isReversible ? `turn ${steps < 0 ? "back" : "forward"} ${times}` : `press ${times}`;
}

/** Such as "3 presses", or with costs "3 presses, cost 12". */
export function totalOf(game: Game, turns: readonly Turn[]): string {
  const presses = counted(pressCount(turns), "press");
  return game.settings.costs
    ? `${presses}, cost ${costOf(game, turns).toLocaleString("en")}`
    : presses;
}

/** Such as "Row 2, column 3, press twice". */
export function turnAt(game: Game, [button, steps]: Turn): string {
  return `${arrangementOf(game).ofButton.get(button)?.name}, ${turnInWords(game, steps)}`;
}

/** Whether a mark must say how often, or which way, its button is pressed. */
export function needsBadges({ states, isReversible }: Layout): boolean {
  return states > 2 || isReversible;
}

export function turnInBrief({ isReversible }: Layout, steps: number): string {
  return isReversible ? withSign(steps) : `×${steps}`;
}

export function withSign(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}
