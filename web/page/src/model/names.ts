// Ready names for the states of a light.

import { range } from "./patterns";

type Naming = (states: number) => string[] | undefined;

const first =
  (names: string): Naming =>
  (states) => {
    const all = Array.from(names);
    return states <= all.length ? all.slice(0, states) : undefined;
  };

const evenly =
  (names: string[]): Naming =>
  (states) =>
    names.length % states === 0
      ? names.filter((_, index) => index % (names.length / states) === 0)
      : undefined;

const NAMINGS: Naming[] = [
  (states) => range(states).map((state) => String(state + 1)),
  first("ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
  evenly(["N", "NE", "E", "SE", "S", "SW", "W", "NW"]),
  evenly(Array.from("↑↗→↘↓↙←↖")),
  first("🔴🟢🔵🟡🟣🟠"),
];

export function suggestedNames(states: number): string[][] {
  return NAMINGS.map((naming) => naming(states)).filter((names) => names !== undefined);
}

/** The names for another number of states: of the same kind if they were ready ones that have so many. */
export function renamed(names: string[], states: number): string[] {
  const naming = NAMINGS.find((naming) => naming(names.length)?.join() === names.join());
  return naming?.(states) ?? range(states).map((state) => names[state] ?? `#${state + 1}`);
}
