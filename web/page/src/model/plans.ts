// Arithmetic on lists of presses.

import type { Game } from "../engine/game";
import type { Board, Turn } from "../engine/types";
import { range } from "./patterns";
import { signed } from "./table";

export function pressCount(turns: readonly Turn[]): number {
  return turns.reduce((sum, [, steps]) => sum + Math.abs(steps), 0);
}

/** Without costs, it is the number of presses. */
export function costOf({ settings: { costs } }: Game, turns: readonly Turn[]): number {
  return turns.reduce((sum, [button, steps]) => sum + Math.abs(steps) * (costs?.[button] ?? 1), 0);
}

/** The lights that are not at the goal. Where any one state will do, it is the commonest. */
export function wrongLights({ settings, states, goal, isLight }: Game, board: Board): number[] {
  const lights = range(board.length).filter((light) => isLight[light]);
  if (settings.goal !== "uniform")
    return lights.filter((light) => (goal[light] ?? board[light]) !== board[light]);
  const byEnding = range(states).map((state) => lights.filter((light) => board[light] !== state));
  return byEnding.reduce((best, wrong) => (wrong.length < best.length ? wrong : best));
}

/** What is left of a route after these moves, unless order matters and they have left it. */
export function restOf(
  game: Game,
  route: readonly Turn[],
  moves: readonly Turn[],
): Turn[] | undefined {
  return game.isOrdered ? restInOrder(route, moves) : restInAnyOrder(game, route, moves);
}

export function restInOrder(route: readonly Turn[], moves: readonly Turn[]): Turn[] | undefined {
  const rest = [...route];
  for (const [button, step] of moves) {
    const [due, steps = 0] = rest[0] ?? [];
    if (button !== due || step !== Math.sign(steps)) return undefined;
    if (steps === step) rest.shift();
    else rest[0] = [button, steps - step];
  }
  return rest;
}

function restInAnyOrder(
  { states, isReversible }: Game,
  route: readonly Turn[],
  moves: readonly Turn[],
): Turn[] {
  const left = new Map<number, number>();
  const add = (button: number, steps: number) =>
    left.set(button, ((((left.get(button) ?? 0) + steps) % states) + states) % states);
  for (const [button, steps] of route) add(button, steps);
  for (const [button, steps] of moves) add(button, -steps);
  return Array.from(left, ([button, steps]): Turn => [
    button,
    isReversible ? signed(steps, states) : steps,
  ]).filter(([, steps]) => steps !== 0);
}
