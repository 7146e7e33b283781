// Playing: new boards and presses.

import { computed, signal } from "@preact/signals";
import { Lane } from "../engine/lane";
import { Refusal } from "../engine/refusal";
import type { Difficulty, Turn } from "../engine/types";
import { plan } from "./answer";
import { hint } from "./hint";
import { wrongLights } from "./plans";
import { type Mode, onBoard, type Position } from "./position";
import {
  amend,
  attempt,
  beginChapter,
  commit,
  current,
  game,
  mode,
  moves,
  notice,
  position,
  start,
} from "./session";

const lane = new Lane();

/** Whether the game is over: at the goal, or as near to it as this board can come. */
export const isWon = computed(() => {
  if (mode.value !== "play" || moves.value.length === 0) return false;
  return wrongLights(game.value, current.value).length <= (plan.value?.wrong.length ?? 0);
});

const dealing = signal<AbortController>();
export const isDealing = computed(() => dealing.value !== undefined);

// A board that was dealt for another puzzle or mode is not wanted any more.
for (const source of [game, start, mode]) source.subscribe(callOffDeal);

function callOffDeal(): void {
  dealing.peek()?.abort();
  dealing.value = undefined;
}

export function switchTo(wanted: Mode): void {
  commit({ mode: wanted });
  dealIfNeeded();
}

/** In play, a board that nobody has set, or that is solved already, is not worth playing. */
export function dealIfNeeded(): void {
  if (mode.value !== "play" || moves.value.length > 0) return;
  const isBlank = !start.value.some(Boolean);
  if (isBlank || game.value.isSolved(start.value)) void deal(position.value.difficulty, amend);
}

/** A game that is under way goes on, and the difficulty waits for the next board. */
export function setDifficulty(difficulty: Difficulty): void {
  if (moves.value.length > 0 && !isWon.value) return commit({ difficulty });
  beginChapter({ difficulty, takesNearest: position.value.takesNearest });
  void deal(difficulty, amend);
}

export async function deal(
  level: Difficulty,
  enter: (change: Partial<Position>) => void = beginChapter,
): Promise<void> {
  callOffDeal();
  const { signal } = (dealing.value = new AbortController());
  const seed = Math.floor(Math.random() * 2 ** 32);
  try {
    enter({
      ...onBoard(await lane.ask(signal, "deal", game.value.file, level, seed)),
      takesNearest: false,
    });
  } catch (thrown) {
    if (signal.aborted) return;
    callOffDeal();
    notice.value = Refusal.of(thrown);
  }
}

/** A plain click on the button of a hint turns it the way that the hint says. */
export function press(button: number, isReversed: boolean): void {
  const [hinted, steps = 0] = hint.value?.turns?.[0] ?? [];
  const isUsuallyBack = button === hinted ? steps < 0 : position.value.turnsBack;
  const move: Turn = [button, game.value.isReversible && isReversed !== isUsuallyBack ? -1 : 1];
  attempt(() => {
    game.value.play(current.value, [move]);
    commit({ moves: [...moves.value, move], walk: undefined });
  });
}

export function restart(): void {
  commit({ moves: [], walk: undefined });
}
