// A wiring as a table of what each button adds to each light.

import { createGame, type Game } from "../engine/game";
import type { Wiring } from "../engine/types";
import { range } from "./patterns";

export interface Table {
  lights: string[];
  buttons: string[];
  /** A row for each button. Each amount has the sign that it was given. */
  amounts: number[][];
}

export const EMPTY: Table = { lights: [], buttons: [], amounts: [] };

/** The most lights, or buttons, that a table can show. */
export const MOST_TABLED = 20;

export function fitsTable({ isLight, isLive }: Game): boolean {
  return Math.max(isLight.length, isLive.length) <= MOST_TABLED;
}

export function tableOf(game: Game): Table {
  const numbers = (count: number) => range(count).map((index) => String(index + 1));
  const lights = game.lightNames ?? numbers(game.isLight.length);
  const buttons = game.buttonNames ?? numbers(game.isLive.length);
  // A dead button keeps its wiring, for when it is revived.
  const whole = createGame({ ...game.settings, holes: undefined, dead: undefined });
  const written = game.settings.wiring?.buttons.map(({ toggles }) => new Map(toggles));
  const amounts = buttons.map((_, button) => {
    const toggles = whole.toggles(button);
    return lights.map(
      (name, light) => written?.[button]?.get(name) ?? signed(toggles.get(light) ?? 0, game.states),
    );
  });
  return { lights, buttons, amounts };
}

export function wiringOf({ lights, buttons, amounts }: Table): Wiring {
  const toggles = (button: number) =>
    lights
      .map((name, light) => [name, amounts[button]?.[light] ?? 0] as const)
      .filter(([, amount]) => amount !== 0);
  return { lights, buttons: buttons.map((name, button) => ({ name, toggles: toggles(button) })) };
}

/** An amount as the shorter way round, so that "one back" stays so if the states change. */
export function signed(amount: number, states: number): number {
  return amount > states / 2 ? amount - states : amount;
}

/** The amounts that clicks go through. Where states stop, −1 is not the same as a nearly whole turn. */
export function amountsInTurn({ states, settings }: Game): number[] {
  if (!settings.stops) return range(states).map((amount) => signed(amount, states));
  return [0, ...range(states - 1).flatMap((amount) => [amount + 1, -amount - 1])];
}

/** Whether each light is its own button, as a dial is. */
export function isPaired({ lights, buttons }: Pick<Table, "lights" | "buttons">): boolean {
  return lights.length === buttons.length && lights.every((name, at) => name === buttons[at]);
}

export function withAmount(table: Table, button: number, light: number, amount: number): Table {
  const amounts = table.amounts.map((row, at) => (at === button ? row.with(light, amount) : row));
  return { ...table, amounts };
}

export function withLightCount(table: Table, count: number): Table {
  return { ...table, lights: withCount(table.lights, count) };
}

export function withButtonCount(table: Table, count: number): Table {
  return { ...table, buttons: withCount(table.buttons, count) };
}

/** A new dial turns itself. */
export function withDialCount(table: Table, count: number): Table {
  const names = withCount(table.lights, count);
  const alone = (dial: number) => names.map((_, light) => Number(light === dial));
  const amounts = names.map((_, dial) => table.amounts[dial] ?? alone(dial));
  return { lights: names, buttons: names, amounts };
}

/** The same table with buttons that have names of their own, and so stand apart. */
export function unpaired(table: Table): Table {
  return { ...table, buttons: table.buttons.map((name) => `Switch ${name}`) };
}

/** New names are numbers if the old ones are, and else letters. */
function withCount(names: string[], count: number): string[] {
  const isNumbered = names.length > 0 && names.every((name) => /^\d+$/.test(name));
  const spare = range(2 * MOST_TABLED)
    .map((index) => (isNumbered ? String(index + 1) : (index + 10).toString(36).toUpperCase()))
    .filter((name) => !names.includes(name));
  return [...names, ...spare].slice(0, count);
}
