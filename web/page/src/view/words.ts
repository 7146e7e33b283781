// Words that several parts of the page share.

import type { Layout } from "../engine/types";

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

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function turnInWords({ isReversible }: Layout, steps: number): string {
  const times = ["once", "twice"][Math.abs(steps) - 1] ?? `${Math.abs(steps)} times`;
  return isReversible ? `turn ${steps < 0 ? "back" : "forward"} ${times}` : `press ${times}`;
}

export function turnInBrief({ isReversible }: Layout, steps: number): string {
  return `${isReversible ? (steps < 0 ? "↺" : "↻") : "×"}${Math.abs(steps)}`;
}

export function withSign(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}
