// Playing: new boards, presses and hints.

import { computed, signal } from "@preact/signals";
import { Lane } from "../engine/lane";
import { Refusal } from "../engine/refusal";
import type { Difficulty } from "../engine/types";
import { Search } from "./search";
import { amend, commit, current, game, type Mode, mode, moves, notice, position } from "./session";

const lane = new Lane();

export const difficulty = signal<Difficulty>("easy");
/** Whether a press turns its button backwards, where it can. */
export const turnsBack = signal(false);
export const isWon = computed(() => moves.value.length > 0 && game.value.isSolved(current.value));

const dealing = signal<AbortController>();
export const isDealing = computed(() => dealing.value !== undefined);

/** The search for a hint, which holds only for the board that it was asked on. */
export const hint = signal<Search>();

position.subscribe(callOff);

/** Ends whatever was begun for an earlier position. */
function callOff(): void {
  dealing.peek()?.abort();
  hint.peek()?.stop();
  [dealing.value, hint.value] = [undefined, undefined];
}

export function switchTo(wanted: Mode): void {
  commit({ mode: wanted, start: current.value, moves: [] });
  if (game.value.isSolved(current.value)) dealIfPlaying();
}

/** After a change that leaves no board worth playing. */
export function dealIfPlaying(): void {
  if (mode.value === "play") void deal(difficulty.value, amend);
}

export async function deal(level: Difficulty, enter = commit): Promise<void> {
  callOff();
  const { signal } = (dealing.value = new AbortController());
  const seed = Math.floor(Math.random() * 2 ** 32);
  try {
    enter({ start: await lane.ask(signal, "deal", game.value.file, level, seed), moves: [] });
  } catch (thrown) {
    if (!signal.aborted) [dealing.value, notice.value] = [undefined, Refusal.of(thrown)];
  }
}

export function press(button: number, isReversed: boolean): void {
  const goesBack = game.value.isReversible && isReversed !== turnsBack.value;
  commit({ moves: [...moves.value, [button, goesBack ? -1 : 1]] });
}

export function restart(): void {
  commit({ moves: [] });
}

export function askForHint(): void {
  callOff();
  hint.value = new Search(lane, game.value, current.value);
  // One round, so that the hint does not move while it is read.
  void hint.value.run(0);
}
